#pragma once

#include "explore/nim-explore-state.h"
#include "explore/nim-value-buffer.h"

struct _NimExploreState {
  GObject parent_instance;

  NimRule *rule;
  NimValueBuffer values;
  NimProof proof;
  guint64 limit; /* How many sizes the search goes through. */
  GCancellable *search;
  guint poll;

  guint64 chosen;
  NimOptions *options;
  GCancellable *listing;
};

static inline gboolean
nim_explore_state_is_proved (NimExploreState *self)
{
  return self->proof.theorem != NIM_THEOREM_NONE;
}

static inline gboolean
nim_explore_state_knows_chosen (NimExploreState *self)
{
  return nim_explore_state_is_proved (self) || self->chosen < self->values.count;
}

/* In nim-explore-state-words.c. */
/* Such as "Kayles", or "take 1, 3 or 4" for one of a family. */
char *nim_explore_state_dup_rule_name (NimExploreState *self);
/* The caller owns @title and @text. */
void nim_explore_state_describe_period (NimExploreState *self, char **title, char **text);
void nim_explore_state_describe_chosen (NimExploreState *self, char **title, char **text);
