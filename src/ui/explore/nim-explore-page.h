/* The Explore page: the values of a one-row rule, and their period. */

#pragma once

#include <adwaita.h>

#include "draw/nim-chart.h"
#include "game/nim-position.h"

#define NIM_TYPE_EXPLORE_PAGE (nim_explore_page_get_type ())
G_DECLARE_FINAL_TYPE (NimExplorePage, nim_explore_page, NIM, EXPLORE_PAGE, AdwBin)

/* A NimChart with a title and a sentence for each view as it now stands: first the one on show, and
 * then the others from the nearest look to the widest. The array owns them. */
GPtrArray *nim_explore_page_list_charts (NimExplorePage *self);
/* One row of the chosen size, under the rule on show. */
NimPosition *nim_explore_page_dup_position (NimExplorePage *self);
