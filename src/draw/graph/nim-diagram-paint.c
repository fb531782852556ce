#include "draw/graph/nim-diagram-paint.h"

#include <math.h>

#include "base/nim-text.h"
#include "draw/graph/nim-diagram-recall.h"
#include "draw/nim-cell-paint.h"

/* How much is left of a node that play can no longer reach. */
#define FADED 0.35
/* As shares of a node's side. */
#define RADIUS 0.14
#define THIN 0.016
#define THICK 0.03

static gboolean *
dup_reached (const NimDiagram *diagram)
{
  g_autoptr (GArray) nodes = nim_graph_dup_backwards (diagram->graph, diagram->here);
  gboolean *reached = g_new0 (gboolean, diagram->graph->nodes->len);

  for (guint i = 0; i < nodes->len; i++)
    reached[g_array_index (nodes, guint, i)] = TRUE;
  return reached;
}

static double
get_thin (const NimDiagramLayout *layout)
{
  return MAX (layout->unit * THIN, 1);
}

/* Between tiles there is no room for the head of a heavy arrow. */
static double
get_thick (const NimDiagramLayout *layout)
{
  return MAX (layout->unit * THICK, MIN (layout->unit * 0.06, layout->is_crowded ? 1.4 : 2.2));
}

/* The more arrows there are, the fainter each is, so that they never drown the nodes. */
void
nim_diagram_paint_arrows (const NimPen *pen, const NimDiagramLayout *layout,
                          const NimDiagram *diagram)
{
  const NimGraph *graph = diagram->graph;
  g_autofree gboolean *reached = dup_reached (diagram);
  double opacity = MIN (3 / sqrt (graph->n_arrows + 1.0), 0.6);
  guint arrow = 0;

  if (layout->is_crowded)
    return;

  for (guint from = 0; from < graph->nodes->len; from++) {
    for (guint i = 0; i < nim_graph_get_node (graph, from)->options->len; i++)
      nim_arrow_paint (pen, layout->places->curves->pdata[arrow++], get_thin (layout),
                       pen->palette->dim, reached[from] ? opacity : opacity * FADED);
  }
}

/* In the order in which they are painted, since arrows between tiles share their way. */
typedef enum {
  LIGHT_NONE,
  LIGHT_OPTION,
  LIGHT_WINNING,
  LIGHT_MOVE,
} Light;

static Light
get_light (const NimDiagram *diagram, guint from, guint to)
{
  if (from == diagram->from && to == diagram->to)
    return LIGHT_MOVE;
  if (from != diagram->chosen)
    return LIGHT_NONE;
  return diagram->cells[to].target ? LIGHT_WINNING : LIGHT_OPTION;
}

static void
paint_lit_arrows (const NimPen *pen, const NimDiagramLayout *layout, const NimDiagram *diagram,
                  Light light, double weight, NimColor color)
{
  guint index = 0;

  for (guint from = 0; from < diagram->graph->nodes->len; from++) {
    const NimNode *node = nim_graph_get_node (diagram->graph, from);

    for (guint i = 0; i < node->options->len; i++, index++) {
      NimDagArrow arrow = { from, nim_node_get_option (node, i) };
      g_autoptr (GArray) curve = NULL;

      if (get_light (diagram, from, arrow.to) != light)
        continue;
      curve = nim_dag_layout_dup_curve (layout->places, arrow, index);
      nim_arrow_paint (pen, curve, get_thick (layout) * weight, color, 1);
    }
  }
}

static void
paint_face (const NimPen *pen, const NimDiagramLayout *layout, guint node, double opacity)
{
  const NimPicture *face = layout->faces->pdata[node];
  NimPoint middle = layout->places->middles[node];
  NimPen there = nim_pen_at (pen, round (middle.x), round (middle.y));

  nim_pen_copy_picture (&there, face, opacity);
}

static gboolean
is_lit_option (const NimDiagram *diagram, guint node)
{
  return diagram->chosen != NIM_NO_NODE &&
         nim_graph_has_arrow (diagram->graph, diagram->chosen, node);
}

static void
paint_node (const NimPen *pen, const NimDiagramLayout *layout, const NimDiagram *diagram,
            guint node, double opacity)
{
  const NimPalette *palette = pen->palette;
  const NimCell *cell = &diagram->cells[node];
  NimBox box = nim_dag_layout_get_box (layout->places, node);
  gboolean losing = cell->meaning == NIM_CELL_LOSING;
  gboolean ringed = node == (diagram->is_task ? diagram->picked : diagram->here);
  gboolean stressed = (node == diagram->chosen || cell->related) && !ringed;
  gboolean is_option = is_lit_option (diagram, node);
  gboolean stands_out = losing || (is_option && layout->is_crowded);
  double radius = box.height * (losing ? 0.5 : RADIUS);
  double thick = get_thick (layout);
  NimColor ground = palette->is_dark ? nim_color_mix (palette->felt, NIM_BLACK, 0.25 * opacity)
                                     : nim_color_mix (palette->felt, NIM_WHITE, 0.7 * opacity);

  if (losing && !palette->line_art)
    ground = nim_color_mix (palette->felt, palette->losing, palette->is_dark ? 0.27 : 0.35);
  if (ringed)
    nim_pen_outline (pen, nim_box_inset (box, -thick * 2), radius + thick * 2, thick * 1.2,
                     palette->accent, 1);

  nim_pen_fill (pen, box, radius, ground, 1);
  nim_pen_outline (pen, box, radius,
                   stressed     ? thick * 1.2
                   : stands_out ? thick * 0.8
                                : get_thin (layout),
                   losing                  ? palette->losing_ink
                   : stressed || is_option ? palette->text
                                           : palette->dim,
                   losing || stressed || is_option ? 1 : 0.55 * opacity);
  paint_face (pen, layout, node, opacity);
}

/* It stands on a corner from which arrows leave, where it hides no arrow's head. Only a trap's is
 * round. */
static void
paint_label (const NimPen *pen, const NimDiagramLayout *layout, const NimDiagram *diagram,
             guint node)
{
  const NimPalette *palette = pen->palette;
  const NimCell *cell = &diagram->cells[node];
  gboolean open = cell->state == NIM_CELL_OPEN;
  /* In a crowd, only the labels that the words are about catch the eye. */
  gboolean quiet = open || (layout->is_crowded && !cell->related && node != diagram->chosen &&
                            !is_lit_option (diagram, node));
  gboolean losing = cell->meaning == NIM_CELL_LOSING;
  g_autofree char *text = nim_shorten_numbers (open ? "?" : cell->text);
  double height = layout->label_height;
  double width =
      MAX (nim_pen_measure (pen, text, layout->font, TRUE) + (height - layout->font) * 1.3, height);
  NimPoint middle = layout->places->middles[node];
  double reach = layout->places->side * 0.5 - MAX (layout->places->side * 0.3 - height * 0.7, 0);
  double beyond_a_square = layout->places->side * (layout->places->aspect - 1) / 2;
  NimBox box =
      nim_box_around (middle.x + beyond_a_square + reach - (width - height) / 2,
                      middle.y + (layout->places->downwards ? reach : -reach), width, height);

  if (losing)
    nim_cell_paint_losing (pen, box);
  else
    nim_pen_fill (pen, box, height * 0.25,
                  quiet || palette->line_art ? palette->felt : palette->text, 1);
  if (!losing && (quiet || palette->line_art))
    nim_pen_outline (pen, box, height * 0.25, get_thin (layout), palette->dim, quiet ? 0.55 : 1);

  nim_pen_write_in (pen, text, box,
                    (NimInk){ layout->font, !open,
                              losing              ? palette->on_losing
                              : quiet             ? palette->dim
                              : palette->line_art ? palette->text
                                                  : palette->felt });
}

void
nim_diagram_paint_nodes (const NimPen *pen, const NimDiagramLayout *layout,
                         const NimDiagram *diagram)
{
  const NimPalette *palette = pen->palette;
  g_autofree gboolean *reached = dup_reached (diagram);
  guint n_nodes = diagram->graph->nodes->len;

  paint_lit_arrows (pen, layout, diagram, LIGHT_OPTION, 0.85, palette->text);
  paint_lit_arrows (pen, layout, diagram, LIGHT_WINNING, 1.8, palette->winning);
  paint_lit_arrows (pen, layout, diagram, LIGHT_MOVE, 1.5,
                    diagram->is_wrong ? palette->wrong : palette->accent);
  for (guint node = 0; node < n_nodes; node++)
    paint_node (pen, layout, diagram, node, reached[node] || node == diagram->chosen ? 1 : FADED);
  for (guint node = 0; node < n_nodes; node++) {
    if (diagram->cells[node].state != NIM_CELL_BLANK)
      paint_label (pen, layout, diagram, node);
  }
}

void
nim_diagram_paint (const NimPen *pen, const NimDiagram *diagram, NimBox box, double font)
{
  const NimDiagramLayout *layout = nim_diagram_recall_layout (diagram->graph, pen, box, font);
  NimPen in_box = nim_pen_at (pen, box.x, box.y);

  nim_diagram_paint_arrows (&in_box, layout, diagram);
  nim_diagram_paint_nodes (&in_box, layout, diagram);
}
