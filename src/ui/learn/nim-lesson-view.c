#include "ui/learn/nim-lesson-view.h"

#include <glib/gi18n.h>

#include "learn/nim-glossary.h"
#include "ui/learn/nim-task-view.h"
#include "ui/nim-speech.h"
#include "ui/nim-step-bar.h"
#include "ui/nim-widgets.h"

struct _NimLessonView {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *place;
  NimStepBar *steps;
  GtkLabel *text;
  NimTaskView *task_view;

  GSimpleActionGroup *actions;
  GtkWidget *definition;
  const NimLesson *lesson;
  NimProgress *progress;
  guint page;
};

G_DEFINE_FINAL_TYPE (NimLessonView, nim_lesson_view, ADW_TYPE_BIN)

static void
on_done (NimLessonView *self)
{
  if (nim_attempt_get_feedback (nim_task_view_get_attempt (self->task_view))->done)
    nim_progress_set_done (self->progress, self->lesson, self->page);
}

static void
announce_page (NimLessonView *self)
{
  g_autofree char *both =
      g_strjoin ("\n", gtk_label_get_text (self->title), gtk_label_get_text (self->text), NULL);

  nim_announce (GTK_WIDGET (self), both);
}

void
nim_lesson_view_show_page (NimLessonView *self, guint index)
{
  const NimPage *page = self->lesson->pages->pdata[index];
  g_autoptr (NimAttempt) attempt = nim_attempt_new_for_page (page);
  /* Translators: a lesson's title, and which of its pages this is. */
  g_autofree char *place = g_strdup_printf (_ ("%s · %u of %u"), self->lesson->title, index + 1,
                                            self->lesson->pages->len);

  self->page = index;
  nim_progress_set_page (self->progress, self->lesson, index);

  gtk_label_set_text (self->title, page->title);
  gtk_label_set_text (self->place, place);
  nim_step_bar_set (self->steps, index, self->lesson->pages->len);
  gtk_label_set_markup (self->text, page->markup);
  announce_page (self);
  nim_action_enable (self->actions, "back", index > 0);
  nim_task_view_set_attempt (self->task_view, attempt, index + 1 == self->lesson->pages->len);
  g_signal_connect_object (attempt, "notify::done", G_CALLBACK (on_done), self, G_CONNECT_SWAPPED);
  on_done (self);
}

void
nim_lesson_view_open (NimLessonView *self, const NimLesson *lesson, NimProgress *progress)
{
  self->lesson = lesson;
  self->progress = progress;
  nim_lesson_view_show_page (self, nim_progress_get_page (progress, lesson));
}

guint
nim_lesson_view_get_page (NimLessonView *self)
{
  return self->page;
}

NimStep *
nim_lesson_view_dup_step (NimLessonView *self)
{
  const NimPage *page = self->lesson->pages->pdata[self->page];
  NimFrame *frame =
      nim_board_state_get_step (NIM_BOARD_STATE (nim_task_view_get_attempt (self->task_view)))
          ->frame;

  if (frame == NULL)
    return NULL;
  return nim_step_new (page->id, g_strdup (page->title), g_strdup (page->text),
                       nim_frame_ref (frame));
}

static void
go_back (NimLessonView *self)
{
  nim_lesson_view_show_page (self, self->page - 1);
}

static void
go_on (NimLessonView *self)
{
  if (self->page + 1 < self->lesson->pages->len) {
    nim_lesson_view_show_page (self, self->page + 1);
    return;
  }

  /* The next visit starts from the top. */
  nim_progress_set_page (self->progress, self->lesson, 0);
  g_signal_emit_by_name (self, "finished");
}

static gboolean
on_term (NimLessonView *self, const char *id)
{
  const NimDefinition *term = nim_glossary_find (id);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>\n%s", term->name, term->meaning);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "wrap",
                                   TRUE, "max-width-chars", 40, "xalign", 0.0, NULL);

  /* A label cannot hold a popover, so the heading's box does. */
  if (self->definition == NULL) {
    self->definition = g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE, NULL);
    gtk_widget_set_parent (self->definition, gtk_widget_get_parent (GTK_WIDGET (self->text)));
  }
  gtk_popover_set_child (GTK_POPOVER (self->definition), label);
  nim_announce (GTK_WIDGET (self), term->meaning);
  gtk_popover_popup (GTK_POPOVER (self->definition));

  return GDK_EVENT_STOP;
}

static gboolean
nim_lesson_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_LESSON_VIEW (widget)->task_view));
}

/* The page is read before its task, which speaks as it is mapped. */
static void
nim_lesson_view_map (GtkWidget *widget)
{
  announce_page (NIM_LESSON_VIEW (widget));
  GTK_WIDGET_CLASS (nim_lesson_view_parent_class)->map (widget);
}

static void
nim_lesson_view_dispose (GObject *object)
{
  g_clear_pointer (&NIM_LESSON_VIEW (object)->definition, gtk_widget_unparent);

  G_OBJECT_CLASS (nim_lesson_view_parent_class)->dispose (object);
}

static void
nim_lesson_view_class_init (NimLessonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_lesson_view_dispose;
  widget_class->map = nim_lesson_view_map;
  widget_class->grab_focus = nim_lesson_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;
  g_signal_new ("finished", NIM_TYPE_LESSON_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (NIM_TYPE_STEP_BAR);
  g_type_ensure (NIM_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-lesson-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimLessonView, title);
  gtk_widget_class_bind_template_child (widget_class, NimLessonView, place);
  gtk_widget_class_bind_template_child (widget_class, NimLessonView, steps);
  gtk_widget_class_bind_template_child (widget_class, NimLessonView, text);
  gtk_widget_class_bind_template_child (widget_class, NimLessonView, task_view);
  gtk_widget_class_bind_template_callback (widget_class, on_term);
}

static void
nim_lesson_view_init (NimLessonView *self)
{
  static const NimCommand commands[] = {
    { "back", G_CALLBACK (go_back), "Page_Up|KP_Page_Up", NIM_COMMAND_FIRST },
    { "next", G_CALLBACK (go_on), "Page_Down|KP_Page_Down", NIM_COMMAND_FIRST },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_task_view_add_buttons (self->task_view, "lesson.back", "lesson.next");
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "lesson", commands, G_N_ELEMENTS (commands));
}
