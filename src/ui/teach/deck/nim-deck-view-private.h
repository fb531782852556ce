#pragma once

#include "ui/teach/deck/nim-deck-view.h"
#include "ui/teach/deck/nim-slide-editor.h"

struct _NimDeckView {
  GtkBox parent_instance;

  GtkWidget *extras; /* The buttons for which a narrow window has only the menu. */
  GtkMenuButton *more;
  GMenuModel *paper_menu;
  GtkWidget *empty;
  GtkWidget *full;
  GtkListView *list;
  GtkSingleSelection *selection;
  NimSlideEditor *editor;

  AdwToastOverlay *toasts;
  GSimpleActionGroup *actions;
  NimDocument *document;
  NimSlide *left_at;    /* Where a talk was left before its end; or NULL. */
  guint left_cue;       /* Among the cues of that slide. */
  gboolean offers_undo; /* A toast offers to bring back a slide. */
  gboolean busy;        /* The view itself is changing the document. */

  NimStore *draft;
  guint draft_timer;
  GFile *destination; /* Where it is about to be saved. */
  GTask *opening;     /* It waits until unsaved work has been dealt with. */
};

/* Selects the slide at @index, or else the last. */
void nim_deck_view_select (NimDeckView *self, guint index);
/* FALSE if @slide is not in the deck, or is at @index already. */
gboolean nim_deck_view_move (NimDeckView *self, NimSlide *slide, guint index);

/* In nim-deck-files.c. */
void nim_deck_view_init_files (NimDeckView *self);
void nim_deck_view_clear_files (NimDeckView *self);
void nim_deck_view_save (NimDeckView *self, gboolean as_new);

/* In nim-deck-row.c. */
void nim_deck_row_bind (GtkListItemFactory *factory, GtkListItem *item);
