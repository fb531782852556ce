#include "ui/teach/deck/nim-slide-editor.h"

#include <glib/gi18n.h>

#include "ui/nim-adaptive.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"
#include "ui/play/nim-rule-picker.h"
#include "ui/teach/deck/nim-reference-picker.h"
#include "ui/teach/deck/nim-slide-preview.h"

struct _NimSlideEditor {
  GtkBox parent_instance;

  NimSlidePreview *preview;
  GtkWidget *columns;
  GtkWidget *subject;
  GtkLabel *subject_name;
  GtkEditable *typed;
  GtkWidget *play;
  GtkMenuButton *rule;
  NimRulePicker *rule_picker;
  NimReferencePicker *reference;
  GtkLabel *remark;
  GtkLabel *problem;
  GtkEditable *title;
  GtkTextBuffer *text;
  GtkLabel *text_problem;
  GtkEditable *question;
  GtkLabel *question_problem;
  GtkDropDown *reveal;
  GtkDropDown *proof;
  GtkWidget *notes;
  GtkTextBuffer *note;

  NimSlide *slide;
  NimSlide *unedited; /* As it was before any typing, which may come back to its saved game. */
  gboolean busy;      /* It is filling in its own fields. */
};

G_DEFINE_FINAL_TYPE (NimSlideEditor, nim_slide_editor, GTK_TYPE_BOX)

static void
show_problem (NimSlideEditor *self, GtkLabel *label, const GError *problem)
{
  const char *message = problem != NULL ? problem->message : "";

  if (!self->busy && !g_str_equal (gtk_label_get_text (label), message))
    nim_announce (GTK_WIDGET (self), message);
  g_object_set (label, "label", message, "visible", problem != NULL, NULL);
}

static void
show_problems (NimSlideEditor *self)
{
  const NimSlide *slide = self->slide;
  g_autoptr (GPtrArray) faults = nim_slide_list_faults (slide);
  const NimParagraph *first = faults->len > 0 ? faults->pdata[0] : NULL;
  const GError *in_question = slide->question != NULL ? slide->question->problem : NULL;

  show_problem (self, self->problem, slide->problem);
  show_problem (self, self->text_problem,
                first != NULL && first != slide->question ? first->problem : NULL);
  show_problem (self, self->question_problem, in_question);
  nim_widget_set_css_class (GTK_WIDGET (self->typed), "error", slide->problem != NULL);
  nim_widget_set_css_class (GTK_WIDGET (self->question), "error", in_question != NULL);
  g_object_set (self->remark, "label", slide->remark, "visible", slide->remark != NULL, NULL);
}

/* Takes @slide. */
static void
commit (NimSlideEditor *self, NimSlide *slide, gboolean shows)
{
  g_autoptr (NimSlide) old = self->slide;

  self->slide = slide;
  show_problems (self);
  if (shows)
    nim_slide_preview_show (self->preview, slide, g_str_equal (old->typed, slide->typed));
  g_signal_emit_by_name (self, "edited", slide);
}

static void
on_picked (NimSlideEditor *self, NimSlide *subject)
{
  commit (self, nim_slide_with_subject (self->slide, subject), TRUE);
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

static void
on_rule_picked (NimSlideEditor *self, NimRule *rule)
{
  gtk_editable_set_text (self->typed, rule->notation);
}

static void
on_rule_wanted (GtkMenuButton *button, gpointer data)
{
  NimSlideEditor *self = data;

  if (self->slide->rule != NULL)
    nim_rule_picker_set_current (self->rule_picker, self->slide->rule);
}

/* @field is the title's or the note's. */
static void
on_words (NimSlideEditor *self, gpointer field)
{
  g_autofree char *note = NULL;

  if (self->busy || self->slide == NULL)
    return;

  g_object_get (self->note, "text", &note, NULL);
  commit (self, nim_slide_with_words (self->slide, gtk_editable_get_text (self->title), note),
          field != self->note);
}

static void
on_text (NimSlideEditor *self)
{
  g_autofree char *text = NULL;

  if (self->busy || self->slide == NULL)
    return;

  g_object_get (self->text, "text", &text, NULL);
  commit (self, nim_slide_with_text (self->slide, text, gtk_editable_get_text (self->question)),
          TRUE);
}

static void
on_reveal (NimSlideEditor *self, GParamSpec *spec, GtkDropDown *drop_down)
{
  NimSlide *slide;

  if (self->busy || self->slide == NULL)
    return;

  slide = nim_slide_with_subject (self->slide, self->slide);
  slide->reveal = (NimReveal) gtk_drop_down_get_selected (drop_down);
  commit (self, slide, TRUE);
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
  gtk_widget_set_visible (GTK_WIDGET (self->rule), kind == NIM_SLIDE_VALUES);
  gtk_widget_set_visible (GTK_WIDGET (self->reference), is_reference);
  gtk_widget_set_visible (GTK_WIDGET (self->reveal), has_position);
  gtk_widget_set_visible (GTK_WIDGET (self->proof), kind == NIM_SLIDE_RESULT);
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
  nim_slide_preview_show (self->preview, slide, FALSE);
  if (slide == NULL)
    return;

  self->busy = TRUE;
  show_kind (self);
  show_problems (self);
  gtk_editable_set_text (self->typed, slide->typed);
  gtk_editable_set_text (self->title, slide->title != NULL ? slide->title : "");
  gtk_text_buffer_set_text (self->text, text, -1);
  gtk_editable_set_text (self->question, slide->question != NULL ? slide->question->typed : "");
  gtk_drop_down_set_selected (self->reveal, slide->reveal);
  gtk_drop_down_set_selected (self->proof, slide->reveal != NIM_REVEAL_STEPS);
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
  g_type_ensure (NIM_TYPE_RULE_PICKER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/nimbery/Nimbery/teach/deck/nim-slide-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, columns);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, subject);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, subject_name);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, typed);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, play);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, rule);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, rule_picker);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, reference);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, remark);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, problem);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, title);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, text);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, text_problem);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, question);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, question_problem);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, reveal);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, proof);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, notes);
  gtk_widget_class_bind_template_child (widget_class, NimSlideEditor, note);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_picked);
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
  nim_widget_keep_left_to_right (GTK_WIDGET (self->typed));
  nim_rule_picker_offer_one_row_only (self->rule_picker);
  gtk_menu_button_set_create_popup_func (self->rule, on_rule_wanted, self, NULL);
}
