/* Layouts in a ring, for the two shapes that would waste most of the space in layers: one node with
 * many options, and a long chain. */

#include <math.h>

#include "draw/graph/nim-dag-private.h"

/* A flatter ring would have arrows that graze the nodes along its sides. */
#define FLATTEST 1.75
#define SAMPLES 720U
/* As shares of a node's side. */
#define BETWEEN_OPTIONS 1.15
#define BETWEEN_LINKS 1.38
#define FROM_THE_MIDDLE 1.6
#define MARGIN 0.7

typedef struct {
  NimPoint radii;
  double along[SAMPLES + 1]; /* How far round each sample is, clockwise from the top. */
} Ring;

/* Evenly spaced places on a ring. */
typedef struct {
  guint count;
  double first;   /* How far round that one is, as a share of the whole way. */
  double between; /* The least distance of two, as a share of a node's side. */
} Places;

static NimPoint
get_offset (const Ring *ring, guint sample)
{
  double angle = 2 * G_PI * sample / SAMPLES;

  return (NimPoint){ ring->radii.x * sin (angle), -ring->radii.y * cos (angle) };
}

/* Squares touch when they are one side apart along either axis, so that is the distance. */
static double
get_distance (NimPoint a, NimPoint b)
{
  return MAX (fabs (a.x - b.x), fabs (a.y - b.y));
}

static void
measure (Ring *ring, const NimDagLayout *layout)
{
  double across = layout->width / 2 - layout->side * MARGIN;
  double down = layout->height / 2 - layout->side * MARGIN;

  ring->radii = (NimPoint){ MIN (across, down * FLATTEST), MIN (down, across * FLATTEST) };
  ring->along[0] = 0;
  for (guint i = 1; i <= SAMPLES; i++)
    ring->along[i] =
        ring->along[i - 1] + get_distance (get_offset (ring, i - 1), get_offset (ring, i));
}

static NimPoint
get_place (const Ring *ring, const NimDagLayout *layout, Places places, guint index)
{
  double turn = fmod (places.first + (double) index / places.count, 1);
  guint sample = 0;
  NimPoint offset;

  while (ring->along[sample] < ring->along[SAMPLES] * turn)
    sample++;
  offset = get_offset (ring, sample);
  return (NimPoint){ layout->width / 2 + offset.x, layout->height / 2 + offset.y };
}

static gboolean
has_room (const Ring *ring, const NimDagLayout *layout, Places places)
{
  for (guint i = 0; i < places.count; i++) {
    if (get_distance (get_place (ring, layout, places, i),
                      get_place (ring, layout, places, i + 1)) < layout->side * places.between)
      return FALSE;
  }

  return MIN (ring->radii.x, ring->radii.y) >= layout->side * FROM_THE_MIDDLE;
}

/* Finds the largest nodes that have room. */
static void
fit (Ring *ring, NimDagLayout *layout, Places places, const NimDagSpace *space)
{
  layout->width = space->width;
  layout->height = space->height;
  layout->side = MAX (space->largest, space->smallest);

  for (measure (ring, layout); !has_room (ring, layout, places); measure (ring, layout)) {
    if (layout->side > space->smallest)
      layout->side = MAX (layout->side * 0.96, space->smallest);
    else if (layout->height < layout->width * FLATTEST)
      layout->height = ceil (layout->height * 1.05 + 1);
    else
      layout->width = ceil (layout->width * 1.05 + 1);
  }
}

NimDagLayout *
nim_dag_layout_new_fan (guint n_nodes, const NimDagSpace *space)
{
  NimDagLayout *self = nim_dag_layout_new_empty (n_nodes);
  Places places = { n_nodes - 1, 0, BETWEEN_OPTIONS };
  Ring ring;

  g_assert (n_nodes > 1 && space->smallest > 0);

  fit (&ring, self, places, space);
  self->n_layers = n_nodes;
  self->middles[0] = (NimPoint){ self->width / 2, self->height / 2 };
  for (guint node = 1; node < n_nodes; node++) {
    self->layers[node] = node;
    self->middles[node] = get_place (&ring, self, places, node - 1);
    nim_dag_layout_add_curve (self, nim_curve_new_straight (self->middles[0], self->middles[node]),
                              (NimDagArrow){ 0, node }, space->rounding);
  }

  return self;
}

/* Where an arrow that passes over some nodes heads as it leaves @from: inwards, and further the
 * more it passes. */
static NimPoint
get_control (const Ring *ring, const NimDagLayout *layout, guint from, guint to)
{
  NimPoint a = layout->middles[from];
  NimPoint b = layout->middles[to];
  double span = fabs ((double) layout->layers[from] - layout->layers[to]);
  NimPoint inwards = { (layout->width / 2 - a.x) / pow (ring->radii.x, 2),
                       (layout->height / 2 - a.y) / pow (ring->radii.y, 2) };
  double depth =
      MIN (layout->side * (0.5 + 0.45 * span), MIN (ring->radii.x, ring->radii.y) * 0.8) /
      hypot (inwards.x, inwards.y);
  double lean = MIN (0.25, 1 / span);

  return (NimPoint){ a.x + (b.x - a.x) * lean + inwards.x * depth,
                     a.y + (b.y - a.y) * lean + inwards.y * depth };
}

NimDagLayout *
nim_dag_layout_new_curled (const NimDagLayout *chain, const NimDagArrow *arrows,
                           const NimDagSpace *space)
{
  NimDagLayout *self = nim_dag_layout_new_empty (chain->n_nodes);
  /* An empty place on the left parts the end from the start. */
  Places places = { chain->n_nodes + 1, 0.75, BETWEEN_LINKS };
  Ring ring;

  g_assert (chain->n_layers == chain->n_nodes);

  fit (&ring, self, places, space);
  self->n_layers = chain->n_layers;
  for (guint node = 0; node < self->n_nodes; node++) {
    self->layers[node] = chain->layers[node];
    self->middles[node] = get_place (&ring, self, places, self->layers[node] + 1);
  }

  for (guint i = 0; i < chain->curves->len; i++) {
    guint from = arrows[i].from, to = arrows[i].to;
    GArray *curve = nim_curve_new_straight (self->middles[from], self->middles[to]);

    if (self->layers[to] > self->layers[from] + 1) {
      g_array_set_size (curve, 1);
      nim_curve_add_arc (curve, get_control (&ring, self, from, to),
                         get_control (&ring, self, to, from), self->middles[to]);
    }
    nim_dag_layout_add_curve (self, curve, arrows[i], space->rounding);
  }

  return self;
}
