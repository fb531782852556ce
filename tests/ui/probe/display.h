#pragma once

/* Returns once the X server and the window manager have answered all that was asked of them, and
 * their events have reached GDK. */
void display_sync (void);
