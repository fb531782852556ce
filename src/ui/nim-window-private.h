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
  GtkBox *views; /* It shows either @pages or @console. */
  GtkWidget *pages;
  AdwViewStack *stack;
  AdwBin *page_header;
  GtkWidget *switcher_clamp;
  AdwViewSwitcher *switcher;
  GtkWidget *switcher_bar;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  NimPlayPage *play_page;

  /* These are made when they are first wanted. */
  NimProgress *progress;
  NimStore *store;
  NimDeckView *deck_view;

  NimConsole *console;
  GCancellable *loading;
  gboolean presents_when_open; /* The file that is being opened is to be presented. */
};

/* The page that is shown, even while a talk hides it. */
NimActivity *nim_window_get_activity (NimWindow *self);
void nim_window_describe (NimWindow *self, NimSubject *subject);
/* Makes the page if need be, but does not show it. */
NimActivity *nim_window_ensure_page (NimWindow *self, const char *name);
/* Both bring back the pages, if there is a talk. */
void nim_window_end_talk (NimWindow *self);
NimActivity *nim_window_show_page (NimWindow *self, const char *name);

/* In nim-window-files.c. */
void nim_window_init_files (NimWindow *self);
void nim_window_choose_file (NimWindow *self);
void nim_window_save_game (NimWindow *self);

/* In nim-window-teaching.c. */
void nim_window_init_teaching (NimWindow *self);
gpointer nim_window_create_teach_page (NimWindow *self);
NimDeckView *nim_window_ensure_deck_view (NimWindow *self);
void nim_window_show_deck (NimWindow *self);
void nim_window_play_slide (NimWindow *self, NimSlide *slide);
