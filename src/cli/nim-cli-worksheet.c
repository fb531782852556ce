/* The command that makes homework: worksheet. */

#include "base/nim-setup.h"
#include "base/nim-text.h"
#include "cli/nim-cli-input.h"
#include "cli/nim-cli-output.h"

/* As typed; each may be NULL. */
typedef struct {
  char *deck;
  char *output;
  char *key;
  char *answers;
  char *topic;
  char *difficulty;
  char *count;
  char *copies;
  char *seed;
  char *paper;
  char *title;
} Options;

static void
clear_options (Options *self)
{
  char *all[] = { self->deck,       self->output, self->key,    self->topic,
                  self->difficulty, self->count,  self->copies, self->seed,
                  self->paper,      self->title,  self->answers };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    g_free (all[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

/* Leaves @number alone if there is no @text. */
static gboolean
read_number (const char *option, const char *text, guint least, guint most, guint *number,
             GError **error)
{
  guint64 read = *number;
  gboolean valid = text == NULL || nim_cli_read_number (option, text, least, most, &read, error);

  *number = (guint) read;
  return valid;
}

static gboolean
read_level (const char *text, guint *level, GError **error)
{
  for (guint i = 0; text != NULL && i < NIM_LEVELS; i++) {
    *level = i;
    if (g_ascii_strcasecmp (text, nim_worksheets_get_level_id (i)) == 0 ||
        g_str_equal (text, NIM_NUMBER (i + 1)))
      return TRUE;
  }

  return text == NULL ||
         /* Translators: the four words are typed as they stand. */
         nim_fail (error, NIM_ERROR_SYNTAX, _ ("--difficulty takes easy, medium, hard or expert."));
}

static gboolean
read_paper (const char *text, NimPaperSize *size, GError **error)
{
  if (text == NULL)
    *size = nim_paper_get_default_size ();
  else if (g_ascii_strcasecmp (text, "a4") == 0)
    *size = NIM_PAPER_A4;
  else if (g_ascii_strcasecmp (text, "letter") == 0)
    *size = NIM_PAPER_LETTER;
  else
    /* Translators: the two words are typed as they stand. */
    return nim_fail (error, NIM_ERROR_SYNTAX, _ ("--paper takes a4 or letter."));

  return TRUE;
}

static gboolean
check_answers (const Options *options, GError **error)
{
  const char *others[] = { options->output, options->key, options->deck };

  if (!nim_path_has_extension (options->answers, "csv") &&
      !nim_path_has_extension (options->answers, "pdf"))
    /* Translators: keep “--answers” as it is. */
    return nim_fail (error, NIM_ERROR_SYNTAX,
                     _ ("--answers takes a name that ends in .csv or .pdf."));

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++) {
    if (others[i] != NULL && nim_path_is_same (options->answers, others[i]))
      return nim_fail (error, NIM_ERROR_SYNTAX,
                       _ ("The answers need a file of their own. Choose another name."));
  }

  return TRUE;
}

static gboolean
check_files (const Options *options, GError **error)
{
  if (!nim_cli_check_output (options->output, NIM_FORMAT_PDF, options->deck, error))
    return FALSE;
  if (options->answers != NULL && !check_answers (options, error))
    return FALSE;
  if (options->key == NULL)
    return TRUE;
  if (nim_path_is_same (options->output, options->key))
    return nim_fail (error, NIM_ERROR_SYNTAX, _ ("The sheets and the key need different files."));
  return nim_cli_check_output (options->key, NIM_FORMAT_PDF, options->deck, error);
}

static NimExit
write_files (const Options *options, const NimPlan *plan, NimPaperSize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPrintout) printout = nim_printout_new_for_worksheets (plan, size, NULL, &error);
  NimExit status;

  if (printout == NULL)
    return nim_cli_fail (error);

  status = nim_cli_save (printout, options->output, options->key, options->answers, FALSE);
  if (status != NIM_EXIT_FILE && options->seed == NULL && printout->uses_seed)
    /* Translators: %u is a number. Keep “--seed” as it is. */
    nim_cli_report (_ ("To make these sheets again, add --seed %u."), plan->seed);
  return status;
}

static NimExit
make (const Options *options, GStrv words)
{
  g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func (g_object_unref);
  /* Taken as bytes, so that it is read as UTF-8 in the C locale too. */
  g_autofree char *title = nim_join_arguments ((const char *[]){ options->title, NULL });
  NimPlan plan = { .topic = options->topic,
                   .level = NIM_DEFAULT_LEVEL,
                   .copies = 1,
                   .seed = nim_worksheets_pick_seed (),
                   .title = title };
  NimExit status = NIM_EXIT_DONE;
  g_autoptr (GError) error = NULL;
  NimPaperSize size = NIM_PAPER_A4;

  if (!read_number ("--count", options->count, 1, NIM_MAX_QUESTIONS, &plan.count, &error) ||
      !read_number ("--copies", options->copies, 1, NIM_MAX_COPIES, &plan.copies, &error) ||
      !read_number ("--seed", options->seed, 0, G_MAXUINT32, &plan.seed, &error) ||
      !read_level (options->difficulty, &plan.level, &error) ||
      !read_paper (options->paper, &size, &error) || !check_files (options, &error))
    return nim_cli_fail (error);

  if (options->deck != NULL || words[0] != NULL) {
    if (options->topic != NULL || options->difficulty != NULL) {
      nim_cli_report (_ ("--topic and --difficulty are for generated questions. Leave them out to "
                         "use your own positions."));
      return NIM_EXIT_INPUT;
    }
    status = nim_cli_collect_input (words, options->deck, NIM_MAX_ROWS_ON_BOARD, slides);
    if (slides->len == 0)
      return status;
    plan.slides = slides;
  }

  return nim_cli_graver (status, write_files (options, &plan, size));
}

static char *
dup_summary (void)
{
  g_autoptr (GArray) topics = nim_worksheet_topics_list ();
  GString *summary =
      g_string_new (_ ("Makes worksheets and their key, from a deck or on one of these topics:"));

  for (guint i = 0; i < topics->len; i++) {
    const NimWorksheetTopic *topic = &g_array_index (topics, NimWorksheetTopic, i);

    g_string_append_printf (summary, "\n  %-16s %s", topic->id, topic->title);
  }

  return g_string_free (summary, FALSE);
}

NimExit
nim_cli_worksheet (char **arguments)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    NIM_CLI_FILE_OPTION (&options.deck),
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      N_ ("The PDF file to write the sheets to"), N_ ("FILE") },
    { "key", 0, 0, G_OPTION_ARG_FILENAME, &options.key,
      N_ ("The PDF file to write the worked answers to"), N_ ("FILE") },
    { "answers", 0, 0, G_OPTION_ARG_FILENAME, &options.answers,
      N_ ("The CSV or PDF file to write the answer grid to"), N_ ("FILE") },
    { "topic", 0, 0, G_OPTION_ARG_STRING, &options.topic, N_ ("What to ask about; by default nim"),
      N_ ("TOPIC") },
    { "difficulty", 0, 0, G_OPTION_ARG_STRING, &options.difficulty,
      N_ ("easy, medium, hard or expert; by default medium"), N_ ("LEVEL") },
    { "count", 0, 0, G_OPTION_ARG_STRING, &options.count,
      N_ ("Questions on a sheet; by default 8, or all of a deck"), "N" },
    { "copies", 0, 0, G_OPTION_ARG_STRING, &options.copies, N_ ("How many different sheets"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, N_ ("The same seed gives the same sheets"),
      "N" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &options.paper,
      N_ ("a4 or letter; by default that of the locale"), N_ ("SIZE") },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &options.title, N_ ("The title of each sheet"),
      N_ ("TEXT") },
    { NULL },
  };
  g_autofree char *summary = dup_summary ();
  g_auto (GStrv) words = nim_cli_parse_options (arguments, NULL, summary, entries);

  if (words == NULL)
    return NIM_EXIT_INPUT;

  nim_typesetter_begin_job (nim_typesetter_get_for_paper ());
  return make (&options, words);
}
