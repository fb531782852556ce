#include "rules/notation/nim-lexer.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-position.h"

/* Characters that fold_character() gives for what has no ASCII form. */
#define IGNORED 0x01
#define DOTS 0x02
#define DOUBLE_STROKE 0x03

static const struct {
  const char *characters;
  gunichar meaning;
} look_alikes[] = {
  { "−⁃➖", '-' },          { "⊕⨁⊥⟂⊻⊞➕", '+' },   { "∗⋆★✱⁎", '*' },     { "│┃∣ǀ❘¦", '|' },
  { "‖∥", DOUBLE_STROKE }, { "⟨〈〈【〔", '(' }, { "⟩〉〉】〕", ')' }, { "、،؛·•", ',' },
  { "…⋯‥", DOTS },         { "´′″「」", ' ' },   { "。", '.' },
};

/* What LaTeX commands stand for. Those that wrap their argument, like \text, are IGNORED. */
static const struct {
  const char *names;
  gunichar meaning;
} commands[] = {
  { " oplus bigoplus perp bot veebar ", '+' },
  { " ast star ", '*' },
  { " ldots dots cdots dotsc ", DOTS },
  { " lbrace ", '{' },
  { " rbrace ", '}' },
  { " langle lbrack ", '[' },
  { " rangle rbrack ", ']' },
  { " vert mid ", '|' },
  { " left right big bigl bigr Big Bigl Bigr quad qquad displaystyle rm bf it sf tt ", ' ' },
  { " text textrm textbf textit textsc textsf texttt textnormal emph mathrm mathbf mathit mathsf "
    "mathtt mathcal mathbin operatorname mbox ensuremath boldsymbol ",
    IGNORED },
};

/* What stands between the thousands of one number: no-break and narrow spaces, apostrophes, and
 * their forms in LaTeX. A bare comma or an ordinary space separates rows. */
static const char *const group_marks[] = { "\u00a0", "\u202f", "\u2009", "\u2007",
                                           "'",      "’",      "{,}",    "\\," };

/* g_str_has_prefix() would measure all of @text. */
static gboolean
starts_with (const char *text, const char *prefix)
{
  return *text == *prefix && strncmp (text, prefix, strlen (prefix)) == 0;
}

static gunichar
fold_character (gunichar c)
{
  gunichar decomposed[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  GUnicodeType type;

  if (c < 0x80) {
    if (g_ascii_isspace (c) || c == '\v' || (c != 0 && strchr ("\"'`$~?", (int) c) != NULL))
      return ' ';
    return c > 0 && c < ' ' ? 0xfffd : (gunichar) g_ascii_tolower ((char) c);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (look_alikes); i++) {
    if (g_utf8_strchr (look_alikes[i].characters, -1, c) != NULL)
      return look_alikes[i].meaning;
  }

  type = g_unichar_type (c);
  if (type == G_UNICODE_DECIMAL_NUMBER)
    return (gunichar) ('0' + g_unichar_digit_value (c));
  if (type == G_UNICODE_OTHER_NUMBER) /* "10²" is not 102, and "½" is not 1. */
    return g_utf8_strchr ("⁰¹²³⁴⁵⁶⁷⁸⁹", -1, c) != NULL ? '^' : c;
  if (type == G_UNICODE_DASH_PUNCTUATION)
    return '-';
  if (type == G_UNICODE_FORMAT || type == G_UNICODE_NON_SPACING_MARK)
    return c == 0x200b ? ' ' : IGNORED;
  if (g_unichar_isspace (c) || type == G_UNICODE_INITIAL_PUNCTUATION ||
      type == G_UNICODE_FINAL_PUNCTUATION || c == 0x201e || c == 0x201a)
    return ' ';

  /* Wide forms, mathematical alphabets and accented letters decompose to ASCII. */
  if ((g_unichar_fully_decompose (c, TRUE, decomposed, G_N_ELEMENTS (decomposed)) == 1 ||
       g_unichar_ismark (decomposed[1])) &&
      decomposed[0] < 0x80 && type != G_UNICODE_LETTER_NUMBER)
    return strchr ("\"'`$~?", (int) decomposed[0]) != NULL
               ? ' '
               : (gunichar) g_ascii_tolower ((char) decomposed[0]);

  return c;
}

/* Passes over the brace that opens a LaTeX command's argument, and remembers to drop its mate. */
static void
open_latex_argument (NimLexer *self)
{
  if (self->text[self->offset] == '{') {
    self->offset++;
    self->latex_braces = self->latex_braces << 1 | 1;
  }
}

/* Reads what follows a backslash. */
static gunichar
read_command (NimLexer *self)
{
  const char *name = self->text + self->offset;
  g_autofree char *padded = NULL;
  gsize length = 0;

  while (g_ascii_isalpha (name[length]) && length < NIM_LONGEST_WORD)
    length++;

  if (length == 0) {
    if (*name == '\0' || strchr ("{}`'\"()[],;:!\\ ", *name) == NULL)
      return '\\';
    self->offset++;
    if (*name == '{' || *name == '}')
      return (gunichar) *name;
    if (strchr ("`'\"", *name) == NULL)
      return ' ';
    open_latex_argument (self);
    return IGNORED;
  }

  self->offset += length;
  padded = g_strdup_printf (" %.*s ", (int) length, name);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (strstr (commands[i].names, padded) == NULL)
      continue;
    if (commands[i].meaning != IGNORED)
      return commands[i].meaning;
    open_latex_argument (self);
    return ' ';
  }

  return '\\';
}

gunichar
nim_lexer_read_character (NimLexer *self)
{
  gunichar c = IGNORED;

  while (c == IGNORED) {
    const char *next = self->text + self->offset;

    if (*next == '\0')
      return 0;

    self->offset = (gsize) (g_utf8_next_char (next) - self->text);
    if (*next == '\\') {
      c = read_command (self);
    } else if (starts_with (next, "{,}")) {
      self->offset += 2;
      c = ',';
    } else if (*next == '{') {
      self->latex_braces <<= 1;
      c = '{';
    } else if (*next == '}') {
      /* A command's brace ends a number, as in \mathbf{3}4, but not a word, as in mis\`{e}re. */
      c = (self->latex_braces & 1) == 0 ? '}' : g_ascii_isdigit (next[1]) ? ' ' : IGNORED;
      self->latex_braces >>= 1;
    } else {
      c = fold_character (g_utf8_get_char (next));
    }
  }

  return c;
}

gunichar
nim_lexer_peek_character (NimLexer *self, guint distance)
{
  gsize offset = self->offset;
  guint64 braces = self->latex_braces;
  gunichar c = nim_lexer_read_character (self);

  for (guint i = 0; i < distance; i++)
    c = nim_lexer_read_character (self);
  self->offset = offset;
  self->latex_braces = braces;

  return c;
}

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
        nim_lexer_peek_character (self, 0) != DOUBLE_STROKE)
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
  case DOTS:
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
  else if (c == '|' || c == DOUBLE_STROKE)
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
