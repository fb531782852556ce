/* The buttons over the bundles, the keys that go from one to the next, and dragging: across loose
 * matches or from them to a box to tie them, and from one bundle to another to pair them. */

#include <glib/gi18n.h>
#include <math.h>

#include "base/nim-text.h"
#include "ui/learn/nim-bundle-board-private.h"
#include "ui/nim-theme.h"
#include "ui/nim-widgets.h"

/* A press that moves fewer pixels than this is a tap. */
#define SHORTEST_DRAG 10

static gboolean
is_open (NimBundleBoard *self)
{
  return self->attempt != NULL && self->picture != NULL && nim_attempt_can_answer (self->attempt);
}

static void
tap (NimBundleBoard *self, guint index)
{
  self->current = index;
  if (is_open (self))
    nim_attempt_answer (self->attempt, nim_bundle_board_get_tap (self, index));
}

static void
on_clicked (NimBundleBoard *self, GtkWidget *button)
{
  guint index;

  if (g_ptr_array_find (self->buttons, button, &index))
    tap (self, index);
}

static gboolean
find_button (NimBundleBoard *self, double x, double y, guint *index)
{
  return g_ptr_array_find (self->buttons,
                           gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT), index);
}

/* Where the buttons are on the digits, a bundle stands for its digit. */
static gboolean
find_digit_of_tray (NimBundleBoard *self, double x, double y, guint *index)
{
  for (*index = 0; !self->frame->trays_only && *index < self->buttons->len; (*index)++) {
    NimAnswer place = nim_bundle_board_get_tap (self, *index);
    NimRowShape shape = nim_row_shape_get (&self->layout, self->frame, place.row);
    NimBox row = nim_layout_get_row (&self->layout, place.row);
    graphene_rect_t tray =
        nim_box_to_rect (nim_row_shape_get_tray (&shape, nim_count_digits (place.count) - 1));

    if (nim_row_shape_is_in_trays (&shape) &&
        graphene_rect_contains_point (
            &tray, &GRAPHENE_POINT_INIT ((float) (x - row.x), (float) (y - row.y))))
      return TRUE;
  }

  return FALSE;
}

/* The loose match at a point. With @nearest, the point may be anywhere above the boxes. */
static gboolean
find_match (NimBundleBoard *self, double x, double y, gboolean nearest, guint64 *match)
{
  NimRowShape shape = nim_row_shape_get (&self->layout, self->frame, 0);
  NimBox row = nim_layout_get_row (&self->layout, 0);
  double least = G_MAXDOUBLE;

  for (guint64 i = self->frame->handwork->tied[0]; self->frame->tying && i < shape.size; i++) {
    NimBox cell = nim_row_shape_get_cell (&shape, i);
    double across = fabs (row.x + cell.x + cell.width / 2 - x);
    double down = fabs (row.y + cell.y + cell.height / 2 - y);

    if (across + down < least &&
        (nearest || (across <= cell.width / 2 && down <= cell.height / 2))) {
      least = across + down;
      *match = i;
    }
  }

  return least < G_MAXDOUBLE;
}

static void
gather (NimBundleBoard *self, NimCut cut)
{
  if (cut.kept == self->gathered.kept && cut.taken == self->gathered.taken)
    return;

  self->gathered = cut;
  nim_bundle_board_repaint (self, TRUE);
}

static NimCut
span (guint64 one, guint64 other)
{
  return (NimCut){ .kept = MIN (one, other), .taken = MAX (one, other) - MIN (one, other) + 1 };
}

/* Pointing at a loose match gathers it and those before it. */
static void
on_motion (NimBundleBoard *self, double x, double y)
{
  guint64 match = 0;

  if (is_open (self) && !self->dragging)
    gather (self, find_match (self, x, y, FALSE, &match)
                      ? span (self->frame->handwork->tied[0], match)
                      : (NimCut){ 0 });
}

static void
on_leave (NimBundleBoard *self)
{
  if (!self->dragging)
    gather (self, (NimCut){ 0 });
}

static void
on_drag_update (GtkGestureDrag *drag, double across, double down, NimBundleBoard *self)
{
  guint64 first = 0;
  guint64 last = 0;
  guint index;
  double x, y;

  if (!is_open (self) || (!self->dragging && hypot (across, down) < SHORTEST_DRAG))
    return;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  if (find_button (self, x, y, &index) ? self->frame->handwork->kind != NIM_HANDWORK_PAIRING
                                       : !find_match (self, x, y, TRUE, &first))
    return;

  if (!self->dragging && !self->frame->tying) {
    NimAnswer start = nim_bundle_board_get_tap (self, index);

    if ((self->frame->handwork->picked[start.row] & start.count) == 0)
      tap (self, index);
  }
  self->dragging = TRUE;
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);

  if (self->frame->tying && find_button (self, x + across, y + down, &index)) {
    first = self->frame->handwork->tied[0];
    gather (self, (NimCut){ .kept = first,
                            .taken = MIN (nim_bundle_board_get_tap (self, index).count,
                                          nim_handwork_count_loose (self->frame, 0)) });
  } else if (find_match (self, x + across, y + down, TRUE, &last)) {
    gather (self, span (first, last));
  }
}

/* Tying a size that is tied already would untie it, which nobody means by gathering matches. */
static void
tie (NimBundleBoard *self, guint64 count)
{
  guint64 tied = self->frame->handwork->tied[0];

  if ((count & (count - 1)) == 0 && (tied & count) != 0)
    nim_board_state_refuse (NIM_BOARD_STATE (self->attempt), _ ("You’ve used that size already"));
  else
    nim_attempt_answer (self->attempt, (NimAnswer){ NIM_ANSWER_TAP, count });
}

static void
on_drag_end (GtkGestureDrag *drag, double across, double down, NimBundleBoard *self)
{
  gboolean dragged = self->dragging;
  guint64 match = 0;
  guint index;
  double x, y;

  self->dragging = FALSE;
  if (!is_open (self) || !gtk_gesture_drag_get_start_point (drag, &x, &y))
    return;

  if (dragged && find_button (self, x + across, y + down, &index)) {
    if (self->frame->tying)
      tie (self, nim_bundle_board_get_tap (self, index).count);
    else if (index != self->current)
      tap (self, index);
  } else if (dragged && self->gathered.taken > 0) {
    tie (self, self->gathered.taken);
  } else if (!dragged && find_match (self, x, y, FALSE, &match)) {
    tie (self, span (self->frame->handwork->tied[0], match).taken);
  } else if (!dragged && find_digit_of_tray (self, x, y, &index)) {
    tap (self, index);
  }
}

static gboolean
on_key (NimBundleBoard *self, guint key, guint code, GdkModifierType state)
{
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  int n_columns = self->frame != NULL ? (int) self->frame->n_columns : 0;
  int row, place;

  if ((across == 0 && down == 0) || n_columns == 0 ||
      (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  row = CLAMP ((int) self->current / n_columns + down, 0, (int) self->frame->position->n_rows - 1);
  place = CLAMP ((int) self->current % n_columns + across, 0, n_columns - 1);
  self->current = (guint) (row * n_columns + place);
  nim_bundle_board_grab_focus (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

gboolean
nim_bundle_board_grab_focus (GtkWidget *widget)
{
  NimBundleBoard *self = NIM_BUNDLE_BOARD (widget);

  return self->buttons->len > 0 && gtk_widget_grab_focus (self->buttons->pdata[self->current]);
}

/* The buttons are one stop for the Tab key. */
gboolean
nim_bundle_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && nim_bundle_board_grab_focus (widget);
}

static void
add_button (NimBundleBoard *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_widget_set_parent (button, GTK_WIDGET (self));
  g_ptr_array_add (self->buttons, button);
}

void
nim_bundle_board_start_at_first_offer (NimBundleBoard *self)
{
  for (guint i = self->buttons->len; i-- > 0;) {
    NimAnswer place = nim_bundle_board_get_tap (self, i);

    if (nim_handwork_offers (self->frame, place.row, place.count))
      self->current = i;
  }
}

char *
nim_bundle_board_dup_name (NimBundleBoard *self)
{
  GString *rows = g_string_new (NULL);

  for (guint row = 0; row < self->frame->position->n_rows; row++) {
    guint64 size = self->frame->position->rows[row];

    g_string_append (rows, row > 0 ? "; " : "");
    /* Translators: a row's letter, and a number. */
    g_string_append_printf (rows, ngettext ("Row %s, %s match", "Row %s, %s matches", size),
                            NIM_ROW_NAME (row), NIM_NUMBER (size));
  }
  return g_string_free (rows, FALSE);
}

void
nim_bundle_board_update_buttons (NimBundleBoard *self)
{
  guint count = self->frame->position->n_rows * self->frame->n_columns;
  g_autofree char *rows = nim_bundle_board_dup_name (self);

  while (self->buttons->len < count)
    add_button (self);
  self->current = MIN (self->current, count - 1);
  if (self->buttons->len > count && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    nim_bundle_board_grab_focus (GTK_WIDGET (self));
  g_ptr_array_set_size (self->buttons, (int) count);

  for (guint i = 0; i < count; i++) {
    NimAnswer place = nim_bundle_board_get_tap (self, i);
    g_autofree char *name = nim_handwork_dup_name (self->frame, place.row, place.count);
    gboolean inviting = nim_attempt_can_answer (self->attempt) &&
                        nim_handwork_offers (self->frame, place.row, place.count);

    nim_accessible_set_name (self->buttons->pdata[i], name);
    nim_widget_set_css_class (self->buttons->pdata[i], "inviting", inviting);
    gtk_widget_set_cursor_from_name (self->buttons->pdata[i], inviting ? "pointer" : NULL);
  }

  nim_accessible_set_name (self, rows);
}

void
nim_bundle_board_init_input (NimBundleBoard *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);

  nim_widget_catch_keys (GTK_WIDGET (self), G_CALLBACK (on_key), self);
}
