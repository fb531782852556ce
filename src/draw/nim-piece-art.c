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
