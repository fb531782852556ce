#include "sequence/nim-recurrence.h"
#include "sequence/nim-source.h"

/* The operations in one slice: a few milliseconds. */
#define SLICE_COST 3000000U
/* Sizes are worked out in multiples of this, so that asking for one more is seldom any work. */
#define GRAIN 256U
#define COST_OF_SEARCHING_A_SIZE 2U
#define LONGEST_OBSERVED_PERIOD 256U
#define MOST_OBSERVED_SIZES (1U << 17)

struct NimSequence {
  NimFormula formula;
  NimSource source;

  /* Guards the rest, and is never held during a slice. The thread that set @busy may read the rest
   * without it, and write the values from @length on. */
  GMutex lock;
  GCond slice_done;
  gboolean busy;

  guint32 *values;
  guint length;
  guint room;
  guint64 next_search;
  NimProof proof;
  GError *error;
};

NimSequence *
nim_sequence_new (const NimSource *source)
{
  NimSequence *self = g_new0 (NimSequence, 1);

  g_mutex_init (&self->lock);
  g_cond_init (&self->slice_done);
  self->source = *source;
  if (source->default_limit == 0)
    self->source.default_limit = NIM_SEQUENCE_DEFAULT_LIMIT;
  if (source->capacity == 0)
    self->source.capacity = NIM_SEQUENCE_CAPACITY;

  self->proof.reach = source->reach;
  self->proof.provable = source->theorem != NIM_THEOREM_NONE;
  self->proof.checked = self->proof.provable ? source->reach : G_MAXUINT64;
  self->next_search = self->proof.provable ? MAX (source->reach + 1, GRAIN) : G_MAXUINT64;

  return self;
}

NimSequence *
nim_sequence_new_formula (const NimFormula *formula)
{
  NimSequence *self = nim_sequence_new (&(NimSource){ 0 });

  self->formula = *formula;
  self->proof = (NimProof){ .theorem = NIM_THEOREM_FORMULA,
                            .period = formula->period,
                            .provable = TRUE,
                            .formula = formula->reason };

  return self;
}

void
nim_sequence_free (NimSequence *self)
{
  if (self->source.free_data != NULL)
    self->source.free_data (self->source.data);
  g_clear_error (&self->error);
  g_free (self->values);
  g_cond_clear (&self->slice_done);
  g_mutex_clear (&self->lock);
  g_free (self);
}

static gboolean
is_proved (const NimSequence *self)
{
  return self->proof.theorem != NIM_THEOREM_NONE;
}

static guint64
count_known (const NimSequence *self)
{
  return is_proved (self) ? NIM_SEQUENCE_ALL : self->length;
}

guint64
nim_sequence_count_known (NimSequence *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return count_known (self);
}

gsize
nim_sequence_count_bytes (NimSequence *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->room * sizeof *self->values;
}

static void
copy_by_period (const NimSequence *self, guint64 first, gsize count, guint64 *values)
{
  NimPeriod period = self->proof.period;
  guint64 rounds = first > period.preperiod ? (first - period.preperiod) / period.period : 0;
  guint64 size = first - rounds * period.period;
  guint64 rise = rounds * period.saltus;

  for (gsize i = 0; i < count; i++) {
    values[i] = self->values[size] + rise;
    if (++size == period.preperiod + period.period) {
      size = period.preperiod;
      rise += period.saltus;
    }
  }
}

gsize
nim_sequence_copy (NimSequence *self, guint64 first, gsize count, guint64 *values)
{
  if (self->formula.value != NULL) {
    for (gsize i = 0; i < count; i++)
      values[i] = self->formula.value (self->formula.data, first + i);
    return count;
  }

  g_mutex_lock (&self->lock);
  if (is_proved (self)) {
    copy_by_period (self, first, count, values);
  } else {
    count = first < self->length ? MIN (count, self->length - first) : 0;
    for (gsize i = 0; i < count; i++)
      values[i] = self->values[first + i];
  }
  g_mutex_unlock (&self->lock);

  return count;
}

guint64
nim_sequence_look_up (NimSequence *self, guint64 size)
{
  guint64 value = 0;

  if (nim_sequence_copy (self, size, 1, &value) == 0)
    g_return_val_if_reached (G_MAXUINT64);
  return value;
}

guint64
nim_sequence_get_capacity (NimSequence *self)
{
  return self->source.capacity;
}

gboolean
nim_sequence_check (NimSequence *self, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));
  return self->error == NULL;
}

/* These two are called with the lock, and give it up while they work. They return their cost. */

static guint64
compute_slice (NimSequence *self, guint64 count, guint64 allowance)
{
  guint64 wanted = MIN (MIN (count, self->next_search), self->source.capacity);
  NimSlice slice = { .length = self->length, .allowance = allowance };

  /* Every size costs an operation, so a slice has no use for more room than its allowance. */
  wanted = MIN (wanted, self->length + allowance);
  slice.end = MIN ((guint) (wanted + GRAIN - 1) / GRAIN * GRAIN, self->source.capacity);
  if (slice.end > self->room) {
    self->room = MIN (MAX (slice.end, 2 * self->room), self->source.capacity);
    self->values = g_realloc_n (self->values, self->room, sizeof *self->values);
  }
  slice.values = self->values;

  g_mutex_unlock (&self->lock);
  self->source.compute (self->source.data, &slice);
  g_mutex_lock (&self->lock);

  self->length = slice.length;
  self->error = slice.error;
  if (slice.default_limit > 0)
    self->source.default_limit = slice.default_limit;
  return slice.spent;
}

static guint64
search (NimSequence *self, GCancellable *cancellable)
{
  guint64 length = self->length;
  NimProof proof;
  gboolean finished;

  g_mutex_unlock (&self->lock);
  finished = nim_recurrence_search (self->source.theorem, self->source.reach, self->values,
                                    self->length, cancellable, &proof);
  g_mutex_lock (&self->lock);

  /* Searches are spaced in proportion to the length, so that together they take linear time. */
  if (finished) {
    self->proof = proof;
    self->next_search = MAX (proof.checked + 1, length + length / 5);
  }
  return COST_OF_SEARCHING_A_SIZE * length;
}

/* Works until the sizes below @count are known and, if @settle, until it is known whether they
 * prove a period. Called with the lock. */
static void
work (NimSequence *self, guint64 count, gboolean settle, NimBudget *budget)
{
  while (!is_proved (self)) {
    guint64 reachable = MIN (count, self->source.capacity);
    gboolean computed = self->length >= reachable || self->error != NULL;
    gboolean unsettled = (settle || count > reachable) && self->proof.checked < reachable;
    guint64 cost;

    if ((computed && !unsettled) || budget->remaining == 0 || !nim_budget_spend (budget, 0))
      return;
    if (self->busy) {
      g_cond_wait (&self->slice_done, &self->lock);
      continue;
    }

    self->busy = TRUE;
    if (computed || self->length >= self->next_search)
      cost = search (self, budget->cancellable);
    else
      cost = compute_slice (self, count, MIN (budget->remaining, SLICE_COST));
    self->busy = FALSE;
    g_cond_broadcast (&self->slice_done);
    nim_budget_spend (budget, cost);
  }
}

guint64
nim_sequence_get_default_limit (NimSequence *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (self->source.default_limit == NIM_LIMIT_BY_TRIAL && !is_proved (self) &&
         self->error == NULL)
    work (self, self->length + 1, FALSE, &(NimBudget){ SLICE_COST });
  return self->source.default_limit != NIM_LIMIT_BY_TRIAL ? self->source.default_limit
                                                          : NIM_SEQUENCE_DEFAULT_LIMIT;
}

gboolean
nim_sequence_extend (NimSequence *self, guint64 count, NimBudget *budget)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  /* Past the capacity only a period can help, and some rules have no way to prove one. */
  if (count <= self->source.capacity || self->proof.provable)
    work (self, count, FALSE, budget);
  return count <= count_known (self);
}

gboolean
nim_sequence_get_value (NimSequence *self, guint64 size, NimBudget *budget, guint64 *value)
{
  return nim_sequence_copy (self, size, 1, value) == 1 ||
         (nim_sequence_extend (self, size + 1, budget) &&
          nim_sequence_copy (self, size, 1, value) == 1);
}

/* The least period that all but the first eighth of the sizes below @count keep. */
static NimPeriod
observe_period (NimSequence *self, guint64 count)
{
  g_autofree guint64 *values = g_new (guint64, count);

  nim_sequence_copy (self, 0, count, values);
  for (guint64 period = 1; period <= MIN (count / 8, LONGEST_OBSERVED_PERIOD); period++) {
    guint64 start = count - period;

    while (start > 0 && values[start - 1] == values[start - 1 + period])
      start--;
    if (start <= count / 8)
      return (NimPeriod){ start, period };
  }

  return (NimPeriod){ 0 };
}

gboolean
nim_sequence_find_period (NimSequence *self, guint64 limit, NimBudget *budget, NimProof *proof)
{
  g_mutex_lock (&self->lock);
  work (self, limit, TRUE, budget);
  *proof = self->proof;

  /* The answer does not depend on how far past @limit some earlier call went. */
  if (!is_proved (self))
    proof->checked = MIN (MIN (proof->checked, self->length), limit);
  else if (proof->checked > limit)
    *proof = (NimProof){ .reach = proof->reach, .checked = limit, .provable = TRUE };
  g_mutex_unlock (&self->lock);

  if (!proof->provable && proof->theorem == NIM_THEOREM_NONE &&
      proof->checked <= MOST_OBSERVED_SIZES)
    proof->observed = observe_period (self, proof->checked);
  return proof->theorem != NIM_THEOREM_NONE;
}
