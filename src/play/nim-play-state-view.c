/* What the Play page shows and says in each of its states. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "play/nim-play-state-private.h"
#include "play/nim-wording.h"

static NimStep *
copy_step (const NimStep *step)
{
  return nim_step_new (step->id, g_strdup (step->title), nim_step_dup_live_text (step),
                       nim_frame_copy (step->frame));
}

static NimStep *
new_step (NimPlayState *self, const char *id, char *title, char *text)
{
  return nim_step_new (id, title, text, nim_frame_new (nim_play_state_get_position (self)));
}

static NimStep *
describe_wait (NimPlayState *self)
{
  return new_step (
      self, "wait", g_strdup (_ ("Working it out…")),
      g_strdup (_ ("This position needs a search, which takes a few seconds at most.")));
}

/* A rule that changes with each move is told as it stood at the start. */
static const NimPosition *
get_start (NimPlayState *self)
{
  return self->mode == NIM_PLAY_MODE_EDITING ? nim_play_state_get_position (self)
                                             : nim_game_get_position_at (self->round->game, 0);
}

const char *
nim_play_state_get_name (NimPlayState *self)
{
  const NimRound *round = self->round;

  if (self->mode != NIM_PLAY_MODE_EDITING && round->challenge != NULL)
    return round->challenge->title;
  if (self->mode != NIM_PLAY_MODE_EDITING && round->preset != NULL)
    return _ (round->preset->title);
  return nim_wording_get_name (get_start (self));
}

char *
nim_play_state_dup_rule (NimPlayState *self)
{
  const NimChallenge *challenge = self->round->challenge;
  g_autofree char *rule = nim_wording_dup_rule (get_start (self));

  if (challenge == NULL || self->mode == NIM_PLAY_MODE_EDITING)
    return g_steal_pointer (&rule);
  /* Translators: a challenge's number, how many there are, and then its rule in sentences. */
  return g_strdup_printf (_ ("Challenge %u of %u · %s"), challenge->number, nim_challenges_count (),
                          rule);
}

/* How to move. The table's own words take its place. */
static const char *
get_instruction (NimPlayState *self)
{
  if (self->walk != NULL)
    return _ ("To move, pick a position that a lit arrow leads to.");
  return self->show_table ? NULL : nim_wording_instruct (get_start (self));
}

static NimStep *
describe_choice (NimPlayState *self)
{
  return new_step (self, "choose", g_strdup (_ ("Choose who starts")),
                   g_strdup (_ ("With the right choice you can always win. To go first, you can "
                                "just make a move.")));
}

static NimStep *
describe_start (NimPlayState *self, NimGame *game)
{
  char *title = nim_round_is_between_friends (self->round)
                    /* Translators: %u is 1 or 2. */
                    ? g_strdup_printf (_ ("Player %u starts"), nim_game_get_player_at (game, 0) + 1)
                    : g_strdup (_ ("You start"));

  return new_step (self, "start", title, g_strdup (get_instruction (self)));
}

static NimStep *
describe_ending (NimPlayState *self)
{
  g_autoptr (NimEnding) ending = nim_play_state_dup_ending (self);

  return new_step (self, "over", g_strdup (ending->title),
                   g_strjoin (" ", ending->reason, ending->remark, NULL));
}

static gboolean
share_a_row (const NimMove *a, const NimMove *b)
{
  for (guint i = 0; i < a->n_cuts; i++) {
    for (guint k = 0; k < b->n_cuts; k++) {
      if (a->cuts[i].row == b->cuts[k].row)
        return TRUE;
    }
  }

  return FALSE;
}

/* A winning move, if possible one whose pieces lie apart from those of @blunder. It is NULL until
 * the solver has one. */
static const NimMove *
find_better_move (NimPlayState *self, const NimMove *blunder)
{
  const NimInsight *insight = nim_play_state_ask_insight (self);

  if (insight == NULL || insight->winning_moves->len == 0)
    return NULL;

  for (guint i = 0; i < insight->winning_moves->len; i++) {
    if (!share_a_row (insight->winning_moves->pdata[i], blunder))
      return insight->winning_moves->pdata[i];
  }
  return insight->winning_moves->pdata[0];
}

/* A row has room for one label, so where both moves shorten the same row that tells of both. */
static void
mark_better_move (NimFrame *frame, const NimMove *better, const NimMove *blunder)
{
  if (better->n_cuts == 1 && blunder->n_cuts == 1 && share_a_row (better, blunder) &&
      nim_move_only_takes (better, frame->position) &&
      nim_move_only_takes (blunder, frame->position))
    nim_frame_mark_move (
        frame, NIM_MARK_WINNING, better,
        /* Translators: beside a row. How many would have won, and how many were taken. */
        g_strdup_printf (_ ("take %s, not %s"), NIM_NUMBER (better->cuts[0].taken),
                         NIM_NUMBER (blunder->cuts[0].taken)));
  else
    nim_frame_mark_cuts (frame, NIM_MARK_WINNING, better, NIM_PHRASE_ORDER);
}

static char *
dup_comment (NimPlayState *self, guint played, const NimMove *better)
{
  NimGame *game = self->round->game;
  g_autofree char *deed = nim_wording_dup_move (game, played);
  const char *verdict = self->review != NULL ? nim_wording_get_verdict (self->review, played) : "";
  g_autofree char *advice = NULL;

  /* A graph shows the move as an arrow, and has no letters for its rows. */
  if (self->walk != NULL)
    return g_strdup (verdict);
  if (better == NULL)
    /* Translators: a move such as "You took 2 from row A", and a sentence about it. */
    return g_strdup_printf (_ ("%s. %s"), deed, verdict);

  advice = nim_move_dup_words (better, nim_game_get_position (game), NIM_PHRASE_GERUND);
  /* Translators: "You took 2 from row A", and then something like "taking 1 from row B". */
  return g_strdup_printf (_ ("%s, but %s would have won."), deed, advice);
}

static NimStep *
describe_wrong_start (NimPlayState *self)
{
  g_autoptr (NimEnding) ending = nim_play_state_dup_ending (self);

  return new_step (self, "wrong-start", g_strdup (_ ("The first choice lost the game")),
                   g_strdup (ending->remark));
}

static NimStep *
describe_earlier_move (NimPlayState *self, NimGame *game)
{
  guint played = nim_game_get_played (game);
  const NimMove *move = nim_game_get_move_at (game, played);
  gboolean blunder = self->review != NULL && nim_review_is_blunder (self->review, played);
  const NimMove *better = blunder ? find_better_move (self, move) : NULL;
  NimStep *step = new_step (self, "looking-back",
                            blunder && played == nim_review_find_losing_move (self->review)
                                /* Translators: %u counts the moves of a game. */
                                ? g_strdup_printf (_ ("Move %u lost the game"), played + 1)
                                /* Translators: %u counts the moves of a game. */
                                : g_strdup_printf (_ ("Move %u"), played + 1),
                            dup_comment (self, played, better));

  nim_frame_mark_cuts (step->frame, blunder ? NIM_MARK_WRONG : NIM_MARK_CHOSEN, move,
                       NIM_PHRASE_PAST);
  if (better != NULL)
    mark_better_move (step->frame, better, move);
  return step;
}

/* A hint or the winning moves, if either has been asked for; otherwise NULL. */
static NimStep *
describe_help (NimPlayState *self, NimGame *game)
{
  const NimInsight *insight;

  if ((self->hints_given == 0 && !self->show_winning) || nim_game_is_over (game) ||
      (self->mode == NIM_PLAY_MODE_PLAYING && nim_game_is_computers_turn (game)))
    return NULL;

  insight = nim_play_state_ask_insight (self);
  if (insight == NULL)
    return describe_wait (self);
  if (self->mode == NIM_PLAY_MODE_CHOOSING && insight->outcome == NIM_OUTCOME_LOSS)
    return new_step (self, "go-second", g_strdup (_ ("Let the computer start")),
                     g_strdup (_ ("There’s no winning move here. It’s a trap: whoever has to move "
                                  "from it loses. Explain shows why.")));
  return copy_step (self->show_winning
                        ? insight->winning
                        : insight->hints->pdata[MIN (self->hints_given, insight->hints->len) - 1]);
}

static NimStep *
describe_game (NimPlayState *self, NimGame *game)
{
  NimStep *step;

  if (self->mode == NIM_PLAY_MODE_OVER)
    return describe_ending (self);
  if (nim_play_state_is_at_wrong_start (self))
    return describe_wrong_start (self);
  if (self->mode == NIM_PLAY_MODE_LOOKING_BACK)
    return describe_earlier_move (self, game);
  if (self->mode == NIM_PLAY_MODE_CHOOSING)
    return describe_choice (self);
  if (nim_game_is_computers_turn (game))
    return nim_board_state_describe_game (NIM_BOARD_STATE (self));
  if (nim_game_get_played (game) == 0)
    return describe_start (self, game);

  /* Whoever goes second needs telling how to move too. */
  step = nim_board_state_describe_game (NIM_BOARD_STATE (self));
  if (nim_game_get_played (game) == 1) {
    g_autofree char *turn = step->text;

    step->text = g_strjoin (" ", turn, get_instruction (self), NULL);
  }
  return step;
}

static NimStep *
describe_game_with_help (NimPlayState *self, NimGame *game)
{
  NimStep *help = describe_help (self, game);
  NimStep *step = help != NULL ? help : describe_game (self, game);

  if (self->mode != NIM_PLAY_MODE_LOOKING_BACK)
    nim_board_state_mark_move (NIM_BOARD_STATE (self), step->frame);
  if (self->show_table)
    nim_play_state_add_table (self, step,
                              help == NULL && (self->mode == NIM_PLAY_MODE_PLAYING ||
                                               self->mode == NIM_PLAY_MODE_CHOOSING));
  return step;
}

static gboolean
marks_a_winning_move (const NimFrame *frame)
{
  for (guint i = 0; i < frame->marks->len; i++) {
    if (g_array_index (frame->marks, NimMark, i).kind == NIM_MARK_WINNING)
      return TRUE;
  }

  return FALSE;
}

/* A hint speaks of rows and matches, so the graph makes way for it until the next move. */
static void
add_graph (NimPlayState *self, NimStep *step)
{
  if (self->mode == NIM_PLAY_MODE_EDITING || self->mode == NIM_PLAY_MODE_OVER ||
      step->frame->diagram != NULL || (self->hints_given > 0 && !self->explaining))
    return;

  if (g_str_equal (step->id, "start"))
    nim_graph_walk_introduce (self->walk, step);
  else if (g_str_equal (step->id, "play"))
    nim_graph_walk_tell_arrival (self->walk, step);
  nim_graph_walk_illustrate (self->walk, step);
  if (marks_a_winning_move (step->frame))
    nim_graph_walk_light_winning (step, nim_play_state_ask_insight (self)->winning_moves);
}

/* What to do instead of the thing that was refused. */
static const char *
advise (NimPlayState *self)
{
  if (self->mode == NIM_PLAY_MODE_EDITING)
    return _ ("Nothing has changed.");
  if (nim_board_state_get_lock (NIM_BOARD_STATE (self)) == NULL)
    return nim_wording_instruct (get_start (self));
  if (self->tried != NULL)
    return _ ("You were only trying that move. Go back to undo it.");
  if (self->explaining)
    return _ ("Esc closes it, and the game goes on from where it stood.");
  if (self->mode == NIM_PLAY_MODE_OVER)
    return _ ("No move is left. Start another game to play on.");
  if (self->mode == NIM_PLAY_MODE_LOOKING_BACK)
    return _ ("Choose Retry from Here to let it move, or go to a move of your own.");
  return _ ("Your turn comes as soon as it has moved.");
}

NimStep *
nim_play_state_describe (NimBoardState *state)
{
  NimPlayState *self = NIM_PLAY_STATE (state);
  NimGame *game = nim_board_state_get_game (state);
  NimPlayMode mode = self->mode;
  const NimStep *current = nim_play_state_get_current_step (self);
  NimStep *step;

  if (mode == NIM_PLAY_MODE_EDITING)
    step = new_step (self, "edit", g_strdup (_ ("Set up the game")),
                     g_strdup (_ ("Change whatever you like, and choose Done to play it.")));
  else if (mode == NIM_PLAY_MODE_EXPLAINING)
    step = current != NULL ? copy_step (current) : describe_wait (self);
  else
    step = describe_game_with_help (self, game);

  if (self->walk != NULL)
    add_graph (self, step);

  nim_play_state_preview_table (self, step->frame);

  /* Through a game, the matches and the table keep the size that they began with. */
  if (mode == NIM_PLAY_MODE_EDITING) {
    nim_frame_keep_room (step->frame, 10);
  } else if (mode != NIM_PLAY_MODE_EXPLAINING) {
    nim_frame_keep_room (step->frame, nim_game_get_room (game));
    if (step->frame->table != NIM_TABLE_NONE)
      step->frame->n_columns = MAX (step->frame->n_columns, self->n_columns);
  }

  if (nim_board_state_get_refusal (state) != NULL) {
    g_free (step->text);
    step->text = g_strdup (advise (self));
  }

  return step;
}
