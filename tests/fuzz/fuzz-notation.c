/* What is read must read back unchanged, and every move that the solver calls winning is legal. */

#include "explain/nim-explain.h"
#include "fuzz/fuzz.h"
#include "rules/notation/nim-notation.h"

#define BUDGET 20000

static void
solve (NimPosition *position)
{
  g_autoptr (NimSolver) solver = nim_solver_new (BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  g_autoptr (GPtrArray) steps = nim_explain_dup_steps (solver, analysis);

  g_assert_cmpuint (steps->len, >, 0);
  for (guint i = 0; i < analysis->winning_moves->len; i++)
    g_assert_true (nim_move_check (analysis->winning_moves->pdata[i], position, NULL));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (GError) error = NULL;
  NimSpan where = { 0 };
  g_autoptr (NimPosition) position = nim_notation_parse (text, 40, &where, &error);
  g_autoptr (NimPosition) again = NULL;
  g_autofree char *notation = NULL;

  if (position == NULL) {
    assert_refusal (error);
    assert_within (where, text);
    return 0;
  }

  notation = nim_position_to_string (position);
  again = nim_notation_parse (notation, 40, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (nim_position_equal (position, again));
  solve (position);
  return 0;
}
