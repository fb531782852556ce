/* A condition in its canonical notation, and in words. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/notation/nim-condition-private.h"

static const char *const signs[] = {
  [NIM_OP_OR] = " or ",      [NIM_OP_AND] = " and ",    [NIM_OP_NOT] = "not ",
  [NIM_OP_EQUAL] = " == ",   [NIM_OP_UNEQUAL] = " != ", [NIM_OP_LESS] = " < ",
  [NIM_OP_AT_MOST] = " <= ", [NIM_OP_MORE] = " > ",     [NIM_OP_AT_LEAST] = " >= ",
  [NIM_OP_PLUS] = " + ",     [NIM_OP_MINUS] = " - ",    [NIM_OP_TIMES] = " * ",
  [NIM_OP_DIVIDE] = " / ",   [NIM_OP_MODULO] = " % ",   [NIM_OP_NEGATE] = "-",
  [NIM_OP_N] = "n",          [NIM_OP_K] = "k",
};

static const char *const signs_in_words[G_N_ELEMENTS (signs)] = {
  [NIM_OP_MINUS] = " − ",    [NIM_OP_TIMES] = " × ", [NIM_OP_DIVIDE] = " ÷ ",
  [NIM_OP_MODULO] = " mod ", [NIM_OP_NEGATE] = "−",
};

/* Brackets stay where they were typed, which is wherever they are needed. */
static void
write_term (GString *text, const NimTerm *term, gboolean outermost, gboolean in_words)
{
  gboolean bracketed = term->bracketed && !outermost;

  g_string_append (text, bracketed ? "(" : "");
  if (term->left != NULL)
    write_term (text, term->left, FALSE, in_words);
  if (term->op == NIM_OP_NUMBER)
    g_string_append (text, NIM_NUMBER ((guint64) term->number));
  else
    g_string_append (text, in_words && signs_in_words[term->op] != NULL ? signs_in_words[term->op]
                                                                        : signs[term->op]);
  if (term->right != NULL)
    write_term (text, term->right, FALSE, in_words);
  g_string_append (text, bracketed ? ")" : "");
}

static char *
dup_term (const NimTerm *term, gboolean in_words)
{
  GString *text = g_string_new (NULL);

  write_term (text, term, term->op > NIM_OP_AT_LEAST || !in_words, in_words);
  return g_string_free (text, FALSE);
}

char *
nim_condition_to_string (const NimCondition *self)
{
  return dup_term (self->root, FALSE);
}

static gboolean
is_number (const NimTerm *term, gint64 number)
{
  return term->op == NIM_OP_NUMBER && term->number == number;
}

/* Says that the remainder @term is, or is not, @remainder; or returns NULL if no better words for
 * that are known. */
static char *
say_remainder (const NimTerm *term, const NimTerm *remainder, gboolean equal)
{
  g_autofree char *number = dup_term (term->left, TRUE);
  g_autofree char *divisor = dup_term (term->right, TRUE);

  if (is_number (term->right, 2) && (is_number (remainder, 0) || is_number (remainder, 1)))
    return g_strdup_printf (is_number (remainder, 0) == equal
                                /* Translators: %s is a number or a formula. */
                                ? _ ("%s is even")
                                :
                                /* Translators: %s is a number or a formula. */
                                _ ("%s is odd"),
                            number);
  if (is_number (remainder, 0))
    /* Translators: each %s is a number or a formula, such as "2 × k". */
    return g_strdup_printf (equal ? _ ("%s is a multiple of %s") :
                                  /* Translators: each %s is a number or a formula. */
                                _ ("%s is not a multiple of %s"),
                            number, divisor);
  if (equal && remainder->op == NIM_OP_NUMBER)
    /* Translators: each %s is a number or a formula, such as "2 × k". */
    return g_strdup_printf (_ ("%s divided by %s leaves %s"), number, divisor,
                            NIM_NUMBER ((guint64) remainder->number));
  return NULL;
}

static char *
say_comparison (NimOp op, const NimTerm *left_term, const NimTerm *right_term)
{
  g_autofree char *left = dup_term (left_term, TRUE);
  g_autofree char *right = dup_term (right_term, TRUE);
  char *words = NULL;

  if (left_term->op == NIM_OP_MODULO && (op == NIM_OP_EQUAL || op == NIM_OP_UNEQUAL))
    words = say_remainder (left_term, right_term, op == NIM_OP_EQUAL);
  if (words != NULL)
    return words;

  switch (op) {
  case NIM_OP_EQUAL:
    /* Translators: each %s is a number or a formula, such as "2 × k". */
    return g_strdup_printf (_ ("%s equals %s"), left, right);
  case NIM_OP_UNEQUAL:
    /* Translators: each %s is a number or a formula, such as "2 × k". */
    return g_strdup_printf (_ ("%s is not %s"), left, right);
  case NIM_OP_LESS:
    /* Translators: each %s is a number or a formula, such as "2 × k". */
    return g_strdup_printf (_ ("%s is less than %s"), left, right);
  case NIM_OP_AT_MOST:
    /* Translators: each %s is a number or a formula, such as "2 × k". */
    return g_strdup_printf (_ ("%s is at most %s"), left, right);
  case NIM_OP_MORE:
    /* Translators: each %s is a number or a formula, such as "2 × k". */
    return g_strdup_printf (_ ("%s is more than %s"), left, right);
  default:
    /* Translators: each %s is a number or a formula, such as "2 × k". */
    return g_strdup_printf (_ ("%s is at least %s"), left, right);
  }
}

static char *say (const NimTerm *term);

/* Words have no order of operations, so a clause that binds loosely is put in brackets. */
static char *
say_within (const NimTerm *term, NimOp outer)
{
  g_autofree char *words = say (term);
  NimOp inner = term->chained ? NIM_OP_AND : term->op;
  gboolean loose = inner < outer || (inner == NIM_OP_NOT && outer == NIM_OP_AND);

  return loose ? g_strdup_printf ("(%s)", words) : g_steal_pointer (&words);
}

static char *
say (const NimTerm *term)
{
  g_autofree char *left = NULL;
  g_autofree char *right = NULL;

  if (term->op > NIM_OP_AT_LEAST)
    return say_comparison (NIM_OP_UNEQUAL, term, &(NimTerm){ .op = NIM_OP_NUMBER });
  if (nim_op_compares (term->op) && !term->chained)
    return say_comparison (term->op, term->left, term->right);

  if (term->chained) {
    left = say (term->left);
    right = say_comparison (term->op, term->left->right, term->right);
  } else {
    left = term->left != NULL ? say_within (term->left, term->op) : NULL;
    right = say_within (term->right, term->op);
  }

  if (term->op == NIM_OP_NOT)
    /* Translators: here and below, each %s is a clause like "k is even". */
    return g_strdup_printf (_ ("it is not true that %s"), right);
  if (term->op == NIM_OP_OR)
    /* Translators: joins two statements, or two items. */
    return g_strdup_printf (C_ ("conditions", "%s, or %s"), left, right);
  /* Translators: joins two statements, or two items. */
  return g_strdup_printf (C_ ("conditions", "%s and %s"), left, right);
}

static gboolean
divides (const NimCondition *self)
{
  for (guint i = 0; i < self->terms->len; i++) {
    const NimTerm *term = self->terms->pdata[i];

    if (term->op == NIM_OP_DIVIDE)
      return TRUE;
  }
  return FALSE;
}

/* A rule that books state with no letters. */
typedef struct {
  const char *const spellings[5];
  const char *label;
  const char *sentence;
} Classic;

static const Classic classics[] = {
  { { "2 * k >= n", "k * 2 >= n", "n <= 2 * k" },
    /* Translators: this and the next few are short labels beside a row of matches. */
    N_ ("take at least half"),
    N_ ("Take at least half of the matches in a row.") },
  { { "2 * k <= n", "k * 2 <= n", "n >= 2 * k", "k <= n / 2" },
    N_ ("take at most half"),
    N_ ("Take at most half of the matches in a row.") },
  { { "2 * k > n", "k * 2 > n", "n < 2 * k", "k > n / 2" },
    N_ ("take more than half"),
    N_ ("Take more than half of the matches in a row.") },
  { { "2 * k < n", "k * 2 < n", "n > 2 * k" },
    N_ ("take less than half"),
    N_ ("Take less than half of the matches in a row.") },
  { { "n % k == 0" },
    N_ ("take a divisor"),
    N_ ("Take a number of matches that divides the size of the row.") },
  { { "n % k == 0 and k < n", "k < n and n % k == 0", "n % k == 0 and k != n" },
    N_ ("take a divisor, not all"),
    N_ ("Take a number of matches that divides the size of the row, but not the whole row.") },
  { { "k % 2 == 1", "k % 2 != 0", "k % 2" },
    N_ ("take an odd number"),
    N_ ("Take an odd number of matches from a row.") },
  { { "k % 2 == 0" },
    N_ ("take an even number"),
    N_ ("Take an even number of matches from a row.") },
};

static const Classic *
find_classic (const NimCondition *self)
{
  g_autofree char *canonical = nim_condition_to_string (self);

  for (gsize i = 0; i < G_N_ELEMENTS (classics); i++) {
    if (g_strv_contains (classics[i].spellings, canonical))
      return &classics[i];
  }
  return NULL;
}

char *
nim_condition_dup_label (const NimCondition *self)
{
  const Classic *classic = find_classic (self);
  g_autofree char *words = say (self->root);

  if (classic != NULL)
    return g_strdup (_ (classic->label));
  /* Translators: a label beside a row of n matches. %s is a clause like "k is less than n". */
  return g_strdup_printf (_ ("take k of n if %s"), words);
}

char *
nim_condition_restate (const NimCondition *self)
{
  const Classic *classic = find_classic (self);
  g_autofree char *words = say (self->root);

  if (classic != NULL)
    return g_strdup (_ (classic->sentence));
  if (divides (self))
    /* Translators: %s is a clause like "k is at most n ÷ 2". */
    return g_strdup_printf (_ ("Take k matches from a row of n, where %s. Division rounds down."),
                            words);
  /* Translators: %s is a clause like "k is less than n". */
  return g_strdup_printf (_ ("Take k matches from a row of n, where %s."), words);
}
