/* One lesson, a page at a time, and then its check and its recap: a view of a NimStudy. */

#pragma once

#include <gtk/gtk.h>

#include "frame/nim-step.h"
#include "learn/nim-study.h"

#define NIM_TYPE_LESSON_VIEW (nim_lesson_view_get_type ())
G_DECLARE_FINAL_TYPE (NimLessonView, nim_lesson_view, NIM, LESSON_VIEW, GtkBox)

/* Takes @study. */
void nim_lesson_view_open (NimLessonView *self, NimStudy *study);
/* NULL until one has been opened. */
const NimLesson *nim_lesson_view_get_lesson (NimLessonView *self);
void nim_lesson_view_show_page (NimLessonView *self, guint index);
/* In the check and the recap, this is the last page. */
guint nim_lesson_view_get_page (NimLessonView *self);

/* NULL if there is no board on show. */
NimStep *nim_lesson_view_dup_step (NimLessonView *self);
