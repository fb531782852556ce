#include "config.h"

#include "ui/nim-application.h"

#include <glib/gi18n.h>

#include "base/nim-setup.h"
#include "learn/nim-course.h"
#include "play/nim-opponent.h"
#include "rules/notation/nim-notation.h"
#include "ui/compat/nim-compat.h"
#include "ui/nim-settings.h"
#include "ui/nim-window.h"

#define EXIT_BAD_FILE 1
#define EXIT_BAD_INPUT 2

struct _NimApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (NimApplication, nim_application, ADW_TYPE_APPLICATION)

static const GOptionEntry options[] = {
  { "opponent", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Who to play against"),
    "none|easy|medium|hard|perfect" },
  { "lesson", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Open a lesson, by its id or from a file"),
    N_ ("ID") },
  { "present", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Present the position, the deck or the lesson"),
    NULL },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[POSITION | DECK]") },
  { NULL },
};

/* Gives NULL, and no error, if the command line holds no position. */
static NimPosition *
read_position (GVariantDict *given, const char **remark, GError **error)
{
  g_autofree const char **words = NULL;
  g_autofree char *text = NULL;
  NimReading reading = { .max_rows = NIM_MAX_ROWS_ON_BOARD };
  NimPosition *position;

  if (!g_variant_dict_lookup (given, G_OPTION_REMAINING, "^a&ay", &words))
    return NULL;

  text = nim_join_arguments (words);
  position = nim_notation_read (text, &reading, error);
  if (position != NULL && remark != NULL)
    *remark = nim_reading_get_remark (&reading);
  return position;
}

/* The one word of the command line, if it is no position and could name a file; or NULL. */
static const char *
find_path (GVariantDict *given)
{
  g_autoptr (NimPosition) position = read_position (given, NULL, NULL);
  g_autofree const char **words = NULL;

  if (position != NULL || !g_variant_dict_lookup (given, G_OPTION_REMAINING, "^a&ay", &words) ||
      words[0] == NULL || words[1] != NULL)
    return NULL;
  return words[0];
}

/* A file that is there is left for the window to judge, where its message can be seen. */
static int
check_operands (GVariantDict *given)
{
  const char *path = find_path (given);
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_commandline_arg (path) : NULL;
  g_autoptr (GError) error = NULL;
  const char *remark = NULL;
  g_autoptr (NimPosition) position = read_position (given, &remark, &error);

  if (remark != NULL)
    g_printerr ("nimbery: %s\n", remark);
  if (error == NULL ||
      (file != NULL && (!g_file_is_native (file) || g_file_query_exists (file, NULL))))
    return -1;

  if (path != NULL && g_regex_match_simple ("\\.(nimbery|txt|[ct]sv)$", path, G_REGEX_RAW, 0)) {
    g_autofree char *name = g_filename_display_name (path);

    g_printerr ("nimbery: ");
    /* Translators: the placeholder is a file's name. */
    g_printerr (_ ("There is no file “%.200s”.\n"), name);
    return EXIT_BAD_FILE;
  }

  g_printerr ("nimbery: %s\n", error->message);
  return EXIT_BAD_INPUT;
}

static gboolean
is_built_in (const char *lesson)
{
  return nim_course_get_lesson (nim_course_get (), lesson) != NULL;
}

/* Bad arguments are refused here, before any window opens or any game is replaced. */
static int
nim_application_handle_local_options (GApplication *application, GVariantDict *given)
{
  NimOpponent opponent;
  const char *level;
  const char *lesson;

  if (g_variant_dict_contains (given, "version")) {
    g_print ("nimbery %s\n", PACKAGE_VERSION);
    return EXIT_SUCCESS;
  }
  if (g_variant_dict_lookup (given, "opponent", "&s", &level) &&
      !nim_opponent_parse (level, &opponent)) {
    g_printerr ("nimbery: %s\n",
                _ ("The opponent is one of none, easy, medium, hard and perfect."));
    return EXIT_BAD_INPUT;
  }
  if (g_variant_dict_lookup (given, "lesson", "^&ay", &lesson) && !is_built_in (lesson) &&
      !g_file_test (lesson, G_FILE_TEST_EXISTS)) {
    g_printerr ("nimbery: %s\n", _ ("There is no lesson with that id, and no file of that name. "
                                    "“nimbery-cli lessons” lists the ids."));
    return EXIT_BAD_INPUT;
  }
  return check_operands (given);
}

static NimWindow *
ensure_window (GApplication *application)
{
  for (GList *item = gtk_application_get_windows (GTK_APPLICATION (application)); item != NULL;
       item = item->next) {
    if (NIM_IS_WINDOW (item->data))
      return item->data;
  }

  return nim_window_new (GTK_APPLICATION (application));
}

static int
nim_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *given = g_application_command_line_get_options_dict (command_line);
  g_autoptr (NimPosition) position = read_position (given, NULL, NULL);
  NimWindow *window = ensure_window (application);
  NimOpponent opponent;
  const char *level;
  const char *lesson = NULL;
  const char *path = find_path (given);

  /* The position comes first, so that the game which it replaces keeps its own opponent. */
  if (position != NULL)
    nim_window_play (window, position);
  if (g_variant_dict_lookup (given, "opponent", "&s", &level) &&
      nim_opponent_parse (level, &opponent))
    g_settings_set_enum (nim_settings_get (), "opponent", (int) opponent);

  if (g_variant_dict_lookup (given, "lesson", "^&ay", &lesson) && is_built_in (lesson)) {
    nim_window_open_lesson (window, lesson);
  } else if (lesson != NULL) {
    g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, lesson);

    nim_window_open_lesson_file (window, file);
  }
  if (path != NULL) {
    g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, path);

    nim_window_open (window, file);
  }
  if (g_variant_dict_contains (given, "present"))
    nim_window_start_talk (window);

  gtk_window_present (GTK_WINDOW (window));
  return EXIT_SUCCESS;
}

static void
nim_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (ensure_window (application)));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  nim_show_about (gtk_application_get_active_window (data));
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_close (GTK_WINDOW (ensure_window (data)));
}

static void
apply_style (GSettings *settings)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      (AdwColorScheme) g_settings_get_enum (settings, "style"));
}

/* GTK parses a theme along with its settings, and libadwaita then throws that away. An empty one
 * saves about a sixth of the start, and only this variable can name it so early. It must be gone
 * again before libadwaita starts, which would otherwise leave its own style out. */
static void
start_gtk_without_a_theme (void)
{
  if (g_getenv ("GTK_THEME") != NULL)
    return;

  g_setenv ("GTK_THEME", "Empty", TRUE);
  gtk_init ();
  gtk_settings_get_default ();
  g_unsetenv ("GTK_THEME");
}

static void
nim_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "about", on_about }, { "quit", on_quit } };
  static const char *const keys[][2] = {
    { "win.help", "F1" },
    { "win.show-help-overlay", "<Control>question" },
    { "app.quit", "<Control>q" },
    { "window.close", "<Control>w" },
    { "win.page::play", "<Alt>1" },
    { "win.page::learn", "<Alt>2" },
    { "win.page::explore", "<Alt>3" },
    { "win.page::teach", "<Alt>4" },
  };
  GSettings *settings = nim_settings_get ();
  g_autoptr (GAction) style = g_settings_create_action (settings, "style");

  start_gtk_without_a_theme ();
  G_APPLICATION_CLASS (nim_application_parent_class)->startup (application);

  nim_mend_accessibility ();
  g_set_application_name (_ ("Nimbery"));
  gtk_window_set_default_icon_name (APPLICATION_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  g_action_map_add_action (G_ACTION_MAP (application), style);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), keys[i][0],
                                           (const char *[]){ keys[i][1], NULL });

  g_signal_connect (settings, "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (settings);
}

static void
nim_application_class_init (NimApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = nim_application_handle_local_options;
  application_class->command_line = nim_application_command_line;
  application_class->activate = nim_application_activate;
  application_class->startup = nim_application_startup;
}

static void
nim_application_init (NimApplication *self)
{
  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (
      G_APPLICATION (self),
      _ ("Play Nim and see why. A position looks like 3 4 5 or 'sub{1,2}(7) + nim(1,3,3,4)'."));
  g_application_set_option_context_description (G_APPLICATION (self),
                                                "  nimbery --opponent=perfect 3 4 5\n"
                                                "  nimbery --lesson=two-rows\n"
                                                "  nimbery --present class.nimbery\n");
}

NimApplication *
nim_application_new (void)
{
  return g_object_new (NIM_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
