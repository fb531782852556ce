/* What the audience and the speaker see of a talk. */

#include <glib/gi18n.h>

#include "play/nim-wording.h"
#include "teach/talk/nim-talk-private.h"

const NimMove *
nim_talk_get_saved_move (NimTalk *self)
{
  const NimSlide *slide = nim_talk_peek_cue (self)->slide;

  if (slide == NULL || slide->moves == NULL || self->strayed ||
      nim_game_get_played (nim_talk_get_game (self)) >= slide->played)
    return NULL;
  return slide->moves->pdata[nim_game_get_played (nim_talk_get_game (self))];
}

static gboolean
has_ended (NimGame *game)
{
  return nim_game_get_played (game) > 0 && nim_game_is_over (game);
}

/* A lesson may not have come to the theory yet, so a position that leaves one is not explained. */
static NimReveal
get_reveal (NimTalk *self)
{
  const NimSlide *slide = nim_talk_peek_cue (self)->slide;

  return slide != NULL ? slide->reveal : NIM_REVEAL_ANSWER;
}

/* The explanation of the game's position, or NULL while that is being worked out. */
static GPtrArray *
ask_steps (NimTalk *self)
{
  const NimInsight *insight = nim_board_state_ask_insight (NIM_BOARD_STATE (self));

  if (self->walk != NULL && get_reveal (self) == NIM_REVEAL_STEPS)
    return nim_graph_walk_ask_steps (self->walk);
  return insight != NULL ? insight->steps : NULL;
}

guint
nim_talk_count_screens (NimTalk *self, guint *index)
{
  NimGame *game = nim_talk_get_game (self);
  GPtrArray *steps;
  guint length;

  *index = game == NULL && self->run != NULL ? self->run->turns->len : 0;
  if (game == NULL)
    return self->run != NULL ? self->run->n_screens : 1;
  if (has_ended (game) || get_reveal (self) == NIM_REVEAL_NOTHING)
    return 1;

  steps = ask_steps (self);
  if (steps == NULL)
    return 0;

  length = get_reveal (self) == NIM_REVEAL_STEPS ? steps->len + 1 : 2;
  if (self->screen == NIM_SCREEN_WINNING_MOVES && get_reveal (self) == NIM_REVEAL_STEPS &&
      nim_steps_find (steps, NIM_STEP_WINNING_MOVES, index))
    ++*index;
  else
    *index = self->screen >= 0 ? (guint) self->screen : length - 1;
  return length;
}

/* The step on a screen of the game's position, after the question. */
static NimStep *
get_revealed_step (NimTalk *self, guint screen)
{
  return get_reveal (self) == NIM_REVEAL_STEPS
             ? ask_steps (self)->pdata[screen - 1]
             : nim_board_state_ask_insight (NIM_BOARD_STATE (self))->winning;
}

static NimStep *
describe_question (NimTalk *self)
{
  const NimSlide *slide = nim_talk_peek_cue (self)->slide;
  NimStep *step = nim_board_state_describe_game (NIM_BOARD_STATE (self));

  nim_board_state_mark_move (NIM_BOARD_STATE (self), step->frame);
  if (self->walk != NULL)
    nim_graph_walk_illustrate (self->walk, step);
  if (nim_game_get_played (nim_talk_get_game (self)) == 0) {
    g_free (step->title);
    step->title = g_strdup (
        slide != NULL && slide->title != NULL && !self->strayed ? slide->title : _ ("Who wins?"));
  }
  return step;
}

static void
mark_pointing (NimTalk *self, NimFrame *frame)
{
  if (frame->diagram != NULL && self->lit_row < frame->diagram->graph->nodes->len)
    nim_diagram_choose (frame->diagram, self->lit_row);
  else if (self->lit_row < frame->position->n_rows)
    nim_frame_mark_row (frame, NIM_MARK_FOCUS, self->lit_row, NULL);
  if (self->lit_columns != 0)
    frame->focus = self->lit_columns;
}

NimStep *
nim_talk_describe (NimBoardState *state)
{
  NimTalk *self = NIM_TALK (state);
  const NimChart *chart = nim_talk_peek_cue (self)->chart;
  NimStep *step;
  guint index;

  nim_talk_count_screens (self, &index);
  if (nim_talk_get_game (self) != NULL)
    step = index > 0 ? nim_step_copy (get_revealed_step (self, index)) : describe_question (self);
  else if (self->run != NULL)
    step = nim_lesson_run_describe (self->run);
  else
    step = nim_step_new ("chart", g_strdup (chart->title), g_strdup (chart->sentence), NULL);

  if (step->frame != NULL)
    mark_pointing (self, step->frame);
  return step;
}

static char *
dup_question (NimTalk *self)
{
  const char *refusal = nim_board_state_get_refusal (NIM_BOARD_STATE (self));
  NimGame *game = nim_talk_get_game (self);
  guint index;

  nim_talk_count_screens (self, &index);
  if (refusal != NULL)
    return g_strdup (refusal);
  if (game == NULL)
    return self->run != NULL ? nim_lesson_run_dup_question (self->run) : NULL;
  if (index > 0 || has_ended (game))
    return NULL;
  return g_strdup (nim_game_get_played (game) > 0
                       ? _ ("Who wins now?")
                       : _ ("Would you rather move first or second? What would you play?"));
}

static NimScreen *
dup_screen (NimTalk *self, NimStep *step)
{
  const NimCue *cue = nim_talk_peek_cue (self);
  NimAttempt *attempt = nim_talk_get_attempt (self);
  NimScreen *screen = nim_screen_new (step);

  screen->question = dup_question (self);
  if (nim_talk_get_game (self) != NULL) {
    screen->status =
        g_strdup (nim_wording_get_goal (nim_game_get_position (nim_talk_get_game (self))));
    if (cue->slide == NULL || (cue->slide->title != NULL && !g_str_equal (cue->name, step->title)))
      screen->heading = g_strdup (cue->name);
  } else if (attempt != NULL) {
    screen->heading = g_strdup (cue->lesson->title);
    if (nim_attempt_get_grid (attempt) != NULL)
      screen->grid = nim_grid_copy (nim_attempt_get_grid (attempt));
  } else {
    screen->chart = nim_chart_ref (cue->chart);
  }

  return screen;
}

NimScreen *
nim_talk_dup_screen (NimTalk *self)
{
  return dup_screen (self, nim_board_state_get_step (NIM_BOARD_STATE (self)));
}

NimScreen *
nim_talk_dup_audience_screen (NimTalk *self)
{
  const NimMove *preview = nim_board_state_get_preview (NIM_BOARD_STATE (self));
  g_autoptr (NimStep) step = NULL;

  if (self->blank || self->frozen != NULL)
    return self->blank ? NULL : nim_screen_ref (self->frozen);

  step = nim_step_copy (nim_board_state_get_step (NIM_BOARD_STATE (self)));
  if (preview != NULL && nim_board_state_get_lock (NIM_BOARD_STATE (self)) == NULL)
    nim_frame_mark_cuts (step->frame, NIM_MARK_CHOSEN, preview, NIM_PHRASE_ORDER);
  return dup_screen (self, step);
}

static NimStep *
new_words (char *title, char *text)
{
  return nim_step_new ("next", title, text, NULL);
}

NimStep *
nim_talk_describe_next (NimTalk *self)
{
  NimAttempt *attempt = nim_talk_get_attempt (self);
  guint index;
  guint length = nim_talk_count_screens (self, &index);
  const NimCue *next;
  const NimMove *saved = index == 0 ? nim_talk_get_saved_move (self) : NULL;

  if (saved != NULL)
    return new_words (
        g_strdup (_ ("The next move of the game")),
        nim_move_dup_words (saved, nim_talk_get_frame (self)->position, NIM_PHRASE_ORDER));
  if (length == 0)
    return new_words (g_strdup (_ ("Working it out…")), NULL);
  if (index + 1 < length && attempt != NULL && nim_attempt_can_help (attempt))
    return new_words (g_strdup (_ ("The answer")), NULL);
  if (index + 1 < length)
    return nim_step_ref (attempt != NULL ? self->run->next : get_revealed_step (self, index + 1));
  if (self->cue + 1 == self->cues->len)
    return new_words (g_strdup (_ ("The end")), NULL);

  next = self->cues->pdata[self->cue + 1];
  /* Translators: %s is the title of the position or the page that comes next. */
  return new_words (g_strdup_printf (_ ("On to “%s”"), next->name), NULL);
}

char *
nim_talk_dup_answer (NimTalk *self)
{
  NimAttempt *attempt = nim_talk_get_attempt (self);
  const NimInsight *insight;

  if (nim_talk_get_game (self) == NULL)
    return attempt != NULL && nim_attempt_can_help (attempt) && self->run->next != NULL
               ? nim_step_dup_sentences (self->run->next)
               : NULL;

  insight = nim_board_state_ask_insight (NIM_BOARD_STATE (self));
  if (insight == NULL)
    return g_strdup (_ ("Working it out…"));
  return g_strjoin ("\n", nim_outcome_describe (insight->outcome),
                    insight->outcome == NIM_OUTCOME_LOSS ? NULL : insight->winning->text, NULL);
}

void
nim_talk_point (NimTalk *self, guint row, guint64 columns)
{
  if (row == self->lit_row && columns == self->lit_columns)
    return;

  self->lit_row = row;
  self->lit_columns = columns;
  nim_board_state_update (NIM_BOARD_STATE (self));
}

void
nim_talk_point_along (NimTalk *self, gboolean left)
{
  const NimFrame *frame = nim_talk_get_frame (self);
  guint64 column = left ? self->lit_columns << 1 : self->lit_columns >> 1;

  if (frame == NULL || frame->table < NIM_TABLE_POWERS)
    return;

  if (self->lit_columns == 0)
    column = left ? 1 : nim_bit (frame->n_columns - 1);
  nim_talk_point (self, NIM_NO_ROW, column & nim_frame_get_columns (frame));
}
