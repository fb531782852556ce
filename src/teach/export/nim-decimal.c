#include "teach/export/nim-decimal.h"

#include <math.h>

const char *
nim_decimal_format (double number, guint places, char buffer[static NIM_DECIMAL_SIZE])
{
  static const double powers[] = { 1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6 };
  guint64 digits = (guint64) llround (fabs (number) * powers[places]);
  gboolean has_sign = number < 0 && digits > 0;
  char *start = buffer + NIM_DECIMAL_SIZE - 1;

  for (; places > 0 && digits % 10 == 0; places--)
    digits /= 10;

  *start = '\0';
  for (guint i = 0; i <= places || digits > 0; i++, digits /= 10) {
    if (i == places && i > 0)
      *--start = '.';
    *--start = (char) ('0' + digits % 10);
  }
  if (has_sign)
    *--start = '-';
  return start;
}
