/* <move>: make a winning move. <all-moves>: find every one, and know when that is all. */

#include "learn/nim-attempt-private.h"
#include "play/nim-wording.h"

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  if (!nim_task_check_position (task, element, 0, error))
    return FALSE;
  if (task->spec.show != NIM_SHOW_MATCHES && task->spec.show <= NIM_SHOW_BINARY)
    return nim_xml_fail (element, error,
                         _ ("A move is made on loose matches, so this task cannot show bundles."));
  return nim_task_check_winning_move (task, element, error);
}

static void
start_one (NimAttempt *self)
{
  nim_attempt_accept (self, NIM_INPUT_MOVES);
  nim_attempt_ask (self, _ ("Make a winning move."));
  nim_attempt_invite (self, nim_wording_instruct (self->position));
}

static void
answer_one (NimAttempt *self, NimAnswer given)
{
  g_autoptr (NimMove) move = nim_answer_dup_move (&given, self->position);
  g_autoptr (NimPosition) result = nim_move_dup_result (move, self->position);
  char *reason = nim_attempt_explain_move (self, move);

  if (!nim_attempt_is_lost (self, result)) {
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("That lets your opponent win")), reason);
    return;
  }

  nim_frame_set_move (nim_attempt_show (self, result, self->task->spec.show), self->position, move,
                      TRUE);
  nim_attempt_finish (
      self, g_strdup (given.shown ? _ ("Here’s a winning move") : _ ("Yes, that wins")), reason);
}

static NimAnswer
solve_one (NimAttempt *self)
{
  g_autoptr (NimMove) move = nim_attempt_find_winning_move (self, self->position);

  return nim_answer_for_move (move);
}

/* Whether @cut, legal or not, shortens a row to a size that is lost under the rule as it stands. */
static gboolean
leaves_lost_size (NimAttempt *self, const NimCut *cut)
{
  g_autoptr (NimPosition) shorter = NULL;

  if (nim_position_has_joined_rows (self->position) || cut->taken == 0 ||
      cut->kept + cut->taken != self->position->rows[cut->row])
    return FALSE;

  shorter = nim_position_new_with_row (self->position, cut->row, cut->kept);
  return nim_attempt_is_lost (self, shorter);
}

static NimMistakes
diagnose_move (NimAttempt *self, NimAnswer given)
{
  const NimPosition *position = self->position;
  const NimCut *cut = given.cuts;
  g_autoptr (NimMove) move = nim_answer_dup_move (&given, position);
  g_autoptr (NimPosition) result =
      nim_move_check (move, position, NULL) ? nim_move_dup_result (move, position) : NULL;
  gboolean ordinary = !position->misere && nim_position_is_plain_nim (position);
  guint64 sum = nim_position_xor_sizes (position);
  guint64 longest = nim_position_get_longest_row (position);
  NimMistakes followed = 0;

  if (result == NULL && nim_position_find_theory (position) == NULL && leaves_lost_size (self, cut))
    followed |= NIM_MISTAKE_UNREACHABLE;
  if (ordinary && cut->taken == sum)
    followed |= NIM_MISTAKE_TAKES_THE_SUM;
  if (ordinary && cut->taken == (position->rows[cut->row] ^ sum) &&
      cut->taken < position->rows[cut->row])
    followed |= NIM_MISTAKE_TAKES_WHAT_STAYS;
  if (ordinary && position->rows[cut->row] == longest && (longest ^ sum) > longest)
    followed |= NIM_MISTAKE_LARGEST_ROW;
  if (result != NULL && nim_position_xor_sizes (result) == 0)
    followed |= nim_mistakes_of_plain_nim (position);
  if (result != NULL && nim_position_get_rule (position, cut->row)->klass->remembers_last_move &&
      leaves_lost_size (self, cut))
    followed |= NIM_MISTAKE_CHANGED_RULE;
  return followed;
}

/* A move's mirror image in its row counts as the same move. */
static gboolean
has_found (const NimAttempt *self, const NimMove *move)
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
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (self->solver, self->position);

  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    if (!has_found (self, analysis->winning_moves->pdata[i]))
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

static void
show_found (NimAttempt *self)
{
  g_ptr_array_sort (self->found, compare_moves);
  nim_frame_mark_winning (nim_attempt_reset_board (self), self->found);
}

static void
start_all (NimAttempt *self)
{
  nim_attempt_accept (self, NIM_INPUT_MOVES);
  nim_attempt_offer (self, _ ("That’s All"));
  nim_attempt_ask (self, _ ("Find every winning move."));
  nim_attempt_invite (self, _ ("Pick each move on the board. Nothing gets taken away, so you can "
                               "go straight on to the next."));
}

/* Tints the row of a winning move that has not been found, and says so; NULL if there is none. */
static char *
point_at_missed_move (NimAttempt *self)
{
  g_autoptr (NimMove) missed = find_missed_move (self);

  show_found (self);
  if (missed == NULL)
    return NULL;

  nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, missed->cuts[0].row, NULL);
  /* Translators: %s is a row's letter. */
  return g_strdup_printf (_ ("There’s a winning move in row %s that you haven’t found yet."),
                          NIM_NAME_OF_ROW (self->position, missed->cuts[0].row));
}

static void
claim_all (NimAttempt *self)
{
  char *missed = point_at_missed_move (self);

  if (missed != NULL)
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("You’ve missed one")), missed);
  else
    nim_attempt_finish (self,
                        g_strdup (self->found->len == 1 ? _ ("Yes, that’s the only one")
                                                        : _ ("Yes, that’s all of them")),
                        g_strdup (_ ("Any other move would let your opponent win.")));
}

static void
answer_all (NimAttempt *self, NimAnswer given)
{
  g_autoptr (NimMove) move = nim_answer_dup_move (&given, self->position);
  char *reason;

  if (move == NULL) {
    claim_all (self);
    return;
  }

  reason = nim_attempt_explain_move (self, move);
  if (!nim_solver_move_wins (self->solver, self->position, move)) {
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("That lets your opponent win")), reason);
  } else if (has_found (self, move)) {
    show_found (self);
    nim_attempt_report (self, g_strdup (_ ("You’ve already found that one")), reason);
  } else {
    guint count = self->found->len + 1;

    g_ptr_array_add (self->found, g_steal_pointer (&move));
    show_found (self);
    nim_attempt_say (
        self, NIM_TONE_RIGHT,
        g_strdup_printf (ngettext ("%u found so far", "%u found so far", count), count), reason);
  }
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
  g_autofree char *missed = point_at_missed_move (self);

  nim_attempt_give_hint (self, "%s",
                         missed != NULL ? missed
                                        : _ ("Try the other moves, one row at a time. If none of "
                                             "them leaves a trap, you’ve found them all."));
}

/* Whether just the moves that raise a row's value are missing. */
static gboolean
only_lowers (NimAttempt *self)
{
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (self->solver, self->position);
  gboolean begun = self->found->len > 0;
  guint lowering = 0;

  if (self->position->misere || nim_position_has_joined_rows (self->position) ||
      nim_position_find_theory (self->position) != NULL)
    return FALSE;

  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];
    guint64 value = g_array_index (analysis->values, guint64, move->cuts[0].row);

    if ((value ^ analysis->value) > value)
      continue;
    lowering++;
    if (begun && !has_found (self, move))
      return FALSE;
  }

  /* A fresh task can show this mistake up, but giving up at once is no sign of it. */
  return lowering < analysis->winning_moves->len &&
         (begun || nim_attempt_get_feedback (self)->tone != NIM_TONE_WRONG);
}

static NimMistakes
diagnose_all (NimAttempt *self, NimAnswer given)
{
  if (given.kind == NIM_ANSWER_MOVE)
    return diagnose_move (self, given);
  return only_lowers (self) ? NIM_MISTAKE_ONLY_LOWERS : 0;
}

const NimTaskClass nim_task_move = {
  .element = "move",
  .read = read_task,
  .start = start_one,
  .answer = answer_one,
  .solve = solve_one,
  .hint = nim_attempt_hint_at_move,
  .diagnose = diagnose_move,
};

const NimTaskClass nim_task_all_moves = {
  .element = "all-moves",
  .read = read_task,
  .start = start_all,
  .answer = answer_all,
  .solve = solve_all,
  .hint = hint_all,
  .diagnose = diagnose_all,
};
