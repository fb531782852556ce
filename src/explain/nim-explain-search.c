/* Explains a position that only a search decides, which is most of those in misère play. */

#include <glib/gi18n.h>

#include "explain/nim-explain-private.h"

static gboolean
fits (NimExplainer *self)
{
  return TRUE;
}

static NimStep *
new_aim (NimExplainer *self)
{
  return nim_explain_new_aim (self, g_strdup (_ ("Leave the other player in a trap")),
                              g_strdup (_ ("A position where every move can be beaten is a trap: "
                                           "whoever has to move from it loses.")),
                              NULL);
}

static void
explain (NimExplainer *self)
{
  NimPosition *position = self->position;
  gboolean wins = self->analysis->outcome == NIM_OUTCOME_WIN;

  nim_steps_add (self->steps, NIM_STEP_PLAIN, "search", g_strdup (_ ("There’s no short cut here")),
                 g_strdup (position->misere
                               ? _ ("When the last move loses, the usual tricks don’t carry over "
                                    "to this game. So Nimbery tries every way that it could go.")
                               : _ ("Nimbery tries every way that the game could go.")),
                 nim_frame_new (position));
  nim_steps_add (self->steps, NIM_STEP_PLAIN, "backwards", g_strdup (_ ("Work back from the end")),
                 g_strdup (position->misere
                               ? _ ("With no move left, you’ve won. Before that, you win if some "
                                    "move leaves a trap, and you’re in a trap if none does.")
                               : _ ("With no move left, you’ve lost. Before that, you win if some "
                                    "move leaves a trap, and you’re in a trap if none does.")),
                 nim_frame_new (position));
  nim_explain_add_verdict (
      self, "verdict",
      nim_step_new ("verdict",
                    g_strdup (wins ? _ ("You can leave a trap") : _ ("You can’t leave a trap")),
                    g_strdup (wins ? _ ("The search found a move after which every reply loses.")
                                   : _ ("The search found a winning reply to every move.")),
                    nim_frame_new (position)));
  nim_explain_ending (self, nim_frame_new (position),
                      _ ("Every move from here has a winning reply."));
}

const NimApproach nim_approach_search = {
  .fits = fits,
  .new_aim = new_aim,
  .explain = explain,
};
