#include "rules/notation/nim-number.h"

#include "rules/notation/nim-lexer.h"

gboolean
nim_number_parse (const char *text, guint64 *number, NimSpan *where, GError **error,
                  const char *advice)
{
  NimLexer lexer;

  nim_lexer_init (&lexer, text, where, error);
  if (lexer.token.kind == NIM_TOKEN_NUMBER && !nim_lexer_check_number (&lexer))
    return FALSE;
  if (lexer.token.kind != NIM_TOKEN_NUMBER || lexer.token.number == 0 ||
      nim_lexer_peek (&lexer, 1).kind != NIM_TOKEN_END)
    return nim_lexer_fail (&lexer, (NimSpan){ 0, lexer.length }, NIM_ERROR_SYNTAX, "%s", advice);

  *number = lexer.token.number;
  return TRUE;
}
