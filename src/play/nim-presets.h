/* The games that New Game offers. */

#pragma once

#include "solver/nim-solver.h"

typedef struct {
  const char *id;
  const char *title; /* To be translated, as is @summary. */
  const char *summary;
  const char *notation; /* NULL for the random one. */
} NimPreset;

/* The first is the game that the app opens on. */
const NimPreset *nim_presets_list (guint *n_presets);

/* Whether the last match traditionally loses. */
gboolean nim_preset_is_misere (const NimPreset *self);
/* A random position is one that the first player can win if @first_wins, and the second if not. */
NimPosition *nim_preset_create (const NimPreset *self, gboolean misere, gboolean first_wins,
                                GRand *random);
