/* Changes to a position that is being set up. Each leaves every game with rows that its rule can
 * have. Those that can be refused return NULL, with the reason in words for a person. */

#pragma once

#include "game/nim-position.h"

/* Whether the window could read @position back. Play may outgrow the limits; setting up may not. */
gboolean nim_edit_is_within_limits (const NimPosition *position);

NimPosition *nim_edit_set_size (const NimPosition *position, guint row, guint64 size,
                                GError **error);
/* As nim_row_rule_apply(). */
NimPosition *nim_edit_set_rule (const NimPosition *position, guint row, NimRule *rule,
                                GError **error);
/* The row joins the last game if that can have any number of rows of matches, and is otherwise a
 * Nim row. */
NimPosition *nim_edit_add_row (const NimPosition *position, GError **error);
/* What is left of a game with a fixed number of rows becomes Nim. A board of sites goes whole. */
NimPosition *nim_edit_remove_row (const NimPosition *position, guint row, GError **error);
