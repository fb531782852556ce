/* The opponents that a person can choose among. */

#pragma once

#include "play/nim-opponent.h"

/* Its items activate @action with the stored name of an opponent. */
GMenuModel *nim_opponent_menu_new (const char *action);
/* Such as "Easy Computer" or "A Friend". */
const char *nim_opponent_menu_get_label (NimOpponent opponent);
