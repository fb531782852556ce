#include "draw/nim-cairo.h"

#include "draw/nim-piece-art.h"

#define MOST_ITEMS_WITHOUT_STAMPS 500U

static void
trace_path (cairo_t *cr, const GArray *path)
{
  for (guint i = 0; i < path->len; i++) {
    const NimPoint *next = &g_array_index (path, NimPoint, i);

    if (next->is_control) {
      cairo_curve_to (cr, next[0].x, next[0].y, next[1].x, next[1].y, next[2].x, next[2].y);
      i += 2;
    } else {
      cairo_line_to (cr, next->x, next->y);
    }
  }
}

static void
paint_shape (cairo_t *cr, const NimItem *shape)
{
  if (shape->kind == NIM_ITEM_BOX)
    nim_box_trace (shape->box, shape->radius, cr);
  else
    trace_path (cr, shape->path);

  cairo_set_line_width (cr, shape->thickness);
  cairo_set_dash (cr, &shape->dashes, shape->dashes > 0 ? 1 : 0, 0);
  if (shape->thickness > 0)
    cairo_stroke (cr);
  else
    cairo_fill (cr);
}

static void
paint_mosaic (cairo_t *cr, const NimItem *item)
{
  cairo_scale (cr, item->box.width / cairo_image_surface_get_width (item->mosaic),
               item->box.height / cairo_image_surface_get_height (item->mosaic));
  cairo_set_source_surface (cr, item->mosaic, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, item->opacity);
}

/* Cairo 1.16 can leak a stamp that an SVG has used, but finishing it frees what it holds. */
static void
free_stamp (gpointer stamp)
{
  cairo_surface_finish (stamp);
  cairo_surface_destroy (stamp);
}

/* A stamp is a recording of a piece. A PDF or an SVG holds it once, however often it is painted. */
static cairo_surface_t *
get_stamp (cairo_surface_t *target, const NimItem *item, double side)
{
  static const cairo_user_data_key_t stamps_key;
  GHashTable *stamps = cairo_surface_get_user_data (target, &stamps_key);
  g_autofree char *look = nim_piece_dup_look (&item->piece);
  /* In a PDF, a recording that was first painted solid cannot be painted faded. */
  g_autofree char *key = g_strconcat (look, item->opacity < 1 ? " faded" : "", NULL);
  cairo_surface_t *stamp = stamps != NULL ? g_hash_table_lookup (stamps, key) : NULL;
  cairo_t *cr;

  if (stamp != NULL)
    return stamp;
  if (stamps == NULL) {
    stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_stamp);
    cairo_surface_set_user_data (target, &stamps_key, stamps,
                                 (cairo_destroy_func_t) g_hash_table_unref);
  }

  stamp = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA,
                                          &(cairo_rectangle_t){ 0, 0, side, side });
  cr = cairo_create (stamp);
  cairo_translate (cr, side / 2, side / 2);
  nim_piece_paint (cr, &item->piece);
  cairo_destroy (cr);

  g_hash_table_insert (stamps, g_steal_pointer (&key), stamp);
  return stamp;
}

/* A faded piece is always stamped, so that its parts do not show through each other. */
static void
paint_piece (cairo_t *cr, const NimItem *item, gboolean stamped)
{
  double side = nim_piece_get_bounds (&item->piece).height;

  if (!stamped && item->opacity >= 1) {
    nim_piece_paint (cr, &item->piece);
    return;
  }

  cairo_set_source_surface (cr, get_stamp (cairo_get_target (cr), item, side), -side / 2,
                            -side / 2);
  cairo_paint_with_alpha (cr, item->opacity);
}

static void
paint_item (cairo_t *cr, const NimItem *item, gboolean stamped)
{
  cairo_save (cr);
  cairo_new_path (cr);
  nim_color_set_source (item->color, item->opacity, cr);

  switch (item->kind) {
  case NIM_ITEM_BOX:
  case NIM_ITEM_PATH:
    paint_shape (cr, item);
    break;
  case NIM_ITEM_MOSAIC:
    cairo_translate (cr, item->box.x, item->box.y);
    paint_mosaic (cr, item);
    break;
  case NIM_ITEM_TEXT:
  case NIM_ITEM_PIECE:
    cairo_translate (cr, item->box.x, item->box.y);
    cairo_scale (cr, item->scale, item->scale);
    if (item->kind == NIM_ITEM_TEXT)
      pango_cairo_show_layout (cr, item->text);
    else
      paint_piece (cr, item, stamped);
    break;
  }

  cairo_restore (cr);
}

void
nim_cairo_paint_item (cairo_t *cr, const NimItem *item)
{
  paint_item (cr, item, FALSE);
}

void
nim_cairo_paint_picture (cairo_t *cr, const NimPicture *picture)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));
  /* An image gains nothing by stamps, and a small SVG is easier to edit without them. */
  gboolean stamped =
      type != CAIRO_SURFACE_TYPE_IMAGE &&
      (type != CAIRO_SURFACE_TYPE_SVG || picture->items->len > MOST_ITEMS_WITHOUT_STAMPS);

  for (guint i = 0; i < picture->items->len; i++)
    paint_item (cr, nim_picture_get_item (picture, i), stamped);
}

cairo_status_t
nim_cairo_write_to_string (void *output, const unsigned char *data, unsigned int length)
{
  g_string_append_len (output, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}
