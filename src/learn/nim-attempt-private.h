/* What the kinds of task in tasks/ are built from. */

#pragma once

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "learn/nim-attempt.h"
#include "learn/nim-prose.h"

/* What a kind works on. It puts its words and questions through the functions below. */
struct _NimAttempt {
  NimBoardState parent_instance;

  const NimTask *task;
  NimSolver *solver;
  NimPosition *position; /* What is being asked about. This, @frame and @grid may be NULL. */
  NimFrame *frame;
  NimGrid *grid;

  guint progress;        /* How many steps of a proof have been read. */
  guint steps_back;      /* How far back in a proof the learner is looking. */
  GPtrArray *found;      /* The winning moves that the learner has found. */
  NimHandwork *handwork; /* What has been done with the bundles; may be NULL. */
};

/* The choices of a question about who wins. */
enum {
  NIM_CHOICE_WIN,
  NIM_CHOICE_LOSE,
};

/* In nim-task.c. */

/* Fails unless the task has a position that can be solved at once, even with every row as long as
 * the task's room and with one more row of @extra_row. */
gboolean nim_task_check_position (const NimTask *self, const NimXml *element, guint64 extra_row,
                                  GError **error);
NimSolver *nim_task_new_solver (const NimTask *self);
NimOutcome nim_task_judge_start (const NimTask *self);
gboolean nim_task_has_winning_move (const NimTask *self);
/* Fails if it has none. */
gboolean nim_task_check_winning_move (const NimTask *self, const NimXml *element, GError **error);

/* In nim-attempt.c. Strings that are not const are taken. */

void nim_attempt_ask (NimAttempt *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void nim_attempt_offer (NimAttempt *self, const char *choice);
/* Offers 0, 1, 2 … up to @most. */
void nim_attempt_offer_numbers (NimAttempt *self, guint64 most);
void nim_attempt_offer_to_read_on (NimAttempt *self, const char *choice);
/* Withdraws the choices and inputs, for a task whose next question takes others. */
void nim_attempt_clear_prompt (NimAttempt *self);
void nim_attempt_fix_rows (NimAttempt *self, guint rows);
void nim_attempt_accept (NimAttempt *self, NimInputs inputs);
void nim_attempt_say (NimAttempt *self, NimTone tone, char *title, char *text);
/* Says what has happened, where that is neither right nor wrong. */
void nim_attempt_report (NimAttempt *self, char *title, char *text);
/* Says how to answer. */
void nim_attempt_invite (NimAttempt *self, const char *how);
void nim_attempt_give_hint (NimAttempt *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The lesson's own closing words, if it has any, stand in for @text. After a move that was shown
 * they follow it, since it gives the reason. */
void nim_attempt_finish (NimAttempt *self, char *title, char *text);
/* For a game that the learner has won. There is no praise if moves had to be shown. */
void nim_attempt_finish_game (NimAttempt *self, const char *praise);
void nim_attempt_set_done (NimAttempt *self, gboolean done);

NimFrame *nim_attempt_new_frame (NimAttempt *self, NimPosition *position, NimShow show);
/* These put a fresh frame on the board, and return it to be marked. */
NimFrame *nim_attempt_show (NimAttempt *self, NimPosition *position, NimShow show);
NimFrame *nim_attempt_show_spec (NimAttempt *self, const NimFrameSpec *spec);
NimFrame *nim_attempt_reset_board (NimAttempt *self);
void nim_attempt_take_position (NimAttempt *self, NimPosition *position);

/* In nim-attempt-answers.c. A move is right if it wins. */

gboolean nim_attempt_is_right (NimAttempt *self, NimAnswer answer);
/* The right choice, if the question is who wins @position. */
NimAnswer nim_attempt_solve_outcome (NimAttempt *self, const NimPosition *position);

/* In nim-attempt-reasons.c: why an answer is right or wrong, with the learner's own numbers. */

gboolean nim_attempt_is_lost (NimAttempt *self, const NimPosition *position);
/* The game whose own theory decides @position, if the lesson may use it; or NULL. */
const NimPart *nim_attempt_find_theory (const NimAttempt *self, const NimPosition *position);
/* Whether the words may speak of bundles, and of nothing more advanced. */
gboolean nim_attempt_goes_by_bundles (const NimAttempt *self, const NimPosition *position);
/* NULL if there is none. */
NimMove *nim_attempt_find_winning_move (NimAttempt *self, NimPosition *position);

/* These put the attempt's position back on the board, mark it, and return a sentence or two. */
char *nim_attempt_explain_outcome (NimAttempt *self);
/* The same, after naming the position and who wins it. */
char *nim_attempt_tell_outcome (NimAttempt *self);
char *nim_attempt_explain_move (NimAttempt *self, const NimMove *move);

/* In nim-attempt-values.c. */

/* @position with one more Nim row. */
NimPosition *nim_attempt_dup_with_row (const NimPosition *position, guint64 size);
/* The one extra row that makes @position lost. In normal play its size is the value. */
guint64 nim_attempt_find_missing_row (NimAttempt *self, const NimPosition *position);
/* The same for two Nim rows: a ⊕ b, as it is defined by play. */
guint64 nim_attempt_add (NimAttempt *self, guint64 a, guint64 b);
/* Why @guess is, or is not, the value of the position, which is one row. */
char *nim_attempt_explain_mex (NimAttempt *self, guint64 guess);
/* A sentence on what can be left of that row, and the value of each. */
char *nim_attempt_describe_options (NimAttempt *self);

/* In nim-attempt-hints.c. */

/* Points towards a winning move in the position on show. */
void nim_attempt_hint_at_move (NimAttempt *self);
/* Shows the illustration of the theory that decides @position. Returns FALSE if there is none. */
gboolean nim_attempt_hint_at_theory (NimAttempt *self, NimPosition *position);

/* In nim-attempt-sites.c: the same, for a board of coins, tokens or chocolate. */

char *nim_attempt_explain_site_move (NimAttempt *self, const NimMove *move);
void nim_attempt_hint_at_sites (NimAttempt *self, NimPosition *position);
void nim_attempt_hint_at_site_move (NimAttempt *self);

/* In nim-attempt-game.c: games against the tutor, as the task itself or as a trial. */

NimGame *nim_attempt_get_game (NimAttempt *self);
/* From the position on show. */
void nim_attempt_start_game (NimAttempt *self, NimPlayer starter);
/* Plays the learner's move. The round ends once the computer has replied. */
void nim_attempt_play_round (NimAttempt *self, NimAnswer answer);
void nim_attempt_end_round (NimBoardState *state);
/* Tells the move that the computer has just made, and then what is to come @next. */
void nim_attempt_report_reply (NimAttempt *self, const char *next);
NimStep *nim_attempt_describe_game (NimAttempt *self);
void nim_attempt_show_game (NimAttempt *self);
