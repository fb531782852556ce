#include <math.h>

#include "draw/nim-match-art.h"
#include "teach/export/nim-page-source.h"
#include "teach/export/nim-strokes.h"

#define MOST_STROKES_WITHOUT_STAMPS 500U

/* Line art, which a photocopier cannot spoil. */
static void
paint_plain_match (const NimPen *pen, double height, gboolean stand_in)
{
  cairo_t *cr = pen->cr;
  double middle = height * (NIM_PLAIN_HEAD_LENGTH - 0.5);

  cairo_set_line_width (cr, MAX (height * NIM_PLAIN_EDGE, 1));
  cairo_rectangle (cr, -height * NIM_PLAIN_STICK, middle, 2 * height * NIM_PLAIN_STICK,
                   height / 2 - middle);
  nim_pen_set_color (pen, pen->palette->wood, 1);
  cairo_fill_preserve (cr);
  nim_pen_set_color (pen, pen->palette->wood_edge, 1);
  cairo_stroke (cr);

  cairo_save (cr);
  cairo_translate (cr, 0, middle);
  cairo_scale (cr, height * NIM_PLAIN_HEAD, height * NIM_PLAIN_HEAD_LENGTH);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
  nim_pen_set_color (pen, stand_in ? pen->palette->stand_in_head : pen->palette->head, 1);
  cairo_fill_preserve (cr);
  nim_pen_set_color (pen, pen->palette->wood_edge, 1);
  cairo_stroke (cr);
}

static gboolean
is_plain (const NimPen *pen)
{
  return pen->palette == nim_paper_get_palette (TRUE);
}

static void
paint_one (const NimPen *pen, const NimStroke *match)
{
  if (is_plain (pen))
    paint_plain_match (pen, match->height, match->stand_in);
  else
    nim_match_paint (pen, match->height, match->variant, match->stand_in);
}

/* A recording that is painted many times is written to a PDF or an SVG once. */
static cairo_surface_t *
get_stamp (GHashTable *stamps, const NimPen *pen, const NimStroke *match)
{
  guint kind = (is_plain (pen) ? 0 : match->variant) * 2 + (match->stand_in ? 1 : 0);
  /* In a PDF, a recording that was first painted solid cannot be painted faded. */
  gpointer key = GUINT_TO_POINTER (
      ((guint) (match->height * 4) * NIM_MATCH_VARIANTS * 2 + kind) * 2 + (match->opacity < 1));
  cairo_surface_t *stamp = g_hash_table_lookup (stamps, key);
  double side = 2 * ceil (match->height * NIM_MATCH_BOX_HEIGHT / 2 + 2);
  NimPen stamper = *pen;

  if (stamp != NULL)
    return stamp;

  stamp = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA,
                                          &(cairo_rectangle_t){ 0, 0, side, side });
  stamper.cr = cairo_create (stamp);
  cairo_translate (stamper.cr, side / 2, side / 2);
  paint_one (&stamper, match);
  cairo_destroy (stamper.cr);

  g_hash_table_insert (stamps, key, stamp);
  return stamp;
}

/* An image gains nothing by stamps, and a small SVG is easier to edit without them. */
static gboolean
prefers_stamps (const NimPen *pen, GArray *strokes)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (pen->cr));

  return type != CAIRO_SURFACE_TYPE_IMAGE &&
         (type != CAIRO_SURFACE_TYPE_SVG || strokes->len > MOST_STROKES_WITHOUT_STAMPS);
}

static void
paint_match (const NimPen *pen, const NimStroke *match, GHashTable *stamps, gboolean stamped)
{
  cairo_surface_t *stamp;
  cairo_rectangle_t extents;

  cairo_translate (pen->cr, match->x, match->y);
  if (match->opacity >= 1 && !stamped) {
    paint_one (pen, match);
    return;
  }

  stamp = get_stamp (stamps, pen, match);
  cairo_recording_surface_get_extents (stamp, &extents);
  cairo_set_source_surface (pen->cr, stamp, -extents.width / 2, -extents.height / 2);
  cairo_paint_with_alpha (pen->cr, match->opacity);
}

static void
paint_shape (const NimPen *pen, const NimStroke *shape)
{
  cairo_t *cr = pen->cr;

  if (shape->clip.width > 0) {
    cairo_rectangle (cr, shape->clip.x, shape->clip.y, shape->clip.width, shape->clip.height);
    cairo_clip (cr);
  }

  cairo_append_path (cr, shape->path);
  if (shape->kind == NIM_STROKE_FILL) {
    cairo_fill (cr);
    return;
  }

  cairo_set_line_width (cr, shape->thickness);
  cairo_set_line_cap (cr, shape->round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
  nim_pen_set_dashes (pen, shape->dashes);
  cairo_stroke (cr);
}

void
nim_strokes_paint (GArray *strokes, const NimPen *pen)
{
  g_autoptr (GHashTable) stamps =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);

  for (guint i = 0; i < strokes->len; i++) {
    const NimStroke *stroke = &g_array_index (strokes, NimStroke, i);

    cairo_save (pen->cr);
    cairo_new_path (pen->cr);
    nim_pen_set_color (pen, stroke->color, stroke->opacity);
    if (stroke->kind == NIM_STROKE_MATCH) {
      paint_match (pen, stroke, stamps, prefers_stamps (pen, strokes));
    } else if (stroke->kind == NIM_STROKE_TEXT) {
      cairo_move_to (pen->cr, stroke->x, stroke->y);
      pango_cairo_show_layout (pen->cr, stroke->text);
    } else {
      paint_shape (pen, stroke);
    }
    cairo_restore (pen->cr);
  }

  cairo_new_path (pen->cr);
}
