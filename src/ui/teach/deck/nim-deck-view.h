/* The deck that is open: its list, an editor for one slide, and its file.
 *
 * Signals:
 *   "opened"              a deck has come in, and the view should be shown;
 *   "failed"              a file could not be opened;
 *   "play" (NimSlide *)   the person wants to play this, or has opened a file that is just a game;
 *   "add"                 the person wants a slide added, which its owner supplies. */

#pragma once

#include <adwaita.h>

#include "teach/deck/nim-document.h"

#define NIM_TYPE_DECK_VIEW (nim_deck_view_get_type ())
G_DECLARE_FINAL_TYPE (NimDeckView, nim_deck_view, NIM, DECK_VIEW, GtkBox)

/* Whether an earlier run left unsaved work, which a new view then brings back. */
gboolean nim_deck_view_has_draft (void);
NimDeckView *nim_deck_view_new (AdwToastOverlay *toasts);

NimDocument *nim_deck_view_get_document (NimDeckView *self);
/* NULL in an empty deck. @index may be NULL. */
NimSlide *nim_deck_view_get_selected (NimDeckView *self, guint *index);
/* Shows the document as it stands, with the slide at @index or the last. */
void nim_deck_view_select (NimDeckView *self, guint index);
/* Until the person asks for them, for a room may be looking. */
void nim_deck_view_hide_notes (NimDeckView *self);
/* Puts @slide after the selected one, and selects it. */
void nim_deck_view_add (NimDeckView *self, NimSlide *slide);

/* Reads @file on another thread, and opens it or says what is wrong. */
void nim_deck_view_open (NimDeckView *self, GFile *file);
/* If there is unsaved work, asks about it and returns TRUE; the window is closed afterwards. */
gboolean nim_deck_view_hold_closing (NimDeckView *self);

/* Notes @file among the recent ones. */
void nim_remember_deck (GFile *file);
