/* Cells look the same wherever they stand, and a grid keeps them apart and within its space. */

#include "draw/nim-cell-paint.h"
#include "draw/nim-chart.h"
#include "draw/nim-grid-paint.h"
#include "draw/nim-paint.h"
#include "draw/pen.h"
#include "explain/nim-explain.h"
#include "support/sample.h"

/* The values of sub{1,3,4}, as far as the strip of an explanation goes. */
static const guint32 values[] = { 0, 1, 0, 1, 2, 3, 2, 0, 1, 0, 1, 2, 3, 2, 0, 1 };

static NimGrid *
dup_first_grid (const char *text, NimFrame **frame)
{
  g_autoptr (NimPosition) position = sample_parse (text);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  g_autoptr (GPtrArray) steps = nim_explain_dup_steps (solver, analysis);
  NimStep **step = (NimStep **) steps->pdata;

  while ((*step)->frame->grid == NULL)
    step++;
  if (frame != NULL)
    *frame = nim_frame_ref ((*step)->frame);
  return nim_grid_copy ((*step)->frame->grid);
}

/* Whether @picture paints the colours of the values in their order. */
static gboolean
shows_values (const NimPicture *picture, const NimPalette *palette)
{
  gsize found = 0;

  for (guint i = 0; i < picture->items->len && found < G_N_ELEMENTS (values); i++) {
    NimCell cell = nim_cell_for_value (values[found], found, NULL);

    found += nim_picture_get_item (picture, i)->color == nim_cell_get_color (&cell, palette);
  }

  return found == G_N_ELEMENTS (values);
}

static void
test_same_look (void)
{
  g_autoptr (NimFrame) frame = NULL;
  g_autoptr (NimGrid) strip = dup_first_grid ("sub{1,3,4}(9) + nim(3)", &frame);
  g_autoptr (GBytes) bytes = g_bytes_new_static (values, sizeof values);
  g_autoptr (NimSeries) series =
      nim_series_new (frame->position->parts[0].rule, bytes, strip->period, NULL);

  for (guint place = 0; place < 3; place++) {
    g_autoptr (NimPicture) picture = nim_picture_new ();
    NimPen pen = get_pen (picture);
    NimLayout layout = nim_layout_compute (frame, &(NimSpace){ 1400, 600, 13 }, &pen);
    NimChart chart = { place == 1 ? NIM_CHART_STRIP : NIM_CHART_TABLE, .series = series,
                       .columns = 16 };

    if (place == 0)
      nim_paint_frame (&pen, &layout, frame);
    else
      nim_chart_paint (&pen, &chart, 1400, 600, 13);
    g_assert_true (shows_values (picture, pen.palette));
  }
}

static void
check_layout (const NimGrid *grid, double width, double height)
{
  NimPen pen = get_pen (NULL);
  NimGridLayout layout = nim_grid_layout_compute (&pen, grid, width, height, 12);
  double end = 0;

  for (guint cell = 0; cell < grid->n_lines * grid->n_columns; cell++) {
    NimBox box = nim_grid_layout_get_box (&layout, grid, cell);
    gboolean is_last = (cell + 1) % grid->n_columns == 0;

    g_assert_cmpfloat (box.x, >=, end - 0.01);
    g_assert_cmpfloat (box.x + box.width, <=, width);
    g_assert_true (box.y >= 0 && box.y + box.height <= height);
    g_assert_true (box.width > 0 || (grid->kind == NIM_GRID_SHEET && !is_last));
    end = is_last ? 0 : box.x + box.width;
  }
}

static void
test_layout (void)
{
  static const char *const positions[] = {
    "sub{1,3,4}(1000000000000000000) + nim(1)", "misere sub{1,3,4}(21)",    "wythoff(20,25)",
    "fibonacci(1000000000000000000)",           "moore{2}(1,2,2) + nim(1)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (NimGrid) grid = dup_first_grid (positions[i], NULL);

    check_layout (grid, 360, 200);
    check_layout (grid, 1900, nim_grid_layout_measure (grid, 12, TRUE));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/same-look", test_same_look);
  g_test_add_func ("/grid/layout", test_layout);
  return g_test_run ();
}
