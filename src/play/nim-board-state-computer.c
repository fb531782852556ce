/* How the computer takes its turn in a board state. */

#include <glib/gi18n.h>

#include "base/nim-cancel.h"
#include "play/nim-board-state-private.h"
#include "solver/nim-solver-async.h"

/* The computer moves slowly enough to follow: it pauses, shows its move, and pauses again. */
#define PAUSE_MS 500

/* The computer's choice of a move, which is made on another thread. */
typedef struct {
  NimOpponent opponent;
  NimPosition *position;
  NimMove *move;
  gboolean is_guess; /* Of a computer that is called perfect. */
} Thought;

void
nim_board_state_stop_computer (NimBoardState *self)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  g_clear_handle_id (&priv->pause_timer, g_source_remove);
  nim_cancel (&priv->thinking);
  g_clear_pointer (&priv->reply, nim_move_free);
  priv->stuck = FALSE;
}

static void
end_pause (gpointer data)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (data);

  g_object_freeze_notify (data);
  priv->pause_timer = 0;
  priv->after_pause (data);
  nim_board_state_update (data);
  g_object_thaw_notify (data);
}

void
nim_board_state_pause (NimBoardState *self, NimBoardStateFunc then)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  g_clear_handle_id (&priv->pause_timer, g_source_remove);
  priv->after_pause = then;
  priv->pause_timer = g_timeout_add_once (PAUSE_MS, end_pause, self);
}

static void
make_reply (NimBoardState *self)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);
  g_autoptr (NimMove) reply = g_steal_pointer (&priv->reply);

  nim_game_play (priv->game, reply, NULL);
  priv->guessed = priv->reply_is_guess;
  if (NIM_BOARD_STATE_GET_CLASS (self)->computer_moved != NULL)
    NIM_BOARD_STATE_GET_CLASS (self)->computer_moved (self);
}

static Thought *
new_thought (NimGame *game)
{
  Thought *thought = g_new0 (Thought, 1);

  thought->opponent =
      nim_game_is_computers_turn (game) ? nim_game_get_opponent (game) : NIM_OPPONENT_PERFECT;
  thought->position = nim_position_ref (nim_game_get_position (game));
  return thought;
}

static void
choose_move (NimSolver *solver, gpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_random_int ());
  Thought *thought = data;
  gboolean ran_out;

  thought->move =
      nim_opponent_choose (thought->opponent, solver, thought->position, random, &ran_out);
  thought->is_guess = ran_out && thought->opponent == NIM_OPPONENT_PERFECT;
}

static void
free_thought (gpointer data)
{
  Thought *thought = data;

  nim_position_unref (thought->position);
  g_clear_pointer (&thought->move, nim_move_free);
  g_free (thought);
}

/* Takes @thought. */
static void
show_reply (NimBoardState *self, Thought *thought)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  nim_board_state_stop_computer (self);
  priv->reply = g_steal_pointer (&thought->move);
  priv->reply_is_guess = thought->is_guess;
  free_thought (thought);
  if (priv->reply != NULL)
    nim_board_state_pause (self, make_reply);
  else if (nim_game_is_computers_turn (priv->game))
    priv->stuck = TRUE;
  else
    nim_board_state_refuse (self, _ ("The computer can find no move"));
  nim_board_state_update (self);
}

static void
on_thought (GObject *source, GAsyncResult *result, gpointer self)
{
  Thought *thought = nim_solver_run_finish (result, NULL);

  if (thought != NULL)
    show_reply (self, thought);
}

static void
think (NimBoardState *self)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  nim_solver_run_async (choose_move, new_thought (priv->game), free_thought,
                        nim_cancel_and_renew (&priv->thinking), on_thought, self);
}

void
nim_board_state_let_computer_move (NimBoardState *self)
{
  nim_board_state_pause (self, think);
  nim_board_state_update (self);
}

gboolean
nim_board_state_is_busy (NimBoardState *self)
{
  return nim_board_state_get_private (self)->pause_timer != 0 ||
         nim_board_state_get_private (self)->thinking != NULL;
}

void
nim_board_state_hurry (NimBoardState *self)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  if (nim_board_state_is_busy (self) && priv->after_pause == think) {
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    Thought *thought = new_thought (priv->game);

    choose_move (solver, thought);
    show_reply (self, thought);
  }

  while (priv->pause_timer != 0) {
    g_source_remove (priv->pause_timer);
    end_pause (self);
  }
}

void
nim_board_state_wake_computer (NimBoardState *self)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  if (priv->game != NULL && nim_game_is_computers_turn (priv->game) && !priv->stuck &&
      !nim_board_state_is_busy (self))
    nim_board_state_pause (self, think);
}
