/* What the words of a slide take for granted about its position. A sheet may only have another
 * position of which the same is true. */

#pragma once

#include "teach/deck/nim-slide.h"

/* From the least to the most. */
typedef enum {
  NIM_PREMISE_NONE,     /* "Who wins?" */
  NIM_PREMISE_OUTCOME,  /* Who wins, and with how many moves: "Which row would you play in?" */
  NIM_PREMISE_POSITION, /* Anything at all: "Why does taking the whole top row win?" */
} NimPremise;

NimPremise nim_premise_of_slide (const NimSlide *slide);
