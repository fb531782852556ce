/* A diagram of a few lines in columns, under the rows: a number's digits, or a game's options. */

#include "draw/nim-paint-private.h"

/* As shares of the font's size. */
#define TOP 0.5
#define LINE 1.65
#define CAPTION 1.6
#define PADDING 0.7
#define GAP 1.4

double
nim_sheet_get_height (const NimDiagram *sheet, double font)
{
  return font * (2 * TOP + sheet->n_lines * LINE + (sheet->caption != NULL ? CAPTION : 0));
}

static NimInk
choose_ink (const NimPen *pen, const NimLayout *layout, const NimDiagram *sheet, guint column,
            guint line)
{
  gboolean lit = g_array_index (sheet->lit, gboolean, column);
  /* Digits are told apart as in the binary table. */
  gboolean quiet =
      column == 0 || line == 0 || g_str_equal (nim_diagram_get_text (sheet, column, line), "0");

  return (NimInk){ .size = column == 0 || line == 0 ? layout->small : layout->font * 1.05,
                   .bold = !quiet || (lit && line == 0),
                   .color = lit     ? pen->palette->accent
                            : quiet ? pen->palette->dim
                                    : pen->palette->text,
                   .align = column == 0 ? 1 : 0.5 };
}

static double
measure_column (const NimPen *pen, const NimLayout *layout, const NimDiagram *sheet, guint column)
{
  double widest = layout->font * 1.3;

  for (guint line = 0; line < sheet->n_lines; line++)
    widest =
        MAX (widest, nim_pen_measure (pen, nim_diagram_get_text (sheet, column, line),
                                      choose_ink (pen, layout, sheet, column, line).size, TRUE));

  return widest + layout->font * PADDING;
}

static void
paint_column (const NimPen *pen, const NimLayout *layout, const NimDiagram *sheet, guint column,
              double x, double width)
{
  double font = layout->font;
  NimBox box = { x + 1.5, font * (TOP + LINE), width - 3, font * LINE * (sheet->n_lines - 1) };
  gboolean lit = g_array_index (sheet->lit, gboolean, column);

  if (column > 0) {
    nim_pen_fill (pen, box, font * 0.35, lit ? pen->palette->accent : pen->palette->text,
                  lit ? NIM_TINT : 0.04);
    nim_pen_outline (pen, box, font * 0.35, lit ? font * 0.12 : 1,
                     lit ? pen->palette->accent : pen->palette->text, lit ? 1 : 0.2);
  }

  for (guint line = 0; line < sheet->n_lines; line++)
    nim_pen_write (pen, nim_diagram_get_text (sheet, column, line),
                   column > 0 ? x + width / 2 : x + width - font * PADDING,
                   font * (TOP + (line + 0.5) * LINE),
                   choose_ink (pen, layout, sheet, column, line));
}

void
nim_paint_sheet (const NimPen *pen, const NimLayout *layout, const NimDiagram *sheet)
{
  g_autofree double *widths = g_malloc_n (sheet->lit->len, sizeof *widths);
  NimInk ink = { .size = layout->small, .color = pen->palette->dim, .align = 0.5 };
  double font = layout->font;
  double x;
  guint hidden;

  for (guint column = 0; column < sheet->lit->len; column++)
    widths[column] = measure_column (pen, layout, sheet, column);
  hidden = nim_diagram_count_hidden (sheet, widths, font * GAP, layout->footer.width - font);
  for (guint i = 0; i < hidden; i++)
    widths[NIM_FIRST_HIDDEN_COLUMN + i] = i == 0 ? font * GAP : 0;

  x = layout->footer.width / 2;
  for (guint column = 0; column < sheet->lit->len; column++)
    x -= widths[column] / 2;

  for (guint column = 0; column < sheet->lit->len; column++) {
    if (column < NIM_FIRST_HIDDEN_COLUMN || column >= NIM_FIRST_HIDDEN_COLUMN + hidden)
      paint_column (pen, layout, sheet, column, x, widths[column]);
    else if (column == NIM_FIRST_HIDDEN_COLUMN)
      nim_pen_write (pen, "…", x + widths[column] / 2,
                     font * (TOP + LINE * (sheet->n_lines + 1) / 2), ink);
    x += widths[column];
  }

  ink.color = pen->palette->text;
  ink.width = layout->footer.width - font;
  if (sheet->caption != NULL)
    nim_pen_write (pen, sheet->caption, layout->footer.width / 2,
                   font * (TOP * 1.5 + sheet->n_lines * LINE + CAPTION / 2), ink);
}
