/* Plays the computer's turn slowly enough to follow: it pauses, shows its move, and then makes it.
 */

#pragma once

#include "play/nim-opponent.h"
#include "solver/nim-solver-async.h"

typedef struct NimComputer NimComputer;

/* Called twice in a turn: when the move is to be shown, and when it is to be made. If no move can
 * be found it is called once, with NULL, and the computer is stuck until it is stopped. */
typedef void (*NimComputerFunc) (gpointer owner, const NimMove *move, gboolean make);

NimComputer *nim_computer_new (NimComputerFunc func, gpointer owner);
void nim_computer_free (NimComputer *self);

void nim_computer_start (NimComputer *self, NimOpponent opponent, NimPosition *position);
void nim_computer_stop (NimComputer *self);
/* Also while it is stuck. */
gboolean nim_computer_is_busy (const NimComputer *self);
gboolean nim_computer_is_stuck (const NimComputer *self);
/* The move that is on show, or NULL. */
const NimMove *nim_computer_get_shown_move (const NimComputer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimComputer, nim_computer_free)
