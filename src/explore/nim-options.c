#include "explore/nim-options.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-move.h"
#include "sequence/nim-sequence.h"

#define MOST_MOVES 4000
#define EXAMPLE_VALUES 24
#define EXAMPLES_OF_A_VALUE 10
#define EXAMPLE_TAKES 60
/* A sentence names up to this many options, or failing that this many values. */
#define NAMED_OPTIONS 4
#define NAMED_VALUES 8

static void
add_option (NimOptions *self, const NimPosition *position, const NimMove *move)
{
  NimRule *rule = position->parts[0].rule;
  NimSequence *sequence = rule->klass->get_sequence (rule);
  g_autoptr (NimPosition) result = nim_move_apply (move, position);
  guint64 first = result->rows[0];
  guint64 second = result->n_rows > 1 ? result->rows[1] : 0;
  NimOption option = { MAX (first, second), MIN (first, second),
                       nim_sequence_look_up (sequence, first) ^
                           nim_sequence_look_up (sequence, second) };

  g_array_append_val (self->list, option);
}

static gboolean
list_all (NimOptions *self, const NimPosition *position)
{
  g_auto (NimMoveIter) iter = { .position = position };

  while (nim_move_iter_next (&iter)) {
    if (self->list->len == MOST_MOVES)
      return FALSE;
    add_option (self, position, iter.move);
  }

  return TRUE;
}

static void
list_examples (NimOptions *self, const NimPosition *position, NimBudget *budget)
{
  const NimPart *part = &position->parts[0];

  g_array_set_size (self->list, 0);
  for (guint64 target = 0; target < self->value && nim_budget_spend (budget, 0); target++) {
    g_autoptr (NimMove) move = nim_move_new (position, 0);

    if (target == EXAMPLE_VALUES)
      target = MAX (target, self->value - EXAMPLE_VALUES);
    for (guint i = 0;
         i < EXAMPLES_OF_A_VALUE && part->rule->klass->next_move_to (part, target, budget, move);
         i++)
      add_option (self, position, move);
  }

  for (guint64 count = 1; count <= MIN (self->size, EXAMPLE_TAKES); count++) {
    g_autoptr (NimMove) move = nim_move_new_take (position, 0, count);

    if (nim_move_check (move, position, NULL))
      add_option (self, position, move);
  }
}

static int
compare_options (gconstpointer first, gconstpointer second)
{
  const NimOption *a = first;
  const NimOption *b = second;

  if (a->value != b->value)
    return a->value < b->value ? -1 : 1;
  if (a->larger != b->larger)
    return a->larger > b->larger ? -1 : 1;
  return (a->smaller > b->smaller) - (a->smaller < b->smaller);
}

NimOptions *
nim_options_new (NimRule *rule, guint64 size, NimBudget *budget)
{
  g_autoptr (NimPosition) position = nim_position_new_rows (rule, &size, 1, FALSE);
  NimOptions *self = g_new0 (NimOptions, 1);
  guint kept = 0;

  self->size = size;
  self->value = nim_sequence_look_up (rule->klass->get_sequence (rule), size);
  self->list = g_array_new (FALSE, FALSE, sizeof (NimOption));
  self->complete = list_all (self, position);
  if (!self->complete)
    list_examples (self, position, budget);

  /* Mirror images of a split leave the same rows. */
  g_array_sort (self->list, compare_options);
  for (guint i = 0; i < self->list->len; i++) {
    NimOption *options = &g_array_index (self->list, NimOption, 0);

    if (kept == 0 || compare_options (&options[kept - 1], &options[i]) != 0)
      options[kept++] = options[i];
  }
  g_array_set_size (self->list, kept);

  return self;
}

void
nim_options_free (NimOptions *self)
{
  g_array_unref (self->list);
  g_free (self);
}

static char *
dup_option (const NimOption *option)
{
  g_autofree char *rows =
      g_strjoin (" + ", NIM_NUMBER (option->larger),
                 option->smaller > 0 ? NIM_NUMBER (option->smaller) : NULL, NULL);

  /* Translators: what a move leaves, as in "5" or "4 + 2", and then its value. */
  return g_strdup_printf (_ ("%s (value %s)"), rows, NIM_NUMBER (option->value));
}

static char *
describe_moves (const NimOptions *self)
{
  gboolean named = self->complete && self->list->len <= NAMED_OPTIONS;
  g_auto (NimList) list = { 0 };
  g_autofree char *items = NULL;

  for (guint i = 0; self->complete && i < self->list->len; i++) {
    const NimOption *option = &g_array_index (self->list, NimOption, i);
    g_autofree char *item = named ? dup_option (option) : g_strdup (NIM_NUMBER (option->value));

    if (named || i == 0 || option[-1].value != option->value)
      nim_list_add (&list, item);
  }

  if (self->complete && list.length <= NAMED_VALUES) {
    items = nim_list_join (&list, NIM_LIST_OR);
    /* Translators: %s is like "6 (value 2) or 4 + 2 (value 3)". */
    return g_strdup_printf (named ? _ ("A move leaves %s.")
                                  /* Translators: %s is a number, or like "0, 1 or 3". */
                                  : _ ("A move leaves the value %s."),
                            items);
  }
  if (self->value == 0)
    return g_strdup (_ ("No move leaves the value 0."));
  if (self->value == 1)
    return g_strdup (_ ("Some move leaves the value 0, and none leaves 1."));
  /* Translators: %s is a value. */
  return g_strdup_printf (_ ("For each value below %s, some move leaves it."),
                          NIM_NUMBER (self->value));
}

char *
nim_options_describe (const NimOptions *self)
{
  g_autofree char *moves = NULL;

  if (self->complete && self->list->len == 0)
    return g_strdup (_ ("No move is possible, so the value is 0 and the player to move loses."));

  moves = describe_moves (self);
  if (self->value == 0)
    return g_strdup_printf (
        /* Translators: %s is a sentence on what the moves leave. */
        _ ("%s The least missing value (the mex) is 0, so the player to move loses."), moves);
  return g_strdup_printf (
      /* Translators: a sentence on what the moves leave, and then a value. */
      _ ("%s The least missing value (the mex) is %s, so the player to move wins."), moves,
      NIM_NUMBER (self->value));
}
