/* Cuts typed text into tokens. Case, accents, quotes, Unicode look-alikes and LaTeX dressing end
 * here, so the parsers above see only a few kinds of token, each with its place in the text. */

#pragma once

#include "base/nim-error.h"

#define NIM_LONGEST_WORD 24

typedef enum {
  NIM_TOKEN_END,
  NIM_TOKEN_NUMBER,
  NIM_TOKEN_WORD,
  NIM_TOKEN_TALLY, /* A run of strokes; @number counts them. */
  NIM_TOKEN_OPEN,
  NIM_TOKEN_CLOSE,
  NIM_TOKEN_SEPARATOR,
  NIM_TOKEN_DASH,
  NIM_TOKEN_MINUS, /* A dash that belongs to the number after it. */
  NIM_TOKEN_PLUS,  /* Any sign for a sum of games. */
  NIM_TOKEN_STAR,
  NIM_TOKEN_POWER,
  NIM_TOKEN_DOTS,
  NIM_TOKEN_OTHER,
} NimTokenKind;

typedef enum {
  NIM_FLAW_NONE,
  NIM_FLAW_TOO_LARGE,
  NIM_FLAW_FRACTION,
  NIM_FLAW_THOUSAND, /* As in "1,000" and "1.000". */
  NIM_FLAW_EXPONENT, /* As in "1e6". */
} NimNumberFlaw;

typedef struct {
  NimTokenKind kind;
  NimSpan span;
  gboolean after_space;
  guint64 number;
  gboolean leading_zero;
  NimNumberFlaw flaw;
  char sign;                       /* The first character in its plain form, if that is ASCII. */
  char bracket;                    /* The closing bracket of this one's pair. */
  char word[NIM_LONGEST_WORD + 1]; /* In lower case, and perhaps cut short. */
} NimToken;

typedef struct {
  NimToken token;
  NimToken previous;
  const char *text;
  gsize length;

  /* Private. */
  gsize offset;
  guint64 latex_braces; /* A stack of bits: whether each open brace is a LaTeX command's. */
  gsize number_start;   /* Of the digits that a group such as "000" would continue. */
  gboolean after_number;
  NimSpan *where;
  GError **error;
} NimLexer;

/* Reads the first token of @text, which is valid UTF-8. Failures go to @where and @error. */
void nim_lexer_init (NimLexer *self, const char *text, NimSpan *where, GError **error);
void nim_lexer_advance (NimLexer *self);
/* The token @distance places after the current one. */
NimToken nim_lexer_peek (const NimLexer *self, guint distance);

/* For a parameter with a grammar of its own, whose lexer is set up with no first token. These give
 * characters in their plain, lower-case form, and 0 at the end. */
gunichar nim_lexer_read_character (NimLexer *self);
gunichar nim_lexer_peek_character (NimLexer *self, guint distance);

gboolean nim_token_is_word (const NimToken *token, const char *word);
/* Whether it may stand between two numbers of a list, as one bar does in "3 | 4 | 5". */
gboolean nim_token_is_separator (const NimToken *token);

/* Fails unless the current number is a whole one, within the limit, and has one meaning. */
gboolean nim_lexer_check_number (NimLexer *self);
/* These report an error and return FALSE. */
gboolean nim_lexer_fail (NimLexer *self, NimSpan span, NimError code, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean nim_lexer_fail_unexpected (NimLexer *self);
/* The text of @span, shortened for a message. */
char *nim_lexer_dup_excerpt (const NimLexer *self, NimSpan span);
