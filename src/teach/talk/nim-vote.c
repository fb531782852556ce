#include "teach/talk/nim-vote.h"

#include <glib/gi18n.h>

#include "base/nim-random.h"
#include "game/nim-move-words.h"

#define N_MOVES 3U
/* Of a large position, only so many games and so many moves in each are thought of. */
#define MOST_PARTS 8U
#define MOST_LISTED 40U

typedef struct {
  NimMove *move;
  guint appeal;
} Candidate;

static void
free_choice (gpointer data)
{
  NimChoice *self = data;

  g_free (self->label);
  g_clear_pointer (&self->verdict, nim_step_unref);
  g_clear_pointer (&self->move, nim_move_free);
  g_free (self);
}

GPtrArray *
nim_vote_new (void)
{
  return g_ptr_array_new_with_free_func (free_choice);
}

NimChoice *
nim_vote_add (GPtrArray *vote, char *label)
{
  NimChoice *self = g_new0 (NimChoice, 1);

  self->label = label;
  g_ptr_array_add (vote, self);
  return self;
}

GStrv
nim_vote_dup_labels (GPtrArray *vote)
{
  GStrv labels = g_new0 (char *, vote->len + 1);

  for (guint i = 0; i < vote->len; i++)
    labels[i] = g_strdup (((NimChoice *) vote->pdata[i])->label);
  return labels;
}

static gboolean
has_equal_rows (const NimPosition *position, guint row)
{
  for (guint other = 0; row < position->n_rows && other < position->n_rows; other++) {
    if (other != row && position->rows[row] > 0 && position->rows[other] == position->rows[row])
      return TRUE;
  }
  return FALSE;
}

/* How strongly the wrong rules of nim-mistakes.h, and a beginner's hunches, point to @move. */
static guint
rate (const NimMove *move, const NimPosition *position)
{
  g_autoptr (NimPosition) result = nim_move_dup_result (move, position);
  const NimCut *cut = move->cuts;
  guint64 size = position->rows[cut->row];
  guint64 sum = nim_position_xor_sizes (position);

  return (nim_position_xor_sizes (result) == 0 ? 8U : 0) + (cut->taken == sum ? 4U : 0) +
         (has_equal_rows (result, cut->row) ? 3U : 0) + (cut->taken == size ? 2U : 0) +
         (size == nim_position_get_longest_row (position) ? 1U : 0) +
         (nim_position_count_matches (result) % 2 == 0 ? 1U : 0);
}

static void
clear_candidate (gpointer candidate)
{
  nim_move_free (((Candidate *) candidate)->move);
}

static void
consider (GArray *candidates, const NimMove *move, const NimPosition *position)
{
  if (nim_move_check (move, position, NULL))
    g_array_append_vals (candidates, &(Candidate){ nim_move_copy (move), rate (move, position) },
                         1);
}

/* A long row has too many moves to list, so the tempting ones are asked for by name. */
static void
consider_takes (GArray *candidates, guint row, const NimPosition *position)
{
  guint64 size = position->rows[row];
  guint64 sum = nim_position_xor_sizes (position);
  const guint64 takes[] = { size, sum, size - (size ^ sum),
                            size - position->rows[(row + 1) % position->n_rows] };

  for (gsize i = 0; i < G_N_ELEMENTS (takes); i++) {
    g_autoptr (NimMove) move = takes[i] > MOST_LISTED && takes[i] <= size
                                   ? nim_move_new_take (position, row, takes[i])
                                   : NULL;

    if (move != NULL)
      consider (candidates, move, position);
  }
}

static GArray *
list_candidates (const NimPosition *position)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_auto (NimMoveIter) iter = { .position = position };
  guint listed[MOST_PARTS] = { 0 };

  g_array_set_clear_func (candidates, clear_candidate);
  while (candidates->len < MOST_PARTS * MOST_LISTED && nim_move_iter_next (&iter)) {
    consider (candidates, iter.move, position);
    if (++listed[iter.move->part % MOST_PARTS] >= MOST_LISTED)
      nim_move_iter_skip_part (&iter);
  }
  for (guint row = 0; row < MIN (position->n_rows, MOST_PARTS); row++)
    consider_takes (candidates, row, position);
  return candidates;
}

/* Moves in a row that is on offer already come last, so that the choices differ at a glance. */
static guint
find_most_tempting (GArray *candidates, GPtrArray *vote)
{
  guint best = 0;
  guint best_score = 0;

  for (guint i = 0; i < candidates->len; i++) {
    const Candidate *candidate = &g_array_index (candidates, Candidate, i);
    guint score = candidate->appeal + 3 * N_MOVES + 1;

    for (guint k = 0; k < vote->len; k++) {
      if (((NimChoice *) vote->pdata[k])->move->cuts[0].row == candidate->move->cuts[0].row)
        score -= 3;
    }
    if (score > best_score) {
      best = i;
      best_score = score;
    }
  }
  return best;
}

static NimStep *
new_verdict (gboolean is_right, char *text, NimFrame *frame)
{
  return nim_step_new ("verdict", g_strdup (is_right ? _ ("That’s right") : _ ("Not that one")),
                       text, frame);
}

/* Says what the other player can do after a move, and marks it in @frame. */
static char *
dup_reply (const NimAnalysis *after, NimFrame *frame)
{
  g_autoptr (GPtrArray) replies = g_ptr_array_new ();
  g_autoptr (NimPosition) result = NULL;
  g_autofree char *reply = NULL;

  if (nim_position_is_over (after->position))
    return g_strdup (after->position->misere
                         ? _ ("That was the last move, and the last move loses.")
                         : _ ("That was the last move, and the last move wins."));
  if (after->outcome == NIM_OUTCOME_LOSS)
    return g_strdup (_ ("It leaves a trap. Whatever your opponent does now, you can still win."));

  g_ptr_array_add (replies, after->winning_moves->pdata[0]);
  nim_frame_mark_winning (frame, replies);
  reply = nim_move_dup_words (replies->pdata[0], after->position, NIM_PHRASE_PRESENT);
  result = nim_move_dup_result (replies->pdata[0], after->position);
  if (nim_position_is_over (result))
    /* Translators: %s is like "takes 4 from row E". */
    return g_strdup_printf (_ ("Your opponent %s, and wins."), reply);
  /* Translators: %s is like "takes 4 from row E". */
  return g_strdup_printf (_ ("Your opponent %s, and leaves you in a trap."), reply);
}

/* Does nothing unless @move is new to the vote, and is known to win just if it is @wanted_to_win.
 */
static void
offer (GPtrArray *vote, NimSolver *solver, NimPosition *position, const NimMove *move,
       gboolean wanted_to_win)
{
  g_autoptr (NimFrame) frame = nim_frame_new_after (position, move);
  g_autofree char *label = nim_move_dup_words (move, position, NIM_PHRASE_ORDER);
  g_auto (GStrv) labels = nim_vote_dup_labels (vote);
  g_autoptr (NimAnalysis) after = nim_solver_dup_analysis (solver, frame->position);
  NimChoice *choice;

  if (after->outcome != (wanted_to_win ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN) ||
      g_strv_contains ((const char *const *) labels, label))
    return;

  nim_frame_keep_room (frame, nim_position_get_longest_row (position));
  choice = nim_vote_add (vote, g_steal_pointer (&label));
  choice->move = nim_move_copy (move);
  choice->is_right = wanted_to_win;
  choice->verdict = new_verdict (wanted_to_win, dup_reply (after, frame), nim_frame_ref (frame));
}

/* It is offered whether or not it is true, or its being there would give the answer away. */
static void
offer_none (GPtrArray *vote, NimPosition *position, gboolean is_trap)
{
  NimChoice *choice = nim_vote_add (vote, g_strdup (_ ("No move wins")));

  choice->is_right = is_trap;
  choice->verdict = new_verdict (
      is_trap,
      g_strdup (is_trap ? _ ("This is a trap. Whatever you play, your opponent has an answer.")
                        : _ ("One of these moves does win. Which one?")),
      nim_frame_new (position));
}

static void
shuffle (GPtrArray *vote, const NimPosition *position)
{
  g_autofree char *notation = nim_position_to_string (position);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (notation));

  for (guint left = vote->len; left > 0; left--)
    g_ptr_array_add (vote, g_ptr_array_steal_index (vote, nim_random_below (random, left)));
}

GPtrArray *
nim_vote_new_on_moves (NimSolver *solver, NimPosition *position)
{
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  g_autoptr (GPtrArray) vote = nim_vote_new ();
  g_autoptr (GArray) candidates = NULL;
  gboolean is_trap = analysis->outcome == NIM_OUTCOME_LOSS;

  if (analysis->winning_moves->len > 0)
    offer (vote, solver, position, analysis->winning_moves->pdata[0], TRUE);
  if (nim_position_is_over (position) || (!is_trap && vote->len == 0))
    return NULL;

  candidates = list_candidates (position);
  while (vote->len < N_MOVES && candidates->len > 0) {
    guint best = find_most_tempting (candidates, vote);

    offer (vote, solver, position, g_array_index (candidates, Candidate, best).move, FALSE);
    g_array_remove_index (candidates, best);
  }
  if (vote->len == 0)
    return NULL;

  shuffle (vote, position);
  offer_none (vote, position, is_trap);
  return g_steal_pointer (&vote);
}
