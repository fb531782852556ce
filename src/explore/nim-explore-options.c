#include "explore/nim-explore-options.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "sequence/nim-sequence.h"

#define MOST_MOVES 4000
#define EXAMPLE_VALUES 24
#define EXAMPLES_OF_A_VALUE 10
#define EXAMPLE_TAKES 60
/* A sentence names up to this many options, or failing that this many values. */
#define NAMED_OPTIONS 4
#define NAMED_VALUES 8

guint64
nim_explore_options_get_value (const NimOptions *options)
{
  const NimPart *part = &options->position->parts[0];

  return nim_sequence_look_up (part->rule->sequence, part->rows[0]);
}

static void
list_examples (NimOptions *options, NimSolver *solver)
{
  guint64 value = nim_explore_options_get_value (options);

  g_array_set_size (options->list, 0);
  for (guint64 lower = 0; lower < value && nim_budget_spend (nim_solver_get_budget (solver), 0);
       lower++) {
    if (lower == EXAMPLE_VALUES)
      lower = MAX (lower, value - EXAMPLE_VALUES);
    nim_options_add_examples (options, solver, lower, EXAMPLES_OF_A_VALUE);
  }

  for (guint64 count = 1; count <= MIN (options->position->rows[0], EXAMPLE_TAKES); count++) {
    g_autoptr (NimMove) move = nim_move_new_take (options->position, 0, count);

    if (nim_move_check (move, options->position, NULL))
      nim_options_add (options, solver, move);
  }
}

static int
compare_options (gconstpointer first, gconstpointer second)
{
  const NimOption *a = first;
  const NimOption *b = second;

  if (a->value != b->value)
    return a->value < b->value ? -1 : 1;
  if (nim_option_get_longer (a) != nim_option_get_longer (b))
    return nim_option_get_longer (a) > nim_option_get_longer (b) ? -1 : 1;
  return (nim_option_get_shorter (a) > nim_option_get_shorter (b)) -
         (nim_option_get_shorter (a) < nim_option_get_shorter (b));
}

NimOptions *
nim_explore_options_new (NimRule *rule, guint64 size, GCancellable *cancellable)
{
  g_autoptr (NimSolver) solver = nim_solver_new (G_MAXUINT64, cancellable);
  NimOptions *options =
      nim_options_new_for_part (solver, &(NimPart){ rule, &size, .n_rows = 1 }, MOST_MOVES);

  if (!options->complete)
    list_examples (options, solver);

  g_array_sort (options->list, compare_options);
  for (guint i = options->list->len; i-- > 1;) {
    if (compare_options (nim_options_get (options, i - 1), nim_options_get (options, i)) == 0)
      g_array_remove_index (options->list, i);
  }

  return options;
}

static char *
dup_option (const NimOption *option)
{
  guint64 shorter = nim_option_get_shorter (option);
  g_autofree char *rows = g_strjoin (" + ", NIM_NUMBER (nim_option_get_longer (option)),
                                     shorter > 0 ? NIM_NUMBER (shorter) : NULL, NULL);

  /* Translators: what a move leaves, as in "5" or "4 + 2", and then its value. */
  return g_strdup_printf (_ ("%s (value %s)"), rows, NIM_NUMBER (option->value));
}

static char *
describe_moves (const NimOptions *options, guint64 value)
{
  gboolean named = options->complete && options->list->len <= NAMED_OPTIONS;
  g_auto (NimList) list = { 0 };

  for (guint i = 0; options->complete && i < options->list->len; i++) {
    const NimOption *option = nim_options_get (options, i);
    g_autofree char *item = named ? dup_option (option) : g_strdup (NIM_NUMBER (option->value));

    if (named || i == 0 || option[-1].value != option->value)
      nim_list_add (&list, item);
  }

  if (options->complete && list.length <= NAMED_VALUES) {
    /* Translators: %s is like "6 (value 2) or 4 + 2 (value 3)". */
    return g_strdup_printf (named ? _ ("A move leaves %s.")
                                  /* Translators: %s is a number, or like "0, 1 or 3". */
                                  : _ ("A move leaves the value %s."),
                            nim_list_join (&list, NIM_LIST_OR));
  }
  if (value == 0)
    return g_strdup (_ ("No move leaves the value 0."));
  if (value == 1)
    return g_strdup (_ ("Some move leaves the value 0, and none leaves 1."));
  /* Translators: %s is a value. */
  return g_strdup_printf (_ ("For each value below %s, some move leaves it."), NIM_NUMBER (value));
}

char *
nim_explore_options_dup_sentence (const NimOptions *options)
{
  guint64 value = nim_explore_options_get_value (options);
  g_autofree char *moves = NULL;

  if (options->complete && options->list->len == 0)
    return g_strdup (_ ("There’s no move, so the value is 0 and it’s a trap."));

  moves = describe_moves (options, value);
  if (value == 0)
    return g_strdup_printf (
        /* Translators: %s is a sentence on what the moves leave. */
        _ ("%s The first number missing, the mex, is 0. So it’s a trap."), moves);
  return g_strdup_printf (
      /* Translators: a sentence on what the moves leave, and then a value. */
      _ ("%s The first number missing, the mex, is %s. That isn’t 0, so it’s a win."), moves,
      NIM_NUMBER (value));
}
