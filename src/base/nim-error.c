#include "base/nim-error.h"

GQuark
nim_error_quark (void)
{
  return g_quark_from_static_string ("nim-error-quark");
}

gboolean
nim_fail (GError **error, NimError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (NIM_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}
