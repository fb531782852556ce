/* The sites that a person has picked on one board, before they are a move. It has no widgets, and
 * knows no game: the rule says which picks may follow which. */

#pragma once

#include "game/nim-sites.h"

/* It is a plain value, so a copy can be asked what a pick would do. */
typedef struct {
  const NimPosition *position; /* Borrowed. */
  guint part;
  guint picks[NIM_MAX_PICKS];
  guint n_picks;
} NimSiteHand;

typedef enum {
  NIM_PICK_REFUSED,  /* The hand is as it was. */
  NIM_PICK_HELD,     /* More sites must, or may, follow. */
  NIM_PICK_RELEASED, /* The site had been picked, and is let go with all those after it. */
  NIM_PICK_COMPLETE, /* The picks are a move, to be played now. */
} NimPickResult;

/* Picks @site. Picking the last site again ends a move that could have gone on, and a site that
 * cannot follow the others begins another move, if one begins there. */
NimPickResult nim_site_hand_pick (NimSiteHand *self, guint site, GError **error);
/* The move that the picks make so far, or NULL. */
NimMove *nim_site_hand_dup_move (const NimSiteHand *self);
/* The sites that may follow the picks, as guint. */
GArray *nim_site_hand_dup_offers (const NimSiteHand *self, guint n_sites);
