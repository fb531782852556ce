#include "support/brute.h"

typedef guint (*Question) (const BruteGame *game);

static BruteOption *
add_option (GArray *options, const BruteGame *game)
{
  BruteOption option = { .after = *game };

  g_array_append_val (options, option);
  return &g_array_index (options, BruteOption, options->len - 1);
}

/* Takes @count from the row called @name, keeping @left matches to the left of them. */
static void
add_cut (GArray *options, const BruteGame *game, guint index, char name, guint left, guint count)
{
  BruteOption *option = add_option (options, game);
  BruteGame *after = &option->after;
  guint right = game->parts[index].size - left - count;

  if (right == 0)
    g_snprintf (option->move, sizeof option->move, "%c-%u", name, count);
  else
    g_snprintf (option->move, sizeof option->move, "%c-%u@%u", name, count, left);

  after->parts[index].size = left > 0 ? left : right;
  if (after->parts[index].kind == BRUTE_FIBONACCI)
    after->parts[index].takes = 2 * count;
  if (left > 0 && right > 0) {
    g_assert_cmpuint (after->n_parts, <, BRUTE_MAX_PARTS);
    for (guint i = after->n_parts++; i > index; i--)
      after->parts[i] = after->parts[i - 1];
    after->parts[index + 1].size = right;
  }
}

static gboolean
allows_cut (const BrutePart *part, guint left, guint count)
{
  guint right = part->size - left - count;
  guint pieces = (left > 0 ? 1U : 0U) + (right > 0 ? 1U : 0U);
  guint digit = count < 10 ? part->takes >> 3 * count & 7 : 0;
  /* A code that never leaves two pieces is played at the end of the row, like any other take. */
  gboolean anywhere = (part->takes & 04444444444) != 0;

  if (count == 0 && pieces < 2)
    return FALSE;
  if (part->kind == BRUTE_OCTAL)
    return (digit >> pieces & 1) != 0 && (anywhere || right == 0);
  if (part->kind == BRUTE_GRUNDY)
    return count == 0 && left != right;
  if (part->kind == BRUTE_LASKER)
    return count == 0 || pieces < 2;

  if (count == 0 || right > 0)
    return FALSE;
  if (part->kind == BRUTE_HALF)
    return count >= left;
  if (part->kind == BRUTE_DIVISOR)
    return left > 0 && left % count == 0;
  if (part->kind == BRUTE_FIBONACCI)
    return part->takes == 0 ? left > 0 : count <= part->takes;
  return (part->takes >> count & 1) != 0;
}

static void
add_cuts (GArray *options, const BruteGame *game, guint index, char name, gboolean mirrors)
{
  const BrutePart *part = &game->parts[index];
  gboolean only_ends = part->kind < BRUTE_OCTAL;

  for (guint count = 0; count <= part->size; count++) {
    for (guint left = only_ends ? part->size - count : 0; left + count <= part->size; left++) {
      guint right = part->size - left - count;

      if (allows_cut (part, left, count) && (mirrors || right == 0 || (left > 0 && left <= right)))
        add_cut (options, game, index, name, left, count);
    }
  }
}

static guint *
get_row (BrutePart *part, guint row)
{
  return row == 0 ? &part->size : &part->more[row - 1];
}

static gboolean
allows_takes (const BrutePart *part, const guint *counts, guint n_touched)
{
  guint other = counts[0] > 0 ? part->more[0] : part->size;

  if (part->kind == BRUTE_WYTHOFF)
    return n_touched == 1 || counts[0] == counts[1];
  if (part->kind == BRUTE_MOORE)
    return n_touched <= part->takes;
  if (part->kind == BRUTE_EUCLID)
    return n_touched == 1 && other > 0 && (counts[0] + counts[1]) % other == 0;
  return n_touched == 1;
}

/* Tries every amount in @row and each later row of a game of several. */
static void
add_takes (GArray *options, const BruteGame *game, guint index, char name, guint *counts, guint row,
           guint n_touched)
{
  BrutePart part = game->parts[index];
  guint most = part.kind == BRUTE_WYTHOFF ? 2 : part.kind == BRUTE_MOORE ? part.takes : 1;
  BruteOption *option;
  char *next;

  if (row <= part.n_more) {
    for (counts[row] = 0; counts[row] <= (n_touched < most ? *get_row (&part, row) : 0);
         counts[row]++)
      add_takes (options, game, index, name, counts, row + 1, n_touched + (counts[row] > 0));
    return;
  }
  if (n_touched == 0 || !allows_takes (&part, counts, n_touched))
    return;

  option = add_option (options, game);
  next = option->move;
  for (row = 0; row <= part.n_more; row++) {
    *get_row (&option->after.parts[index], row) -= counts[row];
    if (part.kind == BRUTE_STAIRCASE && row > 0)
      *get_row (&option->after.parts[index], row - 1) += counts[row];
    if (counts[row] > 0)
      next += g_snprintf (next, 8, "%s%c-%u", next > option->move ? "," : "", name + (int) row,
                          counts[row]);
  }
}

/* Tries every set of coins, as the bits of a number. */
static void
add_turns (GArray *options, const BruteGame *game, guint index, char name)
{
  BrutePart part = game->parts[index];

  for (guint set = 1; set < 2U << part.n_more; set++) {
    guint last = g_bit_storage (set) - 1;
    BruteOption *option;
    char *next;

    if (*get_row (&part, last) == 0 || (guint) __builtin_popcount (set) > part.takes)
      continue;
    if (part.kind == BRUTE_RULER && set + (set & -set) != 2U << last)
      continue;

    option = add_option (options, game);
    next = option->move;
    for (guint coin = 0; coin <= last; coin++) {
      if ((set >> coin & 1) == 0)
        continue;
      *get_row (&option->after.parts[index], coin) ^= 1;
      next += g_snprintf (next, 5, "%s%c-0", next > option->move ? "," : "", name + (int) coin);
    }
  }
}

gboolean
brute_has_arrow (guint32 arrows, guint from, guint to)
{
  return to < from && (arrows >> (from * (from - 1) / 2 + to) & 1) != 0;
}

static gboolean
allows_step (BrutePart part, guint row, guint to)
{
  guint from = *get_row (&part, row);

  if (part.kind == BRUTE_CHOMP)
    return row > 0 || to > 0;

  for (guint other = 0; other <= part.n_more; other++) {
    guint there = *get_row (&part, other);

    if ((other > row && there == from) ||
        (part.kind == BRUTE_DOLLAR && to <= there && there < from))
      return FALSE;
  }
  if (part.kind == BRUTE_TOKENS)
    return brute_has_arrow (part.takes, from, to);
  return part.kind == BRUTE_NIMBLE || to > 0;
}

/* Moves of one piece, and bites. */
static void
add_steps (GArray *options, const BruteGame *game, guint index, char name)
{
  BrutePart part = game->parts[index];

  for (guint row = 0; row <= part.n_more; row++) {
    for (guint to = 0; to < *get_row (&part, row); to++) {
      BruteOption *option = allows_step (part, row, to) ? add_option (options, game) : NULL;

      if (option == NULL)
        continue;
      for (guint hit = row; hit <= (part.kind == BRUTE_CHOMP ? part.n_more : row); hit++)
        *get_row (&option->after.parts[index], hit) = MIN (*get_row (&part, hit), to);
      g_snprintf (option->move, sizeof option->move, "%c-%u", name + (int) row,
                  *get_row (&part, row) - to);
    }
  }
}

static GArray *
list_options (const BruteGame *game, gboolean mirrors)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (BruteOption));
  guint counts[BRUTE_MAX_ROWS] = { 0 };
  guint row = 0;

  for (guint i = 0; i < game->n_parts; row += 1 + game->parts[i++].n_more) {
    if (game->parts[i].kind >= BRUTE_TURTLES)
      add_turns (options, game, i, (char) ('A' + row));
    else if (game->parts[i].kind >= BRUTE_NIMBLE)
      add_steps (options, game, i, (char) ('A' + row));
    else if (game->parts[i].kind >= BRUTE_WYTHOFF)
      add_takes (options, game, i, (char) ('A' + row), counts, 0, 0);
    else
      add_cuts (options, game, i, (char) ('A' + row), mirrors);
  }
  return options;
}

GArray *
brute_ways (const BruteGame *game)
{
  return list_options (game, TRUE);
}

GArray *
brute_options (const BruteGame *game)
{
  return list_options (game, FALSE);
}

static int
compare_parts (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (BrutePart));
}

/* Asks @question once for each game, whatever the order of its parts. */
static guint
remember (GHashTable **answers, Question question, const BruteGame *game)
{
  BruteGame sorted = { .misere = game->misere };
  g_autoptr (GBytes) key = NULL;
  gpointer answer;

  if (*answers == NULL)
    *answers = g_hash_table_new (g_bytes_hash, g_bytes_equal);

  for (guint i = 0; i < game->n_parts; i++) {
    if (game->parts[i].size > 0 || game->parts[i].n_more > 0)
      sorted.parts[sorted.n_parts++] = game->parts[i];
  }
  qsort (sorted.parts, sorted.n_parts, sizeof (BrutePart), compare_parts);
  key = g_bytes_new (&sorted, offsetof (BruteGame, parts) + sorted.n_parts * sizeof (BrutePart));
  if (!g_hash_table_lookup_extended (*answers, key, NULL, &answer)) {
    answer = GUINT_TO_POINTER (question (game));
    g_hash_table_insert (*answers, g_bytes_ref (key), answer);
  }
  return GPOINTER_TO_UINT (answer);
}

static guint
find_win (const BruteGame *game)
{
  g_autoptr (GArray) options = brute_options (game);

  for (guint i = 0; i < options->len; i++)
    if (!brute_wins (&g_array_index (options, BruteOption, i).after))
      return TRUE;
  return options->len == 0 && game->misere;
}

gboolean
brute_wins (const BruteGame *game)
{
  static GHashTable *answers;

  return remember (&answers, find_win, game) != 0;
}

static guint
find_value (const BruteGame *game)
{
  g_autoptr (GArray) options = brute_options (game);
  gboolean seen[512] = { FALSE };
  guint value = 0;

  g_assert_cmpuint (options->len, <, G_N_ELEMENTS (seen));
  for (guint i = 0; i < options->len; i++)
    seen[brute_value (&g_array_index (options, BruteOption, i).after)] = TRUE;
  while (seen[value])
    value++;
  return value;
}

guint
brute_value (const BruteGame *game)
{
  static GHashTable *answers;

  return remember (&answers, find_value, game);
}

guint
brute_count_winning (const BruteGame *game)
{
  g_autoptr (GArray) options = brute_options (game);
  guint count = 0;

  for (guint i = 0; i < options->len; i++)
    count += !brute_wins (&g_array_index (options, BruteOption, i).after);
  return count;
}

gboolean
brute_play (BruteGame *game, const char *move)
{
  g_autoptr (GArray) options = brute_ways (game);

  for (guint i = 0; i < options->len; i++) {
    if (g_str_equal (g_array_index (options, BruteOption, i).move, move)) {
      *game = g_array_index (options, BruteOption, i).after;
      return TRUE;
    }
  }
  return FALSE;
}
