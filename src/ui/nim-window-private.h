#pragma once

#include "ui/learn/nim-learn-page.h"
#include "ui/nim-activity.h"
#include "ui/nim-window.h"
#include "ui/play/nim-play-page.h"
#include "ui/teach/deck/nim-deck-view.h"
#include "ui/teach/talk/nim-console.h"

struct _NimWindow {
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkBox *views; /* It shows one of @pages, @deck_view and @console. */
  GtkWidget *pages;
  AdwViewStack *stack;
  AdwBin *page_header;
  GtkWidget *switcher;
  GtkWidget *switcher_bar;
  NimPlayPage *play_page;

  /* These are made when they are first wanted. */
  NimProgress *progress;
  NimStore *store;
  NimDeckView *deck_view;

  GtkWidget *view; /* The pages or the deck: what is on screen, or what a talk hides. */
  NimConsole *console;
  GCancellable *loading;
  gboolean presents_when_open; /* The file that is being opened is to be presented. */
};

/* The page or the deck, even while a talk hides it. */
NimActivity *nim_window_get_activity (NimWindow *self);
void nim_window_describe (NimWindow *self, NimSubject *subject);
/* These end a talk, if there is one. */
void nim_window_show_view (NimWindow *self, GtkWidget *view);
NimActivity *nim_window_show_page (NimWindow *self, const char *name);

/* In nim-window-files.c. */
void nim_window_init_files (NimWindow *self);
void nim_window_choose_file (NimWindow *self);
void nim_window_save_game (NimWindow *self);

/* In nim-window-teaching.c. */
void nim_window_init_teaching (NimWindow *self);
NimDeckView *nim_window_ensure_deck_view (NimWindow *self);
void nim_window_show_deck (NimWindow *self);
void nim_window_play_slide (NimWindow *self, NimSlide *slide);
