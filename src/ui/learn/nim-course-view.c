#include "ui/learn/nim-course-view.h"

#include <glib/gi18n.h>

#include "learn/nim-course.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-tile.h"
#include "ui/nim-widgets.h"

struct _NimCourseView {
  AdwBin parent_instance;

  GtkWidget *heading;
  GtkLabel *summary;
  GtkButton *resume;
  GtkLabel *resume_label;
  GtkWidget *tiles;
  GtkWidget *footer;
  GtkButton *reset;
  GtkBox *parts;
  GPtrArray *rows; /* In the order of the course. */
};

G_DEFINE_FINAL_TYPE (NimCourseView, nim_course_view, ADW_TYPE_BIN)

static const NimLesson *
get_lesson (const char *id)
{
  return id != NULL ? nim_course_get_lesson (nim_course_get (), id) : NULL;
}

static void
link_to (gpointer actionable, const NimLesson *lesson)
{
  gtk_actionable_set_action_target (actionable, "s", lesson->id);
  gtk_actionable_set_action_name (actionable, "win.lesson");
}

/* The lesson that was open last, or the first one after it that is not complete; or NULL. */
static const NimLesson *
find_next_lesson (NimProgress *progress)
{
  NimCourse *course = nim_course_get ();
  g_autofree char *last = nim_progress_dup_last_lesson (progress);
  const NimLesson *lesson = get_lesson (last);
  guint first = 0;

  if (lesson != NULL && nim_progress_get_page (progress, lesson) > 0)
    return lesson;
  if (lesson != NULL)
    g_ptr_array_find_with_equal_func (course->lessons, last, g_str_equal, &first);

  for (guint i = 0; i < course->lessons->len; i++) {
    lesson = get_lesson (course->lessons->pdata[(first + i) % course->lessons->len]);
    if (nim_progress_get_state (progress, lesson) != NIM_LESSON_COMPLETE)
      return lesson;
  }

  return NULL;
}

static void
update_row (GtkListBoxRow *row, const NimLesson *lesson, NimLessonState state)
{
  const struct {
    const char *sign;
    const char *style;
    const char *word;
  } looks[] = {
    [NIM_LESSON_NEW] = { "○", "dim-label" },
    [NIM_LESSON_BEGUN] = { "◐", "accent", _ ("begun") },
    [NIM_LESSON_COMPLETE] = { "✓", "success", _ ("complete") },
  };
  GtkWidget *sign = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  g_autofree char *name = g_strjoin (", ", lesson->title, looks[state].word, NULL);

  gtk_label_set_text (GTK_LABEL (sign), looks[state].sign);
  gtk_widget_set_css_classes (sign, (const char *[]){ "sign", looks[state].style, NULL });
  nim_accessible_set_name (row, name);
}

void
nim_course_view_update (NimCourseView *self, NimProgress *progress)
{
  const GPtrArray *ids = nim_course_get ()->lessons;
  const NimLesson *next = find_next_lesson (progress);
  g_autofree char *last = nim_progress_dup_last_lesson (progress);
  g_autofree char *summary = NULL;
  gboolean was_reset = nim_progress_can_restore (progress);
  guint complete = 0;

  for (guint i = 0; i < ids->len; i++) {
    NimLessonState state = nim_progress_get_state (progress, get_lesson (ids->pdata[i]));

    update_row (self->rows->pdata[i], get_lesson (ids->pdata[i]), state);
    complete += state == NIM_LESSON_COMPLETE;
  }

  summary = complete == 0 ? g_strdup (_ ("Each lesson takes a few minutes, and nothing is locked."))
                          /* Translators: how many lessons are complete, and how many there are. */
                          : g_strdup_printf (ngettext ("%u of %u lessons is complete.",
                                                       "%u of %u lessons are complete.", complete),
                                             complete, ids->len);
  gtk_label_set_text (self->summary, summary);

  gtk_button_set_label (self->reset, was_reset ? _ ("Restore Progress") : _ ("Reset Progress"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->reset),
                                  was_reset ? "learn.undo-reset" : "learn.reset");

  gtk_widget_set_visible (GTK_WIDGET (self->resume), next != NULL);
  if (next != NULL) {
    g_autofree char *label = last == NULL ? g_strdup (_ ("Start the Course"))
                                          /* Translators: %s is a lesson's title. */
                                          : g_strdup_printf (_ ("Continue: %s"), next->title);

    gtk_label_set_text (self->resume_label, label);
    nim_accessible_set_name (self->resume, label);
    link_to (self->resume, next);
  }
}

static GtkWidget *
create_part (NimCourseView *self, const NimCoursePart *part)
{
  GtkBox *group = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "margin-top", 8, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  nim_accessible_set_name (list, part->title);
  gtk_box_append (group, nim_label_new (part->title, "section-title"));
  gtk_box_append (group, nim_label_new (part->summary, "status-detail"));
  gtk_box_append (group, list);
  for (guint i = 0; i < part->lessons->len; i++) {
    const NimLesson *lesson = get_lesson (part->lessons->pdata[i]);
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "accessible-role",
                                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append (GTK_BOX (box), nim_label_new (lesson->title, "name"));
    link_to (row, lesson);
    gtk_list_box_append (GTK_LIST_BOX (list), row);
    g_ptr_array_add (self->rows, row);
  }

  return GTK_WIDGET (group);
}

static gboolean
nim_course_view_grab_focus (GtkWidget *widget)
{
  NimCourseView *self = NIM_COURSE_VIEW (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->resume))
                                    ? GTK_WIDGET (self->resume)
                                    : self->rows->pdata[0]);
}

static void
nim_course_view_finalize (GObject *object)
{
  g_ptr_array_unref (NIM_COURSE_VIEW (object)->rows);

  G_OBJECT_CLASS (nim_course_view_parent_class)->finalize (object);
}

static void
nim_course_view_class_init (NimCourseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_course_view_finalize;
  widget_class->grab_focus = nim_course_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-course-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, heading);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, summary);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, resume);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, resume_label);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, tiles);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, footer);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, reset);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, parts);
}

static void
nim_course_view_init (NimCourseView *self)
{
  const GPtrArray *parts = nim_course_get ()->parts;
  GtkWidget *columns[3];

  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  nim_adaptive_stack (self->heading);
  nim_adaptive_stack (self->tiles);
  nim_adaptive_stack (self->footer);
  nim_adaptive_set (self->parts, "orientation", GTK_ORIENTATION_VERTICAL, "homogeneous", FALSE,
                    NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++) {
    columns[i] = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
    gtk_box_append (self->parts, columns[i]);
  }
  /* A part goes to the column in which its middle lesson would fall. */
  for (guint i = 0; i < parts->len; i++) {
    const NimCoursePart *part = parts->pdata[i];
    gsize middle = self->rows->len + part->lessons->len / 2;
    gsize column = G_N_ELEMENTS (columns) * middle / nim_course_get ()->lessons->len;

    gtk_box_append (GTK_BOX (columns[column]), create_part (self, part));
  }
}
