/* The chapters of the explanation of Nim in disguise. */

#pragma once

#include "explain/nim-explain-private.h"
#include "explain/nim-hidden-game.h"
#include "game/nim-site-rule.h"

/* An explanation of the real position, with one of its hidden game inside. */
typedef struct {
  NimExplainer *real;
  NimHiddenGame *game;
  NimAnalysis *analysis; /* Of the hidden game. */
  NimExplainer hidden;
} NimUnmasker;

/* Turns each board into rows, and says why that is fair. */
void nim_explain_reveal (NimUnmasker *self);
