#include "learn/nim-notebook.h"

#include "learn/nim-built-in.h"

/* The children of a <result>, in order. */
enum {
  CHILD_TITLE,
  CHILD_BRIEF,
  CHILD_STATEMENT,
  CHILD_PROOF,
};

static NimResult *
read_result (NimXml *element)
{
  NimResult *result = g_new0 (NimResult, 1);

  result->id = nim_xml_take (element, "id");
  result->lesson = nim_xml_take (element, "lesson");
  result->title = nim_built_in_read_words (element, CHILD_TITLE);
  result->brief = nim_built_in_read_words (element, CHILD_BRIEF);
  result->statement = nim_built_in_read_words (element, CHILD_STATEMENT);
  result->proof = g_new0 (char *, element->children->len - CHILD_PROOF + 1);
  for (guint i = CHILD_PROOF; i < element->children->len; i++)
    result->proof[i - CHILD_PROOF] = nim_built_in_read_words (element, i);

  return result;
}

static NimChapter *
read_chapter (const NimXml *element)
{
  NimChapter *chapter = g_new0 (NimChapter, 1);

  chapter->title = nim_built_in_read_words (element, 0);
  chapter->results = g_ptr_array_new ();
  for (guint i = 1; i < element->children->len; i++)
    g_ptr_array_add (chapter->results, read_result (element->children->pdata[i]));

  return chapter;
}

static gpointer
read_notebook (gpointer data)
{
  g_autoptr (NimXml) root = nim_xml_parse (nim_built_in_get_text ("notebook"), NULL);
  NimNotebook *self = g_new0 (NimNotebook, 1);

  self->chapters = g_ptr_array_new ();
  self->results = g_ptr_array_new ();
  for (guint i = 0; i < root->children->len; i++) {
    NimChapter *chapter = read_chapter (root->children->pdata[i]);

    g_ptr_array_add (self->chapters, chapter);
    g_ptr_array_extend (self->results, chapter->results, NULL, NULL);
  }

  return self;
}

const NimNotebook *
nim_notebook_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_notebook, NULL);
}

const NimResult *
nim_notebook_find (const char *id)
{
  const GPtrArray *all = nim_notebook_get ()->results;

  for (guint i = 0; i < all->len; i++) {
    if (g_str_equal (((NimResult *) all->pdata[i])->id, id))
      return all->pdata[i];
  }

  return NULL;
}
