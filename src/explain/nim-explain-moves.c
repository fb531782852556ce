/* How every explanation ends: with the winning moves and the trap that one of them leaves, or with
 * the offer to try a move. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"
#include "game/nim-sites.h"
#include "solver/nim-misere.h"

#define MAX_MOVES_IN_STEPS 30U

static gboolean
all_take_from_one_row (const NimAnalysis *analysis)
{
  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];

    if (move->n_cuts > 1 || !nim_move_only_takes (move, analysis->position))
      return FALSE;
  }

  return TRUE;
}

/* A sentence for each of a few moves from the index @first on, numbered as on the board. */
static char *
describe_each_move (const NimAnalysis *analysis, guint first)
{
  GPtrArray *moves = analysis->winning_moves;
  gboolean numbered = nim_frame_numbers_moves (moves);
  GString *text = g_string_new (NULL);
  guint named;
  guint left;

  for (named = first; named < MIN (moves->len, first + NIM_MAX_NUMBERED_MOVES); named++) {
    gboolean opens = named == 0 || numbered;
    g_autofree char *words = nim_move_dup_words (moves->pdata[named], analysis->position,
                                                 opens ? NIM_PHRASE_ORDER : NIM_PHRASE_LISTED);

    if (named > first)
      g_string_append_c (text, ' ');
    if (numbered)
      /* Translators: the number of a winning move, and something like "Take 4 from row E". */
      g_string_append_printf (text, _ ("(%u)\u00a0%s."), named + 1, words);
    else
      g_string_append_printf (text,
                              /* Translators: %s is like "Split row A into 2 and 5". */
                              opens ? _ ("%s.")
                                    /* Translators: %s is like "split row A into 2 and 5". */
                                    : _ ("Or %s."),
                              words);
  }

  left = moves->len - named;
  if (left > 0)
    g_string_append_c (text, ' ');
  if (left > 0 && analysis->complete)
    g_string_append_printf (
        text, ngettext ("And %u more move wins.", "And %u more moves win.", left), left);
  else if (left > 0)
    g_string_append (text, _ ("More moves win."));

  return g_string_free (text, FALSE);
}

/* Such as "Take 1 or 4 from row A." */
static char *
describe_amounts (const NimAnalysis *analysis, guint row)
{
  g_auto (NimList) amounts = { 0 };

  for (guint i = 0; i < analysis->winning_moves->len; i++)
    nim_list_add (
        &amounts,
        NIM_NUMBER (((const NimMove *) analysis->winning_moves->pdata[i])->cuts[0].taken));

  /* Translators: something like "1 or 4", and a row's letter. */
  return g_strdup_printf (_ ("Take %s from row %s."), nim_list_join (&amounts, NIM_LIST_OR),
                          NIM_NAME_OF_ROW (analysis->position, row));
}

/* Such as "Take 4 from row E, leaving 0." or "Take 1 from row B or 3 from row C." */
static char *
describe_winning_moves (const NimAnalysis *analysis)
{
  const NimCut *cut = &((const NimMove *) analysis->winning_moves->pdata[0])->cuts[0];
  const NimMove *last = analysis->winning_moves->pdata[analysis->winning_moves->len - 1];
  g_auto (NimList) moves = { 0 };

  if (!all_take_from_one_row (analysis))
    return describe_each_move (analysis, 0);
  if (analysis->winning_moves->len == 1)
    /* Translators: a number of matches, a row's letter, and the number that is left. */
    return g_strdup_printf (_ ("Take %s from row %s, leaving %s."), NIM_NUMBER (cut->taken),
                            NIM_NAME_OF_ROW (analysis->position, cut->row),
                            NIM_NUMBER (analysis->position->rows[cut->row] - cut->taken));
  if (last->cuts[0].row == cut->row)
    return describe_amounts (analysis, cut->row);

  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    g_autofree char *move =
        nim_move_dup_takes (analysis->winning_moves->pdata[i], analysis->position);

    nim_list_add (&moves, move);
  }

  /* Translators: %s is like "1 from row B or 3 from row C". */
  return g_strdup_printf (_ ("Take %s."), nim_list_join (&moves, NIM_LIST_OR));
}

NimStep *
nim_explain_new_moves_step (const NimAnalysis *analysis, NimFrame *frame)
{
  guint count = analysis->winning_moves->len;
  NimStep *step;
  char *title;

  if (!analysis->complete)
    title =
        g_strdup_printf (ngettext ("At least %u move wins", "At least %u moves win", count), count);
  else if (count == 1)
    title = g_strdup (_ ("There is one winning move"));
  else
    title = g_strdup_printf (
        ngettext ("There is %u winning move", "There are %u winning moves", count), count);

  nim_frame_mark_winning (frame, analysis->winning_moves);
  step = nim_step_new ("moves", title, describe_winning_moves (analysis), frame);
  step->kind = NIM_STEP_WINNING_MOVES;
  return step;
}

void
nim_explain_moves (NimExplainer *self, NimFrame *frame)
{
  g_autoptr (NimFrame) plain = frame;
  GPtrArray *moves = self->analysis->winning_moves;
  guint end = nim_frame_numbers_moves (moves) ? MIN (moves->len, MAX_MOVES_IN_STEPS) : 0;

  g_ptr_array_add (self->steps,
                   nim_explain_new_moves_step (self->analysis, nim_frame_copy (plain)));

  for (guint first = NIM_MAX_NUMBERED_MOVES; first < end; first += NIM_MAX_NUMBERED_MOVES) {
    g_autofree char *id = g_strdup_printf ("moves-from-%u", first + 1);
    NimStep *step = nim_steps_add (
        self->steps, NIM_STEP_WINNING_MOVES, id,
        g_strdup (first + 1 == moves->len ? _ ("One more winning move") : _ ("More winning moves")),
        describe_each_move (self->analysis, first), nim_frame_copy (plain));

    nim_frame_mark_numbered (step->frame, moves, first);
  }
}

static gboolean
lowers_value (const NimAnalysis *analysis, const NimMove *move, const NimMisereCount *count)
{
  const NimPosition *position = analysis->position;
  guint64 value = g_array_index (analysis->values, guint64, position->parts[move->part].first_row);
  NimHiddenRow hidden;

  if (nim_sites_find_hidden_row (&position->parts[move->part], move, &hidden))
    value = hidden.size;
  return (position->misere ? nim_misere_get_target (count, value) : value ^ count->sum) < value;
}

/* For a lone row: taking all of it is plainest, and then halving it. */
static const NimMove *
choose_plain_move (const NimAnalysis *analysis)
{
  const NimMove *chosen = analysis->winning_moves->pdata[0];

  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];

    if (move->cuts[0].taken == analysis->position->rows[move->cuts[0].row])
      return move;
    if (nim_explain_is_halving (move, analysis->position))
      chosen = move;
  }

  return chosen;
}

static const NimMove *
choose_by_theory (const NimAnalysis *analysis)
{
  const NimRuleTheory *theory = analysis->deciding->rule->klass->theory;

  for (guint i = 0; theory->is_plain_move != NULL && i < analysis->winning_moves->len; i++) {
    if (theory->is_plain_move (analysis->deciding, analysis->winning_moves->pdata[i]))
      return analysis->winning_moves->pdata[i];
  }

  return analysis->winning_moves->pdata[0];
}

/* In a sum, a move that lowers a value is the one that looks like a move in Nim. */
const NimMove *
nim_explain_choose_move (const NimAnalysis *analysis)
{
  GPtrArray *moves = analysis->winning_moves;
  NimMisereCount count;

  if (moves->len == 0)
    return NULL;
  if (analysis->deciding != NULL)
    return choose_by_theory (analysis);
  if (analysis->values == NULL)
    return moves->pdata[0];
  if (nim_position_find_lone_part (analysis->position) != NULL &&
      !nim_part_has_sites (&analysis->position->parts[((NimMove *) moves->pdata[0])->part]))
    return choose_plain_move (analysis);

  count = nim_misere_count_values (analysis->values);
  for (guint i = 0; i < moves->len; i++) {
    if (lowers_value (analysis, moves->pdata[i], &count))
      return moves->pdata[i];
  }

  return moves->pdata[0];
}

void
nim_explain_ending (NimExplainer *self, NimFrame *frame, const char *restoring)
{
  const NimMove *move = nim_explain_choose_move (self->analysis);
  g_autoptr (NimFrame) after = NULL;
  g_autofree char *made = NULL;

  if (move == NULL) {
    nim_frame_unref (frame);
    nim_steps_add (self->steps, NIM_STEP_TRY, "try", g_strdup (_ ("No move gets you out")),
                   g_strdup (restoring), nim_explain_new_picture (self));
    return;
  }

  nim_explain_moves (self, frame);
  after = nim_frame_new_after (self->position, move);
  if (nim_position_is_over (after->position))
    return;

  if (self->approach->illustrate != NULL)
    self->approach->illustrate (self, after);
  made = nim_move_dup_words (move, self->position, NIM_PHRASE_GERUND);
  nim_steps_add (self->steps, NIM_STEP_AFTER, "after",
                 g_strdup (_ ("Now your opponent is in a trap")),
                 /* Translators: something like "taking 4 from row E", and then a sentence. */
                 g_strdup_printf (_ ("This is the position after %s. %s"), made, restoring),
                 g_steal_pointer (&after));
}
