#include "play/nim-presets.h"

#include <glib/gi18n.h>

#include "rules/nim-notation.h"
#include "rules/nim-registry.h"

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
  return nim_position_with_misere (position, misere);
}
