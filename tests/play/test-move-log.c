#include "play/nim-move-log.h"
#include "support/sample.h"

typedef struct {
  GPtrArray *titles;
  guint n_read;
} Mirror;

/* Follows the log only through "items-changed", as a list view does. */
static void
on_items_changed (GListModel *log, guint position, guint removed, guint added, Mirror *mirror)
{
  g_ptr_array_remove_range (mirror->titles, position, removed);
  for (guint i = position; i < position + added; i++) {
    g_autoptr (NimLogEntry) entry = g_list_model_get_item (log, i);

    g_ptr_array_insert (mirror->titles, (int) i,
                        g_strjoin (" / ", entry->title, entry->verdict, NULL));
    mirror->n_read++;
  }
}

static void
assert_reads (const Mirror *mirror, const char *const *expected)
{
  g_assert_cmpuint (mirror->titles->len, ==, g_strv_length ((char **) expected));
  for (guint i = 0; i < mirror->titles->len; i++)
    g_assert_cmpstr (mirror->titles->pdata[i], ==, expected[i]);
}

static void
play (NimMoveLog *log, NimGame *game, const char *text)
{
  g_autoptr (NimMove) move = nim_move_parse (text, nim_game_get_position (game), NULL);

  g_assert_true (nim_game_play (game, move, NULL));
  nim_move_log_update (log, game, NULL);
}

static void
test_follows_the_game (void)
{
  g_autoptr (NimPosition) start = sample_parse ("3");
  g_autoptr (NimGame) game = nim_game_new (start, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimMoveLog) log = g_object_new (NIM_TYPE_MOVE_LOG, NULL);
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (NimReview) review = NULL;
  Mirror mirror = { titles };

  g_signal_connect (log, "items-changed", G_CALLBACK (on_items_changed), &mirror);
  nim_move_log_update (log, game, NULL);
  assert_reads (&mirror, (const char *[]){ "No moves yet", NULL });

  play (log, game, "A-1");
  nim_game_undo (game);
  play (log, game, "A-2");
  assert_reads (&mirror, (const char *[]){ "1. Player 1: 2 from row A", "Now", NULL });

  nim_game_set_opponent (game, NIM_OPPONENT_EASY);
  play (log, game, "A-1");
  review = nim_review_new (game);
  nim_review_run (solver, review);
  nim_move_log_update (log, game, review);
  assert_reads (&mirror, (const char *[]){ "1. You: 2 from row A / ✕ This move lost the game",
                                           "2. Computer: 1 from row A / The computer is winning",
                                           "The computer won", NULL });
}

static void
test_a_move_changes_only_the_end (void)
{
  g_autoptr (NimPosition) start = sample_parse ("1000");
  g_autoptr (NimGame) game = nim_game_new (start, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimMoveLog) log = g_object_new (NIM_TYPE_MOVE_LOG, NULL);
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
  Mirror mirror = { titles };

  g_signal_connect (log, "items-changed", G_CALLBACK (on_items_changed), &mirror);
  for (guint i = 0; i < 500; i++)
    play (log, game, "A-1");
  nim_game_go_to (game, 7);
  nim_move_log_update (log, game, NULL);

  g_assert_cmpuint (titles->len, ==, 501);
  g_assert_cmpuint (mirror.n_read, ==, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/play/move-log/follows-the-game", test_follows_the_game);
  g_test_add_func ("/play/move-log/a-move-changes-only-the-end", test_a_move_changes_only_the_end);

  return g_test_run ();
}
