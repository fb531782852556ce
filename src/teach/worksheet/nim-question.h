/* One question of a worksheet, and its worked answer. */

#pragma once

#include "learn/nim-exercises.h"
#include "rules/nim-rule-pool.h"
#include "teach/deck/nim-slide.h"
#include "teach/worksheet/nim-shorthand.h"

/* A question whose position has more winning moves than this asks for only one of them. */
#define NIM_MAX_MOVES_ASKED_FOR 5U

typedef enum {
  NIM_QUESTION_WHO_WINS,
  NIM_QUESTION_ONE_MOVE,
  NIM_QUESTION_ALL_MOVES,
  NIM_QUESTION_WHO_AND_ONE_MOVE,
  NIM_QUESTION_WHO_AND_ALL_MOVES,
  NIM_QUESTION_VALUE,
  NIM_QUESTION_PERIOD,
  NIM_QUESTION_OWN, /* A deck's. It may ask anything, so the key only describes the position. */
} NimQuestionKind;

typedef struct {
  NimQuestionKind kind;
  char *text;
  char *title;     /* From a deck; or NULL. */
  char *preface;   /* A deck's paragraphs, one on each line; or NULL. */
  NimFrame *frame; /* It gives nothing away. */
  char *identity;  /* The same for two questions that differ only in the order of their rows. */
  guint64 number;  /* The value or the period, if it asks for that. */

  /* Only for the key. All but the note are NULL until it is solved. */
  char *note; /* May be NULL. */
  char *answer;
  char *moves;        /* Every winning move, one on each line; may be NULL. */
  char *whole_answer; /* All that was asked for, on one line. */
  char *short_answer; /* The same in shorthand. */
  NimSigns signs;     /* Those that the shorthand uses. */
  char *working;
  NimFrame *worked_frame;
} NimQuestion;

/* Whether exercises of this kind can be done with a pencil. */
gboolean nim_question_can_ask (const NimDrill *drill);

/* @memo is from nim_drill_memo_new(). */
NimQuestion *nim_question_new_from_drill (const NimDrill *drill, guint level, GRand *random,
                                          GHashTable *memo);
/* Asks about @position, which is that of @slide or one like it. */
NimQuestion *nim_question_new_from_slide (const NimSlide *slide, NimPosition *position);
void nim_question_free (NimQuestion *self);

/* Works out the answer, and asks for one move if there turn out to be many. Returns why the answer
 * is unknown, or NULL if it is known. */
char *nim_question_solve (NimQuestion *self, NimRulePool *pool, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimQuestion, nim_question_free)
