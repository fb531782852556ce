/* Labels stand by what they name, can be read whole, and hide nothing. */

#include "draw/nim-items.h"
#include "draw/nim-paint.h"
#include "draw/pen.h"
#include "explain/nim-explain.h"
#include "frame/nim-handwork.h"
#include "learn/nim-frame-spec.h"
#include "rules/notation/nim-notation.h"

static const NimSpace phone = { 350, 330, 14, .live = TRUE, .narrow = TRUE };
static const NimSpace desk = { 660, 620, 14, .live = TRUE };

static NimPosition *
parse (const char *text)
{
  return nim_notation_parse (text, NIM_MAX_ROWS, NULL, NULL);
}

static NimFrame *
new_frame (const char *text, NimShow show)
{
  g_autoptr (NimPosition) position = parse (text);
  NimFrame *frame = nim_frame_new (position);

  nim_frame_spec_show (frame, show);
  return frame;
}

static NimPicture *
paint (const NimFrame *frame, const NimSpace *space)
{
  NimPicture *picture = nim_picture_new ();
  NimPen pen = get_pen (picture);
  NimLayout layout = nim_layout_compute (frame, space, &pen);

  nim_paint_frame (&pen, &layout, frame);
  return picture;
}

static gboolean
says (const NimItem *item, const char *words)
{
  return item->kind == NIM_ITEM_TEXT && strstr (pango_layout_get_text (item->text), words) != NULL;
}

static NimBox
find_words (const NimPicture *picture, const char *words)
{
  guint i = 0;

  for (; !says (nim_picture_get_item (picture, i), words); i++)
    g_assert_cmpuint (i + 1, <, picture->items->len);
  return nim_items_measure (nim_picture_get_item (picture, i), 1);
}

static gboolean
meet (NimBox a, NimBox b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static void
test_a_move_and_its_reply (void)
{
  const char *positions[] = { "4", "12", "4 1" };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (NimFrame) frame = new_frame (positions[i], NIM_SHOW_MATCHES);
    g_autoptr (NimPicture) picture = NULL;
    guint64 size = frame->position->rows[0];
    NimBox yours, theirs;

    nim_frame_mark_row (frame, NIM_MARK_WRONG, 0, g_strdup ("you take 1"))->cut =
        (NimCut){ 0, size - 1, 1 };
    nim_frame_mark_row (frame, NIM_MARK_CHOSEN, 0, g_strdup ("then they take 2"))->cut =
        (NimCut){ 0, size - 3, 2 };
    picture = paint (frame, &desk);
    yours = find_words (picture, "you");
    theirs = find_words (picture, "they");
    if (frame->position->n_rows == 1)
      g_assert_cmpfloat (theirs.x + theirs.width, <, yours.x);
    else
      g_assert_cmpfloat (yours.y + yours.height, <=, theirs.y + 1);
  }
}

static void
test_took_stands_by_its_traces (void)
{
  const char *positions[] = { "44", "44 30" };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    for (guint64 left = 1; left < 44; left++) {
      g_autoptr (NimPosition) start = parse (positions[i]);
      g_autoptr (NimMove) first = nim_move_new_take (start, 0, 44 - left);
      g_autoptr (NimPosition) before = nim_move_dup_result (first, start);
      g_autoptr (NimMove) move = nim_move_new_take (before, 0, 1);
      g_autoptr (NimPosition) after = nim_move_dup_result (move, before);
      g_autoptr (NimFrame) frame = nim_frame_new (after);
      g_autoptr (NimPicture) picture = NULL;
      NimBox label;

      nim_frame_keep_room (frame, 44);
      nim_frame_set_move (frame, before, move, TRUE);
      picture = paint (frame, &desk);
      label = nim_box_inset (find_words (picture, "took"), -2 * desk.font);
      for (guint k = 0; k < picture->items->len; k++) {
        const NimItem *item = nim_picture_get_item (picture, k);

        if (item->kind == NIM_ITEM_PIECE && item->piece.id.kind == NIM_PIECE_TRACE)
          g_assert_true (meet (label, nim_items_measure (item, 1)));
      }
    }
  }
}

/* A label may lie across the feet of tall matches, but never reaches their heads. */
static void
assert_hides_no_head (const NimPicture *picture, const NimItem *label)
{
  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *match = nim_picture_get_item (picture, i);

    if (match->kind == NIM_ITEM_PIECE && match->piece.id.kind == NIM_PIECE_MATCH)
      g_assert_false (
          meet (nim_items_measure (label, 1),
                nim_box_around (match->box.x, match->box.y - match->piece.height / 4, 1, 1)));
  }
}

static void
test_winning_labels_on_a_phone (gconstpointer data)
{
  g_autoptr (NimPosition) position = parse (data);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  g_autoptr (GPtrArray) steps = nim_explain_dup_steps (solver, analysis);
  guint seen = 0;

  for (guint width = 350; width < 440; width += 4) {
    for (guint i = 0; i < steps->len; i++) {
      NimSpace space = { width, 280, phone.font, .live = TRUE, .narrow = TRUE };
      g_autoptr (NimPicture) picture = paint (((NimStep *) steps->pdata[i])->frame, &space);

      for (guint k = 0; k < picture->items->len; k++) {
        const NimItem *item = nim_picture_get_item (picture, k);

        if (!says (item, "★"))
          continue;
        g_assert_cmpint (pango_layout_get_line_count (item->text), <=, 2);
        assert_hides_no_head (picture, item);
        seen++;
      }
    }
  }
  g_assert_cmpuint (seen, >, 0);
}

static void
assert_pairs_have_one_size (const NimSpace *space)
{
  g_autoptr (NimFrame) frame = new_frame ("9 6 8", NIM_SHOW_PAIRS);
  g_autoptr (NimPicture) picture = paint (frame, space);
  guint seen = 0;
  int size = 0;

  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);
    int own;

    if (!says (item, "left over") && !says (item, "pair"))
      continue;
    own = pango_font_description_get_size (pango_layout_get_font_description (item->text));
    size = seen++ == 0 ? own : size;
    g_assert_cmpint (own, ==, size);
    g_assert_false (pango_layout_is_ellipsized (item->text));
  }
  g_assert_cmpuint (seen, >=, 3);
}

static void
test_pairs_have_one_size (void)
{
  for (guint width = 500; width < 700; width += 10)
    assert_pairs_have_one_size (&(NimSpace){ width, desk.height, desk.font, .live = TRUE });
}

static void
test_no_line_crosses_a_number (void)
{
  g_autoptr (NimFrame) frame = new_frame ("3 4 5", NIM_SHOW_PAIRS);
  g_autoptr (NimPicture) picture = NULL;

  frame->handwork = g_new0 (NimHandwork, 1);
  frame->handwork->kind = NIM_HANDWORK_UNTYING;
  frame->handwork->tied[0] = 3;
  frame->handwork->tied[1] = g_array_index (frame->values, guint64, 1) = 0;
  frame->handwork->tied[2] = 5;
  picture = paint (frame, &desk);

  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *line = nim_picture_get_item (picture, i);

    for (guint k = 0; line->kind == NIM_ITEM_PATH && k < picture->items->len; k++) {
      const NimItem *item = nim_picture_get_item (picture, k);

      g_assert_false (says (item, "1") && meet (line->box, nim_items_measure (item, 1)));
    }
  }
}

static void
test_larger_bundles_have_wider_boxes (void)
{
  g_autoptr (NimFrame) frame = new_frame ("40", NIM_SHOW_PAIRS);
  NimPen pen = get_pen (NULL);
  NimLayout layout = nim_layout_compute (frame, &phone, &pen);

  g_assert_cmpuint (layout.n_trays, ==, 6);
  for (guint column = 1; column < layout.n_trays; column++)
    g_assert_cmpfloat (layout.tray_width[column], >, layout.tray_width[column - 1]);
}

static void
test_four_hidden_rows_fit_a_lesson (void)
{
  g_autoptr (NimFrame) frame = new_frame ("mock-turtles(HHHH)", NIM_SHOW_HIDDEN);
  NimSpace space = phone;
  NimPen pen = get_pen (NULL);

  space.height = 215;
  g_assert_cmpfloat (nim_layout_compute (frame, &space, &pen).height, <=, space.height);
}

/* On a screen letters are whole pixels wide, and so text does not scale exactly. */
static void
test_text_shrinks_before_it_is_cut (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (NimTypesetter) screen = nim_typesetter_new (context);
  NimPen pen = get_pen (NULL);

  pen.typesetter = screen;
  for (guint size = 10; size <= 20; size++) {
    NimInk ink = { size, TRUE, .width = nim_pen_measure (&pen, "1,1,3,5", size * 0.8, TRUE) };

    while (++ink.width < size * 5)
      g_assert_true (nim_pen_fits (&pen, "1,1,3,5", ink));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/labels/move-and-reply", test_a_move_and_its_reply);
  g_test_add_func ("/labels/took", test_took_stands_by_its_traces);
  g_test_add_data_func ("/labels/winning/nim", "3 4 5", test_winning_labels_on_a_phone);
  g_test_add_data_func ("/labels/winning/hidden", "turtles(THTTHH)",
                        test_winning_labels_on_a_phone);
  g_test_add_func ("/labels/pairs", test_pairs_have_one_size);
  g_test_add_func ("/labels/line", test_no_line_crosses_a_number);
  g_test_add_func ("/labels/boxes", test_larger_bundles_have_wider_boxes);
  g_test_add_func ("/labels/hidden-rows", test_four_hidden_rows_fit_a_lesson);
  g_test_add_func ("/labels/shrinking", test_text_shrinks_before_it_is_cut);
  return g_test_run ();
}
