/* What the audience and the speaker see of a talk. */

#include <glib/gi18n.h>

#include "teach/talk/nim-talk-private.h"

static NimScreen *
dup_question (NimTalk *self)
{
  const NimSlide *slide = nim_talk_peek_cue (self)->slide;
  NimGame *game = nim_play_state_get_game (self->state);
  g_autoptr (NimStep) mode = nim_play_state_describe (self->state);
  NimScreen *screen;

  if (nim_game_get_played (game) > 0 && nim_game_is_over (game))
    return nim_screen_new (mode->title, NULL, mode->frame);

  if (nim_game_get_played (game) > 0) {
    screen = nim_screen_new (mode->title, mode->text, mode->frame);
    screen->question = g_strdup (_ ("Who wins now?"));
  } else {
    screen = nim_screen_new (
        slide != NULL && slide->title != NULL && !self->strayed ? slide->title : _ ("Who wins?"),
        NULL, mode->frame);
    screen->question = g_strdup (_ ("Would you rather move first or second? What would you play?"));
  }

  return screen;
}

static NimScreen *
dup_step (NimTalk *self, guint index)
{
  const NimCue *cue = nim_talk_peek_cue (self);
  const NimStep *step;
  NimScreen *screen;

  if (self->state == NULL)
    return nim_screen_copy (cue->screens->pdata[index]);

  step = index > 0 ? self->script->steps->pdata[index - 1] : NULL;
  screen =
      step != NULL ? nim_screen_new (step->title, step->text, step->frame) : dup_question (self);
  screen->status = g_strdup (nim_play_state_describe_goal (self->state));
  if (cue->slide == NULL || (cue->slide->title != NULL && !g_str_equal (cue->name, screen->title)))
    screen->heading = g_strdup (cue->name);
  return screen;
}

NimScreen *
nim_talk_dup_plain_screen (NimTalk *self)
{
  guint index;

  nim_talk_get_step (self, &index);
  return dup_step (self, index);
}

static NimScreen *
dup_lit_screen (NimTalk *self, const NimMove *preview)
{
  NimScreen *screen = nim_talk_dup_plain_screen (self);
  g_autoptr (NimFrame) plain = g_steal_pointer (&screen->frame);
  const NimMove *shown = nim_computer_get_shown_move (self->computer);

  if (self->refusal != NULL) {
    g_free (screen->question);
    screen->question = g_strdup (self->refusal);
  }
  if (plain == NULL)
    return screen;

  screen->frame = nim_frame_copy (plain);
  if (self->lit_row < plain->position->n_rows)
    nim_frame_mark_row (screen->frame, NIM_MARK_FOCUS, self->lit_row, NULL);
  if (self->lit_columns != 0)
    screen->frame->focus = self->lit_columns;
  shown = shown != NULL ? shown : preview;
  if (shown != NULL)
    nim_frame_mark_cuts (screen->frame, NIM_MARK_CHOSEN, shown, NIM_PHRASE_ORDER);
  return screen;
}

NimScreen *
nim_talk_dup_screen (NimTalk *self)
{
  return dup_lit_screen (self, NULL); /* The speaker's board shows its own choice. */
}

NimScreen *
nim_talk_dup_audience_screen (NimTalk *self)
{
  if (self->blank)
    return NULL;
  return self->frozen != NULL ? nim_screen_ref (self->frozen)
                              : dup_lit_screen (self, self->preview);
}

NimScreen *
nim_talk_dup_next_screen (NimTalk *self)
{
  guint index;
  guint length = nim_talk_get_step (self, &index);
  const NimMove *saved = index == 0 ? nim_talk_get_saved_move (self) : NULL;
  g_autofree char *words =
      saved != NULL ? nim_move_dup_words (saved, nim_talk_get_position (self), NIM_PHRASE_ORDER)
                    : NULL;

  if (saved != NULL)
    return nim_screen_new (_ ("The next move of the game"), words, NULL);
  if (index + 1 < length)
    return dup_step (self, index + 1);
  if (length == 0 || self->cue + 1 == self->cues->len)
    return NULL;

  /* Translators: %s is the title of the position or the page that comes next. */
  words = g_strdup_printf (_ ("On to “%s”"), ((NimCue *) self->cues->pdata[self->cue + 1])->name);
  return nim_screen_new (words, NULL, NULL);
}

const char *
nim_talk_get_answer (NimTalk *self)
{
  if (self->state == NULL)
    return nim_talk_peek_cue (self)->answer;
  return self->script != NULL ? self->script->answer : _ ("Working it out…");
}

void
nim_talk_point (NimTalk *self, guint row, guint64 columns)
{
  if (row == self->lit_row && columns == self->lit_columns)
    return;

  self->lit_row = row;
  self->lit_columns = columns;
  g_signal_emit_by_name (self, "changed");
}

void
nim_talk_point_along (NimTalk *self, gboolean left)
{
  g_autoptr (NimScreen) screen = nim_talk_dup_plain_screen (self);
  guint64 column = left ? self->lit_columns << 1 : self->lit_columns >> 1;

  if (screen->frame == NULL || screen->frame->table < NIM_TABLE_POWERS)
    return;

  if (self->lit_columns == 0)
    column = left ? 1 : nim_bit (screen->frame->n_columns - 1);
  nim_talk_point (self, NIM_NO_ROW, column & nim_frame_get_columns (screen->frame));
}

void
nim_talk_set_preview (NimTalk *self, const NimMove *move)
{
  g_clear_pointer (&self->preview, nim_move_free);
  self->preview = move != NULL ? nim_move_copy (move) : NULL;
  g_signal_emit_by_name (self, "changed");
}

void
nim_talk_set_blank (NimTalk *self, gboolean blank)
{
  self->blank = blank;
  g_signal_emit_by_name (self, "changed");
}

gboolean
nim_talk_is_blank (NimTalk *self)
{
  return self->blank;
}

void
nim_talk_set_frozen (NimTalk *self, gboolean frozen)
{
  g_clear_pointer (&self->frozen, nim_screen_unref);
  self->frozen = frozen ? nim_talk_dup_plain_screen (self) : NULL;
  g_signal_emit_by_name (self, "changed");
}

gboolean
nim_talk_is_frozen (NimTalk *self)
{
  return self->frozen != NULL;
}
