/* The contents of the course, with how far the learner is in each lesson and where to go on.
 * Choosing a lesson activates win.lesson with its id. */

#pragma once

#include <adwaita.h>

#include "learn/nim-progress.h"

#define NIM_TYPE_COURSE_VIEW (nim_course_view_get_type ())
G_DECLARE_FINAL_TYPE (NimCourseView, nim_course_view, NIM, COURSE_VIEW, AdwBin)

void nim_course_view_update (NimCourseView *self, NimProgress *progress);
