/* What a sequence promises whatever its source: slices, sharing, cancelling and breaking down. */

#include "sequence/nim-source.h"
#include "sequence/nim-subtraction.h"

/* Gives each size its own number as a value. At size @gate it waits to be let through. */
typedef struct {
  guint gate;
  guint broken;
  GAsyncQueue *arrived;
  GAsyncQueue *passes;
} Counter;

static void
count (gpointer data, NimSlice *slice)
{
  Counter *self = data;

  for (; nim_slice_wants_more (slice); slice->spent += 1000, slice->length++) {
    if (slice->length == self->gate) {
      g_async_queue_push (self->arrived, self);
      g_async_queue_pop (self->passes);
    }
    if (slice->length == self->broken) {
      g_set_error_literal (&slice->error, NIM_ERROR, NIM_ERROR_LIMIT, "Broken");
      return;
    }
    slice->values[slice->length] = slice->length;
  }
}

typedef struct {
  NimSequence *sequence;
  guint64 count;
  NimBudget budget;
} Errand;

static gpointer
extend (gpointer data)
{
  Errand *errand = data;

  return GINT_TO_POINTER (nim_sequence_extend (errand->sequence, errand->count, &errand->budget));
}

/* While a slice is stuck, earlier values can be read; and cancelling stops the work after it. */
static void
test_reading_and_cancelling (void)
{
  g_autoptr (GAsyncQueue) arrived = g_async_queue_new ();
  g_autoptr (GAsyncQueue) passes = g_async_queue_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Counter counter = { 10000, G_MAXUINT, arrived, passes };
  g_autoptr (NimSequence) sequence = nim_sequence_new (&(NimSource){ count, &counter });
  Errand errand = { sequence, 1000000, { G_MAXUINT64, cancellable } };
  GThread *thread = g_thread_new ("worker", extend, &errand);
  guint64 values[4];
  guint64 known;

  g_async_queue_pop (arrived);
  known = nim_sequence_count_known (sequence);
  g_assert_true (known > 5000 && known <= counter.gate);
  g_assert_cmpuint (nim_sequence_copy (sequence, known - 2, 4, values), ==, 2);
  g_assert_cmpuint (values[1], ==, known - 1);
  g_assert_true (nim_sequence_get_value (sequence, 77, &(NimBudget){ NIM_DEFAULT_BUDGET }, values));
  g_assert_cmpuint (values[0], ==, 77);

  g_cancellable_cancel (cancellable);
  g_async_queue_push (passes, &counter);
  g_assert_null (g_thread_join (thread));
  g_assert_cmpuint (nim_sequence_count_known (sequence), <, 15000);
}

static void
test_two_workers (void)
{
  static const guint32 takes[] = { 10, 40, 121, 161 };
  g_autoptr (NimSequence) shared = nim_subtraction_sequence_new (takes, 4);
  Errand errands[] = { { shared, 50000, { G_MAXUINT64 } },
                       { shared, NIM_SEQUENCE_ALL, { G_MAXUINT64 } } };
  GThread *threads[] = { g_thread_new ("first", extend, &errands[0]),
                         g_thread_new ("second", extend, &errands[1]) };
  NimProof proof;

  g_assert_nonnull (g_thread_join (threads[0]));
  g_assert_nonnull (g_thread_join (threads[1]));
  g_assert_true (nim_sequence_find_period (shared, NIM_SEQUENCE_ALL, &(NimBudget){ 0 }, &proof));
  g_assert_cmpuint (proof.period.period, ==, 61291);
}

static void
test_breaking_down (void)
{
  Counter counter = { G_MAXUINT, 300 };
  g_autoptr (NimSequence) sequence = nim_sequence_new (&(NimSource){ count, &counter });
  g_autoptr (GError) error = NULL;
  g_autofree char *words = NULL;
  NimProof proof;

  g_assert_true (nim_sequence_extend (sequence, 100, &(NimBudget){ G_MAXUINT64 }));
  g_assert_true (nim_sequence_check (sequence, NULL));
  g_assert_false (nim_sequence_find_period (sequence, 1000, &(NimBudget){ G_MAXUINT64 }, &proof));
  g_assert_false (nim_sequence_check (sequence, &error));
  g_assert_error (error, NIM_ERROR, NIM_ERROR_LIMIT);

  words = nim_proof_describe (&proof);
  g_assert_cmpstr (words, ==, "No period found up to 300.");
}

/* Without 2 and 3, the values run 0, 1, 0, 1, 2, 3, 2, 3, 4, 5 … */
static void
test_saltus (void)
{
  g_autoptr (NimSequence) sequence = nim_all_but_sequence_new ((const guint32[]){ 2, 3 }, 2);
  g_autofree char *result = NULL;
  g_autofree char *reason = NULL;
  NimProof proof;

  g_assert_true (nim_sequence_find_period (sequence, 100, &(NimBudget){ G_MAXUINT64 }, &proof));
  g_assert_cmpuint (nim_sequence_look_up (sequence, 1000000000000000003), ==, 500000000000000001);

  result = nim_proof_describe (&proof);
  reason = nim_proof_explain (&proof);
  g_assert_cmpstr (
      result, ==,
      "The values repeat with period 4 from size 0 on, rising by 2 each time (the saltus).");
  g_assert_true (
      g_str_has_prefix (reason, "Sizes 4 to 9 have the values of sizes 0 to 5, each raised by 2."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sequence/sequence/reading-and-cancelling", test_reading_and_cancelling);
  g_test_add_func ("/sequence/sequence/two-workers", test_two_workers);
  g_test_add_func ("/sequence/sequence/breaking-down", test_breaking_down);
  g_test_add_func ("/sequence/sequence/saltus", test_saltus);

  return g_test_run ();
}
