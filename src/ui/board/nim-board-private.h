#pragma once

#include "draw/sites/nim-site-stack.h"
#include "play/nim-hand.h"
#include "ui/board/nim-board.h"
#include "ui/board/nim-row.h"
#include "ui/board/sites/nim-site-view.h"

/* The number that a digit would extend. */
typedef enum {
  NIM_TYPING_NOTHING,
  NIM_TYPING_AMOUNT,
  NIM_TYPING_KEPT,
} NimTyping;

struct _NimBoard {
  GtkWidget parent_instance;

  NimFrame *whole;     /* The frame that it was given. */
  NimSiteStack *stack; /* Where that frame's boards of sites go; NULL if it has none. */
  GPtrArray *views;    /* A NimSiteView for each of those. */
  gboolean unmasks;    /* Hidden rows are about to appear. */

  NimFrame *frame; /* Of the rows: the whole frame, or what stands below its boards; or NULL. */
  NimLayout layout;
  NimSpace space; /* What the layout was made for; no width until the first allocation. */
  GPtrArray *rows;
  GPtrArray *accessories;
  gboolean editing;
  gboolean rule_is_known;
  int window_size;               /* Its width and height together, at the last allocation. */
  double projected_font;         /* 0 unless the board is for a room. */
  GskRenderNode *surroundings;   /* NULL until they are painted, or if there are none. */
  GtkAdjustment *adjustments[2]; /* By GtkOrientation. */

  NimBoardState *state;
  guint current_row;
  NimHand *hand;   /* NULL until there is a frame. */
  GArray *choices; /* A NimMark for each of its cuts. */
  NimTyping typing;
  guint64 typed;
  gboolean typed_choice; /* The choice began with a typed number. */
  gboolean hovering;     /* The hand points at a cut only because the pointer is over it. */
  gboolean dragging;
  gboolean dragged; /* The choice was dragged by a finger, so a tap anywhere on it plays it. */
  graphene_point_t pointer; /* Where it last moved to. */
  graphene_point_t pressed;
  int presses; /* Of the click that began there and is not over; or 0. */
  GtkWidget *keypad;
  GtkWidget *bar; /* Finishes a move in several rows. NULL until a position has needed it. */
  GtkLabel *bar_words;
  GtkWidget *bar_take;
  gboolean needs_bar;
};

static inline gboolean
nim_board_is_laid_out (const NimBoard *self)
{
  return self->frame != NULL && self->space.width > 0;
}

static inline gboolean
nim_board_is_locked (const NimBoard *self)
{
  return self->state == NULL || nim_board_state_get_lock (self->state) != NULL;
}

/* As nim_board_locate(), for a row of the board's own frame. */
guint nim_board_find_row (NimBoard *self, double x, double y, guint64 *column);
/* In nim-board-layout.c. */
void nim_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline);
void nim_board_size_allocate (GtkWidget *widget, int width, int height, int baseline);
void nim_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
void nim_board_lay_out (NimBoard *self, gboolean animate);
/* Redraws @row, and any that share its line. */
void nim_board_show_line (NimBoard *self, guint row);

/* In nim-board-scroll.c. The boxes are in the widget's coordinates. */
double nim_board_get_scroll (NimBoard *self, GtkOrientation orientation);
NimBox nim_board_get_footer_box (NimBoard *self);
/* The line that @row stands on, and its own share of that. */
NimBox nim_board_get_row_box (NimBoard *self, guint row);
NimBox nim_board_get_row_area (NimBoard *self, guint row);
void nim_board_set_adjustment (NimBoard *self, GtkOrientation orientation,
                               GtkAdjustment *adjustment);
void nim_board_update_adjustments (NimBoard *self);
void nim_board_reveal_marks (NimBoard *self);

/* In nim-board-focus.c. */
gboolean nim_board_focus (GtkWidget *widget, GtkDirectionType direction);
gboolean nim_board_grab_focus (GtkWidget *widget);
void nim_board_leave_spent_row (NimBoard *self);
void nim_board_focus_row (NimBoard *self, guint row);

/* In nim-board-choice.c. */
/* For a frame with another position. */
void nim_board_renew_hand (NimBoard *self);
const NimMark *nim_board_find_choice (NimBoard *self, guint row);
/* These act for the person at the board, and report the new choice. Call the first after changing
 * the hand directly. */
void nim_board_update_choice (NimBoard *self);
void nim_board_point (NimBoard *self, const NimCut *cut);
void nim_board_choose (NimBoard *self, const NimCut *cut);
void nim_board_play_choice (NimBoard *self);
/* Says why the board is locked. */
void nim_board_refuse (NimBoard *self);
/* Drops the choice without reporting it, when the position or the lock changes. */
void nim_board_clear_choice (NimBoard *self);

/* In nim-board-input.c and nim-board-keys.c. */
void nim_board_init_input (NimBoard *self);
void nim_board_init_keys (NimBoard *self);
void nim_board_set_played_by_keys (NimBoard *self, gboolean by_keys);

/* In sites/nim-board-sites.c. Rows and moves are those of the board's frame of rows. */
/* Returns the stack that was on show until now, or NULL, for the caller to free. */
NimSiteStack *nim_board_show_sites (NimBoard *self, gboolean animate);
void nim_board_allocate_sites (NimBoard *self);
void nim_board_snapshot_sites (NimBoard *self, GtkSnapshot *snapshot);
/* Has the matches of hidden rows come out of their pieces in @old when they are next shown. */
void nim_board_unmask (NimBoard *self, const NimSiteStack *old);
void nim_board_tell_views (NimBoard *self, void (*func) (NimSiteView *view));
/* Focuses the first board that has a move, or any if there are no rows. */
gboolean nim_board_focus_sites (NimBoard *self);
/* The row of the whole frame, or NIM_NO_ROW. */
guint nim_board_get_real_row (NimBoard *self, guint row);
/* May be NULL. */
GtkWidget *nim_board_get_accessory (NimBoard *self, guint row);
/* These hand a move to the state. The first takes NULL too. */
void nim_board_preview_rows (NimBoard *self, const NimMove *move);
void nim_board_play_rows (NimBoard *self, const NimMove *move);

/* In nim-board-motion.c. Comes just before @frame takes the place of the board's own. */
void nim_board_follow (NimBoard *self, const NimFrame *frame);
