/* Lays the board out, places its children and paints it. */

#include <math.h>

#include "draw/nim-paint.h"
#include "ui/board/nim-board-private.h"
#include "ui/nim-snapshot.h"

/* The board's smallest text, as a share of the window's. */
#define SMALLEST_TEXT 0.9
/* In sizes of that text. */
#define NARROW_WIDTH 40

/* Whether @row needs painting. The first row of a run always does, as it paints for the others. */
static gboolean
is_in_sight (NimBoard *self, guint row)
{
  const NimPart *part = nim_position_get_part (self->frame->position, row);
  NimBox box = nim_board_get_row_box (self, row);

  return (box.y + box.height >= 0 && box.y <= self->space.height) ||
         (row == part->first_row && nim_layout_opens_run (&self->layout, part));
}

/* The rows on the line of @row are those from @first to the one that is returned. */
static guint
find_line (NimBoard *self, guint row, guint *first)
{
  const NimPart *part = nim_position_get_part (self->frame->position, row);

  *first = row - (guint) (part - nim_layout_get_first_piece (&self->layout, part));
  return row + (guint) (nim_layout_get_last_piece (&self->layout, part) - part);
}

static void
show_row (NimBoard *self, guint row, gboolean animate)
{
  NimRowShape shape = nim_row_shape_get (&self->layout, self->frame, row);
  const NimMark *choice = NULL;
  guint other;
  guint last = find_line (self, row, &other);

  for (; other <= last && choice == NULL; other++)
    choice = nim_board_find_choice (self, other);
  nim_row_show (self->rows->pdata[row], &shape, choice, animate && is_in_sight (self, row));
}

void
nim_board_show_line (NimBoard *self, guint row)
{
  if (!nim_board_is_laid_out (self) || row >= self->rows->len)
    return;

  for (guint last = find_line (self, row, &row); row <= last; row++)
    show_row (self, row, TRUE);
}

void
nim_board_lay_out (NimBoard *self, gboolean animate)
{
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (self), NULL);
  g_autoptr (NimSiteStack) old = nim_board_show_sites (self, animate);

  if (self->whole == NULL || self->space.width <= 0)
    return;

  self->layout = self->stack != NULL
                     ? nim_layout_compute_below (self->stack, self->frame, &self->space, &pen)
                     : nim_layout_compute (self->frame, &self->space, &pen);
  if (self->unmasks)
    nim_board_unmask (self, old);
  g_clear_pointer (&self->surroundings, gsk_render_node_unref);
  for (guint row = 0; row < self->rows->len; row++)
    show_row (self, row, animate);

  nim_board_update_adjustments (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static NimSpace
measure_space (NimBoard *self, int width, int height)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  NimSpace space = { width,
                     height,
                     self->projected_font,
                     .projected = self->projected_font > 0,
                     .live = TRUE,
                     .rule_is_known = self->rule_is_known };
  GtkRequisition size;

  if (!space.projected)
    space.font = nim_theme_get_font_size (window) * SMALLEST_TEXT;
  space.narrow = !space.projected && width < space.font * NARROW_WIDTH;
  for (guint i = 0; i < self->accessories->len; i++) {
    gtk_widget_get_preferred_size (self->accessories->pdata[i], NULL, &size);
    space.editing = self->editing;
    space.accessory_width = MAX (space.accessory_width, size.width + 6);
    space.accessory_height = MAX (space.accessory_height, size.height + 6);
  }
  if (self->needs_bar && self->accessories->len == 0) {
    gtk_widget_get_preferred_size (self->bar, NULL, &size);
    space.footer_height = size.height;
  }

  return space;
}

/* The scrolled window asks this to decide on its scroll bars. */
void
nim_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  NimBoard *self = NIM_BOARD (widget);
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  double content = across ? self->layout.width : self->layout.height;

  *minimum = *natural =
      content > (across ? self->space.width : self->space.height) ? (int) ceil (content) : 0;
}

/* In the footer, and to the left of any totals there. A narrow board has room only over them. */
static void
allocate_bar (NimBoard *self)
{
  NimBox box = nim_board_get_footer_box (self);
  double end = self->frame->table != NIM_TABLE_NONE && !self->space.narrow
                   ? self->layout.rows.x + self->layout.notes_end - self->layout.font * 2
                   : box.width;
  GtkRequisition least;

  gtk_widget_get_preferred_size (self->bar, &least, NULL);
  nim_widget_place (self->bar,
                    (NimBox){ 6, box.y, MAX (MIN (end, self->space.width) - 12, least.width),
                              MAX (box.height, least.height) });
}

void
nim_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimBoard *self = NIM_BOARD (widget);
  NimSpace space = measure_space (self, width, height);
  double resized = fabs (space.width - self->space.width) +
                   fabs (space.height - self->space.height) + fabs (space.font - self->space.font);
  double refitted = fabs (space.accessory_width - self->space.accessory_width) +
                    fabs (space.footer_height - self->space.footer_height);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  int window_size = gtk_widget_get_width (window) + gtk_widget_get_height (window);

  if (resized + refitted > 0.01) {
    self->space = space;
    /* Matches keep up with the window's edge at once, but slide when a panel makes room. */
    nim_board_lay_out (self, window_size == self->window_size);
    if (self->hand != NULL && nim_hand_is_empty (self->hand))
      nim_board_reveal_marks (self);
  }
  self->window_size = window_size;
  nim_board_allocate_sites (self);
  if (!nim_board_is_laid_out (self))
    return;

  for (guint row = 0; row < self->rows->len; row++) {
    NimBox box = nim_board_get_row_box (self, row);
    GtkWidget *accessory = nim_board_get_accessory (self, row);

    nim_widget_place (self->rows->pdata[row], nim_board_get_row_area (self, row));
    if (accessory != NULL)
      nim_widget_place (accessory, (NimBox){ box.x + box.width - space.accessory_width, box.y,
                                             space.accessory_width - 6, box.height });
  }

  if (self->bar != NULL && gtk_widget_get_child_visible (self->bar))
    allocate_bar (self);
  if (self->keypad != NULL)
    gtk_popover_present (GTK_POPOVER (self->keypad));
}

/* The heading and the totals stay in view while the rows scroll between them. Below boards of
 * sites, they scroll too. */
static GskRenderNode *
record_surroundings (NimBoard *self)
{
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (self), picture);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  NimLayout in_view = self->layout;

  pen.smallest = in_view.smallest;
  if (self->stack == NULL)
    in_view.footer.y = nim_board_get_footer_box (self).y;
  nim_paint_surroundings (&pen, &in_view, self->frame);
  nim_snapshot_picture (snapshot, GTK_WIDGET (self), picture);
  return gtk_snapshot_free_to_node (snapshot);
}

/* Rows that scroll show only between the heading and the totals. */
static void
snapshot_rows (NimBoard *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  NimBox header = self->layout.header;
  NimBox footer = nim_board_get_footer_box (self);
  gboolean scrolls = self->layout.height > self->space.height && self->stack == NULL;
  double top = scrolls && header.height > 0 ? header.y + header.height : 0;
  double bottom = scrolls && footer.height > 0 ? footer.y : self->space.height;
  graphene_rect_t bounds = nim_box_to_rect ((NimBox){ 0, top, self->space.width, bottom - top });

  /* GTK 4.8 leaks whatever is drawn under an empty clip. */
  if (bottom <= top)
    return;

  gtk_snapshot_push_clip (snapshot, &bounds);
  for (guint row = 0; row < self->rows->len; row++) {
    if (!is_in_sight (self, row))
      continue;
    gtk_widget_snapshot_child (widget, self->rows->pdata[row], snapshot);
    if (nim_board_get_accessory (self, row) != NULL)
      gtk_widget_snapshot_child (widget, nim_board_get_accessory (self, row), snapshot);
  }
  gtk_snapshot_pop (snapshot);
}

void
nim_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimBoard *self = NIM_BOARD (widget);
  double top = self->stack != NULL ? nim_board_get_scroll (self, GTK_ORIENTATION_VERTICAL) : 0;

  nim_board_snapshot_sites (self, snapshot);
  if (!nim_board_is_laid_out (self))
    return;

  if (self->surroundings == NULL)
    self->surroundings = record_surroundings (self);
  if (self->surroundings != NULL) {
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) -nim_board_get_scroll (
                                                                self, GTK_ORIENTATION_HORIZONTAL),
                                                            (float) -top));
    gtk_snapshot_append_node (snapshot, self->surroundings);
    gtk_snapshot_restore (snapshot);
  }

  snapshot_rows (self, snapshot);
  if (self->bar != NULL)
    gtk_widget_snapshot_child (widget, self->bar, snapshot);
}
