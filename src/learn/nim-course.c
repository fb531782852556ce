#include "learn/nim-course.h"

#include "learn/nim-built-in.h"

static void
add_part (NimCourse *self, const NimXml *element)
{
  NimCoursePart *part = g_new (NimCoursePart, 1);

  *part = (NimCoursePart){ nim_built_in_read_words (element, 0),
                           nim_built_in_read_words (element, 1), g_ptr_array_new () };
  for (guint i = 2; i < element->children->len; i++) {
    char *id = nim_xml_take (element->children->pdata[i], "id");

    g_ptr_array_add (part->lessons, id);
    g_ptr_array_add (self->lessons, id);
  }
  g_ptr_array_add (self->parts, part);
}

static gpointer
read_course (gpointer data)
{
  g_autoptr (NimXml) root = nim_xml_parse (nim_built_in_get_text ("course"), NULL);
  NimCourse *self = g_new (NimCourse, 1);

  *self = (NimCourse){ g_ptr_array_new (), g_ptr_array_new (),
                       g_hash_table_new (g_str_hash, g_str_equal) };
  for (guint i = 0; i < root->children->len; i++)
    add_part (self, root->children->pdata[i]);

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
