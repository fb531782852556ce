#include "game/nim-part.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-move.h"

guint
nim_part_count_lines (const NimPart *part)
{
  return part->rule->klass->sites != NULL ? 1 : part->n_rows;
}

const char *
nim_part_format_row_name (const NimPart *part, guint row, char buffer[static NIM_TEXT_SIZE])
{
  guint line = part->place.line + MIN (row - part->first_row, nim_part_count_lines (part) - 1);

  g_snprintf (buffer, NIM_TEXT_SIZE, "%s%s", NIM_ROW_NAME (line),
              part->place.piece > 0 ? NIM_NUMBER (part->place.piece) : "");
  return buffer;
}

gboolean
nim_part_check (const NimPart *part, GError **error)
{
  const NimRuleClass *klass = part->rule->klass;

  if (klass->n_rows > 0 && part->n_rows != klass->n_rows)
    return nim_fail (
        error, NIM_ERROR_SYNTAX,
        /* Translators: a rule's keyword, and a position such as "wythoff(7,9)". */
        ngettext ("A game of %2$s has %1$u row, as in %3$s. Join several games with “+”.",
                  "A game of %2$s has %1$u rows, as in %3$s. Join several games with “+”.",
                  klass->n_rows),
        klass->n_rows, klass->keyword, klass->example);

  return klass->check_rows == NULL || klass->check_rows (part, error);
}

guint64
nim_part_count_matches (const NimPart *part)
{
  guint64 total = 0;

  for (guint row = 0; row < part->n_rows; row++) {
    if (!g_uint64_checked_add (&total, total, part->rows[row]))
      return G_MAXUINT64;
  }

  return total;
}

double
nim_part_count_positions (const NimPart *part)
{
  double count = 1;

  if (part->rule->klass->count_positions != NULL)
    return part->rule->klass->count_positions (part);

  for (guint row = 0; row < part->n_rows; row++)
    count *= (double) part->rows[row] + 1;

  return count;
}

gboolean
nim_part_continues (const NimPart *part, const NimPart *before)
{
  return !part->rule->klass->rows_form_one_game && nim_rule_compare (part->rule, before->rule) == 0;
}

int
nim_part_compare (const NimPart *a, const NimPart *b)
{
  int order = nim_rule_compare (a->rule, b->rule);

  if (order != 0)
    return order;
  if (a->n_rows != b->n_rows)
    return a->n_rows < b->n_rows ? -1 : 1;
  for (guint row = 0; row < a->n_rows; row++) {
    if (a->rows[row] != b->rows[row])
      return a->rows[row] < b->rows[row] ? -1 : 1;
  }

  return 0;
}

void
nim_part_sort_rows (const NimPart *part, guint64 *sorted)
{
  for (guint row = 0; row < part->n_rows; row++) {
    guint64 size = part->rows[row];
    guint place = row;

    for (; place > 0 && sorted[place - 1] > size; place--)
      sorted[place] = sorted[place - 1];
    sorted[place] = size;
  }
}

gboolean
nim_part_has_move (const NimPart *part)
{
  const NimRuleClass *klass = part->rule->klass;
  g_autofree NimMove *move = g_malloc0 (NIM_MOVE_SIZE (part->n_rows));

  return klass->next_move (part, move) ||
         (klass->listing_cost != NULL && klass->listing_cost (part) == G_MAXUINT64);
}

char *
nim_part_dup_name (const NimPart *part)
{
  const char *first = NIM_PART_ROW_NAME (part, part->first_row);
  const char *last = NIM_PART_ROW_NAME (part, part->first_row + part->n_rows - 1);

  if (part->rule->klass->sites != NULL)
    /* Translators: within a sentence. %s is the letter of a board of coins, tokens or chocolate. */
    return g_strdup_printf (_ ("board %s"), first);
  if (part->n_rows == 1)
    /* Translators: within a sentence, as in "the game in row A". */
    return g_strdup_printf (_ ("row %s"), first);
  if (part->n_rows == 2)
    /* Translators: the letters of two rows. */
    return g_strdup_printf (_ ("rows %s and %s"), first, last);
  /* Translators: the letters of the first row and the last. */
  return g_strdup_printf (_ ("rows %s to %s"), first, last);
}
