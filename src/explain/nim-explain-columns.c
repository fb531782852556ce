/* Explains the nim-sum: bundles, binary digits, and the columns paired off one by one. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* A table with more columns than this takes them several to a step. */
#define MAX_COLUMN_STEPS 6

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

/* The row that makes the best example: the one with the most bundles. */
static guint
find_example (const NimFrame *frame)
{
  guint best = 0;

  for (guint row = 1; row < frame->position->n_rows; row++) {
    guint64 value = nim_frame_get_value (frame, row);

    if (value != NIM_NO_VALUE &&
        count_ones (value) > count_ones (nim_frame_get_value (frame, best)))
      best = row;
  }

  return best;
}

static void
explain_bundles (NimExplainer *self)
{
  NimFrame *frame = new_bundled_frame (self, NIM_TABLE_POWERS, 0, 0);
  guint row = find_example (frame);
  guint64 value = nim_frame_get_value (frame, row);
  g_autofree char *powers = nim_dup_powers (value, "+");
  g_autofree char *example = NULL;
  gboolean plain = nim_position_is_plain_nim (frame->position);

  if (value == 0)
    example = g_strdup (_ ("Here every value is 0, which makes no bundle."));
  else if (count_ones (value) == 1)
    example =
        /* Translators: a row's letter, and a power of two. */
        g_strdup_printf (_ ("Row %s makes a single bundle of %s."),
                         NIM_NAME_OF_ROW (self->position, row), powers);
  else
    /* Translators: as in "In row C, 7 splits into 4 + 2 + 1." */
    example = g_strdup_printf (_ ("In row %s, %s splits into %s."),
                               NIM_NAME_OF_ROW (self->position, row), NIM_NUMBER (value), powers);

  nim_steps_add (
      self->steps, NIM_STEP_COLUMNS, "bundles",
      g_strdup (plain ? _ ("Bundle each row") : _ ("Bundle each value")),
      g_strjoin (" ",
                 plain ? _ ("Split each row into bundles of 1, 2, 4, 8 and so on, largest first, "
                            "so that no size comes twice.")
                       : _ ("Each game now stands for a Nim row as long as its value. Split those "
                            "into bundles of 1, 2, 4, 8 and so on, largest first."),
                 example, NULL),
      frame);

  nim_steps_add (self->steps, NIM_STEP_COLUMNS, "digits",
                 g_strdup (_ ("The bundles are binary digits")),
                 /* Translators: a row's letter, a number, and that number in binary. */
                 g_strdup_printf (_ ("Write 1 where a row has a bundle and 0 where it has none. "
                                     "For row %s, %s is written %s."),
                                  NIM_NAME_OF_ROW (self->position, row), NIM_NUMBER (value),
                                  NIM_BINARY (value)),
                 new_bundled_frame (self, NIM_TABLE_DIGITS, 0, 0));
}

static char *
describe_column (const NimFrame *frame, guint column)
{
  g_autofree char *power = nim_dup_power (column);
  guint count = 0;
  guint last = 0;

  for (guint row = 0; row < frame->position->n_rows; row++) {
    guint64 value = nim_frame_get_value (frame, row);

    if (value != NIM_NO_VALUE && (value & nim_bit (column)) != 0) {
      count++;
      last = row;
    }
  }

  if (count == 0)
    return g_strdup_printf (
        /* Translators: %s is a number of matches. */
        _ ("No row holds a bundle of %s. Nothing is left over, so this digit of the nim-sum is 0."),
        power);
  if (count == 1)
    /* Translators: a row's letter, and a power of two. */
    return g_strdup_printf (_ ("Only row %s holds a bundle of %s. It has no partner, so this digit "
                               "of the nim-sum is 1."),
                            NIM_NAME_OF_ROW (frame->position, last), power);
  if (count % 2 == 0)
    /* Translators: a number of rows, and a power of two. */
    return g_strdup_printf (ngettext ("%u row holds a bundle of %s. They pair off with none left "
                                      "over, so this digit of the nim-sum is 0.",
                                      "%u rows hold a bundle of %s. They pair off with none left "
                                      "over, so this digit of the nim-sum is 0.",
                                      count),
                            count, power);
  /* Translators: a number of rows, and a power of two. */
  return g_strdup_printf (ngettext ("%u row holds a bundle of %s. They pair off with one left "
                                    "over, so this digit of the nim-sum is 1.",
                                    "%u rows hold a bundle of %s. They pair off with one left "
                                    "over, so this digit of the nim-sum is 1.",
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
      g_strdup (_ ("Where the bundles pair off with none left over, or there are none, the digit "
                   "of the nim-sum is 0.")),
      new_bundled_frame (self, NIM_TABLE_DIGITS, even, even));
}

static void
explain_odd_columns (NimExplainer *self, guint64 odd)
{
  guint count = count_ones (odd);

  nim_steps_add (
      self->steps, NIM_STEP_COLUMNS, "odd-columns",
      g_strdup_printf (ngettext ("%u more column is odd", "%u more columns are odd", count), count),
      g_strdup (_ ("In each of them one bundle is left without a partner, so those digits of the "
                   "nim-sum are 1.")),
      new_bundled_frame (self, NIM_TABLE_DIGITS, G_MAXUINT64, odd));
}

static void
explain_sum (NimExplainer *self, guint64 sum)
{
  g_autofree char *powers = nim_dup_powers (sum, "+");
  char *text;

  if (sum == 0)
    text = g_strdup (_ ("Every bundle has a partner. With a nim-sum of 0, the player to move loses "
                        "(a P-position)."));
  else if (count_ones (sum) == 1)
    /* Translators: %s is a power of two. */
    text = g_strdup_printf (_ ("A bundle of %s is left over. The nim-sum is not 0, so the player "
                               "to move wins (an N-position)."),
                            powers);
  else
    /* Translators: as in "… make 4 + 1 = 5." */
    text = g_strdup_printf (_ ("The bundles left over make %s = %s. That is not 0, so the player "
                               "to move wins (an N-position)."),
                            powers, NIM_NUMBER (sum));

  nim_steps_add (self->steps, NIM_STEP_SUM, "sum",
                 /* Translators: the placeholder is a value, such as 5. */
                 g_strdup_printf (_ ("The nim-sum is %s"), NIM_NUMBER (sum)), text,
                 new_bundled_frame (self, NIM_TABLE_DIGITS, G_MAXUINT64, sum));
}

void
nim_explain_columns (NimExplainer *self)
{
  g_autoptr (NimFrame) table = nim_explain_new_table_frame (self->analysis);
  guint64 sum = nim_frame_get_sum (table);
  guint64 left = nim_frame_get_columns (table);

  explain_bundles (self);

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

  explain_sum (self, sum);
}
