/* The state of the Explore page, with no widgets: a one-row rule, its values as far as they have
 * been found, the search for their period, and a chosen size. Long work is done on another thread.
 *
 * It emits "changed", which while it searches is a few times a second, and otherwise only when
 * something was asked of it. */

#pragma once

#include "explore/nim-options.h"
#include "sequence/nim-proof.h"

#define NIM_TYPE_EXPLORE_STATE (nim_explore_state_get_type ())
G_DECLARE_FINAL_TYPE (NimExploreState, nim_explore_state, NIM, EXPLORE_STATE, GObject)

/* Starts to search at once. @rule must have a sequence. */
NimExploreState *nim_explore_state_new (NimRule *rule, guint64 chosen);
NimRule *nim_explore_state_get_rule (NimExploreState *self);
/* A guint32 for each size from 0. Where a period is proved they show it several times over. */
GBytes *nim_explore_state_get_values (NimExploreState *self);
const NimProof *nim_explore_state_get_proof (NimExploreState *self);

gboolean nim_explore_state_is_searching (NimExploreState *self);
/* The share of the search that is done. */
double nim_explore_state_get_progress (NimExploreState *self);
/* Keeps what was found. */
void nim_explore_state_stop (NimExploreState *self);
gboolean nim_explore_state_can_look_further (NimExploreState *self);
/* Finishes a search that was stopped; or goes twice as far, or on to the chosen size. */
void nim_explore_state_look_further (NimExploreState *self);

void nim_explore_state_choose (NimExploreState *self, guint64 size);
guint64 nim_explore_state_get_chosen (NimExploreState *self);
/* Of the chosen size; NULL while they are being listed, and if its value is not known. */
const NimOptions *nim_explore_state_get_options (NimExploreState *self);

/* A title and a text on the period, and on the chosen size. The caller frees both. */
void nim_explore_state_describe_period (NimExploreState *self, char **title, char **text);
void nim_explore_state_describe_chosen (NimExploreState *self, char **title, char **text);
