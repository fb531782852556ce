/* The colours of a picture. Every ink has a contrast of at least 4.5:1 on the felt, also where the
 * felt is tinted with it; tests/draw checks that. */

#pragma once

#include <cairo.h>
#include <glib.h>

#define NIM_COLUMN_COLORS 6
/* The strongest tint that text is ever written on. */
#define NIM_TINT 0.14

/* As 0xRRGGBB. */
typedef guint32 NimColor;

#define NIM_WHITE 0xffffff
#define NIM_BLACK 0x000000

typedef struct {
  NimColor felt; /* The background. */
  NimColor text;
  NimColor dim;
  NimColor accent;
  NimColor winning;
  NimColor wrong; /* Only for a wrong or illegal move. */
  /* A trap is gold and round, and nothing else is. nim_cell_paint_losing() draws it. */
  NimColor losing;     /* Fills the shape. */
  NimColor losing_ink; /* For lines and words on the felt. */
  NimColor on_losing;  /* For words on the filled shape. */
  NimColor columns[NIM_COLUMN_COLORS];

  NimColor wood;
  NimColor wood_edge;
  NimColor head;
  NimColor stand_in_head; /* Of the matches that stand for a row's value. */
  double shadow;          /* Opacity. */
  gboolean line_art;      /* Pieces are plain outlines, which a photocopier cannot spoil. */
  gboolean is_dark;       /* The inks are lighter than the felt. */
} NimPalette;

/* The felt is green in both styles, unless it must be plain for @high_contrast. */
const NimPalette *nim_palette_get (gboolean dark, gboolean high_contrast);
/* A lit room washes dark colours out, so these are light whatever the style. */
const NimPalette *nim_palette_get_for_projector (gboolean high_contrast);
const NimPalette *nim_palette_get_for_paper (gboolean black_and_white);
NimColor nim_palette_get_column (const NimPalette *self, guint column);

/* @from with the share @amount of @to in it. */
NimColor nim_color_mix (NimColor from, NimColor to, double amount);
/* Red, green or blue, by @index from 0 to 2, between 0 and 1. */
double nim_color_get_channel (NimColor color, guint index);
void nim_color_set_source (NimColor color, double opacity, cairo_t *cr);
void nim_gradient_add_stop (cairo_pattern_t *gradient, double offset, NimColor color,
                            double opacity);
/* Takes @gradient. */
void nim_gradient_set_source (cairo_pattern_t *gradient, cairo_t *cr);
