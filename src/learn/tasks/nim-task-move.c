/* <move>: make a winning move. <all-moves>: find every one, and know when that is all. */

#include "learn/tasks/nim-tasks.h"

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  if (!nim_task_check_position (task, element, 0, 0, error))
    return FALSE;
  if (task->picture.show != NIM_SHOW_MATCHES && task->picture.show <= NIM_SHOW_BINARY)
    return nim_xml_fail (element, error,
                         _ ("A move is made on loose matches, so this task cannot show bundles."));
  if (nim_position_is_over (task->picture.position) ||
      nim_task_judge_start (task) == NIM_OUTCOME_LOSS)
    return nim_xml_fail (element, error, _ ("This position has no winning move."));

  return TRUE;
}

static void
start_one (NimAttempt *self)
{
  self->takes_moves = TRUE;
  nim_attempt_ask (self, g_strdup (_ ("Make a winning move.")));
  nim_attempt_invite_move (self);
}

static void
answer_one (NimAttempt *self, NimAnswer given)
{
  g_autoptr (NimMove) move = nim_answer_dup_move (&given, self->position);
  g_autoptr (NimPosition) result = nim_move_apply (move, self->position);
  char *reason = nim_attempt_explain_move (self, move);

  if (!nim_attempt_is_lost (self, result)) {
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("That one loses")), reason);
    return;
  }

  nim_frame_set_move (nim_attempt_show (self, result, self->task->picture.show), self->position,
                      move, TRUE);
  nim_attempt_finish (self, g_strdup (_ ("That wins")), reason);
}

static NimAnswer
solve_one (NimAttempt *self)
{
  g_autoptr (NimMove) move = nim_attempt_find_winning_move (self, self->position);

  return nim_answer_for_move (move);
}

static void
hint_one (NimAttempt *self)
{
  nim_attempt_hint_at_move (self, self->position);
}

gboolean
nim_attempt_has_found (const NimAttempt *self, const NimMove *move)
{
  g_autoptr (NimMove) mirror = nim_move_copy (move);
  GEqualFunc equal = (GEqualFunc) nim_move_equal;

  mirror->cuts[0].kept = nim_cut_count_right (move->cuts, self->position);
  return g_ptr_array_find_with_equal_func (self->found, move, equal, NULL) ||
         g_ptr_array_find_with_equal_func (self->found, mirror, equal, NULL);
}

static NimMove *
find_missed_move (NimAttempt *self)
{
  g_autoptr (NimAnalysis) analysis = nim_solver_analyse (self->solver, self->position);

  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    if (!nim_attempt_has_found (self, analysis->winning_moves->pdata[i]))
      return nim_move_copy (analysis->winning_moves->pdata[i]);
  }

  return NULL;
}

static int
compare_moves (gconstpointer a, gconstpointer b)
{
  const NimCut *first = (*(const NimMove *const *) a)->cuts;
  const NimCut *second = (*(const NimMove *const *) b)->cuts;

  return first->row != second->row ? (int) first->row - (int) second->row
                                   : (int) first->taken - (int) second->taken;
}

static NimFrame *
show_found (NimAttempt *self)
{
  NimFrame *frame = nim_attempt_reset_board (self);

  g_ptr_array_sort (self->found, compare_moves);
  nim_frame_mark_winning (frame, self->found);
  return frame;
}

static void
start_all (NimAttempt *self)
{
  self->takes_moves = TRUE;
  nim_attempt_offer (self, _ ("That Is All"));
  nim_attempt_ask (self, g_strdup (_ ("Find every winning move.")));
  nim_attempt_invite (
      self, _ ("Choose each move on the board. The matches stay, so you can go on to the next."));
}

static void
claim_all (NimAttempt *self)
{
  g_autoptr (NimMove) missed = find_missed_move (self);
  NimFrame *frame = show_found (self);
  guint count = self->found->len;

  if (missed == NULL) {
    nim_attempt_finish (
        self, g_strdup (count == 1 ? _ ("That is the only one") : _ ("Those are all of them")),
        g_strdup (_ ("Every other move leaves your opponent a way to win.")));
    return;
  }

  nim_frame_mark_row (frame, NIM_MARK_FOCUS, missed->cuts[0].row, NULL);
  nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("There is more to find")),
                   /* Translators: %s is a row's letter. */
                   g_strdup_printf (_ ("Row %s holds a winning move that you have not chosen."),
                                    NIM_ROW_NAME (missed->cuts[0].row)));
}

static void
answer_all (NimAttempt *self, NimAnswer given)
{
  g_autoptr (NimMove) move = NULL;
  char *reason;

  if (given.kind == NIM_ANSWER_CHOICE) {
    claim_all (self);
    return;
  }

  move = nim_answer_dup_move (&given, self->position);
  reason = nim_attempt_explain_move (self, move);
  if (!nim_solver_move_wins (self->solver, self->position, move)) {
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("That one loses")), reason);
    return;
  }

  if (nim_attempt_has_found (self, move)) {
    show_found (self);
    nim_attempt_say (self, NIM_TONE_NEUTRAL, g_strdup (_ ("You have found that one already")),
                     reason);
    return;
  }

  g_ptr_array_add (self->found, nim_move_copy (move));
  show_found (self);
  self->nudged = FALSE;
  nim_attempt_say (
      self, NIM_TONE_RIGHT,
      /* Translators: the placeholder is how many. */
      g_strdup_printf (ngettext ("%u found so far", "%u found so far", self->found->len),
                       self->found->len),
      reason);
}

static NimAnswer
solve_all (NimAttempt *self)
{
  g_autoptr (NimMove) missed = find_missed_move (self);

  return missed != NULL ? nim_answer_for_move (missed) : (NimAnswer){ NIM_ANSWER_CHOICE };
}

static void
hint_all (NimAttempt *self)
{
  g_autoptr (NimMove) missed = find_missed_move (self);
  NimFrame *frame = show_found (self);

  if (missed == NULL) {
    nim_attempt_give_hint (
        self,
        g_strdup (
            _ ("Go through the other rows. Can any of them reach the size that it would need?")));
    return;
  }

  nim_frame_mark_row (frame, NIM_MARK_FOCUS, missed->cuts[0].row, NULL);
  nim_attempt_give_hint (
      self, g_strdup_printf (_ ("Row %s holds a winning move that you have not chosen."),
                             NIM_ROW_NAME (missed->cuts[0].row)));
}

const NimTaskClass nim_task_move = {
  .element = "move",
  .read = read_task,
  .start = start_one,
  .answer = answer_one,
  .solve = solve_one,
  .hint = hint_one,
};

const NimTaskClass nim_task_all_moves = {
  .element = "all-moves",
  .read = read_task,
  .start = start_all,
  .answer = answer_all,
  .solve = solve_all,
  .hint = hint_all,
};
