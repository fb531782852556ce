#include "teach/export/nim-tikz.h"

#include <math.h>

#include "draw/nim-items.h"
#include "draw/nim-match-art.h"
#include "draw/sites/nim-site-art.h"
#include "teach/export/nim-decimal.h"
#include "teach/export/nim-latex-text.h"

/* TeX's memory holds a few thousand matches a page, so a figure of more items gets plainer ones. */
#define MOST_ITEMS_IN_FULL 1000U
#define TOLERANCE 0.001

typedef struct {
  GString *body;
  const NimPalette *palette;
  GPtrArray *looks; /* Of the coins, tokens and chocolate that have been defined. */
} Writer;

typedef struct {
  NimColor edge;
  NimColor wood;
  NimColor head;
} MatchColors;

static const char *const piece_names[] = {
  [NIM_PIECE_MATCH] = "match", [NIM_PIECE_STAND_IN] = "stand-in", [NIM_PIECE_TRACE] = "trace"
};

#define NUMBER(value) NIM_DECIMAL ((value), 3)
#define COLOR(color) format_color ((color), (char[48]){ 0 })

static const char *
format_color (NimColor color, char buffer[static 48])
{
  g_snprintf (buffer, 48, "{rgb,255:red,%u;green,%u;blue,%u}", color >> 16 & 0xff,
              color >> 8 & 0xff, color & 0xff);
  return buffer;
}

static void
write_point (Writer *self, const char *before, double x, double y)
{
  const char *parts[] = { before, "(", NUMBER (x), ",", NUMBER (y), ")" };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_string_append (self->body, parts[i]);
}

static void
write_ink (Writer *self, const char *command, const NimItem *item)
{
  g_string_append_printf (self->body, "  \\%s[color=%s", command, COLOR (item->color));
  if (item->opacity < 1)
    g_string_append_printf (self->body, ", opacity=%s", NUMBER (item->opacity));
}

static void
write_path (Writer *self, const GArray *path)
{
  const NimPoint *points = &g_array_index (path, NimPoint, 0);

  write_point (self, "] ", points->x, points->y);
  for (guint i = 1; i < path->len; i++) {
    /* By whether the last point is a control, and whether this one is. */
    static const char *const joints[2][2] = { { " -- ", "\n    .. controls " },
                                              { " .. ", " and " } };

    write_point (self, joints[points[i - 1].is_control][points[i].is_control], points[i].x,
                 points[i].y);
  }
}

static void
write_shape (Writer *self, const NimItem *shape)
{
  const NimBox *box = &shape->box;

  write_ink (self, shape->thickness > 0 ? "draw" : "fill", shape);
  if (shape->thickness > 0)
    g_string_append_printf (self->body, ", line width=%spt", NUMBER (shape->thickness));
  if (shape->dashes > 0)
    g_string_append_printf (self->body, ", dash pattern=on %1$spt off %1$spt",
                            NUMBER (shape->dashes));

  if (shape->kind == NIM_ITEM_PATH) {
    write_path (self, shape->path);
  } else {
    if (shape->radius > 0)
      g_string_append_printf (self->body, ", rounded corners=%spt", NUMBER (shape->radius));
    write_point (self, "] ", box->x, box->y);
    write_point (self, " rectangle ", box->x + box->width, box->y + box->height);
  }
  g_string_append (self->body, ";\n");
}

/* What stands before a point of a path's segment, counted from 1. */
static const char *
get_joint (cairo_path_data_type_t segment, int point)
{
  if (segment != CAIRO_PATH_CURVE_TO)
    return segment == CAIRO_PATH_MOVE_TO ? "\n    " : "--";
  return point == 1 ? " ..controls" : point == 2 ? "and" : "..";
}

/* Draws the letters of @line, which starts at @start, by their outlines. */
static void
write_outlines (Writer *self, const NimItem *item, PangoLayoutLine *line, NimPoint start)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  cairo_path_t *path;

  pango_cairo_layout_line_path (cr, line);
  path = cairo_copy_path (cr);

  write_ink (self, "fill", item);
  g_string_append_c (self->body, ']');
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    const cairo_path_data_t *data = &path->data[i];

    if (data->header.type == CAIRO_PATH_CLOSE_PATH)
      g_string_append (self->body, "--cycle");
    for (int j = 1; j < data->header.length; j++)
      write_point (self, get_joint (data->header.type, j), start.x + data[j].point.x * item->scale,
                   start.y + data[j].point.y * item->scale);
  }
  g_string_append (self->body, ";\n");

  cairo_path_destroy (path);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* TeX's letters are not as wide as the screen's, so a line keeps to the side that it was set
 * against. */
static void
write_node (Writer *self, const NimItem *item, const char *latex, NimPoint start, double width)
{
  static const char *const anchors[] = { "base west", "base", "base east" };
  const PangoFontDescription *font = pango_layout_get_font_description (item->text);
  PangoAlignment align = pango_layout_get_alignment (item->text);
  double size = pango_units_to_double (pango_font_description_get_size (font)) * item->scale;
  gboolean bold = pango_font_description_get_weight (font) >= PANGO_WEIGHT_BOLD;

  write_ink (self, "node", item);
  /* Scaled, since not every font comes in every size. */
  g_string_append_printf (self->body, ", anchor=%s, scale=%s] at", anchors[align],
                          NUMBER (size / 10));
  write_point (self, " ", start.x + width * align / 2, start.y);
  g_string_append_printf (self->body, " {%s%s};\n", bold ? "\\bfseries " : "", latex);
}

/* The picture may be pasted into a document that has no font for Russian, say. So words that need
 * one are drawn, under a comment that says what they are. */
static void
write_lines (Writer *self, const NimItem *item)
{
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (item->text);

  do {
    PangoLayoutLine *line = pango_layout_iter_get_line_readonly (iter);
    g_autofree char *words = g_strchomp (
        g_strndup (pango_layout_get_text (item->text) + line->start_index, (gsize) line->length));
    g_autoptr (GString) latex = g_string_new (NULL);
    PangoRectangle box;
    NimPoint start;

    pango_layout_iter_get_line_extents (iter, NULL, &box);
    start =
        (NimPoint){ item->box.x + pango_units_to_double (box.x) * item->scale,
                    item->box.y + pango_units_to_double (pango_layout_iter_get_baseline (iter)) *
                                      item->scale };
    if (nim_latex_append_portable (latex, words)) {
      write_node (self, item, latex->str, start, pango_units_to_double (box.width) * item->scale);
    } else {
      /* TeX would read ^^M as the end of the comment. */
      g_string_append_printf (self->body, "  %% %s\n", g_strdelimit (words, "^\\\r", ' '));
      write_outlines (self, item, line, start);
    }
  } while (pango_layout_iter_next_line (iter));
}

static void
write_match (Writer *self, const NimItem *match)
{
  g_string_append_printf (self->body, "  \\pic[scale=%s",
                          NUMBER (match->piece.height * match->scale / 10));
  if (match->opacity < 1)
    g_string_append_printf (self->body, ", opacity=%s", NUMBER (match->opacity));
  write_point (self, "] at ", match->box.x, match->box.y);
  g_string_append_printf (self->body, " {%s};\n", piece_names[match->piece.id.kind]);
}

/* Around the origin. Each layer gets the mean of its two colours. */
static void
write_layers (Writer *self, const NimItem *item)
{
  NimSiteArt art = nim_site_art_get (&item->piece);
  double scale = item->scale;

  for (const NimLayer *layer = art.layers; layer < art.layers + art.n_layers; layer++) {
    NimBox box = { layer->box.x * scale, layer->box.y * scale, layer->box.width * scale,
                   layer->box.height * scale };
    NimItem shape = { NIM_ITEM_BOX,
                      box,
                      nim_color_mix (layer->lit, layer->shaded, 0.5),
                      layer->opacity * item->opacity,
                      layer->thickness * scale,
                      .radius = layer->radius * scale };

    if (layer->is_stroke) {
      write_ink (self, "draw", &shape);
      g_string_append_printf (self->body, ", line width=%spt, line cap=round]",
                              NUMBER (shape.thickness));
      write_point (self, " ", box.x, box.y);
      write_point (self, " -- ", box.x + box.width, box.y + box.height);
      g_string_append (self->body, ";\n");
    } else {
      write_shape (self, &shape);
    }
  }
}

/* A look is defined where it is first needed in a picture. */
static void
write_site_piece (Writer *self, const NimItem *item)
{
  g_autofree char *look = nim_items_dup_look (item, 1);
  guint number;

  if (!g_ptr_array_find_with_equal_func (self->looks, look, g_str_equal, &number)) {
    number = self->looks->len;
    g_ptr_array_add (self->looks, g_steal_pointer (&look));
    g_string_append_printf (self->body, "  \\tikzset{piece %u/.pic={\n", number);
    write_layers (self, item);
    g_string_append (self->body, "  }}\n");
  }

  write_point (self, "  \\pic at ", item->box.x, item->box.y);
  g_string_append_printf (self->body, " {piece %u};\n", number);
}

static MatchColors
get_match_colors (const NimPalette *palette, NimPieceKind kind)
{
  if (kind == NIM_PIECE_TRACE)
    return (MatchColors){ palette->dim, palette->dim, palette->dim };
  return (MatchColors){ palette->wood_edge, palette->wood,
                        kind == NIM_PIECE_STAND_IN ? palette->stand_in_head : palette->head };
}

/* Whether @item looks like @first, and stands in line with it. */
static gboolean
repeats (const NimItem *item, const NimItem *first)
{
  return item->kind == NIM_ITEM_PIECE && item->piece.id.kind == first->piece.id.kind &&
         fabs (item->opacity - first->opacity) < TOLERANCE &&
         fabs (item->box.y - first->box.y) < TOLERANCE &&
         fabs (item->piece.height - first->piece.height) < TOLERANCE;
}

/* A line at @y through each group of @matches that stand @pitch apart. */
static void
write_groups (Writer *self, const NimItem *matches, guint count, double pitch, double width,
              double y)
{
  for (guint start = 0, end = 1; start < count; start = end++) {
    while (end < count && fabs (matches[end].box.x - matches[end - 1].box.x - pitch) < TOLERANCE)
      end++;
    write_point (self, " ", matches[start].box.x - width / 2, y);
    write_point (self, "--", matches[end - 1].box.x + width / 2, y);
  }
}

/* Writes the row of matches from @first on as the dashes of two thick lines, one for their
 * sticks and one for their heads. Returns how many they are. */
static guint
write_match_run (Writer *self, const NimItem *first, guint most)
{
  MatchColors colors = get_match_colors (self->palette, first->piece.id.kind);
  double pitch = most > 1 ? MAX (first[1].box.x - first->box.x, first->scale) : 1;
  double height = first->piece.height * first->scale;
  guint count = 1;

  while (count < most && repeats (&first[count], first))
    count++;

  for (int is_head = 0; is_head < 2; is_head++) {
    double width = 2 * height * (is_head ? NIM_PLAIN_HEAD : NIM_PLAIN_STICK);
    double length = height * (is_head ? 2 * NIM_PLAIN_HEAD_LENGTH : 1);
    double y = first->box.y + (length - height) / 2;
    NimItem ink = { .color = is_head ? colors.head : colors.edge, .opacity = first->opacity };

    write_ink (self, "draw", &ink);
    g_string_append_printf (self->body, ", line width=%spt, dash pattern=on %spt off %spt]",
                            NUMBER (length), NUMBER (width),
                            NUMBER (MAX (pitch - width, count > 1 ? 0 : width)));
    write_groups (self, first, count, pitch, width, y);
    g_string_append (self->body, ";\n");
  }

  return count;
}

/* A match 10 points high. */
static void
define_match (Writer *self, NimPieceKind kind)
{
  MatchColors colors = get_match_colors (self->palette, kind);
  double middle = 10 * (NIM_PLAIN_HEAD_LENGTH - 0.5);

  g_string_append_printf (self->body,
                          ",\n  %1$s/.pic={\n"
                          "    \\filldraw[line width=0.3pt, draw=%2$s, fill=%3$s]\n"
                          "      (-%5$s,%6$s) rectangle (%5$s,5);\n"
                          "    \\filldraw[line width=0.3pt, draw=%2$s, fill=%4$s]\n"
                          "      (0,%6$s) ellipse[x radius=%7$s, y radius=%8$s];}",
                          piece_names[kind], COLOR (colors.edge), COLOR (colors.wood),
                          COLOR (colors.head), NUMBER (10 * NIM_PLAIN_STICK), NUMBER (middle),
                          NUMBER (10 * NIM_PLAIN_HEAD), NUMBER (10 * NIM_PLAIN_HEAD_LENGTH));
}

static void
begin_picture (Writer *self, const NimPicture *picture)
{
  gboolean is_used[G_N_ELEMENTS (piece_names)] = { [NIM_PIECE_MATCH] = TRUE };

  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);

    if (item->kind == NIM_ITEM_PIECE && nim_piece_is_match (&item->piece))
      is_used[item->piece.id.kind] = TRUE;
  }

  g_string_append (self->body, "\\begin{tikzpicture}[x=1pt, y=-1pt, inner sep=0pt,\n"
                               "  font=\\sffamily\\fontsize{10}{12}\\selectfont");
  for (NimPieceKind kind = 0; kind < G_N_ELEMENTS (is_used); kind++) {
    if (is_used[kind])
      define_match (self, kind);
  }
  g_string_append (self->body, "]\n");
}

/* A mosaic has more tiles than TeX could hold, and is left out. */
void
nim_tikz_append (GString *latex, const NimPicture *picture, const NimPalette *palette)
{
  g_autoptr (GPtrArray) looks = g_ptr_array_new_with_free_func (g_free);
  Writer self = { latex, palette, looks };
  guint n_items = picture->items->len;

  begin_picture (&self, picture);
  for (guint i = 0; i < n_items; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);

    if (item->kind == NIM_ITEM_PIECE && !nim_piece_is_match (&item->piece))
      write_site_piece (&self, item);
    else if (item->kind == NIM_ITEM_PIECE && nim_tikz_is_heavy (picture))
      i += write_match_run (&self, item, n_items - i) - 1;
    else if (item->kind == NIM_ITEM_PIECE)
      write_match (&self, item);
    else if (item->kind == NIM_ITEM_TEXT)
      write_lines (&self, item);
    else if (item->kind != NIM_ITEM_MOSAIC)
      write_shape (&self, item);
  }
  g_string_append (latex, "\\end{tikzpicture}\n");
}

gboolean
nim_tikz_is_heavy (const NimPicture *picture)
{
  return picture->items->len > MOST_ITEMS_IN_FULL;
}
