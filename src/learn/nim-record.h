/* A learner's progress through the lessons and the practice topics. Everything is kept by id, so
 * that it survives lessons being added, reordered or rewritten. src/README.md gives the format.
 *
 * It emits "changed" after every change, and leaves saving to its owner. */

#pragma once

#include "learn/nim-lesson.h"
#include "play/nim-store.h"

#define NIM_RECORD_FILE_NAME "progress.ini"
#define NIM_RECORD_FILE_VERSION 1

typedef enum {
  NIM_LESSON_NEW,
  NIM_LESSON_BEGUN,
  NIM_LESSON_COMPLETE, /* Every page is done, but for proofs and the learner's own numbers. */
} NimLessonState;

#define NIM_TYPE_RECORD (nim_record_get_type ())
G_DECLARE_FINAL_TYPE (NimRecord, nim_record, NIM, RECORD, GObject)

NimRecord *nim_record_new (void);
gboolean nim_record_load (NimRecord *self, NimStore *store, GError **error);
gboolean nim_record_save (NimRecord *self, NimStore *store, GError **error);

/* Forgets everything, and returns it for nim_record_restore(). */
GKeyFile *nim_record_reset (NimRecord *self);
void nim_record_restore (NimRecord *self, GKeyFile *keys);

/* The built-in lesson that was open last; or NULL. */
char *nim_record_dup_last_lesson (NimRecord *self);
guint nim_record_get_page (NimRecord *self, const NimLesson *lesson);
void nim_record_set_page (NimRecord *self, const NimLesson *lesson, guint page);
void nim_record_set_done (NimRecord *self, const NimLesson *lesson, guint page);
NimLessonState nim_record_get_state (NimRecord *self, const NimLesson *lesson);

guint nim_record_get_score (NimRecord *self, const char *topic);
/* The exercise to come back to and the mistake that was made in it, as ids; or NULL. */
GStrv nim_record_dup_missed (NimRecord *self, const char *topic);
void nim_record_set_topic (NimRecord *self, const char *topic, guint score,
                           const char *const *missed);
