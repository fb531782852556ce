#include "teach/worksheet/nim-destinations.h"

#include <glib/gi18n.h>

#include "frame/nim-graph-words.h"
#include "solver/nim-graph-search.h"

#define MOST_IN_SHORT 5U

/* The label of each, once. */
static GPtrArray *
dup_winning_nodes (const NimAnalysis *analysis)
{
  GPtrArray *labels = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];
    g_autoptr (NimPosition) after = nim_move_dup_result (move, analysis->position);
    g_autoptr (NimGraph) fan = nim_graph_search_dup_fan (analysis->position, 0, move);
    g_autofree char *label = nim_graph_words_dup_label (fan, nim_graph_find (fan, after));

    if (!g_ptr_array_find_with_equal_func (labels, label, g_str_equal, NULL))
      g_ptr_array_add (labels, g_steal_pointer (&label));
  }

  return labels;
}

void
nim_destinations_append (GString *text, const NimAnalysis *analysis)
{
  g_autoptr (GPtrArray) labels = dup_winning_nodes (analysis);

  for (guint i = 0; i < labels->len; i++) {
    /* Translators: %s is a position in a graph, such as "1, 4, 5". */
    g_string_append_printf (text, _ ("Move to (%s)"), (const char *) labels->pdata[i]);
    g_string_append_c (text, '\n');
  }
}

char *
nim_destinations_dup_short (const NimAnalysis *analysis, const char *separator, NimSigns *signs)
{
  g_autoptr (GPtrArray) labels = dup_winning_nodes (analysis);
  GString *text = g_string_new ("→\u00a0");

  for (guint i = 0; i < MIN (labels->len, MOST_IN_SHORT); i++)
    g_string_append_printf (text, "%s(%s)", i > 0 ? separator : "",
                            (const char *) labels->pdata[i]);
  if (labels->len > MOST_IN_SHORT || !analysis->complete) {
    g_string_append (text, " …");
    *signs |= NIM_SIGN_MORE;
  }
  return g_string_free (text, FALSE);
}
