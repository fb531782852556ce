#include "learn/nim-lesson.h"

#include <glib/gi18n.h>

#include "base/nim-file.h"
#include "learn/nim-glossary.h"
#include "learn/nim-prose.h"
#include "learn/nim-task-reader.h"
#include "learn/tasks/nim-cells.h"

#define MAX_PAGES 60U
#define MAX_POINTS 6U
/* In the order of NimLessonLevel. */
#define THEORIES "none bundles nim-sum"

static void
free_page (gpointer data)
{
  NimPage *page = data;

  g_free (page->id);
  g_free (page->title);
  g_free (page->text);
  g_free (page->markup);
  g_free (page->again);
  g_clear_pointer (&page->task, nim_task_free);
  g_clear_pointer (&page->given_grid, nim_task_free);
  g_free (page);
}

static void
clear_lesson (gpointer data)
{
  NimLesson *self = data;

  g_free (self->id);
  g_free (self->title);
  g_free (self->uri);
  g_free (self->teaser);
  nim_frame_spec_clear (&self->spec);
  g_ptr_array_unref (self->pages);
  g_ptr_array_unref (self->check);
  g_ptr_array_unref (self->recap);
}

NimLesson *
nim_lesson_ref (const NimLesson *self)
{
  return g_atomic_rc_box_acquire ((NimLesson *) self);
}

void
nim_lesson_unref (NimLesson *self)
{
  g_atomic_rc_box_release_full (self, clear_lesson);
}

static gboolean
check_terms (const NimXml *element, const char *markup, GError **error)
{
  static const char link[] = "<a href=\"";

  for (const char *next = strstr (markup, link); next != NULL; next = strstr (next + 1, link)) {
    g_autofree char *id = g_strndup (next + strlen (link), strcspn (next + strlen (link), "\""));

    if (nim_glossary_find (id) == NULL)
      /* Translators: the placeholder quotes what was typed. */
      return nim_xml_fail (element, error, _ ("The glossary has no term “%.40s”."), id);
  }

  return TRUE;
}

static gboolean
has_grid (const NimTask *task)
{
  return task->klass->answer == nim_cells_answer;
}

/* A grid in which nothing is asked may stand beside another task. */
static gboolean
read_task (NimPage *page, NimXml *child, NimLessonLevel theory, GError **error)
{
  g_autoptr (NimTask) task = nim_task_read (child, theory, error);
  NimTask **place;

  if (task == NULL)
    return FALSE;

  place = has_grid (task) && ((NimCellsTask *) task)->asked == 0 ? &page->given_grid : &page->task;
  if (*place != NULL)
    return nim_xml_fail (child, error, _ ("A page holds one task, and at most one finished grid."));

  *place = g_steal_pointer (&task);
  return TRUE;
}

static gboolean
read_again (NimPage *page, const NimXml *element, GError **error)
{
  g_autofree char *plain = NULL;

  return nim_prose_read (element, &plain, &page->again, error) &&
         check_terms (element, page->again, error);
}

static gboolean
read_page (NimPage *page, NimXml *element, guint theory, GError **error)
{
  page->id = nim_xml_take_id (element, error);
  if (page->id == NULL || !nim_xml_take_word (element, "theory", THEORIES, &theory, error))
    return FALSE;

  for (guint i = 0; i < element->children->len; i++) {
    NimXml *child = element->children->pdata[i];
    gboolean read;

    if (g_str_equal (child->name, "title") && page->title == NULL)
      read = nim_prose_read (child, &page->title, NULL, error);
    else if (g_str_equal (child->name, "text") && page->text == NULL)
      read = nim_prose_read (child, &page->text, &page->markup, error) &&
             check_terms (child, page->markup, error);
    else if (g_str_equal (child->name, "again") && page->again == NULL)
      read = read_again (page, child, error);
    else if (nim_task_is_kind (child->name))
      read = read_task (page, child, theory, error);
    else
      read = nim_xml_fail_child (element, child, error);
    if (!read)
      return FALSE;
  }

  if (page->title == NULL || page->text == NULL || page->task == NULL)
    return nim_xml_fail (
        element, error,
        _ ("A page needs a <title>, a <text> and a task, such as <judge position=\"1 2 3\"/>."));
  if (page->given_grid != NULL && has_grid (page->task))
    return nim_xml_fail (element, error, _ ("A page has room for only one grid."));
  return TRUE;
}

static gboolean
add_page (NimLesson *self, NimXml *element, NimLessonLevel theory, GError **error)
{
  NimPage *page = g_new0 (NimPage, 1);

  g_ptr_array_add (self->pages, page);
  if (self->pages->len > MAX_PAGES)
    /* Translators: the placeholder is the limit, a number. */
    return nim_xml_fail (element, error, _ ("The limit for a lesson is %u pages."), MAX_PAGES);
  if (!read_page (page, element, theory, error))
    return FALSE;

  for (guint i = 0; i + 1 < self->pages->len; i++) {
    if (g_str_equal (((NimPage *) self->pages->pdata[i])->id, page->id))
      /* Translators: the placeholder quotes what was typed. */
      return nim_xml_fail (element, error, _ ("An earlier page has the id “%s” already."),
                           page->id);
  }

  return TRUE;
}

static gboolean
read_check (NimLesson *self, NimXml *element, guint theory, GError **error)
{
  if (!nim_xml_take_word (element, "theory", THEORIES, &theory, error))
    return FALSE;
  if (element->children->len == 0 || element->children->len > NIM_MAX_CHECK)
    /* Translators: the placeholder is the limit, a number. */
    return nim_xml_fail (element, error, _ ("<check> holds from 1 to %u tasks."), NIM_MAX_CHECK);

  for (guint i = 0; i < element->children->len; i++) {
    NimXml *child = element->children->pdata[i];
    NimTask *task;

    if (!nim_task_is_kind (child->name))
      return nim_xml_fail_child (element, child, error);
    task = nim_task_read (child, theory, error);
    if (task == NULL)
      return FALSE;

    g_ptr_array_add (self->check, task);
    if (task->klass->optional || (has_grid (task) && ((NimCellsTask *) task)->asked == 0))
      return nim_xml_fail_child (element, child, error);
  }

  return TRUE;
}

static gboolean
read_recap (NimLesson *self, const NimXml *element, GError **error)
{
  if (element->children->len == 0 || element->children->len > MAX_POINTS)
    /* Translators: the placeholder is the limit, a number. */
    return nim_xml_fail (element, error, _ ("<recap> holds from 1 to %u of <point>."), MAX_POINTS);

  for (guint i = 0; i < element->children->len; i++) {
    const NimXml *child = element->children->pdata[i];
    char *point;

    if (!g_str_equal (child->name, "point"))
      return nim_xml_fail_child (element, child, error);
    if (!nim_prose_read (child, &point, NULL, error))
      return FALSE;
    g_ptr_array_add (self->recap, point);
  }

  return TRUE;
}

static gboolean
read_child (NimLesson *self, const NimXml *root, NimXml *child, guint theory, GError **error)
{
  if (g_str_equal (child->name, "page"))
    return add_page (self, child, theory, error);
  if (g_str_equal (child->name, "title") && self->title == NULL)
    return nim_prose_read (child, &self->title, NULL, error);
  if (g_str_equal (child->name, "teaser") && self->teaser == NULL)
    return nim_prose_read (child, &self->teaser, NULL, error) &&
           nim_frame_spec_read (&self->spec, child, error);
  if (g_str_equal (child->name, "check") && self->check->len == 0)
    return read_check (self, child, theory, error);
  if (g_str_equal (child->name, "recap") && self->recap->len == 0)
    return read_recap (self, child, error);
  return nim_xml_fail_child (root, child, error);
}

static gboolean
read_lesson (NimLesson *self, NimXml *root, GError **error)
{
  guint theory = NIM_LESSON_LEVEL_NIM_SUM;
  guint version = 1;

  if (!g_str_equal (root->name, "lesson"))
    return nim_xml_fail (root, error, _ ("A lesson file starts with <lesson>."));
  if (!nim_xml_take_number (root, "version", 1, G_MAXUINT16, &version, error))
    return FALSE;
  if (version > NIM_LESSON_VERSION)
    return nim_xml_fail (
        /* Translators: %u is a version's number. */
        root, error, _ ("This lesson is written for a newer Nimbery, in version %u of the format."),
        version);
  if (version == 1)
    nim_xml_mark_version_1 (root);

  self->id = nim_xml_take_id (root, error);
  if (self->id == NULL || !nim_xml_take_word (root, "theory", THEORIES, &theory, error))
    return FALSE;

  for (guint i = 0; i < root->children->len; i++) {
    if (!read_child (self, root, root->children->pdata[i], theory, error))
      return FALSE;
  }

  if (self->title == NULL || self->pages->len == 0)
    return nim_xml_fail (root, error, _ ("A lesson needs a <title> and at least one <page>."));
  return nim_xml_check_all_read (root, error);
}

NimLesson *
nim_lesson_parse (const char *text, GError **error)
{
  g_autoptr (NimXml) root = nim_xml_parse (text, error);
  g_autoptr (NimLesson) self = g_atomic_rc_box_new0 (NimLesson);

  self->pages = g_ptr_array_new_with_free_func (free_page);
  self->check = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_task_free);
  self->recap = g_ptr_array_new_with_free_func (g_free);
  return root != NULL && read_lesson (self, root, error) ? g_steal_pointer (&self) : NULL;
}

NimLesson *
nim_lesson_load (GFile *file, GError **error)
{
  g_autofree char *text = nim_file_read_text (file, error);
  NimLesson *self = text != NULL ? nim_lesson_parse (text, error) : NULL;

  if (self != NULL)
    self->uri = g_file_get_uri (file);
  return self;
}

static void
load_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  NimLesson *lesson = nim_lesson_load (file, &error);

  if (lesson != NULL)
    g_task_return_pointer (task, lesson, (GDestroyNotify) nim_lesson_unref);
  else
    g_task_return_error (task, error);
}

void
nim_lesson_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_run_in_thread (task, load_in_thread);
}

NimLesson *
nim_lesson_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
