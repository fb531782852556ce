/* Picks what a slide of a lesson or of a result shows: a lesson and perhaps one of its pages, a
 * lesson's file, or a result of the notebook.
 *
 * It emits "picked" (NimSlide *), with a slide that shows that and has no words. */

#pragma once

#include <gtk/gtk.h>

#include "teach/deck/nim-slide.h"

#define NIM_TYPE_REFERENCE_PICKER (nim_reference_picker_get_type ())
G_DECLARE_FINAL_TYPE (NimReferencePicker, nim_reference_picker, NIM, REFERENCE_PICKER, GtkBox)

void nim_reference_picker_set_slide (NimReferencePicker *self, NimSlide *slide);
