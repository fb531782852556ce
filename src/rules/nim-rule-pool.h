/* Keeps the memory of a long job in bounds, such as exporting a deck.
 *
 * A rule keeps the values that it has worked out, and they can fill megabytes. A job therefore
 * solves each position under the pool's own copies of its rules. Equal rules get the same copy, so
 * their values are worked out once. When the copies hold too many values, they forget them.
 *
 * A pool is for one thread. */

#pragma once

#include "game/nim-position.h"

typedef struct NimRulePool NimRulePool;

NimRulePool *nim_rule_pool_new (void);
void nim_rule_pool_free (NimRulePool *self);

/* A new reference to a position that equals @position. It may be kept and painted for as long as
 * one likes, but should be solved only until the next call. */
NimPosition *nim_rule_pool_share (NimRulePool *self, NimPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimRulePool, nim_rule_pool_free)
