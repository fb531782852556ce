#include "draw/nim-row-shape.h"

#include <math.h>

/* As shares of a match's height. */
#define LIFT 0.05
#define OPENING 0.06
#define LINE_PITCH 1.24
#define PACKED_PITCH 0.11
/* Outlines that touch would print as one black smear. */
#define PACKED_PITCH_IN_LINE_ART 0.3

/* A pack is as wide as its label, which under a large font would take hundreds of small matches. */
#define MOST_DRAWN_IN_A_PACK 160

#define RULED_OUT_OPACITY 0.35
#define SPENT_OPACITY 0.38
#define OUT_OF_REACH_OPACITY 0.7

NimRowShape
nim_row_shape_get (const NimLayout *layout, const NimFrame *frame, guint row)
{
  const NimPosition *position = frame->position;
  NimRowShape self = { layout, frame, &position->parts[nim_position_find_part (position, row)], row,
                       .size = position->rows[row] };
  const NimMark *trace = nim_frame_find_mark (frame, row, NIM_MARK_TAKEN);
  guint capacity = layout->in_line * layout->lines;

  self.indent = nim_layout_get_indent (layout, row);
  /* Other gaps mean more than those between fives, and must not be mistaken for them. */
  if (!nim_rule_splits (self.part->rule) &&
      nim_frame_find_mark (frame, row, NIM_MARK_GROUP) == NULL)
    self.five_gap = layout->five_gap;

  if (self.size > capacity) {
    self.first_slot = (guint) ceil (layout->pack_width / layout->pitch);
    self.slots = capacity - self.first_slot;
    self.packed = self.size - self.slots;
  } else {
    self.slots = (guint) MIN (
        self.size + (trace != NULL && !nim_row_shape_keeps_gaps (&self) ? trace->cut.taken : 0),
        capacity);
  }
  self.lines = MAX ((self.first_slot + self.slots + layout->in_line - 1) / layout->in_line, 1);

  return self;
}

NimPieceId
nim_row_shape_identify (const NimPosition *position, guint row, guint64 index)
{
  const NimPart *part = nim_position_get_part (position, row);
  guint line = part->place.line + row - part->first_row;

  /* The rows that a board hides share its letter, but never their matches. */
  if (part->place.piece > 0 && !nim_rule_splits (part->rule))
    line += part->place.piece * NIM_MAX_ROWS;
  return (NimPieceId){ NIM_PIECE_MATCH, line, part->place.skipped + index };
}

gboolean
nim_row_shape_keeps_gaps (const NimRowShape *self)
{
  return self->layout->keeps_gaps && nim_rule_splits (self->part->rule);
}

gboolean
nim_row_shape_is_in_trays (const NimRowShape *self)
{
  return self->frame->bundled && self->layout->n_trays > 0;
}

static NimBox
get_slot (const NimRowShape *self, guint slot)
{
  const NimLayout *layout = self->layout;
  double height = MIN (layout->match_height * LINE_PITCH, layout->tier / self->lines);
  guint line = slot / layout->in_line;
  guint along = slot % layout->in_line;
  guint fives = along / 5;

  return (
      NimBox){ layout->matches_x + self->indent + along * layout->pitch + fives * self->five_gap,
               (layout->tier - self->lines * height) / 2 + line * height, layout->pitch, height };
}

NimBox
nim_row_shape_get_cell (const NimRowShape *self, guint64 index)
{
  return get_slot (self, self->first_slot + (guint) (index - self->packed));
}

NimBox
nim_row_shape_get_pack (const NimRowShape *self)
{
  NimBox box = get_slot (self, 0);

  box.width = self->first_slot * self->layout->pitch;
  return box;
}

NimBox
nim_row_shape_get_tray (const NimRowShape *self, guint column)
{
  const NimLayout *layout = self->layout;

  return nim_box_around (layout->tray_x[column], layout->row_height - layout->tier / 2,
                         layout->tray_width[column], layout->tray_match_height * 1.24);
}

/* Stands @count matches evenly across @box, from @first on. */
static void
stand_across (const NimPen *pen, NimPieceId first, guint count, NimBox box, double height,
              double opacity)
{
  for (guint i = 0; i < count; i++, first.index++)
    nim_pen_piece (pen, first, box.x + box.width * (i + 0.5) / count, box.y + box.height / 2,
                   height, opacity);
}

static void
stand_in_trays (const NimRowShape *self, const NimPen *pen)
{
  NimPieceId id = nim_row_shape_identify (self->frame->position, self->row, 0);
  double height = self->layout->tray_match_height;
  guint most = NIM_MATCHES_IN_A_PACK * (self->frame->trays_only ? 2 : 1);

  id.kind = self->part->rule->klass->is_nim ? NIM_PIECE_MATCH : NIM_PIECE_STAND_IN;
  for (guint column = self->layout->n_trays; column-- > 0;) {
    if (!nim_frame_has_one (self->frame, self->row, column))
      continue;
    stand_across (pen, id, (guint) MIN (nim_bit (column), most),
                  nim_box_inset (nim_row_shape_get_tray (self, column), height * 0.1), height, 1);
    id.index += nim_bit (column);
  }
}

static double
get_opacity (const NimRowShape *self)
{
  if (nim_frame_find_mark (self->frame, self->row, NIM_MARK_RULED_OUT) != NULL)
    return RULED_OUT_OPACITY;
  return self->layout->live && self->size > 0 && !nim_part_has_move (self->part) ? SPENT_OPACITY
                                                                                 : 1;
}

/* How many of the first matches no move takes, in a row that is played from its end. */
static guint64
count_out_of_reach (const NimRowShape *self)
{
  const NimPart *part = self->part;

  if (!self->layout->live || part->n_rows > 1 || self->packed > 0 || nim_rule_splits (part->rule) ||
      nim_frame_find_mark (self->frame, self->row, NIM_MARK_GROUP) != NULL)
    return 0;

  for (guint64 kept = 0; kept < self->size; kept++) {
    g_autoptr (NimMove) move =
        nim_move_new_take (self->frame->position, self->row, self->size - kept);

    if (nim_move_check (move, self->frame->position, NULL))
      return kept;
  }

  return 0;
}

void
nim_row_shape_stand_matches (const NimRowShape *self, const NimPen *pen, const NimCut *lifted)
{
  const NimPosition *position = self->frame->position;
  double height = self->layout->match_height;
  double opacity = get_opacity (self);
  guint64 out_of_reach;

  if (nim_row_shape_is_in_trays (self)) {
    stand_in_trays (self, pen);
    if (!self->frame->tying)
      return;
  }

  if (self->packed > 0) {
    NimBox pack = nim_box_inset (nim_row_shape_get_pack (self), self->layout->pitch * 0.3);
    double pitch = pen->palette->line_art ? PACKED_PITCH_IN_LINE_ART : PACKED_PITCH;
    double fitting = MIN (pack.width / (height * pitch + 1.5), MOST_DRAWN_IN_A_PACK);

    stand_across (pen, nim_row_shape_identify (position, self->row, 0),
                  (guint) MIN (self->packed, (guint64) fitting), pack, height, opacity);
  }

  out_of_reach = count_out_of_reach (self);
  for (guint64 index = self->frame->tying ? nim_frame_get_value (self->frame, self->row)
                                          : self->packed;
       index < self->size; index++) {
    NimBox cell = nim_row_shape_get_cell (self, index);

    if (lifted != NULL && index >= lifted->kept && index - lifted->kept < lifted->taken)
      cell.y -= height * LIFT;
    if (lifted != NULL && lifted->taken == 0)
      cell.x += height * (index < lifted->kept ? -OPENING : OPENING);
    stand_across (pen, nim_row_shape_identify (position, self->row, index), 1, cell, height,
                  index < out_of_reach ? MIN (opacity, OUT_OF_REACH_OPACITY) : opacity);
  }
}

NimBox
nim_row_shape_get_gap (const NimRowShape *self, const NimCut *cut)
{
  guint64 last = MIN (cut->kept, self->size);
  NimBox box =
      last > self->packed ? nim_row_shape_get_cell (self, last - 1) : nim_row_shape_get_pack (self);

  box.x += box.width *
           (last >= self->packed ? 1 : CLAMP ((double) last / (double) self->packed, 0.05, 0.95));
  box.width = 0;
  return box;
}

NimBox
nim_row_shape_get_cut (const NimRowShape *self, const NimCut *cut, guint line)
{
  guint64 line_start = self->packed + (guint64) line * self->layout->in_line;
  guint64 first = MAX (cut->kept, line_start);
  guint64 end = MIN (MIN (cut->kept + cut->taken, self->size), line_start + self->layout->in_line);
  NimBox box;

  /* A few matches from deep in the pack. */
  if (line == 0 && cut->taken > 0 && cut->kept < self->packed &&
      cut->taken <= self->packed - cut->kept) {
    box = nim_row_shape_get_gap (self, cut);
    return (NimBox){ box.x - self->layout->pitch / 4, box.y, self->layout->pitch / 2, box.height };
  }
  if (first >= end)
    return (NimBox){ 0 };

  box = nim_row_shape_get_cell (self, first);
  box.width += nim_row_shape_get_cell (self, end - 1).x - box.x;

  /* Some of the pack goes too, or all of it. */
  if (cut->kept < self->packed) {
    double share =
        cut->kept == 0 ? 1 : CLAMP (1 - (double) cut->kept / (double) self->packed, 0.1, 0.9);
    double more = nim_row_shape_get_pack (self).width * share;

    box.x -= more;
    box.width += more;
  }

  return box;
}

NimBox
nim_row_shape_get_first_cut (const NimRowShape *self, const NimCut *cut)
{
  NimBox box = { 0 };

  for (guint line = 0; line < self->lines && box.width <= 0; line++)
    box = nim_row_shape_get_cut (self, cut, line);
  return box;
}

NimBox
nim_row_shape_get_area (const NimRowShape *self)
{
  const NimLayout *layout = self->layout;

  if (!nim_layout_is_piece (layout, self->part))
    return (NimBox){ 0, 0, layout->rows.width, layout->row_height };
  return (NimBox){ round (layout->matches_x + self->indent), 0,
                   round ((double) self->size * layout->pitch), layout->row_height };
}

NimBox
nim_row_shape_get_name (const NimRowShape *self)
{
  const NimLayout *layout = self->layout;
  NimBox area = nim_row_shape_get_area (self);

  if (!nim_layout_is_piece (layout, self->part))
    return nim_layout_get_name (layout);
  /* A tag may reach half way into the gaps beside its piece. */
  return nim_box_around (
      area.x + area.width / 2,
      layout->tier / 2 + layout->match_height * LINE_PITCH / 2 + layout->tag_height / 2 + 2,
      MIN (area.width + layout->pitch, layout->small * (self->size > 2 ? 4.4 : 2.6)),
      layout->tag_height);
}

double
nim_row_shape_get_end (const NimRowShape *self)
{
  guint filled = self->first_slot + self->slots;

  return filled > 0 ? get_slot (self, filled - 1).x + self->layout->pitch : get_slot (self, 0).x;
}

/* How many places lie before @x. A gap between fives belongs to the matches beside it. */
static double
count_across (const NimRowShape *self, double x)
{
  double pitch = self->layout->pitch;
  double five = 5 * pitch + self->five_gap;
  double fives = MAX (floor ((x + self->five_gap / 2) / five), 0);

  return x < 0 ? -1 : 5 * fives + CLAMP (floor ((x - fives * five) / pitch), 0, 4);
}

NimHit
nim_row_shape_hit (const NimRowShape *self, double x, double y, guint64 *index)
{
  NimBox first = get_slot (self, 0);
  double across = count_across (self, x - first.x);
  double line = CLAMP (floor ((y - first.y) / first.height), 0, self->lines - 1);
  guint slot;

  if (nim_row_shape_is_in_trays (self) || across < 0 || across >= self->layout->in_line)
    return NIM_HIT_NOTHING;

  slot = (guint) (line * self->layout->in_line + across);
  if (slot < self->first_slot)
    return NIM_HIT_PACK;

  *index = self->packed + slot - self->first_slot;
  return *index < self->size ? NIM_HIT_MATCH : NIM_HIT_NOTHING;
}
