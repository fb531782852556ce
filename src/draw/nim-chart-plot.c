/* The values against the sizes. A few are dots. Many are drawn a column of pixels at a time, from
 * the spread of the sizes in that column, so that the cost does not grow with their number. */

#include <glib/gi18n.h>
#include <math.h>

#include "draw/nim-cell-paint.h"
#include "draw/nim-chart-private.h"
#include "draw/nim-stride.h"

#define MOST_DOTS 3000
/* How common the values in a column are is judged from so many runs of so many sizes. */
#define SAMPLE_RUNS 8
#define SAMPLE_RUN 64
#define FAINTEST 80

typedef struct {
  guint64 low; /* The values at the foot and the head of the axis. */
  guint64 high;
  guint64 step;
} Axis;

/* Values add like binary numbers, so the axis is ruled in powers of two. */
static Axis
choose_axis (const NimChart *chart, const NimChartLayout *layout)
{
  const guint32 *values = chart->series->values + layout->first;
  guint64 greatest = nim_chart_find_greatest (chart, layout->first, layout->count);
  guint64 least = layout->count <= MOST_DOTS ? greatest : 0;
  guint64 lines = (guint64) CLAMP (layout->area.height / (layout->font * 2.2), 1, 10);
  Axis axis = { .step = 1 };

  for (guint64 i = 0; least > 0 && i < layout->count; i++)
    least = MIN (least, values[i]);
  least = least > greatest / 2 && greatest > 64 ? least : 0;

  while (greatest - least > axis.step * lines)
    axis.step *= 2;
  axis.low = least / axis.step * axis.step;
  axis.high = MAX ((greatest + axis.step - 1) / axis.step * axis.step, axis.low + axis.step);

  return axis;
}

void
nim_chart_lay_out_plot (const NimPen *pen, const NimChart *chart, NimChartLayout *layout)
{
  const NimSeries *series = chart->series;
  double font = layout->font;
  /* By the greatest value of all, so that the plot does not shift as it is moved. */
  guint64 greatest = nim_chart_find_greatest (chart, 0, series->count);
  double left = nim_chart_measure_number (pen, greatest + greatest / 3, font) + font * 1.9;
  double count = (double) series->count;

  layout->area = (NimBox){ left, font * 2.4, MAX (layout->width - left - font * 1.6, 1),
                           MAX (layout->height - font * (4.7 + NIM_CHART_LEGEND), 1) };
  layout->cell_width = layout->area.width / MAX (chart->span, 1);
  layout->cell_height = layout->area.height;
  layout->first = (guint64) CLAMP (floor (chart->from), 0, count);
  layout->count =
      (guint64) CLAMP (ceil (chart->from + chart->span), (double) layout->first, count) -
      layout->first;
  layout->capacity = layout->count;
}

static double
get_x (const NimChart *chart, const NimChartLayout *layout, double place)
{
  return layout->area.x + (place - chart->from) * layout->cell_width;
}

static double
get_y (const NimChartLayout *layout, const Axis *axis, guint64 value)
{
  return layout->area.y + layout->area.height * (1 - (double) (value - axis->low) /
                                                         (double) (axis->high - axis->low));
}

static void
paint_axes (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout,
            const Axis *axis)
{
  const NimBox *area = &layout->area;
  double font = layout->font;
  double right = area->x + area->width;
  double y = area->y + area->height + font * 1.6;
  guint64 end = layout->first + layout->count;
  double label = nim_pen_measure (pen, NIM_GROUPED (end), font, FALSE);
  guint64 step = nim_stride_choose (layout->cell_width, label + font * 1.8, NIM_MAX_MATCHES);
  double name = nim_pen_label (pen, _ ("matches"), right, y, font, 1, FALSE);

  nim_pen_label (pen, _ ("value"), font * 0.9, font * 1.1, font, 0, FALSE);
  for (guint64 value = axis->low; value <= axis->high; value += axis->step) {
    double level = get_y (layout, axis, value);

    nim_pen_line (pen, area->x, level, right, level, font / 24, pen->palette->text,
                  value == 0 ? 0.5 : 0.12);
    nim_pen_label (pen, NIM_ABRIDGED (value), area->x - font * 0.8, level, font, 1, FALSE);
  }

  for (guint64 size = (layout->first + step - 1) / step * step; size < end; size += step) {
    double x = get_x (chart, layout, (double) size + 0.5);

    if (x < area->x - 1 || x > right)
      continue;
    nim_pen_line (pen, x, area->y, x, area->y + area->height + font * 0.7, font / 24,
                  pen->palette->text, 0.08);
    if (x + label / 2 < right - name - font * 0.6 && (size == 0 || x > label / 2))
      nim_pen_label (pen, NIM_GROUPED (size), x, y, font, 0.5, FALSE);
  }
}

gboolean
nim_chart_shades_each_period (const NimChart *chart, const NimChartLayout *layout)
{
  return (double) chart->series->period.period * layout->cell_width >= layout->font * 1.2;
}

/* Shades every other period, or all of them together where they would be thin stripes. */
static void
paint_periods (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout)
{
  const NimPeriod *period = &chart->series->period;
  const NimBox *area = &layout->area;
  guint64 end = layout->first + layout->count;
  guint64 length = nim_chart_shades_each_period (chart, layout) ? period->period : end;
  guint64 start = period->preperiod;

  if (period->period == 0)
    return;

  if (layout->first > start)
    start += (layout->first - start) / (2 * length) * 2 * length;
  for (; start < end; start += 2 * length) {
    double left = MAX (get_x (chart, layout, (double) start), area->x);
    double right = MIN (get_x (chart, layout, (double) (start + length)), area->x + area->width);

    if (right > left)
      nim_pen_fill (pen, (NimBox){ left, area->y, right - left, area->height }, 0,
                    pen->palette->accent, 0.08);
  }
}

static double
get_radius (const NimChartLayout *layout)
{
  return CLAMP (layout->cell_width * 0.36, layout->font * 0.14, layout->unit * 0.36);
}

static void
paint_dots (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout,
            const Axis *axis)
{
  const NimBox *area = &layout->area;
  double radius = get_radius (layout);
  double spot = radius * 2.4 + layout->font * 0.2;

  for (guint64 size = layout->first; size < layout->first + layout->count; size++) {
    guint32 value = chart->series->values[size];
    double x = get_x (chart, layout, (double) size + 0.5);
    double y = get_y (layout, axis, value);

    if (x < area->x || x > area->x + area->width)
      continue;
    if (layout->cell_width > layout->font * 0.4)
      nim_pen_line (pen, x - 0.5, y, x - 0.5, area->y + area->height, radius / 3,
                    pen->palette->accent, 0.25);
    if (value == 0)
      nim_cell_paint_losing (pen, nim_box_around (x, y, spot, spot));
    else
      nim_pen_circle (pen, x, y, radius, 0, pen->palette->accent);
  }
}

/* A column of an image, from its foot up, and the scale from values to its pixels. */
typedef struct {
  guint32 *foot;
  gssize stride;
  NimColor color;
  guint height;
  double scale;
  guint *counts; /* Room for one at each pixel. */
} Column;

static guint
get_level (const Column *column, guint64 value)
{
  return MIN ((guint) lround ((double) value * column->scale), column->height - 1);
}

/* Every value that occurs is marked. Only how strongly depends on a sample. */
static void
fill_column (const Column *column, const NimSeries *series, guint64 from, guint64 to,
             const NimSpread *spread)
{
  double sampled = 0;
  double levels = 0;

  memset (column->counts, 0, column->height * sizeof *column->counts);
  for (guint64 run = 0; run < SAMPLE_RUNS; run++) {
    guint64 start = from + (to - from) * run / SAMPLE_RUNS;
    guint64 stop = MIN (start + SAMPLE_RUN, from + (to - from) * (run + 1) / SAMPLE_RUNS);

    for (guint64 size = start; size < stop; size++) {
      guint64 value = (guint64) series->values[size] >> spread->shift << spread->shift;

      levels += column->counts[get_level (column, value)]++ == 0;
      sampled++;
    }
  }

  for (guint bin = nim_spread_find_bin (spread, 0); bin < NIM_SPREAD_BINS;
       bin = nim_spread_find_bin (spread, bin + 1)) {
    guint level = get_level (column, (guint64) bin << spread->shift);
    double share = MIN (column->counts[level] * levels / sampled * 0.7, 1);

    column->foot[-column->stride * level] =
        (guint32) (FAINTEST + (0xff - FAINTEST) * share) << 24 | column->color;
  }
}

static void
paint_columns (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout,
               const Axis *axis)
{
  const NimBox *area = &layout->area;
  double grain = MAX (round (layout->font / 10), 2);
  int width = (int) ceil (area->width / grain);
  int height = (int) lround (area->height / grain) + 1;
  double count = (double) chart->series->count;
  double foot = area->y + area->height;
  g_autofree guint32 *tiles = g_new0 (guint32, (gsize) width * (gsize) height);
  g_autofree gboolean *has_zero = g_new0 (gboolean, (gsize) width);
  Column column = { .stride = width,
                    .color = pen->palette->accent,
                    .height = (guint) height,
                    .scale = area->height / grain / (double) axis->high,
                    .counts = g_new (guint, (guint) height) };

  for (int x = 0; x < width; x++) {
    guint64 from = (guint64) round (CLAMP (chart->from + chart->span * x / width, 0, count));
    guint64 to = (guint64) round (CLAMP (chart->from + chart->span * (x + 1) / width, 0, count));
    NimSpread spread = nim_series_get_spread (chart->series, from, to);

    column.foot = tiles + (height - 1) * column.stride + x;
    fill_column (&column, chart->series, from, to, &spread);
    has_zero[x] = spread.has_zero;
  }
  g_free (column.counts);

  nim_pen_mosaic (pen,
                  (NimBox){ round (area->x), round (foot - (height - 0.5) * grain), width * grain,
                            height * grain },
                  tiles, (guint) width, (guint) height);
  /* A trap is a tick through the axis. */
  for (int x = 0; x < width; x++) {
    if (has_zero[x])
      nim_pen_fill (pen,
                    (NimBox){ round (area->x + area->width * x / width),
                              round (foot - layout->font * 0.2), grain,
                              round (layout->font * 0.9) },
                    0, pen->palette->losing_ink, 1);
  }
}

static void
paint_choice (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout,
              const Axis *axis)
{
  const NimBox *area = &layout->area;
  double font = layout->font;
  double x = get_x (chart, layout, (double) chart->chosen + 0.5);
  double radius = get_radius (layout) * 1.2 + font * 0.35;
  g_autofree char *text = NULL;
  guint32 value;
  double y, half, least;

  if (chart->chosen >= chart->series->count || x < area->x || x > area->x + area->width)
    return;

  value = chart->series->values[chart->chosen];
  y = get_y (layout, axis, value);
  nim_pen_line (pen, x, area->y - font * 0.6, x, MAX (y - radius, area->y - font * 0.6), font / 14,
                pen->palette->text, 0.6);
  nim_pen_circle (pen, x, y, radius, font * 0.15, pen->palette->text);

  /* Translators: labels a point of a plot with a row's size, and then its value. */
  text =
      g_strdup_printf (_ ("%s has the value %s"), NIM_GROUPED (chart->chosen), NIM_GROUPED (value));
  half = nim_pen_measure (pen, text, font, TRUE) / 2;
  least = nim_pen_measure (pen, _ ("value"), font, FALSE) + font * 2 + half;
  nim_pen_label (pen, text, CLAMP (x, least, layout->width - font - half), font * 1.1, font, 0.5,
                 TRUE);
}

void
nim_chart_paint_plot (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout)
{
  Axis axis = choose_axis (chart, layout);

  paint_periods (pen, chart, layout);
  paint_axes (pen, chart, layout, &axis);
  (layout->count <= MOST_DOTS ? paint_dots : paint_columns) (pen, chart, layout, &axis);
  paint_choice (pen, chart, layout, &axis);
}
