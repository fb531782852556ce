#include "support/turtles.h"

#include "game/nim-move-words.h"

#define MOST_COINS_SEARCHED 12

static gboolean
is_head (const NimPart *part, guint row)
{
  return part->rows[row - part->first_row] == 1;
}

/* Each cut picks a coin, and takes nothing. */
static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  gboolean legal = move->n_cuts <= 2 && is_head (part, move->cuts[move->n_cuts - 1].row);

  for (const NimCut *cut = move->cuts; cut < move->cuts + move->n_cuts; cut++)
    legal = legal && cut->taken == 0 && cut->kept == part->rows[cut->row - part->first_row];

  if (!legal)
    g_set_error_literal (error, NIM_ERROR, NIM_ERROR_ILLEGAL_MOVE,
                         "Turn a head, and at most one coin to its left");
  return legal;
}

/* For each head, first with each coin to its left, and then alone. */
static gboolean
next_move (const NimPart *part, NimMove *move)
{
  guint head = move->n_cuts > 0 ? move->cuts[move->n_cuts - 1].row - part->first_row : 0;
  guint other = move->n_cuts > 0 ? move->cuts[0].row - part->first_row + 1 : 0;

  for (; head < part->n_rows; head++, other = 0) {
    if (part->rows[head] == 0 || other > head)
      continue;

    move->n_cuts = 0;
    if (other < head)
      nim_move_add_take (move, part, other, 0);
    nim_move_add_take (move, part, head, 0);
    return TRUE;
  }

  return FALSE;
}

static void
apply (const NimPart *part, const NimMove *move, NimRemains *remains)
{
  for (guint i = 0; i < move->n_cuts; i++)
    remains->rows[move->cuts[i].row - part->first_row] ^= 1;
}

static char *
dup_move_words (const NimPart *part, const NimMove *move, NimPhrase phrase)
{
  const char *verb = NIM_CHOOSE_PHRASE (phrase, "Turn", "turn", "turns", "turned", "turning");
  guint first = move->cuts[0].row - part->first_row + 1;

  return move->n_cuts == 1 ? g_strdup_printf ("%s coin %u", verb, first)
                           : g_strdup_printf ("%s coins %u and %u", verb, first,
                                              move->cuts[1].row - part->first_row + 1);
}

static char *
dup_cut_words (const NimPart *part, const NimCut *cut, NimPhrase phrase)
{
  return g_strdup (is_head (part, cut->row) ? "to tails" : "to heads");
}

static double
count_positions (const NimPart *part)
{
  return (double) (1U << MIN (part->n_rows, 31));
}

static gboolean
is_beyond_search (const NimPart *part)
{
  return part->n_rows > MOST_COINS_SEARCHED;
}

const NimRuleClass turtles_rule_class = {
  .keyword = "turtles",
  .rows_form_one_game = TRUE,
  .joins_rows = TRUE,
  .label = "turn coins",
  .check = check,
  .next_move = next_move,
  .apply = apply,
  .dup_move_words = dup_move_words,
  .dup_cut_words = dup_cut_words,
  .count_positions = count_positions,
  .is_beyond_search = is_beyond_search,
};
