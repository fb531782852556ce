/* The notebook: the definitions and results of the course, with their proofs in full, in an order
 * in which each needs only those before it. Its words are plain text, and translated. */

#pragma once

#include <glib.h>

typedef struct {
  char *id;
  char *title; /* Such as "Result 6: Never more than the sum". */
  char *brief; /* One line, for citing it. */
  char *statement;
  GStrv proof;  /* Its paragraphs. A definition has none. */
  char *lesson; /* The id of the lesson that teaches it. */
} NimResult;

typedef struct {
  char *title;
  GPtrArray *results;
} NimChapter;

typedef struct {
  GPtrArray *chapters;
  GPtrArray *results; /* Those of every chapter, in order. */
} NimNotebook;

/* Read at the first call, on any thread, and kept. */
const NimNotebook *nim_notebook_get (void);
/* NULL if there is no such result. */
const NimResult *nim_notebook_find (const char *id);
