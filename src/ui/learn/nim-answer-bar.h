/* A task's question, with the buttons or the number that answer it. While a button has the focus,
 * typing the first character of any of them presses that one. */

#pragma once

#include <gtk/gtk.h>

#include "learn/nim-attempt.h"

#define NIM_TYPE_ANSWER_BAR (nim_answer_bar_get_type ())
G_DECLARE_FINAL_TYPE (NimAnswerBar, nim_answer_bar, NIM, ANSWER_BAR, GtkBox)

/* Borrows @attempt until the next call. */
void nim_answer_bar_set_attempt (NimAnswerBar *self, NimAttempt *attempt);
/* Call this after each change in the attempt. */
void nim_answer_bar_update (NimAnswerBar *self);

/* Presses the one button that starts with @key, if there is one. A handler of "key-pressed". */
gboolean nim_answer_bar_press_key (NimAnswerBar *self, guint key, guint code,
                                   GdkModifierType state);
