/* Replays pictures as SVG for one web page. Their words stay real text. Each look of a piece is
 * defined once, however often it is shown, which keeps the page small. */

#pragma once

#include "draw/nim-picture.h"

typedef struct NimSvg NimSvg;

NimSvg *nim_svg_new (void);
void nim_svg_free (NimSvg *self);

/* The elements for an <svg> that shows @picture. They need the rules for them in handout.css. */
char *nim_svg_replay (NimSvg *self, const NimPicture *picture);
/* The same, for one of many pictures that differ little. What they have in common is defined once.
 */
char *nim_svg_replay_shared (NimSvg *self, const NimPicture *picture);
/* What the page must have in a <defs> element. */
const GString *nim_svg_get_definitions (const NimSvg *self);
