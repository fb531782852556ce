/* The deck that is open: its list, an editor for one slide, and its file.
 *
 * Signals:
 *   "play" (NimSlide *)   the person wants to play this;
 *   "add"                 the person wants the Play page's position added. */

#pragma once

#include <adwaita.h>

#include "teach/deck/nim-document.h"

#define NIM_TYPE_DECK_VIEW (nim_deck_view_get_type ())
G_DECLARE_FINAL_TYPE (NimDeckView, nim_deck_view, NIM, DECK_VIEW, GtkBox)

/* Whether an earlier run left unsaved work, which a new view then brings back. */
gboolean nim_deck_view_has_draft (void);
NimDeckView *nim_deck_view_new (AdwToastOverlay *toasts);

NimDocument *nim_deck_view_get_document (NimDeckView *self);
/* Hides the notes until the person asks for them, since an audience may be looking. */
void nim_deck_view_hide_notes (NimDeckView *self);
/* Puts @slide after the selected one, and selects it. */
void nim_deck_view_add (NimDeckView *self, NimSlide *slide);

/* Takes @deck, and puts it in the place of the open one, after asking about any unsaved work. @file
 * and @name are as for nim_document_reset(). Finishing gives FALSE if the old deck has stayed. */
void nim_deck_view_open_async (NimDeckView *self, NimDeck *deck, GFile *file, const char *name,
                               GAsyncReadyCallback callback, gpointer user_data);
gboolean nim_deck_view_open_finish (GAsyncResult *result);
/* Whether nothing would be lost by closing the window. If so, this removes the draft. */
gboolean nim_deck_view_prepare_to_close (NimDeckView *self);

/* Such as "3 slides, not saved". */
char *nim_deck_view_dup_summary (guint length, gboolean modified);
/* Notes @file among the recent ones. */
void nim_deck_view_remember_file (GFile *file);
