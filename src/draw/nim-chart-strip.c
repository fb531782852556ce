/* The values in one line, with arcs from the chosen size to the sizes one move away, and braces
 * under each period. The chosen size's mex is worked out beneath. */

#include <glib/gi18n.h>
#include <math.h>

#include "draw/nim-chart-private.h"

/* No more options than this are looked for near a long row. */
#define MOST_CELLS 60
/* Heights, in units. */
#define ARCS 2.7
#define CELLS 2.7

static void
fit_cells (const NimPen *pen, const NimChart *chart, NimChartLayout *layout, double room,
           guint64 near)
{
  guint64 end = nim_series_get_end (chart->series);
  guint64 from = near - MIN (near, MOST_CELLS);
  guint64 greatest = nim_chart_find_greatest (chart, from, near - from + MOST_CELLS);
  double sizes = nim_chart_measure_number (pen, near + MOST_CELLS, layout->font);
  double values;

  layout->digits = greatest < 100 ? layout->unit * 1.35 : layout->unit;
  values = nim_chart_measure_number (pen, greatest, layout->digits);
  layout->cell_width =
      MAX (layout->unit * 2.5, MAX (sizes, values + layout->unit * 0.3) + layout->unit * 0.6);
  layout->capacity = (guint64) CLAMP (room / layout->cell_width, 1, MOST_CELLS);
  layout->first = MIN (chart->first, end - MIN (end, layout->capacity));
}

void
nim_chart_lay_out_strip (const NimPen *pen, const NimChart *chart, NimChartLayout *layout)
{
  guint64 end = nim_series_get_end (chart->series);
  gboolean follow = chart->follow && chart->chosen < end;
  double labels = MAX (nim_pen_measure (pen, _ ("matches"), layout->font, FALSE),
                       nim_pen_measure (pen, _ ("value"), layout->font, FALSE)) +
                  layout->font * 0.6;
  double room = layout->width - labels - 2.4 * layout->font;
  double spare =
      layout->height - layout->unit * (ARCS + CELLS + 2.6) - layout->font * (12 + NIM_CHART_LEGEND);

  fit_cells (pen, chart, layout, room, follow ? chart->chosen : MIN (chart->first, end));
  if (follow) {
    /* The options lie to the left, so the chosen size keeps most of the strip on that side. */
    guint64 least = MIN (chart->chosen, layout->capacity / 2);
    guint64 most = MIN (chart->chosen, layout->capacity - MIN (layout->capacity, 2));

    layout->first = CLAMP (layout->first, chart->chosen - MAX (most, least), chart->chosen - least);
    layout->first = MIN (layout->first, end - MIN (end, layout->capacity));
  }

  layout->count = MIN (layout->capacity, end - layout->first);
  layout->columns = (guint) layout->capacity;
  layout->cell_height = layout->unit * CELLS;
  layout->area.width = layout->cell_width * layout->columns;
  layout->area.height = layout->cell_height;
  layout->area.x = (layout->width - layout->area.width + labels) / 2 - layout->font * 0.3;
  layout->area.y = layout->unit * ARCS + MAX (spare, 0) * 0.45;
}

/* The left edge of a size's cell, or a little way off the strip if that is out of sight. */
static double
get_edge (const NimChartLayout *layout, guint64 size)
{
  double index =
      size >= layout->first ? (double) (size - layout->first) : -(double) (layout->first - size);

  return layout->area.x + CLAMP (index, -MOST_CELLS, 2 * MOST_CELLS) * layout->cell_width;
}

static NimBox
get_cell (const NimChartLayout *layout, guint64 size)
{
  NimBox box = { get_edge (layout, size), layout->area.y, layout->cell_width, layout->cell_height };

  return nim_box_inset (box, layout->unit * 0.2);
}

static gboolean
is_in_sight (const NimChartLayout *layout, guint64 size)
{
  return size >= layout->first && size - layout->first < layout->count;
}

static void
paint_arc (const NimPen *pen, const NimChartLayout *layout, guint64 from, guint64 to)
{
  double start = get_edge (layout, from) + layout->cell_width / 2;
  double end = get_edge (layout, to) + layout->cell_width / 2;
  double y = layout->area.y;
  double highest = MIN (y - layout->unit * 0.4, layout->unit * 4.5) * 1.25;
  double rise = highest * (1 - 0.62 * exp (-(double) (from - to - 1) / 4));
  double barb = layout->unit * 0.27;
  NimPoint arc[] = {
    { start, y }, { start - barb, y - rise, TRUE }, { end, y - rise, TRUE }, { end, y - barb }
  };
  NimPoint head[] = { { end, y + barb * 0.4 },
                      { end - barb, y - barb * 1.4 },
                      { end + barb, y - barb * 1.4 } };

  nim_pen_path (pen, arc, G_N_ELEMENTS (arc), MAX (layout->unit * 0.09, 1.2), pen->palette->accent);
  nim_pen_path (pen, head, G_N_ELEMENTS (head), 0, pen->palette->accent);
}

static void
paint_brace (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout, guint64 start,
             double y)
{
  const NimPeriod *period = &chart->series->period;
  guint64 stop = start + period->period;
  gboolean closed = stop <= layout->first + layout->count;
  double inset = layout->unit * 0.25;
  double left = get_edge (layout, MAX (start, layout->first)) + inset;
  double right = get_edge (layout, MIN (stop, layout->first + layout->count)) - inset;
  double thickness = layout->font * 0.1;
  g_autofree char *label =
      /* Translators: %s is the length of a period. */
      g_strdup_printf (_ ("period %s"), NIM_GROUPED (period->period));
  double gap = nim_pen_measure (pen, label, layout->font, FALSE) + layout->font;
  double middle = (left + right) / 2;

  if (gap + layout->font * 0.8 < right - left)
    nim_chart_label (pen, layout, label, middle, y, 0.5, FALSE);
  else
    gap = 0;

  nim_pen_line (pen, left, y, middle - gap / 2, y, thickness, pen->palette->dim, 1);
  nim_pen_line (pen, middle + gap / 2, y, right, y, thickness, pen->palette->dim, 1);
  if (start >= layout->first)
    nim_pen_line (pen, left, y - layout->font * 0.45, left, y + thickness / 2, thickness,
                  pen->palette->dim, 1);
  if (closed)
    nim_pen_line (pen, right, y - layout->font * 0.45, right, y + thickness / 2, thickness,
                  pen->palette->dim, 1);
}

static void
paint_braces (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout, double y)
{
  const NimPeriod *period = &chart->series->period;
  guint64 start = period->preperiod;

  if (period->period < 2)
    return;

  if (layout->first > start)
    start += (layout->first - start) / period->period * period->period;
  for (; start < layout->first + layout->count; start += period->period)
    paint_brace (pen, chart, layout, start, y);
}

void
nim_chart_paint_strip (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout)
{
  const NimBox *area = &layout->area;
  double font = layout->font;
  double middle = area->y + area->height / 2;
  double sizes = area->y + area->height + font * 0.8;
  double below = sizes + font * 2.4;

  nim_chart_label (pen, layout, _ ("value"), area->x - font * 0.5, middle, 1, FALSE);
  nim_chart_label (pen, layout, _ ("matches"), area->x - font * 0.5, sizes, 1, FALSE);
  if (layout->first + layout->count <= NIM_MAX_MATCHES)
    nim_chart_label (pen, layout, "…", area->x + layout->cell_width * (double) layout->count,
                     middle, 0, FALSE);

  for (guint64 size = layout->first; size < layout->first + layout->count; size++) {
    guint64 value = nim_series_get_value (chart->series, size);
    NimBox box = get_cell (layout, size);

    nim_chart_paint_cell (pen, box, value, nim_chart_tint_size (pen, chart, size, value),
                          layout->digits);
    nim_chart_label (pen, layout, NIM_ABRIDGED (size), box.x + box.width / 2, sizes, 0.5,
                     size == chart->chosen);
  }
  paint_braces (pen, chart, layout, sizes + font * 1.4);

  if (is_in_sight (layout, chart->chosen)) {
    nim_pen_outline (pen, nim_box_inset (get_cell (layout, chart->chosen), -layout->unit * 0.25),
                     layout->unit * 0.6, layout->unit * 0.17, pen->palette->accent, 1);
    for (guint i = 0; chart->options != NULL && i < chart->options->len; i++) {
      const NimChartOption *option = &g_array_index (chart->options, NimChartOption, i);

      if (option->smaller == 0 && is_in_sight (layout, option->larger))
        paint_arc (pen, layout, chart->chosen, option->larger);
    }
  }

  if (chart->options != NULL)
    nim_chart_paint_mex (pen, chart, layout,
                         (NimBox){ font, below, layout->width - 2 * font,
                                   layout->height - below - font * NIM_CHART_LEGEND });
}
