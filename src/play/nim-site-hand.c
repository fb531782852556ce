#include "play/nim-site-hand.h"

static gboolean
extend (NimSiteHand *self, guint site, GError **error)
{
  NimSiteHand longer = *self;

  /* A hand that is full is a whole move, and has been played. */
  g_return_val_if_fail (self->n_picks < NIM_MAX_PICKS, FALSE);

  longer.picks[longer.n_picks++] = site;
  if (!nim_sites_pick (self->position, self->part, longer.picks, longer.n_picks, NULL, error))
    return FALSE;

  *self = longer;
  return TRUE;
}

static NimPickResult
pick_again (NimSiteHand *self, guint index)
{
  g_autoptr (NimMove) move = nim_site_hand_dup_move (self);

  if (move != NULL && index + 1 == self->n_picks)
    return NIM_PICK_COMPLETE;

  self->n_picks = index;
  return NIM_PICK_RELEASED;
}

NimPickResult
nim_site_hand_pick (NimSiteHand *self, guint site, GError **error)
{
  NimSiteHand fresh = { self->position, self->part };
  g_autoptr (GError) reason = NULL;

  for (guint i = 0; i < self->n_picks; i++) {
    if (self->picks[i] == site)
      return pick_again (self, i);
  }

  if (!extend (self, site, &reason)) {
    if (!extend (&fresh, site, NULL)) {
      g_propagate_error (error, g_steal_pointer (&reason));
      return NIM_PICK_REFUSED;
    }

    /* To change one's mind is never to play. */
    *self = fresh;
    return NIM_PICK_HELD;
  }

  return nim_sites_can_pick_more (self->position, self->part, self->picks, self->n_picks)
             ? NIM_PICK_HELD
             : NIM_PICK_COMPLETE;
}

NimMove *
nim_site_hand_dup_move (const NimSiteHand *self)
{
  NimMove *move = NULL;

  if (self->n_picks > 0)
    nim_sites_pick (self->position, self->part, self->picks, self->n_picks, &move, NULL);
  return move;
}

GArray *
nim_site_hand_dup_offers (const NimSiteHand *self, guint n_sites)
{
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint site = 0; self->n_picks < NIM_MAX_PICKS && site < n_sites; site++) {
    NimSiteHand trying = *self;

    if (extend (&trying, site, NULL))
      g_array_append_val (offers, site);
  }

  return offers;
}
