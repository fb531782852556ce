#include <glib/gstdio.h>

#include "play/nim-game-file.h"
#include "support/sample.h"

static char *
dup_path (const char *suffix)
{
  return g_strconcat (g_get_user_state_dir (), "/nimbery/" NIM_GAME_FILE_NAME, suffix, NULL);
}

static void
remove_folder (gpointer data)
{
  g_autofree char *folder = data;
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_assert_no_errno (g_remove (path));
  }
  g_rmdir (folder);
}

/* The file holds @contents, or is missing. Its folder is removed when the test ends. */
static NimStore *
open_store (const char *contents)
{
  g_autofree char *path = dup_path ("");
  char *folder = g_path_get_dirname (path);

  g_test_queue_destroy (remove_folder, folder);
  if (contents != NULL) {
    g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
    g_assert_true (
        g_file_set_contents_full (path, contents, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  }
  return nim_store_new_for_user (NIM_GAME_FILE_NAME, NIM_GAME_FILE_VERSION);
}

static void
assert_file (const char *suffix, const char *expected)
{
  g_autofree char *path = dup_path (suffix);
  g_autofree char *contents = NULL;

  g_file_get_contents (path, &contents, NULL, NULL);
  g_assert_cmpstr (contents, ==, expected);
}

/* The sample, with @from changed to @to if they are given. */
static char *
dup_sample (const char *from, const char *to)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "play", "samples", "game-v1.ini", NULL);
  g_autofree char *contents = NULL;
  GString *text;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  text = g_string_new (contents);
  if (from != NULL)
    g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);
  return g_string_free (text, FALSE);
}

static NimGame *
load_game (NimStore *store, GError **error)
{
  g_autoptr (NimRound) round = nim_game_file_load (store, error);

  return round != NULL ? g_object_ref (round->game) : NULL;
}

static gboolean
save_game (NimGame *game, NimStore *store)
{
  g_autoptr (NimRound) round = nim_round_new (game);

  return nim_game_file_save (round, store, NULL);
}

static void
save_new_game (NimStore *store)
{
  g_autoptr (NimPosition) position = sample_parse ("1000000000000000000 0");
  g_autoptr (NimGame) game = nim_game_new (position, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);

  g_assert_true (save_game (game, store));
}

static void
test_treblecross_keeps_its_rows (void)
{
  g_autoptr (NimStore) store = open_store ("[Nimbery]\nVersion=1\n[Game]\nStart=treblecross(6)\n"
                                           "Opponent=none\nStarter=1\nMoves=A-3@1;\nPlayed=1\n");
  g_autoptr (NimGame) game = load_game (store, NULL);

  assert_position (nim_game_get_position (game), "octal{0.007}(1,2)");
}

/* Moves on boards of sites are stored as cuts too, whatever their pieces do. */
static void
test_boards (void)
{
  g_autoptr (NimStore) store = open_store (NULL);
  g_autoptr (NimPosition) start =
      sample_parse ("nimble(2,2) + silver-dollar(2,4) + turtles(THH) + mock-turtles(HTH) + "
                    "ruler(TTTH) + graph{a>b,a>c,b>c}(a,a) + chomp(3,2) + kayles(3)");
  g_autoptr (NimGame) game = nim_game_new (start, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimGame) loaded = NULL;

  while (!nim_position_is_over (nim_game_get_position (game))) {
    g_auto (NimMoveIter) iter = { .position = nim_game_get_position (game) };
    g_autoptr (NimMove) last = NULL;

    while (nim_move_iter_next (&iter)) {
      g_clear_pointer (&last, nim_move_free);
      last = nim_move_copy (iter.move);
    }
    nim_game_play (game, last, NULL);
  }

  g_assert_true (save_game (game, store));
  loaded = load_game (store, NULL);
  g_assert_cmpuint (nim_game_get_length (loaded), ==, nim_game_get_length (game));
  for (guint played = 0; played <= nim_game_get_length (game); played++)
    g_assert_true (nim_position_equal (nim_game_get_position_at (loaded, played),
                                       nim_game_get_position_at (game, played)));
}

static void
test_first_run (void)
{
  g_autoptr (NimStore) store = open_store (NULL);
  g_autoptr (NimGame) game = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (load_game (store, &error));
  g_assert_no_error (error);

  save_new_game (store);
  game = load_game (store, &error);
  g_assert_no_error (error);
  assert_position (nim_game_get_position (game), "nim(1000000000000000000,0)");
  g_assert_cmpuint (nim_game_get_length (game), ==, 0);
}

/* The second round reads what the first saved. */
static void
test_version_1 (void)
{
  g_autofree char *sample = dup_sample (NULL, NULL);
  g_autoptr (NimStore) store = open_store (sample);

  for (guint round = 0; round < 2; round++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (NimGame) game = load_game (store, &error);

    g_assert_no_error (error);
    assert_position (nim_game_get_position_at (game, 0), "misere sub{1,2}(7) + nim(1,3,3,4)");
    assert_position (nim_game_get_position (game), "misere sub{1,2}(5) + nim(1,3,3,0)");
    assert_position (nim_game_get_position_at (game, 3), "misere sub{1,2}(5) + nim(1,0,3,0)");
    g_assert_cmpint (nim_game_get_opponent (game), ==, NIM_OPPONENT_HARD);
    g_assert_true (nim_game_is_computers_turn (game));

    save_new_game (store);
    g_assert_true (save_game (game, store));
  }
}

static NimRound *
save_and_load (const NimRound *round, NimStore *store)
{
  g_assert_true (nim_game_file_save (round, store, NULL));
  return nim_game_file_load (store, NULL);
}

static void
test_what_is_played_for (void)
{
  g_autoptr (NimStore) store = open_store (NULL);
  g_autoptr (NimRound) challenge = nim_round_new_challenge (nim_challenges_get (3), NULL);
  g_autoptr (NimRound) friends =
      nim_round_new_preset (nim_presets_find ("kayles"), NIM_OPPONENT_NONE);
  g_autoptr (NimRound) first = NULL;
  g_autoptr (NimRound) second = NULL;

  challenge->helped = TRUE;
  first = save_and_load (challenge, store);
  g_assert_true (first->challenge == challenge->challenge && first->preset == NULL);
  g_assert_true (first->choosing && first->helped && !first->counted);

  friends->score[NIM_PLAYER_TWO] = 3;
  friends->counted = TRUE;
  second = save_and_load (friends, store);
  g_assert_true (second->preset == friends->preset && second->challenge == NULL);
  g_assert_true (!second->choosing && !second->helped && second->counted);
  g_assert_cmpuint (second->score[NIM_PLAYER_ONE], ==, 0);
  g_assert_cmpuint (second->score[NIM_PLAYER_TWO], ==, 3);
}

static void
test_a_challenge_that_is_gone_leaves_its_game (void)
{
  g_autofree char *contents =
      dup_sample ("Played=2", "Played=2\n[Round]\nChallenge=gone\nChoosing=true\nScore=-1;x;");
  g_autoptr (NimStore) store = open_store (contents);
  g_autoptr (NimRound) round = nim_game_file_load (store, NULL);

  g_assert_true (round->challenge == NULL && !round->choosing);
  g_assert_cmpuint (round->score[NIM_PLAYER_ONE], ==, 0);
  g_assert_cmpuint (nim_game_get_length (round->game), ==, 3);
}

static void
test_damaged (void)
{
  static const char *const damage[][2] = {
    { "[Game]", "\x01\xff" },
    { "[Game]", "[Other]" },
    { "Version=1", "" },
    { "Version=1", "Version=one" },
    { "nim(1,3,3,4)", "nim(1,3" },
    { "hard", "expert" },
    { "Starter=2", "Starter=3" },
    { "A-2;", "A-3;" },
    { "A-2;", "Z-1;" },
    { "A-2;", ";" },
    { "Moves=", "Mo=" },
    { "Played=2", "Played=4" },
    { "Played=2", "Played=-1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (damage); i++) {
    g_autofree char *contents = dup_sample (damage[i][0], damage[i][1]);
    g_autofree char *suffix = g_strdup_printf (".damaged-%u", i + 1);
    g_autoptr (NimStore) store = open_store (contents);
    g_autoptr (NimGame) game = NULL;
    g_autoptr (GError) error = NULL;

    g_assert_null (load_game (store, &error));
    g_assert_error (error, NIM_ERROR, NIM_ERROR_DAMAGED);
    g_assert_nonnull (strstr (error->message, suffix));
    assert_file ("", NULL);

    save_new_game (store);
    game = load_game (store, NULL);
    g_assert_nonnull (game);
    assert_file (suffix, contents);
  }
}

static void
test_newer (void)
{
  g_autofree char *contents = dup_sample ("Version=1", "Version=999");
  g_autoptr (NimStore) store = open_store (contents);
  g_autoptr (GError) error = NULL;

  g_assert_null (load_game (store, &error));
  g_assert_error (error, NIM_ERROR, NIM_ERROR_NEWER);
  save_new_game (store);
  assert_file ("", contents);
  assert_file (".damaged-1", NULL);
}

static void
test_unwritable (void)
{
  g_autoptr (NimStore) file_in_the_way = open_store ("");
  g_autofree char *path = dup_path ("/below.ini");
  g_autoptr (NimStore) store = nim_store_new (path, 1);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (nim_store_save (store, keys, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR);
}

/* A game goes on, and comes back, even where its moves take it past the limits on typed positions.
 */
static void
test_outgrown (void)
{
  static const char *const moves[] = {
    "C-1000000000000000000", "B-1500000000000000000", "D-2,E-2", "F-3", "G-0@2", "I-1@1"
  };
  g_autoptr (GString) text =
      g_string_new ("staircase(0,1000000000000000000,1000000000000000000) + wythoff(3,4) + "
                    "fibonacci(9) + grundy(7) + kayles(3");
  g_autoptr (NimStore) store = open_store (NULL);
  g_autoptr (NimPosition) start = NULL;
  g_autoptr (NimGame) game = NULL;
  g_autoptr (NimGame) loaded = NULL;

  for (guint row = 8; row < NIM_MAX_ROWS_ON_BOARD; row++)
    g_string_append (text, ",1");
  start = sample_parse (g_string_append_c (text, ')')->str);
  game = nim_game_new (start, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    g_autoptr (NimMove) move = sample_move (moves[i], nim_game_get_position (game));

    g_assert_true (nim_game_play (game, move, NULL));
  }
  g_assert_cmpuint (nim_game_get_position (game)->n_rows, ==, NIM_MAX_ROWS_ON_BOARD + 2);

  g_assert_true (save_game (game, store));
  loaded = load_game (store, NULL);
  g_assert_true (nim_position_equal (nim_game_get_position (loaded), nim_game_get_position (game)));
}

int
main (int argc, char **argv)
{
  g_autofree char *state = g_dir_make_tmp ("nimbery-test-XXXXXX", NULL);
  int status;

  /* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks in GLib 2.74. */
  g_assert_nonnull (state);
  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/play/game-file/treblecross-keeps-its-rows", test_treblecross_keeps_its_rows);
  g_test_add_func ("/play/game-file/boards", test_boards);
  g_test_add_func ("/play/game-file/first-run", test_first_run);
  g_test_add_func ("/play/game-file/outgrown", test_outgrown);
  g_test_add_func ("/play/game-file/version-1", test_version_1);
  g_test_add_func ("/play/game-file/round", test_what_is_played_for);
  g_test_add_func ("/play/game-file/unknown-challenge",
                   test_a_challenge_that_is_gone_leaves_its_game);
  g_test_add_func ("/play/game-file/damaged", test_damaged);
  g_test_add_func ("/play/game-file/newer", test_newer);
  g_test_add_func ("/play/game-file/unwritable", test_unwritable);

  status = g_test_run ();
  g_assert_no_errno (g_rmdir (state));
  return status;
}
