#include "ui/learn/nim-recap-view.h"

#include <glib/gi18n.h>

#include "base/nim-scripts.h"
#include "learn/nim-course.h"
#include "ui/nim-click-guard.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"
#include "ui/play/games/nim-flame-icon.h"

#define WIDEST_LINE 56

struct _NimRecapView {
  AdwBin parent_instance;

  NimFlameIcon *flame;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *well;
  GtkLabel *heading;
  GtkBox *points;
  GtkButton *first;
  GtkButton *second;
};

G_DEFINE_FINAL_TYPE (NimRecapView, nim_recap_view, ADW_TYPE_BIN)

static const char *
get_title (NimFlame flame)
{
  if (flame == NIM_FLAME_LIT)
    return _ ("You did it without help");
  return flame == NIM_FLAME_OUTLINE ? _ ("You got there") : _ ("Not there yet");
}

static char *
dup_verdict (const NimStudy *study, NimFlame flame)
{
  guint n_questions = study->lesson->check->len;

  if (flame == NIM_FLAME_LIT)
    /* Translators: %s is a lesson's title. */
    return g_strdup_printf (_ ("That lights the flame for “%s”."), study->lesson->title);
  if (flame == NIM_FLAME_OUTLINE)
    return g_strdup (
        _ ("You’ve earned the outline of a flame. To light it, do it again with no hints and "
           "no mistakes."));
  if (n_questions == 0)
    return g_strdup (_ ("You skipped some pages. They’ll be here when you want them."));
  return g_strdup_printf (
      /* Translators: how many questions were answered rightly, and how many there were. */
      ngettext ("You got %u of %u question right. Have another go now, or come back later.",
                "You got %u of %u questions right. Have another go now, or come back later.",
                n_questions),
      nim_study_count_right_answers (study), n_questions);
}

static GtkWidget *
create_point (const char *point)
{
  g_autofree char *markup = nim_scripts_dup_markup (point);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = nim_label_new ("", "point");

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_label_set_max_width_chars (GTK_LABEL (label), WIDEST_LINE);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "label", "•", "valign", GTK_ALIGN_START,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (line), label);
  return line;
}

static void
show_points (NimRecapView *self, const GPtrArray *points, NimFlame flame)
{
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->points))) != NULL)
    gtk_box_remove (self->points, old);
  for (guint i = 0; i < points->len; i++)
    gtk_box_append (self->points, create_point (points->pdata[i]));

  gtk_label_set_text (self->heading,
                      flame != NIM_FLAME_NONE ? _ ("What you found") : _ ("The main ideas"));
  gtk_widget_set_visible (self->well, points->len > 0);
}

static void
set_button (GtkButton *button, const char *label, const char *action, const char *target)
{
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (button)), label);
  nim_accessible_set_name (button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button),
                                          target != NULL ? g_variant_new_string (target) : NULL);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

static void
lead_on (GtkButton *button, const NimLesson *next)
{
  /* Translators: a button. %s is a lesson's title. */
  g_autofree char *label = next != NULL ? g_strdup_printf (_ ("Next: %s"), next->title) : NULL;

  if (next != NULL)
    set_button (button, label, "learn.lesson", next->id);
  else
    set_button (button, _ ("Back to the Lessons"), "learn.contents", NULL);
}

static void
show_buttons (NimRecapView *self, const NimLesson *lesson, NimFlame flame)
{
  const NimLesson *next = nim_course_get_next (nim_course_get (), lesson);
  gboolean passed = flame != NIM_FLAME_NONE;

  lead_on (passed ? self->first : self->second, next);
  set_button (passed ? self->second : self->first,
              lesson->check->len > 0 ? _ ("Try the Quiz Again") : _ ("Go Back and Try Again"),
              "lesson.mend", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->second), flame != NIM_FLAME_LIT);
}

static void
announce (NimRecapView *self, const GPtrArray *points)
{
  g_autoptr (GString) words = g_string_new (gtk_label_get_text (self->title));

  g_string_append_printf (words, "\n%s", gtk_label_get_text (self->text));
  for (guint i = 0; i < points->len; i++)
    g_string_append_printf (words, "\n%s", (char *) points->pdata[i]);
  nim_announce (GTK_WIDGET (self), words->str);
}

void
nim_recap_view_show (NimRecapView *self, const NimStudy *study)
{
  NimFlame flame = nim_study_get_flame (study);
  g_autofree char *verdict = dup_verdict (study, flame);

  nim_flame_icon_set_flame (self->flame, flame);
  gtk_widget_set_visible (GTK_WIDGET (self->flame), flame != NIM_FLAME_NONE);
  gtk_label_set_text (self->title, get_title (flame));
  gtk_label_set_text (self->text, verdict);
  show_points (self, study->lesson->recap, flame);
  show_buttons (self, study->lesson, flame);
  nim_click_guard_renew (GTK_WIDGET (self));
  announce (self, study->lesson->recap);
}

static gboolean
nim_recap_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_RECAP_VIEW (widget)->first));
}

static void
nim_recap_view_class_init (NimRecapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nim_recap_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_FLAME_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-recap-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimRecapView, flame);
  gtk_widget_class_bind_template_child (widget_class, NimRecapView, title);
  gtk_widget_class_bind_template_child (widget_class, NimRecapView, text);
  gtk_widget_class_bind_template_child (widget_class, NimRecapView, well);
  gtk_widget_class_bind_template_child (widget_class, NimRecapView, heading);
  gtk_widget_class_bind_template_child (widget_class, NimRecapView, points);
  gtk_widget_class_bind_template_child (widget_class, NimRecapView, first);
  gtk_widget_class_bind_template_child (widget_class, NimRecapView, second);
}

static void
nim_recap_view_init (NimRecapView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
