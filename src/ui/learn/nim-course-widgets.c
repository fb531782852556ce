#include "ui/learn/nim-course-widgets.h"

#include <glib/gi18n.h>

#include "ui/play/games/nim-flame-icon.h"

GtkWidget *
nim_course_widgets_new_mark (NimFlame flame)
{
  GtkWidget *mark = nim_flame_icon_new (flame);

  gtk_widget_set_valign (mark, GTK_ALIGN_CENTER);
  if (flame == NIM_FLAME_NONE)
    gtk_widget_add_css_class (mark, "unlit");
  return mark;
}

char *
nim_course_widgets_dup_name (const char *title, NimFlame flame)
{
  if (flame == NIM_FLAME_NONE)
    return g_strdup (title);
  /* Translators: %s is a lesson's title. */
  return g_strdup_printf (flame == NIM_FLAME_LIT ? _ ("%s, done without help")
                                                 /* Translators: %s is a lesson's title. */
                                                 : _ ("%s, done with help"),
                          title);
}

void
nim_course_widgets_show_lesson (NimThumbnail *thumbnail, const NimLesson *lesson)
{
  const NimPage *first = lesson->pages->pdata[0];
  const NimFrameSpec *spec = lesson->spec.position != NULL ? &lesson->spec : &first->task->spec;
  g_autoptr (NimFrame) frame = nim_frame_spec_to_frame (spec);

  /* At this size a table would only squeeze the matches. */
  if (frame != NULL && frame->table != NIM_TABLE_NONE)
    nim_thumbnail_set_position (thumbnail, spec->position);
  else
    nim_thumbnail_set_frame (thumbnail, frame);
}

void
nim_course_widgets_show_steps (NimStepBar *bar, NimProgress *progress, const NimLesson *lesson,
                               guint place)
{
  guint length = lesson->pages->len;
  guint64 done = 0;

  for (guint page = 0; page < length; page++) {
    if (nim_progress_get_page_flame (progress, lesson, page) != NIM_FLAME_NONE)
      done |= nim_bit (page);
  }
  if (lesson->check->len > 0 && nim_progress_get_flame (progress, lesson) != NIM_FLAME_NONE)
    done |= nim_bit (length);

  nim_step_bar_set_done (bar, place, length + (lesson->check->len > 0 ? 1 : 0), done);
}
