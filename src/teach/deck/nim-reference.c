#include "teach/deck/nim-reference.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "learn/nim-course.h"

/* "Powers of Two" serves for "powers-of-two". */
static char *
dup_id (const char *typed)
{
  return g_strdelimit (g_ascii_strdown (typed, -1), " _", '-');
}

static gboolean
find_page (NimReference *reference, const char *typed, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  g_autofree char *id = dup_id (typed);
  g_autofree char *excerpt = nim_excerpt (typed, strlen (typed));

  for (guint i = 0; i < reference->lesson->pages->len; i++) {
    const NimPage *page = reference->lesson->pages->pdata[i];

    if (g_str_equal (page->id, typed) || g_str_equal (page->id, id)) {
      reference->page = page;
      return TRUE;
    }
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", page->id);
  }

  return nim_fail (error, NIM_ERROR_SYNTAX,
                   /* Translators: what was typed, and a list of ids. */
                   _ ("This lesson has no page “%s”. Its pages are: %s."), excerpt, ids->str);
}

/* NULL unless it is an ordinary file, since a pipe or a device might never end. */
static GFile *
find_file (const char *path, GFile *folder)
{
  g_autoptr (GFile) file =
      folder != NULL ? g_file_resolve_relative_path (folder, path) : g_file_new_for_path (path);

  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
             ? g_steal_pointer (&file)
             : NULL;
}

/* Whether @name is a lesson's at all. If it names a file that cannot be read, @error says why. */
static gboolean
open_lesson (const char *name, GFile *folder, NimReference *reference, GError **error)
{
  g_autofree char *id = dup_id (name);
  const NimLesson *own = nim_course_get_lesson (nim_course_get (), id);
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) cause = NULL;

  if (own != NULL) {
    reference->lesson = nim_lesson_ref (own);
    return TRUE;
  }

  file = find_file (name, folder);
  reference->lesson = file != NULL ? nim_lesson_load (file, &cause) : NULL;
  if (cause != NULL)
    /* Translators: %s is the cause. */
    nim_fail (error, NIM_ERROR_SYNTAX, _ ("The lesson’s file could not be read. %s"),
              cause->message);
  return file != NULL;
}

gboolean
nim_reference_find_lesson (const char *typed, GFile *folder, NimReference *reference,
                           GError **error)
{
  const char *slash = strrchr (typed, '/');
  g_autofree char *id = slash != NULL ? g_strndup (typed, (gsize) (slash - typed)) : NULL;
  g_autofree char *excerpt = nim_excerpt (typed, strlen (typed));

  if (*typed == '\0')
    return nim_fail (error, NIM_ERROR_SYNTAX,
                     _ ("Say which lesson, as in “@lesson powers-of-two”."));
  if (open_lesson (typed, folder, reference, error))
    return reference->lesson != NULL;
  if (id != NULL && open_lesson (id, folder, reference, error))
    return reference->lesson != NULL && find_page (reference, slash + 1, error);

  return nim_fail (error, NIM_ERROR_SYNTAX,
                   /* Translators: %s is what was typed. */
                   _ ("There is no lesson “%s” in the course, and no file of that name. "
                      "“nimbery-cli lessons” lists the course."),
                   excerpt);
}

/* NULL for a lesson of the course. */
static GFile *
dup_file (const NimReference *reference)
{
  return reference->lesson->uri != NULL ? g_file_new_for_uri (reference->lesson->uri) : NULL;
}

char *
nim_reference_dup_lesson (const NimReference *reference, GFile *folder)
{
  g_autoptr (GFile) file = dup_file (reference);
  g_autofree char *id = file == NULL     ? g_strdup (reference->lesson->id)
                        : folder != NULL ? g_file_get_relative_path (folder, file)
                                         : NULL;

  if (id == NULL)
    id = g_file_get_parse_name (file);
  return g_strjoin ("/", id, reference->page != NULL ? reference->page->id : NULL, NULL);
}

gboolean
nim_reference_holds (const char *typed, const NimReference *reference, GFile *folder)
{
  g_autofree char *path = reference->page != NULL ? g_path_get_dirname (typed) : g_strdup (typed);
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, path);
  g_autoptr (GFile) own = dup_file (reference);

  return own == NULL || g_file_equal (file, own);
}

const NimResult *
nim_reference_find_result (const char *typed, GError **error)
{
  g_autofree char *id = dup_id (typed);
  const NimResult *result = nim_notebook_find (id);
  g_autofree char *excerpt = nim_excerpt (typed, strlen (typed));

  if (*typed == '\0')
    nim_fail (error, NIM_ERROR_SYNTAX, _ ("Say which result, as in “@result bouton”."));
  else if (result == NULL)
    nim_fail (error, NIM_ERROR_SYNTAX,
              /* Translators: %s is what was typed. */
              _ ("The notebook has no result “%s”. “nimbery-cli lessons --results” lists them."),
              excerpt);
  return result;
}
