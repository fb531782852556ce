/* What the room will see of one slide. It runs a talk of that slide alone on a stage as large as a
 * small projector's, and draws that smaller. Its buttons go through the slide's screens. */

#pragma once

#include <gtk/gtk.h>

#include "teach/deck/nim-slide.h"

#define NIM_TYPE_SLIDE_PREVIEW (nim_slide_preview_get_type ())
G_DECLARE_FINAL_TYPE (NimSlidePreview, nim_slide_preview, NIM, SLIDE_PREVIEW, GtkBox)

/* Starts at the first screen. @slide may be NULL. */
void nim_slide_preview_show (NimSlidePreview *self, NimSlide *slide);
/* For the same slide after a change. If only its words differ, the preview keeps its place. */
void nim_slide_preview_follow (NimSlidePreview *self, NimSlide *slide);
