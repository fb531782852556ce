/* Nim: take any number from one row, at least one. A row's value is its size. */

#include <glib/gi18n.h>

#include "rules/nim-registry.h"
#include "rules/rows/nim-one-row.h"

static guint64
value_of_size (gconstpointer data, guint64 size)
{
  return size;
}

static const NimFormula formula = {
  .value = value_of_size,
  .period = { .period = 1, .saltus = 1 },
  .reason = N_ ("A Nim row can move to every smaller size, so its value is its size."),
};

NimRule *
nim_rule_new_nim (void)
{
  return nim_one_row_new_from_formula (&nim_rule_class_nim, &formula);
}

static NimRule *
parse (const char *parameter, NimSpan *where, GError **error)
{
  return nim_rule_new_nim ();
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  return nim_one_row_offer_take (part, nim_one_row_get_take (move) + 1, move);
}

static gboolean
value (const NimPart *part, NimBudget *budget, guint64 *result)
{
  *result = part->rows[0];
  return TRUE;
}

static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  if (move->n_cuts > 0 || target >= part->rows[0])
    return FALSE;

  nim_move_set_take (move, part, part->rows[0] - target);
  return TRUE;
}

const NimRuleClass nim_rule_class_nim = {
  .keyword = "nim",
  .is_nim = TRUE,
  .title = N_ ("Nim"),
  .summary = N_ ("Take any number of matches from one row."),
  /* Translators: a short label for a row from which any number of matches may be taken. */
  .label = N_ ("take any"),
  .example = "nim(3,4,5)",
  .parse = parse,
  .check = nim_one_row_check_end,
  .next_move = next_move,
  .value = value,
  .next_move_to = next_move_to,
  .has_sequence = TRUE,
  .free_data = (GDestroyNotify) nim_sequence_free,
};
