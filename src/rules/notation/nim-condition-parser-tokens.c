/* Cuts a condition into tokens, which may be spelt as in Python, in LaTeX or in a textbook. */

#include "game/nim-position.h"
#include "rules/notation/nim-condition-parser-private.h"

static const struct {
  const char *spellings;
  int token;
} tokens[] = {
  { " or || ∨ \\lor \\vee ", NIM_OP_OR },
  { " and && ∧ \\land \\wedge ", NIM_OP_AND },
  { " not ! ¬ \\lnot \\neg ", NIM_OP_NOT },
  { " == = ", NIM_OP_EQUAL },
  { " != <> ≠ \\ne \\neq ", NIM_OP_UNEQUAL },
  { " < \\lt ", NIM_OP_LESS },
  { " <= =< ≤ ⩽ ≦ \\le \\leq \\leqslant ", NIM_OP_AT_MOST },
  { " > \\gt ", NIM_OP_MORE },
  { " >= ≥ ⩾ ≧ \\ge \\geq \\geqslant ", NIM_OP_AT_LEAST },
  { " + ", NIM_OP_PLUS },
  { " - ", NIM_OP_MINUS },
  { " * × · ⋅ \\cdot \\times ", NIM_OP_TIMES },
  { " / // ÷ \\div ", NIM_OP_DIVIDE },
  { " % mod \\% \\mod \\bmod ", NIM_OP_MODULO },
  { " n ", NIM_OP_N },
  { " k ", NIM_OP_K },
  { " ( [ { ", OPEN },
  { " ) ] } ", CLOSE },
  { " ^ ** ", POWER },
  { " | ∣ divides \\mid ", DIVIDES },
  { " ∤ \\nmid ", DOES_NOT_DIVIDE },
};

static int
find_token (const char *text, gsize length)
{
  g_autofree char *padded = g_strdup_printf (" %.*s ", (int) MIN (length, NIM_LONGEST_WORD), text);

  for (gsize i = 0; i < G_N_ELEMENTS (tokens); i++) {
    if (strstr (tokens[i].spellings, padded) != NULL)
      return tokens[i].token;
  }
  return UNKNOWN;
}

/* Reads a LaTeX command or a sign of mathematics, which the lexer would take for something else. */
static gboolean
read_symbol (NimConditionParser *self)
{
  const char *start = self->lexer.text + self->lexer.offset;
  gsize length = (gsize) (g_utf8_next_char (start) - start);

  if (*start == '\\')
    length += start[1] == '%' ? 1 : strspn (start + 1, "abcdefghijklmnopqrstuvwxyz");
  if (length == 1 || (self->token = find_token (start, length)) == UNKNOWN)
    return FALSE;

  self->lexer.offset += length;
  return TRUE;
}

static void
read_word_or_sign (NimConditionParser *self, gunichar first)
{
  NimLexer *lexer = &self->lexer;
  g_autoptr (GString) text = g_string_append_unichar (g_string_new (NULL), first);

  if (g_unichar_isalpha (first)) {
    while (g_unichar_isalpha (nim_lexer_peek_character (lexer, 0)))
      g_string_append_unichar (text, nim_lexer_read_character (lexer));
  } else if (nim_lexer_peek_character (lexer, 0) > ' ') {
    gsize length = text->len;

    g_string_append_unichar (text, nim_lexer_peek_character (lexer, 0));
    if (find_token (text->str, text->len) != UNKNOWN)
      nim_lexer_read_character (lexer);
    else
      g_string_truncate (text, length);
  }
  self->token = find_token (text->str, text->len);
}

static void
read_number (NimConditionParser *self, gunichar first)
{
  self->token = NIM_OP_NUMBER;
  self->number = first - '0';
  while (g_unichar_isdigit (nim_lexer_peek_character (&self->lexer, 0))) {
    guint64 longer = self->number * 10 + (nim_lexer_read_character (&self->lexer) - '0');

    self->number = MIN (longer, NIM_MAX_MATCHES + 1);
  }
}

void
nim_condition_parser_advance (NimConditionParser *self)
{
  for (gunichar c = ' '; c == ' ';) {
    self->span.start = self->lexer.offset;
    if (read_symbol (self))
      break;

    c = nim_lexer_read_character (&self->lexer);
    if (c == 0)
      self->token = END;
    else if (g_unichar_isdigit (c))
      read_number (self, c);
    else if (c != ' ')
      read_word_or_sign (self, c);
  }
  self->span.end = self->lexer.offset;
  self->n_tokens++;
}
