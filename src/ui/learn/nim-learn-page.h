/* The Learn page: the contents of the course, a lesson, or the glossary.
 *
 * It emits "loaded" when it has opened a lesson from a file. */

#pragma once

#include <adwaita.h>

#include "frame/nim-step.h"
#include "learn/nim-progress.h"

#define NIM_TYPE_LEARN_PAGE (nim_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (NimLearnPage, nim_learn_page, NIM, LEARN_PAGE, AdwBin)

NimLearnPage *nim_learn_page_new (NimProgress *progress);

/* The "learn" actions, for the window to offer to its header bar. */
GActionGroup *nim_learn_page_get_actions (NimLearnPage *self);

/* The lesson on show and its page; or NULL. */
const NimLesson *nim_learn_page_get_lesson (NimLearnPage *self, guint *page);
/* Turns that lesson to another page. */
void nim_learn_page_show_page (NimLearnPage *self, guint index);
/* That page's words and its board as they stand; or NULL if there is no board. */
NimStep *nim_learn_page_dup_step (NimLearnPage *self);

void nim_learn_page_open (NimLearnPage *self, const NimLesson *lesson);
/* Reads and checks the file on another thread, and opens it or says what is wrong. */
void nim_learn_page_open_file (NimLearnPage *self, GFile *file);
