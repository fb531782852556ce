/* How soon long work stops once it is cancelled, beside how long it would have gone on. */

#include "explain/nim-explain.h"
#include "support/sample.h"

#define TRIALS 5

typedef struct {
  NimPosition *position;
  GCancellable *cancellable;
  gint64 stopped;
} Work;

/* In milliseconds. */
typedef struct {
  double stopped;
  double freed;
} Delay;

static gpointer
solve (gpointer data)
{
  Work *work = data;
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, work->cancellable);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, work->position);
  g_autoptr (GPtrArray) steps = nim_explain_dup_steps (solver, analysis);

  work->stopped = g_get_monotonic_time ();
  return NULL;
}

/* Counts from the cancelling, which comes after @patience, or from the start if that is 0. */
static Delay
time_work (const char *notation, double patience)
{
  g_autoptr (NimPosition) position = sample_parse (notation);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Work work = { position, cancellable };
  GThread *thread = g_thread_new ("work", solve, &work);
  gint64 start;

  g_usleep ((gulong) (patience * 1000));
  start = g_get_monotonic_time ();
  if (patience > 0)
    g_cancellable_cancel (cancellable);
  g_thread_join (thread);

  return (Delay){ (double) (work.stopped - start) / 1000,
                  (double) (g_get_monotonic_time () - start) / 1000 };
}

int
main (void)
{
  static const char *const positions[] = {
    "misere kayles(90,91)",  "grundy(1000000)",        "octal{0.007}(1000000000)",
    "sub{squares}(1000000)", "take{n % k == 1}(5000)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    double whole = time_work (positions[i], 0).stopped;
    Delay slowest = { 0 };

    for (guint trial = 1; trial <= TRIALS; trial++) {
      Delay delay = time_work (positions[i], whole * trial / (TRIALS + 1));

      slowest = (Delay){ MAX (slowest.stopped, delay.stopped), MAX (slowest.freed, delay.freed) };
    }
    g_print ("%-28s stops within %4.1f ms and is freed within %5.1f, beside %5.0f ms to the end\n",
             positions[i], slowest.stopped, slowest.freed, whole);
  }

  return 0;
}
