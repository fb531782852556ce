#include "rules/notation/nim-rule-name.h"

#include <glib/gi18n.h>

#include "rules/nim-registry.h"

gboolean
nim_rule_name_fail_unknown (NimLexer *lexer, gboolean among_rows)
{
  g_autofree char *suggestion = nim_registry_suggest (lexer->token.word);
  g_autofree char *typed = nim_lexer_dup_excerpt (lexer, lexer->token.span);
  g_autofree char *rules = nim_registry_dup_list ();

  if (suggestion != NULL)
    return nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_SYNTAX,
                           /* Translators: what was typed, and a rule's keyword. */
                           _ ("There is no rule called “%s”. Did you mean %s?"), typed, suggestion);
  if (among_rows)
    return nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_SYNTAX,
                           /* Translators: %s is what was typed. */
                           _ ("“%s” is not a number. Write each row’s size in digits."), typed);
  return nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_SYNTAX,
                         /* Translators: what was typed, and a list of keywords. */
                         _ ("There is no rule called “%s”. The rules are %s."), typed, rules);
}

/* Moves on to the next word of a name such as "dawson-kayles" or "Dawson’s Kayles", if any. */
static gboolean
advance_in_name (NimLexer *lexer)
{
  const char *end = lexer->text + lexer->token.span.end;

  nim_lexer_advance (lexer);
  if (lexer->token.kind == NIM_TOKEN_DASH || *end == '_')
    nim_lexer_advance (lexer);
  return lexer->token.kind == NIM_TOKEN_WORD;
}

static void
skip_possessive (NimLexer *lexer)
{
  const char *end = lexer->text + lexer->token.span.end;
  NimLexer ahead = *lexer;

  if ((*end == '\'' || strncmp (end, "’", strlen ("’")) == 0) && advance_in_name (&ahead) &&
      nim_token_is_word (&ahead.token, "s"))
    *lexer = ahead;
}

const NimRuleClass *
nim_rule_name_read (NimLexer *lexer)
{
  NimToken name = lexer->token;
  NimToken previous = lexer->previous;
  const NimRuleClass *klass = nim_registry_find (name.word);
  NimLexer ahead;

  skip_possessive (lexer);
  ahead = *lexer;
  if (advance_in_name (&ahead)) {
    g_autofree char *joined = g_strconcat (name.word, "-", ahead.token.word, NULL);
    const NimRuleClass *longer =
        nim_token_is_word (&ahead.token, "game") || (nim_token_is_word (&ahead.token, "nim") &&
                                                     klass != NULL && klass->rows_form_one_game)
            ? klass
            : nim_registry_find (joined);

    if (longer != NULL) {
      klass = longer;
      *lexer = ahead;
    }
  }

  name.span.end = lexer->token.span.end;
  lexer->token = name;
  lexer->previous = previous;
  return klass;
}
