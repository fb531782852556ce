/* One whole number above 0, as written between a rule's braces. */

#pragma once

#include "base/nim-error.h"

/* @advice is the message for text that is anything else. */
gboolean nim_number_parse (const char *text, guint64 *number, NimSpan *where, GError **error,
                           const char *advice);
