/* Legal moves in words, under any rule. @position is always the one in which the move is made. */

#pragma once

#include "game/nim-move.h"

typedef enum {
  NIM_PHRASE_ORDER,   /* "Split row A into 2 and 5" */
  NIM_PHRASE_LISTED,  /* "split row A into 2 and 5", within a sentence */
  NIM_PHRASE_PRESENT, /* "splits row A into 2 and 5" */
  NIM_PHRASE_PAST,    /* "split row A into 2 and 5" */
  NIM_PHRASE_GERUND,  /* "splitting row A into 2 and 5" */
} NimPhrase;

char *nim_move_say (const NimMove *self, NimPhrase phrase);
/* The move as an order. */
char *nim_move_describe (const NimMove *self);
/* Whether all that @self does is to shorten rows; and if so, something like "4 from row E". */
gboolean nim_move_only_takes (const NimMove *self);
char *nim_move_describe_cuts (const NimMove *self);

/* The few words beside the matches of @cut, such as "takes 2" or "moved 2 down". @phrase is the
 * listed, the present or the past one. */
char *nim_cut_dup_brief (const NimCut *cut, const NimPosition *position, NimPhrase phrase);
/* The words beside a cut that is yet to be made: "take 2, leaving 1". */
char *nim_cut_dup_label (const NimCut *cut, const NimPosition *position);

/* "row A", "rows A and B" or "rows A to D". */
char *nim_part_dup_name (const NimPart *part);
