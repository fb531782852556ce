/* The approach for one board that hides no rows. A search decides, and the rule adds the patterns
 * that are known. */

#include <glib/gi18n.h>

#include "explain/nim-explain-private.h"
#include "game/nim-site-rule.h"

static const NimPart *
find_board (NimExplainer *self)
{
  const NimPart *part = nim_position_find_lone_part (self->position);

  return part != NULL && nim_part_has_sites (part) && part->rule->klass->sites->add_patterns != NULL
             ? part
             : NULL;
}

static gboolean
fits (NimExplainer *self)
{
  return self->analysis->method == NIM_METHOD_VALUES && find_board (self) != NULL;
}

static NimStep *
new_aim (NimExplainer *self)
{
  return nim_approach_search.new_aim (self);
}

static void
add_patterns (NimExplainer *self, GPtrArray *steps)
{
  const NimPart *part = find_board (self);

  part->rule->klass->sites->add_patterns (self->position, part,
                                          nim_explain_choose_move (self->analysis), steps);
}

static NimStep *
new_clue (NimExplainer *self)
{
  g_autoptr (GPtrArray) steps = nim_steps_new ();

  add_patterns (self, steps);
  return nim_step_ref (steps->pdata[steps->len - 1]);
}

static void
explain (NimExplainer *self)
{
  nim_steps_add (
      self->steps, NIM_STEP_PLAIN, "search", g_strdup (_ ("No formula is known")),
      g_strdup (_ ("Nobody has found a rule that solves this whole game. So Nimbery works "
                   "back from the end: you win if some move leaves a trap, and you’re in "
                   "a trap if none does.")),
      nim_frame_new (self->position));
  add_patterns (self, self->steps);
  nim_explain_search_ending (self);
}

const NimApproach nim_approach_patterns = {
  .fits = fits,
  .new_aim = new_aim,
  .explain = explain,
  .new_clue = new_clue,
};
