/* A picture as a tikzpicture that compiles in any document that loads tikz. */

#pragma once

#include "draw/nim-pen.h"

/* @picture is measured in points. */
void nim_tikz_append (GString *latex, const NimPicture *picture, const NimPalette *palette);
/* Whether it takes so much of TeX's memory that it should end its page. */
gboolean nim_tikz_is_heavy (const NimPicture *picture);
