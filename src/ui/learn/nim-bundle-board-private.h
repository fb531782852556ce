#pragma once

#include <adwaita.h>

#include "draw/nim-paint.h"
#include "frame/nim-handwork.h"
#include "learn/nim-attempt.h"
#include "ui/learn/nim-bundle-board.h"
#include "ui/nim-motion.h"

struct _NimBundleBoard {
  GtkWidget parent_instance;

  NimAttempt *attempt;
  NimFrame *frame;     /* NULL until the attempt has one with handwork. */
  NimLayout layout;    /* Good while there is a picture. */
  NimPicture *picture; /* NULL until the first allocation. */
  int painted_width;
  int painted_height;
  NimMotion motion;

  GPtrArray *buttons; /* Row by row, from the biggest bundle to the smallest. */
  guint current;      /* The one that has the keyboard. */
  NimCut gathered;    /* The loose matches under the pointer, or that a drag has crossed. */
  gboolean dragging;
};

/* The tap that the button @index stands for. */
static inline NimAnswer
nim_bundle_board_get_tap (const NimBundleBoard *self, guint index)
{
  guint n_columns = self->frame->n_columns;

  return (NimAnswer){ NIM_ANSWER_TAP, nim_bit (n_columns - 1 - index % n_columns),
                      index / n_columns };
}

void nim_bundle_board_repaint (NimBundleBoard *self, gboolean animate);

/* In nim-bundle-board-input.c. */
void nim_bundle_board_init_input (NimBundleBoard *self);
char *nim_bundle_board_dup_name (NimBundleBoard *self);
void nim_bundle_board_update_buttons (NimBundleBoard *self);
void nim_bundle_board_start_at_first_offer (NimBundleBoard *self);
gboolean nim_bundle_board_grab_focus (GtkWidget *widget);
gboolean nim_bundle_board_focus (GtkWidget *widget, GtkDirectionType direction);
