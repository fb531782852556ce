/* Under every rule, alone and in sums, what each step and hint shows is true. */

#include "explain/nim-explain.h"
#include "frame/nim-xray.h"
#include "game/nim-sites.h"
#include "support/figures.h"
#include "support/sample.h"

#define CASES sample_count_cases (family, 300)

/* The example of a misère endgame has shorter rows, and the move that is marked in it wins. */
static void
check_endgame (const NimFrame *frame, BruteGame game)
{
  const NimCut *cut = &g_array_index (frame->marks, NimMark, frame->marks->len - 1).cut;

  for (guint i = 0; i < game.n_parts; i++) {
    guint size = (guint) frame->position->parts[i].rows[0];

    assert_in (frame->position, size <= game.parts[i].size);
    game.parts[i].size = size;
  }
  game.parts[nim_position_find_part (frame->position, cut->row)].size -= (guint) cut->taken;
  assert_in (frame->position, !brute_wins (&game));
}

/* The move that the marks of @kind in @frame make up. */
static NimMove *
read_move (const NimFrame *frame, NimMarkKind kind)
{
  NimMove *move = NULL;

  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    if (mark->kind != kind)
      continue;
    if (move == NULL)
      move =
          nim_move_new (frame->position, nim_position_find_part (frame->position, mark->cut.row));
    move->cuts[move->n_cuts++] = mark->cut;
  }

  return move;
}

/* A move that lengthens a hidden row changes the value, and the answer that is marked restores it.
 */
static void
check_reversal (const NimFrame *frame, BruteGame game)
{
  g_autoptr (NimMove) answer = read_move (frame, NIM_MARK_CHOSEN);
  guint value = brute_value (&game);

  sample_play (&game, frame->move, frame->before);
  assert_in (frame->before, brute_value (&game) != value);
  figures_check_xray (frame, &game);
  sample_play (&game, answer, frame->position);
  assert_in (frame->before, brute_value (&game) == value);
}

/* A step is about the position itself, or the trap that a winning move leaves. */
static void
check_steps (GPtrArray *steps, const NimAnalysis *analysis, const BruteGame *game)
{
  g_assert_cmpuint (steps->len, >, 0);
  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];
    const NimPosition *position = analysis->position;
    BruteGame shown = *game;

    assert_in (position, sample_find_step (steps, step->id) == step);
    assert_in (position, *step->title != '\0' && *step->text != '\0');
    assert_in (position, strstr (step->text, "(null)") == NULL && strlen (step->text) < 600);
    assert_in (position,
               strstr (step->text, "ake 0") == NULL && strstr (step->text, "aking 0") == NULL);
    assert_in (position, step->kind != NIM_STEP_TRY || i + 1 == steps->len);
    if (g_str_has_prefix (step->id, "reversible")) {
      check_reversal (step->frame, shown);
      continue;
    }
    if (step->kind == NIM_STEP_CARRY &&
        sample_count_marks (step->frame, NIM_MARK_WINNING, NULL) > 0) {
      g_autoptr (NimMove) carried = read_move (step->frame, NIM_MARK_WINNING);
      BruteGame after = *game;

      sample_play (&after, carried, position);
      assert_in (position, !brute_wins (&after));
    }
    if (step->frame->move != NULL) {
      sample_play (&shown, step->frame->move, position);
      assert_in (position, !brute_wins (&shown) && !nim_position_is_over (step->frame->position));
    }

    if (step->frame->move == NULL && step->frame->position != position)
      check_endgame (step->frame, shown);
    else
      figures_check (step->frame, &shown, position);
  }
}

static void
check_lit_moves (const NimFrame *frame, const BruteGame *game)
{
  g_autofree char *joined = sample_join_brute_moves (game, TRUE);
  g_auto (GStrv) winning = g_strsplit (joined, " ", -1);
  gboolean joined_rows = strchr (joined, ',') != NULL;
  guint lit = 0;
  guint cuts = 0;

  for (guint i = 0; winning[i] != NULL; i++) {
    g_autoptr (NimMove) move = sample_move (winning[i], frame->position);
    gboolean whole = TRUE;

    for (guint j = 0; j < move->n_cuts; j++, cuts++)
      whole = whole && sample_count_marks (frame, NIM_MARK_WINNING, &move->cuts[j]) > 0;
    lit += whole ? 1 : 0;
  }

  if (joined_rows && g_strv_length (winning) > NIM_MAX_NUMBERED_MOVES)
    assert_in (frame->position, lit >= NIM_MAX_NUMBERED_MOVES);
  else
    assert_in (frame->position, lit == g_strv_length (winning) &&
                                    sample_count_marks (frame, NIM_MARK_WINNING, NULL) == cuts);
}

/* Moves that one picture has no room for are lit by the steps after it. */
static void
check_later_moves (GPtrArray *steps, const NimAnalysis *analysis)
{
  for (guint i = 0; i < MIN (analysis->winning_moves->len, 30); i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];
    gboolean lit = FALSE;

    for (guint j = 0; j < steps->len && !lit; j++) {
      const NimStep *step = steps->pdata[j];

      lit = g_str_has_prefix (step->id, "moves");
      for (guint k = 0; k < move->n_cuts; k++)
        lit = lit && sample_count_marks (step->frame, NIM_MARK_WINNING, &move->cuts[k]) > 0;
    }
    assert_in (analysis->position, lit);
  }
}

/* Whether nothing plainer than the nim-sum will do. It decides misère play only while two values
 * are above 1. */
static gboolean
needs_sum (const NimAnalysis *analysis)
{
  const NimPosition *position = analysis->position;
  guint live = 0;
  guint nim = 0;
  guint long_rows = 0;

  for (guint i = 0; analysis->values != NULL && i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];

    live += nim_part_has_move (part) ? 1 : 0;
    nim += part->rule->klass->is_nim && part->rows[0] > 0;
    long_rows += g_array_index (analysis->values, guint64, part->first_row) > 1;
  }

  if (live < 2 || (position->misere && long_rows < 2))
    return FALSE;
  return nim < live || (live > 2 && long_rows > 0);
}

/* Boards are explained by the rows that they hide, if they show any. */
static gboolean
steps_need_sum (GPtrArray *steps, const NimAnalysis *analysis)
{
  for (guint i = 0; i < steps->len; i++) {
    const NimFrame *frame = ((NimStep *) steps->pdata[i])->frame;

    if (nim_xray_get_rows (frame) != frame && frame->position == analysis->position) {
      g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
      g_autoptr (NimAnalysis) hidden =
          nim_solver_dup_analysis (solver, frame->xray->hidden->position);

      return needs_sum (hidden);
    }
  }

  return needs_sum (analysis);
}

static gboolean
gives_verdict (const NimStep *step, gboolean wins)
{
  return g_str_has_suffix (step->text, wins ? "So you can win." : "So you’re in a trap.") ||
         g_str_has_suffix (step->text, wins ? "So you win." : "can’t move, you lose.");
}

static void
check_verdict (GPtrArray *steps, const NimAnalysis *analysis, gboolean wins)
{
  gboolean adds_up = steps_need_sum (steps, analysis);
  const NimPosition *position = analysis->position;
  const NimStep *sum = sample_find_step (steps, "sum");
  const NimStep *after = sample_find_step (steps, "after");
  gboolean said = FALSE;

  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];

    said = said || gives_verdict (step, wins);
    assert_in (position, !gives_verdict (step, !wins));
    assert_in (position,
               adds_up || step->frame->table <= NIM_TABLE_VALUES || step->frame->of_sizes);
    assert_in (position, !wins || step->kind != NIM_STEP_TRY);
  }
  assert_in (position, said);
  assert_in (position, (sum != NULL) == adds_up);
  if (sum == NULL)
    return;

  assert_in (position, nim_frame_shows_sum (sum->frame));
  assert_in (position, (nim_frame_get_sum (sum->frame) != 0) == wins);
  if (wins && after == NULL) /* One move may turn several heads, and end the game. */
    assert_in (position, nim_sites_are_in (position));
  else if (wins)
    assert_in (position,
               nim_frame_shows_sum (after->frame) && nim_frame_get_sum (after->frame) == 0);
  else
    assert_in (position, sample_find_step (steps, "try")->kind == NIM_STEP_TRY);
}

static void
test_steps (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
    g_autoptr (GPtrArray) steps = nim_explain_dup_steps (solver, analysis);
    g_autoptr (NimStep) lit = nim_explain_dup_winning_step (analysis);
    const NimStep *moves = sample_find_step (steps, "moves");

    check_steps (steps, analysis, &game);
    check_verdict (steps, analysis, brute_wins (&game));
    check_lit_moves (lit->frame, &game);
    assert_in (position, (moves != NULL) == (brute_count_winning (&game) > 0));
    if (moves != NULL)
      check_lit_moves (moves->frame, &game);
    check_later_moves (steps, analysis);
  }
}

static gboolean
have_one_layout (const NimFrame *a, const NimFrame *b)
{
  return nim_position_equal (a->position, b->position) && a->room == b->room &&
         a->table == b->table && a->n_columns == b->n_columns && !a->bundled && !b->bundled &&
         (a->grid == NULL ? b->grid == NULL
                          : b->grid != NULL && a->grid->kind == b->grid->kind &&
                                a->grid->n_columns == b->grid->n_columns &&
                                (a->grid->caption == NULL) == (b->grid->caption == NULL));
}

static void
test_hints (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
    g_autoptr (GPtrArray) hints = nim_explain_dup_hints (solver, analysis);
    g_autoptr (NimMove) move = NULL;
    const NimStep *first = hints->pdata[0];
    const NimStep *last = hints->pdata[hints->len - 1];
    const NimStep *rows = sample_find_step (hints, "hint-row");

    check_steps (hints, analysis, &game);
    assert_in (position, (hints->len > 1) == (brute_count_winning (&game) > 0));
    if (hints->len == 1)
      continue;

    assert_in (position, g_str_equal (first->id, "hint-aim"));
    for (guint j = 0; j < hints->len; j++) {
      const NimStep *hint = hints->pdata[j];

      assert_in (position, have_one_layout (hint->frame, first->frame));
      assert_in (position, have_one_layout (nim_xray_get_rows (hint->frame),
                                            nim_xray_get_rows (first->frame)));
      assert_in (position,
                 (sample_count_marks (hint->frame, NIM_MARK_WINNING, NULL) > 0) == (hint == last));
    }

    move = read_move (last->frame, NIM_MARK_WINNING);
    assert_in (position,
               rows == NULL || nim_frame_find_mark (rows->frame, move->cuts[move->n_cuts - 1].row,
                                                    NIM_MARK_FOCUS) != NULL);
    sample_play (&game, move, position);
    assert_in (position, !brute_wins (&game));
  }
}

/* Trying a move lights the winning replies, and the table follows a move before it is made. */
static void
test_try (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES / 6; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_auto (NimMoveIter) iter = { .position = position };

    while (nim_move_iter_next (&iter)) {
      g_autoptr (NimStep) step = nim_explain_dup_reply_step (solver, position, iter.move);
      g_autoptr (NimFrame) preview = nim_frame_new (position);
      BruteGame after = game;

      sample_play (&after, iter.move, position);
      check_lit_moves (step->frame, &after);
      figures_check (step->frame, &after, position);
      if (game.misere && nim_position_get_longest_row (step->frame->position) < 2)
        assert_in (position, strstr (step->text, "nim-sum") == NULL);
      if (nim_explain_add_table (solver, preview, iter.move) && !game.misere)
        assert_in (position,
                   nim_frame_get_sum (preview) == brute_value (&after) &&
                       nim_frame_get_sum (nim_xray_get_rows (preview)) == brute_value (&after));
    }
  }
}

/* The strip that stands in for the table of one row, and the explanation that goes with it. */
static void
test_strip (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES / 3; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
    g_autoptr (NimFrame) table = nim_explain_new_live_table (solver, analysis);
    g_autoptr (GPtrArray) steps = NULL;

    if (table == NULL || !nim_explain_has_strip (position) || nim_position_is_over (position))
      continue;

    assert_in (position, table->grid->kind == NIM_GRID_STRIP && table->table == NIM_TABLE_NONE);
    figures_check (table, &game, position);
    steps = nim_explain_dup_value_steps (solver, analysis);
    check_steps (steps, analysis, &game);
    assert_in (position, (sample_find_step (steps, "mex") != NULL) == !game.misere);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sample_add_rule_tests ("/conformance/steps", test_steps);
  sample_add_rule_tests ("/conformance/hints", test_hints);
  sample_add_rule_tests ("/conformance/try", test_try);
  sample_add_rule_tests ("/conformance/strip", test_strip);

  return g_test_run ();
}
