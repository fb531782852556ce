/* What the audience and the speaker see of a talk. */

#include <glib/gi18n.h>

#include "teach/talk/nim-overflow.h"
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
  const NimCue *cue = nim_talk_peek_cue (self);

  if (self->has_volunteer)
    return NIM_REVEAL_NOTHING;
  return cue->position != NULL ? cue->slide->reveal : NIM_REVEAL_ANSWER;
}

/* Whether the answer comes in steps. A graph is labelled node by node even for its answer alone. */
static gboolean
takes_steps (NimTalk *self)
{
  return get_reveal (self) == NIM_REVEAL_STEPS || self->walk != NULL;
}

/* The explanation of the game's position, or NULL while that is being worked out. */
static GPtrArray *
ask_steps (NimTalk *self)
{
  const NimInsight *insight = nim_board_state_ask_insight (NIM_BOARD_STATE (self));

  if (self->walk != NULL)
    return nim_graph_walk_ask_steps (self->walk);
  return insight != NULL ? insight->steps : NULL;
}

guint
nim_talk_count_screens (NimTalk *self, guint *index)
{
  NimGame *game = nim_talk_get_game (self);
  GPtrArray *steps;
  guint length, verdict = 0;

  if (game == NULL && self->run != NULL) {
    *index = self->run->turns->len;
    return self->run->n_screens;
  }
  if (game == NULL) {
    *index = MIN ((guint) self->screen, self->stills->len - 1);
    return self->stills->len;
  }

  *index = 0;
  if (has_ended (game) || get_reveal (self) == NIM_REVEAL_NOTHING)
    return 1;

  steps = ask_steps (self);
  if (steps == NULL)
    return 0;

  if (takes_steps (self) && !nim_steps_find (steps, NIM_STEP_WINNING_MOVES, &verdict))
    verdict = steps->len - 1;
  length = get_reveal (self) == NIM_REVEAL_STEPS ? steps->len + 1 : verdict + 2;
  if (self->screen == NIM_SCREEN_WINNING_MOVES)
    *index = verdict + 1;
  else
    *index = self->screen >= 0 ? (guint) self->screen : length - 1;
  return length;
}

/* The step on a screen of the game's position, after the question. */
static NimStep *
get_revealed_step (NimTalk *self, guint screen)
{
  return takes_steps (self) ? ask_steps (self)->pdata[screen - 1]
                            : nim_board_state_ask_insight (NIM_BOARD_STATE (self))->winning;
}

static const char *
get_invitation (NimTalk *self)
{
  NimGame *game = nim_talk_get_game (self);

  if (nim_game_is_over (game) || (self->has_volunteer && nim_game_get_played (game) > 0))
    return NULL;
  if (self->has_volunteer)
    return nim_game_is_computers_turn (game)
               ? NULL
               : _ ("Can you beat the computer? You choose who starts.");
  return _ ("Who wins now?");
}

static NimScreen *
describe_game (NimTalk *self)
{
  const NimCue *cue = nim_talk_peek_cue (self);
  g_autoptr (NimStep) step = nim_board_state_describe_game (NIM_BOARD_STATE (self));
  gboolean at_start = nim_game_get_played (nim_talk_get_game (self)) == 0;
  NimScreen *screen;

  nim_board_state_mark_move (NIM_BOARD_STATE (self), step->frame);
  if (self->walk != NULL)
    nim_graph_walk_illustrate (self->walk, step);
  if (at_start && !self->has_volunteer)
    return nim_cue_new_question (cue, step->frame, cue->position != NULL && !self->strayed);

  if (at_start && step->text == NULL)
    step->text = nim_cue_dup_rule (cue, step->frame->position);
  screen = nim_cue_new_screen (cue, g_steal_pointer (&step));
  screen->question = g_strdup (get_invitation (self));
  return screen;
}

static NimScreen *
describe_vote (NimTalk *self)
{
  const NimCue *cue = nim_talk_peek_cue (self);
  NimScreen *screen;

  if (nim_talk_get_attempt (self) != NULL) {
    screen = nim_lesson_run_dup_screen (self->run);
  } else if (self->picked > 0) {
    const NimChoice *choice = self->vote->pdata[self->picked - 1];

    screen = nim_cue_new_screen (cue, nim_step_copy (choice->verdict));
    screen->is_right = choice->is_right;
  } else {
    screen = nim_cue_new_screen (
        cue, nim_step_new ("vote", g_strdup (_ ("Which move wins?")), NULL,
                           nim_frame_new (nim_game_get_position (nim_talk_get_game (self)))));
  }

  screen->choices = nim_vote_dup_labels (self->vote);
  screen->picked = self->picked;
  if (self->picked > 0)
    g_clear_pointer (&screen->question, g_free);
  return screen;
}

/* Its step has a frame of its own, if any. */
static NimScreen *
describe_whole (NimTalk *self)
{
  const NimCue *cue = nim_talk_peek_cue (self);
  NimGame *game = nim_talk_get_game (self);
  guint index;

  nim_talk_count_screens (self, &index);
  if (self->vote != NULL)
    return describe_vote (self);
  if (game == NULL)
    return self->run != NULL ? nim_lesson_run_dup_screen (self->run)
                             : nim_screen_ref (self->stills->pdata[index]);
  if (self->debrief != NULL)
    return nim_cue_new_screen (cue, nim_debrief_describe (self->debrief, game));
  if (index > 0)
    return nim_cue_new_screen (cue, nim_step_copy (get_revealed_step (self, index)));
  return describe_game (self);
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

  g_clear_pointer (&self->whole, nim_screen_unref);
  self->whole = describe_whole (self);
  if (self->whole->step->frame != NULL)
    mark_pointing (self, self->whole->step->frame);
  return nim_step_ref (self->whole->step);
}

static GPtrArray *
dup_portions (NimTalk *self, guint *index)
{
  GPtrArray *portions;

  nim_board_state_get_step (NIM_BOARD_STATE (self)); /* This brings the screen up to date. */
  portions = nim_overflow_split (self->whole);
  *index = MIN (self->portion, portions->len - 1);
  return portions;
}

guint
nim_talk_count_portions (NimTalk *self, guint *index)
{
  g_autoptr (GPtrArray) portions = dup_portions (self, index);

  return portions->len;
}

NimScreen *
nim_talk_dup_screen (NimTalk *self)
{
  const char *refusal = nim_board_state_get_refusal (NIM_BOARD_STATE (self));
  guint index;
  g_autoptr (GPtrArray) portions = dup_portions (self, &index);
  NimScreen *screen = g_ptr_array_steal_index (portions, index);

  if (refusal != NULL) {
    g_free (screen->question);
    screen->question = g_strdup (refusal);
  }
  return screen;
}

NimScreen *
nim_talk_dup_audience_screen (NimTalk *self)
{
  const NimMove *preview = nim_board_state_get_preview (NIM_BOARD_STATE (self));
  g_autoptr (NimScreen) screen = NULL;
  NimStep *step;

  if (self->blank || self->frozen != NULL)
    return self->blank ? NULL : nim_screen_ref (self->frozen);

  screen = nim_talk_dup_screen (self);
  step = nim_step_copy (screen->step);
  if (preview != NULL && nim_board_state_get_lock (NIM_BOARD_STATE (self)) == NULL)
    nim_frame_mark_cuts (step->frame, NIM_MARK_CHOSEN, preview, NIM_PHRASE_ORDER);
  return nim_screen_new_like (screen, step);
}

/* Takes @text. */
static NimStep *
new_words (const char *title, char *text)
{
  return nim_step_new ("next", g_strdup (title), text, NULL);
}

static NimStep *
describe_cue (NimTalk *self, guint index)
{
  const NimCue *cue = self->cues->pdata[index];
  /* Translators: %s is the title of the slide that comes next. */
  g_autofree char *back = g_strdup_printf (_ ("Back to “%s”"), cue->name);
  /* Translators: %s is the title of the position or the page that comes next. */
  g_autofree char *on = g_strdup_printf (_ ("On to “%s”"), cue->name);

  return new_words (index == self->cue ? back : on, NULL);
}

/* The steps of a proof share their title, so their headings tell them apart. */
static NimStep *
describe_still (const NimScreen *still)
{
  return still->statement != NULL ? new_words (still->heading, g_strdup (still->step->text))
                                  : nim_step_ref (still->step);
}

/* The screen of the cue that has this @index. */
static NimStep *
describe_screen (NimTalk *self, guint index)
{
  if (nim_talk_get_game (self) != NULL)
    return nim_step_ref (get_revealed_step (self, index));
  if (self->run == NULL)
    return describe_still (self->stills->pdata[index]);
  return nim_lesson_run_is_asking (self->run)
             ? new_words (_ ("The answer"), NULL)
             : new_words (_ ("More on this"), g_strdup (self->run->next));
}

NimStep *
nim_talk_describe_next (NimTalk *self)
{
  guint index, portion;
  guint length = nim_talk_count_screens (self, &index);
  g_autoptr (GPtrArray) portions = dup_portions (self, &portion);
  const NimScreen *more = portion + 1 < portions->len ? portions->pdata[portion + 1] : NULL;
  const NimMove *saved = index == 0 ? nim_talk_get_saved_move (self) : NULL;

  if (more != NULL)
    return more->step->text != NULL ? new_words (_ ("More on this"), g_strdup (more->step->text))
                                    : new_words (_ ("The question"), g_strdup (more->question));
  if (self->has_volunteer)
    return describe_cue (self, self->cue);
  if (saved != NULL)
    return new_words (_ ("The next move of the game"),
                      nim_move_dup_words (saved, nim_game_get_position (nim_talk_get_game (self)),
                                          NIM_PHRASE_ORDER));
  if (length == 0)
    return new_words (_ ("Working it out…"), NULL);
  if (index + 1 < length)
    return describe_screen (self, index + 1);
  return self->cue + 1 < self->cues->len ? describe_cue (self, self->cue + 1)
                                         : new_words (_ ("The end"), NULL);
}

char *
nim_talk_dup_answer (NimTalk *self)
{
  const NimInsight *insight;

  if (self->has_volunteer)
    return NULL;
  if (nim_talk_get_game (self) == NULL)
    return self->run != NULL && nim_lesson_run_is_asking (self->run) ? g_strdup (self->run->next)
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
