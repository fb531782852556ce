#include "teach/talk/nim-screen.h"

NimScreen *
nim_screen_new (NimStep *step)
{
  NimScreen *self = g_atomic_rc_box_new0 (NimScreen);

  self->step = nim_step_ref (step);
  return self;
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
  nim_step_unref (self->step);
  g_free (self->question);
  g_clear_pointer (&self->grid, nim_grid_free);
  g_clear_pointer (&self->chart, nim_chart_unref);
}

void
nim_screen_unref (NimScreen *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
