/* Games that may split a row: any octal code, the four that have names, and Grundy's game. */

#include <glib/gi18n.h>

#include "rules/nim-registry.h"
#include "rules/notation/nim-octal-code.h"
#include "rules/rows/nim-one-row.h"

/* Values read at a time. */
#define CHUNK 64U
#define LONGEST_CODE_IN_A_LABEL 10U

typedef struct {
  NimOctalCode code;
  NimSequence *sequence;
  const char *label; /* To be translated; NULL for a bare code. */
} Octal;

static void
free_data (gpointer data)
{
  Octal *self = data;

  nim_sequence_free (self->sequence);
  g_free (self);
}

static NimRule *
create (const NimRuleClass *klass, NimOctalCode code, const char *label)
{
  g_autofree char *canonical = label == NULL ? nim_octal_code_to_string (&code) : NULL;
  Octal self = { code, nim_octal_sequence_new (&code, NULL), label };

  return nim_one_row_new (klass, canonical, g_memdup2 (&self, sizeof self), self.sequence);
}

static char *
dup_label (const NimRule *rule)
{
  const Octal *self = rule->data;
  g_autofree char *code = NULL;

  if (self->label != NULL)
    return g_strdup (_ (self->label));
  if (self->code.reach > LONGEST_CODE_IN_A_LABEL)
    /* Translators: a label for a row whose rule is a long code of digits from 0 to 7. */
    return g_strdup (_ ("octal code"));

  code = nim_octal_code_to_string (&self->code);
  /* Translators: a label. %s is a code of digits from 0 to 7, such as 0.137. */
  return g_strdup_printf (_ ("octal %s"), code);
}

static char *
dup_summary (const NimRule *rule)
{
  const Octal *self = rule->data;

  return self->label != NULL ? g_strdup (_ (rule->klass->summary))
                             : nim_octal_code_restate (&self->code);
}

static gboolean
splits (const NimRule *rule)
{
  const Octal *self = rule->data;

  return nim_octal_code_splits (&self->code);
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  const Octal *self = part->rule->data;
  const NimCut *cut = &move->cuts[0];
  guint64 right = part->rows[0] - cut->kept - cut->taken;

  if (!nim_octal_code_check (&self->code, cut->taken, (guint) (cut->kept > 0) + (right > 0), error))
    return FALSE;
  if (self->code.unequal && cut->kept == right)
    return nim_one_row_refuse (error, _ ("The two new rows must differ in size"));
  return splits (part->rule) || nim_one_row_check_end (part, move, error);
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
  const Octal *self = part->rule->data;
  guint64 size = part->rows[0];
  guint64 first = move->n_cuts > 0 ? nim_one_row_get_split (part, move) + 1 : 0;

  for (guint64 take = nim_one_row_get_take (move); take <= MIN (size, self->code.reach);
       take++, first = 0) {
    guint digit = self->code.digits[take];
    guint64 rest = size - take;
    guint64 last = (rest - (self->code.unequal && rest > 0)) / 2;

    if (first == 0 && (digit & (rest == 0 ? NIM_LEAVES_NOTHING : NIM_LEAVES_ONE)) &&
        (target == NULL || nim_sequence_look_up (self->sequence, rest) == *target))
      return nim_one_row_offer_take (part, take, move);

    first = MAX (first, 1);
    if ((digit & NIM_LEAVES_TWO) == 0 || first > last)
      continue;
    if (target != NULL)
      first = find_split (self->sequence, rest, first, last, *target, budget);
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
  const Octal *self = part->rule->data;

  nim_budget_spend (budget, (guint64) self->code.reach * NIM_COST_OF_A_LOOK_UP);
  return advance (part, &target, budget, move);
}

#define OCTAL_FUNCTIONS                                                                            \
  .dup_label = dup_label, .check = check, .next_move = next_move, .value = nim_one_row_value,      \
  .next_move_to = next_move_to, .dup_summary = dup_summary, .splits = splits,                      \
  .has_sequence = TRUE, .period = nim_one_row_period, .free_data = free_data

static NimRule *
parse_code (const char *parameter, NimSpan *where, GError **error)
{
  NimOctalCode code;

  return nim_octal_code_parse (&code, parameter, where, error)
             ? create (&nim_rule_class_octal, code, NULL)
             : NULL;
}

const NimRuleClass nim_rule_class_octal = {
  .keyword = "octal",
  .aliases = (const char *const[]){ "treblecross", NULL }, /* The notation supplies its code. */
  .parameter_example = "0.137",
  .title = N_ ("Octal Game"),
  .summary = N_ ("The digits of a code say how many matches may be taken, and whether that may "
                 "empty, shorten or split the row."),
  .example = "octal{0.137}(9)",
  .parse = parse_code,
  OCTAL_FUNCTIONS,
};

static NimRule *
parse_kayles (const char *parameter, NimSpan *where, GError **error)
{
  return create (&nim_rule_class_kayles, (NimOctalCode){ { 0, 7, 7 }, 2 },
                 /* Translators: a label for a row of the game Kayles. */
                 N_ ("take 1 or 2 anywhere"));
}

const NimRuleClass nim_rule_class_kayles = {
  .keyword = "kayles",
  .title = N_ ("Kayles"),
  .summary = N_ ("Take one match, or two that are side by side, from anywhere in a row."),
  .example = "kayles(5,8)",
  .parse = parse_kayles,
  OCTAL_FUNCTIONS,
};

static NimRule *
parse_dawson_kayles (const char *parameter, NimSpan *where, GError **error)
{
  return create (&nim_rule_class_dawson_kayles, (NimOctalCode){ { 0, 0, 7 }, 2 },
                 /* Translators: a label for a row of the game Dawson's Kayles. */
                 N_ ("take 2 anywhere"));
}

const NimRuleClass nim_rule_class_dawson_kayles = {
  .keyword = "dawson-kayles",
  .aliases = (const char *const[]){ "dawsons-kayles", NULL },
  .title = N_ ("Dawson’s Kayles"),
  .summary = N_ ("Take two matches that are side by side, from anywhere in a row."),
  .example = "dawson-kayles(11)",
  .parse = parse_dawson_kayles,
  OCTAL_FUNCTIONS,
};

static NimRule *
parse_dawson_chess (const char *parameter, NimSpan *where, GError **error)
{
  return create (&nim_rule_class_dawson_chess, (NimOctalCode){ { 0, 1, 3, 7 }, 3 },
                 /* Translators: a label for a row of the game Dawson's Chess. */
                 N_ ("take 1 and its neighbours"));
}

const NimRuleClass nim_rule_class_dawson_chess = {
  .keyword = "dawson-chess",
  .aliases = (const char *const[]){ "dawsons-chess", NULL },
  .title = N_ ("Dawson’s Chess"),
  .summary = N_ ("Take any one match, together with the matches on each side of it."),
  .example = "dawson-chess(10)",
  .parse = parse_dawson_chess,
  OCTAL_FUNCTIONS,
};

static NimRule *
parse_officers (const char *parameter, NimSpan *where, GError **error)
{
  return create (&nim_rule_class_officers, (NimOctalCode){ { 0, 6 }, 1 },
                 /* Translators: a label for a row of the game Officers. */
                 N_ ("take 1, not the last"));
}

const NimRuleClass nim_rule_class_officers = {
  .keyword = "officers",
  .title = N_ ("Officers"),
  .summary = N_ ("Take one match from anywhere in a row, unless it is the only one there."),
  .example = "officers(9)",
  .parse = parse_officers,
  OCTAL_FUNCTIONS,
};

static NimRule *
parse_grundy (const char *parameter, NimSpan *where, GError **error)
{
  return create (
      &nim_rule_class_grundy, (NimOctalCode){ { 4 }, .unequal = TRUE },
      /* Translators: a label for a row that may be split into two rows of different sizes. */
      N_ ("split unequally"));
}

const NimRuleClass nim_rule_class_grundy = {
  .keyword = "grundy",
  .aliases = (const char *const[]){ "grundys", NULL },
  .title = N_ ("Grundy’s Game"),
  .summary = N_ ("Split a row into two rows of different sizes, without taking anything."),
  .example = "grundy(9)",
  .parse = parse_grundy,
  OCTAL_FUNCTIONS,
};
