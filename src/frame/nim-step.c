#include "frame/nim-step.h"

#include <glib/gi18n.h>

NimStep *
nim_step_new (const char *id, char *title, char *text, NimFrame *frame)
{
  NimStep *self = g_new0 (NimStep, 1);

  self->id = g_strdup (id);
  self->title = title;
  self->text = text;
  self->frame = frame;

  return self;
}

void
nim_step_free (NimStep *self)
{
  g_free (self->id);
  g_free (self->title);
  g_free (self->text);
  nim_frame_unref (self->frame);
  g_free (self);
}

GPtrArray *
nim_steps_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nim_step_free);
}

NimStep *
nim_steps_add (GPtrArray *steps, const char *id, char *title, char *text, NimFrame *frame)
{
  NimStep *step = nim_step_new (id, title, text, frame);

  g_ptr_array_add (steps, step);
  return step;
}

char *
nim_step_dup_live_text (const NimStep *self)
{
  return g_strjoin (" ", self->text,
                    self->invites_try ? _ ("Try any move to see the reply.") : NULL, NULL);
}
