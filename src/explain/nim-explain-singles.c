/* Positions that are decided by counting single matches: Nim with no longer row, and the misère
 * endgame. In other subtraction games, a row of value 1 plays the part of a single match. */

#include <glib/gi18n.h>

#include "explain/nim-explain-private.h"
#include "solver/nim-misere.h"

static gboolean
fits (NimExplainer *self)
{
  if (self->position->misere)
    return nim_explain_is_endgame (self->analysis);

  return self->analysis->values != NULL && nim_explain_has_only_nim (self->position) &&
         nim_misere_count_values (self->analysis->values).long_rows == 0;
}

static gboolean
is_single (const NimFrame *frame, guint row)
{
  if (frame->values != NULL)
    return nim_frame_get_value (frame, row) == 1;
  return frame->position->rows[row] == 1 &&
         nim_position_get_rule (frame->position, row)->klass->is_nim;
}

void
nim_explain_count_singles (NimFrame *frame)
{
  guint count = 0;

  for (guint row = 0; row < MIN (frame->position->n_rows, NIM_MAX_ROWS_ON_BOARD); row++) {
    if (is_single (frame, row))
      /* Translators: a label that counts rows: "number 1", "number 2" … */
      nim_frame_mark_row (frame, NIM_MARK_FOCUS, row, g_strdup_printf (_ ("number %u"), ++count));
  }
}

static NimFrame *
new_counting_frame (NimExplainer *self)
{
  NimFrame *frame = nim_frame_new (self->position);

  if (!nim_explain_has_only_nim (self->position))
    nim_explain_show_values (self, frame);
  nim_explain_count_singles (frame);
  return frame;
}

static const char *
name_turn (gboolean yours, gboolean last)
{
  if (last)
    /* Translators: a label beside a single match. */
    return yours ? _ ("you take the last one")
                 /* Translators: a label beside a single match. */
                 : _ ("they take the last one");
  /* Translators: a label beside a single match, which you will take. */
  return yours ? _ ("yours")
               /* Translators: a label beside a single match, which the other player will take. */
               : _ ("theirs");
}

/* Deals out the single matches in turn, once there are no others. */
static void
illustrate (NimExplainer *self, NimFrame *frame)
{
  gboolean yours = frame->move == NULL;
  NimMisereCount count;

  if (!nim_explain_has_only_nim (self->position)) {
    nim_explain_show_values (self, frame);
    return;
  }

  nim_misere_count (frame->position, &count);
  for (guint row = 0;
       count.long_rows == 0 && row < MIN (frame->position->n_rows, NIM_MAX_ROWS_ON_BOARD); row++) {
    if (!is_single (frame, row))
      continue;
    count.singles--;
    nim_frame_mark_row (frame, count.singles == 0 ? NIM_MARK_FOCUS : NIM_MARK_NOTE, row,
                        g_strdup (name_turn (yours, count.singles == 0)));
    yours = !yours;
  }
}

static NimStep *
new_aim (NimExplainer *self)
{
  const char *title = _ ("Leave an odd number of single matches");
  const char *text = _ ("An odd number of rows with just one match each is a trap: whoever has to "
                        "move from it loses.");

  if (!nim_explain_has_only_nim (self->position)) {
    title = _ ("Leave an odd number of 1s");
    text = _ ("Each row counts as a number, called its value, and an odd number of 1s with nothing "
              "bigger is a trap: whoever has to move from it loses.");
  } else if (!self->position->misere) {
    title = _ ("Leave an even number of single matches");
    text = _ ("An even number of rows with just one match each is a trap: whoever has to move from "
              "it loses.");
  } else if (nim_position_find_lone_part (self->position) != NULL) {
    title = _ ("Leave just one match");
    text = _ ("A single match is a trap: whoever has to move from it loses.");
  }

  return nim_explain_new_aim (self, g_strdup (title), g_strdup (text), new_counting_frame (self));
}

/* What the one row above 1 must become, beside that many @singles. */
static char *
describe_long_row (NimExplainer *self, guint singles)
{
  const char *name =
      NIM_NAME_OF_ROW (self->position, nim_explain_choose_move (self->analysis)->cuts[0].row);

  if (!nim_explain_has_only_nim (self->position))
    /* Translators: a row's letter, and 0 or 1. */
    return g_strdup_printf (_ ("To leave an odd number, bring row %s down to the value %u."), name,
                            1 - singles % 2);
  /* Translators: %s is a row's letter. */
  return g_strdup_printf (singles % 2 == 1 ? _ ("To keep it odd, take all of row %s.")
                                           /* Translators: %s is a row's letter. */
                                           : _ ("To make it odd, leave one match in row %s."),
                          name);
}

static NimStep *
new_clue (NimExplainer *self)
{
  NimMisereCount count = nim_misere_count_values (self->analysis->values);
  g_autofree char *parity =
      /* Translators: %u is how many were counted. */
      g_strdup_printf (count.singles % 2 == 1 ? _ ("You count %u, which is odd.")
                                              /* Translators: %u is how many were counted. */
                                              : _ ("You count %u, which is even."),
                       count.singles);
  g_autofree char *change = NULL;

  if (count.long_rows > 0)
    change = describe_long_row (self, count.singles);
  else if (self->analysis->outcome == NIM_OUTCOME_WIN)
    change = g_strdup (_ ("One move changes that."));

  return nim_step_new ("clue",
                       g_strdup (nim_explain_has_only_nim (self->position)
                                     ? _ ("Count the single matches")
                                     : _ ("Count the 1s")),
                       g_strjoin (" ", parity, change, NULL), new_counting_frame (self));
}

static void
explain_choice (NimExplainer *self)
{
  guint row = nim_explain_choose_move (self->analysis)->cuts[0].row;
  NimFrame *frame = nim_frame_new (self->position);

  nim_frame_mark_row (frame, NIM_MARK_FOCUS, row, NULL);
  nim_steps_add (self->steps, NIM_STEP_PLAIN, "misere", g_strdup (_ ("This is the endgame")),
                 /* Translators: %s is a row's letter. */
                 g_strdup_printf (_ ("Only row %s has more than one match. You can take all of it, "
                                     "or leave one, so you choose between odd and even."),
                                  NIM_NAME_OF_ROW (self->position, row)),
                 frame);
}

static void
explain (NimExplainer *self)
{
  gboolean only_nim = nim_explain_has_only_nim (self->position);
  NimFrame *frame = nim_frame_new (self->position);

  if (!only_nim) {
    nim_explain_misere_opening (self);
    nim_explain_values (self);
    nim_explain_show_values (self, frame);
  } else if (nim_misere_count_values (self->analysis->values).long_rows > 0) {
    explain_choice (self);
  } else {
    nim_steps_add (
        self->steps, NIM_STEP_PLAIN, self->position->misere ? "misere" : "turns",
        g_strdup (_ ("Only single matches are left")),
        g_strdup (_ ("Every move takes exactly one, so all that matters is how many there are.")),
        nim_explain_new_picture (self));
  }

  nim_explain_add_verdict (self, "singles", new_clue (self));
  nim_explain_ending (self, frame,
                      only_nim ? _ ("From here the players just take turns, one match each.")
                               : _ ("Every move changes one value. Unless that ends the game, your "
                                    "opponent can get back to an odd number of 1s."));
}

const NimApproach nim_approach_singles = {
  .fits = fits,
  .new_aim = new_aim,
  .explain = explain,
  .new_clue = new_clue,
  .illustrate = illustrate,
};
