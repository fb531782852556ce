/* Files that are written together or not at all. Each is first written whole beside its place, and
 * only when all are there do they take their names, so a failure leaves every old file as it was.
 *
 * Errors are in G_FILE_ERROR, and their messages name the file and the cause. */

#pragma once

#include <glib.h>

typedef struct NimFileBatch NimFileBatch;

NimFileBatch *nim_file_batch_new (void);
/* Removes whatever was not sent. */
void nim_file_batch_free (NimFileBatch *self);

gboolean nim_file_batch_add (NimFileBatch *self, const char *path, GBytes *contents,
                             GError **error);
/* Fails if sending would replace a file. */
gboolean nim_file_batch_check_unused (const NimFileBatch *self, GError **error);
gboolean nim_file_batch_send (NimFileBatch *self, GError **error);

guint nim_file_batch_get_length (const NimFileBatch *self);
/* As it was given, in the order of adding. */
const char *nim_file_batch_get_path (const NimFileBatch *self, guint index);

/* @path with @suffix before its extension: "sheet-key.pdf" for "sheet.pdf" and "-key". */
char *nim_path_with_suffix (const char *path, const char *suffix);
/* Whether writing to one would replace the other, whether or not they exist yet. */
gboolean nim_path_is_same (const char *a, const char *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimFileBatch, nim_file_batch_free)
