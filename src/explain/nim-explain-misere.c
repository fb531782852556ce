/* Explains Nim in which the last match loses. The nim-sum appears only while it is true. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"
#include "solver/nim-misere.h"

/* Marks the rows of one match, numbering them, or else the longer rows. */
static NimFrame *
mark_rows (NimFrame *frame, gboolean singles)
{
  const NimPosition *position = frame->position;
  guint count = 0;

  for (guint row = 0; row < MIN (position->n_rows, NIM_MAX_ROWS_ON_BOARD); row++) {
    if (!nim_position_get_rule (position, row)->klass->is_nim)
      continue;
    if (singles && position->rows[row] == 1)
      /* Translators: a label that counts the rows of one match: "single 1", "single 2" … */
      nim_frame_mark_row (frame, NIM_MARK_FOCUS, row, g_strdup_printf (_ ("single %u"), ++count));
    else if (!singles && position->rows[row] > 1)
      nim_frame_mark_row (frame, NIM_MARK_FOCUS, row, NULL);
  }

  return frame;
}

/* Rows of other rules are here only if they have no move, and the counts leave them out. */
static void
explain_dead_rows (NimExplainer *self)
{
  NimPosition *position = self->position;
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  g_auto (NimList) rows = { 0 };

  for (guint row = 0; row < position->n_rows; row++) {
    if (position->rows[row] == 0 || nim_position_get_rule (position, row)->klass->is_nim)
      continue;
    nim_list_add (&rows, NIM_NAME_OF_ROW (self->position, row));
    if (row < NIM_MAX_ROWS_ON_BOARD)
      nim_frame_mark_row (frame, NIM_MARK_FOCUS, row, NULL);
  }
  if (rows.length == 0)
    return;

  nim_steps_add (
      self->steps, NIM_STEP_PLAIN, "dead",
      /* Translators: %s is a row's letter. */
      g_strdup_printf (rows.length == 1 ? _ ("Leave row %s out")
                                        /* Translators: %s is like "A and C". */
                                        : _ ("Leave rows %s out"),
                       nim_list_join (&rows, NIM_LIST_AND)),
      g_strdup (_ ("No move is possible there, so those matches take no part in the game. What "
                   "follows counts the Nim rows only.")),
      g_steal_pointer (&frame));
}

static void
explain_opening (NimExplainer *self)
{
  NimPosition *position = self->position;

  nim_steps_add (self->steps, NIM_STEP_PLAIN, "misere",
                 g_strdup (_ ("The last match loses, but not yet")),
                 g_strdup (_ ("While at least two rows hold more than one match, the same moves "
                              "win as in ordinary Nim. Only the endgame differs.")),
                 mark_rows (nim_frame_new (position), FALSE));
  nim_explain_columns (self);
  nim_explain_targets (self);
  nim_steps_add (
      self->steps, NIM_STEP_PLAIN, "endgame", g_strdup (_ ("Change plan in the endgame")),
      g_strdup (_ ("Whoever keeps leaving a nim-sum of 0 will be the one to move when just one row "
                   "has 2 or more. That player then leaves an odd number of single matches.")),
      nim_frame_ref (((NimStep *) self->steps->pdata[self->steps->len - 1])->frame));
}

static void
explain_single_matches (NimExplainer *self, const NimMisereCount *count)
{
  guint singles = count->singles;
  char *text =
      singles % 2 == 1
          ? g_strdup_printf (ngettext ("There is %u. That is odd, so the player to move takes the "
                                       "last one and loses (a P-position).",
                                       "There are %u. That is odd, so the player to move takes the "
                                       "last one and loses (a P-position).",
                                       singles),
                             singles)
          : g_strdup_printf (ngettext ("There is %u. That is even, so the other player takes the "
                                       "last one, and the player to move wins (an N-position).",
                                       "There are %u. That is even, so the other player takes the "
                                       "last one, and the player to move wins (an N-position).",
                                       singles),
                             singles);

  nim_steps_add (self->steps, NIM_STEP_PLAIN, "misere",
                 g_strdup (_ ("Only single matches are left")),
                 g_strdup (_ ("Every move takes exactly one match, and the last match loses. All "
                              "that matters is how many there are.")),
                 nim_frame_new (self->position));
  nim_steps_add (self->steps, NIM_STEP_PLAIN, "singles", g_strdup (_ ("Count them")), text,
                 mark_rows (nim_frame_new (self->position), TRUE));
}

static void
explain_last_long_row (NimExplainer *self, const NimMisereCount *count)
{
  const NimMove *move = self->analysis->winning_moves->pdata[0];
  const char *name = NIM_NAME_OF_ROW (self->position, move->cuts[0].row);
  guint singles = count->singles;
  char *text =
      singles % 2 == 1
          ? g_strdup_printf (
                /* Translators: a number of matches, and a row's letter. */
                ngettext ("The other rows hold %u single match. That is odd already, so row %s "
                          "must go altogether. The player to move wins (an N-position).",
                          "The other rows hold %u single matches. That is odd already, so row %s "
                          "must go altogether. The player to move wins (an N-position).",
                          singles),
                singles, name)
          : g_strdup_printf (
                /* Translators: a number of matches, and a row's letter. */
                ngettext ("The other rows hold %u single match. That is even, so row %s must keep "
                          "one. The player to move wins (an N-position).",
                          "The other rows hold %u single matches. That is even, so row %s must "
                          "keep one. The player to move wins (an N-position).",
                          singles),
                singles, name);

  nim_steps_add (self->steps, NIM_STEP_PLAIN, "misere", g_strdup (_ ("This is the endgame")),
                 g_strdup_printf (
                     /* Translators: %s is a row's letter. */
                     _ ("The last match loses, and only row %s holds more than one. Making the "
                        "nim-sum 0 would now lose. Leave an odd number of single matches instead."),
                     name),
                 mark_rows (nim_frame_new (self->position), FALSE));
  nim_steps_add (self->steps, NIM_STEP_PLAIN, "singles", g_strdup (_ ("Count the single matches")),
                 text, mark_rows (nim_frame_new (self->position), TRUE));
}

static void
explain_ending (NimExplainer *self)
{
  const NimAnalysis *analysis = self->analysis;

  if (analysis->outcome == NIM_OUTCOME_LOSS) {
    nim_steps_add (self->steps, NIM_STEP_TRY, "try", g_strdup (_ ("No move helps")),
                   g_strdup (_ ("Each round takes two matches, so an odd number always comes back, "
                                "down to the last one.")),
                   nim_frame_new (analysis->position));
    return;
  }

  nim_explain_moves (self, nim_frame_new (analysis->position));
  nim_steps_add (
      self->steps, NIM_STEP_AFTER, "after", g_strdup (_ ("An odd number is left")),
      g_strdup (_ ("The players now take one match each in turn. The other player takes the first, "
                   "and so also the last.")),
      mark_rows (nim_frame_new_after (analysis->position, analysis->winning_moves->pdata[0]),
                 TRUE));
}

void
nim_explain_misere (NimExplainer *self)
{
  NimMisereCount count;

  nim_misere_count (self->position, &count);
  explain_dead_rows (self);
  if (count.long_rows >= 2) {
    explain_opening (self);
    return;
  }

  if (count.long_rows == 0)
    explain_single_matches (self, &count);
  else
    explain_last_long_row (self, &count);
  explain_ending (self);
}
