/* Paints boards of sites and pieces. The pen's origin is that of the layout. */

#pragma once

#include "draw/sites/nim-site-light.h"
#include "draw/sites/nim-site-stack.h"

/* What a person is doing on a board, which its frame does not hold. */
typedef struct {
  NimSiteLight light;   /* The picks so far; it has none if nothing is picked or pointed at. */
  const GArray *offers; /* The sites that may be picked next, as guint; may be NULL. */
  guint refused;        /* A site that could not be picked, or NIM_NO_SITE. */
  gboolean is_silent;   /* Something else stands where the words would. */
  gboolean is_carried;  /* The piece on the first pick is being dragged, and is at @pointer. */
  NimPoint pointer;
} NimSiteChoice;

/* @choice may be NULL. */
void nim_site_paint (const NimPen *pen, const NimSiteLayout *layout, const NimFrame *frame,
                     const NimSiteChoice *choice);
/* The ring around the site that has the keyboard. */
void nim_site_paint_focus (const NimPen *pen, const NimSiteLayout *layout, guint site);
