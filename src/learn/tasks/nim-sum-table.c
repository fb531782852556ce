#include "learn/tasks/nim-sum-table.h"

NimGrid *
nim_sum_table_new (guint size)
{
  NimGrid *grid = nim_grid_new (NIM_GRID_SQUARE, size, size, "⊕");

  for (guint cell = 0; cell < size * size; cell++)
    grid->cells[cell].name = g_strdup_printf ("%u ⊕ %u", cell / size, cell % size);
  return grid;
}

void
nim_sum_table_fill (NimCell *cell, guint64 entry)
{
  nim_cell_fill_value (cell, entry);
  cell->hue = nim_count_digits (entry);
}
