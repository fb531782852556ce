/* An option of a position: where one move leads. */

#pragma once

#include "game/nim-move.h"

/* Stands for a value that is not known, or not yet shown. */
#define NIM_NO_VALUE G_MAXUINT64

typedef struct {
  NimMove *move;
  NimPosition *result;
  guint64 value; /* Of @result; NIM_NO_VALUE in misère play, and where it is not known. */
} NimOption;

/* For an option of one row: the longer piece that is left, and the shorter one or 0. */
guint64 nim_option_get_longer (const NimOption *self);
guint64 nim_option_get_shorter (const NimOption *self);
