/* The binary table and the trays of bundles, which share their columns, colours and labels. */

#include <glib/gi18n.h>
#include <math.h>

#include "base/nim-text.h"
#include "draw/nim-cell-paint.h"
#include "draw/nim-paint-private.h"
#include "frame/nim-handwork.h"

/* How the bundles of one column stand, as seen from one row. They pair off from the top. */
typedef struct {
  guint above;
  guint total;
  gboolean here;
} Tally;

static Tally
count_bundles (const NimRowShape *shape, guint column)
{
  const NimFrame *frame = shape->frame;
  guint place = nim_layout_get_place (shape->layout, shape->row);
  Tally tally = { .here = nim_frame_has_one (frame, shape->row, column) };

  for (guint other = 0; other < frame->position->n_rows; other++) {
    if (nim_frame_has_one (frame, other, column)) {
      tally.total++;
      tally.above += nim_layout_get_place (shape->layout, other) < place ? 1 : 0;
    }
  }

  return tally;
}

static gboolean
is_summed (const NimFrame *frame, guint column)
{
  return (frame->summed & nim_bit (column)) != 0;
}

static gboolean
is_hidden (const NimLayout *layout, guint column)
{
  return (layout->hidden & nim_bit (column)) != 0;
}

/* Dots stand for each run of hidden columns that holds any of @columns. */
static void
paint_gaps (const NimPen *pen, const NimLayout *layout, const NimFrame *frame, guint64 columns,
            double y)
{
  guint last = G_MAXUINT;

  for (guint column = 0; column < frame->n_columns; column++) {
    if (!is_hidden (layout, column) || (columns & nim_bit (column)) == 0 ||
        nim_layout_get_cell (layout, column) == last)
      continue;
    last = nim_layout_get_cell (layout, column);
    nim_pen_label (pen, "…", nim_layout_get_digit_x (layout, frame, column), y, layout->font, 0.5,
                   FALSE);
  }
}

/* Whether the bundles of @column pair off from the top, and not as a person has paired them. */
static gboolean
pairs_itself (const NimFrame *frame, guint column)
{
  return is_summed (frame, column) &&
         (frame->handwork == NULL || frame->handwork->kind != NIM_HANDWORK_PAIRING);
}

static gboolean
is_left_over (const NimFrame *frame, guint column, Tally tally)
{
  return frame->bundled && pairs_itself (frame, column) && tally.here && tally.above % 2 == 0 &&
         tally.above + 1 == tally.total;
}

void
nim_paint_bands (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  /* The heading of a narrow column is wider than its band, which then starts below it. */
  double top = layout->cell_width >= layout->font * 2 ? layout->header.y : layout->rows.y - 3;
  double bottom = layout->footer.y + (frame->summed != 0 ? layout->footer.height : 0);
  /* Neighbours must not touch. */
  double gap = CLAMP (layout->cell_width * 0.07, 1, layout->font * 0.2);
  NimBox band = { 0, top, layout->cell_width - gap, bottom - top };

  if (frame->table < NIM_TABLE_POWERS || frame->trays_only)
    return;

  for (guint column = 0; column < frame->n_columns; column++) {
    NimColor color = nim_palette_get_column (pen->palette, column);

    if ((frame->focus & ~layout->hidden & nim_bit (column)) == 0)
      continue;
    band.x = layout->rows.x + nim_layout_get_digit_x (layout, frame, column) - band.width / 2;
    nim_pen_outline (pen, band, layout->font * 0.5,
                     band.width > layout->font * 1.6 ? layout->font * 0.09 : 1, color, 1);
  }
}

static NimBox
get_chip (const NimLayout *layout, double x, double y)
{
  return nim_box_around (x, y, MIN (layout->cell_width * 0.76, layout->font * 1.7),
                         MIN (layout->row_height * 0.78, layout->font * 1.7));
}

static void
paint_digit (const NimPen *pen, const NimLayout *layout, NimBox chip, guint column, gboolean one,
             gboolean solid)
{
  NimColor color = nim_palette_get_column (pen->palette, column);
  NimInk ink = { .size = MIN (layout->font * 1.15, chip.width * 1.15), .bold = one };

  ink.color = !one ? pen->palette->dim : solid ? pen->palette->felt : color;
  if (one)
    nim_pen_fill (pen, chip, chip.width * 0.24, color, solid ? 1 : NIM_TINT);
  nim_pen_write_in (pen, one ? "1" : "0", chip, ink);
}

/* A bundle in a cell of the table: its size if that fits, and otherwise three tied strokes. */
static void
paint_power (const NimPen *pen, const NimLayout *layout, NimBox chip, guint column)
{
  NimColor color = nim_palette_get_column (pen->palette, column);
  g_autofree char *power = nim_dup_power (column);
  double x = chip.x + chip.width / 2;
  double y = chip.y + chip.height / 2;

  nim_pen_fill (pen, chip, chip.width * 0.24, color, NIM_TINT);
  if (layout->cell_width >= layout->font * 2 || strlen (power) == 1) {
    double size = strlen (power) > 2 ? layout->small * 0.95 : layout->font;

    nim_pen_write_in (pen, power, chip, (NimInk){ .size = size, .bold = TRUE, .color = color });
    return;
  }

  for (int i = -1; i <= 1; i++)
    nim_pen_line (pen, x + i * chip.width * 0.25, y - chip.height * 0.34, x + i * chip.width * 0.25,
                  y + chip.height * 0.34, chip.width * 0.1, color, 1);
  nim_pen_line (pen, x - chip.width * 0.4, y, x + chip.width * 0.4, y, chip.width * 0.12, color, 1);
}

/* The part of the line from a bundle to its partner that crosses this row. It stops short of a
 * bundle, and of the number in an empty tray. */
static void
paint_link (const NimPen *pen, const NimRowShape *shape, guint column, Tally tally)
{
  const NimLayout *layout = shape->layout;
  NimBox tray = nim_row_shape_get_tray (shape, column);
  double gap = tally.here                               ? tray.height
               : nim_paint_numbers_tray (shape, column) ? layout->font * 1.9
                                                        : 0;
  NimColor color = nim_palette_get_column (pen->palette, column);
  double x = tray.x + tray.width / 2;
  double y = tray.y + tray.height / 2;
  double thickness = layout->font * 0.16;
  gboolean from_above = tally.above % 2 == 1 && tally.above < tally.total;
  gboolean goes_below =
      tally.here ? tally.above % 2 == 0 && tally.above + 1 < tally.total : from_above;

  if (from_above)
    nim_pen_line (pen, x, 0, x, y - gap / 2, thickness, color, 0.75);
  if (goes_below)
    nim_pen_line (pen, x, y + gap / 2, x, layout->row_height, thickness, color, 0.75);
}

static void
paint_tray (const NimPen *pen, const NimRowShape *shape, guint column, Tally tally)
{
  const NimFrame *frame = shape->frame;
  NimBox tray = nim_row_shape_get_tray (shape, column);
  NimStress stress = is_left_over (frame, column, tally)      ? NIM_STRESS_STRONG
                     : (frame->focus & nim_bit (column)) != 0 ? NIM_STRESS_SLIGHT
                                                              : NIM_STRESS_NONE;

  if (pairs_itself (frame, column))
    paint_link (pen, shape, column, tally);
  if (tally.here)
    nim_paint_group_box (pen, shape->layout, tray, nim_palette_get_column (pen->palette, column),
                         stress);
}

/* A row's value, or the nim-sum under them. Where 0 @means_losing, it has that sign. */
static void
write_value (const NimPen *pen, const NimLayout *layout, const char *sign, guint64 value,
             gboolean means_losing, double y)
{
  g_autofree char *number = nim_layout_dup_number (layout, value);
  g_autofree char *text = g_strconcat (sign, number, NULL);
  NimInk ink = { layout->font * 1.15, .bold = TRUE, .color = pen->palette->text, .align = 1 };
  double side = MIN (layout->font * 1.55, layout->row_height - 2);
  NimBox spot = nim_box_around (layout->value_x - layout->font * 0.33, y, side, side);

  if (value != 0 || !means_losing) {
    nim_pen_write (pen, text, layout->value_x, y, ink);
    return;
  }

  nim_pen_write (pen, sign, spot.x, y, ink);
  nim_cell_paint_losing (pen, spot);
  ink.color = pen->palette->on_losing;
  nim_pen_write_in (pen, number, spot, ink);
}

static const NimMark *
find_flips (const NimRowShape *shape)
{
  for (guint i = 0; i < shape->frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (shape->frame->marks, NimMark, i);

    if (mark->cut.row == shape->row && mark->flipped != 0)
      return mark;
  }

  return NULL;
}

static void
paint_cell (const NimPen *pen, const NimRowShape *shape, guint column, Tally tally,
            const NimMark *flips)
{
  const NimLayout *layout = shape->layout;
  const NimFrame *frame = shape->frame;
  double x = nim_layout_get_digit_x (layout, frame, column);
  NimBox chip = frame->handwork != NULL ? nim_paint_locate_handle (shape, column)
                                        : get_chip (layout, x, layout->row_height / 2);
  gboolean flipped = flips != NULL && (flips->flipped & nim_bit (column)) != 0;

  if (frame->table == NIM_TABLE_POWERS) {
    if (tally.here)
      paint_power (pen, layout, chip, column);
  } else if (flipped && flips->kind != NIM_MARK_NOTE && layout->cell_width >= layout->font * 2) {
    chip = nim_box_around (x, layout->row_height / 2, layout->cell_width * 0.94, chip.height);
    nim_pen_fill (pen, chip, chip.height * 0.24, nim_palette_get_column (pen->palette, column), 1);
    nim_pen_write (
        pen, tally.here ? "1→0" : "0→1", x, layout->row_height / 2,
        (NimInk){
            .size = layout->font * 0.9, .bold = TRUE, .color = pen->palette->felt, .align = 0.5 });
  } else {
    paint_digit (pen, layout, chip, column, tally.here, is_left_over (frame, column, tally));
    if (flipped)
      nim_pen_outline (pen, chip, chip.width * 0.24, layout->font * 0.09, pen->palette->text, 1);
  }
}

void
nim_paint_row_table (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  const NimFrame *frame = shape->frame;
  guint64 value = nim_frame_get_value (frame, shape->row);
  const NimMark *flips = find_flips (shape);

  if (value != NIM_NO_VALUE && !frame->trays_only)
    write_value (pen, layout, "", value,
                 !frame->position->misere && !frame->of_sizes &&
                     !shape->part->rule->klass->is_nim && shape->size > 0,
                 layout->row_height / 2);
  if (frame->table < NIM_TABLE_POWERS)
    return;

  if (value != NIM_NO_VALUE)
    paint_gaps (pen, layout, frame, G_MAXUINT64, layout->row_height / 2);
  for (guint column = 0; column < frame->n_columns; column++) {
    Tally tally = count_bundles (shape, column);

    if (nim_row_shape_is_in_trays (shape))
      paint_tray (pen, shape, column, tally);
    if (value != NIM_NO_VALUE && !frame->trays_only && !is_hidden (layout, column))
      paint_cell (pen, shape, column, tally, flips);
  }
}

/* Narrow columns are labelled at intervals, counted from the one in focus. */
static void
paint_column_names (const NimPen *pen, const NimLayout *layout, const NimFrame *frame, double y)
{
  g_autofree char *last = nim_dup_power (MAX (frame->n_columns, 1) - 1);
  double size = frame->n_columns > 4 ? layout->small : layout->font;
  double widest = MAX (nim_pen_measure (pen, last, size, TRUE),
                       frame->n_columns > 8 ? nim_pen_measure (pen, "256", size, TRUE) : 0);
  guint stride = (guint) ceil ((widest + size * 0.4) / MAX (layout->cell_width, 1));
  guint in_focus = nim_layout_get_cell (layout, nim_count_digits (frame->focus) - 1);

  for (guint column = 0; column < frame->n_columns; column++) {
    g_autofree char *power = nim_dup_power (column);
    g_autofree char *name = nim_dup_column_name (column);
    NimColor color = nim_palette_get_column (pen->palette, column);
    NimInk ink = { .size = size, .bold = TRUE, .color = color, .align = 0.5 };

    if (!frame->trays_only && !is_hidden (layout, column) &&
        nim_layout_get_cell (layout, column) % stride == in_focus % stride)
      nim_pen_write (pen, power, nim_layout_get_digit_x (layout, frame, column), y, ink);
    if (frame->bundled && layout->n_trays > 0)
      nim_pen_write (pen, name, layout->tray_x[column], y, ink);
  }
}

void
nim_paint_header (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  gboolean of_sizes = frame->of_sizes || nim_position_is_plain_nim (frame->position);
  double y = layout->header.height / 2;

  if (!frame->trays_only)
    nim_pen_label (pen, of_sizes ? _ ("matches") : _ ("value"), layout->value_x, y, layout->small,
                   1, FALSE);
  if (frame->table >= NIM_TABLE_POWERS)
    paint_column_names (pen, layout, frame, y);
}

static void
paint_total (const NimPen *pen, const NimLayout *layout, const NimFrame *frame, guint column,
             double y)
{
  gboolean odd = nim_frame_count_ones (frame, column) % 2 == 1;
  double x = nim_layout_get_digit_x (layout, frame, column);
  NimInk ink = { .size = layout->small * 0.92,
                 .bold = odd,
                 .align = 0.5,
                 .color = odd ? nim_palette_get_column (pen->palette, column) : pen->palette->dim };

  if (!frame->trays_only)
    paint_digit (pen, layout, get_chip (layout, x, y), column, odd, TRUE);
  /* Where room is short, the odd columns are the ones to name. */
  if (nim_pen_measure (pen, _ ("odd"), ink.size, TRUE) < layout->cell_width * 0.9 &&
      (odd || nim_pen_measure (pen, _ ("even"), ink.size, FALSE) < layout->cell_width * 0.8))
    nim_pen_write (pen, odd ? _ ("odd") : _ ("even"), x, y + layout->font * 1.4, ink);
}

/* The number of 1s in a column, and under it what remains of them after whole sets. */
static void
paint_remainder (const NimPen *pen, const NimLayout *layout, const NimFrame *frame, guint column)
{
  guint ones = nim_frame_count_ones (frame, column);
  guint64 remainder = ones % frame->modulus;
  double x = nim_layout_get_digit_x (layout, frame, column);
  NimBox chip = get_chip (layout, x, layout->font * 2.7);
  NimInk ink = { .size = MIN (layout->font * 1.05, chip.width * (ones < 10 ? 1.15 : 0.75)),
                 .color = pen->palette->text,
                 .align = 0.5 };

  nim_pen_write (pen, NIM_NUMBER (ones), x, layout->font * 1.05, ink);
  if (remainder > 0)
    nim_pen_fill (pen, chip, chip.width * 0.24, nim_palette_get_column (pen->palette, column), 1);
  ink.bold = remainder > 0;
  ink.color = remainder > 0 ? pen->palette->felt : pen->palette->dim;
  nim_pen_write (pen, NIM_NUMBER (remainder), x, layout->font * 2.7, ink);
}

static void
name_remainders (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  /* Translators: heads a line of remainders. %s is the number that is divided by. */
  g_autofree char *heading = g_strdup_printf (_ ("÷ %s leaves"), NIM_GROUPED (frame->modulus));

  /* Translators: heads a line that counts the 1s of each binary column. */
  nim_pen_label (pen, _ ("ones"), layout->value_x, layout->font * 1.05, layout->small, 1, FALSE);
  nim_pen_label (pen, heading, layout->value_x, layout->font * 2.7, layout->small, 1, FALSE);
}

void
nim_paint_totals (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  double y = layout->font * (frame->trays_only ? 1 : 1.3);

  if (frame->table == NIM_TABLE_DIGITS && (frame->summed & nim_frame_get_columns (frame)) != 0)
    nim_pen_line (pen, layout->notes_end, 1,
                  layout->digits_x + nim_layout_count_cells (layout, frame) * layout->cell_width +
                      layout->font * 0.3,
                  1, layout->font * 0.08, pen->palette->text, 1);
  paint_gaps (pen, layout, frame, frame->summed, frame->modulus > 0 ? layout->font * 2.7 : y);
  for (guint column = 0; column < frame->n_columns; column++) {
    if (!is_summed (frame, column) || is_hidden (layout, column))
      continue;
    if (frame->modulus > 0)
      paint_remainder (pen, layout, frame, column);
    else
      paint_total (pen, layout, frame, column, y);
  }
  if (frame->modulus > 0 && frame->summed != 0)
    name_remainders (pen, layout, frame);
  else if (frame->bundled)
    nim_paint_pairs (pen, layout, frame, y + layout->font * 0.1);

  if (nim_frame_shows_sum (frame)) {
    write_value (pen, layout, "⊕ ", nim_frame_get_sum (frame), !frame->position->misere, y);
    nim_pen_label (pen, _ ("nim-sum"), layout->value_x, y + layout->font * 1.4,
                   layout->small * 0.92, 1, FALSE);
  }

  if (frame->caption != NULL && !frame->bundled && !layout->footer_is_shared)
    nim_pen_write (pen, frame->caption, layout->notes_end - layout->font, y,
                   (NimInk){ .size = layout->small,
                             .color = pen->palette->accent,
                             .bold = TRUE,
                             .align = 1,
                             .width = layout->notes_end - layout->font,
                             .height = layout->font * 2.6 });
}
