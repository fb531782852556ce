/* A learner's progress through the lessons and the practice topics. Everything is kept by id, so
 * that it survives lessons being added, reordered or rewritten. src/README.md gives the format.
 *
 * It emits "changed" after every change, and leaves saving to its owner. Its property "can-restore"
 * is TRUE from a reset until there is new progress, which undoing the reset would lose. */

#pragma once

#include "base/nim-store.h"
#include "learn/nim-lesson.h"

#define NIM_PROGRESS_FILE_NAME "progress.ini"
#define NIM_PROGRESS_FILE_VERSION 1

typedef enum {
  NIM_LESSON_NEW,
  NIM_LESSON_BEGUN,
  NIM_LESSON_COMPLETE, /* Every page is done, but for proofs and the learner's own numbers. */
} NimLessonState;

#define NIM_TYPE_PROGRESS (nim_progress_get_type ())
G_DECLARE_FINAL_TYPE (NimProgress, nim_progress, NIM, PROGRESS, GObject)

NimProgress *nim_progress_new (void);
gboolean nim_progress_load (NimProgress *self, NimStore *store, GError **error);
gboolean nim_progress_save (NimProgress *self, NimStore *store, GError **error);

void nim_progress_reset (NimProgress *self);
gboolean nim_progress_can_restore (NimProgress *self);
void nim_progress_restore (NimProgress *self);

/* The built-in lesson that was open last; or NULL. */
char *nim_progress_dup_last_lesson (NimProgress *self);
guint nim_progress_get_page (NimProgress *self, const NimLesson *lesson);
void nim_progress_set_page (NimProgress *self, const NimLesson *lesson, guint page);
void nim_progress_set_done (NimProgress *self, const NimLesson *lesson, guint page);
NimLessonState nim_progress_get_state (NimProgress *self, const NimLesson *lesson);

guint nim_progress_get_score (NimProgress *self, const char *topic);
/* The exercise to come back to and the mistake that was made in it, as ids; or NULL. */
GStrv nim_progress_dup_missed (NimProgress *self, const char *topic);
void nim_progress_set_topic (NimProgress *self, const char *topic, guint score,
                             const char *const *missed);
