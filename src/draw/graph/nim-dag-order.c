/* Chooses layers and the order within them. Each node is drawn towards its neighbours, which
 * untangles most of a graph, and then two nodes trade places wherever that saves a crossing. */

#include "draw/graph/nim-dag-private.h"

#define SWEEPS 6
/* Trading compares pairs of arrows, so a dense graph, which gains least, gets fewer rounds. */
#define MOST_COMPARISONS 2e6
#define MOST_ROUNDS 8

/* A node stands as many layers before the last as its longest path has arrows. */
static void
set_layers (NimDag *self)
{
  guint *heights = self->layers;
  gboolean changed = TRUE;

  for (guint round = 0; changed && round < self->n_nodes; round++) {
    changed = FALSE;
    for (guint i = self->n_arrows; i-- > 0;) {
      NimDagArrow arrow = self->arrows[i];

      changed |= heights[arrow.from] <= heights[arrow.to];
      heights[arrow.from] = MAX (heights[arrow.from], heights[arrow.to] + 1);
    }
  }
  g_assert (!changed);

  for (guint node = 0; node < self->n_nodes; node++)
    self->n_layers = MAX (self->n_layers, heights[node] + 1);
  for (guint node = 0; node < self->n_nodes; node++)
    self->layers[node] = self->n_layers - 1 - heights[node];
}

static void
place_layer (NimDag *self, guint layer)
{
  guint start = self->starts[layer];
  guint count = self->starts[layer + 1] - start;

  for (guint i = 0; i < count; i++)
    self->middles[self->order[start + i]] = (NimPoint){ layer, (i + 0.5) / count };
}

static void
fill_layers (NimDag *self)
{
  guint count = 0;

  for (guint layer = 0; layer < self->n_layers; layer++) {
    for (guint node = 0; node < self->n_nodes; node++) {
      if (self->layers[node] == layer)
        self->order[count++] = node;
    }
    self->starts[layer + 1] = count;
    place_layer (self, layer);
  }
}

/* The mean height of the neighbours of @node, among which the near ones count for more. */
static double
find_pull (const NimDag *self, guint node, gboolean from_before)
{
  double total = self->middles[node].y * 0.001;
  double weights = 0.001;

  for (guint i = 0; i < self->n_arrows; i++) {
    NimDagArrow arrow = self->arrows[i];
    double weight = 1.0 / (self->layers[arrow.to] - self->layers[arrow.from]);

    if ((from_before ? arrow.to : arrow.from) == node) {
      total += self->middles[from_before ? arrow.from : arrow.to].y * weight;
      weights += weight;
    }
  }

  return total / weights;
}

static void
sort_layer (NimDag *self, guint layer, gboolean from_before)
{
  guint start = self->starts[layer];

  for (guint i = start; i < self->starts[layer + 1]; i++) {
    guint node = self->order[i];
    guint place = i;

    self->middles[node].y = find_pull (self, node, from_before);
    for (; place > start && self->middles[self->order[place - 1]].y > self->middles[node].y;
         place--)
      self->order[place] = self->order[place - 1];
    self->order[place] = node;
  }
  place_layer (self, layer);
}

static double
find_turn (NimPoint a, NimPoint b, NimPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static gboolean
cross (const NimDag *self, NimDagArrow one, NimDagArrow other)
{
  NimPoint a = self->middles[one.from], b = self->middles[one.to];
  NimPoint c = self->middles[other.from], d = self->middles[other.to];

  return a.x < d.x && c.x < b.x && find_turn (a, b, c) * find_turn (a, b, d) < -1e-12 &&
         find_turn (c, d, a) * find_turn (c, d, b) < -1e-12;
}

/* Of the arrows at the node in @place and at the next, if all arrows were straight. */
static guint
count_crossings (const NimDag *self, guint place)
{
  guint one = self->order[place];
  guint next = self->order[place + 1];
  guint count = 0;

  for (guint i = 0; i < self->n_arrows; i++) {
    NimDagArrow arrow = self->arrows[i];

    if (arrow.from != one && arrow.to != one && arrow.from != next && arrow.to != next)
      continue;
    for (guint j = 0; j < self->n_arrows; j++)
      count += cross (self, arrow, self->arrows[j]) ? 1 : 0;
  }

  return count;
}

static void
trade (NimDag *self, guint place)
{
  guint node = self->order[place];

  self->order[place] = self->order[place + 1];
  self->order[place + 1] = node;
  place_layer (self, self->layers[node]);
}

static gboolean
trade_for_the_better (NimDag *self)
{
  gboolean gained = FALSE;

  for (guint place = 0; place + 1 < self->n_nodes; place++) {
    guint before;

    if (self->layers[self->order[place]] != self->layers[self->order[place + 1]])
      continue;
    before = count_crossings (self, place);
    trade (self, place);
    if (count_crossings (self, place) < before)
      gained = TRUE;
    else
      trade (self, place);
  }

  return gained;
}

void
nim_dag_arrange (NimDag *self)
{
  double rounds = MIN (MOST_COMPARISONS / (8.0 * self->n_arrows * self->n_arrows + 1), MOST_ROUNDS);

  set_layers (self);
  fill_layers (self);

  for (guint sweep = 0; sweep < SWEEPS; sweep++) {
    for (guint layer = self->n_layers; layer-- > 0;)
      sort_layer (self, layer, FALSE);
    for (guint layer = 0; layer < self->n_layers; layer++)
      sort_layer (self, layer, TRUE);
  }

  while (rounds >= 1 && trade_for_the_better (self))
    rounds--;
}
