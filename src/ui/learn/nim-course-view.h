/* The front of the Learn page: what comes next, the modules of the course with their flames, and
 * the learner's own lessons. Its buttons activate the "learn" actions. */

#pragma once

#include <adwaita.h>

#include "learn/nim-progress.h"

#define NIM_TYPE_COURSE_VIEW (nim_course_view_get_type ())
G_DECLARE_FINAL_TYPE (NimCourseView, nim_course_view, NIM, COURSE_VIEW, AdwBin)

void nim_course_view_update (NimCourseView *self, NimProgress *progress);
