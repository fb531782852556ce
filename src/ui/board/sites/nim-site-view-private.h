#pragma once

#include "draw/sites/nim-site-paint.h"
#include "play/nim-site-hand.h"
#include "ui/board/sites/nim-site-view.h"
#include "ui/nim-motion.h"

struct _NimSiteView {
  GtkWidget parent_instance;

  const NimSiteLayout *layout;
  NimFrame *frame;
  NimBoardState *state; /* The board's; may be NULL. */
  gboolean was_editing;

  NimPicture *picture; /* In the layout's pixels. */
  NimBox painted;      /* Where the board stands in it. */
  NimMotion motion;

  GPtrArray *sites; /* A widget for each. */
  char *named_for;  /* All that their names depend on. */
  guint current;    /* The site that the keys act on. */
  char *announced;  /* What a screen reader was last told that Enter would do. */
  gboolean by_keys;
  guint typed; /* The number that a digit would extend. */
  gboolean is_typed;

  NimSiteHand hand; /* While editing, it holds where an arrow or a drag starts. */
  guint pointed;
  guint refused; /* The site that could not be picked; it stays marked while it is pointed at. */
  gboolean hovering;
  NimPoint pointer;
  guint pressed; /* Where the button went down. */
  gboolean is_pressed;
  int presses;
  gboolean dragging;

  GtkWidget *bar; /* Says what to pick next, and finishes a move that could go on. */
  GtkLabel *bar_words;
  GtkWidget *bar_done;
};

static inline gboolean
nim_site_view_is_editing (const NimSiteView *self)
{
  return self->layout->space.editing;
}

static inline gboolean
nim_site_view_is_locked (const NimSiteView *self)
{
  return self->state == NULL ||
         (!nim_site_view_is_editing (self) && nim_board_state_get_lock (self->state) != NULL);
}

/* Paints the board afresh, with @choice. */
void nim_site_view_paint (NimSiteView *self, const NimSiteChoice *choice, gboolean animate);

/* In nim-site-view-choice.c. Those that report to the state may bring the view another layout. */
/* Shows the hand. Returns the move that the hand and the pointed site make, or NULL. */
NimMove *nim_site_view_show_choice (NimSiteView *self, gboolean animate);
void nim_site_view_report_choice (NimSiteView *self);
void nim_site_view_point (NimSiteView *self, guint site);
void nim_site_view_pick (NimSiteView *self, guint site);
/* Plays the picks that are held, if they are a move. */
void nim_site_view_finish (NimSiteView *self);

/* In nim-site-view-edit.c. */
void nim_site_view_edit (NimSiteView *self, NimSiteEdit edit, guint site);
/* Draws an arrow from the site that is held to @site; or where there are none, moves its piece. */
void nim_site_view_join (NimSiteView *self, guint site);

/* In nim-site-view-names.c. */
void nim_site_view_name_sites (NimSiteView *self);

/* In nim-site-view-input.c and nim-site-view-keys.c. */
gboolean nim_site_view_can_drag (NimSiteView *self, guint site);
void nim_site_view_init_input (NimSiteView *self);
void nim_site_view_init_keys (NimSiteView *self);
