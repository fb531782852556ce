/* GLib makes its table of quarks while it is being loaded. When a program needs more than 2,048, as
 * the window does once several pages have been opened, GLib drops that table on purpose, so that it
 * can be read with no lock. A suppression could only name g_malloc(), and would hide every leak. So
 * the leak checker is told to pass over what libraries allocate before any code of ours has run. */

#ifdef __SANITIZE_ADDRESS__

#include <sanitizer/lsan_interface.h>

__attribute__ ((used, section (".preinit_array"))) static void (*const before_libraries) (void) =
    __lsan_disable;

__attribute__ ((constructor (101))) static void
after_libraries (void)
{
  __lsan_enable ();
}

#endif
