/* Hints for Nim in which all but one or two rows have an equal twin. Copying wins there, and is
 * easier to see than the bundles. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* Equal rows pair off from the top, so it is the last of an odd number that is left alone. */
static gboolean
is_alone (const NimPosition *position, guint row)
{
  guint earlier = 0;

  for (guint other = 0; other < position->n_rows; other++) {
    if (position->rows[other] != position->rows[row])
      continue;
    if (other > row)
      return FALSE;
    earlier += other < row;
  }

  return position->rows[row] > 0 && earlier % 2 == 0;
}

NimMove *
nim_explain_dup_twinning_move (const NimPosition *position)
{
  guint n_alone = 0;
  guint n_twins = 0;
  guint longest = 0;
  guint64 total = nim_position_xor_sizes (position);

  if (position->misere || position->n_rows > NIM_MAX_ROWS_ON_BOARD ||
      !nim_position_is_plain_nim (position))
    return NULL;

  for (guint row = 0; row < position->n_rows; row++) {
    if (!is_alone (position, row))
      n_twins += position->rows[row] > 0;
    else if (n_alone++ == 0 || position->rows[row] > position->rows[longest])
      longest = row;
  }

  if (n_twins == 0 || n_alone == 0 || n_alone > 2)
    return NULL;
  return nim_move_new_take (position, longest,
                            position->rows[longest] - (position->rows[longest] ^ total));
}

static void
box_twins (NimExplainer *self, NimFrame *frame)
{
  const NimPosition *position = frame->position;

  for (guint row = 0; row < position->n_rows; row++) {
    if (position->rows[row] > 0 && !is_alone (position, row))
      nim_frame_mark_group (frame, (NimCut){ row, 0, position->rows[row] }, NULL);
  }
}

static NimStep *
aim_for_twins (NimExplainer *self)
{
  return nim_explain_new_aim (self, g_strdup (_ ("Give every row a twin")),
                              g_strdup (_ ("Pairs of equal rows are a trap: whoever has to move "
                                           "from them loses, since every move can be copied.")),
                              NULL);
}

static NimStep *
name_lone_rows (NimExplainer *self)
{
  g_auto (NimList) rows = { 0 };

  for (guint row = 0; row < self->position->n_rows; row++) {
    if (is_alone (self->position, row))
      nim_list_add (&rows, NIM_NAME_OF_ROW (self->position, row));
  }

  return nim_step_new ("clue",
                       /* Translators: %s is a row's letter. */
                       g_strdup_printf (rows.length == 1 ? _ ("Row %s has no twin")
                                                         /* Translators: %s is like "A and C". */
                                                         : _ ("Rows %s have no twin"),
                                        nim_list_join (&rows, NIM_LIST_AND)),
                       g_strdup (rows.length == 1
                                     ? _ ("An empty row doesn’t need one.")
                                     : _ ("One move can make them twins of each other.")),
                       nim_explain_new_picture (self));
}

const NimApproach nim_approach_twins = {
  .new_aim = aim_for_twins,
  .new_clue = name_lone_rows,
  .illustrate = box_twins,
};
