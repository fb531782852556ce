/* A picture is a list of things to draw, from the bottom up. Painters append to it with a NimPen,
 * and each output replays it: nim-cairo.h for PDF, SVG, PNG and printers, nim-snapshot.h for the
 * window, nim-svg.h for web pages and nim-tikz.h for LaTeX. It holds Pango's layouts, so it stays
 * on one thread. */

#pragma once

#include <pango/pangocairo.h>

#include "draw/nim-palette.h"

typedef struct {
  double x;
  double y;
  double width;
  double height;
} NimBox;

typedef struct {
  double x;
  double y;
  gboolean is_control; /* Two of these in a row bend the way to the next point into a curve. */
} NimPoint;

typedef enum {
  NIM_PIECE_MATCH,
  NIM_PIECE_STAND_IN, /* A match that stands for part of a row's value. */
  NIM_PIECE_TRACE,    /* The faint shape that a taken match leaves. */
  NIM_PIECE_COIN,
  NIM_PIECE_HEAD, /* This and the next are the two faces of one piece. */
  NIM_PIECE_TAIL,
  NIM_PIECE_TOKEN,
  NIM_PIECE_CHOCOLATE,
  NIM_PIECE_POISON,
} NimPieceKind;

/* Pieces with the same id in two pictures are the same piece, wherever they stand. */
typedef struct {
  NimPieceKind kind;
  guint row;
  guint64 index;
} NimPieceId;

typedef struct {
  NimPieceId id;
  double height; /* Before the item's scale. */
  const NimPalette *palette;
  gboolean is_taken; /* A move has taken it off the board, so its id means nothing any more. */
  double tilt;       /* While a coin flips: from 0 when it lies flat to 1 when it is edge on. */
} NimPiece;

typedef enum {
  NIM_ITEM_BOX,
  NIM_ITEM_PATH,
  NIM_ITEM_TEXT,
  NIM_ITEM_MOSAIC,
  NIM_ITEM_PIECE,
} NimItemKind;

typedef struct {
  NimItemKind kind;
  NimBox box; /* Around a shape. For a text, x and y are its corner; for a piece, its middle. */
  NimColor color;
  double opacity;
  double thickness; /* Of the line around a box or along a path; 0 fills the shape instead. */
  double dashes;    /* The length of that line's dashes; or 0. */
  double scale;     /* By which a text or a piece is enlarged. */
  union {
    double radius; /* Of a box's corners. */
    GArray *path;  /* NimPoint */
    PangoLayout *text;
    cairo_surface_t *mosaic; /* An image whose pixels are stretched over the box. */
    NimPiece piece;
  };
} NimItem;

typedef struct {
  GArray *items;
} NimPicture;

NimPicture *nim_picture_new (void);
void nim_picture_free (NimPicture *self);

/* Adds a copy of @item, which shares its path, text or mosaic. The copy that is returned is valid
 * until the next one is added. */
NimItem *nim_picture_append (NimPicture *self, const NimItem *item);

static inline const NimItem *
nim_picture_get_item (const NimPicture *self, guint index)
{
  return &g_array_index (self->items, NimItem, index);
}

static inline gboolean
nim_piece_is_match (const NimPiece *piece)
{
  return piece->id.kind <= NIM_PIECE_TRACE;
}

/* Adds the outline of @box, with round corners, to the path of @cr. */
void nim_box_trace (NimBox box, double radius, cairo_t *cr);

static inline NimBox
nim_box_around (double x, double y, double width, double height)
{
  return (NimBox){ x - width / 2, y - height / 2, width, height };
}

static inline NimBox
nim_box_inset (NimBox box, double amount)
{
  return (NimBox){ box.x + amount, box.y + amount, box.width - 2 * amount,
                   box.height - 2 * amount };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPicture, nim_picture_free)
