/* The wrong rules that people play by. Each kind of task says which of them an answer follows. */

#pragma once

#include "game/nim-position.h"

/* Where an answer follows several, the first is named, so the more telling come first. */
typedef enum {
  NIM_MISTAKE_UNREACHABLE = 1 << 0,
  NIM_MISTAKE_TAKES_THE_SUM = 1 << 1,
  NIM_MISTAKE_TAKES_WHAT_STAYS = 1 << 2,
  NIM_MISTAKE_LARGEST_ROW = 1 << 3,
  NIM_MISTAKE_TWO_WINS_CANCEL = 1 << 4,
  NIM_MISTAKE_CARRIES = 1 << 5,
  NIM_MISTAKE_ANY_ONE = 1 << 6,
  NIM_MISTAKE_SEVERAL_ROWS = 1 << 7,
  NIM_MISTAKE_CHANGED_RULE = 1 << 8,
  NIM_MISTAKE_SIZE_AS_VALUE = 1 << 9,
  NIM_MISTAKE_DIGITS_AS_DECIMAL = 1 << 10,
  NIM_MISTAKE_ONLY_LOWERS = 1 << 11,
  NIM_MISTAKE_EMPTY_ROWS = 1 << 12,
  NIM_MISTAKE_LATE_ENDGAME = 1 << 13,
  NIM_MISTAKE_PERIOD_MULTIPLE = 1 << 14,
} NimMistakes;

typedef struct {
  NimMistakes flag;
  const char *id;          /* Stored in a learner's progress. */
  const char *lesson;      /* NULL where the lesson on the game at hand is the one that helps. */
  const char *description; /* To be translated, as is the next. */
  const char *in_bundles;  /* For somebody who knows only bundles. NULL if it needs more theory. */
} NimMistake;

/* These give NULL if there is none. */
const NimMistake *nim_mistakes_get_first (NimMistakes flags);
const NimMistake *nim_mistake_find (const char *id);

/* Those of @flags that can be explained with bundles alone. */
NimMistakes nim_mistakes_keep_for_bundles (NimMistakes flags);

/* The mistake of taking every row of @position for an ordinary Nim row; 0 where that is right. */
NimMistakes nim_mistakes_of_plain_nim (const NimPosition *position);
/* The binary digits of @number read as a decimal number: 101 for 5. It must be below 2¹⁹. */
guint64 nim_mistakes_misread_digits (guint64 number);
