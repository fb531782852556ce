/* The command that makes slides, figures and handouts: export. */

#include "cli/nim-cli-input.h"
#include "cli/nim-cli-output.h"

#define ALL_STEPS G_MININT

typedef struct {
  char *deck;
  char *lesson;
  gboolean notebook;
  char *output;
  int step;
  gboolean explain;
  gboolean graph;
  gboolean notes;
  gboolean picture_only;
  gboolean black_and_white;
  gboolean force;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->deck);
  g_free (options->lesson);
  g_free (options->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
wants_handout (const Options *options)
{
  NimFormat format;

  return options->lesson != NULL || options->notebook ||
         nim_format_for_path (options->output, NIM_FORMAT_HTML, &format, NULL);
}

/* The first option that was given and that a handout cannot obey; or NULL. */
static const char *
find_option_for_slides (const Options *options)
{
  const struct {
    gboolean is_given;
    const char *name;
  } all[] = {
    { options->notes, "--notes" },
    { options->step != ALL_STEPS, "--step" },
    { options->picture_only, "--picture-only" },
    { options->black_and_white, "--black-and-white" },
    { options->graph && (options->lesson != NULL || options->notebook), "--graph" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++) {
    if (all[i].is_given)
      return all[i].name;
  }
  return NULL;
}

static gboolean
check_options (const Options *options, GStrv words, GError **error)
{
  int n_others = (options->lesson != NULL) + options->notebook;
  const char *misfit = find_option_for_slides (options);

  if (n_others + (words[0] != NULL || options->deck != NULL) > 1)
    /* Translators: keep the options as they are. */
    return nim_fail (error, NIM_ERROR_SYNTAX,
                     _ ("Export one thing at a time: a position, --file, --lesson or --notebook."));
  if (!nim_cli_check_output (options->output,
                             n_others > 0 ? NIM_FORMATS_OF_A_HANDOUT
                                          : NIM_FORMATS_PAINTED | NIM_FORMAT_TEX | NIM_FORMAT_HTML,
                             options->deck, error))
    return FALSE;

  return misfit == NULL || !wants_handout (options) ||
         nim_fail (error, NIM_ERROR_SYNTAX,
                   /* Translators: %s is an option, such as --notes. */
                   _ ("%s is only for slides, and not for a web page, a lesson or the notebook."),
                   misfit);
}

static NimExport *
new_export (const Options *options)
{
  NimExport *export = nim_export_new (
      NULL, (options->explain ? NIM_EXPORT_EXPLAIN : 0) |
                (options->step != ALL_STEPS ? NIM_EXPORT_EXPLAIN | NIM_EXPORT_ONE_STEP : 0) |
                (options->graph ? NIM_EXPORT_GRAPH : 0) | (options->notes ? NIM_EXPORT_NOTES : 0) |
                (options->picture_only ? NIM_EXPORT_PICTURE_ONLY : 0) |
                (options->black_and_white ? NIM_EXPORT_BLACK_AND_WHITE : 0));

  export->step = (guint) options->step;
  return export;
}

static NimPrintout *
new_handout (const Options *options, const NimHandoutSource *source, GError **error)
{
  NimFormat format;

  if (!nim_format_for_path (options->output, NIM_FORMATS_OF_A_HANDOUT, &format, error))
    return NULL;

  nim_typesetter_begin_job (nim_typesetter_get_for_paper ());
  return nim_printout_new_for_handout (source, nim_paper_get_default_size (), format, NULL, error);
}

/* Takes @printout, which is NULL if there was an @error. */
static NimExit
save (const Options *options, NimPrintout *printout, GError **error)
{
  g_autoptr (NimPrintout) owned = printout;

  return owned != NULL ? nim_cli_save (owned, options->output, NULL, NULL, options->force)
                       : nim_cli_fail (*error);
}

static NimExit
export_slides (const Options *options, GStrv words)
{
  g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) error = NULL;
  NimExit status = nim_cli_collect_input (words, options->deck, NIM_MAX_ROWS_ON_BOARD, slides);
  NimPrintout *printout;

  if (slides->len == 0)
    return status;

  if (wants_handout (options))
    printout = new_handout (options, &(NimHandoutSource){ slides, NULL, options->graph }, &error);
  else
    printout = nim_printout_new_for_export (new_export (options), slides, NULL, &error);
  return nim_cli_graver (status, save (options, printout, &error));
}

static NimExit
export_lesson (const Options *options)
{
  g_autoptr (GError) error = NULL;
  NimHandoutSource source = { NULL };
  NimPrintout *printout =
      nim_reference_find_lesson (options->lesson, NULL, &source.reference, &error)
          ? new_handout (options, &source, &error)
          : NULL;

  g_clear_pointer (&source.reference.lesson, nim_lesson_unref);
  return save (options, printout, &error);
}

static NimExit
export_notebook (const Options *options)
{
  g_autoptr (NimPrintout) printout = nim_printout_new_for_notebook (
      NIM_NOTEBOOK_PROOFS | NIM_NOTEBOOK_GLOSSARY, nim_paper_get_default_size ());

  return nim_cli_save (printout, options->output, NULL, NULL, options->force);
}

NimExit
nim_cli_export (char **arguments)
{
  g_auto (Options) options = { .step = ALL_STEPS };
  g_autoptr (GError) error = NULL;
  const GOptionEntry entries[] = {
    NIM_CLI_FILE_OPTION (&options.deck),
    { "lesson", 0, 0, G_OPTION_ARG_FILENAME, &options.lesson,
      N_ ("Export a lesson of the course, or one of your own"), N_ ("ID|FILE") },
    { "notebook", 0, 0, G_OPTION_ARG_NONE, &options.notebook,
      N_ ("Export the notebook, with its proofs and the glossary"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      N_ ("The file to write: .pdf, .svg, .png, .tex or .html"), N_ ("FILE") },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &options.explain,
      N_ ("Follow each position with its explanation, a page for each step"), NULL },
    { "graph", 0, 0, G_OPTION_ARG_NONE, &options.graph,
      N_ ("Show and explain each position as a graph of positions"), NULL },
    { "step", 0, 0, G_OPTION_ARG_INT, &options.step, N_ ("Make only this step of the explanation"),
      "N" },
    { "notes", 0, 0, G_OPTION_ARG_NONE, &options.notes, N_ ("Show the deck’s private notes"),
      NULL },
    { "picture-only", 0, 0, G_OPTION_ARG_NONE, &options.picture_only,
      N_ ("Leave out the titles and sentences"), NULL },
    { "black-and-white", 0, 0, G_OPTION_ARG_NONE, &options.black_and_white, N_ ("Use no colour"),
      NULL },
    { "force", 0, 0, G_OPTION_ARG_NONE, &options.force,
      N_ ("Replace numbered files that are already there"), NULL },
    { NULL },
  };
  g_auto (GStrv) words = nim_cli_parse_options (
      arguments, _ ("POSITION… | -"),
      _ ("Makes slides, figures or a handout. Several pages as SVG or PNG go to numbered files."),
      entries);

  if (words == NULL)
    return NIM_EXIT_INPUT;
  if (!check_options (&options, words, &error))
    return nim_cli_fail (error);

  if (options.lesson != NULL)
    return export_lesson (&options);
  return options.notebook ? export_notebook (&options) : export_slides (&options, words);
}
