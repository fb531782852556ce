#include "support/sample.h"

#include "base/nim-text.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-notation.h"
#include "support/euclid.h"

#define SEED 1901
#define VERTICES 6U
#define BIT(k) (1U << (k))

/* What the brute force takes each rule to mean. The octal codes are written from the right. */
static const struct {
  const char *keyword;
  const char *parameter;
  BruteKind kind;
  guint32 takes;
} meanings[] = {
  { "" }, /* Nim, or the subtraction game that a part's own takes spell. */
  { "nim", NULL, BRUTE_TAKE, BRUTE_ANY_NUMBER },
  { "sub", "2,3", BRUTE_TAKE, BIT (2) | BIT (3) },
  { "sub", "squares", BRUTE_TAKE, BIT (1) | BIT (4) | BIT (9) },
  { "sub", "primes", BRUTE_TAKE, BIT (2) | BIT (3) | BIT (5) | BIT (7) | BIT (11) },
  { "sub", "powers-of-2", BRUTE_TAKE, BIT (1) | BIT (2) | BIT (4) | BIT (8) },
  { "allbut", "2,3", BRUTE_TAKE, ~(BIT (2) | BIT (3)) },
  { "allbut", "1", BRUTE_TAKE, ~BIT (1) },
  { "take", "2*k >= n", BRUTE_HALF },
  { "take", "n % k == 0 and k < n", BRUTE_DIVISOR },
  { "kayles", NULL, BRUTE_OCTAL, 0770 },
  { "dawson-kayles", NULL, BRUTE_OCTAL, 0700 },
  { "dawson-chess", NULL, BRUTE_OCTAL, 07310 },
  { "officers", NULL, BRUTE_OCTAL, 060 },
  { "octal", "4.7", BRUTE_OCTAL, 074 },
  { "octal", "0.156", BRUTE_OCTAL, 06510 },
  { "octal", "0.123", BRUTE_OCTAL, 03210 },
  { "grundy", NULL, BRUTE_GRUNDY },
  { "lasker", NULL, BRUTE_LASKER },
  { "wythoff", NULL, BRUTE_WYTHOFF },
  { "moore", "1", BRUTE_MOORE, 1 },
  { "moore", "2", BRUTE_MOORE, 2 },
  { "moore", "3", BRUTE_MOORE, 3 },
  { "staircase", NULL, BRUTE_STAIRCASE },
  { "fibonacci", NULL, BRUTE_FIBONACCI, 0 },
  { "fibonacci", NULL, BRUTE_FIBONACCI, 3 },
  { "euclid", NULL, BRUTE_EUCLID },
  { "nimble", NULL, BRUTE_NIMBLE },
  { "silver-dollar", NULL, BRUTE_DOLLAR },
  { "graph", NULL, BRUTE_TOKENS },
  { "chomp", NULL, BRUTE_CHOMP },
  { "turtles", NULL, BRUTE_TURTLES, 2 },
  { "mock-turtles", NULL, BRUTE_TURTLES, 3 },
  { "ruler", NULL, BRUTE_RULER, BRUTE_ANY_NUMBER },
};

static const NimRuleClass *const unregistered[] = { &euclid_rule_class };

static void
add_family (const char *path, GTestDataFunc test, SampleFamily family)
{
  for (int misere = FALSE; misere <= TRUE; misere++) {
    g_autofree char *name = g_strconcat (path, misere ? "/misere-" : "/", family.name, NULL);

    family.misere = misere;
    g_test_add_data_func_full (name, g_memdup2 (&family, sizeof family), test, g_free);
  }
}

static void
add_plain_families (const char *path, GTestDataFunc test)
{
  add_family (path, test, (SampleFamily){ "nim-rows", SAMPLE_NIM });
  add_family (path, test, (SampleFamily){ "sums", SAMPLE_SUMS });
}

void
sample_add_tests (const char *path, GTestDataFunc test)
{
  add_plain_families (path, test);
  add_family (path, test, (SampleFamily){ "any-rule", SAMPLE_RULE });
}

void
sample_add_rule_tests (const char *path, GTestDataFunc test)
{
  guint n_classes;
  const NimRuleClass *const *classes = nim_registry_list (&n_classes);

  add_plain_families (path, test);
  for (guint i = 0; i < n_classes + G_N_ELEMENTS (unregistered); i++) {
    const char *keyword = (i < n_classes ? classes[i] : unregistered[i - n_classes])->keyword;

    add_family (path, test, (SampleFamily){ keyword, SAMPLE_RULE, .keyword = keyword });
  }
}

guint
sample_count_cases (const SampleFamily *family, guint most)
{
  return family->keyword != NULL ? most / 8 : most;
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

/* The program numbers vertices by the longest way from each, so only such graphs are picked. */
static guint32
pick_arrows (GRand *random)
{
  guint32 arrows = sample_between (random, 0, BIT (VERTICES * (VERTICES - 1) / 2) - 1);
  guint heights[VERTICES] = { 0 };

  for (guint from = 1; from < VERTICES; from++) {
    for (guint to = 0; to < from; to++)
      heights[from] = MAX (heights[from], brute_has_arrow (arrows, from, to) ? heights[to] + 1 : 0);
    if (heights[from] < heights[from - 1])
      return pick_arrows (random);
  }
  return arrows;
}

/* The piece, coin or row of chocolate that comes after @before, which is 0 for the first. */
static guint
pick_next (BruteKind kind, guint before, guint most, GRand *random)
{
  if (kind == BRUTE_DOLLAR)
    return before + sample_between (random, 1, most);
  if (kind == BRUTE_CHOMP)
    return g_rand_boolean (random) ? before : sample_between (random, before / 2, before);
  if (kind == BRUTE_TOKENS)
    return sample_between (random, 0, VERTICES - 1);
  return sample_between (random, 0, kind == BRUTE_NIMBLE ? most + 2 : 1);
}

static BrutePart
pick_board (BrutePart part, guint most, GRand *random)
{
  guint reach = most / 4 + 2;

  part.n_more = sample_between (
      random, 0, part.kind >= BRUTE_TURTLES ? MIN (most * 2 / 3, BRUTE_MAX_ROWS - 1) : most / 3);
  if (part.kind == BRUTE_TOKENS)
    part.takes = pick_arrows (random);

  part.size = part.kind == BRUTE_CHOMP ? sample_between (random, 1, reach + 1)
                                       : pick_next (part.kind, 0, reach, random);
  for (guint row = 0; row < part.n_more; row++)
    part.more[row] = pick_next (part.kind, row > 0 ? part.more[row - 1] : part.size, reach, random);
  return part;
}

/* A game under the rule @keyword, or any if that is NULL, with about @most matches at most. */
static BrutePart
pick_part (const char *keyword, guint most, GRand *random)
{
  BrutePart part = { 0 };
  guint found = 0;

  for (guint i = 1; i < G_N_ELEMENTS (meanings); i++) {
    if ((keyword == NULL || g_str_equal (keyword, meanings[i].keyword)) &&
        sample_between (random, 0, found++) == 0)
      part = (BrutePart){ meanings[i].kind, meanings[i].takes, .name = i };
  }
  if (found == 0)
    g_error ("The brute force does not know the rule %s", keyword);

  if (part.kind >= BRUTE_NIMBLE)
    return pick_board (part, most, random);
  if (part.kind == BRUTE_MOORE || part.kind == BRUTE_STAIRCASE)
    part.n_more = sample_between (random, 0, most > 6 ? 3 : 2);
  else if (part.kind >= BRUTE_WYTHOFF)
    part.n_more = 1;

  most = 2 * most / (part.n_more + 2);
  part.size = sample_between (random, 0, most);
  for (guint row = 0; row < part.n_more; row++)
    part.more[row] = sample_between (random, 0, most);
  return part;
}

BruteGame
sample_game (const SampleFamily *family, GRand *random)
{
  static const guint longest[] = { 0, 30, 16, 9, 6, 4 };
  static const guint longest_under_any_rule[] = { 0, 11, 6, 3 };
  BruteGame game = { family->misere,
                     sample_between (random, 1, family->kind == SAMPLE_RULE ? 3 : 5) };
  guint own = family->kind == SAMPLE_RULE ? sample_between (random, 0, game.n_parts - 1) : 0;

  for (guint i = 0; i < game.n_parts; i++) {
    BrutePart *part = &game.parts[i];

    if (family->kind == SAMPLE_RULE) {
      *part = pick_part (i == own ? family->keyword : NULL, longest_under_any_rule[game.n_parts],
                         random);
    } else {
      part->size = sample_between (random, 0, longest[game.n_parts]);
      part->takes = family->kind == SAMPLE_NIM ? BRUTE_ANY_NUMBER : pick_takes (random);
    }
  }
  return game;
}

/* Rules keep their tables of values, so each is made once. */
static NimRule *
get_named_rule (guint name)
{
  static NimRule *rules[G_N_ELEMENTS (meanings)];
  const NimRuleClass *klass = nim_registry_find (meanings[name].keyword);

  for (gsize i = 0; klass == NULL && i < G_N_ELEMENTS (unregistered); i++)
    klass = g_str_equal (unregistered[i]->keyword, meanings[name].keyword) ? unregistered[i] : NULL;
  if (rules[name] == NULL)
    rules[name] = nim_rule_parse (klass, meanings[name].parameter, NULL, NULL);
  return nim_rule_ref (rules[name]);
}

/* Vertex 0 is called z, vertex 1 y, and so on. */
static NimRule *
create_graph (guint32 arrows)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint vertex = 0; vertex < VERTICES; vertex++)
    g_string_append_printf (text, "%c,", 'z' - (int) vertex);
  for (guint pair = 0; pair < VERTICES * VERTICES; pair++) {
    if (brute_has_arrow (arrows, pair / VERTICES, pair % VERTICES))
      g_string_append_printf (text, "%c>%c,", 'z' - (int) (pair / VERTICES),
                              'z' - (int) (pair % VERTICES));
  }
  return nim_rule_parse (&nim_rule_class_tokens, text->str, NULL, NULL);
}

static NimRule *
create_rule (const BrutePart *part)
{
  g_autoptr (GString) set = g_string_new (NULL);

  if (part->kind == BRUTE_FIBONACCI)
    return nim_rule_parse (&nim_rule_class_fibonacci,
                           part->takes > 0 ? NIM_NUMBER (part->takes) : NULL, NULL, NULL);
  if (part->kind == BRUTE_TOKENS)
    return create_graph (part->takes);
  if (part->name > 0)
    return get_named_rule (part->name);
  if (part->takes == BRUTE_ANY_NUMBER)
    return nim_rule_new_nim ();

  for (guint count = 1; count < 32; count++) {
    if (part->takes >> count & 1)
      g_string_append_printf (set, "%u ", count);
  }
  return nim_rule_parse (&nim_rule_class_subtraction, set->str, NULL, NULL);
}

NimPosition *
sample_position (const BruteGame *game)
{
  g_autoptr (GPtrArray) rules = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_rule_unref);
  guint64 rows[BRUTE_MAX_PARTS][BRUTE_MAX_ROWS];
  NimPart parts[BRUTE_MAX_PARTS];

  for (guint i = 0; i < game->n_parts; i++) {
    const BrutePart *part = &game->parts[i];

    rows[i][0] = part->size;
    for (guint row = 0; row < part->n_more; row++)
      rows[i][row + 1] = part->more[row];
    parts[i] = (NimPart){ create_rule (part), rows[i], .n_rows = 1 + part->n_more };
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

  return nim_solver_dup_analysis (solver, position);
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

NimStep *
sample_find_step (GPtrArray *steps, const char *id)
{
  for (guint i = 0; i < steps->len; i++) {
    if (g_str_equal (((NimStep *) steps->pdata[i])->id, id))
      return steps->pdata[i];
  }
  return NULL;
}

guint
sample_count_marks (const NimFrame *frame, NimMarkKind kind, const NimCut *cut)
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

/* A bit for each number in the braces of @notation. */
static guint32
read_set (const char *notation)
{
  guint32 set = 0;

  for (const char *next = strchr (notation, '{'); next != NULL; next = strchr (next + 1, ','))
    set |= 1U << g_ascii_strtoull (next + 1, NULL, 10);
  return set;
}

static BrutePart
convert_part (const NimPart *part)
{
  static const struct {
    const char *keyword;
    BruteKind kind;
    guint32 takes; /* Unless the braces say. */
  } kinds[] = {
    { "nim", BRUTE_TAKE, BRUTE_ANY_NUMBER },
    { "sub", BRUTE_TAKE },
    { "kayles", BRUTE_OCTAL, 0770 },
    { "staircase", BRUTE_STAIRCASE },
    { "wythoff", BRUTE_WYTHOFF },
    { "moore", BRUTE_MOORE },
    { "fibonacci", BRUTE_FIBONACCI },
    { "nimble", BRUTE_NIMBLE },
    { "silver-dollar", BRUTE_DOLLAR },
    { "chomp", BRUTE_CHOMP },
    { "turtles", BRUTE_TURTLES, 2 },
    { "mock-turtles", BRUTE_TURTLES, 3 },
    { "ruler", BRUTE_RULER, BRUTE_ANY_NUMBER },
  };
  const char *braces = strchr (part->rule->notation, '{');
  BrutePart brute = { .size = (guint) part->rows[0], .n_more = part->n_rows - 1 };
  gsize i = 0;

  while (!g_str_equal (kinds[i].keyword, part->rule->klass->keyword))
    g_assert_cmpuint (++i, <, G_N_ELEMENTS (kinds));
  g_assert_cmpuint (part->n_rows, <=, BRUTE_MAX_ROWS);

  brute.kind = kinds[i].kind;
  if (braces == NULL)
    brute.takes = kinds[i].takes;
  else if (brute.kind == BRUTE_TAKE)
    brute.takes = read_set (braces);
  else
    brute.takes = (guint32) g_ascii_strtoull (braces + 1, NULL, 10);
  for (guint row = 1; row < part->n_rows; row++)
    brute.more[row - 1] = (guint) part->rows[row];
  return brute;
}

BruteGame
sample_to_brute (const NimPosition *position)
{
  BruteGame game = { position->misere, position->n_parts };

  for (guint i = 0; i < position->n_parts; i++)
    game.parts[i] = convert_part (&position->parts[i]);
  return game;
}
