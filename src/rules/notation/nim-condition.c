/* Evaluates a condition: exactly for one take, and by bounds for a whole range of them. Bounds
 * settle most ranges at once, which is how the moves of a row of 10^18 are found. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-position.h"
#include "rules/notation/nim-condition-private.h"

/* Shorter ranges that bounds do not settle are tried one take at a time. */
#define SHORTEST_SPLIT_RANGE 64U
/* For each term, in operations. */
#define COST_OF_A_VALUE 2U
#define COST_OF_BOUNDS 6U
#define ALLOWANCE_FOR_CHECKING 2000000U

/* In a bound, this stands for infinity. No exact value is as large. */
#define UNBOUNDED G_MAXINT64

typedef struct {
  gint64 n;
  gint64 k;
  const NimTerm *fault; /* The first term that had no value. */
} Point;

static gint64
floor_divide (gint64 a, gint64 b)
{
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static gint64
floor_modulo (gint64 a, gint64 b)
{
  gint64 remainder = a % b;

  return remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b : remainder;
}

static gint64
add (gint64 a, gint64 b)
{
  gint64 sum;

  if (__builtin_add_overflow (a, b, &sum))
    return a < 0 ? -UNBOUNDED : UNBOUNDED;
  return MAX (sum, -UNBOUNDED);
}

static gint64
multiply (gint64 a, gint64 b)
{
  gint64 product;

  if (__builtin_mul_overflow (a, b, &product))
    return (a < 0) != (b < 0) ? -UNBOUNDED : UNBOUNDED;
  return MAX (product, -UNBOUNDED);
}

static gboolean
compare (NimOp op, gint64 a, gint64 b)
{
  if (a == b)
    return op == NIM_OP_EQUAL || op == NIM_OP_AT_MOST || op == NIM_OP_AT_LEAST;
  return op == NIM_OP_UNEQUAL || (a < b ? op == NIM_OP_LESS || op == NIM_OP_AT_MOST
                                        : op == NIM_OP_MORE || op == NIM_OP_AT_LEAST);
}

static gint64 evaluate (const NimTerm *term, Point *point);

/* Stores the right side's value in @last. In a < b < c, the next comparison starts from it. */
static gboolean
evaluate_comparison (const NimTerm *term, Point *point, gint64 *last)
{
  gint64 left;

  if (!term->chained)
    left = evaluate (term->left, point);
  else if (!evaluate_comparison (term->left, point, &left))
    return FALSE;

  *last = evaluate (term->right, point);
  return compare (term->op, left, *last);
}

static gint64
evaluate_arithmetic (const NimTerm *term, Point *point)
{
  gint64 left = term->left != NULL ? evaluate (term->left, point) : 0;
  gint64 right = evaluate (term->right, point);
  gint64 result = UNBOUNDED;

  if (term->op == NIM_OP_TIMES)
    result = multiply (left, right);
  else if (term->op != NIM_OP_DIVIDE && term->op != NIM_OP_MODULO)
    result = add (left, term->op == NIM_OP_PLUS ? right : -right);
  else if (right != 0)
    result = term->op == NIM_OP_DIVIDE ? floor_divide (left, right) : floor_modulo (left, right);

  if (ABS (result) == UNBOUNDED && point->fault == NULL)
    point->fault = term;
  return result;
}

static gint64
evaluate (const NimTerm *term, Point *point)
{
  gint64 left;

  switch (term->op) {
  case NIM_OP_NUMBER:
    return term->number;
  case NIM_OP_N:
    return point->n;
  case NIM_OP_K:
    return point->k;
  case NIM_OP_NOT:
    return evaluate (term->right, point) == 0;
  case NIM_OP_OR:
  case NIM_OP_AND:
    left = evaluate (term->left, point);
    return (left != 0) == (term->op == NIM_OP_OR) ? left : evaluate (term->right, point);
  default:
    return nim_op_compares (term->op) ? evaluate_comparison (term, point, &left)
                                      : evaluate_arithmetic (term, point);
  }
}

typedef struct {
  gint64 low;
  gint64 high;
} Bounds;

typedef struct {
  Bounds n;
  Bounds k;
  gboolean may_divide_by_zero;
} Box;

static gboolean
is_false (Bounds bounds)
{
  return bounds.low == 0 && bounds.high == 0;
}

static gboolean
is_true (Bounds bounds)
{
  return bounds.low > 0 || bounds.high < 0;
}

static Bounds
join (Bounds a, Bounds b)
{
  return (Bounds){ MIN (a.low, b.low), MAX (a.high, b.high) };
}

/* A number that overflowed is known to be large, but not to be any one number. */
static Bounds
loosen (gint64 low, gint64 high)
{
  return (Bounds){ MIN (low, UNBOUNDED - 1), MAX (high, 1 - UNBOUNDED) };
}

static Bounds
bound_sum (Bounds a, Bounds b)
{
  return loosen (MIN (a.low, b.low) == -UNBOUNDED ? -UNBOUNDED : add (a.low, b.low),
                 MAX (a.high, b.high) == UNBOUNDED ? UNBOUNDED : add (a.high, b.high));
}

static Bounds
bound_difference (Bounds a, Bounds b)
{
  return bound_sum (a, (Bounds){ -b.high, -b.low });
}

/* Bounds for an operation, such as a product, whose least and greatest results come from the ends
 * of its operands' ranges. */
static Bounds
bound_corners (gint64 (*operate) (gint64, gint64), Bounds a, Bounds b)
{
  gint64 corners[] = { operate (a.low, b.low), operate (a.low, b.high), operate (a.high, b.low),
                       operate (a.high, b.high) };
  Bounds bounds = { corners[0], corners[0] };

  for (gsize i = 1; i < G_N_ELEMENTS (corners); i++)
    bounds = join (bounds, (Bounds){ corners[i], corners[i] });
  return loosen (bounds.low, bounds.high);
}

static Bounds
bound_division (NimOp op, Bounds a, Bounds b, Box *box)
{
  Bounds all = join (a, b);
  Bounds quotient;

  box->may_divide_by_zero |= !is_true (b);
  if (!is_true (b) || all.low == -UNBOUNDED || all.high == UNBOUNDED)
    return (Bounds){ -UNBOUNDED, UNBOUNDED };

  quotient = bound_corners (floor_divide, a, b);
  if (op == NIM_OP_DIVIDE)
    return quotient;
  if (quotient.low == quotient.high)
    return bound_difference (a, bound_corners (multiply, quotient, b));
  return b.low > 0 ? (Bounds){ 0, b.high - 1 } : (Bounds){ b.low + 1, 0 };
}

static Bounds bound (const NimTerm *term, Box *box);

static Bounds
bound_comparison (const NimTerm *term, Box *box, Bounds *last)
{
  Bounds before = { 1, 1 };
  Bounds result = { 1, 0 };
  Bounds difference;
  Bounds left = { 0, 0 };

  if (!term->chained)
    left = bound (term->left, box);
  else if (is_false (before = bound_comparison (term->left, box, &left)))
    return before;

  *last = bound (term->right, box);
  difference = bound_difference (left, *last);
  for (gint64 sign = CLAMP (difference.low, -1, 1); sign <= CLAMP (difference.high, -1, 1);
       sign++) {
    gint64 holds = compare (term->op, sign, 0);

    result = join (result, (Bounds){ holds, holds });
  }
  return (Bounds){ MIN (result.low, before.low), result.high };
}

static Bounds
bound_logic (const NimTerm *term, Box *box)
{
  Bounds left = bound (term->left, box);

  if (term->op == NIM_OP_OR ? is_true (left) : is_false (left))
    return left;
  if (is_true (left) || is_false (left))
    return bound (term->right, box);

  /* "and" passes its left side on only when that is 0, and "or" only when it is not. */
  if (term->op == NIM_OP_AND)
    left = (Bounds){ 0, 0 };
  else if (left.low == 0)
    left.low = 1;
  return join (left, bound (term->right, box));
}

static Bounds
bound (const NimTerm *term, Box *box)
{
  Bounds left = { 0, 0 };
  Bounds right;

  if (term->op == NIM_OP_NUMBER)
    return (Bounds){ term->number, term->number };
  if (term->op == NIM_OP_N || term->op == NIM_OP_K)
    return term->op == NIM_OP_N ? box->n : box->k;
  if (term->op == NIM_OP_OR || term->op == NIM_OP_AND)
    return bound_logic (term, box);
  if (nim_op_compares (term->op))
    return bound_comparison (term, box, &right);

  if (term->left != NULL)
    left = bound (term->left, box);
  right = bound (term->right, box);
  switch (term->op) {
  case NIM_OP_NOT:
    return (Bounds){ is_false (right), !is_true (right) };
  case NIM_OP_PLUS:
    return bound_sum (left, right);
  case NIM_OP_TIMES:
    return bound_corners (multiply, left, right);
  case NIM_OP_DIVIDE:
  case NIM_OP_MODULO:
    return bound_division (term->op, left, right, box);
  default:
    return bound_difference (left, right);
  }
}

static gboolean
divides_by_zero (const Point *point)
{
  return point->fault != NULL &&
         (point->fault->op == NIM_OP_DIVIDE || point->fault->op == NIM_OP_MODULO);
}

static gboolean
fail (NimScan *scan, const Point *point)
{
  const char *n = NIM_NUMBER ((guint64) point->n);
  const char *k = NIM_NUMBER ((guint64) point->k);

  if (divides_by_zero (point))
    g_set_error (&scan->error, NIM_ERROR, NIM_ERROR_SYNTAX,
                 /* Translators: both are numbers. Keep n and k as they are. */
                 _ ("The condition divides by zero when n is %s and k is %s."), n, k);
  else
    g_set_error (
        &scan->error, NIM_ERROR, NIM_ERROR_LIMIT,
        /* Translators: both are numbers. Keep n and k as they are. */
        _ ("A number in the condition passes the limit of 9 × 10^18 when n is %s and k is %s."), n,
        k);
  scan->where = point->fault->span;
  return FALSE;
}

static gboolean
scan_singly (const NimCondition *self, NimScan *scan, guint64 first, guint64 last)
{
  for (guint64 take = first; take <= last; take++) {
    Point point = { .n = (gint64) scan->size, .k = (gint64) take };
    gboolean holds = evaluate (self->root, &point) != 0;

    scan->spent += (guint64) COST_OF_A_VALUE * self->terms->len;
    if (point.fault != NULL)
      return fail (scan, &point);
    if (holds && !scan->visit (scan, take, take))
      return FALSE;
  }
  return TRUE;
}

gboolean
nim_condition_scan (const NimCondition *self, NimScan *scan, guint64 first, guint64 last)
{
  Box box = { .n = { (gint64) scan->size, (gint64) scan->size },
              .k = { (gint64) first, (gint64) last } };
  guint64 middle = first + (last - first) / 2;
  Bounds result;

  if (first > last)
    return TRUE;
  if (scan->spent >= scan->allowance)
    return FALSE;

  result = bound (self->root, &box);
  scan->spent += (guint64) COST_OF_BOUNDS * self->terms->len;
  if (!box.may_divide_by_zero && (is_true (result) || is_false (result)))
    return is_false (result) || scan->visit (scan, first, last);
  if (last - first < SHORTEST_SPLIT_RANGE)
    return scan_singly (self, scan, first, last);

  return nim_condition_scan (self, scan, first, middle) &&
         nim_condition_scan (self, scan, middle + 1, last);
}

/* Looks for a division by zero within @box, halving its longer side. Small rows come first. */
static gboolean
check_box (const NimCondition *self, NimScan *scan, Box box)
{
  Box other;
  gboolean by_n;

  box.k.high = MIN (box.k.high, box.n.high);
  box.may_divide_by_zero = FALSE;
  if (box.k.low > box.k.high || scan->spent >= scan->allowance)
    return TRUE;

  bound (self->root, &box);
  scan->spent += (guint64) COST_OF_BOUNDS * self->terms->len;
  if (!box.may_divide_by_zero)
    return TRUE;
  if (box.n.low == box.n.high && box.k.low == box.k.high) {
    Point point = { .n = box.n.low, .k = box.k.low };

    evaluate (self->root, &point);
    return !divides_by_zero (&point) || fail (scan, &point);
  }

  other = box;
  by_n = box.n.high - box.n.low >= box.k.high - box.k.low;
  if (by_n)
    other.n.low = (box.n.high = (box.n.low + box.n.high) / 2) + 1;
  else
    other.k.low = (box.k.high = (box.k.low + box.k.high) / 2) + 1;
  return check_box (self, scan, box) && check_box (self, scan, other);
}

gboolean
nim_condition_check (const NimCondition *self, NimSpan *where, GError **error)
{
  NimScan scan = { .allowance = ALLOWANCE_FOR_CHECKING };
  Bounds sizes = { 1, NIM_MAX_MATCHES };

  if (check_box (self, &scan, (Box){ sizes, sizes }))
    return TRUE;

  g_propagate_error (error, scan.error);
  if (where != NULL)
    *where = scan.where;
  return FALSE;
}
