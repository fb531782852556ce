/* A small key file that the app keeps between runs. It carries a format version and is replaced
 * atomically. One that cannot be read is set aside, and one from a later release is left alone. */

#pragma once

#include "base/nim-error.h"

typedef struct NimStore NimStore;

/* Reads what a store holds, or fails with the reason. */
typedef gboolean (*NimStoreReader) (GKeyFile *keys, gpointer user_data, GError **error);

NimStore *nim_store_new (const char *path, int version);
/* For the file called @name in the user's state folder. */
NimStore *nim_store_new_for_user (const char *name, int version);
/* If the last save failed, it is tried once more, since the disk may have room by now. */
void nim_store_free (NimStore *self);

/* Calls @reader if the file exists. An error says what became of the file. */
gboolean nim_store_load (NimStore *self, NimStoreReader reader, gpointer user_data, GError **error);
/* The version that @keys were saved in, for a reader. */
int nim_store_get_version (GKeyFile *keys);
/* Adds the version to @keys. Does nothing if loading had to leave a file in place. */
gboolean nim_store_save (NimStore *self, GKeyFile *keys, GError **error);

/* Deletes the file, unless loading had to leave it in place. */
void nim_store_clear (NimStore *self);
gboolean nim_store_exists (const NimStore *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimStore, nim_store_free)
