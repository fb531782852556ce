/* The Practice page: the topics with their levels, and an exercise. */

#pragma once

#include <adwaita.h>

#include "learn/nim-progress.h"

#define NIM_TYPE_PRACTICE_PAGE (nim_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (NimPracticePage, nim_practice_page, NIM, PRACTICE_PAGE, GtkBox)

NimPracticePage *nim_practice_page_new (NimProgress *progress);
