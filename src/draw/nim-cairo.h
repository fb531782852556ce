/* Replays a picture with cairo: on an image, a PDF, an SVG or a printer's page. */

#pragma once

#include "draw/nim-picture.h"

void nim_cairo_paint_picture (cairo_t *cr, const NimPicture *picture);
void nim_cairo_paint_item (cairo_t *cr, const NimItem *item);

/* A cairo_write_func_t that appends to @output, a GString. */
cairo_status_t nim_cairo_write_to_string (void *output, const unsigned char *data,
                                          unsigned int length);
