#include "play/nim-ending.h"

#include <glib/gi18n.h>

#include "play/nim-wording.h"

#define LOSSES_OF_THE_STUCK 2

/* Whether the perfect computer ever had to move where the solver cannot tell who wins. The others
 * guess in any game. */
static gboolean
had_to_guess (NimGame *game, const NimReview *review)
{
  if (review == NULL || nim_game_get_opponent (game) != NIM_OPPONENT_PERFECT)
    return FALSE;

  for (guint played = 0; played < nim_game_get_length (game); played++) {
    if (nim_game_is_computer (game, nim_game_get_player_at (game, played)) &&
        nim_review_get_outcome (review, played) == NIM_OUTCOME_UNKNOWN)
      return TRUE;
  }

  return FALSE;
}

/* Whether the computer is known to have lost @game without a guess or a mistake. */
static gboolean
lost_perfectly (NimGame *game, const NimReview *review)
{
  return review != NULL && !had_to_guess (game, review) &&
         nim_review_find_losing_move (review) == NIM_NO_MOVE;
}

static char *
dup_title (const NimRound *round, const NimReview *review)
{
  static const char *const triumphs[] = {
    [NIM_OPPONENT_EASY] = N_ ("You beat the easy computer"),
    [NIM_OPPONENT_MEDIUM] = N_ ("You beat the medium computer"),
    [NIM_OPPONENT_HARD] = N_ ("You beat the hard computer"),
    [NIM_OPPONENT_PERFECT] = N_ ("You beat the perfect computer"),
  };

  if (nim_round_is_between_friends (round) || nim_round_get_flame (round) == NIM_FLAME_NONE)
    return nim_wording_dup_winner (round->game);
  if (nim_game_get_opponent (round->game) == NIM_OPPONENT_PERFECT &&
      !lost_perfectly (round->game, review))
    return g_strdup (_ ("You beat the computer"));
  return g_strdup (_ (triumphs[nim_game_get_opponent (round->game)]));
}

static char *
dup_score (const NimRound *round)
{
  guint one = nim_round_count_wins (round, NIM_PLAYER_ONE);
  guint two = nim_round_count_wins (round, NIM_PLAYER_TWO);

  if (one == two)
    /* Translators: a score, such as 2–2. */
    return g_strdup_printf (_ ("You’re level at %u–%u."), one, two);
  /* Translators: 1 or 2, and then a score, such as 3–1. */
  return g_strdup_printf (_ ("Player %u leads %u–%u."), one > two ? 1U : 2U, MAX (one, two),
                          MIN (one, two));
}

static const char *
get_praise (const NimRound *round, NimRecord *record)
{
  if (round->challenge == NULL)
    return round->helped ? _ ("Now see if you can do it without help or undo.")
                         : _ ("And you did it without help.");
  if (!round->helped)
    return _ ("You did it without help, so the flame is yours.");
  if (nim_record_get_flame (record, round->challenge) == NIM_FLAME_LIT)
    return _ ("You had help this time, but you keep the flame that you lit before.");
  return _ ("That earns the flame’s outline. Win without help or undo to light it.");
}

/* Whether the computer was winning at every move. */
static gboolean
never_led (NimGame *game, const NimReview *review)
{
  for (guint played = 0; played <= nim_game_get_length (game); played++) {
    NimPlayer leader;

    if (!nim_review_find_leader (review, game, played, &leader) || leader == NIM_PLAYER_ONE)
      return FALSE;
  }

  return TRUE;
}

static char *
dup_consolation (const NimEnding *self, NimGame *game, const NimReview *review)
{
  guint played = nim_review_find_losing_move (review);

  if (self->started_wrongly)
    return g_strdup (nim_game_get_player_at (game, 0) == NIM_PLAYER_ONE
                         ? _ ("That start was a trap, so you needed to go second.")
                         : _ ("That start was a win, so you needed to go first."));
  if (played == NIM_NO_MOVE)
    return g_strdup (_ ("The early positions are too big to work out, so there’s no telling where "
                        "the game turned."));
  /* Translators: %u counts the moves of a game. "Review" is a button. */
  return g_strdup_printf (_ ("You could have won at move %u. Review shows how."), played + 1);
}

/* Nim's own lessons begin where the ladder does. */
static const char *
find_lesson (const NimRound *round, NimRecord *record)
{
  const NimPosition *start = nim_game_get_position_at (round->game, 0);

  if (round->challenge != NULL)
    return nim_record_get_losses (record, round->challenge) >= LOSSES_OF_THE_STUCK
               ? round->challenge->lesson
               : NULL;
  if (nim_round_count_wins (round, NIM_PLAYER_ONE) == 0 &&
      nim_round_count_wins (round, NIM_PLAYER_TWO) >= LOSSES_OF_THE_STUCK &&
      nim_position_is_plain_nim (start))
    return nim_challenges_get (0)->lesson;
  return NULL;
}

/* Whether this is a newcomer's first win, at the game that the app opens on. */
static gboolean
is_first_win (const NimRound *round, NimRecord *record)
{
  guint n_presets;
  guint won = 0;

  if (round->preset != nim_presets_list (&n_presets) || nim_record_count_won (record) > 0)
    return FALSE;

  for (NimOpponent level = NIM_OPPONENT_EASY; level <= NIM_OPPONENT_PERFECT; level++)
    won += nim_record_get_score (record, round->preset, level).won;
  return won <= 1;
}

static void
describe_win (NimEnding *self, const NimRound *round, NimRecord *record, const NimReview *review)
{
  self->remark =
      g_strdup (had_to_guess (round->game, review)
                    ? _ ("This game was too big for the computer to work out, so it had to guess.")
                    : get_praise (round, record));
  if (round->challenge != NULL)
    self->climb = nim_challenge_get_next (round->challenge);
  if (self->climb == NULL && (round->challenge != NULL || is_first_win (round, record)))
    self->climb = nim_record_find_next (record);
  if (self->climb == round->challenge)
    self->climb = NULL;

  if (self->climb != NULL)
    self->offer = round->challenge != NULL ? _ ("Next Challenge") : _ ("Try the Challenges");
}

static void
describe_loss (NimEnding *self, const NimRound *round, NimRecord *record, const NimReview *review)
{
  /* Free play deals another game, which is no second try at this one. */
  if (round->preset == NULL)
    self->offer = _ ("Try Again");
  self->lesson = find_lesson (round, record);
  if (review != NULL) {
    self->started_wrongly = never_led (round->game, review);
    self->remark = dup_consolation (self, round->game, review);
  }
}

NimEnding *
nim_ending_new (const NimRound *round, NimRecord *record, const NimReview *review)
{
  NimEnding *self = g_new0 (NimEnding, 1);

  self->flame = nim_round_get_flame (round);
  self->title = dup_title (round, review);
  self->reason = nim_wording_dup_ending (round->game);
  self->offer = _ ("Play Again");

  if (!nim_round_is_decided (round)) {
    self->offer = _ ("Choose a Game");
  } else if (nim_round_is_between_friends (round)) {
    self->remark = dup_score (round);
    self->offer = _ ("Rematch");
  } else if (self->flame != NIM_FLAME_NONE) {
    describe_win (self, round, record, review);
  } else {
    describe_loss (self, round, record, review);
  }
  return self;
}

void
nim_ending_free (NimEnding *self)
{
  g_free (self->title);
  g_free (self->reason);
  g_free (self->remark);
  g_free (self);
}

NimRound *
nim_ending_new_next_round (const NimEnding *self, const NimRound *round)
{
  NimRound *next;

  if (self->climb != NULL)
    return nim_round_new_challenge (self->climb, NULL);

  next = nim_round_new_again (round);
  /* The person's own position comes back as it was, so they need the choice that lost it. */
  if (self->started_wrongly && round->preset == NULL)
    nim_round_offer_choice (next);
  return next;
}
