/* Writing the files that a person names. An error's message names the file and the cause. */

#pragma once

#include <gio/gio.h>

/* Writes @file, or the file that it links to. An old file keeps its owner, group and mode, and
 * after a failure it keeps its contents too. */
gboolean nim_save (GFile *file, const char *bytes, gsize length, GError **error);
/* Fails if we can tell, without writing anything, that @path cannot be written. */
gboolean nim_save_check (const char *path, GError **error);
/* Says that @path could not be written, and why. @code is a GIOErrorEnum. */
gboolean nim_save_fail (const char *path, int code, const char *cause, GError **error);

/* @path with @suffix before its extension: "sheet-key.pdf" for "sheet.pdf" and "-key". */
char *nim_path_with_suffix (const char *path, const char *suffix);
/* Whether @path ends in a dot and @extension, in either case. */
gboolean nim_path_has_extension (const char *path, const char *extension);
/* Whether writing to one would replace the other, whether or not they exist yet. */
gboolean nim_path_is_same (const char *a, const char *b);
