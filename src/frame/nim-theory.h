/* The theory of a game that is not decided by adding its rows. It says who wins the game by itself
 * in normal play, however large it is, and why. */

#pragma once

#include "frame/nim-step.h"

/* Is shown a move, which it does not own. Returns FALSE to see no more. */
typedef gboolean (*NimMoveFunc) (const NimMove *move, gpointer data);

struct NimRuleTheory {
  /* Whether the player to move loses, so that the value is 0. */
  gboolean (*is_lost) (const NimPart *part);
  /* Shows @func each winning move of a part that is not lost, written into @move. Returns FALSE if
   * @func stopped it. May be NULL if the rule has values at every size. */
  gboolean (*list_winning) (const NimPart *part, NimMove *move, NimMoveFunc func, gpointer data);

  /* Adds the steps that lead to the verdict on @part of @position, and from there to @winning,
   * which is NULL if the part is lost. */
  void (*explain) (NimPosition *position, const NimPart *part, const NimMove *winning,
                   GPtrArray *steps);
  /* Adds to @frame the table or grid from which one reads whether @part is lost. The part has the
   * same rows as one in the frame's position, but perhaps not the same sizes. */
  void (*illustrate) (NimFrame *frame, const NimPart *part);
  /* Adds a plainer picture, for the first step and the hints. If NULL, they use the illustration.
   */
  void (*sketch) (NimFrame *frame, const NimPart *part);
  /* Whether @move is one that the hint leads to, if some winning moves are not. May be NULL. */
  gboolean (*is_plain_move) (const NimPart *part, const NimMove *move);
  /* The goal below, for a theory in which it depends on the rule. May be NULL. */
  char *(*dup_goal) (const NimPart *part);

  /* Sentences, to be translated. */
  const char *aim;       /* A title that says what to leave, such as "Leave a multiple of 4". */
  const char *goal;      /* One sentence that says what a trap looks like, and what a trap is. */
  const char *hint;      /* How to find one. */
  const char *losing;    /* How one knows that a position, just named, is lost. */
  const char *restoring; /* Why every move from a trap can be answered. */
  const char *valuing;   /* Where the value in a sum comes from, if not from a mex; or NULL. */

  /* The longest row for which the rule's value() answers; 0 if it has no such limit. */
  guint64 longest_valued;
};
