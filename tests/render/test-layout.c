/* Every step of many explanations, at many sizes: nothing overlaps, and every match can be hit. */

#include "render/nim-paint.h"
#include "rules/nim-notation.h"
#include "solver/nim-explain.h"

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
  { 610, 270, 13 }, { 990, 470, 13 }, { 1880, 780, 13 }, { 3760, 1700, 13 }, { 990, 400, 26 }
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

      for (guint row = 0; row < frame->position->n_rows; row++)
        check_row (&layout, frame, row);

      /* Ordinary games need no scrolling at ordinary text sizes. */
      if (position->n_rows <= 5 && frame->room <= 200 && spaces[j].font < 20)
        g_assert_true (layout.width <= spaces[j].width && layout.height <= spaces[j].height);
      if (j == 0)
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

/* The board has about two thirds of the audience's screen. */
static void
test_back_row (void)
{
  static const char *const talks[] = {
    "3 4 5",
    "21 13 30 17 9 1",
    "100 200 300 400 500 600",
    "sub{1,3,4}(20) + nim(21,13,30,17,9)",
    "kayles(11,7)",
    "wythoff(7,9)",
    "moore{2}(15,3,8,18,1,2)",
    "staircase(2,3,4,2,1,5)",
    "fibonacci(100)",
    "misere 1 3 5 7 9 11",
    "grundy(9,4) + lasker(3,1,2,6)",
  };
  static const double screens[][2] = { { 1024, 768 }, { 1920, 1080 }, { 3840, 2160 } };
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) text = pango_layout_new (context);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);

  g_object_unref (context);
  for (gsize i = 0; i < G_N_ELEMENTS (talks) * G_N_ELEMENTS (screens); i++) {
    const char *talk = talks[i / G_N_ELEMENTS (screens)];
    const double *screen = screens[i % G_N_ELEMENTS (screens)];
    NimSpace space = { screen[0], screen[1] * 0.68, screen[1] / 30, .projected = TRUE };
    g_autoptr (NimPosition) position = nim_notation_parse (talk, NIM_MAX_ROWS, NULL, NULL);
    g_autoptr (NimAnalysis) analysis = nim_solver_analyse (solver, position);
    g_autoptr (GPtrArray) steps = nim_explain (solver, analysis);

    for (guint j = 0; j < steps->len; j++) {
      const NimStep *step = steps->pdata[j];
      NimLayout layout = nim_layout_compute (step->frame, &space, &(NimPen){ .text = text });

      if (layout.smallest < space.font || layout.width > space.width ||
          layout.height > space.height) {
        g_test_message ("%s at %.0f, step %s: text of %.1f", talk, screen[1], step->id,
                        layout.smallest);
        g_test_fail ();
      }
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

  g_test_add_func ("/layout/back-row", test_back_row);

  return g_test_run ();
}
