/* A handout as a web page. Each step and each verdict is folded away until it is asked for. */

#pragma once

#include "teach/export/handout/nim-handout.h"

/* Once @cancellable is cancelled, it leaves the remaining sections out. */
GBytes *nim_handout_write_html (const NimHandout *handout, GCancellable *cancellable);
