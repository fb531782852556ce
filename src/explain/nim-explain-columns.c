/* Explains the nim-sum: bundles, binary digits, and the columns paired off one by one. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* A table with more columns than this takes them several to a step. */
#define MAX_COLUMN_STEPS 6
/* With more columns than this, bundles are written and not drawn. */
#define MAX_COLUMNS_DRAWN 10
/* With more rows than this, the board may have to scroll. */
#define MAX_ROWS_IN_VIEW 8

static NimFrame *
new_bundled_frame (const NimExplainer *self, NimTableStage stage, guint64 summed, guint64 focus)
{
  NimFrame *frame = nim_frame_new (self->position);

  nim_frame_set_table (frame, stage, self->analysis->values);
  frame->bundled = TRUE;
  frame->summed = summed;
  frame->focus = focus;
  return frame;
}

static guint
count_ones (guint64 bits)
{
  return (guint) __builtin_popcountll (bits);
}

/* The row that makes the best example: the longest of those with the most bundles. */
static guint
find_example (const NimFrame *frame)
{
  guint best = 0;

  for (guint row = 1; row < frame->position->n_rows; row++) {
    guint64 value = nim_frame_get_value (frame, row);
    guint64 so_far = nim_frame_get_value (frame, best);

    if (value != NIM_NO_VALUE &&
        (count_ones (value) != count_ones (so_far) ? count_ones (value) > count_ones (so_far)
                                                   : value > so_far))
      best = row;
  }

  return best;
}

/* Among many rows, the focus brings the example into view. */
static NimFrame *
new_example_frame (const NimExplainer *self, NimTableStage stage)
{
  NimFrame *frame = new_bundled_frame (self, stage, 0, 0);

  if (self->position->n_rows > MAX_ROWS_IN_VIEW)
    nim_frame_mark_row (frame, NIM_MARK_FOCUS, find_example (frame), NULL);
  return frame;
}

static char *
describe_example (const NimFrame *frame, guint row)
{
  guint64 value = nim_frame_get_value (frame, row);
  g_autofree char *powers = nim_dup_powers (value, "+");

  if (count_ones (value) == 1)
    /* Translators: a row's letter, and a power of two. */
    return g_strdup_printf (_ ("Row %s makes a single bundle of %s."),
                            NIM_NAME_OF_ROW (frame->position, row), powers);
  /* Translators: as in "In row C, 7 makes the bundles 4 + 2 + 1." */
  return g_strdup_printf (_ ("In row %s, %s makes the bundles %s."),
                          NIM_NAME_OF_ROW (frame->position, row), NIM_NUMBER (value), powers);
}

static gboolean
has_stand_ins (const NimFrame *frame)
{
  for (guint i = 0; frame->n_columns <= MAX_COLUMNS_DRAWN && i < frame->position->n_parts; i++) {
    const NimPart *part = &frame->position->parts[i];

    if (!part->rule->klass->is_nim && nim_frame_get_value (frame, part->first_row) > 0)
      return TRUE;
  }

  return FALSE;
}

static void
explain_bundles (NimExplainer *self)
{
  NimFrame *frame = new_example_frame (self, NIM_TABLE_POWERS);
  g_autofree char *example = describe_example (frame, find_example (frame));
  const char *method =
      _ ("Make bundles of 1, 2, 4, 8 and so on, always the biggest that fits first.");
  char *text;

  if (nim_position_is_plain_nim (frame->position))
    text = g_strjoin (" ", method, example, NULL);
  else if (has_stand_ins (frame))
    text = g_strjoin (
        " ", _ ("Swap each row that has its own rule for blue matches, as many as its value."),
        method, example, NULL);
  else
    text = g_strjoin (" ", _ ("Each row now counts as a Nim row as long as its value."), method,
                      example, NULL);

  nim_steps_add (self->steps, NIM_STEP_COLUMNS, "bundles",
                 g_strdup (nim_position_is_plain_nim (frame->position) ? _ ("Bundle each row")
                                                                       : _ ("Bundle each value")),
                 text, frame);
}

static void
explain_digits (NimExplainer *self)
{
  NimFrame *frame = new_example_frame (self, NIM_TABLE_DIGITS);
  guint row = find_example (frame);
  guint64 value = nim_frame_get_value (frame, row);

  nim_steps_add (self->steps, NIM_STEP_COLUMNS, "digits",
                 g_strdup (_ ("The bundles are binary digits")),
                 /* Translators: a row's letter, a number, and that number in binary. */
                 g_strdup_printf (_ ("Write 1 where a row has a bundle and 0 where it has none. "
                                     "For row %s, %s is written %s."),
                                  NIM_NAME_OF_ROW (self->position, row), NIM_NUMBER (value),
                                  NIM_BINARY (value)),
                 frame);
}

static char *
describe_column (const NimFrame *frame, guint column)
{
  g_autofree char *power = nim_dup_power (column);
  guint count = nim_frame_count_ones (frame, column);
  guint first = 0;

  while (count > 0 && !nim_frame_has_one (frame, first, column))
    first++;

  if (count == 0)
    return g_strdup_printf (
        /* Translators: %s is a number of matches. */
        _ ("No row has a bundle of %s. Nothing is left over, so write 0 under the line."), power);
  if (count == 1)
    return g_strdup_printf (
        /* Translators: a row's letter, and a power of two. */
        _ ("Only row %s has a bundle of %s. It has no partner, so write 1 under the line."),
        NIM_NAME_OF_ROW (frame->position, first), power);
  if (count % 2 == 0)
    /* Translators: a number of rows, and a power of two. */
    return g_strdup_printf (ngettext ("%u row has a bundle of %s. They pair off with none left "
                                      "over, so write 0 under the line.",
                                      "%u rows have a bundle of %s. They pair off with none left "
                                      "over, so write 0 under the line.",
                                      count),
                            count, power);
  return g_strdup_printf (
      ngettext (
          /* Translators: a number of rows, and a power of two. */
          "%u row has a bundle of %s. They pair off with one left over, so write 1 under the line.",
          "%u rows have a bundle of %s. They pair off with one left over, so write 1 under the "
          "line.",
          count),
      count, power);
}

static void
explain_column (NimExplainer *self, guint column, guint64 summed)
{
  NimFrame *frame = new_bundled_frame (self, NIM_TABLE_DIGITS, summed, nim_bit (column));
  g_autofree char *id = g_strconcat ("column-", NIM_NUMBER (nim_bit (column)), NULL);
  g_autofree char *name = nim_dup_column_name (column);
  char *title = (nim_frame_get_sum (frame) & nim_bit (column)) != 0
                    /* Translators: %s is like "4s". */
                    ? g_strdup_printf (_ ("The %s column is odd"), name)
                    /* Translators: %s is like "4s". */
                    : g_strdup_printf (_ ("The %s column is even"), name);

  nim_steps_add (self->steps, NIM_STEP_COLUMNS, id, title, describe_column (frame, column), frame);
}

static void
explain_even_columns (NimExplainer *self, guint64 even)
{
  guint count = count_ones (even);

  nim_steps_add (
      self->steps, NIM_STEP_COLUMNS, "even-columns",
      g_strdup_printf (ngettext ("%u column is even", "%u columns are even", count), count),
      g_strdup (_ ("Wherever no bundle is left over, write 0 under the line.")),
      new_bundled_frame (self, NIM_TABLE_DIGITS, even, even));
}

static void
explain_odd_columns (NimExplainer *self, guint64 odd)
{
  guint count = count_ones (odd);

  nim_steps_add (
      self->steps, NIM_STEP_COLUMNS, "odd-columns",
      g_strdup_printf (ngettext ("%u more column is odd", "%u more columns are odd", count), count),
      g_strdup (_ ("Each of them has a bundle with no partner, so write 1 under each.")),
      new_bundled_frame (self, NIM_TABLE_DIGITS, G_MAXUINT64, odd));
}

static char *
describe_sum (guint64 sum)
{
  g_autofree char *powers = NULL;

  if (sum == 0)
    return g_strdup (_ ("Every bundle has a partner, and it’s your move."));

  powers = nim_dup_powers (sum, "+");
  if (count_ones (sum) == 1)
    return g_strdup_printf (
        /* Translators: %s is a power of two. */
        _ ("A bundle of %s is left over, and you can make everything pair off in one move."),
        powers);
  return g_strdup_printf (
      /* Translators: as in "… make 4 + 1 = 5, and …" */
      _ ("The bundles left over make %s = %s, and you can make everything pair off in one move."),
      powers, NIM_NUMBER (sum));
}

static void
add_sum (NimExplainer *self, char *text, NimFrame *frame)
{
  guint64 sum = nim_frame_get_sum (frame);

  nim_steps_add (self->steps, NIM_STEP_SUM, "sum",
                 /* Translators: the placeholder is a value, such as 5. */
                 g_strdup_printf (_ ("The nim-sum is %s"), NIM_NUMBER (sum)),
                 nim_step_conclude (text, sum != 0), frame);
}

/* The table names its total as soon as the last column is done, so the words do too. */
static void
name_nim_sum (NimStep *step)
{
  g_autofree char *text = step->text;

  step->text = g_strjoin (" ", text, _ ("The finished number is called the nim-sum."), NULL);
}

static void
pair_off (NimExplainer *self, const NimFrame *table)
{
  guint64 sum = nim_frame_get_sum (table);
  guint64 left = nim_frame_get_columns (table);

  if (table->n_columns > MAX_COLUMN_STEPS && left != sum) {
    explain_even_columns (self, left & ~sum);
    left = sum;
  }
  while (left != 0) {
    guint column = nim_count_digits (left) - 1;

    left &= ~nim_bit (column);
    explain_column (self, column, ~left);
    if (count_ones (left) >= MAX_COLUMN_STEPS) {
      explain_odd_columns (self, left);
      break;
    }
  }

  name_nim_sum (self->steps->pdata[self->steps->len - 1]);
}

void
nim_explain_columns (NimExplainer *self)
{
  g_autoptr (NimFrame) table = nim_explain_new_table_frame (self->analysis);
  guint64 sum = nim_frame_get_sum (table);

  if (nim_frame_get_value (table, find_example (table)) == 0) {
    add_sum (self,
             g_strdup (_ ("What doesn’t cancel out is called the nim-sum. Here every value is 0, "
                          "so nothing is left.")),
             g_steal_pointer (&table));
    return;
  }

  explain_bundles (self);
  if (table->n_columns > 1)
    explain_digits (self);
  pair_off (self, table);
  add_sum (self, describe_sum (sum), new_bundled_frame (self, NIM_TABLE_DIGITS, G_MAXUINT64, sum));
}
