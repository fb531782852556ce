#include "draw/graph/nim-diagram-layout.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/nim-paint.h"
#include "frame/nim-graph-words.h"
#include "game/nim-sites.h"

/* Any more options of a fan stand in a ring. */
#define MOST_OPTIONS_IN_A_LAYER 4U
/* Nobody can count more in a small picture. */
#define MOST_ROWS_PICTURED 6U
#define LONGEST_ROW_PICTURED 12U
#define LONGEST_ROW_UNNUMBERED 5U
/* A label of a few single digits is set without spaces. */
#define MOST_DIGITS_SET_TIGHT 4U

/* As shares of a node's side. A node may be square or round, and arrows end between the two. */
#define ROUNDING 0.3
#define PICTURE_SHARE 0.8
#define TEXT_SHARE 0.86
#define LARGEST_TEXT 0.38
/* Text does not scale exactly, so it is set a little smaller than would just fit. */
#define TEXT_SLACK 0.92

/* As shares of the font's size. */
#define SMALLEST_NODE 2.3
#define SMALLEST_TILE 2.0
#define LARGEST_TILE 3.6
#define WIDEST_LINE 4.6
#define WIDEST_FOR_TEXT 7.0
#define SMALLEST_PIECE 0.75
#define SMALLEST_MATCH_IN_A_CROWD 1.3

/* The tiles of a crowded graph hold a picture, or else a line of text. The gaps are shares of a
 * tile's height, and the rest are shares of its text's size. */
#define GAP_FOR_PICTURES 0.42
#define GAP_FOR_LINES 0.7
#define TILE_HEIGHT 1.5
#define TILE_PADDING 1.0
#define LONGEST_IN_A_TILE 13.0

static GArray *
dup_arrows (const NimGraph *graph)
{
  GArray *arrows = g_array_new (FALSE, FALSE, sizeof (NimDagArrow));

  for (guint from = 0; from < graph->nodes->len; from++) {
    const NimNode *node = nim_graph_get_node (graph, from);

    for (guint i = 0; i < node->options->len; i++)
      g_array_append_vals (arrows, &(NimDagArrow){ from, nim_node_get_option (node, i) }, 1);
  }

  return arrows;
}

/* The start comes first, and Explain works back from the last tile to there. */
static NimDagLayout *
place_tiles (const NimGraph *graph, NimDagTile tile, const NimDagSpace *space)
{
  g_autoptr (GArray) backwards = nim_graph_dup_backwards (graph, 0);
  g_autofree guint *order = g_malloc_n (backwards->len, sizeof (guint));

  for (guint place = 0; place < backwards->len; place++)
    order[place] = g_array_index (backwards, guint, backwards->len - 1 - place);
  return nim_dag_layout_new_tiled (graph->nodes->len, order, tile, space);
}

static NimDagLayout *
place_nodes (const NimGraph *graph, const NimDagSpace *space)
{
  g_autoptr (GArray) arrows = dup_arrows (graph);
  g_autoptr (NimDagLayout) layered = NULL;

  if (graph->is_fan && graph->n_arrows > MOST_OPTIONS_IN_A_LAYER)
    return nim_dag_layout_new_fan (graph->nodes->len, space);

  layered = nim_dag_layout_new (graph->nodes->len, (gpointer) arrows->data, arrows->len, space);
  if (nim_dag_layout_can_zigzag (layered, (gpointer) arrows->data)) {
    g_autoptr (NimDagLayout) folded =
        nim_dag_layout_new_zigzag (layered, (gpointer) arrows->data, space);

    if (folded->side >= layered->side)
      return g_steal_pointer (&folded);
  }

  return g_steal_pointer (&layered);
}

static char *
dup_label (const NimGraph *graph, guint node)
{
  g_autofree char *spaced = nim_graph_words_dup_label (graph, node);
  char *remark = strstr (spaced, " (");
  g_autoptr (GString) tight = g_string_new (spaced);
  gsize n_numbers = g_string_replace (tight, ", ", ",", 0) + 1;

  if (remark != NULL)
    *remark = '\n';
  return n_numbers <= MOST_DIGITS_SET_TIGHT && tight->len < 2 * n_numbers
             ? g_strdup (tight->str)
             : g_steal_pointer (&spaced);
}

/* The side of a node that holds @label, as a share of its text's size. */
static double
measure_label (const char *label, const NimPen *pen)
{
  g_auto (GStrv) words = g_strsplit (label, " ", -1);
  double whole = nim_pen_measure (pen, label, 20, TRUE) / 20;
  /* A label that is longer than a few numbers wraps. */
  double most = MIN (whole, MAX (sqrt (whole * NIM_LINE_HEIGHT * 1.5), WIDEST_LINE));

  for (guint word = 0; words[word] != NULL; word++)
    most = MAX (most, nim_pen_measure (pen, words[word], 20, TRUE) / 20);
  return CLAMP (most / TEXT_SHARE, 2, WIDEST_FOR_TEXT);
}

static gboolean
is_countable (const NimPosition *position)
{
  guint n_lines = 0;

  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];

    n_lines += nim_part_has_sites (part) ? 1 : part->n_rows;
    if (nim_part_has_sites (part) && !nim_sites_check_size (part, NULL))
      return FALSE;
    for (guint row = 0; !nim_part_has_sites (part) && row < part->n_rows; row++) {
      if (part->rows[row] > LONGEST_ROW_PICTURED)
        return FALSE;
    }
  }

  return n_lines <= MOST_ROWS_PICTURED;
}

static gboolean
has_small_piece (const NimPicture *picture, double smallest)
{
  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);

    if (item->kind == NIM_ITEM_PIECE && item->piece.height * item->scale < smallest)
      return TRUE;
  }

  return FALSE;
}

/* What to write under the picture of @node, or NULL: a rule that moves can change, since that is
 * part of the position; or the numbers, where rules are mixed or rows take more than a glance to
 * count. */
static char *
dup_caption (const NimGraph *graph, guint node)
{
  const NimPosition *start = nim_graph_get_node (graph, 0)->position;
  const NimPosition *shown = nim_graph_words_get_shown (graph, node);
  gboolean remembers = FALSE;

  for (guint i = 0; i < shown->n_parts; i++)
    remembers |= shown->parts[i].rule->klass->remembers_last_move;

  if (remembers && shown->n_parts == 1)
    return nim_rule_dup_label (shown->parts[0].rule);
  if (remembers || shown != nim_graph_get_node (graph, node)->plainest ||
      (nim_position_get_longest_row (start) > LONGEST_ROW_UNNUMBERED && !nim_sites_are_in (start)))
    return dup_label (graph, node);
  return NULL;
}

/* Returns whether the picture and its @caption, which may be NULL, can be read. */
static gboolean
paint_position (const NimDiagramLayout *self, const NimPen *pen, NimPosition *position,
                const char *caption, double font)
{
  double side = self->places->side;
  /* Among dozens of nodes, numbers are easier to tell apart than small matches are. */
  double smallest =
      font * (self->is_crowded && !nim_sites_are_in (position) ? SMALLEST_MATCH_IN_A_CROWD
                                                               : SMALLEST_PIECE);
  double room = side * PICTURE_SHARE;
  NimInk ink = { MAX (font * 0.85, side * 0.15), FALSE, pen->palette->text, 0.5, room };
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  NimSpace space = {
    .width = room, .height = room - (caption != NULL ? ink.size : 0), .font = 1, .bare = TRUE
  };
  NimPen in_room = nim_pen_at (pen, round (-room / 2), round (-room / 2));
  NimLayout layout = nim_layout_compute (frame, &space, pen);

  nim_paint_frame (&in_room, &layout, frame);
  if (caption != NULL)
    nim_pen_write (pen, caption, 0, room / 2 - ink.size * 0.7, ink);

  return layout.width <= space.width + 1 && layout.height <= space.height + 1 &&
         !has_small_piece (pen->picture, smallest) &&
         (caption == NULL || nim_pen_fits (pen, caption, ink));
}

static NimPen
add_face (NimDiagramLayout *self, const NimPen *pen)
{
  NimPen face = { nim_picture_new (), pen->typesetter, pen->palette, .scale = 1 };

  g_ptr_array_add (self->faces, face.picture);
  return face;
}

/* Returns whether all the pictures can be read. */
static gboolean
paint_positions (NimDiagramLayout *self, const NimPen *pen, double font)
{
  double side = self->places->side;

  for (guint node = 0; node < self->graph->nodes->len; node++) {
    NimPosition *shown = nim_graph_words_get_shown (self->graph, node);
    g_autofree char *caption = dup_caption (self->graph, node);
    NimPen face = add_face (self, pen);

    if (shown->n_rows == 0)
      /* Translators: written in a small box, for the position in which no match is left. */
      nim_pen_write (&face, _ ("the end"), 0, 0,
                     (NimInk){ MAX (font * 0.85, side * 0.15), FALSE, pen->palette->text, 0.5,
                               side * TEXT_SHARE, side * TEXT_SHARE });
    else if (!is_countable (shown) || !paint_position (self, &face, shown, caption, font))
      return FALSE;
  }

  return TRUE;
}

static double
fit_text (const NimDiagramLayout *self, double label_share)
{
  return self->places->side * MIN (TEXT_SLACK / label_share, LARGEST_TEXT);
}

/* All are of one @size, unless that is smaller than the @font that a short one has room for. */
static void
write_labels (NimDiagramLayout *self, const NimPen *pen, GPtrArray *labels, double size,
              double font)
{
  double room = self->places->side * TEXT_SHARE;

  g_ptr_array_set_size (self->faces, 0);
  for (guint node = 0; node < labels->len; node++) {
    NimPen face = add_face (self, pen);
    double own = MIN (fit_text (self, measure_label (labels->pdata[node], pen)), font);

    nim_pen_write (&face, labels->pdata[node], 0, 0,
                   (NimInk){ MAX (size, own), TRUE, pen->palette->text, 0.5, room, room });
  }
}

/* Lays a crowded graph out afresh, on tiles that have the shape of a line of text. That makes the
 * text much larger than squares would. Returns whether all the @labels are short enough. */
static gboolean
write_lines (NimDiagramLayout *self, const NimPen *pen, GPtrArray *labels, const NimDagSpace *space)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  double longest = 0;
  double size;

  for (guint node = 0; node < labels->len; node++) {
    g_ptr_array_add (lines, g_strdelimit (g_strdup (labels->pdata[node]), "\n", ' '));
    longest = MAX (longest, nim_pen_measure (pen, lines->pdata[node], 20, TRUE) / 20);
  }
  if (longest > LONGEST_IN_A_TILE)
    return FALSE;

  nim_dag_layout_free (self->places);
  self->places = place_tiles (
      self->graph, (NimDagTile){ MAX ((longest + TILE_PADDING) / TILE_HEIGHT, 1), GAP_FOR_LINES },
      space);
  size = self->places->side / TILE_HEIGHT;
  self->unit = size / LARGEST_TEXT;
  self->font = size * 0.86;
  self->label_height = size * 1.05;

  g_ptr_array_set_size (self->faces, 0);
  for (guint node = 0; node < labels->len; node++) {
    NimPen face = add_face (self, pen);

    nim_pen_write (&face, lines->pdata[node], 0, 0,
                   (NimInk){ size, TRUE, pen->palette->text, 0.5 });
  }

  return TRUE;
}

NimDiagramLayout *
nim_diagram_layout_new (NimGraph *graph, const NimPen *pen, double width, double height,
                        double font, gboolean must_fit)
{
  NimDiagramLayout *self = g_new0 (NimDiagramLayout, 1);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  NimDagSpace space = { width, height, 1, MAX (MIN (width, height) * 0.26, font * 5), ROUNDING };
  double label_share = 0;

  for (guint node = 0; node < graph->nodes->len; node++) {
    double share;

    g_ptr_array_add (labels, dup_label (graph, node));
    share = measure_label (labels->pdata[node], pen);
    label_share = MAX (label_share, share);
  }
  if (!must_fit)
    space.smallest = font * MAX (label_share * 0.8, SMALLEST_NODE);

  self->graph = nim_graph_ref (graph);
  self->palette = pen->palette;
  self->is_crowded = nim_graph_is_crowded (graph);
  self->places = self->is_crowded ? place_tiles (graph, (NimDagTile){ 1, GAP_FOR_PICTURES }, &space)
                                  : place_nodes (graph, &space);
  self->faces = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_picture_free);
  self->font = CLAMP (font * 0.85, self->places->side * 0.2, self->places->side * 0.33);
  self->label_height = self->font * 1.45;
  self->unit = self->places->side;
  if (self->places->side >= font * SMALLEST_NODE && paint_positions (self, pen, font))
    return self;

  space.smallest = must_fit ? 1 : font * SMALLEST_TILE;
  space.largest = font * LARGEST_TILE;
  if (!self->is_crowded || !write_lines (self, pen, labels, &space))
    write_labels (self, pen, labels, fit_text (self, label_share), font);

  return self;
}

void
nim_diagram_layout_free (NimDiagramLayout *self)
{
  nim_graph_unref (self->graph);
  nim_dag_layout_free (self->places);
  g_ptr_array_unref (self->faces);
  g_free (self);
}
