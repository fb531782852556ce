/* The tricks that need no arithmetic: take a lone row, or leave two equal rows and copy. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* Finds the two parts that have a move, if there are just two. */
static gboolean
find_pair (const NimPosition *position, const NimPart *pair[2])
{
  guint count = 0;

  for (guint i = 0; i < position->n_parts; i++) {
    if (!nim_part_has_move (&position->parts[i]))
      continue;
    if (count == 2)
      return FALSE;
    pair[count++] = &position->parts[i];
  }

  return count == 2;
}

/* Other rows that only get shorter keep to their pattern of traps, right to the end. */
static gboolean
can_take_all (NimExplainer *self)
{
  const NimPart *part = nim_position_find_lone_part (self->position);
  const NimMove *move = nim_explain_choose_move (self->analysis);

  return part != NULL && move != NULL &&
         (part->rule->klass->is_nim || nim_rule_splits (part->rule)) &&
         move->cuts[0].taken == part->rows[0];
}

static void
box_whole_row (NimExplainer *self, NimFrame *frame)
{
  const NimPart *part = nim_position_find_lone_part (frame->position);

  if (part != NULL)
    nim_frame_mark_group (frame, (NimCut){ part->first_row, 0, part->rows[0] }, NULL);
}

static NimStep *
aim_for_whole_row (NimExplainer *self)
{
  return nim_explain_new_aim (
      self, g_strdup (_ ("Go for the last match")),
      g_strdup (
          _ ("There’s only one row to play in, and nothing stops you from taking all of it.")),
      NULL);
}

static void
explain_whole_row (NimExplainer *self)
{
  nim_explain_add_verdict (self, "verdict",
                           nim_step_new ("verdict", g_strdup (_ ("Take the whole row")),
                                         g_strdup (_ ("That leaves your opponent with no move.")),
                                         nim_explain_new_picture (self)));
  nim_explain_moves (self, nim_frame_new (self->position));
}

const NimApproach nim_approach_whole_row = {
  .fits = can_take_all,
  .new_aim = aim_for_whole_row,
  .explain = explain_whole_row,
  .illustrate = box_whole_row,
};

/* In misère play a row of one match is already the endgame. */
static gboolean
is_two_nim_rows (NimExplainer *self)
{
  const NimPart *pair[2];

  return find_pair (self->position, pair) && pair[0]->rule->klass->is_nim &&
         pair[1]->rule->klass->is_nim &&
         (!self->position->misere || MIN (pair[0]->rows[0], pair[1]->rows[0]) > 1);
}

/* Boxes as many matches in each of two rows as the shorter one has. */
static void
box_equal_shares (NimExplainer *self, NimFrame *frame)
{
  const NimPart *pair[2];

  for (guint i = 0; i < 2 && find_pair (frame->position, pair); i++)
    nim_frame_mark_group (
        frame, (NimCut){ pair[i]->first_row, 0, MIN (pair[0]->rows[0], pair[1]->rows[0]) }, NULL);
}

static NimStep *
aim_for_equal_rows (NimExplainer *self)
{
  return nim_explain_new_aim (
      self, g_strdup (_ ("Leave two equal rows")),
      g_strdup (
          self->position->misere
              ? _ ("Two equal rows of 2 or more are a trap: whoever has to move from them loses.")
              : _ ("Two equal rows are a trap: whoever has to move from them loses.")),
      NULL);
}

static NimStep *
compare_rows (NimExplainer *self)
{
  NimFrame *frame = nim_explain_new_picture (self);
  const NimMove *move = nim_explain_choose_move (self->analysis);

  if (move == NULL)
    return nim_step_new ("clue", g_strdup (_ ("The rows are equal already")),
                         g_strdup (_ ("It’s your move, and any move makes them unequal.")), frame);

  /* Translators: a label beside the matches by which one row is longer than the other. */
  nim_frame_mark_group (frame, move->cuts[0], g_strdup (_ ("extra")));
  return nim_step_new (
      "clue",
      /* Translators: %s is a row's letter. */
      g_strdup_printf (_ ("Row %s is longer"), NIM_NAME_OF_ROW (self->position, move->cuts[0].row)),
      g_strdup (_ ("You can take all its extra matches in one move.")), frame);
}

/* Shows one move and its copy, in the position after the winning move. */
static void
explain_copying (NimExplainer *self)
{
  const NimMove *winning = nim_explain_choose_move (self->analysis);
  g_autoptr (NimFrame) frame = NULL;
  const NimPart *pair[2];

  if (winning == NULL)
    return;
  frame = nim_frame_new_after (self->position, winning);
  if (!find_pair (frame->position, pair))
    return;

  for (guint i = 0; i < 2; i++) {
    g_autoptr (NimMove) move =
        nim_move_new (frame->position, (guint) (pair[i] - frame->position->parts));

    pair[i]->rule->klass->next_move (pair[i], move);
    nim_frame_mark_move (
        frame, NIM_MARK_CHOSEN, move,
        /* Translators: a label beside the other player's move. */
        g_strdup (i == 0 ? _ ("their move")
                         /* Translators: a label beside the same move in a second row. */
                         : _ ("your copy")));
  }
  nim_steps_add (self->steps, NIM_STEP_AFTER, "reply", g_strdup (_ ("Copy every move")),
                 g_strdup (_ ("Whatever they do on one side, do the same on the other. As long as "
                              "they have a move, so do you, and the last one will be yours.")),
                 g_steal_pointer (&frame));
}

static void
explain_equal_rows (NimExplainer *self)
{
  nim_explain_add_verdict (self, "verdict", self->approach->new_clue (self));
  if (self->position->misere) {
    nim_explain_ending (self, nim_frame_new (self->position),
                        _ ("Your opponent copies each move in the other row. But once a row is "
                           "down to one match or none, they leave just one match on the table."));
    return;
  }

  nim_explain_ending (self, nim_frame_new (self->position),
                      _ ("Any move in one row can be copied in the other."));
  explain_copying (self);
}

const NimApproach nim_approach_two_rows = {
  .fits = is_two_nim_rows,
  .new_aim = aim_for_equal_rows,
  .explain = explain_equal_rows,
  .new_clue = compare_rows,
  .illustrate = box_equal_shares,
};

gboolean
nim_explain_is_halving (const NimMove *move, const NimPosition *position)
{
  return nim_rule_splits (position->parts[move->part].rule) && move->cuts[0].kept > 0 &&
         move->cuts[0].kept == nim_cut_count_right (&move->cuts[0], position);
}

static gboolean
can_be_halved (NimExplainer *self)
{
  const NimMove *move = nim_explain_choose_move (self->analysis);

  return !self->position->misere && nim_position_find_lone_part (self->position) != NULL &&
         move != NULL && nim_explain_is_halving (move, self->position);
}

static NimStep *
show_halves (NimExplainer *self)
{
  const NimCut *cut = &nim_explain_choose_move (self->analysis)->cuts[0];
  NimFrame *frame = nim_frame_new (self->position);

  nim_frame_mark_group (frame, (NimCut){ cut->row, 0, cut->kept }, NULL);
  nim_frame_mark_group (frame, (NimCut){ cut->row, cut->kept + cut->taken, cut->kept }, NULL);
  return nim_step_new (
      "clue", g_strdup (_ ("Play in the middle")),
      /* Translators: %s is a number of matches. */
      g_strdup_printf (_ ("One move there leaves %s on each side."), NIM_NUMBER (cut->kept)),
      frame);
}

const NimApproach nim_approach_mirror = {
  .fits = can_be_halved,
  .new_aim = aim_for_equal_rows,
  .explain = explain_equal_rows,
  .new_clue = show_halves,
  .illustrate = box_equal_shares,
};
