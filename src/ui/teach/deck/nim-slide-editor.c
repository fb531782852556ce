#include "ui/teach/deck/nim-slide-editor.h"

#include <glib/gi18n.h>

#include "rules/notation/nim-row-rule.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"
#include "ui/play/nim-rule-picker.h"
#include "ui/teach/deck/nim-reference-picker.h"
#include "ui/teach/deck/nim-slide-preview.h"

/* Half a formula or half a position is no mistake until the typing has paused this long. */
#define PATIENCE_MS 900

struct _NimSlideEditor {
  GtkBox parent_instance;

  NimSlidePreview *preview;
  GtkWidget *columns;
  GtkWidget *subject;
  GtkLabel *subject_name;
  GtkEditable *typed;
  GtkWidget *play;
  GtkMenuButton *rule;
  NimReferencePicker *reference;
  GtkLabel *remark;
  GtkLabel *problem;
  GtkEditable *title;
  GtkTextBuffer *text;
  GtkWidget *text_field;
  GtkEditable *question;
  GtkWidget *sequel;
  GtkDropDown *reveal;
  GtkWidget *notes;
  GtkTextBuffer *note;

  NimSlide *slide;
  NimSlide *unedited; /* As it was before any typing, which may come back to its saved game. */
  gboolean busy;      /* It is filling in its own fields. */
  guint timer;        /* It waits to point out a problem. */
};

G_DEFINE_FINAL_TYPE (NimSlideEditor, nim_slide_editor, GTK_TYPE_BOX)

/* Marks each field that has a problem, and tells of the first. */
static void
show_problems (NimSlideEditor *self)
{
  const NimSlide *slide = self->slide;
  g_autoptr (GPtrArray) faults = nim_slide_list_faults (slide);
  const NimParagraph *fault = faults->len > 0 ? faults->pdata[0] : NULL;
  const GError *problem = slide->problem == NULL && fault != NULL ? fault->problem : slide->problem;
  const char *message = problem != NULL ? problem->message : "";

  if (!self->busy && !g_str_equal (gtk_label_get_text (self->problem), message))
    nim_announce (GTK_WIDGET (self), message);
  g_object_set (self->problem, "label", message, "visible", problem != NULL, NULL);
  g_object_set (self->remark, "label", slide->remark, "visible", slide->remark != NULL, NULL);

  nim_widget_set_css_class (GTK_WIDGET (self->typed), "error", slide->problem != NULL);
  nim_widget_set_css_class (self->text_field, "faulty", fault != NULL && fault != slide->question);
  nim_widget_set_css_class (GTK_WIDGET (self->question), "error",
                            slide->question != NULL && slide->question->problem != NULL);
}

/* A definition has no proof to show. */
static void
enable_sequel (NimSlideEditor *self)
{
  const NimResult *result = self->slide->result;

  gtk_widget_set_sensitive (self->sequel, result == NULL || *result->proof != NULL);
}

static void
catch_up (gpointer data)
{
  NimSlideEditor *self = data;

  self->timer = 0;
  show_problems (self);
  nim_slide_preview_follow (self->preview, self->slide);
}

/* Takes @slide. */
static void
commit (NimSlideEditor *self, NimSlide *slide)
{
  g_autoptr (NimSlide) old = g_steal_pointer (&self->slide);

  self->slide = slide;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (nim_slide_has_problem (slide))
    self->timer = g_timeout_add_once (PATIENCE_MS, catch_up, self);
  else if (g_strcmp0 (old->note, slide->note) == 0)
    catch_up (self);
  g_signal_emit_by_name (self, "edited", slide);
}

static void
on_picked (NimSlideEditor *self, NimSlide *subject)
{
  commit (self, nim_slide_with_subject (self->slide, subject));
  enable_sequel (self);
}

static void
on_typed (NimSlideEditor *self)
{
  g_autoptr (NimSlide) subject = NULL;

  if (self->busy || self->slide == NULL)
    return;

  subject = nim_slide_new_of_kind (self->slide->kind, gtk_editable_get_text (self->typed), NULL);
  nim_slide_adopt_game (subject, self->unedited);
  on_picked (self, subject);
}

/* The rows of @position, which may be NULL, if each can follow @rule; or else the rule's example.
 */
static char *
dup_notation_under (NimRule *rule, const NimPosition *position)
{
  const NimRuleClass *klass = rule->klass;
  g_autoptr (NimPosition) example = nim_notation_parse (klass->example, NIM_MAX_ROWS, NULL, NULL);
  const NimPosition *old = position != NULL && position->n_rows > 0 ? position : example;
  g_autoptr (NimPosition) changed =
      klass->has_sequence && klass->sites == NULL
          ? nim_position_new_rows (rule, old->rows, old->n_rows, old->misere)
          : nim_row_rule_apply (rule, example, 0);

  return nim_position_to_string (changed);
}

static void
on_rule_picked (NimSlideEditor *self, NimRule *rule)
{
  g_autofree char *notation = self->slide->kind == NIM_SLIDE_VALUES
                                  ? g_strdup (rule->notation)
                                  : dup_notation_under (rule, self->slide->position);

  gtk_editable_set_text (self->typed, notation);
}

static void
on_rule_wanted (GtkMenuButton *button, gpointer data)
{
  NimSlideEditor *self = data;
  const NimSlide *slide = self->slide;
  const NimRule *rule = slide->position != NULL && slide->position->n_parts > 0
                            ? slide->position->parts[0].rule
                            : slide->rule;
  NimRulePicker *picker = g_object_new (NIM_TYPE_RULE_PICKER, NULL);

  if (slide->kind == NIM_SLIDE_VALUES)
    nim_rule_picker_offer_one_row_only (picker);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_rule_picked), self);
  gtk_menu_button_set_popover (button, GTK_WIDGET (picker));
  if (rule != NULL)
    nim_rule_picker_set_current (picker, rule);
}

static void
on_words (NimSlideEditor *self)
{
  g_autofree char *note = NULL;

  if (self->busy || self->slide == NULL)
    return;

  g_object_get (self->note, "text", &note, NULL);
  commit (self, nim_slide_with_words (self->slide, gtk_editable_get_text (self->title), note));
}

static void
on_text (NimSlideEditor *self)
{
  g_autofree char *text = NULL;

  if (self->busy || self->slide == NULL)
    return;

  g_object_get (self->text, "text", &text, NULL);
  commit (self, nim_slide_with_text (self->slide, text, gtk_editable_get_text (self->question)));
}

static void
on_reveal (NimSlideEditor *self)
{
  NimSlide *slide;

  if (self->busy || self->slide == NULL)
    return;

  slide = nim_slide_with_subject (self->slide, self->slide);
  slide->reveal = (NimReveal) gtk_drop_down_get_selected (self->reveal);
  commit (self, slide);
}

/* Says what each NimReveal means for this kind of slide. The last two may mean the same. */
static void
show_reveal (NimSlideEditor *self)
{
  static const char *const names[NIM_N_SLIDE_KINDS][4] = {
    [NIM_SLIDE_POSITION] = { N_ ("The Answer, Step by Step"), N_ ("Just the Answer"),
                             N_ ("Nothing More") },
    [NIM_SLIDE_GRAPH] = { N_ ("Who Wins, and the Values"), N_ ("Who Wins"), N_ ("Nothing More") },
    [NIM_SLIDE_VALUES] = { N_ ("The Values, Explained"), N_ ("Just the Values"),
                           N_ ("Nothing More") },
    [NIM_SLIDE_RESULT] = { N_ ("Its Proof"), N_ ("Nothing More") },
  };
  g_autoptr (GtkStringList) items = gtk_string_list_new (NULL);
  guint length = 0;

  for (const char *const *name = names[self->slide->kind]; *name != NULL; name++, length++)
    gtk_string_list_append (items, _ (*name));
  gtk_widget_set_visible (self->sequel, length > 0);
  gtk_drop_down_set_model (self->reveal, G_LIST_MODEL (items));
  gtk_drop_down_set_selected (self->reveal, MIN (self->slide->reveal, length - 1));
}

/* Offers the fields that the slide's kind has. */
static void
show_kind (NimSlideEditor *self)
{
  static const char *const names[NIM_N_SLIDE_KINDS] = {
    [NIM_SLIDE_POSITION] = N_ ("Position"), [NIM_SLIDE_WORDS] = N_ ("Cannot be read"),
    [NIM_SLIDE_LESSON] = N_ ("Lesson"),     [NIM_SLIDE_RESULT] = N_ ("Result"),
    [NIM_SLIDE_VALUES] = N_ ("Rule"),       [NIM_SLIDE_GRAPH] = N_ ("Position"),
  };
  NimSlideKind kind = self->slide->kind;
  gboolean has_position = kind == NIM_SLIDE_POSITION || kind == NIM_SLIDE_GRAPH;
  gboolean is_reference = kind == NIM_SLIDE_LESSON || kind == NIM_SLIDE_RESULT;

  gtk_widget_set_visible (self->subject, kind != NIM_SLIDE_WORDS || self->slide->problem != NULL);
  gtk_label_set_text (self->subject_name, _ (names[kind]));
  nim_accessible_set_name (self->typed, _ (names[kind]));
  g_object_set (self->typed, "visible", !is_reference, "placeholder-text",
                has_position ? _ ("Type a position, such as 3 4 5") : NULL, NULL);
  gtk_widget_set_visible (self->play, has_position);
  gtk_widget_set_visible (GTK_WIDGET (self->rule), has_position || kind == NIM_SLIDE_VALUES);
  gtk_widget_set_visible (GTK_WIDGET (self->reference), is_reference);
  if (is_reference)
    nim_reference_picker_set_slide (self->reference, self->slide);
}

void
nim_slide_editor_set_slide (NimSlideEditor *self, NimSlide *slide)
{
  g_autofree char *text = slide != NULL ? nim_slide_dup_typed_text (slide) : NULL;

  if (!g_set_object (&self->slide, slide))
    return;

  g_set_object (&self->unedited, slide);
  g_clear_handle_id (&self->timer, g_source_remove);
  nim_slide_preview_show (self->preview, slide);
  if (slide == NULL)
    return;

  self->busy = TRUE;
  show_kind (self);
  show_reveal (self);
  enable_sequel (self);
  show_problems (self);
  gtk_editable_set_text (self->typed, slide->typed);
  gtk_editable_set_text (self->title, slide->title != NULL ? slide->title : "");
  gtk_text_buffer_set_text (self->text, text, -1);
  gtk_editable_set_text (self->question, nim_slide_get_typed_question (slide));
  gtk_text_buffer_set_text (self->note, slide->note != NULL ? slide->note : "", -1);
  self->busy = FALSE;
}

void
nim_slide_editor_hide_note (NimSlideEditor *self)
{
  gtk_widget_set_visible (self->notes, FALSE);
}

static void
show_note (NimSlideEditor *self)
{
  gtk_widget_set_visible (self->notes, TRUE);
  gtk_widget_child_focus (self->notes, GTK_DIR_TAB_FORWARD);
}

static gboolean
nim_slide_editor_grab_focus (GtkWidget *widget)
{
  NimSlideEditor *self = NIM_SLIDE_EDITOR (widget);

  if (!gtk_widget_get_visible (self->subject))
    return gtk_widget_grab_focus (GTK_WIDGET (self->title));
  return gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->typed))
                                    ? GTK_WIDGET (self->typed)
                                    : GTK_WIDGET (self->reference));
}

static void
nim_slide_editor_dispose (GObject *object)
{
  NimSlideEditor *self = NIM_SLIDE_EDITOR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->slide);
  g_clear_object (&self->unedited);

  G_OBJECT_CLASS (nim_slide_editor_parent_class)->dispose (object);
}

static void
nim_slide_editor_class_init (NimSlideEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_slide_editor_dispose;
  widget_class->grab_focus = nim_slide_editor_grab_focus;
  widget_class->focus = nim_widget_focus_children;
  g_signal_new ("edited", NIM_TYPE_SLIDE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, NIM_TYPE_SLIDE);

  g_type_ensure (NIM_TYPE_SLIDE_PREVIEW);
  g_type_ensure (NIM_TYPE_REFERENCE_PICKER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/nimbery/Nimbery/teach/deck/nim-slide-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, columns);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, subject);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, subject_name);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, typed);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, play);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, rule);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, reference);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, remark);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, problem);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, title);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, text);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, text_field);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, question);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, sequel);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, reveal);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, notes);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, note);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_words);
  gtk_widget_class_bind_template_callback (widget_class, on_text);
  gtk_widget_class_bind_template_callback (widget_class, on_reveal);
  gtk_widget_class_bind_template_callback (widget_class, show_note);
}

static void
nim_slide_editor_init (NimSlideEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nim_adaptive_stack (self->columns);
  nim_adaptive_set (self->columns, "homogeneous", FALSE, NULL);
  nim_drop_down_let_shrink (self->reveal);
  nim_widget_keep_left_to_right (GTK_WIDGET (self->typed));
  gtk_menu_button_set_create_popup_func (self->rule, on_rule_wanted, self, NULL);
}
