#include <glib/gi18n.h>
#include <math.h>

#include "draw/nim-chart-private.h"

/* An abridged number is about as wide as this many digits. */
#define ABRIDGED_DIGITS 5

static const struct {
  void (*lay_out) (const NimPen *pen, const NimChart *chart, NimChartLayout *layout);
  void (*paint) (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout);
} kinds[] = {
  [NIM_CHART_STRIP] = { nim_chart_lay_out_strip, nim_chart_paint_strip },
  [NIM_CHART_TABLE] = { nim_chart_lay_out_table, nim_chart_paint_table },
  [NIM_CHART_PLOT] = { nim_chart_lay_out_plot, nim_chart_paint_plot },
};

NimChart *
nim_chart_new (const NimChart *fields)
{
  NimChart *self = g_atomic_rc_box_new (NimChart);

  *self = *fields;
  self->title = g_strdup (fields->title);
  self->sentence = g_strdup (fields->sentence);
  nim_series_ref (self->series);
  if (self->options != NULL)
    g_array_ref (self->options);

  return self;
}

NimChart *
nim_chart_ref (NimChart *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_chart (gpointer data)
{
  NimChart *self = data;

  g_free (self->title);
  g_free (self->sentence);
  nim_series_unref (self->series);
  g_clear_pointer (&self->options, g_array_unref);
}

void
nim_chart_unref (NimChart *self)
{
  g_atomic_rc_box_release_full (self, clear_chart);
}

const char *
nim_chart_abridge (guint64 number, char buffer[static NIM_TEXT_SIZE])
{
  if (number <= NIM_LONGEST_IN_FULL)
    return nim_format_number (number, buffer);

  g_snprintf (buffer, NIM_TEXT_SIZE, "…%03u", (guint) (number % 1000));
  return buffer;
}

double
nim_chart_measure_number (const NimPen *pen, guint64 greatest, double size)
{
  /* The neighbours of a number far past the longest in full are all abridged too. */
  gsize digits = greatest / 100 > NIM_LONGEST_IN_FULL
                     ? ABRIDGED_DIGITS
                     : strlen (NIM_NUMBER (MIN (greatest, NIM_LONGEST_IN_FULL)));

  return (double) digits * nim_pen_measure (pen, "0", size, TRUE);
}

guint64
nim_chart_find_greatest (const NimChart *chart, guint64 first, guint64 count)
{
  const NimSeries *series = chart->series;
  guint64 end = MIN (first + count, nim_series_get_end (series));
  guint64 greatest = 0;

  if (first < end && end <= series->count)
    return nim_series_get_spread (series, first, end).greatest;
  for (guint64 size = first; size < end; size++) {
    guint64 value = nim_series_get_value (series, size);

    greatest = MAX (greatest, value);
  }

  return greatest;
}

gboolean
nim_chart_is_option (const NimChart *chart, guint64 size)
{
  for (guint i = 0; chart->options != NULL && i < chart->options->len; i++) {
    const NimPosition *result = g_array_index (chart->options, NimOption, i).result;

    if (result->n_rows == 1 && result->rows[0] == size)
      return TRUE;
  }

  return FALSE;
}

NimChartLayout
nim_chart_lay_out (const NimPen *pen, const NimChart *chart, double width, double height,
                   double smallest_font)
{
  /* The pen rounds a font's size to half a pixel. */
  NimChartLayout layout = { width, height, ceil (MAX (smallest_font, 1) * 2) / 2 };

  layout.unit = CLAMP (MIN (height / 23, width / 44), layout.font, layout.font * 1.7);
  kinds[chart->kind].lay_out (pen, chart, &layout);

  return layout;
}

gboolean
nim_chart_find_size (const NimChart *chart, const NimChartLayout *layout, double x, double y,
                     guint64 *size)
{
  double column = floor ((x - layout->area.x) / layout->cell_width);
  double line = floor ((y - layout->area.y) / layout->cell_height);
  double index;

  if (x < layout->area.x || x >= layout->area.x + layout->area.width)
    return FALSE;

  if (chart->kind == NIM_CHART_PLOT)
    index =
        floor (chart->from + (x - layout->area.x) / layout->cell_width) - (double) layout->first;
  else if (chart->kind == NIM_CHART_STRIP) /* The size under a cell counts as part of it. */
    index = line >= 0 && y < layout->area.y + layout->area.height + 2 * layout->font ? column : -1;
  else
    index = line * layout->columns + column;

  if (index < 0 || index >= (double) layout->count)
    return FALSE;

  *size = layout->first + (guint64) index;
  return TRUE;
}

/* What else the legend says, if it has the room; or NULL. */
static char *
dup_remark (const NimChart *chart, const NimChartLayout *layout)
{
  const NimPeriod *period = &chart->series->period;

  if (chart->kind != NIM_CHART_PLOT && layout->first + layout->count > NIM_LONGEST_IN_FULL + 1)
    /* Translators: %s is a long number. */
    return g_strdup_printf (_ ("sizes from %s"), NIM_GROUPED (layout->first));
  if (chart->kind == NIM_CHART_TABLE && period->preperiod > 0 &&
      period->preperiod - layout->first < layout->count)
    /* Translators: %s is a row's size. */
    return g_strdup_printf (_ ("line: the period starts at %s"), NIM_GROUPED (period->preperiod));
  if (chart->kind != NIM_CHART_PLOT || period->period == 0 ||
      period->preperiod >= layout->first + layout->count)
    return NULL;

  return g_strdup (nim_chart_shades_each_period (chart, layout) ? _ ("shaded: every other period")
                                                                : _ ("shaded: where it repeats"));
}

static void
paint_legend (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout)
{
  const char *losing = _ ("value 0: a trap");
  g_autofree char *remark = dup_remark (chart, layout);
  double font = layout->font;
  double y = layout->height - font * NIM_CHART_LEGEND * 0.55;
  double first = font * 1.3 + nim_pen_measure (pen, losing, font, FALSE);
  double second = remark != NULL ? font * 2 + nim_pen_measure (pen, remark, font, FALSE) : 0;
  double x;

  if (first + second > layout->width - font)
    second = 0;
  x = (layout->width - first - second) / 2;

  nim_cell_paint (pen, &(NimCell){ NIM_CELL_FILLED, NIM_CELL_LOSING }, NULL,
                  nim_box_around (x + font * 0.45, y, font, font), 0);
  nim_pen_label (pen, losing, x + font * 1.3, y, font, 0, FALSE);
  if (second > 0)
    nim_pen_label (pen, remark, x + first + font * 2, y, font, 0, FALSE);
}

void
nim_chart_paint (const NimPen *pen, const NimChart *chart, double width, double height,
                 double smallest_font)
{
  NimChartLayout layout = nim_chart_lay_out (pen, chart, width, height, smallest_font);

  if (layout.count == 0)
    return;

  kinds[chart->kind].paint (pen, chart, &layout);
  paint_legend (pen, chart, &layout);
}
