/* A picture of a one-row rule's values: a strip, a table or a plot. A chart is immutable, and can
 * be painted at any size, on the screen, on a projector or on paper. */

#pragma once

#include "draw/nim-pen.h"
#include "draw/nim-series.h"
#include "frame/nim-option.h"

#define NIM_CHART_MAX_COLUMNS 500U

typedef enum {
  NIM_CHART_STRIP,
  NIM_CHART_TABLE,
  NIM_CHART_PLOT,
  NIM_N_CHART_KINDS,
} NimChartKind;

/* Every field of a chart from nim_chart_new() is read-only. */
typedef struct {
  NimChartKind kind;
  char *title; /* Both are plain text, which is not painted. They may be NULL. */
  char *sentence;
  NimSeries *series;

  guint64 chosen;
  GArray *options;      /* NimOption of the chosen size, ordered by value; may be NULL. */
  gboolean all_options; /* Otherwise they are examples. */

  guint64 first;   /* The size that a strip starts at, or that is in a table's first line. */
  gboolean follow; /* Start elsewhere if the chosen size would be out of sight. */
  guint columns;   /* Of a table. */
  gboolean handle; /* Whether a table has something to drag its width by. */
  double from;     /* A plot shows the sizes from here. Size n stands at n + 0.5. */
  double span;
} NimChart;

/* Where the values stand when a chart is painted at some size. */
typedef struct {
  double width;
  double height;
  double font; /* No text is smaller. */
  double unit; /* The font, or more where there is room. */

  NimBox area; /* Of the cells, or within a plot's axes. */
  NimBox handle;
  double cell_width;
  double cell_height;
  double digits; /* The size of the text in a cell, or 0 if none fits. */
  guint columns;
  guint64 first; /* The sizes in sight. */
  guint64 count;
  guint64 capacity; /* How many there is room for. */
} NimChartLayout;

/* Copies @fields, with references of its own. */
NimChart *nim_chart_new (const NimChart *fields);
NimChart *nim_chart_ref (NimChart *self);
void nim_chart_unref (NimChart *self);

/* Paints everything but the felt under it. No text is smaller than @smallest_font pixels. */
void nim_chart_paint (const NimPen *pen, const NimChart *chart, double width, double height,
                      double smallest_font);

/* @pen only measures. */
NimChartLayout nim_chart_lay_out (const NimPen *pen, const NimChart *chart, double width,
                                  double height, double smallest_font);
/* Finds the size that is shown at a point, if any is. */
gboolean nim_chart_find_size (const NimChart *chart, const NimChartLayout *layout, double x,
                              double y, guint64 *size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimChart, nim_chart_unref)
