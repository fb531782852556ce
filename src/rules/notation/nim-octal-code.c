#include "rules/notation/nim-octal-code.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/notation/nim-lexer.h"

#define ANY_DIGIT 8U

static gboolean
fail_at (NimLexer *lexer, gsize start, NimError code, const char *message)
{
  return nim_lexer_fail (lexer, (NimSpan){ start, lexer->offset }, code, "%s", message);
}

/* Reads the next character that is no space, and says where it starts. */
static gunichar
read_visible (NimLexer *lexer, gsize *start)
{
  gunichar c;

  do {
    *start = lexer->offset;
    c = nim_lexer_read_character (lexer);
  } while (c == ' ');
  return c;
}

gboolean
nim_octal_code_parse (NimOctalCode *self, const char *text, NimSpan *where, GError **error)
{
  NimLexer lexer = { .text = text, .length = strlen (text), .where = where, .error = error };
  gsize start;
  gunichar c = read_visible (&lexer, &start);
  gboolean has_digits = c == '0' || c == '4';

  *self = (NimOctalCode){ .digits[0] = c == '4' ? NIM_LEAVES_TWO : 0 };
  if (has_digits)
    c = read_visible (&lexer, &start);
  /* Books print a raised point, as in 0·137, which the lexer reads as a comma. */
  if (c != '.' && c != ',' && (c != 0 || !has_digits))
    return fail_at (&lexer, start, NIM_ERROR_SYNTAX,
                    _ ("An octal code starts with “0.”, as in 0.137, or with “4.” if a row may be "
                       "split without taking anything."));

  for (guint take = 1; (c = read_visible (&lexer, &start)) != 0; take++) {
    if (c < '0' || c > '7')
      return fail_at (
          &lexer, start, NIM_ERROR_SYNTAX,
          _ ("After its point, an octal code has only digits from 0 to 7, as in 0.137."));
    if (take > NIM_MAX_OCTAL_DIGITS)
      return fail_at (&lexer, start, NIM_ERROR_LIMIT,
                      _ ("The limit for an octal code is 100 digits after the point."));

    self->digits[take] = (guint8) (c - '0');
    self->reach = c != '0' ? take : self->reach;
    has_digits = TRUE;
  }

  return has_digits ||
         fail_at (&lexer, 0, NIM_ERROR_SYNTAX, _ ("An octal code needs digits, as in 0.137."));
}

char *
nim_octal_code_to_string (const NimOctalCode *self)
{
  GString *text = g_string_new (self->digits[0] != 0 ? "4." : "0.");

  for (guint take = 1; take <= MAX (self->reach, 1); take++)
    g_string_append_c (text, (char) ('0' + self->digits[take]));
  return g_string_free (text, FALSE);
}

gboolean
nim_octal_code_splits (const NimOctalCode *self)
{
  for (guint take = 0; take <= self->reach; take++) {
    if (self->digits[take] & NIM_LEAVES_TWO)
      return TRUE;
  }
  return FALSE;
}

/* The takes that have @digit, such as "1 or 2"; NULL if there are none. */
static char *
dup_takes (const NimOctalCode *self, guint digit)
{
  g_auto (NimList) takes = { 0 };

  for (guint take = 1; take <= self->reach; take++) {
    if (digit == ANY_DIGIT ? self->digits[take] != 0 : self->digits[take] == digit)
      nim_list_add (&takes, NIM_NUMBER (take));
  }
  return takes.length > 0 ? g_strdup (nim_list_join (&takes, NIM_LIST_OR)) : NULL;
}

static char *
restate_digit (guint digit, const char *takes)
{
  switch (digit) {
  case 1:
    /* Translators: here and below, %s is a number of matches, or like "1 or 2". */
    return g_strdup_printf (_ ("Take %s if that is the whole row."), takes);
  case 2:
    /* Translators: %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("Take %s from the end of a row, but not the whole row."), takes);
  case 3:
    /* Translators: %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("Take %s from the end of a row."), takes);
  case 4:
    /* Translators: %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("Take %s from the middle of a row, leaving two rows."), takes);
  case 5:
    /* Translators: %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("Take %s from the middle of a row, or as the whole row."), takes);
  case 6:
    /* Translators: %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("Take %s from any one place in a row, but not the whole row."),
                            takes);
  default:
    /* Translators: %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("Take %s from any one place in a row."), takes);
  }
}

char *
nim_octal_code_restate (const NimOctalCode *self)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint said = 1U << 0;

  if (self->digits[0] != 0)
    g_ptr_array_add (sentences, g_strdup (_ ("Split a row in two without taking anything.")));
  for (guint take = 1; take <= self->reach; take++) {
    guint digit = self->digits[take];

    if ((said >> digit & 1) == 0) {
      g_autofree char *takes = dup_takes (self, digit);

      g_ptr_array_add (sentences, restate_digit (digit, takes));
      said |= 1U << digit;
    }
  }

  if (sentences->len == 0)
    return g_strdup (_ ("No move is ever possible."));
  if (sentences->len > 1)
    g_ptr_array_insert (sentences, 0, g_strdup (_ ("A move is one of these.")));
  return g_strjoinv (" ", (char **) sentences->pdata);
}

static char *
label_digit (guint digit, const char *takes)
{
  switch (digit) {
  case 1:
    /* Translators: follows "take" in a label. %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("%s if that’s all"), takes);
  case 2:
    /* Translators: follows "take" in a label. %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("%s from the end (not all)"), takes);
  case 3:
    /* Translators: follows "take" in a label. %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("%s from the end"), takes);
  case 4:
    /* Translators: follows "take" in a label. %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("%s from the middle"), takes);
  case 5:
    /* Translators: follows "take" in a label. %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("%s from the middle or as a whole row"), takes);
  case 6:
    /* Translators: follows "take" in a label. %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("%s anywhere (not all)"), takes);
  default:
    /* Translators: follows "take" in a label. %s is a number, or like "1 or 2". */
    return g_strdup_printf (_ ("%s anywhere"), takes);
  }
}

char *
nim_octal_code_dup_label (const NimOctalCode *self)
{
  g_auto (NimList) ways = { 0 };
  guint said = 1U << 0;

  for (guint take = 1; take <= self->reach; take++) {
    guint digit = self->digits[take];

    if ((said >> digit & 1) == 0) {
      g_autofree char *takes = dup_takes (self, digit);
      g_autofree char *way = label_digit (digit, takes);

      nim_list_add (&ways, way);
      said |= 1U << digit;
    }
  }

  if (ways.length == 0)
    /* Translators: labels beside a row of matches. */
    return g_strdup (self->digits[0] != 0 ? _ ("split in two") : _ ("no move"));
  if (self->digits[0] != 0)
    /* Translators: a label. %s is like "1 anywhere or 2 from the end". */
    return g_strdup_printf (_ ("split, or take %s"), nim_list_join (&ways, NIM_LIST_OR));
  /* Translators: a label. %s is like "1 anywhere or 2 from the end". */
  return g_strdup_printf (C_ ("ways to take", "take %s"), nim_list_join (&ways, NIM_LIST_OR));
}

static gboolean
refuse_take (const NimOctalCode *self, GError **error)
{
  g_autofree char *takes = dup_takes (self, ANY_DIGIT);

  if (takes == NULL && self->digits[0] == 0)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("This row allows no move"));
  if (takes == NULL)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                     _ ("This row can only be split, between two matches"));
  if (self->digits[0] != 0)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                     /* Translators: %s is a number, or like "1 or 2". */
                     _ ("This row allows taking %s, or a split between two matches"), takes);
  /* Translators: %s is a number, or like "1 or 2". */
  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("This row allows taking %s"), takes);
}

gboolean
nim_octal_code_check (const NimOctalCode *self, guint64 taken, guint pieces, GError **error)
{
  guint digit = taken <= self->reach ? self->digits[taken] : 0;
  const char *count = NIM_NUMBER (taken);

  if (digit >> pieces & 1)
    return TRUE;
  if (digit == 0 || taken == 0)
    return refuse_take (self, error);
  if (digit == NIM_LEAVES_NOTHING)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                     /* Translators: %s is a number of matches. */
                     _ ("Taking %s is allowed only when that is the whole row"), count);
  if (pieces == 0)
    /* Translators: %s is a number of matches. */
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("Taking %s may not empty this row"), count);
  if (pieces == 1)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                     /* Translators: %s is a number of matches. */
                     _ ("Taking %s is not allowed at the end of this row"), count);
  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                   /* Translators: %s is a number of matches. */
                   _ ("Taking %s is allowed only at the end of this row"), count);
}
