/* A game on its graph: playing, looking ahead, and what counts as help. */

#include "frame/nim-graph-words.h"
#include "play/nim-graph-walk.h"
#include "play/nim-play-state.h"
#include "support/rest.h"
#include "support/sample.h"
#include "support/watcher.h"

static NimPlayState *
new_state (const char *text)
{
  g_autoptr (NimPosition) position = sample_parse (text);
  g_autoptr (NimGame) game = nim_game_new (position, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimRound) round = nim_round_new (game);
  NimPlayState *state = g_object_new (NIM_TYPE_PLAY_STATE, NULL);

  nim_play_state_start (state, round);
  g_object_set (state, "show-graph", TRUE, NULL);
  return state;
}

static const NimFrame *
get_frame (NimPlayState *state)
{
  nim_board_state_get_step (NIM_BOARD_STATE (state)); /* Asking is what starts the solver. */
  rest ();
  return nim_board_state_get_step (NIM_BOARD_STATE (state))->frame;
}

static guint
find_node (NimPlayState *state, const char *text)
{
  g_autoptr (NimPosition) position = sample_parse (text);

  return nim_graph_find (get_frame (state)->diagram->graph, position);
}

static NimMove *
dup_move_to (NimPlayState *state, const char *text)
{
  const NimFrame *frame = get_frame (state);

  return nim_graph_dup_move (frame->diagram->graph, frame->position, find_node (state, text));
}

static void
move_to (NimPlayState *state, const char *text)
{
  g_autoptr (NimMove) move = dup_move_to (state, text);

  nim_board_state_play (NIM_BOARD_STATE (state), move);
}

static guint
count_labels (NimPlayState *state)
{
  const NimDiagram *diagram = get_frame (state)->diagram;
  guint count = 0;

  for (guint node = 0; node < diagram->graph->nodes->len; node++)
    count += diagram->cells[node].text != NULL || diagram->cells[node].name != NULL ? 1 : 0;
  return count;
}

/* The graph knows 2 1 0 only as 0 1 2, but the move is made in the game's own rows. */
static void
test_graph_stays_through_a_game (void)
{
  g_autoptr (NimPlayState) state = new_state ("2 2 2");
  g_autoptr (NimGraph) graph = nim_graph_ref (get_frame (state)->diagram->graph);
  g_autoptr (NimMove) move = sample_move ("C-2", nim_play_state_get_position (state));

  nim_board_state_play (NIM_BOARD_STATE (state), move);
  g_assert_null (dup_move_to (state, "1 1"));
  move_to (state, "1 2");
  move_to (state, "1 1");
  assert_position (nim_play_state_get_position (state), "nim(1,1,0)");
  g_assert_true (get_frame (state)->diagram->graph == graph);
  g_assert_cmpuint (get_frame (state)->diagram->here, ==, find_node (state, "1 1"));
  g_assert_cmpuint (get_frame (state)->diagram->from, ==, find_node (state, "1 2"));
  g_assert_cmpstr (nim_board_state_get_step (NIM_BOARD_STATE (state))->title, ==,
                   "Rows of 1 and 1");
}

static void
test_labels_wait_until_asked_for (void)
{
  g_autoptr (NimPlayState) state = new_state ("1 2 3");

  move_to (state, "2 3");
  g_assert_cmpuint (count_labels (state), ==, 0);
  g_assert_true (nim_play_state_get_round (state)->helped);

  nim_play_state_set_explaining (state, TRUE);
  g_assert_cmpuint (count_labels (state), ==, 0);
  while (nim_play_state_can_step (state, 1))
    nim_play_state_step (state, 1);
  g_assert_cmpuint (count_labels (state), ==, 9); /* Those that 2 3 can reach, of 14. */

  nim_play_state_set_explaining (state, FALSE);
  g_assert_cmpuint (count_labels (state), ==, 0);
  g_object_set (state, "show-winning", TRUE, NULL);
  g_assert_cmpuint (count_labels (state), ==, 1);
  g_assert_true (get_frame (state)->diagram->cells[find_node (state, "2 2")].target);
}

static void
test_looking_ahead (void)
{
  g_autoptr (NimPlayState) state = new_state ("3 5 7");
  g_autoptr (NimPosition) option = sample_parse ("3 5 2");
  g_autoptr (NimGraphWalk) walk = NULL;

  g_object_get (state, "walk", &walk, NULL);
  g_assert_true (get_frame (state)->diagram->graph->is_fan);
  g_object_set (walk, "looking", TRUE, NULL);
  nim_graph_walk_go_down (walk, option);
  g_assert_false (get_frame (state)->diagram->graph->is_fan);
  assert_position (get_frame (state)->position, "nim(3,5,2)");
  assert_position (nim_play_state_get_position (state), "nim(3,5,7)");

  /* The fan's explanation is shorter than the one that the person walks back from. */
  nim_play_state_set_explaining (state, TRUE);
  assert_position (get_frame (state)->position, "nim(3,5,2)");
  while (nim_play_state_can_step (state, 1))
    nim_play_state_step (state, 1);
  nim_graph_walk_go_back (walk);
  assert_position (get_frame (state)->position, "nim(3,5,7)");
  g_assert_cmpuint (count_labels (state), ==, 0);

  nim_graph_walk_go_down (walk, option);
  g_object_set (state, "show-winning", TRUE, NULL);
  assert_position (get_frame (state)->position, "nim(3,5,7)");
  g_assert_cmpuint (count_labels (state), ==, 3);
}

static void
test_graph_makes_way (void)
{
  g_autoptr (NimPlayState) state = new_state ("2 3");
  g_autoptr (Watcher) watcher = watcher_new (state);
  g_autoptr (NimMove) move = dup_move_to (state, "2 2");

  nim_play_state_hint (state);
  g_assert_null (get_frame (state)->diagram);
  nim_board_state_play (NIM_BOARD_STATE (state), move);
  g_assert_nonnull (get_frame (state)->diagram);

  g_object_set (state, "show-table", TRUE, NULL);
  g_assert_null (get_frame (state)->diagram);
  watcher_assert (watcher, "show-graph=FALSE", NULL);
  g_object_set (state, "show-graph", TRUE, NULL);
  watcher_assert (watcher, "show-table=FALSE", NULL);

  nim_play_state_start_editing (state);
  g_assert_null (get_frame (state)->diagram);
}

static void
test_tails_are_not_written_like_traps (void)
{
  g_autoptr (NimPlayState) state = new_state ("turtles(THT) + graph{T>a}(T)");
  g_autofree char *title = nim_graph_words_dup_title (get_frame (state)->diagram->graph, 0);

  g_assert_cmpstr (title, ==, "Position ○H○ + T");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  clock_start (FALSE);
  g_test_add_func ("/graph/stays-through-a-game", test_graph_stays_through_a_game);
  g_test_add_func ("/graph/labels-wait-until-asked-for", test_labels_wait_until_asked_for);
  g_test_add_func ("/graph/looking-ahead", test_looking_ahead);
  g_test_add_func ("/graph/makes-way", test_graph_makes_way);
  g_test_add_func ("/graph/tails", test_tails_are_not_written_like_traps);
  return g_test_run ();
}
