#include "teach/deck/nim-synopsis.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

#define MOST_GAMES 4U

/* The index of the first part after @first that belongs to another game. */
static guint
find_end_of_game (const NimPosition *position, guint first)
{
  guint end = first + 1;

  while (end < position->n_parts &&
         nim_part_continues (&position->parts[end], &position->parts[first]))
    end++;
  return end;
}

static char *
dup_rows (const NimPart *parts, guint n_parts)
{
  g_auto (NimList) sizes = { 0 };

  for (guint i = 0; i < n_parts; i++) {
    for (guint row = 0; row < parts[i].n_rows; row++)
      nim_list_add (&sizes, NIM_NUMBER (parts[i].rows[row]));
  }

  if (sizes.length == 1)
    /* Translators: %s is a number of matches. */
    return g_strdup_printf (_ ("A row of %s"), nim_list_join (&sizes, NIM_LIST_AND));
  /* Translators: %s is numbers of matches, such as "1 and 2". */
  return g_strdup_printf (_ ("Rows of %s"), nim_list_join (&sizes, NIM_LIST_AND));
}

static char *
dup_game (const NimPart *parts, guint n_parts)
{
  const NimRuleClass *klass = parts->rule->klass;
  g_autofree char *rows = NULL;
  g_autofree char *label = NULL;

  if (klass->sites != NULL)
    return g_strdup (_ (klass->title));
  if (klass->is_nim)
    return dup_rows (parts, n_parts);

  rows = dup_rows (parts, n_parts);
  label = nim_rule_dup_label (parts->rule);
  return g_strdup_printf ("%s (%s)", rows, label);
}

char *
nim_synopsis_dup (const NimPosition *position)
{
  g_autoptr (GString) games = g_string_new (NULL);
  g_autofree char *whole = NULL;
  guint first = 0;

  for (guint n_games = 0; first < position->n_parts && n_games < MOST_GAMES; n_games++) {
    guint end = find_end_of_game (position, first);
    g_autofree char *game = dup_game (&position->parts[first], end - first);

    nim_append_item (games, " + ", game);
    first = end;
  }
  if (first < position->n_parts)
    g_string_append (games, " + …");

  whole = nim_shorten_numbers (games->str);
  /* Translators: %s is a position in words, such as "Rows of 1 and 2". */
  return position->misere ? g_strdup_printf (_ ("Misère: %s"), whole) : g_steal_pointer (&whole);
}
