#include "teach/talk/nim-screen.h"

NimScreen *
nim_screen_new (const char *title, const char *text, NimFrame *frame)
{
  NimScreen *self = g_atomic_rc_box_new0 (NimScreen);

  self->title = g_strdup (title);
  self->text = g_strdup (text);
  self->frame = frame != NULL ? nim_frame_ref (frame) : NULL;
  return self;
}

NimScreen *
nim_screen_copy (const NimScreen *self)
{
  NimScreen *copy = nim_screen_new (self->title, self->text, self->frame);

  copy->heading = g_strdup (self->heading);
  copy->status = g_strdup (self->status);
  copy->question = g_strdup (self->question);
  copy->grid = self->grid != NULL ? nim_grid_copy (self->grid) : NULL;
  copy->chart = self->chart != NULL ? nim_chart_ref (self->chart) : NULL;
  return copy;
}

NimScreen *
nim_screen_ref (NimScreen *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NimScreen *self = data;

  g_free (self->heading);
  g_free (self->status);
  g_free (self->title);
  g_free (self->text);
  g_free (self->question);
  g_clear_pointer (&self->frame, nim_frame_unref);
  g_clear_pointer (&self->grid, nim_grid_free);
  g_clear_pointer (&self->chart, nim_chart_unref);
}

void
nim_screen_unref (NimScreen *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

GPtrArray *
nim_screens_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nim_screen_unref);
}
