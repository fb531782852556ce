#include "ui/teach/paper/nim-worksheet-dialog.h"

#include <glib/gi18n.h>

struct _NimWorksheetDialog {
  NimPaperDialog parent_instance;

  AdwComboRow *topic;
  AdwComboRow *difficulty;
  GtkWidget *count_row;
  GtkSpinButton *count;
  GtkSpinButton *copies;
  GtkEditable *heading;
  AdwComboRow *paper;
  GtkSpinButton *seed;

  GArray *topics;    /* NULL until the dialog is filled in. A deck has no id. */
  GPtrArray *slides; /* May be NULL. */
  char *deck_name;   /* May be NULL. */
};

G_DEFINE_FINAL_TYPE (NimWorksheetDialog, nim_worksheet_dialog, NIM_TYPE_PAPER_DIALOG)

/* What is typed counts at once, although the button's value waits for the focus to leave. */
static guint
get_number (GtkSpinButton *button)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (button));
  double least, most;

  gtk_spin_button_get_range (button, &least, &most);
  return (guint) (g_ascii_isdigit (*text) ? CLAMP (g_ascii_strtod (text, NULL), least, most)
                                          : gtk_spin_button_get_value (button));
}

/* It is never the deck's name alone, which a PDF of its slides may have. */
static void
suggest_file (NimWorksheetDialog *self, const char *title, gboolean of_deck)
{
  g_autofree char *name = of_deck && self->deck_name != NULL
                              /* Translators: the name of a file. %s is the name of a deck. */
                              ? g_strdup_printf (_ ("%s worksheet"), self->deck_name)
                              : g_strdup (_ ("Worksheet"));

  nim_paper_dialog_suggest_file (NIM_PAPER_DIALOG (self), *title != '\0' ? title : name,
                                 NIM_FORMAT_PDF);
}

static void
on_changed (NimWorksheetDialog *self)
{
  const char *topic;
  g_autofree char *title = NULL;
  NimPlan plan;

  if (self->topics == NULL)
    return;

  topic =
      g_array_index (self->topics, NimWorksheetTopic, adw_combo_row_get_selected (self->topic)).id;
  title = g_strstrip (g_strdup (gtk_editable_get_text (self->heading)));
  plan = (NimPlan){ .slides = topic == NULL ? self->slides : NULL,
                    .topic = topic,
                    .level = adw_combo_row_get_selected (self->difficulty),
                    .count = topic != NULL ? get_number (self->count) : 0,
                    .copies = get_number (self->copies),
                    .seed = get_number (self->seed),
                    .title = title };

  gtk_widget_set_visible (GTK_WIDGET (self->difficulty), topic != NULL);
  gtk_widget_set_visible (self->count_row, topic != NULL);
  suggest_file (self, title, topic == NULL);
  nim_printout_new_for_worksheets_async (&plan, adw_combo_row_get_selected (self->paper),
                                         nim_paper_dialog_start_work (NIM_PAPER_DIALOG (self)),
                                         nim_paper_dialog_on_printout_ready, self);
}

static void
nim_worksheet_dialog_dispose (GObject *object)
{
  NimWorksheetDialog *self = NIM_WORKSHEET_DIALOG (object);

  g_clear_pointer (&self->topics, g_array_unref);
  g_clear_pointer (&self->slides, g_ptr_array_unref);
  g_clear_pointer (&self->deck_name, g_free);

  G_OBJECT_CLASS (nim_worksheet_dialog_parent_class)->dispose (object);
}

static void
nim_worksheet_dialog_class_init (NimWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NIM_PAPER_DIALOG_CLASS (klass)->help_page = "worksheets";
  G_OBJECT_CLASS (klass)->dispose = nim_worksheet_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/nimbery/Nimbery/teach/paper/nim-worksheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NimWorksheetDialog, topic);
  gtk_widget_class_bind_template_child (widget_class, NimWorksheetDialog, difficulty);
  gtk_widget_class_bind_template_child (widget_class, NimWorksheetDialog, count_row);
  gtk_widget_class_bind_template_child (widget_class, NimWorksheetDialog, count);
  gtk_widget_class_bind_template_child (widget_class, NimWorksheetDialog, copies);
  gtk_widget_class_bind_template_child (widget_class, NimWorksheetDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, NimWorksheetDialog, paper);
  gtk_widget_class_bind_template_child (widget_class, NimWorksheetDialog, seed);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
set_up_number (GtkSpinButton *button, double least, double most, double value)
{
  gtk_spin_button_set_numeric (button, TRUE);
  gtk_spin_button_set_increments (button, 1, 10);
  gtk_spin_button_set_range (button, least, most);
  gtk_spin_button_set_value (button, value);
}

static void
nim_worksheet_dialog_init (NimWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  set_up_number (self->count, 1, NIM_MAX_QUESTIONS, NIM_DEFAULT_QUESTIONS);
  set_up_number (self->copies, 1, NIM_MAX_COPIES, 1);
  set_up_number (self->seed, 0, G_MAXUINT32, nim_worksheets_pick_seed ());
  adw_combo_row_set_selected (self->difficulty, NIM_DEFAULT_LEVEL);
  adw_combo_row_set_selected (self->paper, nim_paper_get_default_size ());
}

NimPaperDialog *
nim_worksheet_dialog_new (const NimSubject *subject)
{
  NimWorksheetDialog *self = g_object_new (NIM_TYPE_WORKSHEET_DIALOG, NULL);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  GArray *topics = nim_worksheet_topics_list ();

  if (subject->slides != NULL) {
    self->slides = g_ptr_array_ref (subject->slides);
    self->deck_name = g_strdup (subject->deck_name);
    g_array_prepend_vals (topics, &(NimWorksheetTopic){ NULL, _ ("This Deck") }, 1);
  }
  for (guint i = 0; i < topics->len; i++)
    gtk_string_list_append (titles, g_array_index (topics, NimWorksheetTopic, i).title);
  adw_combo_row_set_model (self->topic, G_LIST_MODEL (titles));

  self->topics = topics;
  on_changed (self);
  return NIM_PAPER_DIALOG (self);
}
