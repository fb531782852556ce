#include "learn/nim-built-in.h"

#include "learn/nim-prose.h"
#include "nim-lesson-resources.h"

const char *
nim_built_in_get_text (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/nimbery/Nimbery/lessons/", name, ".xml", NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (nim_lessons_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  /* The files are not compressed, so this points into the program itself. */
  return g_bytes_get_data (bytes, NULL);
}

char *
nim_built_in_read_words (const NimXml *element, guint child)
{
  g_autoptr (GError) error = NULL;
  char *words = NULL;

  if (!nim_prose_read (element->children->pdata[child], &words, NULL, &error))
    g_error ("<%s>: %s", element->name, error->message);
  return words;
}
