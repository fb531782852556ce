/* The trick of the game of 21. It works wherever a move can take any number below some size of
 * group, and never a multiple of it. In misère play the first match stands apart from the groups.
 */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* Counted from the end of the row. No more than these are ever drawn. */
#define MAX_GROUPS_BOXED 100U

typedef struct {
  guint row;
  guint64 size;  /* Of a group. */
  guint64 apart; /* The matches before the first group. */
  guint64 count;
  guint64 left_over;
} Groups;

/* A row one short of the period has that value only if it can move to every smaller size. */
static gboolean
fits (NimExplainer *self)
{
  const NimPart *part = nim_position_find_lone_part (self->position);
  NimPeriod period;

  if (part == NULL || !part->rule->klass->is_subtraction || self->analysis->values == NULL)
    return FALSE;

  period = nim_explain_find_period (self, part->rule);
  return period.period > 1 && period.preperiod == 0 && period.saltus == 0 &&
         nim_explain_evaluate (self, part->rule, period.period - 1) == period.period - 1;
}

static Groups
count_groups (NimExplainer *self, const NimPosition *position)
{
  const NimPart *part = nim_position_find_lone_part (self->position);
  guint64 matches = position->rows[part->first_row];
  Groups groups = { part->first_row, nim_explain_find_period (self, part->rule).period,
                    position->misere ? MIN (matches, 1) : 0 };

  groups.count = (matches - groups.apart) / groups.size;
  groups.left_over = (matches - groups.apart) % groups.size;
  return groups;
}

/* The first @taken matches of group number @index, from 0. */
static NimCut
get_group (const Groups *groups, guint64 index, guint64 taken)
{
  return (NimCut){ groups->row, groups->apart + index * groups->size, taken };
}

static void
box_first_groups (NimFrame *frame, const Groups *groups, guint64 count)
{
  if (groups->apart > 0)
    nim_frame_mark_group (frame, (NimCut){ groups->row, 0, groups->apart }, NULL);
  for (guint64 index = count - MIN (count, MAX_GROUPS_BOXED); index < count; index++)
    nim_frame_mark_group (frame, get_group (groups, index, groups->size), NULL);
}

static void
illustrate (NimExplainer *self, NimFrame *frame)
{
  Groups groups = count_groups (self, frame->position);

  box_first_groups (frame, &groups, groups.count);
}

static NimStep *
new_aim (NimExplainer *self)
{
  const char *size = NIM_NUMBER (count_groups (self, self->position).size);

  if (self->position->misere)
    return nim_explain_new_aim (
        /* Translators: %s is a number, such as 4. */
        self, g_strdup_printf (_ ("Leave one more than a multiple of %s"), size),
        /* Translators: %s is a number, such as 4. */
        g_strdup_printf (_ ("One match and some whole groups of %s make a trap: whoever has to "
                            "move from it loses."),
                         size),
        NULL);

  return nim_explain_new_aim (
      /* Translators: %s is a number, such as 4. */
      self, g_strdup_printf (_ ("Leave a multiple of %s"), size),
      g_strdup_printf (
          /* Translators: %s is a number, such as 4. */
          _ ("A row that makes whole groups of %s is a trap: whoever has to move from it loses."),
          size),
      NULL);
}

static char *
describe_groups (const Groups *groups, guint64 matches)
{
  g_autofree char *sum = NULL;

  if (groups->count == 0 && groups->apart == 0)
    /* Translators: %s is a number, such as 4. */
    return g_strdup_printf (_ ("There aren’t enough for a group of %s."),
                            NIM_NUMBER (groups->size));

  sum = g_strconcat (NIM_NUMBER (matches), " = ", groups->apart > 0 ? "1 + " : "",
                     NIM_NUMBER (groups->count), " × ", NIM_NUMBER (groups->size),
                     groups->left_over > 0 ? " + " : NULL, NIM_NUMBER (groups->left_over), NULL);
  if (groups->apart > 0)
    return g_strdup_printf (
        /* Translators: a number, and a sum like "22 = 1 + 5 × 4 + 1". */
        _ ("Put one match aside, and count off the rest in groups of %s. You get %s."),
        NIM_NUMBER (groups->size), sum);
  /* Translators: a number, and a sum like "21 = 5 × 4 + 1". */
  return g_strdup_printf (_ ("Count off the row in groups of %s, and you get %s."),
                          NIM_NUMBER (groups->size), sum);
}

static NimStep *
new_clue (NimExplainer *self)
{
  Groups groups = count_groups (self, self->position);
  NimFrame *frame = nim_explain_new_picture (self);
  char *text = describe_groups (&groups, self->position->rows[groups.row]);

  if (groups.left_over == 0)
    return nim_step_new ("clue", g_strdup (_ ("Nothing is left over")), text, frame);

  nim_frame_mark_group (frame, get_group (&groups, groups.count, groups.left_over),
                        /* Translators: a label beside matches that do not fill a group. */
                        g_strdup (_ ("left over")));
  return nim_step_new (
      "clue",
      /* Translators: %s is a number of matches. */
      g_strdup_printf (ngettext ("%s match is left over", "%s matches are left over",
                                 nim_plural (groups.left_over)),
                       NIM_NUMBER (groups.left_over)),
      text, frame);
}

/* In the position after the winning move, the two players share the last group. */
static void
explain_reply (NimExplainer *self, const Groups *groups)
{
  NimFrame *frame = nim_frame_new_after (self->position, nim_explain_choose_move (self->analysis));
  NimCut yours = get_group (groups, groups->count - 1, groups->size - 1);

  box_first_groups (frame, groups, groups->count - 1);
  nim_frame_mark_group (frame, (NimCut){ yours.row, yours.kept + yours.taken, 1 }, NULL);
  nim_frame_mark_group (frame, yours,
                        /* Translators: a label. %s is a number of matches. */
                        g_strdup_printf (_ ("you take %s"), NIM_GROUPED (yours.taken)));
  nim_steps_add (
      self->steps, NIM_STEP_AFTER, "reply",
      /* Translators: %s is a number of matches. */
      g_strdup_printf (_ ("If they take 1, you take %s"), NIM_NUMBER (yours.taken)),
      g_strdup_printf (self->position->misere
                           /* Translators: %s is a number, such as 4. */
                           ? _ ("Together that makes %s. Whatever they take, finish the group that "
                                "they broke into, and they’ll be stuck with the last match.")
                           /* Translators: %s is a number, such as 4. */
                           : _ ("Together that makes %s. Whatever they take, finish the group that "
                                "they broke into, and the last match will be yours."),
                       NIM_NUMBER (groups->size)),
      frame);
}

static void
explain (NimExplainer *self)
{
  const NimMove *move = nim_explain_choose_move (self->analysis);
  g_autoptr (NimPosition) trap =
      move != NULL ? nim_move_dup_result (move, self->position) : nim_position_ref (self->position);
  Groups groups = count_groups (self, trap);

  nim_explain_add_verdict (self, "verdict", new_clue (self));
  nim_explain_ending (
      self, nim_explain_new_picture (self),
      groups.count > 0
          ? _ ("Any move breaks into a group, and your opponent takes the rest of that group.")
          : _ ("Only the last match is left, and whoever takes it loses."));
  if (move != NULL && groups.count > 0)
    explain_reply (self, &groups);
}

const NimApproach nim_approach_groups = {
  .fits = fits,
  .new_aim = new_aim,
  .explain = explain,
  .new_clue = new_clue,
  .illustrate = illustrate,
};
