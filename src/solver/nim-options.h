/* The options of a position, each with its value: what a mex is taken of. A position may have
 * 10^18 of them, so a listing has a limit, and may then be filled with examples instead. */

#pragma once

#include "frame/nim-option.h"
#include "solver/nim-solver.h"

typedef struct {
  NimPosition *position;
  GArray *list;      /* NimOption */
  gboolean complete; /* Whether the list has every option. */
} NimOptions;

/* Lists the first options of @position, up to @limit of them, in the order of its moves. */
NimOptions *nim_options_new (NimSolver *solver, NimPosition *position, guint limit);
/* The same for @part as a position of its own, in normal play. */
NimOptions *nim_options_new_for_part (NimSolver *solver, const NimPart *part, guint limit);
void nim_options_free (NimOptions *self);

NimOption *nim_options_get (const NimOptions *self, guint index);

/* Adds the option that @move, which is legal, leads to. */
void nim_options_add (NimOptions *self, NimSolver *solver, const NimMove *move);
/* Adds up to @limit options that have @value. The position has one part, whose value is known. */
void nim_options_add_examples (NimOptions *self, NimSolver *solver, guint64 value, guint limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimOptions, nim_options_free)
