/* Upright pages, filled from the top with text, figures and lines. Once filled
 * it does not change, and may be shared between threads. */

#pragma once

#include "draw/nim-passage.h"
#include "frame/nim-frame.h"
#include "teach/export/nim-page-source.h"

typedef enum {
  NIM_PAPER_A4,
  NIM_PAPER_LETTER,
} NimPaperSize;

typedef struct {
  NimBox body; /* Of every page. */
  double y;    /* How far the last page is filled. */
  NimPen pen;  /* Measures, on the thread that fills the pages. */

  const NimPalette *palette; /* Black and white, unless it is changed. */
  NimPaperSize size;
  const char *title;
  GArray *pages;
  GStringChunk *texts; /* Owns every string. */
} NimBooklet;

/* Paints @data in @box. Any thread may call it. */
typedef void (*NimDrawingFunc) (const NimPen *pen, NimBox box, gconstpointer data);

/* That of the locale. */
NimPaperSize nim_paper_get_default_size (void);

NimBooklet *nim_booklet_new (const char *title, NimPaperSize size);
void nim_booklet_free (NimBooklet *self);

/* Starts a section with pages numbered from 1. Each has @footer, and the first is bookmarked. */
void nim_booklet_start_section (NimBooklet *self, const char *bookmark, const char *footer);
void nim_booklet_turn_page (NimBooklet *self);
/* The height that is left on the last page. */
double nim_booklet_get_room (const NimBooklet *self);

/* These put something on the last page, and leave y alone. This one returns the text's height. */
double nim_booklet_put_text (NimBooklet *self, NimPassage passage, double x, double y);
void nim_booklet_put_figure (NimBooklet *self, NimFrame *frame, NimBox box, double font);
void nim_booklet_put_drawing (NimBooklet *self, NimBox box, NimDrawingFunc draw, gpointer data,
                              GDestroyNotify free_data);
void nim_booklet_put_line (NimBooklet *self, double x, double y, double width, gboolean strong);
void nim_booklet_put_box (NimBooklet *self, NimBox box, gboolean strong);
/* Faint squares to work on. */
void nim_booklet_put_squares (NimBooklet *self, NimBox box);

/* Writes at y and moves it on, to as many pages as it takes. A NULL text writes nothing. */
void nim_booklet_flow (NimBooklet *self, NimPassage passage, double x);

/* It borrows @self. */
NimPageSource nim_booklet_get_source (NimBooklet *self);
