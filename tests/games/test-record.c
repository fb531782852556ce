#include "play/games/nim-record.h"
#include "support/scratch.h"

#define assert_score(record, id, opponent, expected_won, expected_played)                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    NimScore score_ = nim_record_get_score (record, nim_presets_find (id), opponent);              \
    g_assert_cmpuint (score_.won, ==, expected_won);                                               \
    g_assert_cmpuint (score_.played, ==, expected_played);                                         \
  }                                                                                                \
  G_STMT_END

static char *
dup_path (const char *name)
{
  return g_build_filename (scratch_get_folder (), name, NULL);
}

static char *
dup_text (const char *name)
{
  g_autofree char *path = dup_path (name);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static NimStore *
create_store (const char *text)
{
  g_autofree char *path = dup_path (NIM_RECORD_FILE_NAME);

  if (text != NULL)
    g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return nim_store_new (path, NIM_RECORD_FILE_VERSION);
}

static NimRecord *
load (NimStore *store)
{
  NimRecord *record = nim_record_new ();

  g_assert_true (nim_record_load (record, store, NULL));
  return record;
}

static void
count_change (NimRecord *record, guint *changes)
{
  (*changes)++;
}

static void
test_flames (void)
{
  static const struct {
    NimFlame earned;
    NimFlame kept;
    guint losses;
  } tries[] = {
    { NIM_FLAME_NONE, NIM_FLAME_NONE, 1 },       { NIM_FLAME_NONE, NIM_FLAME_NONE, 2 },
    { NIM_FLAME_OUTLINE, NIM_FLAME_OUTLINE, 0 }, { NIM_FLAME_NONE, NIM_FLAME_OUTLINE, 1 },
    { NIM_FLAME_LIT, NIM_FLAME_LIT, 0 },         { NIM_FLAME_OUTLINE, NIM_FLAME_LIT, 0 },
    { NIM_FLAME_NONE, NIM_FLAME_LIT, 1 },
  };
  g_autoptr (NimRecord) record = nim_record_new ();
  const NimChallenge *challenge = nim_challenges_get (3);
  guint changes = 0;

  g_signal_connect (record, "changed", G_CALLBACK (count_change), &changes);
  for (guint i = 0; i < G_N_ELEMENTS (tries); i++) {
    nim_record_add_try (record, challenge, tries[i].earned);
    g_assert_cmpint (nim_record_get_flame (record, challenge), ==, tries[i].kept);
    g_assert_cmpuint (nim_record_get_losses (record, challenge), ==, tries[i].losses);
    g_assert_cmpuint (nim_record_count_won (record), ==, tries[i].kept != NIM_FLAME_NONE);
    g_assert_cmpuint (changes, ==, i + 1);
  }
}

static void
test_next (void)
{
  g_autoptr (NimRecord) record = nim_record_new ();

  g_assert_cmpuint (nim_record_find_next (record)->number, ==, 1);
  nim_record_add_try (record, nim_challenges_get (5), NIM_FLAME_NONE);
  g_assert_cmpuint (nim_record_find_next (record)->number, ==, 1);
  nim_record_add_try (record, nim_challenges_get (1), NIM_FLAME_OUTLINE);
  g_assert_cmpuint (nim_record_find_next (record)->number, ==, 3);

  for (guint i = 2; i < nim_challenges_count (); i++)
    nim_record_add_try (record, nim_challenges_get (i), NIM_FLAME_LIT);
  g_assert_cmpuint (nim_record_find_next (record)->number, ==, 1);
  nim_record_add_try (record, nim_challenges_get (0), NIM_FLAME_LIT);
  g_assert_cmpuint (nim_record_find_next (record)->number, ==, 2);
  nim_record_add_try (record, nim_challenges_get (1), NIM_FLAME_LIT);
  g_assert_null (nim_record_find_next (record));
}

static void
test_scores (void)
{
  g_autoptr (NimStore) store = create_store (NULL);
  g_autoptr (NimRecord) record = load (store);
  g_autoptr (NimRecord) again = NULL;
  const NimPreset *kayles = nim_presets_find ("kayles");

  nim_record_add_game (record, kayles, NIM_OPPONENT_HARD, TRUE);
  nim_record_add_game (record, kayles, NIM_OPPONENT_HARD, FALSE);
  nim_record_add_game (record, kayles, NIM_OPPONENT_EASY, TRUE);
  nim_record_add_game (record, kayles, NIM_OPPONENT_NONE, TRUE);
  g_assert_true (nim_record_save (record, store, NULL));

  again = load (store);
  assert_score (again, "kayles", NIM_OPPONENT_HARD, 1, 2);
  assert_score (again, "kayles", NIM_OPPONENT_EASY, 1, 1);
  assert_score (again, "kayles", NIM_OPPONENT_NONE, 0, 0);
  assert_score (again, "grundy", NIM_OPPONENT_HARD, 0, 0);
}

static void
check_sample (NimRecord *record)
{
  g_assert_cmpint (nim_record_get_flame (record, nim_challenges_find ("two-short-rows")), ==,
                   NIM_FLAME_LIT);
  g_assert_cmpint (nim_record_get_flame (record, nim_challenges_find ("two-rows")), ==,
                   NIM_FLAME_OUTLINE);
  g_assert_cmpuint (nim_record_get_losses (record, nim_challenges_find ("two-long-rows")), ==, 3);
  g_assert_cmpuint (nim_record_count_won (record), ==, 2);
  assert_score (record, "classic", NIM_OPPONENT_MEDIUM, 7, 10);
  assert_score (record, "marienbad", NIM_OPPONENT_PERFECT, 0, 2);
}

static void
test_version_1 (void)
{
  g_autofree char *sample = NULL;
  g_autofree char *saved = NULL;
  g_autoptr (NimStore) store = NULL;
  g_autoptr (NimRecord) record = NULL;
  g_autoptr (NimRecord) again = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "games", "samples", "record-v1.ini", NULL), &sample, NULL,
      NULL));
  store = create_store (sample);
  record = load (store);
  check_sample (record);

  nim_record_add_game (record, nim_presets_find ("kayles"), NIM_OPPONENT_EASY, TRUE);
  g_assert_true (nim_record_save (record, store, NULL));
  again = load (store);
  check_sample (again);
  saved = dup_text (NIM_RECORD_FILE_NAME);
  g_assert_nonnull (strstr (saved, "[Challenge one-that-was-removed]\nFlame=lit\n"));
  g_assert_nonnull (strstr (saved, "[Game one-that-was-removed easy]\nWon=1\nPlayed=1\n"));
}

static void
test_odd_values (void)
{
  g_autoptr (NimStore) store = create_store ("[Nimbery]\nVersion=1\n"
                                             "[Challenge two-rows]\nFlame=blue\nLosses=-4\n"
                                             "[Game classic easy]\nWon=5\nPlayed=many\n"
                                             "[Game classic hard]\nWon=0\nPlayed=2147483647\n");
  g_autoptr (NimRecord) record = load (store);

  g_assert_cmpuint (nim_record_count_won (record), ==, 0);
  g_assert_cmpuint (nim_record_get_losses (record, nim_challenges_find ("two-rows")), ==, 0);
  assert_score (record, "classic", NIM_OPPONENT_EASY, 5, 5);
  nim_record_add_game (record, nim_presets_find ("classic"), NIM_OPPONENT_HARD, TRUE);
  assert_score (record, "classic", NIM_OPPONENT_HARD, 1, G_MAXINT - 1);
}

/* Loading @text fails with @code. After a new flame is saved, the text is still in @kept_as. */
static void
check_unreadable (const char *text, NimError code, const char *kept_as)
{
  g_autoptr (NimStore) store = create_store (text);
  g_autoptr (NimRecord) record = nim_record_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;

  g_assert_false (nim_record_load (record, store, &error));
  g_assert_error (error, NIM_ERROR, (int) code);
  g_assert_cmpuint (nim_record_count_won (record), ==, 0);

  nim_record_add_try (record, nim_challenges_get (0), NIM_FLAME_LIT);
  g_assert_true (nim_record_save (record, store, NULL));
  kept = dup_text (kept_as);
  g_assert_cmpstr (kept, ==, text);
}

static void
test_damaged (void)
{
  check_unreadable ("[Challenge two-rows]\nFlame=lit\n[Nimb", NIM_ERROR_DAMAGED,
                    NIM_RECORD_FILE_NAME ".damaged-1");
}

static void
test_newer (void)
{
  check_unreadable ("[Nimbery]\nVersion=2\n[Challenge two-rows]\nFlame=lit\n", NIM_ERROR_NEWER,
                    NIM_RECORD_FILE_NAME);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/games/record/flames", test_flames);
  g_test_add_func ("/games/record/next", test_next);
  g_test_add_func ("/games/record/scores", test_scores);
  g_test_add_func ("/games/record/version-1", test_version_1);
  g_test_add_func ("/games/record/odd-values", test_odd_values);
  g_test_add_func ("/games/record/damaged", test_damaged);
  g_test_add_func ("/games/record/newer", test_newer);

  return g_test_run ();
}
