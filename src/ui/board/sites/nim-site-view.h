/* One board of sites and pieces, inside a NimBoard. It paints the board, slides and flips its
 * pieces from one frame to the next, and turns the pointer, touch and keys into picks. Each site is
 * a widget of its own, so that it can take the focus and be read aloud.
 *
 * It emits "site-focused" with the NimBox of that site in the layout. While the layout is for
 * editing, it emits "edited" with the NimPosition that a change leads to. */

#pragma once

#include <adwaita.h>

#include "draw/sites/nim-site-layout.h"
#include "play/nim-board-state.h"

#define NIM_TYPE_SITE_VIEW (nim_site_view_get_type ())
G_DECLARE_FINAL_TYPE (NimSiteView, nim_site_view, NIM, SITE_VIEW, GtkWidget)

NimSiteView *nim_site_view_new (void);

/* @layout is borrowed until the next call. With no @state, the board is only to be looked at. */
void nim_site_view_show (NimSiteView *self, const NimSiteLayout *layout, NimFrame *frame,
                         NimBoardState *state, gboolean animate);

/* Takes the view off its board, with nothing picked. */
void nim_site_view_remove (NimSiteView *self);

/* These let go of whatever is picked, or only of what the pointer is over. */
void nim_site_view_cancel (NimSiteView *self);
void nim_site_view_stop_hovering (NimSiteView *self);
/* Drops the picks without reporting it, when the board is locked. */
void nim_site_view_clear (NimSiteView *self);
/* Whether a move was begun with the pointer, or by typing a number. No clicker does either. */
gboolean nim_site_view_is_choosing (NimSiteView *self);

/* A click or, if @touch, a tap on @site. A first tap only chooses. */
void nim_site_view_press (NimSiteView *self, guint site, gboolean touch);
