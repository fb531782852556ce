#include "support/plain-mex.h"

#define VALUE_LIMIT (1U << 16)

guint32 *
plain_mex_values (const char *code, gboolean unequal, guint count)
{
  guint32 *values = g_malloc0_n (count, sizeof *values);
  g_autofree guint *seen = g_malloc0_n (VALUE_LIMIT, sizeof *seen);
  guint digits = (guint) strlen (code) - 2;

  for (guint n = 1; n < count; n++) {
    for (guint take = 0; take <= MIN (n, digits); take++) {
      int digit = code[take > 0 ? take + 1 : 0] - '0';
      guint rest = n - take;

      if (digit & (rest == 0 ? 1 : 2))
        seen[values[rest]] = n;
      for (guint left = 1; (digit & 4) && left + (unequal ? left + 1 : left) <= rest; left++)
        seen[values[left] ^ values[rest - left]] = n;
    }
    while (seen[values[n]] == n)
      values[n]++;
  }
  return values;
}
