/* A set of worksheets, one for each student, all different and of like difficulty. The same plan
 * always gives the same set. Once made it does not change, and may be shared between threads.
 *
 * Generated sheets ask the same kinds of question in the same order, of positions of the same
 * shape, and as many of those are lost on each. Of a deck, the first sheet has its very positions.
 * On the others each keeps its rules and has rows of about the same lengths, and about half have
 * the other winner; but the deck's own words are never put beside a position that they may not fit.
 */

#pragma once

#include "teach/worksheet/nim-question.h"

#define NIM_DEFAULT_QUESTIONS 8U
#define NIM_DEFAULT_LEVEL 1U
#define NIM_MAX_QUESTIONS 100U
#define NIM_MAX_COPIES 500U
#define NIM_MAX_QUESTIONS_IN_ALL 5000U

typedef struct {
  GPtrArray *slides; /* The NimSlide of a deck; or NULL to generate the questions. */
  const char *topic; /* NULL for the first of nim_worksheet_topics_list(). */
  guint level;
  guint count; /* Of questions on a sheet. Of a deck it takes the first; 0 takes them all. */
  guint copies;
  guint32 seed;
  const char *title; /* May be NULL. */
} NimPlan;

typedef struct {
  char *code; /* Such as "07-DMX": its number, and letters that depend on its questions. */
  GPtrArray *questions;
} NimSheet;

typedef struct {
  char *title;
  char *recipe; /* What makes this set again, for the key; NULL if chance had no part in it. */
  GPtrArray *sheets;
  guint n_unvaried;     /* How many questions of a deck are the same on all of several sheets. */
  char *unknown_reason; /* Why the first answer that is unknown is so; or NULL. */
} NimWorksheets;

typedef struct {
  const char *id;
  const char *title; /* Translated. */
} NimWorksheetTopic;

/* NimWorksheetTopic: a mixture for Nim, each topic of practice that fits paper, and them all. */
GArray *nim_worksheet_topics_list (void);
/* "easy", "medium", "hard" or "expert". */
const char *nim_worksheets_get_level_id (guint level);
/* A seed that is short enough to note down. */
guint32 nim_worksheets_pick_seed (void);

/* Runs the solver. Fails with a NIM_ERROR for a plan that cannot be met. */
NimWorksheets *nim_worksheets_new (const NimPlan *plan, GCancellable *cancellable, GError **error);
void nim_worksheets_free (NimWorksheets *self);

/* What the instructor should know about the sheets; or NULL. */
char *nim_worksheets_dup_remark (const NimWorksheets *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimWorksheets, nim_worksheets_free)
