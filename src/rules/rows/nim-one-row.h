/* What the rules for one row have in common. Their moves are one cut. Each result is listed once:
 * a take comes from the right end, and a split keeps the shorter piece on the left. */

#pragma once

#include "game/nim-move.h"
#include "sequence/nim-source.h"

/* What reading one value from a sequence costs, in operations. */
#define NIM_COST_OF_A_LOOK_UP 20U

/* Like nim_rule_new(), and also takes @sequence. */
NimRule *nim_one_row_new (const NimRuleClass *klass, const char *parameter, gpointer data,
                          NimSequence *sequence);
/* NimRuleClass.parse, for a class with no parameter whose preset is a NimFormula. */
NimRule *nim_one_row_parse_formula (const NimRuleClass *klass, const char *parameter,
                                    NimSpan *where, GError **error);

/* NimRuleClass.value and .period, for a class that has a sequence. */
gboolean nim_one_row_value (const NimPart *part, NimBudget *budget, guint64 *value);
gboolean nim_one_row_period (const NimRule *rule, NimBudget *budget, NimPeriod *period);

/* How many @move takes; 0 if it has no cuts yet. */
guint64 nim_one_row_get_take (const NimMove *move);
/* The left piece if @move leaves two, and otherwise 0. */
guint64 nim_one_row_get_split (const NimPart *part, const NimMove *move);

/* Makes @move take @count after @kept, unless @kept is 0 or would be the longer piece. */
gboolean nim_one_row_offer_split (const NimPart *part, guint64 count, guint64 kept, NimMove *move);
