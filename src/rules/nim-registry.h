/* The families of games that the notation knows. */

#pragma once

#include "core/nim-rule.h"

extern const NimRuleClass nim_rule_class_nim;
extern const NimRuleClass nim_rule_class_subtraction;

/* Every class, in the order in which they are offered. */
const NimRuleClass *const *nim_registry_list (guint *n_classes);
/* The class with @word, in lower case, as its keyword or an alias; or NULL. */
const NimRuleClass *nim_registry_find (const char *word);
/* The keyword that @word is most likely a slip for; or NULL. */
const char *nim_registry_suggest (const char *word);
/* Such as "nim and sub{1,2}". */
char *nim_registry_dup_list (void);

/* The rule of plain Nim. */
NimRule *nim_rule_new_nim (void);
