#include "frame/nim-graph-words.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-site-rule.h"
#include "game/nim-sites.h"

#define MOST_ROWS_LISTED 5U

static gboolean
is_one_term (const NimPosition *position)
{
  for (guint i = 1; i < position->n_parts; i++) {
    if (!nim_part_continues (&position->parts[i], position->parts))
      return FALSE;
  }

  return TRUE;
}

NimPosition *
nim_graph_words_get_shown (const NimGraph *graph, guint node)
{
  const NimNode *self = nim_graph_get_node (graph, node);

  return self->plainest->n_rows == 0 || is_one_term (nim_graph_get_node (graph, 0)->position)
             ? self->plainest
             : self->position;
}

/* What the notation has between the brackets, and the rule if moves change that. */
static void
append_part (GString *label, const NimPart *part)
{
  g_autoptr (NimPosition) alone = nim_position_new (part, 1, FALSE);
  g_autofree char *notation = nim_position_to_string (alone);
  g_autoptr (GString) state = g_string_new (strrchr (notation, '(') + 1);

  g_string_replace (state, ",", ", ", 0);
  if (nim_part_has_sites (part) && part->rule->klass->sites->kind == NIM_SITES_COINS)
    g_string_replace (state, "T", "○", 0);
  g_string_append_len (label, state->str, (gssize) state->len - 1);
  if (part->rule->klass->remembers_last_move) {
    g_autofree char *rule = nim_rule_dup_label (part->rule);

    g_string_append_printf (label, " (%s)", rule);
  }
}

char *
nim_graph_words_dup_label (const NimGraph *graph, guint node)
{
  const NimPosition *shown = nim_graph_words_get_shown (graph, node);
  g_autoptr (GString) label = g_string_new (NULL);

  for (guint i = 0; i < shown->n_parts; i++) {
    const NimPart *part = &shown->parts[i];

    if (i > 0)
      g_string_append (label, nim_part_continues (part, part - 1) ? ", " : " + ");
    append_part (label, part);
  }

  return shown->n_parts > 0 ? nim_shorten_numbers (label->str) : g_strdup ("0");
}

static gboolean
is_some_rows (const NimPosition *position)
{
  const NimRuleClass *klass = position->parts[0].rule->klass;

  return is_one_term (position) && position->n_rows <= MOST_ROWS_LISTED && klass->sites == NULL &&
         !klass->remembers_last_move;
}

char *
nim_graph_words_dup_name (const NimGraph *graph, guint node, NimNodeName *kind)
{
  const NimPosition *shown = nim_graph_words_get_shown (graph, node);
  g_auto (NimList) sizes = { 0 };

  if (shown->n_rows == 0 || !is_some_rows (shown)) {
    g_autofree char *label = nim_graph_words_dup_label (graph, node);

    *kind = shown->n_rows == 0 ? NIM_NODE_NAME_EMPTY : NIM_NODE_NAME_NUMBERS;
    return nim_excerpt (label, strlen (label));
  }

  for (guint row = 0; row < shown->n_rows; row++)
    nim_list_add (&sizes, NIM_NUMBER (shown->rows[row]));
  *kind = shown->n_rows == 1 ? NIM_NODE_NAME_ROW : NIM_NODE_NAME_ROWS;
  return nim_shorten_numbers (nim_list_join (&sizes, NIM_LIST_AND));
}

char *
nim_graph_words_dup_title (const NimGraph *graph, guint node)
{
  NimNodeName kind;
  g_autofree char *name = nim_graph_words_dup_name (graph, node, &kind);

  if (kind == NIM_NODE_NAME_EMPTY)
    return g_strdup (_ ("No matches"));
  if (kind == NIM_NODE_NAME_ROW)
    /* Translators: %s is a number of matches. */
    return g_strdup_printf (_ ("A row of %s"), name);
  if (kind == NIM_NODE_NAME_ROWS)
    /* Translators: %s is numbers of matches, such as "1 and 2". */
    return g_strdup_printf (_ ("Rows of %s"), name);
  /* Translators: %s is a position in short, such as "7 + 1, 3" or "○HH○". */
  return g_strdup_printf (_ ("Position %s"), name);
}
