/* The lessons of one module of the course. A row activates "learn.lesson". */

#pragma once

#include <adwaita.h>

#include "learn/nim-course.h"
#include "learn/nim-progress.h"

#define NIM_TYPE_MODULE_VIEW (nim_module_view_get_type ())
G_DECLARE_FINAL_TYPE (NimModuleView, nim_module_view, NIM, MODULE_VIEW, AdwBin)

void nim_module_view_show (NimModuleView *self, const NimCourseModule *module,
                           NimProgress *progress);
