#include "ui/learn/nim-task-stage.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-sites.h"
#include "learn/tasks/nim-task-proof.h"
#include "ui/board/nim-board.h"
#include "ui/graph/nim-graph-board.h"
#include "ui/learn/nim-bundle-board.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-grid-view.h"
#include "ui/nim-theme.h"
#include "ui/nim-widgets.h"
#include "ui/play/games/nim-struck-match.h"

/* The grid's share of the felt, when it is the subject and when the board needs the room more. */
#define SQUARE_SHARE 0.66
#define STRIP_SHARE 0.56
#define SHARE_AS_AID 0.42
#define MATCH_SHARE 0.7

struct _NimTaskStage {
  GtkWidget parent_instance;

  GtkWidget *board_window;
  NimBoard *board;
  NimGridView *grid;
  GtkWidget *graph_window;
  NimGraphBoard *graph;
  GtkWidget *bundles; /* In place of all those, if the task takes taps; or NULL. */
  NimStruckMatch *match;

  NimAttempt *attempt;
  GPtrArray *steppers; /* One for each row, while the rows may be changed. */
  gboolean is_cleared; /* The match has the felt to itself. */
};

G_DEFINE_FINAL_TYPE (NimTaskStage, nim_task_stage, GTK_TYPE_WIDGET)

static NimInputs
get_inputs (NimTaskStage *self)
{
  return nim_attempt_get_prompt (self->attempt)->inputs;
}

static void
on_considered (NimTaskStage *self, guint what)
{
  nim_attempt_consider (self->attempt, what);
}

static void
on_walked (NimTaskStage *self, const NimMove *move)
{
  if ((get_inputs (self) & NIM_INPUT_ANY_MOVE) != 0)
    nim_board_state_play (NIM_BOARD_STATE (self->attempt), move);
}

static void
on_stepped (NimTaskStage *self, GtkSpinButton *stepper)
{
  NimAnswer answer = { NIM_ANSWER_RESIZE, (guint) gtk_spin_button_get_value_as_int (stepper) };

  if (g_ptr_array_find (self->steppers, stepper, &answer.row) &&
      answer.count != nim_attempt_get_position (self->attempt)->rows[answer.row])
    nim_attempt_answer (self->attempt, answer);
}

static GtkWidget *
create_stepper (NimTaskStage *self, guint row)
{
  GtkWidget *stepper =
      gtk_spin_button_new_with_range (0, (double) nim_attempt_get_task (self->attempt)->room, 1);

  gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (stepper), TRUE);
  gtk_widget_set_valign (stepper, GTK_ALIGN_CENTER);
  gtk_widget_set_margin_start (stepper, 6);
  /* Translators: %s is a row's letter. */
  nim_widget_take_name (stepper, g_strdup_printf (_ ("Matches in Row %s"), NIM_ROW_NAME (row)));
  g_signal_connect_swapped (stepper, "value-changed", G_CALLBACK (on_stepped), self);
  return stepper;
}

static void
create_steppers (NimTaskStage *self)
{
  const NimPosition *position = nim_attempt_get_position (self->attempt);
  gboolean wanted = self->bundles == NULL && (get_inputs (self) & NIM_INPUT_SIZES) != 0;

  g_ptr_array_set_size (self->steppers, 0);
  nim_board_set_accessories (self->board, NULL, FALSE);
  for (guint row = 0; wanted && row < position->n_rows; row++)
    g_ptr_array_add (self->steppers, create_stepper (self, row));
  nim_board_set_accessories (self->board, self->steppers, FALSE);
}

static void
update_steppers (NimTaskStage *self)
{
  for (guint row = 0; row < self->steppers->len; row++) {
    GtkWidget *stepper = self->steppers->pdata[row];
    gboolean is_fixed = (nim_attempt_get_prompt (self->attempt)->fixed_rows >> row & 1) != 0;
    gboolean open = !is_fixed && nim_attempt_can_answer (self->attempt);

    /* An insensitive entry would never hear that it has lost the focus. */
    if (!open && gtk_widget_get_focus_child (stepper) != NULL)
      gtk_root_set_focus (gtk_widget_get_root (stepper), NULL);
    gtk_widget_set_sensitive (stepper, open);
    gtk_widget_set_opacity (stepper, is_fixed ? 0 : 1);
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (stepper),
                               (double) nim_attempt_get_position (self->attempt)->rows[row]);
  }
}

/* The graph that is on show in place of the board, or NULL. */
static const NimDiagram *
get_diagram (NimTaskStage *self)
{
  const NimFrame *frame = nim_board_state_get_step (NIM_BOARD_STATE (self->attempt))->frame;

  return frame != NULL ? frame->diagram : NULL;
}

static void
update_graph (NimTaskStage *self, NimFrame *frame)
{
  const NimDiagram *diagram = get_diagram (self);

  gtk_widget_set_visible (self->graph_window, diagram != NULL);
  if (diagram == NULL)
    return;

  nim_graph_board_set_frame (self->graph, frame);
  /* The next thing to do is to pick a node. */
  if (diagram->is_task && diagram->picked == NIM_NO_NODE && nim_attempt_can_answer (self->attempt))
    gtk_widget_grab_focus (GTK_WIDGET (self->graph));
}

static gboolean
has_pieces (const NimPosition *position)
{
  return nim_sites_are_in (position) || nim_position_count_matches (position) > 0;
}

/* A game that is won ends as it does in Play. Pieces that are left show why it ended, so they stay
 * beside the match if there is room. */
static void
update_match (gpointer widget, gboolean narrow)
{
  NimTaskStage *self = widget;
  const NimFeedback *feedback =
      self->attempt != NULL ? nim_attempt_get_feedback (self->attempt) : NULL;
  gboolean won = feedback != NULL && feedback->won_game;

  if (won && !gtk_widget_get_visible (GTK_WIDGET (self->match)))
    nim_struck_match_strike (self->match, feedback->flawless ? NIM_FLAME_LIT : NIM_FLAME_OUTLINE);
  gtk_widget_set_visible (GTK_WIDGET (self->match), won);

  self->is_cleared =
      won &&
      (narrow ||
       !has_pieces (nim_board_state_get_step (NIM_BOARD_STATE (self->attempt))->frame->position));
  nim_widget_set_css_class (self->board_window, "cleared", self->is_cleared);
  if (self->bundles != NULL)
    nim_widget_set_css_class (self->bundles, "cleared", self->is_cleared);
  gtk_widget_queue_allocate (widget);
}

void
nim_task_stage_update (NimTaskStage *self)
{
  const NimStep *step = nim_board_state_get_step (NIM_BOARD_STATE (self->attempt));

  gtk_widget_set_visible (self->board_window, self->bundles == NULL && step->frame != NULL &&
                                                  get_diagram (self) == NULL);
  update_graph (self, step->frame);
  nim_grid_view_set_grid (self->grid,
                          self->bundles == NULL ? nim_attempt_get_grid (self->attempt) : NULL);
  nim_grid_view_update (self->grid);
  update_steppers (self);
  update_match (self, nim_adaptive_is_narrow (self));
}

void
nim_task_stage_set_attempt (NimTaskStage *self, NimAttempt *attempt)
{
  self->attempt = attempt;
  g_clear_pointer (&self->bundles, gtk_widget_unparent);
  if ((get_inputs (self) & NIM_INPUT_TAPS) != 0) {
    self->bundles = g_object_new (NIM_TYPE_BUNDLE_BOARD, "attempt", attempt, NULL);
    gtk_widget_set_parent (self->bundles, GTK_WIDGET (self));
  }

  create_steppers (self);
  nim_board_set_state (self->board, self->bundles == NULL ? NIM_BOARD_STATE (attempt) : NULL);
  nim_task_stage_update (self);
}

/* Takes the focus only if this is where the task is answered. */
static gboolean
nim_task_stage_grab_focus (GtkWidget *widget)
{
  NimTaskStage *self = NIM_TASK_STAGE (widget);

  if (self->bundles != NULL)
    return gtk_widget_grab_focus (self->bundles);
  if (get_diagram (self) != NULL)
    return (get_diagram (self)->is_task || (get_inputs (self) & NIM_INPUT_MOVES) != 0) &&
           gtk_widget_grab_focus (GTK_WIDGET (self->graph));
  for (guint row = 0; row < self->steppers->len; row++) {
    if (gtk_widget_grab_focus (self->steppers->pdata[row]))
      return TRUE;
  }
  if ((get_inputs (self) & NIM_INPUT_MOVES) == 0)
    return FALSE;

  nim_board_focus_first_move (self->board);
  return TRUE;
}

gboolean
nim_task_stage_is_crowded (NimTaskStage *self)
{
  const NimFrame *frame = nim_board_state_get_step (NIM_BOARD_STATE (self->attempt))->frame;
  const NimGrid *grid = nim_attempt_get_grid (self->attempt);

  /* A proof's words need the height more. */
  if (frame == NULL || nim_task_as_proof (nim_attempt_get_task (self->attempt)) != NULL)
    return FALSE;
  return frame->xray != NULL || (grid != NULL && grid->n_lines == 1 && frame->position->n_rows > 2);
}

static double
choose_share (NimTaskStage *self, const NimGrid *grid)
{
  /* A proof's table keeps its size when a step asks for a move. */
  gboolean is_subject = (get_inputs (self) & (NIM_INPUT_MOVES | NIM_INPUT_SIZES)) == 0 ||
                        nim_task_as_proof (nim_attempt_get_task (self->attempt)) != NULL;

  if (!is_subject || nim_task_stage_is_crowded (self) ||
      nim_board_state_get_step (NIM_BOARD_STATE (self->attempt))->frame->bundled)
    return SHARE_AS_AID;
  return grid->n_lines > 1 ? SQUARE_SHARE : STRIP_SHARE;
}

/* A strip lies above the board. A square grid stands on whichever side leaves it larger. */
static void
share_room (NimTaskStage *self, const NimGrid *grid, NimBox *for_grid, NimBox *for_board)
{
  double share = choose_share (self, grid);
  gboolean beside = grid->n_lines > 1 && for_grid->width > for_grid->height * 1.15;
  int least;

  gtk_widget_measure (GTK_WIDGET (self->grid),
                      beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, -1, &least,
                      NULL, NULL, NULL);
  if (beside) {
    for_board->x = for_grid->width = MAX ((int) (for_grid->width * share), least);
    for_board->width -= for_grid->width;
  } else {
    for_board->y = for_grid->height = MAX ((int) (for_grid->height * share), least);
    for_board->height -= for_grid->height;
  }
}

static void
place_match (NimTaskStage *self, NimBox *for_board)
{
  NimBox box = *for_board;

  if (!self->is_cleared) {
    box.width /= 3;
    box.x = for_board->width -= box.width;
  }
  nim_widget_place (GTK_WIDGET (self->match),
                    nim_box_around (box.x + box.width / 2, box.height / 2, box.width,
                                    MIN (box.height * MATCH_SHARE, box.width * 1.5)));
}

static void
nim_task_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimTaskStage *self = NIM_TASK_STAGE (widget);
  NimBox for_grid = { 0, 0, width, height };
  NimBox for_board;

  if (gtk_widget_get_visible (GTK_WIDGET (self->match)))
    place_match (self, &for_grid);
  for_board = for_grid;
  if (self->bundles != NULL)
    nim_widget_place (self->bundles, for_board);
  if (self->attempt != NULL && gtk_widget_get_visible (GTK_WIDGET (self->grid)) &&
      gtk_widget_get_visible (self->board_window))
    share_room (self, nim_attempt_get_grid (self->attempt), &for_grid, &for_board);
  nim_widget_place (GTK_WIDGET (self->grid), for_grid);
  nim_widget_place (self->board_window, for_board);
  nim_widget_place (self->graph_window, for_board);
}

static void
nim_task_stage_dispose (GObject *object)
{
  NimTaskStage *self = NIM_TASK_STAGE (object);
  GtkWidget *child;

  g_clear_pointer (&self->steppers, g_ptr_array_unref);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (nim_task_stage_parent_class)->dispose (object);
}

static void
nim_task_stage_class_init (NimTaskStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_task_stage_dispose;
  widget_class->size_allocate = nim_task_stage_size_allocate;
  widget_class->grab_focus = nim_task_stage_grab_focus;
  widget_class->focus = nim_widget_focus_children;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nim_task_stage_init (NimTaskStage *self)
{
  self->steppers = g_ptr_array_new ();
  self->board = g_object_new (NIM_TYPE_BOARD, NULL);
  self->board_window = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->board, NULL);
  self->grid = g_object_new (NIM_TYPE_GRID_VIEW, NULL);
  self->graph = g_object_new (NIM_TYPE_GRAPH_BOARD, NULL);
  self->graph_window = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->graph, NULL);
  self->match = g_object_new (NIM_TYPE_STRUCK_MATCH, "visible", FALSE, "can-target", FALSE, NULL);

  nim_grid_view_let_grow (self->grid);
  g_signal_connect_swapped (self->grid, "selected", G_CALLBACK (on_considered), self);
  g_signal_connect_swapped (self->graph, "picked", G_CALLBACK (on_considered), self);
  g_signal_connect_swapped (self->graph, "activated", G_CALLBACK (on_walked), self);
  gtk_widget_set_parent (self->graph_window, GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->grid), GTK_WIDGET (self));
  gtk_widget_set_parent (self->board_window, GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->match), GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "felt");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  nim_adaptive_watch (self, update_match);
}

void
nim_task_stage_catch_keys (NimTaskStage *self, GCallback on_key, gpointer owner)
{
  nim_widget_catch_keys (GTK_WIDGET (self->grid), on_key, owner);
  nim_widget_catch_keys (GTK_WIDGET (self->graph), on_key, owner);
}
