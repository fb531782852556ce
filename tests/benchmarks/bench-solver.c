/* How the time and memory to read and solve a position grow with its rows, and with their sizes. */

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/nim-text.h"
#include "support/sample.h"

#define RUNS 3
#define FEW_ROWS 100000U

typedef struct {
  double reading; /* Processor seconds. */
  double solving;
  double mebibytes;
} Cost;

static double
get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static double
get_peak_mebibytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss / 1024;
}

/* The rows are random, from half of @longest up. */
static Cost
solve (const char *rule, guint n_rows, guint64 longest)
{
  double memory = get_peak_mebibytes ();
  g_autoptr (GRand) random = sample_random ();
  g_autoptr (GString) text = g_string_new (rule);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimPosition) position = NULL;
  g_autoptr (NimAnalysis) analysis = NULL;
  double start;
  double read;

  for (guint i = 0; i < n_rows; i++)
    g_string_append_printf (
        text, " %s",
        NIM_NUMBER (longest - (guint64) (g_rand_double (random) * (double) longest / 2)));

  start = get_seconds ();
  position = sample_parse (text->str);
  read = get_seconds ();
  analysis = nim_solver_dup_analysis (solver, position);
  g_assert_cmpint (analysis->outcome, !=, NIM_OUTCOME_UNKNOWN);

  return (Cost){ read - start, get_seconds () - read, get_peak_mebibytes () - memory };
}

/* Each run is a process of its own, so that it has a peak of its own. */
static Cost
measure (const char *rule, guint n_rows, guint64 longest)
{
  Cost best = { INFINITY, INFINITY, INFINITY };

  for (guint run = 0; run < RUNS; run++) {
    int ends[2];
    Cost cost;
    pid_t child;

    g_assert_no_errno (pipe (ends));
    g_assert_no_errno (child = fork ());
    if (child == 0) {
      cost = solve (rule, n_rows, longest);
      _exit (write (ends[1], &cost, sizeof cost) == sizeof cost ? EXIT_SUCCESS : EXIT_FAILURE);
    }

    close (ends[1]);
    g_assert_true (read (ends[0], &cost, sizeof cost) == sizeof cost);
    close (ends[0]);
    waitpid (child, NULL, 0);
    best = (Cost){ fmin (best.reading, cost.reading), fmin (best.solving, cost.solving),
                   fmin (best.mebibytes, cost.mebibytes) };
  }
  return best;
}

static void
print_costs (const char *title, Cost baseline, Cost cost)
{
  g_print ("%-22s reading %.3f to %.3f s (%.1f times), solving %.4f to %.4f s (%.1f), memory %.1f "
           "to %.1f MiB (%.1f)\n",
           title, baseline.reading, cost.reading, cost.reading / baseline.reading, baseline.solving,
           cost.solving, cost.solving / baseline.solving, baseline.mebibytes, cost.mebibytes,
           cost.mebibytes / baseline.mebibytes);
}

int
main (void)
{
  static const char *const rules[] = { "nim", "sub{1,3,4}", "allbut{2,3}", "kayles", "lasker" };

  g_print (
      "From 100,000 to 1,000,000 rows of up to 10^18, the best of %d runs. Linear is 10 times.\n",
      RUNS);
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    print_costs (rules[i], measure (rules[i], FEW_ROWS, NIM_MAX_MATCHES),
                 measure (rules[i], NIM_MAX_ROWS, NIM_MAX_MATCHES));

  g_print ("From rows of up to 1,000 to rows of up to 10^18, whose text is 5 times as long.\n");
  print_costs ("1,000,000 Nim rows", measure ("nim", NIM_MAX_ROWS, 1000),
               measure ("nim", NIM_MAX_ROWS, NIM_MAX_MATCHES));
  return EXIT_SUCCESS;
}
