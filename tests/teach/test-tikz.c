#include "teach/export/nim-page-source.h"
#include "teach/export/nim-tikz.h"

#define LONG_ROW 1200

/* The commands that draw a row too long to set match by match. Its second half is of @kind. */
static char *
dup_long_row (const NimPalette *palette, NimPieceKind kind, double opacity)
{
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_paper (picture, palette);
  g_autoptr (GString) latex = g_string_new (NULL);

  for (guint i = 0; i < LONG_ROW; i++) {
    gboolean is_plain = i < LONG_ROW / 2;

    nim_pen_piece (&pen, (NimPieceId){ is_plain ? NIM_PIECE_MATCH : kind, 0, i }, 5.0 * i, 10, 20,
                   is_plain ? 1 : opacity);
  }
  g_assert_true (nim_tikz_is_heavy (picture));

  nim_tikz_append (latex, picture, palette);
  return g_strdup (strstr (latex->str, "\\draw["));
}

static gboolean
uses_color (const char *latex, NimColor color)
{
  g_autofree char *words = g_strdup_printf ("red,%u;green,%u;blue,%u}", color >> 16 & 0xff,
                                            color >> 8 & 0xff, color & 0xff);

  return strstr (latex, words) != NULL;
}

static void
test_long_rows_keep_their_kinds (void)
{
  const NimPalette *palette = nim_palette_get_for_paper (FALSE);
  g_autofree char *plain = dup_long_row (palette, NIM_PIECE_MATCH, 1);
  g_autofree char *stand_ins = dup_long_row (palette, NIM_PIECE_STAND_IN, 1);
  g_autofree char *traces = dup_long_row (palette, NIM_PIECE_TRACE, 1);
  g_autofree char *faint = dup_long_row (palette, NIM_PIECE_MATCH, 0.25);

  g_assert_cmpuint (strlen (plain), <, 400);
  g_assert_false (uses_color (plain, palette->stand_in_head) || uses_color (plain, palette->dim));
  g_assert_true (uses_color (stand_ins, palette->stand_in_head));
  g_assert_true (uses_color (traces, palette->dim));
  g_assert_nonnull (strstr (faint, "opacity=0.25"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tikz/long-rows-keep-their-kinds", test_long_rows_keep_their_kinds);

  return g_test_run ();
}
