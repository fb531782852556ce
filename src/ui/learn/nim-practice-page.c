#include "ui/learn/nim-practice-page.h"

#include <glib/gi18n.h>

#include "learn/nim-course.h"
#include "learn/nim-practice.h"
#include "ui/learn/nim-task-view.h"
#include "ui/nim-activity.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"

struct _NimPracticePage {
  GtkBox parent_instance;

  GtkBox *topics;
  GtkWidget *turn;
  GtkImage *turn_icon;
  GtkLabel *turn_label;
  GtkLabel *advice;
  NimTaskView *task_view;

  NimPractice *practice;
};

static void init_activity (NimActivityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimPracticePage, nim_practice_page, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_ACTIVITY, init_activity))

static const NimTopic *
get_topic (gpointer button)
{
  return g_object_get_data (button, "topic");
}

static void
update_topics (NimPracticePage *self)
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
  }
}

/* A sentence about the exercise, and a link to the lesson that helps. */
static void
update_advice (NimPracticePage *self)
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
set_exercise (NimPracticePage *self, const NimTopic *topic)
{
  nim_practice_next (self->practice, topic);
  nim_task_view_set_attempt (self->task_view, self->practice->attempt, 0, 0);
  g_signal_connect_object (self->practice->attempt, "notify::step", G_CALLBACK (update_advice),
                           self, G_CONNECT_SWAPPED);
  update_advice (self);
}

static void
go_on (NimPracticePage *self)
{
  set_exercise (self, self->practice->topic);
}

static void
on_topic_toggled (NimPracticePage *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    set_exercise (self, get_topic (button));
}

/* The topics come in two sets, of which one is on show: Nim's, or those of the other games. This
 * starts the first in the set that is not mastered. */
static void
show_topics (NimPracticePage *self, gboolean other_games)
{
  const char *name = other_games ? _ ("Back to Nim") : _ ("More Games");
  GtkWidget *first = NULL;
  GtkWidget *unmastered = NULL;

  for (GtkWidget *button = gtk_widget_get_last_child (GTK_WIDGET (self->topics)); button != NULL;
       button = gtk_widget_get_prev_sibling (button)) {
    gboolean shown = get_topic (button)->is_other_game == other_games;

    gtk_widget_set_visible (button, shown);
    first = shown ? button : first;
    if (shown && !nim_topic_is_mastered (get_topic (button), self->practice->progress))
      unmastered = button;
  }

  gtk_image_set_from_icon_name (self->turn_icon,
                                other_games ? "go-previous-symbolic" : "go-next-symbolic");
  gtk_label_set_text (self->turn_label,
                      /* Translators: one short word on a button that shows the other topics. */

                      other_games ? C_ ("topics", "Back") : C_ ("topics", "More"));
  nim_widget_take_name (self->turn, g_strdup (name));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (unmastered != NULL ? unmastered : first), TRUE);
}

static void
turn_topics (NimPracticePage *self)
{
  show_topics (self, !self->practice->topic->is_other_game);
}

static gboolean
on_link (NimPracticePage *self, const char *lesson)
{
  return gtk_widget_activate_action (GTK_WIDGET (self), "win.lesson", "s", lesson);
}

static void
add_topic (NimPracticePage *self, const NimTopic *topic)
{
  GtkWidget *group = gtk_widget_get_first_child (GTK_WIDGET (self->topics));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *level = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *bar =
      g_object_new (GTK_TYPE_LEVEL_BAR, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "group", group,
                                    "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (level, "level");
  gtk_widget_add_css_class (button, "topic");
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (topic->title),
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box), level);
  gtk_box_append (GTK_BOX (box), bar);
  g_object_set_data (G_OBJECT (button), "topic", (gpointer) topic);
  g_object_set_data (G_OBJECT (button), "level", level);
  g_object_set_data (G_OBJECT (button), "bar", bar);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_topic_toggled), self);
  gtk_box_append (self->topics, button);
}

static gboolean
nim_practice_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_PRACTICE_PAGE (widget)->task_view));
}

static void
describe (NimActivity *activity, NimSubject *subject)
{
  NimAttempt *attempt = NIM_PRACTICE_PAGE (activity)->practice->attempt;

  subject->step = nim_step_new (
      "exercise", g_strdup (_ ("Practice")), g_strdup (nim_attempt_get_prompt (attempt)->question),
      nim_frame_ref (nim_board_state_get_step (NIM_BOARD_STATE (attempt))->frame));
  subject->help_page = "course";
}

static void
init_activity (NimActivityInterface *iface)
{
  iface->describe = describe;
}

static void
nim_practice_page_dispose (GObject *object)
{
  G_OBJECT_CLASS (nim_practice_page_parent_class)->dispose (object);
  g_clear_pointer (&NIM_PRACTICE_PAGE (object)->practice, nim_practice_free);
}

static void
nim_practice_page_class_init (NimPracticePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_practice_page_dispose;
  widget_class->grab_focus = nim_practice_page_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, topics);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, turn);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, turn_icon);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, turn_label);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, advice);
  gtk_widget_class_bind_template_child (widget_class, NimPracticePage, task_view);
  gtk_widget_class_bind_template_callback (widget_class, on_link);
}

static void
nim_practice_page_init (NimPracticePage *self)
{
  static const NimCommand commands[] = {
    { "next", G_CALLBACK (go_on), "Page_Down|KP_Page_Down", NIM_COMMAND_FIRST },
    { "turn", G_CALLBACK (turn_topics) },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_task_view_add_button (self->task_view, NULL, "practice.next");
  nim_widget_add_commands (GTK_WIDGET (self), "practice", commands, G_N_ELEMENTS (commands));
}

NimPracticePage *
nim_practice_page_new (NimProgress *progress)
{
  NimPracticePage *self = g_object_new (NIM_TYPE_PRACTICE_PAGE, NULL);
  const NimTopic *unmastered = NULL;
  guint n_topics;
  const NimTopic *topics = nim_topics_list (&n_topics);

  self->practice = nim_practice_new (progress, g_random_int ());
  for (guint i = 0; i < n_topics; i++) {
    add_topic (self, &topics[i]);
    if (unmastered == NULL && !nim_topic_is_mastered (&topics[i], progress))
      unmastered = &topics[i];
  }

  g_signal_connect_object (progress, "changed", G_CALLBACK (update_topics), self,
                           G_CONNECT_SWAPPED);
  update_topics (self);
  show_topics (self, unmastered != NULL && unmastered->is_other_game);
  return self;
}
