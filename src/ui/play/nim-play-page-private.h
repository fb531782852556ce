#pragma once

#include "base/nim-store.h"
#include "play/nim-play-state.h"
#include "ui/board/nim-board.h"
#include "ui/nim-card.h"
#include "ui/play/nim-ending-card.h"
#include "ui/play/nim-lead-strip.h"
#include "ui/play/nim-play-page.h"
#include "ui/play/nim-position-entry.h"

struct _NimPlayPage {
  GtkBox parent_instance;

  GtkWidget *header;
  GtkWidget *game_view; /* The page shows either this or @games. */
  GtkWidget *board_and_moves;
  GtkOverlay *board_and_ending;
  GtkScrolledWindow *scroller;
  NimBoard *board;
  GtkWidget *graph;        /* It takes turns with @scroller. */
  GtkWidget *beside_board; /* Keeps half of the felt free for the ending. */
  GtkWidget *move_list;
  GtkWidget *typing;
  NimPositionEntry *entry;
  NimCard *card;
  GtkWidget *buttons;
  GtkWidget *review_bar;
  NimLeadStrip *strip;
  GtkWidget *review_buttons;
  GtkWidget *play_again;

  /* These two are made when they are first shown. */
  GtkWidget *games;
  NimEndingCard *ending;

  NimPlayState *state;
  gboolean card_is_brief;
  GSimpleActionGroup *actions;
  gboolean wants_moves;
  guint autoplay_timer;
  guint layout_idle;
  GPtrArray *editors;

  NimStore *store;
  NimStore *record_store;
  NimStore *replaced_store;
  NimRound *replaced; /* The unfinished game that the last new one took the place of. */
  NimRound *unedited; /* The game whose rows were edited to make this one. */
};

static inline gboolean
nim_play_page_is_in (NimPlayPage *self, NimPlayMode mode)
{
  return nim_play_state_get_mode (self->state) == mode;
}

/* @widget may be NULL. */
static inline gboolean
nim_play_page_has_focus_in (gpointer widget)
{
  return widget != NULL && (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

AdwToastOverlay *nim_play_page_get_toasts (NimPlayPage *self);
void nim_play_page_start_round (NimPlayPage *self, NimRound *round);
void nim_play_page_show_games (NimPlayPage *self, gboolean shown);
void nim_play_page_start_typing (NimPlayPage *self);
void nim_play_page_toggle_moves (NimPlayPage *self);

/* In nim-play-actions.c. */
void nim_play_page_init_actions (NimPlayPage *self);
void nim_play_page_update_actions (NimPlayPage *self);

/* In nim-play-buttons.c. */
void nim_play_page_add_buttons (NimPlayPage *self);
/* @focus is the button that had the focus before the actions were brought up to date, if any. */
void nim_play_page_update_buttons (NimPlayPage *self, GtkWidget *focus);

/* In nim-play-editing.c. */
void nim_play_page_toggle_editing (NimPlayPage *self);
void nim_play_page_cancel_editing (NimPlayPage *self);
void nim_play_page_add_row (NimPlayPage *self);
void nim_play_page_update_editors (NimPlayPage *self);

/* In nim-play-ending.c. */
void nim_play_page_update_ending (NimPlayPage *self);
gboolean nim_play_page_place_ending (NimPlayPage *self, GtkWidget *ending, GdkRectangle *place);

/* In nim-play-storage.c. */
void nim_play_page_init_storage (NimPlayPage *self);
void nim_play_page_clear_storage (NimPlayPage *self);
/* Keeps @old, which has just been replaced, if it was under way. */
void nim_play_page_set_aside (NimPlayPage *self, NimRound *old);
/* Makes the game's opponent the preferred one, unless a challenge chose it. */
void nim_play_page_remember_opponent (NimPlayPage *self);
