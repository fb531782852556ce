/* The decks that come with the app, from data/decks. */

#pragma once

#include "teach/deck/nim-deck.h"

typedef struct {
  const char *id;
  const char *title; /* To be translated, as is @summary. */
  const char *summary;
  const char *cover; /* A position, in the notation. */
} NimReadyDeck;

/* The list ends with no id. */
const NimReadyDeck *nim_ready_decks_list (void);
/* With its words translated. */
NimDeck *nim_ready_deck_load (const NimReadyDeck *self);
