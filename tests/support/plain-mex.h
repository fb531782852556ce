/* The values of an octal game by the definition: every option of every row, one at a time. It uses
 * no code from src/. */

#pragma once

#include <glib.h>

/* @code is like "0.137". With @unequal, the two pieces of a split must differ. */
guint32 *plain_mex_values (const char *code, gboolean unequal, guint count);
