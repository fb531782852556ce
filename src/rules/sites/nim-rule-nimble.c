/* Nimble: move one coin to any lower square of a strip that starts at 0. Coins may jump and share.
 *
 * A coin on square n has exactly the moves of a Nim row of n. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/nim-registry.h"
#include "rules/sites/nim-strip.h"

/* The coins of a pile are all alike, so only one of them is offered. */
static gboolean
find_lowest (const NimPart *part, guint index, guint64 *lowest, GError **error)
{
  *lowest = 0;

  if (part->rows[index] == 0)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("This coin has reached the end"));
  return nim_sites_is_on_top (part, index) ||
         nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("Move the top one of the pile"));
}

static guint64
add_squares (const NimPart *part)
{
  guint64 sum = 0;

  for (guint index = 0; index < part->n_rows; index++)
    sum ^= part->rows[index];

  return sum;
}

static gboolean
value (const NimPart *part, NimBudget *budget, guint64 *result)
{
  *result = add_squares (part);
  return TRUE;
}

static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  guint64 change = add_squares (part) ^ target;

  for (guint index = move->n_cuts > 0 ? move->cuts[0].row - part->first_row + 1 : 0;
       index < part->n_rows; index++) {
    guint64 square = part->rows[index];

    if ((square ^ change) < square && nim_sites_is_on_top (part, index))
      return nim_move_set_take (move, part, index, square - (square ^ change));
  }

  return FALSE;
}

static void
list_rows (const NimPart *part, GArray *hidden)
{
  for (guint index = 0; index < part->n_rows; index++) {
    NimHiddenRow row = { part->rows[index], part->first_row + index,
                         nim_strip_get_site (part, index) };

    g_array_append_val (hidden, row);
  }
}

static char *
dup_name (const NimPart *part, const NimHiddenRow *hidden)
{
  /* Translators: a label beside a row of matches. %s is the number of a square. */
  return g_strdup_printf (_ ("coin on %s"), NIM_GROUPED (hidden->size));
}

static const NimDisguise disguise = {
  .is_exact = TRUE,
  .list_rows = list_rows,
  .dup_name = dup_name,
  .title = N_ ("Each coin is a row of matches"),
  .mapping = N_ ("Give each coin a row with as many matches as the number of its square."),
  .fair = N_ ("Moving a coin two squares to the left is just like taking two matches from its row. "
              "Coins never get in each other’s way, and neither do rows."),
};

static const NimSiteRule sites = {
  NIM_STRIP_SITES,
  .prompts = { N_ ("Now pick any square to its left.") },
  .edit_prompt = N_ ("Pick a square to put a coin on it."),
  .disguise = &disguise,
};

const NimRuleClass nim_rule_class_nimble = {
  NIM_STRIP_CLASS,
  .keyword = "nimble",
  .preset = &(const NimStrip){ .first_square = 0, .has_piles = TRUE, .find_lowest = find_lowest },
  .rows_are_unordered = TRUE,
  .title = N_ ("Nimble"),
  .summary = N_ ("Move one coin to any square on its left. Coins may jump and pile up."),
  /* Translators: a short label for a strip of squares with coins on it. */
  .label = N_ ("move a coin left"),
  .example = "nimble(1,4,4,5)",
  .instruction = N_ ("Pick a coin, and then the square to move it to."),
  .check_rows = nim_strip_check_rows,
  .value = value,
  .next_move_to = next_move_to,
  .sites = &sites,
};
