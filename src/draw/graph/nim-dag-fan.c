/* Stands the options of one node in a ring around it. In layers they would waste most of the space.
 */

#include <math.h>

#include "draw/graph/nim-dag-private.h"

/* A flatter ring would have arrows that graze the nodes along its sides. */
#define FLATTEST 1.75
#define SAMPLES 720U
/* As shares of a node's side. */
#define BETWEEN_OPTIONS 1.15
#define FROM_THE_MIDDLE 1.6
#define MARGIN 0.7

typedef struct {
  NimPoint radii;
  double along[SAMPLES + 1]; /* How far round each sample is, clockwise from the top. */
} Ring;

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

/* The options are evenly spaced, and the first is at the top. */
static NimPoint
get_place (const Ring *ring, const NimDagLayout *layout, guint index)
{
  double turn = fmod ((double) index / (layout->n_nodes - 1), 1);
  guint sample = 0;
  NimPoint offset;

  while (ring->along[sample] < ring->along[SAMPLES] * turn)
    sample++;
  offset = get_offset (ring, sample);
  return (NimPoint){ layout->width / 2 + offset.x, layout->height / 2 + offset.y };
}

static gboolean
has_room (const Ring *ring, const NimDagLayout *layout)
{
  for (guint i = 0; i + 1 < layout->n_nodes; i++) {
    if (get_distance (get_place (ring, layout, i), get_place (ring, layout, i + 1)) <
        layout->side * BETWEEN_OPTIONS)
      return FALSE;
  }

  return MIN (ring->radii.x, ring->radii.y) >= layout->side * FROM_THE_MIDDLE;
}

/* Finds the largest nodes that have room. */
static void
fit (Ring *ring, NimDagLayout *layout, const NimDagSpace *space)
{
  layout->width = space->width;
  layout->height = space->height;
  layout->side = MAX (space->largest, space->smallest);

  for (measure (ring, layout); !has_room (ring, layout); measure (ring, layout)) {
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
  Ring ring;

  g_assert (n_nodes > 1 && space->smallest > 0);

  fit (&ring, self, space);
  self->n_layers = n_nodes;
  self->middles[0] = (NimPoint){ self->width / 2, self->height / 2 };
  for (guint node = 1; node < n_nodes; node++) {
    self->layers[node] = node;
    self->middles[node] = get_place (&ring, self, node - 1);
    nim_dag_layout_add_curve (self, nim_curve_new_straight (self->middles[0], self->middles[node]),
                              (NimDagArrow){ 0, node }, space->rounding);
  }

  return self;
}
