#include "cli/nim-cli-text.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "cli/nim-cli-frame.h"
#include "cli/nim-cli-xray.h"
#include "cli/nim-cli.h"
#include "explain/nim-explain.h"
#include "solver/nim-misere.h"

#define STEP_INDENT 4
/* A move's result is printed beside it in positions up to this long. */
#define MAX_ROWS_IN_RESULT 24
#define MAX_CUTS_IN_WORDS 8

static void
print_position (const NimPosition *position)
{
  g_autofree char *notation = nim_position_to_string (position);

  g_print ("%s\n\n", notation);
}

static void
print_winning_moves (const NimAnalysis *analysis)
{
  g_autoptr (NimStep) step = nim_explain_dup_winning_step (analysis);

  g_print ("%s:\n", step->title);
  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];
    g_autofree char *words = nim_move_dup_words (move, analysis->position, NIM_PHRASE_ORDER);
    g_autoptr (NimPosition) result = NULL;
    g_autofree char *notation = NULL;

    /* The words for a move in very many rows do not name them all. */
    if (analysis->position->n_rows > MAX_ROWS_IN_RESULT && move->n_cuts <= MAX_CUTS_IN_WORDS) {
      g_print ("  %s\n", words);
      continue;
    }
    result = nim_move_dup_result (move, analysis->position);
    notation = nim_position_to_string (result);
    g_print ("  %s  →  %s\n", words, notation);
  }
}

/* The misère endgame has none, since the nim-sum can point the wrong way there. */
static gboolean
has_illustration (const NimAnalysis *analysis)
{
  NimMisereCount count;

  if (analysis->position->misere)
    return nim_misere_count (analysis->position, &count) && count.long_rows >= 2;
  return analysis->values != NULL || nim_position_find_theory (analysis->position) != NULL;
}

static const char *
describe_outcome (NimOutcome outcome)
{
  if (outcome == NIM_OUTCOME_WIN)
    return _ ("The player to move wins (an N-position).");
  if (outcome == NIM_OUTCOME_LOSS)
    return _ ("The player to move loses (a P-position).");
  return _ ("Who wins is unknown.");
}

void
nim_cli_print_analysis (const NimAnalysis *analysis)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimFrame) frame = nim_frame_new (analysis->position);

  print_position (analysis->position);
  if (has_illustration (analysis) && nim_explain_illustrate (solver, frame, NULL)) {
    g_autoptr (NimFrame) rows = nim_cli_dup_rows_frame (frame);

    if (rows->grid != NULL)
      nim_cli_print_grid (rows->grid, 2);
    else
      nim_cli_print_table (rows, 2);
    g_print ("\n");
  }

  g_print ("%s\n", describe_outcome (analysis->outcome));
  if (analysis->value != NIM_NO_VALUE && analysis->method == NIM_METHOD_THEORY)
    /* Translators: the placeholder is a value, such as 5. */
    g_print (_ ("Its value is %s.\n"), NIM_NUMBER (analysis->value));
  else if (analysis->value != NIM_NO_VALUE)
    /* Translators: the placeholder is a value, such as 5. */
    g_print (_ ("Its value, the nim-sum, is %s.\n"), NIM_NUMBER (analysis->value));
  if (analysis->winning_moves->len > 0)
    print_winning_moves (analysis);
}

static gboolean
is_added_up (const NimFrame *frame)
{
  return (frame->summed & nim_frame_get_columns (frame)) == nim_frame_get_columns (frame);
}

/* A terminal shows all the steps at once, so a table is printed again only when it has something
 * new. */
static gboolean
adds_to_table (const NimFrame *frame, const NimFrame *printed)
{
  if (frame->table != NIM_TABLE_DIGITS)
    return FALSE;
  if (printed == NULL || !nim_position_equal (printed->position, frame->position))
    return TRUE;
  if (is_added_up (frame) && !is_added_up (printed))
    return TRUE;

  for (guint i = 0; printed != frame && i < frame->marks->len; i++) {
    NimMarkKind kind = g_array_index (frame->marks, NimMark, i).kind;

    if (kind == NIM_MARK_RULED_OUT || kind == NIM_MARK_WINNING)
      return TRUE;
  }

  return FALSE;
}

void
nim_cli_print_steps (const NimPosition *position, GPtrArray *steps)
{
  const NimFrame *printed = NULL;
  const NimGrid *grid = NULL;

  print_position (position);
  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];
    const NimFrame *rows = nim_xray_get_rows (step->frame);

    g_print ("%s%2u. %s\n", i > 0 ? "\n" : "", i + 1, step->title);
    nim_cli_print_wrapped (step->text, STEP_INDENT);

    if (step->kind == NIM_STEP_REVEAL) {
      nim_cli_print_xray (step->frame, STEP_INDENT + 2);
    } else if (rows->grid != NULL && (grid == NULL || !nim_grid_equal (rows->grid, grid))) {
      g_print ("\n");
      nim_cli_print_grid (rows->grid, STEP_INDENT + 2);
      grid = rows->grid;
    } else if (adds_to_table (rows, printed)) {
      g_autoptr (NimFrame) named = nim_cli_dup_rows_frame (step->frame);

      g_print ("\n");
      nim_cli_print_table (named, STEP_INDENT + 2);
      printed = rows;
    }
  }
}

void
nim_cli_print_proof (const NimRule *rule, const NimProof *proof)
{
  g_autofree char *result = nim_proof_describe (proof);
  g_autofree char *reason = nim_proof_explain (proof);

  g_print ("%s\n%s\n%s\n", rule->notation, result, reason);
}
