#include "frame/nim-handwork.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

guint64
nim_handwork_get_paired (const NimHandwork *self, guint row)
{
  guint64 paired = 0;

  for (guint other = 0; other < NIM_MAX_HANDLED_ROWS; other++)
    paired |= self->pairs[row][other];
  return paired;
}

guint64
nim_handwork_count_loose (const NimFrame *frame, guint row)
{
  return frame->position->rows[row] - frame->handwork->tied[row];
}

gboolean
nim_handwork_offers (const NimFrame *frame, guint row, guint64 size)
{
  const NimHandwork *work = frame->handwork;

  if (work->kind == NIM_HANDWORK_FLIPPING || work->kind == NIM_HANDWORK_TYING)
    return (work->fixed_rows >> row & 1) == 0;
  return ((work->tied[row] | frame->position->rows[row]) & size) != 0 ||
         size <= nim_handwork_count_loose (frame, row);
}

char *
nim_handwork_dup_name (const NimFrame *frame, guint row, guint64 size)
{
  const NimHandwork *work = frame->handwork;
  const char *letter = NIM_ROW_NAME (row);
  const char *number = NIM_NUMBER (size);
  gboolean is_tied = (work->tied[row] & size) != 0;

  if (work->kind == NIM_HANDWORK_FLIPPING && is_tied)
    /* Translators: read aloud; a row's letter, and a power of two. */
    return g_strdup_printf (_ ("Row %s, digit for %s: 1"), letter, number);
  if (work->kind == NIM_HANDWORK_FLIPPING)
    /* Translators: read aloud; a row's letter, and a power of two. */
    return g_strdup_printf (_ ("Row %s, digit for %s: 0"), letter, number);
  if (!is_tied)
    /* Translators: read aloud; a row's letter, and a power of two. */
    return g_strdup_printf (_ ("Row %s, no bundle of %s"), letter, number);
  if ((work->picked[row] & size) != 0)
    /* Translators: read aloud; a row's letter, and a power of two. */
    return g_strdup_printf (_ ("Row %s, bundle of %s, picked up"), letter, number);
  if ((nim_handwork_get_paired (work, row) & size) != 0)
    /* Translators: read aloud; a row's letter, and a power of two. */
    return g_strdup_printf (_ ("Row %s, bundle of %s, paired"), letter, number);
  if ((frame->summed & nim_frame_get_sum (frame) & size) != 0)
    /* Translators: read aloud; a row's letter, and a power of two. */
    return g_strdup_printf (_ ("Row %s, bundle of %s, one of this size is left over"), letter,
                            number);
  /* Translators: read aloud; a row's letter, and a power of two. */
  return g_strdup_printf (_ ("Row %s, bundle of %s"), letter, number);
}
