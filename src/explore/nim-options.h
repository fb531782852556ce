/* What the moves from one row leave under a one-row rule, and how that gives the row's value. */

#pragma once

#include "game/nim-rule.h"

/* One row, or two if @smaller is not 0. */
typedef struct {
  guint64 larger;
  guint64 smaller;
  guint64 value;
} NimOption;

typedef struct {
  guint64 size;
  guint64 value;
  GArray *list; /* NimOption, by value and then from the largest down, each once. */
  /* Otherwise there are too many moves, and the list has examples: of the first and the last few
   * values below the row's own, and of the moves that take only a few matches. */
  gboolean complete;
} NimOptions;

/* The value of @size must be known to the rule's sequence. @budget only serves to cancel. */
NimOptions *nim_options_new (NimRule *rule, guint64 size, NimBudget *budget);
void nim_options_free (NimOptions *self);

/* The options' values, their mex, and who wins. */
char *nim_options_describe (const NimOptions *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimOptions, nim_options_free)
