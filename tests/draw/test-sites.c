#include "draw/nim-paint.h"
#include "draw/nim-piece-art.h"
#include "draw/pen.h"
#include "draw/sites/nim-site-paint.h"
#include "explain/nim-explain.h"
#include "support/sample.h"

#define SIXTY_COINS "THHTHTTHTHTHHTHTTHTHTHHTHTTHTHTHHTHTTHTHTHHTHTTHTHTHHTHTTHTH"

static const char *const games[] = {
  "nimble(1,4,4,5)",
  "nimble(0,0,0,0,0,0,100)",
  "silver-dollar(2,5,7,10,30)",
  "turtles(H)",
  "ruler(" SIXTY_COINS ")",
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
  g_test_add_func ("/sites/a-piece-fits-its-box", test_a_piece_fits_its_box);
  return g_test_run ();
}
