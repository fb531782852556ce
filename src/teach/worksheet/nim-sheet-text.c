#include "teach/worksheet/nim-sheet-text.h"

#include "game/nim-sites.h"
#include "teach/export/nim-captions.h"

#define TEXT_SIZE 14.0
#define SMALL_SIZE 12.0
#define CODE_WIDTH 170.0
#define LONGEST_NOTATION 44
#define SPACE_BELOW 6.0
#define MOST_ROWS_AT_THE_SIDE 10U
#define LONGEST_ROW_AT_THE_SIDE 9999U

void
nim_sheet_text_put_heading (NimBooklet *booklet, const char *title, const char *label)
{
  NimBox body = booklet->body;
  NimPassage heading = { title, body.width - CODE_WIDTH, 26, .bold = TRUE };
  NimPassage corner = { label, CODE_WIDTH, 16, .bold = TRUE, .align = PANGO_ALIGN_RIGHT };

  while (nim_passage_measure (&heading, booklet->pen.typesetter) > 70 && heading.size > 4)
    heading.size *= 0.92;
  booklet->y += nim_booklet_put_text (booklet, heading, body.x, body.y) + 4;
  nim_booklet_put_text (booklet, corner, body.x + body.width - CODE_WIDTH, body.y + 9);
  nim_booklet_put_line (booklet, body.x, booklet->y, body.width, TRUE);
}

/* A question's words, from the top down. */
typedef struct {
  GArray *passages;
  GStrv paragraphs;
  char *notation; /* Stands to the right of the first passage; may be NULL. */
  double notation_width;
} Words;

static void
clear_words (Words *self)
{
  g_array_unref (self->passages);
  g_strfreev (self->paragraphs);
  g_free (self->notation);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Words, clear_words)

static void
add_passage (Words *self, const NimBooklet *booklet, NimPassage passage)
{
  passage.width = booklet->body.width - NIM_SHEET_INDENT -
                  (self->passages->len == 0 ? self->notation_width : 0);
  if (passage.text != NULL)
    g_array_append_val (self->passages, passage);
}

static Words
collect_words (const NimBooklet *booklet, const NimQuestion *question, NimSheetCaptions captions)
{
  Words self = { g_array_new (FALSE, FALSE, sizeof (NimPassage)),
                 g_strsplit (question->preface != NULL ? question->preface : "", "\n", -1),
                 captions.has_notation
                     ? nim_captions_dup_short_notation (question->frame->position, LONGEST_NOTATION)
                     : NULL };

  if (self.notation != NULL)
    self.notation_width =
        nim_pen_measure (&booklet->pen, self.notation, SMALL_SIZE, FALSE) + NIM_SHEET_GAP;

  add_passage (&self, booklet, (NimPassage){ question->title, .size = TEXT_SIZE, .bold = TRUE });
  for (char **paragraph = self.paragraphs; *paragraph != NULL; paragraph++)
    add_passage (&self, booklet,
                 (NimPassage){ *paragraph, .size = TEXT_SIZE, .has_scripts = TRUE });
  add_passage (&self, booklet,
               (NimPassage){ question->text, .size = TEXT_SIZE, .bold = question->title == NULL,
                             .has_scripts = question->kind == NIM_QUESTION_OWN });
  add_passage (&self, booklet, (NimPassage){ captions.rules, .size = SMALL_SIZE });
  return self;
}

double
nim_sheet_text_measure_question (const NimBooklet *booklet, const NimQuestion *question,
                                 NimSheetCaptions captions)
{
  g_auto (Words) words = collect_words (booklet, question, captions);
  double height = SPACE_BELOW;

  for (guint i = 0; i < words.passages->len; i++)
    height += nim_passage_measure (&g_array_index (words.passages, NimPassage, i),
                                   booklet->pen.typesetter);
  return height;
}

void
nim_sheet_text_put_question (NimBooklet *booklet, const NimQuestion *question, guint number,
                             NimSheetCaptions captions)
{
  NimBox body = booklet->body;
  g_auto (Words) words = collect_words (booklet, question, captions);
  g_autofree char *label = g_strdup_printf ("%u.", number);
  NimPassage notation = { words.notation, words.notation_width, SMALL_SIZE, .dim = TRUE,
                          .align = PANGO_ALIGN_RIGHT };
  double top = booklet->y;

  nim_booklet_put_text (booklet,
                        (NimPassage){ label, 2 * NIM_SHEET_INDENT, TEXT_SIZE, .bold = TRUE },
                        body.x - (number >= 100 ? 8 : 0), booklet->y);
  for (guint i = 0; i < words.passages->len; i++) {
    NimPassage passage = g_array_index (words.passages, NimPassage, i);

    if (i > 0 &&
        nim_passage_measure (&passage, booklet->pen.typesetter) > nim_booklet_get_room (booklet))
      nim_booklet_turn_page (booklet);
    booklet->y += nim_booklet_put_text (booklet, passage, body.x + NIM_SHEET_INDENT, booklet->y);
    if (i == 0 && notation.text != NULL)
      nim_booklet_put_text (booklet, notation, body.x + body.width - notation.width, top + 2);
  }
  booklet->y += SPACE_BELOW;
}

gboolean
nim_sheet_text_goes_under (const NimFrame *frame)
{
  const NimPosition *position = frame->position;

  return frame->diagram != NULL || nim_sites_are_in (position) ||
         position->n_rows > MOST_ROWS_AT_THE_SIDE ||
         nim_position_get_longest_row (position) > LONGEST_ROW_AT_THE_SIDE;
}
