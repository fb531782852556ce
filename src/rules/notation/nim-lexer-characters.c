/* Gives each character its plain form: no case, accents, look-alikes or LaTeX. */

#include "rules/notation/nim-lexer-private.h"

/* The plain form of what is passed over, such as an accent. */
#define IGNORED 0x01

static const struct {
  const char *characters;
  gunichar meaning;
} look_alikes[] = {
  { "−⁃➖", '-' },
  { "⊕⨁⊥⟂⊻⊞➕", '+' },
  { "∗⋆★✱⁎", '*' },
  { "│┃∣ǀ❘¦", '|' },
  { "‖∥", NIM_CHARACTER_DOUBLE_STROKE },
  { "⟨〈〈【〔", '(' },
  { "⟩〉〉】〕", ')' },
  { "、،؛·•", ',' },
  { "…⋯‥", NIM_CHARACTER_DOTS },
  { "´′″「」", ' ' },
  { "。", '.' },
};

/* What LaTeX commands stand for. Those that wrap their argument, like \text, are IGNORED. */
static const struct {
  const char *names;
  gunichar meaning;
} commands[] = {
  { " oplus bigoplus perp bot veebar ", '+' },
  { " ast star ", '*' },
  { " ldots dots cdots dotsc ", NIM_CHARACTER_DOTS },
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
