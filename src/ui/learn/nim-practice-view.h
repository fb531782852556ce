/* Practice: a set of exercises and then its summary, with the topics to choose from. */

#pragma once

#include <adwaita.h>

#include "frame/nim-step.h"
#include "learn/nim-progress.h"

#define NIM_TYPE_PRACTICE_VIEW (nim_practice_view_get_type ())
G_DECLARE_FINAL_TYPE (NimPracticeView, nim_practice_view, NIM, PRACTICE_VIEW, AdwBin)

NimPracticeView *nim_practice_view_new (NimProgress *progress);
/* The exercise that is on show. */
NimStep *nim_practice_view_dup_step (NimPracticeView *self);
