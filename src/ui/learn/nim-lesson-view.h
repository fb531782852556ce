/* One lesson, a page at a time. It notes in a NimProgress where the learner is and what they have
 * done.
 *
 * It emits "finished" when the learner goes on from the last page. */

#pragma once

#include <gtk/gtk.h>

#include "frame/nim-step.h"
#include "learn/nim-progress.h"

#define NIM_TYPE_LESSON_VIEW (nim_lesson_view_get_type ())
G_DECLARE_FINAL_TYPE (NimLessonView, nim_lesson_view, NIM, LESSON_VIEW, AdwBin)

/* Resumes @lesson at its page in @progress. Both are borrowed until the next call. */
void nim_lesson_view_open (NimLessonView *self, const NimLesson *lesson, NimProgress *progress);
void nim_lesson_view_show_page (NimLessonView *self, guint index);
guint nim_lesson_view_get_page (NimLessonView *self);

/* NULL if the page has no board. */
NimStep *nim_lesson_view_dup_step (NimLessonView *self);
