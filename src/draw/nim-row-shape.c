#include "draw/nim-row-shape.h"

#include <math.h>

/* As shares of a match's height. */
#define LIFT 0.05
#define OPENING 0.06
#define LINE_PITCH 1.24
#define PACKED_PITCH 0.11

/* A pack is as wide as its label, which under a large font would take hundreds of small matches. */
#define MOST_DRAWN_IN_A_PACK 160

#define RULED_OUT_OPACITY 0.35

NimRowShape
nim_row_shape_get (const NimLayout *layout, const NimFrame *frame, guint row)
{
  const NimPosition *position = frame->position;
  NimRowShape self = { layout, frame, &position->parts[nim_position_find_part (position, row)], row,
                       .size = position->rows[row] };
  const NimMark *trace = nim_frame_find_mark (frame, row, NIM_MARK_TAKEN);
  guint capacity = layout->in_line * layout->lines;

  self.indent = nim_layout_get_indent (layout, row);
  if (self.size > capacity) {
    self.first_slot = (guint) ceil (layout->pack_width / layout->pitch);
    self.slots = capacity - self.first_slot;
    self.packed = self.size - self.slots;
  } else {
    self.slots = (guint) MIN (self.size + (trace != NULL ? trace->cut.taken : 0), capacity);
  }
  self.lines = MAX ((self.first_slot + self.slots + layout->in_line - 1) / layout->in_line, 1);

  return self;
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

  return (NimBox){ layout->matches_x + self->indent + (slot % layout->in_line) * layout->pitch,
                   (layout->tier - self->lines * height) / 2 + line * height, layout->pitch,
                   height };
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
  guint64 value = nim_frame_get_value (self->frame, self->row);
  NimPieceId id = { self->part->rule->klass->is_nim ? NIM_PIECE_MATCH : NIM_PIECE_STAND_IN,
                    self->row };
  double height = self->layout->tray_match_height;

  for (guint column = self->layout->n_trays; value != NIM_NO_VALUE && column-- > 0;) {
    if ((value & nim_bit (column)) == 0)
      continue;
    stand_across (pen, id, (guint) MIN (nim_bit (column), NIM_MATCHES_IN_A_PACK),
                  nim_box_inset (nim_row_shape_get_tray (self, column), height * 0.1), height, 1);
    id.index += nim_bit (column);
  }
}

void
nim_row_shape_stand_matches (const NimRowShape *self, const NimPen *pen, const NimCut *lifted)
{
  NimPieceId id = { NIM_PIECE_MATCH, self->row };
  double height = self->layout->match_height;
  gboolean ruled_out = nim_frame_find_mark (self->frame, self->row, NIM_MARK_RULED_OUT) != NULL;
  double opacity = ruled_out ? RULED_OUT_OPACITY : 1;

  if (nim_row_shape_is_in_trays (self)) {
    stand_in_trays (self, pen);
    if (!self->frame->tying)
      return;
  }

  if (self->packed > 0) {
    NimBox pack = nim_box_inset (nim_row_shape_get_pack (self), self->layout->pitch * 0.3);
    double fitting = MIN (pack.width / (height * PACKED_PITCH + 1.5), MOST_DRAWN_IN_A_PACK);

    stand_across (pen, id, (guint) MIN (self->packed, (guint64) fitting), pack, height, opacity);
  }

  for (id.index = self->frame->tying ? nim_frame_get_value (self->frame, self->row) : self->packed;
       id.index < self->size; id.index++) {
    NimBox cell = nim_row_shape_get_cell (self, id.index);

    if (lifted != NULL && id.index >= lifted->kept && id.index - lifted->kept < lifted->taken)
      cell.y -= height * LIFT;
    if (lifted != NULL && lifted->taken == 0)
      cell.x += height * (id.index < lifted->kept ? -OPENING : OPENING);
    stand_across (pen, id, 1, cell, height, opacity);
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
  box.width *= (double) (end - first);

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

double
nim_row_shape_get_end (const NimRowShape *self)
{
  return self->layout->matches_x + self->indent +
         MIN (self->first_slot + self->slots, self->layout->in_line) * self->layout->pitch;
}

NimHit
nim_row_shape_hit (const NimRowShape *self, double x, double y, guint64 *index)
{
  NimBox first = get_slot (self, 0);
  double across = floor ((x - first.x) / first.width);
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
