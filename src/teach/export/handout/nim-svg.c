#include "teach/export/handout/nim-svg.h"

#include <cairo-svg.h>
#include <math.h>

#include "draw/nim-cairo.h"
#include "draw/nim-piece-art.h"

/* Every piece is defined at this height, and scaled from there. */
#define PIECE_HEIGHT 48.0
/* Longer text is held to the width that it was laid out in, whatever font the reader has. */
#define LONGEST_LOOSE_TEXT 3

/* A number as SVG wants it in any locale, for "%s". */
#define DECIMAL(number) format_decimal ((number), (char[G_ASCII_DTOSTR_BUF_SIZE]){ 0 })

struct NimSvg {
  GString *definitions;
  GHashTable *ids; /* By a piece's look, or by a backdrop's elements. */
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

const char *
nim_svg_get_definitions (const NimSvg *self)
{
  return self->definitions->str;
}

static const char *
format_decimal (double number, char buffer[static G_ASCII_DTOSTR_BUF_SIZE])
{
  return g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.7g", round (number * 100) / 100);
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

static gboolean
is_faint_path (const NimItem *item)
{
  return item->kind == NIM_ITEM_PATH && item->opacity < 1;
}

/* A graph begins with all its arrows, which are most of its bytes and the same in every step. So
 * they are defined once. Returns how many items that takes care of. */
static guint
append_backdrop (NimSvg *self, GString *svg, const NimPicture *picture)
{
  g_autoptr (GString) paths = g_string_new (NULL);
  const char *id;
  guint count = 0;

  while (count < picture->items->len && is_faint_path (nim_picture_get_item (picture, count)))
    append_item (self, paths, nim_picture_get_item (picture, count++));
  if (count == 0)
    return 0;

  id = g_hash_table_lookup (self->ids, paths->str);
  if (id == NULL) {
    id = add_id (self, paths->str);
    g_string_append_printf (self->definitions, "<g id=\"%s\">%s</g>\n", id, paths->str);
  }
  g_string_append_printf (svg, "<use href=\"#%s\"/>", id);
  return count;
}

char *
nim_svg_replay (NimSvg *self, const NimPicture *picture)
{
  GString *svg = g_string_new (NULL);

  for (guint i = append_backdrop (self, svg, picture); i < picture->items->len; i++)
    append_item (self, svg, nim_picture_get_item (picture, i));
  return g_string_free (svg, FALSE);
}
