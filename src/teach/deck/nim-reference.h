/* Finds the lesson, the page or the result that a deck names. Any thread may ask. */

#pragma once

#include "learn/nim-lesson.h"
#include "learn/nim-notebook.h"

typedef struct {
  NimLesson *lesson;
  const NimPage *page; /* NULL for the whole lesson. */
} NimReference;

/* Reads "ID" or "ID/PAGE". A path also serves as the ID; it starts from @folder, or if that is NULL
 * from the working directory. */
gboolean nim_reference_find_lesson (const char *typed, GFile *folder, NimReference *reference,
                                    GError **error);
/* What a deck in @folder, which may be NULL, calls @reference. */
char *nim_reference_dup_lesson (const NimReference *reference, GFile *folder);
/* Whether @typed, which named @reference, still does in a deck in @folder. */
gboolean nim_reference_holds (const char *typed, const NimReference *reference, GFile *folder);

const NimResult *nim_reference_find_result (const char *typed, GError **error);
