/* How a mark looks and is written, in a row of matches and on a board of sites alike. */

#pragma once

#include "draw/nim-palette.h"
#include "frame/nim-frame.h"

typedef struct {
  NimColor color;
  const char *sign;  /* Stands before its words, so that colour alone does not have to say it. */
  gboolean is_quiet; /* Its words are not bold. */
} NimMarkLook;

NimMarkLook nim_mark_look_for_kind (NimMarkKind kind, const NimPalette *palette);
/* The same, except that the colour of a group depends on what it is. */
NimMarkLook nim_mark_look_get (const NimMark *mark, const NimPalette *palette);
