#include "draw/nim-paint.h"
#include "draw/pen.h"
#include "frame/nim-handwork.h"
#include "learn/nim-frame-spec.h"
#include "rules/nim-registry.h"

/* The ids, as bits, of the matches that are drawn in a row of @size with the bundles @tied. */
static guint64
paint_ids (guint64 size, guint64 tied)
{
  g_autoptr (NimRule) nim = nim_rule_new_nim ();
  g_autoptr (NimPosition) position = nim_position_new_rows (nim, &size, 1, FALSE);
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = get_pen (picture);
  NimLayout layout;
  guint64 ids = 0;
  guint count = 0;

  nim_frame_spec_show (frame, NIM_SHOW_PAIRS);
  frame->handwork = g_new0 (NimHandwork, 1);
  frame->handwork->kind = NIM_HANDWORK_UNTYING;
  frame->handwork->tied[0] = g_array_index (frame->values, guint64, 0) = tied;
  layout = nim_layout_compute (frame, &(NimSpace){ 350, 200, 13, .narrow = TRUE }, &pen);
  nim_paint_frame (&pen, &layout, frame);

  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);

    if (item->kind == NIM_ITEM_PIECE) {
      ids |= nim_bit ((guint) item->piece.id.index);
      count++;
    }
  }

  g_assert_cmpuint (count, ==, size);
  return ids;
}

/* So they slide from one bundle to another, and none fades in or out. */
static void
test_same_matches (void)
{
  for (guint64 size = 1; size < 16; size++) {
    for (guint64 tied = 0; tied < size; tied++)
      g_assert_cmphex (paint_ids (size, tied), ==, paint_ids (size, size));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/untying/same-matches", test_same_matches);
  return g_test_run ();
}
