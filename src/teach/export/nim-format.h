/* The formats that can be saved, and how a file's name chooses among them. */

#pragma once

#include <gio/gio.h>

/* One format, or a set of those that are allowed. */
typedef enum {
  NIM_FORMAT_PDF = 1 << 0,
  NIM_FORMAT_SVG = 1 << 1,
  NIM_FORMAT_PNG = 1 << 2,
  NIM_FORMAT_TEX = 1 << 3,
  NIM_FORMAT_HTML = 1 << 4,
  /* Those that are written from a page source. */
  NIM_FORMATS_PAINTED = NIM_FORMAT_PDF | NIM_FORMAT_SVG | NIM_FORMAT_PNG,
} NimFormat;

/* Such as "pdf". */
const char *nim_format_get_extension (NimFormat format);
/* Goes by the extension. Fails with NIM_ERROR_SYNTAX. */
gboolean nim_format_for_path (const char *path, NimFormat allowed, NimFormat *format,
                              GError **error);
/* The path of a chosen @file, in an @allowed format. A name that was typed without an extension
 * gets that of @format, unless that would replace a file unasked. */
char *nim_format_complete_path (GFile *file, NimFormat format, NimFormat allowed, GError **error);
