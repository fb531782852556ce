/* Pages that a callback paints with a NimPen, written as PDF, SVG or PNG. It needs no display, may
 * be used on any thread, and writes the same bytes each time for the same pages. */

#pragma once

#include <gio/gio.h>

#include "base/nim-file-batch.h"
#include "draw/nim-pen.h"
#include "teach/export/nim-format.h"

/* Pages are measured in pixels of 1/96 inch. */
#define NIM_POINTS_IN_A_PIXEL 0.75

/* Nothing in it is owned. */
typedef struct {
  double width;
  double height;
  guint n_pages;
  /* Paints a page, counted from 0, which has been filled with the palette's felt. */
  void (*paint) (const NimPen *pen, guint page, gpointer data);
  gpointer data;

  /* The rest may be left out. */

  const NimPalette *palette; /* By default the one for paper, in colour. */
  double png_scale;          /* By default 2. */
  const char *title;         /* Of the whole, as plain text. */
  /* A page's words as plain text, for SVG, in which the painted words are only outlines. A page
   * with a title is also a bookmark in PDF. Either may be left NULL. */
  void (*describe) (guint page, gpointer data, char **title, char **text);
} NimPageSource;

/* For use on this thread. With no @palette it draws in colour. */
NimPen nim_pen_for_paper (NimPicture *picture, const NimPalette *palette);

/* Paints a page at the origin of @cr, as for a preview or a printer. */
void nim_page_source_paint (const NimPageSource *self, guint page, cairo_t *cr);
/* An image surface of a page, with @scale pixels to each of its own. */
cairo_surface_t *nim_page_source_new_image (const NimPageSource *self, guint page, double scale);

/* Writes the pages in the format that @path ends in. Several as SVG or PNG go to numbered files:
 * "name-1.svg", or "name-01.svg" from ten on. A failure leaves every old file whole. The error is a
 * NIM_ERROR for a bad name, and another for a file that could not be written. */
gboolean nim_page_source_save (const NimPageSource *self, const char *path,
                               GCancellable *cancellable, GError **error);
/* The same, but the files are added to @batch, for the caller to save. */
gboolean nim_page_source_write (const NimPageSource *self, const char *path, NimFileBatch *batch,
                                GCancellable *cancellable, GError **error);
