/* Every step of many explanations, at many sizes: nothing overlaps, and every match can be hit. */

#include "draw/nim-layout-private.h"
#include "draw/nim-paint.h"
#include "draw/pen.h"
#include "explain/nim-explain.h"
#include "rules/notation/nim-notation.h"
#include "support/sample.h"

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
  { 610, 270, 13 },
  { 990, 470, 13 },
  { 1880, 780, 13 },
  { 3760, 1700, 13 },
  { 990, 400, 26 },
  { 1024, 520, 26, .projected = TRUE },
  { 350, 330, 13, .live = TRUE, .narrow = TRUE },
};

static void
check_row (const NimLayout *layout, const NimFrame *frame, guint row)
{
  NimRowShape shape = nim_row_shape_get (layout, frame, row);
  g_autoptr (NimPicture) matches = nim_picture_new ();
  NimPen pen = get_pen (matches);
  NimBox box = nim_layout_get_row (layout, row);

  g_assert_cmpfloat (box.x + box.width, <=, layout->width);
  g_assert_cmpfloat (box.y + box.height, <=, layout->footer.y);
  g_assert_true (layout->aside.width <= 0 || box.x + box.width <= layout->aside.x + 1 ||
                 box.y + box.height <= layout->aside.y);
  g_assert_cmpuint (nim_layout_get_place (layout, nim_layout_get_place (layout, row)), ==, row);
  nim_row_shape_stand_matches (&shape, &pen, NULL);
  g_assert_cmpuint (matches->items->len, <=, 300);

  for (guint i = 0; i < matches->items->len; i++) {
    const NimItem *match = nim_picture_get_item (matches, i);
    guint64 own = match->piece.id.index - shape.part->place.skipped;
    guint64 index = G_MAXUINT64;

    g_assert_cmpfloat (match->piece.height, >=, 16);
    g_assert_cmpfloat (match->box.x, >, layout->matches_x);
    g_assert_cmpfloat (match->box.x, <, layout->notes_end);
    g_assert_cmpfloat (match->box.y - match->piece.height / 2, >=, 0);
    g_assert_cmpfloat (match->box.y + match->piece.height / 2, <=, box.height);

    if (nim_row_shape_is_in_trays (&shape))
      continue;
    g_assert_cmpint (nim_row_shape_hit (&shape, match->box.x, match->box.y, &index), ==,
                     own < shape.packed ? NIM_HIT_PACK : NIM_HIT_MATCH);
    g_assert_true (own < shape.packed || index == own);
  }
}

/* Nothing clips a picture, so its shapes must keep inside the layout. */
static void
check_inside (const NimPicture *picture, const NimLayout *layout)
{
  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);

    if (item->kind == NIM_ITEM_TEXT)
      continue;
    g_assert_cmpfloat (MIN (item->box.x, item->box.y), >=, -1);
    g_assert_cmpfloat (item->box.x + item->box.width, <=, layout->width + 1);
    g_assert_cmpfloat (item->box.y + item->box.height, <=, layout->height + 1);
  }
}

static void
test_steps (gconstpointer data)
{
  g_autoptr (NimPosition) position = nim_notation_parse (data, NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  g_autoptr (GPtrArray) steps = nim_explain_dup_steps (solver, analysis);

  g_ptr_array_add (steps, nim_explain_dup_winning_step (analysis));

  for (guint i = 0; i < steps->len; i++) {
    const NimFrame *frame = ((NimStep *) steps->pdata[i])->frame;

    for (gsize j = 0; j < G_N_ELEMENTS (spaces); j++) {
      g_autoptr (NimPicture) picture = nim_picture_new ();
      NimPen pen = get_pen (picture);
      NimLayout layout = nim_layout_compute (frame, &spaces[j], &pen);

      /* A room is shown more than six rows at any size that fits. */
      for (guint row = 0;
           row < frame->position->n_rows && (!spaces[j].projected || position->n_rows <= 6); row++)
        check_row (&layout, frame, row);

      /* Ordinary games need no scrolling at ordinary text sizes. */
      if (position->n_rows <= 5 && frame->room <= 200 && spaces[j].font < 20)
        g_assert_true (layout.width <= spaces[j].width && layout.height <= spaces[j].height);
      nim_paint_frame (&pen, &layout, frame);
      check_inside (picture, &layout);
    }
  }
}

static const NimItem *
find_match (const NimPicture *picture, NimPieceId id)
{
  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);

    if (item->kind == NIM_ITEM_PIECE && item->piece.id.kind == NIM_PIECE_MATCH &&
        item->piece.id.row == id.row && item->piece.id.index == id.index)
      return item;
  }

  g_assert_not_reached ();
}

static NimPicture *
new_picture (const NimFrame *frame, const NimSpace *space)
{
  NimPen pen = get_pen (nim_picture_new ());
  NimLayout layout = nim_layout_compute (frame, space, &pen);

  for (guint row = 0; row < frame->position->n_rows; row++)
    check_row (&layout, frame, row);
  nim_paint_frame (&pen, &layout, frame);
  check_inside (pen.picture, &layout);
  return pen.picture;
}

/* Through a whole game, no match that is left moves or changes size. */
static void
test_matches_stay (void)
{
  static const char *const moves[] = { "A-2@3", "B-1@2", "A-1@0", "D-2@4",
                                       "F-2",   "C-1@1", "B-2",   "E-2@1" };

  for (gsize i = 0; i < G_N_ELEMENTS (spaces); i++) {
    g_autoptr (NimPosition) start =
        nim_notation_parse ("kayles(12,9) + nim(11)", NIM_MAX_ROWS, NULL, NULL);
    g_autoptr (NimFrame) frame = nim_frame_new (start);
    g_autoptr (NimPicture) first = new_picture (frame, &spaces[i]);

    for (gsize j = 0; j < G_N_ELEMENTS (moves); j++) {
      g_autoptr (NimFrame) before = frame;
      g_autoptr (NimMove) move = nim_move_parse (moves[j], before->position, NULL);
      g_autoptr (NimPicture) picture = NULL;

      frame = nim_frame_new_after (before->position, move);
      frame->room = before->room;
      picture = new_picture (frame, &spaces[i]);
      for (guint row = 0; row < frame->position->n_rows; row++) {
        for (guint64 index = 0; index < frame->position->rows[row]; index++) {
          NimPieceId id = nim_row_shape_identify (frame->position, row, index);

          g_assert_cmpfloat_with_epsilon (find_match (picture, id)->box.x,
                                          find_match (first, id)->box.x, 0.01);
          g_assert_cmpfloat_with_epsilon (find_match (picture, id)->box.y,
                                          find_match (first, id)->box.y, 0.01);
          g_assert_cmpfloat (find_match (picture, id)->piece.height, ==,
                             find_match (first, id)->piece.height);
        }
      }
    }
  }
}

/* A bar for each match of the first row, a dot for a dim one, and a space for a wider gap. */
static char *
dup_sketch (const char *notation)
{
  g_autoptr (NimPosition) position = nim_notation_parse (notation, NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  g_autoptr (NimPicture) picture = new_picture (frame, &(NimSpace){ 1800, 300, 13, .live = TRUE });
  GString *sketch = g_string_new (NULL);
  double last = G_MAXDOUBLE;
  double pitch = find_match (picture, (NimPieceId){ .index = 1 })->box.x -
                 find_match (picture, (NimPieceId){ 0 })->box.x;

  for (guint64 index = 0; index < position->rows[0]; index++) {
    const NimItem *match = find_match (picture, (NimPieceId){ .index = index });

    g_string_append (sketch, match->box.x - last > pitch * 1.3 ? " " : "");
    g_string_append_c (sketch, match->opacity < 1 ? '.' : '|');
    last = match->box.x;
  }

  return g_string_free (sketch, FALSE);
}

static void
test_fives_and_reach (void)
{
  static const char *const cases[][2] = {
    { "9", "|||||||||" },
    { "12", "||||| ||||| ||" },
    { "kayles(12) + nim(12)", "||||||||||||" },
    { "sub{1,3,4}(12)", "..... ...|| ||" },
    { "fibonacci(4)", ".|||" },
    { "sub{3}(2)", ".." },
    { "grundy(2,3)", ".." },
    { "grundy(3,2)", "|||" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *sketch = dup_sketch (cases[i][0]);

    g_assert_cmpstr (sketch, ==, cases[i][1]);
  }
}

static void
test_gutter (void)
{
  g_autoptr (NimPosition) position =
      nim_notation_parse (positions[G_N_ELEMENTS (positions) - 1], NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  NimPen pen = get_pen (NULL);
  NimSpace space = {
    1880, 780, 13, .accessory_width = 320, .accessory_height = 40, .editing = TRUE
  };
  NimLayout layout = nim_layout_compute (frame, &space, &pen);

  g_assert_cmpuint (layout.rows_in_lane, <, position->n_rows);
  g_assert_cmpfloat (layout.lane_step - layout.rows.width, >=, 2 * space.font);
  g_assert_cmpfloat (layout.width, <=, space.width);
}

static void
test_two_sides_keep_their_steppers (void)
{
  g_autoptr (NimPosition) position = nim_notation_parse ("2 3 6 3", NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  NimPen pen = get_pen (NULL);
  NimSpace space = { 0, 640, 15, .live = TRUE, .accessory_width = 112, .accessory_height = 40 };

  frame->split = 2;
  frame->room = 15;
  for (guint width = 440; width < 1400; width += 40) {
    space.width = width;
    g_assert_cmpfloat (nim_layout_compute (frame, &space, &pen).width, <=, space.width);
  }
  g_assert_cmpuint (nim_layout_compute (frame, &space, &pen).split, ==, 2);
}

static void
test_a_map_has_room_in_a_low_space (void)
{
  g_autoptr (NimPosition) position = nim_notation_parse ("wythoff(8,11)", NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  NimPen pen = get_pen (NULL);
  NimSpace space = { 350, 200, 15, .live = TRUE, .narrow = TRUE };
  NimBox map;

  g_assert_true (nim_explain_illustrate (solver, frame, NULL));
  map = nim_layout_compute (frame, &space, &pen).aside;
  g_assert_cmpfloat (MIN (map.width, map.height), >=, 120);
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

static void
test_groups_stay_whole (void)
{
  static const char *const games[] = { "sub{1,2,3}(21)", "misere sub{1,2,3}(22)" };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimAnalysis) analysis = sample_analyse (games[i], NIM_DEFAULT_BUDGET);
    g_autoptr (GPtrArray) hints = nim_explain_dup_hints (solver, analysis);
    NimPen pen = get_pen (NULL);

    for (guint j = 0; j < hints->len; j++) {
      NimLayout layout = nim_layout_compute (((NimStep *) hints->pdata[j])->frame,
                                             &(NimSpace){ 600, 400, 13 }, &pen);

      g_assert_cmpuint (layout.lines, ==, 2);
      g_assert_cmpuint (layout.in_line % 4, ==, analysis->position->misere ? 1 : 0);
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

  g_test_add_func ("/layout/matches-stay", test_matches_stay);
  g_test_add_func ("/layout/fives-and-reach", test_fives_and_reach);
  g_test_add_func ("/layout/groups-stay-whole", test_groups_stay_whole);
  g_test_add_func ("/layout/gutter", test_gutter);
  g_test_add_func ("/layout/steppers", test_two_sides_keep_their_steppers);
  g_test_add_func ("/layout/low-map", test_a_map_has_room_in_a_low_space);
  g_test_add_func ("/layout/hidden-columns", test_hidden_columns);

  return g_test_run ();
}
