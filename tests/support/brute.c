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
  if (left > 0 && right > 0) {
    g_assert_cmpuint (after->n_parts, <, BRUTE_MAX_PARTS);
    for (guint i = after->n_parts++; i > index; i--)
      after->parts[i] = after->parts[i - 1];
    after->parts[index + 1].size = right;
  }
}

static void
add_pair (GArray *options, const BruteGame *game, guint index, char name, guint a, guint b)
{
  BruteOption *option = add_option (options, game);

  option->after.parts[index].size -= a;
  option->after.parts[index].second -= b;
  if (a > 0 && b > 0)
    g_snprintf (option->move, sizeof option->move, "%c-%u,%c-%u", name, a, name + 1, b);
  else
    g_snprintf (option->move, sizeof option->move, "%c-%u", a > 0 ? name : name + 1, a + b);
}

GArray *
brute_options (const BruteGame *game)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (BruteOption));
  char name = 'A';

  for (guint i = 0; i < game->n_parts; i++, name++) {
    const BrutePart *part = &game->parts[i];

    switch (part->kind) {
    case BRUTE_TAKE:
      for (guint count = 1; count <= part->size; count++)
        if (part->takes >> count & 1)
          add_cut (options, game, i, name, part->size - count, count);
      break;
    case BRUTE_KAYLES:
      for (guint count = 1; count <= 2; count++)
        for (guint left = 0; left + count <= part->size; left++)
          add_cut (options, game, i, name, left, count);
      break;
    case BRUTE_WYTHOFF:
      for (guint a = 0; a <= part->size; a++)
        for (guint b = 0; b <= part->second; b++)
          if (a + b > 0 && (a == 0 || b == 0 || a == b))
            add_pair (options, game, i, name, a, b);
      name++;
      break;
    }
  }
  return options;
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
  BruteGame sorted = *game;
  g_autoptr (GBytes) key = NULL;
  gpointer answer;

  if (*answers == NULL)
    *answers = g_hash_table_new (g_bytes_hash, g_bytes_equal);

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
  gboolean seen[256] = { FALSE };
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
  g_autoptr (GArray) options = brute_options (game);

  for (guint i = 0; i < options->len; i++) {
    if (g_str_equal (g_array_index (options, BruteOption, i).move, move)) {
      *game = g_array_index (options, BruteOption, i).after;
      return TRUE;
    }
  }
  return FALSE;
}
