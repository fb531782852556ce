/* Under every rule, the graph of a position has the brute force's positions, moves and answers, and
 * its explanation labels each node truly and only after its options. */

#include "base/nim-text.h"
#include "explain/nim-explain-graph.h"
#include "support/sample.h"

#define CASES 12

typedef struct {
  NimGraph *graph;
  NimVerdict *verdicts;
  gboolean *visited;
} Tour;

/* Every game that a node stands for is checked, so two that were wrongly merged would show. */
static guint
visit (Tour *tour, const BruteGame *game)
{
  g_autoptr (NimPosition) position = sample_position (game);
  guint index = nim_graph_find (tour->graph, position);
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) options = NULL;

  assert_in (position, index != NIM_NO_NODE);
  assert_in (position, tour->verdicts[index].outcome ==
                           (brute_wins (game) ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS));
  assert_in (position,
             tour->verdicts[index].value == (game->misere ? NIM_NO_VALUE : brute_value (game)));
  if (tour->visited[index])
    return index;

  tour->visited[index] = TRUE;
  options = brute_options (game);
  for (guint i = 0; i < options->len; i++) {
    guint option = visit (tour, &g_array_index (options, BruteOption, i).after);

    assert_in (position, nim_graph_has_arrow (tour->graph, index, option));
    g_hash_table_add (reached, GUINT_TO_POINTER (option));
  }
  assert_in (position,
             nim_graph_get_node (tour->graph, index)->options->len == g_hash_table_size (reached));
  return index;
}

static void
check_cell (const NimDiagram *diagram, guint node, NimVerdict verdict, gboolean with_values)
{
  const NimPosition *position = nim_graph_get_node (diagram->graph, node)->position;
  const NimCell *cell = &diagram->cells[node];
  gboolean losing = verdict.outcome == NIM_OUTCOME_LOSS;

  assert_in (position, !cell->target || losing);
  assert_in (position, (cell->meaning == NIM_CELL_LOSING) == losing);
  assert_in (position, g_str_equal (cell->text, with_values ? NIM_NUMBER (verdict.value)
                                                : losing    ? "T"
                                                            : "W"));
  for (guint i = 0; i < nim_graph_get_node (diagram->graph, node)->options->len; i++) {
    guint option = nim_node_get_option (nim_graph_get_node (diagram->graph, node), i);

    assert_in (position, diagram->cells[option].state == NIM_CELL_FILLED);
  }
}

static void
check_explanation (const Tour *tour, NimPosition *position)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimGraph) graph = nim_graph_search_dup_drawable (position);
  g_autoptr (GPtrArray) steps = nim_explain_graph_dup_steps (solver, graph, position);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean with_values = FALSE;

  assert_in (position, graph->is_fan == (tour->graph->nodes->len > NIM_MAX_DRAWN_NODES));
  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];
    const NimDiagram *diagram = step->frame->diagram;

    with_values |= strstr (step->id, "value") != NULL;
    assert_in (position, g_hash_table_add (ids, step->id));
    for (guint node = 0; node < diagram->graph->nodes->len; node++) {
      guint same =
          nim_graph_find (tour->graph, nim_graph_get_node (diagram->graph, node)->position);
      gboolean filled = diagram->cells[node].state == NIM_CELL_FILLED;

      assert_in (position, i == 0 ? !filled : filled || i + 1 < steps->len);
      if (filled)
        check_cell (diagram, node, tour->verdicts[same], with_values);
    }
  }
  assert_in (position, with_values == !position->misere);
}

static void
test_graph (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint done = 0; done < CASES;) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (NimGraph) graph = nim_graph_search_dup_whole (position, NULL);
    g_autofree NimVerdict *verdicts = NULL;
    g_autofree gboolean *visited = NULL;
    Tour tour;

    if (graph == NULL)
      continue;

    verdicts = nim_graph_search_dup_verdicts (graph, NULL);
    visited = g_malloc0_n (graph->nodes->len, sizeof (gboolean));
    tour = (Tour){ graph, verdicts, visited };
    assert_in (position, visit (&tour, &game) == 0);
    for (guint node = 0; node < graph->nodes->len; node++)
      assert_in (position, visited[node]);
    check_explanation (&tour, position);
    done++;
  }
}

static void
test_what_is_one_node (void)
{
  static const struct {
    const char *position;
    guint n_nodes;
  } cases[] = {
    { "2 2", 6 },
    { "0 2 0 2", 6 },
    { "3 4 5", 48 },
    { "kayles(3)", 5 },    /* 3, 2, 1 1, 1 and none. */
    { "sub{2}(3,2)", 4 },  /* A row of 1 has no move, but is not empty. */
    { "wythoff(1,2)", 5 }, /* 0 1 is 1 0. */
    { "moore{2}(1,1)", 3 },
    { "nimble(1,2)", 5 },
    { "staircase(0,1)", 3 }, /* 0 1 is not 1 0. */
    { "turtles(TH)", 3 },
    { "chomp(2,2)", 5 }, /* A row of two is not a column of two. */
    { "nim(1) + sub{1}(1)", 4 },
    { "fibonacci(5)", 7 }, /* 3 is met twice, when the limit is 2 and when all may be taken. */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i].position);
    g_autoptr (NimGraph) graph = nim_graph_search_dup_whole (position, NULL);

    assert_in (position, graph->nodes->len == cases[i].n_nodes);
  }
}

/* Between them, the pages of a fan have every option. */
static void
test_pages (void)
{
  g_autoptr (NimPosition) position = sample_parse ("12 13 14 14");
  g_autoptr (NimGraph) all = nim_graph_new (position);

  for (guint page = 0; page < 3; page++) {
    g_autoptr (NimGraph) fan = nim_graph_search_dup_fan (position, page, NULL);

    g_assert_cmpuint (fan->n_arrows, <=, NIM_OPTIONS_ON_A_PAGE);
    g_assert_cmpuint (fan->n_options, ==, 12 + 13 + 14);
    g_assert_false (fan->has_more);
    for (guint node = 1; node < fan->nodes->len; node++)
      nim_graph_add_move (all, 0, nim_graph_get_node (fan, node)->move);
  }
  g_assert_cmpuint (all->n_arrows, ==, 12 + 13 + 14);
}

static void
test_huge_fan_shows_the_winning_move (void)
{
  g_autoptr (NimPosition) position = sample_parse ("1000000000000000000 7");
  g_autoptr (NimPosition) trap = sample_parse ("7 7");
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimGraph) fan = nim_graph_search_dup_drawable (position);
  g_autoptr (GPtrArray) steps = nim_explain_graph_dup_steps (solver, fan, position);
  const NimDiagram *diagram = nim_explain_graph_find_verdict (steps)->frame->diagram;

  g_assert_true (fan->has_more);
  g_assert_cmpuint (nim_graph_find (diagram->graph, trap), !=, NIM_NO_NODE);
  g_assert_true (diagram->cells[nim_graph_find (diagram->graph, trap)].target);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sample_add_rule_tests ("/conformance/graph", test_graph);
  g_test_add_func ("/graph/what-is-one-node", test_what_is_one_node);
  g_test_add_func ("/graph/pages", test_pages);
  g_test_add_func ("/graph/huge-fan-shows-the-winning-move", test_huge_fan_shows_the_winning_move);
  return g_test_run ();
}
