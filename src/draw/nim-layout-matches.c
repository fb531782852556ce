/* How large the matches are, whether they stand loose, in a pack, in trays or on terraces. */

#include <math.h>

#include "draw/nim-layout-private.h"

#define MAX_LINES 6U
/* A longer row is packed, as is one whose matches would be too small to aim at. */
#define LONGEST_LOOSE_ROW 200U
#define LOOSE_BESIDE_A_PACK 10U
#define SMALLEST_MATCH 19.0
#define AMPLE_MATCH 36.0
/* Shorter rows can be counted at a glance, and need no groups of five. */
#define SHORTEST_GROUPED_ROW 10U
/* As a share of the pitch. */
#define FIVE_GAP 0.6

/* As shares of a match's height. */
#define TIGHT_PITCH 0.27
#define EASY_PITCH 0.46
#define FINGER_PITCH 0.64
#define TRAY_PITCH 0.32
#define TRAY_PADDING 0.24
#define TRAY_GAP 0.16
#define PACK_PITCH 0.15

/* In a row that can split, a gap would look as if it had split already. */
static gboolean
groups_in_fives (const NimLayout *self, const NimFrame *frame)
{
  if (self->room < SHORTEST_GROUPED_ROW || frame->tying)
    return FALSE;

  for (guint i = 0; i < self->position->n_parts; i++) {
    if (!nim_rule_splits (self->position->parts[i].rule))
      return TRUE;
  }

  return FALSE;
}

/* A labelled group does not count, since it comes and goes while the matches must stay. */
static gboolean
breaks_a_group (const NimFrame *frame, guint in_line)
{
  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    if (mark->kind == NIM_MARK_GROUP && mark->label == NULL &&
        mark->cut.kept / in_line != (mark->cut.kept + mark->cut.taken - 1) / in_line)
      return TRUE;
  }

  return FALSE;
}

/* How many matches stand in each line of a wrapped row, given that @least must. A line ends after
 * a group of five; or, in a lone row, after one of the frame's own groups if that is near. */
static guint
choose_line_length (const NimFrame *frame, guint least, gboolean in_fives)
{
  guint usual = in_fives ? (least + 4) / 5 * 5 : least;

  if (frame->position->n_rows > 1 || !breaks_a_group (frame, usual))
    return usual;

  for (guint length = least; length < least + 5; length++) {
    if (!breaks_a_group (frame, length))
      return length;
  }

  return usual;
}

/* Wraps the longest row where another line makes its matches @gain times as large. Returns the
 * width of a line. */
static double
wrap_matches (NimLayout *self, const NimFrame *frame, double width, double gain)
{
  gboolean in_fives = groups_in_fives (self, frame);
  guint length = (guint) MAX (self->room, 1);
  double pitches = 1;

  self->match_height = 0;
  for (guint lines = 1; lines <= MAX_LINES; lines++) {
    guint even_share = (length + lines - 1) / lines;
    guint in_line = lines > 1 ? choose_line_length (frame, even_share, in_fives) : length;
    guint gaps = in_fives ? (in_line - 1) / 5 : 0;
    double wanted = in_line + gaps * FIVE_GAP;
    double height =
        MIN (MIN (self->tier * 0.78 / lines, self->tallest_match), width / wanted / TIGHT_PITCH);

    if (height > self->match_height * gain) {
      self->match_height = floor (height);
      self->lines = lines;
      self->in_line = in_line;
      pitches = wanted;
    }
  }

  /* A narrow board is likely to be played with a finger. */
  self->pitch = self->narrow ? MAX (self->match_height * FINGER_PITCH, self->font * 1.9)
                             : MAX (self->match_height * EASY_PITCH, self->font * 1.2);
  self->pitch = MIN (self->pitch, width / pitches);
  self->five_gap = in_fives ? self->pitch * FIVE_GAP : 0;
  return self->pitch * pitches;
}

static double
measure_pack (const NimLayout *self, const NimFrame *frame, const NimPen *pen)
{
  g_autofree char *label = nim_layout_dup_pack_label (self, frame, self->room);

  if (label == NULL)
    return self->font * 3;
  return nim_pen_measure (pen, label, self->font, TRUE) +
         self->font * (nim_layout_is_cramped (self) || self->narrow ? 1.6 : 3.2);
}

/* The least width of a row of loose matches. */
static double
get_narrowest (const NimLayout *self)
{
  return self->font * (self->squeeze >= NIM_SQUEEZE_LABELS || self->narrow ? 3 : 6);
}

double
nim_layout_set_matches (NimLayout *self, const NimFrame *frame, const NimPen *pen, double width)
{
  double tallest = MIN (self->tier * 0.78, self->tallest_match);
  guint loose;

  if (self->room <= LONGEST_LOOSE_ROW) {
    /* Beside a grid the matches may be small, since two wrapped rows would look like four. */
    gboolean modest = nim_frame_has_grid (frame, NIM_GRID_PLANE);
    double in_one_line = width / (double) MAX (self->room, 1) / TIGHT_PITCH;
    /* If a row that can split were wrapped, it would look as if it had split already. */
    gboolean unbroken =
        modest ? in_one_line > SMALLEST_MATCH * 1.3
               : nim_position_can_split (frame->position) &&
                     (self->bare || in_one_line >= MAX (AMPLE_MATCH, self->smallest) * 1.15);
    double taken =
        wrap_matches (self, frame, MAX (width, get_narrowest (self)), unbroken ? MAX_LINES : 1.25);

    /* A pack is no help where it is the row's height that keeps the matches small. */
    if (self->bare || self->room <= LOOSE_BESIDE_A_PACK ||
        (self->live && self->smallest <= 0 && self->match_height >= floor (tallest)) ||
        self->match_height >=
            MAX (CLAMP (modest ? 0 : tallest * 0.45, SMALLEST_MATCH, AMPLE_MATCH), self->smallest))
      return taken;
  }

  self->five_gap = 0;
  self->pack_width = measure_pack (self, frame, pen);
  width = MAX (width - self->pack_width, 3 * SMALLEST_MATCH * TIGHT_PITCH);
  self->match_height = floor (
      MIN (tallest, MAX (width / LOOSE_BESIDE_A_PACK / TIGHT_PITCH,
                         self->font * (nim_layout_is_cramped (self) || self->narrow ? 2 : 3.4))));
  self->pitch = self->match_height *
                CLAMP (width / LOOSE_BESIDE_A_PACK / self->match_height, TIGHT_PITCH, 0.36);
  loose = (guint) CLAMP (width / self->pitch + 0.01, 3, 2 * LOOSE_BESIDE_A_PACK);
  self->lines = 1;
  self->in_line = (guint) ceil (self->pack_width / self->pitch) + loose;
  if (self->in_line * self->pitch > self->pack_width + width && loose > 3)
    self->in_line--;

  return self->pitch * self->in_line;
}

/* Beside a table a pack saves room. Where the trays are all that there is, a larger one is wider.
 */
static double
get_tray_share (const NimFrame *frame, guint column)
{
  guint64 size = nim_bit (column);

  if (size <= NIM_MATCHES_IN_A_PACK)
    return TRAY_PADDING + (double) size * TRAY_PITCH;
  return frame->trays_only ? get_tray_share (frame, column - 1) + 2 * TRAY_PITCH
                           : TRAY_PADDING + NIM_MATCHES_IN_A_PACK * PACK_PITCH;
}

double
nim_layout_set_trays (NimLayout *self, const NimFrame *frame, double width)
{
  double shares = 0;
  double x = self->matches_x;
  double height;
  double unit;

  if (frame->table < NIM_TABLE_POWERS || frame->n_columns > NIM_MAX_TRAYS)
    return 0;

  for (guint column = 0; column < frame->n_columns; column++)
    shares += get_tray_share (frame, column) + TRAY_GAP;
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
    self->tray_width[column] = unit * get_tray_share (frame, column);
    self->tray_x[column] = x + self->tray_width[column] / 2;
    x += self->tray_width[column] + self->tray_gap;
  }

  return x - self->matches_x;
}

double
nim_layout_set_terraces (NimLayout *self, double width)
{
  const NimPosition *position = self->position;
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
