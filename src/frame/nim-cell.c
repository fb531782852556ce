#include "frame/nim-cell.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

NimCell
nim_cell_for_value (guint64 value, guint64 size, const NimPeriod *period)
{
  guint64 start = period != NULL ? MAX (period->preperiod, 1) : 0;
  guint64 rise = 0;

  if (period != NULL && period->saltus > 0 && size >= start)
    rise =
        (size - start) / period->period % NIM_N_HUES * (period->saltus % NIM_N_HUES) % NIM_N_HUES;

  return (NimCell){ .state = NIM_CELL_FILLED,
                    .meaning = value == 0 ? NIM_CELL_LOSING : NIM_CELL_VALUE,
                    .hue = (guint) ((value % NIM_N_HUES + NIM_N_HUES - rise) % NIM_N_HUES) };
}

void
nim_cell_fill (NimCell *self, const char *text, NimCellMeaning meaning)
{
  self->state = NIM_CELL_FILLED;
  self->meaning = meaning;
  self->text = g_strdup (text);
}

void
nim_cell_fill_value (NimCell *self, guint64 value)
{
  NimCell like = nim_cell_for_value (value, 0, NULL);

  nim_cell_fill (self, NIM_NUMBER (value), like.meaning);
  self->hue = like.hue;
}

void
nim_cell_fill_outcome (NimCell *self, gboolean losing)
{
  if (losing)
    /* Translators: the first letter of your word for a trap, which the player to move loses. */
    nim_cell_fill (self, C_ ("outcome", "T"), NIM_CELL_LOSING);
  else
    /* Translators: the first letter of your word for a win. */
    nim_cell_fill (self, C_ ("outcome", "W"), NIM_CELL_NEUTRAL);

  /* Translators: read aloud after the name of a position. */
  self->word = losing ? _ ("a trap") : _ ("a win");
}

const char *
nim_cell_get_spoken (const NimCell *self)
{
  if (self->state != NIM_CELL_FILLED)
    return _ ("empty");
  return self->word != NULL ? self->word : self->text;
}
