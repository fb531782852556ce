/* Fibonacci Nim: the first move takes any number but not all, and each later one at most twice what
 * the move before took. The limit is the rule's parameter, so a move changes the rule.
 *
 * The player to move wins exactly when the smallest summand of the row's Zeckendorf sum is within
 * the limit. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "frame/nim-theory.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-number.h"
#include "rules/rows/nim-zeckendorf.h"

/* No formula is known for the values, so they come from a memo. Up to here they fit in a byte. */
#define LONGEST_VALUED 2000U
/* The summands of a longer row are too many matches to box, so they are written as digits. */
#define LONGEST_BOXED 60U

static NimRule *
new_limited (guint64 limit)
{
  return nim_rule_new (&nim_rule_class_fibonacci, NIM_NUMBER (limit),
                       g_memdup2 (&limit, sizeof limit));
}

static NimRule *
parse (const NimRuleClass *klass, const char *parameter, NimSpan *where, GError **error)
{
  guint64 limit;

  if (parameter == NULL)
    return nim_rule_new (klass, NULL, NULL);
  if (!nim_number_parse (parameter, &limit, where, error,
                         _ ("The braces hold the most that the next move may take, at least 1, as "
                            "in fibonacci{4}(20).")))
    return NULL;

  return new_limited (limit);
}

/* The most that the next move may take. */
static guint64
get_limit (const NimPart *part)
{
  const guint64 *limit = part->rule->data;

  return limit != NULL ? MIN (*limit, part->rows[0]) : MAX (part->rows[0], 1) - 1;
}

static char *
dup_label (const NimRule *rule)
{
  const guint64 *limit = rule->data;

  if (limit == NULL)
    /* Translators: a short label for a row from which any number but not all may be taken. */
    return g_strdup (_ ("take any, not all"));
  /* Translators: a short label. %s is the most that the next move may take. */
  return g_strdup_printf (_ ("take up to %s"), NIM_GROUPED (*limit));
}

static char *
dup_summary (const NimRule *rule)
{
  const guint64 *limit = rule->data;

  if (limit == NULL)
    return g_strdup (_ (rule->klass->summary));
  return g_strdup_printf (
      /* Translators: %s is a number of matches. */
      _ ("Take up to %s now. After that, take up to twice as many as your opponent just took."),
      NIM_NUMBER (*limit));
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  if (!nim_move_check_ends (part, move, error))
    return FALSE;
  if (move->cuts[0].taken <= get_limit (part))
    return TRUE;

  if (part->rule->data == NULL)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                     _ ("The first move must leave at least one match"));
  /* Translators: %s is a number of matches. */
  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("This move may take at most %s"),
                   NIM_NUMBER (get_limit (part)));
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  guint64 count = move->n_cuts > 0 ? move->cuts[0].taken + 1 : 1;

  return count <= get_limit (part) && nim_move_set_take (move, part, 0, count);
}

static void
apply (const NimPart *part, const NimMove *move, NimRemains *remains)
{
  nim_move_take_cuts (part, move, remains);
  remains->new_rule = new_limited (MIN (2 * move->cuts[0].taken, NIM_MAX_MATCHES));
}

/* A limit beyond the row's size is no limit. */
static NimRule *
dup_plainest (const NimPart *part)
{
  return part->rule->data != NULL ? new_limited (MAX (get_limit (part), 1))
                                  : nim_rule_ref (part->rule);
}

/* Each size can be met with each limit. */
static double
count_positions (const NimPart *part)
{
  double sizes = (double) part->rows[0] + 1;

  return sizes * sizes;
}

static gsize
locate (guint64 size, guint64 limit)
{
  return (gsize) (size * (size + 1) / 2 + MIN (limit, size));
}

/* Raising the limit by one adds one option, so each size's values are a running mex. */
static guint64
look_up (guint64 size, guint64 limit)
{
  static guint8 table[(LONGEST_VALUED + 1) * (LONGEST_VALUED + 2) / 2];
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    for (guint64 n = 1; n <= LONGEST_VALUED; n++) {
      gboolean seen[G_MAXUINT8 + 1] = { FALSE };
      guint8 mex = 0;

      for (guint64 count = 1; count <= n; count++) {
        seen[table[locate (n - count, 2 * count)]] = TRUE;
        while (seen[mex])
          mex++;
        table[locate (n, count)] = mex;
      }
    }
    g_once_init_leave (&ready, 1);
  }

  return table[locate (size, limit)];
}

static gboolean
value (const NimPart *part, NimBudget *budget, guint64 *result)
{
  if (part->rows[0] > LONGEST_VALUED)
    return FALSE;

  *result = look_up (part->rows[0], get_limit (part));
  return TRUE;
}

static guint64
find_smallest_summand (guint64 size)
{
  return nim_zeckendorf_get_weight (nim_zeckendorf_write (size).lowest);
}

static gboolean
is_lost (const NimPart *part)
{
  return find_smallest_summand (part->rows[0]) > get_limit (part);
}

/* What a winning move takes is less than half the smallest summand that it leaves, so it is the
 * last few summands of the row's own sum. */
static gboolean
list_winning (const NimPart *part, NimMove *move, NimMoveFunc func, gpointer data)
{
  guint64 size = part->rows[0];

  for (guint64 count = find_smallest_summand (size); count <= get_limit (part);
       count += find_smallest_summand (size - count)) {
    nim_move_set_take (move, part, 0, count);
    if ((count == size || find_smallest_summand (size - count) > 2 * count) && !func (move, data))
      return FALSE;
  }

  return TRUE;
}

/* Puts a box around each summand, and takes @label for the smallest. */
static void
box_summands (NimFrame *frame, const NimPart *part, char *label)
{
  for (guint64 left = part->rows[0]; left > 0; left -= find_smallest_summand (left)) {
    guint64 size = find_smallest_summand (left);

    nim_frame_mark_group (frame, (NimCut){ part->first_row, left - size, size },
                          g_steal_pointer (&label));
  }
  g_free (label);
}

static void
illustrate (NimFrame *frame, const NimPart *part)
{
  frame->grid = nim_zeckendorf_new_sheet (part);
  if (part->rows[0] > 0)
    /* Translators: both are numbers of matches. */
    frame->grid->caption = g_strdup_printf (_ ("The smallest part is %s, and the limit is %s"),
                                            NIM_GROUPED (find_smallest_summand (part->rows[0])),
                                            NIM_GROUPED (get_limit (part)));
  /* A move that is only pointed at has not changed the matches yet. */
  if (part->rows[0] == frame->position->rows[part->first_row])
    box_summands (frame, part, NULL);
}

static void
show_summands (NimFrame *frame, const NimPart *part, char *label)
{
  if (part->rows[0] > LONGEST_BOXED)
    frame->grid = nim_zeckendorf_new_sheet (part);
  box_summands (frame, part, label);
}

static void
sketch (NimFrame *frame, const NimPart *part)
{
  show_summands (frame, part, NULL);
}

static void
explain_summands (NimPosition *position, const NimPart *part, GPtrArray *steps)
{
  g_autofree char *sum = nim_zeckendorf_dup_sum (part->rows[0]);
  NimFrame *frame = nim_frame_new_with_grid (position, nim_zeckendorf_new_sheet (part));

  box_summands (frame, part, NULL);
  nim_steps_add (steps, NIM_STEP_PLAIN, "zeckendorf",
                 g_strdup (_ ("Split the row into Fibonacci numbers")),
                 find_smallest_summand (part->rows[0]) == part->rows[0]
                     ? g_strdup_printf (
                           /* Translators: %s is the size of the row. */
                           _ ("In 1, 2, 3, 5, 8, 13 … each number is the last two added up. %s is "
                              "one of them, so the row is a single part. Below, a 1 marks it."),
                           sum)
                     : g_strdup_printf (
                           /* Translators: as in "… 12 = 8 + 3 + 1." */
                           _ ("In 1, 2, 3, 5, 8, 13 … each number is the last two added up. Always "
                              "use the biggest that fits: %s = %s. Below, a 1 marks each part."),
                           NIM_NUMBER (part->rows[0]), sum),
                 frame);
}

static void
explain (NimPosition *position, const NimPart *part, const NimMove *winning, GPtrArray *steps)
{
  guint64 smallest = find_smallest_summand (part->rows[0]);
  NimFrame *frame = nim_frame_new (position);

  explain_summands (position, part, steps);
  /* Translators: a label beside the last few matches of a row. */
  show_summands (frame, part, g_strdup_printf (_ ("smallest part %s"), NIM_GROUPED (smallest)));
  nim_steps_add (
      steps, NIM_STEP_VERDICT, "verdict",
      /* Translators: %s is a number of matches. */
      g_strdup_printf (_ ("The smallest part is %s"), NIM_NUMBER (smallest)),
      nim_step_conclude (
          g_strdup_printf (
              winning != NULL
                  /* Translators: %s is a number of matches. */
                  ? _ ("You can take up to %s, which is enough for that whole part. Any part "
                       "before it is more than twice as big, so it stays out of reach.")
                  /* Translators: %s is a number of matches. */
                  : _ ("You can only take up to %s, and that isn’t enough for a whole part."),
              NIM_NUMBER (get_limit (part))),
          winning != NULL),
      frame);
}

static const NimRuleTheory theory = {
  .is_lost = is_lost,
  .list_winning = list_winning,
  .explain = explain,
  .illustrate = illustrate,
  .sketch = sketch,
  .aim = N_ ("Leave every part out of reach"),
  .goal = N_ ("If the row splits into parts of 1, 2, 3, 5, 8 and so on that are all too big to "
              "take, that’s a trap: whoever has to move from it loses."),
  .hint = N_ ("Split the row into 1, 2, 3, 5, 8, 13 and so on, always the biggest that fits first. "
              "What happens if you take just the smallest part?"),
  .losing = N_ ("There even the smallest part is too big to take, so it’s a trap: whoever has to "
                "move from it loses."),
  .restoring = N_ ("Any move breaks into a part, and lets your opponent take the smallest piece "
                   "that’s left of it."),
  .longest_valued = LONGEST_VALUED,
};

const NimRuleClass nim_rule_class_fibonacci = {
  .keyword = "fibonacci",
  .aliases = (const char *const[]){ "fib", "fibonacci-nim", NULL },
  .may_have_parameter = TRUE,
  .rows_form_one_game = TRUE,
  .n_rows = 1,
  .remembers_last_move = TRUE,
  .title = N_ ("Fibonacci Nim"),
  .summary = N_ ("Take up to twice as many as your opponent just took. The first move can take any "
                 "number, but not all."),
  .example = "fibonacci(20)",
  .parse = parse,
  .dup_label = dup_label,
  .check = check,
  .next_move = next_move,
  .apply = apply,
  .dup_plainest = dup_plainest,
  .count_positions = count_positions,
  .value = value,
  .dup_summary = dup_summary,
  .theory = &theory,
  .free_data = g_free,
};
