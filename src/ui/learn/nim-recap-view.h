/* The end of a lesson: what was earned, what was found, and where to go next. Its buttons activate
 * "lesson.mend", which goes back to what is left to do, and the "learn" actions. */

#pragma once

#include <adwaita.h>

#include "learn/nim-study.h"

#define NIM_TYPE_RECAP_VIEW (nim_recap_view_get_type ())
G_DECLARE_FINAL_TYPE (NimRecapView, nim_recap_view, NIM, RECAP_VIEW, AdwBin)

void nim_recap_view_show (NimRecapView *self, const NimStudy *study);
