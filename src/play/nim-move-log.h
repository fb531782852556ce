/* A game's moves in words, as a GListModel of NimLogEntry. Each entry stands for the position from
 * which its move was made, and one more stands for the end. An entry is written only when it is
 * asked for, so a long game costs no more than a short one. */

#pragma once

#include "play/nim-review.h"

#define NIM_TYPE_LOG_ENTRY (nim_log_entry_get_type ())
G_DECLARE_FINAL_TYPE (NimLogEntry, nim_log_entry, NIM, LOG_ENTRY, GObject)

struct _NimLogEntry {
  GObject parent_instance;

  char *title;
  char *verdict; /* Who was winning, or what the move gave away; NULL until there is a review. */
  gboolean is_blunder;
};

#define NIM_TYPE_MOVE_LOG (nim_move_log_get_type ())
G_DECLARE_FINAL_TYPE (NimMoveLog, nim_move_log, NIM, MOVE_LOG, GObject)

/* Catches up with @game. @review may be NULL. */
void nim_move_log_update (NimMoveLog *self, NimGame *game, const NimReview *review);
