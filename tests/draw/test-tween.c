#include "draw/nim-tween.h"
#include "draw/pen.h"

/* A label, and then the matches with these indexes, 10 pixels apart. */
static NimPicture *
paint (const char *label, const guint64 *indexes, guint count, double height)
{
  NimPen pen = get_pen (nim_picture_new ());

  nim_pen_write (&pen, label, 0, 0, (NimInk){ .size = 12 });
  for (guint i = 0; i < count; i++)
    nim_pen_piece (&pen, (NimPieceId){ NIM_PIECE_MATCH, 0, indexes[i] }, 10 * i, 50, height, 1);
  return pen.picture;
}

static const NimItem *
find_match (const NimPicture *picture, guint64 index)
{
  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);

    if (item->kind == NIM_ITEM_PIECE && item->piece.id.index == index)
      return item;
  }

  return NULL;
}

static void
test_pieces_follow_their_ids (void)
{
  g_autoptr (NimPicture) from = paint ("old", (guint64[]){ 0, 1, 2 }, 3, 20);
  g_autoptr (NimPicture) to = paint ("new", (guint64[]){ 2, 7 }, 2, 40);
  g_autoptr (NimTween) tween = NULL;
  g_autoptr (NimPicture) half = NULL;
  g_autoptr (NimPicture) end = NULL;

  g_array_index (from->items, NimItem, 1).piece.is_taken = TRUE;
  tween = nim_tween_new (from, to, FALSE);
  half = nim_tween_dup_picture (tween, 0.5);
  end = nim_tween_dup_picture (tween, 1);

  g_assert_cmpfloat (find_match (half, 2)->box.x, ==, 10);
  g_assert_cmpfloat (find_match (half, 2)->scale * find_match (half, 2)->piece.height, ==, 30);
  g_assert_cmpfloat (find_match (half, 2)->opacity, ==, 1);
  g_assert_cmpfloat (find_match (half, 7)->opacity, ==, 0.5);
  /* Both of these fade, but only the taken one rises. */
  g_assert_cmpfloat (find_match (half, 0)->box.y, <, 50);
  g_assert_cmpfloat (find_match (half, 1)->box.y, ==, 50);
  g_assert_cmpfloat (find_match (half, 1)->opacity, ==, 0.5);
  g_assert_cmpuint (half->items->len, ==, 5);
  g_assert_cmpuint (end->items->len, ==, to->items->len);
}

static void
test_words_move_nothing (void)
{
  g_autoptr (NimPicture) from = paint ("old", (guint64[]){ 0 }, 1, 20);
  g_autoptr (NimPicture) to = paint ("new", (guint64[]){ 0 }, 1, 20);
  g_autoptr (NimTween) at_once = nim_tween_new (from, to, FALSE);
  g_autoptr (NimTween) fading = nim_tween_new (from, to, TRUE);
  g_autoptr (NimPicture) early = nim_tween_dup_picture (fading, 0.25);
  g_autoptr (NimPicture) late = nim_tween_dup_picture (fading, 0.75);

  g_assert_cmpuint (nim_tween_get_duration (at_once), ==, 0);
  g_assert_cmpuint (nim_tween_get_duration (fading), >, 0);
  g_assert_cmpuint (early->items->len, ==, 3);
  g_assert_cmpuint (late->items->len, ==, 2);
}

static NimPicture *
paint_coin (NimPieceKind face)
{
  NimPen pen = get_pen (nim_picture_new ());

  nim_pen_piece (&pen, (NimPieceId){ face, 0, 3 }, 10, 50, 20, 1);
  return pen.picture;
}

static void
test_a_coin_flips (void)
{
  g_autoptr (NimPicture) from = paint_coin (NIM_PIECE_HEAD);
  g_autoptr (NimPicture) to = paint_coin (NIM_PIECE_TAIL);
  g_autoptr (NimTween) tween = nim_tween_new (from, to, FALSE);
  g_autoptr (NimPicture) early = nim_tween_dup_picture (tween, 0.6);
  g_autoptr (NimPicture) end = nim_tween_dup_picture (tween, 1);

  g_assert_cmpuint (nim_tween_get_duration (tween), >, 0);
  g_assert_cmpuint (early->items->len, ==, 1);
  g_assert_cmpint (find_match (early, 3)->piece.id.kind, ==, NIM_PIECE_HEAD);
  g_assert_cmpfloat (find_match (early, 3)->piece.tilt, >, 0.5);
  g_assert_cmpint (find_match (end, 3)->piece.id.kind, ==, NIM_PIECE_TAIL);
  g_assert_cmpfloat (find_match (end, 3)->piece.tilt, <, 0.001);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tween/pieces-follow-their-ids", test_pieces_follow_their_ids);
  g_test_add_func ("/tween/words-move-nothing", test_words_move_nothing);
  g_test_add_func ("/tween/a-coin-flips", test_a_coin_flips);
  return g_test_run ();
}
