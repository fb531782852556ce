#include "ui/probe/display.h"

#include <X11/Xlib.h>
#include <gdk/gdk.h>

/* The window manager takes requests in order. So once it has moved this window, which is never
 * shown, it has dealt with all the earlier ones. */
static void
ask_window_manager (void)
{
  static Display *display;
  static Window window;
  static int x;
  XEvent answer;

  if (display == NULL) {
    display = XOpenDisplay (NULL);
    window = XCreateSimpleWindow (display, DefaultRootWindow (display), 0, 0, 1, 1, 0, 0, 0);
    XSelectInput (display, window, StructureNotifyMask);
  }

  x = 1 - x;
  XMoveWindow (display, window, x, 0);
  do
    XNextEvent (display, &answer);
  while (answer.type != ConfigureNotify);
}

void
display_sync (void)
{
  gdk_display_sync (gdk_display_get_default ());
  ask_window_manager ();
  gdk_display_sync (gdk_display_get_default ());
}
