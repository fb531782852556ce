/* The values in lines of equal length. When that length is a multiple of the period, each column
 * settles into one value. Cells too small for their digits are left as a mosaic of tints. */

#include "draw/nim-chart-private.h"
#include "draw/nim-stride.h"

/* A mosaic has no more cells than this, however small they are. */
#define MOST_CELLS 40000
/* Cells below this many pixels have no gaps between them. */
#define SMALLEST_TILE 7
#define LONGEST_STRIDE 200

static void
place_lines (const NimChart *chart, NimChartLayout *layout, double room)
{
  guint64 end = nim_series_get_end (chart->series);
  guint64 all = (end + layout->columns - 1) / layout->columns;
  guint64 lines = MIN ((guint64) MAX (room / layout->cell_height, 1), MOST_CELLS / layout->columns);
  guint64 top = chart->first / layout->columns;
  guint64 chosen = chart->chosen / layout->columns;

  if (chart->follow && chart->chosen < end)
    top = CLAMP (top, chosen - MIN (chosen, lines - 1), chosen);
  layout->first = MIN (top, all - MIN (all, lines)) * layout->columns;
  layout->capacity = lines * layout->columns;
  layout->count = MIN (layout->capacity, end - layout->first);
  layout->area.height = (double) lines * layout->cell_height;
}

static void
size_cells (const NimPen *pen, const NimChart *chart, NimChartLayout *layout, double width,
            double height)
{
  double widest = width / layout->columns;
  double side = MIN (widest, CLAMP (height / 9, layout->font * 1.6, layout->unit * 2.6));
  guint64 greatest;
  double needed;

  layout->cell_width = side;
  layout->cell_height = side;
  place_lines (chart, layout, height);
  if (side < layout->font * 0.9)
    return;

  /* The width of the longest value, for each pixel of its font. */
  greatest = nim_chart_find_greatest (chart, layout->first, layout->count);
  needed = nim_chart_measure_number (pen, greatest, layout->font) / layout->font + 0.45;
  if (needed * layout->font > widest)
    return;

  layout->digits = MAX (MIN (side * 0.5, widest / needed), layout->font);
  layout->cell_width = MIN (widest, MAX (side * 1.15, (needed + 0.3) * layout->digits));
  layout->cell_height = MAX (side, layout->font * 1.4);
  place_lines (chart, layout, height);
}

void
nim_chart_lay_out_table (const NimPen *pen, const NimChart *chart, NimChartLayout *layout)
{
  double font = layout->font;
  double top = font * 2;
  double height = layout->height - top - font * NIM_CHART_LEGEND;
  double grip = chart->handle ? font * 1.6 : 0;
  double labels;

  /* The sizes in sight decide how wide their labels are, and so the room for the cells. */
  layout->columns = CLAMP (chart->columns, 1, NIM_CHART_MAX_COLUMNS);
  size_cells (pen, chart, layout, MAX (layout->width - font * 8, 1), height);
  labels = nim_chart_measure_number (pen, layout->first + 2 * layout->capacity, font) + font * 0.6;
  layout->digits = 0;
  size_cells (pen, chart, layout, MAX (layout->width - labels - grip - font * 1.6, 1), height);

  layout->area.width = layout->cell_width * layout->columns;
  layout->area.x =
      MAX ((layout->width - layout->area.width - MAX (grip - labels, 0)) / 2, labels + font * 0.8);
  layout->area.y = top + MAX (height - layout->area.height, 0) / 2;
  if (chart->handle)
    layout->handle = (NimBox){ layout->area.x + layout->area.width, layout->area.y,
                               grip + font * 0.6, layout->area.height };
}

static NimBox
get_cell (const NimChartLayout *layout, guint64 size)
{
  guint64 line = (size - layout->first) / layout->columns;
  guint64 column = size - layout->first - line * layout->columns;

  return (NimBox){ layout->area.x + (double) column * layout->cell_width,
                   layout->area.y + (double) line * layout->cell_height, layout->cell_width,
                   layout->cell_height };
}

static gboolean
is_in_sight (const NimChartLayout *layout, guint64 size)
{
  return size >= layout->first && size - layout->first < layout->count;
}

static NimCell
describe_cell (const NimChart *chart, guint64 size)
{
  return nim_cell_for_value (nim_series_get_value (chart->series, size), size,
                             &chart->series->period);
}

/* A pixel for each cell, stretched over the table. */
static void
paint_mosaic (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout)
{
  g_autofree guint32 *pixels = g_new0 (guint32, layout->capacity);
  guint lines = (guint) (layout->capacity / layout->columns);

  for (guint64 i = 0; i < layout->count; i++) {
    NimCell cell = describe_cell (chart, layout->first + i);

    pixels[i] = 0xff000000 | nim_cell_get_color (&cell, pen->palette);
  }

  nim_pen_mosaic (pen,
                  (NimBox){ layout->area.x, layout->area.y, layout->columns * layout->cell_width,
                            lines * layout->cell_height },
                  pixels, layout->columns, lines);
}

static void
paint_cells (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout)
{
  gboolean lights_options =
      chart->all_options && layout->digits > 0 && is_in_sight (layout, chart->chosen);

  for (guint64 size = layout->first; size < layout->first + layout->count; size++) {
    NimCell cell = describe_cell (chart, size);

    cell.related = lights_options && nim_chart_is_option (chart, size);
    nim_cell_paint (pen, &cell, NIM_ABRIDGED (nim_series_get_value (chart->series, size)),
                    get_cell (layout, size), layout->digits);
  }
}

static void
paint_headings (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout)
{
  double font = layout->font;
  double label = nim_chart_measure_number (pen, layout->columns - 1, font) + font;
  guint across = (guint) nim_stride_choose (layout->cell_width, label, LONGEST_STRIDE);
  guint64 down =
      nim_stride_choose (layout->cell_height, font * 1.3, LONGEST_STRIDE) * layout->columns;
  gboolean marked = is_in_sight (layout, chart->chosen);

  for (guint64 size = layout->first; size < layout->first + layout->count; size += down)
    nim_pen_label (pen, NIM_ABRIDGED (size), layout->area.x - font * 0.5,
                   get_cell (layout, size).y + layout->cell_height / 2, font, 1,
                   marked && chart->chosen / layout->columns == size / layout->columns);
  for (guint column = 0; column < layout->columns; column += across) {
    g_autofree char *text = g_strconcat ("+", NIM_NUMBER (column), NULL);

    nim_pen_label (pen, text, layout->area.x + (column + 0.5) * layout->cell_width,
                   layout->area.y - font * 0.9, font, 0.5,
                   marked && chart->chosen % layout->columns == column);
  }
}

/* A line that steps down between the last size before the period and the first in it. */
static void
paint_preperiod (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout)
{
  guint64 start = chart->series->period.preperiod;
  NimBox cell;

  if (start == 0 || !is_in_sight (layout, start))
    return;

  cell = get_cell (layout, start);
  nim_pen_path (pen,
                (NimPoint[]){ { layout->area.x + layout->area.width, cell.y },
                              { cell.x, cell.y },
                              { cell.x, cell.y + cell.height },
                              { layout->area.x, cell.y + cell.height } },
                start % layout->columns > 0 ? 4 : 2, MAX (layout->font * 0.16, 2),
                pen->palette->text, 1);
}

static void
paint_handle (const NimPen *pen, const NimChartLayout *layout)
{
  double font = layout->font;
  double x = layout->handle.x + font * 1.1;
  double y = layout->handle.y + layout->handle.height / 2;

  nim_pen_line (pen, x, layout->handle.y, x, layout->handle.y + layout->handle.height, font * 0.15,
                pen->palette->accent, 0.35);
  nim_pen_fill (pen, nim_box_around (x, y, font * 1.5, font * 3), font * 0.6, pen->palette->accent,
                1);
  for (int side = -1; side <= 1; side += 2) {
    NimPoint arrow[] = { { x + side * font * 0.56, y },
                         { x + side * font * 0.12, y - font * 0.4 },
                         { x + side * font * 0.12, y + font * 0.4 } };

    nim_pen_path (pen, arrow, G_N_ELEMENTS (arrow), 0, pen->palette->felt, 1);
  }
}

void
nim_chart_paint_table (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout)
{
  gboolean tiny = layout->cell_width < MAX (SMALLEST_TILE, layout->width / 100);

  g_return_if_fail (layout->columns > 0);

  (tiny && layout->digits <= 0 ? paint_mosaic : paint_cells) (pen, chart, layout);
  paint_headings (pen, chart, layout);
  paint_preperiod (pen, chart, layout);
  if (is_in_sight (layout, chart->chosen))
    nim_cell_paint_ring (pen, get_cell (layout, chart->chosen));
  if (chart->handle)
    paint_handle (pen, layout);
}
