#pragma once

#include "learn/nim-progress.h"
#include "ui/learn/nim-learn-page.h"
#include "ui/nim-window.h"
#include "ui/play/nim-play-page.h"
#include "ui/teach/deck/nim-deck-view.h"
#include "ui/teach/talk/nim-console.h"

struct _NimWindow {
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkBox *views; /* It shows one of @pages, @deck_view and @console. */
  GtkWidget *pages;
  GtkStack *stack;
  GtkWidget *play_buttons;
  GtkButton *new_game;
  GtkWidget *learn_buttons;
  GtkLabel *offer;
  NimPlayPage *play_page;

  /* What these hold, and all below, is made when it is first wanted. */
  AdwBin *learn_bin;
  AdwBin *practice_bin;
  AdwBin *explore_bin;
  NimProgress *progress;
  NimStore *store;

  NimDeckView *deck_view;
  NimConsole *console;
  GtkRequisition
      size; /* From before the window went full screen; no width once it has that again. */
  guint resize_timer;
  guint style;       /* Which of the styles for small to large windows is due. */
  GtkWidget *view;   /* The pages or the deck: what is on show, or what a talk hides. */
  NimSlide *left_at; /* Where a talk was left before its end; only compared, never followed. */
  gboolean present_pending; /* The file that is loading is to be presented. */
};

/* Ends a talk, if there is one. */
void nim_window_show_view (NimWindow *self, GtkWidget *view);
/* What the page on show holds, if it is the child of @bin; or NULL. */
gpointer nim_window_get_shown_page (NimWindow *self, AdwBin *bin);

/* In nim-window-size.c. */
void nim_window_init_size (NimWindow *self);
void nim_window_save_size (NimWindow *self);

/* In nim-window-teaching.c. */
void nim_window_init_teaching (NimWindow *self);
/* A file has been opened. */
void nim_window_present_pending (NimWindow *self);
