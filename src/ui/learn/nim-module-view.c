#include "ui/learn/nim-module-view.h"

#include "ui/learn/nim-course-widgets.h"
#include "ui/nim-widgets.h"

struct _NimModuleView {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkListBox *lessons;
  int next; /* The first lesson that has no flame, or else the first of all. */
};

G_DEFINE_FINAL_TYPE (NimModuleView, nim_module_view, ADW_TYPE_BIN)

static GtkWidget *
create_row (const NimLesson *lesson, NimFlame flame)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  NimThumbnail *picture = nim_thumbnail_new ();
  g_autofree char *name = nim_course_widgets_dup_name (lesson->title, flame);

  nim_course_widgets_show_lesson (picture, lesson);
  gtk_box_append (words, nim_label_new (lesson->title, "tile-title"));
  gtk_box_append (words, nim_label_new (lesson->teaser, "tile-subtitle"));
  gtk_box_append (box, GTK_WIDGET (picture));
  gtk_box_append (box, GTK_WIDGET (words));
  gtk_box_append (box, nim_course_widgets_new_mark (flame));

  nim_actionable_set (row, "learn.lesson", lesson->id);
  nim_accessible_set_name (row, name);
  return row;
}

void
nim_module_view_show (NimModuleView *self, const NimCourseModule *module, NimProgress *progress)
{
  nim_list_box_remove_all (self->lessons);

  gtk_label_set_text (self->title, module->title);
  gtk_label_set_text (self->summary, module->summary);
  nim_accessible_set_name (self->lessons, module->title);
  self->next = 0;
  for (guint i = module->lessons->len; i-- > 0;) {
    const NimLesson *lesson = nim_course_get_lesson (nim_course_get (), module->lessons->pdata[i]);
    NimFlame flame = nim_progress_get_flame (progress, lesson);

    gtk_list_box_prepend (self->lessons, create_row (lesson, flame));
    if (flame == NIM_FLAME_NONE)
      self->next = (int) i;
  }
}

static gboolean
nim_module_view_grab_focus (GtkWidget *widget)
{
  NimModuleView *self = NIM_MODULE_VIEW (widget);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->lessons, self->next);

  return row != NULL && gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
nim_module_view_class_init (NimModuleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nim_module_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-module-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimModuleView, title);
  gtk_widget_class_bind_template_child (widget_class, NimModuleView, summary);
  gtk_widget_class_bind_template_child (widget_class, NimModuleView, lessons);
}

static void
nim_module_view_init (NimModuleView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
