/* Names a board and its sites for a screen reader, with no more than the frame shows. */

#include <glib/gi18n.h>

#include "frame/nim-xray.h"
#include "ui/board/sites/nim-site-view-private.h"
#include "ui/nim-widgets.h"

/* The moves of a game are announced, so the names do not repeat them. */
static void
append_lights (GString *name, const GArray *lights, guint site, gboolean in_game)
{
  for (guint i = 0; i < lights->len; i++) {
    const NimSiteLight *light = &g_array_index (lights, NimSiteLight, i);

    if (light->words == NULL || light->n_picks == 0 || light->picks[0] != site)
      continue;
    if (in_game && (light->kind == NIM_MARK_CHOSEN || light->kind == NIM_MARK_TAKEN))
      continue;
    g_string_append (name, ", ");
    /* Translators: read aloud. %s is like "take 4, leaving 0". */
    g_string_append_printf (name, light->kind == NIM_MARK_WINNING ? _ ("to win, %s") : "%s",
                            light->words);
  }
}

static void
append_xray (GString *name, const NimXray *xray, guint part, guint site)
{
  for (guint i = 0; i < xray->values->len; i++) {
    const NimSiteValue *value = &g_array_index (xray->values, NimSiteValue, i);

    if (value->part == part && value->site == site)
      /* Translators: read aloud after the name of a coin or a vertex; %s is a number. */
      g_string_append_printf (name, _ (", value %s"), NIM_NUMBER (value->value));
  }

  for (guint row = 0; xray->hidden != NULL && row < xray->ties->len; row++) {
    const NimTie *tie = &g_array_index (xray->ties, NimTie, row);

    if (tie->part == part && tie->site == site &&
        (tie->kind == NIM_TIE_PIECE || tie->kind == NIM_TIE_GAP))
      /* Translators: read aloud after the name of a coin or a token; %s is like "A2". */
      g_string_append_printf (name, _ (", turns into row %s"),
                              NIM_NAME_OF_ROW (xray->hidden->position, row));
  }
}

/* What the frame adds to the name of each site. */
static GStrv
dup_additions (NimSiteView *self)
{
  g_autoptr (GArray) lights = nim_site_lights_new (self->frame, self->layout->part);
  GStrv additions = g_malloc0_n (self->sites->len + 1, sizeof (char *));
  gboolean in_game = self->state != NULL && nim_board_state_get_game (self->state) != NULL;

  for (guint site = 0; site < self->sites->len; site++) {
    GString *text = g_string_new (NULL);

    if (self->frame->xray != NULL)
      append_xray (text, self->frame->xray, self->layout->part, site);
    append_lights (text, lights, site, in_game);
    additions[site] = g_string_free (text, FALSE);
  }

  return additions;
}

/* Pointing brings a new frame with the same names, and a board may have hundreds of sites. */
void
nim_site_view_name_sites (NimSiteView *self)
{
  const NimPart *part = &self->frame->position->parts[self->layout->part];
  g_auto (GStrv) additions = dup_additions (self);
  g_autofree char *added = g_strjoinv ("\n", additions);
  g_autofree char *position = nim_position_to_string (self->frame->position);
  g_autofree char *named_for = g_strconcat (position, added, NULL);
  g_autofree char *title = NULL;

  if (g_strcmp0 (named_for, self->named_for) == 0)
    return;

  g_free (self->named_for);
  self->named_for = g_steal_pointer (&named_for);
  /* Translators: read aloud; a letter, and the name of a game. */
  title = g_strdup_printf (_ ("Board %s, %s"), NIM_PART_ROW_NAME (part, part->first_row),
                           _ (part->rule->klass->title));
  nim_accessible_set_name (self, title);

  for (guint site = 0; site < self->sites->len; site++) {
    g_autofree char *spoken = nim_sites_dup_spoken (part, site);
    g_autofree char *name = g_strconcat (spoken, additions[site], NULL);

    nim_accessible_set_name (self->sites->pdata[site], name);
  }
}
