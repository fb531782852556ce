#include "rules/notation/nim-rule-name.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-site-rule.h"
#include "rules/nim-registry.h"

/* As in "THHTH" and "T H H T H". */
static gboolean
is_at_coins (const NimLexer *lexer)
{
  const char *word = lexer->token.word;
  NimToken next = nim_lexer_peek (lexer, nim_lexer_peek (lexer, 1).sign == ',' ? 2 : 1);

  return word[strspn (word, "ht")] == '\0' &&
         (word[1] != '\0' || nim_token_is_word (&next, "h") || nim_token_is_word (&next, "t"));
}

static gboolean
fail_bare_coins (NimLexer *lexer, const char *typed)
{
  guint n_classes;
  const NimRuleClass *const *classes = nim_registry_list (&n_classes);
  g_auto (NimList) games = { 0 };

  for (guint i = 0; i < n_classes; i++) {
    g_autofree char *game =
        g_strdup_printf ("%s(%s)", classes[i]->keyword, typed[1] != '\0' ? typed : "THHTH");

    if (classes[i]->sites != NULL && classes[i]->sites->kind == NIM_SITES_COINS)
      nim_list_add (&games, game);
  }

  return nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_AMBIGUOUS,
                         /* Translators: %s is like "turtles(THH) or ruler(THH)". */
                         _ ("Several games are played with heads and tails. Say which one: %s."),
                         nim_list_join (&games, NIM_LIST_OR));
}

gboolean
nim_rule_name_fail_unknown (NimLexer *lexer, gboolean among_rows)
{
  g_autofree char *suggestion = nim_registry_suggest (lexer->token.word);
  g_autofree char *typed = nim_lexer_dup_excerpt (lexer, lexer->token.span);
  g_autofree char *rules = nim_registry_dup_list ();

  if (!among_rows && is_at_coins (lexer))
    return fail_bare_coins (lexer, typed);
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
    if (longer != NULL && advance_in_name (&ahead) && nim_token_is_word (&ahead.token, "game"))
      *lexer = ahead;
  }

  name.span.end = lexer->token.span.end;
  lexer->token = name;
  lexer->previous = previous;
  return klass;
}

gboolean
nim_rule_name_is_next (const NimLexer *lexer)
{
  NimLexer ahead = *lexer;

  return ahead.token.kind == NIM_TOKEN_WORD && nim_rule_name_read (&ahead) != NULL;
}
