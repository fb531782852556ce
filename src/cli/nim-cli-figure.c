#include "cli/nim-cli-figure.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "cli/nim-cli-wrap.h"

#define MAX_ROWS_PRINTED 40U
/* A wider table has no headings, and prints its digits in groups of four. */
#define MAX_HEADED_COLUMNS 10U

#define SHEET_WIDTH 76

/* Lines of cells that are printed in aligned columns. */
typedef struct {
  GPtrArray *lines;
  GArray *widths;
  guint64 left_aligned; /* A bit for each column. */
} Grid;

static Grid
grid_new (guint64 left_aligned)
{
  return (Grid){ g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
                 g_array_new (FALSE, TRUE, sizeof (guint)), left_aligned };
}

/* A line that is left empty is printed as a rule. */
static void
grid_add_line (Grid *grid)
{
  g_ptr_array_add (grid->lines, g_ptr_array_new_with_free_func (g_free));
}

static void
grid_add (Grid *grid, const char *text)
{
  GPtrArray *line = grid->lines->pdata[grid->lines->len - 1];
  guint *width;

  if (grid->widths->len == line->len)
    g_array_set_size (grid->widths, line->len + 1);
  width = &g_array_index (grid->widths, guint, line->len);
  *width = MAX (*width, nim_cli_measure (text));
  g_ptr_array_add (line, g_strdup (text));
}

/* Prints @grid and frees it. A rule is as wide as the first line. */
static void
grid_finish (Grid *grid, guint indent)
{
  guint rule = 0;

  for (guint i = 0; i < grid->lines->len; i++) {
    const GPtrArray *line = grid->lines->pdata[i];
    g_autoptr (GString) text = g_string_new (NULL);

    for (guint column = 0; column < line->len; column++) {
      int padding = (int) (g_array_index (grid->widths, guint, column) -
                           nim_cli_measure (line->pdata[column]));
      gboolean left = column < 64 && (grid->left_aligned & nim_bit (column)) != 0;

      g_string_append_printf (text, "%*s%s%*s  ", left ? 0 : padding, "",
                              (char *) line->pdata[column], left ? padding : 0, "");
    }
    for (guint j = 0; line->len == 0 && j < rule; j++)
      g_string_append (text, "─");

    g_print ("%*s%s\n", (int) indent, "", g_strchomp (text->str));
    if (i == 0)
      rule = nim_cli_measure (text->str);
  }

  g_ptr_array_unref (grid->lines);
  g_array_unref (grid->widths);
}

static void
add_digits (Grid *grid, const NimFrame *frame, guint64 value)
{
  g_autoptr (GString) packed = g_string_new (NULL);

  grid_add (grid, "");
  for (guint column = frame->n_columns; column-- > 0;) {
    const char *digit = (value & nim_bit (column)) != 0 ? "1" : "0";

    if (frame->n_columns <= MAX_HEADED_COLUMNS)
      grid_add (grid, value != NIM_NO_VALUE ? digit : "");
    else if (value != NIM_NO_VALUE)
      g_string_append_printf (packed, "%s%s", digit, column % 4 == 0 && column > 0 ? " " : "");
  }
  if (frame->n_columns > MAX_HEADED_COLUMNS)
    grid_add (grid, packed->str);
}

static void
add_heading (Grid *grid, const NimFrame *frame, gboolean plain)
{
  grid_add_line (grid);
  grid_add (grid, _ ("Row"));
  if (!plain)
    grid_add (grid, _ ("Rule"));
  grid_add (grid, _ ("Matches"));
  if (!plain)
    grid_add (grid, _ ("Value"));
  grid_add (grid, "");

  if (frame->n_columns > MAX_HEADED_COLUMNS)
    grid_add (grid, _ ("Binary"));
  for (guint column = frame->n_columns; frame->n_columns <= MAX_HEADED_COLUMNS && column-- > 0;)
    grid_add (grid, NIM_NUMBER (nim_bit (column)));
}

static void
add_row (Grid *grid, const NimFrame *frame, guint row, gboolean plain)
{
  guint64 value = nim_frame_get_value (frame, row);
  g_autofree char *rule = nim_rule_describe (nim_position_get_rule (frame->position, row));

  grid_add_line (grid);
  grid_add (grid, NIM_ROW_NAME (row));
  if (!plain)
    grid_add (grid, rule);
  grid_add (grid, NIM_NUMBER (frame->position->rows[row]));
  if (!plain)
    grid_add (grid, value != NIM_NO_VALUE ? NIM_NUMBER (value) : "");
  add_digits (grid, frame, value);

  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    if (mark->cut.row == row && mark->label != NULL) {
      g_autofree char *label =
          g_strconcat (mark->kind == NIM_MARK_WINNING ? " ★ " : " ", mark->label, NULL);

      grid_add (grid, label);
      break;
    }
  }
}

/* Under the columns of a table that has a modulus: their 1s, and what remains of those. */
static void
add_counts (Grid *grid, const NimFrame *frame)
{
  g_autofree char *heading =
      /* Translators: heads a line of remainders. %s is the number that is divided by. */
      g_strdup_printf (_ ("mod %s"), NIM_NUMBER (frame->modulus));

  grid_add_line (grid);
  for (guint line = frame->n_columns > MAX_HEADED_COLUMNS ? 1 : 0; line < 2; line++) {
    g_autoptr (GString) packed = g_string_new (NULL);

    grid_add_line (grid);
    /* Translators: heads a line that counts the 1s of each binary column. */
    grid_add (grid, line == 0 ? _ ("ones") : heading);
    grid_add (grid, "");
    grid_add (grid, "");
    for (guint column = frame->n_columns; column-- > 0;) {
      guint64 count =
          nim_frame_count_ones (frame, column) % (line == 0 ? G_MAXUINT : frame->modulus);

      if (frame->n_columns <= MAX_HEADED_COLUMNS)
        grid_add (grid, NIM_NUMBER (count));
      else
        g_string_append_printf (packed, "%s%s", count < 10 ? NIM_NUMBER (count) : "+",
                                column % 4 == 0 && column > 0 ? " " : "");
    }
    grid_add (grid, packed->str);
  }
}

void
nim_cli_print_table (const NimFrame *frame, guint indent)
{
  guint n_rows = frame->position->n_rows;
  gboolean plain = frame->of_sizes || nim_position_is_plain_nim (frame->position);
  guint label_column =
      (plain ? 3 : 5) + (frame->n_columns <= MAX_HEADED_COLUMNS ? frame->n_columns : 1);
  Grid grid = grid_new ((plain ? 1 : 3) | nim_bit (label_column));

  add_heading (&grid, frame, plain);
  for (guint row = 0; row < MIN (n_rows, MAX_ROWS_PRINTED); row++)
    add_row (&grid, frame, row, plain);
  if (n_rows > MAX_ROWS_PRINTED) {
    grid_add_line (&grid);
    grid_add (&grid, "⋮");
  }

  if (nim_frame_shows_sum (frame)) {
    grid_add_line (&grid);
    grid_add_line (&grid);
    grid_add (&grid, "⊕");
    for (guint i = 0; !plain && i < 2; i++)
      grid_add (&grid, "");
    grid_add (&grid, NIM_NUMBER (nim_frame_get_sum (frame)));
    add_digits (&grid, frame, nim_frame_get_sum (frame));
  } else if (frame->modulus > 0 && frame->summed != 0) {
    add_counts (&grid, frame);
  }
  grid_finish (&grid, indent);

  if (frame->caption != NULL)
    nim_cli_print_wrapped (frame->caption, indent);
}

void
nim_cli_print_strip (const NimFrame *frame, guint indent)
{
  static const char *const pointers[] = {
    [NIM_CELL_PLAIN] = "", [NIM_CELL_OPTION] = "↑", [NIM_CELL_CURRENT] = "▲"
  };
  const char *headings[] = { _ ("Matches"), frame->strip_of_outcomes ? _ ("To move") : _ ("Value"),
                             "" };
  const NimStripCell *cells = &g_array_index (frame->strip, NimStripCell, 0);
  Grid grid = grid_new (1);

  for (guint line = 0; line < G_N_ELEMENTS (headings); line++) {
    grid_add_line (&grid);
    grid_add (&grid, headings[line]);
    for (guint i = 0; i < frame->strip->len; i++) {
      g_autofree char *label = nim_frame_dup_cell_label (frame, &cells[i]);
      const char *texts[] = { NIM_NUMBER (cells[i].size), label, pointers[cells[i].role] };

      if (i > 0 && cells[i].size > cells[i - 1].size + 1)
        grid_add (&grid, line < 2 ? "…" : "");
      grid_add (&grid, texts[line]);
    }
  }
  grid_finish (&grid, indent);
  nim_cli_print_wrapped (frame->caption, indent);
}

static void
print_sheet (const NimDiagram *sheet, guint indent)
{
  g_autofree double *widths = g_malloc0_n (sheet->lit->len, sizeof *widths);
  Grid grid = grid_new (1);
  guint hidden;

  for (guint i = 0; i < sheet->texts->len; i++)
    widths[i / sheet->n_lines] =
        MAX (widths[i / sheet->n_lines], nim_cli_measure (sheet->texts->pdata[i]) + 2);
  hidden = nim_diagram_count_hidden (sheet, widths, 3, SHEET_WIDTH - indent);

  for (guint line = 0; line < sheet->n_lines; line++) {
    grid_add_line (&grid);
    for (guint column = 0; column < sheet->lit->len; column++) {
      if (column == NIM_FIRST_HIDDEN_COLUMN && hidden > 0) {
        grid_add (&grid, "…");
        column += hidden;
      }
      grid_add (&grid, nim_diagram_get_text (sheet, column, line));
    }
  }
  grid_finish (&grid, indent);
}

static const char *
get_square_sign (const NimDiagram *diagram, guint x, guint y)
{
  if (diagram->has_current && diagram->current.x == x && diagram->current.y == y)
    return nim_squares_contain (diagram->lost, x, y) ? "◉" : "▲";
  if (nim_squares_contain (diagram->targets, x, y))
    return "★";
  return nim_squares_contain (diagram->lost, x, y) ? "●" : "·";
}

static void
print_squares (const NimDiagram *diagram, guint indent)
{
  g_print ("%*s%2s\n", (int) indent, "", NIM_ROW_NAME (diagram->first_row + 1));
  for (guint y = diagram->side; y-- > 0;) {
    g_print ("%*s%2u", (int) indent, "", y);
    for (guint x = 0; x < diagram->side; x++)
      g_print (" %s", get_square_sign (diagram, x, y));
    g_print ("\n");
  }

  g_print ("%*s", (int) indent, "");
  for (guint x = 0; x < diagram->side; x += 2)
    g_print ("%4u", x);
  g_print ("  %s\n", NIM_ROW_NAME (diagram->first_row));
}

void
nim_cli_print_diagram (const NimDiagram *diagram, guint indent)
{
  if (diagram->kind == NIM_DIAGRAM_SHEET)
    print_sheet (diagram, indent);
  else
    print_squares (diagram, indent);

  if (diagram->caption != NULL)
    nim_cli_print_wrapped (diagram->caption, indent);
}
