#pragma once

#include <glib.h>

/* Every how many places of length @place there is room for a number of length @label: the least of
 * 1, 2, 5, 10, 20 … that is enough, but no more than @most, which is one of them. */
static inline guint64
nim_stride_choose (double place, double label, guint64 most)
{
  for (guint64 power = 1;; power *= 10) {
    for (guint64 factor = 1; factor <= 5; factor = factor * factor + 1) {
      if (power * factor >= most || (double) (power * factor) * place >= label)
        return power * factor;
    }
  }
}
