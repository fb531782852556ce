#include "rules/rows/nim-zeckendorf.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-part.h"

#define MAX_SUMMANDS_WRITTEN 7
#define SUMMANDS_AT_THE_END 2

guint64
nim_zeckendorf_get_weight (guint place)
{
  static guint64 weights[NIM_ZECKENDORF_PLACES];
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    for (guint i = 0; i < NIM_ZECKENDORF_PLACES; i++)
      weights[i] = i < 2 ? i + 1 : weights[i - 1] + weights[i - 2];
    g_once_init_leave (&ready, 1);
  }

  return weights[place];
}

NimZeckendorf
nim_zeckendorf_write (guint64 number)
{
  NimZeckendorf self = { 0 };

  while (nim_zeckendorf_get_weight (self.length) <= number)
    self.length++;

  for (guint place = self.length; place-- > 0;) {
    if (nim_zeckendorf_get_weight (place) <= number) {
      number -= nim_zeckendorf_get_weight (place);
      self.digits[place] = 1;
      self.lowest = place;
    }
  }

  return self;
}

guint64
nim_zeckendorf_shift (const NimZeckendorf *self, gboolean longer)
{
  guint64 number = 0;

  for (guint place = longer ? 0 : 1; place < self->length; place++) {
    if (self->digits[place] != 0)
      number += nim_zeckendorf_get_weight (longer ? place + 1 : place - 1);
  }

  return number;
}

char *
nim_zeckendorf_dup_sum (guint64 number)
{
  NimZeckendorf written = nim_zeckendorf_write (number);
  GString *text = g_string_new (number == 0 ? "0" : NULL);
  guint total = 0;
  guint seen = 0;

  for (guint place = 0; place < written.length; place++)
    total += written.digits[place];

  for (guint place = written.length; place-- > 0;) {
    if (written.digits[place] == 0)
      continue;
    if (++seen == 1 || total <= MAX_SUMMANDS_WRITTEN || total - seen < SUMMANDS_AT_THE_END)
      g_string_append_printf (text, "%s%s", seen > 1 ? " + " : "",
                              NIM_NUMBER (nim_zeckendorf_get_weight (place)));
    else if (seen == 2)
      g_string_append (text, " + …");
  }

  return g_string_free (text, FALSE);
}

NimGrid *
nim_zeckendorf_new_sheet (const NimPart *part)
{
  NimZeckendorf a = nim_zeckendorf_write (part->rows[0]);
  NimZeckendorf b = nim_zeckendorf_write (part->rows[part->n_rows - 1]);
  const NimZeckendorf *smaller = part->rows[0] <= part->rows[part->n_rows - 1] ? &a : &b;
  guint length = MAX (MAX (a.length, b.length), 1);
  /* Translators: heads a line of the numbers 1, 2, 3, 5, 8 … */
  NimGrid *sheet = nim_grid_new (NIM_GRID_SHEET, part->n_rows, length, _ ("Fibonacci"));

  for (guint line = 0; line < part->n_rows; line++)
    nim_grid_set_line_heading (sheet, line, NIM_PART_ROW_NAME (part, part->first_row + line));
  for (guint place = 0; place < length; place++) {
    guint column = length - 1 - place;

    nim_grid_set_column_heading (sheet, column, NIM_NUMBER (nim_zeckendorf_get_weight (place)));
    for (guint line = 0; line < part->n_rows; line++) {
      NimCell *cell = nim_grid_get_cell (sheet, line, column);
      gboolean is_one = (line == 0 ? &a : &b)->digits[place] != 0;

      nim_cell_fill (cell, is_one ? "1" : "0", is_one ? NIM_CELL_NOTABLE : NIM_CELL_NEUTRAL);
      cell->related = smaller->length > 0 && place == smaller->lowest;
    }
  }

  return sheet;
}
