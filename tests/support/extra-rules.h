/* Two games written with only the required functions of a rule. Kayles splits rows and Wythoff
 * takes from two at once, so between them they show that the interface is enough. */

#pragma once

#include "core/nim-rule.h"

extern const NimRuleClass extra_rule_kayles;
extern const NimRuleClass extra_rule_wythoff;
