#include "draw/graph/nim-diagram-paint.h"
#include "draw/pen.h"
#include "explain/nim-explain-graph.h"
#include "rules/notation/nim-notation.h"

/* What a slide of 1920×1080 leaves for its graph. */
#define WIDTH 1820
#define HEIGHT 640
#define FONT 60

static NimGraph *
dup_graph (const char *text)
{
  g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS, NULL, NULL);

  return nim_graph_search_dup_drawable (position);
}

/* Each is a shaft and a head. */
static guint
count_arrows (const NimDiagram *diagram)
{
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = get_pen (picture);
  guint n_paths = 0;

  nim_diagram_paint (&pen, diagram, (NimBox){ 0, 0, WIDTH, HEIGHT }, FONT);
  for (guint i = 0; i < picture->items->len; i++)
    n_paths += nim_picture_get_item (picture, i)->kind == NIM_ITEM_PATH ? 1 : 0;
  return n_paths / 2;
}

static void
test_which_arrows_are_drawn (void)
{
  static const struct {
    const char *position;
    guint n_arrows;
  } cases[] = {
    /* All of them. */
    { "2 2", 9 },
    { "1 2 3", 38 },
    { "sub{1,2}(12)", 23 },
    /* Only those of the start. */
    { "3 4 5", 12 },
    { "chomp(5,5,5)", 14 },
    { "sub{1,2,3}(21)", 3 },
    { "sub{1}(30)", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimGraph) graph = dup_graph (cases[i].position);
    g_autoptr (GPtrArray) steps =
        nim_explain_graph_dup_steps (NULL, graph, nim_graph_get_node (graph, 0)->position);
    const NimStep *first = steps->pdata[0];

    g_assert_cmpuint (count_arrows (first->frame->diagram), ==, cases[i].n_arrows);
    g_assert_cmpint (strstr (first->text, "one position at a time") != NULL, ==,
                     cases[i].n_arrows < graph->n_arrows);
  }
}

/* From the back row a slide looks about 320 pixels wide, and text needs 6 of those. */
static void
test_crowd_can_be_read_from_afar (void)
{
  const char *positions[] = { "3 4 5", "wythoff(7,9)", "chomp(5,5,5)", "kayles(7)" };

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (NimGraph) graph = dup_graph (positions[i]);
    NimPen pen = get_pen (NULL);
    g_autoptr (NimDiagramLayout) layout =
        nim_diagram_layout_new (graph, &pen, WIDTH, HEIGHT, FONT, TRUE);
    const NimItem *name = nim_picture_get_item (layout->faces->pdata[0], 0);
    int size;

    g_assert_cmpint (name->kind, ==, NIM_ITEM_TEXT);
    size = pango_font_description_get_size (pango_layout_get_font_description (name->text));
    g_assert_cmpfloat (pango_units_to_double (size) * name->scale * 320 / 1920, >=, 6);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagram/which-arrows-are-drawn", test_which_arrows_are_drawn);
  g_test_add_func ("/diagram/crowd-can-be-read-from-afar", test_crowd_can_be_read_from_afar);
  return g_test_run ();
}
