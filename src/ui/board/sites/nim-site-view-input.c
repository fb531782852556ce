/* Turns the pointer and touch into picks. A drag picks the sites at both its ends. */

#include <math.h>

#include "ui/board/sites/nim-site-view-private.h"
#include "ui/nim-widgets.h"

/* A press that slips by less than this share of a site is still a click. */
#define SLIP 0.3

/* Notes where the pointer is, and returns the site there. */
static guint
track (NimSiteView *self, double x, double y)
{
  self->pointer = (NimPoint){ x, y + self->layout->box.y };
  return nim_site_layout_hit (self->layout, self->pointer.x, self->pointer.y);
}

static void
point_focus_at (NimSiteView *self, guint site)
{
  self->by_keys = self->is_typed = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  gtk_widget_grab_focus (self->sites->pdata[site]);
}

/* What @site would do as the first pick of a move. */
static NimPickResult
try_first (NimSiteView *self, guint site)
{
  NimSiteHand empty = { self->frame->position, self->layout->part };

  return nim_site_hand_pick (&empty, site, NULL);
}

void
nim_site_view_press (NimSiteView *self, guint site, gboolean touch)
{
  self->hovering = FALSE;
  if (site == NIM_NO_SITE) {
    nim_site_view_cancel (self);
    return;
  }

  point_focus_at (self, site);
  if (nim_site_view_is_editing (self) && self->hand.n_picks > 0)
    nim_site_view_join (self, site);
  else if (nim_site_view_is_editing (self))
    nim_site_view_edit (self, NIM_SITE_TOUCH, site);
  else if (touch && site != self->pointed && self->hand.n_picks == 0 &&
           !nim_site_view_is_locked (self) && try_first (self, site) == NIM_PICK_COMPLETE)
    nim_site_view_point (self, site);
  else
    nim_site_view_pick (self, site);
}

static void
on_pressed (GtkGestureClick *gesture, int presses, double x, double y, NimSiteView *self)
{
  guint site = track (self, x, y);

  self->presses = presses;
  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) ==
          GDK_BUTTON_SECONDARY &&
      nim_site_view_is_editing (self) && site != NIM_NO_SITE)
    nim_site_view_edit (self, NIM_SITE_CLEAR, site);
}

/* A finger has no second button. */
static void
on_long_press (GtkGesture *gesture, double x, double y, NimSiteView *self)
{
  guint site = track (self, x, y);

  if (nim_site_view_is_editing (self) && site != NIM_NO_SITE) {
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    self->is_pressed = FALSE;
    nim_site_view_edit (self, NIM_SITE_CLEAR, site);
  }
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, NimSiteView *self)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  self->pressed = track (self, x, y);
  self->is_pressed =
      picked != NULL && picked != self->bar && !gtk_widget_is_ancestor (picked, self->bar);
}

gboolean
nim_site_view_can_drag (NimSiteView *self, guint site)
{
  NimSitesKind kind = self->layout->sites->kind;

  if (site == NIM_NO_SITE || nim_site_view_is_locked (self))
    return FALSE;
  if (!nim_site_view_is_editing (self))
    return try_first (self, site) == NIM_PICK_HELD;
  return kind == NIM_SITES_GRAPH ||
         (kind == NIM_SITES_STRIP && nim_site_layout_get_site (self->layout, site)->n_pieces > 0);
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, NimSiteView *self)
{
  double x, y;

  if (!self->is_pressed || (!self->dragging && (hypot (dx, dy) < self->layout->unit * SLIP ||
                                                !nim_site_view_can_drag (self, self->pressed))))
    return;

  if (!self->dragging) {
    point_focus_at (self, self->pressed);
    self->dragging = TRUE;
    self->hovering = FALSE;
    self->hand.picks[0] = self->pressed;
    self->hand.n_picks = 1;
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  }

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pointed = track (self, x + dx, y + dy);
  self->refused = NIM_NO_SITE;
  nim_site_view_report_choice (self);
}

static void
on_drag_end (GtkGestureDrag *gesture, double dx, double dy, NimSiteView *self)
{
  gboolean was_dragging = self->dragging;
  gboolean was_pressed = self->is_pressed;
  gboolean touch = nim_event_is_touch (gesture);
  /* The second half of a double click would otherwise move again, for the other player. */
  gboolean is_echo =
      self->presses > 1 && !touch && self->hand.n_picks == 0 && !nim_site_view_is_editing (self);
  double x, y;
  guint site;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  site = track (self, x + dx, y + dy);
  self->dragging = self->is_pressed = FALSE;

  if (was_dragging && site == self->pressed)
    nim_site_view_report_choice (self);
  else if (was_dragging || (was_pressed && site == self->pressed && !is_echo &&
                            (!touch || hypot (dx, dy) < self->layout->unit * SLIP)))
    nim_site_view_press (self, site, touch);
}

static void
on_motion (GtkEventController *controller, double x, double y, NimSiteView *self)
{
  gboolean is_repeat =
      fabs (x - self->pointer.x) + fabs (y + self->layout->box.y - self->pointer.y) < 1;
  NimSiteHand trying = self->hand;
  gboolean is_live;
  guint site;

  /* GTK repeats the last motion after a redraw, which must not undo a choice made by keys. */
  if (nim_event_is_touch (controller) || self->dragging || is_repeat)
    return;

  site = track (self, x, y);
  is_live = site != NIM_NO_SITE && !nim_site_view_is_locked (self) &&
            (nim_site_view_is_editing (self) ||
             nim_site_hand_pick (&trying, site, NULL) != NIM_PICK_REFUSED);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), is_live ? "pointer" : NULL);
  self->hovering = TRUE;
  nim_site_view_point (self, site);
}

/* A menu that closes leaves the pointer on the board with no motion, for GTK to repeat later. */
static void
on_enter (GtkEventController *controller, double x, double y, NimSiteView *self)
{
  track (self, x, y);
}

/* A move is made in one game, so going to another lets go of it. */
static void
on_focus_left (NimSiteView *self)
{
  if (self->hand.n_picks > 0 || !self->hovering)
    nim_site_view_cancel (self);
}

void
nim_site_view_init_input (NimSiteView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *long_press = gtk_gesture_long_press_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (long_press), TRUE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect (long_press, "pressed", G_CALLBACK (on_long_press), self);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect (motion, "enter", G_CALLBACK (on_enter), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (nim_site_view_stop_hovering), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);

  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (long_press));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
