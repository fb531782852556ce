#pragma once

#include "play/nim-opponent.h"

/* The app's preferences. The schema is found in the build folder, or under any prefix. */
GSettings *nim_settings_get (void);
/* Who new games are against. */
NimOpponent nim_settings_get_opponent (void);
