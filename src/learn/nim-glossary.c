#include "learn/nim-glossary.h"

#include "learn/nim-built-in.h"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(NimDefinition *const *) a)->name, (*(NimDefinition *const *) b)->name);
}

static gpointer
read_glossary (gpointer data)
{
  g_autoptr (NimXml) root = nim_xml_parse (nim_built_in_get_text ("glossary"), NULL);
  GPtrArray *all = g_ptr_array_new ();

  for (guint i = 0; i < root->children->len; i++) {
    NimXml *term = root->children->pdata[i];
    NimDefinition definition = { nim_xml_take (term, "id"), nim_built_in_read_words (term, 0),
                                 nim_built_in_read_words (term, 1) };

    g_ptr_array_add (all, g_memdup2 (&definition, sizeof definition));
  }

  g_ptr_array_sort (all, compare_names);
  return all;
}

const GPtrArray *
nim_glossary_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_glossary, NULL);
}

const NimDefinition *
nim_glossary_find (const char *id)
{
  const GPtrArray *all = nim_glossary_get ();

  for (guint i = 0; i < all->len; i++) {
    if (g_str_equal (((NimDefinition *) all->pdata[i])->id, id))
      return all->pdata[i];
  }

  return NULL;
}
