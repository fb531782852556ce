/* Shares out the space. nim-layout-places.c finds things in the result. */

#include <glib/gi18n.h>
#include <math.h>

#include "draw/nim-grid-layout.h"
#include "draw/nim-layout-private.h"

#define MAX_LANES 5U
#define MIN_ROWS_FOR_LANES 8U
#define LONE_ROW_SHARE 0.62
/* In a space that is lower than this many sizes of the font, a grid is set compactly. */
#define LOW_SPACE 24
/* Two rows over a grid need this many sizes of the font, and a readable grid needs as many. */
#define ROWS_OVER_GRID 7.5
/* A row with an accessory needs this many times the accessory's width. */
#define ROW_TO_ACCESSORY 3.5

/* The first row of the second lane, if two positions stand side by side; otherwise 0. Where width
 * is short, one stands over the other if its lines hold more than matches. */
static guint
get_split (const NimFrame *frame, const NimSpace *space)
{
  if (space->width < 2 * ROW_TO_ACCESSORY * space->accessory_width)
    return 0;
  return space->narrow && (space->accessory_width > 0 || nim_layout_writes_rules (frame, space))
             ? 0
             : frame->split;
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
  gboolean compact = nim_layout_is_cramped (self) || space->height < space->font * LOW_SPACE;

  if (frame->grid != NULL && frame->grid->is_subject)
    return MAX (nim_grid_layout_measure (frame->grid, self->small, TRUE),
                MIN (space->height / 2, space->width / 2));
  if (frame->grid != NULL && frame->grid->kind != NIM_GRID_PLANE)
    return nim_grid_layout_measure (frame->grid, self->small, compact);
  if (frame->tying)
    return font;
  if (frame->trays_only)
    return font * 2.3;
  return font * (frame->modulus > 0 ? 3.9 : has_digits (frame) ? 3.3 : 0);
}

/* One line alone on a screen has height to spare, and so has its label under it. */
static gboolean
is_lone_row (const NimLayout *self, const NimFrame *frame, const NimSpace *space)
{
  return self->n_lines == 1 && space->live && !space->projected && frame->table == NIM_TABLE_NONE &&
         space->accessory_width <= 0;
}

static void
set_font (NimLayout *self, const NimFrame *frame, const NimSpace *space, double lane_width)
{
  /* A wide table is set smaller before it is left to scroll. */
  double characters = MAX (
      (self->rows_in_lane < self->n_lines && self->split == 0) || is_lone_row (self, frame, space)
          ? 27
          : 36,
      frame->table == NIM_TABLE_NONE ? 0
                                     : 28 + (has_digits (frame) ? 1.9 : 0.5) * frame->n_columns);

  self->font =
      MIN (space->height / (self->rows_in_lane + 2.4) * 0.25,
           MIN ((self->split > 0 ? space->width : lane_width) / characters, space->height / 19));
  self->font = MAX (self->squeeze >= NIM_SQUEEZE_RULES ? 0 : self->font, space->font);
  self->smallest = space->projected ? space->font : 0;
  self->small = MAX (MAX (self->font * 0.8, space->font * 0.92), self->smallest);
}

/* The share of the space that one line may take. A lone row may use it all, to wrap in. */
static double
get_tallest_share (const NimLayout *self, const NimFrame *frame)
{
  if (frame->tying || self->note_height > 0)
    return 1;
  return self->n_lines == 1 ? LONE_ROW_SHARE : 0.42;
}

/* Rules stand over their rows where width is short, or where one rule holds for all. */
static gboolean
has_captions (const NimLayout *self, const NimFrame *frame, const NimSpace *space)
{
  if (frame->bundled || self->split > 0 || !nim_layout_writes_rules (frame, space))
    return FALSE;
  return space->narrow ||
         (space->live && !space->projected && self->n_lines < MIN_ROWS_FOR_LANES &&
          frame->table == NIM_TABLE_NONE && nim_position_has_one_rule (frame->position));
}

static void
set_heights (NimLayout *self, const NimFrame *frame, const NimSpace *space, double margin)
{
  /* Rows can be lower where nobody has to aim at them. */
  double lines = space->projected || space->out_of_play ? 1.4 : has_digits (frame) ? 1.8 : 2;
  double least = space->bare ? 1 : MAX (space->font * lines, space->accessory_height);
  double captions, left;

  if (self->keeps_gaps && !space->bare)
    self->tag_height = round (self->small * 1.35);
  if (is_lone_row (self, frame, space))
    self->note_height = round (self->font * 1.7);
  if (has_captions (self, frame, space))
    self->rule_height = round (self->small * 1.5);
  captions = nim_layout_measure_captions (self, frame->position->n_rows - 1);
  margin = space->projected ? MIN (margin, space->font / 4) : margin;

  self->header.height = frame->table != NIM_TABLE_NONE ? round (self->font * 1.7) : 0;
  self->footer.height = round (MAX (measure_footer (self, frame, space), space->footer_height));
  self->footer_is_shared = space->footer_height > 0;

  left = space->height - 2 * margin - self->header.height - self->footer.height;
  self->row_height = floor (MAX (
      MIN ((left - captions) / self->rows_in_lane, space->height * get_tallest_share (self, frame)),
      least + self->tag_height + self->note_height));
  self->tier = frame->tying ? self->row_height / 2 : 2 * nim_layout_get_middle (self);
  self->tallest_match = space->height * LONE_ROW_SHARE * 0.78;
  self->rows.height = self->row_height * self->rows_in_lane + captions;

  self->header.y = round (margin + MAX (left - self->rows.height, 0) / 2);
  self->rows.y = self->header.y + self->header.height;
  self->footer.y = self->rows.y + self->rows.height;
  self->height = MAX (space->height, floor (self->footer.y + self->footer.height + margin) - 1);
}

/* A lone row gives back the height that its matches did not need, and stays in the middle. */
static void
tighten (NimLayout *self)
{
  double needed = MAX (self->lines * self->match_height / 0.78, self->font * 3.4);
  double spare = 2 * floor (MAX (self->tier - needed, 0) / 2);

  self->tier -= spare;
  self->row_height -= spare;
  self->rows.height -= spare;
  self->header.y += spare / 2;
  self->rows.y += spare / 2;
  self->footer.y -= spare / 2;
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

  self->cell_width =
      (MIN (lane_width * 0.58, lane_width - self->matches_x -
                                   self->font * (self->narrow || frame->handwork != NULL ? 9
                                                 : self->smallest > 0                    ? 17
                                                                                         : 22)) -
       self->digits_x) /
      n_cells;
  self->cell_width = floor (CLAMP (self->cell_width, self->font * 1.1,
                                   self->font * (nim_layout_is_cramped (self) ? 1.1 : 2.7)));
  return self->digits_x + self->cell_width * n_cells + self->font * 0.4;
}

/* The places that the longest line needs, with its gaps. */
static guint64
measure_room (const NimFrame *frame, gboolean keeps_gaps)
{
  guint64 room = frame->room;

  for (guint i = 0; keeps_gaps && i < frame->position->n_parts; i++) {
    const NimPart *part = &frame->position->parts[i];

    room = MAX (room, part->place.skipped + part->place.gaps + part->rows[0]);
  }

  return room;
}

/* A layout that knows its lines, and has no sizes yet. */
static NimLayout
begin (const NimFrame *frame, const NimFit *fit, guint lanes)
{
  NimLayout self = { frame->position,
                     .bare = fit->space.bare,
                     .live = fit->space.live,
                     .narrow = fit->space.narrow,
                     .keeps_gaps = fit->keeps_gaps,
                     .room = measure_room (frame, fit->keeps_gaps),
                     .squeeze = fit->squeeze,
                     .hidden = fit->hidden,
                     .split = get_split (frame, &fit->space) };

  self.n_lines = nim_layout_get_line (&self, frame->position->n_rows - 1) + 1;
  self.rows_in_lane = (self.n_lines + lanes - 1) / lanes;
  if (self.split > 0) {
    guint at_left = nim_layout_get_line (&self, self.split);

    self.rows_in_lane = MAX (at_left, self.n_lines - at_left);
  }
  self.shortens_numbers =
      self.squeeze >= NIM_SQUEEZE_NUMBERS &&
      (frame->table != NIM_TABLE_NONE || nim_frame_has_grid (frame, NIM_GRID_PLANE));

  return self;
}

static NimLayout
compute_in_lanes (const NimFrame *frame, const NimFit *fit, const NimPen *pen, guint lanes)
{
  const NimSpace *space = &fit->space;
  NimLayout self = begin (frame, fit, lanes);
  double margin = round (CLAMP (MIN (space->width, space->height) * 0.035, 4, 48));
  double lane_width = floor ((space->width - 2 * margin) / lanes);
  /* Labels leave a gap of their own between lanes, but an accessory runs to the end of its row. */
  double gutter = self.split > 0 || (lanes > 1 && space->accessory_width > 0)
                      ? round (space->font * (nim_layout_is_cramped (&self) ? 1 : 2) + margin)
                      : 0;
  double notes, table, free_width, terraces, matches, middle, spare, offset;

  lane_width -= gutter * (lanes - 1) / lanes;
  set_font (&self, frame, space, lane_width);
  set_heights (&self, frame, space, margin);
  nim_layout_set_labels (&self, frame, space, pen, lane_width);
  table = set_table (&self, frame, pen, lane_width - (space->narrow ? space->accessory_width : 0)) +
          space->accessory_width;
  notes = nim_layout_measure_notes (&self, frame, space, pen, lane_width);

  free_width = lane_width - self.matches_x - table;
  terraces = nim_layout_set_terraces (&self, free_width - notes);
  matches = terraces + nim_layout_set_matches (&self, frame, pen, free_width - notes - terraces);
  middle =
      MAX (matches + notes, nim_layout_set_trays (&self, frame, MAX (free_width, matches + notes)));
  spare = MAX (free_width - middle, 0);
  if (self.note_height > 0)
    tighten (&self);

  if (table > 0 || frame->bundled) {
    double gap = table > 0 ? MIN (spare / 2, self.font * 3) : 0;

    middle += gap;
    offset = (spare - gap) / 2;
  } else {
    /* Labels come and go, so it is the matches that are centred. */
    offset = MIN (spare, MAX ((lane_width - matches) / 2 - self.matches_x, 0));
    middle += space->narrow || self.note_height > 0 ? spare - offset : 0;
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
  NimLayout best = compute_in_lanes (frame, fit, pen, get_split (frame, &fit->space) > 0 ? 2 : 1);

  if (frame->split > 0 || frame->table != NIM_TABLE_NONE || best.n_lines < MIN_ROWS_FOR_LANES ||
      best.rule_height > 0 || frame->position->n_rows > frame->position->n_parts)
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

/* Whether every line is whole, and the tags of two single matches would not run together. */
static gboolean
has_room_for_gaps (const NimLayout *self, const NimSpace *space)
{
  return self->lines == 1 && self->pack_width <= 0 &&
         (self->bare || self->pitch >= MAX (space->font * 0.92, self->smallest) * NIM_TAG_PITCH) &&
         (!space->projected || self->height <= space->height);
}

static NimLayout
set_rows (const NimFrame *frame, NimFit fit, const NimPen *pen)
{
  fit.keeps_gaps = frame->table == NIM_TABLE_NONE && fit.space.accessory_width <= 0 &&
                   nim_position_can_split (frame->position);
  if (fit.keeps_gaps) {
    NimLayout layout = choose_lanes (frame, &fit, pen);

    if (has_room_for_gaps (&layout, &fit.space))
      return layout;
    fit.keeps_gaps = FALSE;
  }

  return choose_lanes (frame, &fit, pen);
}

/* A grid takes its square first, and the rows have what is left. */
static NimLayout
set_rows_beside_grid (const NimFrame *frame, NimFit fit, const NimPen *pen)
{
  NimSpace whole = fit.space;
  double width = floor (
      MIN (whole.height * 0.95, whole.width * (fit.squeeze >= NIM_SQUEEZE_AIR ? 0.35 : 0.42)));
  NimLayout layout;

  fit.space.width -= width;
  layout = set_rows (frame, fit, pen);
  layout.aside =
      (NimBox){ floor (MAX (layout.width - width * 0.04, layout.rows.x + layout.rows.width)), 0,
                width, whole.height };
  layout.width = layout.width > fit.space.width ? layout.width + width : whole.width;
  return layout;
}

/* A widget in the footer covers the foot of the grid while it shows. */
static NimLayout
set_rows_over_grid (const NimFrame *frame, NimFit fit, const NimPen *pen)
{
  NimSpace whole = fit.space;
  double height = floor (
      CLAMP (whole.height - whole.font * ROWS_OVER_GRID, 0, MIN (whole.width, whole.height * 0.7)));
  NimLayout layout;

  fit.space.height -= height;
  fit.space.footer_height = 0;
  layout = set_rows (frame, fit, pen);
  layout.aside = (NimBox){ 0, layout.height, whole.width, height - whole.font * 0.4 };
  layout.height += height;
  layout.footer.height = whole.footer_height;
  layout.footer.y = layout.height - whole.footer_height;
  return layout;
}

NimLayout
nim_layout_share_space (const NimFrame *frame, NimFit fit, const NimPen *pen)
{
  if (!nim_frame_has_grid (frame, NIM_GRID_PLANE))
    return set_rows (frame, fit, pen);
  if (fit.space.narrow && frame->position->n_rows <= 2 &&
      fit.space.height >= fit.space.font * 2 * ROWS_OVER_GRID)
    return set_rows_over_grid (frame, fit, pen);
  return set_rows_beside_grid (frame, fit, pen);
}
