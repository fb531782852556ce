#include "ui/learn/nim-practice-summary.h"

#include <glib/gi18n.h>

#include "learn/nim-course.h"
#include "learn/nim-prose.h"
#include "ui/board/nim-thumbnail.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"
#include "ui/play/games/nim-flame-icon.h"

struct _NimPracticeSummary {
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *topic;
  GtkLabel *title;
  GtkLabel *outlook;
  GtkWidget *missed_section;
  GtkListBox *missed;
  GtkWidget *unaided_section;
  GtkFlowBox *unaided;
  GtkButton *next;
};

G_DEFINE_FINAL_TYPE (NimPracticeSummary, nim_practice_summary, GTK_TYPE_BOX)

char *
nim_practice_summary_dup_lesson_link (const NimPractice *practice, const NimMistake *mistake)
{
  const NimLesson *lesson =
      nim_course_get_lesson (nim_course_get (), nim_practice_suggest_lesson (practice, mistake));
  /* Translators: a link. %s is a lesson's title. */
  g_autofree char *words = g_strdup_printf (_ ("Lesson: %s"), lesson->title);

  return g_markup_printf_escaped ("<a href=\"%s\">%s</a>", lesson->id, words);
}

gboolean
nim_practice_summary_follow_link (GtkWidget *label, const char *lesson)
{
  return gtk_widget_activate_action (label, "win.lesson", "s", lesson);
}

static GtkWidget *
create_thumbnail (const NimExercise *exercise)
{
  NimThumbnail *thumbnail = nim_thumbnail_new ();

  nim_thumbnail_set_position (thumbnail, exercise->position);
  gtk_widget_set_valign (GTK_WIDGET (thumbnail), GTK_ALIGN_START);
  return GTK_WIDGET (thumbnail);
}

static const char *
get_reason (const NimExercise *exercise)
{
  if (exercise->verdict == NIM_EXERCISE_HELPED)
    return _ ("You asked for help with this one.");
  return exercise->verdict == NIM_EXERCISE_SKIPPED ? _ ("You skipped this one.") : exercise->why;
}

static GtkWidget *
create_missed (const NimPractice *practice, const NimExercise *exercise, gboolean with_link)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "spacing", 2, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
  g_autofree char *rows = nim_prose_dup_rows (exercise->position, 0);
  g_autofree char *heading = g_strjoin (" · ", rows, exercise->question, NULL);
  const char *why = get_reason (exercise);
  g_autofree char *name = g_strjoin (" ", heading, why, NULL);

  gtk_box_append (words, nim_label_new (heading, "heading"));
  gtk_box_append (words, nim_label_new (why, "why"));
  if (exercise->mended)
    gtk_box_append (words, nim_label_new (_ ("✓ You got one like it right later on."), "mended"));
  if (with_link) {
    g_autofree char *markup = nim_practice_summary_dup_lesson_link (practice, exercise->mistake);
    GtkWidget *link = nim_label_new ("", "advice");

    gtk_label_set_markup (GTK_LABEL (link), markup);
    g_signal_connect (link, "activate-link", G_CALLBACK (nim_practice_summary_follow_link), NULL);
    gtk_box_append (words, link);
  }

  gtk_box_append (GTK_BOX (box), create_thumbnail (exercise));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (words));
  nim_accessible_set_name (row, name);
  return row;
}

static GtkWidget *
create_unaided (const NimExercise *exercise)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
  g_autofree char *rows = nim_prose_dup_rows (exercise->position, 0);

  gtk_box_append (GTK_BOX (box), nim_flame_icon_new (NIM_FLAME_LIT));
  gtk_box_append (GTK_BOX (box), gtk_label_new (rows));
  gtk_widget_add_css_class (child, "card");
  nim_accessible_set_name (child, rows);
  return child;
}

static void
list_exercises (NimPracticeSummary *self, const NimPractice *practice)
{
  g_autoptr (GHashTable) linked = g_hash_table_new (g_str_hash, g_str_equal);
  GtkWidget *old;

  nim_list_box_remove_all (self->missed);
  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->unaided))) != NULL)
    gtk_flow_box_remove (self->unaided, old);

  for (guint i = 0; i < NIM_SET_SIZE; i++) {
    const NimExercise *exercise = &practice->exercises[i];
    const char *lesson = nim_practice_suggest_lesson (practice, exercise->mistake);

    if (exercise->verdict == NIM_EXERCISE_UNAIDED)
      gtk_flow_box_append (self->unaided, create_unaided (exercise));
    else
      gtk_list_box_append (
          self->missed,
          create_missed (practice, exercise, g_hash_table_add (linked, (gpointer) lesson)));
  }
}

static char *
dup_title (guint unaided)
{
  if (unaided == 0)
    return g_strdup (_ ("That’s the end of the set"));
  if (unaided == NIM_SET_SIZE)
    return g_strdup (_ ("You got them all without help"));
  return g_strdup_printf (
      /* Translators: how many exercises were right with no help, and how many there were. */
      ngettext ("You got %u of %u without help", "You got %u of %u without help", unaided), unaided,
      NIM_SET_SIZE);
}

static const char *
get_outlook (const NimPractice *practice)
{
  if (nim_practice_count_unaided (practice) < NIM_SET_SIZE)
    return _ ("The next set will come back to the ones you missed, with new numbers.");
  if (nim_topic_is_mastered (practice->topic, practice->progress))
    return _ ("You’ve mastered this topic.");
  return _ ("Ready for some harder ones?");
}

void
nim_practice_summary_show (NimPracticeSummary *self, const NimPractice *practice)
{
  guint unaided = nim_practice_count_unaided (practice);
  const NimTopic *next = nim_practice_suggest_topic (practice);
  g_autofree char *title = dup_title (unaided);
  g_autofree char *label =
      /* Translators: a button. %s is a topic of Practice, such as "Nim-Sums". */
      next != practice->topic ? g_strdup_printf (_ ("Next Topic: %s"), _ (next->title))
                              : g_strdup (_ ("Start the Next Set"));

  gtk_label_set_text (self->topic, _ (practice->topic->title));
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->outlook, get_outlook (practice));
  list_exercises (self, practice);
  gtk_widget_set_visible (self->missed_section, unaided < NIM_SET_SIZE);
  gtk_widget_set_visible (self->unaided_section, unaided > 0);
  gtk_button_set_label (self->next, label);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  nim_announce (GTK_WIDGET (self), title);
}

static gboolean
nim_practice_summary_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_PRACTICE_SUMMARY (widget)->next));
}

static void
nim_practice_summary_class_init (NimPracticeSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nim_practice_summary_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/nimbery/Nimbery/learn/nim-practice-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, NimPracticeSummary, scroller);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeSummary, topic);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeSummary, title);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeSummary, outlook);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeSummary, missed_section);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeSummary, missed);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeSummary, unaided_section);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeSummary, unaided);
  gtk_widget_class_bind_template_child (widget_class, NimPracticeSummary, next);
}

static void
nim_practice_summary_init (NimPracticeSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
