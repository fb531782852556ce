#pragma once

#include "draw/nim-pen.h"

/* With no @picture it only measures. */
static inline NimPen
get_pen (NimPicture *picture)
{
  return (NimPen){ picture, nim_typesetter_get_for_paper (), nim_palette_get (FALSE, FALSE),
                   .scale = 1 };
}
