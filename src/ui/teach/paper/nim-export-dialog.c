#include "ui/teach/paper/nim-export-dialog.h"

#include <glib/gi18n.h>

#include "ui/teach/paper/nim-format-row.h"

typedef enum {
  CONTENTS_SCREEN,
  CONTENTS_POSITION,
  CONTENTS_LESSON,
  CONTENTS_DECK,
  N_CONTENTS,
} Contents;

struct _NimExportDialog {
  NimPaperDialog parent_instance;

  AdwComboRow *contents;
  NimFormatRow *format;
  GtkWidget *explain_row;
  GtkSwitch *explain;
  GtkWidget *words_row;
  GtkSwitch *words;
  GtkWidget *black_and_white_row;
  GtkSwitch *black_and_white;
  GtkWidget *notes_row;
  GtkSwitch *notes;

  NimSubject subject;
  Contents offered[N_CONTENTS];
  guint n_offered; /* 0 until the dialog is filled in. */
};

G_DEFINE_FINAL_TYPE (NimExportDialog, nim_export_dialog, NIM_TYPE_PAPER_DIALOG)

/* The position, with the title and the note that the deck has for it. */
static NimSlide *
dup_slide (const NimSubject *self)
{
  g_autoptr (NimSlide) bare = nim_slide_new (self->position);

  for (guint i = 0; self->slides != NULL && i < self->slides->len; i++) {
    NimSlide *slide = self->slides->pdata[i];

    if (slide->position != NULL && nim_position_equal (slide->position, self->position) &&
        g_strcmp0 (slide->title, self->title) == 0)
      return g_object_ref (slide);
  }

  return nim_slide_with_words (bare, self->title, NULL);
}

static GPtrArray *
list_slides (const NimSubject *subject, Contents contents)
{
  GPtrArray *slides = contents == CONTENTS_DECK ? g_ptr_array_ref (subject->slides)
                                                : g_ptr_array_new_with_free_func (g_object_unref);

  if (contents == CONTENTS_POSITION)
    g_ptr_array_add (slides, dup_slide (subject));
  return slides;
}

static gboolean
has_notes (GPtrArray *slides)
{
  for (guint i = 0; i < slides->len; i++) {
    if (NIM_SLIDE (slides->pdata[i])->note != NULL)
      return TRUE;
  }

  return FALSE;
}

static NimExportFlags
get_flags (NimExportDialog *self, Contents contents)
{
  const NimStep *step = self->subject.step;
  gboolean on_graph = step != NULL && step->frame->diagram != NULL && contents == CONTENTS_POSITION;

  return (on_graph ? NIM_EXPORT_GRAPH : 0) |
         (gtk_switch_get_active (self->explain) ? NIM_EXPORT_EXPLAIN : 0) |
         (gtk_switch_get_active (self->notes) ? NIM_EXPORT_NOTES : 0) |
         (gtk_switch_get_active (self->words) ? 0 : NIM_EXPORT_PICTURE_ONLY) |
         (gtk_switch_get_active (self->black_and_white) ? NIM_EXPORT_BLACK_AND_WHITE : 0);
}

static void
prepare_slides (NimExportDialog *self, Contents contents, const char *title, GPtrArray *slides)
{
  NimExport *export = nim_export_new (title, get_flags (self, contents));

  if (contents == CONTENTS_SCREEN)
    nim_export_add_step (export, self->subject.step, title);
  nim_printout_new_for_export_async (export, slides,
                                     nim_paper_dialog_start_work (NIM_PAPER_DIALOG (self)),
                                     nim_paper_dialog_on_printout_ready, self);
}

static void
prepare_handout (NimExportDialog *self, Contents contents, const char *title, GPtrArray *slides)
{
  NimHandoutSource source = { slides, title, (get_flags (self, contents) & NIM_EXPORT_GRAPH) != 0 };

  if (contents == CONTENTS_LESSON)
    source = (NimHandoutSource){ .reference.lesson = self->subject.lesson };
  nim_printout_new_for_handout_async (&source, nim_paper_get_default_size (),
                                      nim_paper_dialog_start_work (NIM_PAPER_DIALOG (self)),
                                      nim_paper_dialog_on_printout_ready, self);
}

static void
on_changed (NimExportDialog *self)
{
  static const NimFormat formats[] = {
    [CONTENTS_SCREEN] = NIM_FORMATS_PAINTED | NIM_FORMAT_TEX,
    [CONTENTS_POSITION] = NIM_FORMATS_PAINTED | NIM_FORMAT_TEX | NIM_FORMAT_HTML,
    [CONTENTS_LESSON] = NIM_FORMAT_PDF | NIM_FORMAT_HTML,
    [CONTENTS_DECK] = NIM_FORMATS_PAINTED | NIM_FORMAT_TEX | NIM_FORMAT_HTML,
  };
  const NimSubject *subject = &self->subject;
  guint selected = adw_combo_row_get_selected (self->contents);
  Contents contents;
  NimFormat format;
  gboolean as_slides;
  const char *title;
  g_autoptr (GPtrArray) slides = NULL;

  if (selected >= self->n_offered)
    return;

  contents = self->offered[selected];
  if (contents == CONTENTS_SCREEN)
    gtk_switch_set_active (self->explain, FALSE);

  format = nim_format_row_offer (self->format, formats[contents]);
  as_slides = format != NIM_FORMAT_HTML && contents != CONTENTS_LESSON;
  title = contents == CONTENTS_DECK     ? subject->deck_name
          : contents == CONTENTS_LESSON ? subject->lesson->title
                                        : subject->title;
  slides = list_slides (subject, contents);

  gtk_widget_set_visible (self->explain_row,
                          as_slides && (subject->position != NULL || contents == CONTENTS_DECK));
  gtk_widget_set_visible (self->words_row, as_slides);
  gtk_widget_set_visible (self->black_and_white_row, as_slides);
  gtk_widget_set_visible (self->notes_row, as_slides && has_notes (slides));
  nim_paper_dialog_suggest_file (NIM_PAPER_DIALOG (self), title != NULL ? title : _ ("Nim"),
                                 format);
  (as_slides ? prepare_slides : prepare_handout) (self, contents, title, slides);
}

/* “As on Screen” is a single step, so asking for the whole explanation selects the next choice. */
static void
on_explain_changed (NimExportDialog *self)
{
  if (gtk_switch_get_active (self->explain) &&
      self->offered[adw_combo_row_get_selected (self->contents)] == CONTENTS_SCREEN)
    adw_combo_row_set_selected (self->contents, 1);
  else
    on_changed (self);
}

static void
nim_export_dialog_dispose (GObject *object)
{
  NimExportDialog *self = NIM_EXPORT_DIALOG (object);

  self->n_offered = 0;
  nim_subject_clear (&self->subject);

  G_OBJECT_CLASS (nim_export_dialog_parent_class)->dispose (object);
}

static void
nim_export_dialog_class_init (NimExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NIM_PAPER_DIALOG_CLASS (klass)->help_page = "export";
  G_OBJECT_CLASS (klass)->dispose = nim_export_dialog_dispose;

  g_type_ensure (NIM_TYPE_FORMAT_ROW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/nimbery/Nimbery/teach/paper/nim-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NimExportDialog, contents);
  gtk_widget_class_bind_template_child (widget_class, NimExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, NimExportDialog, explain_row);
  gtk_widget_class_bind_template_child (widget_class, NimExportDialog, explain);
  gtk_widget_class_bind_template_child (widget_class, NimExportDialog, words_row);
  gtk_widget_class_bind_template_child (widget_class, NimExportDialog, words);
  gtk_widget_class_bind_template_child (widget_class, NimExportDialog, black_and_white_row);
  gtk_widget_class_bind_template_child (widget_class, NimExportDialog, black_and_white);
  gtk_widget_class_bind_template_child (widget_class, NimExportDialog, notes_row);
  gtk_widget_class_bind_template_child (widget_class, NimExportDialog, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_explain_changed);
}

static void
nim_export_dialog_init (NimExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* In a game the screen shows the position, with words that are meant for the players. */
static gboolean
shows_more_than_position (const NimSubject *subject)
{
  const NimFrame *frame = subject->step->frame;
  gboolean marked = FALSE;

  if (frame->diagram != NULL)
    marked = frame->diagram->cells[frame->diagram->here].state != NIM_CELL_BLANK;
  for (guint i = 0; i < frame->marks->len; i++)
    marked = marked || g_array_index (frame->marks, NimMark, i).kind != NIM_MARK_TAKEN;
  return subject->position == NULL || marked || frame->table != NIM_TABLE_NONE ||
         frame->grid != NULL;
}

static void
offer_contents (NimExportDialog *self)
{
  const NimSubject *subject = &self->subject;
  const gboolean available[] = { subject->step != NULL, subject->position != NULL,
                                 subject->lesson != NULL, subject->slides != NULL };
  const char *names[] = { _ ("As on Screen"), _ ("This Position"), _ ("This Lesson"),
                          _ ("Whole Deck") };
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);
  guint count = 0;

  for (Contents contents = 0; contents < N_CONTENTS; contents++) {
    if (available[contents]) {
      self->offered[count++] = contents;
      gtk_string_list_append (list, names[contents]);
    }
  }

  adw_combo_row_set_model (self->contents, G_LIST_MODEL (list));
  /* With no step on screen the deck is on show, so start with “Whole Deck”, which is the last
   * choice. A lesson comes just before it. */
  if (subject->lesson != NULL)
    adw_combo_row_set_selected (self->contents, count - (subject->slides != NULL ? 2 : 1));
  else if (subject->step == NULL)
    adw_combo_row_set_selected (self->contents, count - 1);
  else
    adw_combo_row_set_selected (self->contents, shows_more_than_position (subject) ? 0 : 1);
  self->n_offered = count;
}

NimPaperDialog *
nim_export_dialog_new (NimSubject *subject, gboolean only_print)
{
  NimExportDialog *self =
      g_object_new (NIM_TYPE_EXPORT_DIALOG, "title", only_print ? _ ("Print") : _ ("Export"), NULL);

  self->subject = *subject;
  *subject = (NimSubject){ 0 };

  if (only_print) {
    gtk_widget_set_visible (GTK_WIDGET (self->format), FALSE);
    nim_paper_dialog_offer_only_print (NIM_PAPER_DIALOG (self));
  }
  offer_contents (self);
  on_changed (self);

  return NIM_PAPER_DIALOG (self);
}

NimPaperDialog *
nim_export_dialog_new_for_web_page (NimSubject *subject)
{
  NimExportDialog *self = NIM_EXPORT_DIALOG (nim_export_dialog_new (subject, FALSE));

  adw_combo_row_set_selected (self->contents, self->n_offered - 1);
  nim_format_row_select (self->format, NIM_FORMAT_HTML);
  return NIM_PAPER_DIALOG (self);
}
