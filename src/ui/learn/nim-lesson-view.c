#include "ui/learn/nim-lesson-view.h"

#include <glib/gi18n.h>

#include "base/nim-scripts.h"
#include "learn/nim-glossary.h"
#include "ui/learn/nim-course-widgets.h"
#include "ui/learn/nim-recap-view.h"
#include "ui/learn/nim-task-view.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"

struct _NimLessonView {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *place;
  NimStepBar *steps;
  GtkLabel *text;
  NimTaskView *task_view;
  NimRecapView *recap;

  GSimpleActionGroup *actions;
  GtkWidget *definition;
  NimStudy *study;
};

G_DEFINE_FINAL_TYPE (NimLessonView, nim_lesson_view, GTK_TYPE_BOX)

static void
announce_page (NimLessonView *self)
{
  g_autofree char *both =
      g_strjoin ("\n", gtk_label_get_text (self->title), gtk_label_get_text (self->text), NULL);

  nim_announce (GTK_WIDGET (self->title), both);
}

static void
write_page (NimLessonView *self, const NimPage *page)
{
  const NimStudy *study = self->study;
  gboolean is_fresh = nim_study_has_left_the_text (study);
  /* Translators: a lesson's title, and which of its pages this is. */
  g_autofree char *place = g_strdup_printf (_ ("%s · Page %u of %u"), study->lesson->title,
                                            study->index + 1, study->lesson->pages->len);
  const char *markup = is_fresh ? page->again : page->markup;
  g_autofree char *scripted = markup != NULL ? nim_scripts_mark_up (markup) : NULL;

  gtk_label_set_text (self->place, study->lesson->pages->len > 1 ? place : study->lesson->title);
  gtk_label_set_text (self->title, is_fresh ? _ ("Now try this one") : page->title);
  if (scripted != NULL)
    gtk_label_set_markup (self->text, scripted);
  else
    gtk_label_set_text (self->text, _ ("It looks different, but the same idea works."));
}

static const char *
introduce_check (const NimStudy *study)
{
  if (study->is_retry)
    return _ ("Take your time. You can ask for a hint if you’d like one.");
  if (!nim_study_is_on_course (study))
    return _ ("Keep going. If you want the flame, you can try the whole quiz again afterwards.");
  return _ (
      "Get through this quiz with no hints and no mistakes, and you’ll light this lesson’s flame.");
}

static void
write_check (NimLessonView *self)
{
  const NimStudy *study = self->study;
  /* Translators: a lesson's title, and which question of its closing check this is. */
  g_autofree char *place = g_strdup_printf (_ ("%s · Quiz %u of %u"), study->lesson->title,
                                            study->index + 1, study->lesson->check->len);

  gtk_label_set_text (self->place, place);
  gtk_label_set_text (self->title, study->is_retry ? _ ("A second chance") : _ ("On your own"));
  gtk_label_set_text (self->text, introduce_check (study));
}

static void
update_steps (NimLessonView *self)
{
  const NimStudy *study = self->study;
  guint64 done = 0;

  if (study->stage == NIM_STUDY_PAGE) {
    nim_course_widgets_show_steps (self->steps, study->progress, study->lesson, study->index);
    return;
  }

  for (guint i = 0; i < study->lesson->check->len; i++)
    done |= study->marks[i] != NIM_FLAME_NONE ? nim_bit (i) : 0;
  nim_step_bar_set_done (self->steps, study->index, study->lesson->check->len, done);
}

static void
follow_attempt (NimLessonView *self, GParamSpec *spec, NimAttempt *attempt)
{
  gboolean can_retry = nim_study_can_retry (self->study);

  /* The computer may finish its move on a page that has been left. */
  if (attempt != self->study->attempt)
    return;

  update_steps (self);
  /* The label beside the bar says where the learner is, and does not count the check as a page. */
  nim_accessible_set_name (self->steps, "");
  nim_action_enable (self->actions, "retry", can_retry);
  nim_task_view_set_detour (self->task_view,
                            nim_study_can_deal (self->study) ? _ ("Try Another") : _ ("Try Again"),
                            can_retry ? "lesson.retry" : NULL);
}

static void
show_task (NimLessonView *self)
{
  const NimStudy *study = self->study;
  const NimLesson *lesson = study->lesson;
  const NimPage *page = nim_study_get_page (study);
  gboolean is_last = page != NULL
                         ? lesson->check->len == 0 && study->index + 1 == lesson->pages->len
                         : study->index + 1 == lesson->check->len;

  if (page != NULL)
    write_page (self, page);
  else
    write_check (self);
  announce_page (self);

  nim_task_view_set_attempt (self->task_view, study->attempt, is_last);
  g_signal_connect_object (study->attempt, "notify", G_CALLBACK (follow_attempt), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  follow_attempt (self, NULL, study->attempt);
}

static void
show_study (NimLessonView *self)
{
  gboolean is_recap = self->study->stage == NIM_STUDY_RECAP;

  /* GTK 4.8 moves the focus on, a frame later, whenever the widget that had it is hidden. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  nim_actions_enable (self->actions, (NimActionState[]){
                                         { "back", nim_study_can_go_back (self->study) },
                                         { "next", !is_recap },
                                         { NULL },
                                     });
  gtk_widget_set_visible (GTK_WIDGET (self->task_view), !is_recap);
  gtk_widget_set_visible (GTK_WIDGET (self->recap), is_recap);

  if (is_recap) {
    nim_recap_view_show (self->recap, self->study);
    gtk_widget_grab_focus (GTK_WIDGET (self->recap));
  } else {
    show_task (self);
  }
}

void
nim_lesson_view_open (NimLessonView *self, NimStudy *study)
{
  /* The attempt on show belongs to the old lesson. */
  g_autoptr (NimStudy) old = self->study;

  self->study = study;
  show_study (self);
}

const NimLesson *
nim_lesson_view_get_lesson (NimLessonView *self)
{
  return self->study != NULL ? self->study->lesson : NULL;
}

void
nim_lesson_view_show_page (NimLessonView *self, guint index)
{
  nim_study_go_to (self->study, index);
  show_study (self);
}

guint
nim_lesson_view_get_page (NimLessonView *self)
{
  const NimStudy *study = self->study;

  return study->stage == NIM_STUDY_PAGE ? study->index : study->lesson->pages->len - 1;
}

NimStep *
nim_lesson_view_dup_step (NimLessonView *self)
{
  const NimPage *page = nim_study_get_page (self->study);
  NimAttempt *attempt = self->study->attempt;
  NimFrame *frame =
      attempt != NULL ? nim_board_state_get_step (NIM_BOARD_STATE (attempt))->frame : NULL;

  if (frame == NULL)
    return NULL;
  if (page == NULL || nim_study_has_left_the_text (self->study))
    return nim_step_new ("exercise", g_strdup (self->study->lesson->title),
                         g_strdup (nim_attempt_get_prompt (attempt)->question),
                         nim_frame_ref (frame));
  return nim_step_new (page->id, g_strdup (page->title), g_strdup (page->text),
                       nim_frame_ref (frame));
}

static void
go_back (NimLessonView *self)
{
  nim_study_go_back (self->study);
  show_study (self);
}

static void
go_on (NimLessonView *self)
{
  nim_study_go_on (self->study);
  show_study (self);
}

static void
retry (NimLessonView *self)
{
  nim_study_retry (self->study);
  show_study (self);
}

static void
mend (NimLessonView *self)
{
  const NimLesson *lesson = self->study->lesson;

  nim_lesson_view_show_page (self, lesson->check->len > 0
                                       ? lesson->pages->len
                                       : nim_progress_find_work (self->study->progress, lesson));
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
  NimLessonView *self = NIM_LESSON_VIEW (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->recap))
                                    ? GTK_WIDGET (self->recap)
                                    : GTK_WIDGET (self->task_view));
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
  g_clear_pointer (&NIM_LESSON_VIEW (object)->study, nim_study_free);
}

static void
nim_lesson_view_class_init (NimLessonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_lesson_view_dispose;
  widget_class->map = nim_lesson_view_map;
  widget_class->grab_focus = nim_lesson_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_RECAP_VIEW);
  g_type_ensure (NIM_TYPE_STEP_BAR);
  g_type_ensure (NIM_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-lesson-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimLessonView, title);
  gtk_widget_class_bind_template_child (widget_class, NimLessonView, place);
  gtk_widget_class_bind_template_child (widget_class, NimLessonView, steps);
  gtk_widget_class_bind_template_child (widget_class, NimLessonView, text);
  gtk_widget_class_bind_template_child (widget_class, NimLessonView, task_view);
  gtk_widget_class_bind_template_child (widget_class, NimLessonView, recap);
  gtk_widget_class_bind_template_callback (widget_class, on_term);
}

static void
nim_lesson_view_init (NimLessonView *self)
{
  static const NimCommand commands[] = {
    { "back", G_CALLBACK (go_back), "Page_Up|KP_Page_Up", NIM_COMMAND_FIRST },
    { "next", G_CALLBACK (go_on), "Page_Down|KP_Page_Down", NIM_COMMAND_FIRST },
    { "retry", G_CALLBACK (retry) },
    { "mend", G_CALLBACK (mend) },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_task_view_add_buttons (self->task_view, "lesson.back", "lesson.next");
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "lesson", commands, G_N_ELEMENTS (commands));
}
