/* Shows a position in the notation, and reads a new one. While the person types, the label given as
 * "note" says how the text is read or what is wrong with it.
 *
 * It emits "entered" (NimPosition *) for a good position, and "left" when the person gives up. */

#pragma once

#include <adwaita.h>

#include "game/nim-position.h"

#define NIM_TYPE_POSITION_ENTRY (nim_position_entry_get_type ())
G_DECLARE_FINAL_TYPE (NimPositionEntry, nim_position_entry, NIM, POSITION_ENTRY, GtkEntry)

/* @position may be NULL. Text that the person is in the middle of typing is left alone. */
void nim_position_entry_show (NimPositionEntry *self, const NimPosition *position);
