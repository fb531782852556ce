/* The words and numbers beside the matches: how they are written, and the room that they get. */

#include <glib/gi18n.h>
#include <math.h>

#include "base/nim-text.h"
#include "draw/nim-layout-private.h"

char *
nim_layout_dup_number (const NimLayout *self, guint64 number)
{
  return self->shortens_numbers ? nim_shorten_numbers (NIM_GROUPED (number))
                                : g_strdup (NIM_GROUPED (number));
}

static gboolean
has_table_of_sizes (const NimFrame *frame)
{
  for (guint row = 0; row < frame->position->n_rows; row++) {
    if (nim_frame_get_value (frame, row) != frame->position->rows[row])
      return FALSE;
  }

  return (frame->of_sizes || nim_position_is_plain_nim (frame->position)) && !frame->trays_only;
}

char *
nim_layout_dup_pack_label (const NimLayout *self, const NimFrame *frame, guint64 size)
{
  if (self->squeeze >= NIM_SQUEEZE_COLUMNS && has_table_of_sizes (frame))
    return NULL;
  if (self->squeeze >= NIM_SQUEEZE_NUMBERS || (self->narrow && frame->table != NIM_TABLE_NONE))
    return nim_layout_dup_number (self, size);
  /* Translators: written on a row that is too long to draw. %s is its number of matches. */
  return g_strdup_printf (_ ("%s in all"), NIM_GROUPED (size));
}

gboolean
nim_layout_writes_rules (const NimFrame *frame, const NimSpace *space)
{
  const NimPosition *position = frame->position;
  const NimRule *first = position->parts[0].rule;

  if (space->bare || space->editing || nim_position_is_plain_nim (position))
    return FALSE;
  return !space->rule_is_known || first->klass->remembers_last_move ||
         !nim_position_has_one_rule (position);
}

static double
measure_rules (const NimLayout *self, const NimPen *pen)
{
  const NimPart *end = self->position->parts + self->position->n_parts;
  double widest = 0;

  for (const NimPart *part = self->position->parts; part < end; part++) {
    const NimPart *next = nim_layout_get_last_piece (self, part) + 1;
    g_autofree char *words = NULL;
    gboolean is_tall;

    if (!nim_layout_opens_run (self, part))
      continue;
    words = nim_rule_dup_label (part->rule);
    /* Beside several rows the words have room to wrap. */
    is_tall = part->n_rows > 1 || (next < end && !nim_layout_opens_run (self, next));
    widest = MAX (widest, nim_pen_measure (pen, words, self->small, FALSE) * (is_tall ? 0.66 : 1));
  }

  return widest + self->small * 1.5;
}

static gboolean
holds_lines (const NimLayout *self, double lines)
{
  return self->row_height >= lines * NIM_LINE_HEIGHT * self->small;
}

/* Rows so tall that words can give up width for more lines. */
static gboolean
is_tall (const NimLayout *self)
{
  return holds_lines (self, 3.5);
}

/* The most width that a rule's words get where text cannot shrink. */
static double
get_room_for_rules (const NimLayout *self)
{
  if (self->squeeze >= NIM_SQUEEZE_LABELS && is_tall (self))
    return self->smallest * 5.8;
  return self->smallest *
         (self->squeeze >= NIM_SQUEEZE_RULES || holds_lines (self, 2.2) ? 7.5 : 11.5);
}

/* In letters, such as 2 for "A1". */
static gsize
measure_names (const NimLayout *self)
{
  gsize longest = 1;

  for (guint i = 0; i < self->position->n_parts; i++) {
    const NimPart *part = &self->position->parts[i];
    guint last = part->first_row + part->n_rows - 1;

    longest =
        MAX (longest, strlen (nim_layout_is_piece (self, part) ? NIM_ROW_NAME (part->place.line)
                                                               : NIM_PART_ROW_NAME (part, last)));
  }

  return longest;
}

/* Returns where the count ends, if it starts at @x. */
static double
set_count (NimLayout *self, const NimFrame *frame, const NimPen *pen, double x)
{
  self->count_width = nim_pen_measure (pen,
                                       frame->room < 10    ? "0"
                                       : frame->room < 100 ? "00"
                                                           : "000",
                                       self->font * 1.15, TRUE);
  self->count_is_stacked = self->narrow && self->tier >= self->font * 3.4 && frame->room < 100;
  if (self->count_is_stacked)
    return x;

  self->count_x = x + self->font * 0.3 + self->count_width;
  return self->count_x + self->font * 0.3;
}

void
nim_layout_set_labels (NimLayout *self, const NimFrame *frame, const NimSpace *space,
                       const NimPen *pen, double lane_width)
{
  gboolean plain = nim_position_is_plain_nim (frame->position);
  double x;

  if (space->bare)
    return;

  self->name_width = round (self->font * (1.1 + 0.75 * (double) measure_names (self)));
  x = nim_layout_get_name (self).x + self->name_width;

  /* A Nim row's value is its count, which is not written twice. */
  if (space->accessory_width <= 0 && self->squeeze < NIM_SQUEEZE_COUNTS &&
      ((!plain && frame->modulus == 0) || frame->table == NIM_TABLE_NONE || frame->trays_only))
    x = set_count (self, frame, pen, x);
  if (!space->narrow && self->rule_height <= 0 && nim_layout_writes_rules (frame, space)) {
    self->rule_x = x + self->font * 0.3;
    self->rule_width =
        MIN (measure_rules (self, pen), MAX (lane_width * 0.22, get_room_for_rules (self)));
    x = self->rule_x + self->rule_width + self->font * 0.2;
  }

  self->matches_x = x + self->font * (space->narrow ? 0.3 : 0.6);
}

/* Where text cannot shrink: the width for the shortest labels of winning moves and targets. */
static double
measure_briefs (const NimLayout *self, const NimFrame *frame, const NimPen *pen)
{
  double widest = 0;

  if (self->smallest <= 0 || self->squeeze >= NIM_SQUEEZE_LABELS)
    return 0;

  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);
    g_autofree char *brief = NULL;
    g_autofree char *briefest = NULL;

    if (mark->label == NULL || (mark->kind != NIM_MARK_WINNING && mark->flipped == 0))
      continue;
    brief = nim_mark_dup_brief (mark);
    briefest = nim_shorten_numbers (brief);
    widest = MAX (widest, nim_pen_measure (pen, briefest, self->small, TRUE) + self->small * 2.2);
  }

  return MIN (widest * (holds_lines (self, 2) ? 0.65 : 1), self->small * 9);
}

static double
get_room_for_notes (const NimLayout *self, const NimFrame *frame, const NimSpace *space,
                    double lane_width)
{
  if (space->bare)
    return 0;
  if (space->narrow || self->note_height > 0)
    return self->font * 0.3;
  if (self->squeeze >= NIM_SQUEEZE_LABELS)
    return self->small * (is_tall (self) && self->squeeze < NIM_SQUEEZE_NOTES ? 5.5 : 2.2);
  /* The room is the same with or without labels, so the same columns show from step to step. */
  if (self->squeeze >= NIM_SQUEEZE_COLUMNS)
    return self->small * (holds_lines (self, 2) ? 6 : 9);
  if (space->editing || (frame->split > 0 && space->accessory_width > 0) ||
      frame->handwork != NULL || (frame->bundled && frame->n_columns > NIM_MAX_TRAYS))
    return self->font;
  if (self->squeeze >= NIM_SQUEEZE_AIR)
    return self->small * 5.5;
  return MIN (self->small * 11.5,
              MAX (lane_width * 0.2, self->small * (lane_width < self->small * 32 ? 5.5 : 8)));
}

double
nim_layout_measure_notes (const NimLayout *self, const NimFrame *frame, const NimSpace *space,
                          const NimPen *pen, double lane_width)
{
  double briefs = measure_briefs (self, frame, pen);
  double usual = get_room_for_notes (self, frame, space, lane_width);

  return MAX (briefs, usual);
}
