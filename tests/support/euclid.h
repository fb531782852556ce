/* Euclid's game: of two rows, take from the longer a multiple of the shorter, until one is empty.
 * It is written with only the three required functions of a rule, to show that they are enough. */

#pragma once

#include "game/nim-rule.h"

extern const NimRuleClass euclid_rule_class;
