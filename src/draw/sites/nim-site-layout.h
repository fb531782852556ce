/* Where the sites of one board go. A line for words runs above the board, and in a sum its letter
 * stands to the left. Strips and lines of coins wrap like text. */

#pragma once

#include "draw/graph/nim-dag-layout.h"
#include "game/nim-sites.h"

/* As shares of a layout's unit: the room above a line of sites, for arcs and piles of coins. */
#define NIM_SITE_HEADROOM 0.45

typedef struct {
  double width;
  double height; /* The board takes less if it needs less, and more before it gets too small. */
  double font;
  double smallest_text;
  double smallest; /* Of a site's side; 1 for a board that must fit. */
  double largest;
  double editor_height; /* Above the words. */
  double words_height;
  gboolean named;   /* It is one game of a sum. */
  gboolean tagged;  /* It keeps room for the names of the rows that it hides. */
  gboolean valued;  /* It keeps room for values above the sites. */
  gboolean editing; /* Spare sites are shown. */
  gboolean bare;
  gboolean projected;
} NimSiteSpace;

/* Every field is read-only. */
typedef struct {
  guint part;
  NimSites *sites;
  NimSiteSpace space;

  NimBox box; /* All of it. */
  NimBox words;
  NimBox footer; /* For the frame's grid; usually of no height. */
  NimBox board;  /* Around the sites, without their labels. */
  NimBox *cells; /* For each site, a square; of no width if it is not shown. */
  double unit;   /* The side of those squares. */
  double text;   /* The size of their labels. */
  guint n_lines;
  GPtrArray *curves; /* For each link. */
} NimSiteLayout;

/* Its top left corner is at the origin. */
NimSiteLayout *nim_site_layout_new (const NimPosition *position, guint part,
                                    const NimSiteSpace *space);
void nim_site_layout_free (NimSiteLayout *self);
/* Stretches its box up to the top of the space. */
void nim_site_layout_reach_top (NimSiteLayout *self);
void nim_site_layout_add_footer (NimSiteLayout *self, double height);
void nim_site_layout_move_down (NimSiteLayout *self, double distance);

static inline const NimSite *
nim_site_layout_get_site (const NimSiteLayout *self, guint site)
{
  return &g_array_index (self->sites->sites, NimSite, site);
}

static inline gboolean
nim_site_layout_shows (const NimSiteLayout *self, guint site)
{
  return site < self->sites->sites->len && self->cells[site].width > 0;
}

NimPoint nim_site_layout_get_middle (const NimSiteLayout *self, guint site);
/* The site at a point, or NIM_NO_SITE. */
guint nim_site_layout_hit (const NimSiteLayout *self, double x, double y);
/* Where an arrow key leads from @site, or NIM_NO_SITE. One of @dx and @dy is 0, and the other is 1
 * or -1. Left and right alone reach every site. */
guint nim_site_layout_step (const NimSiteLayout *self, guint site, int dx, int dy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimSiteLayout, nim_site_layout_free)
