#include "ui/nim-activity.h"

G_DEFINE_INTERFACE (NimActivity, nim_activity, GTK_TYPE_WIDGET)

static void
nim_activity_default_init (NimActivityInterface *iface)
{
}

void
nim_subject_clear (NimSubject *self)
{
  g_clear_pointer (&self->step, nim_step_unref);
  g_clear_pointer (&self->position, nim_position_unref);
  g_clear_pointer (&self->title, g_free);
  g_clear_object (&self->slide);
  g_clear_pointer (&self->slides, g_ptr_array_unref);
  g_clear_pointer (&self->lesson, nim_lesson_unref);
  g_clear_pointer (&self->deck_name, g_free);
}

void
nim_activity_describe (NimActivity *self, NimSubject *subject)
{
  NIM_ACTIVITY_GET_IFACE (self)->describe (self, subject);
  if (subject->position == NULL && subject->step != NULL)
    subject->position = nim_position_ref (subject->step->frame->position);
}

GtkWidget *
nim_activity_get_header (NimActivity *self)
{
  NimActivityInterface *iface = NIM_ACTIVITY_GET_IFACE (self);

  return iface->get_header != NULL ? iface->get_header (self) : NULL;
}

NimTalk *
nim_activity_new_talk (NimActivity *self, gboolean from_here, char **title)
{
  NimActivityInterface *iface = NIM_ACTIVITY_GET_IFACE (self);

  return iface->new_talk != NULL ? iface->new_talk (self, from_here, title) : NULL;
}

void
nim_activity_catch_up (NimActivity *self, NimTalk *talk)
{
  if (NIM_ACTIVITY_GET_IFACE (self)->catch_up != NULL)
    NIM_ACTIVITY_GET_IFACE (self)->catch_up (self, talk);
}
