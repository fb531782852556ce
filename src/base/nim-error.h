/* The errors that a person's input can cause, and the place in a text that an error points at. */

#pragma once

#include <glib.h>

#define NIM_ERROR (nim_error_quark ())

typedef enum {
  NIM_ERROR_SYNTAX,       /* The text cannot be read. */
  NIM_ERROR_AMBIGUOUS,    /* The text has two plausible meanings. */
  NIM_ERROR_LIMIT,        /* The input is past a documented limit. */
  NIM_ERROR_ILLEGAL_MOVE, /* The rules do not allow the move. */
  NIM_ERROR_DAMAGED,      /* A stored file cannot be read. */
  NIM_ERROR_NEWER,        /* A stored file comes from a later release. */
} NimError;

/* The bytes of a text from @start up to, and not including, @end. */
typedef struct {
  gsize start;
  gsize end;
} NimSpan;

GQuark nim_error_quark (void);
/* Sets @error and returns FALSE, for the caller to return. */
gboolean nim_fail (GError **error, NimError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
