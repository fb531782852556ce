/* What the three kinds of chart share. */

#pragma once

#include "base/nim-text.h"
#include "draw/nim-cell-paint.h"
#include "draw/nim-chart.h"

/* The room for the legend, under everything else, in sizes of the font. */
#define NIM_CHART_LEGEND 2.2

/* As NIM_NUMBER(), but a long number keeps only its last digits. */
#define NIM_ABRIDGED(n) nim_chart_abridge ((n), (char[NIM_TEXT_SIZE]){ 0 })
#define NIM_LONGEST_IN_FULL 9999999

const char *nim_chart_abridge (guint64 number, char buffer[static NIM_TEXT_SIZE]);

/* The width of the longest number up to @greatest, as NIM_ABRIDGED() writes it. */
double nim_chart_measure_number (const NimPen *pen, guint64 greatest, double size);
/* The greatest value of the @count sizes from @first that are known. */
guint64 nim_chart_find_greatest (const NimChart *chart, guint64 first, guint64 count);
/* Whether one move from the chosen size leaves a single row of @size. */
gboolean nim_chart_is_option (const NimChart *chart, guint64 size);

void nim_chart_lay_out_strip (const NimPen *pen, const NimChart *chart, NimChartLayout *layout);
void nim_chart_lay_out_table (const NimPen *pen, const NimChart *chart, NimChartLayout *layout);
void nim_chart_lay_out_plot (const NimPen *pen, const NimChart *chart, NimChartLayout *layout);
void nim_chart_paint_strip (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout);
void nim_chart_paint_table (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout);
void nim_chart_paint_plot (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout);
/* Whether a plot's periods are wide enough to be told apart. */
gboolean nim_chart_shades_each_period (const NimChart *chart, const NimChartLayout *layout);
/* The values that the chosen size's moves leave, and the least that they miss, within @box. */
void nim_chart_paint_mex (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout,
                          NimBox box);
