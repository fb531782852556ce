/* Explains a position that only a search decides, which is most of those in misère play. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* A strip of outcomes has no period to point to, so it shows many sizes for a pattern to appear. */
#define LONGEST_ROW_IN_FULL 21
#define OUTCOMES_START 10
#define MAX_SIZES_CHECKED 1000

/* The caption says that every size up to @last was checked, but the search has decided only those
 * that play can reach. This decides the rest. */
static gboolean
check_sizes (NimExplainer *self, const NimPart *part, guint64 last)
{
  for (guint64 size = 0; size <= last; size++) {
    if (nim_explain_evaluate (self, part->rule, size) == NIM_NO_VALUE)
      return FALSE;
  }

  return nim_explain_evaluate (self, part->rule, part->rows[0]) != NIM_NO_VALUE;
}

static char *
describe_size (const NimAnalysis *analysis, guint64 size)
{
  const NimMove *move;

  if (analysis->outcome == NIM_OUTCOME_LOSS)
    return g_strdup_printf (
        /* Translators: %s is a number of matches. */
        _ ("Counting up from 0, mark each size won (W) or lost (L) for the player to move. "
           "Every move from %s leaves the other player a won size."),
        NIM_NUMBER (size));

  move = analysis->winning_moves->pdata[0];
  return g_strdup_printf (
      /* Translators: a row's size, and another number. */
      _ ("Counting up from 0, mark each size won (W) or lost (L) for the player to move. "
         "From %s a move leaves the other player %s, a lost size."),
      NIM_NUMBER (size), NIM_NUMBER (size - move->cuts[0].taken));
}

/* Who wins at each size, in misère play where the only moves left shorten one row. */
static void
explain_sizes (NimExplainer *self)
{
  NimPosition *position = self->position;
  const NimPart *part = position->misere ? nim_position_find_lone_part (position) : NULL;
  guint64 size = part != NULL ? part->rows[0] : 0;
  guint64 checked = MIN (size, MAX_SIZES_CHECKED);
  g_autoptr (NimPosition) alone = NULL;
  g_autoptr (NimOptions) options = NULL;
  NimFrame *frame;

  if (part == NULL || part->rule->klass->rows_form_one_game || nim_rule_splits (part->rule) ||
      !check_sizes (self, part, checked))
    return;

  alone = nim_position_new (part, 1, TRUE);
  options = nim_options_new (self->solver, alone, NIM_MAX_OPTIONS_NAMED);
  frame = nim_frame_new_with_grid (
      position,
      nim_explain_new_strip (self, part, options, TRUE,
                             size <= LONGEST_ROW_IN_FULL ? (guint) size : OUTCOMES_START));
  /* Translators: %s is a number of matches. */
  frame->grid->caption = g_strdup_printf (_ ("Every size checked up to %s; no pattern is proved"),
                                          NIM_NUMBER (checked));
  nim_frame_mark_row (frame, NIM_MARK_FOCUS, part->first_row, NULL);

  nim_steps_add (self->steps, NIM_STEP_PLAIN, "sizes",
                 g_strdup_printf (self->analysis->outcome == NIM_OUTCOME_LOSS
                                      /* Translators: %s is a number of matches. */
                                      ? _ ("%s is a lost size")
                                      /* Translators: %s is a number of matches. */
                                      : _ ("%s is a won size"),
                                  NIM_NUMBER (size)),
                 describe_size (self->analysis, size), frame);
}

void
nim_explain_search (NimExplainer *self)
{
  NimPosition *position = self->position;

  nim_steps_add (
      self->steps, NIM_STEP_PLAIN, "search", g_strdup (_ ("The nim-sum does not decide this game")),
      g_strdup (
          position->misere
              ? _ ("Values add up only when the last move wins. Here it loses, and the rule for "
                   "misère Nim does not carry over to other games. So the solver tries every line "
                   "of play.")
              : _ ("No values are used here, so the solver tries every line of play.")),
      nim_frame_new (position));
  nim_steps_add (
      self->steps, NIM_STEP_PLAIN, "backwards", g_strdup (_ ("Work back from the end")),
      g_strdup (
          position->misere
              ? _ ("A player with no move left has won. Before that, the player to move wins if "
                   "some move leaves the other player a lost position, and loses if none does.")
              : _ ("A player with no move left has lost. Before that, the player to move wins if "
                   "some move leaves the other player a lost position, and loses if none does.")),
      nim_frame_new (position));
  explain_sizes (self);

  if (self->analysis->outcome == NIM_OUTCOME_LOSS) {
    nim_steps_add (self->steps, NIM_STEP_TRY, "try", g_strdup (_ ("The player to move loses")),
                   g_strdup (_ ("The search found a winning reply to every move, so this is a "
                                "P-position.")),
                   nim_frame_new (position));
    return;
  }

  nim_steps_add (
      self->steps, NIM_STEP_VERDICT, "verdict", g_strdup (_ ("The player to move wins")),
      g_strdup (
          _ ("The search found a move after which every reply loses, so this is an N-position.")),
      nim_frame_new (position));
  nim_explain_moves (self, nim_frame_new (position));
}
