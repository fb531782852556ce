/* Explains a position that one game decides by a theory of its own. The rule supplies the argument,
 * and this adds what every such explanation ends with. */

#include <glib/gi18n.h>

#include "explain/nim-explain-private.h"

static void
explain_other_games (NimExplainer *self, const NimPart *part)
{
  NimFrame *frame = nim_frame_new (self->position);
  g_autofree char *name = nim_part_dup_name (part);

  nim_frame_mark_part (frame, part, NULL);
  nim_steps_add (
      self->steps, NIM_STEP_PLAIN, "others", g_strdup (_ ("The other games cancel out")),
      /* Translators: %s is like "rows A and B". */
      g_strdup_printf (_ ("Their values have the nim-sum 0, so every move among them can "
                          "be answered there. The game in %s decides who wins."),
                       name),
      frame);
}

void
nim_explain_theory (NimExplainer *self)
{
  const NimAnalysis *analysis = self->analysis;
  const NimPart *part = analysis->deciding;
  const NimRuleTheory *theory = part->rule->klass->theory;
  const NimMove *move = analysis->winning_moves->len > 0 ? analysis->winning_moves->pdata[0] : NULL;
  g_autofree char *made = NULL;
  NimFrame *frame;

  if (nim_position_find_theory (analysis->position) == NULL)
    explain_other_games (self, part);
  theory->explain (analysis->position, part, move, self->steps);

  if (move == NULL) {
    frame = nim_frame_new (analysis->position);
    theory->illustrate (frame, part);
    nim_steps_add (self->steps, NIM_STEP_TRY, "try", g_strdup (_ ("Every move spoils it")),
                   g_strdup (_ (theory->restoring)), frame);
    return;
  }

  nim_explain_moves (self, nim_frame_new (analysis->position));

  frame = nim_frame_new_after (analysis->position, move);
  theory->illustrate (frame, &frame->position->parts[move->part]);
  made = nim_move_dup_words (move, analysis->position, NIM_PHRASE_GERUND);
  nim_steps_add (
      self->steps, NIM_STEP_AFTER, "after", g_strdup (_ ("Now the other player loses")),
      nim_position_is_over (frame->position)
          /* Translators: %s is like "taking 4 from row E". */
          ? g_strdup_printf (_ ("After %s, no move is left."), made)
          /* Translators: something like "taking 4 from row E", and then a sentence. */
          : g_strdup_printf (_ ("This is the position after %s. %s"), made, _ (theory->restoring)),
      frame);
}
