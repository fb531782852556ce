#include "play/nim-round.h"

static void
remember_end (NimRound *self)
{
  g_clear_pointer (&self->end, nim_position_unref);
  self->length = nim_game_get_length (self->game);
  self->end = nim_position_ref (nim_game_get_position_at (self->game, self->length));
}

NimRound *
nim_round_new (NimGame *game)
{
  NimRound *self = g_rc_box_new0 (NimRound);

  self->game = g_object_ref (game);
  remember_end (self);
  return self;
}

static NimRound *
new_at (NimPosition *start, NimOpponent opponent, NimPlayer starter)
{
  g_autoptr (NimGame) game = nim_game_new (start, opponent, starter);

  return nim_round_new (game);
}

NimRound *
nim_round_new_challenge (const NimChallenge *challenge, const NimPosition *previous)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_random_int ());
  g_autoptr (NimPosition) start = nim_challenge_deal (challenge, previous, random);
  NimRound *self = new_at (start, challenge->opponent, NIM_PLAYER_ONE);

  self->challenge = challenge;
  self->choosing = TRUE;
  return self;
}

/* Against the computer, the person gets the side that can win. */
static NimPlayer
pick_starter (const NimPreset *preset, NimOpponent opponent)
{
  return preset->goes_second && opponent != NIM_OPPONENT_NONE ? NIM_PLAYER_TWO : NIM_PLAYER_ONE;
}

NimRound *
nim_round_new_preset (const NimPreset *preset, NimOpponent opponent)
{
  g_autoptr (NimPosition) start = nim_preset_dup_classic (preset);
  NimRound *self = new_at (start, opponent, pick_starter (preset, opponent));

  self->preset = preset;
  return self;
}

static NimPosition *
deal_again (const NimRound *self)
{
  NimPosition *start = nim_game_get_position_at (self->game, 0);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_random_int ());

  if (self->preset == NULL)
    return nim_position_ref (start);
  return nim_preset_deal (self->preset, !self->preset->goes_second, start, random);
}

static NimPlayer
pick_next_starter (const NimRound *self)
{
  if (nim_round_is_between_friends (self))
    return nim_game_get_player_at (self->game, nim_round_is_decided (self) ? 1 : 0);
  if (self->preset != NULL)
    return pick_starter (self->preset, nim_game_get_opponent (self->game));
  return nim_game_get_player_at (self->game, 0);
}

NimRound *
nim_round_new_again (const NimRound *self)
{
  g_autoptr (NimPosition) start = NULL;
  NimRound *next;

  if (self->challenge != NULL)
    return nim_round_new_challenge (self->challenge, nim_game_get_position_at (self->game, 0));

  start = deal_again (self);
  next = new_at (start, nim_game_get_opponent (self->game), pick_next_starter (self));
  next->preset = self->preset;
  next->score[NIM_PLAYER_ONE] = nim_round_count_wins (self, NIM_PLAYER_ONE);
  next->score[NIM_PLAYER_TWO] = nim_round_count_wins (self, NIM_PLAYER_TWO);
  return next;
}

NimRound *
nim_round_ref (NimRound *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_round (gpointer data)
{
  NimRound *self = data;

  g_object_unref (self->game);
  nim_position_unref (self->end);
}

void
nim_round_unref (NimRound *self)
{
  g_rc_box_release_full (self, clear_round);
}

/* Playing a move drops all later positions, so a game that still passes through its old end has
 * kept every move before that. */
static gboolean
has_kept_its_moves (const NimRound *self)
{
  return nim_game_get_length (self->game) >= self->length &&
         nim_game_get_position_at (self->game, self->length) == self->end;
}

/* A retry can still earn a challenge's outline, but a game is lost only once. */
static void
count (NimRound *self, NimRecord *record)
{
  NimFlame flame = nim_round_get_flame (self);
  gboolean is_news = !self->counted;

  self->counted = TRUE;
  if (self->challenge != NULL && (is_news || flame != NIM_FLAME_NONE))
    nim_record_add_try (record, self->challenge, flame);
  else if (self->preset != NULL && is_news)
    nim_record_add_game (record, self->preset, nim_game_get_opponent (self->game),
                         flame != NIM_FLAME_NONE);
}

void
nim_round_follow_game (NimRound *self, NimRecord *record)
{
  gboolean kept = has_kept_its_moves (self);
  gboolean changed = !kept || nim_game_get_length (self->game) > self->length;

  if (!kept)
    self->helped = TRUE;
  if (nim_game_can_redo (self->game))
    nim_round_note_help (self);
  if (!changed)
    return;

  self->choosing = FALSE;
  remember_end (self);
  if (nim_round_is_decided (self))
    count (self, record);
}

void
nim_round_note_help (NimRound *self)
{
  if (!nim_round_is_decided (self))
    self->helped = TRUE;
}

void
nim_round_offer_choice (NimRound *self)
{
  self->choosing = TRUE;
  nim_game_set_starter (self->game, NIM_PLAYER_ONE);
}

void
nim_round_set_starter (NimRound *self, NimPlayer starter)
{
  self->choosing = FALSE;
  nim_game_set_starter (self->game, starter);
}

void
nim_round_set_opponent (NimRound *self, NimOpponent opponent)
{
  if (opponent == nim_game_get_opponent (self->game))
    return;

  self->challenge = NULL;
  self->choosing = FALSE;
  self->score[NIM_PLAYER_ONE] = self->score[NIM_PLAYER_TWO] = 0;
  if (nim_game_get_length (self->game) > 0)
    self->helped = self->counted = TRUE;
  nim_game_set_opponent (self->game, opponent);
}

gboolean
nim_round_is_decided (const NimRound *self)
{
  return nim_game_get_length (self->game) > 0 && nim_game_is_finished (self->game);
}

gboolean
nim_round_is_between_friends (const NimRound *self)
{
  return nim_game_get_opponent (self->game) == NIM_OPPONENT_NONE;
}

NimFlame
nim_round_get_flame (const NimRound *self)
{
  if (!nim_round_is_decided (self) ||
      nim_game_is_computer (self->game, nim_game_get_winner (self->game)))
    return NIM_FLAME_NONE;
  return self->helped ? NIM_FLAME_OUTLINE : NIM_FLAME_LIT;
}

guint
nim_round_count_wins (const NimRound *self, NimPlayer player)
{
  return self->score[player] +
         (nim_round_is_decided (self) && nim_game_get_winner (self->game) == player);
}
