#include "frame/nim-step.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

NimStep *
nim_step_new (const char *id, char *title, char *text, NimFrame *frame)
{
  NimStep *self = g_atomic_rc_box_new0 (NimStep);

  self->id = g_strdup (id);
  self->title = title;
  self->text = text;
  self->frame = frame;

  return self;
}

NimStep *
nim_step_copy (const NimStep *self)
{
  return nim_step_new (self->id, g_strdup (self->title), g_strdup (self->text),
                       self->frame != NULL ? nim_frame_copy (self->frame) : NULL);
}

NimStep *
nim_step_ref (NimStep *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_step (gpointer data)
{
  NimStep *self = data;

  g_free (self->id);
  g_free (self->title);
  g_free (self->text);
  g_clear_pointer (&self->frame, nim_frame_unref);
}

void
nim_step_unref (NimStep *self)
{
  g_atomic_rc_box_release_full (self, clear_step);
}

void
nim_step_set_row (NimStep *self, guint row)
{
  g_autofree char *stem = self->id;

  self->row = row;
  self->id = g_strconcat (stem, "-", NIM_ROW_NAME (row), NULL);
}

GPtrArray *
nim_steps_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nim_step_unref);
}

NimStep *
nim_steps_add (GPtrArray *steps, NimStepKind kind, const char *id, char *title, char *text,
               NimFrame *frame)
{
  NimStep *step = nim_step_new (id, title, text, frame);

  step->kind = kind;
  g_ptr_array_add (steps, step);
  return step;
}

char *
nim_step_conclude (char *text, gboolean wins)
{
  g_autofree char *reason = text;

  return g_strjoin (" ", reason, wins ? _ ("So you can win.") : _ ("So you’re in a trap."), NULL);
}

static gboolean
has_kind (gconstpointer step, gconstpointer kind)
{
  return ((const NimStep *) step)->kind == *(const NimStepKind *) kind;
}

gboolean
nim_steps_find (GPtrArray *steps, NimStepKind kind, guint *index)
{
  return g_ptr_array_find_with_equal_func (steps, &kind, has_kind, index);
}

char *
nim_step_dup_live_text (const NimStep *self)
{
  return g_strjoin (" ", self->text,
                    self->kind == NIM_STEP_TRY ? _ ("Try any move to see the reply.") : NULL, NULL);
}

char *
nim_step_dup_sentences (const NimStep *self)
{
  const char *text = self->text != NULL ? self->text : "";

  /* A full stop between two numbers would be read as a decimal point. */
  if (g_regex_match_simple ("\\d$", self->title, 0, 0) && g_ascii_isdigit (text[0]))
    return g_strjoin ("\n", self->title, text, NULL);

  /* Translators: a short title, such as "That wins", and the sentences that follow it. */
  return g_strchomp (g_strdup_printf (_ ("%s. %s"), self->title, text));
}
