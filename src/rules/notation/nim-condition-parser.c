/* The grammar is Python's, with a mathematician's "2k" and "k | n":
 *
 *   either     = both { "or" both }
 *   both       = negation { "and" negation }
 *   negation   = "not" negation | sum { comparator sum } | sum "|" sum
 *   sum        = product { ("+" | "-") product }
 *   product    = factor { ["*" | "/" | "%"] factor }
 *   factor     = ("+" | "-") factor | number | "n" | "k" | "(" either ")" */

#include <glib/gi18n.h>

#include "game/nim-position.h"
#include "rules/notation/nim-condition-parser-private.h"
#include "rules/notation/nim-notation.h"

typedef enum {
  EITHER,
  BOTH,
  NEGATION,
  COMPARISON,
  SUM,
  PRODUCT,
  FACTOR
} Level;

static NimTerm *
fail (NimConditionParser *self, NimSpan span, NimError code, const char *message)
{
  nim_lexer_fail (&self->lexer, span, code, "%s", message);
  return NULL;
}

/* @after_operand says whether an operator was expected, or something to operate on. */
static NimTerm *
fail_unexpected (NimConditionParser *self, gboolean after_operand)
{
  NimLexer *lexer = &self->lexer;
  g_autofree char *typed = nim_lexer_dup_excerpt (lexer, self->span);

  if (self->token == END && self->n_tokens == 1)
    fail (self, self->span, NIM_ERROR_SYNTAX,
          _ ("The condition is empty. Say when k may be taken from a row of n, as in 2 * k >= n."));
  else if (self->token == END)
    fail (self, self->span, NIM_ERROR_SYNTAX,
          _ ("The condition ends too soon. Add a number, n or k."));
  else if (self->token == POWER)
    fail (self, self->span, NIM_ERROR_SYNTAX,
          _ ("A condition has no powers. Multiply instead, as in k * k."));
  else if (self->token >= DIVIDES)
    /* xgettext:no-c-format */
    nim_lexer_fail (
        lexer, self->span, NIM_ERROR_SYNTAX,
        /* Translators: the placeholder quotes what was typed. */
        _ ("“%s” does not belong in a condition. Use k for the number taken, n for the row’s size, "
           "whole numbers, arithmetic, comparisons, and the words “and”, “or” and “not”."),
        typed);
  else if (!after_operand)
    nim_lexer_fail (lexer, self->span, NIM_ERROR_SYNTAX,
                    /* Translators: the placeholder quotes what was typed. */
                    _ ("A number, n or k is missing before “%s”."), typed);
  else if (self->token == CLOSE)
    fail (self, self->span, NIM_ERROR_SYNTAX, _ ("This bracket closes nothing."));
  else
    nim_lexer_fail (
        lexer, self->span, NIM_ERROR_SYNTAX,
        /* Translators: the placeholder quotes what was typed. */
        _ ("An operator is missing before “%s”. To multiply, write a star, as in 2 * k."), typed);
  return NULL;
}

static NimTerm *
add_term (NimConditionParser *self, NimTerm term)
{
  GPtrArray *terms = self->condition->terms;

  if (terms->len == NIM_MAX_CONDITION_TERMS)
    return fail (self, self->span, NIM_ERROR_LIMIT,
                 _ ("The limit for a condition is 200 numbers, letters and operators."));

  g_ptr_array_add (terms, g_memdup2 (&term, sizeof term));
  return terms->pdata[terms->len - 1];
}

/* Makes a term of the current token, and passes over that. */
static NimTerm *
take_term (NimConditionParser *self, NimTerm *left)
{
  NimTerm *term;

  if (self->token == NIM_OP_NUMBER && self->number > NIM_MAX_MATCHES)
    return fail (self, self->span, NIM_ERROR_LIMIT,
                 _ ("The limit for a number in a condition is 10^18."));

  term = add_term (self, (NimTerm){ .op = (NimOp) self->token,
                                    .number = (gint64) self->number,
                                    .left = left,
                                    .span = self->span });
  nim_condition_parser_advance (self);
  return term;
}

static NimTerm *read_level (NimConditionParser *self, Level level);

static NimTerm *
read_bracket (NimConditionParser *self)
{
  NimSpan open = self->span;
  NimTerm *inside;

  /* The rule's own braces are the first level. */
  if (++self->depth >= NIM_MAX_NESTING) {
    nim_lexer_fail (&self->lexer, open, NIM_ERROR_LIMIT,
                    /* Translators: the placeholder is the limit, a number. */
                    _ ("The limit for brackets within brackets is %u deep."), NIM_MAX_NESTING);
    return NULL;
  }

  nim_condition_parser_advance (self);
  inside = read_level (self, EITHER);
  if (inside == NULL)
    return NULL;
  if (self->token == END) {
    nim_lexer_fail (&self->lexer, open, NIM_ERROR_SYNTAX,
                    /* Translators: %c is a closing bracket. */
                    _ ("This bracket is never closed. Add “%c”."), ')');
    return NULL;
  }
  if (self->token != CLOSE)
    return fail_unexpected (self, TRUE);

  nim_condition_parser_advance (self);
  self->depth--;
  inside->bracketed = TRUE;
  return inside;
}

static NimTerm *
read_prefix (NimConditionParser *self, NimOp op, Level level)
{
  NimTerm *term = take_term (self, NULL);

  if (term == NULL)
    return NULL;

  term->op = op;
  term->right = read_level (self, level);
  return term->right != NULL ? term : NULL;
}

static NimTerm *
read_factor (NimConditionParser *self)
{
  while (self->token == NIM_OP_PLUS)
    nim_condition_parser_advance (self);

  if (self->token == NIM_OP_MINUS)
    return read_prefix (self, NIM_OP_NEGATE, FACTOR);
  if (self->token == OPEN)
    return read_bracket (self);
  if (self->token >= NIM_OP_NUMBER && self->token <= NIM_OP_K)
    return take_term (self, NULL);
  return fail_unexpected (self, FALSE);
}

/* Whether the next factor multiplies the last with no sign between them, as in "2k" and "3(n − k)".
 */
static gboolean
at_bare_factor (const NimConditionParser *self)
{
  return self->token == NIM_OP_N || self->token == NIM_OP_K || self->token == OPEN;
}

static NimTerm *
take_bare_product (NimConditionParser *self, NimTerm *left)
{
  if (!left->bracketed && (left->op == NIM_OP_DIVIDE || left->op == NIM_OP_MODULO))
    return fail (self, self->span, NIM_ERROR_AMBIGUOUS,
                 _ ("This could be part of the divisor, or multiply the result. Add brackets, as "
                    "in n / (2k) or (n / 2) k."));
  return add_term (self, (NimTerm){ .op = NIM_OP_TIMES, .left = left, .span = self->span });
}

/* Reads the rest of "k | n" as "n % k == 0". */
static NimTerm *
read_divides (NimConditionParser *self, NimTerm *divisor)
{
  NimTerm comparison = { .op = self->token == DIVIDES ? NIM_OP_EQUAL : NIM_OP_UNEQUAL };
  NimTerm remainder = { .op = NIM_OP_MODULO, .right = divisor, .span = self->span };

  nim_condition_parser_advance (self);
  remainder.left = read_level (self, SUM);
  if (remainder.left == NULL)
    return NULL;

  remainder.left->bracketed |= remainder.left->op < NIM_OP_NUMBER;
  remainder.right->bracketed |= remainder.right->op < NIM_OP_NUMBER;
  comparison.left = add_term (self, remainder);
  comparison.right =
      comparison.left != NULL ? add_term (self, (NimTerm){ .op = NIM_OP_NUMBER }) : NULL;
  return comparison.right != NULL ? add_term (self, comparison) : NULL;
}

static NimTerm *
read_level (NimConditionParser *self, Level level)
{
  static const int first_op[] = { NIM_OP_OR,   NIM_OP_AND,   NIM_OP_NOT,   NIM_OP_EQUAL,
                                  NIM_OP_PLUS, NIM_OP_TIMES, NIM_OP_NEGATE };
  NimTerm *left;

  if (level == FACTOR)
    return read_factor (self);
  if (level == NEGATION)
    return self->token == NIM_OP_NOT ? read_prefix (self, NIM_OP_NOT, NEGATION)
                                     : read_level (self, COMPARISON);

  left = read_level (self, level + 1);
  if (left != NULL && level == COMPARISON &&
      (self->token == DIVIDES || self->token == DOES_NOT_DIVIDE))
    return read_divides (self, left);

  for (guint i = 0; left != NULL; i++) {
    if (level == PRODUCT && at_bare_factor (self))
      left = take_bare_product (self, left);
    else if (self->token >= first_op[level] && self->token < first_op[level + 1])
      left = take_term (self, left);
    else
      break;
    if (left == NULL)
      return NULL;

    left->chained = level == COMPARISON && i > 0;
    left->right = read_level (self, level + 1);
    if (left->right == NULL)
      return NULL;
  }
  return left;
}

/* Python takes any number but 0 for true. Whoever writes "k == 1 or 2" or "n / 2" means something
 * else, though a bare remainder is a well-known way to say "not a multiple". */
static const NimTerm *
find_bare_number (const NimTerm *term)
{
  const NimTerm *found;

  if (term == NULL || nim_op_compares (term->op) || term->op == NIM_OP_MODULO)
    return NULL;
  if (term->op > NIM_OP_NOT)
    return term;

  found = find_bare_number (term->left);
  return found != NULL ? found : find_bare_number (term->right);
}

static gboolean
mentions_k (const NimTerm *term)
{
  return term != NULL &&
         (term->op == NIM_OP_K || mentions_k (term->left) || mentions_k (term->right));
}

static NimTerm *
check_meaning (NimConditionParser *self, NimTerm *root)
{
  const NimTerm *number = find_bare_number (root);

  if (!mentions_k (root))
    return fail (
        self, (NimSpan){ 0, self->lexer.length }, NIM_ERROR_AMBIGUOUS,
        _ ("This condition never mentions k, the number that is taken. To list what may be taken, "
           "write a set, as in sub{1..3}. To allow any number, add “and k > 0”."));
  if (number != NULL)
    return fail (self, number->span, NIM_ERROR_AMBIGUOUS,
                 _ ("This is a number, where something true or false belongs. Compare it, as in k "
                    "<= n / 2, or k == 1 or k == 2."));
  return root;
}

NimCondition *
nim_condition_parse (const char *text, NimSpan *where, GError **error)
{
  g_autoptr (NimCondition) self = g_new0 (NimCondition, 1);
  NimConditionParser parser = {
    .lexer = { .text = text, .length = strlen (text), .where = where, .error = error },
    .condition = self
  };

  self->terms = g_ptr_array_new_with_free_func (g_free);
  nim_condition_parser_advance (&parser);
  self->root = read_level (&parser, EITHER);
  if (self->root != NULL && parser.token != END)
    self->root = fail_unexpected (&parser, TRUE);
  if (self->root != NULL)
    self->root = check_meaning (&parser, self->root);

  return self->root != NULL ? g_steal_pointer (&self) : NULL;
}

void
nim_condition_upgrade (char **text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimCondition) condition = nim_condition_parse (*text, NULL, &error);

  if (condition == NULL && error->code == NIM_ERROR_AMBIGUOUS) {
    g_autofree char *old = *text;

    *text = g_strdup_printf ("(%s) != 0 and k > 0", old);
  }
}

void
nim_condition_free (NimCondition *self)
{
  g_ptr_array_unref (self->terms);
  g_free (self);
}
