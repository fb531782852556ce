/* Explains how the nim-sum gives the winning moves, or why there is none. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

#define MAX_TARGET_STEPS 3

typedef struct {
  NimFrame *table;
  guint64 sum;
  guint top;        /* The leftmost odd column. */
  GPtrArray *parts; /* Those that have a winning move, in order. */
} Targets;

static void
list_rows (NimList *names, const NimPart *part)
{
  for (guint i = 0; i < part->n_rows; i++)
    nim_list_add (names, NIM_PART_ROW_NAME (part, part->first_row + i));
}

static void
mark_target (NimFrame *frame, const Targets *targets, const NimPart *part)
{
  guint first = frame->marks->len;

  nim_frame_mark_part (frame, part, NULL);
  nim_mark_set_target (&g_array_index (frame->marks, NimMark, first),
                       nim_frame_get_value (frame, part->first_row), targets->sum);
}

static void
mark_ruled_out (NimFrame *frame, const Targets *targets, const NimPart *part)
{
  guint64 target = nim_frame_get_value (frame, part->first_row) ^ targets->sum;
  NimMark *mark = nim_frame_mark_row (
      frame, NIM_MARK_RULED_OUT, part->first_row,
      part->rule->klass->is_nim
          /* Translators: a label beside a row that has no winning move. */
          ? g_strdup_printf (_ ("would have to grow to %s"), NIM_GROUPED (target))
          /* Translators: a label beside a row that has no winning move. */
          : g_strdup_printf (_ ("can’t reach the value %s"), NIM_GROUPED (target)));

  /* Translators: a very short label beside a row that has no winning move. */
  mark->brief = g_strdup (_ ("no good"));
  for (guint i = 1; i < MIN (part->n_rows, NIM_MAX_ROWS_ON_BOARD); i++)
    nim_frame_mark_row (frame, NIM_MARK_RULED_OUT, part->first_row + i, NULL);
}

static char *
describe_other_rows (const NimAnalysis *analysis, const Targets *targets)
{
  g_auto (NimList) raised = { 0 };

  for (guint i = 0; i < targets->parts->len; i++) {
    const NimPart *part = targets->parts->pdata[i];

    if ((nim_frame_get_value (targets->table, part->first_row) & nim_bit (targets->top)) == 0)
      list_rows (&raised, part);
  }

  if (raised.length == 1)
    return g_strdup_printf (
        /* Translators: %s is a row's letter. */
        _ ("Row %s has a 0 there, but its rule lets it move up to the value that it needs."),
        nim_list_join (&raised, NIM_LIST_AND));
  if (raised.length > 1)
    /* Translators: %s is like "A and C". */
    return g_strdup_printf (_ ("Rows %s have a 0 there, but their rules let them move up to the "
                               "values that they need."),
                            nim_list_join (&raised, NIM_LIST_AND));
  if (!analysis->complete || targets->parts->len == analysis->position->n_parts)
    return NULL;
  if (nim_position_is_plain_nim (analysis->position))
    return g_strdup (_ ("A row with a 0 there would have to grow."));
  return g_strdup (_ ("A row with a 0 there would need a higher value, and none can reach it."));
}

static void
explain_rows (NimExplainer *self, const Targets *targets)
{
  NimFrame *frame = nim_frame_copy (targets->table);
  g_autofree char *column = nim_dup_column_name (targets->top);
  g_autofree char *others = describe_other_rows (self->analysis, targets);
  g_auto (NimList) names = { 0 };
  g_autofree char *reason =
      /* Translators: %s is like "4s". */
      g_strdup_printf (_ ("You need to make every column even. Look at the biggest odd one, the "
                          "%s: any row with a 1 there can do it."),
                       column);
  guint next = 0;

  frame->focus = nim_bit (targets->top);
  for (guint i = 0; i < self->position->n_parts; i++) {
    const NimPart *part = &self->position->parts[i];

    if (next < targets->parts->len && targets->parts->pdata[next] == part) {
      list_rows (&names, part);
      nim_frame_mark_part (frame, part, NULL);
      next++;
    } else if (self->analysis->complete && part->first_row < NIM_MAX_ROWS_ON_BOARD) {
      mark_ruled_out (frame, targets, part);
    }
  }

  nim_steps_add (self->steps, NIM_STEP_COLUMNS, "rows",
                 /* Translators: %s is a row's letter. */
                 g_strdup_printf (names.length == 1 ? _ ("Row %s can cancel the nim-sum")
                                                    /* Translators: %s is like "A and C". */
                                                    : _ ("Rows %s can cancel the nim-sum"),
                                  nim_list_join (&names, NIM_LIST_AND)),
                 g_strjoin (" ", reason, others, NULL), frame);
}

static void
explain_target (NimExplainer *self, const Targets *targets, const NimPart *part)
{
  NimFrame *frame = nim_frame_copy (targets->table);
  guint64 value = nim_frame_get_value (frame, part->first_row);
  guint64 target = value ^ targets->sum;
  const char *name = NIM_PART_ROW_NAME (part, part->first_row);
  g_autofree char *game = nim_part_dup_name (part);
  char *title;

  if (part->n_rows > 1)
    /* Translators: the first %s is like "rows A and B". */
    title = g_strdup_printf (_ ("The target for %s is the value %s"), game, NIM_NUMBER (target));
  else if (part->rule->klass->is_nim)
    /* Translators: a row's letter, and a number. */
    title = g_strdup_printf (_ ("Row %s’s target is %s"), name, NIM_NUMBER (target));
  else
    /* Translators: a row's letter, and a number. */
    title = g_strdup_printf (_ ("Row %s’s target is the value %s"), name, NIM_NUMBER (target));

  frame->focus = targets->sum;
  mark_target (frame, targets, part);
  nim_step_set_row (
      nim_steps_add (
          self->steps, NIM_STEP_TARGET, "target", title,
          g_strdup_printf (
              /* Translators: as in "… and keep the others. In short, 3 ⊕ 2 = 1." */
              _ ("Flip its digit in each odd column, and keep the others. In short, %s ⊕ %s = %s."),
              NIM_NUMBER (value), NIM_NUMBER (targets->sum), NIM_NUMBER (target)),
          frame),
      part->first_row);
}

static void
explain_other_targets (NimExplainer *self, const Targets *targets)
{
  NimFrame *frame = nim_frame_copy (targets->table);

  frame->focus = targets->sum;
  for (guint i = 1; i < targets->parts->len; i++)
    mark_target (frame, targets, targets->parts->pdata[i]);
  nim_steps_add (self->steps, NIM_STEP_PLAIN, "targets",
                 g_strdup (_ ("The other rows work the same way")),
                 g_strdup_printf (
                     /* Translators: the placeholder is a value, such as 5. */
                     _ ("Flip their digits in the odd columns too. That’s each one ⊕ %s."),
                     NIM_NUMBER (targets->sum)),
                 frame);
}

/* Whether any row has a bundle to show. Without one, the bundled board would be empty. */
static gboolean
has_bundles (const NimFrame *frame)
{
  for (guint column = 0; column < frame->n_columns; column++) {
    if (nim_frame_count_ones (frame, column) > 0)
      return TRUE;
  }

  return FALSE;
}

static void
explain_after (NimExplainer *self, const NimFrame *table)
{
  const NimMove *move = nim_explain_choose_move (self->analysis);
  NimFrame *frame = nim_frame_new_after (self->position, move);
  g_autofree char *made = nim_move_dup_words (move, self->position, NIM_PHRASE_GERUND);

  frame->n_columns = table->n_columns;
  nim_explain_show_sum (self, frame);
  frame->bundled = has_bundles (frame);
  if (frame->position->n_rows == self->position->n_rows)
    nim_frame_mark_row (frame, NIM_MARK_NOTE, self->position->parts[move->part].first_row, NULL)
        ->flipped = nim_frame_get_sum (table);
  nim_steps_add (self->steps, NIM_STEP_AFTER, "after", g_strdup (_ ("Now every column is even")),
                 /* Translators: %s is like "taking 4 from row E". */
                 g_strdup_printf (_ ("After %s, the nim-sum is 0 and your opponent is in a trap. "
                                     "Whatever they do, you can even out the columns again."),
                                  made),
                 frame);
}

static void
explain_loss (NimExplainer *self)
{
  nim_steps_add (self->steps, NIM_STEP_TRY, "try", g_strdup (_ ("No move gets you out")),
                 g_strdup (nim_position_is_plain_nim (self->position)
                               ? _ ("Your move changes just one row, so some column turns odd. "
                                    "Your opponent can always even it out again.")
                               : _ ("Your move changes just one value, so some column turns odd. "
                                    "Your opponent can always even it out again.")),
                 nim_explain_new_table_frame (self->analysis));
}

void
nim_explain_targets (NimExplainer *self)
{
  const NimAnalysis *analysis = self->analysis;
  g_autoptr (NimFrame) table = nim_explain_new_table_frame (analysis);
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  Targets targets = { .table = table, .sum = nim_frame_get_sum (table), .parts = parts };

  if (analysis->outcome == NIM_OUTCOME_LOSS) {
    explain_loss (self);
    return;
  }

  targets.top = nim_count_digits (targets.sum) - 1;
  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];
    NimPart *part = &self->position->parts[move->part];

    if (parts->len == 0 || parts->pdata[parts->len - 1] != part)
      g_ptr_array_add (parts, part);
  }

  explain_rows (self, &targets);
  for (guint i = 0; i < (parts->len <= MAX_TARGET_STEPS ? parts->len : 1); i++)
    explain_target (self, &targets, parts->pdata[i]);
  if (parts->len > MAX_TARGET_STEPS)
    explain_other_targets (self, &targets);
  nim_explain_moves (self, nim_frame_copy (table));
  explain_after (self, table);
}
