/* A frame marks rows, and a board has none to show. These are its marks, read as sites to light. */

#pragma once

#include "frame/nim-frame.h"
#include "game/nim-sites.h"

typedef struct {
  NimMarkKind kind;
  guint picks[NIM_MAX_PICKS]; /* In the order in which they are picked. */
  guint n_picks;
  GArray *changed; /* The sites on which something changes, as guint; may be NULL. */
  char *words;     /* May be NULL. */
  guint number;    /* Among several winning moves, from 1; otherwise 0. */
} NimSiteLight;

/* A light for each move that @frame marks in @part, and for each piece that it points out. */
GArray *nim_site_lights_new (const NimFrame *frame, guint part);

/* Finds the picks and the changes of @move, which is legal in @position. */
void nim_site_light_set_move (NimSiteLight *self, const NimPosition *position, const NimMove *move);
gboolean nim_site_light_covers (const NimSiteLight *self, guint site);
void nim_site_light_clear (NimSiteLight *self);
