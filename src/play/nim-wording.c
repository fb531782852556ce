#include "play/nim-wording.h"

#include <glib/gi18n.h>

#define LONGEST_ROW_TO_POINT_AT 100
#define SHORT_ROWS_TRIED 12

typedef enum {
  YOU,
  COMPUTER,
  NUMBERED,
} Who;

/* Under a rule that leaves some row without a move, the last move need not take the last match. */
static gboolean
ends_with_last_match (const NimPosition *position)
{
  for (guint i = 0; i < position->n_parts; i++) {
    NimRule *rule = position->parts[i].rule;

    for (guint64 size = 1; !rule->klass->rows_form_one_game && size <= SHORT_ROWS_TRIED; size++) {
      if (!nim_part_has_move (&(NimPart){ .rule = rule, .rows = &size, .n_rows = 1 }))
        return FALSE;
    }
  }

  return TRUE;
}

const char *
nim_wording_get_goal (const NimPosition *position)
{
  if (ends_with_last_match (position))
    return position->misere ? _ ("The last match loses") : _ ("The last match wins");
  return position->misere ? _ ("The last move loses") : _ ("The last move wins");
}

static Who
identify (NimGame *game, NimPlayer player)
{
  if (nim_game_get_opponent (game) == NIM_OPPONENT_NONE)
    return NUMBERED;
  return nim_game_is_computer (game, player) ? COMPUTER : YOU;
}

char *
nim_wording_dup_player (NimGame *game, NimPlayer player)
{
  Who who = identify (game, player);

  if (who == NUMBERED)
    /* Translators: %u is 1 or 2. */
    return g_strdup_printf (_ ("Player %u"), player + 1);
  return g_strdup (who == YOU ? _ ("You") : _ ("Computer"));
}

char *
nim_wording_dup_turn (NimGame *game)
{
  NimPlayer player = nim_game_get_player_at (game, nim_game_get_played (game));
  Who who = identify (game, player);

  if (nim_game_is_over (game))
    return nim_wording_dup_winner (game);
  if (who == NUMBERED)
    /* Translators: %u is 1 or 2. */
    return g_strdup_printf (_ ("Player %u’s move"), player + 1);
  return g_strdup (who == YOU ? _ ("Your move") : _ ("Computer’s move"));
}

static char *
describe_deed (NimGame *game, guint played)
{
  return nim_move_dup_words (nim_game_get_move_at (game, played),
                             nim_game_get_position_at (game, played), NIM_PHRASE_PAST);
}

char *
nim_wording_dup_move (NimGame *game, guint played)
{
  g_autofree char *deed = describe_deed (game, played);
  NimPlayer player = nim_game_get_player_at (game, played);
  Who who = identify (game, player);

  if (who == NUMBERED)
    /* Translators: %s is like "took 4 from row E". */
    return g_strdup_printf (_ ("Player %u %s"), player + 1, deed);
  if (who == YOU)
    /* Translators: %s is like "took 4 from row E". */
    return g_strdup_printf (_ ("You %s"), deed);
  /* Translators: %s is like "took 4 from row E". */
  return g_strdup_printf (_ ("The computer %s"), deed);
}

char *
nim_wording_dup_winner (NimGame *game)
{
  NimPlayer winner = nim_game_get_winner (game);
  Who who = identify (game, winner);

  if (nim_game_get_length (game) == 0)
    return g_strdup (_ ("Nobody can move"));
  if (who == NUMBERED)
    /* Translators: %u is 1 or 2. */
    return g_strdup_printf (_ ("Player %u won"), winner + 1);
  return g_strdup (who == YOU ? _ ("You won") : _ ("The computer won"));
}

char *
nim_wording_dup_lead (NimGame *game, const NimReview *review, guint played)
{
  NimOutcome outcome = nim_review_get_outcome (review, played);
  NimPlayer leader =
      nim_game_get_player_at (game, outcome == NIM_OUTCOME_WIN ? played : played + 1);
  Who who = identify (game, leader);

  if (outcome == NIM_OUTCOME_UNKNOWN)
    return g_strdup (_ ("Who is winning is unknown"));
  if (who == NUMBERED)
    /* Translators: %u is 1 or 2. */
    return g_strdup_printf (_ ("Player %u is winning"), leader + 1);
  return g_strdup (who == YOU ? _ ("You are winning") : _ ("The computer is winning"));
}

char *
nim_wording_dup_verdict (NimGame *game, const NimReview *review, guint played)
{
  NimOutcome before = nim_review_get_outcome (review, played);

  if (nim_review_is_mistake (review, played))
    return g_strdup (
        _ ("There was a winning move here, but this one handed the win to the other side."));
  if (before == NIM_OUTCOME_LOSS)
    return g_strdup (_ ("No move could win here against perfect play."));
  if (nim_review_get_outcome (review, played + 1) == NIM_OUTCOME_LOSS)
    return g_strdup (_ ("That was a winning move."));
  return g_strdup (_ ("This position is beyond the solver’s budget."));
}

static gboolean
is_known_throughout (NimGame *game, const NimReview *review)
{
  for (guint played = 0; played <= nim_game_get_length (game); played++) {
    if (nim_review_get_outcome (review, played) == NIM_OUTCOME_UNKNOWN)
      return FALSE;
  }

  return TRUE;
}

char *
nim_wording_dup_defeat (NimGame *game, const NimReview *review)
{
  NimPlayer loser = nim_game_get_winner (game) == NIM_PLAYER_ONE ? NIM_PLAYER_TWO : NIM_PLAYER_ONE;
  guint played = nim_review_find_losing_move (review);
  Who who = identify (game, loser);
  g_autofree char *deed = NULL;

  if (played == NIM_NO_MOVE && !is_known_throughout (game, review))
    return g_strdup (_ (
        "The early moves are beyond the solver’s budget, so it cannot say where the game turned."));
  if (played == NIM_NO_MOVE && who == YOU)
    return g_strdup (
        _ ("You never had a winning move: the start was lost, and the computer made no mistake."));
  if (played == NIM_NO_MOVE)
    return g_strdup (who == COMPUTER
                         ? _ ("You were winning from the start, and never let go.")
                         : _ ("The winner was ahead from the start, and never let go."));

  deed = describe_deed (game, played);
  if (who == NUMBERED)
    /* Translators: %s is like "took 4 from row E". */
    return g_strdup_printf (_ ("Player %u had a win at move %u, but %s."), loser + 1, played + 1,
                            deed);
  if (who == YOU)
    /* Translators: a move's number, and something like "took 2 from row A". */
    return g_strdup_printf (_ ("You had a win at move %u, but %s."), played + 1, deed);
  /* Translators: a move's number, and something like "took 2 from row A". */
  return g_strdup_printf (_ ("The computer had a win at move %u, but %s."), played + 1, deed);
}

const char *
nim_wording_instruct (const NimPosition *position)
{
  for (guint i = 0; i < position->n_parts; i++) {
    const NimRule *rule = position->parts[i].rule;

    if (rule->klass->joins_rows)
      return _ ("Choose matches in each row that you want to change, and then take them together.");
    if (nim_rule_splits (rule))
      return _ ("Point at a match or between two, or drag across several. Shift and an arrow key "
                "move the choice along the row.");
    if (rule->klass->instruction != NULL)
      return _ (rule->klass->instruction);
  }

  return nim_position_get_longest_row (position) > LONGEST_ROW_TO_POINT_AT
             ? _ ("Choose a match or a long row’s pack, or type how many and press Enter.")
             : _ ("Choose a match to take it and all those after it.");
}
