/* The game that a position with boards of sites plays like: each board gives way to the Nim rows
 * that it hides, or failing those to one row as long as its value. Other games stay as they are. */

#pragma once

#include "frame/nim-xray.h"

typedef struct {
  NimPosition *position;
  GArray *ties; /* A NimTie for each of its rows. */
} NimHiddenGame;

/* @values are those of @real, as in NimAnalysis. They are needed only for a board that has a move
 * and hides no rows; without them, the result is then NULL. In misère play it is the same game only
 * if every board that has a move has an exact disguise. */
NimHiddenGame *nim_hidden_game_new (const NimPosition *real, const GArray *values);
void nim_hidden_game_free (NimHiddenGame *self);

/* The row that @move, which is made in @real, changes; or the first of them. */
guint nim_hidden_game_find_row (const NimHiddenGame *self, const NimPosition *real,
                                const NimMove *move);
/* Gives @frame, which has the real position, an X-ray with @rows, a frame of the hidden one. If
 * that has a table of digits, @frame gets the same table for its own parts. */
void nim_hidden_game_show (const NimHiddenGame *self, NimFrame *frame, NimFrame *rows);
/* Adds to @xray the values of the first @n_sites sites of part @index of @real, if they have any.
 */
void nim_hidden_game_value_sites (NimXray *xray, const NimPosition *real, guint index,
                                  guint n_sites);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimHiddenGame, nim_hidden_game_free)
