#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "base/nim-setup.h"
#include "base/nim-text.h"
#include "cli/nim-cli.h"

static const struct {
  const char *name;
  NimExit (*run) (char **arguments);
  const char *summary;
} commands[] = {
  { "solve", nim_cli_solve, N_ ("Say who wins, and list every winning move") },
  { "explain", nim_cli_explain, N_ ("Show why, step by step") },
  { "graph", nim_cli_graph, N_ ("List every position and move, for Graphviz or as JSON") },
  { "values", nim_cli_values, N_ ("List the values of a one-row rule") },
  { "period", nim_cli_period, N_ ("Find and prove the period of those values") },
  { "export", nim_cli_export, N_ ("Make slides, figures or a web page for students") },
  { "worksheet", nim_cli_worksheet, N_ ("Make worksheets, and a key with worked answers") },
  { "lessons", nim_cli_lessons, N_ ("List the course, or check a lesson of your own") },
};

static char *
dup_usage (void)
{
  GString *usage = g_string_new (_ ("Usage: nimbery-cli COMMAND [OPTION…] [POSITION…]"));

  g_string_append (usage, "\n\n");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (usage, "  %-9s %s\n", commands[i].name, _ (commands[i].summary));
  g_string_append_printf (usage,
                          "\n%s\n"
                          "  nimbery-cli solve 3 4 5\n"
                          "  nimbery-cli solve --json misere 1 3 5 7\n"
                          "  nimbery-cli explain 'sub{1,2}(7) + nim(1,3,3,4)'\n\n%s\n",
                          _ ("Examples:"),
                          _ ("“nimbery-cli COMMAND --help” lists a command’s options."));

  return g_string_free (usage, FALSE);
}

static NimExit
dispatch (char **arguments)
{
  g_autofree char *usage = dup_usage ();
  const char *name = arguments[0];

  for (gsize i = 0; name != NULL && i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (name, commands[i].name))
      return commands[i].run (arguments);
  }

  if (g_strcmp0 (name, "--version") == 0) {
    g_print ("nimbery-cli %s\n", PACKAGE_VERSION);
    return NIM_EXIT_DONE;
  }
  if (name != NULL &&
      g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, name)) {
    g_print ("%s", usage);
    return NIM_EXIT_DONE;
  }

  if (name != NULL) {
    g_autofree char *excerpt = nim_excerpt (name, strlen (name));

    /* Translators: the placeholder quotes what was typed. */
    nim_cli_report (_ ("There is no command “%s”."), excerpt);
  }
  g_printerr ("%s", usage);
  return NIM_EXIT_INPUT;
}

int
main (int argc, char **argv)
{
  NimExit status;

  nim_setup_locale ();
  status = dispatch (argv + MIN (argc, 1));

  if (fflush (stdout) != 0 || ferror (stdout)) {
    /* Translators: %s is the cause. */
    nim_cli_report (_ ("The answer could not be written: %s"), g_strerror (errno));
    return NIM_EXIT_FILE;
  }

  return (int) status;
}
