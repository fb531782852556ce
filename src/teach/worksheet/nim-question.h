/* One question of a worksheet, and its worked answer. */

#pragma once

#include "learn/nim-exercises.h"
#include "rules/nim-rule-pool.h"
#include "teach/deck/nim-slide.h"

typedef enum {
  NIM_QUESTION_WHO_WINS,
  NIM_QUESTION_MOVES,
  NIM_QUESTION_BOTH,
  NIM_QUESTION_NUMBER,
} NimQuestionKind;

typedef struct {
  NimQuestionKind kind;
  char *text;
  char *title;     /* From a deck; or NULL. */
  NimFrame *frame; /* It gives nothing away. */
  char *identity;  /* The same for two questions that differ only in the order of their games. */
  gboolean asks_period;
  guint64 number;

  /* Only for the key. All but the note are NULL until it is solved. */
  char *note; /* May be NULL. */
  char *answer;
  char *moves; /* Every winning move; may be NULL. */
  char *working;
  NimFrame *worked_frame;
} NimQuestion;

/* Whether exercises of this kind can be done with a pencil. */
gboolean nim_drill_fits_paper (const NimDrill *drill);

/* @memo is from nim_drill_memo_new(). */
NimQuestion *nim_question_new_from_drill (const NimDrill *drill, guint level, GRand *random,
                                          GHashTable *memo);
/* Asks about @position, which is that of @slide or one like it. */
NimQuestion *nim_question_new_from_slide (const NimSlide *slide, NimPosition *position);
void nim_question_free (NimQuestion *self);

/* Works out the answer. Returns why it is unknown, or NULL if it is known. */
char *nim_question_solve (NimQuestion *self, NimRulePool *pool, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimQuestion, nim_question_free)
