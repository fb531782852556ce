#include "ui/learn/nim-feedback-box.h"

#include "base/nim-scripts.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"

struct _NimFeedbackBox {
  GtkBox parent_instance;

  GtkWidget *heading;
  GtkWidget *tick;
  GtkWidget *title;
  GtkWidget *text;
  char *announced;
};

G_DEFINE_FINAL_TYPE (NimFeedbackBox, nim_feedback_box, GTK_TYPE_BOX)

static void
announce (NimFeedbackBox *self)
{
  nim_announce (GTK_WIDGET (self), self->announced != NULL ? self->announced : "");
}

static void
write_label (GtkWidget *label, const char *text)
{
  g_autofree char *markup = nim_scripts_dup_markup (text != NULL ? text : "");

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_widget_set_visible (label, *markup != '\0');
}

static const char *
choose_style (NimAttempt *attempt)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (attempt);

  if (nim_board_state_get_refusal (NIM_BOARD_STATE (attempt)) != NULL)
    return "neutral";
  if (feedback->is_invitation && !nim_board_state_is_busy (NIM_BOARD_STATE (attempt)))
    return "invitation";
  if (feedback->tone == NIM_TONE_WRONG)
    return "wrong";
  /* Nobody is praised for an answer that they were shown. */
  return feedback->tone == NIM_TONE_RIGHT && !feedback->answer.shown ? "right" : "neutral";
}

void
nim_feedback_box_update (NimFeedbackBox *self, NimAttempt *attempt)
{
  NimBoardState *state = NIM_BOARD_STATE (attempt);
  const NimStep *step = nim_board_state_get_step (state);
  const char *refusal = nim_board_state_get_refusal (state);
  const char *title = refusal != NULL ? refusal : step->title;
  const char *style = choose_style (attempt);
  g_autofree char *words = g_strjoin ("\n", title, step->text, NULL);

  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "feedback", style, NULL });
  gtk_widget_set_visible (self->heading, !g_str_equal (style, "invitation"));
  gtk_widget_set_visible (self->tick, g_str_equal (style, "right"));
  write_label (self->title, title);
  write_label (self->text, step->text);

  /* While a move is chosen, a screen reader is saying that, and must not be talked over. */
  if (nim_board_state_get_preview (state) != NULL || g_strcmp0 (words, self->announced) == 0)
    return;

  g_free (self->announced);
  self->announced = g_steal_pointer (&words);
  announce (self);
}

static void
nim_feedback_box_finalize (GObject *object)
{
  g_free (NIM_FEEDBACK_BOX (object)->announced);

  G_OBJECT_CLASS (nim_feedback_box_parent_class)->finalize (object);
}

static void
nim_feedback_box_class_init (NimFeedbackBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_feedback_box_finalize;
}

static void
nim_feedback_box_init (NimFeedbackBox *self)
{
  self->heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  self->tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                             "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->title = nim_label_new ("", "feedback-title");
  self->text = nim_label_new ("", "feedback-text");

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_hexpand (self->title, TRUE);
  gtk_box_append (GTK_BOX (self->heading), self->tick);
  gtk_box_append (GTK_BOX (self->heading), self->title);
  gtk_box_append (GTK_BOX (self), self->heading);
  gtk_box_append (GTK_BOX (self), self->text);
  g_signal_connect (self, "map", G_CALLBACK (announce), NULL);
}
