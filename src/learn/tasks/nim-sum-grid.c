#include "learn/tasks/nim-sum-grid.h"

NimGrid *
nim_sum_grid_new (guint size)
{
  NimGrid *grid = nim_grid_new (NIM_GRID_SQUARE, size, size, "⊕");

  for (guint cell = 0; cell < size * size; cell++)
    grid->cells[cell].name = g_strdup_printf ("%u ⊕ %u", cell / size, cell % size);
  return grid;
}

void
nim_sum_grid_fill (NimCell *cell, guint64 entry)
{
  /* Hues that stand apart from each other and from the felt, by the number of binary digits. */
  static const guint hues[] = { 0, 6, 7, 1 };

  g_return_if_fail (entry < NIM_LARGEST_SUM_GRID);

  nim_cell_fill_value (cell, entry);
  cell->hue = hues[nim_count_digits (entry)];
}
