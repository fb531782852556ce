/* The course that is built in: its parts and its lessons. */

#pragma once

#include "learn/nim-lesson.h"

typedef struct {
  char *title;
  char *summary;
  GPtrArray *lessons; /* Their ids. */
} NimCoursePart;

typedef struct {
  GPtrArray *parts;
  GPtrArray *lessons; /* Every id, in order. */
  GHashTable *loaded;
} NimCourse;

/* Read at the first call, and kept. */
NimCourse *nim_course_get (void);

/* Any thread may ask. NULL if there is no such lesson. */
const NimLesson *nim_course_get_lesson (NimCourse *self, const char *id);
