/* The state of the Explore page, with no widgets: a one-row rule, its values as far as they have
 * been found, the search for their period, and a chosen size. Long work is done on another thread.
 *
 * Its properties, all read-only, are "rule-name", "rule-words", "searching", "can-look-further",
 * "progress" and "chosen", and the words "period-title", "period-text", "chosen-title"
 * and "chosen-text". The last is notified whenever the values or the options change too. */

#pragma once

#include "explore/nim-explore-options.h"
#include "sequence/nim-proof.h"

#define NIM_TYPE_EXPLORE_STATE (nim_explore_state_get_type ())
G_DECLARE_FINAL_TYPE (NimExploreState, nim_explore_state, NIM, EXPLORE_STATE, GObject)

/* Starts to search at once. @rule must have a sequence. A new state has the rule of Nim. */
void nim_explore_state_set_rule (NimExploreState *self, NimRule *rule);
NimRule *nim_explore_state_get_rule (NimExploreState *self);
/* A guint32 for each size from 0. Where a period is proved they show it several times over. */
GBytes *nim_explore_state_get_values (NimExploreState *self);
const NimProof *nim_explore_state_get_proof (NimExploreState *self);

gboolean nim_explore_state_is_searching (NimExploreState *self);
/* Keeps what was found. */
void nim_explore_state_stop (NimExploreState *self);
/* Finishes a search that was stopped; or goes twice as far, or on to the chosen size. */
void nim_explore_state_look_further (NimExploreState *self);

void nim_explore_state_choose (NimExploreState *self, guint64 size);
guint64 nim_explore_state_get_chosen (NimExploreState *self);
/* Of the chosen size; NULL while they are being listed, and if its value is not known. */
const NimOptions *nim_explore_state_get_options (NimExploreState *self);
