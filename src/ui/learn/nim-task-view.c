#include "ui/learn/nim-task-view.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "ui/board/nim-board.h"
#include "ui/learn/nim-answer-bar.h"
#include "ui/learn/nim-grid-view.h"
#include "ui/nim-card.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"

#define FILM_FRAME_MS 500

struct _NimTaskView {
  GtkBox parent_instance;

  GtkBox *stage;
  GtkWidget *table;
  NimBoard *board;
  NimGridView *grid;
  NimAnswerBar *bar;
  NimCard *card;
  GtkBox *buttons;
  GtkButton *help;

  GSimpleActionGroup *actions;
  NimAttempt *attempt;
  char *asked; /* The question that was last read aloud. */
  GPtrArray *steppers;
  guint film_shown;
  guint film_timer;
};

static void init_buildable (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimTaskView, nim_task_view, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, init_buildable))

static GtkBuildableIface *parent_buildable;

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  if (g_strcmp0 (type, "button") == 0)
    gtk_box_append (NIM_TASK_VIEW (buildable)->buttons, GTK_WIDGET (child));
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
init_buildable (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = add_child;
}

static void
enable (NimTaskView *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

static const char *
get_lock (const NimAttempt *attempt)
{
  if (attempt->resizable_rows > 0)
    return _ ("Use the − and + buttons to change a row");
  if (!attempt->takes_moves)
    return _ ("This one is answered below the board");
  return attempt->done ? _ ("This one is done") : NULL;
}

static void
announce_question (NimTaskView *self)
{
  const NimAttempt *attempt = self->attempt;

  g_free (self->asked);
  self->asked = attempt != NULL && !attempt->done ? g_strdup (attempt->question) : NULL;
  nim_announce (GTK_WIDGET (self), self->asked != NULL ? self->asked : "");
}

/* Shows where the attempt stands now. */
static void
show_state (NimTaskView *self)
{
  static const char *const tones[] = {
    [NIM_TONE_NEUTRAL] = "neutral", [NIM_TONE_RIGHT] = "right", [NIM_TONE_WRONG] = "wrong"
  };
  const NimAttempt *attempt = self->attempt;

  g_clear_handle_id (&self->film_timer, g_source_remove);
  gtk_widget_set_visible (self->table, attempt->frame != NULL);
  nim_board_set_lock (self->board, get_lock (attempt));
  if (attempt->frame != NULL)
    nim_board_set_frame (self->board, attempt->frame);
  nim_grid_view_update (self->grid);
  nim_answer_bar_update (self->bar, attempt);

  for (guint i = 0; i < G_N_ELEMENTS (tones); i++)
    nim_widget_set_css_class (GTK_WIDGET (self->card), tones[i], i == attempt->tone);
  nim_card_say (self->card, attempt->title, attempt->text);
  if (attempt->done || g_strcmp0 (attempt->question, self->asked) != 0)
    announce_question (self);

  enable (self, "help", nim_attempt_can_help (attempt));
  enable (self, "take-back", nim_attempt_can_take_back (attempt));
  gtk_button_set_label (self->help, nim_attempt_will_show (attempt) ? _ ("Show Me") : _ ("Hint"));
  g_signal_emit_by_name (self, "changed");
}

static void
show_next_frame (gpointer data)
{
  NimTaskView *self = data;

  self->film_timer = 0;
  if (self->film_shown == self->attempt->film->len) {
    show_state (self);
    return;
  }

  nim_board_set_lock (self->board, _ ("It is the computer’s move"));
  nim_board_set_frame (self->board, self->attempt->film->pdata[self->film_shown++]);
  self->film_timer = g_timeout_add_once (FILM_FRAME_MS, show_next_frame, self);
}

/* Plays the film of what has just @happened, if it has one, and then shows the attempt's state. A
 * key that comes too late to do anything skips the film that is running. */
static void
update (NimTaskView *self, gboolean happened)
{
  g_clear_handle_id (&self->film_timer, g_source_remove);
  self->film_shown = happened ? 0 : self->attempt->film->len;
  show_next_frame (self);
}

static void
on_answered (NimTaskView *self, const NimAnswer *answer)
{
  gboolean possible = !self->attempt->done || self->attempt->task->klass->optional;

  if (possible)
    nim_attempt_answer (self->attempt, *answer);
  update (self, possible);
}

static void
on_move (NimTaskView *self, const NimMove *move)
{
  NimAnswer answer = nim_answer_for_move (move);

  on_answered (self, &answer);
}

/* Input is never held up by a film: it skips to the end. */
static void
on_refused (NimTaskView *self, const char *reason)
{
  if (self->film_timer != 0)
    show_state (self);
  else
    nim_card_say (self->card, reason, self->attempt->text);
}

static void
on_considered (NimTaskView *self, guint what)
{
  nim_attempt_consider (self->attempt, what);
  update (self, FALSE);
}

static void
on_stepped (NimTaskView *self, GtkSpinButton *stepper)
{
  NimAnswer answer = { NIM_ANSWER_RESIZE, (guint) gtk_spin_button_get_value_as_int (stepper) };

  if (g_ptr_array_find (self->steppers, stepper, &answer.row))
    on_answered (self, &answer);
}

static void
help (NimTaskView *self)
{
  gboolean possible = nim_attempt_can_help (self->attempt);

  if (possible)
    nim_attempt_help (self->attempt);
  update (self, possible);
}

static void
take_back (NimTaskView *self)
{
  if (nim_attempt_can_take_back (self->attempt))
    nim_attempt_take_back (self->attempt);
  update (self, FALSE);
}

static void
create_steppers (NimTaskView *self)
{
  g_ptr_array_set_size (self->steppers, 0);
  nim_board_set_accessories (self->board, NULL, FALSE);

  for (guint row = 0; row < self->attempt->resizable_rows; row++) {
    GtkWidget *stepper = gtk_spin_button_new_with_range (0, (double) self->attempt->task->room, 1);

    gtk_spin_button_set_value (GTK_SPIN_BUTTON (stepper),
                               (double) self->attempt->position->rows[row]);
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

  /* Where there is one choice or none, it is a move that answers. */
  if (self->attempt->takes_moves && !self->attempt->takes_number &&
      self->attempt->choices->len <= 1) {
    nim_board_focus_first_move (self->board);
    return TRUE;
  }

  return gtk_widget_grab_focus (GTK_WIDGET (self->bar));
}

void
nim_task_view_set_attempt (NimTaskView *self, NimAttempt *attempt, const NimGrid *figure)
{
  const NimGrid *grid = attempt != NULL && attempt->grid != NULL ? attempt->grid : figure;
  gboolean beside = grid != NULL && grid->n_lines > 1;

  g_clear_handle_id (&self->film_timer, g_source_remove);
  g_clear_pointer (&self->asked, g_free);
  self->attempt = attempt;
  nim_grid_view_set_grid (self->grid, grid);
  if (attempt == NULL)
    return;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->stage),
                                  beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_box_set_homogeneous (self->stage, beside);
  create_steppers (self);
  nim_answer_bar_prepare (self->bar, attempt);
  show_state (self);
  if (attempt->film->len > 0) {
    nim_card_say (self->card, _ ("The computer begins"), "");
    update (self, TRUE);
  }
  nim_task_view_grab_focus (GTK_WIDGET (self));
}

gboolean
nim_task_view_is_done (NimTaskView *self)
{
  return self->attempt != NULL && self->attempt->done && self->film_timer == 0;
}

void
nim_task_view_set_progress (NimTaskView *self, guint index, guint length)
{
  nim_card_set_progress (self->card, index, length);
}

void
nim_task_view_dress_next (NimTaskView *self, GtkButton *button, const char *label)
{
  gboolean exploring = self->steppers->len > 0;
  gboolean ready = nim_task_view_is_done (self) || exploring;

  gtk_button_set_label (button, ready ? label : _ ("Skip"));
  nim_widget_set_css_class (GTK_WIDGET (button), "suggested-action", ready);
  if (ready && !exploring)
    gtk_widget_grab_focus (GTK_WIDGET (button));
}

static void
nim_task_view_dispose (GObject *object)
{
  NimTaskView *self = NIM_TASK_VIEW (object);

  g_clear_handle_id (&self->film_timer, g_source_remove);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->asked, g_free);
  if (self->steppers != NULL)
    g_ptr_array_set_size (self->steppers, 0);

  G_OBJECT_CLASS (nim_task_view_parent_class)->dispose (object);
  g_clear_pointer (&self->steppers, g_ptr_array_unref);
}

static void
nim_task_view_class_init (NimTaskViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_task_view_dispose;
  widget_class->grab_focus = nim_task_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;
  g_signal_new ("changed", NIM_TYPE_TASK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  g_type_ensure (NIM_TYPE_ANSWER_BAR);
  g_type_ensure (NIM_TYPE_BOARD);
  g_type_ensure (NIM_TYPE_CARD);
  g_type_ensure (NIM_TYPE_GRID_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-task-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, stage);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, table);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, board);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, grid);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, bar);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, card);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, buttons);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, help);
  gtk_widget_class_bind_template_callback (widget_class, nim_answer_bar_press_key);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, on_considered);
  gtk_widget_class_bind_template_callback (widget_class, on_move);
  gtk_widget_class_bind_template_callback (widget_class, on_refused);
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
  g_signal_connect (self, "map", G_CALLBACK (announce_question), NULL);
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "task", commands, G_N_ELEMENTS (commands));
}
