/* The command that writes the graph of a position: graph. */

#include "base/nim-text.h"
#include "cli/nim-cli-input.h"
#include "cli/nim-cli-json.h"

/* In a string of DOT only these two characters mean anything. */
static void
print_escaped (const char *text)
{
  g_autoptr (GString) escaped = g_string_new (text);

  g_string_replace (escaped, "\\", "\\\\", 0);
  g_string_replace (escaped, "\"", "\\\"", 0);
  g_print ("%s", escaped->str);
}

static void
print_dot_node (const NimGraph *graph, guint index, NimVerdict verdict)
{
  const NimNode *node = nim_graph_get_node (graph, index);
  g_autofree char *notation = nim_position_to_string (node->position);
  gboolean losing = verdict.outcome == NIM_OUTCOME_LOSS;

  g_print ("  %u [label=\"", index);
  print_escaped (notation);
  g_print ("\\n%s%s%s\"%s];\n", losing ? "P" : "N", verdict.value != NIM_NO_VALUE ? ", " : "",
           verdict.value != NIM_NO_VALUE ? NIM_NUMBER (verdict.value) : "",
           losing ? ", shape=ellipse, style=filled, fillcolor=gold" : "");
}

static void
print_dot (const NimGraph *graph, const NimVerdict *verdicts)
{
  g_print ("digraph {\n  node [shape=box];\n");
  for (guint node = 0; node < graph->nodes->len; node++)
    print_dot_node (graph, node, verdicts[node]);
  for (guint from = 0; from < graph->nodes->len; from++) {
    const NimNode *node = nim_graph_get_node (graph, from);

    for (guint i = 0; i < node->options->len; i++)
      g_print ("  %u -> %u;\n", from, nim_node_get_option (node, i));
  }
  g_print ("}\n");
}

static NimExit
answer (NimSlide *slide, gpointer json)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimGraph) graph = nim_graph_search_dup_whole (slide->position, &error);
  g_autofree NimVerdict *verdicts = NULL;

  if (graph == NULL)
    return nim_cli_fail (error);

  verdicts = nim_graph_search_dup_verdicts (graph, NULL);
  if (*(gboolean *) json)
    nim_cli_print_graph_json (slide, graph, verdicts);
  else
    print_dot (graph, verdicts);
  return NIM_EXIT_DONE;
}

NimExit
nim_cli_graph (char **arguments)
{
  gboolean json = FALSE;
  g_autofree char *path = NULL;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON, one object on a line"), NULL },
    NIM_CLI_FILE_OPTION (&path),
    { NULL },
  };
  g_auto (GStrv) words = nim_cli_parse_options (
      arguments, _ ("POSITION… | --file DECK"),
      _ ("Writes every position that play can reach, and its moves, in Graphviz’s DOT language."),
      entries);

  return words != NULL ? nim_cli_read_input (words, path, NIM_MAX_ROWS_ON_BOARD, answer, &json)
                       : NIM_EXIT_INPUT;
}
