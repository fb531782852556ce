/* Explains a position that one game decides by a theory of its own. The rule supplies the argument,
 * and this adds what every such explanation begins and ends with. */

#include <glib/gi18n.h>

#include "explain/nim-explain-private.h"

static gboolean
fits (NimExplainer *self)
{
  return self->analysis->method == NIM_METHOD_THEORY;
}

static const NimRuleTheory *
get_theory (NimExplainer *self)
{
  return self->analysis->deciding->rule->klass->theory;
}

/* A move in another game may have split a row before the deciding one. */
static void
illustrate (NimExplainer *self, NimFrame *frame)
{
  guint index = (guint) (self->analysis->deciding - self->position->parts);

  if (frame->move != NULL && frame->move->part < index)
    index += frame->position->n_parts - self->position->n_parts;
  get_theory (self)->illustrate (frame, &frame->position->parts[index]);
}

static NimFrame *
new_sketch (NimExplainer *self)
{
  NimFrame *frame;

  if (get_theory (self)->sketch == NULL)
    return nim_explain_new_picture (self);

  frame = nim_frame_new (self->position);
  get_theory (self)->sketch (frame, self->analysis->deciding);
  return frame;
}

static NimStep *
new_aim (NimExplainer *self)
{
  const NimRuleTheory *theory = get_theory (self);

  return nim_explain_new_aim (self, g_strdup (_ (theory->aim)),
                              theory->dup_goal != NULL ? theory->dup_goal (self->analysis->deciding)
                                                       : g_strdup (_ (theory->goal)),
                              new_sketch (self));
}

static NimStep *
new_clue (NimExplainer *self)
{
  return nim_step_new ("clue", g_strdup (_ ("How to find a trap")),
                       g_strdup (_ (get_theory (self)->hint)), new_sketch (self));
}

static void
explain_other_games (NimExplainer *self, const NimPart *part)
{
  NimFrame *frame = nim_frame_new (self->position);
  g_autofree char *name = nim_part_dup_name (part);

  nim_frame_mark_part (frame, part, NULL);
  nim_steps_add (self->steps, NIM_STEP_PLAIN, "others", g_strdup (_ ("The other games cancel out")),
                 /* Translators: %s is like "rows A and B". */
                 g_strdup_printf (_ ("By themselves they make a trap, so any move among them can "
                                     "be answered there. The game in %s decides who wins."),
                                  name),
                 frame);
}

static void
explain (NimExplainer *self)
{
  const NimPart *part = self->analysis->deciding;

  if (nim_position_find_theory (self->position) == NULL)
    explain_other_games (self, part);
  get_theory (self)->explain (self->position, part, nim_explain_choose_move (self->analysis),
                              self->steps);
  nim_explain_ending (self, nim_explain_new_picture (self), _ (get_theory (self)->restoring));
}

const NimApproach nim_approach_theory = {
  .fits = fits,
  .new_aim = new_aim,
  .explain = explain,
  .new_clue = new_clue,
  .illustrate = illustrate,
};
