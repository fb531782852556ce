#pragma once

#include "draw/sites/nim-site-paint.h"

/* How far a bite that is chosen breaks away from its bar, as a share of the unit. */
#define NIM_SITE_BREAK 0.09

/* The thickness of an ordinary line on the board. */
double nim_site_get_stroke (const NimSiteLayout *layout);
/* Writes @text on a small solid label with its middle at @at. */
void nim_site_paint_badge (const NimPen *pen, const NimSiteLayout *layout, const char *text,
                           NimPoint at, NimColor color);

/* In nim-site-paint-lights.c. */
void nim_site_paint_under_pieces (const NimPen *pen, const NimSiteLayout *layout,
                                  const NimSiteLight *light);
void nim_site_paint_over_pieces (const NimPen *pen, const NimSiteLayout *layout,
                                 const NimSiteLight *light);
void nim_site_paint_numbers (const NimPen *pen, const NimSiteLayout *layout, const GArray *lights);
void nim_site_paint_offers (const NimPen *pen, const NimSiteLayout *layout, const GArray *offers);
void nim_site_paint_refusal (const NimPen *pen, const NimSiteLayout *layout, guint site);
/* Returns FALSE if none of @lights has any. */
gboolean nim_site_paint_words (const NimPen *pen, const NimSiteLayout *layout,
                               const NimSiteLight *lights, guint n_lights);

/* In nim-site-paint-xray.c. */
void nim_site_paint_gaps (const NimPen *pen, const NimSiteLayout *layout, const NimXray *xray);
void nim_site_paint_values (const NimPen *pen, const NimSiteLayout *layout, const NimXray *xray);
void nim_site_paint_tags (const NimPen *pen, const NimSiteLayout *layout, const NimXray *xray);
