/* The course that is built in: its parts, its lessons and its glossary. */

#pragma once

#include "learn/nim-lesson.h"

typedef struct {
  char *title;
  char *summary;
  GPtrArray *lessons; /* Their ids. */
} NimCoursePart;

typedef struct {
  char *id;
  char *name;
  char *meaning;
} NimTerm;

typedef struct {
  GPtrArray *parts;
  GPtrArray *lessons; /* Every id, in order. */
  GPtrArray *terms;
  GHashTable *loaded;
} NimCourse;

/* Read at the first call, and kept. */
NimCourse *nim_course_get (void);

/* For the main thread only. NULL if there is no such lesson. */
const NimLesson *nim_course_get_lesson (NimCourse *self, const char *id);
const NimTerm *nim_course_find_term (const NimCourse *self, const char *id);
