#include "ui/learn/nim-practice-view.h"

#include <glib/gi18n.h>

#include "frame/nim-frame-speech.h"
#include "learn/nim-practice.h"
#include "ui/learn/nim-practice-summary.h"
#include "ui/learn/nim-task-view.h"
#include "ui/nim-click-guard.h"
#include "ui/nim-speech.h"
#include "ui/nim-step-bar.h"
#include "ui/nim-widgets.h"

struct _NimPracticeView {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *place;
  NimStepBar *steps;
  GtkWidget *reminder;
  GtkMenuButton *chooser;
  GtkLabel *topic;
  GtkGrid *topics;
  GtkLabel *advice;
  NimTaskView *task_view;
  NimPracticeSummary *summary;

  NimPractice *practice;
};

G_DEFINE_FINAL_TYPE (NimPracticeView, nim_practice_view, ADW_TYPE_BIN)

static const NimTopic *
get_topic (gpointer button)
{
  return g_object_get_data (button, "topic");
}

static void
update_topics (NimPracticeView *self)
{
  NimProgress *progress = self->practice->progress;

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->topics)); button != NULL;
       button = gtk_widget_get_next_sibling (button)) {
    const NimTopic *topic = get_topic (button);
    g_autofree char *level =
        nim_topic_is_mastered (topic, progress)
            ? g_strdup (_ ("✓ Mastered"))
            /* Translators: which level this is, and how many there are. */
            : g_strdup_printf (_ ("Level %u of %u"), nim_topic_get_level (topic, progress) + 1,
                               NIM_LEVELS);
    g_autofree char *name = g_strjoin (", ", _ (topic->title), level, NULL);

    gtk_label_set_text (g_object_get_data (G_OBJECT (button), "level"), level);
    gtk_level_bar_set_value (g_object_get_data (G_OBJECT (button), "bar"),
                             MIN (nim_progress_get_score (progress, topic->id), NIM_MASTERY) /
                                 (double) NIM_MASTERY);
    nim_accessible_set_name (button, name);
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), topic == self->practice->topic);
    if (topic == self->practice->topic) {
      /* Translators: names a button. %s is like "Nim-Sums, Level 2 of 4". */
      g_autofree char *spoken = g_strdup_printf (_ ("Topic: %s"), name);
      g_autofree char *place =
          /* Translators: which exercise this is, of how many, and a text like "Level 2 of 4". */
          g_strdup_printf (_ ("%u of %u · %s"), self->practice->place + 1, NIM_SET_SIZE, level);

      gtk_label_set_text (self->topic, _ (topic->title));
      gtk_label_set_text (self->place, place);
      nim_accessible_set_name (self->chooser, spoken);
    }
  }
}

/* Whoever is in trouble is offered the lesson that helps. */
static void
update_advice (NimPracticeView *self)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (self->practice->attempt);
  g_autofree char *link = nim_practice_summary_dup_lesson_link (self->practice, feedback->mistake);

  gtk_widget_set_visible (GTK_WIDGET (self->advice), !feedback->flawless);
  if (!g_str_equal (link, gtk_label_get_label (self->advice)))
    gtk_label_set_markup (self->advice, link);
}

/* An exercise has no text, so its question means nothing without the rows. */
static void
announce_board (NimPracticeView *self)
{
  const NimFrame *frame =
      nim_board_state_get_step (NIM_BOARD_STATE (self->practice->attempt))->frame;
  g_autofree char *rows = nim_frame_speak (frame);

  nim_announce (GTK_WIDGET (self->place), rows);
}

static void
show_exercise (NimPracticeView *self)
{
  const NimPractice *practice = self->practice;

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->task_view));
  nim_step_bar_set_done (self->steps, practice->place, NIM_SET_SIZE, nim_bit (practice->place) - 1);
  gtk_widget_set_visible (self->reminder, practice->exercises[practice->place].is_return);
  update_topics (self);
  update_advice (self);
  g_signal_connect_object (practice->attempt, "notify::step", G_CALLBACK (update_advice), self,
                           G_CONNECT_SWAPPED);
  announce_board (self);
  nim_task_view_set_attempt (self->task_view, practice->attempt,
                             practice->place + 1 == NIM_SET_SIZE);
}

static void
show_summary (NimPracticeView *self)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->summary));
  nim_practice_summary_show (self->summary, self->practice);
  gtk_widget_grab_focus (GTK_WIDGET (self->summary));
}

static void
go_on (NimPracticeView *self)
{
  if (self->practice->is_over)
    nim_practice_start_set (self->practice, nim_practice_suggest_topic (self->practice));
  else
    nim_practice_next (self->practice);

  nim_click_guard_renew (GTK_WIDGET (self));
  if (self->practice->is_over)
    show_summary (self);
  else
    show_exercise (self);
}

static void
on_topic_chosen (NimPracticeView *self, GtkButton *button)
{
  gtk_menu_button_popdown (self->chooser);
  if (get_topic (button) != self->practice->topic) {
    nim_practice_start_set (self->practice, get_topic (button));
    show_exercise (self);
  }
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static GtkWidget *
create_topic (NimPracticeView *self, const NimTopic *topic)
{
  GtkWidget *group = gtk_widget_get_first_child (GTK_WIDGET (self->topics));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *level = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *bar =
      g_object_new (GTK_TYPE_LEVEL_BAR, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "group", group, NULL);

  gtk_widget_add_css_class (level, "level");
  gtk_widget_add_css_class (button, "topic");
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (topic->title),
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box), level);
  gtk_box_append (GTK_BOX (box), bar);
  g_object_set_data (G_OBJECT (button), "topic", (gpointer) topic);
  g_object_set_data (G_OBJECT (button), "level", level);
  g_object_set_data (G_OBJECT (button), "bar", bar);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_topic_chosen), self);
  return button;
}

static gboolean
nim_practice_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (NIM_PRACTICE_VIEW (widget)->stack));
}

NimStep *
nim_practice_view_dup_step (NimPracticeView *self)
{
  NimAttempt *attempt = self->practice->attempt;

  return nim_step_new ("exercise", g_strdup (_ ("Practice")),
                       g_strdup (nim_attempt_get_prompt (attempt)->question),
                       nim_frame_ref (nim_board_state_get_step (NIM_BOARD_STATE (attempt))->frame));
}

static void
nim_practice_view_dispose (GObject *object)
{
  G_OBJECT_CLASS (nim_practice_view_parent_class)->dispose (object);
  g_clear_pointer (&NIM_PRACTICE_VIEW (object)->practice, nim_practice_free);
}

static void
nim_practice_view_class_init (NimPracticeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_practice_view_dispose;
  widget_class->grab_focus = nim_practice_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_PRACTICE_SUMMARY);
  g_type_ensure (NIM_TYPE_STEP_BAR);
  g_type_ensure (NIM_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-practice-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, stack);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, place);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, steps);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, reminder);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, chooser);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, topic);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, topics);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, advice);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, task_view);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, summary);
  gtk_widget_class_bind_template_callback (widget_class, nim_practice_summary_follow_link);
}

static void
nim_practice_view_init (NimPracticeView *self)
{
  static const NimCommand commands[] = {
    { "next", G_CALLBACK (go_on), "Page_Down|KP_Page_Down", NIM_COMMAND_FIRST },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_task_view_add_buttons (self->task_view, NULL, "practice.next");
  g_signal_connect_swapped (self->place, "map", G_CALLBACK (announce_board), self);
  nim_widget_add_commands (GTK_WIDGET (self), "practice", commands, G_N_ELEMENTS (commands));
}

NimPracticeView *
nim_practice_view_new (NimProgress *progress)
{
  NimPracticeView *self = g_object_new (NIM_TYPE_PRACTICE_VIEW, NULL);
  guint n_topics;
  const NimTopic *topics = nim_topics_list (&n_topics);
  guint first = 0;

  /* It starts at the first topic that is not mastered. */
  while (first + 1 < n_topics && nim_topic_is_mastered (&topics[first], progress))
    first++;

  self->practice = nim_practice_new (progress, g_random_int ());
  for (guint i = 0; i < n_topics; i++)
    gtk_grid_attach (self->topics, create_topic (self, &topics[i]), (int) i % 2, (int) i / 2, 1, 1);

  nim_practice_start_set (self->practice, &topics[first]);
  show_exercise (self);
  g_signal_connect_object (progress, "changed", G_CALLBACK (update_topics), self,
                           G_CONNECT_SWAPPED);
  return self;
}
