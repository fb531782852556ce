/* The commands that answer for positions: solve and explain. */

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/nim-cli-json.h"
#include "cli/nim-cli-text.h"
#include "cli/nim-cli.h"
#include "core/nim-setup.h"
#include "rules/nim-notation.h"
#include "solver/nim-explain.h"

typedef struct {
  gboolean explain;
  gboolean json;
  guint answered;
} Request;

/* @line is 0 for a position from the command line. */
static NimExit
answer (Request *request, const char *text, guint line)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = NULL;
  g_autoptr (GPtrArray) steps = NULL;
  g_autoptr (GError) error = NULL;
  NimSpan where = { 0 };
  g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS, &where, &error);

  if (position == NULL) {
    if (line > 0)
      nim_cli_report (_ ("Line %u: %s"), line, error->message);
    else
      nim_cli_report ("%s", error->message);
    nim_cli_point_at (text, where);
    return NIM_EXIT_INPUT;
  }

  analysis = nim_solver_analyse (solver, position);
  if (request->answered++ > 0 && !request->json)
    g_print ("\n");

  if (request->explain) {
    steps = nim_explain (solver, analysis);
    (request->json ? nim_cli_print_steps_json : nim_cli_print_steps) (position, steps);
  } else {
    (request->json ? nim_cli_print_analysis_json : nim_cli_print_analysis) (analysis);
  }

  if (analysis->outcome != NIM_OUTCOME_UNKNOWN)
    return NIM_EXIT_DONE;

  nim_cli_report ("%s", analysis->reason);
  return NIM_EXIT_BUDGET;
}

static NimExit
read_standard_input (GString *input)
{
  char block[65536];
  gsize length;

  while (input->len <= NIM_MAX_INPUT && (length = fread (block, 1, sizeof block, stdin)) > 0)
    g_string_append_len (input, block, (gssize) length);

  if (ferror (stdin)) {
    nim_cli_report (_ ("Standard input could not be read: %s"), g_strerror (errno));
    return NIM_EXIT_FILE;
  }
  if (input->len > NIM_MAX_INPUT)
    nim_cli_report (_ ("The limit for standard input is 32 MiB."));
  else if (strlen (input->str) < input->len)
    nim_cli_report (_ ("Standard input is not UTF-8 text."));
  else
    return NIM_EXIT_DONE;

  return NIM_EXIT_INPUT;
}

/* Answers for each line that holds anything. A bad line does not stop the others. */
static NimExit
answer_standard_input (Request *request)
{
  g_autoptr (GString) input = g_string_new (NULL);
  NimExit status = read_standard_input (input);
  guint number = 0;

  if (status != NIM_EXIT_DONE)
    return status;

  for (const char *next = input->str; *next != '\0';) {
    gsize length = strcspn (next, "\r\n");
    g_autofree char *line = g_strchomp (g_strndup (next, length));
    NimExit result = *line != '\0' ? answer (request, line, number + 1) : NIM_EXIT_DONE;

    if (result != NIM_EXIT_DONE && status != NIM_EXIT_INPUT)
      status = result;
    next += length;
    next += g_str_has_prefix (next, "\r\n") ? 2 : *next != '\0';
    number++;
  }

  return status == NIM_EXIT_DONE && request->answered == 0 ? answer (request, "", 0) : status;
}

static NimExit
run (char **arguments, gboolean explain, const char *summary)
{
  Request request = { .explain = explain };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &request.json, N_ ("Print JSON, one object on a line"),
      NULL },
    { NULL },
  };
  g_auto (GStrv) words = nim_cli_parse_options (arguments, _ ("POSITION… | -"), summary, entries);
  g_autofree char *text = NULL;

  if (words == NULL)
    return NIM_EXIT_INPUT;

  text = nim_join_arguments ((const char *const *) words);
  return g_str_equal (text, "-") ? answer_standard_input (&request) : answer (&request, text, 0);
}

NimExit
nim_cli_solve (char **arguments)
{
  return run (arguments, FALSE,
              _ ("Says who wins, and lists every winning move. With -, reads a position from each "
                 "line\nof standard input."));
}

NimExit
nim_cli_explain (char **arguments)
{
  return run (
      arguments, TRUE,
      _ ("Shows why, step by step. With -, reads a position from each line of standard input."));
}
