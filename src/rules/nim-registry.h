/* The families of games that the notation knows. */

#pragma once

#include "game/nim-rule.h"

extern const NimRuleClass nim_rule_class_nim;
extern const NimRuleClass nim_rule_class_subtraction;
extern const NimRuleClass nim_rule_class_all_but;
extern const NimRuleClass nim_rule_class_take;
extern const NimRuleClass nim_rule_class_kayles;
extern const NimRuleClass nim_rule_class_dawson_kayles;
extern const NimRuleClass nim_rule_class_dawson_chess;
extern const NimRuleClass nim_rule_class_officers;
extern const NimRuleClass nim_rule_class_octal;
extern const NimRuleClass nim_rule_class_grundy;
extern const NimRuleClass nim_rule_class_lasker;
extern const NimRuleClass nim_rule_class_wythoff;
extern const NimRuleClass nim_rule_class_moore;
extern const NimRuleClass nim_rule_class_staircase;
extern const NimRuleClass nim_rule_class_fibonacci;
extern const NimRuleClass nim_rule_class_nimble;
extern const NimRuleClass nim_rule_class_silver_dollar;
extern const NimRuleClass nim_rule_class_turtles;
extern const NimRuleClass nim_rule_class_mock_turtles;
extern const NimRuleClass nim_rule_class_ruler;
extern const NimRuleClass nim_rule_class_tokens;
extern const NimRuleClass nim_rule_class_chomp;

/* Every class, in the order in which they are offered. */
const NimRuleClass *const *nim_registry_list (guint *n_classes);
/* The class with @word, in lower case, as its keyword or an alias; or NULL. */
const NimRuleClass *nim_registry_find (const char *word);
/* The keyword that @word is most likely a slip for, or the keywords that it is half of; or NULL. */
char *nim_registry_suggest (const char *word);
/* Such as "nim, sub and kayles". */
char *nim_registry_dup_list (void);

/* The rule of plain Nim. */
NimRule *nim_rule_new_nim (void);
