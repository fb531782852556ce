/* A learner's progress through the lessons and the practice topics. Everything is kept by id, so
 * that it survives lessons being added, reordered or rewritten. src/README.md gives the format.
 *
 * It emits "changed" after every change, and leaves saving to its owner. Its property "can-restore"
 * is TRUE from a reset until there is new progress, which undoing the reset would lose. */

#pragma once

#include "base/nim-store.h"
#include "learn/nim-lesson.h"
#include "play/games/nim-record.h"

#define NIM_PROGRESS_FILE_NAME "progress.ini"
#define NIM_PROGRESS_FILE_VERSION 2

/* A lesson from a file, as it was when it was last opened. */
typedef struct {
  char *id;
  char *title;
  char *uri;
  NimFlame flame;
} NimOwnLesson;

#define NIM_TYPE_PROGRESS (nim_progress_get_type ())
G_DECLARE_FINAL_TYPE (NimProgress, nim_progress, NIM, PROGRESS, GObject)

NimProgress *nim_progress_new (void);
gboolean nim_progress_load (NimProgress *self, NimStore *store, GError **error);
gboolean nim_progress_save (NimProgress *self, NimStore *store, GError **error);

void nim_progress_reset (NimProgress *self);
gboolean nim_progress_can_restore (NimProgress *self);
void nim_progress_restore (NimProgress *self);

/* Whether any built-in lesson has been opened. */
gboolean nim_progress_has_begun (NimProgress *self);
/* The built-in lesson that is under way, or else the next that has no flame; or NULL. */
const NimLesson *nim_progress_find_next_lesson (NimProgress *self);

/* A place is a page's index, or the number of pages for the check. */
guint nim_progress_get_place (NimProgress *self, const NimLesson *lesson);
void nim_progress_set_place (NimProgress *self, const NimLesson *lesson, guint place);
/* The first page that is still to do, or else the check; or 0. */
guint nim_progress_find_work (NimProgress *self, const NimLesson *lesson);

/* Of each page and each lesson, the best flame so far is kept. */
NimFlame nim_progress_get_page_flame (NimProgress *self, const NimLesson *lesson, guint page);
void nim_progress_earn_page (NimProgress *self, const NimLesson *lesson, guint page,
                             NimFlame flame);
NimFlame nim_progress_get_flame (NimProgress *self, const NimLesson *lesson);
void nim_progress_earn (NimProgress *self, const NimLesson *lesson, NimFlame flame);
/* The same for a built-in lesson, without reading it. */
NimFlame nim_progress_get_flame_by_id (NimProgress *self, const char *id);

/* Each NimOwnLesson that has been opened. A reset keeps them. */
GPtrArray *nim_progress_list_own_lessons (NimProgress *self);
/* Takes it off that list. What was done in it is there again if it is opened again. */
void nim_progress_unlist_own_lesson (NimProgress *self, const char *id);

guint nim_progress_get_score (NimProgress *self, const char *topic);
/* Pairs of ids, for each drill to come back to and the mistake that was made in it; or NULL. */
GStrv nim_progress_dup_missed (NimProgress *self, const char *topic);
void nim_progress_set_topic (NimProgress *self, const char *topic, guint score,
                             const char *const *missed);
