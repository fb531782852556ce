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
  if (self->squeeze >= NIM_SQUEEZE_NUMBERS)
    return nim_layout_dup_number (self, size);
  /* Translators: written on a row that is too long to draw. %s is its number of matches. */
  return g_strdup_printf (_ ("%s in all"), NIM_GROUPED (size));
}

static double
measure_rules (const NimLayout *self, const NimPosition *position, const NimPen *pen)
{
  double widest = 0;

  for (guint i = 0; i < position->n_parts; i++) {
    g_autofree char *words = NULL;

    if (i > 0 && position->parts[i].rule == position->parts[i - 1].rule)
      continue;
    words = nim_rule_dup_label (position->parts[i].rule);
    /* Beside several rows the words have room to wrap. */
    widest = MAX (widest, nim_pen_measure (pen, words, self->small, FALSE) *
                              (position->parts[i].n_rows > 1 ? 0.66 : 1));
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

void
nim_layout_set_labels (NimLayout *self, const NimFrame *frame, const NimSpace *space,
                       const NimPen *pen, double lane_width)
{
  gboolean plain = nim_position_is_plain_nim (frame->position);
  double x;

  if (space->bare)
    return;

  self->name_width = round (self->font * (frame->position->n_rows > 26 ? 2.6 : 1.85));
  x = nim_layout_get_name (self).x + self->name_width;

  /* A Nim row's value is its count, which is not written twice. */
  if (space->accessory_width <= 0 && self->squeeze < NIM_SQUEEZE_COUNTS &&
      ((!plain && frame->modulus == 0) || frame->table == NIM_TABLE_NONE || frame->trays_only)) {
    self->count_width = nim_pen_measure (pen,
                                         frame->room < 10    ? "0"
                                         : frame->room < 100 ? "00"
                                                             : "000",
                                         self->font, FALSE);
    self->count_x = x + self->font * 0.4 + self->count_width;
    x = self->count_x + self->font * 0.4;
  }
  if (!space->editing && !plain) {
    self->rule_x = x + self->font * 0.3;
    self->rule_width = MIN (measure_rules (self, frame->position, pen),
                            MAX (lane_width * 0.22, get_room_for_rules (self)));
    x = self->rule_x + self->rule_width + self->font * 0.2;
  }

  self->matches_x = x + self->font * 0.6;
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
  if (self->squeeze >= NIM_SQUEEZE_LABELS)
    return self->small * (is_tall (self) && self->squeeze < NIM_SQUEEZE_NOTES ? 5.5 : 2.2);
  /* The room is the same with or without labels, so the same columns show from step to step. */
  if (self->squeeze >= NIM_SQUEEZE_COLUMNS)
    return self->small * (holds_lines (self, 2) ? 6 : 9);
  if (space->editing || (frame->split > 0 && space->accessory_width > 0) || frame->tying ||
      (frame->bundled && frame->n_columns > NIM_MAX_TRAYS))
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
