/* The fields of one slide, under a preview of it. What is wrong with a field is said beneath it.
 *
 * It emits "edited" (NimSlide *), with the slide that the fields now describe. */

#pragma once

#include <gtk/gtk.h>

#include "teach/deck/nim-slide.h"

#define NIM_TYPE_SLIDE_EDITOR (nim_slide_editor_get_type ())
G_DECLARE_FINAL_TYPE (NimSlideEditor, nim_slide_editor, NIM, SLIDE_EDITOR, GtkBox)

/* @slide may be NULL. Grabbing the focus then goes to the first field that the slide has. */
void nim_slide_editor_set_slide (NimSlideEditor *self, NimSlide *slide);
/* Hides the note until the person asks for it. */
void nim_slide_editor_hide_note (NimSlideEditor *self);
