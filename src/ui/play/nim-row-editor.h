/* The controls that resize a row, give it a rule and remove it.
 *
 * It emits "edited" (NimPosition *) with the result, and "refused" (const char *) with a reason.
 * Further keystrokes in the same number emit "amended" (NimPosition *), which replaces that result.
 */

#pragma once

#include <gtk/gtk.h>

#include "game/nim-position.h"

#define NIM_TYPE_ROW_EDITOR (nim_row_editor_get_type ())
G_DECLARE_FINAL_TYPE (NimRowEditor, nim_row_editor, NIM, ROW_EDITOR, GtkBox)

NimRowEditor *nim_row_editor_new (guint row);
void nim_row_editor_show (NimRowEditor *self, NimPosition *position);
