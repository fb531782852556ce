/* Values as lessons find them: as the missing row that makes a trap, or as the mex of the options.
 */

#include "learn/nim-attempt-private.h"
#include "rules/nim-registry.h"
#include "solver/nim-options.h"

NimPosition *
nim_attempt_dup_with_row (const NimPosition *position, guint64 size)
{
  g_autoptr (NimRule) nim = nim_rule_new_nim ();

  return nim_position_new_spliced (position, position->n_parts, 0,
                                   &(NimPart){ .rule = nim, .rows = &size, .n_rows = 1 }, 1);
}

guint64
nim_attempt_find_missing_row (NimAttempt *self, const NimPosition *position)
{
  guint64 value = position->misere ? NIM_NO_VALUE : nim_solver_add_values (self->solver, position);

  if (value != NIM_NO_VALUE)
    return value;

  for (guint64 size = 0;; size++) {
    g_autoptr (NimPosition) longer = nim_attempt_dup_with_row (position, size);

    if (nim_attempt_is_lost (self, longer))
      return size;
  }
}

guint64
nim_attempt_add (NimAttempt *self, guint64 a, guint64 b)
{
  g_autoptr (NimRule) nim = nim_rule_new_nim ();
  g_autoptr (NimPosition) pair = nim_position_new_rows (nim, (guint64[]){ a, b }, 2, FALSE);

  return nim_attempt_find_missing_row (self, pair);
}

/* Such as "4", or "1 and 3" for a row in two pieces. */
static char *
write_pieces (const NimOption *option)
{
  const NimPosition *pieces = option->result;
  g_auto (NimList) sizes = { 0 };

  for (guint row = 0; row < pieces->n_rows; row++)
    nim_list_add (&sizes, NIM_NUMBER (pieces->rows[row]));
  return g_strdup (nim_list_join (&sizes, NIM_LIST_AND));
}

char *
nim_attempt_describe_options (NimAttempt *self)
{
  g_autoptr (NimOptions) all = nim_options_new (self->solver, self->position, G_MAXUINT);
  g_auto (NimList) options = { 0 };

  for (guint i = 0; i < all->list->len; i++) {
    const NimOption *option = nim_options_get (all, i);
    g_autofree char *pieces = write_pieces (option);
    g_autofree char *item =
        /* Translators: an item of a list: a row's size, and its value. */
        g_strdup_printf (_ ("%s (value %s)"), pieces, NIM_NUMBER (option->value));

    nim_list_add (&options, item);
  }
  if (options.length == 0)
    /* Translators: %s is a number of matches. */
    return g_strdup_printf (_ ("You can’t move from %s, so you can’t reach any value."),
                            NIM_NUMBER (self->position->rows[0]));

  /* Translators: a row's size, and a list of what can be left. */
  return g_strdup_printf (_ ("From %s you can leave %s."), NIM_NUMBER (self->position->rows[0]),
                          nim_list_join (&options, NIM_LIST_OR));
}

char *
nim_attempt_explain_mex (NimAttempt *self, guint64 guess)
{
  g_autoptr (NimOptions) all = nim_options_new (self->solver, self->position, G_MAXUINT);
  g_autofree char *options = nim_attempt_describe_options (self);
  NimFrame *frame = nim_attempt_reset_board (self);

  for (guint i = 0; i < all->list->len; i++) {
    const NimOption *option = nim_options_get (all, i);
    g_autofree char *pieces = write_pieces (option);

    if (option->value != guess)
      continue;
    nim_frame_mark_move (frame, NIM_MARK_WRONG, option->move,
                         /* Translators: a label beside the matches of a move. */
                         g_strdup_printf (_ ("reaches the value %s"), NIM_NUMBER (guess)));
    if (nim_cut_splits (option->move->cuts, self->position))
      /* Translators: the first %s is like "1 and 3", the sizes of two rows. */
      return g_strdup_printf (_ ("You can leave rows of %s, and their values have the nim-sum "
                                 "%s. The mex has to be a value that you can’t reach."),
                              pieces, NIM_NUMBER (guess));
    /* Translators: a number of matches, what is left, and a value. */
    return g_strdup_printf (_ ("You can take %s and leave %s, which has the value %s. The mex has "
                               "to be a value that you can’t reach."),
                            NIM_NUMBER (option->move->cuts[0].taken), pieces, NIM_NUMBER (guess));
  }

  if (guess == nim_solver_get_value (self->solver, &self->position->parts[0]))
    /* Translators: a sentence about the moves, and a number. */
    return g_strdup_printf (_ ("%s The smallest value that you can’t reach is %s."), options,
                            NIM_NUMBER (guess));
  return g_strdup_printf (
      /* Translators: a number, and a sentence about the moves. */
      _ ("You can’t reach %s, but there’s a smaller value that you can’t reach either. %s"),
      NIM_NUMBER (guess), options);
}
