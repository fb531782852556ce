#include "cli/nim-cli-frame.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "cli/nim-cli.h"

#define MAX_ROWS_PRINTED 40U
/* A wider table has no headings, and prints its digits in groups of four. */
#define MAX_HEADED_COLUMNS 10U

#define SHEET_WIDTH 76

/* Lines of cells that are printed in aligned columns. */
typedef struct {
  GPtrArray *lines;
  GArray *widths;
  guint64 left_aligned; /* A bit for each column. */
} Columns;

static Columns
columns_new (guint64 left_aligned)
{
  return (Columns){ g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
                    g_array_new (FALSE, TRUE, sizeof (guint)), left_aligned };
}

static void
columns_add (Columns *out, const char *text)
{
  GPtrArray *line = out->lines->pdata[out->lines->len - 1];
  guint *width;

  if (out->widths->len == line->len)
    g_array_set_size (out->widths, line->len + 1);
  width = &g_array_index (out->widths, guint, line->len);
  *width = MAX (*width, nim_cli_measure (text));
  g_ptr_array_add (line, g_strdup (text));
}

/* Starts a line with @text in its first cell. NULL makes the line a rule. */
static void
columns_add_line (Columns *out, const char *text)
{
  g_ptr_array_add (out->lines, g_ptr_array_new_with_free_func (g_free));
  if (text != NULL)
    columns_add (out, text);
}

/* Prints @out and frees it. A rule is as wide as the first line. */
static void
columns_finish (Columns *out, guint indent)
{
  guint rule = 0;

  for (guint i = 0; i < out->lines->len; i++) {
    const GPtrArray *line = out->lines->pdata[i];
    g_autoptr (GString) text = g_string_new (NULL);

    for (guint column = 0; column < line->len; column++) {
      int padding = (int) (g_array_index (out->widths, guint, column) -
                           nim_cli_measure (line->pdata[column]));
      gboolean left = column < 64 && (out->left_aligned & nim_bit (column)) != 0;

      g_string_append_printf (text, "%*s%s%*s  ", left ? 0 : padding, "",
                              (char *) line->pdata[column], left ? padding : 0, "");
    }
    for (guint j = 0; line->len == 0 && j < rule; j++)
      g_string_append (text, "─");

    g_print ("%*s%s\n", (int) indent, "", g_strchomp (text->str));
    if (i == 0)
      rule = nim_cli_measure (text->str);
  }

  g_ptr_array_unref (out->lines);
  g_array_unref (out->widths);
}

static void
add_digits (Columns *out, const NimFrame *frame, guint64 value)
{
  g_autoptr (GString) packed = g_string_new (NULL);

  columns_add (out, "");
  for (guint column = frame->n_columns; column-- > 0;) {
    const char *digit = (value & nim_bit (column)) != 0 ? "1" : "0";

    if (frame->n_columns <= MAX_HEADED_COLUMNS)
      columns_add (out, value != NIM_NO_VALUE ? digit : "");
    else if (value != NIM_NO_VALUE)
      g_string_append_printf (packed, "%s%s", digit, column % 4 == 0 && column > 0 ? " " : "");
  }
  if (frame->n_columns > MAX_HEADED_COLUMNS)
    columns_add (out, packed->str);
}

static void
add_heading (Columns *out, const NimFrame *frame, gboolean plain)
{
  columns_add_line (out, _ ("Row"));
  if (!plain)
    columns_add (out, _ ("Rule"));
  columns_add (out, _ ("Matches"));
  if (!plain)
    columns_add (out, _ ("Value"));
  columns_add (out, "");

  if (frame->n_columns > MAX_HEADED_COLUMNS)
    columns_add (out, _ ("Binary"));
  for (guint column = frame->n_columns; frame->n_columns <= MAX_HEADED_COLUMNS && column-- > 0;)
    columns_add (out, NIM_NUMBER (nim_bit (column)));
}

static void
add_row (Columns *out, const NimFrame *frame, guint row, gboolean plain)
{
  guint64 value = nim_frame_get_value (frame, row);
  g_autofree char *rule = nim_rule_dup_label (nim_position_get_rule (frame->position, row));

  columns_add_line (out, NIM_NAME_OF_ROW (frame->position, row));
  if (!plain)
    columns_add (out, rule);
  columns_add (out, NIM_NUMBER (frame->position->rows[row]));
  if (!plain)
    columns_add (out, value != NIM_NO_VALUE ? NIM_NUMBER (value) : "");
  add_digits (out, frame, value);

  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    if (mark->cut.row == row && mark->label != NULL) {
      g_autofree char *label =
          g_strconcat (mark->kind == NIM_MARK_WINNING ? " ★ " : " ", mark->label, NULL);

      columns_add (out, label);
      break;
    }
  }
}

/* Under the columns of a table that has a modulus: their 1s, and what remains of those. */
static void
add_counts (Columns *out, const NimFrame *frame)
{
  g_autofree char *heading =
      /* Translators: heads a line of remainders. %s is the number that is divided by. */
      g_strdup_printf (_ ("mod %s"), NIM_NUMBER (frame->modulus));

  columns_add_line (out, NULL);
  for (guint line = frame->n_columns > MAX_HEADED_COLUMNS ? 1 : 0; line < 2; line++) {
    g_autoptr (GString) packed = g_string_new (NULL);

    /* Translators: heads a line that counts the 1s of each binary column. */
    columns_add_line (out, line == 0 ? _ ("ones") : heading);
    columns_add (out, "");
    columns_add (out, "");
    for (guint column = frame->n_columns; column-- > 0;) {
      guint64 count =
          nim_frame_count_ones (frame, column) % (line == 0 ? G_MAXUINT : frame->modulus);

      if (frame->n_columns <= MAX_HEADED_COLUMNS)
        columns_add (out, NIM_NUMBER (count));
      else
        g_string_append_printf (packed, "%s%s", count < 10 ? NIM_NUMBER (count) : "+",
                                column % 4 == 0 && column > 0 ? " " : "");
    }
    columns_add (out, packed->str);
  }
}

void
nim_cli_print_table (const NimFrame *frame, guint indent)
{
  guint n_rows = frame->position->n_rows;
  gboolean plain = frame->of_sizes || nim_position_is_plain_nim (frame->position);
  guint label_column =
      (plain ? 3 : 5) + (frame->n_columns <= MAX_HEADED_COLUMNS ? frame->n_columns : 1);
  Columns out = columns_new ((plain ? 1 : 3) | nim_bit (label_column));

  add_heading (&out, frame, plain);
  for (guint row = 0; row < MIN (n_rows, MAX_ROWS_PRINTED); row++)
    add_row (&out, frame, row, plain);
  if (n_rows > MAX_ROWS_PRINTED)
    columns_add_line (&out, "⋮");

  if (nim_frame_shows_sum (frame)) {
    columns_add_line (&out, NULL);
    columns_add_line (&out, "⊕");
    for (guint i = 0; !plain && i < 2; i++)
      columns_add (&out, "");
    columns_add (&out, NIM_NUMBER (nim_frame_get_sum (frame)));
    add_digits (&out, frame, nim_frame_get_sum (frame));
  } else if (frame->modulus > 0 && frame->summed != 0) {
    add_counts (&out, frame);
  }
  columns_finish (&out, indent);

  if (frame->caption != NULL)
    nim_cli_print_wrapped (frame->caption, indent);
}

static void
print_strip (const NimGrid *strip, guint indent)
{
  const char *headings[] = { _ ("Matches"), strip->of_outcomes ? _ ("Trap or win") : _ ("Value"),
                             "" };
  Columns out = columns_new (1);

  for (guint line = 0; line < G_N_ELEMENTS (headings); line++) {
    columns_add_line (&out, headings[line]);
    for (guint i = 0; i < strip->n_columns; i++) {
      const char *texts[] = { NIM_NUMBER (strip->sizes[i]), strip->cells[i].text,
                              i == strip->selected      ? "▲"
                              : strip->cells[i].related ? "↑"
                                                        : "" };

      if (nim_grid_has_gap_before (strip, i))
        columns_add (&out, line < 2 ? "…" : "");
      columns_add (&out, texts[line]);
    }
  }
  columns_finish (&out, indent);
}

/* Line 0 has the headings. */
static const char *
get_sheet_text (const NimGrid *sheet, guint line, guint column)
{
  return line == 0 ? sheet->column_headings[column]
                   : nim_grid_get_cell (sheet, line - 1, column)->text;
}

static void
print_sheet (const NimGrid *sheet, guint indent)
{
  double widths[NIM_MAX_GRID_COLUMNS] = { 0 };
  guint names = nim_cli_measure (sheet->corner);
  Columns out = columns_new (1);
  guint hidden;

  for (guint line = 0; line <= sheet->n_lines; line++) {
    names = line > 0 ? MAX (names, nim_cli_measure (sheet->line_headings[line - 1])) : names;
    for (guint column = 0; column < sheet->n_columns; column++)
      widths[column] =
          MAX (widths[column], nim_cli_measure (get_sheet_text (sheet, line, column)) + 2);
  }
  hidden = nim_grid_count_hidden (sheet, widths, 3, (double) SHEET_WIDTH - indent - names - 2);

  for (guint line = 0; line <= sheet->n_lines; line++) {
    columns_add_line (&out, line == 0 ? sheet->corner : sheet->line_headings[line - 1]);
    for (guint column = 0; column < sheet->n_columns; column++) {
      if (column == 1 && hidden > 0) {
        columns_add (&out, "…");
        column += hidden;
      }
      columns_add (&out, get_sheet_text (sheet, line, column));
    }
  }
  columns_finish (&out, indent);
}

static const char *
get_sign (const NimGrid *plane, guint index)
{
  gboolean losing = plane->cells[index].meaning == NIM_CELL_LOSING;

  if (index == plane->selected)
    return losing ? "◉" : "▲";
  return plane->cells[index].target ? "★" : losing ? "●" : "·";
}

/* As in a picture, it starts at the top left. Each axis is named at its far end. */
static void
print_plane (const NimGrid *plane, guint indent)
{
  g_print ("%*s", (int) indent, "");
  for (guint column = 0; column < plane->n_columns; column += 2)
    g_print ("%4s", plane->column_headings[column]);
  g_print ("  %s\n", plane->column_axis);

  for (guint line = 0; line < plane->n_lines; line++) {
    g_print ("%*s%2s", (int) indent, "", plane->line_headings[line]);
    for (guint column = 0; column < plane->n_columns; column++)
      g_print (" %s", get_sign (plane, line * plane->n_columns + column));
    g_print ("\n");
  }
  g_print ("%*s%2s\n", (int) indent, "", plane->line_axis);
}

void
nim_cli_print_grid (const NimGrid *grid, guint indent)
{
  if (grid->kind == NIM_GRID_STRIP)
    print_strip (grid, indent);
  else if (grid->kind == NIM_GRID_PLANE)
    print_plane (grid, indent);
  else
    print_sheet (grid, indent);

  if (grid->caption != NULL)
    nim_cli_print_wrapped (grid->caption, indent);
}
