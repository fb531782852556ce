/* Finds a way for an arrow. It is straight if it can be, and otherwise the flattest bow that is
 * clear. Where no bow is, it threads its way through a gap in each layer.
 *
 * An arrow never turns back, so it is the graph of a function of x, and can only meet the nodes of
 * a layer while it crosses the band that they stand in. */

#include <math.h>

#include "draw/graph/nim-dag-private.h"

/* As shares of a node's side. */
#define CLEARANCE 0.12
#define BOW_STEP 0.1
#define SAMPLES_IN_A_BAND 4

typedef struct {
  const NimDag *dag;
  NimDagArrow arrow;
  NimPoint start;
  NimPoint end;
  guint first; /* Layers. */
  guint last;
} Way;

typedef struct {
  double top;
  double bottom;
} Gap;

static NimPoint
get_middle (const NimDag *dag, guint place)
{
  return dag->middles[dag->order[place]];
}

static double
get_band_x (const NimDag *dag, guint layer)
{
  return get_middle (dag, dag->starts[layer]).x;
}

/* Where a parabola is at @x, if it stands @bow away from the straight line in the middle. */
static double
get_bow_y (const Way *way, double bow, double x)
{
  double share = CLAMP ((x - way->start.x) / (way->end.x - way->start.x), 0, 1);

  return way->start.y + (way->end.y - way->start.y) * share + 4 * bow * share * (1 - share);
}

static gboolean
bow_clears_layer (const Way *way, double bow, guint layer)
{
  const NimDag *dag = way->dag;
  double reach = dag->side * (0.5 + CLEARANCE);
  Gap used = { INFINITY, -INFINITY };

  for (guint i = 0; i <= SAMPLES_IN_A_BAND; i++) {
    double y = get_bow_y (
        way, bow, get_band_x (dag, layer) + dag->side * ((double) i / SAMPLES_IN_A_BAND - 0.5));

    used = (Gap){ MIN (used.top, y), MAX (used.bottom, y) };
  }

  for (guint place = dag->starts[layer]; place < dag->starts[layer + 1]; place++) {
    double y = get_middle (dag, place).y;

    if (dag->order[place] != way->arrow.from && dag->order[place] != way->arrow.to &&
        used.top < y + reach && used.bottom > y - reach)
      return FALSE;
  }

  return used.top >= dag->side * CLEARANCE && used.bottom <= dag->height - dag->side * CLEARANCE;
}

/* The layer that stopped the last bow usually stops this one too, so @obstacle is tried first. */
static gboolean
bow_is_clear (const Way *way, double bow, guint *obstacle)
{
  if (!bow_clears_layer (way, bow, *obstacle))
    return FALSE;

  for (*obstacle = way->first; *obstacle <= way->last; (*obstacle)++) {
    if (!bow_clears_layer (way, bow, *obstacle))
      return FALSE;
  }

  return TRUE;
}

/* Of two bows that are equally flat, arrows of odd and even length take opposite ones. So along a
 * single line of nodes, they share out the space on both sides. */
static gboolean
find_bow (const Way *way, double *bow)
{
  double sign = (way->last - way->first) % 2 == 0 ? -1 : 1;
  double most = (way->end.x - way->start.x) * 0.36;
  guint obstacles[] = { way->first, way->first };

  for (guint i = 0; i * BOW_STEP * way->dag->side <= most; i++) {
    *bow = sign * i * BOW_STEP * way->dag->side;
    if (bow_is_clear (way, *bow, &obstacles[0]))
      return TRUE;
    *bow = -*bow;
    if (bow_is_clear (way, *bow, &obstacles[1]))
      return TRUE;
  }

  return FALSE;
}

static GArray *
make_bow (const Way *way, double bow)
{
  GArray *curve = nim_curve_new_straight (way->start, way->end);

  g_array_index (curve, NimPoint, 1).y += bow * 4 / 3;
  g_array_index (curve, NimPoint, 2).y += bow * 4 / 3;
  return curve;
}

/* The free space in @layer from under the node before @above to over the node at @below. */
static Gap
get_gap (const NimDag *dag, guint layer, guint above, guint below)
{
  double reach = dag->side * (0.5 + CLEARANCE);

  return (Gap){ above > dag->starts[layer] ? get_middle (dag, above - 1).y + reach
                                           : dag->side * CLEARANCE,
                below < dag->starts[layer + 1] ? get_middle (dag, below).y - reach
                                               : dag->height - dag->side * CLEARANCE };
}

/* In the layers of its ends, an arrow has the place of its own node. In any other it has the gap
 * that is nearest to @y. */
static Gap
choose_gap (const Way *way, guint layer, double y)
{
  const NimDag *dag = way->dag;
  guint place = dag->starts[layer];

  while (place < dag->starts[layer + 1] && get_middle (dag, place).y < y)
    place++;
  return get_gap (dag, layer, place, layer == way->first || layer == way->last ? place + 1 : place);
}

/* Fritsch and Butland's slope, with which a curve never overshoots the knots on either side. */
static double
get_inner_slope (const NimPoint *knot)
{
  double left = knot[0].x - knot[-1].x;
  double right = knot[1].x - knot[0].x;
  double before = (knot[0].y - knot[-1].y) / left;
  double after = (knot[1].y - knot[0].y) / right;

  if (before * after <= 0)
    return 0;
  return 3 * (left + right) / ((left + 2 * right) / before + (2 * left + right) / after);
}

static double
get_slope (const GArray *knots, guint index)
{
  const NimPoint *knot = &g_array_index (knots, NimPoint, index);
  const NimPoint *other = index == 0 ? knot + 1 : knot - 1;
  double chord = (other->y - knot->y) / (other->x - knot->x);

  if (index > 0 && index + 1 < knots->len)
    return get_inner_slope (knot);
  return knots->len == 2 ? chord : (3 * chord - get_inner_slope (other)) / 2;
}

static GArray *
make_spline (const GArray *knots)
{
  GArray *curve = nim_curve_new (g_array_index (knots, NimPoint, 0));

  for (guint i = 1; i < knots->len; i++) {
    NimPoint from = g_array_index (knots, NimPoint, i - 1);
    NimPoint to = g_array_index (knots, NimPoint, i);
    double third = (to.x - from.x) / 3;

    nim_curve_add_arc (curve,
                       (NimPoint){ from.x + third, from.y + third * get_slope (knots, i - 1) },
                       (NimPoint){ to.x - third, to.y - third * get_slope (knots, i) }, to);
  }

  return curve;
}

/* Where the spline is at @x, which lies between the knot at @index and the next. */
static double
get_spline_y (const GArray *knots, guint index, double x)
{
  const NimPoint *knot = &g_array_index (knots, NimPoint, index);
  double width = knot[1].x - knot[0].x;
  double done = (x - knot[0].x) / width;
  double left = 1 - done;

  return left * left * (knot[0].y * (1 + 2 * done) + get_slope (knots, index) * width * done) +
         done * done * (knot[1].y * (1 + 2 * left) - get_slope (knots, index + 1) * width * left);
}

/* Pins the curve into @gap at @x, if it strays from there. Returns whether it did. */
static gboolean
pin (GArray *knots, double x, Gap gap, double slack)
{
  const NimPoint *knot = &g_array_index (knots, NimPoint, 0);
  double room = (gap.bottom - gap.top) / 2 * slack;
  guint arc = 0;
  double y;

  while (knot[arc + 1].x < x)
    arc++;
  y = get_spline_y (knots, arc, x);
  if (knot[arc + 1].x - x < 1e-6 || (y >= gap.top && y <= gap.bottom))
    return FALSE;

  g_array_insert_vals (knots, arc + 1,
                       &(NimPoint){ x, CLAMP (y, gap.top + room, gap.bottom - room) }, 1);
  return TRUE;
}

/* Each arrow keeps its own distance from the nodes, by @slack, so that few lie on each other. */
static GArray *
thread (const Way *way, double slack)
{
  const NimDag *dag = way->dag;
  g_autoptr (GArray) knots = g_array_new (FALSE, FALSE, sizeof (NimPoint));
  g_autofree Gap *gaps = g_malloc_n (dag->n_layers, sizeof (Gap));
  NimPoint at = way->start;
  gboolean pinned = TRUE;

  g_array_append_vals (knots, (NimPoint[]){ way->start, way->end }, 2);
  gaps[way->first] = choose_gap (way, way->first, way->start.y);
  gaps[way->last] = choose_gap (way, way->last, way->end.y);
  for (guint layer = way->first + 1; layer < way->last; layer++) {
    at =
        (NimPoint){ get_band_x (dag, layer), at.y + (way->end.y - at.y) / (way->last - layer + 1) };
    gaps[layer] = choose_gap (way, layer, at.y);
    at.y = CLAMP (at.y, gaps[layer].top, gaps[layer].bottom);
  }

  while (pinned) {
    pinned = FALSE;
    for (guint layer = way->first + 1; layer < way->last; layer++)
      pinned |= pin (knots, get_band_x (dag, layer), gaps[layer], slack);
    for (guint layer = way->first; layer < way->last && !pinned; layer++)
      pinned = pin (knots, get_band_x (dag, layer) + dag->side / 2, gaps[layer], 0) ||
               pin (knots, get_band_x (dag, layer + 1) - dag->side / 2, gaps[layer + 1], 0);
  }

  return make_spline (knots);
}

GArray *
nim_dag_route (const NimDag *self, guint index)
{
  NimDagArrow arrow = self->arrows[index];
  Way way = { self,
              arrow,
              self->middles[arrow.from],
              self->middles[arrow.to],
              self->layers[arrow.from],
              self->layers[arrow.to] };
  double bow;

  if (find_bow (&way, &bow))
    return make_bow (&way, bow);
  return thread (&way, 0.3 + 0.7 * fmod (index * 0.618, 1));
}
