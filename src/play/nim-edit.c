#include "play/nim-edit.h"

#include <glib/gi18n.h>

#include "game/nim-sites.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-row-rule.h"

#define NEW_ROW_SIZE 3

static gboolean
check_limits (const NimPosition *position, GError **error)
{
  if (position->n_rows > NIM_MAX_ROWS_ON_BOARD)
    /* Translators: the placeholder is the limit, a number. */
    return nim_fail (error, NIM_ERROR_LIMIT, _ ("The limit on the board is %u rows"),
                     NIM_MAX_ROWS_ON_BOARD);

  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];

    if (!nim_part_check (part, error) ||
        (nim_part_has_sites (part) && !nim_sites_check_size (part, error)))
      return FALSE;
  }

  return TRUE;
}

gboolean
nim_edit_is_within_limits (const NimPosition *position)
{
  return nim_position_get_longest_row (position) <= NIM_MAX_MATCHES &&
         check_limits (position, NULL);
}

/* Takes @result. */
static NimPosition *
finish (NimPosition *result, GError **error)
{
  if (!check_limits (result, error))
    g_clear_pointer (&result, nim_position_unref);

  return result;
}

static GArray *
dup_rows (const guint64 *rows, guint n_rows)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint64)), rows, n_rows);
}

/* Puts @rows under @rule in the place of @n_parts parts from @index on, as one game or as one for
 * each. */
static NimPosition *
replace (const NimPosition *position, guint index, guint n_parts, NimRule *rule, GArray *rows,
         GError **error)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (NimPart));
  guint in_part = rule->klass->rows_form_one_game ? rows->len : 1;

  for (guint row = 0; row < rows->len; row += in_part) {
    NimPart part = { .rule = rule, .rows = &g_array_index (rows, guint64, row), .n_rows = in_part };

    g_array_append_val (parts, part);
  }

  return finish (nim_position_new_spliced (position, index, n_parts,
                                           (const NimPart *) (gpointer) parts->data, parts->len),
                 error);
}

NimPosition *
nim_edit_set_size (const NimPosition *position, guint row, guint64 size, GError **error)
{
  if (nim_part_has_sites (nim_position_get_part (position, row))) {
    nim_fail (error, NIM_ERROR_LIMIT, _ ("This game has no rows of matches to change"));
    return NULL;
  }

  return finish (nim_position_new_with_row (position, row, size), error);
}

NimPosition *
nim_edit_set_rule (const NimPosition *position, guint row, NimRule *rule, GError **error)
{
  return finish (nim_row_rule_apply (rule, position, row), error);
}

NimPosition *
nim_edit_add_row (const NimPosition *position, GError **error)
{
  const NimPart *last = &position->parts[position->n_parts - 1];
  guint joined = last->rule->klass->rows_form_one_game && last->rule->klass->n_rows == 0 &&
                         !nim_part_has_sites (last)
                     ? 1
                     : 0;
  g_autoptr (NimRule) rule = joined > 0 ? nim_rule_ref (last->rule) : nim_rule_new_nim ();
  g_autoptr (GArray) rows = dup_rows (last->rows, joined * last->n_rows);

  g_array_append_vals (rows, &(guint64){ NEW_ROW_SIZE }, 1);
  return replace (position, position->n_parts - joined, joined, rule, rows, error);
}

NimPosition *
nim_edit_remove_row (const NimPosition *position, guint row, GError **error)
{
  guint index = nim_position_find_part (position, row);
  const NimPart *part = &position->parts[index];
  g_autoptr (NimRule) rule =
      part->rule->klass->n_rows > 0 ? nim_rule_new_nim () : nim_rule_ref (part->rule);
  g_autoptr (GArray) rows = dup_rows (part->rows, part->n_rows);
  guint n_removed = nim_part_has_sites (part) ? part->n_rows : 1;

  if (position->n_rows == n_removed) {
    nim_fail (error, NIM_ERROR_LIMIT, _ ("A game needs at least one row"));
    return NULL;
  }

  g_array_remove_range (rows, n_removed > 1 ? 0 : row - part->first_row, n_removed);
  return replace (position, index, 1, rule, rows, error);
}
