#pragma once

#include "ui/board/nim-board.h"
#include "ui/board/nim-row.h"

struct _NimBoard {
  GtkWidget parent_instance;

  NimFrame *frame;
  NimLayout layout;
  NimSpace space; /* What the layout was made for; no width until the first allocation. */
  GPtrArray *rows;
  GPtrArray *accessories;
  gboolean editing;
  double projected_font; /* 0 unless the board is for a room. */
  GskRenderNode *divider;
  GskRenderNode *header;
  GskRenderNode *footer;
  GtkAdjustment *adjustments[2]; /* By GtkOrientation. */

  char *lock;
  guint current_row;
  gboolean has_choice;
  NimMark choice;
  gboolean typing;          /* The choice was typed, so a digit extends it. */
  graphene_point_t pointer; /* Where it last moved to. */
  GtkWidget *keypad;
};

static inline gboolean
nim_board_is_laid_out (const NimBoard *self)
{
  return self->frame != NULL && self->space.width > 0;
}

void nim_board_show_row (NimBoard *self, guint row, gboolean animate);

/* In nim-board-scroll.c. The boxes are in the widget's coordinates. */
double nim_board_get_scroll (NimBoard *self, GtkOrientation orientation);
NimBox nim_board_get_header_box (NimBoard *self);
NimBox nim_board_get_footer_box (NimBoard *self);
NimBox nim_board_get_row_box (NimBoard *self, guint row);
void nim_board_set_adjustment (NimBoard *self, GtkOrientation orientation,
                               GtkAdjustment *adjustment);
void nim_board_update_adjustments (NimBoard *self);
void nim_board_reveal_marks (NimBoard *self);

/* In nim-board-focus.c. */
gboolean nim_board_focus (GtkWidget *widget, GtkDirectionType direction);
gboolean nim_board_grab_focus (GtkWidget *widget);
void nim_board_leave_spent_row (NimBoard *self);

/* In nim-board-input.c. */
void nim_board_init_input (NimBoard *self);
void nim_board_clear_choice (NimBoard *self);
