#pragma once

#include "draw/graph/nim-diagram-layout.h"
#include "ui/graph/nim-graph-board.h"

struct _NimGraphBoard {
  GtkWidget parent_instance;

  NimFrame *frame;
  NimDiagramLayout *layout;      /* NULL until the next allocation, whenever it is out of date. */
  GskRenderNode *arrows;         /* The faint ones; NULL until they are painted. */
  NimBox space;                  /* What the layout was made for. */
  double projected_font;         /* 0 unless the board is for a room. */
  GtkAdjustment *adjustments[2]; /* By GtkOrientation. */
  gboolean must_reveal;          /* The node that the frame is about may be out of sight. */

  GPtrArray *buttons; /* One over each node, for the pointer and screen readers. */
  guint current;      /* The node that has the keyboard. */
  guint pointed;      /* Either of these may be NIM_NO_NODE. The first counts before the second, */
  guint pinned;       /* and both before the diagram's own choice. */
  gboolean touched;   /* The press in progress is a finger's. */
  graphene_point_t pointer;
};

static inline guint
nim_graph_board_get_chosen (const NimGraphBoard *self)
{
  return self->pointed != NIM_NO_NODE ? self->pointed : self->pinned;
}

/* Scrolls until @node and a little around it are in sight. */
void nim_graph_board_reveal (NimGraphBoard *self, guint node);

/* In nim-graph-board-input.c. */
void nim_graph_board_init_input (NimGraphBoard *self);
/* Brings the buttons up to date with the frame. @old is the diagram before, or NULL. */
void nim_graph_board_update_buttons (NimGraphBoard *self, const NimDiagram *old);
gboolean nim_graph_board_grab_focus (GtkWidget *widget);
gboolean nim_graph_board_focus (GtkWidget *widget, GtkDirectionType direction);
