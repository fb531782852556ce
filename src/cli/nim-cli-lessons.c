/* The command that lists the course or its results, and checks an instructor's lesson. */

#include <glib/gi18n.h>

#include "cli/nim-cli-json.h"
#include "cli/nim-cli.h"
#include "learn/nim-course.h"

static void
print_lesson (const NimLesson *lesson)
{
  g_autofree char *pages =
      g_strdup_printf (ngettext ("%u page", "%u pages", lesson->pages->len), lesson->pages->len);

  g_print ("  %-20s %s (%s)\n", lesson->id, lesson->title, pages);
}

static void
list_course (gboolean json)
{
  NimCourse *course = nim_course_get ();
  g_autoptr (GPtrArray) lessons = g_ptr_array_new ();

  for (guint i = 0; i < course->modules->len; i++) {
    const NimCourseModule *module = course->modules->pdata[i];

    if (!json)
      g_print ("%s%s\n", i > 0 ? "\n" : "", module->title);
    for (guint j = 0; j < module->lessons->len; j++) {
      const NimLesson *lesson = nim_course_get_lesson (course, module->lessons->pdata[j]);

      g_ptr_array_add (lessons, (gpointer) lesson);
      if (!json)
        print_lesson (lesson);
    }
  }

  if (json)
    nim_cli_print_lessons_json ((const NimLesson *const *) lessons->pdata, lessons->len);
}

static void
list_results (void)
{
  const GPtrArray *chapters = nim_notebook_get ()->chapters;

  for (guint i = 0; i < chapters->len; i++) {
    const NimChapter *chapter = chapters->pdata[i];

    g_print ("%s%s\n", i > 0 ? "\n" : "", chapter->title);
    for (guint j = 0; j < chapter->results->len; j++) {
      const NimResult *result = chapter->results->pdata[j];

      g_print ("  %-20s %s\n", result->id, result->title);
    }
  }
}

static NimExit
check_file (const char *path, gboolean json)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_str_equal (path, "-") ? "/dev/stdin" : path);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (NimLesson) lesson = nim_lesson_load (file, &error);

  if (lesson == NULL) {
    nim_cli_report ("%s: %.600s", name, error->message);
    return error->domain == G_IO_ERROR ? NIM_EXIT_FILE : NIM_EXIT_INPUT;
  }

  if (json) {
    nim_cli_print_lessons_json ((const NimLesson *[]){ lesson }, 1);
  } else {
    /* Translators: %s is a file's name. The four kinds stay in English. */
    g_print (_ ("Every task in %s can be done, and every claim of the kinds lost, won, sum and "
                "value holds.\n"),
             name);
    print_lesson (lesson);
  }

  return NIM_EXIT_DONE;
}

NimExit
nim_cli_lessons (char **arguments)
{
  g_autofree char *path = NULL;
  gboolean json = FALSE;
  gboolean results = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON"), NULL },
    { "results", 0, 0, G_OPTION_ARG_NONE, &results, N_ ("List the results in the notebook"), NULL },
    { "check", 0, 0, G_OPTION_ARG_FILENAME, &path, N_ ("Check a lesson of your own"), N_ ("FILE") },
    { NULL },
  };
  g_auto (GStrv) words = nim_cli_parse_options (
      arguments, NULL, _ ("Lists the course, or checks a lesson file."), entries);

  if (words == NULL)
    return NIM_EXIT_INPUT;
  if (words[0] != NULL) {
    nim_cli_report (_ ("To check a lesson file, put --check before its name."));
    return NIM_EXIT_INPUT;
  }
  if (path != NULL && results) {
    nim_cli_report (_ ("Give either --check or --results, but not both."));
    return NIM_EXIT_INPUT;
  }
  if (path != NULL)
    return check_file (path, json);

  if (!results)
    list_course (json);
  else if (json)
    nim_cli_print_results_json (nim_notebook_get ());
  else
    list_results ();
  return NIM_EXIT_DONE;
}
