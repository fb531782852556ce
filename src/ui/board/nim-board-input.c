/* Turns the pointer and touch into a choice of matches. */

#include "ui/board/nim-board-private.h"
#include "ui/board/nim-keypad.h"
#include "ui/nim-widgets.h"

/* What lies at a point of the board. */
typedef struct {
  NimHit hit;
  guint row; /* G_MAXUINT outside the rows. */
  guint64 index;
  double across; /* The match's cell, from 0 to 1. */
} Target;

/* The cut that the keypad spells, if it spells one. */
static gboolean
read_keypad (NimBoard *self, NimCut *cut)
{
  guint64 kept;

  *cut = nim_hand_place (self->hand, self->current_row,
                         nim_keypad_get_amount (NIM_KEYPAD (self->keypad)));
  if (!nim_keypad_get_kept (NIM_KEYPAD (self->keypad), &kept))
    return cut->taken > 0;

  cut->kept = kept;
  return TRUE;
}

static void
on_keypad_changed (NimBoard *self)
{
  NimCut cut;

  nim_board_point (self, read_keypad (self, &cut) ? &cut : NULL);
}

static void
on_keypad_closed (NimBoard *self)
{
  nim_board_point (self, NULL);
}

static void
on_keypad_done (NimBoard *self)
{
  NimCut cut;

  read_keypad (self, &cut);
  gtk_popover_popdown (GTK_POPOVER (self->keypad));
  gtk_widget_grab_focus (self->rows->pdata[self->current_row]);
  nim_board_choose (self, &cut);
  if (!nim_hand_can_hold (self->hand, cut.row))
    nim_board_play_choice (self);
}

static gboolean
is_keypad_open (NimBoard *self)
{
  return self->keypad != NULL && gtk_widget_get_visible (self->keypad);
}

static gboolean
splits (NimBoard *self, guint row)
{
  return nim_rule_splits (nim_position_get_rule (self->frame->position, row));
}

static void
open_keypad (NimBoard *self, guint row)
{
  NimRowShape shape = nim_row_shape_get (&self->layout, self->frame, row);
  NimBox box = nim_board_get_row_box (self, row);
  NimBox pack = nim_row_shape_get_pack (&shape);

  self->hovering = FALSE;
  if (self->keypad == NULL) {
    self->keypad = g_object_new (NIM_TYPE_KEYPAD, NULL);
    gtk_widget_set_parent (self->keypad, GTK_WIDGET (self));
    g_signal_connect_swapped (self->keypad, "changed", G_CALLBACK (on_keypad_changed), self);
    g_signal_connect_swapped (self->keypad, "done", G_CALLBACK (on_keypad_done), self);
    g_signal_connect_swapped (self->keypad, "closed", G_CALLBACK (on_keypad_closed), self);
  }

  gtk_popover_set_pointing_to (GTK_POPOVER (self->keypad),
                               &(GdkRectangle){ (int) (box.x + pack.x), (int) (box.y + pack.y),
                                                (int) pack.width, (int) pack.height });
  nim_keypad_open (NIM_KEYPAD (self->keypad), shape.size, splits (self, row),
                   nim_hand_can_hold (self->hand, row));
}

static Target
hit_test (NimBoard *self, double x, double y)
{
  NimBox header = self->layout.header;
  NimBox footer = nim_board_get_footer_box (self);
  guint64 column;
  Target target = { NIM_HIT_NOTHING, nim_board_find_row (self, x, y, &column) };
  NimRowShape shape;
  NimBox box;

  if (target.row == G_MAXUINT)
    return target;

  box = nim_board_get_row_box (self, target.row);
  if (x >= box.x + box.width - self->space.accessory_width ||
      (self->stack == NULL && header.height > 0 && y < header.y + header.height) ||
      (footer.height > 0 && y >= footer.y))
    return (Target){ NIM_HIT_NOTHING, G_MAXUINT };

  shape = nim_row_shape_get (&self->layout, self->frame, target.row);
  target.hit = nim_row_shape_hit (&shape, x - box.x, y - box.y, &target.index);
  if (target.hit == NIM_HIT_MATCH)
    target.across =
        (x - box.x - nim_row_shape_get_cell (&shape, target.index).x) / self->layout.pitch;
  return target;
}

static void
press_match (NimBoard *self, const Target *target, gboolean touch)
{
  NimCut cut = nim_hand_aim (self->hand, target->row, target->index, target->across);
  const NimCut *chosen = nim_hand_get_cut (self->hand, target->row);
  gboolean in_dragged_run = self->dragged && chosen != NULL && target->index >= chosen->kept &&
                            target->index - chosen->kept < chosen->taken;

  if (touch && (in_dragged_run || nim_cut_equal (&cut, chosen))) {
    nim_board_play_choice (self);
  } else if (nim_cut_equal (&cut, nim_hand_get_held (self->hand, cut.row))) {
    nim_hand_release (self->hand, cut.row);
    nim_board_update_choice (self);
  } else {
    nim_board_choose (self, &cut);
    if (!touch && !nim_hand_can_hold (self->hand, cut.row))
      nim_board_play_choice (self);
  }
}

static void
point_focus_at (NimBoard *self, guint row)
{
  nim_board_set_played_by_keys (self, FALSE);
  gtk_widget_grab_focus (self->rows->pdata[row]);
  self->current_row = row;
}

void
nim_board_press (NimBoard *self, double x, double y, gboolean touch)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  Target target = hit_test (self, x, y);

  /* Whatever has the focus may change the rows as it lets go, as a field for a number does. */
  if (target.row != G_MAXUINT && root != NULL &&
      !NIM_IS_ROW (gtk_widget_get_focus_child (GTK_WIDGET (self)))) {
    gtk_root_set_focus (root, NULL);
    target = hit_test (self, x, y);
    if (target.row == G_MAXUINT)
      gtk_widget_grab_focus (GTK_WIDGET (self));
  }

  if (target.row != G_MAXUINT)
    point_focus_at (self, target.row);

  if (target.row != G_MAXUINT && nim_board_is_locked (self) &&
      (target.hit != NIM_HIT_NOTHING || self->frame->bundled))
    nim_board_refuse (self);
  else if (target.hit == NIM_HIT_NOTHING)
    nim_board_point (self, NULL);
  else if (target.hit == NIM_HIT_PACK)
    open_keypad (self, target.row);
  else
    press_match (self, &target, touch);
}

static void
on_pressed (GtkGestureClick *gesture, int presses, double x, double y, NimBoard *self)
{
  self->presses = presses;
  self->pressed = (graphene_point_t){ (float) x, (float) y };
}

static void
on_released (GtkGestureClick *gesture, int presses, double x, double y, NimBoard *self)
{
  self->presses = 0;
  /* The second half of a double click would otherwise move again, for the other player. */
  if (!is_keypad_open (self) && (presses == 1 || nim_event_is_touch (gesture)))
    nim_board_press (self, x, y, nim_event_is_touch (gesture));
}

/* After a layout GTK makes up a motion, with the buttons as they are by then. On a busy machine
 * that cancels a click as short as a touchpad's tap, whose release then comes here. */
static void
on_unpaired_release (GtkGestureClick *gesture, double x, double y, guint button,
                     GdkEventSequence *sequence, NimBoard *self)
{
  int presses = self->presses;

  self->presses = 0;
  if (presses > 0 && button == GDK_BUTTON_PRIMARY && !nim_event_is_touch (gesture) &&
      graphene_point_near (&(graphene_point_t){ (float) x, (float) y }, &self->pressed, 1))
    on_released (gesture, presses, x, y, self);
}

/* In a row that splits, a drag from one match to another chooses those and all between. */
static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, NimBoard *self)
{
  Target from, to;
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  from = hit_test (self, x, y);
  to = hit_test (self, x + dx, y + dy);
  if (nim_board_is_locked (self) || from.hit != NIM_HIT_MATCH || to.hit != NIM_HIT_MATCH ||
      from.row != to.row || !splits (self, from.row))
    return;

  /* A click in a gap must not become a drag by slipping over it. */
  if (!self->dragging && (from.index == to.index || ABS (dx) + ABS (dy) < self->layout.pitch * 0.6))
    return;

  self->dragging = TRUE;
  self->hovering = FALSE;
  self->presses = 0;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  point_focus_at (self, from.row);
  nim_board_point (self, &(NimCut){ from.row, MIN (from.index, to.index),
                                    MAX (from.index, to.index) - MIN (from.index, to.index) + 1 });
}

static void
on_drag_end (GtkGestureDrag *gesture, double dx, double dy, NimBoard *self)
{
  gboolean was_dragging = self->dragging;

  self->dragging = FALSE;
  if (was_dragging && nim_event_is_touch (gesture))
    self->dragged = TRUE;
  else if (was_dragging)
    nim_board_play_choice (self);
}

static void
on_motion (GtkEventController *controller, double x, double y, NimBoard *self)
{
  graphene_point_t pointer = { (float) x, (float) y };
  Target target = { NIM_HIT_NOTHING };
  NimCut cut;

  /* GTK repeats the last motion after a redraw, which must not undo a choice made by keys. */
  if (nim_event_is_touch (controller) || is_keypad_open (self) ||
      graphene_point_near (&pointer, &self->pointer, 0.5F))
    return;

  self->pointer = pointer;
  if (self->dragging)
    return;

  if (!nim_board_is_locked (self))
    target = hit_test (self, x, y);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   target.hit != NIM_HIT_NOTHING ? "pointer" : NULL);
  if (target.hit == NIM_HIT_MATCH)
    cut = nim_hand_aim (self->hand, target.row, target.index, target.across);
  self->hovering = TRUE;
  nim_board_point (self, target.hit == NIM_HIT_MATCH ? &cut : NULL);
}

void
nim_board_stop_hovering (NimBoard *self)
{
  nim_board_tell_views (self, nim_site_view_stop_hovering);
  if (self->hovering)
    nim_board_point (self, NULL);
}

/* A menu that closes leaves the pointer on the board with no motion, for GTK to repeat later. */
static void
on_enter (GtkEventController *controller, double x, double y, NimBoard *self)
{
  self->pointer = (graphene_point_t){ (float) x, (float) y };
}

static void
on_leave (GtkEventController *controller, NimBoard *self)
{
  if (!nim_event_is_touch (controller) && !is_keypad_open (self) &&
      self->typing == NIM_TYPING_NOTHING)
    nim_board_point (self, NULL);
}

void
nim_board_init_input (NimBoard *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect (click, "unpaired-release", G_CALLBACK (on_unpaired_release), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect (motion, "enter", G_CALLBACK (on_enter), self);
  g_signal_connect (motion, "leave", G_CALLBACK (on_leave), self);

  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
