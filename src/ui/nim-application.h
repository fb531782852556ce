/* The process: its command line, its settings and its one window. */

#pragma once

#include <adwaita.h>

#define NIM_TYPE_APPLICATION (nim_application_get_type ())
G_DECLARE_FINAL_TYPE (NimApplication, nim_application, NIM, APPLICATION, AdwApplication)

NimApplication *nim_application_new (void);
