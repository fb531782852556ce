#include "sequence/nim-recurrence.h"

#define STEPS_BETWEEN_CHECKS (1U << 20)

typedef struct {
  guint distance; /* How far back the whole window occurred before, or 0. */
  guint longest;  /* The length of the window's longest ending that occurred before. */
} Recurrence;

/* Finds the nearest earlier copy of the last @width values. This is the search of Knuth, Morris and
 * Pratt, run backwards from the end. */
static gboolean
find_recurrence (const guint32 *values, guint length, guint width, GCancellable *cancellable,
                 Recurrence *found)
{
  g_autofree guint *border = g_malloc0_n ((gsize) width + 1, sizeof (guint));
  guint last = length - 1;
  guint matched = 0;
  guint longest = 0;

  for (guint i = 1; i < length; i++) {
    while (matched > 0 && values[last - i] != values[last - matched])
      matched = border[matched];
    if (values[last - i] == values[last - matched])
      matched++;
    if (matched == width) {
      *found = (Recurrence){ i + 1 - width, width };
      return TRUE;
    }
    if (i < width)
      border[i + 1] = matched;
    longest = MAX (longest, matched);
    if (i % STEPS_BETWEEN_CHECKS == 0 && g_cancellable_is_cancelled (cancellable))
      return FALSE;
  }

  *found = (Recurrence){ 0, longest };
  return TRUE;
}

/* Values repeat with a saltus exactly when the steps between them repeat. */
static guint32 *
dup_steps (const guint32 *values, guint length)
{
  guint32 *steps = g_malloc_n (length, sizeof *steps);

  for (guint n = 0; n + 1 < length; n++)
    steps[n] = values[n + 1] - values[n];
  return steps;
}

/* The nearest recurrence is the least period, since the window recurs at that distance too. */
static void
write_proof (NimTheorem theorem, const guint32 *values, guint length, guint period, NimProof *proof)
{
  guint32 saltus = values[length - 1] - values[length - 1 - period];
  guint start = length - 1 - period;

  while (start > 0 && values[start - 1] + saltus == values[start - 1 + period])
    start--;

  proof->theorem = theorem;
  proof->period = (NimPeriod){ .preperiod = start, .period = period, .saltus = saltus };
  proof->window_start = theorem == NIM_THEOREM_OCTAL ? MAX (start, 1) : start;
  if (theorem == NIM_THEOREM_OCTAL)
    proof->window_end = 2 * proof->window_start + period + proof->reach;
  else
    proof->window_end = start + (theorem == NIM_THEOREM_ALL_BUT ? 2 : 1) * proof->reach;
  proof->checked = proof->window_end + period;
}

gboolean
nim_recurrence_search (NimTheorem theorem, guint reach, const guint32 *values, guint length,
                       GCancellable *cancellable, NimProof *proof)
{
  g_autofree guint32 *steps = NULL;
  Recurrence found = { 0 };
  guint width = reach;
  gboolean finished;

  *proof = (NimProof){ .reach = reach, .checked = length, .provable = TRUE };
  if (length <= reach)
    return TRUE;

  if (theorem == NIM_THEOREM_ALL_BUT) {
    steps = dup_steps (values, length);
    width = 2 * reach - 1;
    finished = find_recurrence (steps, length - 1, width, cancellable, &found);
  } else if (theorem == NIM_THEOREM_OCTAL) {
    /* The theorem needs 2(e + p) + reach values, so everything from half way on must recur. Size 0
     * is left out, since an empty piece is no piece. */
    width = length - (length - reach) / 2;
    finished = find_recurrence (values + 1, length - 1, width, cancellable, &found);
  } else {
    finished = find_recurrence (values, length, width, cancellable, &found);
  }

  /* Only the last found.longest values repeat anything earlier, whatever the period is. That says
   * how many more values a proof needs, so the next search can wait until they are known. */
  if (found.distance > 0)
    write_proof (theorem, values, length, found.distance, proof);
  else if (theorem == NIM_THEOREM_OCTAL)
    proof->checked = MAX (length, 2 * (guint64) (length - found.longest) + reach - 1);
  else
    proof->checked = (guint64) length + width - found.longest - 1;

  return finished;
}
