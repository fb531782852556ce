/* Shows what the hand has picked and what it points at, and turns that into a move. */

#include <glib/gi18n.h>

#include "ui/board/sites/nim-site-view-private.h"
#include "ui/nim-speech.h"

/* The hand as it would be with the pointed site, if that carries the same move on. */
static NimSiteHand
try_pointed (NimSiteView *self)
{
  NimSiteHand trying = self->hand;

  if (self->pointed == NIM_NO_SITE)
    return trying;

  if (!nim_site_view_is_editing (self))
    nim_site_hand_pick (&trying, self->pointed, NULL);
  else if (trying.n_picks == 0 || trying.picks[0] != self->pointed)
    trying.picks[trying.n_picks++] = self->pointed;
  return trying.n_picks > self->hand.n_picks ? trying : self->hand;
}

static const char *
get_prompt (NimSiteView *self)
{
  const NimPart *part = &self->frame->position->parts[self->layout->part];

  if (!nim_site_view_is_editing (self))
    return nim_sites_get_prompt (part, self->hand.n_picks);
  return self->layout->sites->kind == NIM_SITES_GRAPH ? _ ("Now pick where the arrow leads.")
                                                      : _ ("Now pick where the coin goes.");
}

/* The bar's button is about what is held, since the pointer lets go of its site on the way there.
 * @words are those of a move that the pointed site would make. */
static void
update_bar (NimSiteView *self, const char *words, const NimMove *held)
{
  g_autofree char *tooltip =
      held != NULL ? nim_move_dup_words (held, self->frame->position, NIM_PHRASE_ORDER) : NULL;

  gtk_widget_set_visible (self->bar, self->hand.n_picks > 0 && !self->dragging);
  if (self->hand.n_picks == 0)
    return;

  gtk_label_set_text (self->bar_words, words != NULL ? words : get_prompt (self));
  gtk_widget_set_visible (self->bar_done, held != NULL);
  gtk_widget_set_tooltip_text (self->bar_done, tooltip);
}

/* Tells a screen reader what Enter would do at the focus. As the site's description, it would be
 * said twice: once with the name, and once for having changed. */
static void
announce (NimSiteView *self, const char *words, const NimMove *held)
{
  guint n_picks = self->hand.n_picks;
  g_autoptr (GString) text = g_string_new (words);

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == NULL)
    g_string_truncate (text, 0);
  else if (words == NULL && n_picks > 0)
    g_string_assign (text, get_prompt (self));
  else if (nim_site_view_is_editing (self))
    g_string_assign (
        text,
        nim_site_view_can_drag (self, self->current)
            ? _ ("Enter changes it, Delete removes it, and Shift+Enter starts a drag from here.")
            : _ ("Enter changes it, and Delete removes it."));
  if (held != NULL && self->hand.picks[n_picks - 1] == self->current)
    g_string_append_printf (text, " %s", _ ("Press Enter again to end the move here."));

  if (g_strcmp0 (text->str, self->announced) == 0)
    return;

  nim_announce (GTK_WIDGET (self), text->str);
  g_free (self->announced);
  self->announced = g_strdup (text->str);
}

static NimSiteLight
get_light (const NimSiteHand *shown, const NimMove *move)
{
  NimSiteLight light = { NIM_MARK_CHOSEN, .n_picks = shown->n_picks };

  memcpy (light.picks, shown->picks, sizeof light.picks);
  if (move != NULL) {
    nim_site_light_set_move (&light, shown->position, move);
    light.words = nim_move_dup_words (move, shown->position, NIM_PHRASE_ORDER);
  }

  return light;
}

NimMove *
nim_site_view_show_choice (NimSiteView *self, gboolean animate)
{
  NimSitesKind kind = self->layout->sites->kind;
  gboolean playing = !nim_site_view_is_editing (self);
  NimSiteHand shown = try_pointed (self);
  g_autoptr (NimMove) move = playing ? nim_site_hand_dup_move (&shown) : NULL;
  g_autoptr (NimMove) held = playing ? nim_site_hand_dup_move (&self->hand) : NULL;
  g_autoptr (GArray) offers = NULL;
  NimSiteChoice choice = {
    .light = get_light (&shown, move),
    .refused = self->refused,
    .is_silent = self->hand.n_picks > 0 && !self->dragging,
    .is_carried =
        self->dragging && (kind == NIM_SITES_STRIP || (kind == NIM_SITES_GRAPH && playing)),
    .pointer = self->pointer,
  };
  const char *pointed_words = shown.n_picks > self->hand.n_picks ? choice.light.words : NULL;

  /* Pointing at a piece that cannot move by itself shows where it could go. */
  if (playing && (self->hand.n_picks > 0 || (shown.n_picks > 0 && move == NULL)))
    offers = nim_site_hand_dup_offers (self->hand.n_picks > 0 ? &self->hand : &shown,
                                       self->layout->sites->sites->len);
  choice.offers = offers;

  update_bar (self, pointed_words, held);
  announce (self, pointed_words, held);
  nim_site_view_paint (self, &choice, animate && !self->dragging);
  nim_site_light_clear (&choice.light);
  return g_steal_pointer (&move);
}

void
nim_site_view_report_choice (NimSiteView *self)
{
  g_autoptr (NimMove) move = nim_site_view_show_choice (self, TRUE);

  /* A room is shown only what somebody chose, and not whatever the pointer happens to be over. */
  if (self->hovering && self->layout->space.projected) {
    g_clear_pointer (&move, nim_move_free);
    move = nim_site_hand_dup_move (&self->hand);
  }
  if (self->state != NULL)
    nim_board_state_set_preview (self->state, move);
}

void
nim_site_view_point (NimSiteView *self, guint site)
{
  if (nim_site_view_is_locked (self))
    site = NIM_NO_SITE;
  if (site == self->pointed)
    return;

  self->pointed = site;
  self->refused = NIM_NO_SITE;
  nim_site_view_report_choice (self);
}

void
nim_site_view_stop_hovering (NimSiteView *self)
{
  if (self->hovering)
    nim_site_view_point (self, NIM_NO_SITE);
}

void
nim_site_view_finish (NimSiteView *self)
{
  g_autoptr (NimMove) move = nim_site_hand_dup_move (&self->hand);
  g_autoptr (NimSiteView) alive = g_object_ref (self);

  if (move == NULL)
    return;

  /* The pieces move on from where they are held, unless the state leaves them where they were. */
  self->hand.n_picks = 0;
  self->pointed = NIM_NO_SITE;
  nim_board_state_play (self->state, move);
  if (gtk_widget_get_parent (GTK_WIDGET (alive)) != NULL)
    nim_move_free (nim_site_view_show_choice (self, TRUE));
}

void
nim_site_view_pick (NimSiteView *self, guint site)
{
  g_autoptr (NimBoardState) state = self->state != NULL ? g_object_ref (self->state) : NULL;
  g_autoptr (GError) error = NULL;
  NimPickResult result;

  if (state == NULL)
    return;
  if (nim_site_view_is_locked (self)) {
    nim_board_state_refuse (state, nim_board_state_get_lock (state));
    return;
  }

  result = nim_site_hand_pick (&self->hand, site, &error);
  self->pointed = result == NIM_PICK_RELEASED ? NIM_NO_SITE : site;
  self->refused = result == NIM_PICK_REFUSED ? site : NIM_NO_SITE;
  if (result == NIM_PICK_COMPLETE)
    nim_site_view_finish (self);
  else
    nim_site_view_report_choice (self);
  if (error != NULL)
    nim_board_state_refuse (state, error->message);
}
