/* Shows one of the three charts, and lets it be moved, zoomed and widened. The arrow keys walk the
 * sizes, and its accessible name says where they stand.
 *
 * It emits "chosen" (guint64) for a size, and "typed" (const char *) for a digit. Its properties
 * are "kind", which is "strip", "table" or "plot", and "columns". */

#pragma once

#include <gtk/gtk.h>

#include "draw/nim-chart.h"

#define NIM_TYPE_CHART_VIEW (nim_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (NimChartView, nim_chart_view, NIM, CHART_VIEW, GtkWidget)

/* Takes the series, the chosen size and the options from @data. A new rule resets the views. */
void nim_chart_view_show (NimChartView *self, const NimChart *data);
NimChartKind nim_chart_view_get_kind (NimChartView *self);
/* Any of the charts as it now stands, for painting elsewhere. */
NimChart *nim_chart_view_dup_chart (NimChartView *self, NimChartKind kind, char *title,
                                    char *sentence);

/* Moves by most of what is in sight; @direction is 1 or −1. */
void nim_chart_view_turn_page (NimChartView *self, int direction);
/* A @factor above 1 shows fewer sizes of the plot, and 0 shows them all. */
void nim_chart_view_zoom (NimChartView *self, double factor);
/* Whether the table could be as wide as a multiple of the period, and is not. */
gboolean nim_chart_view_can_line_up (NimChartView *self);
void nim_chart_view_line_up (NimChartView *self);
