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
  return nim_rule_parse (&nim_rule_class_nim, NULL, NULL, NULL);
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  return nim_move_set_take (move, part, 0, nim_one_row_get_take (move) + 1);
}

static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  return move->n_cuts == 0 && target < part->rows[0] &&
         nim_move_set_take (move, part, 0, part->rows[0] - target);
}

const NimRuleClass nim_rule_class_nim = {
  .keyword = "nim",
  .is_nim = TRUE,
  .is_subtraction = TRUE,
  .title = N_ ("Nim"),
  .summary = N_ ("Take any number of matches from one row."),
  /* Translators: a short label for a row from which any number of matches may be taken. */
  .label = N_ ("take any"),
  .example = "nim(3,4,5)",
  .preset = &formula,
  .parse = nim_one_row_parse_formula,
  .check = nim_move_check_ends,
  .next_move = next_move,
  .value = nim_one_row_value,
  .next_move_to = next_move_to,
  .has_sequence = TRUE,
};
