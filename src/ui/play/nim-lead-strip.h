/* A strip with a cell for each move of a finished game, which shows who was winning when it was
 * made, and one more for the end. A cross marks the move that lost. It is one stop for the Tab key,
 * and a click or an arrow key takes the game to a move. */

#pragma once

#include <adwaita.h>

#include "play/nim-review.h"

#define NIM_TYPE_LEAD_STRIP (nim_lead_strip_get_type ())
G_DECLARE_FINAL_TYPE (NimLeadStrip, nim_lead_strip, NIM, LEAD_STRIP, GtkWidget)

/* With no @review the strip is blank. @regret is the move to cross out, or NIM_NO_MOVE. */
void nim_lead_strip_show (NimLeadStrip *self, NimGame *game, const NimReview *review, guint regret);
