#include "frame/nim-grid.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

static char **
new_counting_headings (guint count)
{
  char **headings = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    headings[i] = g_strdup (NIM_NUMBER (i));

  return headings;
}

NimGrid *
nim_grid_new (NimGridKind kind, guint n_lines, guint n_columns, const char *corner)
{
  NimGrid *self;

  g_return_val_if_fail (n_lines > 0 && n_columns > 0 && n_columns <= NIM_MAX_GRID_COLUMNS, NULL);

  self = g_new (NimGrid, 1);
  *self = (NimGrid){ .kind = kind,
                     .n_lines = n_lines,
                     .n_columns = n_columns,
                     .cells = g_new0 (NimCell, (gsize) n_lines * n_columns),
                     .selected = NIM_NO_CELL,
                     .line_headings = new_counting_headings (n_lines),
                     .column_headings = new_counting_headings (n_columns),
                     .corner = g_strdup (corner) };
  return self;
}

NimGrid *
nim_grid_new_strip (guint n_columns, const char *line_heading)
{
  NimGrid *self = nim_grid_new (NIM_GRID_STRIP, 1, n_columns, _ ("matches"));

  nim_grid_set_line_heading (self, 0, line_heading);
  self->sizes = g_new (guint64, n_columns);
  for (guint column = 0; column < n_columns; column++)
    self->sizes[column] = column;

  return self;
}

NimGrid *
nim_grid_new_plane (guint side, const char *line_axis, const char *column_axis)
{
  g_autofree char *corner = g_strjoin ("╲", line_axis, column_axis, NULL);
  NimGrid *self = nim_grid_new (NIM_GRID_PLANE, side, side, corner);

  self->line_axis = g_strdup (line_axis);
  self->column_axis = g_strdup (column_axis);
  return self;
}

NimGrid *
nim_grid_copy (const NimGrid *self)
{
  NimGrid *copy = g_memdup2 (self, sizeof *self);
  guint n_cells = self->n_lines * self->n_columns;

  copy->cells = g_memdup2 (self->cells, n_cells * sizeof *self->cells);
  for (guint i = 0; i < n_cells; i++) {
    copy->cells[i].text = g_strdup (self->cells[i].text);
    copy->cells[i].name = g_strdup (self->cells[i].name);
  }
  copy->line_headings = g_strdupv (self->line_headings);
  copy->column_headings = g_strdupv (self->column_headings);
  copy->corner = g_strdup (self->corner);
  copy->caption = g_strdup (self->caption);
  copy->sizes = g_memdup2 (self->sizes, self->n_columns * sizeof *self->sizes);
  copy->line_axis = g_strdup (self->line_axis);
  copy->column_axis = g_strdup (self->column_axis);

  return copy;
}

void
nim_grid_free (NimGrid *self)
{
  for (guint i = 0; i < self->n_lines * self->n_columns; i++) {
    g_free (self->cells[i].text);
    g_free (self->cells[i].name);
  }
  g_free (self->cells);
  g_strfreev (self->line_headings);
  g_strfreev (self->column_headings);
  g_free (self->corner);
  g_free (self->caption);
  g_free (self->sizes);
  g_free (self->line_axis);
  g_free (self->column_axis);
  g_free (self);
}

gboolean
nim_grid_equal (const NimGrid *a, const NimGrid *b)
{
  if (a->kind != b->kind || a->selected != b->selected || g_strcmp0 (a->caption, b->caption) != 0 ||
      !g_strv_equal ((const char *const *) a->line_headings,
                     (const char *const *) b->line_headings) ||
      !g_strv_equal ((const char *const *) a->column_headings,
                     (const char *const *) b->column_headings))
    return FALSE;

  for (guint i = 0; i < a->n_lines * a->n_columns; i++) {
    const NimCell *one = &a->cells[i];
    const NimCell *other = &b->cells[i];

    if (one->meaning != other->meaning || one->related != other->related ||
        one->target != other->target || g_strcmp0 (one->text, other->text) != 0)
      return FALSE;
  }

  return TRUE;
}

NimCell *
nim_grid_get_cell (const NimGrid *self, guint line, guint column)
{
  return &self->cells[line * self->n_columns + column];
}

void
nim_grid_set_line_heading (NimGrid *self, guint line, const char *heading)
{
  g_free (self->line_headings[line]);
  self->line_headings[line] = g_strdup (heading);
}

void
nim_grid_set_column_heading (NimGrid *self, guint column, const char *heading)
{
  g_free (self->column_headings[column]);
  self->column_headings[column] = g_strdup (heading);
}

gboolean
nim_grid_has_gap_before (const NimGrid *self, guint column)
{
  return self->sizes != NULL && column > 0 && self->sizes[column] > self->sizes[column - 1] + 1;
}

guint
nim_grid_count_hidden (const NimGrid *self, const double *widths, double gap_width, double room)
{
  double width = 0;
  guint hidden = 0;

  for (guint column = 0; column < self->n_columns; column++)
    width += widths[column];
  if (width <= room)
    return 0;

  for (width += gap_width; width > room && hidden + 2 < self->n_columns; hidden++)
    width -= widths[1 + hidden];

  return hidden;
}
