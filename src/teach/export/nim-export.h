/* Positions and their explanations as pages of 16:9, or as a LaTeX document. Once it is filled in
 * it does not change, and may be shared between threads. */

#pragma once

#include "frame/nim-step.h"
#include "teach/deck/nim-slide.h"
#include "teach/export/nim-page-source.h"

#define NIM_MAX_EXPORTED_PAGES 2000U

typedef enum {
  NIM_EXPORT_EXPLAIN = 1 << 0,      /* Each position is followed by its steps. */
  NIM_EXPORT_NOTES = 1 << 1,        /* The deck's private notes are shown. */
  NIM_EXPORT_PICTURE_ONLY = 1 << 2, /* No title or sentence stands around a picture. */
  NIM_EXPORT_BLACK_AND_WHITE = 1 << 3,
} NimExportFlags;

/* Any field but the title may be NULL. */
typedef struct {
  char *title;
  char *text;
  char *note;
  char *footer;     /* Which position this is. */
  NimFrame *frame;  /* NULL where a long note has pages of its own. */
  gboolean is_step; /* Of the position before it. */
} NimExportPage;

typedef struct {
  char *title; /* May be NULL. */
  NimExportFlags flags;
  GPtrArray *pages;
  char *doubt; /* Why the first answer that is unknown is so; or NULL. */
} NimExport;

NimExport *nim_export_new (const char *title, NimExportFlags flags);
NimExport *nim_export_ref (NimExport *self);
void nim_export_unref (NimExport *self);

/* Adds a page for each NimSlide that has a position. To explain them it runs the solver. */
gboolean nim_export_add_slides (NimExport *self, GPtrArray *slides, GCancellable *cancellable,
                                GError **error);
/* @title is that of the step's position, or NULL. */
void nim_export_add_step (NimExport *self, const NimStep *step, const char *title);

/* Leaves only the step with @number, from 1, of each explanation. Fails if one has no such step. */
gboolean nim_export_keep_step (NimExport *self, guint number, GError **error);

const NimPalette *nim_export_get_palette (const NimExport *self);
/* It borrows @self. */
NimPageSource nim_export_get_source (NimExport *self);
/* As nim_page_source_write(), and also to a name that ends in ".tex". */
gboolean nim_export_write (NimExport *self, const char *path, NimFileBatch *batch,
                           GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimExport, nim_export_unref)
