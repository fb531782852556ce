/* The commands that answer for positions: solve and explain. */

#include "cli/nim-cli-input.h"
#include "cli/nim-cli-json.h"
#include "cli/nim-cli-text.h"
#include "explain/nim-explain.h"
#include "rules/nim-rule-pool.h"

typedef struct {
  gboolean explain;
  gboolean json;
  guint answered;
  NimRulePool *pool;
} Request;

static NimExit
answer (NimSlide *slide, gpointer data)
{
  Request *request = data;
  g_autoptr (NimPosition) position = nim_rule_pool_share (request->pool, slide->position);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  g_autoptr (GPtrArray) steps = request->explain ? nim_explain_dup_steps (solver, analysis) : NULL;

  if (request->answered++ > 0 && !request->json)
    g_print ("\n");
  if (slide->title != NULL && !request->json)
    g_print ("# %s\n", slide->title);

  if (request->json && steps != NULL)
    nim_cli_print_steps_json (slide, steps);
  else if (request->json)
    nim_cli_print_analysis_json (slide, analysis);
  else if (steps != NULL)
    nim_cli_print_steps (slide->position, steps);
  else
    nim_cli_print_analysis (analysis);

  if (analysis->outcome != NIM_OUTCOME_UNKNOWN)
    return NIM_EXIT_DONE;

  nim_cli_report ("%s", analysis->unknown_reason);
  return NIM_EXIT_BUDGET;
}

static NimExit
run (char **arguments, gboolean explain, const char *summary)
{
  g_autoptr (NimRulePool) pool = nim_rule_pool_new ();
  Request request = { .explain = explain, .pool = pool };
  g_autofree char *path = NULL;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &request.json, N_ ("Print JSON, one object on a line"),
      NULL },
    NIM_CLI_FILE_OPTION (&path),
    { NULL },
  };
  g_auto (GStrv) words =
      nim_cli_parse_options (arguments, _ ("POSITION… | --file DECK"), summary, entries);

  return words != NULL ? nim_cli_read_input (words, path, NIM_MAX_ROWS, answer, &request)
                       : NIM_EXIT_INPUT;
}

NimExit
nim_cli_solve (char **arguments)
{
  return run (arguments, FALSE,
              _ ("Says who wins, and lists every winning move. A P-position is a trap, and an "
                 "N-position is a win."));
}

NimExit
nim_cli_explain (char **arguments)
{
  return run (arguments, TRUE, _ ("Shows why, step by step."));
}
