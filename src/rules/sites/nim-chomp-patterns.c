#include "rules/sites/nim-chomp-patterns.h"

#include <glib/gi18n.h>

#include "frame/nim-step.h"

/* How many rows have more than @column pieces. */
static guint
measure_column (const NimPart *part, guint column)
{
  guint height = 0;

  while (height < part->n_rows && part->rows[height] > column)
    height++;

  return height;
}

static gboolean
is_rectangle (const NimPart *part)
{
  return part->rows[measure_column (part, 0) - 1] == part->rows[0];
}

static gboolean
is_l_shape (const NimPart *part)
{
  return measure_column (part, 1) == 1 && measure_column (part, 0) > 1;
}

static void
add_step (GPtrArray *steps, NimPosition *position, const char *id, const char *title,
          const char *text)
{
  nim_steps_add (steps, NIM_STEP_PLAIN, id, g_strdup (title), g_strdup (text),
                 nim_frame_new (position));
}

static void
add_stealing (NimPosition *position, const NimPart *part, GPtrArray *steps)
{
  NimFrame *frame = nim_frame_new (position);
  g_autoptr (NimMove) corner =
      nim_move_new_take (position, part->first_row + measure_column (part, 0) - 1, 1);

  /* Translators: a label on the bottom right piece of a bar of chocolate. */
  nim_frame_mark_move (frame, NIM_MARK_CHOSEN, corner, g_strdup (_ ("the last piece")));
  nim_steps_add (
      steps, NIM_STEP_PLAIN, "stealing", g_strdup (_ ("A whole bar can always be won")),
      g_strdup (_ ("Suppose you eat just the last piece. If that loses to some bite, you "
                   "could have taken that bite first, as it eats the last piece too. So "
                   "some first move wins, but this doesn’t say which.")),
      frame);
}

/* Adds the pattern that decides @shape, if one does. */
static gboolean
add_pattern (NimPosition *position, const NimPart *shape, GPtrArray *steps)
{
  if (measure_column (shape, 0) == 1 || shape->rows[0] == 1)
    add_step (steps, position, "line", _ ("Leave only the poison"),
              _ ("When all the chocolate lies in one line, a single bite can eat all of it."));
  else if (is_l_shape (shape))
    add_step (steps, position, "equal-arms", _ ("An L with equal arms is a trap"),
              _ ("No bite reaches both arms. So every bite in one arm can be copied in the other, "
                 "until only the poison is left."));
  else if (measure_column (shape, 0) == 2)
    add_step (
        steps, position, "two-rows", _ ("With two rows, leave the top one a piece longer"),
        _ ("That’s a trap. A bite in the top row makes the rows equal, and one in the bottom row "
           "makes the difference bigger. Either way, one bite brings the difference back to one."));
  else if (shape->rows[0] == 2)
    add_step (
        steps, position, "two-columns", _ ("With two columns, leave the left one a piece longer"),
        _ ("That’s a trap. A bite in the left column makes the two equal, and one in the right "
           "makes the difference bigger. Either way, one bite brings the difference back to one."));
  else
    return FALSE;

  return TRUE;
}

void
nim_chomp_patterns_add (NimPosition *position, const NimPart *part, const NimMove *winning,
                        GPtrArray *steps)
{
  g_autoptr (NimPosition) after = winning != NULL ? nim_move_dup_part_result (winning, part) : NULL;

  if (is_rectangle (part) && measure_column (part, 0) > 1 && part->rows[0] > 1)
    add_stealing (position, part, steps);

  if (!add_pattern (position, part, steps) &&
      (after == NULL || !add_pattern (position, after->parts, steps)))
    add_step (steps, position, "known-traps", _ ("Two traps are worth knowing"),
              _ ("One is an L with equal arms. The other is two rows, with the top one a piece "
                 "longer. Don’t let your opponent reach either in one bite."));
}
