#include "support/sample.h"

#include "rules/nim-notation.h"
#include "rules/nim-registry.h"
#include "support/extra-rules.h"

#define SEED 1901

void
sample_add_tests (const char *path, GTestDataFunc test)
{
  static const SampleFamily families[] = {
    { "nim", SAMPLE_NIM, FALSE },
    { "misere-nim", SAMPLE_NIM, TRUE },
    { "sums", SAMPLE_SUMS, FALSE },
    { "misere-sums", SAMPLE_SUMS, TRUE },
    { "kayles-wythoff", SAMPLE_EXTRA, FALSE },
    { "misere-kayles-wythoff", SAMPLE_EXTRA, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (families); i++) {
    g_autofree char *name = g_strjoin ("/", path, families[i].name, NULL);

    g_test_add_data_func (name, &families[i], test);
  }
}

GRand *
sample_random (void)
{
  return g_rand_new_with_seed (SEED);
}

guint
sample_between (GRand *random, guint least, guint most)
{
  return (guint) g_rand_int_range (random, (gint32) least, (gint32) most + 1);
}

static guint32
pick_takes (GRand *random)
{
  guint form = sample_between (random, 0, 3);
  guint least = form == 0 ? 1 : sample_between (random, 2, 4);
  guint length = sample_between (random, 1, 5);

  if (form <= 1)
    return ((1U << length) - 1) << least;
  return form == 2 ? sample_between (random, 1, 127) << 1 : BRUTE_ANY_NUMBER;
}

BruteGame
sample_game (const SampleFamily *family, GRand *random)
{
  static const guint longest[] = { 0, 30, 16, 9, 6, 4 };
  gboolean extra = family->kind == SAMPLE_EXTRA;
  BruteGame game = { family->misere, sample_between (random, 1, extra ? 2 : 5) };

  for (guint i = 0; i < game.n_parts; i++) {
    BrutePart *part = &game.parts[i];

    part->size = sample_between (random, 0, extra ? 7 : longest[game.n_parts]);
    if (extra)
      part->kind = (BruteKind) sample_between (
          random, i + 1 == game.n_parts ? BRUTE_KAYLES : BRUTE_TAKE, BRUTE_WYTHOFF);
    if (part->kind == BRUTE_WYTHOFF)
      part->second = sample_between (random, 0, 5);
    if (part->kind == BRUTE_TAKE)
      part->takes = family->kind == SAMPLE_NIM ? BRUTE_ANY_NUMBER : pick_takes (random);
  }
  return game;
}

static NimRule *
create_rule (const BrutePart *part)
{
  g_autoptr (GString) set = g_string_new (NULL);

  if (part->kind != BRUTE_TAKE)
    return (part->kind == BRUTE_KAYLES ? &extra_rule_kayles : &extra_rule_wythoff)
        ->parse (NULL, NULL, NULL);
  if (part->takes == BRUTE_ANY_NUMBER)
    return nim_rule_new_nim ();

  for (guint count = 1; count < 32; count++) {
    if (part->takes >> count & 1)
      g_string_append_printf (set, "%u ", count);
  }
  return nim_rule_class_subtraction.parse (set->str, NULL, NULL);
}

NimPosition *
sample_position (const BruteGame *game)
{
  g_autoptr (GPtrArray) rules = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_rule_unref);
  guint64 rows[BRUTE_MAX_PARTS][2];
  NimPart parts[BRUTE_MAX_PARTS];

  for (guint i = 0; i < game->n_parts; i++) {
    const BrutePart *part = &game->parts[i];

    rows[i][0] = part->size;
    rows[i][1] = part->second;
    parts[i] =
        (NimPart){ create_rule (part), rows[i], .n_rows = part->kind == BRUTE_WYTHOFF ? 2 : 1 };
    g_ptr_array_add (rules, parts[i].rule);
  }
  return nim_position_new (parts, game->n_parts, game->misere);
}

NimPosition *
sample_parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  NimPosition *position = nim_notation_parse (text, NIM_MAX_ROWS, NULL, &error);

  if (position == NULL)
    g_error ("“%s” was refused: %s", text, error->message);
  return position;
}

NimMove *
sample_move (const char *text, const NimPosition *position)
{
  g_autoptr (GError) error = NULL;
  NimMove *move = nim_move_parse (text, position, &error);

  g_assert_no_error (error);
  return move;
}

NimAnalysis *
sample_analyse (const char *text, guint64 budget)
{
  g_autoptr (NimSolver) solver = nim_solver_new (budget, NULL);
  g_autoptr (NimPosition) position = sample_parse (text);

  return nim_solver_analyse (solver, position);
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static char *
join_sorted (GPtrArray *words)
{
  g_ptr_array_sort (words, compare_words);
  g_ptr_array_add (words, NULL);
  return g_strjoinv (" ", (char **) words->pdata);
}

char *
sample_join_moves (GPtrArray *moves, const NimPosition *position)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < moves->len; i++)
    g_ptr_array_add (words, nim_move_to_string (moves->pdata[i], position));
  return join_sorted (words);
}

char *
sample_join_brute_moves (const BruteGame *game, gboolean only_winning)
{
  g_autoptr (GArray) options = brute_options (game);
  g_autoptr (GPtrArray) words = g_ptr_array_new ();

  for (guint i = 0; i < options->len; i++) {
    BruteOption *option = &g_array_index (options, BruteOption, i);

    if (!only_winning || !brute_wins (&option->after))
      g_ptr_array_add (words, option->move);
  }
  return join_sorted (words);
}

void
sample_play (BruteGame *game, const NimMove *move, const NimPosition *position)
{
  g_autofree char *text = nim_move_to_string (move, position);

  assert_in (position, brute_play (game, text));
}
