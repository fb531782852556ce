/* Sets nodes out like the words on a page, for a graph that has too many arrows to draw at once.
 * Arrows keep to the gaps between the nodes. Those that leave one node share their way for as long
 * as they can, so together they look like the branches of a tree. */

#include <math.h>

#include "draw/graph/nim-dag-private.h"

/* As shares of a gap: how far above a line of nodes the arrows run, how far before a column they
 * run down, and how round their corners are. */
#define ABOVE 0.68
#define BEFORE 0.3
#define CORNER 0.16
/* Spare room widens the gaps, up to this many times. */
#define LOOSEST 1.6

static guint
count_lines (guint n_nodes, guint n_columns)
{
  return (n_nodes + n_columns - 1) / n_columns;
}

/* In sides of a node. There is half a gap all round, and some more on top for the arrows. */
static NimPoint
measure (guint n_nodes, guint n_columns, NimDagTile tile)
{
  return (NimPoint){ n_columns * (tile.aspect + tile.gap),
                     count_lines (n_nodes, n_columns) * (1 + tile.gap) + tile.gap / 4 };
}

/* Finds the number of columns that gives the largest nodes. If even those are too small, the lines
 * go on below the space. */
static void
fit (NimDagLayout *layout, NimDagTile tile, const NimDagSpace *space)
{
  NimPoint needed;

  for (guint n_columns = 1; n_columns <= layout->n_nodes; n_columns++) {
    double side;

    needed = measure (layout->n_nodes, n_columns, tile);
    side = MIN (space->width / needed.x, space->height / needed.y);
    if (side > layout->side) {
      layout->side = side;
      layout->n_columns = n_columns;
    }
  }

  layout->side = MIN (layout->side, space->largest);
  if (layout->side < space->smallest) {
    layout->side = space->smallest;
    layout->n_columns = MAX ((guint) (space->width / layout->side / (tile.aspect + tile.gap)), 1);
  }

  needed = measure (layout->n_nodes, layout->n_columns, tile);
  layout->width = MAX (space->width, floor (needed.x * layout->side));
  layout->height = MAX (space->height, floor (needed.y * layout->side));
}

static void
place_nodes (NimDagLayout *layout, NimDagTile tile)
{
  double across = layout->side * tile.aspect;
  double loosest = layout->side * tile.gap * LOOSEST;
  guint n_lines = count_lines (layout->n_nodes, layout->n_columns);

  layout->gap =
      (NimPoint){ MIN (layout->width / layout->n_columns - across, loosest),
                  MIN ((layout->height - n_lines * layout->side) / (n_lines + 0.25), loosest) };

  for (guint node = 0; node < layout->n_nodes; node++) {
    guint line = layout->layers[node] / layout->n_columns;
    guint column = layout->layers[node] % layout->n_columns;

    layout->middles[node] =
        (NimPoint){ layout->width / 2 +
                        (column - (layout->n_columns - 1) / 2.0) * (across + layout->gap.x),
                    layout->height / 2 + layout->gap.y / 8 +
                        (line - (n_lines - 1) / 2.0) * (layout->side + layout->gap.y) };
  }
}

/* An arrow comes to a node from above. To get further than the next line, it runs down beside the
 * node that it leaves. */
GArray *
nim_dag_route_between_tiles (const NimDagLayout *layout, NimDagArrow arrow)
{
  guint n_lines =
      layout->layers[arrow.to] / layout->n_columns - layout->layers[arrow.from] / layout->n_columns;
  gboolean is_last = (layout->layers[arrow.from] + 1) % layout->n_columns == 0;
  NimPoint start = layout->middles[arrow.from];
  NimPoint end = layout->middles[arrow.to];
  double half = layout->side * layout->aspect / 2;
  double trunk =
      start.x + (is_last ? -half - layout->gap.x * BEFORE : half + layout->gap.x * (1 - BEFORE));
  double under = start.y + layout->side / 2 + layout->gap.y * (1 - ABOVE);
  double over = end.y - layout->side / 2 - layout->gap.y * ABOVE;
  double radius = MIN (layout->gap.x, layout->gap.y) * CORNER;

  if (n_lines > 1)
    return nim_curve_new_rounded (
        (NimPoint[]){
            start, { start.x, under }, { trunk, under }, { trunk, over }, { end.x, over }, end },
        6, radius);
  if (fabs (start.x - end.x) < half)
    return nim_curve_new_straight (start, end);
  return nim_curve_new_rounded ((NimPoint[]){ start, { start.x, over }, { end.x, over }, end }, 4,
                                radius);
}

NimDagLayout *
nim_dag_layout_new_tiled (guint n_nodes, const guint *order, NimDagTile tile,
                          const NimDagSpace *space)
{
  NimDagLayout *self = nim_dag_layout_new_empty (n_nodes);

  self->aspect = tile.aspect;
  self->rounding = space->rounding;
  self->n_columns = 1;
  self->n_layers = n_nodes;
  for (guint place = 0; place < n_nodes; place++)
    self->layers[order[place]] = place;

  fit (self, tile, space);
  place_nodes (self, tile);
  return self;
}
