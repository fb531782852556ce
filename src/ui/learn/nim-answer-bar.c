#include "ui/learn/nim-answer-bar.h"

#include "base/nim-scripts.h"
#include "base/nim-text.h"
#include "ui/nim-widgets.h"

/* How many letters fit across the column, and how many more each button takes. */
#define LETTERS_ACROSS 36U
#define LETTERS_OF_PADDING 3U

struct _NimAnswerBar {
  GtkBox parent_instance;

  GtkLabel *question;
  GtkGrid *choices;
  GtkWidget *number_box;
  GtkSpinButton *number;

  NimAttempt *attempt;
  char *offered; /* The choices that the buttons were made for, one to a line. */
  gboolean preparing;
  gboolean blank; /* No number has been set, so that the box suggests none. */
};

G_DEFINE_FINAL_TYPE (NimAnswerBar, nim_answer_bar, GTK_TYPE_BOX)

static void
on_choice (NimAnswerBar *self, GtkWidget *button)
{
  NimAnswer answer = { NIM_ANSWER_CHOICE };

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    answer.count++;
  nim_attempt_answer (self->attempt, answer);
}

gboolean
nim_answer_bar_press_key (NimAnswerBar *self, guint key, guint code, GdkModifierType state)
{
  gunichar typed = g_unichar_tolower (gdk_keyval_to_unicode (key));
  GtkWidget *match = NULL;
  guint matches = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->choices)); button != NULL;
       button = gtk_widget_get_next_sibling (button)) {
    const char *label = gtk_label_get_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))));

    if (g_unichar_tolower (g_utf8_get_char (label)) == typed && gtk_widget_is_sensitive (button)) {
      match = button;
      matches++;
    }
  }
  if (matches != 1 || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (match);
  on_choice (self, match);
  return GDK_EVENT_STOP;
}

static void
on_check (NimAnswerBar *self)
{
  if (*gtk_editable_get_text (GTK_EDITABLE (self->number)) == '\0') {
    gtk_widget_grab_focus (GTK_WIDGET (self->number));
    gtk_widget_error_bell (GTK_WIDGET (self));
    return;
  }

  gtk_spin_button_update (self->number);
  gtk_editable_select_region (GTK_EDITABLE (self->number), 0, -1);
  nim_attempt_answer (
      self->attempt,
      (NimAnswer){ NIM_ANSWER_NUMBER, (guint) gtk_spin_button_get_value_as_int (self->number) });
}

static void
on_number_changed (NimAnswerBar *self)
{
  guint64 number;

  if (self->attempt != NULL && !self->preparing &&
      g_ascii_string_to_unsigned (gtk_editable_get_text (GTK_EDITABLE (self->number)), 10, 0,
                                  NIM_MAX_ANSWER, &number, NULL)) {
    self->blank = FALSE;
    nim_attempt_consider (self->attempt, (guint) number);
  }
}

static gboolean
on_number_output (NimAnswerBar *self)
{
  if (!self->blank || gtk_spin_button_get_value_as_int (self->number) != 0)
    return FALSE;

  gtk_editable_set_text (GTK_EDITABLE (self->number), "");
  return TRUE;
}

static void
mark_right_choice (NimAnswerBar *self)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (self->attempt);
  gboolean was_chosen = feedback->done && feedback->answer.kind == NIM_ANSWER_CHOICE &&
                        nim_attempt_get_prompt (self->attempt)->choices->len > 1;
  guint index = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->choices)); button != NULL;
       button = gtk_widget_get_next_sibling (button), index++)
    nim_widget_set_css_class (button, "right", was_chosen && index == feedback->answer.count);
}

static void
update_controls (NimAnswerBar *self)
{
  const NimPrompt *prompt = nim_attempt_get_prompt (self->attempt);
  gboolean open = nim_attempt_can_answer (self->attempt);

  /* An insensitive entry would never hear that it has lost the focus. */
  if (!open && gtk_widget_get_focus_child (self->number_box) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);

  gtk_widget_set_visible (self->number_box, (prompt->inputs & NIM_INPUT_NUMBER) != 0);
  gtk_widget_set_sensitive (self->number_box, open);
  gtk_widget_set_sensitive (GTK_WIDGET (self->choices), open);
  gtk_widget_set_visible (GTK_WIDGET (self->choices), prompt->choices->len > 0);

  /* After "show me", the number that is on show is the right one. */
  if (!open && (prompt->inputs & NIM_INPUT_NUMBER) != 0) {
    self->preparing = TRUE;
    self->blank = FALSE;
    gtk_spin_button_set_value (self->number,
                               (double) nim_attempt_get_feedback (self->attempt)->answer.count);
    gtk_editable_select_region (GTK_EDITABLE (self->number), 0, 0);
    self->preparing = FALSE;
  }
}

/* As many as fit, in lines of about the same length. */
static guint
count_columns (const GPtrArray *choices)
{
  guint longest = 0;
  guint most, n_lines;

  for (guint i = 0; i < choices->len; i++)
    longest = MAX (longest, (guint) g_utf8_strlen (choices->pdata[i], -1));
  most = MAX (LETTERS_ACROSS / (longest + LETTERS_OF_PADDING), 1);
  n_lines = MAX ((choices->len + most - 1) / most, 1);
  return (choices->len + n_lines - 1) / n_lines;
}

static void
create_buttons (NimAnswerBar *self, const NimPrompt *prompt)
{
  guint n_columns = count_columns (prompt->choices);
  GtkWidget *button;

  while ((button = gtk_widget_get_first_child (GTK_WIDGET (self->choices))) != NULL)
    gtk_grid_remove (self->choices, button);

  for (guint i = 0; i < prompt->choices->len; i++) {
    const char *label = prompt->choices->pdata[i];
    g_autofree char *spoken = nim_spoken (label);
    g_autofree char *markup = nim_scripts_dup_markup (label);

    button = gtk_button_new_with_label (markup);
    g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "use-markup", TRUE, "wrap",
                  n_columns == 1, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                  n_columns == 1 ? 1 : -1, "justify", GTK_JUSTIFY_CENTER, NULL);
    /* Words set their own direction; a formula has none, and must not be turned round. */
    gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
    nim_accessible_set_name (button, spoken);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_choice), self);
    gtk_grid_attach (self->choices, button, (int) (i % n_columns), (int) (i / n_columns), 1, 1);
  }

  /* A row of numbers runs the same way as the grid above it. */
  gtk_widget_set_direction (GTK_WIDGET (self->choices),
                            prompt->choices->len > 0 &&
                                    g_ascii_isdigit (*(char *) prompt->choices->pdata[0])
                                ? GTK_TEXT_DIR_LTR
                                : GTK_TEXT_DIR_NONE);
}

static char *
join_choices (const GPtrArray *choices)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < choices->len; i++)
    g_string_append_printf (lines, "%s\n", (char *) choices->pdata[i]);
  return g_string_free (lines, FALSE);
}

void
nim_answer_bar_update (NimAnswerBar *self)
{
  const NimPrompt *prompt = nim_attempt_get_prompt (self->attempt);
  g_autofree char *question = nim_scripts_dup_markup (prompt->question);
  g_autofree char *offered = join_choices (prompt->choices);

  gtk_label_set_markup (self->question, question);
  gtk_widget_set_visible (GTK_WIDGET (self), !prompt->reads_on);
  if (g_strcmp0 (offered, self->offered) != 0) {
    /* The grid would go on believing that it holds the focus. */
    if (gtk_widget_get_focus_child (GTK_WIDGET (self->choices)) != NULL)
      gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
    create_buttons (self, prompt);
    g_free (self->offered);
    self->offered = g_steal_pointer (&offered);
  }
  update_controls (self);
  mark_right_choice (self);
}

void
nim_answer_bar_set_attempt (NimAnswerBar *self, NimAttempt *attempt)
{
  self->attempt = attempt;
  self->preparing = TRUE;
  self->blank = TRUE;
  gtk_spin_button_set_value (self->number, 0);
  self->preparing = FALSE;
  nim_answer_bar_update (self);
}

static gboolean
nim_answer_bar_grab_focus (GtkWidget *widget)
{
  NimAnswerBar *self = NIM_ANSWER_BAR (widget);

  if (gtk_widget_get_visible (self->number_box)) {
    gboolean taken = gtk_widget_grab_focus (GTK_WIDGET (self->number));

    gtk_editable_select_region (GTK_EDITABLE (self->number), 0, -1);
    return taken;
  }

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->choices)); button != NULL;
       button = gtk_widget_get_next_sibling (button)) {
    if (gtk_widget_grab_focus (button))
      return TRUE;
  }

  return FALSE;
}

static void
nim_answer_bar_finalize (GObject *object)
{
  g_free (NIM_ANSWER_BAR (object)->offered);

  G_OBJECT_CLASS (nim_answer_bar_parent_class)->finalize (object);
}

static void
nim_answer_bar_class_init (NimAnswerBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_answer_bar_finalize;
  widget_class->grab_focus = nim_answer_bar_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-answer-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NimAnswerBar, question);
  gtk_widget_class_bind_template_child (widget_class, NimAnswerBar, choices);
  gtk_widget_class_bind_template_child (widget_class, NimAnswerBar, number_box);
  gtk_widget_class_bind_template_child (widget_class, NimAnswerBar, number);
  gtk_widget_class_bind_template_callback (widget_class, nim_answer_bar_press_key);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_number_output);
}

static void
nim_answer_bar_init (NimAnswerBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* A spin button has no signal of its own for Enter before GTK 4.14. */
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (self->number)), "activate",
                           G_CALLBACK (on_check), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
