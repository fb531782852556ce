#include "ui/teach/deck/nim-reference-picker.h"

#include <glib/gi18n.h>

#include "learn/nim-course.h"
#include "ui/compat/nim-compat.h"
#include "ui/nim-widgets.h"

/* The key under which an item of the first list has what a deck calls it. */
#define ID "nim-id"

struct _NimReferencePicker {
  GtkBox parent_instance;

  GtkDropDown *subjects;
  GtkDropDown *pages;
  GtkWidget *open;

  NimSlide *slide;
  gboolean busy; /* It is changing its own lists. */
};

G_DEFINE_FINAL_TYPE (NimReferencePicker, nim_reference_picker, GTK_TYPE_BOX)

static void
append_item (GListStore *items, const char *title, const char *id)
{
  g_autoptr (GtkStringObject) item = gtk_string_object_new (title);

  g_object_set_data (G_OBJECT (item), ID, (gpointer) id);
  g_list_store_append (items, item);
}

static void
list_lessons (GListStore *items)
{
  NimCourse *course = nim_course_get ();

  for (guint i = 0; i < course->lessons->len; i++) {
    const NimLesson *lesson = nim_course_get_lesson (course, course->lessons->pdata[i]);

    append_item (items, lesson->title, lesson->id);
  }
}

static void
list_results (GListStore *items)
{
  const GPtrArray *results = nim_notebook_get ()->results;

  for (guint i = 0; i < results->len; i++) {
    const NimResult *result = results->pdata[i];

    append_item (items, result->title, result->id);
  }
}

/* A lesson from a file, or a name that is not known, comes first and has no id. */
static void
show_subjects (NimReferencePicker *self)
{
  const NimSlide *slide = self->slide;
  const NimLesson *lesson = slide->reference.lesson;
  g_autoptr (GListStore) items = g_list_store_new (GTK_TYPE_STRING_OBJECT);
  const char *id = slide->result != NULL                   ? slide->result->id
                   : lesson != NULL && lesson->uri == NULL ? lesson->id
                                                           : NULL;
  guint selected = 0;

  if (id == NULL)
    append_item (items, lesson != NULL ? lesson->title : slide->typed, NULL);
  if (slide->kind == NIM_SLIDE_LESSON)
    list_lessons (items);
  else
    list_results (items);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (items)); i++) {
    g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (items), i);

    selected = g_strcmp0 (g_object_get_data (item, ID), id) == 0 ? i : selected;
  }
  gtk_drop_down_set_model (self->subjects, G_LIST_MODEL (items));
  gtk_drop_down_set_selected (self->subjects, selected);
}

static void
show_pages (NimReferencePicker *self)
{
  const NimReference *reference = &self->slide->reference;
  g_autoptr (GtkStringList) items =
      gtk_string_list_new ((const char *[]){ _ ("Every Page"), NULL });
  guint selected = 0;

  for (guint i = 0; self->slide->problem == NULL && reference->lesson != NULL &&
                    i < reference->lesson->pages->len;
       i++) {
    const NimPage *page = reference->lesson->pages->pdata[i];

    /* Translators: the number of a lesson's page, and its title. */
    gtk_string_list_take (items, g_strdup_printf (_ ("Page %u: %s"), i + 1, page->title));
    selected = page == reference->page ? i + 1 : selected;
  }
  gtk_drop_down_set_model (self->pages, G_LIST_MODEL (items));
  gtk_drop_down_set_selected (self->pages, selected);
}

void
nim_reference_picker_set_slide (NimReferencePicker *self, NimSlide *slide)
{
  gboolean is_lesson = slide->kind == NIM_SLIDE_LESSON;

  self->busy = TRUE;
  g_set_object (&self->slide, slide);
  show_subjects (self);
  show_pages (self);
  self->busy = FALSE;

  nim_accessible_set_name (self->subjects, is_lesson ? _ ("Lesson") : _ ("Result"));
  gtk_widget_set_visible (GTK_WIDGET (self->pages), is_lesson);
  gtk_widget_set_visible (self->open, is_lesson);
}

static void
on_subject (NimReferencePicker *self)
{
  GObject *item = gtk_drop_down_get_selected_item (self->subjects);
  const char *id = item != NULL ? g_object_get_data (item, ID) : NULL;
  NimSlideKind kind = self->slide->kind;

  if (self->busy || id == NULL)
    return;

  g_object_unref (self->slide);
  self->slide = nim_slide_new_of_kind (kind, id, NULL);
  self->busy = TRUE;
  show_pages (self);
  self->busy = FALSE;
  g_signal_emit_by_name (self, "picked", self->slide);
}

static void
on_page (NimReferencePicker *self)
{
  const NimLesson *lesson = self->slide->reference.lesson;
  guint index = gtk_drop_down_get_selected (self->pages);
  g_autoptr (NimSlide) slide = NULL;

  if (self->busy || lesson == NULL || index > lesson->pages->len)
    return;

  slide =
      nim_slide_new_from_lesson (lesson, index > 0 ? lesson->pages->pdata[index - 1] : NULL, NULL);
  g_signal_emit_by_name (self, "picked", slide);
}

static void
on_file (GtkWidget *widget, GFile *file)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autoptr (NimSlide) slide = nim_slide_new_of_kind (NIM_SLIDE_LESSON, path, NULL);

  nim_reference_picker_set_slide (NIM_REFERENCE_PICKER (widget), slide);
  g_signal_emit_by_name (widget, "picked", slide);
}

static void
choose_file (NimReferencePicker *self)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Lessons"));
  gtk_file_filter_add_suffix (filter, "xml");
  nim_choose_file (GTK_WIDGET (self), _ ("Choose a Lesson"), filter, on_file);
}

static GtkDropDown *
add_drop_down (NimReferencePicker *self, GCallback on_selected)
{
  GtkDropDown *drop_down = g_object_new (GTK_TYPE_DROP_DOWN, "hexpand", TRUE, NULL);

  nim_drop_down_let_shrink (drop_down);
  g_signal_connect_swapped (drop_down, "notify::selected", on_selected, self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (drop_down));
  return drop_down;
}

static gboolean
nim_reference_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_REFERENCE_PICKER (widget)->subjects));
}

static void
nim_reference_picker_dispose (GObject *object)
{
  NimReferencePicker *self = NIM_REFERENCE_PICKER (object);

  self->busy = TRUE;
  G_OBJECT_CLASS (nim_reference_picker_parent_class)->dispose (object);
  g_clear_object (&self->slide);
}

static void
nim_reference_picker_class_init (NimReferencePickerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nim_reference_picker_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = nim_reference_picker_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = nim_widget_focus_children;
  g_signal_new ("picked", NIM_TYPE_REFERENCE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, NIM_TYPE_SLIDE);
}

static void
nim_reference_picker_init (NimReferencePicker *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 6);
  self->subjects = add_drop_down (self, G_CALLBACK (on_subject));
  self->pages = add_drop_down (self, G_CALLBACK (on_page));
  nim_accessible_set_name (self->pages, _ ("Page"));

  self->open = g_object_new (GTK_TYPE_BUTTON, "icon-name", "document-open-symbolic", "tooltip-text",
                             _ ("Use a Lesson from a File"), NULL);
  g_signal_connect_swapped (self->open, "clicked", G_CALLBACK (choose_file), self);
  gtk_box_append (GTK_BOX (self), self->open);
}
