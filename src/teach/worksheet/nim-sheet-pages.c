#include "teach/worksheet/nim-sheet-pages.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/sites/nim-site-stack.h"
#include "teach/export/nim-captions.h"
#include "teach/worksheet/nim-sheet-text.h"

#define SMALL_SIZE 12.0
#define ANSWER_HEIGHT 32.0
#define LEAST_ROOM 112.0
#define MOST_EXTRA_ROOM 70.0
#define SITE_LINE_HEIGHT 20.0
#define ROW_HEIGHT 24.0
#define GRAPH_HEIGHT 220.0
#define TALLEST_FIGURE 600.0
#define MOST_ROWS_IN_A_LANE 20U

/* A label, with a line to write on from there to @end. */
static void
put_blank (NimBooklet *booklet, const char *label, double x, double end, double y)
{
  double width = nim_pen_measure (&booklet->pen, label, SMALL_SIZE, FALSE) + 8;

  nim_booklet_put_text (booklet, (NimPassage){ label, width, SMALL_SIZE }, x, y - SMALL_SIZE - 1);
  nim_booklet_put_line (booklet, x + width, y, end - x - width, FALSE);
}

static double
measure_figure (const NimFrame *frame)
{
  const NimPosition *position = frame->position;
  double lanes = position->n_rows > MOST_ROWS_IN_A_LANE ? 2 : 1;

  if (frame->diagram != NULL)
    return GRAPH_HEIGHT;
  if (nim_sites_are_in (position))
    return MIN (nim_site_stack_count_lines (position) * SITE_LINE_HEIGHT, TALLEST_FIGURE);
  return MIN (ceil (position->n_rows / lanes) * ROW_HEIGHT + 12, TALLEST_FIGURE);
}

/* The least height of the picture and the squares together. */
static double
measure_room (const NimFrame *frame)
{
  return nim_sheet_text_goes_under (frame)
             ? measure_figure (frame) + LEAST_ROOM
             : MAX (measure_figure (frame) - ANSWER_HEIGHT / 2, LEAST_ROOM);
}

static void
put_answer_line (NimBooklet *booklet, NimQuestionKind kind, double y)
{
  double x = booklet->body.x + NIM_SHEET_INDENT;
  double end = booklet->body.x + booklet->body.width;
  const char *label = kind == NIM_QUESTION_WHO_AND_ALL_MOVES  ? _ ("Moves")
                      : kind == NIM_QUESTION_WHO_AND_ONE_MOVE ? C_ ("blank on a worksheet", "Move")
                                                              : _ ("Answer");

  if (kind == NIM_QUESTION_WHO_WINS || kind == NIM_QUESTION_WHO_AND_ONE_MOVE ||
      kind == NIM_QUESTION_WHO_AND_ALL_MOVES) {
    /* Translators: two boxes, of which a student ticks one to say who wins. */
    const char *boxes = _ ("☐ The player to move      ☐ The other player");
    double width = nim_pen_measure (&booklet->pen, boxes, SMALL_SIZE, FALSE) + 2 * NIM_SHEET_GAP;

    nim_booklet_put_text (booklet, (NimPassage){ boxes, width, SMALL_SIZE }, x, y - SMALL_SIZE - 1);
    x += width;
  }

  if (kind != NIM_QUESTION_WHO_WINS)
    put_blank (booklet, label, x, end, y);
}

/* @room is the height of the picture and the squares. */
static void
put_working_space (NimBooklet *booklet, const NimQuestion *question, double room)
{
  const NimPosition *position = question->frame->position;
  double top = booklet->y;
  NimBox figure = { booklet->body.x + NIM_SHEET_INDENT - 8, top,
                    booklet->body.width - NIM_SHEET_INDENT + 8, room };
  NimBox squares = { booklet->body.x + NIM_SHEET_INDENT, top + 2,
                     booklet->body.width - NIM_SHEET_INDENT, room };

  if (nim_sheet_text_goes_under (question->frame)) {
    figure.height = measure_figure (question->frame);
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
  booklet->y = top + room + ANSWER_HEIGHT + NIM_SHEET_GAP;
}

/* A student can read a list of numbers in a rule's braces, but not a formula or an octal code. */
static gboolean
has_plain_notation (const NimPosition *position)
{
  for (guint i = 0; i < position->n_parts; i++) {
    const char *rule = position->parts[i].rule->notation;
    const char *braces = rule + strcspn (rule, "{");

    if (braces[strspn (braces, "{0123456789,}")] != '\0' || g_str_has_prefix (rule, "octal"))
      return FALSE;
  }

  return TRUE;
}

static NimSheetCaptions
get_captions (const NimSheet *sheet, guint index, GStrv rules)
{
  const NimQuestion *question = sheet->questions->pdata[index];

  return (NimSheetCaptions){ rules != NULL ? rules[index] : NULL,
                             has_plain_notation (question->frame->position) };
}

/* Fills the page with questions from @first on, which share any room to spare. Returns the next. */
static guint
fill_page (NimBooklet *booklet, const NimSheet *sheet, guint first, GStrv rules)
{
  double spare = nim_booklet_get_room (booklet) + NIM_SHEET_GAP;
  guint end = first;

  for (; end < sheet->questions->len; end++) {
    const NimQuestion *question = sheet->questions->pdata[end];
    double height =
        nim_sheet_text_measure_question (booklet, question, get_captions (sheet, end, rules)) +
        measure_room (question->frame) + ANSWER_HEIGHT + NIM_SHEET_GAP;

    if (height > spare && (end > first || booklet->y > booklet->body.y))
      break;
    spare -= height;
  }

  for (guint i = first; i < end; i++) {
    const NimQuestion *question = sheet->questions->pdata[i];
    double room =
        measure_room (question->frame) + CLAMP (spare / (end - first), 0, MOST_EXTRA_ROOM);

    nim_sheet_text_put_question (booklet, question, i + 1, get_captions (sheet, i, rules));
    if (room + ANSWER_HEIGHT > nim_booklet_get_room (booklet) + 1)
      nim_booklet_turn_page (booklet);
    put_working_space (booklet, question, room);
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

  nim_booklet_start_section (booklet, name, name);
  nim_sheet_text_put_heading (booklet, title, name);
  booklet->y += 34;
  put_blank (booklet, _ ("Name"), body.x, body.x + body.width * 0.68, booklet->y);
  put_blank (booklet, _ ("Date"), body.x + body.width * 0.71, body.x + body.width, booklet->y);
  booklet->y += NIM_SHEET_GAP;
  nim_booklet_flow (booklet, (NimPassage){ opening, body.width, SMALL_SIZE + 1 }, body.x);
  booklet->y += NIM_SHEET_GAP - 4;

  for (guint next = 0; next < sheet->questions->len;) {
    next = fill_page (booklet, sheet, next, shared ? NULL : rules);
    if (next < sheet->questions->len)
      nim_booklet_turn_page (booklet);
  }
}

/* Fills the back of a sheet's last leaf, so that the next student's sheet is not printed there. */
static void
put_spare_page (NimBooklet *booklet)
{
  NimBox body = booklet->body;

  nim_booklet_turn_page (booklet);
  nim_booklet_flow (
      booklet, (NimPassage){ _ ("More room for your working"), body.width, SMALL_SIZE }, body.x);
  nim_booklet_put_squares (
      booklet, (NimBox){ body.x, booklet->y + 4, body.width, nim_booklet_get_room (booklet) - 4 });
}

NimBooklet *
nim_sheet_pages_new (const NimWorksheets *worksheets, NimPaperSize size)
{
  NimBooklet *booklet = nim_booklet_new (worksheets->title, size);

  for (guint i = 0; i < worksheets->sheets->len; i++) {
    put_sheet (booklet, worksheets->title, worksheets->sheets->pdata[i]);
    if (worksheets->sheets->len > 1 && booklet->pages->len % 2 == 1)
      put_spare_page (booklet);
  }

  return booklet;
}
