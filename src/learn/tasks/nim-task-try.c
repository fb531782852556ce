/* <try>: see a result hold for numbers of one's own. Its "law" attribute says which result.
 * With a "goal", the rows are to be changed until they meet it. */

#include "learn/nim-attempt-private.h"

#define LONGEST_ROW 15U
#define LONGEST_ROW_ON_A_SIDE 7U

static void
try_outcome (NimAttempt *self)
{
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (self->solver, self->position);
  char *reason = nim_attempt_explain_outcome (self);

  nim_frame_mark_winning (nim_attempt_reset_board (self), analysis->winning_moves);
  nim_attempt_report (self,
                      g_strdup (analysis->outcome == NIM_OUTCOME_WIN ? _ ("You can win from here")
                                                                     : _ ("This is a trap")),
                      reason);
}

/* Shows the position with the row that makes it lost, and gives that row's size. */
static guint64
show_missing_row (NimAttempt *self)
{
  guint64 size = nim_attempt_find_missing_row (self, self->position);
  g_autoptr (NimPosition) longer = nim_attempt_dup_with_row (self->position, size);

  nim_frame_mark_row (nim_attempt_show (self, longer, self->task->spec.show), NIM_MARK_FOCUS,
                      longer->n_rows - 1, NULL);
  return size;
}

static void
try_missing (NimAttempt *self)
{
  guint64 size = show_missing_row (self);
  g_autofree char *rows = nim_prose_dup_rows (self->frame->position, 0);

  nim_attempt_report (
      /* Translators: %s is a number. */
      self, g_strdup_printf (_ ("The missing row is %s"), NIM_NUMBER (size)),
      g_strdup_printf (
          /* Translators: %s is a position, such as (1, 2, 3). */
          _ ("%s is a trap. With any other size in the last row, you could win."), rows));
}

static void
try_sides (NimAttempt *self)
{
  const NimPosition *both = self->position;
  guint split = nim_position_find_part (both, self->task->spec.split);
  g_autoptr (NimPosition) left = nim_position_new (both->parts, split, FALSE);
  g_autoptr (NimPosition) right =
      nim_position_new (both->parts + split, both->n_parts - split, FALSE);
  guint lost =
      (nim_attempt_is_lost (self, left) ? 1U : 0U) + (nim_attempt_is_lost (self, right) ? 1U : 0U);
  const char *texts[] = {
    _ ("You could win either side on its own. That tells you nothing: together they can go either "
       "way."),
    _ ("One side is a trap, so it doesn’t count. The other side decides, and you can win that "
       "one."),
    _ ("Each side is a trap on its own, so the two together are a trap as well.")
  };

  nim_attempt_report (self,
                      g_strdup (nim_attempt_is_lost (self, both) ? _ ("Together they’re a trap")
                                                                 : _ ("You can win them together")),
                      g_strdup (texts[lost]));
}

static void
try_order (NimAttempt *self)
{
  const guint64 *rows = self->position->rows;
  guint64 left = nim_attempt_add (self, rows[0], rows[1]);
  guint64 right = nim_attempt_add (self, rows[1], rows[2]);

  nim_attempt_report (
      self, g_strdup_printf (_ ("The missing row is %s"), NIM_NUMBER (show_missing_row (self))),
      /* Translators: as in "(1 ⊕ 2) ⊕ 4 = 3 ⊕ 4 = 7, and 1 ⊕ (2 ⊕ 4) = 1 ⊕ 6 = 7." */
      g_strdup_printf (_ ("(%1$s ⊕ %2$s) ⊕ %3$s = %4$s ⊕ %3$s = %5$s, and %1$s ⊕ (%2$s ⊕ %3$s) = "
                          "%1$s ⊕ %6$s = %7$s."),
                       NIM_NUMBER (rows[0]), NIM_NUMBER (rows[1]), NIM_NUMBER (rows[2]),
                       NIM_NUMBER (left), NIM_NUMBER (nim_attempt_add (self, left, rows[2])),
                       NIM_NUMBER (right), NIM_NUMBER (nim_attempt_add (self, rows[0], right))));
}

static void
try_bound (NimAttempt *self)
{
  const guint64 *rows = self->position->rows;
  guint64 size = show_missing_row (self);
  guint64 total = rows[0] + rows[1];

  nim_attempt_report (
      self,
      g_strdup_printf ("%s ⊕ %s = %s", NIM_NUMBER (rows[0]), NIM_NUMBER (rows[1]),
                       NIM_NUMBER (size)),
      size == total
          /* Translators: %s is a number. */
          ? g_strdup_printf (_ ("That’s the same as the ordinary sum, %s."), NIM_NUMBER (total))
          /* Translators: both are numbers. */
          : g_strdup_printf (_ ("That’s %s less than the ordinary sum, %s."),
                             NIM_NUMBER (total - size), NIM_NUMBER (total)));
}

static void
try_powers (NimAttempt *self)
{
  guint64 size = self->position->rows[0];
  g_autoptr (NimPosition) all = nim_position_ref (self->position);
  g_autofree char *powers = nim_dup_powers (size, "⊕");
  g_autofree char *rows = NULL;

  for (guint column = nim_count_digits (size); column-- > 0;) {
    if ((size & nim_bit (column)) != 0) {
      g_autoptr (NimPosition) shorter = all;

      all = nim_attempt_dup_with_row (shorter, nim_bit (column));
    }
  }

  nim_attempt_show (self, all, NIM_SHOW_MATCHES);
  rows = nim_prose_dup_rows (all, 0);
  nim_attempt_report (
      self, g_strdup_printf ("%s = %s", NIM_NUMBER (size), size > 0 ? powers : "0"),
      g_strdup_printf (nim_attempt_is_lost (self, all)
                           /* Translators: %s is a position, such as (1, 2, 3). */
                           ? _ ("Nimbery has tried every way to play %s, and it really is a trap.")
                           /* Translators: %s is a position, such as (1, 2, 3). */
                           : _ ("You can win from %s."),
                       rows));
}

static void
try_bundles (NimAttempt *self)
{
  guint64 size = self->position->rows[0];
  g_autofree char *powers = nim_dup_powers (size, "+");

  nim_attempt_report (self, g_strdup_printf ("%s = %s", NIM_NUMBER (size), size > 0 ? powers : "0"),
                      g_strdup (_ ("That’s the only way to do it without using a size twice.")));
}

static void
try_mex (NimAttempt *self)
{
  guint64 value = nim_solver_get_value (self->solver, &self->position->parts[0]);

  nim_attempt_report (self,
                      /* Translators: a row's size, and another number. */
                      g_strdup_printf (_ ("%s has the value %s"),
                                       NIM_NUMBER (self->position->rows[0]), NIM_NUMBER (value)),
                      nim_attempt_explain_mex (self, value));
}

typedef struct {
  void (*show) (NimAttempt *self);
  guint n_rows; /* 0 for any number. */
  gboolean plain;
} Law;

static const Law laws[] = {
  { try_outcome },        { try_missing },         { try_sides, 0, TRUE },   { try_order, 3, TRUE },
  { try_bound, 2, TRUE }, { try_powers, 1, TRUE }, { try_bundles, 1, TRUE }, { try_mex, 1 },
};

enum {
  GOAL_NONE,
  GOAL_LOST,
  GOAL_WON,
};

typedef struct {
  NimTask task;
  guint goal;
} TryTask;

static gboolean
meets_goal (const NimTask *task, NimSolver *solver, const NimPosition *position)
{
  gboolean lost = nim_solver_judge (solver, position) == NIM_OUTCOME_LOSS;

  /* An empty board is lost, but is no answer. */
  return nim_position_count_matches (position) > 0 &&
         lost == (((const TryTask *) task)->goal == GOAL_LOST);
}

static guint
get_fixed_rows (const NimTask *task)
{
  return task->spec.focus != 0 ? ~task->spec.focus : 0;
}

/* Looks for one change to @position that meets the goal. */
static gboolean
find_change (const NimTask *task, NimSolver *solver, const NimPosition *position, NimAnswer *change)
{
  for (guint row = position->n_rows; row-- > 0;) {
    for (guint64 size = 0; (get_fixed_rows (task) >> row & 1) == 0 && size <= task->room; size++) {
      g_autoptr (NimPosition) changed = nim_position_new_with_row (position, row, size);

      if (meets_goal (task, solver, changed)) {
        *change = (NimAnswer){ NIM_ANSWER_RESIZE, size, row };
        return TRUE;
      }
    }
  }

  return FALSE;
}

static void
show_law (NimAttempt *self)
{
  laws[self->task->variant].show (self);
}

static void
start_goal (NimAttempt *self)
{
  nim_attempt_accept (self, NIM_INPUT_SIZES);
  nim_attempt_fix_rows (self, get_fixed_rows (self->task));
  nim_attempt_ask (self, ((const TryTask *) self->task)->goal == GOAL_LOST
                             ? _ ("Change the rows until the position is a trap.")
                             : _ ("Change the rows until you could win from there."));
  nim_attempt_invite (self, _ ("Use the − and + buttons to change a row."));
}

static void
answer_goal (NimAttempt *self, NimAnswer given)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (self);

  nim_attempt_take_position (self,
                             nim_position_new_with_row (self->position, given.row, given.count));
  show_law (self);
  if (meets_goal (self->task, self->solver, self->position))
    nim_attempt_finish (self, g_strdup (feedback->title), g_strdup (feedback->text));
}

/* If no one change will do, this heads back to the start, where one does. */
static NimAnswer
solve_goal (NimAttempt *self)
{
  const guint64 *start = self->task->spec.position->rows;
  NimAnswer change;
  guint row = 0;

  if (find_change (self->task, self->solver, self->position, &change))
    return change;

  while (self->position->rows[row] == start[row])
    row++;
  return (NimAnswer){ NIM_ANSWER_RESIZE, start[row], row };
}

static void
hint_at_goal (NimAttempt *self)
{
  NimAnswer change = solve_goal (self);

  nim_frame_mark_row (nim_attempt_reset_board (self), NIM_MARK_FOCUS, change.row, NULL);
  nim_attempt_give_hint (self,
                         change.count > self->position->rows[change.row]
                             /* Translators: %s is a row's letter. */
                             ? _ ("Try making row %s longer.")
                             /* Translators: %s is a row's letter. */
                             : _ ("Try making row %s shorter."),
                         NIM_NAME_OF_ROW (self->position, change.row));
}

/* What a <try> becomes once it is known to have a goal. */
static const NimTaskClass try_with_goal = {
  .element = "try",
  .task_size = sizeof (TryTask),
  .start = start_goal,
  .answer = answer_goal,
  .solve = solve_goal,
  .hint = hint_at_goal,
};

static gboolean
read_goal (NimTask *task, NimXml *element, GError **error)
{
  g_autoptr (NimSolver) solver = nim_task_new_solver (task);
  guint *goal = &((TryTask *) task)->goal;
  NimAnswer change;

  if (!nim_xml_take_word (element, "goal", "none lost won", goal, error))
    return FALSE;
  if (*goal == GOAL_NONE)
    return TRUE;

  task->klass = &try_with_goal;
  return (!meets_goal (task, solver, task->spec.position) &&
          find_change (task, solver, task->spec.position, &change)) ||
         nim_xml_fail (element, error,
                       _ ("The position must miss the goal, and meet it once one row is changed."));
}

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  const NimPosition *position = task->spec.position;
  const Law *law;

  task->room = task->spec.split > 0 ? LONGEST_ROW_ON_A_SIDE : LONGEST_ROW;
  if (!nim_xml_take_word (element, "law", "outcome missing sides order bound powers bundles mex",
                          &task->variant, error))
    return FALSE;

  law = &laws[task->variant];
  if (!nim_task_check_position (task, element, law->show == try_missing ? LONGEST_ROW : 0, error))
    return FALSE;
  if (nim_position_get_longest_row (position) > task->room)
    return nim_xml_fail (element, error, _ ("The limit in this task is %u matches in a row."),
                         (guint) task->room);
  if ((law->n_rows > 0 && position->n_rows != law->n_rows) ||
      (law->show == try_sides) != (task->spec.split > 0) ||
      (law->plain && !nim_position_is_plain_nim (position)) ||
      (position->misere && law->show != try_outcome))
    return nim_xml_fail (element, error,
                         _ ("This law is about another kind of position. The help on writing a "
                            "lesson lists what each takes."));

  return read_goal (task, element, error);
}

static void
start (NimAttempt *self)
{
  nim_attempt_accept (self, NIM_INPUT_SIZES);
  nim_attempt_ask (self, _ ("Change the rows, and see what happens."));
  nim_attempt_reset_board (self);
  show_law (self);
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  nim_attempt_take_position (self,
                             nim_position_new_with_row (self->position, given.row, given.count));
  show_law (self);
  nim_attempt_set_done (self, TRUE);
}

const NimTaskClass nim_task_try = {
  .element = "try",
  .optional = TRUE,
  .task_size = sizeof (TryTask),
  .read = read_task,
  .start = start,
  .answer = answer,
};
