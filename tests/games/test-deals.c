/* The challenges and free play, held against the brute force. Its messages say how often
 * random play wins each challenge; -m thorough measures that on twenty times as many games. */

#include "game/nim-sites.h"
#include "learn/nim-course.h"
#include "play/games/nim-challenges.h"
#include "play/games/nim-presets.h"
#include "play/games/nim-recipe.h"
#include "support/sample.h"

#define DEALS 200
#define GAMES 20
#define RANDOM_GAMES 100

/* The set of a subtraction game, from its notation, such as sub{1,3..5}. */
static guint32
read_takes (const char *notation)
{
  guint32 takes = 0;

  for (char *next = strchr (notation, '{'); *next != '}';) {
    guint64 count = g_ascii_strtoull (next + 1, &next, 10);
    guint64 last = *next == '.' ? g_ascii_strtoull (next + 2, &next, 10) : count;

    while (count <= last)
      takes |= 1U << count++;
  }
  return takes;
}

static BrutePart
read_rule (const NimRule *rule)
{
  static const struct {
    const char *keyword;
    BrutePart part;
  } meanings[] = {
    { "nim", { BRUTE_TAKE, BRUTE_ANY_NUMBER } },
    { "kayles", { BRUTE_OCTAL, 0770 } },
    { "grundy", { BRUTE_GRUNDY } },
    { "wythoff", { BRUTE_WYTHOFF } },
    { "staircase", { BRUTE_STAIRCASE } },
    { "moore", { BRUTE_MOORE } },
    { "fibonacci", { BRUTE_FIBONACCI } },
    { "nimble", { BRUTE_NIMBLE } },
    { "silver-dollar", { BRUTE_DOLLAR } },
    { "graph", { BRUTE_TOKENS } },
    { "chomp", { BRUTE_CHOMP } },
    { "turtles", { BRUTE_TURTLES, 2 } },
    { "mock-turtles", { BRUTE_TURTLES, 3 } },
    { "ruler", { BRUTE_RULER, BRUTE_ANY_NUMBER } },
  };
  const char *brace = strchr (rule->notation, '{');

  if (g_str_equal (rule->klass->keyword, "sub"))
    return (BrutePart){ BRUTE_TAKE, read_takes (rule->notation) };

  for (guint i = 0; i < G_N_ELEMENTS (meanings); i++) {
    BrutePart part = meanings[i].part;

    if (!g_str_equal (rule->klass->keyword, meanings[i].keyword))
      continue;
    if (brace != NULL && (part.kind == BRUTE_MOORE || part.kind == BRUTE_FIBONACCI))
      part.takes = (guint32) g_ascii_strtoull (brace + 1, NULL, 10);
    return part;
  }
  g_error ("The brute force does not know the rule %s", rule->notation);
}

/* As brute_has_arrow() takes them. */
static guint32
read_arrows (const NimPart *part)
{
  g_autoptr (NimSites) board = nim_sites_new (part);
  guint32 arrows = 0;

  for (guint i = 0; i < board->links->len; i++) {
    NimLink link = g_array_index (board->links, NimLink, i);

    g_assert_true (link.to < link.from && link.from < 8);
    arrows |= 1U << (link.from * (link.from - 1) / 2 + link.to);
  }
  return arrows;
}

static BrutePart
read_part (const NimPart *part)
{
  BrutePart copy = read_rule (part->rule);

  g_assert_cmpuint (part->n_rows, <=, BRUTE_MAX_ROWS);
  if (copy.kind == BRUTE_TOKENS)
    copy.takes = read_arrows (part);
  copy.size = (guint) part->rows[0];
  for (; copy.n_more + 1 < part->n_rows; copy.n_more++)
    copy.more[copy.n_more] = (guint) part->rows[copy.n_more + 1];
  return copy;
}

/* Whether the player to move wins, according to the brute force. Grundy's game falls into more
 * rows than that can hold, so there it plays out each row alone, and their values are added. */
static gboolean
wins (const NimPosition *position)
{
  BruteGame game = { .misere = position->misere };
  guint total = 0;

  if (!position->misere && read_rule (position->parts[0].rule).kind == BRUTE_GRUNDY) {
    for (guint i = 0; i < position->n_parts; i++)
      total ^= brute_value (&(BruteGame){ FALSE, 1, { read_part (&position->parts[i]) } });
    return total != 0;
  }

  g_assert_cmpuint (position->n_parts, <=, BRUTE_MAX_PARTS);
  for (; game.n_parts < position->n_parts; game.n_parts++)
    game.parts[game.n_parts] = read_part (&position->parts[game.n_parts]);
  return brute_wins (&game);
}

/* A player returns the position after its move. */
typedef NimPosition *(*Player) (const NimPosition *position, GRand *random);

static NimPosition *
move_at_random (const NimPosition *position, GRand *random)
{
  g_auto (NimMoveIter) iter = { .position = position };
  g_autoptr (NimMove) chosen = NULL;

  for (guint seen = 0; nim_move_iter_next (&iter); seen++) {
    if (sample_between (random, 0, seen) == 0) {
      g_clear_pointer (&chosen, nim_move_free);
      chosen = nim_move_copy (iter.move);
    }
  }
  return nim_move_dup_result (chosen, position);
}

static NimPosition *
move_by_brute_force (const NimPosition *position, GRand *random)
{
  g_auto (NimMoveIter) iter = { .position = position };

  while (nim_move_iter_next (&iter)) {
    g_autoptr (NimPosition) result = nim_move_dup_result (iter.move, position);

    if (!wins (result))
      return g_steal_pointer (&result);
  }
  return move_at_random (position, random);
}

static NimPosition *
move_as (NimOpponent opponent, NimPosition *position, GRand *random)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimMove) move = nim_opponent_choose (opponent, solver, position, random, NULL);

  return nim_move_dup_result (move, position);
}

/* Whether @player beats @opponent from @start. */
static gboolean
play (NimPosition *start, Player player, gboolean starts, NimOpponent opponent, GRand *random)
{
  g_autoptr (NimPosition) position = nim_position_ref (start);
  gboolean to_move = starts;

  for (; !nim_position_is_over (position); to_move = !to_move) {
    g_autoptr (NimPosition) before = position;

    position = to_move ? player (before, random) : move_as (opponent, before, random);
  }
  return to_move == position->misere;
}

static int
compare_rows (const void *a, const void *b)
{
  return (*(const guint64 *) a > *(const guint64 *) b) -
         (*(const guint64 *) a < *(const guint64 *) b);
}

/* What somebody who learns positions by heart would remember. */
static char *
dup_look (const NimPosition *position)
{
  g_autoptr (NimPosition) copy = nim_position_new_with_misere (position, FALSE);

  if (nim_position_is_plain_nim (copy))
    qsort (copy->rows, copy->n_rows, sizeof (guint64), compare_rows);
  return nim_position_to_string (copy);
}

static GHashTable *
create_set (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

/* Takes @position, which must differ from @previous, puts it in its place and notes it in @seen. */
static void
note_deal (NimPosition **previous, NimPosition *position, GHashTable *seen)
{
  g_autoptr (NimPosition) old = *previous;
  g_autofree char *old_look = old != NULL ? dup_look (old) : NULL;
  char *look = dup_look (position);

  g_assert_cmpstr (look, !=, old_look);
  assert_in (position, !nim_position_is_over (position));
  g_hash_table_add (seen, look);
  *previous = position;
}

static void
check_variety (const NimChallenge *challenge, GRand *random)
{
  g_autoptr (GHashTable) seen = create_set ();
  g_autoptr (GHashTable) seen_traps = create_set ();
  g_autoptr (NimPosition) position = NULL;
  guint traps = 0;

  for (guint i = 0; i < DEALS; i++) {
    note_deal (&position, nim_challenge_deal (challenge, position, random), seen);
    if (!wins (position)) {
      g_hash_table_add (seen_traps, dup_look (position));
      traps++;
    }
  }

  g_test_message ("%u of %u deals are traps; %u positions, %u of them traps", traps, DEALS,
                  g_hash_table_size (seen), g_hash_table_size (seen_traps));
  g_assert_cmpuint (traps, >, DEALS * 35 / 100);
  g_assert_cmpuint (traps, <, DEALS * 65 / 100);
  g_assert_cmpuint (g_hash_table_size (seen), >=, 10);
  g_assert_cmpuint (g_hash_table_size (seen_traps), >=, 4);
}

/* With the right choice of starter it is won. The other choice loses to perfect play, and
 * neither is always right. */
static void
check_winnable (const NimChallenge *challenge, GRand *random)
{
  guint starts = 0;

  for (guint i = 0; i < GAMES; i++) {
    g_autoptr (NimPosition) start = nim_challenge_deal (challenge, NULL, random);
    gboolean should_start = wins (start);

    assert_in (start, play (start, move_by_brute_force, should_start, challenge->opponent, random));
    if (challenge->opponent == NIM_OPPONENT_PERFECT)
      assert_in (start,
                 !play (start, move_by_brute_force, !should_start, challenge->opponent, random));
    starts += should_start ? 1 : 0;
  }

  g_assert_cmpuint (starts, >, 0);
  g_assert_cmpuint (starts, <, GAMES);
}

static void
check_luck (const NimChallenge *challenge, GRand *random)
{
  guint games = g_test_thorough () ? 20 * RANDOM_GAMES : RANDOM_GAMES;
  guint won = 0;

  for (guint i = 0; i < games; i++) {
    g_autoptr (NimPosition) start = nim_challenge_deal (challenge, NULL, random);

    won +=
        play (start, move_at_random, g_rand_boolean (random), challenge->opponent, random) ? 1 : 0;
  }

  g_test_message ("Random play won %u of %u", won, games);
  if (challenge->opponent == NIM_OPPONENT_PERFECT)
    g_assert_cmpuint (won, <=, games * 6 / 100);
}

static void
test_challenge (gconstpointer data)
{
  const NimChallenge *challenge = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (challenge->id));

  g_assert_nonnull (nim_course_get_lesson (nim_course_get (), challenge->lesson));
  check_variety (challenge, random);
  check_winnable (challenge, random);
  check_luck (challenge, random);
}

static void
test_ladder (void)
{
  g_autoptr (GHashTable) titles = create_set ();
  guint count = nim_challenges_count ();

  g_assert_cmpuint (count, >=, 40);
  g_assert_null (nim_challenges_find ("no-such-challenge"));
  g_assert_null (nim_challenges_find (NULL));

  for (guint i = 0; i < count; i++) {
    const NimChallenge *challenge = nim_challenges_get (i);

    g_assert_cmpuint (challenge->number, ==, i + 1);
    g_assert_true (nim_challenges_find (challenge->id) == challenge);
    g_assert_true (nim_challenge_get_next (challenge) ==
                   (i + 1 < count ? nim_challenges_get (i + 1) : NULL));
    g_assert_true (g_hash_table_add (titles, g_strdup (challenge->title)));
    g_assert_nonnull (challenge->group);
    g_assert_cmpint (challenge->opponent, >=,
                     i >= count / 2 ? NIM_OPPONENT_PERFECT : NIM_OPPONENT_EASY);
  }
}

static void
test_preset (gconstpointer data)
{
  const NimPreset *preset = data;
  g_autoptr (GRand) random = sample_random ();
  g_autoptr (NimPosition) classic = nim_preset_dup_classic (preset);

  g_assert_true (nim_presets_find (preset->id) == preset);
  assert_position (classic, preset->classic);
  assert_in (classic, wins (classic) == !preset->goes_second);
  if (preset->move != NULL) {
    g_autoptr (NimMove) move = sample_move (preset->move, classic);
    g_autoptr (NimPosition) result = nim_move_dup_result (move, classic);

    assert_in (result, wins (result));
  }

  for (int first_wins = FALSE; first_wins <= TRUE; first_wins++) {
    g_autoptr (GHashTable) seen = create_set ();
    g_autoptr (NimPosition) position = nim_position_ref (classic);

    for (guint i = 0; i < DEALS / 4; i++) {
      note_deal (&position, nim_preset_deal (preset, first_wins, position, random), seen);
      assert_in (position, wins (position) == first_wins);
      assert_in (position, position->misere == classic->misere);
      assert_in (position, position->parts[0].rule->klass == classic->parts[0].rule->klass);
    }
    g_assert_cmpuint (g_hash_table_size (seen), >=, first_wins ? 8 : 3);
  }
}

static void
test_recipes (void)
{
  static const struct {
    const char *recipe;
    const char *fillings;
  } cases[] = {
    { "nim(3,4)", "nim(3,4)" },
    { "[9..11]", "9 10 11" },
    { "[H|T][H|T]", "HH HT TH TT" },
    { "[a=1..2]-[b=x|y]-[a][b]", "1-x-1x 1-y-1y 2-x-2x 2-y-2y" },
    { "5[|,[1..2]]", "5 5,1 5,2" },
    { "sub{1..[2..3]}", "sub{1..2} sub{1..3}" },
    { "[a|b],[1..2|3]", "a,1..2 a,3 b,1..2 b,3" },
  };
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (GStrv) fillings = g_strsplit (cases[i].fillings, " ", -1);
    g_autoptr (GHashTable) seen = create_set ();

    for (guint deal = 0; deal < DEALS; deal++)
      g_hash_table_add (seen, nim_recipe_fill (cases[i].recipe, random));
    g_assert_cmpuint (g_hash_table_size (seen), ==, g_strv_length (fillings));
    for (char **filling = fillings; *filling != NULL; filling++)
      g_assert_true (g_hash_table_contains (seen, *filling));
  }
}

static void
test_refused_fillings (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < GAMES; i++) {
    g_autoptr (NimPosition) position =
        nim_recipe_deal ("wythoff([0,0|1,2|1,2,3|2,2])", NIM_OUTCOME_LOSS, NULL, random);

    assert_position (position, "wythoff(1,2)");
  }
}

int
main (int argc, char **argv)
{
  guint n_presets;
  const NimPreset *presets = nim_presets_list (&n_presets);

  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/games/recipes/fill", test_recipes);
  g_test_add_func ("/games/recipes/refused", test_refused_fillings);
  g_test_add_func ("/games/ladder", test_ladder);
  for (guint i = 0; i < nim_challenges_count (); i++) {
    g_autofree char *path = g_strconcat ("/games/challenge/", nim_challenges_get (i)->id, NULL);

    g_test_add_data_func (path, nim_challenges_get (i), test_challenge);
  }
  for (guint i = 0; i < n_presets; i++) {
    g_autofree char *path = g_strconcat ("/games/preset/", presets[i].id, NULL);

    g_test_add_data_func (path, &presets[i], test_preset);
  }

  return g_test_run ();
}
