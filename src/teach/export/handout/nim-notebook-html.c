#include "teach/export/handout/nim-notebook-html.h"

#include <glib/gi18n.h>

#include "learn/nim-glossary.h"
#include "learn/nim-notebook.h"
#include "teach/export/handout/nim-web-page.h"

static void
add_result (NimWebPage *page, const NimResult *result, NimNotebookExtras extras)
{
  g_string_append (page->body, "<article>\n");
  nim_web_page_add (page, "h3", NULL, result->title);
  nim_web_page_add (page, "p", "statement", result->statement);
  if ((extras & NIM_NOTEBOOK_PROOFS) != 0 && *result->proof != NULL) {
    nim_web_page_open_fold (page, "proof", _ ("Show the Proof"), _ ("Proof"));
    for (char **paragraph = result->proof; *paragraph != NULL; paragraph++)
      nim_web_page_add_prose (page, *paragraph);
    g_string_append (page->body, "</details>\n");
  }
  g_string_append (page->body, "</article>\n");
}

static void
add_chapter (NimWebPage *page, const NimChapter *chapter, NimNotebookExtras extras)
{
  nim_web_page_open_section (page, chapter->title);
  nim_web_page_add (page, "h2", NULL, chapter->title);
  for (guint i = 0; i < chapter->results->len; i++)
    add_result (page, chapter->results->pdata[i], extras);
  g_string_append (page->body, "</section>\n");
}

static void
add_glossary (NimWebPage *page)
{
  const GPtrArray *terms = nim_glossary_get ();

  nim_web_page_open_section (page, _ ("Glossary"));
  nim_web_page_add (page, "h2", NULL, _ ("Glossary"));
  g_string_append (page->body, "<dl>\n");
  for (guint i = 0; i < terms->len; i++) {
    const NimDefinition *term = terms->pdata[i];

    nim_web_page_add (page, "dt", NULL, term->name);
    nim_web_page_add (page, "dd", NULL, term->meaning);
  }
  g_string_append (page->body, "</dl>\n</section>\n");
}

GBytes *
nim_notebook_write_html (NimNotebookExtras extras)
{
  const GPtrArray *chapters = nim_notebook_get ()->chapters;
  g_autoptr (NimWebPage) page = nim_web_page_new ();

  for (guint i = 0; i < chapters->len; i++)
    add_chapter (page, chapters->pdata[i], extras);
  if ((extras & NIM_NOTEBOOK_GLOSSARY) != 0)
    add_glossary (page);
  return nim_web_page_write (page, _ ("A Notebook of Nim"), NULL);
}
