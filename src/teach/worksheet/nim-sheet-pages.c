#include "teach/worksheet/nim-sheet-pages.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/nim-fitted-frame.h"
#include "draw/sites/nim-site-stack.h"
#include "teach/export/nim-captions.h"

#define TEXT_SIZE 14.0
#define SMALL_SIZE 12.0
#define KEY_SIZE 11.5
#define CODE_WIDTH 170.0
#define INDENT 26.0
#define GAP 14.0
#define ANSWER_HEIGHT 32.0
#define LEAST_ROOM 112.0
#define MOST_EXTRA_ROOM 70.0
#define SITE_LINE_HEIGHT 20.0
#define ROW_HEIGHT 24.0
#define TALLEST_FIGURE 600.0
#define LONGEST_OVERHANG 60.0
#define LONGEST_NOTATION 44
/* A position with more rows, or a longer one, has the page's width to itself. */
#define MOST_ROWS_AT_THE_SIDE 10U
#define LONGEST_ROW_AT_THE_SIDE 9999U

static void
put_heading (NimBooklet *booklet, const char *title, const char *code)
{
  NimBox body = booklet->body;
  NimPassage heading = { title, body.width - CODE_WIDTH, 26, .bold = TRUE };
  NimPassage label = { code, CODE_WIDTH, 16, .bold = TRUE, .align = PANGO_ALIGN_RIGHT };

  while (nim_passage_measure (&heading, booklet->pen.typesetter) > 70 && heading.size > 4)
    heading.size *= 0.92;
  booklet->y += nim_booklet_put_text (booklet, heading, body.x, body.y) + 4;
  nim_booklet_put_text (booklet, label, body.x + body.width - CODE_WIDTH, body.y + 9);
  nim_booklet_put_line (booklet, body.x, booklet->y, body.width, TRUE);
}

/* A label, with a line to write on from there to @end. */
static void
put_blank (NimBooklet *booklet, const char *label, double x, double end, double y)
{
  double width = nim_pen_measure (&booklet->pen, label, SMALL_SIZE, FALSE) + 8;

  nim_booklet_put_text (booklet, (NimPassage){ label, width, SMALL_SIZE }, x, y - SMALL_SIZE - 1);
  nim_booklet_put_line (booklet, x + width, y, end - x - width, FALSE);
}

/* Puts a question's number, title and words at y if @put, and returns their height. */
static double
set_words (NimBooklet *booklet, const NimQuestion *question, guint number, const char *rules,
           gboolean put)
{
  NimBox body = booklet->body;
  g_autofree char *label = g_strdup_printf ("%u.", number);
  g_autofree char *notation =
      nim_captions_dup_short_notation (question->frame->position, LONGEST_NOTATION);
  double beside =
      notation != NULL ? nim_pen_measure (&booklet->pen, notation, SMALL_SIZE, FALSE) + GAP : 0;
  const NimPassage lines[] = {
    { question->title, body.width - INDENT - beside, TEXT_SIZE, .bold = TRUE },
    { question->text, body.width - INDENT - (question->title != NULL ? 0 : beside), TEXT_SIZE,
      .bold = question->title == NULL },
    { rules, body.width - INDENT, SMALL_SIZE },
  };
  double height = 0;

  if (put)
    nim_booklet_put_text (booklet, (NimPassage){ label, 2 * INDENT, TEXT_SIZE, .bold = TRUE },
                          body.x - (number >= 100 ? 8 : 0), booklet->y);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    if (lines[i].text != NULL)
      height += put ? nim_booklet_put_text (booklet, lines[i], body.x + INDENT, booklet->y + height)
                    : nim_passage_measure (&lines[i], booklet->pen.typesetter);
  }
  if (put && notation != NULL)
    nim_booklet_put_text (
        booklet,
        (NimPassage){ notation, beside, SMALL_SIZE, .dim = TRUE, .align = PANGO_ALIGN_RIGHT },
        body.x + body.width - beside, booklet->y + 2);

  return height + 6;
}

static gboolean
is_wide (const NimPosition *position)
{
  return nim_sites_are_in (position) || position->n_rows > MOST_ROWS_AT_THE_SIDE ||
         nim_position_get_longest_row (position) > LONGEST_ROW_AT_THE_SIDE;
}

static double
measure_figure (const NimPosition *position)
{
  double lanes = position->n_rows > 2 * MOST_ROWS_AT_THE_SIDE ? 2 : 1;

  if (nim_sites_are_in (position))
    return MIN (nim_site_stack_count_lines (position) * SITE_LINE_HEIGHT, TALLEST_FIGURE);
  return MIN (ceil (position->n_rows / lanes) * ROW_HEIGHT + 12, TALLEST_FIGURE);
}

/* The least height of the picture and the squares together. */
static double
measure_room (const NimPosition *position)
{
  return is_wide (position) ? measure_figure (position) + LEAST_ROOM
                            : MAX (measure_figure (position) - ANSWER_HEIGHT / 2, LEAST_ROOM);
}

static void
put_answer_line (NimBooklet *booklet, NimQuestionKind kind, double y)
{
  double x = booklet->body.x + INDENT;
  double end = booklet->body.x + booklet->body.width;

  if (kind == NIM_QUESTION_WHO_WINS || kind == NIM_QUESTION_BOTH) {
    /* Translators: two boxes, of which a student ticks one to say who wins. */
    const char *boxes = _ ("☐ The player to move      ☐ The other player");
    double width = nim_pen_measure (&booklet->pen, boxes, SMALL_SIZE, FALSE) + 2 * GAP;

    nim_booklet_put_text (booklet, (NimPassage){ boxes, width, SMALL_SIZE }, x, y - SMALL_SIZE - 1);
    x += width;
  }

  if (kind != NIM_QUESTION_WHO_WINS)
    put_blank (booklet, kind == NIM_QUESTION_BOTH ? _ ("Moves") : _ ("Answer"), x, end, y);
}

/* @room is the height of the picture and the squares. */
static void
put_question (NimBooklet *booklet, const NimQuestion *question, guint number, const char *rules,
              double room)
{
  const NimPosition *position = question->frame->position;
  double top = booklet->y + set_words (booklet, question, number, rules, TRUE);
  NimBox figure = { booklet->body.x + INDENT - 8, top, booklet->body.width - INDENT + 8, room };
  NimBox squares = { booklet->body.x + INDENT, top + 2, booklet->body.width - INDENT, room };

  if (is_wide (position)) {
    figure.height = measure_figure (position);
    squares.y += figure.height;
    squares.height -= figure.height;
  } else {
    figure.width *= nim_position_is_plain_nim (position) ? 0.56 : 0.68;
    figure.height = MIN (room + 8, position->n_rows * 44.0 + 44);
    figure.y += (room - figure.height) / 2;
    squares.width = squares.x + squares.width - figure.x - figure.width;
    squares.x = figure.x + figure.width;
  }

  nim_booklet_put_figure (booklet, question->frame, figure,
                          nim_position_is_plain_nim (position) ? 11 : 10);
  nim_booklet_put_squares (booklet, squares);
  put_answer_line (booklet, question->kind, top + room + ANSWER_HEIGHT - 8);
  booklet->y = top + room + ANSWER_HEIGHT + GAP;
}

/* Fills the page with questions from @first on, which share any room to spare. Returns the next. */
static guint
fill_page (NimBooklet *booklet, const NimSheet *sheet, guint first, GStrv rules)
{
  double spare = nim_booklet_get_room (booklet) + GAP;
  guint end = first;

  for (; end < sheet->questions->len; end++) {
    const NimQuestion *question = sheet->questions->pdata[end];
    double height = set_words (booklet, question, 0, rules != NULL ? rules[end] : NULL, FALSE) +
                    measure_room (question->frame->position) + ANSWER_HEIGHT + GAP;

    if (height > spare && (end > first || booklet->y > booklet->body.y))
      break;
    spare -= height;
  }

  for (guint i = first; i < end; i++) {
    const NimQuestion *question = sheet->questions->pdata[i];

    put_question (booklet, question, i + 1, rules != NULL ? rules[i] : NULL,
                  measure_room (question->frame->position) +
                      MIN (spare / (end - first), MOST_EXTRA_ROOM));
  }

  return end;
}

static void
put_sheet (NimBooklet *booklet, const char *title, const NimSheet *sheet)
{
  NimBox body = booklet->body;
  /* Translators: %s is a code such as "07-DMX". */
  g_autofree char *name = g_strdup_printf (_ ("Sheet %s"), sheet->code);
  g_auto (GStrv) rules = g_new0 (char *, sheet->questions->len + 1);
  gboolean shared = TRUE; /* Rules that every question has are stated once, at the top. */
  g_autofree char *opening = NULL;

  for (guint i = 0; i < sheet->questions->len; i++) {
    const NimQuestion *question = sheet->questions->pdata[i];

    rules[i] = nim_captions_dup_rules (question->frame->position);
    shared = shared && g_str_equal (rules[0], rules[i]);
  }
  opening = g_strjoin (" ", _ ("Two players take turns."), shared ? rules[0] : NULL, NULL);

  nim_booklet_start_part (booklet, name, name);
  put_heading (booklet, title, name);
  booklet->y += 34;
  put_blank (booklet, _ ("Name"), body.x, body.x + body.width * 0.68, booklet->y);
  put_blank (booklet, _ ("Date"), body.x + body.width * 0.71, body.x + body.width, booklet->y);
  booklet->y += GAP;
  nim_booklet_flow (booklet, (NimPassage){ opening, body.width, SMALL_SIZE + 1 }, body.x);
  booklet->y += GAP - 4;

  for (guint next = 0; next < sheet->questions->len;) {
    next = fill_page (booklet, sheet, next, shared ? NULL : rules);
    if (next < sheet->questions->len)
      nim_booklet_turn_page (booklet);
  }
}

NimBooklet *
nim_worksheets_set_sheets (const NimWorksheets *self, NimPaperSize size)
{
  NimBooklet *booklet = nim_booklet_new (self->title, size);

  for (guint i = 0; i < self->sheets->len; i++)
    put_sheet (booklet, self->title, self->sheets->pdata[i]);

  return booklet;
}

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
  NimBox body = booklet->body;
  double width = is_wide (frame->position) ? 0 : (body.width - INDENT) * 0.42;
  NimBox figure = { body.x + INDENT + width, 0, body.width - INDENT - width,
                    MIN (nim_fitted_frame_count_lines (frame) * 20.0, 400) };
  NimPassage lines[] = {
    { question->answer, width, KEY_SIZE + 1, .bold = TRUE },
    { question->moves, width, KEY_SIZE, .bold = question->kind != NIM_QUESTION_NUMBER },
    { question->working, width, KEY_SIZE },
    { question->note, width, KEY_SIZE, .dim = TRUE },
  };
  double height = figure.height;
  gsize beside = width > 0 ? count_lines_beside (booklet, lines, G_N_ELEMENTS (lines), &height) : 0;

  height += set_words (booklet, question, number, NULL, FALSE);
  if (height + (beside < G_N_ELEMENTS (lines) ? LONGEST_OVERHANG : 0) >
      nim_booklet_get_room (booklet))
    nim_booklet_turn_page (booklet);

  booklet->y += set_words (booklet, question, number, NULL, TRUE);
  figure.y = booklet->y - 4;
  nim_booklet_put_figure (booklet, question->worked_frame, figure, 9);
  for (gsize i = 0; i < beside; i++) {
    if (lines[i].text != NULL)
      booklet->y += nim_booklet_put_text (booklet, lines[i], body.x + INDENT, booklet->y) + 4;
  }

  booklet->y = MAX (booklet->y, figure.y + figure.height);
  for (gsize i = beside; i < G_N_ELEMENTS (lines); i++) {
    lines[i].width = body.width - INDENT;
    nim_booklet_flow (booklet, lines[i], body.x + INDENT);
  }

  nim_booklet_put_line (booklet, body.x, booklet->y + 4, body.width, FALSE);
  booklet->y += GAP;
}

NimBooklet *
nim_worksheets_set_key (const NimWorksheets *self, NimPaperSize size)
{
  /* Translators: %s is a worksheet's title. */
  g_autofree char *title = g_strdup_printf (_ ("Key: %s"), self->title);
  NimBooklet *booklet = nim_booklet_new (title, size);

  for (guint i = 0; i < self->sheets->len; i++) {
    const NimSheet *sheet = self->sheets->pdata[i];
    g_autofree char *name = g_strdup_printf (_ ("Sheet %s"), sheet->code);
    g_autofree char *footer = g_strjoin ("    ", name, self->recipe, NULL);

    nim_booklet_start_part (booklet, name, footer);
    put_heading (booklet, title, name);
    booklet->y += GAP;
    for (guint j = 0; j < sheet->questions->len; j++)
      put_answer (booklet, sheet->questions->pdata[j], j + 1);
  }

  return booklet;
}
