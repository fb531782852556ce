#include "frame/nim-diagram.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

NimDiagram *
nim_diagram_new (NimGraph *graph, guint here)
{
  NimDiagram *self = g_new (NimDiagram, 1);

  *self = (NimDiagram){
    nim_graph_ref (graph), here,        here,
    NIM_NO_NODE,           NIM_NO_NODE, .cells = g_new0 (NimCell, graph->nodes->len)
  };
  return self;
}

NimDiagram *
nim_diagram_copy (const NimDiagram *self)
{
  NimDiagram *copy = g_memdup2 (self, sizeof *self);

  nim_graph_ref (copy->graph);
  copy->cells = g_memdup2 (self->cells, self->graph->nodes->len * sizeof (NimCell));
  for (guint node = 0; node < self->graph->nodes->len; node++) {
    copy->cells[node].text = g_strdup (self->cells[node].text);
    copy->cells[node].name = g_strdup (self->cells[node].name);
  }

  return copy;
}

void
nim_diagram_open_cell (NimDiagram *self, guint node)
{
  g_free (self->cells[node].text);
  g_free (self->cells[node].name);
  self->cells[node] = (NimCell){ .state = NIM_CELL_OPEN };
}

void
nim_diagram_set_outcome (NimDiagram *self, guint node, gboolean losing)
{
  nim_diagram_open_cell (self, node);
  nim_cell_fill_outcome (&self->cells[node], losing);
  self->cells[node].name = g_strdup (self->cells[node].word);
}

void
nim_diagram_set_value (NimDiagram *self, guint node, guint64 value)
{
  nim_diagram_open_cell (self, node);
  nim_cell_fill_value (&self->cells[node], value);
  /* Translators: read aloud after the name of a position. %s is a number. */
  self->cells[node].name = g_strdup_printf (_ ("value %s"), NIM_NUMBER (value));
}

void
nim_diagram_free (NimDiagram *self)
{
  for (guint node = 0; node < self->graph->nodes->len; node++)
    nim_diagram_open_cell (self, node);
  g_free (self->cells);
  nim_graph_unref (self->graph);
  g_free (self);
}

void
nim_diagram_choose (NimDiagram *self, guint node)
{
  self->chosen = node;
  if (!self->is_task && nim_graph_has_arrow (self->graph, self->here, node)) {
    self->from = self->here;
    self->to = node;
    self->is_wrong = FALSE;
  }
}

void
nim_diagram_rest (NimDiagram *self)
{
  self->chosen = nim_graph_is_crowded (self->graph) ? self->here : NIM_NO_NODE;
}
