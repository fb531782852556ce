/* Paints one board and places its sites. Choosing and input have files of their own. */

#include <math.h>

#include "ui/board/sites/nim-site-view-private.h"
#include "ui/nim-snapshot.h"

#define WIDEST_BAR 40 /* In sizes of the font. */

G_DEFINE_FINAL_TYPE (NimSiteView, nim_site_view, GTK_TYPE_WIDGET)

/* The views share their board's typesetter. */
static NimPen
get_pen (NimSiteView *self, NimPicture *picture)
{
  return nim_pen_for_widget (gtk_widget_get_parent (GTK_WIDGET (self)), picture);
}

static void
set_picture (NimSiteView *self, NimPicture *picture, gboolean animate, gboolean cross_fade)
{
  g_autoptr (NimPicture) moving = nim_motion_stop (&self->motion);
  g_autoptr (NimPicture) still = g_steal_pointer (&self->picture);

  self->picture = picture;
  if (animate && still != NULL)
    nim_motion_start (&self->motion, moving != NULL ? moving : still, picture, cross_fade);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nim_site_view_paint (NimSiteView *self, const NimSiteChoice *choice, gboolean animate)
{
  NimPen pen = get_pen (self, nim_picture_new ());
  NimBox board = self->layout->board;
  double shift = fabs (board.x - self->painted.x) + fabs (board.y - self->painted.y) +
                 fabs (board.height - self->painted.height);

  self->painted = board;
  nim_site_paint (&pen, self->layout, self->frame, choice);
  set_picture (self, pen.picture, animate, shift > 0.5);
}

/* The ring could be taken for a mark, so it waits until the keys are used on this board. */
static gboolean
shows_focus (NimSiteView *self)
{
  return self->by_keys && gtk_widget_has_focus (self->sites->pdata[self->current]);
}

static void
nim_site_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimSiteView *self = NIM_SITE_VIEW (widget);
  g_autoptr (NimPicture) moving = nim_motion_dup_picture (&self->motion);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, (float) -self->layout->box.y));
  nim_snapshot_picture (snapshot, widget, moving != NULL ? moving : self->picture);
  if (shows_focus (self)) {
    g_autoptr (NimPicture) ring = nim_picture_new ();
    NimPen pen = get_pen (self, ring);

    nim_site_paint_focus (&pen, self->layout, self->current);
    nim_snapshot_picture (snapshot, widget, ring);
  }
  gtk_snapshot_restore (snapshot);

  gtk_widget_snapshot_child (widget, self->bar, snapshot);
}

/* The bar stands where the words do, and stays in sight when those scroll away. */
static void
allocate_bar (NimSiteView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const NimSiteLayout *layout = self->layout;
  graphene_point_t corner = { 0 };
  int width, height;
  double y;

  gtk_widget_measure (self->bar, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  width = MAX ((int) MIN (layout->space.width - 8, layout->space.font * WIDEST_BAR), width);
  gtk_widget_measure (self->bar, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  if (!gtk_widget_compute_point (gtk_widget_get_parent (widget), widget, &corner, &corner))
    corner = (graphene_point_t){ 0 };

  y = MAX (layout->words.y + layout->words.height - layout->box.y - height, MAX (corner.y, 0) + 2);
  gtk_widget_size_allocate (self->bar,
                            &(GtkAllocation){ (int) (corner.x + (layout->space.width - width) / 2),
                                              (int) y, width, height },
                            -1);
}

static void
nim_site_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimSiteView *self = NIM_SITE_VIEW (widget);

  for (guint site = 0; site < self->sites->len; site++) {
    NimBox cell = self->layout->cells[site];

    cell.y -= self->layout->box.y;
    if (nim_site_layout_shows (self->layout, site))
      nim_widget_place (self->sites->pdata[site], cell);
  }
  if (gtk_widget_get_visible (self->bar))
    allocate_bar (self);
}

static GtkWidget *
add_site (NimSiteView *self)
{
  GtkWidget *site = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_BUTTON,
                                  "css-name", "site", "focusable", TRUE, NULL);

  gtk_widget_insert_before (site, GTK_WIDGET (self), self->bar);
  g_signal_connect_swapped (site, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), self);
  return site;
}

/* The first site where a move begins. */
static guint
find_start (NimSiteView *self)
{
  NimSiteHand empty = { self->frame->position, self->layout->part };
  g_autoptr (GArray) offers = nim_site_hand_dup_offers (&empty, self->layout->sites->sites->len);

  return offers->len > 0 ? g_array_index (offers, guint, 0) : 0;
}

static void
update_sites (NimSiteView *self)
{
  guint count = 0;
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  for (guint site = 0; site < self->layout->sites->sites->len; site++)
    count = nim_site_layout_shows (self->layout, site) ? site + 1 : count;
  while (self->sites->len < count)
    g_ptr_array_add (self->sites, add_site (self));

  if (!nim_site_layout_shows (self->layout, self->current)) {
    self->current = find_start (self);
    if (has_focus)
      gtk_widget_grab_focus (self->sites->pdata[self->current]);
  }
  g_ptr_array_set_size (self->sites, (int) count);
  for (guint site = 0; site < count; site++)
    gtk_widget_set_visible (self->sites->pdata[site], nim_site_layout_shows (self->layout, site));
  nim_site_view_name_sites (self);
}

static void
let_go (NimSiteView *self)
{
  self->hand.n_picks = 0;
  self->pointed = self->refused = NIM_NO_SITE;
  self->dragging = self->is_typed = FALSE;
}

void
nim_site_view_show (NimSiteView *self, const NimSiteLayout *layout, NimFrame *frame,
                    NimBoardState *state, gboolean animate)
{
  g_autoptr (NimFrame) old = self->frame;
  gboolean is_other = old == NULL || !nim_position_equal (old->position, frame->position);

  if (is_other || self->was_editing != layout->space.editing)
    let_go (self);
  /* In a new game the keys start afresh. */
  if (is_other && frame->move == NULL && !layout->space.editing)
    self->current = NIM_NO_SITE;

  self->layout = layout;
  self->frame = nim_frame_ref (frame);
  self->state = state;
  self->was_editing = layout->space.editing;
  self->hand.position = frame->position;
  self->hand.part = layout->part;

  update_sites (self);
  nim_move_free (nim_site_view_show_choice (self, animate));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
nim_site_view_remove (NimSiteView *self)
{
  let_go (self);
  self->is_pressed = FALSE;
  self->state = NULL;
  gtk_widget_unparent (GTK_WIDGET (self));
}

void
nim_site_view_clear (NimSiteView *self)
{
  if (self->hand.n_picks == 0 && self->pointed == NIM_NO_SITE)
    return;

  let_go (self);
  nim_move_free (nim_site_view_show_choice (self, TRUE));
}

void
nim_site_view_cancel (NimSiteView *self)
{
  gboolean was_empty = self->hand.n_picks == 0 && self->pointed == NIM_NO_SITE;

  let_go (self);
  if (!was_empty)
    nim_site_view_report_choice (self);
}

gboolean
nim_site_view_is_choosing (NimSiteView *self)
{
  return self->is_typed || self->hand.n_picks > 0;
}

static gboolean
nim_site_view_grab_focus (GtkWidget *widget)
{
  NimSiteView *self = NIM_SITE_VIEW (widget);

  return gtk_widget_grab_focus (self->sites->pdata[self->current]);
}

/* The sites are one stop for the Tab key. */
static gboolean
nim_site_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  NIM_SITE_VIEW (widget)->by_keys = TRUE;
  return nim_site_view_grab_focus (widget);
}

static void
nim_site_view_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  NimSiteView *self = NIM_SITE_VIEW (widget);
  guint site;

  GTK_WIDGET_CLASS (nim_site_view_parent_class)->set_focus_child (widget, child);

  if (g_ptr_array_find (self->sites, child, &site)) {
    self->current = site;
    g_signal_emit_by_name (self, "site-focused", &self->layout->cells[site]);
  }
}

static void
nim_site_view_dispose (GObject *object)
{
  NimSiteView *self = NIM_SITE_VIEW (object);

  g_ptr_array_set_size (self->sites, 0);
  g_clear_pointer (&self->bar, gtk_widget_unparent);
  nim_motion_clear (&self->motion);

  G_OBJECT_CLASS (nim_site_view_parent_class)->dispose (object);
}

static void
nim_site_view_finalize (GObject *object)
{
  NimSiteView *self = NIM_SITE_VIEW (object);

  g_ptr_array_unref (self->sites);
  g_clear_pointer (&self->frame, nim_frame_unref);
  g_clear_pointer (&self->picture, nim_picture_free);
  g_free (self->named_for);
  g_free (self->announced);

  G_OBJECT_CLASS (nim_site_view_parent_class)->finalize (object);
}

static void
nim_site_view_class_init (NimSiteViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_site_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = nim_site_view_finalize;
  widget_class->snapshot = nim_site_view_snapshot;
  widget_class->size_allocate = nim_site_view_size_allocate;
  widget_class->focus = nim_site_view_focus;
  widget_class->grab_focus = nim_site_view_grab_focus;
  widget_class->set_focus_child = nim_site_view_set_focus_child;

  g_signal_new ("edited", NIM_TYPE_SITE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
  g_signal_new ("site-focused", NIM_TYPE_SITE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/board/sites/nim-site-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimSiteView, bar);
  gtk_widget_class_bind_template_child (widget_class, NimSiteView, bar_words);
  gtk_widget_class_bind_template_child (widget_class, NimSiteView, bar_done);
  gtk_widget_class_bind_template_callback (widget_class, nim_site_view_finish);
  gtk_widget_class_bind_template_callback (widget_class, nim_site_view_cancel);
  gtk_widget_class_set_css_name (widget_class, "sites");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nim_site_view_init (NimSiteView *self)
{
  self->sites = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->current = self->pointed = self->refused = NIM_NO_SITE;
  nim_motion_init (&self->motion, GTK_WIDGET (self));

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_site_view_init_input (self);
  nim_site_view_init_keys (self);
}

NimSiteView *
nim_site_view_new (void)
{
  return g_object_new (NIM_TYPE_SITE_VIEW, NULL);
}
