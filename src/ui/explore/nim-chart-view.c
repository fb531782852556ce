#include <glib/gi18n.h>
#include <math.h>

#include "base/nim-text.h"
#include "ui/explore/nim-chart-view-private.h"
#include "ui/nim-snapshot.h"
#include "ui/nim-widgets.h"

#define PLAIN_COLUMNS 20U
#define FEWEST_LINED_UP 12U
#define LEAST_SPAN 8.0
#define FIRST_SPAN 48.0
#define FONT_SHARE 0.87

G_DEFINE_FINAL_TYPE (NimChartView, nim_chart_view, GTK_TYPE_WIDGET)

enum {
  PROP_KIND = 1,
  PROP_COLUMNS,
};

static const char *const kind_names[] = { "strip", "table", "plot" };

static double
get_font (NimChartView *self)
{
  return nim_theme_get_font_size (GTK_WIDGET (self)) * FONT_SHARE;
}

static void
lay_out (NimChartView *self, int width, int height)
{
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (self), NULL);

  if (self->chart.series == NULL || width <= 0 || height <= 0)
    return;

  self->layout = nim_chart_lay_out (&pen, &self->chart, width, height, get_font (self));
  self->chart.first = self->layout.first;
}

void
nim_chart_view_refresh (NimChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  lay_out (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  gtk_widget_queue_draw (widget);
}

static void
update_name (NimChartView *self)
{
  static const char *const names[] = { N_ ("Strip of values"), N_ ("Table of values"),
                                       N_ ("Plot of values") };
  const NimChart *chart = &self->chart;
  g_autofree char *name =
      chart->series != NULL && chart->chosen < nim_series_get_end (chart->series)
          /* Translators: the name of a view, a row's size, and its value. */
          ? g_strdup_printf (_ ("%s, at size %s, value %s"), _ (names[chart->kind]),
                             NIM_NUMBER (chart->chosen),
                             NIM_NUMBER (nim_series_get_value (chart->series, chart->chosen)))
          : g_strdup (_ (names[chart->kind]));

  nim_accessible_set_name (self, name);
}

static void
set_window (NimChartView *self, double from, double span)
{
  double count = MAX ((double) self->chart.series->count, LEAST_SPAN);

  self->chart.span = CLAMP (span, LEAST_SPAN, count);
  self->chart.from = CLAMP (from, 0, count - self->chart.span);
}

/* The least multiple of the period that makes a table of a good width; or 0. */
static guint
find_lined_up_width (NimChartView *self)
{
  guint64 period = self->chart.series->period.period;

  if (period == 0 || period > NIM_CHART_MAX_COLUMNS)
    return 0;
  return (guint) ((FEWEST_LINED_UP + period - 1) / period * period);
}

static void
change_columns (NimChartView *self, guint columns)
{
  if (columns == self->chart.columns)
    return;

  self->chart.columns = columns;
  g_object_notify (G_OBJECT (self), "columns");
}

static void
follow_values (NimChartView *self)
{
  const NimSeries *series = self->chart.series;
  double start = (double) series->period.preperiod;
  double period = (double) series->period.period;
  guint width = find_lined_up_width (self);

  if (!self->widened)
    change_columns (self, width > 0 ? width : PLAIN_COLUMNS);
  if (!self->zoomed)
    set_window (self, 0,
                period > 0 ? MAX (start + MAX (4 * period, start / 2), FIRST_SPAN) : G_MAXDOUBLE);
}

static void
reveal_in_plot (NimChartView *self)
{
  const NimChart *chart = &self->chart;
  double place = (double) chart->chosen;

  if (chart->chosen >= chart->series->count ||
      (place >= chart->from && place + 1 <= chart->from + chart->span))
    return;

  set_window (self, place - chart->span / 2, chart->span);
  self->zoomed = TRUE;
}

void
nim_chart_view_show (NimChartView *self, const NimChart *data)
{
  NimChart *chart = &self->chart;
  g_autoptr (NimSeries) series = chart->series;
  g_autoptr (GArray) options = chart->options;
  gboolean is_new = series == NULL || series->rule != data->series->rule;
  gboolean moved = is_new || chart->chosen != data->chosen;

  chart->series = nim_series_ref (data->series);
  chart->options = data->options != NULL ? g_array_ref (data->options) : NULL;
  chart->all_options = data->all_options;
  chart->chosen = data->chosen;
  chart->follow = chart->follow || moved;
  if (is_new) {
    memset (self->firsts, 0, sizeof self->firsts);
    chart->first = 0;
    self->widened = FALSE;
    self->zoomed = FALSE;
  }

  follow_values (self);
  if (moved && !is_new)
    reveal_in_plot (self);
  update_name (self);
  nim_chart_view_refresh (self);
}

NimChartKind
nim_chart_view_get_kind (NimChartView *self)
{
  return self->chart.kind;
}

NimChart *
nim_chart_view_dup_chart (NimChartView *self, NimChartKind kind, char *title, char *sentence)
{
  NimChart fields = self->chart;

  fields.kind = kind;
  fields.title = title;
  fields.sentence = sentence;
  fields.handle = FALSE;
  fields.first = kind == self->chart.kind ? self->chart.first : self->firsts[kind];
  fields.follow = fields.follow || kind != self->chart.kind ||
                  fields.chosen - self->layout.first < self->layout.count;

  return nim_chart_new (&fields);
}

void
nim_chart_view_set_columns (NimChartView *self, guint columns)
{
  self->widened = TRUE;
  change_columns (self, CLAMP (columns, 1, NIM_CHART_MAX_COLUMNS));
  nim_chart_view_refresh (self);
}

gboolean
nim_chart_view_can_line_up (NimChartView *self)
{
  return self->chart.series != NULL && find_lined_up_width (self) > 0 &&
         self->chart.columns % self->chart.series->period.period != 0;
}

void
nim_chart_view_line_up (NimChartView *self)
{
  nim_chart_view_set_columns (self, find_lined_up_width (self));
}

void
nim_chart_view_scroll (NimChartView *self, double pixels)
{
  NimChart *chart = &self->chart;
  gboolean lines = chart->kind == NIM_CHART_TABLE;
  double cell = lines ? self->layout.cell_height : self->layout.cell_width;

  if (self->layout.count == 0)
    return;

  if (chart->kind == NIM_CHART_PLOT) {
    set_window (self, chart->from + pixels / cell, chart->span);
    self->zoomed = TRUE;
  } else {
    double cells = round ((self->slack + pixels) / cell);
    guint64 sizes = (guint64) fabs (cells) * (lines ? chart->columns : 1);

    self->slack += pixels - cells * cell;
    chart->first = cells > 0 ? chart->first + sizes : chart->first - MIN (sizes, chart->first);
    chart->follow = FALSE;
  }
  nim_chart_view_refresh (self);
}

void
nim_chart_view_turn_page (NimChartView *self, int direction)
{
  const NimBox *area = &self->layout.area;

  nim_chart_view_scroll (
      self, direction * 0.75 * (self->chart.kind == NIM_CHART_TABLE ? area->height : area->width));
}

void
nim_chart_view_zoom_at (NimChartView *self, double factor, double x)
{
  const NimChart *chart = &self->chart;
  double share, span;

  if (chart->kind != NIM_CHART_PLOT || self->layout.count == 0)
    return;

  share = CLAMP ((x - self->layout.area.x) / self->layout.area.width, 0, 1);
  span = factor > 0 ? MAX (chart->span / factor, LEAST_SPAN) : (double) chart->series->count;
  set_window (self, chart->from + share * (chart->span - span), span);
  /* A plot that shows everything goes on doing so as values come in. */
  self->zoomed = chart->span < (double) chart->series->count || chart->series->period.period > 0;
  nim_chart_view_refresh (self);
}

void
nim_chart_view_zoom (NimChartView *self, double factor)
{
  double share = ((double) self->chart.chosen + 0.5 - self->chart.from) / self->chart.span;

  nim_chart_view_zoom_at (self, factor,
                          self->layout.area.x +
                              self->layout.area.width * (share >= 0 && share <= 1 ? share : 0.5));
}

static void
set_kind (NimChartView *self, const char *name)
{
  self->firsts[self->chart.kind] = self->chart.first;
  for (NimChartKind kind = 0; kind < NIM_N_CHART_KINDS; kind++) {
    if (g_strcmp0 (name, kind_names[kind]) == 0)
      self->chart.kind = kind;
  }
  self->chart.first = self->firsts[self->chart.kind];
  self->chart.follow = TRUE;

  update_name (self);
  nim_chart_view_refresh (self);
}

static void
nim_chart_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (NIM_CHART_VIEW (widget), width, height);
}

static void
nim_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimChartView *self = NIM_CHART_VIEW (widget);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (widget, picture);

  if (self->chart.series != NULL)
    nim_chart_paint (&pen, &self->chart, width, height, get_font (self));
  nim_snapshot_picture (snapshot, widget, picture);
}

static void
nim_chart_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const NimChart *chart = &NIM_CHART_VIEW (object)->chart;

  if (id == PROP_KIND)
    g_value_set_string (value, kind_names[chart->kind]);
  else
    g_value_set_uint (value, chart->columns);
}

static void
nim_chart_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimChartView *self = NIM_CHART_VIEW (object);

  if (id == PROP_KIND)
    set_kind (self, g_value_get_string (value));
  else if (g_value_get_uint (value) != self->chart.columns)
    nim_chart_view_set_columns (self, g_value_get_uint (value));
}

static void
nim_chart_view_finalize (GObject *object)
{
  NimChart *chart = &NIM_CHART_VIEW (object)->chart;

  g_clear_pointer (&chart->series, nim_series_unref);
  g_clear_pointer (&chart->options, g_array_unref);

  G_OBJECT_CLASS (nim_chart_view_parent_class)->finalize (object);
}

static void
nim_chart_view_class_init (NimChartViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nim_chart_view_get_property;
  object_class->set_property = nim_chart_view_set_property;
  object_class->finalize = nim_chart_view_finalize;
  widget_class->size_allocate = nim_chart_view_size_allocate;
  widget_class->snapshot = nim_chart_view_snapshot;

  g_object_class_install_property (
      object_class, PROP_KIND,
      g_param_spec_string ("kind", NULL, NULL, kind_names[0],
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_COLUMNS,
      g_param_spec_uint ("columns", NULL, NULL, 1, NIM_CHART_MAX_COLUMNS, PLAIN_COLUMNS,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  g_signal_new ("chosen", NIM_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT64);
  g_signal_new ("typed", NIM_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
nim_chart_view_init (NimChartView *self)
{
  self->chart = (NimChart){ .columns = PLAIN_COLUMNS, .handle = TRUE, .span = FIRST_SPAN };

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  nim_theme_watch (GTK_WIDGET (self), G_CALLBACK (nim_chart_view_refresh));
  nim_chart_view_add_input (self);
}
