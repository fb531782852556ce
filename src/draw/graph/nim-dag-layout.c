#include <math.h>

#include "draw/graph/nim-dag-private.h"

/* From the middle of one node to the next, as shares of a node's side. */
#define TIGHTEST_LAYERS 1.55
#define CRAMPED_LAYERS 1.42 /* Only to save the smallest nodes from outgrowing the space. */
#define LOOSEST_LAYERS 3.2
#define TIGHTEST_NEIGHBOURS 1.45
#define LOOSEST_NEIGHBOURS 2.8
/* Around the outermost nodes, and between a node and its arrows. */
#define MARGIN 0.25
#define AIR 0.07

static guint
count_in_layer (const NimDag *dag, guint layer)
{
  return dag->starts[layer + 1] - dag->starts[layer];
}

/* The least size of the picture, in sides of a node. */
static NimPoint
measure (const NimDag *dag)
{
  guint widest = 0;
  gboolean has_bows = FALSE;

  for (guint layer = 0; layer < dag->n_layers; layer++)
    widest = MAX (widest, count_in_layer (dag, layer));
  for (guint i = 0; i < dag->n_arrows; i++)
    has_bows |= dag->layers[dag->arrows[i].to] > dag->layers[dag->arrows[i].from] + 1;

  return (NimPoint){ (dag->n_layers - 1) * TIGHTEST_LAYERS + 1 + 2 * MARGIN,
                     widest * TIGHTEST_NEIGHBOURS + (has_bows ? 4 : 1) * MARGIN };
}

static void
place_nodes (NimDag *dag, double width)
{
  double pitch = MIN ((width - dag->side * (1 + 2 * MARGIN)) / MAX (dag->n_layers - 1, 1),
                      dag->side * LOOSEST_LAYERS);

  for (guint layer = 0; layer < dag->n_layers; layer++) {
    guint count = count_in_layer (dag, layer);
    double step = CLAMP ((dag->height - dag->side) / count, dag->side * TIGHTEST_NEIGHBOURS,
                         MAX (dag->side * LOOSEST_NEIGHBOURS, dag->height / 4));

    for (guint i = 0; i < count; i++)
      dag->middles[dag->order[dag->starts[layer] + i]] =
          (NimPoint){ width / 2 + (layer - (dag->n_layers - 1) / 2.0) * pitch,
                      dag->height / 2 + (i - (count - 1) / 2.0) * step };
  }
}

static void
transpose (NimPoint *points, guint n_points)
{
  for (guint i = 0; i < n_points; i++)
    points[i] = (NimPoint){ points[i].y, points[i].x, points[i].is_control };
}

static GArray *
trim (const NimDagLayout *self, GArray *curve, NimDagArrow arrow, double rounding)
{
  double air = self->side * AIR;

  nim_curve_trim_start (curve, nim_box_inset (nim_dag_layout_get_box (self, arrow.from), -air),
                        self->side * rounding + air);
  nim_curve_trim_end (curve, nim_box_inset (nim_dag_layout_get_box (self, arrow.to), -air),
                      self->side * rounding + air);
  return curve;
}

void
nim_dag_layout_add_curve (NimDagLayout *self, GArray *curve, NimDagArrow arrow, double rounding)
{
  g_ptr_array_add (self->curves, trim (self, curve, arrow, rounding));
}

GArray *
nim_dag_layout_dup_curve (const NimDagLayout *self, NimDagArrow arrow, guint index)
{
  if (self->n_columns == 0)
    return g_array_ref (self->curves->pdata[index]);
  return trim (self, nim_dag_route_between_tiles (self, arrow), arrow, self->rounding);
}

static void
turn_downwards (NimDagLayout *self)
{
  transpose (self->middles, self->n_nodes);
  for (guint i = 0; i < self->curves->len; i++) {
    GArray *curve = self->curves->pdata[i];

    transpose (&g_array_index (curve, NimPoint, 0), curve->len);
  }
}

NimDagLayout *
nim_dag_layout_new_empty (guint n_nodes)
{
  NimDagLayout *self = g_new0 (NimDagLayout, 1);

  self->aspect = 1;
  self->n_nodes = n_nodes;
  self->layers = g_new0 (guint, n_nodes);
  self->middles = g_new0 (NimPoint, n_nodes);
  self->curves = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  return self;
}

static void
fit (NimDagLayout *self, NimPoint needed, const NimDagSpace *space)
{
  double across = MIN (MIN (space->width / needed.x, space->height / needed.y), space->largest);
  double down = MIN (MIN (space->height / needed.x, space->width / needed.y), space->largest);

  self->downwards = space->height > space->width ? down * 1.1 >= across : down > across * 1.1;
  self->side = MAX (self->downwards ? down : across, space->smallest);
  if (self->side * (needed.x - (self->n_layers - 1) * (TIGHTEST_LAYERS - CRAMPED_LAYERS)) <=
      (self->downwards ? space->height : space->width))
    needed.x = 0;
  self->width = MAX (space->width, floor (self->side * (self->downwards ? needed.y : needed.x)));
  self->height = MAX (space->height, floor (self->side * (self->downwards ? needed.x : needed.y)));
}

NimDagLayout *
nim_dag_layout_new (guint n_nodes, const NimDagArrow *arrows, guint n_arrows,
                    const NimDagSpace *space)
{
  NimDagLayout *self = nim_dag_layout_new_empty (n_nodes);
  g_autofree guint *order = g_malloc0_n (n_nodes, sizeof (guint));
  g_autofree guint *starts = g_malloc0_n (n_nodes + 1, sizeof (guint));
  NimDag dag = { n_nodes, arrows, n_arrows, self->layers, 0, order, starts, self->middles };

  g_assert (n_nodes > 0 && space->smallest > 0);

  nim_dag_arrange (&dag);
  self->n_layers = dag.n_layers;

  fit (self, measure (&dag), space);
  dag.side = self->side;
  dag.height = self->downwards ? self->width : self->height;
  place_nodes (&dag, self->downwards ? self->height : self->width);
  for (guint i = 0; i < n_arrows; i++)
    nim_dag_layout_add_curve (self, nim_dag_route (&dag, i), arrows[i], space->rounding);
  if (self->downwards)
    turn_downwards (self);

  return self;
}

void
nim_dag_layout_free (NimDagLayout *self)
{
  g_free (self->layers);
  g_free (self->middles);
  g_ptr_array_unref (self->curves);
  g_free (self);
}

NimBox
nim_dag_layout_get_box (const NimDagLayout *self, guint node)
{
  return nim_box_around (self->middles[node].x, self->middles[node].y, self->side * self->aspect,
                         self->side);
}
