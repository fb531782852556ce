/* The commands that answer for a one-row rule: values and period. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/nim-setup.h"
#include "base/nim-text.h"
#include "cli/nim-cli-json.h"
#include "cli/nim-cli-text.h"
#include "cli/nim-cli.h"
#include "game/nim-position.h"
#include "rules/notation/nim-row-rule.h"
#include "sequence/nim-sequence.h"

#define MOST_VALUES G_GUINT64_CONSTANT (100000000)
/* Values are printed after each so many operations, so that a slow rule shows them as they come. */
#define OPERATIONS_AT_A_TIME 100000000U

/* @offset is the row that the user's size 0 stands for. */
static NimRule *
read_rule (char **words, guint *offset)
{
  g_autofree char *text = nim_join_arguments ((const char *const *) words);
  g_autoptr (GError) error = NULL;
  NimReading reading = { .max_rows = NIM_MAX_ROWS };
  NimRule *rule = nim_row_rule_parse (text, &reading, &error);

  if (rule == NULL) {
    nim_cli_report ("%s", error->message);
    nim_cli_point_at (text, reading.where);
  } else if (nim_reading_get_remark (&reading) != NULL) {
    nim_cli_report ("%s", nim_reading_get_remark (&reading));
  }

  *offset = reading.extra_matches;
  return rule;
}

/* Prints the known values from size @next on, and returns the first size that is left. */
static guint64
print_known (NimSequence *sequence, guint64 next, guint64 count, guint offset)
{
  guint64 block[1024];
  gsize length;

  while (!ferror (stdout) &&
         (length = nim_sequence_copy (sequence, next, MIN (count - next, G_N_ELEMENTS (block)),
                                      block)) > 0) {
    for (gsize i = 0; i < length; i++)
      printf ("%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT "\n", next++ - offset, block[i]);
  }

  return next;
}

static NimExit
print_values (NimSequence *sequence, guint64 count, guint offset)
{
  guint64 capacity = nim_sequence_get_capacity (sequence);
  NimBudget budget = { NIM_DEFAULT_BUDGET };
  g_autoptr (GError) error = NULL;
  NimProof proof;

  if (count > capacity &&
      !nim_sequence_find_period (sequence, nim_sequence_get_default_limit (sequence), &budget,
                                 &proof)) {
    if (!nim_sequence_check (sequence, &error))
      return nim_cli_fail (error);
    nim_cli_report (
        /* Translators: %s is a number. */
        _ ("No period of this rule was found, and without one the limit for --count is %s."),
        NIM_NUMBER (capacity - offset));
    return NIM_EXIT_BUDGET;
  }

  /* main() reports output that could not be written. */
  for (guint64 next = offset; next < count && fflush (stdout) == 0 && !ferror (stdout);) {
    nim_sequence_extend (sequence, count, &(NimBudget){ OPERATIONS_AT_A_TIME });
    next = print_known (sequence, next, count, offset);
    if (next < count && !nim_sequence_check (sequence, &error))
      return nim_cli_fail (error);
  }

  return NIM_EXIT_DONE;
}

NimExit
nim_cli_values (char **arguments)
{
  g_autofree char *typed = NULL;
  const GOptionEntry entries[] = {
    { "count", 0, 0, G_OPTION_ARG_STRING, &typed, N_ ("How many values to print"), "N" },
    { NULL },
  };
  g_auto (GStrv) words = nim_cli_parse_options (
      arguments, _ ("RULE --count N"),
      _ ("Prints the value of each size of a row from 0 on, as lines “size value”."), entries);
  guint offset = 0;
  g_autoptr (NimRule) rule = words != NULL ? read_rule (words, &offset) : NULL;
  g_autoptr (GError) error = NULL;
  guint64 count;

  if (rule == NULL)
    return NIM_EXIT_INPUT;
  if (!nim_cli_read_number ("--count", typed, 0, MOST_VALUES, &count, &error))
    return nim_cli_fail (error);
  return print_values (rule->sequence, count + offset, offset);
}

NimExit
nim_cli_period (char **arguments)
{
  g_autofree char *typed = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON, one object on a line"), NULL },
    { "limit", 0, 0, G_OPTION_ARG_STRING, &typed,
      N_ ("How many sizes to search: by default 1048576, or fewer for a slow rule"), "N" },
    { NULL },
  };
  g_auto (GStrv) words = nim_cli_parse_options (
      arguments, _ ("RULE"),
      _ ("Finds the least period of a rule’s values, and says why it holds for ever."), entries);
  guint offset = 0;
  g_autoptr (NimRule) rule = words != NULL ? read_rule (words, &offset) : NULL;
  g_autoptr (GError) error = NULL;
  NimProof proof;
  guint64 limit;
  gboolean proved;

  if (rule == NULL)
    return NIM_EXIT_INPUT;

  limit = nim_sequence_get_default_limit (rule->sequence);
  if (typed != NULL &&
      !nim_cli_read_number ("--limit", typed, 1, nim_sequence_get_capacity (rule->sequence), &limit,
                            &error))
    return nim_cli_fail (error);

  proved = nim_sequence_find_period (rule->sequence, limit, &(NimBudget){ G_MAXUINT64 }, &proof);
  if (!proved && proof.checked < limit && !nim_sequence_check (rule->sequence, &error))
    return nim_cli_fail (error);

  (json ? nim_cli_print_proof_json : nim_cli_print_proof) (rule, &proof);
  return proved ? NIM_EXIT_DONE : NIM_EXIT_BUDGET;
}
