#pragma once

#include "base/nim-store.h"
#include "play/nim-move-log.h"
#include "play/nim-play-state.h"
#include "ui/board/nim-board.h"
#include "ui/nim-card.h"
#include "ui/play/nim-play-page.h"
#include "ui/play/nim-position-entry.h"

struct _NimPlayPage {
  GtkBox parent_instance;

  GtkWidget *header;
  AdwToastOverlay *toasts;
  NimPositionEntry *entry;
  NimBoard *board;
  GtkWidget *move_panel;
  GtkListView *move_list;
  GtkSingleSelection *selection;
  NimMoveLog *log;
  NimCard *card;
  GtkWidget *buttons;

  NimPlayState *state;
  GSimpleActionGroup *actions;
  NimStore *store;

  NimGame *replaced; /* The unfinished game that the last new one took the place of. */
  NimStore *replaced_store;
  gboolean moves_aside; /* The list of moves was closed to give the board the whole width. */
  guint autoplay_timer;
  GPtrArray *editors;
};

/* In nim-play-actions.c. */
void nim_play_page_init_actions (NimPlayPage *self);
void nim_play_page_update_actions (NimPlayPage *self);

/* In nim-play-editing.c. */
void nim_play_page_toggle_editing (NimPlayPage *self);
void nim_play_page_add_row (NimPlayPage *self);
void nim_play_page_update_editors (NimPlayPage *self);
