/* The Learn page: the course, one of its modules, a lesson, Practice or the notebook. */

#pragma once

#include <adwaita.h>

#include "learn/nim-progress.h"

#define NIM_TYPE_LEARN_PAGE (nim_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (NimLearnPage, nim_learn_page, NIM, LEARN_PAGE, AdwBin)

/* Challenges that are won in a lesson are noted in @record. */
NimLearnPage *nim_learn_page_new (NimProgress *progress, NimRecord *record,
                                  AdwToastOverlay *toasts);

/* The "learn" actions, for the window to offer to its header bar and its toasts. */
GActionGroup *nim_learn_page_get_actions (NimLearnPage *self);

void nim_learn_page_open (NimLearnPage *self, const NimLesson *lesson);
void nim_learn_page_practise (NimLearnPage *self);
