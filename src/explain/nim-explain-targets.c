/* Explains how the nim-sum gives the winning moves, or why there is none. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

#define MAX_TARGET_STEPS 3

typedef struct {
  NimFrame *table;
  guint64 sum;
  guint top;    /* The leftmost odd column. */
  GArray *rows; /* The first row of each part that has a winning move. */
} Targets;

static gboolean
is_nim_row (const Targets *targets, guint row)
{
  return nim_position_get_rule (targets->table->position, row)->klass->is_nim;
}

static const NimPart *
get_part (const Targets *targets, guint row)
{
  const NimPosition *position = targets->table->position;

  return &position->parts[nim_position_find_part (position, row)];
}

/* Names every row of the game that begins at @row. */
static void
list_rows (NimList *names, const Targets *targets, guint row)
{
  for (guint i = 0; i < get_part (targets, row)->n_rows; i++)
    nim_list_add (names, NIM_ROW_NAME (row + i));
}

/* Marks the game that begins at @row with its target. */
static void
mark_target (NimFrame *frame, const Targets *targets, guint row)
{
  guint first = frame->marks->len;

  nim_frame_mark_part (frame, get_part (targets, row), NULL);
  nim_mark_set_target (&g_array_index (frame->marks, NimMark, first),
                       nim_frame_get_value (frame, row), targets->sum);
}

static void
mark_ruled_out (NimFrame *frame, const Targets *targets, guint row)
{
  guint64 target = nim_frame_get_value (frame, row) ^ targets->sum;
  NimMark *mark = nim_frame_mark_row (
      frame, NIM_MARK_RULED_OUT, row,
      is_nim_row (targets, row)
          /* Translators: a label beside a row that has no winning move. */
          ? g_strdup_printf (_ ("would have to grow to %s"), NIM_GROUPED (target))
          /* Translators: a label beside a row that has no winning move. */
          : g_strdup_printf (_ ("cannot reach the value %s"), NIM_GROUPED (target)));

  /* Translators: a very short label beside a row that has no winning move. */
  mark->brief = g_strdup (_ ("no good"));
  for (guint i = 1; i < MIN (get_part (targets, row)->n_rows, NIM_MAX_MARKED_ROWS); i++)
    nim_frame_mark_row (frame, NIM_MARK_RULED_OUT, row + i, NULL);
}

static char *
describe_other_rows (const NimAnalysis *analysis, const Targets *targets)
{
  g_auto (NimList) raised = { 0 };

  for (guint i = 0; i < targets->rows->len; i++) {
    guint row = g_array_index (targets->rows, guint, i);

    if ((nim_frame_get_value (targets->table, row) & nim_bit (targets->top)) == 0)
      list_rows (&raised, targets, row);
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
  if (!analysis->complete || targets->rows->len == analysis->position->n_parts)
    return NULL;
  if (nim_position_is_plain_nim (analysis->position))
    return g_strdup (_ ("A row with a 0 there would have to grow."));
  return g_strdup (_ ("A row with a 0 there would need a higher value, and none can reach it."));
}

static void
explain_rows (NimExplainer *self, const Targets *targets)
{
  const NimAnalysis *analysis = self->analysis;
  NimFrame *frame = nim_frame_copy (targets->table);
  g_autofree char *column = nim_dup_column_name (targets->top);
  g_autofree char *others = describe_other_rows (analysis, targets);
  g_auto (NimList) names = { 0 };
  g_autofree char *reason =
      /* Translators: %s is like "4s". */
      g_strdup_printf (_ ("A winning move makes every column even. A row with a 1 in the leftmost "
                          "odd column, the %s, can always do that."),
                       column);
  guint next = 0;

  frame->focus = nim_bit (targets->top);
  for (guint row = 0; row < frame->position->n_rows; row++) {
    gboolean wins = next < targets->rows->len && g_array_index (targets->rows, guint, next) == row;

    if (wins) {
      list_rows (&names, targets, row);
      nim_frame_mark_part (frame, get_part (targets, row), NULL);
      next++;
    } else if (analysis->complete && row < NIM_MAX_MARKED_ROWS &&
               nim_frame_get_value (frame, row) != NIM_NO_VALUE) {
      mark_ruled_out (frame, targets, row);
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
explain_target (NimExplainer *self, const Targets *targets, guint row)
{
  NimFrame *frame = nim_frame_copy (targets->table);
  guint64 value = nim_frame_get_value (frame, row);
  guint64 target = value ^ targets->sum;
  const char *name = NIM_ROW_NAME (row);
  g_autofree char *game = nim_part_dup_name (get_part (targets, row));
  char *title =
      get_part (targets, row)->n_rows > 1
          /* Translators: the first %s is like "rows A and B". */
          ? g_strdup_printf (_ ("The target for %s is the value %s"), game, NIM_NUMBER (target))
          : is_nim_row (targets, row)
                ? g_strdup_printf (_ ("Row %s’s target is %s"), name, NIM_NUMBER (target))
                /* Translators: a row's letter, and a number. */
                : g_strdup_printf (_ ("Row %s’s target is the value %s"), name,
                                   NIM_NUMBER (target));

  frame->focus = targets->sum;
  mark_target (frame, targets, row);
  nim_step_set_row (
      nim_steps_add (self->steps, NIM_STEP_TARGET, "target", title,
                     g_strdup_printf (
                         /* Translators: as in "… and keep the rest. That is written 3 ⊕ 2 = 1." */
                         _ ("Flip its digit in each odd column, and keep the rest. That is written "
                            "%s ⊕ %s = %s."),
                         NIM_NUMBER (value), NIM_NUMBER (targets->sum), NIM_NUMBER (target)),
                     frame),
      row);
}

static void
explain_other_targets (NimExplainer *self, const Targets *targets)
{
  NimFrame *frame = nim_frame_copy (targets->table);

  frame->focus = targets->sum;
  for (guint i = 1; i < targets->rows->len; i++)
    mark_target (frame, targets, g_array_index (targets->rows, guint, i));
  nim_steps_add (
      self->steps, NIM_STEP_PLAIN, "targets", g_strdup (_ ("The other rows work the same way")),
      g_strdup_printf (
          /* Translators: the placeholder is a value, such as 5. */
          _ ("Each one’s target is its own value ⊕ %s: its digits, flipped in the odd columns."),
          NIM_NUMBER (targets->sum)),
      frame);
}

static void
explain_after (NimExplainer *self, const NimFrame *table)
{
  const NimMove *move = self->analysis->winning_moves->pdata[0];
  NimFrame *frame = nim_frame_new_after (self->analysis->position, move);
  const NimPosition *position = self->analysis->position;
  g_autofree char *made = nim_move_dup_words (move, self->analysis->position, NIM_PHRASE_GERUND);
  g_autoptr (GArray) values = nim_solver_dup_values (self->solver, frame->position);

  frame->n_columns = table->n_columns;
  if (values != NULL && !nim_explain_add_table (self->solver, frame, NULL)) {
    /* One game is left, which has a theory; but this explanation is about values. */
    nim_frame_set_table (frame, NIM_TABLE_DIGITS, values);
    frame->summed = G_MAXUINT64;
  }
  frame->bundled = values != NULL;
  if (frame->position->n_rows == position->n_rows)
    nim_frame_mark_row (frame, NIM_MARK_NOTE, position->parts[move->part].first_row, NULL)
        ->flipped = nim_frame_get_sum (table);
  nim_steps_add (self->steps, NIM_STEP_AFTER, "after", g_strdup (_ ("Now every column is even")),
                 /* Translators: %s is like "taking 4 from row E". */
                 g_strdup_printf (_ ("After %s, the nim-sum is 0. Any reply makes a column "
                                     "odd, and you can even it out again."),
                                  made),
                 frame);
}

static void
explain_loss (NimExplainer *self)
{
  nim_steps_add (
      self->steps, NIM_STEP_TRY, "try", g_strdup (_ ("Every move spoils it")),
      g_strdup (
          nim_position_is_plain_nim (self->analysis->position)
              ? _ ("A move changes the digits of just one row, so some column turns odd, and the "
                   "other player can even it out again.")
              : _ ("A move changes the value of just one game, so some column turns odd, and the "
                   "other player can even it out again.")),
      nim_explain_new_table_frame (self->analysis));
}

void
nim_explain_targets (NimExplainer *self)
{
  const NimAnalysis *analysis = self->analysis;
  g_autoptr (NimFrame) table = nim_explain_new_table_frame (analysis);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  Targets targets = { .table = table, .sum = nim_frame_get_sum (table), .rows = rows };

  if (analysis->outcome == NIM_OUTCOME_LOSS) {
    explain_loss (self);
    return;
  }

  targets.top = nim_count_digits (targets.sum) - 1;
  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];
    guint row = analysis->position->parts[move->part].first_row;

    if (rows->len == 0 || g_array_index (rows, guint, rows->len - 1) != row)
      g_array_append_val (rows, row);
  }

  explain_rows (self, &targets);
  for (guint i = 0; i < (rows->len <= MAX_TARGET_STEPS ? rows->len : 1); i++)
    explain_target (self, &targets, g_array_index (rows, guint, i));
  if (rows->len > MAX_TARGET_STEPS)
    explain_other_targets (self, &targets);
  nim_explain_moves (self, nim_frame_copy (table));
  explain_after (self, table);
}

void
nim_explain_lone_value (NimExplainer *self)
{
  const NimAnalysis *analysis = self->analysis;
  g_autoptr (NimFrame) table = nim_explain_new_table_frame (analysis);
  NimFrame *frame = nim_frame_new (analysis->position);

  nim_frame_set_table (frame, NIM_TABLE_VALUES, analysis->values);
  if (analysis->outcome == NIM_OUTCOME_LOSS) {
    nim_steps_add (
        self->steps, NIM_STEP_TRY, "try", g_strdup (_ ("The player to move loses")),
        g_strdup (_ ("The value is 0, so this is a P-position: no move keeps it at 0, and "
                     "a reply can always bring it back.")),
        frame);
    return;
  }

  nim_steps_add (self->steps, NIM_STEP_VERDICT, "verdict", g_strdup (_ ("The player to move wins")),
                 g_strdup (_ ("The value is not 0, so this is an N-position. A winning move leaves "
                              "one row of value 0, or two of equal value, which cancel.")),
                 frame);
  nim_explain_moves (self, nim_frame_new (analysis->position));
  explain_after (self, table);
}
