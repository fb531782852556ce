#include "ui/nim-motion.h"

static void
on_frame (double progress, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

void
nim_motion_init (NimMotion *self, GtkWidget *widget)
{
  AdwAnimationTarget *target = adw_callback_animation_target_new (on_frame, widget, NULL);

  *self = (NimMotion){ adw_timed_animation_new (widget, 0, 1, 0, target) };
}

void
nim_motion_clear (NimMotion *self)
{
  g_clear_object (&self->animation);
  g_clear_pointer (&self->tween, nim_tween_free);
}

void
nim_motion_start (NimMotion *self, const NimPicture *from, const NimPicture *to,
                  gboolean cross_fade)
{
  guint duration;

  g_return_if_fail (self->tween == NULL);

  self->tween = nim_tween_new (from, to, cross_fade);
  duration = nim_tween_get_duration (self->tween);
  if (duration > 0) {
    adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), duration);
    adw_animation_play (self->animation);
  }
}

NimPicture *
nim_motion_stop (NimMotion *self)
{
  NimPicture *reached = nim_motion_dup_picture (self);

  if (self->tween != NULL)
    adw_animation_reset (self->animation);
  g_clear_pointer (&self->tween, nim_tween_free);
  return reached;
}

NimPicture *
nim_motion_dup_picture (const NimMotion *self)
{
  if (self->tween == NULL || adw_animation_get_state (self->animation) != ADW_ANIMATION_PLAYING)
    return NULL;
  return nim_tween_dup_picture (self->tween, adw_animation_get_value (self->animation));
}
