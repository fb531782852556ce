/* The controls that resize a row of a NimPlayState's draft, give it a rule and remove it. */

#pragma once

#include <gtk/gtk.h>

#include "play/nim-play-state.h"

#define NIM_TYPE_ROW_EDITOR (nim_row_editor_get_type ())
G_DECLARE_FINAL_TYPE (NimRowEditor, nim_row_editor, NIM, ROW_EDITOR, GtkBox)

/* Borrows @state. */
NimRowEditor *nim_row_editor_new (NimPlayState *state, guint row);
void nim_row_editor_show (NimRowEditor *self, NimPosition *position);
