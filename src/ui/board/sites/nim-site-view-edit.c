/* Setting a board up. The rule says what each edit does, and why some cannot be made. */

#include "ui/board/sites/nim-site-view-private.h"

/* Takes @result, or says @error if there is none. */
static void
finish (NimSiteView *self, NimPosition *result, const GError *error)
{
  g_autoptr (NimPosition) draft = result;
  g_autoptr (NimSiteView) alive = g_object_ref (self);

  self->hand.n_picks = 0;
  if (draft != NULL)
    g_signal_emit_by_name (self, "edited", draft);
  else if (error != NULL)
    nim_board_state_refuse (self->state, error->message);
  if (gtk_widget_get_parent (GTK_WIDGET (alive)) != NULL)
    nim_move_free (nim_site_view_show_choice (self, TRUE));
}

void
nim_site_view_edit (NimSiteView *self, NimSiteEdit edit, guint site)
{
  g_autoptr (GError) error = NULL;
  NimPosition *result =
      nim_sites_edit (self->frame->position, self->layout->part, edit, site, NIM_NO_SITE, &error);

  finish (self, result, error);
}

/* The new coin comes first, since a strip cannot be left with none. If that takes a coin away
 * instead, the square has no room for two, and nothing moves. */
static NimPosition *
dup_moved (const NimPosition *position, guint part, guint from, guint to, GError **error)
{
  g_autoptr (NimPosition) more =
      nim_sites_edit (position, part, NIM_SITE_TOUCH, to, NIM_NO_SITE, error);

  if (more == NULL || more->n_rows < position->n_rows)
    return NULL;
  return nim_sites_edit (more, part, NIM_SITE_CLEAR, from, NIM_NO_SITE, error);
}

void
nim_site_view_join (NimSiteView *self, guint site)
{
  const NimPosition *position = self->frame->position;
  guint from = self->hand.picks[0];
  g_autoptr (GError) error = NULL;
  NimPosition *result = NULL;

  if (site != from && self->layout->sites->kind == NIM_SITES_GRAPH)
    result = nim_sites_edit (position, self->layout->part, NIM_SITE_LINK, from, site, &error);
  else if (site != from)
    result = dup_moved (position, self->layout->part, from, site, &error);
  finish (self, result, error);
}
