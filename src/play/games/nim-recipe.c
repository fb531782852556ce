#include "play/games/nim-recipe.h"

#include "base/nim-random.h"
#include "rules/notation/nim-notation.h"

/* The stingiest recipe suits about one try in thirty, so this is only reached by a faulty one. */
#define MOST_TRIES 10000U
#define N_LETTERS 26
#define LONGEST_TEXT 1000U

static char *
choose (const char *blank, GRand *random)
{
  g_auto (GStrv) choices = g_strsplit (blank, "|", -1);
  g_auto (GStrv) ends = g_strsplit (blank, "..", 2);
  guint64 least;
  guint64 most;

  if (*blank == '\0')
    return NULL;
  if (g_strv_length (ends) == 2 &&
      g_ascii_string_to_unsigned (ends[0], 10, 0, G_MAXINT16, &least, NULL) &&
      g_ascii_string_to_unsigned (ends[1], 10, least, G_MAXINT16, &most, NULL))
    return g_strdup_printf ("%d", nim_random_between (random, (int) least, (int) most));

  return g_strdup (choices[nim_random_below (random, g_strv_length (choices))]);
}

static char *
fill_blank (const char *blank, char *remembered[static N_LETTERS], GRand *random)
{
  char **slot;

  if (!g_ascii_islower (blank[0]) || (blank[1] != '=' && blank[1] != '\0'))
    return choose (blank, random);

  slot = &remembered[blank[0] - 'a'];
  if (blank[1] == '=') {
    g_free (*slot);
    *slot = choose (blank + 2, random);
  }
  return g_strdup (*slot);
}

char *
nim_recipe_fill (const char *recipe, GRand *random)
{
  g_autoptr (GString) text = g_string_new (recipe);
  char *remembered[N_LETTERS] = { NULL };
  const char *end;

  /* The first closing bracket always ends a blank that has no other inside it. */
  while ((end = strchr (text->str, ']')) != NULL) {
    const char *start = g_strrstr_len (text->str, end - text->str, "[");
    g_autofree char *blank =
        start != NULL ? g_strndup (start + 1, (gsize) (end - start - 1)) : NULL;
    g_autofree char *filling = blank != NULL ? fill_blank (blank, remembered, random) : NULL;
    gssize place;

    if (filling == NULL || text->len > LONGEST_TEXT)
      break;

    place = start - text->str;
    g_string_erase (text, place, end - start + 1);
    g_string_insert (text, place, filling);
  }

  for (guint i = 0; i < N_LETTERS; i++)
    g_free (remembered[i]);
  return strpbrk (text->str, "[]") == NULL ? g_strdup (text->str) : NULL;
}

static guint
count_rows_of (const NimPosition *position, guint64 size)
{
  guint count = 0;

  for (guint row = 0; row < position->n_rows; row++)
    count += position->rows[row] == size;
  return count;
}

static gboolean
repeats (const NimPosition *position, const NimPosition *other)
{
  if (other == NULL || other->n_rows != position->n_rows)
    return FALSE;
  if (nim_position_has_joined_rows (position) &&
      !position->parts[0].rule->klass->rows_are_unordered)
    return nim_position_equal (position, other);

  for (guint row = 0; row < position->n_rows; row++) {
    if (count_rows_of (position, position->rows[row]) != count_rows_of (other, position->rows[row]))
      return FALSE;
  }
  return TRUE;
}

static NimOutcome
judge (const NimPosition *position)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);

  return nim_solver_judge (solver, position);
}

NimPosition *
nim_recipe_deal (const char *recipe, NimOutcome outcome, const NimPosition *previous, GRand *random)
{
  for (guint i = 0; i < MOST_TRIES; i++) {
    g_autofree char *text = nim_recipe_fill (recipe, random);
    g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS_ON_BOARD, NULL, NULL);

    if (position != NULL && !nim_position_is_over (position) && !repeats (position, previous) &&
        judge (position) == outcome)
      return g_steal_pointer (&position);
  }

  g_error ("The recipe %s deals nothing suitable", recipe);
}
