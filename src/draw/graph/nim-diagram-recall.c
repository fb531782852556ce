#include "draw/graph/nim-diagram-recall.h"

/* A web page shows each step at two widths, and a slide's words leave it one of a few heights. */
#define N_REMEMBERED 4U

typedef struct {
  NimDiagramLayout *layout;
  NimBox box;
  double font;
} Memory;

static void
clear_memory (gpointer memory)
{
  nim_diagram_layout_free (((Memory *) memory)->layout);
}

static GArray *
get_memories (NimTypesetter *typesetter)
{
  GData **data = nim_typesetter_get_data (typesetter);
  GArray *memories = g_datalist_get_data (data, "diagram layouts");

  if (memories == NULL) {
    memories = g_array_new (FALSE, FALSE, sizeof (Memory));
    g_array_set_clear_func (memories, clear_memory);
    g_datalist_set_data_full (data, "diagram layouts", memories, (GDestroyNotify) g_array_unref);
  }
  return memories;
}

static gboolean
is_near (double a, double b)
{
  return G_APPROX_VALUE (a, b, 1e-6);
}

const NimDiagramLayout *
nim_diagram_recall_layout (NimGraph *graph, const NimPen *pen, NimBox box, double font)
{
  GArray *memories = get_memories (pen->typesetter);
  NimDiagramLayout *layout;

  for (guint i = 0; i < memories->len; i++) {
    const Memory *memory = &g_array_index (memories, Memory, i);

    if (memory->layout->graph == graph && memory->layout->palette == pen->palette &&
        is_near (memory->box.width, box.width) && is_near (memory->box.height, box.height) &&
        is_near (memory->font, font))
      return memory->layout;
  }

  if (memories->len == N_REMEMBERED)
    g_array_remove_index (memories, 0);
  layout = nim_diagram_layout_new (graph, pen, box.width, box.height, font, TRUE);
  g_array_append_vals (memories, &(Memory){ layout, box, font }, 1);
  return layout;
}
