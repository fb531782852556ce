#include "base/nim-error.h"

GQuark
nim_error_quark (void)
{
  return g_quark_from_static_string ("nim-error-quark");
}
