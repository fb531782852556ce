/* A handout as a web page. Each step and each verdict is folded away until it is asked for. */

#pragma once

#include "teach/export/handout/nim-handout.h"

GBytes *nim_handout_write_html (const NimHandout *handout);
