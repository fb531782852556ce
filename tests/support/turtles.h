/* Turning Turtles: turn one head to tails, and if you like any one coin to its left. Each row is a
 * coin, 1 for a head and 0 for a tail. No move here takes from a row, so the game shows that a rule
 * can apply and word its own moves, and that nothing else needs to know how. */

#pragma once

#include "game/nim-rule.h"

extern const NimRuleClass turtles_rule_class;
