#include "draw/nim-paint.h"
#include "explain/nim-explain.h"
#include "rules/notation/nim-notation.h"
#include "teach/export/nim-page-source.h"
#include "teach/export/nim-strokes.h"

#define WIDTH 800
#define HEIGHT 360
#define FONT 20

static GPtrArray *
explain (const char *text)
{
  g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_analyse (solver, position);

  return nim_explain (solver, analysis);
}

static void
paint_as_on_screen (const NimPen *pen, guint page, gpointer frame)
{
  NimFittedFrame figure = nim_fitted_frame_fit (frame, pen, WIDTH, HEIGHT, FONT);

  cairo_scale (pen->cr, figure.scale, figure.scale);
  nim_paint_frame (pen, &figure.layout, frame);
}

static void
paint_strokes (const NimPen *pen, guint page, gpointer frame)
{
  NimFittedFrame figure = nim_fitted_frame_fit (frame, pen, WIDTH, HEIGHT, FONT);
  g_autoptr (GArray) strokes = nim_strokes_trace (&figure, pen);

  cairo_scale (pen->cr, figure.scale, figure.scale);
  nim_strokes_paint (strokes, pen);
}

/* Counts the pixels in which the two differ plainly, and those of the first that have ink. */
static guint
compare (NimFrame *frame, guint *inked)
{
  NimPageSource source = { WIDTH, HEIGHT, 1, paint_as_on_screen, frame };
  cairo_surface_t *screen = nim_page_source_new_image (&source, 0, 1);
  cairo_surface_t *paper;
  guint different = 0;

  source.paint = paint_strokes;
  paper = nim_page_source_new_image (&source, 0, 1);
  *inked = 0;
  for (gsize i = 0; i < (gsize) WIDTH * HEIGHT * 4; i += 4) {
    int a = cairo_image_surface_get_data (screen)[i + 1];
    int b = cairo_image_surface_get_data (paper)[i + 1];

    *inked += a < 200;
    different += ABS (a - b) > 16;
  }

  cairo_surface_destroy (screen);
  cairo_surface_destroy (paper);
  return different;
}

/* Fails if render/ comes to paint in a way that the strokes do not capture. */
static void
test_strokes_are_the_picture (void)
{
  static const char *const positions[] = { "sub{1,2}(7) + nim(3,4)", "wythoff(3,6)", "kayles(7)",
                                           "staircase(2,3,1)", "fibonacci(12)" };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (GPtrArray) steps = explain (positions[i]);

    for (guint j = 0; j < steps->len; j++) {
      const NimStep *step = steps->pdata[j];
      guint inked;
      guint different = compare (step->frame, &inked);

      g_test_message ("%s, %s: %u of %u", positions[i], step->id, different, inked);
      g_assert_cmpuint (inked, >, 500);
      g_assert_cmpuint (different, <=, inked / 50);
    }
  }
}

static gboolean
has_text (GArray *strokes, const char *text)
{
  for (guint i = 0; i < strokes->len; i++) {
    PangoLayout *layout = g_array_index (strokes, NimStroke, i).text;

    if (layout != NULL && g_str_equal (pango_layout_get_text (layout), text))
      return TRUE;
  }

  return FALSE;
}

/* The one winning move is in row 150 of 200. */
static void
test_long_table_keeps_what_matters (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PangoLayout) layout = nim_paper_new_layout ();
  NimPen pen = { .text = layout, .palette = nim_paper_get_palette (FALSE) };
  g_autoptr (GPtrArray) steps = NULL;
  g_autoptr (GArray) strokes = NULL;
  const NimStep *step;
  NimFittedFrame figure;

  for (guint row = 1; row <= 200; row++)
    g_string_append (text, row == 150 ? "4 " : "1 ");
  steps = explain (text->str);
  step = steps->pdata[steps->len - 2];
  g_assert_cmpstr (step->id, ==, "moves");

  figure = nim_fitted_frame_fit (step->frame, &pen, WIDTH, HEIGHT, FONT);
  strokes = nim_strokes_trace (&figure, &pen);
  g_assert_cmpfloat (figure.height * figure.scale, <=, HEIGHT + 1);
  g_assert_true (has_text (strokes, "A") && has_text (strokes, "ET"));
  g_assert_true (has_text (strokes, "… 50 more rows"));
  g_assert_false (has_text (strokes, "ES"));

  for (guint i = 0; i < strokes->len; i++)
    g_assert_cmpfloat (g_array_index (strokes, NimStroke, i).y, <, figure.height);
}

/* Some of these are too wide for any space, since their text grows with it. */
static void
test_huge_rows_fit (void)
{
  static const char *const positions[] = { "1000000000000000000 7",
                                           "fibonacci(1000000000000000000)",
                                           "wythoff(1000000000000000000,618033988749894848)",
                                           "kayles(1000000000000000000)" };
  g_autoptr (PangoLayout) layout = nim_paper_new_layout ();

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (GPtrArray) steps = explain (positions[i]);

    for (guint j = 0; j < steps->len; j++) {
      NimFittedFrame figure = nim_fitted_frame_fit (((NimStep *) steps->pdata[j])->frame,
                                                    &(NimPen){ .text = layout }, 1216, 464, FONT);

      g_assert_cmpfloat (figure.layout.width * figure.scale, <=, 1217);
      g_assert_cmpfloat (figure.height * figure.scale, <=, 465);
      g_assert_cmpfloat (figure.layout.font * figure.scale, >, 6);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fitted-frame/strokes-are-the-picture", test_strokes_are_the_picture);
  g_test_add_func ("/fitted-frame/long-table-keeps-what-matters",
                   test_long_table_keeps_what_matters);
  g_test_add_func ("/fitted-frame/huge-rows-fit", test_huge_rows_fit);
  return g_test_run ();
}
