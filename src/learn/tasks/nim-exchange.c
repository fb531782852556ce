/* Marks a move and the reply to it together, on the position that they start from. */

#include "learn/nim-attempt-private.h"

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

static const NimCut *
find_cut (const NimMove *move, guint row)
{
  for (guint i = 0; i < move->n_cuts; i++) {
    if (move->cuts[i].row == row)
      return &move->cuts[i];
  }

  return NULL;
}

/* A row has room for one label, which must then name both moves. Either may be NULL. */
static char *
label_exchange (const NimPosition *start, const NimCut *move, const NimPosition *result,
                const NimCut *reply)
{
  g_autofree char *yours = move != NULL ? nim_cut_dup_brief (move, start, NIM_PHRASE_LISTED) : NULL;
  g_autofree char *theirs =
      reply != NULL ? nim_cut_dup_brief (reply, result, NIM_PHRASE_LISTED) : NULL;

  if (theirs == NULL)
    /* Translators: a label beside the learner's move. %s is like "take 2" or "move 2 down". */
    return g_strdup_printf (_ ("you %s"), yours);
  if (yours == NULL)
    /* Translators: a label beside the opponent's reply. %s is like "take 2" or "move 2 down". */
    return g_strdup_printf (_ ("then they %s"), theirs);
  /* Translators: a label beside a move and its reply. Both are like "take 2" or "move 2 down". */
  return g_strdup_printf (_ ("you %s, they %s"), yours, theirs);
}

void
nim_exchange_mark (NimFrame *frame, const NimMove *move, const NimPosition *result,
                   const NimMove *reply)
{
  const NimPosition *start = frame->position;

  for (guint i = 0; i < move->n_cuts; i++)
    nim_frame_mark_row (frame, NIM_MARK_WRONG, move->cuts[i].row,
                        label_exchange (start, &move->cuts[i], result, NULL))
        ->cut = move->cuts[i];

  for (guint i = 0; reply != NULL && i < reply->n_cuts; i++) {
    NimCut cut = trace_back (start, move, result, reply->cuts[i]);
    gboolean has_matches = cut.taken > 0 || reply->cuts[i].taken == 0;

    nim_frame_mark_row (frame, has_matches ? NIM_MARK_CHOSEN : NIM_MARK_FOCUS, cut.row,
                        label_exchange (start, find_cut (move, cut.row), result, &reply->cuts[i]))
        ->cut = has_matches ? cut : (NimCut){ .row = cut.row };
  }
}
