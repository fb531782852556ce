#include "learn/nim-course.h"

#include "learn/nim-prose.h"
#include "nim-lesson-resources.h"

/* These files are part of the program and are tested with it, so a fault in them is fatal. */
static GBytes *
read_resource (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/nimbery/Nimbery/lessons/", name, ".xml", NULL);

  return g_resource_lookup_data (nim_lessons_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                 NULL);
}

static char *
read_words (const NimXml *element, guint child)
{
  g_autoptr (GError) error = NULL;
  char *words = nim_prose_read (element->children->pdata[child], NULL, &error);

  if (words == NULL)
    g_error ("course.xml: %s", error->message);
  return words;
}

static void
add_part (NimCourse *self, const NimXml *element)
{
  NimCoursePart *part = g_new (NimCoursePart, 1);

  *part = (NimCoursePart){ read_words (element, 0), read_words (element, 1), g_ptr_array_new () };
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
  g_autoptr (GBytes) bytes = read_resource ("course");
  g_autoptr (NimXml) root = nim_xml_parse (g_bytes_get_data (bytes, NULL), NULL);
  NimCourse *self = g_new (NimCourse, 1);

  *self = (NimCourse){ g_ptr_array_new (), g_ptr_array_new (), g_ptr_array_new (),
                       g_hash_table_new (g_str_hash, g_str_equal) };
  for (guint i = 0; i < root->children->len; i++) {
    NimXml *child = root->children->pdata[i];

    if (g_str_equal (child->name, "part"))
      add_part (self, child);
    else
      g_ptr_array_add (self->terms,
                       g_memdup2 (&(NimTerm){ nim_xml_take (child, "id"), read_words (child, 0),
                                              read_words (child, 1) },
                                  sizeof (NimTerm)));
  }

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
  NimLesson *lesson = g_hash_table_lookup (self->loaded, id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (lesson != NULL || !g_ptr_array_find_with_equal_func (self->lessons, id, g_str_equal, NULL))
    return lesson;

  bytes = read_resource (id);
  lesson = nim_lesson_parse (g_bytes_get_data (bytes, NULL), &error);
  if (lesson == NULL)
    g_error ("%s.xml: %s", id, error->message);

  g_hash_table_insert (self->loaded, lesson->id, lesson);
  return lesson;
}

const NimTerm *
nim_course_find_term (const NimCourse *self, const char *id)
{
  for (guint i = 0; i < self->terms->len; i++) {
    if (g_str_equal (((NimTerm *) self->terms->pdata[i])->id, id))
      return self->terms->pdata[i];
  }

  return NULL;
}
