/* The deck that is open: its list, an editor for one slide, and its file.
 *
 * Signals:
 *   "opened"              a deck has come in, and the view should be shown;
 *   "play" (NimSlide *)   the person wants to play this, or has opened a file that is just a game;
 *   "add"                 the person wants a slide added, which its owner supplies. */

#pragma once

#include <adwaita.h>

#include "teach/nim-document.h"

#define NIM_TYPE_DECK_VIEW (nim_deck_view_get_type ())
G_DECLARE_FINAL_TYPE (NimDeckView, nim_deck_view, NIM, DECK_VIEW, GtkBox)

/* Whether an earlier run left unsaved work, which a new view then brings back. */
gboolean nim_deck_view_has_draft (void);
NimDeckView *nim_deck_view_new (AdwToastOverlay *toasts);

NimDocument *nim_deck_view_get_document (NimDeckView *self);
/* NULL in an empty deck. @index may be NULL. */
NimSlide *nim_deck_view_get_selected (NimDeckView *self, guint *index);
/* Puts @slide after the selected one, and selects it. */
void nim_deck_view_add (NimDeckView *self, NimSlide *slide);

/* Reads @file on another thread, and opens it or says what is wrong. */
void nim_deck_view_open (NimDeckView *self, GFile *file);
/* If there is unsaved work, asks about it and returns TRUE; the window is closed afterwards. */
gboolean nim_deck_view_hold_closing (NimDeckView *self);
/* Shows what another program has written to the deck's file since. */
void nim_deck_view_refresh (NimDeckView *self);

/* Notes @file among the recent ones. */
void nim_remember_deck (GFile *file);
