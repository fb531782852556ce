#include "draw/nim-fitted-frame.h"
#include "draw/nim-paint.h"
#include "draw/pen.h"
#include "explain/nim-explain.h"
#include "rules/notation/nim-notation.h"

#define WIDTH 800
#define HEIGHT 360
#define FONT 20

static GPtrArray *
explain (const char *text)
{
  g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);

  return nim_explain_dup_steps (solver, analysis);
}

static gboolean
has_text (const NimPicture *picture, const char *text)
{
  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);

    if (item->kind == NIM_ITEM_TEXT && g_str_equal (pango_layout_get_text (item->text), text))
      return TRUE;
  }

  return FALSE;
}

/* The one winning move is in row 150 of 200. */
static void
test_long_table_keeps_what_matters (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = get_pen (picture);
  g_autoptr (GPtrArray) steps = NULL;
  const NimStep *step;
  NimFittedFrame figure;

  for (guint row = 1; row <= 200; row++)
    g_string_append (text, row == 150 ? "4 " : "1 ");
  steps = explain (text->str);
  step = steps->pdata[steps->len - 2];
  g_assert_cmpstr (step->id, ==, "moves");

  figure = nim_fitted_frame_fit (step->frame, &pen, WIDTH, HEIGHT, FONT);
  nim_paint_frame (&pen, &figure.layout, step->frame);
  g_assert_cmpfloat (figure.layout.height * figure.scale, <=, HEIGHT + 1);
  g_assert_true (has_text (picture, "A") && has_text (picture, "ET"));
  g_assert_true (has_text (picture, "… 50 more rows"));
  g_assert_false (has_text (picture, "ES"));

  for (guint i = 0; i < picture->items->len; i++)
    g_assert_cmpfloat (nim_picture_get_item (picture, i)->box.y, <, figure.layout.height);
}

/* Some of these are too wide for any space, since their text grows with it. */
static void
test_huge_rows_fit (void)
{
  static const char *const positions[] = { "1000000000000000000 7",
                                           "fibonacci(1000000000000000000)",
                                           "wythoff(1000000000000000000,618033988749894848)",
                                           "kayles(1000000000000000000)" };
  NimPen pen = get_pen (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (GPtrArray) steps = explain (positions[i]);

    for (guint j = 0; j < steps->len; j++) {
      NimFittedFrame figure =
          nim_fitted_frame_fit (((NimStep *) steps->pdata[j])->frame, &pen, 1216, 464, FONT);

      g_assert_cmpfloat (figure.layout.width * figure.scale, <=, 1217);
      g_assert_cmpfloat (figure.layout.height * figure.scale, <=, 465);
      g_assert_cmpfloat (figure.layout.font * figure.scale, >, 6);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fitted-frame/long-table-keeps-what-matters",
                   test_long_table_keeps_what_matters);
  g_test_add_func ("/fitted-frame/huge-rows-fit", test_huge_rows_fit);
  return g_test_run ();
}
