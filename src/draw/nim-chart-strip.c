/* The values in one line, with arcs from the chosen size to the sizes one move away, and braces
 * under each period. The chosen size's mex is worked out beneath. */

#include <glib/gi18n.h>

#include "draw/nim-chart-private.h"
#include "draw/nim-grid-paint.h"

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

static NimGrid *
new_strip (const NimChart *chart, const NimChartLayout *layout)
{
  NimGrid *strip = nim_grid_new_strip ((guint) layout->count, _ ("value"));

  strip->period = chart->series->period;
  for (guint column = 0; column < strip->n_columns; column++) {
    guint64 size = layout->first + column;
    guint64 value = nim_series_get_value (chart->series, size);

    strip->sizes[column] = size;
    strip->cells[column] = nim_cell_for_value (value, size, &strip->period);
    strip->cells[column].text = g_strdup (NIM_ABRIDGED (value));
    strip->cells[column].related = nim_chart_is_option (chart, size);
    nim_grid_set_column_heading (strip, column, NIM_ABRIDGED (size));
    if (size == chart->chosen)
      strip->selected = column;
  }

  return strip;
}

void
nim_chart_paint_strip (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout)
{
  g_autoptr (NimGrid) strip = new_strip (chart, layout);
  const NimBox *area = &layout->area;
  double font = layout->font;
  double below = area->y + area->height + font * (NIM_GRID_HEADING + NIM_GRID_BRACE + 0.4);
  NimGridLayout places = { font, layout->digits, *area, MIN (area->y, layout->unit * 5),
                           strip->period.period > 1 };

  for (guint column = 0; column < strip->n_columns; column++) {
    places.lefts[column] = area->x + column * layout->cell_width;
    places.widths[column] = layout->cell_width;
  }
  nim_grid_paint (pen, strip, &places);

  if (layout->first + layout->count <= NIM_MAX_MATCHES)
    nim_pen_label (pen, "…", area->x + layout->cell_width * (double) layout->count,
                   area->y + area->height / 2, font, 0, FALSE);
  if (chart->options != NULL)
    nim_chart_paint_mex (pen, chart, layout,
                         (NimBox){ font, below, layout->width - 2 * font,
                                   layout->height - below - font * NIM_CHART_LEGEND });
}
