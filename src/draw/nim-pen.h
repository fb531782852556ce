/* The few strokes that every picture is made of: boxes, lines and plain text. */

#pragma once

#include <pango/pangocairo.h>

#include "draw/nim-palette.h"

/* As a share of the text's size. */
#define NIM_LINE_HEIGHT 1.25

typedef struct {
  double x;
  double y;
  double width;
  double height;
} NimBox;

/* Nothing in it is owned. @cr may be NULL in a pen that only measures. */
typedef struct {
  cairo_t *cr;
  PangoLayout *text;
  const NimPalette *palette;
  double smallest; /* No text is set smaller, whatever is asked for; usually 0. */
} NimPen;

typedef struct {
  double size; /* In pixels. */
  gboolean bold;
  NimColor color;
  double align;  /* Where x is in the text: 0 at its left, 0.5 in its middle, 1 at its right. */
  double width;  /* If not 0, longer text wraps, shrinks a little, and at last is cut short. */
  double height; /* The room that it has to wrap in. */
} NimInk;

double nim_pen_measure (const NimPen *pen, const char *text, double size, gboolean bold);
/* Whether nim_pen_write() would write all of @text. */
gboolean nim_pen_fits (const NimPen *pen, const char *text, NimInk ink);
/* Writes @text, which is never markup, centred on @y. Returns its width. */
double nim_pen_write (const NimPen *pen, const char *text, double x, double y, NimInk ink);

void nim_pen_set_color (const NimPen *pen, NimColor color, double opacity);
void nim_pen_fill (const NimPen *pen, NimBox box, double radius, NimColor color, double opacity);
/* The line lies inside @box. */
void nim_pen_outline (const NimPen *pen, NimBox box, double radius, double thickness,
                      NimColor color, double opacity);
void nim_pen_line (const NimPen *pen, double x1, double y1, double x2, double y2, double thickness,
                   NimColor color, double opacity);
/* Makes the outlines that follow dashed, or solid again if @length is 0. */
void nim_pen_set_dashes (const NimPen *pen, double length);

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
