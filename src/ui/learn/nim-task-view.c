#include "ui/learn/nim-task-view.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "ui/board/nim-board.h"
#include "ui/learn/nim-answer-bar.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-card.h"
#include "ui/nim-click-guard.h"
#include "ui/nim-grid-view.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"

struct _NimTaskView {
  GtkBox parent_instance;

  GtkBox *stage;
  GtkWidget *board_window;
  NimBoard *board;
  NimGridView *grid;
  GtkBox *column;
  GtkScrolledWindow *scroller;
  GtkBox *words;
  AdwBin *intro;
  NimAnswerBar *bar;
  NimCard *card;
  GtkBox *buttons;
  GtkButton *help;

  GSimpleActionGroup *actions;
  NimAttempt *attempt;
  char *asked;       /* The question that was last read aloud. */
  char *first_title; /* What the card said as the task began; NULL once it has said more. */
  GPtrArray *steppers;
  gboolean is_last;
};

G_DEFINE_FINAL_TYPE (NimTaskView, nim_task_view, GTK_TYPE_BOX)

enum {
  PROP_INTRO = 1,
};

void
nim_task_view_add_buttons (NimTaskView *self, const char *back_action, const char *next_action)
{
  GtkWidget *next = g_object_new (GTK_TYPE_BUTTON, "action-name", next_action, NULL);

  if (back_action != NULL)
    gtk_box_append (self->buttons,
                    g_object_new (GTK_TYPE_BUTTON, "icon-name", "go-previous-symbolic",
                                  "tooltip-text", _ ("Back"), "action-name", back_action, NULL));
  gtk_widget_add_css_class (next, "next");
  gtk_box_append (self->buttons, next);
}

static gboolean
is_done (NimTaskView *self)
{
  return nim_attempt_get_feedback (self->attempt)->done;
}

static const char *
get_open_question (NimTaskView *self)
{
  return self->attempt != NULL && !is_done (self) ? nim_attempt_get_prompt (self->attempt)->question
                                                  : NULL;
}

static void
announce_question (NimTaskView *self)
{
  g_free (self->asked);
  self->asked = g_strdup (get_open_question (self));
  nim_announce (GTK_WIDGET (self), self->asked != NULL ? self->asked : "");
}

/* A page opens at its top. Once the card has news, that matters more. */
static void
scroll_words (GtkWidget *widget)
{
  NimTaskView *self = NIM_TASK_VIEW (widget);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t card;

  if (self->first_title != NULL)
    gtk_adjustment_set_value (scroll, 0);
  else if (gtk_widget_compute_bounds (GTK_WIDGET (self->card), GTK_WIDGET (self->words), &card))
    gtk_adjustment_clamp_page (scroll, card.origin.y, gtk_adjustment_get_upper (scroll));
}

static void
keep_news_in_view (NimTaskView *self)
{
  NimBoardState *state = NIM_BOARD_STATE (self->attempt);

  if (nim_board_state_get_refusal (state) != NULL ||
      g_strcmp0 (nim_board_state_get_step (state)->title, self->first_title) != 0)
    g_clear_pointer (&self->first_title, g_free);
  if (self->first_title == NULL)
    nim_widget_after_layout (GTK_WIDGET (self), scroll_words);
}

static void
on_step_changed (NimTaskView *self)
{
  static const char *const tones[] = {
    [NIM_TONE_NEUTRAL] = "neutral", [NIM_TONE_RIGHT] = "right", [NIM_TONE_WRONG] = "wrong"
  };
  NimAttempt *attempt = self->attempt;

  gtk_widget_set_visible (self->board_window,
                          nim_board_state_get_step (NIM_BOARD_STATE (attempt))->frame != NULL);
  nim_grid_view_update (self->grid);
  for (guint i = 0; i < G_N_ELEMENTS (tones); i++)
    nim_widget_set_css_class (GTK_WIDGET (self->card), tones[i],
                              i == nim_attempt_get_feedback (attempt)->tone);
  nim_action_enable (self->actions, "help", nim_attempt_can_help (attempt));
  nim_action_enable (self->actions, "take-back", nim_attempt_can_take_back (attempt));
  gtk_button_set_label (self->help, nim_attempt_will_show (attempt) ? _ ("Show Me") : _ ("Hint"));
  if (g_strcmp0 (get_open_question (self), self->asked) != 0) {
    nim_click_guard_renew (GTK_WIDGET (self->bar));
    announce_question (self);
  }
  keep_news_in_view (self);
}

/* A learner who tries their own numbers may go on at any time, and keeps the focus meanwhile. */
static void
on_done_changed (NimTaskView *self)
{
  GtkWidget *next = gtk_widget_get_last_child (GTK_WIDGET (self->buttons));
  gboolean exploring = self->steppers->len > 0;
  gboolean ready = is_done (self) || exploring;

  gtk_button_set_label (GTK_BUTTON (next), !ready          ? _ ("Skip")
                                           : self->is_last ? _ ("Finish")
                                                           : _ ("Next"));
  nim_widget_set_css_class (next, "suggested-action", ready);
  if (ready && !exploring)
    gtk_widget_grab_focus (next);
}

static void
on_considered (NimTaskView *self, guint what)
{
  nim_attempt_consider (self->attempt, what);
}

static void
on_stepped (NimTaskView *self, GtkSpinButton *stepper)
{
  NimAnswer answer = { NIM_ANSWER_RESIZE, (guint) gtk_spin_button_get_value_as_int (stepper) };

  if (g_ptr_array_find (self->steppers, stepper, &answer.row))
    nim_attempt_answer (self->attempt, answer);
}

static void
help (NimTaskView *self)
{
  nim_attempt_help (self->attempt);
}

static void
take_back (NimTaskView *self)
{
  nim_attempt_take_back (self->attempt);
}

static void
create_steppers (NimTaskView *self)
{
  const NimPosition *position = nim_attempt_get_position (self->attempt);
  gboolean wanted = (nim_attempt_get_prompt (self->attempt)->inputs & NIM_INPUT_SIZES) != 0;

  g_ptr_array_set_size (self->steppers, 0);
  nim_board_set_accessories (self->board, NULL, FALSE);

  for (guint row = 0; wanted && row < position->n_rows; row++) {
    GtkWidget *stepper =
        gtk_spin_button_new_with_range (0, (double) nim_attempt_get_task (self->attempt)->room, 1);

    gtk_spin_button_set_value (GTK_SPIN_BUTTON (stepper), (double) position->rows[row]);
    gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (stepper), TRUE);
    gtk_widget_set_valign (stepper, GTK_ALIGN_CENTER);
    gtk_widget_set_margin_start (stepper, 6);
    /* Translators: %s is a row's letter. */
    nim_widget_take_name (stepper, g_strdup_printf (_ ("Matches in Row %s"), NIM_ROW_NAME (row)));
    g_signal_connect_swapped (stepper, "value-changed", G_CALLBACK (on_stepped), self);
    g_ptr_array_add (self->steppers, stepper);
  }
  nim_board_set_accessories (self->board, self->steppers, FALSE);
}

static gboolean
nim_task_view_grab_focus (GtkWidget *widget)
{
  NimTaskView *self = NIM_TASK_VIEW (widget);

  if (self->attempt == NULL)
    return FALSE;
  if (self->steppers->len > 0)
    return gtk_widget_grab_focus (self->steppers->pdata[0]);
  if (is_done (self))
    return gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->buttons)));

  if ((nim_attempt_get_prompt (self->attempt)->inputs & NIM_INPUT_MOVES) != 0) {
    nim_board_focus_first_move (self->board);
    return TRUE;
  }

  return gtk_widget_grab_focus (GTK_WIDGET (self->bar));
}

void
nim_task_view_set_attempt (NimTaskView *self, NimAttempt *attempt, gboolean is_last)
{
  g_autoptr (NimAttempt) old = self->attempt;
  const NimGrid *grid = nim_attempt_get_grid (attempt);
  gboolean beside = grid != NULL && grid->n_lines > 1;

  if (old != NULL)
    g_signal_handlers_disconnect_by_data (old, self);
  self->attempt = g_object_ref (attempt);
  self->is_last = is_last;
  g_clear_pointer (&self->asked, g_free);
  g_free (self->first_title);
  self->first_title = g_strdup (nim_board_state_get_step (NIM_BOARD_STATE (attempt))->title);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->stage),
                                  beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_box_set_homogeneous (self->stage, beside);
  nim_grid_view_set_grid (self->grid, grid);
  create_steppers (self);
  nim_click_guard_renew (GTK_WIDGET (self));
  nim_answer_bar_set_attempt (self->bar, attempt);
  g_object_set (self->board, "state", attempt, NULL);
  g_object_set (self->card, "state", attempt, NULL);

  g_signal_connect_object (attempt, "notify::step", G_CALLBACK (on_step_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (attempt, "notify::done", G_CALLBACK (on_done_changed), self,
                           G_CONNECT_SWAPPED);
  on_step_changed (self);
  on_done_changed (self);
  nim_task_view_grab_focus (GTK_WIDGET (self));
  nim_widget_after_layout (GTK_WIDGET (self), scroll_words);
}

NimAttempt *
nim_task_view_get_attempt (NimTaskView *self)
{
  return self->attempt;
}

/* Under a narrow table the words have to scroll, so the answers stand apart and stay in view. */
static void
adapt (gpointer widget, gboolean narrow)
{
  NimTaskView *self = widget;
  GtkWidget *bar = GTK_WIDGET (self->bar);
  GtkBox *place = narrow ? self->column : self->words;
  gboolean has_focus = gtk_widget_get_focus_child (bar) != NULL;

  if (gtk_widget_get_parent (bar) == GTK_WIDGET (place))
    return;

  /* The old place would go on believing that it holds the focus. */
  if (has_focus)
    gtk_root_set_focus (gtk_widget_get_root (bar), NULL);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (bar)), bar);
  gtk_box_insert_child_after (place, bar, gtk_widget_get_first_child (GTK_WIDGET (place)));
  if (has_focus)
    gtk_widget_grab_focus (bar);
  nim_widget_after_layout (widget, scroll_words);
}

static void
nim_task_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  adw_bin_set_child (NIM_TASK_VIEW (object)->intro, g_value_get_object (value));
}

static void
nim_task_view_dispose (GObject *object)
{
  NimTaskView *self = NIM_TASK_VIEW (object);

  g_clear_pointer (&self->asked, g_free);
  g_clear_pointer (&self->first_title, g_free);
  if (self->steppers != NULL)
    g_ptr_array_set_size (self->steppers, 0);

  G_OBJECT_CLASS (nim_task_view_parent_class)->dispose (object);
  g_clear_pointer (&self->steppers, g_ptr_array_unref);
  g_clear_object (&self->attempt);
}

static void
nim_task_view_class_init (NimTaskViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = nim_task_view_set_property;
  G_OBJECT_CLASS (klass)->dispose = nim_task_view_dispose;
  widget_class->grab_focus = nim_task_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_INTRO,
      g_param_spec_object ("intro", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));

  g_type_ensure (NIM_TYPE_ANSWER_BAR);
  g_type_ensure (NIM_TYPE_BOARD);
  g_type_ensure (NIM_TYPE_CARD);
  g_type_ensure (NIM_TYPE_GRID_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-task-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, stage);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, board_window);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, board);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, grid);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, column);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, scroller);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, words);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, intro);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, bar);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, card);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, buttons);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, help);
  gtk_widget_class_bind_template_callback (widget_class, nim_answer_bar_press_key);
  gtk_widget_class_bind_template_callback (widget_class, on_considered);
}

static void
nim_task_view_init (NimTaskView *self)
{
  static const NimCommand commands[] = {
    { "help", G_CALLBACK (help), "h", NIM_COMMAND_FIRST },
    { "take-back", G_CALLBACK (take_back), "<Control>z" },
  };

  self->steppers = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Tab goes from the table to the answers, but the words are read first, so they stand first. */
  gtk_widget_set_direction (GTK_WIDGET (self),
                            gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL
                                ? GTK_TEXT_DIR_LTR
                                : GTK_TEXT_DIR_RTL);
  nim_adaptive_stack (self);
  nim_adaptive_set (self->grid, "vexpand", FALSE, NULL);
  nim_adaptive_watch (self, adapt);
  g_signal_connect (self, "map", G_CALLBACK (announce_question), NULL);
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "task", commands, G_N_ELEMENTS (commands));
}
