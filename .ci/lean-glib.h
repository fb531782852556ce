/* Included before each file that clang-tidy reads. GLib defines five functions for every type that
 * g_autoptr() can free, and checking those of GTK again for each file is a third of the work. This
 * declares the one that is used, and defines none. */

#pragma GCC system_header

#include <glib.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
  typedef Type *Type##_autoptr;                                                                    \
  void glib_autoptr_cleanup_##Type (Type **pointer);
