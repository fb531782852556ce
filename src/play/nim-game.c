#include "play/nim-game.h"

/* Once every row is this short, no more room is kept for longer ones, and the matches grow. */
#define LONGEST_SHORT_ROW 40

struct _NimGame {
  GObject parent_instance;

  GPtrArray *positions; /* One more than the moves. */
  GPtrArray *moves;
  guint played;
  NimOpponent opponent;
  NimPlayer starter;
};

G_DEFINE_FINAL_TYPE (NimGame, nim_game, G_TYPE_OBJECT)

static guint changed_signal;

static void
nim_game_finalize (GObject *object)
{
  NimGame *self = NIM_GAME (object);

  g_ptr_array_unref (self->positions);
  g_ptr_array_unref (self->moves);

  G_OBJECT_CLASS (nim_game_parent_class)->finalize (object);
}

static void
nim_game_class_init (NimGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_game_finalize;

  changed_signal = g_signal_new ("changed", NIM_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nim_game_init (NimGame *self)
{
  self->positions = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_position_unref);
  self->moves = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_move_free);
}

NimGame *
nim_game_new (NimPosition *start, NimOpponent opponent, NimPlayer starter)
{
  NimGame *self = g_object_new (NIM_TYPE_GAME, NULL);

  g_ptr_array_add (self->positions, nim_position_ref (start));
  self->opponent = opponent;
  self->starter = starter;

  return self;
}

NimOpponent
nim_game_get_opponent (NimGame *self)
{
  return self->opponent;
}

void
nim_game_set_opponent (NimGame *self, NimOpponent opponent)
{
  if (self->opponent == opponent)
    return;

  self->opponent = opponent;
  g_signal_emit (self, changed_signal, 0);
}

void
nim_game_set_starter (NimGame *self, NimPlayer starter)
{
  g_return_if_fail (self->moves->len == 0);

  self->starter = starter;
  g_signal_emit (self, changed_signal, 0);
}

guint
nim_game_get_length (NimGame *self)
{
  return self->moves->len;
}

guint
nim_game_get_played (NimGame *self)
{
  return self->played;
}

NimPosition *
nim_game_get_position_at (NimGame *self, guint played)
{
  g_assert (played < self->positions->len);

  return self->positions->pdata[played];
}

const NimMove *
nim_game_get_move_at (NimGame *self, guint played)
{
  g_assert (played < self->moves->len);

  return self->moves->pdata[played];
}

NimPlayer
nim_game_get_player_at (NimGame *self, guint played)
{
  return (NimPlayer) ((self->starter + played) % 2);
}

gboolean
nim_game_is_computer (NimGame *self, NimPlayer player)
{
  return self->opponent != NIM_OPPONENT_NONE && player == NIM_PLAYER_TWO;
}

NimPosition *
nim_game_get_position (NimGame *self)
{
  return nim_game_get_position_at (self, self->played);
}

guint64
nim_game_get_room (NimGame *self)
{
  gboolean is_short =
      nim_position_get_longest_row (nim_game_get_position (self)) <= LONGEST_SHORT_ROW;
  guint64 room = 0;

  /* Under some rules, rows also grow. */
  for (guint played = 0; played <= self->played; played++) {
    guint64 longest = nim_position_get_longest_row (nim_game_get_position_at (self, played));

    if (!is_short || longest <= LONGEST_SHORT_ROW)
      room = MAX (room, longest);
  }

  return room;
}

gboolean
nim_game_is_over (NimGame *self)
{
  return nim_position_is_over (nim_game_get_position (self));
}

gboolean
nim_game_is_computers_turn (NimGame *self)
{
  return nim_game_is_computer (self, nim_game_get_player_at (self, self->played)) &&
         !nim_game_is_over (self);
}

gboolean
nim_game_is_finished (NimGame *self)
{
  return nim_position_is_over (nim_game_get_position_at (self, self->moves->len));
}

NimPlayer
nim_game_get_winner (NimGame *self)
{
  return nim_game_get_player_at (self,
                                 self->moves->len + (nim_game_get_position (self)->misere ? 0 : 1));
}

static void
drop_undone_moves (NimGame *self)
{
  g_ptr_array_set_size (self->moves, (int) self->played);
  g_ptr_array_set_size (self->positions, (int) self->played + 1);
}

gboolean
nim_game_play (NimGame *self, const NimMove *move, GError **error)
{
  NimPosition *position = nim_game_get_position (self);
  NimMove *copy;

  if (!nim_move_check (move, position, error))
    return FALSE;

  /* @move may be one of the undone moves. */
  copy = nim_move_copy (move);
  drop_undone_moves (self);
  g_ptr_array_add (self->moves, copy);
  g_ptr_array_add (self->positions, nim_move_dup_result (copy, position));
  nim_game_go_to (self, self->moves->len);

  return TRUE;
}

void
nim_game_go_to (NimGame *self, guint played)
{
  g_return_if_fail (played <= self->moves->len);

  self->played = played;
  g_signal_emit (self, changed_signal, 0);
}

void
nim_game_truncate (NimGame *self)
{
  drop_undone_moves (self);
  g_signal_emit (self, changed_signal, 0);
}

/* How many moves back the last turn of a person was. */
static guint
count_moves_to_undo (NimGame *self)
{
  return nim_game_is_computer (self, nim_game_get_player_at (self, self->played + 1)) ? 2 : 1;
}

gboolean
nim_game_can_undo (NimGame *self)
{
  return self->played >= count_moves_to_undo (self);
}

gboolean
nim_game_can_redo (NimGame *self)
{
  return self->played < self->moves->len;
}

void
nim_game_undo (NimGame *self)
{
  g_return_if_fail (nim_game_can_undo (self));

  nim_game_go_to (self, self->played - count_moves_to_undo (self));
}

void
nim_game_redo (NimGame *self)
{
  g_return_if_fail (nim_game_can_redo (self));

  /* The players alternate, so the next turn of a person is as far off as the last. */
  nim_game_go_to (self, MIN (self->played + count_moves_to_undo (self), self->moves->len));
}
