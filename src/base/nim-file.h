/* Reading the files that a person names. */

#pragma once

#include <gio/gio.h>

#define NIM_MAX_FILE_SIZE ((gsize) 32 * 1024 * 1024)

/* Sets the error for more than NIM_MAX_FILE_SIZE, and returns FALSE. */
gboolean nim_file_fail_too_large (GError **error);

/* All of @stream as UTF-8, which it must be unless it names another encoding. What is too
 * long or is not such text gives a NIM_ERROR; other errors are the system's. */
char *nim_stream_read_text (GInputStream *stream, GError **error);
char *nim_file_read_text (GFile *file, GError **error);

/* The last part of the file's name, for showing. */
char *nim_file_dup_name (GFile *file);
/* A name to suggest for a file with this @title. It is short, and has no suffix and no slash. */
char *nim_file_suggest_name (const char *title);
