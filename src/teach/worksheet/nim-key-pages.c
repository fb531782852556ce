#include "teach/worksheet/nim-key-pages.h"

#include <glib/gi18n.h>

#include "draw/nim-fitted-frame.h"
#include "teach/worksheet/nim-answer-grid.h"
#include "teach/worksheet/nim-sheet-text.h"

#define KEY_SIZE 11.5
#define LONGEST_OVERHANG 60.0

/* How many of @lines stand to the left of a picture of @height, which becomes theirs if that is
 * more. Those that would hang far below it go under it instead. */
static gsize
count_lines_beside (const NimBooklet *booklet, const NimPassage *lines, gsize n_lines,
                    double *height)
{
  double needed = 0;

  for (gsize i = 0; i < n_lines; i++) {
    double more =
        lines[i].text != NULL ? nim_passage_measure (&lines[i], booklet->pen.typesetter) + 4 : 0;

    if (needed + more > *height + LONGEST_OVERHANG)
      n_lines = i;
    else
      needed += more;
  }

  *height = MAX (*height, needed);
  return n_lines;
}

static void
put_answer (NimBooklet *booklet, const NimQuestion *question, guint number)
{
  const NimFrame *frame = question->worked_frame;
  NimSheetCaptions captions = { .has_notation = TRUE };
  NimBox body = booklet->body;
  double width = nim_sheet_text_goes_under (frame) ? 0 : (body.width - NIM_SHEET_INDENT) * 0.42;
  NimBox figure = { body.x + NIM_SHEET_INDENT + width, 0, body.width - NIM_SHEET_INDENT - width,
                    MIN (nim_fitted_frame_count_lines (frame) * 20.0, 400) };
  gboolean asks_number =
      question->kind == NIM_QUESTION_VALUE || question->kind == NIM_QUESTION_PERIOD;
  NimPassage lines[] = {
    { question->kind == NIM_QUESTION_OWN
          ? _ ("This is your own question. Here is what’s known of the position.")
          : NULL,
      width, KEY_SIZE, .dim = TRUE },
    { question->answer, width, KEY_SIZE + 1, .bold = TRUE },
    { question->moves, width, KEY_SIZE, .bold = !asks_number },
    { question->working, width, KEY_SIZE },
    { question->note, width, KEY_SIZE, .dim = TRUE },
  };
  double height = figure.height;
  gsize beside = width > 0 ? count_lines_beside (booklet, lines, G_N_ELEMENTS (lines), &height) : 0;

  height += nim_sheet_text_measure_question (booklet, question, captions);
  if (height + (beside < G_N_ELEMENTS (lines) ? LONGEST_OVERHANG : 0) >
          nim_booklet_get_room (booklet) &&
      height < body.height)
    nim_booklet_turn_page (booklet);

  nim_sheet_text_put_question (booklet, question, number, captions);
  if (figure.height > nim_booklet_get_room (booklet))
    nim_booklet_turn_page (booklet);
  figure.y = booklet->y - 4;
  nim_booklet_put_figure (booklet, question->worked_frame, figure, 9);
  for (gsize i = 0; i < beside; i++) {
    if (lines[i].text != NULL)
      booklet->y +=
          nim_booklet_put_text (booklet, lines[i], body.x + NIM_SHEET_INDENT, booklet->y) + 4;
  }

  booklet->y = MAX (booklet->y, figure.y + figure.height);
  for (gsize i = beside; i < G_N_ELEMENTS (lines); i++) {
    lines[i].width = body.width - NIM_SHEET_INDENT;
    nim_booklet_flow (booklet, lines[i], body.x + NIM_SHEET_INDENT);
  }

  nim_booklet_put_line (booklet, body.x, booklet->y + 4, body.width, FALSE);
  booklet->y += NIM_SHEET_GAP;
}

NimBooklet *
nim_key_pages_new (const NimWorksheets *worksheets, NimPaperSize size)
{
  /* Translators: %s is a worksheet's title. */
  g_autofree char *title = g_strdup_printf (_ ("Key: %s"), worksheets->title);
  NimBooklet *booklet = nim_booklet_new (title, size);

  if (worksheets->sheets->len > 1)
    nim_answer_grid_put (booklet, worksheets);

  for (guint i = 0; i < worksheets->sheets->len; i++) {
    const NimSheet *sheet = worksheets->sheets->pdata[i];
    g_autofree char *name = g_strdup_printf (_ ("Sheet %s"), sheet->code);
    g_autofree char *footer = g_strjoin ("    ", name, worksheets->recipe, NULL);

    nim_booklet_start_section (booklet, name, footer);
    nim_sheet_text_put_heading (booklet, title, name);
    booklet->y += NIM_SHEET_GAP;
    for (guint j = 0; j < sheet->questions->len; j++)
      put_answer (booklet, sheet->questions->pdata[j], j + 1);
  }

  return booklet;
}
