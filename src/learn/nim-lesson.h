/* A lesson, read from XML. help/C/lessons.page gives the format. Reading checks everything: that
 * each task can be done, and that each claim about a position is true. */

#pragma once

#include "learn/nim-task.h"

#define NIM_LESSON_VERSION 2U
#define NIM_MAX_CHECK 6U

typedef struct {
  char *id;
  char *title;
  char *text;
  char *markup; /* The text for Pango, with links to the glossary. */
  char *again;  /* Markup to go with a fresh position; may be NULL. */
  NimTask *task;
  NimTask *given_grid; /* Shown filled in, beside the task; may be NULL. */
} NimPage;

typedef struct {
  char *id;
  char *title;
  char *teaser; /* May be NULL. */
  NimFrameSpec spec;
  GPtrArray *pages;
  GPtrArray *check; /* The tasks that it ends with. There may be none, and no recap. */
  GPtrArray *recap; /* What was found, in sentences. */
  char *uri;        /* Of its file; NULL if it is built in. */
} NimLesson;

NimLesson *nim_lesson_parse (const char *text, GError **error);
/* An error in the domain G_IO_ERROR means that the file could not be read at all. */
NimLesson *nim_lesson_load (GFile *file, GError **error);
void nim_lesson_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
NimLesson *nim_lesson_load_finish (GAsyncResult *result, GError **error);
NimLesson *nim_lesson_ref (const NimLesson *self);
void nim_lesson_unref (NimLesson *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimLesson, nim_lesson_unref)
