/* Has the frame painted on an observer surface, which calls back after each operation while the
 * cairo context and the pen's layout still hold what was drawn. */

#include <glib/gi18n.h>
#include <math.h>

#include "draw/nim-match-art.h"
#include "draw/nim-paint.h"
#include "teach/export/nim-strokes.h"

typedef struct {
  const NimFittedFrame *figure;
  NimPen pen;
  GArray *strokes;
  GHashTable *matches; /* A NimStroke for each, by place. Its height is 0 once it is in the list. */
  guint text_serial;
} Tracer;

static void
clear_stroke (gpointer data)
{
  NimStroke *stroke = data;

  g_clear_pointer (&stroke->path, cairo_path_destroy);
  g_clear_object (&stroke->text);
}

static gint64
get_place (double x, double y)
{
  return llround (y * 64) * G_MAXINT32 + llround (x * 64);
}

static void
expect_matches (Tracer *self, guint row, double shift)
{
  const NimFittedFrame *figure = self->figure;
  NimRowShape shape = nim_row_shape_get (&figure->layout, figure->frame, row);
  g_autoptr (GArray) spots = nim_row_shape_place (&shape, NULL);
  NimBox box = nim_layout_get_row (&figure->layout, row);

  for (guint i = 0; i < spots->len; i++) {
    const NimSpot *spot = &g_array_index (spots, NimSpot, i);
    gint64 place = get_place (box.x + spot->x, box.y + spot->y);
    NimStroke match = { .kind = NIM_STROKE_MATCH,
                        .opacity = spot->opacity,
                        .x = box.x + spot->x,
                        .y = box.y + spot->y + shift,
                        .height = spot->height,
                        .variant = nim_match_pick_variant (row, spot->index),
                        .stand_in = spot->stand_in };

    g_hash_table_insert (self->matches, g_memdup2 (&place, sizeof place),
                         g_memdup2 (&match, sizeof match));
  }
}

/* A match is painted with its middle at the origin, which tells its strokes from all others. */
static gboolean
trace_match (Tracer *self)
{
  cairo_matrix_t matrix;
  gint64 place;
  NimStroke *match;

  cairo_get_matrix (self->pen.cr, &matrix);
  place = get_place (matrix.x0, matrix.y0);
  match = g_hash_table_lookup (self->matches, &place);
  if (match == NULL)
    return FALSE;

  if (match->height > 0)
    g_array_append_val (self->strokes, *match);
  match->height = 0;
  return TRUE;
}

/* Fills in the ink and the clip. Returns how far the piece that is being painted moves down. */
static double
start_stroke (const Tracer *self, NimStroke *stroke)
{
  const NimLayout *layout = &self->figure->layout;
  cairo_t *cr = self->pen.cr;
  double red = 0, green = 0, blue = 0, right, bottom, row, shift = 0;

  if (cairo_pattern_get_rgba (cairo_get_source (cr), &red, &green, &blue, &stroke->opacity) !=
      CAIRO_STATUS_SUCCESS)
    cairo_pattern_get_color_stop_rgba (cairo_get_source (cr), 0, NULL, &red, &green, &blue,
                                       &stroke->opacity);
  stroke->color =
      (NimColor) (lround (red * 255) << 16 | lround (green * 255) << 8 | lround (blue * 255));

  cairo_clip_extents (cr, &stroke->clip.x, &stroke->clip.y, &right, &bottom);
  cairo_user_to_device (cr, &stroke->clip.x, &stroke->clip.y);
  cairo_user_to_device (cr, &right, &bottom);
  stroke->clip.width = right - stroke->clip.x;
  stroke->clip.height = bottom - stroke->clip.y;

  row = (stroke->clip.y + stroke->clip.height / 2 - layout->rows.y) / layout->row_height;
  if (row >= 0)
    nim_fitted_frame_place_row (self->figure,
                                MIN ((guint) row, self->figure->frame->position->n_rows), &shift);
  stroke->clip.y += shift;
  return shift;
}

static void
trace_shape (Tracer *self, NimStrokeKind kind)
{
  cairo_t *cr = self->pen.cr;
  NimStroke stroke = { kind };
  NimBox inside;
  gboolean cut = FALSE;
  double shift;

  if (trace_match (self))
    return;

  shift = start_stroke (self, &stroke);
  if (kind == NIM_STROKE_LINE) {
    stroke.thickness = cairo_get_line_width (cr);
    stroke.round = cairo_get_line_cap (cr) == CAIRO_LINE_CAP_ROUND;
    if (cairo_get_dash_count (cr) == 1)
      cairo_get_dash (cr, &stroke.dashes, NULL);
  }

  inside = nim_box_inset (stroke.clip, -0.01);
  stroke.path = cairo_copy_path (cr);
  for (int i = 0; i < stroke.path->num_data; i += stroke.path->data[i].header.length) {
    for (int j = 1; j < stroke.path->data[i].header.length; j++) {
      double *x = &stroke.path->data[i + j].point.x;
      double *y = &stroke.path->data[i + j].point.y;

      cairo_user_to_device (cr, x, y);
      *y += shift;
      cut = cut || *x < inside.x || *x > inside.x + inside.width || *y < inside.y ||
            *y > inside.y + inside.height;
    }
  }
  if (!cut)
    stroke.clip.width = 0;

  g_array_append_val (self->strokes, stroke);
}

static void
on_fill (cairo_surface_t *observer, cairo_surface_t *target, void *data)
{
  trace_shape (data, NIM_STROKE_FILL);
}

static void
on_line (cairo_surface_t *observer, cairo_surface_t *target, void *data)
{
  trace_shape (data, NIM_STROKE_LINE);
}

/* A faded match is painted apart, and arrives whole. */
static void
on_mask (cairo_surface_t *observer, cairo_surface_t *target, void *data)
{
  trace_match (data);
}

/* A label across several rows is painted by each, which shows its own part. Here text is never
 * clipped, so only the last is kept. */
static void
drop_earlier_copy (Tracer *self, const NimStroke *text)
{
  for (guint i = self->strokes->len; i-- > 0;) {
    const NimStroke *earlier = &g_array_index (self->strokes, NimStroke, i);

    if (earlier->text != NULL &&
        get_place (earlier->x, earlier->y) == get_place (text->x, text->y) &&
        g_str_equal (pango_layout_get_text (earlier->text), pango_layout_get_text (text->text))) {
      g_array_remove_index (self->strokes, i);
      return;
    }
  }
}

/* Comes once for each font in a text. */
static void
on_glyphs (cairo_surface_t *observer, cairo_surface_t *target, void *data)
{
  Tracer *self = data;
  NimStroke stroke = { NIM_STROKE_TEXT };
  int height;

  if (self->text_serial == pango_layout_get_serial (self->pen.text))
    return;
  self->text_serial = pango_layout_get_serial (self->pen.text);

  cairo_get_current_point (self->pen.cr, &stroke.x, &stroke.y);
  cairo_user_to_device (self->pen.cr, &stroke.x, &stroke.y);
  stroke.y += start_stroke (self, &stroke);
  stroke.text = pango_layout_copy (self->pen.text);

  pango_layout_get_pixel_size (self->pen.text, NULL, &height);
  if (stroke.y < stroke.clip.y || stroke.y + height > stroke.clip.y + stroke.clip.height)
    drop_earlier_copy (self, &stroke);
  g_array_append_val (self->strokes, stroke);
}

/* Finds the matches of the rows that are shown, and clips the others away. */
static void
choose_rows (Tracer *self)
{
  const NimLayout *layout = &self->figure->layout;
  cairo_t *cr = self->pen.cr;

  cairo_rectangle (cr, 0, 0, ceil (layout->width), layout->rows.y);
  cairo_rectangle (cr, 0, layout->footer.y, ceil (layout->width), ceil (layout->height));
  for (guint row = 0; row < self->figure->frame->position->n_rows; row++) {
    double shift;

    if (!nim_fitted_frame_place_row (self->figure, nim_layout_get_place (layout, row), &shift))
      continue;
    expect_matches (self, row, shift);
    cairo_rectangle (cr, 0, nim_layout_get_row (layout, row).y, ceil (layout->width),
                     layout->row_height);
  }

  if (self->figure->n_picked > 0)
    cairo_clip (cr);
  cairo_new_path (cr);
}

/* Writes each label in the line above the next row that is shown, and so moves with that row. */
static void
label_gaps (Tracer *self)
{
  const NimFittedFrame *figure = self->figure;
  const NimLayout *layout = &figure->layout;
  guint next = 0;

  for (guint i = 0; figure->n_picked > 0 && i <= figure->n_picked; i++) {
    guint row = i < figure->n_picked ? figure->picked[i] : figure->frame->position->n_rows;
    g_autofree char *label =
        /* Translators: the placeholder is how many. */
        g_strdup_printf (ngettext ("… %u more row", "… %u more rows", row - next), row - next);
    double top = layout->rows.y + row * layout->row_height;
    guint first = self->strokes->len;

    cairo_reset_clip (self->pen.cr);
    cairo_rectangle (self->pen.cr, 0, top, layout->width, layout->row_height);
    cairo_clip (self->pen.cr);
    if (row > next)
      nim_pen_write (&self->pen, label, layout->rows.x + layout->matches_x,
                     top + layout->row_height / 2,
                     (NimInk){ .size = layout->font, .color = self->pen.palette->dim });
    if (self->strokes->len > first)
      g_array_index (self->strokes, NimStroke, first).y -= layout->row_height;
    next = row + 1;
  }
}

GArray *
nim_strokes_trace (const NimFittedFrame *figure, const NimPen *pen)
{
  const NimLayout *layout = &figure->layout;
  cairo_surface_t *scrap =
      cairo_image_surface_create (CAIRO_FORMAT_A1, (int) ceil (layout->width),
                                  (int) ceil (layout->height + layout->row_height));
  cairo_surface_t *observer = cairo_surface_create_observer (scrap, CAIRO_SURFACE_OBSERVER_NORMAL);
  g_autoptr (GHashTable) matches =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);
  Tracer self = { .figure = figure,
                  .pen = { cairo_create (observer), pen->text, pen->palette },
                  .strokes = g_array_new (FALSE, FALSE, sizeof (NimStroke)),
                  .matches = matches };

  g_array_set_clear_func (self.strokes, clear_stroke);
  cairo_surface_observer_add_fill_callback (observer, on_fill, &self);
  cairo_surface_observer_add_stroke_callback (observer, on_line, &self);
  cairo_surface_observer_add_mask_callback (observer, on_mask, &self);
  cairo_surface_observer_add_glyphs_callback (observer, on_glyphs, &self);
  cairo_set_antialias (self.pen.cr, CAIRO_ANTIALIAS_NONE);

  choose_rows (&self);
  nim_paint_frame (&self.pen, layout, figure->frame);
  label_gaps (&self);

  cairo_destroy (self.pen.cr);
  cairo_surface_destroy (observer);
  cairo_surface_destroy (scrap);
  return self.strokes;
}
