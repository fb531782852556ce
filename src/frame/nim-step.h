/* One idea with its picture: a title, a sentence or two, and a frame. Explanations, hints, talks
 * and exported pages are all made of steps. Whoever makes one fills it in; once it is shared it
 * does not change. */

#pragma once

#include "frame/nim-frame.h"

/* The part that a step plays, for those who show some steps and leave out others. */
typedef enum {
  NIM_STEP_PLAIN,         /* Any step that is none of these. */
  NIM_STEP_AIM,           /* What to try to leave. It comes first, and gives no verdict. */
  NIM_STEP_REVEAL,        /* The values of a board's sites, or the rows that it hides. */
  NIM_STEP_FAIRNESS,      /* Why those rows are the same game. */
  NIM_STEP_SHORTER_ROWS,  /* That a row's value comes from those of shorter rows. */
  NIM_STEP_VALUE,         /* The value of the game at @row. */
  NIM_STEP_PERIOD,        /* How the values of that game repeat. */
  NIM_STEP_COLUMNS,       /* Working that the finished table shows at a glance. */
  NIM_STEP_SUM,           /* The nim-sum. */
  NIM_STEP_VERDICT,       /* Who wins. */
  NIM_STEP_TARGET,        /* The value that @row must be given to cancel the nim-sum. */
  NIM_STEP_CARRY,         /* A winning move in a hidden row, or that move on its board. */
  NIM_STEP_WINNING_MOVES, /* Those that one picture can tell apart; more such steps may follow. */
  NIM_STEP_AFTER,         /* The position after a winning move. */
  NIM_STEP_TRY,           /* No move wins. On a board, any can be tried to see its answer. */
} NimStepKind;

typedef struct {
  NimStepKind kind;
  guint row;       /* For the kinds that are about one. */
  char *id;        /* Names it in the JSON, so it is stable, and unique within its explanation. */
  char *title;     /* Plain text, as is @text. */
  char *text;      /* May be NULL. */
  NimFrame *frame; /* NULL for words alone. */
} NimStep;

/* A plain step. Takes @title, @text and @frame. */
NimStep *nim_step_new (const char *id, char *title, char *text, NimFrame *frame);
/* A plain step with the same words, and a frame of its own to mark. */
NimStep *nim_step_copy (const NimStep *self);
NimStep *nim_step_ref (NimStep *self);
void nim_step_unref (NimStep *self);

/* Says which row it is about, and adds that row's name to its id, as in "value-A". */
void nim_step_set_row (NimStep *self, guint row);
/* Its text for beside a board, with the invitation to try a move if it has one. */
char *nim_step_dup_live_text (const NimStep *self);
/* Its title and then its text, to be read as one. */
char *nim_step_dup_sentences (const NimStep *self);

/* An array that owns its steps. */
GPtrArray *nim_steps_new (void);
/* Like nim_step_new(); @steps owns the result. */
NimStep *nim_steps_add (GPtrArray *steps, NimStepKind kind, const char *id, char *title, char *text,
                        NimFrame *frame);
/* @text, which it takes, and then the sentence that says whether the player to move @wins. */
char *nim_step_conclude (char *text, gboolean wins);
/* Whether a step is of @kind. @index, which may be NULL, is set to the first. */
gboolean nim_steps_find (GPtrArray *steps, NimStepKind kind, guint *index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimStep, nim_step_unref)
