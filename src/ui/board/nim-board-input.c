/* Turns the pointer, touch and keys into a choice of matches, and a choice into a move. */

#include <glib/gi18n.h>

#include "core/nim-text.h"
#include "ui/board/nim-board-private.h"
#include "ui/board/nim-keypad.h"
#include "ui/nim-theme.h"

/* The arrow keys look this far through a rule's moves for the next legal amount. */
#define MAX_MOVES_SCANNED 2000

static void
describe_choice (NimBoard *self, guint row, const char *description)
{
  if (row < self->rows->len)
    gtk_accessible_update_property (self->rows->pdata[row], GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    description, -1);
}

static void
drop_choice (NimBoard *self)
{
  self->has_choice = FALSE;
  self->typing = FALSE;
  nim_board_show_row (self, self->choice.cut.row, TRUE);
  describe_choice (self, self->choice.cut.row, "");
  g_clear_pointer (&self->choice.label, g_free);
}

void
nim_board_clear_choice (NimBoard *self)
{
  if (self->has_choice)
    drop_choice (self);
  if (self->keypad != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->keypad));
}

/* The person, and not the board's owner, lets go of the choice. */
static void
abandon_choice (NimBoard *self)
{
  if (!self->has_choice)
    return;

  drop_choice (self);
  g_signal_emit_by_name (self, "preview", NULL);
}

static gboolean
is_chosen (NimBoard *self, guint row, guint64 count)
{
  return self->has_choice && self->choice.cut.row == row && self->choice.cut.taken == count;
}

static gboolean
is_legal (NimBoard *self, guint row, guint64 count)
{
  g_autoptr (NimMove) move = nim_move_new_take (self->frame->position, row, count);

  return nim_move_check (move, self->frame->position, NULL);
}

static void
choose (NimBoard *self, guint row, guint64 count)
{
  const NimPosition *position = self->frame->position;
  g_autoptr (NimMove) move = nim_move_new_take (position, row, count);
  g_autoptr (GError) error = NULL;
  gboolean legal = nim_move_check (move, position, &error);

  if (is_chosen (self, row, count))
    return;
  if (self->has_choice)
    drop_choice (self);

  self->has_choice = TRUE;
  self->choice =
      (NimMark){ .kind = legal ? NIM_MARK_CHOSEN : NIM_MARK_WRONG, .cut = move->cuts[0] };
  self->choice.label =
      legal ? nim_cut_dup_label (&move->cuts[0], position)
            /* Translators: a label beside matches that the rules do not let one take. */
            : g_strdup_printf (_ ("cannot take %s"), NIM_GROUPED (count));
  nim_board_show_row (self, row, TRUE);
  describe_choice (self, row, legal ? self->choice.label : error->message);
  g_signal_emit_by_name (self, "preview", legal ? move : NULL);
}

static void
refuse (NimBoard *self, const char *reason)
{
  g_signal_emit_by_name (self, "refused", reason);
}

static void
play (NimBoard *self, guint row, guint64 count)
{
  g_autoptr (NimMove) move = nim_move_new_take (self->frame->position, row, count);
  /* An illegal choice stays marked while its owner says why. */
  self->typing = FALSE;
  if (is_legal (self, row, count))
    nim_board_clear_choice (self);
  g_signal_emit_by_name (self, "move", move);
}

static void
on_keypad_changed (NimBoard *self, guint64 count)
{
  if (count > 0)
    choose (self, self->current_row, count);
  else
    abandon_choice (self);
}

static void
on_keypad_done (NimBoard *self, guint64 count)
{
  gtk_popover_popdown (GTK_POPOVER (self->keypad));
  gtk_widget_grab_focus (GTK_WIDGET (self));
  play (self, self->current_row, count);
}

static gboolean
is_keypad_open (NimBoard *self)
{
  return self->keypad != NULL && gtk_widget_get_visible (self->keypad);
}

static void
open_keypad (NimBoard *self, guint row)
{
  NimRowShape shape = nim_row_shape_get (&self->layout, self->frame, row);
  NimBox box = nim_board_get_row_box (self, row);
  NimBox pack = nim_row_shape_get_pack (&shape);

  if (self->keypad == NULL) {
    self->keypad = nim_keypad_new ();
    gtk_widget_set_parent (self->keypad, GTK_WIDGET (self));
    g_signal_connect_swapped (self->keypad, "changed", G_CALLBACK (on_keypad_changed), self);
    g_signal_connect_swapped (self->keypad, "done", G_CALLBACK (on_keypad_done), self);
    g_signal_connect_swapped (self->keypad, "closed", G_CALLBACK (abandon_choice), self);
  }

  gtk_popover_set_pointing_to (GTK_POPOVER (self->keypad),
                               &(GdkRectangle){ (int) (box.x + pack.x), (int) (box.y + pack.y),
                                                (int) pack.width, (int) pack.height });
  nim_keypad_open (NIM_KEYPAD (self->keypad), shape.size);
}

/* Finds the row at a point, or G_MAXUINT, and how many matches a click there would take. */
static NimHit
hit_test (NimBoard *self, double x, double y, guint *row, guint64 *count)
{
  NimBox header = nim_board_get_header_box (self);
  NimBox footer = nim_board_get_footer_box (self);

  *row = G_MAXUINT;
  if (self->space.width <= 0 || (header.height > 0 && y < header.y + header.height) ||
      (footer.height > 0 && y >= footer.y))
    return NIM_HIT_NOTHING;

  for (guint i = 0; i < self->rows->len; i++) {
    NimBox box = nim_board_get_row_box (self, i);

    if (x >= box.x && x < box.x + box.width - self->space.accessory_width && y >= box.y &&
        y < box.y + box.height) {
      NimRowShape shape = nim_row_shape_get (&self->layout, self->frame, i);
      guint64 index = 0;
      NimHit hit = nim_row_shape_hit (&shape, x - box.x, y - box.y, &index);

      *row = i;
      *count = shape.size - index;
      return hit;
    }
  }

  return NIM_HIT_NOTHING;
}

/* GTK shows the focus only after a key has moved it, but every key here acts on the focused row. */
static void
set_played_by_keys (NimBoard *self, gboolean by_keys)
{
  (by_keys ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self),
                                                                      NIM_CLASS_PLAYED_BY_KEYS);
  gtk_widget_queue_draw (self->rows->pdata[self->current_row]);
}

void
nim_board_press (NimBoard *self, double x, double y, gboolean touch)
{
  guint row;
  guint64 count;
  NimHit hit = hit_test (self, x, y, &row, &count);

  if (row == G_MAXUINT) {
    abandon_choice (self);
    return;
  }

  set_played_by_keys (self, FALSE);
  self->current_row = row;
  gtk_widget_grab_focus (GTK_WIDGET (self));

  if (self->lock != NULL && (hit != NIM_HIT_NOTHING || self->frame->bundled))
    refuse (self, self->lock);
  else if (hit == NIM_HIT_NOTHING)
    abandon_choice (self);
  else if (hit == NIM_HIT_PACK)
    open_keypad (self, row);
  else if (touch && !is_chosen (self, row, count))
    choose (self, row, count);
  else
    play (self, row, count);
}

static gboolean
is_touch (GtkEventController *controller)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);

  return device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN;
}

static void
on_released (GtkGestureClick *gesture, int presses, double x, double y, NimBoard *self)
{
  /* The second half of a double click would otherwise move again, for the other player. */
  if (!is_keypad_open (self) && (presses == 1 || is_touch (GTK_EVENT_CONTROLLER (gesture))))
    nim_board_press (self, x, y, is_touch (GTK_EVENT_CONTROLLER (gesture)));
}

static void
on_motion (GtkEventController *controller, double x, double y, NimBoard *self)
{
  graphene_point_t pointer = { (float) x, (float) y };
  guint64 count;
  guint row;
  NimHit hit;

  /* GTK repeats the last motion after a redraw, which must not undo a choice made by keys. */
  if (is_touch (controller) || is_keypad_open (self) ||
      graphene_point_near (&pointer, &self->pointer, 0.5F))
    return;

  self->pointer = pointer;
  hit = self->lock == NULL ? hit_test (self, x, y, &row, &count) : NIM_HIT_NOTHING;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), hit != NIM_HIT_NOTHING ? "pointer" : NULL);
  if (hit == NIM_HIT_MATCH)
    choose (self, row, count);
  else
    abandon_choice (self);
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
  if (!is_touch (controller) && !is_keypad_open (self) && !self->typing)
    abandon_choice (self);
}

/* The next legal amount above or below @count, stopping at the ends; or 0 if there is none. */
static guint64
find_amount (NimBoard *self, guint row, guint64 count, gboolean more)
{
  const NimPosition *position = self->frame->position;
  g_auto (NimMoveIter)
      iter = { .position = position, .part = nim_position_find_part (position, row) };
  guint part = iter.part;
  guint64 least = 0;
  guint64 most = 0;
  guint64 below = 0;

  if (count > 0 && is_legal (self, row, more ? count + 1 : count - 1))
    return more ? count + 1 : count - 1;

  for (guint i = 0; i < MAX_MOVES_SCANNED && nim_move_iter_next (&iter) && iter.part == part; i++) {
    most = iter.move->cuts[0].taken;
    least = least > 0 ? least : most;
    below = most < count ? most : below;
    if (count == 0 || (more && most > count))
      return most;
  }

  if (count > position->rows[row] && is_legal (self, row, position->rows[row]))
    return position->rows[row];
  if (more)
    return is_legal (self, row, count) ? count : most;
  return below > 0 ? below : least;
}

static guint64
get_chosen_count (NimBoard *self)
{
  return self->has_choice && self->choice.cut.row == self->current_row ? self->choice.cut.taken : 0;
}

static void
step_amount (NimBoard *self, gboolean more)
{
  guint64 count = find_amount (self, self->current_row, get_chosen_count (self), more);

  nim_board_reveal_row (self, self->current_row);
  if (count > 0)
    choose (self, self->current_row, count);
  else
    play (self, self->current_row, 1); /* Which is refused, with the reason. */
}

static void
type_amount (NimBoard *self, guint64 count)
{
  nim_board_reveal_row (self, self->current_row);
  choose (self, self->current_row, MIN (count, NIM_MAX_MATCHES + 1));
  self->typing = TRUE;
}

static gboolean
move_focus (NimBoard *self, guint key)
{
  guint last = self->rows->len - 1;
  guint row = self->current_row;

  if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    row = row > 0 ? row - 1 : 0;
  else if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
    row = MIN (row + 1, last);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    row = key == GDK_KEY_Home ? 0 : last;
  else
    return FALSE;

  abandon_choice (self);
  set_played_by_keys (self, TRUE);
  nim_board_focus_row (self, row);
  return TRUE;
}

static gboolean
on_key (GtkEventController *controller, guint key, guint code, GdkModifierType state,
        NimBoard *self)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));
  gboolean left = key == GDK_KEY_Left || key == GDK_KEY_KP_Left;
  gboolean right = key == GDK_KEY_Right || key == GDK_KEY_KP_Right;
  gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter ||
                   key == GDK_KEY_space;
  guint64 count = get_chosen_count (self);

  if (!NIM_IS_ROW (gtk_widget_get_focus_child (GTK_WIDGET (self))) ||
      (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (move_focus (self, key))
    return GDK_EVENT_STOP;

  if (self->has_choice && (key == GDK_KEY_Escape || (key == GDK_KEY_BackSpace && count < 10)))
    abandon_choice (self);
  else if (self->has_choice && key == GDK_KEY_BackSpace)
    type_amount (self, count / 10);
  else if (digit < 0 && !left && !right && !enter)
    return GDK_EVENT_PROPAGATE;
  else if (self->lock != NULL)
    refuse (self, self->lock);
  else if (digit >= 0)
    type_amount (self, (self->typing ? count * 10 : 0) + (guint) digit);
  else if (enter && self->has_choice)
    play (self, self->choice.cut.row, self->choice.cut.taken);
  else
    step_amount (self, !right); /* The cut moves as the arrow points, so left takes more. */

  set_played_by_keys (self, TRUE);
  return GDK_EVENT_STOP;
}

void
nim_board_init_input (NimBoard *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect (motion, "enter", G_CALLBACK (on_enter), self);
  g_signal_connect (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), self);

  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
