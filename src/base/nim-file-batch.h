/* Files that are saved together or not at all. Until then their contents wait in a temporary file
 * that has no name, so they take no memory, and a program that is killed leaves nothing behind. */

#pragma once

#include "base/nim-save.h"

typedef struct NimFileBatch NimFileBatch;

NimFileBatch *nim_file_batch_new (void);
void nim_file_batch_free (NimFileBatch *self);

gboolean nim_file_batch_add (NimFileBatch *self, const char *path, GBytes *contents,
                             GError **error);
/* The paths that saving would replace, other than the @named ones, which end in NULL. */
GStrv nim_file_batch_dup_clashes (const NimFileBatch *self, const char *const *named);
/* Saves each file with nim_save(). If one fails, those before it are put back as they were. */
gboolean nim_file_batch_save (NimFileBatch *self, GError **error);
/* The same on another thread, which borrows @self. Once begun it cannot be cancelled. */
void nim_file_batch_save_async (NimFileBatch *self, GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean nim_file_batch_save_finish (GAsyncResult *result, GError **error);

guint nim_file_batch_get_length (const NimFileBatch *self);
/* As it was given, in the order of adding. */
const char *nim_file_batch_get_path (const NimFileBatch *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimFileBatch, nim_file_batch_free)
