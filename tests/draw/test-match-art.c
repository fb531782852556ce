#include "draw/nim-match-art.h"

/* The window paints a match into an image of its box, with two pixels to spare on each side. */
static void
test_a_match_fits_its_box (void)
{
  for (guint height = 10; height < 2000; height *= 2) {
    for (guint index = 0; index < 16; index++) {
      NimPiece piece = { { NIM_PIECE_MATCH, 0, index }, height, nim_palette_get (TRUE, FALSE) };
      cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
      cairo_t *cr = cairo_create (surface);
      NimBox ink;

      nim_match_paint (cr, &piece);
      cairo_recording_surface_ink_extents (surface, &ink.x, &ink.y, &ink.width, &ink.height);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);

      g_assert_cmpfloat (ink.height, >, height * 0.9);
      g_assert_cmpfloat (MAX (-ink.x, ink.x + ink.width), <=, height * NIM_MATCH_BOX_WIDTH / 2 + 2);
      g_assert_cmpfloat (MAX (-ink.y, ink.y + ink.height), <=,
                         height * NIM_MATCH_BOX_HEIGHT / 2 + 2);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match-art/fits-its-box", test_a_match_fits_its_box);
  return g_test_run ();
}
