#include "frame/nim-frame-private.h"
#include "frame/nim-handwork.h"

static void
clear_mark (gpointer data)
{
  g_free (((NimMark *) data)->label);
  g_free (((NimMark *) data)->brief);
}

NimFrame *
nim_frame_new (NimPosition *position)
{
  NimFrame *self = g_atomic_rc_box_new0 (NimFrame);

  self->position = nim_position_ref (position);
  self->room = nim_position_get_longest_row (position);
  self->marks = g_array_new (FALSE, FALSE, sizeof (NimMark));
  g_array_set_clear_func (self->marks, clear_mark);

  return self;
}

NimFrame *
nim_frame_new_with_grid (NimPosition *position, NimGrid *grid)
{
  NimFrame *self = nim_frame_new (position);

  self->grid = grid;
  return self;
}

NimFrame *
nim_frame_copy (const NimFrame *self)
{
  NimFrame *copy = g_atomic_rc_box_new (NimFrame);

  *copy = *self;
  nim_position_ref (copy->position);
  if (copy->move != NULL) {
    copy->move = nim_move_copy (self->move);
    nim_position_ref (copy->before);
  }
  if (copy->values != NULL)
    g_array_ref (copy->values);
  if (copy->grid != NULL)
    copy->grid = nim_grid_copy (self->grid);
  if (copy->xray != NULL)
    nim_xray_ref (copy->xray);
  if (copy->diagram != NULL)
    copy->diagram = nim_diagram_copy (self->diagram);
  copy->handwork = g_memdup2 (self->handwork, sizeof (NimHandwork));
  copy->caption = g_strdup (self->caption);

  copy->marks = g_array_copy (self->marks);
  g_array_set_clear_func (copy->marks, clear_mark);
  for (guint i = 0; i < copy->marks->len; i++) {
    NimMark *mark = &g_array_index (copy->marks, NimMark, i);

    mark->label = g_strdup (mark->label);
    mark->brief = g_strdup (mark->brief);
  }

  return copy;
}

NimFrame *
nim_frame_ref (NimFrame *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_frame (gpointer data)
{
  NimFrame *self = data;

  nim_position_unref (self->position);
  g_array_unref (self->marks);
  g_clear_pointer (&self->move, nim_move_free);
  g_clear_pointer (&self->before, nim_position_unref);
  g_clear_pointer (&self->values, g_array_unref);
  g_clear_pointer (&self->grid, nim_grid_free);
  g_clear_pointer (&self->xray, nim_xray_unref);
  g_clear_pointer (&self->diagram, nim_diagram_free);
  g_free (self->handwork);
  g_free (self->caption);
}

void
nim_frame_unref (NimFrame *self)
{
  g_atomic_rc_box_release_full (self, clear_frame);
}

guint
nim_count_digits (guint64 value)
{
  return 64 - (guint) __builtin_clzll (value | 1);
}

void
nim_frame_set_table (NimFrame *self, NimTableStage stage, GArray *values)
{
  guint64 all = 0;

  g_return_if_fail (values->len == self->position->n_rows);

  g_array_ref (values);
  g_clear_pointer (&self->values, g_array_unref);
  self->values = values;
  self->table = stage;

  for (guint row = 0; row < values->len; row++) {
    if (nim_frame_get_value (self, row) != NIM_NO_VALUE)
      all |= nim_frame_get_value (self, row);
  }
  self->n_columns = MAX (self->n_columns, nim_count_digits (all));
}

static GArray *
new_blank_values (const NimFrame *self)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint row = 0; row < self->position->n_rows; row++)
    g_array_append_vals (values, &(guint64){ NIM_NO_VALUE }, 1);
  return values;
}

void
nim_frame_set_empty_table (NimFrame *self)
{
  g_autoptr (GArray) values = new_blank_values (self);

  nim_frame_set_table (self, NIM_TABLE_DIGITS, values);
}

void
nim_frame_keep_room (NimFrame *self, guint64 length)
{
  self->room = MAX (self->room, length);
}

void
nim_frame_set_sizes (NimFrame *self, const NimPart *part, guint stride)
{
  g_autoptr (GArray) sizes = new_blank_values (self);

  for (guint index = 0; index < part->n_rows; index += stride)
    g_array_index (sizes, guint64, part->first_row + index) = part->rows[index];

  nim_frame_set_table (self, NIM_TABLE_DIGITS, sizes);
  self->of_sizes = TRUE;
}

guint64
nim_frame_get_value (const NimFrame *self, guint row)
{
  return self->values != NULL ? g_array_index (self->values, guint64, row) : NIM_NO_VALUE;
}

guint64
nim_frame_get_sum (const NimFrame *self)
{
  guint64 sum = 0;

  for (guint row = 0; row < self->position->n_rows; row++) {
    if (nim_frame_get_value (self, row) != NIM_NO_VALUE)
      sum ^= nim_frame_get_value (self, row);
  }

  return sum;
}

gboolean
nim_frame_has_one (const NimFrame *self, guint row, guint column)
{
  guint64 value = nim_frame_get_value (self, row);

  return value != NIM_NO_VALUE && (value & nim_bit (column)) != 0;
}

guint
nim_frame_count_ones (const NimFrame *self, guint column)
{
  guint ones = 0;

  for (guint row = 0; row < self->position->n_rows; row++)
    ones += nim_frame_has_one (self, row, column) ? 1 : 0;

  return ones;
}

guint64
nim_frame_get_columns (const NimFrame *self)
{
  return nim_bit (self->n_columns) - 1;
}

gboolean
nim_frame_shows_sum (const NimFrame *self)
{
  guint64 columns = nim_frame_get_columns (self);

  return self->table == NIM_TABLE_DIGITS && self->modulus == 0 &&
         (self->summed & columns) == columns;
}

gboolean
nim_frame_has_grid (const NimFrame *self, NimGridKind kind)
{
  return self->grid != NULL && self->grid->kind == kind;
}

NimMark *
nim_frame_mark_row (NimFrame *self, NimMarkKind kind, guint row, char *label)
{
  NimMark mark = { .kind = kind, .cut.row = row };

  mark.label = label;
  g_array_append_val (self->marks, mark);
  return &g_array_index (self->marks, NimMark, self->marks->len - 1);
}

void
nim_frame_mark_move (NimFrame *self, NimMarkKind kind, const NimMove *move, char *label)
{
  for (guint i = 0; i < move->n_cuts; i++)
    nim_frame_mark_row (self, kind, move->cuts[i].row, g_steal_pointer (&label))->cut =
        move->cuts[i];
}

void
nim_frame_mark_part (NimFrame *self, const NimPart *part, char *label)
{
  for (guint index = 0; index < MIN (part->n_rows, NIM_MAX_ROWS_ON_BOARD); index++)
    nim_frame_mark_row (self, NIM_MARK_FOCUS, part->first_row + index, g_steal_pointer (&label));
}

const NimMark *
nim_frame_find_mark (const NimFrame *self, guint row, NimMarkKind kind)
{
  for (guint i = 0; i < self->marks->len; i++) {
    const NimMark *mark = &g_array_index (self->marks, NimMark, i);

    if (mark->cut.row == row && mark->kind == kind)
      return mark;
  }

  return NULL;
}
