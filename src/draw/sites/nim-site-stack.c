#include "draw/sites/nim-site-stack.h"

#include <math.h>

#include "draw/nim-grid-layout.h"

/* In sizes of the space's font: the least side of a site that is to be aimed at. */
#define SMALLEST_SITE 2.0
/* Hidden rows get the same share at every step, so that the boards stand still. */
#define HIDDEN_LINES 6U
#define TALL_BOARD 6U
#define SITES_IN_A_LINE 24U
/* In sizes of the font. */
#define WIDE_SPACE 38
#define LEAST_FOR_ROWS 5
#define SIDE_SHARE 0.42

static guint
count_lines (const NimPart *part)
{
  g_autoptr (NimSites) sites = nim_sites_new (part);

  if (sites->kind == NIM_SITES_GRAPH || sites->kind == NIM_SITES_BAR)
    return TALL_BOARD;
  return sites->sites->len < SITES_IN_A_LINE ? 4 : 5;
}

static guint
count_lines_of_boards (const NimPosition *position)
{
  guint lines = 0;

  for (guint i = 0; i < position->n_parts; i++)
    lines += nim_part_has_sites (&position->parts[i]) ? count_lines (&position->parts[i]) : 0;
  return lines;
}

guint
nim_site_stack_count_lines (const NimPosition *position)
{
  guint lines = count_lines_of_boards (position);

  for (guint i = 0; i < position->n_parts; i++)
    lines += nim_part_has_sites (&position->parts[i]) ? 0 : position->parts[i].n_rows;
  return lines;
}

/* Whether hidden rows are on show, or will be once an empty table is filled in. */
static gboolean
expects_hidden_rows (const NimFrame *frame)
{
  return nim_xray_get_rows (frame) != frame ||
         (frame->table == NIM_TABLE_DIGITS && nim_frame_get_value (frame, 0) == NIM_NO_VALUE);
}

static guint
count_lines_of_rows (const NimSiteStack *self, const NimFrame *frame)
{
  const NimPosition *rows = self->rows.frame != NULL ? self->rows.frame->position : NULL;
  guint lines = 0;

  if (expects_hidden_rows (frame))
    return HIDDEN_LINES;

  for (guint i = 0; rows != NULL && i < rows->n_parts; i++)
    lines += rows->parts[i].place.piece <= 1 ? rows->parts[i].n_rows : 0;
  return MIN (lines * 2, HIDDEN_LINES);
}

/* In sizes of the font. On a screen the room is always kept, so that the board stands still. */
static double
measure_words (const NimFrame *frame, const NimSpace *space)
{
  if (space->bare || (!space->live && frame->marks->len == 0 && frame->xray == NULL &&
                      frame->position->n_parts == 1))
    return 0;
  if (space->projected)
    return 1.5;
  return 2 + (space->narrow ? 1 : 0) + (space->editing ? 1.3 : 0);
}

static NimSiteSpace
get_board_space (const NimFrame *frame, const NimSpace *space)
{
  double font = MAX (space->font, MIN (space->width / 56, space->height / 30));
  gboolean must_fit = space->bare || space->projected;

  return (NimSiteSpace){
    .width = space->width,
    .font = font,
    .smallest_text = space->font * (space->projected ? 1 : 0.85),
    .smallest = must_fit ? 1 : round (space->font * SMALLEST_SITE),
    .largest = MAX (space->height * (space->bare ? 0.6 : 0.3), font * 4),
    .words_height = round (font * measure_words (frame, space)),
    .editor_height = space->editing ? space->accessory_height + round (font / 2) : 0,
    .named = !space->bare && frame->position->n_parts > 1,
    .tagged = frame->xray != NULL || expects_hidden_rows (frame),
    .valued = frame->xray != NULL && frame->xray->values->len > 0,
    .editing = space->editing,
    .bare = space->bare,
    .projected = space->projected,
  };
}

/* A grid that the rows have not taken stands under the last board. */
static double
measure_footer (const NimSiteStack *self, const NimFrame *frame, const NimSiteSpace *space)
{
  if (frame->grid == NULL || frame->grid->kind == NIM_GRID_PLANE || space->bare ||
      (self->rows.frame != NULL && self->rows.frame->grid != NULL))
    return 0;
  return round (nim_grid_layout_measure (frame->grid, space->font, TRUE) + space->font / 2);
}

/* Boards with nothing below them are set a little above the middle, words and all. */
static void
centre (NimSiteStack *self, const NimSpace *space)
{
  const NimSiteLayout *first = self->boards->pdata[0];
  double spare = MAX (space->height - self->height, 0);

  for (guint i = 0; i < self->boards->len; i++)
    nim_site_layout_move_down (self->boards->pdata[i],
                               round (MAX (spare - first->words.height, 0) / 2));
  self->height += spare;
  nim_site_layout_reach_top (self->boards->pdata[0]);
}

/* Sets the boards out in a column of @width, and leaves @lines_below for the rows. */
static void
set_boards (NimSiteStack *self, const NimFrame *frame, const NimSpace *space, double width,
            guint lines_below)
{
  const NimPosition *position = frame->position;
  NimSiteSpace share = get_board_space (frame, space);
  double footer = measure_footer (self, frame, &share);
  guint lines_left = count_lines_of_boards (position) + lines_below;

  g_ptr_array_set_size (self->boards, 0);
  self->width = share.width = width;
  self->height = 0;

  for (guint i = 0; i < position->n_parts; i++) {
    NimSiteLayout *board;
    guint lines;

    if (!nim_part_has_sites (&position->parts[i]))
      continue;
    lines = count_lines (&position->parts[i]);
    share.height = floor ((space->height - footer - self->height) * lines / lines_left);
    lines_left -= lines;

    board = nim_site_layout_new (position, i, &share);
    nim_site_layout_move_down (board, self->height);
    self->width = MAX (self->width, board->box.width);
    self->height += board->box.height;
    g_ptr_array_add (self->boards, board);
  }

  nim_site_layout_add_footer (self->boards->pdata[self->boards->len - 1], footer);
  self->height += footer;
  if (lines_below == 0)
    centre (self, space);
}

/* Anything taller than one short line of sites is larger beside the rows, if the space is wide.
 * A slide is too low for even that line over its hidden rows. */
static gboolean
suits_the_side (const NimSiteStack *self, const NimFrame *frame, const NimSpace *space)
{
  gboolean is_tall = count_lines_of_boards (frame->position) >= TALL_BOARD ||
                     (space->projected && expects_hidden_rows (frame));

  return (self->rows.frame != NULL ? self->rows.frame->grid == NULL
                                   : expects_hidden_rows (frame)) &&
         !space->editing && is_tall && space->width > space->height * 1.5 &&
         space->width > space->font * WIDE_SPACE;
}

NimSiteStack *
nim_site_stack_new (const NimFrame *frame, const NimSpace *space)
{
  NimSiteStack *self = g_new0 (NimSiteStack, 1);
  double side = floor (space->width * SIDE_SHARE);

  self->boards = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_site_layout_free);
  self->rows = nim_site_rows_find (frame);
  self->has_hidden_rows = expects_hidden_rows (frame);

  if (suits_the_side (self, frame, space)) {
    set_boards (self, frame, space, side, 0);
    self->is_at_side = self->width <= side;
  }
  if (!self->is_at_side)
    set_boards (self, frame, space, space->width, count_lines_of_rows (self, frame));

  return self;
}

void
nim_site_stack_free (NimSiteStack *self)
{
  g_ptr_array_unref (self->boards);
  nim_site_rows_clear (&self->rows);
  g_free (self);
}

NimSpace
nim_site_stack_get_space_below (const NimSiteStack *self, const NimSpace *space)
{
  /* Boards that overflow must not crush the rows, which scroll instead. */
  double least = space->projected || space->bare ? 1 : round (space->font * LEAST_FOR_ROWS);
  NimSpace below = *space;

  if (self->is_at_side)
    below.width -= self->width;
  else
    below.height = MAX (space->height - self->height, self->rows.frame != NULL ? least : 0);
  below.rule_is_known = FALSE;
  below.out_of_play = space->live && self->has_hidden_rows;
  return below;
}

/* Whether each row would end right under its piece, if its matches stood under the sites from
 * @first on. */
static gboolean
ends_under_pieces (const NimSiteStack *self, guint *first)
{
  const NimSiteLayout *board = self->boards->pdata[0];
  const NimPosition *rows = self->rows.frame->position;

  for (guint row = 0; row < rows->n_rows; row++) {
    const NimTie *tie = &g_array_index (self->rows.ties, NimTie, row);

    if (tie->kind != NIM_TIE_PIECE || rows->rows[row] > tie->site + 1 ||
        (row > 0 && tie->site + 1 - rows->rows[row] != *first))
      return FALSE;
    *first = tie->site + 1 - (guint) rows->rows[row];
  }

  return self->boards->len == 1 && board->sites->kind <= NIM_SITES_COINS && board->n_lines == 1 &&
         nim_site_layout_shows (board, *first);
}

/* Then the picture itself says that the coin on square 5 is a row of 5. */
static void
line_up_matches (const NimSiteStack *self, NimLayout *layout)
{
  const NimSiteLayout *board = self->boards->pdata[0];
  double notes = layout->notes_end - layout->matches_x - layout->in_line * layout->pitch;
  guint first = 0;
  double x;

  if (self->rows.frame->table != NIM_TABLE_NONE || layout->lines > 1 || layout->pack_width > 0 ||
      layout->rows_in_lane < layout->n_lines || !ends_under_pieces (self, &first) ||
      board->unit < layout->pitch * 0.7)
    return;

  x = round (board->cells[first].x - layout->matches_x);
  if (x < 0 || board->cells[first].x + layout->in_line * board->unit + notes * 0.6 > layout->width)
    return;

  layout->pitch = board->unit;
  layout->five_gap = 0;
  layout->ties_y = self->rows.frame->marks->len == 0 ? self->height : 0;
  layout->rows.x = x;
  layout->rows.width = layout->notes_end =
      floor (MIN (layout->matches_x + layout->in_line * layout->pitch + notes, layout->width - x));
}

void
nim_site_stack_place_rows (const NimSiteStack *self, NimLayout *layout)
{
  if (self->is_at_side) {
    layout->rows.x += self->width;
    layout->width += self->width;
    layout->height = MAX (layout->height, self->height);
    return;
  }

  layout->header.y += self->height;
  layout->rows.y += self->height;
  layout->footer.y += self->height;
  layout->aside.y += self->height;
  layout->height += self->height;
  layout->width = MAX (layout->width, self->width);
  if (self->rows.frame != NULL)
    line_up_matches (self, layout);
}

NimPoint
nim_site_stack_find_source (const NimSiteStack *self, const NimSiteRows *rows, guint row,
                            guint64 index)
{
  const NimTie *tie = &g_array_index (rows->ties, NimTie, row);
  guint64 size = rows->frame->position->rows[row];
  NimSiteLayout **board = (NimSiteLayout **) self->boards->pdata;

  while ((*board)->part != tie->part)
    board++;

  if (tie->kind == NIM_TIE_BOARD)
    return (NimPoint){ (*board)->board.x + (*board)->board.width / 2,
                       (*board)->board.y + (*board)->board.height / 2 };
  return nim_site_layout_get_middle (
      *board, tie->site - (tie->kind == NIM_TIE_GAP ? (guint) (size - MIN (index, size)) : 0));
}
