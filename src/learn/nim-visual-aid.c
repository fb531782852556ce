#include "learn/nim-visual-aid.h"

#include <glib/gi18n.h>

#include "solver/nim-graph-search.h"

/* More would not fit beside a lesson's words. */
#define MOST_NODES 16U
#define LONGEST_ROW 15U
#define SHORTEST_STRIP 8U

gboolean
nim_visual_aid_check_graph (NimPosition *position, const NimXml *element, GError **error)
{
  g_autoptr (NimGraph) graph = nim_graph_search_dup_drawable (position);

  return (!graph->is_fan && graph->nodes->len <= MOST_NODES && !position->misere) ||
         nim_xml_fail (element, error,
                       /* Translators: the placeholder is the limit, a number. */
                       _ ("A graph in a lesson has at most %u positions, and the last move wins."),
                       MOST_NODES);
}

gboolean
nim_visual_aid_check_strip (const NimPosition *position, const NimXml *element, GError **error)
{
  const NimRuleClass *klass = position->parts[0].rule->klass;

  return (!klass->rows_form_one_game && !klass->remembers_last_move && !position->misere &&
          !nim_position_can_split (position) &&
          nim_position_get_longest_row (position) <= LONGEST_ROW) ||
         nim_xml_fail (element, error,
                       /* Translators: the placeholder is the limit, a number. */
                       _ ("This strip needs rows of at most %u matches that only get shorter, and "
                          "the last move wins."),
                       LONGEST_ROW);
}

void
nim_visual_aid_add_graph (NimFrame *frame)
{
  g_autoptr (NimGraph) graph = nim_graph_search_dup_drawable (frame->position);

  g_clear_pointer (&frame->diagram, nim_diagram_free);
  frame->diagram = nim_diagram_new (graph, 0);
}

void
nim_visual_aid_label_node (NimDiagram *diagram, guint node, gboolean with_value)
{
  g_autofree NimVerdict *verdicts = nim_graph_search_dup_verdicts (diagram->graph, NULL);

  if (with_value)
    nim_diagram_set_value (diagram, node, verdicts[node].value);
  else
    nim_diagram_set_outcome (diagram, node, verdicts[node].outcome == NIM_OUTCOME_LOSS);
}

void
nim_visual_aid_add_strip (NimFrame *frame, NimSolver *solver)
{
  g_autoptr (NimPosition) row = nim_position_new (frame->position->parts, 1, FALSE);
  g_auto (NimMoveIter) iter = { .position = row };
  NimGrid *strip = nim_grid_new_strip (MAX ((guint) frame->room + 1, SHORTEST_STRIP), _ ("value"));

  for (guint64 size = 0; size < strip->n_columns; size++) {
    NimPart part = { .rule = row->parts[0].rule, .rows = &size, .n_rows = 1 };

    nim_cell_fill_value (&strip->cells[size], nim_solver_get_value (solver, &part));
  }
  strip->is_subject = TRUE;
  strip->selected = (guint) row->rows[0];
  while (nim_move_iter_next (&iter))
    strip->cells[row->rows[0] - iter.move->cuts[0].taken].related = TRUE;

  g_clear_pointer (&frame->grid, nim_grid_free);
  frame->grid = strip;
}
