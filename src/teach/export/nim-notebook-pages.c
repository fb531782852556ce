#include "teach/export/nim-notebook-pages.h"

#include <glib/gi18n.h>

#include "base/nim-scripts.h"
#include "learn/nim-glossary.h"
#include "learn/nim-notebook.h"

#define TITLE_SIZE 28.0
#define CHAPTER_SIZE 19.0
#define TEXT_SIZE 13.5
#define GAP 6.0
#define PADDING 9.0

static NimPassage
make_passage (const NimBooklet *self, const char *text, double indent)
{
  return (NimPassage){ .text = text, .width = self->body.width - 2 * indent, .size = TEXT_SIZE };
}

static double
measure (const NimBooklet *self, const char *text)
{
  g_autofree char *joined = nim_scripts_join_formulas (text);
  NimPassage passage = make_passage (self, joined, PADDING);

  return nim_passage_measure (&passage, self->pen.typesetter) + GAP;
}

static void
make_room (NimBooklet *self, double height)
{
  if (nim_booklet_get_room (self) < height)
    nim_booklet_turn_page (self);
}

/* No paragraph is long, so each is kept on one page. */
static void
write_paragraph (NimBooklet *self, const char *text, gboolean bold)
{
  g_autofree char *joined = nim_scripts_join_formulas (text);
  NimPassage passage = make_passage (self, joined, PADDING);

  passage.bold = bold;
  make_room (self, measure (self, text));
  self->y += nim_booklet_put_text (self, passage, self->body.x + PADDING, self->y);
  self->y += bold ? GAP / 3 : GAP;
}

/* @following is the height of what must stand on the same page. */
static void
write_heading (NimBooklet *self, const char *text, double size, double following)
{
  NimPassage passage = { .text = text, .width = self->body.width, .size = size, .bold = TRUE };

  make_room (self, 2 * size + following);
  self->y += nim_booklet_put_text (self, passage, self->body.x, self->y) + 2 * GAP;
}

static char *
dup_paragraph (const NimResult *result, guint index)
{
  /* Translators: the word that opens a proof, with the space after it. */
  return g_strconcat (index == 0 ? _ ("Proof. ") : "", result->proof[index],
                      result->proof[index + 1] == NULL ? "\u00a0∎" : "", NULL);
}

/* Of the box, and of the paragraph that must stay with it. */
static double
measure_opening (const NimBooklet *self, const NimResult *result, NimNotebookExtras extras)
{
  g_autofree char *first = (extras & NIM_NOTEBOOK_PROOFS) != 0 && *result->proof != NULL
                               ? dup_paragraph (result, 0)
                               : NULL;

  return measure (self, result->title) + measure (self, result->statement) + 2 * PADDING +
         (first != NULL ? measure (self, first) : 0);
}

static void
write_result (NimBooklet *self, const NimResult *result, NimNotebookExtras extras)
{
  double top;

  make_room (self, measure_opening (self, result, extras));
  top = self->y;
  self->y += GAP;
  write_paragraph (self, result->title, TRUE);
  write_paragraph (self, result->statement, FALSE);
  nim_booklet_put_box (self, (NimBox){ self->body.x, top, self->body.width, self->y - top },
                       *result->proof != NULL);
  self->y += GAP;

  for (guint i = 0; (extras & NIM_NOTEBOOK_PROOFS) != 0 && result->proof[i] != NULL; i++) {
    g_autofree char *text = dup_paragraph (result, i);

    write_paragraph (self, text, FALSE);
  }
  self->y += GAP;
}

static void
write_glossary (NimBooklet *self)
{
  const GPtrArray *terms = nim_glossary_get ();

  for (guint i = 0; i < terms->len; i++) {
    const NimDefinition *term = terms->pdata[i];
    double height = measure (self, term->name) + measure (self, term->meaning);

    if (i == 0)
      write_heading (self, _ ("Glossary"), CHAPTER_SIZE, height);
    make_room (self, height);
    write_paragraph (self, term->name, TRUE);
    write_paragraph (self, term->meaning, FALSE);
  }
}

NimBooklet *
nim_notebook_pages_new (NimNotebookExtras extras, NimPaperSize size)
{
  const GPtrArray *chapters = nim_notebook_get ()->chapters;
  const char *title = _ ("A Notebook of Nim");
  NimBooklet *self = nim_booklet_new (title, size);

  nim_booklet_start_section (self, title, title);
  write_heading (self, title, TITLE_SIZE, 0);
  for (guint i = 0; i < chapters->len; i++) {
    const NimChapter *chapter = chapters->pdata[i];

    write_heading (self, chapter->title, CHAPTER_SIZE,
                   measure_opening (self, chapter->results->pdata[0], extras));
    for (guint j = 0; j < chapter->results->len; j++)
      write_result (self, chapter->results->pdata[j], extras);
    self->y += GAP;
  }

  if ((extras & NIM_NOTEBOOK_GLOSSARY) != 0)
    write_glossary (self);
  return self;
}
