/* Sets out one node with its options in a ring around it. */

#include <math.h>

#include "draw/graph/nim-dag-private.h"

/* A flatter ring would have arrows that graze the nodes along its sides. */
#define FLATTEST 1.75
#define SAMPLES 720U
/* As shares of a node's side. */
#define BETWEEN_NODES 1.22
#define FROM_THE_MIDDLE 1.6
#define MARGIN 0.7

static NimPoint
get_on_ellipse (NimPoint radii, guint sample)
{
  double angle = 2 * G_PI * sample / SAMPLES;

  return (NimPoint){ radii.x * sin (angle), -radii.y * cos (angle) };
}

/* Squares touch when they are one side apart along either axis, so that is the distance. */
static double
measure (NimPoint a, NimPoint b)
{
  return MAX (fabs (a.x - b.x), fabs (a.y - b.y));
}

/* Spaces the options evenly, clockwise from the top. Returns whether they have room. */
static gboolean
place (NimDagLayout *self)
{
  NimPoint most = { self->width / 2 - self->side * MARGIN, self->height / 2 - self->side * MARGIN };
  NimPoint radii = { MIN (most.x, most.y * FLATTEST), MIN (most.y, most.x * FLATTEST) };
  double along[SAMPLES + 1] = { 0 };
  guint sample = 0;

  for (guint i = 1; i <= SAMPLES; i++)
    along[i] = along[i - 1] + measure (get_on_ellipse (radii, i - 1), get_on_ellipse (radii, i));

  self->middles[0] = (NimPoint){ self->width / 2, self->height / 2 };
  for (guint node = 1; node < self->n_nodes; node++) {
    NimPoint offset;

    while (along[sample] < along[SAMPLES] * (node - 1) / (self->n_nodes - 1))
      sample++;
    offset = get_on_ellipse (radii, sample);
    self->middles[node] = (NimPoint){ self->width / 2 + offset.x, self->height / 2 + offset.y };
    self->layers[node] = 1;
  }

  return MIN (radii.x, radii.y) >= self->side * FROM_THE_MIDDLE &&
         along[SAMPLES] / (self->n_nodes - 1) >= self->side * BETWEEN_NODES;
}

NimDagLayout *
nim_dag_layout_new_ring (guint n_nodes, const NimDagSpace *space)
{
  NimDagLayout *self = nim_dag_layout_new_empty (n_nodes);

  g_assert (n_nodes > 1 && space->smallest > 0);

  self->n_layers = 2;
  self->width = space->width;
  self->height = space->height;
  self->side = MAX (space->largest, space->smallest);
  while (!place (self)) {
    if (self->side > space->smallest)
      self->side = MAX (self->side * 0.96, space->smallest);
    else if (self->height < self->width * FLATTEST)
      self->height = ceil (self->height * 1.05 + 1);
    else
      self->width = ceil (self->width * 1.05 + 1);
  }

  for (guint node = 1; node < n_nodes; node++)
    nim_dag_layout_add_curve (self, nim_curve_new_straight (self->middles[0], self->middles[node]),
                              (NimDagArrow){ 0, node }, space->rounding);
  return self;
}
