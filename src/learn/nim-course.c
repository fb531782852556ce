#include "learn/nim-course.h"

#include "learn/nim-built-in.h"
#include "learn/nim-task-reader.h"

/* A module holds its title, its teaser and its text, in that order, and then the rest. */
static void
add_module (NimCourse *self, const NimXml *element)
{
  NimCourseModule *module = g_new0 (NimCourseModule, 1);
  g_autoptr (GError) error = NULL;

  module->title = nim_built_in_read_words (element, 0);
  module->teaser = nim_built_in_read_words (element, 1);
  module->summary = nim_built_in_read_words (element, 2);
  module->lessons = g_ptr_array_new ();
  nim_frame_spec_read (&module->spec, element->children->pdata[1], &error);

  for (guint i = 3; error == NULL && i < element->children->len; i++) {
    NimXml *child = element->children->pdata[i];

    if (nim_task_is_kind (child->name)) {
      module->grid_task = nim_task_read (child, NIM_LESSON_LEVEL_NIM_SUM, &error);
    } else {
      char *id = nim_xml_take (child, "id");

      g_ptr_array_add (module->lessons, id);
      g_ptr_array_add (self->lessons, id);
    }
  }

  if (error != NULL)
    g_error ("course.xml: %s", error->message);
  g_ptr_array_add (self->modules, module);
}

static gpointer
read_course (gpointer data)
{
  g_autoptr (NimXml) root = nim_xml_parse (nim_built_in_get_text ("course"), NULL);
  NimCourse *self = g_new (NimCourse, 1);

  *self = (NimCourse){ g_ptr_array_new (), g_ptr_array_new (),
                       g_hash_table_new (g_str_hash, g_str_equal) };
  for (guint i = 0; i < root->children->len; i++)
    add_module (self, root->children->pdata[i]);

  return self;
}

NimCourse *
nim_course_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_course, NULL);
}

const NimLesson *
nim_course_get_lesson (NimCourse *self, const char *id)
{
  static GMutex mutex;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  NimLesson *lesson = g_hash_table_lookup (self->loaded, id);
  g_autoptr (GError) error = NULL;

  if (lesson != NULL || !g_ptr_array_find_with_equal_func (self->lessons, id, g_str_equal, NULL))
    return lesson;

  lesson = nim_lesson_parse (nim_built_in_get_text (id), &error);
  if (lesson == NULL)
    g_error ("%s.xml: %s", id, error->message);

  g_hash_table_insert (self->loaded, lesson->id, lesson);
  return lesson;
}

const NimCourseModule *
nim_course_find_module (NimCourse *self, const char *id, guint *index)
{
  for (guint i = 0; i < self->modules->len; i++) {
    const NimCourseModule *module = self->modules->pdata[i];

    if (g_ptr_array_find_with_equal_func (module->lessons, id, g_str_equal, index))
      return module;
  }

  return NULL;
}

const NimLesson *
nim_course_get_next (NimCourse *self, const NimLesson *lesson)
{
  guint index;

  if (lesson->uri != NULL ||
      !g_ptr_array_find_with_equal_func (self->lessons, lesson->id, g_str_equal, &index) ||
      index + 1 == self->lessons->len)
    return NULL;
  return nim_course_get_lesson (self, self->lessons->pdata[index + 1]);
}
