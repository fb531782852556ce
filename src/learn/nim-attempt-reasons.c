/* Says why an answer is right or wrong, on the board and in no more theory than the lesson has. */

#include "game/nim-sites.h"
#include "learn/nim-attempt-private.h"
#include "solver/nim-misere.h"

gboolean
nim_attempt_is_lost (NimAttempt *self, const NimPosition *position)
{
  return nim_solver_judge (self->solver, position) == NIM_OUTCOME_LOSS;
}

const NimPart *
nim_attempt_find_theory (const NimAttempt *self, const NimPosition *position)
{
  return self->task->theory == NIM_LESSON_LEVEL_NONE ? NULL : nim_position_find_theory (position);
}

gboolean
nim_attempt_goes_by_bundles (const NimAttempt *self, const NimPosition *position)
{
  return self->task->theory == NIM_LESSON_LEVEL_BUNDLES && self->task->spec.split == 0 &&
         nim_position_is_plain_nim (position) && !position->misere;
}

static gboolean
is_all_twins (const NimPosition *position)
{
  for (guint i = 0; i < position->n_parts; i++) {
    guint alike = 0;

    for (guint j = 0; j < position->n_parts; j++)
      alike += nim_part_compare (&position->parts[i], &position->parts[j]) == 0;
    if (alike % 2 == 1 && nim_part_has_move (&position->parts[i]))
      return FALSE;
  }

  return TRUE;
}

NimMove *
nim_attempt_find_winning_move (NimAttempt *self, NimPosition *position)
{
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (self->solver, position);
  const GPtrArray *moves = analysis->winning_moves;

  /* A move to equal rows convinces a learner who knows no other losing position yet. */
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr (NimPosition) result = nim_move_dup_result (moves->pdata[i], position);

    if (is_all_twins (result))
      return nim_move_copy (moves->pdata[i]);
  }

  return moves->len > 0 ? nim_move_copy (moves->pdata[0]) : NULL;
}

/* In a mixed sum it is the values that cancel, and not the sizes on show, so they are named. */
static char *
describe_values (NimAttempt *self, const NimPosition *position)
{
  g_auto (NimList) values = { 0 };

  for (guint i = 0; i < position->n_parts; i++)
    nim_list_add (&values, NIM_NUMBER (nim_solver_get_value (self->solver, &position->parts[i])));
  if (values.length == 2)
    return g_strdup_printf (
        /* Translators: %s is a number. */
        _ ("That’s a trap: both rows have the value %s, so they cancel."),
        (char *) values.items->pdata[0]);

  return g_strdup_printf (
      /* Translators: %s is like "1, 2 and 3". */
      _ ("That’s a trap: the values are %s, and their nim-sum is 0."),
      nim_list_join (&values, NIM_LIST_AND));
}

/* A sentence on why the player to move loses @position, which has a move. */
static char *
give_reason (NimAttempt *self, const NimPosition *position)
{
  gboolean plain = nim_position_is_plain_nim (position);
  const NimPart *decisive = nim_attempt_find_theory (self, position);
  NimMisereCount count;

  if (decisive != NULL)
    return g_strdup (_ (decisive->rule->klass->theory->losing));
  if (position->n_parts == 1 && position->parts[0].rule->klass->remembers_last_move) {
    g_autofree char *rule = nim_rule_dup_label (position->parts[0].rule);

    /* Translators: %s is a row's label, such as "take up to 4". */
    return g_strdup_printf (_ ("That’s a trap, now that the rule is “%s”."), rule);
  }
  if (!plain && !position->misere && position->n_parts > 1 &&
      self->task->theory != NIM_LESSON_LEVEL_NONE)
    return describe_values (self, position);
  if (nim_misere_count (position, &count) && count.long_rows == 0)
    return g_strdup (position->misere ? _ ("That’s a trap: with an odd number of single matches, "
                                           "whoever starts gets stuck with the last.")
                                      : _ ("That’s a trap: with an even number of single matches, "
                                           "whoever goes second gets the last."));
  if (!position->misere && is_all_twins (position))
    return g_strdup (_ ("That’s a trap, because with equal rows every move can be copied."));
  if (self->task->theory == NIM_LESSON_LEVEL_NONE || position->n_parts == 1 || !plain)
    /* A grid asks at every cell, and the word needs no explaining each time. */
    return g_strdup (self->grid != NULL ? _ ("That’s a trap.")
                                        : _ ("That’s a trap. Whoever has to move from it loses."));
  return g_strdup (self->task->theory == NIM_LESSON_LEVEL_BUNDLES
                       ? _ ("That’s a trap, because every bundle has a partner.")
                       : _ ("That’s a trap, because its nim-sum is 0."));
}

static char *
describe_move (const NimPosition *position, const NimMove *move)
{
  return position->n_rows == 1 ? g_strdup (NIM_NUMBER (move->cuts[0].taken))
                               : nim_move_dup_takes (move, position);
}

static char *
explain_winning_move (NimAttempt *self, NimFrame *frame, const NimMove *move,
                      const NimPosition *result)
{
  g_autofree char *taken = describe_move (self->position, move);
  g_autofree char *rows = nim_prose_dup_rows (result, frame->split);
  g_autofree char *reason = give_reason (self, result);
  g_autofree char *doing = nim_move_dup_words (move, self->position, NIM_PHRASE_GERUND);

  nim_frame_mark_cuts (frame, NIM_MARK_WINNING, move, NIM_PHRASE_ORDER);
  if (!nim_move_only_takes (move, self->position) && nim_position_is_over (result))
    /* Translators: %s is like "splitting row A into 1 and 2". */
    return g_strdup_printf (_ ("By %s, you make the last move and win."), doing);
  if (!nim_move_only_takes (move, self->position))
    /* Translators: a move like "splitting row A into 2 and 5", a position like "(1, 2, 3)", and a
     * sentence. */
    return g_strdup_printf (_ ("By %s, you give your opponent %s. %s"), doing, rows, reason);
  if (nim_position_is_over (result))
    /* Translators: %s is like "2" or "2 from row A". */
    return g_strdup_printf (_ ("When you take %s, that’s the last move, so you win."), taken);
  /* Translators: a move like "2 from row A", a position like "(1, 2, 3)", and a sentence. */
  return g_strdup_printf (_ ("When you take %s, you leave your opponent %s. %s"), taken, rows,
                          reason);
}

/* Where the matches of @cut, which is made in @result, lay before @move. Those that @move brought
 * into the row lay nowhere in it. */
static NimCut
trace_back (const NimPosition *start, const NimMove *move, const NimPosition *result, NimCut cut)
{
  const NimCut *first = &move->cuts[0];
  guint new_rows = result->n_rows - start->n_rows;

  if (cut.row == first->row + new_rows && nim_cut_count_right (first, start) > 0)
    cut.kept += first->kept + first->taken;
  if (cut.row > first->row)
    cut.row -= new_rows;

  cut.kept = MIN (cut.kept, start->rows[cut.row]);
  cut.taken = MIN (cut.taken, start->rows[cut.row] - cut.kept);
  return cut;
}

static char *
label_move (const NimPosition *position, const NimCut *cut)
{
  g_autofree char *words = nim_cut_dup_brief (cut, position, NIM_PHRASE_LISTED);

  /* Translators: a label beside the learner's move. %s is like "take 2" or "move 2 down". */
  return g_strdup_printf (_ ("you %s"), words);
}

static char *
label_reply (const NimPosition *position, const NimCut *cut)
{
  g_autofree char *words = nim_cut_dup_brief (cut, position, NIM_PHRASE_LISTED);

  /* Translators: a label beside the opponent's reply. %s is like "take 2" or "move 2 down". */
  return g_strdup_printf (_ ("then they %s"), words);
}

/* Marks @move, which leads to @result, and any @reply to it. Both are drawn on the position that
 * they start from, so that the learner can try again at once. */
static void
mark_exchange (NimFrame *frame, const NimMove *move, const NimPosition *result,
               const NimMove *reply)
{
  const NimPosition *start = frame->position;

  for (guint i = 0; i < move->n_cuts; i++)
    nim_frame_mark_row (frame, NIM_MARK_WRONG, move->cuts[i].row,
                        label_move (start, &move->cuts[i]))
        ->cut = move->cuts[i];

  for (guint i = 0; reply != NULL && i < reply->n_cuts; i++) {
    NimCut cut = trace_back (start, move, result, reply->cuts[i]);
    gboolean has_matches = cut.taken > 0 || reply->cuts[i].taken == 0;

    nim_frame_mark_row (frame, has_matches ? NIM_MARK_CHOSEN : NIM_MARK_FOCUS, cut.row,
                        label_reply (result, &reply->cuts[i]))
        ->cut = has_matches ? cut : (NimCut){ .row = cut.row };
  }
}

static char *
explain_losing_move (NimAttempt *self, NimFrame *frame, const NimMove *move, NimPosition *result)
{
  g_autoptr (NimMove) reply = nim_attempt_find_winning_move (self, result);
  g_autofree char *taken = describe_move (self->position, move);
  g_autoptr (NimPosition) end = reply != NULL ? nim_move_dup_result (reply, result) : NULL;
  g_autofree char *answered = reply != NULL ? describe_move (result, reply) : NULL;
  g_autofree char *rows = reply != NULL ? nim_prose_dup_rows (end, frame->split) : NULL;
  g_autofree char *reason = reply != NULL ? give_reason (self, end) : NULL;
  g_autofree char *doing = nim_move_dup_words (move, self->position, NIM_PHRASE_GERUND);
  gboolean both_take = reply != NULL && nim_move_only_takes (move, self->position) &&
                       nim_move_only_takes (reply, result);

  mark_exchange (frame, move, result, reply);
  if (reply == NULL && !nim_move_only_takes (move, self->position))
    return g_strdup (_ ("That’s the last move, and in this game the last move loses."));
  if (reply == NULL)
    return g_strdup_printf (
        /* Translators: %s is like "2 from row A". */
        _ ("If you take %s, that’s the last move, and in this game the last move loses."), taken);

  /* After a split the rows have other letters, so the reply is told by what it leaves. */
  if (!both_take && nim_position_is_over (end))
    /* Translators: %s is like "moving 1 from row B down to row A". */
    return g_strdup_printf (_ ("By %s, you give your opponent the last move."), doing);
  if (!both_take)
    /* Translators: a move like "splitting row A into 2 and 5", a position like "(1, 2, 3)", and a
     * sentence. */
    return g_strdup_printf (_ ("By %s, you let your opponent leave you %s. %s"), doing, rows,
                            reason);
  if (nim_position_is_over (end))
    return g_strdup_printf (
        /* Translators: both are like "2" or "2 from row A". */
        _ ("If you take %s, your opponent takes %s and wins."), taken, answered);
  /* Translators: two moves like "2 from row A", a position like "(1, 2, 3)", and a sentence. */
  return g_strdup_printf (_ ("If you take %s, your opponent takes %s and leaves you %s. %s"), taken,
                          answered, rows, reason);
}

char *
nim_attempt_explain_move (NimAttempt *self, const NimMove *move)
{
  g_autoptr (NimPosition) result = nim_move_dup_result (move, self->position);
  NimShow show = self->task->spec.show;
  NimFrame *frame;

  if (nim_sites_are_in (self->position))
    return nim_attempt_explain_site_move (self, move);

  /* A move is marked on loose matches. */
  if (show == NIM_SHOW_MATCHES && nim_attempt_find_theory (self, self->position) != NULL)
    show = NIM_SHOW_ILLUSTRATION;
  else if (show <= NIM_SHOW_BINARY)
    show = show == NIM_SHOW_BINARY                              ? NIM_SHOW_DIGITS
           : nim_attempt_goes_by_bundles (self, self->position) ? NIM_SHOW_BOXES
                                                                : NIM_SHOW_MATCHES;

  nim_board_state_set_game (NIM_BOARD_STATE (self), NULL);
  frame = nim_attempt_show (self, self->position, show);

  if (nim_attempt_is_lost (self, result))
    return explain_winning_move (self, frame, move, result);
  return explain_losing_move (self, frame, move, result);
}

char *
nim_attempt_explain_outcome (NimAttempt *self)
{
  g_autoptr (NimMove) winning = nim_attempt_find_winning_move (self, self->position);
  g_auto (NimMoveIter) iter = { .position = self->position };
  g_autofree char *example = NULL;

  if (winning != NULL)
    return nim_attempt_explain_move (self, winning);

  if (!nim_move_iter_next (&iter)) {
    nim_attempt_reset_board (self);
    return g_strdup (self->position->misere
                         ? _ ("You can’t move. Your opponent made the last move, so you’ve won.")
                         : _ ("You can’t move. Your opponent made the last move, so you’ve lost."));
  }

  example = nim_attempt_explain_move (self, iter.move);
  return nim_move_iter_next (&iter)
             ? g_strjoin (" ", _ ("Whatever you do, your opponent has an answer."), example, NULL)
             : g_steal_pointer (&example);
}

char *
nim_attempt_tell_outcome (NimAttempt *self)
{
  g_autofree char *reason = nim_attempt_explain_outcome (self);
  g_autofree char *rows = nim_prose_dup_rows (self->position, 0);

  return g_strdup_printf (nim_attempt_is_lost (self, self->position)
                              /* Translators: a position like "(1, 2, 3)", and a sentence. */
                              ? _ ("%s is a trap. %s")
                              /* Translators: a position like "(1, 2, 3)", and a sentence. */
                              : _ ("From %s you can win. %s"),
                          rows, reason);
}
