/* Scrolls the board, with the table's heading and totals held in place. */

#include <math.h>

#include "ui/board/nim-board-private.h"

double
nim_board_get_scroll (NimBoard *self, GtkOrientation orientation)
{
  return self->adjustments[orientation] != NULL
             ? round (gtk_adjustment_get_value (self->adjustments[orientation]))
             : 0;
}

NimBox
nim_board_get_row_box (NimBoard *self, guint row)
{
  NimBox box = nim_layout_get_row (&self->layout, row);

  box.x -= nim_board_get_scroll (self, GTK_ORIENTATION_HORIZONTAL);
  box.y -= nim_board_get_scroll (self, GTK_ORIENTATION_VERTICAL);
  return box;
}

NimBox
nim_board_get_row_area (NimBoard *self, guint row)
{
  NimRowShape shape = nim_row_shape_get (&self->layout, self->frame, row);
  NimBox area = nim_row_shape_get_area (&shape);
  NimBox line = nim_board_get_row_box (self, row);

  return (NimBox){ line.x + area.x, line.y, area.width, area.height };
}

NimBox
nim_board_get_footer_box (NimBoard *self)
{
  NimBox box = self->layout.footer;

  box.x -= nim_board_get_scroll (self, GTK_ORIENTATION_HORIZONTAL);
  box.y -= self->stack != NULL ? nim_board_get_scroll (self, GTK_ORIENTATION_VERTICAL)
                               : self->layout.height - self->space.height;
  return box;
}

static void
configure_adjustment (GtkAdjustment *adjustment, double content, double page)
{
  if (adjustment != NULL)
    gtk_adjustment_configure (adjustment,
                              MIN (gtk_adjustment_get_value (adjustment), content - page), 0,
                              content, page / 10, page * 0.8, page);
}

void
nim_board_update_adjustments (NimBoard *self)
{
  configure_adjustment (self->adjustments[GTK_ORIENTATION_HORIZONTAL], self->layout.width,
                        self->space.width);
  configure_adjustment (self->adjustments[GTK_ORIENTATION_VERTICAL], self->layout.height,
                        self->space.height);
}

void
nim_board_set_adjustment (NimBoard *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_clear_object (&self->adjustments[orientation]);

  if (adjustment != NULL) {
    self->adjustments[orientation] = g_object_ref_sink (adjustment);
    g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_allocate),
                              self);
  }
}

static void
reveal (GtkAdjustment *adjustment, double start, double length, double before, double after)
{
  if (adjustment != NULL)
    gtk_adjustment_clamp_page (adjustment, start - before, start + length + after);
}

void
nim_board_reveal_row (NimBoard *self, guint row)
{
  NimBox box;

  if (!nim_board_is_laid_out (self))
    return;

  box = nim_layout_get_row (&self->layout, MIN (row, self->rows->len - 1));
  reveal (self->adjustments[GTK_ORIENTATION_VERTICAL], box.y, box.height,
          self->stack != NULL ? 0 : self->layout.rows.y,
          self->layout.height - self->layout.footer.y);
}

/* Brings into view as many as fit of the columns that the frame is about, preferring the left. */
static void
reveal_columns (NimBoard *self)
{
  const NimLayout *layout = &self->layout;
  guint in_view = (guint) CLAMP (self->space.width / layout->cell_width - 1, 1, 63);
  guint most = 0;
  double start = 0;
  double length = 0;
  double margin;

  for (guint left = self->frame->n_columns; left-- > 0;) {
    guint count = 0;
    guint right = left;

    if ((self->frame->focus & nim_bit (left)) == 0)
      continue;
    for (guint i = 0; i < in_view && i <= left; i++) {
      if ((self->frame->focus & nim_bit (left - i)) != 0) {
        count++;
        right = left - i;
      }
    }
    if (count > most) {
      most = count;
      start = layout->rows.x + nim_layout_get_digit_x (layout, self->frame, left);
      length = (left - right) * layout->cell_width;
    }
  }

  margin = MIN (layout->font * 4, (self->space.width - length) / 2);
  reveal (self->adjustments[GTK_ORIENTATION_HORIZONTAL], start, length, margin, margin);
}

/* The row whose bundle is left over in the one column in focus; or NIM_NO_ROW. */
static guint
find_left_over (const NimFrame *frame)
{
  guint column = nim_count_digits (frame->focus) - 1;

  if (frame->focus != nim_bit (column) || (frame->summed & frame->focus) == 0 ||
      nim_frame_count_ones (frame, column) % 2 == 0)
    return NIM_NO_ROW;

  for (guint row = frame->position->n_rows; row-- > 0;) {
    guint64 value = nim_frame_get_value (frame, row);

    if (value != NIM_NO_VALUE && (value & frame->focus) != 0)
      return row;
  }

  return NIM_NO_ROW;
}

/* The first row that the words are about; or NIM_NO_ROW. */
static guint
find_subject (const NimFrame *frame)
{
  guint aside = NIM_NO_ROW;

  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    if (mark->kind != NIM_MARK_RULED_OUT && mark->kind != NIM_MARK_NOTE &&
        mark->kind != NIM_MARK_TAKEN)
      return mark->cut.row;
    if (aside == NIM_NO_ROW && mark->kind == NIM_MARK_TAKEN)
      aside = mark->cut.row;
  }

  return aside != NIM_NO_ROW ? aside : find_left_over (frame);
}

/* Brings into view the columns, and the first row, that the frame is about. */
void
nim_board_reveal_marks (NimBoard *self)
{
  const NimLayout *layout = &self->layout;
  guint row = find_subject (self->frame);

  if (row != NIM_NO_ROW)
    nim_board_reveal_row (self, row);

  if (!nim_board_is_laid_out (self) || self->frame->table != NIM_TABLE_DIGITS)
    return;
  if (self->frame->bundled && self->frame->focus != 0)
    reveal_columns (self);
  else if (!self->frame->bundled && self->frame->marks->len > 0)
    reveal (self->adjustments[GTK_ORIENTATION_HORIZONTAL], 0, layout->notes_end, 0, 0);
}
