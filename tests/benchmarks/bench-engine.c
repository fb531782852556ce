/* The engine for long sequences, beside a baseline from the same run. Times are processor seconds.
 *
 * A peer is a command that is run as COMMAND GAME COUNT, where GAME is an octal code or "grundy".
 * It prints the value of size COUNT − 1, or fails if it does not know the game. */

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "rules/notation/nim-octal-code.h"
#include "support/plain-mex.h"

#define RUNS 3
/* The plain mex takes hours at the full sizes. */
#define PLAIN_COUNT (1U << 16)

typedef struct {
  const char *game;
  guint bits;
  gboolean sparse;
} Workload;

static const Workload workloads[] = {
  { "0.16", 19, TRUE },  { "0.56", 20, TRUE }, { "0.127", 17, TRUE },  { "0.161", 20, TRUE },
  { "0.376", 22, TRUE }, { "0.6", 20, TRUE },  { "grundy", 20, TRUE }, { "0.007", 17, FALSE },
};

static double
get_seconds (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static gboolean
is_grundy (const char *game)
{
  return g_str_equal (game, "grundy");
}

static NimSequence *
create (const char *game, NimOctalOptions options)
{
  NimOctalCode code;

  g_assert_true (nim_octal_code_parse (&code, is_grundy (game) ? "4.0" : game, NULL, NULL));
  code.unequal = is_grundy (game);
  return nim_octal_sequence_new (&code, &options);
}

/* Works out every value, with no short cut by a period. */
static NimSequence *
compute (const char *game, guint64 count, const NimKernels *kernels)
{
  NimSequence *sequence = create (game, (NimOctalOptions){ .kernels = kernels, .no_proof = TRUE });

  g_assert_true (nim_sequence_extend (sequence, count, &(NimBudget){ G_MAXUINT64 }));
  return sequence;
}

static double
time_engine (const char *game, guint64 count, const NimKernels *kernels, guint64 *last)
{
  double best = INFINITY;

  for (guint run = 0; run < RUNS; run++) {
    double start = get_seconds (RUSAGE_SELF);
    g_autoptr (NimSequence) sequence = compute (game, count, kernels);

    best = fmin (best, get_seconds (RUSAGE_SELF) - start);
    *last = nim_sequence_look_up (sequence, count - 1);
  }
  return best;
}

/* Gives INFINITY if the peer does not know the game. A slow peer is not run again. */
static double
time_peer (const char *peer, const char *game, guint count, guint64 expected)
{
  g_autofree char *command = g_strdup_printf ("%s %s %u", peer, game, count);
  double best = INFINITY;

  for (guint run = 0; run < RUNS && (run == 0 || best < 10); run++) {
    double start = get_seconds (RUSAGE_CHILDREN);
    g_autoptr (GError) error = NULL;
    g_autofree char *output = NULL;
    int status;

    g_spawn_command_line_sync (command, &output, NULL, &status, &error);
    g_assert_no_error (error);
    if (!g_spawn_check_wait_status (status, NULL))
      break;
    best = fmin (best, get_seconds (RUSAGE_CHILDREN) - start);
    g_assert_cmpuint (g_ascii_strtoull (output, NULL, 10), ==, expected);
  }
  return best;
}

static const char *
judge (gboolean met)
{
  return met ? "met" : "MISSED";
}

/* Prints a time for each set of kernels, and returns that of the default one. */
static double
print_kernels (const Workload *workload, guint64 *last)
{
  const NimKernels *const *kernels = nim_kernels_list ();
  double first = time_engine (workload->game, 1U << workload->bits, kernels[0], last);

  g_print ("%-6s 2^%u  %s %.3f", workload->game, workload->bits, kernels[0]->name, first);
  for (kernels++; *kernels != NULL; kernels++) {
    guint64 value;

    g_print ("  %s %.3f", (*kernels)->name,
             time_engine (workload->game, 1U << workload->bits, *kernels, &value));
    g_assert_cmpuint (value, ==, *last);
  }
  return first;
}

static void
compare_with_peers (GStrv peers)
{
  double log_sum = 0;
  guint n_sparse = 0;

  for (guint i = 0; peers[i] != NULL; i++)
    g_print ("Peer %u: %s\n", i + 1, peers[i]);

  for (const Workload *workload = workloads; workload < workloads + G_N_ELEMENTS (workloads);
       workload++) {
    guint64 last;
    double ours = print_kernels (workload, &last);
    double target = workload->sparse ? 3 : 2;
    double best = INFINITY;

    for (guint i = 0; peers[i] != NULL; i++) {
      double seconds = time_peer (peers[i], workload->game, 1U << workload->bits, last);

      if (isfinite (seconds))
        g_print ("  | peer %u %.3f", i + 1, seconds);
      best = fmin (best, seconds);
    }
    if (!isfinite (best)) {
      g_print ("  | no peer knows this game\n");
      continue;
    }

    g_print ("  | %.1f times as fast; target %.0f %s\n", best / ours, target,
             judge (best / ours >= target));
    log_sum += workload->sparse ? log (best / ours) : 0;
    n_sparse += workload->sparse ? 1 : 0;
  }

  if (n_sparse > 0)
    g_print ("Geometric mean over %u sparse games: %.1f; target 6 %s\n", n_sparse,
             exp (log_sum / n_sparse), judge (exp (log_sum / n_sparse) >= 6));
}

static void
compare_with_plain_mex (void)
{
  g_print (
      "No --peer was given, so the baseline is the plain scalar mex, on the first 2^16 sizes.\n");

  for (const Workload *workload = workloads; workload < workloads + G_N_ELEMENTS (workloads);
       workload++) {
    const char *game = workload->game;
    double start = get_seconds (RUSAGE_SELF);
    g_autofree guint32 *values =
        plain_mex_values (is_grundy (game) ? "4.0" : game, is_grundy (game), PLAIN_COUNT);
    double plain = get_seconds (RUSAGE_SELF) - start;
    guint64 last;
    double ours = time_engine (game, PLAIN_COUNT, NULL, &last);

    g_assert_cmpuint (last, ==, values[PLAIN_COUNT - 1]);
    print_kernels (workload, &last);
    g_print ("  | 2^16: engine %.3f, plain mex %.3f, %.1f times as fast\n", ours, plain,
             plain / ours);
  }
}

/* The figures in this function and the next two are from https://github.com/tczajka/octal-games. */
static void
time_proof (void)
{
  double proving = INFINITY;
  double computing;
  NimProof proof;
  guint64 last;

  for (guint run = 0; run < RUNS; run++) {
    double start = get_seconds (RUSAGE_SELF);
    g_autoptr (NimSequence) sequence = create ("0.376", (NimOctalOptions){ 0 });

    g_assert_true (
        nim_sequence_find_period (sequence, NIM_SEQUENCE_ALL, &(NimBudget){ G_MAXUINT64 }, &proof));
    proving = fmin (proving, get_seconds (RUSAGE_SELF) - start);
  }
  g_assert_cmpuint (proof.period.period, ==, 4);
  g_assert_cmpuint (proof.period.preperiod, ==, 2268248);

  computing = time_engine ("0.376", proof.checked, NULL, &last);
  g_print ("Proving that 0.376 has period 4 from 2268248: %.3f, beside %.3f for its %u values; "
           "%.2f times; target 1.3 %s\n",
           proving, computing, (guint) proof.checked, proving / computing,
           judge (proving <= 1.3 * computing));
}

static void
check_peak (const char *game, guint64 value, guint64 size)
{
  g_autoptr (NimSequence) sequence = compute (game, 1U << 21, NULL);

  for (guint64 n = 0; n < 1U << 21; n++)
    g_assert_cmpuint (nim_sequence_look_up (sequence, n), <, n < size ? value : value + 1);
  g_assert_cmpuint (nim_sequence_look_up (sequence, size), ==, value);
  g_print ("Below 2^21, %s peaks at %u, first at %u, as published\n", game, (guint) value,
           (guint) size);
}

static void
check_first_difference (void)
{
  g_autoptr (NimSequence) first = compute ("0.161", 1024, NULL);
  g_autoptr (NimSequence) second = compute ("0.36", 1024, NULL);

  for (guint64 n = 0; n <= 519; n++)
    g_assert_cmpint (nim_sequence_look_up (first, n) == nim_sequence_look_up (second, n), ==,
                     n < 519);
  g_print ("0.161 and 0.36 first differ at 519, as published\n");
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) peers = NULL;
  const GOptionEntry entries[] = {
    { "peer", 0, 0, G_OPTION_ARG_STRING_ARRAY, &peers, "A peer to compare with; may be repeated",
      "COMMAND" },
    { NULL },
  };
  struct rusage usage;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error)) {
    g_printerr ("%s\n", error->message);
    return EXIT_FAILURE;
  }

  g_print ("Processor seconds, the best of %d runs, on one thread.\n", RUNS);
  if (peers != NULL)
    compare_with_peers (peers);
  else
    compare_with_plain_mex ();

  time_proof ();
  check_peak ("grundy", 231, 763622);
  check_peak ("0.6", 319, 1274955);
  check_first_difference ();

  getrusage (RUSAGE_SELF, &usage);
  g_print ("Peak memory: %ld MiB; target 512 %s\n", usage.ru_maxrss / 1024,
           judge (usage.ru_maxrss / 1024 <= 512));
  return EXIT_SUCCESS;
}
