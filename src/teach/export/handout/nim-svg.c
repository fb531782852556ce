#include "teach/export/handout/nim-svg.h"

#include <cairo-svg.h>

#include "draw/nim-cairo.h"
#include "draw/nim-piece-art.h"
#include "teach/export/nim-decimal.h"

/* Every piece is defined at this height, and scaled from there. */
#define PIECE_HEIGHT 48.0
/* Longer text is held to the width that it was laid out in, whatever font the reader has. */
#define LONGEST_LOOSE_TEXT 3
/* How many elements a shared group has, on average. */
#define USUAL_GROUP 5U

#define DECIMAL(number) NIM_DECIMAL ((number), 2)

struct NimSvg {
  GString *definitions;
  GHashTable *ids; /* By a piece's look, or by a group's elements. */
};

NimSvg *
nim_svg_new (void)
{
  NimSvg *self = g_new0 (NimSvg, 1);

  self->definitions = g_string_new (NULL);
  self->ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
nim_svg_free (NimSvg *self)
{
  g_string_free (self->definitions, TRUE);
  g_hash_table_unref (self->ids);
  g_free (self);
}

const GString *
nim_svg_get_definitions (const NimSvg *self)
{
  return self->definitions;
}

static const char *
add_id (NimSvg *self, const char *key)
{
  char *id = g_strdup_printf ("g%u", g_hash_table_size (self->ids));

  g_hash_table_insert (self->ids, g_strdup (key), id);
  return id;
}

/* What cairo makes of @piece, in the middle of a square of @side. */
static char *
dup_piece_document (const NimPiece *piece, double side)
{
  GString *document = g_string_new (NULL);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (nim_cairo_write_to_string, document, side, side);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, side / 2, side / 2);
  nim_piece_paint (cr, piece);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_string_free (document, FALSE);
}

/* Takes @text. */
static char *
replace (char *text, const char *pattern, const char *replacement)
{
  g_autofree char *old = text;
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);

  return g_regex_replace (regex, old, -1, 0, replacement, 0, NULL);
}

static const char *
define_piece (NimSvg *self, NimPiece piece)
{
  g_autofree char *look = NULL;
  g_autofree char *prefix = NULL;
  g_autofree char *elements = NULL;
  const char *id;
  double side;

  piece.height = PIECE_HEIGHT;
  look = nim_piece_dup_look (&piece);
  if (g_hash_table_contains (self->ids, look))
    return g_hash_table_lookup (self->ids, look);

  id = add_id (self, look);
  side = nim_piece_get_bounds (&piece).height;
  prefix = g_strdup_printf ("\\g<1>%s-", id);
  /* Cairo gives the gradients of every piece the same ids, and the whole an id that varies. */
  elements = replace (dup_piece_document (&piece, side),
                      "^.*?<svg[^>]*>|</svg>| id=\"surface\\d+\"|\n|(?<=\\.\\d{3})\\d+", "");
  elements = replace (elements, "( id=\"|url\\(#|href=\"#)", prefix);
  g_string_append_printf (self->definitions, "<g id=\"%s\" transform=\"translate(%s %s)\">%s</g>\n",
                          id, DECIMAL (-side / 2), DECIMAL (-side / 2), elements);
  return id;
}

static void
append_paint (GString *svg, const NimItem *item)
{
  if (item->thickness > 0)
    g_string_append_printf (svg, " fill=\"none\" stroke=\"#%06x\" stroke-width=\"%s\"", item->color,
                            DECIMAL (item->thickness));
  else if (item->kind != NIM_ITEM_PIECE && item->kind != NIM_ITEM_MOSAIC)
    g_string_append_printf (svg, " fill=\"#%06x\"", item->color);
  if (item->dashes > 0)
    g_string_append_printf (svg, " stroke-dasharray=\"%s\"", DECIMAL (item->dashes));
  if (item->opacity < 1)
    g_string_append_printf (svg, " opacity=\"%s\"", DECIMAL (item->opacity));
}

static void
open_box (GString *svg, const char *element, NimBox box)
{
  g_string_append_printf (svg, "<%s x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"", element,
                          DECIMAL (box.x), DECIMAL (box.y), DECIMAL (MAX (box.width, 0)),
                          DECIMAL (MAX (box.height, 0)));
}

static void
open_path (GString *svg, const GArray *path)
{
  g_string_append (svg, "<path d=\"");
  for (guint i = 0; i < path->len; i++) {
    const NimPoint *point = &g_array_index (path, NimPoint, i);
    const char *verb = i == 0 ? "M" : point[-1].is_control ? " " : point->is_control ? "C" : "L";

    g_string_append_printf (svg, "%s%s %s", verb, DECIMAL (point->x), DECIMAL (point->y));
  }
  g_string_append_c (svg, '"');
}

static void
open_mosaic (GString *svg, const NimItem *item)
{
  g_autoptr (GString) png = g_string_new (NULL);
  g_autofree char *encoded = NULL;

  cairo_surface_write_to_png_stream (item->mosaic, nim_cairo_write_to_string, png);
  encoded = g_base64_encode ((const guchar *) png->str, png->len);
  open_box (svg, "image", item->box);
  g_string_append_printf (svg, " preserveAspectRatio=\"none\" href=\"data:image/png;base64,%s\"",
                          encoded);
}

/* A line that Pango has cut short keeps what comes before the ellipsis. */
static char *
dup_words (const PangoLayoutLine *line)
{
  const char *text = pango_layout_get_text (line->layout);
  GString *words = g_string_new_len (text + line->start_index, line->length);

  for (const GSList *link = line->runs; link != NULL; link = link->next) {
    const PangoItem *item = ((const PangoLayoutRun *) link->data)->item;

    if ((item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS) != 0)
      g_string_append (g_string_truncate (words, (gsize) (item->offset - line->start_index)), "…");
  }
  return g_strchomp (g_string_free (words, FALSE));
}

static void
append_line (GString *svg, const NimItem *item, PangoLayoutIter *iter)
{
  const PangoFontDescription *font = pango_layout_get_font_description (item->text);
  double scale = item->scale / PANGO_SCALE;
  g_autofree char *words = dup_words (pango_layout_iter_get_line_readonly (iter));
  g_autofree char *escaped = g_markup_escape_text (words, -1);
  PangoRectangle line;

  pango_layout_iter_get_line_extents (iter, NULL, &line);
  g_string_append_printf (svg, "<text x=\"%s\" y=\"%s\" font-size=\"%s\"",
                          DECIMAL (item->box.x + (line.x + line.width / 2.0) * scale),
                          DECIMAL (item->box.y + pango_layout_iter_get_baseline (iter) * scale),
                          DECIMAL (pango_font_description_get_size (font) * scale));
  if (pango_font_description_get_weight (font) >= PANGO_WEIGHT_BOLD)
    g_string_append (svg, " class=\"b\"");
  if (g_utf8_strlen (words, -1) > LONGEST_LOOSE_TEXT)
    g_string_append_printf (svg, " textLength=\"%s\" lengthAdjust=\"spacingAndGlyphs\"",
                            DECIMAL (line.width * scale));
  append_paint (svg, item);
  g_string_append_printf (svg, ">%s</text>", escaped);
}

static void
append_text (GString *svg, const NimItem *item)
{
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (item->text);

  do
    append_line (svg, item, iter);
  while (pango_layout_iter_next_line (iter));
}

static void
append_item (NimSvg *self, GString *svg, const NimItem *item)
{
  switch (item->kind) {
  case NIM_ITEM_TEXT:
    append_text (svg, item);
    return;
  case NIM_ITEM_BOX:
    open_box (svg, "rect", item->box);
    if (item->radius > 0)
      g_string_append_printf (svg, " rx=\"%s\"", DECIMAL (item->radius));
    break;
  case NIM_ITEM_PATH:
    open_path (svg, item->path);
    break;
  case NIM_ITEM_MOSAIC:
    open_mosaic (svg, item);
    break;
  case NIM_ITEM_PIECE:
    g_string_append_printf (svg, "<use href=\"#%s\" transform=\"translate(%s %s) scale(%s)\"",
                            define_piece (self, item->piece), DECIMAL (item->box.x),
                            DECIMAL (item->box.y),
                            DECIMAL (item->piece.height * item->scale / PIECE_HEIGHT));
    break;
  }

  append_paint (svg, item);
  g_string_append (svg, "/>");
}

/* Defines @elements, unless they have been, and returns the element that shows them. */
static char *
dup_reference (NimSvg *self, const char *elements)
{
  const char *id = g_hash_table_lookup (self->ids, elements);

  if (id == NULL) {
    id = add_id (self, elements);
    g_string_append_printf (self->definitions, "<g id=\"%s\">%s</g>\n", id, elements);
  }
  return g_strconcat ("<use href=\"#", id, "\"/>", NULL);
}

/* Replaces groups of @elements by references. An element's own hash says whether a group ends with
 * it, so a change to a picture leaves the other groups as they were. */
static GPtrArray *
dup_groups (NimSvg *self, const GPtrArray *elements)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) group = g_string_new (NULL);

  for (guint i = 0; i < elements->len; i++) {
    g_string_append (group, elements->pdata[i]);
    if (i + 1 == elements->len || g_str_hash (elements->pdata[i]) % USUAL_GROUP == 0) {
      g_ptr_array_add (groups, dup_reference (self, group->str));
      g_string_truncate (group, 0);
    }
  }
  return groups;
}

char *
nim_svg_replay (NimSvg *self, const NimPicture *picture)
{
  GString *svg = g_string_new (NULL);

  for (guint i = 0; i < picture->items->len; i++)
    append_item (self, svg, nim_picture_get_item (picture, i));
  return g_string_free (svg, FALSE);
}

char *
nim_svg_replay_shared (NimSvg *self, const NimPicture *picture)
{
  g_autoptr (GPtrArray) elements = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) small_groups = NULL;
  g_autoptr (GPtrArray) large_groups = NULL;

  for (guint i = 0; i < picture->items->len; i++) {
    GString *element = g_string_new (NULL);

    append_item (self, element, nim_picture_get_item (picture, i));
    g_ptr_array_add (elements, g_string_free (element, FALSE));
  }

  small_groups = dup_groups (self, elements);
  large_groups = dup_groups (self, small_groups);
  g_ptr_array_add (large_groups, NULL);
  return g_strjoinv (NULL, (char **) large_groups->pdata);
}
