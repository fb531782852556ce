/* The boards of sites on a NimBoard. Each is a view of its own, and below them the board's usual
 * rows show the frame that NimSiteRows makes. This file translates between the two. */

#include <glib/gi18n.h>

#include "ui/board/nim-board-private.h"
#include "ui/nim-theme.h"

/* A match comes out of its piece at this share of its size. */
#define UNMASKED_SCALE 0.25

static void
on_edited (NimBoard *self, NimPosition *draft)
{
  g_signal_emit_by_name (self, "edited", draft);
}

static void
on_site_focused (NimBoard *self, const NimBox *cell)
{
  NimBox box = nim_box_inset (*cell, -cell->width);

  if (self->adjustments[GTK_ORIENTATION_HORIZONTAL] != NULL)
    gtk_adjustment_clamp_page (self->adjustments[GTK_ORIENTATION_HORIZONTAL], box.x,
                               box.x + box.width);
  if (self->adjustments[GTK_ORIENTATION_VERTICAL] != NULL)
    gtk_adjustment_clamp_page (self->adjustments[GTK_ORIENTATION_VERTICAL], box.y,
                               box.y + box.height);
}

/* The views come before the rows, for a screen reader too. */
static void
add_view (NimBoard *self)
{
  NimSiteView *view = nim_site_view_new ();

  gtk_widget_insert_after (GTK_WIDGET (view), GTK_WIDGET (self),
                           self->views->len > 0 ? self->views->pdata[self->views->len - 1] : NULL);
  g_signal_connect_swapped (view, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (view, "site-focused", G_CALLBACK (on_site_focused), self);
  g_ptr_array_add (self->views, view);
}

NimSiteStack *
nim_board_show_sites (NimBoard *self, gboolean animate)
{
  /* The sites can take the focus before the board has a size. */
  static const NimSpace guess = { 640, 480, 13 };
  NimSiteStack *old = g_steal_pointer (&self->stack);
  guint count = 0;

  if (self->whole != NULL && nim_sites_are_in (self->whole->position)) {
    self->stack = nim_site_stack_new (self->whole, self->space.width > 0 ? &self->space : &guess);
    count = self->stack->boards->len;
  }

  while (self->views->len < count)
    add_view (self);
  g_ptr_array_set_size (self->views, (int) count);
  for (guint i = 0; i < count; i++)
    nim_site_view_show (self->views->pdata[i], self->stack->boards->pdata[i], self->whole,
                        self->state, animate && gtk_widget_get_width (self->views->pdata[i]) > 0);
  return old;
}

/* The matches of @row, gathered on the pieces that they stand for; or NULL for a real row. */
static NimPicture *
dup_masked_row (NimBoard *self, const NimSiteStack *old, guint row)
{
  NimRowShape shape = nim_row_shape_get (&self->layout, self->frame, row);
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (self), picture);
  guint64 index = 0;

  if (nim_site_rows_get_real (&self->stack->rows, row) != NIM_NO_ROW)
    return NULL;

  nim_row_shape_stand_matches (&shape, &pen, NULL);
  for (guint i = 0; i < picture->items->len; i++) {
    NimItem *match = &g_array_index (picture->items, NimItem, i);
    NimPoint source = nim_site_stack_find_source (old, &self->stack->rows, row, index++);

    match->box = (NimBox){ source.x, source.y };
    match->scale = UNMASKED_SCALE;
  }

  return g_steal_pointer (&picture);
}

void
nim_board_unmask (NimBoard *self, const NimSiteStack *old)
{
  for (guint row = 0; row < self->rows->len; row++) {
    NimPicture *start = dup_masked_row (self, old, row);

    if (start != NULL)
      nim_row_start_from (self->rows->pdata[row], start);
  }
}

static GtkWidget *
get_editor (NimBoard *self, const NimSiteLayout *board)
{
  guint row = self->whole->position->parts[board->part].first_row;

  return row < self->accessories->len ? self->accessories->pdata[row] : NULL;
}

void
nim_board_allocate_sites (NimBoard *self)
{
  for (guint i = 0; i < self->views->len; i++) {
    const NimSiteLayout *board = self->stack->boards->pdata[i];
    GtkWidget *editor = get_editor (self, board);
    NimBox box = board->box;
    GtkRequisition size;

    box.x -= nim_board_get_scroll (self, GTK_ORIENTATION_HORIZONTAL);
    box.y -= nim_board_get_scroll (self, GTK_ORIENTATION_VERTICAL);
    /* Its bar follows the scrolling. */
    if (nim_site_view_is_choosing (self->views->pdata[i]))
      gtk_widget_queue_allocate (self->views->pdata[i]);
    nim_widget_place (self->views->pdata[i], box);
    if (editor == NULL)
      continue;
    gtk_widget_get_preferred_size (editor, NULL, &size);
    nim_widget_place (editor, nim_box_around (board->space.width / 2,
                                              box.y + board->words.y - board->box.y -
                                                  board->space.editor_height / 2,
                                              size.width, size.height));
  }
}

void
nim_board_snapshot_sites (NimBoard *self, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < self->views->len; i++) {
    GtkWidget *editor = get_editor (self, self->stack->boards->pdata[i]);

    gtk_widget_snapshot_child (GTK_WIDGET (self), self->views->pdata[i], snapshot);
    if (editor != NULL)
      gtk_widget_snapshot_child (GTK_WIDGET (self), editor, snapshot);
  }
}

guint
nim_board_get_real_row (NimBoard *self, guint row)
{
  if (self->stack == NULL)
    return row;
  return row < self->stack->rows.ties->len ? nim_site_rows_get_real (&self->stack->rows, row)
                                           : NIM_NO_ROW;
}

GtkWidget *
nim_board_get_accessory (NimBoard *self, guint row)
{
  guint real = nim_board_get_real_row (self, row);

  return real < self->accessories->len ? self->accessories->pdata[real] : NULL;
}

void
nim_board_preview_rows (NimBoard *self, const NimMove *move)
{
  g_autoptr (NimMove) real = NULL;

  if (move != NULL && self->stack != NULL)
    real = nim_site_rows_dup_real_move (&self->stack->rows, move, self->whole->position);
  nim_board_state_set_preview (self->state, self->stack != NULL ? real : move);
}

void
nim_board_play_rows (NimBoard *self, const NimMove *move)
{
  g_autoptr (NimMove) real = NULL;
  g_autoptr (GError) error = NULL;

  if (self->stack == NULL) {
    nim_board_state_play (self->state, move);
    return;
  }

  real = nim_site_rows_dup_real_move (&self->stack->rows, move, self->whole->position);
  if (real == NULL && nim_move_check (move, self->frame->position, &error))
    real = nim_site_rows_carry_back (&self->stack->rows, move, self->whole->position);

  if (real != NULL)
    nim_board_state_play (self->state, real);
  else
    nim_board_state_refuse (
        self->state, error != NULL
                         ? error->message
                         : _ ("These matches only stand for the board. Make your move there."));
}

void
nim_board_tell_views (NimBoard *self, void (*func) (NimSiteView *view))
{
  for (guint i = 0; i < self->views->len; i++)
    func (self->views->pdata[i]);
}

gboolean
nim_board_focus_sites (NimBoard *self)
{
  for (guint i = 0; i < self->views->len; i++) {
    const NimSiteLayout *board = self->stack->boards->pdata[i];

    if (nim_part_has_move (&self->whole->position->parts[board->part]))
      return gtk_widget_grab_focus (self->views->pdata[i]);
  }

  return self->frame == NULL && self->views->len > 0 &&
         gtk_widget_grab_focus (self->views->pdata[0]);
}
