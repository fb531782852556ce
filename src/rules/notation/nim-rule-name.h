/* The name of a rule in typed text: "kayles", "Dawson’s Kayles" or "Grundy’s game". */

#pragma once

#include "game/nim-rule.h"
#include "rules/notation/nim-lexer.h"

/* Finds the class that one or two words name, and makes the whole name the current token. */
const NimRuleClass *nim_rule_name_read (NimLexer *lexer);
/* Reports that the current word names no rule, with the likeliest mend, and returns FALSE. */
gboolean nim_rule_name_fail_unknown (NimLexer *lexer, gboolean among_rows);
/* Whether a rule's name starts at the current token. */
gboolean nim_rule_name_is_next (const NimLexer *lexer);
