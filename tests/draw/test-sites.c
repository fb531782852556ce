#include "draw/nim-paint.h"
#include "draw/nim-piece-art.h"
#include "draw/pen.h"
#include "draw/sites/nim-site-paint.h"
#include "explain/nim-explain.h"
#include "support/sample.h"

static const char *const games[] = {
  "nimble(1,4,4,5)",
  "nimble(0,0,0,0,0,0,100)",
  "silver-dollar(2,5,7,10,30)",
  "turtles(H)",
  "ruler(THHTHTTHTHTHHTHTTHTHTHHTHTTHTHTHHTHTTHTHTHHTHTTHTHTHHTHTTHTH)",
  "graph{a>b,a>c,c>d,b>d,a>d,d>e}(a,c,c)",
  "chomp(4,4,2)",
  "chomp 20x40",
  "nim(3,4) + mock-turtles(THHTH) + chomp(3,2) + graph{a>b}(a)",
};

static const NimSpace spaces[] = {
  { 360, 300, 13 },
  { 1024, 480, 13 },
  { 1024, 480, 13, .editing = TRUE, .accessory_height = 40 },
  { 3840, 1900, 13 },
  { 1024, 560, 24, .projected = TRUE },
  { 60, 60, 1, .bare = TRUE },
};

static void
check_board (const NimPosition *position, const NimSiteLayout *board, const NimSpace *space)
{
  guint n_shown = 0;
  guint n_reached = 1;
  guint site = 0;

  for (guint i = 0; i < board->sites->sites->len; i++) {
    NimPoint middle = nim_site_layout_get_middle (board, i);
    NimBox cell = board->cells[i];

    assert_in (position, nim_site_layout_shows (board, i) ==
                             (space->editing || !nim_site_layout_get_site (board, i)->spare));
    if (!nim_site_layout_shows (board, i))
      continue;
    n_shown++;
    assert_in (position, nim_site_layout_hit (board, middle.x, middle.y) == i);
    assert_in (position, cell.x >= 0 && cell.x + cell.width <= board->box.width + 0.01);
    assert_in (position, cell.y >= board->words.y + board->words.height &&
                             cell.y + cell.height <= board->box.y + board->box.height + 0.01);
  }
  assert_in (position, space->bare || space->projected || board->unit >= 19);

  while (nim_site_layout_step (board, site, -1, 0) != NIM_NO_SITE)
    site = nim_site_layout_step (board, site, -1, 0);
  while ((site = nim_site_layout_step (board, site, 1, 0)) != NIM_NO_SITE)
    n_reached++;
  g_assert_cmpuint (n_reached, ==, n_shown);
}

static void
test_every_site_can_be_reached (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (NimPosition) position = sample_parse (games[i]);
    g_autoptr (NimFrame) frame = nim_frame_new (position);

    for (const NimSpace *space = spaces; space < spaces + G_N_ELEMENTS (spaces); space++) {
      g_autoptr (NimSiteStack) stack = nim_site_stack_new (frame, space);
      NimPen pen = get_pen (NULL);
      NimLayout rows = nim_layout_compute (frame, space, &pen);

      assert_in (position, stack->rows.frame == NULL || space->bare || rows.match_height >= 15);
      for (guint j = 0; j < stack->boards->len; j++)
        check_board (position, stack->boards->pdata[j], space);
      if (space->projected || (space->bare && position->n_parts == 1))
        assert_in (position, stack->width <= space->width && stack->height <= space->height);
    }
  }
}

/* A frame's marks are cuts, from which the board must get back the very moves that were marked. */
static void
test_winning_moves_are_lit (void)
{
  static const char *const won[] = { "nimble(4,5,6)", "turtles(TTTHHH)", "mock-turtles(THHTHTHH)",
                                     "ruler(HTHHTHT)", "chomp(5,5,5)" };

  for (gsize i = 0; i < G_N_ELEMENTS (won); i++) {
    g_autoptr (NimAnalysis) analysis = sample_analyse (won[i], 100000000);
    g_autoptr (NimFrame) frame = nim_frame_new (analysis->position);
    g_autoptr (GArray) lights = NULL;

    nim_frame_mark_winning (frame, analysis->winning_moves);
    lights = nim_site_lights_new (frame, 0);
    g_assert_cmpuint (lights->len, >, 0);
    g_assert_cmpuint (lights->len, ==, MIN (analysis->winning_moves->len, NIM_MAX_NUMBERED_MOVES));

    for (guint j = 0; j < lights->len; j++) {
      const NimSiteLight *light = &g_array_index (lights, NimSiteLight, j);
      g_autoptr (NimMove) move = NULL;

      g_assert_true (
          nim_sites_pick (frame->position, 0, light->picks, light->n_picks, &move, NULL));
      g_assert_true (nim_move_equal (move, analysis->winning_moves->pdata[j]));
      g_assert_cmpuint (light->number, ==, lights->len > 1 ? j + 1 : 0);
    }
  }
}

static const char *const disguised[] = {
  "nimble(0,4,4,5)",
  "silver-dollar(2,5,7,11,12)",
  "turtles(THTTHH)",
  "mock-turtles(THHTHTH)",
  "ruler(HTHHTHTH)",
  "graph{a>b,a>c,c>d,b>c}(a,b,c)",
  "nim(2) + turtles(HHT) + kayles(4) + chomp(3,2,2)",
};

static GPtrArray *
dup_steps (const char *game)
{
  g_autoptr (NimAnalysis) analysis = sample_analyse (game, 100000000);
  g_autoptr (NimSolver) solver = nim_solver_new (100000000, NULL);

  return nim_explain_dup_steps (solver, analysis);
}

static guint
count_pieces (const NimPicture *picture, gboolean matches)
{
  guint count = 0;

  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);

    count += item->kind == NIM_ITEM_PIECE && nim_piece_is_match (&item->piece) == matches;
  }

  return count;
}

/* Every step keeps all the real pieces in view, on a projector too, and some show matches. */
static void
test_the_reveal_keeps_the_board (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (disguised); i++) {
    g_autoptr (GPtrArray) steps = dup_steps (disguised[i]);
    guint n_with_matches = 0;

    for (guint j = 0; j < steps->len; j++) {
      const NimFrame *frame = ((NimStep *) steps->pdata[j])->frame;
      NimSpace space = { 1024, 560, 24, .projected = TRUE };
      g_autoptr (NimSiteStack) stack = nim_site_stack_new (frame, &space);
      g_autoptr (NimPicture) picture = nim_picture_new ();
      NimPen pen = get_pen (picture);
      NimLayout layout = nim_layout_compute (frame, &space, &pen);
      guint n_pieces = 0;

      nim_paint_frame (&pen, &layout, frame);
      for (guint k = 0; k < stack->boards->len; k++)
        n_pieces += ((NimSiteLayout *) stack->boards->pdata[k])->sites->pieces->len;
      g_assert_cmpuint (count_pieces (picture, FALSE), ==, n_pieces);
      assert_in (frame->position, layout.width <= space.width && layout.height <= space.height);
      assert_in (frame->position, stack->rows.frame == NULL || layout.header.y >= stack->height ||
                                      layout.rows.x >= stack->width);
      n_with_matches += frame->xray != NULL && count_pieces (picture, TRUE) > 0;
    }
    g_assert_cmpuint (n_with_matches, >, 2);
  }
}

static guint64
find_value (const NimPosition *position)
{
  g_autoptr (NimSolver) solver = nim_solver_new (100000000, NULL);

  return nim_solver_add_values (solver, position);
}

static void
check_hidden_moves (const NimFrame *frame)
{
  NimSiteRows rows = nim_site_rows_find (frame);
  g_auto (NimMoveIter) iter = { .position = rows.frame->position };

  while (nim_move_iter_next (&iter)) {
    g_autoptr (NimPosition) hidden = nim_move_dup_result (iter.move, iter.position);
    g_autoptr (NimMove) move = nim_site_rows_dup_real_move (&rows, iter.move, frame->position);
    g_autoptr (NimPosition) real = NULL;

    if (g_array_index (rows.ties, NimTie, iter.move->cuts[0].row).kind == NIM_TIE_BOARD)
      continue;
    if (move == NULL)
      move = nim_site_rows_carry_back (&rows, iter.move, frame->position);
    assert_in (frame->position, move != NULL && nim_move_check (move, frame->position, NULL));
    real = nim_move_dup_result (move, frame->position);
    g_assert_cmpuint (find_value (real), ==, find_value (hidden));
  }
  nim_site_rows_clear (&rows);
}

static void
test_hidden_rows_can_be_played (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (disguised); i++) {
    g_autoptr (GPtrArray) steps = dup_steps (disguised[i]);
    const NimFrame *frame = NULL;

    for (guint j = 0; frame == NULL || nim_xray_get_rows (frame) == frame; j++) {
      g_assert_cmpuint (j, <, steps->len);
      frame = ((NimStep *) steps->pdata[j])->frame;
    }
    check_hidden_moves (frame);
  }
}

static void
test_a_piece_fits_its_box (void)
{
  for (NimPieceKind kind = NIM_PIECE_COIN; kind <= NIM_PIECE_POISON; kind++) {
    for (guint height = 5; height < 1000; height *= 3) {
      NimPiece piece = { { kind }, height, nim_palette_get (TRUE, FALSE) };
      cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
      cairo_t *cr = cairo_create (surface);
      NimBox bounds = nim_piece_get_bounds (&piece);
      NimBox ink;

      nim_piece_paint (cr, &piece);
      cairo_recording_surface_ink_extents (surface, &ink.x, &ink.y, &ink.width, &ink.height);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);

      g_assert_cmpfloat (ink.height, >, height * 0.9);
      g_assert_cmpfloat (MAX (-ink.x, ink.x + ink.width), <=, bounds.width / 2);
      g_assert_cmpfloat (MAX (-ink.y, ink.y + ink.height), <=, bounds.height / 2);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sites/every-site-can-be-reached", test_every_site_can_be_reached);
  g_test_add_func ("/sites/winning-moves-are-lit", test_winning_moves_are_lit);
  g_test_add_func ("/sites/the-reveal-keeps-the-board", test_the_reveal_keeps_the_board);
  g_test_add_func ("/sites/hidden-rows-can-be-played", test_hidden_rows_can_be_played);
  g_test_add_func ("/sites/a-piece-fits-its-box", test_a_piece_fits_its_box);
  return g_test_run ();
}
