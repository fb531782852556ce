#include "solver/nim-options.h"

typedef struct {
  NimOptions *options;
  NimSolver *solver;
  guint wanted;
} Examples;

static void
clear_option (gpointer data)
{
  NimOption *self = data;

  nim_move_free (self->move);
  nim_position_unref (self->result);
}

NimOptions *
nim_options_new (NimSolver *solver, NimPosition *position, guint limit)
{
  NimOptions *self = g_new (NimOptions, 1);
  g_auto (NimMoveIter) iter = { .position = position };

  *self = (NimOptions){ nim_position_ref (position), g_array_new (FALSE, FALSE, sizeof (NimOption)),
                        TRUE };
  g_array_set_clear_func (self->list, clear_option);
  while (self->complete && nim_move_iter_next (&iter)) {
    if (self->list->len < limit)
      nim_options_add (self, solver, iter.move);
    else
      self->complete = FALSE;
  }

  return self;
}

NimOptions *
nim_options_new_for_part (NimSolver *solver, const NimPart *part, guint limit)
{
  g_autoptr (NimPosition) alone = nim_position_new (part, 1, FALSE);

  return nim_options_new (solver, alone, limit);
}

void
nim_options_free (NimOptions *self)
{
  nim_position_unref (self->position);
  g_array_unref (self->list);
  g_free (self);
}

NimOption *
nim_options_get (const NimOptions *self, guint index)
{
  return &g_array_index (self->list, NimOption, index);
}

void
nim_options_add (NimOptions *self, NimSolver *solver, const NimMove *move)
{
  NimOption option = { nim_move_copy (move), nim_move_dup_result (move, self->position),
                       NIM_NO_VALUE };

  if (!self->position->misere)
    option.value = nim_solver_add_values (solver, option.result);
  g_array_append_val (self->list, option);
}

static gboolean
add_example (const NimMove *move, gpointer data)
{
  Examples *examples = data;

  nim_options_add (examples->options, examples->solver, move);
  return --examples->wanted > 0;
}

void
nim_options_add_examples (NimOptions *self, NimSolver *solver, guint64 value, guint limit)
{
  g_return_if_fail (self->position->n_parts == 1 && limit > 0);

  nim_solver_list_moves_to (solver, self->position, 0, value, add_example,
                            &(Examples){ self, solver, limit });
}
