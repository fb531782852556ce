/* Staircase Nim: move any number of matches from one step to the next below. The first row is the
 * lowest step, and matches leave the board from it.
 *
 * Every move changes exactly one odd step, and any odd step can be lowered at will. So the value is
 * the nim-sum of the odd steps. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "frame/nim-theory.h"
#include "rules/nim-registry.h"

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  if (move->n_cuts == 1)
    return nim_move_check_ends (part, move, error);

  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("A move takes matches from only one step"));
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  guint64 count = move->n_cuts > 0 ? move->cuts[0].taken + 1 : 1;

  for (guint index = move->n_cuts > 0 ? move->cuts[0].row - part->first_row : 0;
       index < part->n_rows; index++, count = 1) {
    if (nim_move_set_take (move, part, index, count))
      return TRUE;
  }

  return FALSE;
}

static void
apply (const NimPart *part, const NimMove *move, NimRemains *remains)
{
  guint index = move->cuts[0].row - part->first_row;

  remains->rows[index] -= move->cuts[0].taken;
  if (index > 0)
    remains->rows[index - 1] += move->cuts[0].taken;
}

static char *
dup_move_words (const NimPart *part, const NimMove *move, NimPhrase phrase)
{
  const NimCut *cut = &move->cuts[0];

  if (cut->row == part->first_row)
    return NULL;

  return g_strdup_printf (
      NIM_CHOOSE_PHRASE (
          phrase,
          /* Translators: a number of matches, and the letters of two steps of a staircase. */
          _ ("Move %s from row %s down to row %s"),
          /* Translators: a number of matches, and the letters of two rows. */
          _ ("move %s from row %s down to row %s"),
          /* Translators: a number of matches, and the letters of two rows. */
          _ ("moves %s from row %s down to row %s"),
          /* Translators: a number of matches, and the letters of two rows. */
          _ ("moved %s from row %s down to row %s"),
          /* Translators: a number of matches, and the letters of two rows. */
          _ ("moving %s from row %s down to row %s")),
      NIM_NUMBER (cut->taken), NIM_PART_ROW_NAME (part, cut->row),
      NIM_PART_ROW_NAME (part, cut->row - 1));
}

static char *
dup_cut_words (const NimPart *part, const NimCut *cut, NimPhrase phrase)
{
  if (cut->row == part->first_row)
    return NULL;
  if (phrase == NIM_PHRASE_PAST)
    /* Translators: a label on a staircase, with a number of matches. */
    return g_strdup_printf (_ ("moved %s down"), NIM_GROUPED (cut->taken));
  if (phrase == NIM_PHRASE_PRESENT)
    /* Translators: a label on a staircase, with a number of matches. */
    return g_strdup_printf (_ ("moves %s down"), NIM_GROUPED (cut->taken));
  /* Translators: a label on a staircase, with a number of matches. */
  return g_strdup_printf (_ ("move %s down"), NIM_GROUPED (cut->taken));
}

static gboolean
check_rows (const NimPart *part, GError **error)
{
  if (nim_part_count_matches (part) <= NIM_MAX_GATHERED)
    return TRUE;

  return nim_fail (
      error, NIM_ERROR_LIMIT,
      _ ("These matches can gather in one row, so the limit for them all together is 4 × 10^18."));
}

/* A step can come to hold its own matches and all those above it. */
static double
count_positions (const NimPart *part)
{
  double gathered = 0;
  double count = 1;

  for (guint index = part->n_rows; index-- > 0;) {
    gathered += (double) part->rows[index];
    count *= gathered + 1;
  }

  return count;
}

/* Steps are counted from 1, and rows from 0. */
static gboolean
is_odd_step (guint index)
{
  return index % 2 == 0;
}

static guint64
add_odd_steps (const NimPart *part)
{
  guint64 sum = 0;

  for (guint index = 0; index < part->n_rows; index += 2)
    sum ^= part->rows[index];

  return sum;
}

static gboolean
value (const NimPart *part, NimBudget *budget, guint64 *result)
{
  *result = add_odd_steps (part);
  return TRUE;
}

/* An odd step comes to its new size by losing matches, or by gaining them from the step above. */
static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  guint64 change = add_odd_steps (part) ^ target;

  for (guint index = move->n_cuts > 0 ? move->cuts[0].row - part->first_row + 1 : 0;
       index < part->n_rows; index++) {
    guint64 size = part->rows[is_odd_step (index) ? index : index - 1];
    guint64 wanted = size ^ change;

    if (is_odd_step (index) == (wanted < size) &&
        nim_move_set_take (move, part, index, MAX (size, wanted) - MIN (size, wanted)))
      return TRUE;
  }

  return FALSE;
}

static gboolean
is_lost (const NimPart *part)
{
  return add_odd_steps (part) == 0;
}

/* Labels each step with a mark of the kind @odd or @even. */
static void
label_steps (NimFrame *frame, const NimPart *part, NimMarkKind odd, NimMarkKind even)
{
  for (guint index = 0; index < MIN (part->n_rows, NIM_MAX_ROWS_ON_BOARD); index++) {
    NimMark *mark = nim_frame_mark_row (
        frame, is_odd_step (index) ? odd : even, part->first_row + index,
        g_strdup_printf (
            is_odd_step (index)
                /* Translators: a label beside a row of a staircase; the lowest is 1. */
                ? _ ("step %u, odd")
                /* Translators: a label beside a row of a staircase; the lowest is 1. */
                : _ ("step %u, even"),
            index + 1));

    mark->brief = g_strdup (is_odd_step (index) ? _ ("odd") : _ ("even"));
  }
}

static void
illustrate (NimFrame *frame, const NimPart *part)
{
  nim_frame_set_sizes (frame, part, 2);
  frame->summed = G_MAXUINT64;
}

static void
sketch (NimFrame *frame, const NimPart *part)
{
  label_steps (frame, part, NIM_MARK_NOTE, NIM_MARK_NOTE);
  nim_frame_show_bundles (frame, part, 2);
}

static NimFrame *
new_steps_frame (NimPosition *position, const NimPart *part, gboolean odd)
{
  NimFrame *frame = nim_frame_new (position);

  label_steps (frame, part, odd ? NIM_MARK_FOCUS : NIM_MARK_NOTE,
               odd ? NIM_MARK_NOTE : NIM_MARK_FOCUS);
  return frame;
}

static void
explain_target (NimPosition *position, const NimPart *part, const NimMove *winning,
                GPtrArray *steps)
{
  NimFrame *frame = nim_frame_new (position);
  guint64 sum = add_odd_steps (part);
  guint row = winning->cuts[0].row - (is_odd_step (winning->cuts[0].row - part->first_row) ? 0 : 1);
  guint64 size = position->rows[row];

  sketch (frame, part);
  illustrate (frame, part);
  frame->focus = sum;
  nim_mark_set_target (nim_frame_mark_row (frame, NIM_MARK_FOCUS, row, NULL), size, sum);
  nim_steps_add (
      steps, NIM_STEP_PLAIN, "target",
      /* Translators: a row's letter, and a number. */
      g_strdup_printf (_ ("Row %s’s target is %s"), NIM_PART_ROW_NAME (part, row),
                       NIM_NUMBER (size ^ sum)),
      g_strdup (_ ("Flip its digit in each odd column, and keep the others. Unlike a Nim row, a "
                   "step can also grow to its target, with matches from the step above.")),
      frame);
}

static void
explain (NimPosition *position, const NimPart *part, const NimMove *winning, GPtrArray *steps)
{
  NimFrame *frame = nim_frame_new (position);
  guint64 sum = add_odd_steps (part);

  sketch (frame, part);
  illustrate (frame, part);
  if (part->n_rows > 1)
    nim_steps_add (
        steps, NIM_STEP_PLAIN, "no-nim-sum", g_strdup (_ ("The even steps don’t count")),
        g_strdup (_ ("If your opponent moves matches off an even step, you move the same ones "
                     "straight on. That leaves the odd steps just as they were.")),
        new_steps_frame (position, part, FALSE));
  nim_steps_add (steps, NIM_STEP_PLAIN, "odd-steps",
                 g_strdup (_ ("The odd steps are a game of Nim")),
                 g_strdup (_ ("Matches that leave an odd step land where they don’t count. That’s "
                              "as good as taking them, so the odd steps work like Nim rows.")),
                 new_steps_frame (position, part, TRUE));

  nim_steps_add (
      steps, NIM_STEP_COLUMNS, "digits", g_strdup (_ ("The bundles are binary digits")),
      g_strdup (_ ("Write 1 where an odd step has a bundle and 0 where it has none. What doesn’t "
                   "pair off in the columns is called the nim-sum, written ⊕.")),
      nim_frame_copy (frame));
  frame->focus = sum;
  nim_steps_add (
      steps, NIM_STEP_VERDICT, "verdict",
      /* Translators: the placeholder is a value, such as 5. */
      g_strdup_printf (_ ("The odd steps have the nim-sum %s"), NIM_NUMBER (sum)),
      nim_step_conclude (g_strdup (sum == 0 ? _ ("Every bundle has a partner, and it’s your move.")
                                            : _ ("Some bundle has no partner, and you can make "
                                                 "everything pair off in one move.")),
                         sum != 0),
      frame);
  if (winning != NULL)
    explain_target (position, part, winning, steps);
}

static gboolean
is_plain_move (const NimPart *part, const NimMove *move)
{
  return is_odd_step (move->cuts[0].row - part->first_row);
}

static const NimRuleTheory theory = {
  .is_lost = is_lost,
  .explain = explain,
  .illustrate = illustrate,
  .sketch = sketch,
  .is_plain_move = is_plain_move,
  .aim = N_ ("Pair off the bundles on the odd steps"),
  .goal = N_ ("If the odd steps make bundles of 1, 2, 4, 8 and so on that all pair off, that’s a "
              "trap: whoever has to move from it loses."),
  .hint = N_ ("Only the first step, the third, the fifth and so on count. Play them like Nim rows: "
              "which is the biggest bundle with no partner?"),
  .losing = N_ ("There the bundles on the odd steps all pair off, so it’s a trap: whoever has to "
                "move from it loses."),
  .restoring = N_ ("Any move changes just one odd step, so some column turns odd. Your opponent "
                   "can always even it out again."),
  .valuing = N_ ("Only the odd steps count. Split them into 1s, 2s, 4s and so on, cross out the "
                 "pairs, and add up the rest."),
};

const NimRuleClass nim_rule_class_staircase = {
  .keyword = "staircase",
  .aliases = (const char *const[]){ "stairs", "staircase-nim", NULL },
  .rows_form_one_game = TRUE,
  .board = NIM_BOARD_TERRACES,
  .title = N_ ("Staircase Nim"),
  .summary =
      N_ ("Move any number of matches down one step. From the bottom step they leave the game."),
  /* Translators: a short label for the rows of a staircase. */
  .label = N_ ("move down a step"),
  .example = "staircase(2,3,4,2)",
  .check = check,
  .next_move = next_move,
  .apply = apply,
  .dup_move_words = dup_move_words,
  .dup_cut_words = dup_cut_words,
  .instruction = N_ ("Pick a match to move it and all those after it one step down."),
  .count_positions = count_positions,
  .value = value,
  .next_move_to = next_move_to,
  .check_rows = check_rows,
  .theory = &theory,
};
