/* What the speaker's window holds during a talk: the audience's picture, to point at and play on,
 * with the answer, the next step, the note, the cues and a clock. Where the audience sees this very
 * window, only the picture is left.
 *
 * It emits "left" (NimTalk *, gboolean) when the speaker ends the talk. The flag says whether the
 * audience may go on seeing the window afterwards. */

#pragma once

#include <adwaita.h>

#include "teach/talk/nim-talk.h"

/* XF86Presentation, which some clickers send on Wayland to start a talk and to end it. */
#define NIM_KEY_PRESENTATION 0x100811a9

#define NIM_TYPE_CONSOLE (nim_console_get_type ())
G_DECLARE_FINAL_TYPE (NimConsole, nim_console, NIM, CONSOLE, GtkBox)

NimConsole *nim_console_new (NimTalk *talk, const char *title);

/* Takes over the monitors, once the console is in its window; and gives them back. */
void nim_console_start (NimConsole *self, gboolean windowed);
void nim_console_stop (NimConsole *self);
