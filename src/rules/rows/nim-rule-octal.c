/* Games that may split a row: any octal code, the four that have names, and Grundy's game. */

#include <glib/gi18n.h>

#include "rules/nim-registry.h"
#include "rules/notation/nim-octal-code.h"
#include "rules/rows/nim-one-row.h"

/* Values read at a time. */
#define CHUNK 64U

/* The rule's data is its code. A game that has a name has that code as its class's preset. */
static NimRule *
parse (const NimRuleClass *klass, const char *parameter, NimSpan *where, GError **error)
{
  g_autofree char *canonical = NULL;
  NimOctalCode code;

  if (klass->preset != NULL)
    code = *(const NimOctalCode *) klass->preset;
  else if (nim_octal_code_parse (&code, parameter, where, error))
    canonical = nim_octal_code_to_string (&code);
  else
    return NULL;

  return nim_one_row_new (klass, canonical, g_memdup2 (&code, sizeof code),
                          nim_octal_sequence_new (&code, NULL));
}

static char *
dup_label (const NimRule *rule)
{
  return nim_octal_code_dup_label (rule->data);
}

static char *
dup_summary (const NimRule *rule)
{
  return nim_octal_code_restate (rule->data);
}

static gboolean
splits (const NimRule *rule)
{
  return nim_octal_code_splits (rule->data);
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  const NimOctalCode *code = part->rule->data;
  const NimCut *cut = &move->cuts[0];
  guint64 right = part->rows[0] - cut->kept - cut->taken;

  if (!nim_octal_code_check (code, cut->taken, (guint) (cut->kept > 0) + (right > 0), error))
    return FALSE;
  if (code->unequal && cut->kept == right)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("The two new rows must differ in size"));
  return splits (part->rule) || nim_move_check_ends (part, move, error);
}

/* The least piece from @first to @last that, with the rest of @total, has the value @target; or 0.
 * In a periodic game, the pieces beyond one whole period only repeat those before. */
static guint64
find_split (NimSequence *sequence, guint64 total, guint64 first, guint64 last, guint64 target,
            NimBudget *budget)
{
  guint64 left[CHUNK];
  guint64 right[CHUNK];
  NimProof proof;

  if (nim_sequence_find_period (sequence, NIM_SEQUENCE_ALL, &(NimBudget){ 0 }, &proof))
    last = MIN (last, MAX (first, proof.period.preperiod) + proof.period.period - 1);

  for (; first <= last; first += CHUNK) {
    gsize count = MIN (last - first + 1, CHUNK);

    nim_sequence_copy (sequence, first, count, left);
    nim_sequence_copy (sequence, total - first - (count - 1), count, right);
    nim_budget_spend (budget, 2 * (count + NIM_COST_OF_A_LOOK_UP));
    for (gsize i = 0; i < count; i++) {
      if ((left[i] ^ right[count - 1 - i]) == target)
        return first + i;
    }
  }
  return 0;
}

/* Moves come by how many they take: first the one from the end, and then the splits. With no
 * @target, any move will do. */
static gboolean
advance (const NimPart *part, const guint64 *target, NimBudget *budget, NimMove *move)
{
  const NimOctalCode *code = part->rule->data;
  guint64 size = part->rows[0];
  guint64 first = move->n_cuts > 0 ? nim_one_row_get_split (part, move) + 1 : 0;

  for (guint64 take = nim_one_row_get_take (move); take <= MIN (size, code->reach);
       take++, first = 0) {
    guint digit = code->digits[take];
    guint64 rest = size - take;
    guint64 last = (rest - (code->unequal && rest > 0)) / 2;

    if (first == 0 && (digit & (rest == 0 ? NIM_LEAVES_NOTHING : NIM_LEAVES_ONE)) &&
        (target == NULL || nim_sequence_look_up (part->rule->sequence, rest) == *target))
      return nim_move_set_take (move, part, 0, take);

    first = MAX (first, 1);
    if ((digit & NIM_LEAVES_TWO) == 0 || first > last)
      continue;
    if (target != NULL)
      first = find_split (part->rule->sequence, rest, first, last, *target, budget);
    if (nim_one_row_offer_split (part, take, first, move))
      return TRUE;
  }
  return FALSE;
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  return advance (part, NULL, NULL, move);
}

static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  const NimOctalCode *code = part->rule->data;

  nim_budget_spend (budget, (guint64) code->reach * NIM_COST_OF_A_LOOK_UP);
  return advance (part, &target, budget, move);
}

#define OCTAL_FUNCTIONS                                                                            \
  .parse = parse, .check = check, .next_move = next_move, .value = nim_one_row_value,              \
  .next_move_to = next_move_to, .splits = splits, .has_sequence = TRUE,                            \
  .period = nim_one_row_period, .free_data = g_free

const NimRuleClass nim_rule_class_octal = {
  .keyword = "octal",
  .aliases = (const char *const[]){ "treblecross", NULL }, /* The notation supplies its code. */
  .parameter_example = "0.137",
  .title = N_ ("Octal game"),
  .summary = N_ ("A code says how many matches you can take, and whether you can empty, shorten or "
                 "split the row."),
  .example = "octal{0.137}(9)",
  .instruction = N_ ("Point along a row to see the moves that it allows, and pick one."),
  .dup_label = dup_label,
  .dup_summary = dup_summary,
  OCTAL_FUNCTIONS,
};

const NimRuleClass nim_rule_class_kayles = {
  .keyword = "kayles",
  .title = N_ ("Kayles"),
  .summary = N_ ("Take one match, or two that are side by side, from anywhere in a row."),
  .example = "kayles(5,8)",
  .instruction = N_ ("Pick a match to take it, or the gap between two to take both."),
  /* Translators: a label for a row of the game Kayles. */
  .label = N_ ("take 1 or 2 anywhere"),
  .preset = &(const NimOctalCode){ { 0, 7, 7 }, 2 },
  OCTAL_FUNCTIONS,
};

const NimRuleClass nim_rule_class_dawson_kayles = {
  .keyword = "dawson-kayles",
  .aliases = (const char *const[]){ "dawsons-kayles", NULL },
  .title = N_ ("Dawson’s Kayles"),
  .summary = N_ ("Take two matches that are side by side, from anywhere in a row."),
  .example = "dawson-kayles(11)",
  .instruction = N_ ("Pick the gap between two matches to take them both."),
  /* Translators: a label for a row of the game Dawson's Kayles. */
  .label = N_ ("take 2 anywhere"),
  .preset = &(const NimOctalCode){ { 0, 0, 7 }, 2 },
  OCTAL_FUNCTIONS,
};

const NimRuleClass nim_rule_class_dawson_chess = {
  .keyword = "dawson-chess",
  .aliases = (const char *const[]){ "dawsons-chess", NULL },
  .title = N_ ("Dawson’s Chess"),
  .summary = N_ ("Take any one match, together with the matches on each side of it."),
  .example = "dawson-chess(10)",
  .instruction = N_ ("Pick a match, and its neighbours go with it."),
  /* Translators: a label for a row of the game Dawson's Chess. */
  .label = N_ ("take 1 and its neighbours"),
  .preset = &(const NimOctalCode){ { 0, 1, 3, 7 }, 3 },
  OCTAL_FUNCTIONS,
};

const NimRuleClass nim_rule_class_officers = {
  .keyword = "officers",
  .title = N_ ("Officers"),
  .summary = N_ ("Take one match from anywhere in a row, unless it is the only one there."),
  .example = "officers(9)",
  .instruction = N_ ("Pick a match to take just that one."),
  /* Translators: a label for a row of the game Officers. */
  .label = N_ ("take 1, not the last"),
  .preset = &(const NimOctalCode){ { 0, 6 }, 1 },
  OCTAL_FUNCTIONS,
};

const NimRuleClass nim_rule_class_grundy = {
  .keyword = "grundy",
  .aliases = (const char *const[]){ "grundys", NULL },
  .title = N_ ("Grundy’s game"),
  .summary = N_ ("Split a row into two of different sizes. You don’t take any matches."),
  .example = "grundy(9)",
  .instruction = N_ ("Pick the gap where you want to split the row."),
  /* Translators: a label for a row that may be split into two rows of different sizes. */
  .label = N_ ("split unequally"),
  .preset = &(const NimOctalCode){ { 4 }, .unequal = TRUE },
  OCTAL_FUNCTIONS,
};
