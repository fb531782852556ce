#include "sequence/nim-proof.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

char *
nim_proof_describe (const NimProof *self)
{
  const char *period = NIM_NUMBER (self->period.period);
  const char *start = NIM_NUMBER (self->period.preperiod);

  if (self->observed.period > 0)
    return g_strdup (_ ("No period is proved."));
  if (self->theorem == NIM_THEOREM_NONE)
    /* Translators: %s is how many sizes of a row were searched. */
    return g_strdup_printf (_ ("No period found up to %s."), NIM_NUMBER (self->checked));
  if (self->period.saltus == 0)
    /* Translators: a number of sizes, and then a size. */
    return g_strdup_printf (_ ("The values repeat with period %1$s from size %2$s on."), period,
                            start);

  /* Translators: a number of sizes, a size, and a difference between values. */
  return g_strdup_printf (_ ("The values repeat with period %1$s from size %2$s on, rising by %3$s "
                             "each time (the saltus)."),
                          period, start, NIM_NUMBER (self->period.saltus));
}

char *
nim_proof_explain (const NimProof *self)
{
  const char *first = NIM_NUMBER (self->window_start);
  const char *last = NIM_NUMBER (self->window_end - 1);
  const char *first_again = NIM_NUMBER (self->window_start + self->period.period);
  const char *last_again = NIM_NUMBER (self->window_end - 1 + self->period.period);

  switch (self->theorem) {
  case NIM_THEOREM_FORMULA:
    return g_strdup (_ (self->formula));
  case NIM_THEOREM_SUBTRACTION:
    return g_strdup_printf (
        /* Translators: four sizes of a row, and then a number of matches. */
        _ ("Sizes %1$s to %2$s have the same values as sizes %3$s to %4$s. No move takes more than "
           "%5$s, so such a stretch decides every value after it."),
        first, last, first_again, last_again, NIM_NUMBER (self->reach));
  case NIM_THEOREM_OCTAL:
    return g_strdup_printf (
        /* Translators: four sizes of a row. */
        _ ("Sizes %1$s to %2$s have the same values as sizes %3$s to %4$s. A longer row always "
           "leaves a piece that can be shortened by one period without changing its value, so the "
           "pattern goes on for ever (the theorem of Guy and Smith)."),
        first, last, first_again, last_again);
  case NIM_THEOREM_ALL_BUT:
    return g_strdup_printf (
        /* Translators: four sizes of a row, a difference between values, and a number of
         * matches. */
        _ ("Sizes %3$s to %4$s have the values of sizes %1$s to %2$s, each raised by %5$s. No move "
           "above %6$s is forbidden, so a stretch of twice that length decides every value after "
           "it."),
        first, last, first_again, last_again, NIM_NUMBER (self->period.saltus),
        NIM_NUMBER (self->reach));
  default:
    if (self->observed.period > 0)
      /* Translators: a size of a row, a number of sizes, and another size. */
      return g_strdup_printf (_ ("The sizes below %s repeat every %s, from size %s on. That is "
                                 "checked and not proved, so the pattern may break further on."),
                              NIM_NUMBER (self->checked), NIM_NUMBER (self->observed.period),
                              NIM_NUMBER (self->observed.preperiod));
    return g_strdup (self->provable
                         ? _ ("These values prove no period. One may still show up further on.")
                         : _ ("Nimbery has no theorem that proves a period of this rule from its "
                              "values, so any pattern in them may break further on."));
  }
}
