#include "play/nim-computer.h"

#define PAUSE_MS 500
#define SHOW_MS 550

struct NimComputer {
  NimComputerFunc func;
  gpointer owner;
  GCancellable *job;
  guint timer;
  NimMove *move;
  gboolean shown;
  gboolean stuck;
};

typedef struct {
  NimOpponent opponent;
  NimPosition *position;
  guint32 seed;
  NimMove *move;
} Thought;

static void
free_thought (gpointer data)
{
  Thought *thought = data;

  nim_position_unref (thought->position);
  g_clear_pointer (&thought->move, nim_move_free);
  g_free (thought);
}

NimComputer *
nim_computer_new (NimComputerFunc func, gpointer owner)
{
  NimComputer *self = g_new0 (NimComputer, 1);

  self->func = func;
  self->owner = owner;
  return self;
}

void
nim_computer_free (NimComputer *self)
{
  nim_computer_stop (self);
  g_free (self);
}

static void
on_shown (gpointer data)
{
  NimComputer *self = data;
  g_autoptr (NimMove) move = g_steal_pointer (&self->move);

  self->timer = 0;
  self->shown = FALSE;
  self->func (self->owner, move, TRUE);
}

/* The move is shown once it has been found and the pause is over, whichever comes last. */
static void
show_when_ready (NimComputer *self)
{
  if (self->timer != 0 || self->move == NULL)
    return;

  self->shown = TRUE;
  self->timer = g_timeout_add_once (SHOW_MS, on_shown, self);
  self->func (self->owner, self->move, FALSE);
}

static void
on_paused (gpointer data)
{
  NimComputer *self = data;

  self->timer = 0;
  show_when_ready (self);
}

static void
think (NimSolver *solver, gpointer data)
{
  Thought *thought = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (thought->seed);

  thought->move = nim_opponent_choose (thought->opponent, solver, thought->position, random);
}

static void
on_thought (GObject *source, GAsyncResult *result, gpointer owner)
{
  NimComputer *self = owner;
  Thought *thought = nim_solver_run_finish (result, NULL);

  if (thought == NULL)
    return;

  g_clear_object (&self->job);
  self->move = g_steal_pointer (&thought->move);
  free_thought (thought);
  self->stuck = self->move == NULL;
  if (self->stuck)
    self->func (self->owner, NULL, FALSE);
  else
    show_when_ready (self);
}

void
nim_computer_start (NimComputer *self, NimOpponent opponent, NimPosition *position)
{
  Thought *thought = g_new (Thought, 1);

  *thought = (Thought){ opponent, nim_position_ref (position), g_random_int (), NULL };
  nim_computer_stop (self);
  self->timer = g_timeout_add_once (PAUSE_MS, on_paused, self);
  nim_solver_run_async (think, thought, free_thought, nim_cancel_and_renew (&self->job), on_thought,
                        self);
}

void
nim_computer_stop (NimComputer *self)
{
  nim_cancel (&self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->move, nim_move_free);
  self->shown = FALSE;
  self->stuck = FALSE;
}

gboolean
nim_computer_is_busy (const NimComputer *self)
{
  return self->stuck || self->timer != 0 || self->job != NULL;
}

gboolean
nim_computer_is_stuck (const NimComputer *self)
{
  return self->stuck;
}

const NimMove *
nim_computer_get_shown_move (const NimComputer *self)
{
  return self->shown ? self->move : NULL;
}
