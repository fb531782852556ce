/* The challenges as a line of round buttons, with the flames that a record has for them. It scrolls
 * sideways, and opens at the challenge to play next. It is one stop for Tab, and the arrow keys
 * move along it.
 *
 * A button activates "play.challenge" with its challenge's id. */

#pragma once

#include <adwaita.h>

#include "play/games/nim-record.h"

#define NIM_TYPE_LADDER (nim_ladder_get_type ())
G_DECLARE_FINAL_TYPE (NimLadder, nim_ladder, NIM, LADDER, AdwBin)

void nim_ladder_show_record (NimLadder *self, NimRecord *record);

GtkAdjustment *nim_ladder_get_adjustment (NimLadder *self);
/* Scrolls by nearly its width: to the right for a @direction of 1, and to the left for -1. */
void nim_ladder_turn_page (NimLadder *self, int direction);
