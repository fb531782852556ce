#include "ui/learn/nim-practice-view.h"

#include <glib/gi18n.h>

#include "learn/nim-course.h"
#include "learn/nim-practice.h"
#include "ui/learn/nim-task-view.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"

struct _NimPracticeView {
  AdwBin parent_instance;

  GtkLabel *level;
  GtkMenuButton *chooser;
  GtkLabel *topic;
  GtkGrid *topics;
  GtkLabel *advice;
  NimTaskView *task_view;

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
    if (topic == self->practice->topic) {
      /* Translators: names a button. %s is like "Nim-Sums, Level 2 of 4". */
      g_autofree char *spoken = g_strdup_printf (_ ("Topic: %s"), name);

      gtk_label_set_text (self->topic, _ (topic->title));
      gtk_label_set_text (self->level, level);
      nim_accessible_set_name (self->chooser, spoken);
    }
  }
}

/* A sentence about the exercise, and a link to the lesson that helps. */
static void
update_advice (NimPracticeView *self)
{
  const NimPractice *practice = self->practice;
  const NimMistake *mistake = nim_attempt_get_feedback (practice->attempt)->mistake;
  const NimLesson *lesson = nim_course_get_lesson (
      nim_course_get (),
      mistake != NULL && mistake->lesson != NULL ? mistake->lesson : practice->topic->lesson);
  const char *words = mistake != NULL       ? _ (mistake->description)
                      : practice->is_return ? _ ("This one is like one that you missed.")
                      : nim_topic_is_mastered (practice->topic, practice->progress)
                          ? _ ("You have mastered this topic.")
                          : _ ("Right answers with no help raise the level.");
  /* Translators: a link. %s is a lesson's title. */
  g_autofree char *link = g_strdup_printf (_ ("Lesson: %s"), lesson->title);
  g_autofree char *markup =
      g_markup_printf_escaped ("%s <a href=\"%s\">%s</a>", words, lesson->id, link);

  nim_widget_set_css_class (GTK_WIDGET (self->advice), "diagnosis", mistake != NULL);
  if (g_str_equal (markup, gtk_label_get_label (self->advice)))
    return;

  gtk_label_set_markup (self->advice, markup);
  if (mistake != NULL)
    nim_announce (GTK_WIDGET (self), words);
}

static void
set_exercise (NimPracticeView *self, const NimTopic *topic)
{
  nim_practice_next (self->practice, topic);
  nim_task_view_set_attempt (self->task_view, self->practice->attempt, FALSE);
  g_signal_connect_object (self->practice->attempt, "notify::step", G_CALLBACK (update_advice),
                           self, G_CONNECT_SWAPPED);
  update_advice (self);
}

static void
go_on (NimPracticeView *self)
{
  set_exercise (self, self->practice->topic);
}

static void
on_topic_chosen (NimPracticeView *self, GtkButton *button)
{
  gtk_menu_button_popdown (self->chooser);
  set_exercise (self, get_topic (button));
  update_topics (self);
}

static gboolean
on_link (NimPracticeView *self, const char *lesson)
{
  return gtk_widget_activate_action (GTK_WIDGET (self), "win.lesson", "s", lesson);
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
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_PRACTICE_VIEW (widget)->task_view));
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

  g_type_ensure (NIM_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-practice-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, level);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, chooser);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, topic);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, topics);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, advice);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeView, task_view);
  gtk_widget_class_bind_template_callback (widget_class, on_link);
}

static void
nim_practice_view_init (NimPracticeView *self)
{
  static const NimCommand commands[] = {
    { "next", G_CALLBACK (go_on), "Page_Down|KP_Page_Down", NIM_COMMAND_FIRST },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_task_view_add_buttons (self->task_view, NULL, "practice.next");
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
  for (guint i = 0; i < n_topics; i++) {
    GtkWidget *button = create_topic (self, &topics[i]);

    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), i == first);
    gtk_grid_attach (self->topics, button, (int) i % 2, (int) i / 2, 1, 1);
  }

  set_exercise (self, &topics[first]);
  g_signal_connect_object (progress, "changed", G_CALLBACK (update_topics), self,
                           G_CONNECT_SWAPPED);
  update_topics (self);
  return self;
}
