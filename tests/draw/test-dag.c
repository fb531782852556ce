#include <math.h>

#include "draw/graph/nim-dag-layout.h"
#include "support/sample.h"

#define SAMPLES 200

static gboolean
holds (NimBox box, NimPoint point)
{
  return point.x >= box.x && point.x <= box.x + box.width && point.y >= box.y &&
         point.y <= box.y + box.height;
}

static void
check_nodes (const NimDagLayout *layout, double sides_apart)
{
  NimBox whole = nim_box_inset ((NimBox){ 0, 0, layout->width, layout->height }, layout->side / 2);

  for (guint node = 0; node < layout->n_nodes; node++) {
    NimBox near =
        nim_box_inset (nim_dag_layout_get_box (layout, node), layout->side * (0.5 - sides_apart));

    g_assert_true (holds (whole, layout->middles[node]));
    for (guint other = 0; other < node; other++)
      g_assert_false (holds (near, layout->middles[other]));
  }
}

static void
check_arrow (const NimDagLayout *layout, NimDagArrow arrow, const GArray *curve)
{
  double reach = -layout->side * 0.1;

  g_assert_cmpuint (layout->layers[arrow.from], <, layout->layers[arrow.to]);
  g_assert_true (holds (nim_box_inset (nim_dag_layout_get_box (layout, arrow.from), reach),
                        nim_curve_get_point (curve, 0)));
  g_assert_true (holds (nim_box_inset (nim_dag_layout_get_box (layout, arrow.to), reach),
                        nim_curve_get_point (curve, 1)));

  for (guint i = 0; i <= SAMPLES; i++) {
    NimPoint point = nim_curve_get_point (curve, (double) i / SAMPLES);

    g_assert_true (holds ((NimBox){ 0, 0, layout->width, layout->height }, point));
    for (guint node = 0; node < layout->n_nodes; node++)
      g_assert_false (holds (nim_dag_layout_get_box (layout, node), point));
  }
}

static NimDagSpace
pick_space (GRand *random)
{
  return (NimDagSpace){ sample_between (random, 200, 2000), sample_between (random, 200, 1200), 20,
                        150 };
}

/* Each leads to a node with a lower number. */
static GArray *
dup_random_arrows (GRand *random, guint n_nodes)
{
  GArray *arrows = g_array_new (FALSE, FALSE, sizeof (NimDagArrow));

  for (guint i = sample_between (random, 0, 4 * (n_nodes - 1)); i > 0; i--) {
    guint from = sample_between (random, 1, n_nodes - 1);

    g_array_append_vals (arrows, &(NimDagArrow){ from, sample_between (random, 0, from - 1) }, 1);
  }

  return arrows;
}

static void
test_arrows_avoid_nodes (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint round = 0; round < 60; round++) {
    guint n_nodes = sample_between (random, 1, 60);
    NimDagSpace space = pick_space (random);
    g_autoptr (GArray) arrows = dup_random_arrows (random, n_nodes);
    g_autoptr (NimDagLayout) layout = NULL;

    layout = nim_dag_layout_new (n_nodes, (gpointer) arrows->data, arrows->len, &space);
    g_assert_true (layout->side <= space.smallest ||
                   (layout->width <= space.width && layout->height <= space.height));
    check_nodes (layout, 1.2);
    for (guint i = 0; i < arrows->len; i++)
      check_arrow (layout, g_array_index (arrows, NimDagArrow, i), layout->curves->pdata[i]);
  }
}

static void
check_layout (const NimDagLayout *layout, const GArray *arrows)
{
  check_nodes (layout, 1.05);
  for (guint i = 0; i < arrows->len; i++) {
    NimDagArrow arrow = g_array_index (arrows, NimDagArrow, i);
    g_autoptr (GArray) curve = nim_dag_layout_dup_curve (layout, arrow, i);

    check_arrow (layout, arrow, curve);
  }
}

static void
test_fans (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint round = 0; round < 30; round++) {
    guint n_options = sample_between (random, 5, 19);
    NimDagSpace space = pick_space (random);
    g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (NimDagArrow));
    g_autoptr (NimDagLayout) fan = nim_dag_layout_new_fan (n_options + 1, &space);

    for (guint to = 1; to <= n_options; to++)
      g_array_append_vals (options, &(NimDagArrow){ 0, to }, 1);
    check_layout (fan, options);
  }
}

static void
test_tiles (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint round = 0; round < 60; round++) {
    guint order[64];
    guint n_nodes = sample_between (random, 2, G_N_ELEMENTS (order));
    NimDagSpace space = pick_space (random);
    NimDagTile tile = { g_rand_double_range (random, 1, 7),
                        g_rand_double_range (random, 0.4, 0.8) };
    g_autoptr (GArray) arrows = dup_random_arrows (random, n_nodes);
    g_autoptr (NimDagLayout) layout = NULL;

    for (guint place = 0; place < n_nodes; place++)
      order[place] = n_nodes - 1 - place;
    layout = nim_dag_layout_new_tiled (n_nodes, order, tile, &space);

    g_assert_cmpfloat (layout->width, <=, space.width);
    g_assert_true (layout->side <= space.smallest || layout->height <= space.height);
    check_layout (layout, arrows);
  }
}

static void
test_untangles (void)
{
  const NimDagArrow arrows[] = { { 0, 5 }, { 1, 3 }, { 2, 4 } };
  g_autoptr (NimDagLayout) layout =
      nim_dag_layout_new (6, arrows, 3, &(NimDagSpace){ 600, 600, 20, 80 });

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    g_assert_cmpfloat_with_epsilon (layout->middles[arrows[i].from].y,
                                    layout->middles[arrows[i].to].y, 0.01);
}

static void
test_turns_to_suit_the_space (void)
{
  const NimDagArrow arrows[] = { { 0, 1 }, { 1, 2 }, { 2, 3 } };
  g_autoptr (NimDagLayout) wide =
      nim_dag_layout_new (4, arrows, 3, &(NimDagSpace){ 600, 300, 20, 200 });
  g_autoptr (NimDagLayout) tall =
      nim_dag_layout_new (4, arrows, 3, &(NimDagSpace){ 300, 600, 20, 200 });

  g_assert_cmpfloat (wide->middles[0].x + 400, <, wide->middles[3].x);
  g_assert_cmpfloat (tall->middles[0].y + 400, <, tall->middles[3].y);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dag/arrows-avoid-nodes", test_arrows_avoid_nodes);
  g_test_add_func ("/dag/fans", test_fans);
  g_test_add_func ("/dag/tiles", test_tiles);
  g_test_add_func ("/dag/untangles", test_untangles);
  g_test_add_func ("/dag/turns-to-suit-the-space", test_turns_to_suit_the_space);
  return g_test_run ();
}
