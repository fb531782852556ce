#include "solver/nim-explain.h"
#include "support/sample.h"

#define CASES 400

static NimStep *
find_step (GPtrArray *steps, const char *id)
{
  for (guint i = 0; i < steps->len; i++) {
    if (g_str_equal (((NimStep *) steps->pdata[i])->id, id))
      return steps->pdata[i];
  }
  return NULL;
}

static char *
join_ids (GPtrArray *steps)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < steps->len; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? " " : "", ((NimStep *) steps->pdata[i])->id);
  return g_string_free (ids, FALSE);
}

/* The value of @row in @game if it were @size long. For games of one row a part. */
static guint
value_of_row (const BruteGame *game, guint row, guint64 size)
{
  BruteGame alone = { .n_parts = 1, .parts = { game->parts[row] } };

  alone.parts[0].size = (guint) size;
  return brute_value (&alone);
}

static guint
wins_misere_row (const BruteGame *game, guint row, guint64 size)
{
  BruteGame alone = { .misere = TRUE, .n_parts = 1, .parts = { game->parts[row] } };

  alone.parts[0].size = (guint) size;
  return brute_wins (&alone) ? 1 : 0;
}

static void
check_figures (const NimFrame *frame, const BruteGame *game)
{
  const NimPosition *position = frame->position;

  for (guint i = 0; i < frame->marks->len; i++)
    assert_in (position, g_array_index (frame->marks, NimMark, i).cut.row < position->n_rows);
  if (position->n_rows != game->n_parts)
    return;

  for (guint row = 0; row < position->n_rows; row++) {
    guint64 value = nim_frame_get_value (frame, row);

    if (value == NIM_NO_VALUE) {
      assert_in (position, frame->table <= NIM_TABLE_VALUES);
      continue;
    }
    assert_in (position, value == value_of_row (game, row, position->rows[row]));
    assert_in (position, value <= nim_frame_get_columns (frame));
  }

  for (guint i = 0; frame->strip != NULL && i < frame->strip->len; i++) {
    const NimStripCell *cell = &g_array_index (frame->strip, NimStripCell, i);
    guint row = g_array_index (frame->marks, NimMark, 0).cut.row;

    assert_in (position,
               cell->value == (frame->strip_of_outcomes ? wins_misere_row
                                                        : value_of_row) (game, row, cell->size));
    assert_in (position, (cell->role == NIM_CELL_CURRENT) == (cell->size == position->rows[row]));
    assert_in (position, i == 0 || cell[-1].size < cell->size);
    if (cell->role == NIM_CELL_OPTION)
      assert_in (position, game->parts[row].takes >> (position->rows[row] - cell->size) & 1);
  }
}

/* @game may be NULL, for a position beyond the brute force. */
static void
check_steps (GPtrArray *steps, const BruteGame *game)
{
  g_assert_cmpuint (steps->len, >, 0);
  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];
    const NimPosition *position = step->frame->position;

    assert_in (position, find_step (steps, step->id) == step);
    assert_in (position, *step->title != '\0' && *step->text != '\0');
    assert_in (position, strstr (step->text, "(null)") == NULL && strlen (step->text) < 600);
    if (game != NULL)
      check_figures (step->frame, game);
  }
}

static guint
count_marks (const NimFrame *frame, NimMarkKind kind, const NimCut *cut)
{
  guint count = 0;

  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    count += mark->kind == kind &&
             (cut == NULL || (mark->cut.row == cut->row && mark->cut.kept == cut->kept &&
                              mark->cut.taken == cut->taken));
  }
  return count;
}

static void
check_lit_moves (const NimFrame *frame, const BruteGame *game)
{
  g_autofree char *joined = sample_join_brute_moves (game, TRUE);
  g_auto (GStrv) winning = g_strsplit (joined, " ", -1);
  guint cuts = 0;

  for (guint i = 0; winning[i] != NULL; i++) {
    g_autoptr (NimMove) move = sample_move (winning[i], frame->position);

    for (guint j = 0; j < move->n_cuts; j++, cuts++)
      assert_in (frame->position, count_marks (frame, NIM_MARK_WINNING, &move->cuts[j]) > 0);
  }
  assert_in (frame->position, count_marks (frame, NIM_MARK_WINNING, NULL) == cuts);
}

/* Values decide normal play, and misère Nim while two rows hold more than one match. */
static gboolean
sum_decides (const NimAnalysis *analysis)
{
  const NimPosition *position = analysis->position;
  guint long_rows = 0;

  for (guint row = 0; row < position->n_rows; row++)
    long_rows += position->rows[row] > 1 && nim_position_get_rule (position, row)->klass->is_nim;
  return analysis->method != NIM_METHOD_SEARCH && !nim_position_is_over (position) &&
         (!position->misere || long_rows >= 2);
}

static void
check_verdict (GPtrArray *steps, const NimAnalysis *analysis, gboolean wins)
{
  const NimPosition *position = analysis->position;
  const NimStep *sum = find_step (steps, "sum");
  const NimStep *after = find_step (steps, "after");
  gboolean said = FALSE;

  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];

    said = said || strstr (step->text, wins ? "N-position" : "P-position") != NULL;
    assert_in (position, strstr (step->text, wins ? "P-position" : "N-position") == NULL);
    assert_in (position, sum_decides (analysis) || step->frame->table == NIM_TABLE_NONE);
    assert_in (position, !wins || !step->invites_try);
  }
  assert_in (position, said);
  assert_in (position, (sum != NULL) == sum_decides (analysis));
  if (sum == NULL)
    return;

  assert_in (position, nim_frame_shows_sum (sum->frame));
  assert_in (position, (nim_frame_get_sum (sum->frame) != 0) == wins);
  if (wins)
    assert_in (position,
               nim_frame_shows_sum (after->frame) && nim_frame_get_sum (after->frame) == 0);
  else
    assert_in (position, find_step (steps, "try")->invites_try);
}

static void
test_steps (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimAnalysis) analysis = nim_solver_analyse (solver, position);
    g_autoptr (GPtrArray) steps = nim_explain (solver, analysis);
    g_autoptr (NimStep) lit = nim_explain_winning_moves (analysis);
    const NimStep *moves = find_step (steps, "moves");

    check_steps (steps, &game);
    check_verdict (steps, analysis, brute_wins (&game));
    check_lit_moves (lit->frame, &game);
    assert_in (position, (moves != NULL) == (brute_count_winning (&game) > 0));
    if (moves != NULL)
      check_lit_moves (moves->frame, &game);
  }
}

static void
test_hints (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimAnalysis) analysis = nim_solver_analyse (solver, position);
    g_autoptr (GPtrArray) hints = nim_explain_hints (analysis);
    g_autoptr (NimMove) move = NULL;
    const NimStep *first = hints->pdata[0];
    const NimStep *last = hints->pdata[hints->len - 1];
    guint row;

    check_steps (hints, &game);
    assert_in (position, first->frame->marks->len == 0 && first->frame->table == NIM_TABLE_NONE);
    assert_in (position, strpbrk (first->title, "0123456789") == NULL &&
                             strpbrk (first->text, "0123456789") == NULL &&
                             strstr (first->text, "row") == NULL);
    assert_in (position, (hints->len > 1) == (brute_count_winning (&game) > 0));
    if (hints->len == 1)
      continue;

    assert_in (position, (find_step (hints, "hint-column") != NULL) == sum_decides (analysis));
    for (guint j = 0; j + 1 < hints->len; j++)
      assert_in (position,
                 count_marks (((NimStep *) hints->pdata[j])->frame, NIM_MARK_WINNING, NULL) == 0);

    row = g_array_index (find_step (hints, "hint-row")->frame->marks, NimMark, 0).cut.row;
    move = nim_move_new (position, nim_position_find_part (position, row));
    for (; move->n_cuts < last->frame->marks->len; move->n_cuts++)
      move->cuts[move->n_cuts] = g_array_index (last->frame->marks, NimMark, move->n_cuts).cut;
    assert_in (position, move->cuts[0].row == row);
    sample_play (&game, move, position);
    assert_in (position, !brute_wins (&game));
  }
}

/* Trying a move lights the winning replies, and the table follows a move before it is made. */
static void
test_try (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES / 4; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_auto (NimMoveIter) iter = { .position = position };

    while (nim_move_iter_next (&iter)) {
      g_autoptr (NimStep) step = nim_explain_try (solver, position, iter.move);
      g_autoptr (NimFrame) preview = nim_frame_new (position);
      BruteGame after = game;

      sample_play (&after, iter.move, position);
      check_lit_moves (step->frame, &after);
      check_figures (step->frame, &after);
      if (game.misere && nim_position_get_longest_row (step->frame->position) < 2)
        assert_in (position, strstr (step->text, "nim-sum") == NULL);
      if (nim_explain_add_table (solver, preview, iter.move) && !game.misere)
        assert_in (position, nim_frame_get_sum (preview) == brute_value (&after));
    }
  }
}

static void
test_outlines (void)
{
  static const char *const cases[][2] = {
    { "sub{1,2}(7) + nim(1,3,3,4)",
      "value-A period-A bundles digits column-4 column-2 column-1 sum rows target-E moves after" },
    { "1 2 3", "bundles digits column-2 column-1 sum try" },
    { "1000000000000000000 1000000000000000000 1",
      "bundles digits even-columns column-1 sum rows target-C moves after" },
    { "1 1 1 1 1", "bundles digits column-1 sum rows target-A targets moves after" },
    { "255", "bundles digits column-128 odd-columns sum rows target-A moves after" },
    { "sub{1}(0,0,0,0,1,1)",
      "value-A period-A value-B value-C value-D values bundles digits column-1 sum try" },
    { "misere 2 2", "misere bundles digits column-2 column-1 sum try endgame" },
    { "misere 1 1 2", "misere singles moves after" },
    { "misere 1 0", "misere singles try" },
    { "misere sub{1,2,3}(21)", "search backwards sizes try" },
    { "misere sub{1,2,3}(22) + nim(0)", "search backwards sizes verdict moves" },
    { "misere sub{1,2}(4) + nim(1)", "search backwards verdict moves" },
    { "misere sub{1,2}(1000000000000000000)", "unknown" },
    { "sub{3}(2)", "over" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (NimSolver) solver = nim_solver_new (1000000, NULL);
    g_autoptr (NimAnalysis) analysis = nim_solver_analyse (solver, position);
    g_autoptr (GPtrArray) steps = nim_explain (solver, analysis);
    g_autofree char *ids = join_ids (steps);

    check_steps (steps, NULL);
    g_assert_cmpstr (ids, ==, cases[i][1]);
  }
}

static void
test_worked_example (void)
{
  static const char *const titles[][2] = {
    { "value-A", "Row A has the value 1" },
    { "period-A", "The values repeat every 3" },
    { "column-4", "The 4s column is odd" },
    { "column-1", "The 1s column is even" },
    { "sum", "The nim-sum is 4" },
    { "target-E", "Row E’s target is 0" },
    { "moves", "There is one winning move" },
  };
  g_autoptr (NimPosition) position = sample_parse ("sub{1,2}(7) + nim(1,3,3,4)");
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_analyse (solver, position);
  g_autoptr (GPtrArray) steps = nim_explain (solver, analysis);

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    g_assert_cmpstr (find_step (steps, titles[i][0])->title, ==, titles[i][1]);
  g_assert_cmpuint (count_marks (find_step (steps, "rows")->frame, NIM_MARK_RULED_OUT, NULL), ==,
                    4);
  g_assert_cmpstr (find_step (steps, "moves")->text, ==, "Take 4 from row E, leaving 0.");
  assert_position (find_step (steps, "after")->frame->position, "sub{1,2}(7) + nim(1,3,3,0)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sample_add_tests ("/explain/steps", test_steps);
  sample_add_tests ("/explain/hints", test_hints);
  sample_add_tests ("/explain/try", test_try);
  g_test_add_func ("/explain/outlines", test_outlines);
  g_test_add_func ("/explain/worked-example", test_worked_example);

  return g_test_run ();
}
