/* The games of free play. */

#pragma once

#include "game/nim-position.h"

typedef struct {
  const char *id;    /* Stored in the record and in the settings, so it never changes. */
  const char *title; /* To be translated, as is @summary. */
  const char *summary;
  const char *classic;  /* Its best-known position, in the notation. */
  const char *recipe;   /* For the games after that; see nim-recipe.h. */
  gboolean goes_second; /* The classic position is a trap, so the computer should start. */

  /* Its tile shows the emblem (see nim-emblem.h), or else the classic position, with this move lit
   * if there is one. The move is in its stored form, and must not give the game away. */
  const char *emblem;
  const char *move;
} NimPreset;

/* The first is the game that the app opens on. */
const NimPreset *nim_presets_list (guint *n_presets);
/* NULL if there is none with @id. */
const NimPreset *nim_presets_find (const char *id);

NimPosition *nim_preset_dup_classic (const NimPreset *self);
/* A fresh position that the first player can win if @first_wins, and the second if not. It differs
 * from @previous, which may be NULL. */
NimPosition *nim_preset_deal (const NimPreset *self, gboolean first_wins,
                              const NimPosition *previous, GRand *random);
