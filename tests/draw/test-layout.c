/* Every step of many explanations, at many sizes: nothing overlaps, and every match can be hit. */

#include "draw/nim-layout-private.h"
#include "draw/nim-paint.h"
#include "explain/nim-explain.h"
#include "rules/notation/nim-notation.h"

static const char *const positions[] = {
  "0",
  "1",
  "3 4 5",
  "1 2 3",
  "misere 1 3 5 7",
  "sub{1,2,3}(21)",
  "sub{1,2}(7) + nim(1,3,3,4)",
  "misere sub{1,2,3}(21)",
  "100",
  "200 17",
  "1000000 3 5",
  "sub{1,3,4}(1000000000000000000) + nim(999999999999999999)",
  "kayles(11)",
  "grundy(9,4) + lasker(3)",
  "wythoff(7,9)",
  "wythoff(1000000000000000000,77)",
  "moore{2}(15,3,8,18)",
  "staircase(2,3,4,2)",
  "fibonacci(100)",
  "nim(2) + staircase(1,2) + wythoff(2,3)",
  "1 8 2 9 3 10 4 11 5 12 6 13 7 1 8 2 9 3 10 4 11 5 12 6 13 7 1 8 2 9",
};

static const NimSpace spaces[] = {
  { 610, 270, 13 },   { 990, 470, 13 }, { 1880, 780, 13 },
  { 3760, 1700, 13 }, { 990, 400, 26 }, { 1024, 520, 26, .projected = TRUE },
};

static void
check_row (const NimLayout *layout, const NimFrame *frame, guint row)
{
  NimRowShape shape = nim_row_shape_get (layout, frame, row);
  g_autoptr (GArray) spots = nim_row_shape_place (&shape, NULL);
  NimBox box = nim_layout_get_row (layout, row);

  g_assert_cmpfloat (box.x + box.width, <=, layout->width);
  g_assert_cmpfloat (box.y + box.height, <=, layout->footer.y);
  g_assert_true (layout->aside.width <= 0 || box.x + box.width <= layout->aside.x + 1);
  g_assert_cmpuint (nim_layout_get_place (layout, nim_layout_get_place (layout, row)), ==, row);
  g_assert_cmpuint (spots->len, <=, 300);

  for (guint i = 0; i < spots->len; i++) {
    const NimSpot *spot = &g_array_index (spots, NimSpot, i);
    guint64 index = G_MAXUINT64;

    g_assert_cmpfloat (spot->height, >=, 16);
    g_assert_cmpfloat (spot->x, >, layout->matches_x);
    g_assert_cmpfloat (spot->x, <, layout->notes_end);
    g_assert_cmpfloat (spot->y - spot->height / 2, >=, 0);
    g_assert_cmpfloat (spot->y + spot->height / 2, <=, box.height);

    if (nim_row_shape_is_in_trays (&shape))
      continue;
    g_assert_cmpint (nim_row_shape_hit (&shape, spot->x, spot->y, &index), ==,
                     spot->index < shape.packed ? NIM_HIT_PACK : NIM_HIT_MATCH);
    g_assert_true (spot->index < shape.packed || index == spot->index);
  }
}

static void
test_steps (gconstpointer data)
{
  g_autoptr (NimPosition) position = nim_notation_parse (data, NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_analyse (solver, position);
  g_autoptr (GPtrArray) steps = nim_explain (solver, analysis);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 16, 16);
  NimPen pen = { .cr = cairo_create (surface), .palette = nim_palette_get (FALSE, FALSE) };

  pen.text = pango_cairo_create_layout (pen.cr);
  g_ptr_array_add (steps, nim_explain_winning_moves (analysis));

  for (guint i = 0; i < steps->len; i++) {
    const NimFrame *frame = ((NimStep *) steps->pdata[i])->frame;

    for (gsize j = 0; j < G_N_ELEMENTS (spaces); j++) {
      NimLayout layout = nim_layout_compute (frame, &spaces[j], &pen);

      /* A room is shown more than six rows at any size that fits. */
      for (guint row = 0;
           row < frame->position->n_rows && (!spaces[j].projected || position->n_rows <= 6); row++)
        check_row (&layout, frame, row);

      /* Ordinary games need no scrolling at ordinary text sizes. */
      if (position->n_rows <= 5 && frame->room <= 200 && spaces[j].font < 20)
        g_assert_true (layout.width <= spaces[j].width && layout.height <= spaces[j].height);
      if (j == 0 || spaces[j].projected)
        nim_paint_frame (&pen, &layout, frame);
      g_assert_cmpint (cairo_status (pen.cr), ==, CAIRO_STATUS_SUCCESS);
    }
  }

  g_object_unref (pen.text);
  cairo_destroy (pen.cr);
  cairo_surface_destroy (surface);
}

static void
test_gutter (void)
{
  g_autoptr (NimPosition) position =
      nim_notation_parse (positions[G_N_ELEMENTS (positions) - 1], NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *text = pango_layout_new (context);
  NimSpace space = {
    1880, 780, 13, .accessory_width = 320, .accessory_height = 40, .editing = TRUE
  };
  NimLayout layout = nim_layout_compute (frame, &space, &(NimPen){ .text = text });

  g_assert_cmpuint (layout.rows_in_lane, <, position->n_rows);
  g_assert_cmpfloat (layout.lane_step - layout.rows.width, >=, 2 * space.font);
  g_assert_cmpfloat (layout.width, <=, space.width);

  g_object_unref (text);
  g_object_unref (context);
}

static void
check_hidden_columns (NimFrame *frame, guint n_cells, guint focus)
{
  NimLayout layout = { .cell_width = 10 };

  frame->focus = nim_bit (focus);
  layout.hidden = nim_choose_hidden_columns (frame, n_cells);
  g_assert_cmpuint (nim_layout_count_cells (&layout, frame), ==, MIN (n_cells, frame->n_columns));
  g_assert_cmphex (layout.hidden & (frame->focus | 1 | ~nim_frame_get_columns (frame)), ==, 0);

  for (guint column = 0; column < frame->n_columns; column++) {
    double x = nim_layout_get_digit_x (&layout, frame, column);

    g_assert_cmphex (nim_layout_find_column (&layout, frame, x), ==,
                     nim_bit (column) & ~layout.hidden);
  }
}

/* However narrow a table, it fills its cells, and the column in focus is among them. */
static void
test_hidden_columns (void)
{
  g_autoptr (NimPosition) position = nim_notation_parse ("1", NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimFrame) frame = nim_frame_new (position);

  frame->table = NIM_TABLE_DIGITS;
  for (frame->n_columns = 1; frame->n_columns < 64; frame->n_columns++) {
    for (guint n_cells = 5; n_cells <= frame->n_columns + 1; n_cells++) {
      for (guint focus = 0; focus < frame->n_columns; focus++)
        check_hidden_columns (frame, n_cells, focus);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autofree char *path = g_strdup_printf ("/layout/steps/%u", i);

    g_test_add_data_func (path, positions[i], test_steps);
  }

  g_test_add_func ("/layout/gutter", test_gutter);
  g_test_add_func ("/layout/hidden-columns", test_hidden_columns);

  return g_test_run ();
}
