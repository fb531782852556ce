/* Slides and their explanations as pages of 16:9. Once it is filled in it does not change, and
 * may be shared between threads. */

#pragma once

#include "teach/deck/nim-slide.h"
#include "teach/export/nim-page-source.h"
#include "teach/talk/nim-screen.h"

#define NIM_MAX_EXPORTED_PAGES 2000U

typedef enum {
  NIM_EXPORT_EXPLAIN = 1 << 0,      /* Each slide is followed by its answer, or its proof. */
  NIM_EXPORT_NOTES = 1 << 1,        /* The deck's private notes are shown. */
  NIM_EXPORT_PICTURE_ONLY = 1 << 2, /* No title or sentence stands around a picture. */
  NIM_EXPORT_BLACK_AND_WHITE = 1 << 3,
  /* Each slide gets one page: the chosen step, or else as much as the slide reveals. */
  NIM_EXPORT_ONE_STEP = 1 << 4,
  NIM_EXPORT_GRAPH = 1 << 5, /* Each position is shown, and explained, by its graph. */
} NimExportFlags;

typedef struct {
  NimStep *step;     /* Its text has all the words but the title. It may have no frame. */
  NimScreen *screen; /* How a talk shows it; or NULL if it is only @step under @heading. */
  char *heading;     /* Which position this is. It may be NULL, as may @note. */
  char *note;
  gboolean is_step; /* It explains the position before it. */
} NimExportPage;

typedef struct {
  char *title; /* May be NULL. */
  NimExportFlags flags;
  const NimPalette *palette;
  guint step; /* The chosen one, counted from 1. */
  GPtrArray *pages;
  guint n_withheld;     /* How many slides do not let their steps be revealed. */
  char *unknown_reason; /* Why the first answer that is unknown is so; or NULL. */
} NimExport;

NimExport *nim_export_new (const char *title, NimExportFlags flags);
void nim_export_free (NimExport *self);

/* Adds the pages of each NimSlide that can be shown. It explains no more than the slide reveals,
 * and runs the solver to do so. It fails if that leaves no page at all. */
gboolean nim_export_add_slides (NimExport *self, GPtrArray *slides, GCancellable *cancellable,
                                GError **error);
/* @title is that of the step's position, or NULL. */
void nim_export_add_step (NimExport *self, NimStep *step, const char *title);
/* Sets the error for more than NIM_MAX_EXPORTED_PAGES, and returns FALSE. */
gboolean nim_export_fail_too_long (GError **error);

/* It borrows @self. */
NimPageSource nim_export_get_source (NimExport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimExport, nim_export_free)
