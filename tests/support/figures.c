#include "support/figures.h"

#include "frame/nim-xray.h"
#include "game/nim-sites.h"
#include "support/sample.h"

static BruteGame
isolate (const BruteGame *game, guint index)
{
  return (BruteGame){ .n_parts = 1, .parts = { game->parts[index] } };
}

static void
check_table (const NimFrame *frame, const BruteGame *game)
{
  const NimPosition *position = frame->position;
  gboolean all_even = TRUE;

  for (guint row = 0; row < position->n_rows; row++) {
    guint index = nim_position_find_part (position, row);
    guint64 value = nim_frame_get_value (frame, row);
    BruteGame alone = isolate (game, index);

    if (value == NIM_NO_VALUE)
      assert_in (position, frame->table <= NIM_TABLE_VALUES || frame->of_sizes ||
                               row > position->parts[index].first_row);
    else
      assert_in (position,
                 value == (frame->of_sizes ? position->rows[row] : brute_value (&alone)) &&
                     value <= nim_frame_get_columns (frame));
  }

  /* A table with no remainder shows a lost position. */
  for (guint column = 0; column < frame->n_columns; column++)
    all_even = all_even && nim_frame_count_ones (frame, column) % MAX (frame->modulus, 2) == 0;
  if (frame->table == NIM_TABLE_DIGITS && !game->misere)
    assert_in (position, all_even == !brute_wins (game));
}

static guint
read_cell (const NimGrid *grid, guint line, guint column)
{
  return (guint) g_ascii_strtoull (nim_grid_get_cell (grid, line, column)->text, NULL, 10);
}

/* The row that a strip or a sheet is about: the one in focus, or the only one that has a move. */
static guint
find_subject (const NimFrame *frame, const NimPosition *start)
{
  const NimPart *lone = nim_position_find_lone_part (start);

  return lone != NULL ? lone->first_row : g_array_index (frame->marks, NimMark, 0).cut.row;
}

/* Each size stands as it does one period earlier, and no shorter period would do. */
static void
check_repeating_traps (const NimGrid *strip, BruteGame alone, const NimPosition *position)
{
  guint first = (guint) strip->period.preperiod;
  guint period = (guint) strip->period.period;
  gboolean wins[32];

  if (!strip->of_outcomes || period == 0 || first + 2 * period > G_N_ELEMENTS (wins) ||
      !nim_position_find_lone_part (position) || alone.parts[0].name > 0)
    return;

  for (alone.parts[0].size = 0; alone.parts[0].size < G_N_ELEMENTS (wins); alone.parts[0].size++)
    wins[alone.parts[0].size] = brute_wins (&alone);
  for (guint step = 1; step <= period; step++)
    assert_in (position, (memcmp (wins + first, wins + first + step,
                                  (G_N_ELEMENTS (wins) - first - step) * sizeof *wins) == 0) ==
                             (step == period));
}

static void
check_strip (const NimFrame *frame, const BruteGame *game, const NimPosition *start)
{
  const NimGrid *strip = frame->grid;
  const NimPosition *position = frame->position;
  guint row = find_subject (frame, start);
  BruteGame alone = isolate (game, nim_position_find_part (position, row));

  alone.misere = strip->of_outcomes && game->misere;
  check_repeating_traps (strip, alone, position);
  for (guint i = 0; i < strip->n_columns; i++) {
    const NimCell *cell = &strip->cells[i];
    guint64 size = strip->sizes[i];
    g_autofree char *move = g_strdup_printf ("A-%u", (guint) (position->rows[row] - size));

    assert_in (position, (i == strip->selected) == (size == position->rows[row]));
    assert_in (position, i == 0 || strip->sizes[i - 1] < size);
    alone.parts[0].size = (guint) position->rows[row];
    if (cell->related)
      assert_in (position, brute_play (&alone, move));

    alone.parts[0].size = (guint) size;
    if (size > MAX (position->rows[row], 10))
      continue;
    assert_in (position, (cell->meaning == NIM_CELL_LOSING) ==
                             (!brute_wins (&alone) && alone.misere == game->misere));
    assert_in (position, strip->of_outcomes ? *cell->text == (brute_wins (&alone) ? 'W' : 'T')
                                            : read_cell (strip, 0, i) == brute_value (&alone));
  }
}

/* The row whose letter @text starts with. */
static guint
find_row (const NimPosition *position, const char *text)
{
  guint row = 0;

  while (*NIM_NAME_OF_ROW (position, row) != *text)
    row++;
  return row;
}

static void
check_plane (const NimFrame *frame, const BruteGame *game)
{
  const NimGrid *plane = frame->grid;
  guint row = find_row (frame->position, plane->line_axis);
  const guint64 *rows = frame->position->rows + row;
  BruteGame alone = isolate (game, nim_position_find_part (frame->position, row));
  guint winning = brute_count_winning (&alone);
  guint targets = 0;

  assert_in (frame->position, plane->selected == rows[0] * plane->n_columns + rows[1]);
  for (guint i = 0; i < plane->n_lines * plane->n_columns; i++) {
    alone.parts[0].size = i / plane->n_columns;
    alone.parts[0].more[0] = i % plane->n_columns;
    assert_in (frame->position,
               (plane->cells[i].meaning == NIM_CELL_LOSING) == !brute_wins (&alone));
    assert_in (frame->position, !plane->cells[i].target || !brute_wins (&alone));
    targets += plane->cells[i].target ? 1 : 0;
  }
  assert_in (frame->position, targets == 0 || targets == winning);
}

/* Each line adds up to its row, and has no two 1s side by side. */
static void
check_digits (const NimFrame *frame)
{
  const NimGrid *sheet = frame->grid;

  for (guint line = 0; line < sheet->n_lines; line++) {
    guint64 sum = 0;

    for (guint column = 0; column < sheet->n_columns; column++) {
      sum += g_ascii_strtoull (sheet->column_headings[column], NULL, 10) *
             read_cell (sheet, line, column);
      assert_in (frame->position,
                 column == 0 ||
                     read_cell (sheet, line, column) + read_cell (sheet, line, column - 1) < 2);
    }
    assert_in (frame->position,
               sum ==
                   frame->position->rows[find_row (frame->position, sheet->line_headings[line])]);
  }
}

static char *
write_rows (const BruteGame *game)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < game->n_parts; i++) {
    for (guint row = 0; row <= game->parts[i].n_more; row++)
      g_string_append_printf (text, "%s%u", text->len > 0 ? ", " : "",
                              row == 0 ? game->parts[i].size : game->parts[i].more[row - 1]);
  }
  return g_string_free (text, FALSE);
}

/* Each column is an option, with that option's value. */
static void
check_options (const NimFrame *frame, const BruteGame *game)
{
  const NimGrid *sheet = frame->grid;
  guint row = g_array_index (frame->marks, NimMark, 0).cut.row;
  BruteGame alone = isolate (game, nim_position_find_part (frame->position, row));
  g_autoptr (GArray) options = brute_options (&alone);

  assert_in (frame->position,
             !g_str_has_prefix (sheet->caption, "mex") || sheet->n_columns == options->len);
  for (guint column = 0; column < sheet->n_columns; column++) {
    gboolean found = FALSE;

    for (guint i = 0; i < options->len && !found; i++) {
      const BruteGame *after = &g_array_index (options, BruteOption, i).after;
      g_autofree char *rows = write_rows (after);

      found = g_str_equal (rows, sheet->column_headings[column]) &&
              read_cell (sheet, sheet->n_lines - 1, column) == brute_value (after);
    }
    assert_in (frame->position, found);
  }
}

/* Each column is an option, and every option has one. */
static void
check_outcomes (const NimFrame *frame, const BruteGame *game)
{
  const NimGrid *sheet = frame->grid;
  g_autoptr (GArray) options = brute_options (game);

  assert_in (frame->position, sheet->n_columns == options->len);
  for (guint i = 0; i < options->len; i++) {
    const BruteGame *after = &g_array_index (options, BruteOption, i).after;
    g_autofree char *rows = write_rows (after);
    gboolean found = FALSE;

    for (guint column = 0; column < sheet->n_columns && !found; column++)
      found = g_str_equal (rows, sheet->column_headings[column]) &&
              (sheet->cells[column].meaning == NIM_CELL_LOSING) == !brute_wins (after);
    assert_in (frame->position, found);
  }
}

/* The value of a lone piece on @site. */
static guint
value_site (const BruteGame *game, guint index, guint site)
{
  BrutePart part = { game->parts[index].kind, game->parts[index].takes };

  if (part.kind == BRUTE_TOKENS || site == 0)
    part.size = part.kind == BRUTE_TOKENS ? site : 1;
  else
    part.more[(part.n_more = site) - 1] = 1;
  return brute_value (&(BruteGame){ .n_parts = 1, .parts = { part } });
}

void
figures_check_xray (const NimFrame *frame, const BruteGame *game)
{
  const NimPosition *real = frame->position;
  const NimXray *xray = frame->xray;
  guint64 sums[BRUTE_MAX_PARTS] = { 0 };

  for (guint i = 0; i < xray->values->len; i++) {
    const NimSiteValue *value = &g_array_index (xray->values, NimSiteValue, i);

    assert_in (real, value->value == value_site (game, value->part, value->site));
  }
  if (xray->hidden == NULL)
    return;

  assert_in (real, xray->ties->len == xray->hidden->position->n_rows);
  for (guint row = 0; row < xray->ties->len; row++) {
    const NimTie *tie = &g_array_index (xray->ties, NimTie, row);
    guint64 size = xray->hidden->position->rows[row];

    sums[tie->part] ^= size;
    assert_in (real, tie->kind != NIM_TIE_ROW || size == real->rows[tie->row]);
    assert_in (real, tie->kind != NIM_TIE_GAP || size == tie->site - tie->other - 1);
  }
  for (guint i = 0; i < real->n_parts; i++) {
    BruteGame alone = isolate (game, i);

    assert_in (real, !nim_part_has_sites (&real->parts[i]) || sums[i] == brute_value (&alone));
  }
}

void
figures_check (const NimFrame *frame, const BruteGame *game, const NimPosition *start)
{
  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    assert_in (frame->position, mark->cut.row < frame->position->n_rows);
    assert_in (frame->position,
               mark->kind != NIM_MARK_GROUP ||
                   (mark->cut.taken > 0 &&
                    mark->cut.kept + mark->cut.taken <= frame->position->rows[mark->cut.row]));
  }

  check_table (frame, game);
  if (frame->xray != NULL)
    figures_check_xray (frame, game);
  if (frame->grid == NULL)
    return;

  if (frame->grid->kind == NIM_GRID_STRIP)
    check_strip (frame, game, start);
  else if (frame->grid->kind == NIM_GRID_PLANE)
    check_plane (frame, game);
  else if (frame->grid->of_outcomes)
    check_outcomes (frame, game);
  else if (g_str_equal (frame->grid->corner, "Fibonacci"))
    check_digits (frame);
  else
    check_options (frame, game);
}
