/* The approaches by values: the nim-sum of several games, and the value of one game alone. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

static gboolean
has_values (NimExplainer *self)
{
  return self->analysis->values != NULL;
}

/* The bundles are boxed where the matches lie, or failing that written beside them. Those of the
 * size @lit, if it is not 0, stand out. */
static NimFrame *
new_bundles_frame (NimExplainer *self, guint64 lit)
{
  NimFrame *frame = nim_frame_new (self->position);

  if (nim_position_is_plain_nim (self->position) && nim_frame_can_box_bundles (frame)) {
    for (guint row = 0; row < self->position->n_rows; row++)
      nim_frame_box_bundles (frame, row, lit, "");
  } else {
    nim_frame_set_table (frame, NIM_TABLE_POWERS, self->analysis->values);
    frame->focus = lit;
  }

  return frame;
}

static NimStep *
aim_for_pairs (NimExplainer *self)
{
  gboolean misere = self->position->misere;

  if (nim_position_is_plain_nim (self->position))
    return nim_explain_new_aim (
        self, g_strdup (_ ("Leave every bundle with a partner")),
        g_strdup (misere
                      ? _ ("If the rows make bundles of 1, 2, 4, 8 and so on that all pair off, "
                           "and aren’t all 1s, that’s a trap: whoever has to move from it loses.")
                      : _ ("If the rows make bundles of 1, 2, 4, 8 and so on that all pair off, "
                           "that’s a trap: whoever has to move from it loses.")),
        new_bundles_frame (self, 0));

  return nim_explain_new_aim (
      self, g_strdup (_ ("Leave values that cancel out")),
      g_strdup (misere
                    ? _ ("Each row plays like a Nim row of some size, called its value, and if the "
                         "values cancel out and some are above 1, that’s a trap: whoever has to "
                         "move from it loses.")
                    : _ ("Each row plays like a Nim row of some size, called its value, and if the "
                         "values cancel out, that’s a trap: whoever has to move from it loses.")),
      nim_explain_new_values_frame (self, 0));
}

static NimStep *
find_odd_bundle (NimExplainer *self)
{
  g_autoptr (NimFrame) table = nim_explain_new_table_frame (self->analysis);
  guint column = nim_count_digits (nim_frame_get_sum (table)) - 1;
  g_autofree char *power = nim_dup_power (column);

  return nim_step_new (
      /* Translators: %s is a power of two. */
      "clue", g_strdup_printf (_ ("A bundle of %s has no partner"), power),
      g_strdup (nim_position_is_plain_nim (self->position)
                    ? _ ("Find a row that has one. What would that row have to be for everything "
                         "to pair off?")
                    : _ ("Tie the values into bundles of 1, 2, 4, 8 and so on. Change one value so "
                         "that they all pair off.")),
      new_bundles_frame (self, nim_bit (column)));
}

static void
explain_sum (NimExplainer *self)
{
  gboolean misere = self->position->misere;
  gboolean wins = self->analysis->outcome == NIM_OUTCOME_WIN;

  if (misere)
    nim_explain_misere_opening (self);
  nim_explain_values (self);
  nim_explain_columns (self);
  nim_explain_textbook (self);
  if (misere && !wins)
    g_ptr_array_add (self->steps, nim_explain_new_endgame_step (self));
  nim_explain_targets (self);
  if (misere && wins)
    g_ptr_array_add (self->steps, nim_explain_new_endgame_step (self));
}

const NimApproach nim_approach_sum = {
  .fits = has_values,
  .new_aim = aim_for_pairs,
  .explain = explain_sum,
  .new_clue = find_odd_bundle,
  .illustrate = nim_explain_show_sum,
};

static gboolean
is_one_game (NimExplainer *self)
{
  return self->analysis->method == NIM_METHOD_VALUES &&
         nim_position_find_lone_part (self->position) != NULL;
}

static NimStep *
aim_for_zero (NimExplainer *self)
{
  const NimPart *part = nim_position_find_lone_part (self->position);
  NimFrame *frame = nim_explain_new_values_frame (self, 0);

  if (!part->rule->klass->rows_form_one_game)
    frame->grid = nim_explain_new_strip (self, part, NULL, FALSE);
  return nim_explain_new_aim (
      self, g_strdup (_ ("Leave a value of 0")),
      g_strdup (_ ("Each position plays like a Nim row of some size, called its value, and a value "
                   "of 0 is a trap: whoever has to move from it loses.")),
      frame);
}

static const char *
describe_way_to_zero (NimExplainer *self)
{
  return nim_rule_splits (nim_position_find_lone_part (self->position)->rule)
             ? _ ("Leave one row of value 0, or two rows with the same value, which cancel out.")
             : _ ("Some move reaches each smaller value, including 0.");
}

static NimStep *
find_way_to_zero (NimExplainer *self)
{
  g_autoptr (NimStep) aim = aim_for_zero (self);
  NimFrame *frame = nim_frame_copy (aim->frame);

  nim_explain_show_values (self, frame);
  return nim_step_new ("clue", g_strdup (_ ("The value isn’t 0 yet")),
                       g_strdup (describe_way_to_zero (self)), frame);
}

static void
explain_one_game (NimExplainer *self)
{
  nim_explain_values (self);
  nim_explain_add_verdict (
      self, "verdict",
      self->analysis->outcome == NIM_OUTCOME_WIN
          ? find_way_to_zero (self)
          : nim_step_new ("verdict", g_strdup (_ ("The value is 0 already")),
                          g_strdup (_ ("It’s your move, and no move keeps it at 0.")),
                          nim_explain_new_picture (self)));
  nim_explain_ending (self, nim_frame_new (self->position),
                      _ ("Any move changes the value, and your opponent can bring it back to 0."));
}

const NimApproach nim_approach_value = {
  .fits = is_one_game,
  .new_aim = aim_for_zero,
  .explain = explain_one_game,
  .new_clue = find_way_to_zero,
  .illustrate = nim_explain_show_values,
};
