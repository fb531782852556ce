/* What each harness defines, for libFuzzer or replay.c to call. */

#pragma once

#include <glib.h>
#include <stdint.h>

#include "base/nim-error.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* A refusal has a short message in valid text, whatever it was given. */
static inline void
assert_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_cmpuint (strlen (error->message), >, 0);
  g_assert_cmpuint (strlen (error->message), <, 2000);
}

static inline void
assert_within (NimSpan where, const char *text)
{
  g_assert_cmpuint (where.start, <=, where.end);
  g_assert_cmpuint (where.end, <=, strlen (text));
}
