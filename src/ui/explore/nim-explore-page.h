/* The Explore page: the values of a one-row rule, and their period. */

#pragma once

#include <adwaita.h>

#define NIM_TYPE_EXPLORE_PAGE (nim_explore_page_get_type ())
G_DECLARE_FINAL_TYPE (NimExplorePage, nim_explore_page, NIM, EXPLORE_PAGE, GtkBox)
