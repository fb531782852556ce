/* Text that would not fit on one screen, in type that the back row can read, goes on to another.
 * It is counted in letters and not measured, so a talk has the same screens on every projector. */

#pragma once

#include "teach/talk/nim-screen.h"

/* One or more screens, which have all the text of @screen between them. Each has its title, its
 * statement and its picture. The question and its choices wait for the last. */
GPtrArray *nim_overflow_split (const NimScreen *screen);
