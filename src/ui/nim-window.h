/* The main window, which holds the pages. */

#pragma once

#include <adwaita.h>

#include "game/nim-position.h"

#define NIM_TYPE_WINDOW (nim_window_get_type ())
G_DECLARE_FINAL_TYPE (NimWindow, nim_window, NIM, WINDOW, AdwApplicationWindow)

NimWindow *nim_window_new (GtkApplication *application);

/* Starts a game from @position on the Play page. */
void nim_window_play (NimWindow *self, NimPosition *position);
/* Opens a deck, a saved game or a lesson, or says why it cannot. */
void nim_window_open (NimWindow *self, GFile *file);
/* Presents what is on screen; or the file that is being opened, once it is. */
void nim_window_start_talk (NimWindow *self);
/* Both go to the Learn page. An unknown @id shows the contents. */
void nim_window_open_lesson (NimWindow *self, const char *id);
void nim_window_open_lesson_file (NimWindow *self, GFile *file);
