/* A stamp is a recording that a PDF or an SVG holds once, however often it is painted. Each surface
 * has a book of them, in which they are found by a text that says how they look. */

#pragma once

#include "draw/nim-picture.h"

typedef struct NimStampBook NimStampBook;

/* It lasts as long as @target. */
NimStampBook *nim_stamp_book_get (cairo_surface_t *target);

/* NULL if there is none. */
cairo_surface_t *nim_stamp_book_find (const NimStampBook *self, const char *look);
/* Returns a blank stamp to paint on, which the book owns. */
cairo_surface_t *nim_stamp_book_add (NimStampBook *self, const char *look, double width,
                                     double height);
/* Notes that @n_items with this @look are to be painted, and says if they deserve a stamp: they
 * have been painted before, and the book has room for them. */
gboolean nim_stamp_book_admit (NimStampBook *self, const char *look, guint n_items);
