/* What painters draw with. A pen appends boxes, lines, text and pieces to a picture. */

#pragma once

#include "draw/nim-passage.h"
#include "draw/nim-picture.h"

/* As a share of the text's size. */
#define NIM_LINE_HEIGHT 1.25

/* Nothing in it is owned, so a painter may copy a pen and change the copy. */
typedef struct {
  NimPicture *picture; /* May be NULL in a pen that only measures. */
  NimTypesetter *typesetter;
  const NimPalette *palette;
  double scale;    /* From the pen's pixels to the picture's; usually 1. */
  NimPoint origin; /* In the picture. */
  double dashes;
  double smallest; /* No label is set smaller, whatever is asked for; usually 0. */
} NimPen;

typedef struct {
  double size; /* In pixels. */
  gboolean bold;
  NimColor color;
  double align;  /* Where x is in the text: 0 at its left, 0.5 in its middle, 1 at its right. */
  double width;  /* If not 0, longer text wraps, shrinks a little, and at last is cut short. */
  double height; /* The room that it has to wrap in. */
} NimInk;

/* A pen whose origin is at this point of @pen. */
NimPen nim_pen_at (const NimPen *pen, double x, double y);
/* A pen whose lines have dashes of @length, or none if that is 0. */
NimPen nim_pen_dashed (const NimPen *pen, double length);

double nim_pen_measure (const NimPen *pen, const char *text, double size, gboolean bold);
/* Whether nim_pen_write() would write all of @text. */
gboolean nim_pen_fits (const NimPen *pen, const char *text, NimInk ink);
/* Writes @text, which is never markup, centred on @y. Returns its width. */
double nim_pen_write (const NimPen *pen, const char *text, double x, double y, NimInk ink);
/* The same, in the middle of @box. */
void nim_pen_write_in (const NimPen *pen, const char *text, NimBox box, NimInk ink);
/* Writes a dim label, or if it is @stressed a bold one in the accent colour. Returns its width. */
double nim_pen_label (const NimPen *pen, const char *text, double x, double y, double size,
                      double align, gboolean stressed);
/* Writes a paragraph, with its top left corner at the point. */
void nim_pen_write_passage (const NimPen *pen, const NimPassage *passage, double x, double y,
                            NimColor color);

/* These three keep to whole pixels, so that their edges are crisp. */
void nim_pen_fill (const NimPen *pen, NimBox box, double radius, NimColor color, double opacity);
/* The line lies inside @box. */
void nim_pen_outline (const NimPen *pen, NimBox box, double radius, double thickness,
                      NimColor color, double opacity);
void nim_pen_line (const NimPen *pen, double x1, double y1, double x2, double y2, double thickness,
                   NimColor color, double opacity);

/* These two fill the shape if @thickness is 0. */
void nim_pen_circle (const NimPen *pen, double x, double y, double radius, double thickness,
                     NimColor color);
void nim_pen_path (const NimPen *pen, const NimPoint *points, guint n_points, double thickness,
                   NimColor color, double opacity);

/* Fills @box with more tiles than are worth an item each. @tiles are 0xAARRGGBB, line by line. */
void nim_pen_mosaic (const NimPen *pen, NimBox box, const guint32 *tiles, guint columns,
                     guint lines);
/* Stands a piece with its middle at the point. */
void nim_pen_piece (const NimPen *pen, NimPieceId id, double x, double y, double height,
                    double opacity);
/* Draws all of @picture, whose pixels are taken to be the pen's, faded to @opacity. */
void nim_pen_copy_picture (const NimPen *pen, const NimPicture *picture, double opacity);
