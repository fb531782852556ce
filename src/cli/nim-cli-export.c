/* The command that makes slides and figures: export. */

#include "cli/nim-cli-input.h"
#include "cli/nim-cli-output.h"

#define ALL_STEPS G_MININT

/* Takes @export. */
static NimExit
write_pages (GStrv words, const char *deck, const char *output, NimExport *export, gboolean force)
{
  g_autoptr (NimExport) pages = export;
  g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (NimPrintout) printout = NULL;
  g_autoptr (GError) error = NULL;
  NimExit status;

  if (!nim_cli_check_output (output, NIM_FORMATS_PAINTED | NIM_FORMAT_TEX, deck, &error))
    return nim_cli_fail (error);

  status = nim_cli_collect_input (words, deck, NIM_MAX_ROWS_ON_BOARD, slides);
  if (slides->len == 0)
    return status;

  printout = nim_printout_new_for_export (g_steal_pointer (&pages), slides, NULL, &error);
  if (printout == NULL)
    return nim_cli_fail (error);

  return nim_cli_graver (status, nim_cli_save (printout, output, NULL, NULL, force));
}

NimExit
nim_cli_export (char **arguments)
{
  g_autofree char *deck = NULL;
  g_autofree char *output = NULL;
  int step = ALL_STEPS;
  gboolean explain = FALSE, notes = FALSE, picture_only = FALSE, black_and_white = FALSE;
  gboolean graph = FALSE, force = FALSE;
  NimExport *pages;
  const GOptionEntry entries[] = {
    NIM_CLI_FILE_OPTION (&deck),
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write: .pdf, .svg, .png or .tex"), N_ ("FILE") },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &explain,
      N_ ("Follow each position with its explanation, a page for each step"), NULL },
    { "graph", 0, 0, G_OPTION_ARG_NONE, &graph,
      N_ ("Show and explain each position as a graph of positions"), NULL },
    { "step", 0, 0, G_OPTION_ARG_INT, &step, N_ ("Make only this step of the explanation"), "N" },
    { "notes", 0, 0, G_OPTION_ARG_NONE, &notes, N_ ("Show the deck’s private notes"), NULL },
    { "picture-only", 0, 0, G_OPTION_ARG_NONE, &picture_only,
      N_ ("Leave out the titles and sentences"), NULL },
    { "black-and-white", 0, 0, G_OPTION_ARG_NONE, &black_and_white, N_ ("Use no colour"), NULL },
    { "force", 0, 0, G_OPTION_ARG_NONE, &force,
      N_ ("Replace numbered files that are already there"), NULL },
    { NULL },
  };
  g_auto (GStrv) words = nim_cli_parse_options (
      arguments, _ ("POSITION… | -"),
      _ ("Makes slides or figures. Several pages as SVG or PNG go to numbered files."), entries);

  if (words == NULL)
    return NIM_EXIT_INPUT;

  pages =
      nim_export_new (NULL, (explain ? NIM_EXPORT_EXPLAIN : 0) |
                                (step != ALL_STEPS ? NIM_EXPORT_EXPLAIN | NIM_EXPORT_ONE_STEP : 0) |
                                (graph ? NIM_EXPORT_GRAPH : 0) | (notes ? NIM_EXPORT_NOTES : 0) |
                                (picture_only ? NIM_EXPORT_PICTURE_ONLY : 0) |
                                (black_and_white ? NIM_EXPORT_BLACK_AND_WHITE : 0));
  pages->step = (guint) step;
  return write_pages (words, deck, output, pages, force);
}
