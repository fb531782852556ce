#include "draw/nim-piece-art.h"

#include <math.h>

#include "draw/nim-match-art.h"
#include "draw/sites/nim-site-art.h"

char *
nim_piece_dup_look (const NimPiece *piece)
{
  if (nim_piece_is_match (piece))
    return nim_match_dup_look (piece);
  return g_strdup_printf ("%u %d %p", piece->id.kind, (int) (piece->height * 4), piece->palette);
}

/* Even, so that the piece's middle falls on a whole pixel. */
static double
get_extent (const NimPiece *piece, double share_of_a_match)
{
  double share = nim_piece_is_match (piece) ? share_of_a_match : NIM_SITE_PIECE_BOX;

  return 2 * ceil (piece->height * share / 2) + 4;
}

NimBox
nim_piece_get_bounds (const NimPiece *piece)
{
  return nim_box_around (0, 0, get_extent (piece, NIM_MATCH_BOX_WIDTH),
                         get_extent (piece, NIM_MATCH_BOX_HEIGHT));
}

void
nim_piece_paint (cairo_t *cr, const NimPiece *piece)
{
  if (nim_piece_is_match (piece))
    nim_match_paint (cr, piece);
  else
    nim_site_art_paint (cr, piece);
}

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
