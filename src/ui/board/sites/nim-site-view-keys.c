/* Turns keys into picks. The arrows and numbers move the focus, and Enter picks where it is. */

#include "ui/board/sites/nim-site-view-private.h"

static void
go_to (NimSiteView *self, guint site)
{
  self->hovering = FALSE;
  gtk_widget_grab_focus (self->sites->pdata[site]);
  nim_site_view_point (self, site);
}

/* The site with @number written by it; or where they have no numbers, the one that comes there. */
static guint
find_numbered (NimSiteView *self, guint number)
{
  NimSitesKind kind = self->layout->sites->kind;

  if (kind == NIM_SITES_GRAPH || kind == NIM_SITES_BAR)
    return nim_site_layout_shows (self->layout, number - 1) ? number - 1 : NIM_NO_SITE;

  for (guint site = 0; site < self->sites->len; site++) {
    if (g_str_equal (nim_site_layout_get_site (self->layout, site)->label, NIM_NUMBER (number)))
      return site;
  }

  return NIM_NO_SITE;
}

/* A digit extends the last number while there is such a site, and otherwise begins another. */
static void
type_digit (NimSiteView *self, guint typed, guint digit)
{
  guint number =
      find_numbered (self, typed * 10 + digit) != NIM_NO_SITE ? typed * 10 + digit : digit;
  guint site = find_numbered (self, number);

  if (site == NIM_NO_SITE)
    return;

  self->typed = number;
  self->is_typed = TRUE;
  go_to (self, site);
}

/* Where @key leads. Returns FALSE if it is no key that moves the focus. */
static gboolean
find_goal (NimSiteView *self, guint key, guint *site)
{
  int dx = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right || key == GDK_KEY_End) -
           (key == GDK_KEY_Left || key == GDK_KEY_KP_Left || key == GDK_KEY_Home);
  int dy =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
  guint next;

  if (dx == 0 && dy == 0)
    return FALSE;

  *site = self->current;
  do {
    next = nim_site_layout_step (self->layout, *site, dx, dy);
    *site = next != NIM_NO_SITE ? next : *site;
  } while (next != NIM_NO_SITE && (key == GDK_KEY_Home || key == GDK_KEY_End));

  /* Past the top or the bottom, the key is for the board, which goes on to the next game. */
  return dy == 0 || next != NIM_NO_SITE;
}

/* Shift+Enter picks up what a drag would. */
static void
enter (NimSiteView *self, gboolean shifted)
{
  self->hovering = FALSE;
  if (!nim_site_view_is_editing (self)) {
    nim_site_view_pick (self, self->current);
  } else if (self->hand.n_picks > 0) {
    nim_site_view_join (self, self->current);
  } else if (shifted && nim_site_view_can_drag (self, self->current)) {
    self->hand.picks[self->hand.n_picks++] = self->current;
    nim_site_view_report_choice (self);
  } else {
    nim_site_view_edit (self, NIM_SITE_TOUCH, self->current);
  }
}

static gboolean
on_key (GtkEventController *controller, guint key, guint code, GdkModifierType state,
        NimSiteView *self)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));
  gboolean erases = key == GDK_KEY_Delete || key == GDK_KEY_BackSpace;
  gboolean is_projected = self->layout->space.projected;
  guint typed = self->typed;
  guint site;

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  self->typed = 0;
  if (digit >= 0)
    type_digit (self, typed, (guint) digit);
  else if (find_goal (self, key, &site))
    go_to (self, site);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter ||
           key == GDK_KEY_space)
    enter (self, (state & GDK_SHIFT_MASK) != 0);
  else if (erases && nim_site_view_is_editing (self))
    nim_site_view_edit (self, NIM_SITE_CLEAR, self->current);
  else if ((erases || key == GDK_KEY_Escape) && nim_site_view_is_choosing (self))
    nim_site_view_cancel (self);
  else
    return GDK_EVENT_PROPAGATE;

  /* A room sees the ring only while a move is being chosen. */
  self->by_keys = !is_projected || nim_site_view_is_choosing (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

void
nim_site_view_init_keys (NimSiteView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
