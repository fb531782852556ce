/* A handout as a web page. Each step and each verdict is folded away until it is asked for. */

#pragma once

#include "teach/export/handout/nim-handout.h"

/* Fails if the page would be too large for a browser, or if it is cancelled. */
GBytes *nim_handout_write_html (const NimHandout *handout, GCancellable *cancellable,
                                GError **error);
