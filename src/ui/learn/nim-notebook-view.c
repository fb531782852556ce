#include "ui/learn/nim-notebook-view.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "learn/nim-course.h"
#include "learn/nim-glossary.h"
#include "ui/learn/nim-result-box.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"

/* The room that is left above whatever is scrolled to. */
#define HEADROOM 12

struct _NimNotebookView {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *sheet;
  GtkBox *column;
  GtkFlowBox *contents;

  GHashTable *entries; /* Widgets, by the id of their result. */
  GHashTable *proofs;  /* The same for their expanders. */
  GtkWidget *wanted;   /* What was last turned to. */
};

G_DEFINE_FINAL_TYPE (NimNotebookView, nim_notebook_view, ADW_TYPE_BIN)

static void
scroll_to_wanted (GtkWidget *widget)
{
  NimNotebookView *self = NIM_NOTEBOOK_VIEW (widget);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (self->wanted, self->sheet, &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                              bounds.origin.y - HEADROOM);
}

static void
turn_to (NimNotebookView *self, GtkWidget *wanted)
{
  GtkViewport *viewport = GTK_VIEWPORT (gtk_scrolled_window_get_child (self->scroller));

  /* The viewport would glide to the focus, and so undo the jump. */
  self->wanted = wanted;
  gtk_viewport_set_scroll_to_focus (viewport, FALSE);
  gtk_root_set_focus (gtk_widget_get_root (wanted), NULL);
  gtk_widget_child_focus (wanted, GTK_DIR_TAB_FORWARD);
  gtk_viewport_set_scroll_to_focus (viewport, TRUE);
  nim_widget_after_layout (GTK_WIDGET (self), scroll_to_wanted);
}

void
nim_notebook_view_turn_to (NimNotebookView *self, const char *id)
{
  GtkWidget *entry = g_hash_table_lookup (self->entries, id);
  GtkExpander *proof = g_hash_table_lookup (self->proofs, id);

  if (proof != NULL)
    gtk_expander_set_expanded (proof, TRUE);
  turn_to (self, entry != NULL ? entry : self->sheet);
}

const NimResult *
nim_notebook_view_get_result (NimNotebookView *self)
{
  const GPtrArray *results = nim_notebook_get ()->results;
  const NimResult *first = NULL;

  for (guint i = 0; i < results->len; i++) {
    const NimResult *result = results->pdata[i];
    GtkWidget *entry = g_hash_table_lookup (self->entries, result->id);
    graphene_rect_t box;

    if (!gtk_widget_compute_bounds (entry, GTK_WIDGET (self), &box) ||
        box.origin.y + box.size.height * 2 / 3 < 0 ||
        box.origin.y > (float) gtk_widget_get_height (GTK_WIDGET (self)))
      continue;
    if (gtk_widget_get_focus_child (entry) != NULL)
      return result;
    first = first != NULL ? first : result;
  }
  return first;
}

static GtkWidget *
create_box (const char *style)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (box, style);
  return box;
}

static void
on_chapter_chosen (GtkWidget *chapter)
{
  turn_to (NIM_NOTEBOOK_VIEW (gtk_widget_get_ancestor (chapter, NIM_TYPE_NOTEBOOK_VIEW)), chapter);
}

static GtkBox *
add_chapter (NimNotebookView *self, const char *title)
{
  GtkWidget *chapter = create_box ("chapter");
  GtkWidget *button = gtk_button_new_with_label (title);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chapter_chosen), chapter);
  gtk_flow_box_append (self->contents, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);

  gtk_box_append (GTK_BOX (chapter), nim_label_new (title, "chapter-title"));
  gtk_box_append (self->column, chapter);
  return GTK_BOX (chapter);
}

static GtkWidget *
create_link (const NimLesson *lesson)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Lesson"), "has-frame", FALSE,
                                    "valign", GTK_ALIGN_START, NULL);

  nim_actionable_set (button, "learn.lesson", lesson->id);
  /* Translators: %s is a lesson's title. */
  nim_widget_take_name (button, g_strdup_printf (_ ("Open the Lesson “%s”"), lesson->title));
  return button;
}

static void
on_proof_toggled (GtkWidget *expander, GParamSpec *spec, char **paragraphs)
{
  g_autofree char *words = g_strjoinv ("\n", paragraphs);

  if (gtk_expander_get_expanded (GTK_EXPANDER (expander)))
    nim_announce (expander, words);
}

static GtkWidget *
create_proof (const NimResult *result)
{
  GtkWidget *expander = gtk_expander_new (_ ("Proof"));
  GtkWidget *paragraphs = create_box ("paragraphs");

  for (char **paragraph = result->proof; *paragraph != NULL; paragraph++) {
    g_autofree char *text = g_strconcat (*paragraph, paragraph[1] == NULL ? "\u00a0∎" : "", NULL);

    gtk_box_append (GTK_BOX (paragraphs), nim_result_box_new_label (text, "paragraph"));
  }

  nim_accessible_set_name (expander, _ ("Proof"));
  g_signal_connect (expander, "notify::expanded", G_CALLBACK (on_proof_toggled), result->proof);
  /* GTK 4.8 would let an arrow key look for the focus among paragraphs that are folded away. */
  gtk_widget_set_can_focus (paragraphs, FALSE);
  gtk_expander_set_child (GTK_EXPANDER (expander), paragraphs);
  return expander;
}

/* A screen reader says the result when the focus comes to its buttons. */
static GtkWidget *
create_entry (const NimResult *result)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  g_autofree char *words = g_strjoin (". ", result->title, result->statement, NULL);
  g_autofree char *spoken = nim_spoken (words);

  gtk_widget_add_css_class (entry, "notebook-entry");
  nim_accessible_set_name (entry, spoken);
  return entry;
}

static void
add_result (NimNotebookView *self, GtkBox *chapter, const NimResult *result)
{
  const NimLesson *lesson = nim_course_get_lesson (nim_course_get (), result->lesson);
  GtkWidget *entry = create_entry (result);
  GtkWidget *box = nim_result_box_new (result->title, result->statement, NULL,
                                       lesson != NULL ? create_link (lesson) : NULL);

  gtk_box_append (GTK_BOX (entry), box);
  gtk_box_append (chapter, entry);
  g_hash_table_insert (self->entries, result->id, entry);

  if (*result->proof == NULL) {
    gtk_widget_add_css_class (box, "definition");
  } else {
    GtkWidget *proof = create_proof (result);

    gtk_box_append (GTK_BOX (entry), proof);
    g_hash_table_insert (self->proofs, result->id, proof);
  }
}

static void
add_glossary (NimNotebookView *self)
{
  const GPtrArray *terms = nim_glossary_get ();
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  for (guint i = 0; i < terms->len; i++) {
    const NimDefinition *term = terms->pdata[i];
    GtkWidget *words = create_box ("term");

    gtk_box_append (GTK_BOX (words), nim_result_box_new_label (term->name, "heading"));
    gtk_box_append (GTK_BOX (words), nim_result_box_new_label (term->meaning, "paragraph"));
    gtk_list_box_append (GTK_LIST_BOX (list), g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", words,
                                                            "activatable", FALSE, NULL));
  }

  gtk_widget_add_css_class (list, "boxed-list");
  nim_accessible_set_name (list, _ ("Glossary"));
  gtk_box_append (add_chapter (self, _ ("Glossary")), list);
}

static gboolean
nim_notebook_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_get_focus_child (widget) != NULL ||
         gtk_widget_child_focus (NIM_NOTEBOOK_VIEW (widget)->wanted, GTK_DIR_TAB_FORWARD);
}

static void
nim_notebook_view_finalize (GObject *object)
{
  NimNotebookView *self = NIM_NOTEBOOK_VIEW (object);

  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->proofs);

  G_OBJECT_CLASS (nim_notebook_view_parent_class)->finalize (object);
}

static void
nim_notebook_view_class_init (NimNotebookViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_notebook_view_finalize;
  widget_class->grab_focus = nim_notebook_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-notebook-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimNotebookView, scroller);
  gtk_widget_class_bind_template_child (widget_class, NimNotebookView, sheet);
  gtk_widget_class_bind_template_child (widget_class, NimNotebookView, column);
  gtk_widget_class_bind_template_child (widget_class, NimNotebookView, contents);
}

static void
nim_notebook_view_init (NimNotebookView *self)
{
  const GPtrArray *chapters = nim_notebook_get ()->chapters;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->entries = g_hash_table_new (g_str_hash, g_str_equal);
  self->proofs = g_hash_table_new (g_str_hash, g_str_equal);
  self->wanted = self->sheet;

  for (guint i = 0; i < chapters->len; i++) {
    const NimChapter *chapter = chapters->pdata[i];
    GtkBox *box = add_chapter (self, chapter->title);

    for (guint j = 0; j < chapter->results->len; j++)
      add_result (self, box, chapter->results->pdata[j]);
  }
  add_glossary (self);
}

NimNotebookView *
nim_notebook_view_new (void)
{
  return g_object_new (NIM_TYPE_NOTEBOOK_VIEW, NULL);
}
