#pragma once

#include "ui/explore/nim-chart-view.h"

struct _NimChartView {
  GtkWidget parent_instance;

  NimChart chart; /* Owns its series and options. Its field "first" is that of the kind on show. */
  guint64 firsts[NIM_N_CHART_KINDS];
  NimChartLayout layout;
  gboolean widened; /* Until the person sets them, the width and the zoom follow the values. */
  gboolean zoomed;

  double pointer_x;
  double slack; /* Movement too small to have shifted a whole cell yet. */
  double last;  /* How far a drag had gone. */
  double pinched;
  gboolean moved;
  guint held_columns; /* The width when its handle was taken; 0 in any other drag. */
  double held_step;
};

void nim_chart_view_add_input (NimChartView *self);

/* Brings the layout up to date and redraws. */
void nim_chart_view_refresh (NimChartView *self);
void nim_chart_view_set_columns (NimChartView *self, guint columns);
/* Shows what lies @pixels further on. */
void nim_chart_view_scroll (NimChartView *self, double pixels);
/* Keeps the size that is at @x in its place. */
void nim_chart_view_zoom_at (NimChartView *self, double factor, double x);
