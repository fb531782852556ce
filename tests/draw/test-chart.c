#include <math.h>

#include "draw/nim-cairo.h"
#include "draw/nim-chart.h"
#include "draw/pen.h"
#include "rules/nim-registry.h"

static NimSeries *
new_series (const guint32 *values, gsize count, const NimSeries *earlier)
{
  g_autoptr (NimRule) rule = nim_rule_new_nim ();
  g_autoptr (GBytes) bytes = g_bytes_new (values, count * sizeof *values);

  return nim_series_new (rule, bytes, (NimPeriod){ 0 }, earlier);
}

static void
check_spread (const NimSeries *series, guint from, guint to)
{
  NimSpread spread = nim_series_get_spread (series, from, to);
  gboolean filled[NIM_SPREAD_BINS] = { 0 };
  gboolean has_zero = FALSE;
  guint32 greatest = 0;
  guint shift = 0;

  for (guint n = from; n < to; n++)
    greatest = MAX (greatest, series->values[n]);
  while (greatest >> shift >= NIM_SPREAD_BINS)
    shift++;
  for (guint n = from; n < to; n++) {
    filled[series->values[n] >> shift] = TRUE;
    has_zero = has_zero || series->values[n] == 0;
  }

  g_assert_cmpuint (spread.greatest, ==, greatest);
  g_assert_cmpuint (spread.shift, ==, shift);
  g_assert_cmpint (spread.has_zero, ==, has_zero);
  for (guint bin = 0; bin < NIM_SPREAD_BINS; bin++)
    g_assert_cmpint (nim_spread_find_bin (&spread, bin) == bin, ==, filled[bin]);
}

/* Most values are common and a few are rare, so that a value in the wrong range is noticed. */
static void
test_spread (void)
{
  enum {
    COUNT = 9000
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  guint32 values[COUNT];

  for (gint32 rare = 400; rare < 20000000; rare *= 30) {
    g_autoptr (NimSeries) earlier = NULL;
    g_autoptr (NimSeries) series = NULL;

    for (gint32 n = 0; n < COUNT; n++) {
      gint32 dice = g_rand_int_range (random, 0, 600);

      values[n] = (guint32) (dice == 0 ? 0 : g_rand_int_range (random, 1, dice < 12 ? rare : 4));
    }
    earlier = new_series (values, (gsize) g_rand_int_range (random, 0, COUNT), NULL);
    series = new_series (values, COUNT, earlier);

    check_spread (series, 0, COUNT);
    for (guint i = 0; i < 150; i++) {
      gint32 from = g_rand_int_range (random, 0, COUNT);

      check_spread (series, (guint) from, (guint) g_rand_int_range (random, from, COUNT + 1));
    }
  }
}

static NimSeries *
new_nim_series (void)
{
  g_autoptr (NimRule) rule = nim_rule_new_nim ();
  guint32 values[5000];
  g_autoptr (GBytes) bytes = NULL;

  for (guint32 n = 0; n < G_N_ELEMENTS (values); n++)
    values[n] = n;
  bytes = g_bytes_new (values, sizeof values);

  return nim_series_new (rule, bytes, (NimPeriod){ .period = 1, .saltus = 1 }, NULL);
}

static void
check_layout (const NimPen *pen, const NimChart *chart, double width, double height, double font)
{
  NimChartLayout layout = nim_chart_lay_out (pen, chart, width, height, font);
  guint64 index = chart->chosen - layout.first;
  guint64 column = chart->kind == NIM_CHART_TABLE ? index % layout.columns : index;
  guint64 line = chart->kind == NIM_CHART_TABLE ? index / layout.columns : 0;
  guint64 found = G_MAXUINT64;

  g_assert_cmpfloat (layout.font, >=, font);
  g_assert_true (layout.digits <= 0 || layout.digits >= font);
  g_assert_true (layout.area.x >= 0 && layout.area.x + layout.area.width <= width);
  g_assert_true (layout.area.y >= 0 && layout.area.y + layout.area.height <= height);
  g_assert_cmpuint (index, <, layout.count);
  g_assert_cmpuint (layout.first + layout.count, <=, NIM_MAX_MATCHES + 1);

  g_assert_true (nim_chart_find_size (
      chart, &layout, layout.area.x + ((double) column + 0.5) * layout.cell_width,
      layout.area.y + ((double) line + 0.5) * layout.cell_height, &found));
  g_assert_cmpuint (found, ==, chart->chosen);
  g_assert_false (
      nim_chart_find_size (chart, &layout, layout.area.x - 1, layout.area.y + 1, &found));
}

/* In a small window and on projectors, the chosen size is in sight, and pointing finds it. */
static void
test_layout (void)
{
  static const double rooms[][3] = { { 620, 170, 12.8 }, { 1024, 768, 32 }, { 3840, 2160, 90 } };
  static const guint64 sizes[] = { 0, 37, 4999, 123456789, NIM_MAX_MATCHES };
  static const guint widths[] = { 1, 12, 34, NIM_CHART_MAX_COLUMNS };
  g_autoptr (NimSeries) series = new_nim_series ();
  NimPen pen = get_pen (NULL);

  for (gsize r = 0; r < G_N_ELEMENTS (rooms); r++) {
    for (gsize s = 0; s < G_N_ELEMENTS (sizes); s++) {
      NimChart chart = {
        .series = series, .chosen = sizes[s], .first = 777, .follow = TRUE, .span = 5000
      };

      check_layout (&pen, &chart, rooms[r][0], rooms[r][1], rooms[r][2]);
      chart.kind = NIM_CHART_PLOT;
      if (chart.chosen < series->count)
        check_layout (&pen, &chart, rooms[r][0], rooms[r][1], rooms[r][2]);
      chart.kind = NIM_CHART_TABLE;
      for (gsize w = 0; w < G_N_ELEMENTS (widths); w++) {
        chart.columns = widths[w];
        check_layout (&pen, &chart, rooms[r][0], rooms[r][1], rooms[r][2]);
      }
    }
  }
}

/* One losing size among many is painted where it is, and nowhere else. */
static void
test_lone_losing_size (void)
{
  enum {
    COUNT = 200000,
    LOSING = 150001,
    WIDTH = 800,
    HEIGHT = 400
  };
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint32));
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = get_pen (picture);
  NimChart chart = { .kind = NIM_CHART_PLOT, .chosen = COUNT, .span = COUNT };
  g_autoptr (NimSeries) series = NULL;
  NimChartLayout layout;
  const guint32 *line;
  guint marked = 0;

  for (guint32 n = 0; n < COUNT; n++)
    g_array_append_vals (values, &(guint32){ n == LOSING ? 0 : 1 + n % 900 }, 1);
  series = new_series (&g_array_index (values, guint32, 0), COUNT, NULL);
  chart.series = series;
  layout = nim_chart_lay_out (&pen, &chart, WIDTH, HEIGHT, 14);
  nim_chart_paint (&pen, &chart, WIDTH, HEIGHT, 14);
  nim_cairo_paint_picture (cr, picture);
  cairo_surface_flush (image);

  line = (const guint32 *) cairo_image_surface_get_data (image) +
         WIDTH * lround (layout.area.y + layout.area.height + 5);
  for (int x = 0; x < WIDTH; x++) {
    if ((line[x] & 0xffffff) == pen.palette->losing_ink) {
      g_assert_cmpfloat_with_epsilon (x, layout.area.x + layout.area.width * LOSING / COUNT, 3);
      marked++;
    }
  }
  g_assert_cmpuint (marked, >, 0);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);

  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chart/spread", test_spread);
  g_test_add_func ("/chart/layout", test_layout);
  g_test_add_func ("/chart/lone-losing-size", test_lone_losing_size);
  return g_test_run ();
}
