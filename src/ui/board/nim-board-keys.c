/* Turns keys into a choice of matches. */

#include "ui/board/nim-board-private.h"
#include "ui/nim-widgets.h"

/* The key that has the comma on an English keyboard, as X11 and Wayland both number it. */
#define COMMA_KEYCODE 59

/* GTK shows the focus only after a key has moved it, but every key here acts on the focused row. */
void
nim_board_set_played_by_keys (NimBoard *self, gboolean by_keys)
{
  nim_widget_set_css_class (GTK_WIDGET (self), NIM_CLASS_PLAYED_BY_KEYS, by_keys);
  gtk_widget_queue_draw (self->rows->pdata[self->current_row]);
}

static void
choose (NimBoard *self, NimCut cut)
{
  nim_board_reveal_row (self, cut.row);
  nim_board_choose (self, &cut);
}

/* The cut moves as the arrow points, so left takes more. */
static void
step (NimBoard *self, gboolean to_left, gboolean along)
{
  guint row = self->current_row;
  gboolean is_first = nim_hand_get_cut (self->hand, row) == NULL;
  const NimMark *mark;

  choose (self, along ? nim_hand_slide (self->hand, row, to_left)
                      : nim_hand_step (self->hand, row, to_left));

  /* The row has no move, which is refused with the reason. */
  mark = nim_board_find_choice (self, row);
  if (is_first && mark != NULL && mark->kind == NIM_MARK_WRONG)
    nim_board_play_choice (self);
}

/* @number is the amount, or after a comma the matches to keep on its left. */
static void
type_number (NimBoard *self, NimTyping what, guint64 number)
{
  const NimCut *current = nim_hand_get_cut (self->hand, self->current_row);

  number = MIN (number, NIM_MAX_GATHERED + 1);
  choose (self, what == NIM_TYPING_KEPT
                    ? (NimCut){ self->current_row, number, current != NULL ? current->taken : 0 }
                    : nim_hand_place (self->hand, self->current_row, number));
  self->typing = what;
  self->typed = number;
  self->typed_choice = TRUE;
}

static void
type_digit (NimBoard *self, guint digit)
{
  guint64 before = self->typing != NIM_TYPING_NOTHING ? self->typed : 0;

  type_number (self, MAX (self->typing, NIM_TYPING_AMOUNT),
               MIN (before, NIM_MAX_GATHERED / 10 + 1) * 10 + digit);
}

static void
erase_digit (NimBoard *self)
{
  const NimCut *current = nim_hand_get_cut (self->hand, self->current_row);

  if (self->typing == NIM_TYPING_KEPT && self->typed > 0) {
    type_number (self, NIM_TYPING_KEPT, self->typed / 10);
  } else if (current != NULL && current->taken >= 10) {
    type_number (self, NIM_TYPING_AMOUNT, current->taken / 10);
  } else {
    nim_hand_release (self->hand, self->current_row);
    nim_board_update_choice (self);
  }
}

/* A piece that has been taken whole leaves nothing to point at. */
static gboolean
is_gone (NimBoard *self, guint place)
{
  const NimPart *part =
      nim_position_get_part (self->frame->position, nim_layout_get_place (&self->layout, place));

  return part->rows[0] == 0 && nim_layout_is_piece (&self->layout, part);
}

/* The first place from @place on that has something in it; or else @otherwise. */
static guint
find_place (NimBoard *self, guint place, gboolean down, guint otherwise)
{
  while (place < self->rows->len && is_gone (self, place))
    place = down ? place + 1 : place - 1;

  return place < self->rows->len ? place : otherwise;
}

/* The arrows follow the picture, in which terraces have their first row at the bottom. Along a line
 * they go from piece to piece. */
static gboolean
move_focus (NimBoard *self, guint key)
{
  guint place = nim_layout_get_place (&self->layout, self->current_row);

  if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    place = find_place (self, place - 1, FALSE, place);
  else if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
    place = find_place (self, place + 1, TRUE, place);
  else if (key == GDK_KEY_Home)
    place = find_place (self, 0, TRUE, place);
  else if (key == GDK_KEY_End)
    place = find_place (self, self->rows->len - 1, FALSE, place);
  else
    return FALSE;

  nim_board_point (self, NULL);
  self->typing = NIM_TYPING_NOTHING;
  nim_board_set_played_by_keys (self, TRUE);
  nim_board_focus_row (self, nim_layout_get_place (&self->layout, place));
  return TRUE;
}

/* Layouts put the comma in different places, and a French typist still has Shift down for the
 * digits. So any key counts that has a comma on it, and so does the keypad's decimal key. */
static gboolean
is_comma (NimBoard *self, guint key, guint code)
{
  gboolean found =
      key == GDK_KEY_KP_Separator || key == GDK_KEY_KP_Decimal || code == COMMA_KEYCODE;
  g_autofree guint *keys = NULL;
  int n_keys = 0;

  gdk_display_map_keycode (gtk_widget_get_display (GTK_WIDGET (self)), code, NULL, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    found = found || keys[i] == GDK_KEY_comma;
  return found;
}

static gboolean
is_enter (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
}

/* -1 for ←, 1 for →, and otherwise 0. */
static int
read_arrow (guint key)
{
  return (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
         (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
}

gboolean
nim_board_yields_key (NimBoard *self, guint key, GdkModifierType state, int *direction)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self));
  gboolean on_row = NIM_IS_ROW (focus);
  gboolean on_site = NIM_IS_SITE_VIEW (focus);

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 || (on_row && self->typed_choice) ||
      (on_site && nim_site_view_is_choosing (NIM_SITE_VIEW (focus))) ||
      nim_widget_is_typing (GTK_WIDGET (self)))
    return FALSE;

  /* Some clickers send Enter, which would otherwise begin a choice. */
  *direction = key == GDK_KEY_space ? 1 : read_arrow (key);
  return *direction != 0 || (is_enter (key) && (on_site || (on_row && self->hand->held->len == 0)));
}

static gboolean
on_key (GtkEventController *controller, guint key, guint code, GdkModifierType state,
        NimBoard *self)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));
  int arrow = read_arrow (key);
  gboolean enter = is_enter (key) || key == GDK_KEY_space;
  gboolean chosen, splits, comma;

  if (!NIM_IS_ROW (gtk_widget_get_focus_child (GTK_WIDGET (self))) ||
      (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (move_focus (self, key))
    return GDK_EVENT_STOP;

  chosen = !nim_hand_is_empty (self->hand);
  splits = nim_rule_splits (nim_position_get_rule (self->hand->position, self->current_row));
  comma = splits && is_comma (self, key, code);

  if (chosen && key == GDK_KEY_Escape)
    nim_board_cancel_choice (self);
  else if (chosen && key == GDK_KEY_BackSpace)
    erase_digit (self);
  else if (digit < 0 && arrow == 0 && !enter && !comma)
    return GDK_EVENT_PROPAGATE;
  else if (nim_board_is_locked (self))
    nim_board_refuse (self);
  else if (digit >= 0)
    type_digit (self, (guint) digit);
  else if (comma)
    type_number (self, NIM_TYPING_KEPT, 0);
  else if (enter && chosen)
    nim_board_play_choice (self);
  else
    step (self, arrow <= 0, splits && (state & GDK_SHIFT_MASK) != 0);

  nim_board_set_played_by_keys (self, TRUE);
  return GDK_EVENT_STOP;
}

void
nim_board_init_keys (NimBoard *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
