/* A move says what the hand did: which rows it picked, and which matches in each. These terms are
 * the same under every rule, so choosing, lighting, animating and storing a move are written once.
 * What then becomes of the rows is for the rule to say. */

#pragma once

#include "game/nim-cut.h"

/* Where one match lies: its row, and how many lie to the left of it. */
typedef struct {
  guint row;
  guint64 index;
} NimPiecePlace;

/* The cuts are in different rows of one part, in the order of the rows. */
struct NimMove {
  guint part;
  guint n_cuts;
  NimCut cuts[];
};

#define NIM_MOVE_SIZE(n_cuts) (sizeof (NimMove) + (n_cuts) * sizeof (NimCut))

/* A move with no cuts and with room for one in each row of @part, for a rule to fill in. */
NimMove *nim_move_new (const NimPosition *position, guint part);
/* Takes @count from the end of @row. The move need not be legal. */
NimMove *nim_move_new_take (const NimPosition *position, guint row, guint64 count);
NimMove *nim_move_copy (const NimMove *self);
void nim_move_free (NimMove *self);

/* These four are for rules. */

/* Makes @self take just @count from the end of row @index of @part, unless it is 0 or too many. */
gboolean nim_move_set_take (NimMove *self, const NimPart *part, guint index, guint64 count);
/* Adds such a cut to those that @self has, without checking it. */
void nim_move_add_take (NimMove *self, const NimPart *part, guint index, guint64 count);
/* Whether each cut takes at least one match, from the end of its row. */
gboolean nim_move_check_ends (const NimPart *part, const NimMove *self, GError **error);
/* Removes the matches of each cut. A single row that is cut in the middle becomes two. */
void nim_move_take_cuts (const NimPart *part, const NimMove *self, NimRemains *remains);

gboolean nim_move_equal (const NimMove *a, const NimMove *b);

/* The stored form: "A-2" takes 2 from the end of row A, "A-2@1" takes 2 after the first match,
 * "A-0@3" cuts the row after its third, and a comma joins the cuts of one move. The letters count
 * the position's rows, each piece of a split row among them. What the rule does
 * with the matches is not written. Reading also checks that the move is legal. */
char *nim_move_to_string (const NimMove *self, const NimPosition *position);
NimMove *nim_move_parse (const char *text, const NimPosition *position, GError **error);

/* Whether @self is legal in @position. The error says why not, in words for a player. */
gboolean nim_move_check (const NimMove *self, const NimPosition *position, GError **error);
/* The position after @self, which must be legal. */
NimPosition *nim_move_dup_result (const NimMove *self, const NimPosition *position);

/* What @self leaves of @part, in which it is made, as a position of its own in normal play. */
NimPosition *nim_move_dup_part_result (const NimMove *self, const NimPart *part);

/* Moves @place, which holds a match of @before, to where that match lies in @after, the result of
 * @self. Returns FALSE if the match has left the board. */
gboolean nim_move_track (const NimMove *self, const NimPosition *before, const NimPosition *after,
                         NimPiecePlace *place);

/* Lists the legal moves one at a time, since a row may have 10^18 of them:
 *
 *   g_auto (NimMoveIter) iter = { .position = position };
 *   while (nim_move_iter_next (&iter))
 *     use (iter.move);
 */
typedef struct {
  const NimPosition *position;
  NimMove *move;
  guint part;
} NimMoveIter;

gboolean nim_move_iter_next (NimMoveIter *iter);
/* Passes over the remaining moves of the current part. */
void nim_move_iter_skip_part (NimMoveIter *iter);
void nim_move_iter_clear (NimMoveIter *iter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimMove, nim_move_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NimMoveIter, nim_move_iter_clear)
