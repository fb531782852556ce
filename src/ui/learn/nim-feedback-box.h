/* What is said of the last answer or hint, in a box that is tinted by how it went. Until there is
 * something to say, it only tells how to answer. It announces its words to a screen reader. */

#pragma once

#include <gtk/gtk.h>

#include "learn/nim-attempt.h"

#define NIM_TYPE_FEEDBACK_BOX (nim_feedback_box_get_type ())
G_DECLARE_FINAL_TYPE (NimFeedbackBox, nim_feedback_box, NIM, FEEDBACK_BOX, GtkBox)

void nim_feedback_box_update (NimFeedbackBox *self, NimAttempt *attempt);
