#include "support/extra-rules.h"

#include "core/nim-move.h"

static gboolean
allow (gboolean legal, GError **error)
{
  if (!legal)
    g_set_error_literal (error, NIM_ERROR, NIM_ERROR_ILLEGAL_MOVE, "Not under this rule");
  return legal;
}

static char *
describe (const NimRule *rule)
{
  return g_strdup (rule->notation);
}

static NimRule *
parse_kayles (const char *parameter, NimSpan *where, GError **error)
{
  return nim_rule_new (&extra_rule_kayles, NULL, NULL);
}

static gboolean
check_kayles (const NimPart *part, const NimMove *move, GError **error)
{
  return allow (move->cuts[0].taken == 1 || move->cuts[0].taken == 2, error);
}

static gboolean
next_kayles (const NimPart *part, NimMove *move)
{
  NimCut *cut = &move->cuts[0];

  if (move->n_cuts == 0)
    *cut = (NimCut){ .row = part->first_row, .taken = 1 };
  else if (++cut->kept + cut->taken > part->rows[0])
    *cut = (NimCut){ .row = part->first_row, .taken = cut->taken + 1 };

  move->n_cuts = 1;
  return cut->taken <= MIN (part->rows[0], 2);
}

static gboolean
splits (const NimRule *rule)
{
  return TRUE;
}

const NimRuleClass extra_rule_kayles = {
  .splits = splits,
  .keyword = "kayles",
  .parse = parse_kayles,
  .describe = describe,
  .check = check_kayles,
  .next_move = next_kayles,
};

static NimRule *
parse_wythoff (const char *parameter, NimSpan *where, GError **error)
{
  return nim_rule_new (&extra_rule_wythoff, NULL, NULL);
}

static gboolean
check_wythoff (const NimPart *part, const NimMove *move, GError **error)
{
  guint64 taken = move->cuts[0].taken;

  return allow (taken > 0 && move->cuts[move->n_cuts - 1].taken == taken, error);
}

/* Bit i of @rows says that row i is cut: the first row, then the second, then both. */
static gboolean
next_wythoff (const NimPart *part, NimMove *move)
{
  const guint64 most[] = { 0, part->rows[0], part->rows[1], MIN (part->rows[0], part->rows[1]) };
  guint64 taken = move->n_cuts > 0 ? move->cuts[0].taken + 1 : 1;
  guint rows = 0;

  for (guint i = 0; i < move->n_cuts; i++)
    rows |= move->cuts[i].row == part->first_row ? 1 : 2;
  for (; rows < G_N_ELEMENTS (most) && taken > most[rows]; rows++)
    taken = 1;
  if (rows == G_N_ELEMENTS (most))
    return FALSE;

  move->n_cuts = 0;
  for (guint i = 0; i < 2; i++) {
    if (rows >> i & 1)
      move->cuts[move->n_cuts++] = (NimCut){ part->first_row + i, part->rows[i] - taken, taken };
  }
  return TRUE;
}

const NimRuleClass extra_rule_wythoff = {
  .keyword = "wythoff",
  .rows_form_one_game = TRUE,
  .parse = parse_wythoff,
  .describe = describe,
  .check = check_wythoff,
  .next_move = next_wythoff,
};
