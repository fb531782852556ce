#include "solver/nim-solver-async.h"
#include "support/rest.h"
#include "support/sample.h"

typedef struct {
  const char *notation;
  gboolean waits_to_be_cancelled;
  NimOutcome outcome;
  gboolean was_answered;
  int times_freed;
} Question;

static void
judge (NimSolver *solver, gpointer data)
{
  Question *question = data;
  g_autoptr (NimPosition) position = sample_parse (question->notation);

  while (question->waits_to_be_cancelled && nim_budget_spend (nim_solver_get_budget (solver), 0))
    g_thread_yield ();
  question->outcome = nim_solver_judge (solver, position);
}

static void
free_question (gpointer question)
{
  g_atomic_int_inc (&((Question *) question)->times_freed);
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer n_cancelled)
{
  g_autoptr (GError) error = NULL;
  Question *question = nim_solver_run_finish (result, &error);

  if (question != NULL)
    question->was_answered = TRUE;
  *(guint *) n_cancelled += (guint) nim_error_is_cancelled (error);
}

static void
test_the_newest_request_wins (void)
{
  static Question questions[] = { { "misere kayles(90,91)", TRUE }, { "3 4 5" }, { "1 2 3" } };
  g_autoptr (GCancellable) pending = NULL;
  guint n_cancelled = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (questions); i++)
    nim_solver_run_async (judge, &questions[i], free_question, nim_cancel_and_renew (&pending),
                          on_judged, &n_cancelled);
  rest ();

  g_assert_cmpuint (n_cancelled, ==, 2);
  g_assert_cmpint (questions[0].outcome, ==, NIM_OUTCOME_UNKNOWN);
  g_assert_false (questions[0].was_answered || questions[1].was_answered);
  g_assert_true (questions[2].was_answered);
  g_assert_cmpint (questions[2].outcome, ==, NIM_OUTCOME_LOSS);
  g_assert_cmpint (questions[2].times_freed, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  clock_start (FALSE);

  g_test_add_func ("/solver/async/the-newest-request-wins", test_the_newest_request_wins);

  return g_test_run ();
}
