#include "play/nim-presets.h"

#include <glib/gi18n.h>

#include "rules/nim-registry.h"
#include "rules/notation/nim-notation.h"

#define MOST_RANDOM_ROWS 5
#define LONGEST_RANDOM_ROW 9

static const NimPreset presets[] = {
  { "classic", N_ ("3-4-5"), N_ ("Three rows; take any number from one of them"), "nim(3,4,5)" },
  /* Translators: the game of the film "Last Year at Marienbad". */
  { "marienbad", N_ ("Marienbad"), N_ ("Rows of 1, 3, 5 and 7, in which the last match loses"),
    "misere nim(1,3,5,7)" },
  { "twenty-one", N_ ("21"), N_ ("One row of 21; take 1, 2 or 3"), "sub{1,2,3}(21)" },
  { "mixed", N_ ("Mixed Sum"), N_ ("One row with a rule of its own, beside four Nim rows"),
    "sub{1,2}(7) + nim(1,3,3,4)" },
  { "random", N_ ("Random"), N_ ("A new position that you can win"), NULL },
  { "kayles", N_ ("Kayles"), N_ ("Take one match or two neighbours, from anywhere in a row"),
    "kayles(5,8)" },
  /* Translators: short for Grundy's game. */
  { "grundy", N_ ("Grundy"), N_ ("Take nothing; split a row into two of different sizes"),
    "grundy(9)" },
  /* Translators: short for Wythoff's game. */
  { "wythoff", N_ ("Wythoff"), N_ ("Take from one of two rows, or equally from both"),
    "wythoff(7,9)" },
  { "staircase", N_ ("Staircase"), N_ ("Move matches down, one step at a time"),
    "staircase(2,3,4,2)" },
  { "fibonacci", N_ ("Fibonacci"), N_ ("Take at most twice what the move before took"),
    "fibonacci(20)" },
};

const NimPreset *
nim_presets_list (guint *n_presets)
{
  *n_presets = G_N_ELEMENTS (presets);
  return presets;
}

gboolean
nim_preset_is_misere (const NimPreset *self)
{
  return self->notation != NULL && g_str_has_prefix (self->notation, "misere");
}

static NimPosition *
create_random (gboolean misere, NimOutcome outcome, GRand *random)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimRule) nim = nim_rule_new_nim ();

  for (;;) {
    guint n_rows = (guint) g_rand_int_range (random, 3, MOST_RANDOM_ROWS + 1);
    g_autoptr (NimPosition) position = NULL;
    guint64 rows[MOST_RANDOM_ROWS];

    for (guint row = 0; row < n_rows; row++)
      rows[row] = (guint64) g_rand_int_range (random, 1, LONGEST_RANDOM_ROW + 1);

    position = nim_position_new_rows (nim, rows, n_rows, misere);
    if (nim_position_get_longest_row (position) > 3 &&
        nim_solver_judge (solver, position) == outcome)
      return g_steal_pointer (&position);
  }
}

NimPosition *
nim_preset_create (const NimPreset *self, gboolean misere, gboolean first_wins, GRand *random)
{
  g_autoptr (NimPosition) position = NULL;

  if (self->notation == NULL)
    return create_random (misere, first_wins ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS, random);

  position = nim_notation_parse (self->notation, NIM_MAX_ROWS_ON_BOARD, NULL, NULL);
  return nim_position_new_with_misere (position, misere);
}
