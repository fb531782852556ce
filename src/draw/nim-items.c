#include "draw/nim-items.h"

#include <math.h>

#include "draw/nim-piece-art.h"

/* Cairo's own precision, in parts of a pixel. */
#define PRECISION 256

static NimBox
measure_item (const NimItem *item)
{
  NimBox own;
  PangoRectangle extents;

  if (item->kind == NIM_ITEM_PIECE) {
    own = nim_piece_get_bounds (&item->piece);
  } else if (item->kind == NIM_ITEM_TEXT) {
    pango_layout_get_pixel_extents (item->text, NULL, &extents);
    own = (NimBox){ extents.x, extents.y, extents.width, extents.height };
  } else {
    return nim_box_inset (item->box, -item->thickness / 2);
  }

  return (NimBox){ item->box.x + own.x * item->scale, item->box.y + own.y * item->scale,
                   own.width * item->scale, own.height * item->scale };
}

NimBox
nim_items_measure (const NimItem *items, guint n_items)
{
  NimPoint least = { 0 }, most = { 0 };

  for (guint i = 0; i < n_items; i++) {
    NimBox box = measure_item (&items[i]);

    if (i == 0)
      least = most = (NimPoint){ box.x, box.y };
    least = (NimPoint){ MIN (least.x, box.x), MIN (least.y, box.y) };
    most = (NimPoint){ MAX (most.x, box.x + box.width), MAX (most.y, box.y + box.height) };
  }
  return (NimBox){ least.x, least.y, most.x - least.x, most.y - least.y };
}

static void
add_numbers (GChecksum *look, const double *numbers, gsize count)
{
  for (gsize i = 0; i < count; i++)
    g_checksum_update (look,
                       (const guchar *) &(guint32){ (guint32) lround (numbers[i] * PRECISION) },
                       sizeof (guint32));
}

static void
add_item (GChecksum *look, const NimItem *item, NimBox origin)
{
  double numbers[] = { item->kind,      item->box.x - origin.x, item->box.y - origin.y,
                       item->box.width, item->box.height,       item->color,
                       item->opacity,   item->thickness,        item->dashes };

  add_numbers (look, numbers, G_N_ELEMENTS (numbers));
  if (item->kind == NIM_ITEM_BOX) {
    add_numbers (look, &item->radius, 1);
  } else if (item->kind == NIM_ITEM_PIECE) {
    g_autofree char *piece = nim_piece_dup_look (&item->piece);

    g_checksum_update (look, (const guchar *) piece, -1);
    add_numbers (look, &(double){ item->scale * item->piece.height }, 1);
  } else {
    for (guint i = 0; i < item->path->len; i++) {
      NimPoint point = g_array_index (item->path, NimPoint, i);

      add_numbers (look, (double[]){ point.x - origin.x, point.y - origin.y, point.is_control }, 3);
    }
  }
}

char *
nim_items_dup_look (const NimItem *items, guint n_items)
{
  g_autoptr (GChecksum) look = g_checksum_new (G_CHECKSUM_MD5);

  for (guint i = 0; i < n_items; i++)
    add_item (look, &items[i], items->box);
  return g_strdup (g_checksum_get_string (look));
}
