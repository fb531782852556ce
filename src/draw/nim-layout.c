/* Shares out the space. nim-layout-places.c finds things in the result. */

#include <glib/gi18n.h>
#include <math.h>

#include "draw/nim-grid-layout.h"
#include "draw/nim-layout-private.h"

#define MAX_LANES 5U
#define MIN_ROWS_FOR_LANES 8U
#define MAX_LINES 6U
/* A longer row is packed, as is one whose matches would be too small to aim at. */
#define LONGEST_LOOSE_ROW 200U
#define LOOSE_BESIDE_A_PACK 10U
#define SMALLEST_MATCH 19.0
#define AMPLE_MATCH 48.0

/* As shares of a match's height. */
#define TIGHT_PITCH 0.27
#define EASY_PITCH 0.46
#define TRAY_PITCH 0.32
#define TRAY_PADDING 0.24
#define TRAY_GAP 0.16
#define PACK_PITCH 0.15
/* In a space that is lower than this many sizes of the font, a grid is set compactly. */
#define LOW_SPACE 24

static gboolean
is_cramped (const NimLayout *self)
{
  return self->squeeze >= NIM_SQUEEZE_AIR;
}

static gboolean
has_digits (const NimFrame *frame)
{
  return frame->table >= NIM_TABLE_POWERS;
}

static double
measure_footer (const NimLayout *self, const NimFrame *frame, const NimSpace *space)
{
  double font = self->font;
  gboolean compact = is_cramped (self) || space->height < space->font * LOW_SPACE;

  if (frame->grid != NULL && frame->grid->kind != NIM_GRID_PLANE)
    return nim_grid_layout_measure (frame->grid, self->small, compact);
  if (frame->tying)
    return 0;
  if (frame->trays_only)
    return font * 2.3;
  return font * (frame->modulus > 0 ? 3.9 : has_digits (frame) ? 3.3 : 0);
}

static void
set_heights (NimLayout *self, const NimFrame *frame, const NimSpace *space, double margin,
             double lane_width)
{
  double tallest = space->height * (frame->tying ? 1 : frame->position->n_rows == 1 ? 0.62 : 0.42);
  /* Nobody has to aim at the rows on a projector. */
  double lines = space->projected ? 1.4 : has_digits (frame) ? 1.8 : 2;
  double least = space->bare ? 1 : MAX (space->font * lines, space->accessory_height);
  /* A wide table is set smaller before it is left to scroll. */
  double characters = MAX (
      self->rows_in_lane < frame->position->n_rows && frame->split == 0 ? 27 : 36,
      frame->table == NIM_TABLE_NONE ? 0
                                     : 28 + (has_digits (frame) ? 1.9 : 0.5) * frame->n_columns);
  double left;

  margin = space->projected ? MIN (margin, space->font / 4) : margin;
  self->font =
      MIN (space->height / (self->rows_in_lane + 2.4) * 0.25,
           MIN ((frame->split > 0 ? space->width : lane_width) / characters, space->height / 19));
  self->font = MAX (self->squeeze >= NIM_SQUEEZE_RULES ? 0 : self->font, space->font);
  self->smallest = space->projected ? space->font : 0;
  self->small = MAX (MAX (self->font * 0.8, space->font * 0.92), self->smallest);

  self->header.height = frame->table != NIM_TABLE_NONE ? round (self->font * 1.7) : 0;
  self->footer.height = round (MAX (measure_footer (self, frame, space), space->footer_height));
  self->footer_is_shared = space->footer_height > 0;

  left = space->height - 2 * margin - self->header.height - self->footer.height;
  self->row_height = floor (MAX (MIN (left / self->rows_in_lane, tallest), least));
  self->tier = frame->tying ? self->row_height / 2 : self->row_height;
  self->rows.height = self->row_height * self->rows_in_lane;

  self->header.y = round (margin + MAX (left - self->rows.height, 0) / 2);
  self->rows.y = self->header.y + self->header.height;
  self->footer.y = self->rows.y + self->rows.height;
  self->height = MAX (space->height, floor (self->footer.y + self->footer.height + margin) - 1);
}

/* Returns the table's width, and leaves its places counted from its left. */
static double
set_table (NimLayout *self, const NimFrame *frame, const NimPen *pen, double lane_width)
{
  guint n_cells = nim_layout_count_cells (self, frame);
  g_autofree char *largest = NULL;
  g_autofree char *widest = NULL;

  if (frame->table == NIM_TABLE_NONE || frame->trays_only)
    return 0;

  largest = nim_layout_dup_number (self, nim_frame_get_columns (frame));
  widest = g_strconcat (has_digits (frame) ? "⊕ " : "", largest, NULL);
  self->value_x = MAX (nim_pen_measure (pen, widest, self->font * 1.15, TRUE),
                       nim_pen_measure (pen, _ ("matches"), self->small, FALSE));
  self->digits_x = self->value_x + self->font * 0.9;
  if (!has_digits (frame))
    return self->digits_x;

  self->cell_width = (MIN (lane_width * 0.58, lane_width - self->matches_x -
                                                  self->font * (self->smallest > 0 ? 17 : 22)) -
                      self->digits_x) /
                     n_cells;
  self->cell_width = floor (
      CLAMP (self->cell_width, self->font * 1.1, self->font * (is_cramped (self) ? 1.1 : 2.4)));
  return self->digits_x + self->cell_width * n_cells + self->font * 0.4;
}

/* Wraps a row of @length where another line makes its matches @gain times as large. */
static void
wrap_matches (NimLayout *self, guint length, double width, double gain)
{
  self->match_height = 0;

  for (guint lines = 1; lines <= MAX_LINES; lines++) {
    guint in_line = (length + lines - 1) / lines;
    double height = MIN (self->tier * 0.78 / lines, width / in_line / TIGHT_PITCH);

    if (height > self->match_height * gain) {
      self->match_height = floor (height);
      self->lines = lines;
      self->in_line = in_line;
    }
  }

  self->pitch =
      MIN (MAX (self->match_height * EASY_PITCH, self->font * 1.2), width / self->in_line);
}

static double
measure_pack (const NimLayout *self, const NimFrame *frame, const NimPen *pen)
{
  g_autofree char *label = nim_layout_dup_pack_label (self, frame, frame->room);

  if (label == NULL)
    return self->font * 3;
  return nim_pen_measure (pen, label, self->font, TRUE) +
         self->font * (is_cramped (self) ? 1.6 : 3.2);
}

/* The least width of a row of loose matches. */
static double
get_narrowest (const NimLayout *self)
{
  return self->font * (self->squeeze >= NIM_SQUEEZE_LABELS ? 3 : 6);
}

/* Sizes the matches for @width, and returns the width that they take. */
static double
set_matches (NimLayout *self, const NimFrame *frame, const NimPen *pen, double width)
{
  double tallest = self->tier * 0.78;
  guint loose;

  if (frame->room <= LONGEST_LOOSE_ROW) {
    /* Beside a grid the matches may be small, since two wrapped rows would look like four. */
    gboolean modest = nim_frame_has_grid (frame, NIM_GRID_PLANE);
    double in_one_line = width / (double) MAX (frame->room, 1) / TIGHT_PITCH;
    /* If a row that can split were wrapped, it would look as if it had split already. */
    gboolean unbroken = modest ? in_one_line > SMALLEST_MATCH * 1.3
                               : nim_position_can_split (frame->position) &&
                                     in_one_line >= MAX (AMPLE_MATCH, self->smallest) + 1;

    wrap_matches (self, (guint) MAX (frame->room, 1), MAX (width, get_narrowest (self)),
                  unbroken ? MAX_LINES : 1.25);
    if (self->bare || frame->room <= LOOSE_BESIDE_A_PACK ||
        self->match_height >=
            MAX (CLAMP (modest ? 0 : tallest * 0.45, SMALLEST_MATCH, AMPLE_MATCH), self->smallest))
      return self->pitch * self->in_line;
  }

  self->pack_width = measure_pack (self, frame, pen);
  width = MAX (width - self->pack_width, 3 * SMALLEST_MATCH * TIGHT_PITCH);
  self->match_height = floor (MIN (tallest, MAX (width / LOOSE_BESIDE_A_PACK / TIGHT_PITCH,
                                                 self->font * (is_cramped (self) ? 2 : 3.4))));
  self->pitch = self->match_height *
                CLAMP (width / LOOSE_BESIDE_A_PACK / self->match_height, TIGHT_PITCH, 0.36);
  loose = (guint) CLAMP (width / self->pitch + 0.01, 3, 2 * LOOSE_BESIDE_A_PACK);
  self->lines = 1;
  self->in_line = (guint) ceil (self->pack_width / self->pitch) + loose;
  if (self->in_line * self->pitch > self->pack_width + width && loose > 3)
    self->in_line--;

  return self->pitch * self->in_line;
}

static double
get_tray_share (guint column)
{
  guint64 size = nim_bit (column);

  return TRAY_PADDING + (size <= NIM_MATCHES_IN_A_PACK ? (double) size * TRAY_PITCH
                                                       : NIM_MATCHES_IN_A_PACK * PACK_PITCH);
}

/* Sizes a tray for each column, if they fit in @width, and returns the width that they take. */
static double
set_trays (NimLayout *self, const NimFrame *frame, double width)
{
  double shares = 0;
  double x = self->matches_x;
  double height;
  double unit;

  if (!has_digits (frame) || frame->n_columns > NIM_MAX_TRAYS)
    return 0;

  for (guint column = 0; column < frame->n_columns; column++)
    shares += get_tray_share (column) + TRAY_GAP;
  height = floor (MIN (self->tier * 0.7, width / shares));
  /* Where text cannot shrink, a tray must also be as wide as its heading. */
  if (!frame->trays_only && (height < MIN (SMALLEST_MATCH, floor (self->tier * 0.7)) ||
                             width / shares < self->smallest * 1.75))
    return 0;

  self->n_trays = frame->n_columns;
  self->tray_match_height = height;
  unit = MIN (MAX (height, self->font * 2.8), width / shares);
  self->tray_gap =
      unit * TRAY_GAP + MIN ((width - shares * unit) / frame->n_columns, self->font * 2.6);
  for (guint column = frame->n_columns; column-- > 0;) {
    self->tray_width[column] = unit * get_tray_share (column);
    self->tray_x[column] = x + self->tray_width[column] / 2;
    x += self->tray_width[column] + self->tray_gap;
  }

  return x - self->matches_x;
}

/* Finds the parts that stand on terraces, and returns how much of @width those take. */
static double
set_terraces (NimLayout *self, const NimPosition *position, double width)
{
  guint most = 0;

  for (guint i = 0; i < position->n_parts && self->n_terraced < NIM_MAX_TERRACED; i++) {
    const NimPart *part = &position->parts[i];

    if (part->rule->klass->board != NIM_BOARD_TERRACES || part->n_rows == 1)
      continue;
    self->terraced[self->n_terraced].first_row = part->first_row;
    self->terraced[self->n_terraced++].n_rows = part->n_rows;
    most = MAX (most, part->n_rows - 1);
  }

  width = self->squeeze >= NIM_SQUEEZE_COLUMNS ? 0 : width;
  if (most > 0)
    self->step_width = MIN (self->row_height * 0.9, MAX (width, get_narrowest (self)) * 0.4 / most);
  return self->step_width * most;
}

static NimLayout
compute_in_lanes (const NimFrame *frame, const NimFit *fit, const NimPen *pen, guint lanes)
{
  const NimSpace *space = &fit->space;
  NimLayout self = { .bare = space->bare,
                     .squeeze = fit->squeeze,
                     .hidden = fit->hidden,
                     .rows_in_lane = (frame->position->n_rows + lanes - 1) / lanes };
  double margin = round (CLAMP (MIN (space->width, space->height) * 0.035, 4, 48));
  double lane_width = floor ((space->width - 2 * margin) / lanes);
  /* Labels leave a gap of their own between lanes, but an accessory runs to the end of its row. */
  double gutter = frame->split > 0 || (lanes > 1 && space->accessory_width > 0)
                      ? round (space->font * (is_cramped (&self) ? 1 : 2) + margin)
                      : 0;
  double notes, table, free_width, terraces, matches, middle, spare, offset;

  self.shortens_numbers =
      self.squeeze >= NIM_SQUEEZE_NUMBERS &&
      (frame->table != NIM_TABLE_NONE || nim_frame_has_grid (frame, NIM_GRID_PLANE));
  if (frame->split > 0) {
    self.split = frame->split;
    self.rows_in_lane = MAX (frame->split, frame->position->n_rows - frame->split);
  }
  lane_width -= gutter * (lanes - 1) / lanes;

  set_heights (&self, frame, space, margin, lane_width);
  nim_layout_set_labels (&self, frame, space, pen, lane_width);
  table = set_table (&self, frame, pen, lane_width) + space->accessory_width;
  notes = nim_layout_measure_notes (&self, frame, space, pen, lane_width);

  free_width = lane_width - self.matches_x - table;
  terraces = set_terraces (&self, frame->position, free_width - notes);
  matches = terraces + set_matches (&self, frame, pen, free_width - notes - terraces);
  middle = MAX (matches + notes, set_trays (&self, frame, MAX (free_width, matches + notes)));
  spare = MAX (free_width - middle, 0);

  if (table > 0 || frame->bundled) {
    double gap = table > 0 ? MIN (spare / 2, self.font * 3) : 0;

    middle += gap;
    offset = (spare - gap) / 2;
  } else {
    /* Labels come and go, so it is the matches that are centred. */
    offset = MIN (spare, MAX ((lane_width - matches) / 2 - self.matches_x, 0));
  }

  self.notes_end = self.matches_x + middle;
  self.value_x += self.notes_end;
  self.digits_x += self.notes_end;
  self.rows.x = round (margin + offset);
  self.rows.width = floor (self.notes_end + table);
  self.lane_step = MAX (lane_width, self.rows.width) + gutter;
  self.width = MAX (space->width, 2 * margin + self.lane_step * lanes - gutter - 1);
  self.header.width = self.footer.width = self.width;

  return self;
}

static NimLayout
choose_lanes (const NimFrame *frame, const NimFit *fit, const NimPen *pen)
{
  NimLayout best = compute_in_lanes (frame, fit, pen, frame->split > 0 ? 2 : 1);

  if (frame->split > 0 || frame->table != NIM_TABLE_NONE ||
      frame->position->n_rows < MIN_ROWS_FOR_LANES ||
      frame->position->n_rows > frame->position->n_parts)
    return best;

  for (guint lanes = 2; lanes <= MAX_LANES; lanes++) {
    NimLayout layout = compute_in_lanes (frame, fit, pen, lanes);
    gboolean larger = layout.match_height > best.match_height * 1.2;
    gboolean shorter = layout.height < best.height && layout.match_height >= best.match_height;

    if (layout.width <= fit->space.width && layout.pack_width <= best.pack_width * 2 &&
        (larger || shorter))
      best = layout;
  }

  return best;
}

/* A grid takes its square first, and the rows have what is left. */
NimLayout
nim_layout_share_space (const NimFrame *frame, NimFit fit, const NimPen *pen)
{
  NimSpace whole = fit.space;
  double width = floor (
      MIN (whole.height * 0.95, whole.width * (fit.squeeze >= NIM_SQUEEZE_AIR ? 0.35 : 0.42)));
  NimLayout layout;

  if (!nim_frame_has_grid (frame, NIM_GRID_PLANE))
    return choose_lanes (frame, &fit, pen);

  fit.space.width -= width;
  layout = choose_lanes (frame, &fit, pen);
  layout.aside =
      (NimBox){ floor (MAX (layout.width - width * 0.04, layout.rows.x + layout.rows.width)), 0,
                width, whole.height };
  layout.width = layout.width > fit.space.width ? layout.width + width : whole.width;
  return layout;
}
