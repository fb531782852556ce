#include "draw/nim-fitted-frame.h"

#include <math.h>

#include "draw/graph/nim-diagram-paint.h"
#include "draw/nim-paint.h"
#include "draw/sites/nim-site-stack.h"

/* The pen rounds to whole pixels, so a frame is laid out at this size of text, and then scaled. */
#define LAYOUT_FONT 20.0
#define SHRINKING 0.93
/* A table that would have to shrink further than this leaves rows out. */
#define SMALLEST_TABLE 0.68
#define MIN_ROWS_TO_PICK_FROM 12U
#define LINES_OF_A_GRAPH 12U

guint
nim_fitted_frame_count_lines (const NimFrame *frame)
{
  const NimFrame *rows = nim_xray_get_rows (frame);
  guint lines = rows->position->n_rows + 3;

  if (frame->diagram != NULL)
    return LINES_OF_A_GRAPH;
  if (nim_sites_are_in (frame->position))
    lines = nim_site_stack_count_lines (frame->position) + (rows != frame ? lines : 0);
  if (frame->grid == NULL)
    return lines;
  return frame->grid->kind == NIM_GRID_PLANE ? MAX (lines, 9) : lines + frame->grid->n_lines + 1;
}

/* Shrinks until the layout is no wider than @width and, down to the scale @least, no higher than
 * @height. Returns whether it is both. */
static gboolean
shrink (NimFittedFrame *self, const NimPen *pen, double width, double height, double least)
{
  while (TRUE) {
    NimSpace space = { floor (width / self->scale), floor (height / self->scale), LAYOUT_FONT };
    gboolean low;

    self->layout = nim_layout_compute (self->frame, &space, pen);
    low = self->layout.height * self->scale <= height + 1;
    if (self->layout.width * self->scale <= width + 1 && (low || self->scale <= least))
      return low;

    /* From here on the layout enlarges its text with its space, so shrinking it further would not
     * help. */
    if (self->layout.font > LAYOUT_FONT) {
      self->scale = MIN (width / self->layout.width, height / self->layout.height);
      return TRUE;
    }
    self->scale *= SHRINKING;
  }
}

/* A line for each row that is picked, and one for each run of those that are not. */
static guint
count_lines (const gboolean *picked, guint n_rows)
{
  guint lines = 0;

  for (guint row = 0; row < n_rows; row++)
    lines += picked[row] || row == 0 || picked[row - 1];
  return lines;
}

static void
pick_if_room (gboolean *picked, guint n_rows, guint row, guint lines)
{
  gboolean before = picked[row];

  picked[row] = TRUE;
  if (count_lines (picked, n_rows) > lines)
    picked[row] = before;
}

/* The rows that the words are about come first, and then those at the top. */
static void
pick_rows (NimFittedFrame *self, double height)
{
  const NimFrame *frame = self->frame;
  guint n_rows = frame->position->n_rows;
  g_autofree gboolean *picked = g_new0 (gboolean, n_rows);
  double room = height - (self->layout.height - self->layout.rows.height);
  guint lines = (guint) CLAMP (room / self->layout.row_height, 3, NIM_MAX_ROWS_PICKED);
  double saved;

  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    if (mark->kind != NIM_MARK_RULED_OUT && mark->cut.row < n_rows)
      pick_if_room (picked, n_rows, nim_layout_get_place (&self->layout, mark->cut.row), lines);
  }
  for (guint row = 0; row < n_rows; row++) {
    pick_if_room (picked, n_rows, row, lines);
    if (picked[row])
      self->layout.picked[self->layout.n_picked++] = row;
  }

  saved = (n_rows - count_lines (picked, n_rows)) * self->layout.row_height;
  self->layout.height -= saved;
  self->layout.rows.height -= saved;
  self->layout.footer.y -= saved;
}

NimFittedFrame
nim_fitted_frame_fit (const NimFrame *frame, const NimPen *pen, double width, double height,
                      double font)
{
  NimFittedFrame self = { .frame = frame, .scale = font / LAYOUT_FONT };
  gboolean may_pick = frame->table != NIM_TABLE_NONE && frame->split == 0 && frame->grid == NULL &&
                      frame->position->n_rows >= MIN_ROWS_TO_PICK_FROM &&
                      !nim_sites_are_in (frame->position);

  if (!shrink (&self, pen, width, height, self.scale * (may_pick ? SMALLEST_TABLE : 0.01)) &&
      may_pick)
    pick_rows (&self, height / self.scale);

  return self;
}

static void
paint_rows (const NimPen *pen, const NimFrame *frame, NimBox box, double font, gboolean at_left)
{
  NimFittedFrame fit = nim_fitted_frame_fit (frame, pen, box.width, box.height, font);
  double indent =
      at_left && !nim_sites_are_in (frame->position) ? fit.layout.rows.x * fit.scale : 0;
  NimPen fitted = nim_pen_at (pen, box.x + (box.width - fit.layout.width * fit.scale) / 2 - indent,
                              box.y + (box.height - fit.layout.height * fit.scale) / 2);

  fitted.scale *= fit.scale;
  nim_paint_frame (&fitted, &fit.layout, frame);
}

void
nim_fitted_frame_paint (const NimPen *pen, const NimFrame *frame, NimBox box, double font,
                        gboolean at_left)
{
  if (frame->diagram != NULL)
    nim_diagram_paint (pen, frame->diagram, box, font);
  else
    paint_rows (pen, frame, box, font, at_left);
}
