#include "teach/worksheet/nim-answer-grid.h"

#include <glib/gi18n.h>

#include "teach/worksheet/nim-sheet-text.h"

#define LARGEST_SIZE 13.0
#define SMALLEST_SIZE 9.0
/* For a grid that no size fits on one page. */
#define ROOMY_SIZE 10.5
#define LEGEND_SIZE 10.5
/* The type is made small enough for this many sheets to share a page. */
#define SHEETS_ON_A_PAGE 30U
#define MOST_COLUMNS 16U
/* As shares of the type's size. */
#define GUTTER 0.9
#define PADDING 0.22
/* Of the page's width. A longer word is broken. */
#define WIDEST_WORD 0.3

/* Some of the questions, side by side. Column 0 holds the sheets' codes. */
typedef struct {
  NimBooklet *booklet;
  const NimWorksheets *worksheets;
  guint first; /* The question in column 1. */
  guint n_columns;
  double size;
  double widths[MOST_COLUMNS + 1]; /* With their gutters. */
} Block;

static NimQuestion *
get_question (const NimWorksheets *worksheets, guint sheet, guint index)
{
  return ((NimSheet *) worksheets->sheets->pdata[sheet])->questions->pdata[index];
}

static guint
count_questions (const NimWorksheets *worksheets)
{
  return ((NimSheet *) worksheets->sheets->pdata[0])->questions->len;
}

static NimPassage
get_cell (const Block *self, guint sheet, guint column)
{
  const char *text =
      column == 0 ? ((NimSheet *) self->worksheets->sheets->pdata[sheet])->code
                  : get_question (self->worksheets, sheet, self->first + column - 1)->short_answer;

  return (NimPassage){ text, self->widths[column] - GUTTER * self->size, self->size,
                       .bold = column == 0 };
}

static double
measure_longest_word (const NimPen *pen, NimPassage passage)
{
  g_auto (GStrv) words = g_strsplit (passage.text, " ", -1);
  double longest = 0;

  for (char **word = words; *word != NULL; word++)
    longest = MAX (longest, nim_pen_measure (pen, *word, passage.size, passage.bold));
  return longest;
}

/* Finds the width in which @column breaks no word, and that in which it breaks no line. */
static void
measure_column (const Block *self, guint column, double *least, double *most)
{
  const NimPen *pen = &self->booklet->pen;
  double gutter = GUTTER * self->size + 1;

  *least = *most =
      nim_pen_measure (pen, column == 0 ? _ ("Sheet") : "00†", self->size, TRUE) + gutter;
  for (guint sheet = 0; sheet < self->worksheets->sheets->len; sheet++) {
    NimPassage cell = get_cell (self, sheet, column);
    double width = nim_pen_measure (pen, cell.text, cell.size, cell.bold) + gutter;

    *most = MAX (*most, width);
    if (width > *least)
      *least = MAX (*least, measure_longest_word (pen, cell) + gutter);
  }

  *least = MIN (*least, self->booklet->body.width * WIDEST_WORD);
  *most = MIN (*most, self->booklet->body.width);
}

/* Gives each column what its words need, and shares the rest among those that would wrap. Returns
 * FALSE if that is more than the page has. */
static gboolean
fit_columns (Block *self, double size)
{
  double wishes[MOST_COLUMNS + 1];
  double spare = self->booklet->body.width;
  double wished = 0;

  self->size = size;
  for (guint column = 0; column < self->n_columns; column++) {
    measure_column (self, column, &self->widths[column], &wishes[column]);
    wishes[column] -= self->widths[column];
    spare -= self->widths[column];
    wished += wishes[column];
  }

  for (guint column = 0; column < self->n_columns && spare > 0; column++)
    self->widths[column] += spare < wished ? wishes[column] * spare / wished
                                           : wishes[column] + (spare - wished) / self->n_columns;
  return spare >= 0;
}

static double
measure_line (const Block *self, guint sheet)
{
  double height = 0;

  for (guint column = 0; column < self->n_columns; column++) {
    NimPassage cell = get_cell (self, sheet, column);

    height = MAX (height, nim_passage_measure (&cell, self->booklet->pen.typesetter));
  }

  return height + 2 * PADDING * self->size;
}

static gboolean
fits_page (const Block *self)
{
  double height = 2 * self->size; /* The headings. */

  for (guint sheet = 0; sheet < MIN (self->worksheets->sheets->len, SHEETS_ON_A_PAGE); sheet++)
    height += measure_line (self, sheet);
  return height <= nim_booklet_get_room (self->booklet);
}

/* Sets as many questions side by side as can be read, in the largest type that fits the page. */
static void
fit_block (Block *self)
{
  guint left = count_questions (self->worksheets) - self->first;
  guint n_blocks = (left + MOST_COLUMNS - 1) / MOST_COLUMNS;

  self->n_columns = 1 + (left + n_blocks - 1) / n_blocks;
  for (int halves = (int) (2 * LARGEST_SIZE); halves >= 2 * SMALLEST_SIZE; halves--) {
    if (fit_columns (self, halves / 2.0) && fits_page (self))
      return;
  }

  while (!fit_columns (self, ROOMY_SIZE) && self->n_columns > 2)
    self->n_columns--;
}

static void
put_headings (const Block *self)
{
  NimBooklet *booklet = self->booklet;
  double x = booklet->body.x;

  for (guint column = 0; column < self->n_columns; column++) {
    guint number = self->first + column;
    gboolean is_own =
        column > 0 && get_question (self->worksheets, 0, number - 1)->kind == NIM_QUESTION_OWN;
    g_autofree char *label = g_strdup_printf ("%u%s", number, is_own ? "†" : "");

    /* Translators: heads a column of codes such as "07-DMX". */
    nim_booklet_put_text (
        booklet, (NimPassage){ column == 0 ? _ ("Sheet") : label, 0, self->size, .bold = TRUE }, x,
        booklet->y + PADDING * self->size);
    x += self->widths[column];
  }

  booklet->y += 2 * self->size;
  nim_booklet_put_line (booklet, booklet->body.x, booklet->y, booklet->body.width, TRUE);
}

static void
put_block (const Block *self)
{
  NimBooklet *booklet = self->booklet;

  put_headings (self);
  for (guint sheet = 0; sheet < self->worksheets->sheets->len; sheet++) {
    double height = measure_line (self, sheet);
    double x = booklet->body.x;

    if (height > nim_booklet_get_room (booklet)) {
      nim_booklet_turn_page (booklet);
      put_headings (self);
    }
    for (guint column = 0; column < self->n_columns; column++) {
      nim_booklet_put_text (booklet, get_cell (self, sheet, column), x,
                            booklet->y + PADDING * self->size);
      x += self->widths[column];
    }
    booklet->y += height;
    nim_booklet_put_line (booklet, booklet->body.x, booklet->y, booklet->body.width, FALSE);
  }
}

/* Explains only what the grid has in it. */
static void
put_legend (NimBooklet *booklet, const NimWorksheets *worksheets)
{
  g_autoptr (GString) legend =
      g_string_new (_ ("A win is for the player to move. In a trap, that player loses."));
  NimSigns signs = 0;
  gboolean has_own = FALSE;

  for (guint sheet = 0; sheet < worksheets->sheets->len; sheet++) {
    for (guint i = 0; i < count_questions (worksheets); i++) {
      signs |= get_question (worksheets, sheet, i)->signs;
      has_own = has_own || get_question (worksheets, sheet, i)->kind == NIM_QUESTION_OWN;
    }
  }

  nim_shorthand_append_legend (legend, signs);
  if (has_own)
    g_string_append_printf (legend, " %s",
                            _ ("† marks a question of your own. The grid says who wins and how, "
                               "which may not be what you asked."));
  nim_booklet_flow (booklet, (NimPassage){ legend->str, booklet->body.width, LEGEND_SIZE },
                    booklet->body.x);
}

static char *
dup_title (const NimWorksheets *worksheets)
{
  /* Translators: %s is a worksheet's title. */
  return g_strdup_printf (_ ("Answers: %s"), worksheets->title);
}

void
nim_answer_grid_put (NimBooklet *booklet, const NimWorksheets *worksheets)
{
  guint n_sheets = worksheets->sheets->len;
  g_autofree char *title = dup_title (worksheets);
  g_autofree char *count = g_strdup_printf (ngettext ("%u sheet", "%u sheets", n_sheets), n_sheets);
  Block block = { booklet, worksheets };

  nim_booklet_start_section (booklet, _ ("Answer Grid"),
                             worksheets->recipe != NULL ? worksheets->recipe : _ ("Answer Grid"));
  nim_sheet_text_put_heading (booklet, title, count);
  booklet->y += 6;
  put_legend (booklet, worksheets);

  for (; block.first < count_questions (worksheets); block.first += block.n_columns - 1) {
    if (block.first > 0 && nim_booklet_get_room (booklet) < (n_sheets + 2) * 2 * LARGEST_SIZE)
      nim_booklet_turn_page (booklet);
    fit_block (&block);
    put_block (&block);
    booklet->y += NIM_SHEET_GAP;
  }
}

NimBooklet *
nim_answer_grid_new (const NimWorksheets *worksheets, NimPaperSize size)
{
  g_autofree char *title = dup_title (worksheets);
  NimBooklet *booklet = nim_booklet_new (title, size);

  nim_answer_grid_put (booklet, worksheets);
  return booklet;
}
