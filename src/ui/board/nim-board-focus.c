/* Which of the board's rows has the keyboard. */

#include "ui/board/nim-board-private.h"

static gboolean
has_move (const NimPosition *position, guint row)
{
  return row < position->n_rows && position->rows[row] > 0 &&
         nim_part_has_move (&position->parts[nim_position_find_part (position, row)]);
}

/* The nearest row that has a move, or @row itself if none has. */
static guint
find_playable_row (const NimPosition *position, guint row)
{
  for (guint distance = 0; distance < position->n_rows; distance++) {
    if (has_move (position, row + distance))
      return row + distance;
    if (distance <= row && has_move (position, row - distance))
      return row - distance;
  }

  return row;
}

/* So that the next number typed is not refused for its row. */
void
nim_board_leave_spent_row (NimBoard *self)
{
  self->current_row = find_playable_row (self->frame->position, self->current_row);
  if (NIM_IS_ROW (gtk_widget_get_focus_child (GTK_WIDGET (self))))
    gtk_widget_grab_focus (self->rows->pdata[self->current_row]);
}

void
nim_board_focus_row (NimBoard *self, guint row)
{
  g_return_if_fail (row < self->rows->len);

  self->current_row = row;
  gtk_widget_grab_focus (self->rows->pdata[row]);
  nim_board_reveal_row (self, row);
}

void
nim_board_focus_first_move (NimBoard *self)
{
  if (!nim_board_focus_sites (self))
    nim_board_focus_row (self, find_playable_row (self->frame->position, 0));
}

static gboolean
grab_row (NimBoard *self)
{
  return self->rows->len > 0 && gtk_widget_grab_focus (self->rows->pdata[self->current_row]);
}

gboolean
nim_board_grab_focus (GtkWidget *widget)
{
  NimBoard *self = NIM_BOARD (widget);
  GtkWidget *focus = gtk_widget_get_focus_child (widget);

  if (NIM_IS_SITE_VIEW (focus))
    return gtk_widget_grab_focus (focus);
  return (!NIM_IS_ROW (focus) && nim_board_focus_sites (self)) || grab_row (self);
}

/* Each board of sites is a stop for the Tab key. The rows are one more, unless they have
 * accessories, whose controls then follow. */
static GPtrArray *
dup_stops (NimBoard *self)
{
  GPtrArray *stops = g_ptr_array_new ();

  g_ptr_array_extend (stops, self->views, NULL, NULL);
  g_ptr_array_extend (stops, self->accessories, NULL, NULL);
  if (self->accessories->len == 0 && self->rows->len > 0)
    g_ptr_array_add (stops, self->rows->pdata[self->current_row]);
  return stops;
}

gboolean
nim_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  NimBoard *self = NIM_BOARD (widget);
  GtkWidget *focus = gtk_widget_get_focus_child (widget);
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
  gboolean forward = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN;
  g_autoptr (GPtrArray) stops = dup_stops (self);
  guint index = forward ? 0 : stops->len - 1;

  if (focus != NULL && focus == self->keypad)
    return gtk_widget_child_focus (focus, direction);
  if (!is_tab && !NIM_IS_SITE_VIEW (focus))
    return focus == NULL && nim_board_grab_focus (widget);

  g_ptr_array_find (stops, focus, &index);
  for (; index < stops->len; index = forward ? index + 1 : index - 1) {
    GtkWidget *stop = stops->pdata[index];

    if (NIM_IS_ROW (stop) ? stop != focus && grab_row (self)
                          : gtk_widget_child_focus (stop, direction))
      return TRUE;
  }

  /* An arrow stops at the edge of the board. */
  return !is_tab;
}
