#include "draw/nim-cairo.h"

#include <math.h>

#include "draw/nim-items.h"
#include "draw/nim-piece-art.h"
#include "draw/nim-stamp-book.h"

#define MOST_ITEMS_WITHOUT_STAMPS 500U
/* Leaves room for the points of sharp corners. */
#define STAMP_MARGIN 4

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

static cairo_surface_t *
get_stamp (NimStampBook *book, const NimItem *item, double side)
{
  g_autofree char *look = nim_piece_dup_look (&item->piece);
  /* In a PDF, a recording that was first painted solid cannot be painted faded. */
  g_autofree char *key = g_strconcat (look, item->opacity < 1 ? " faded" : "", NULL);
  cairo_surface_t *stamp = nim_stamp_book_find (book, key);
  cairo_t *cr;

  if (stamp != NULL)
    return stamp;

  stamp = nim_stamp_book_add (book, key, side, side);
  cr = cairo_create (stamp);
  cairo_translate (cr, side / 2, side / 2);
  nim_piece_paint (cr, &item->piece);
  cairo_destroy (cr);
  return stamp;
}

/* A faded piece is always stamped, so that its parts do not show through each other. */
static void
paint_piece (cairo_t *cr, const NimItem *item, NimStampBook *book)
{
  double side = nim_piece_get_bounds (&item->piece).height;

  if (book == NULL && item->opacity >= 1) {
    nim_piece_paint (cr, &item->piece);
    return;
  }

  if (book == NULL)
    book = nim_stamp_book_get (cairo_get_target (cr));
  cairo_set_source_surface (cr, get_stamp (book, item, side), -side / 2, -side / 2);
  cairo_paint_with_alpha (cr, item->opacity);
}

/* Pieces are stamped if there is a @book. */
static void
paint_item (cairo_t *cr, const NimItem *item, NimStampBook *book)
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
      paint_piece (cr, item, book);
    break;
  }

  cairo_restore (cr);
}

void
nim_cairo_paint_item (cairo_t *cr, const NimItem *item)
{
  paint_item (cr, item, NULL);
}

static void
paint_items (cairo_t *cr, const NimItem *items, guint n_items, NimStampBook *book)
{
  for (guint i = 0; i < n_items; i++)
    paint_item (cr, &items[i], book);
}

/* How many items from @first on belong together, such as a row of matches or a graph's arrows. */
static guint
count_run (const NimItem *first, guint most)
{
  guint count = 1;

  while (count < most && first[count].kind == first->kind &&
         (first->kind == NIM_ITEM_PATH ||
          (first->kind == NIM_ITEM_PIECE && fabs (first[count].box.y - first->box.y) < 1)))
    count++;
  return count;
}

/* Cairo is slow to write numbers to a PDF, so whatever comes again is stamped. */
static void
paint_run (cairo_t *cr, const NimItem *items, guint n_items, NimStampBook *book)
{
  gboolean is_short = n_items == 1 && (items->kind != NIM_ITEM_BOX || items->radius <= 0);
  g_autofree char *look = is_short ? NULL : nim_items_dup_look (items, n_items);
  cairo_surface_t *stamp = is_short ? NULL : nim_stamp_book_find (book, look);
  NimBox bounds;

  if (stamp == NULL && (is_short || !nim_stamp_book_admit (book, look, n_items))) {
    paint_items (cr, items, n_items, book);
    return;
  }

  bounds = nim_box_inset (nim_items_measure (items, n_items), -STAMP_MARGIN);
  if (stamp == NULL) {
    cairo_t *recorder;

    stamp = nim_stamp_book_add (book, look, bounds.width, bounds.height);
    recorder = cairo_create (stamp);
    cairo_translate (recorder, -bounds.x, -bounds.y);
    paint_items (recorder, items, n_items, book);
    cairo_destroy (recorder);
  }
  cairo_set_source_surface (cr, stamp, bounds.x, bounds.y);
  cairo_paint (cr);
}

void
nim_cairo_paint_picture (cairo_t *cr, const NimPicture *picture)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));
  /* An image gains nothing by stamps, and a small SVG is easier to edit without them. */
  gboolean stamped =
      type != CAIRO_SURFACE_TYPE_IMAGE &&
      (type != CAIRO_SURFACE_TYPE_SVG || picture->items->len > MOST_ITEMS_WITHOUT_STAMPS);
  NimStampBook *book = stamped ? nim_stamp_book_get (cairo_get_target (cr)) : NULL;

  for (guint i = 0, count; i < picture->items->len; i += count) {
    const NimItem *first = nim_picture_get_item (picture, i);

    count = count_run (first, picture->items->len - i);
    (type == CAIRO_SURFACE_TYPE_PDF ? paint_run : paint_items) (cr, first, count, book);
  }
}

cairo_status_t
nim_cairo_write_to_string (void *output, const unsigned char *data, unsigned int length)
{
  g_string_append_len (output, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}
