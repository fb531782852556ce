/* The course that is built in: its modules and its lessons. */

#pragma once

#include "learn/nim-lesson.h"

typedef struct {
  char *title;
  char *teaser; /* A few words. */
  char *summary;
  NimFrameSpec spec;
  NimTask *grid_task; /* A grid to show if @spec has no position. */
  GPtrArray *lessons; /* Their ids. */
} NimCourseModule;

typedef struct {
  GPtrArray *modules;
  GPtrArray *lessons; /* Every id, in order. */
  GHashTable *loaded;
} NimCourse;

/* Read at the first call, and kept. */
NimCourse *nim_course_get (void);

/* Any thread may ask. NULL if there is no such lesson. */
const NimLesson *nim_course_get_lesson (NimCourse *self, const char *id);
/* The module that holds the lesson @id, with the lesson's index in it; or NULL. */
const NimCourseModule *nim_course_find_module (NimCourse *self, const char *id, guint *index);
/* The lesson that follows @lesson; NULL if that is the last, or is not built in. */
const NimLesson *nim_course_get_next (NimCourse *self, const NimLesson *lesson);
