/* Reasons and hints for a board of coins, tokens or chocolate, which has no rows to talk about. */

#include "game/nim-sites.h"
#include "learn/nim-attempt-private.h"

/* Why the player to move loses @position, in no more theory than the lesson has. */
static char *
give_reason (NimAttempt *self, const NimPosition *position)
{
  g_autoptr (GArray) rows = nim_sites_dup_hidden_rows (position->parts);
  g_auto (NimList) sizes = { 0 };

  if (self->task->theory == NIM_LESSON_LEVEL_NONE || rows == NULL)
    return g_strdup (_ ("That’s a trap: every move from there has an answer."));

  for (guint i = 0; i < rows->len; i++) {
    if (g_array_index (rows, NimHiddenRow, i).size > 0)
      nim_list_add (&sizes, NIM_NUMBER (g_array_index (rows, NimHiddenRow, i).size));
  }
  if (sizes.length == 0)
    return g_strdup (_ ("Then the hidden rows are all empty, and that’s a trap."));
  /* Translators: %s is like "1, 2 and 3". */
  return g_strdup_printf (_ ("Then the hidden rows are %s. Their nim-sum is 0, so that’s a trap."),
                          nim_list_join (&sizes, NIM_LIST_AND));
}

char *
nim_attempt_explain_site_move (NimAttempt *self, const NimMove *move)
{
  g_autoptr (NimPosition) result = nim_move_dup_result (move, self->position);
  g_autoptr (NimMove) reply = nim_attempt_find_winning_move (self, result);
  g_autoptr (NimPosition) end =
      reply != NULL ? nim_move_dup_result (reply, result) : nim_position_ref (result);
  g_autofree char *yours = nim_move_dup_words (move, self->position, NIM_PHRASE_LISTED);
  g_autofree char *theirs =
      reply != NULL ? nim_move_dup_words (reply, result, NIM_PHRASE_PRESENT) : NULL;
  g_autofree char *reason = !nim_position_is_over (end) ? give_reason (self, end)
                            : reply == NULL             ? g_strdup (_ ("That’s the last move."))
                                            : g_strdup (_ ("That’s the last move, so you lose."));

  nim_frame_mark_cuts (nim_attempt_reset_board (self),
                       reply != NULL ? NIM_MARK_WRONG : NIM_MARK_WINNING, move, NIM_PHRASE_ORDER);
  if (reply == NULL)
    /* Translators: a move such as "turn coins 2 and 5", and a sentence or two. */
    return g_strdup_printf (_ ("You win if you %s. %s"), yours, reason);
  /* Translators: moves such as "turn coin 5" and "turns coins 2 and 3", and a sentence or two. */
  return g_strdup_printf (_ ("If you %s, your opponent %s. %s"), yours, theirs, reason);
}

static gboolean
may_show_rows (NimAttempt *self, const NimPosition *position)
{
  g_autoptr (GArray) rows = nim_sites_dup_hidden_rows (position->parts);

  return rows != NULL && self->task->theory != NIM_LESSON_LEVEL_NONE;
}

void
nim_attempt_hint_at_sites (NimAttempt *self, NimPosition *position)
{
  gboolean with_rows = may_show_rows (self, position);

  nim_attempt_show (self, position, with_rows ? NIM_SHOW_SUM : self->task->spec.show);
  nim_attempt_give_hint (
      self, with_rows ? _ ("Here are the hidden rows. The board is a trap exactly when "
                           "their nim-sum is 0.")
                      : _ ("Try some moves on the board. Is there one that the "
                           "computer can’t answer?"));
}

void
nim_attempt_hint_at_site_move (NimAttempt *self)
{
  g_autoptr (NimPosition) position = nim_position_ref (self->frame->position);
  g_autoptr (NimMove) move = nim_attempt_find_winning_move (self, position);
  g_autofree char *pointer = NULL;
  guint row;

  nim_attempt_hint_at_sites (self, position);
  if (move == NULL || may_show_rows (self, position))
    return;

  /* Of several coins that are turned, it is the last that is picked first. */
  row = move->cuts[move->n_cuts - 1].row;
  pointer = nim_sites_dup_pointer (position->parts, row);
  nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, row, NULL);
  /* Translators: %s is like "Start with coin 5". */
  nim_attempt_give_hint (self, _ ("%s. What trap could you leave?"), pointer);
}
