/* Tokens, and what is said of one that does not belong. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-position.h"
#include "rules/notation/nim-lexer-private.h"

/* What stands between the thousands of one number: no-break and narrow spaces, apostrophes, and
 * their forms in LaTeX. A bare comma or an ordinary space separates rows. */
static const char *const group_marks[] = { "\u00a0", "\u202f", "\u2009", "\u2007",
                                           "'",      "’",      "{,}",    "\\," };

static gboolean
is_digit (gunichar c)
{
  return c >= '0' && c <= '9';
}

/* Reads ".0" and the like, which spreadsheets add to whole numbers. */
static void
read_decimals (NimLexer *self, NimToken *token)
{
  while (nim_lexer_peek_character (self, 0) == '.' &&
         is_digit (nim_lexer_peek_character (self, 1))) {
    guint digits = 0;

    nim_lexer_read_character (self);
    for (; is_digit (nim_lexer_peek_character (self, 0)); digits++) {
      if (nim_lexer_read_character (self) != '0')
        token->flaw = NIM_FLAW_FRACTION;
    }
    if (digits == 3 && token->flaw == NIM_FLAW_NONE && token->number > 0)
      token->flaw = NIM_FLAW_THOUSAND;
  }
}

/* Returns how many digits it added to the number. */
static guint
read_digits (NimLexer *self, NimToken *token)
{
  guint digits = 0;

  for (; is_digit (nim_lexer_peek_character (self, 0)); digits++) {
    guint64 longer = token->number * 10 + (nim_lexer_read_character (self) - '0');

    token->number = MIN (longer, NIM_MAX_MATCHES + 1);
  }

  return digits;
}

/* How many digits come after @mark, if that is next in the text. */
static gsize
count_digits_after (const NimLexer *self, const char *mark)
{
  const char *next = self->text + self->offset;

  return starts_with (next, mark) ? strspn (next + strlen (mark), "0123456789") : 0;
}

/* Reads on through a number such as 1'234'567, whose first group has been read. */
static void
read_groups (NimLexer *self, NimToken *token, const char *mark)
{
  /* Where the same mark also separates rows, there is no telling which are groups. */
  gboolean separates =
      self->token.kind == NIM_TOKEN_NUMBER && starts_with (self->text + self->token.span.end, mark);

  while (count_digits_after (self, mark) == 3) {
    self->offset += strlen (mark);
    read_digits (self, token);
  }
  if (separates || count_digits_after (self, mark) > 0)
    token->flaw = NIM_FLAW_THOUSAND;
}

static void
read_number (NimLexer *self, NimToken *token, gunichar first)
{
  guint digits;

  token->kind = NIM_TOKEN_NUMBER;
  token->number = first - '0';
  digits = 1 + read_digits (self, token);
  token->leading_zero = first == '0' && digits > 1;

  for (gsize i = 0; first != '0' && digits <= 3 && i < G_N_ELEMENTS (group_marks); i++) {
    if (count_digits_after (self, group_marks[i]) == 3)
      read_groups (self, token, group_marks[i]);
  }
  if (count_digits_after (self, "{,}") > 0) /* LaTeX's decimal comma. */
    token->flaw = NIM_FLAW_FRACTION;

  if (token->number > NIM_MAX_MATCHES)
    token->flaw = NIM_FLAW_TOO_LARGE;
  read_decimals (self, token);

  if (nim_lexer_peek_character (self, 0) == 'e' && (is_digit (nim_lexer_peek_character (self, 1)) ||
                                                    nim_lexer_peek_character (self, 1) == '+')) {
    token->flaw = NIM_FLAW_EXPONENT;
  } else if (first == '0' && digits == 3 && self->after_number) {
    token->flaw = NIM_FLAW_THOUSAND;
    token->span.start = self->number_start;
  }
}

static void
read_word (NimLexer *self, NimToken *token, gunichar first)
{
  gsize length = 0;
  gboolean strokes = TRUE;

  for (gunichar c = first;; c = nim_lexer_read_character (self)) {
    if (length < NIM_LONGEST_WORD)
      token->word[length] = (char) (c < 0x80 ? c : '?');
    length++;
    strokes = strokes && c == 'i';
    if (!g_unichar_isalpha (nim_lexer_peek_character (self, 0)))
      break;
  }

  token->kind = NIM_TOKEN_WORD;
  if (strokes) {
    token->kind = NIM_TOKEN_TALLY;
    token->number = length;
  } else if (nim_token_is_word (token, "and")) {
    token->kind = NIM_TOKEN_SEPARATOR;
  } else if (nim_token_is_word (token, "xor") || nim_token_is_word (token, "plus")) {
    token->kind = NIM_TOKEN_PLUS;
  }
}

static void
read_tally (NimLexer *self, NimToken *token, gunichar first)
{
  token->kind = NIM_TOKEN_TALLY;
  for (gunichar c = first;; c = nim_lexer_read_character (self)) {
    token->number += c == '|' ? 1 : 2;
    if (nim_lexer_peek_character (self, 0) != '|' &&
        nim_lexer_peek_character (self, 0) != NIM_CHARACTER_DOUBLE_STROKE)
      break;
  }
}

static NimTokenKind
read_dash (NimLexer *self, const NimToken *token)
{
  gboolean leans_left = !token->after_space &&
                        (self->token.kind == NIM_TOKEN_NUMBER ||
                         self->token.kind == NIM_TOKEN_CLOSE || self->token.kind == NIM_TOKEN_WORD);

  while (nim_lexer_peek_character (self, 0) == '-')
    nim_lexer_read_character (self);

  return !leans_left && is_digit (nim_lexer_peek_character (self, 0)) ? NIM_TOKEN_MINUS
                                                                      : NIM_TOKEN_DASH;
}

static NimTokenKind
read_dots (NimLexer *self)
{
  if (nim_lexer_peek_character (self, 0) != '.')
    return is_digit (nim_lexer_peek_character (self, 0)) ? NIM_TOKEN_OTHER : NIM_TOKEN_SEPARATOR;

  while (nim_lexer_peek_character (self, 0) == '.')
    nim_lexer_read_character (self);
  return NIM_TOKEN_DOTS;
}

static NimTokenKind
read_sign (NimLexer *self, NimToken *token, gunichar c)
{
  switch (c) {
  case 0:
    return NIM_TOKEN_END;
  case '(':
  case '[':
  case '{':
    token->bracket = (char) (c == '(' ? ')' : c + 2);
    return NIM_TOKEN_OPEN;
  case ')':
  case ']':
  case '}':
    token->bracket = (char) c;
    return NIM_TOKEN_CLOSE;
  case ',':
  case ';':
  case ':':
  case '_':
  case '&':
    return NIM_TOKEN_SEPARATOR;
  case '-':
    return read_dash (self, token);
  case '+':
    return NIM_TOKEN_PLUS;
  case '*':
    return NIM_TOKEN_STAR;
  case '^':
    return NIM_TOKEN_POWER;
  case '.':
    return read_dots (self);
  case NIM_CHARACTER_DOTS:
    return NIM_TOKEN_DOTS;
  default:
    return NIM_TOKEN_OTHER;
  }
}

void
nim_lexer_advance (NimLexer *self)
{
  NimToken token = { .span.start = self->offset };
  gunichar c = nim_lexer_read_character (self);

  for (; c == ' '; c = nim_lexer_read_character (self)) {
    token.after_space = TRUE;
    token.span.start = self->offset;
  }

  if (is_digit (c))
    read_number (self, &token, c);
  else if (g_unichar_isalpha (c))
    read_word (self, &token, c);
  else if (c == '|' || c == NIM_CHARACTER_DOUBLE_STROKE)
    read_tally (self, &token, c);
  else
    token.kind = read_sign (self, &token, c);
  token.span.end = self->offset;
  token.sign = (char) (c < 0x80 ? c : 0);

  if (token.kind == NIM_TOKEN_NUMBER)
    self->number_start = token.span.start;
  if (token.kind != NIM_TOKEN_SEPARATOR)
    self->after_number = token.kind == NIM_TOKEN_NUMBER;
  self->previous = self->token;
  self->token = token;
}

void
nim_lexer_init (NimLexer *self, const char *text, NimSpan *where, GError **error)
{
  *self = (NimLexer){ .text = text, .length = strlen (text), .where = where, .error = error };
  nim_lexer_advance (self);
}

NimToken
nim_lexer_peek (const NimLexer *self, guint distance)
{
  NimLexer ahead = *self;

  for (guint i = 0; i < distance; i++)
    nim_lexer_advance (&ahead);

  return ahead.token;
}

gboolean
nim_token_is_word (const NimToken *token, const char *word)
{
  return token->kind == NIM_TOKEN_WORD && g_str_equal (token->word, word);
}

gboolean
nim_token_is_separator (const NimToken *token)
{
  return token->kind == NIM_TOKEN_SEPARATOR || token->kind == NIM_TOKEN_DASH ||
         (token->sign == '|' && token->number == 1);
}

char *
nim_lexer_dup_excerpt (const NimLexer *self, NimSpan span)
{
  return nim_excerpt (self->text + span.start, span.end - span.start);
}

gboolean
nim_lexer_fail (NimLexer *self, NimSpan span, NimError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (self->error, g_error_new_valist (NIM_ERROR, (int) code, format, arguments));
  va_end (arguments);

  if (self->where != NULL)
    *self->where = span;
  return FALSE;
}

gboolean
nim_lexer_check_number (NimLexer *self)
{
  NimSpan span = self->token.span;
  g_autofree char *typed = NULL;

  if (self->token.flaw == NIM_FLAW_NONE)
    return TRUE;

  typed = nim_lexer_dup_excerpt (self, span);
  if (self->token.flaw == NIM_FLAW_TOO_LARGE)
    return nim_lexer_fail (self, span, NIM_ERROR_LIMIT,
                           /* Translators: the placeholder quotes what was typed. */
                           _ ("“%s” is past the limit of 10^18 matches in a row."), typed);
  if (self->token.flaw == NIM_FLAW_FRACTION)
    return nim_lexer_fail (self, span, NIM_ERROR_SYNTAX,
                           /* Translators: the placeholder quotes what was typed. */
                           _ ("“%s” is not a whole number. Put a comma or a space between rows."),
                           typed);
  if (self->token.flaw == NIM_FLAW_EXPONENT)
    return nim_lexer_fail (self, span, NIM_ERROR_SYNTAX,
                           _ ("Write this number out in digits, such as 1000000 for 1e6."));
  return nim_lexer_fail (
      self, span, NIM_ERROR_AMBIGUOUS,
      /* Translators: the placeholder quotes what was typed. */
      _ ("“%s” could be one number in the thousands, or separate rows. Write a number with no "
         "separator, as in 1000, or rows with no leading zeros, as in 1,0."),
      typed);
}

gboolean
nim_lexer_fail_unexpected (NimLexer *self)
{
  NimSpan span = self->token.span;
  g_autofree char *typed = nim_lexer_dup_excerpt (self, span);

  if (self->token.kind == NIM_TOKEN_MINUS)
    return nim_lexer_fail (
        self, (NimSpan){ span.start, nim_lexer_peek (self, 1).span.end }, NIM_ERROR_SYNTAX,
        _ ("A number of matches cannot be negative. To separate numbers, use a comma or a space."));
  if (self->token.kind == NIM_TOKEN_POWER)
    return nim_lexer_fail (self, span, NIM_ERROR_AMBIGUOUS,
                           /* Translators: the placeholder quotes what was typed. */
                           _ ("“%s” could mean a power or a nim-sum. Write a power out in digits, "
                              "or put a comma between rows."),
                           typed);
  return nim_lexer_fail (
      self, span, NIM_ERROR_SYNTAX,
      /* Translators: the placeholder quotes what was typed. */
      _ ("“%s” does not belong here. A position looks like 3 4 5 or sub{1,2}(7) + nim(1,3)."),
      typed);
}
