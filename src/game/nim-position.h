/* A position is a sum of parts. It is immutable and counted by reference, so that undo is an index
 * and a worker thread needs no lock. Rows keep their order, and empty rows keep their place.
 *
 * A new position has each row on a line of its own. One that a move leads to remembers where its
 * rows lie, in each part's NimPlace, which equality and the notation ignore. */

#pragma once

#include "game/nim-part.h"

#define NIM_MAX_MATCHES G_GUINT64_CONSTANT (1000000000000000000)
/* In all the rows of a game whose matches can gather in one, which must not overflow. */
#define NIM_MAX_GATHERED (4 * NIM_MAX_MATCHES)
#define NIM_MAX_ROWS 1000000U
#define NIM_MAX_ROWS_ON_BOARD 200U
#define NIM_NO_ROW G_MAXUINT

/* What people call @row; see NIM_PART_ROW_NAME(). Stored moves and ids use NIM_ROW_NAME(). */
#define NIM_NAME_OF_ROW(position, row)                                                             \
  NIM_PART_ROW_NAME (nim_position_get_part ((position), (row)), (row))

/* Every field is read-only. */
typedef struct {
  gatomicrefcount references;
  gboolean misere; /* Whoever makes the last move loses. */
  guint n_parts;
  guint n_rows;
  guint64 *rows;
  NimPart parts[];
} NimPosition;

/* Copies @parts, whose first_row and place are ignored, and the rows that they point at. */
NimPosition *nim_position_new (const NimPart *parts, guint n_parts, gboolean misere);
/* The same, but keeps the parts' places. */
NimPosition *nim_position_new_placed (const NimPart *parts, guint n_parts, gboolean misere);
/* A part for each of @rows, all under @rule. */
NimPosition *nim_position_new_rows (NimRule *rule, const guint64 *rows, guint n_rows,
                                    gboolean misere);
NimPosition *nim_position_ref (NimPosition *self);
void nim_position_unref (NimPosition *self);

/* A copy in which @n_removed parts from @index on give way to the @n_added at @added. */
NimPosition *nim_position_new_spliced (const NimPosition *self, guint index, guint n_removed,
                                       const NimPart *added, guint n_added);
/* A copy in which part @index gives way to the one or two @remains that @cut leaves of it.
 * Everything stays where it lay. */
NimPosition *nim_position_new_cut (const NimPosition *self, guint index, const NimCut *cut,
                                   const NimPart *remains, guint n_remains);
NimPosition *nim_position_new_with_row (const NimPosition *self, guint row, guint64 size);
NimPosition *nim_position_new_with_misere (const NimPosition *self, gboolean misere);

/* The index of the part that holds @row. */
guint nim_position_find_part (const NimPosition *self, guint row);
const NimPart *nim_position_get_part (const NimPosition *self, guint row);
NimRule *nim_position_get_rule (const NimPosition *self, guint row);
guint64 nim_position_get_longest_row (const NimPosition *self);
/* Stops counting at G_MAXUINT64. */
guint64 nim_position_count_matches (const NimPosition *self);
/* The nim-sum of the rows' sizes, whatever their rules. Only in plain Nim is that the value. */
guint64 nim_position_xor_sizes (const NimPosition *self);
gboolean nim_position_is_plain_nim (const NimPosition *self);
gboolean nim_position_has_one_rule (const NimPosition *self);
/* Whether some of its rows together form one game. */
gboolean nim_position_has_joined_rows (const NimPosition *self);
/* Whether one of its rules splits rows. */
gboolean nim_position_can_split (const NimPosition *self);

/* The only part that has a move, or NULL if none or several have. */
const NimPart *nim_position_find_lone_part (const NimPosition *position);
/* That part, if it has a theory and the play is normal, so that the theory decides; or NULL. */
const NimPart *nim_position_find_theory (const NimPosition *position);
/* A game is over when no part has a move, which need not be when no match is left. */
gboolean nim_position_is_over (const NimPosition *position);

gboolean nim_position_equal (const NimPosition *a, const NimPosition *b);
guint nim_position_hash (const NimPosition *self);
/* Whether they are equal, and their rows also lie in the same places. */
gboolean nim_position_looks_same (const NimPosition *a, const NimPosition *b);
/* The canonical notation, which reads back unchanged. */
char *nim_position_to_string (const NimPosition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPosition, nim_position_unref)
