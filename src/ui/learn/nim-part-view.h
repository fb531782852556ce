/* The lessons of one part of the course. A row activates "learn.lesson". */

#pragma once

#include <adwaita.h>

#include "learn/nim-course.h"
#include "learn/nim-progress.h"

#define NIM_TYPE_PART_VIEW (nim_part_view_get_type ())
G_DECLARE_FINAL_TYPE (NimPartView, nim_part_view, NIM, PART_VIEW, AdwBin)

void nim_part_view_show (NimPartView *self, const NimCoursePart *part, NimProgress *progress);
