/* Replays pictures as SVG for one web page. Their words stay real text. Each picture and each piece
 * is defined once, however often it is shown, which keeps the page small. */

#pragma once

#include "draw/nim-picture.h"

typedef struct NimSvg NimSvg;

NimSvg *nim_svg_new (void);
void nim_svg_free (NimSvg *self);

/* Defines @picture, and returns the id to use it by. Pictures that look the same get the same id,
 * which @self owns. */
const char *nim_svg_define (NimSvg *self, const NimPicture *picture);
/* What the page must have in a <defs> element. */
const char *nim_svg_get_definitions (const NimSvg *self);
