#include "sequence/nim-octal.h"

#include "sequence/nim-source.h"

static void
compute (gpointer data, NimSlice *slice)
{
  const NimOctalCode *code = data;
  guint32 *values = slice->values;
  g_autofree guint *seen = g_malloc0_n (1U << 17, sizeof (guint));

  while (nim_slice_wants_more (slice)) {
    guint n = slice->length++;
    guint32 mex = 0;

    for (guint take = 0; take <= MIN (n, code->reach); take++) {
      guint rest = n - take;

      if (code->digits[take] & (rest == 0 ? NIM_LEAVES_NOTHING : NIM_LEAVES_ONE))
        seen[values[rest]] = n + 1;
      for (guint a = 1; (code->digits[take] & NIM_LEAVES_TWO) && 2 * a + (guint) code->unequal <= rest; a++) {
        seen[values[a] ^ values[rest - a]] = n + 1;
        slice->spent++;
      }
    }
    while (seen[mex] == n + 1)
      mex++;
    values[n] = mex;
    slice->spent += code->reach + 12;
  }
}

NimSequence *
nim_octal_sequence_new (const NimOctalCode *code)
{
  return nim_sequence_new (&(NimSource){ .compute = compute,
                                         .data = g_memdup2 (code, sizeof *code),
                                         .free_data = g_free,
                                         .theorem = code->unequal ? NIM_THEOREM_NONE : NIM_THEOREM_OCTAL,
                                         .reach = code->reach,
                                         .default_limit = 1U << 16 });
}
