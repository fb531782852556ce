#include <glib/gi18n.h>

#include "game/nim-site-rule.h"

static const NimSiteRule *
get_rule (const NimPart *part)
{
  return part->rule->klass->sites;
}

gboolean
nim_sites_are_in (const NimPosition *position)
{
  for (guint i = 0; i < position->n_parts; i++) {
    if (nim_part_has_sites (&position->parts[i]))
      return TRUE;
  }

  return FALSE;
}

gboolean
nim_sites_check_size (const NimPart *part, GError **error)
{
  return get_rule (part)->check_size (part, error);
}

static void
clear_site (gpointer data)
{
  g_free (((NimSite *) data)->label);
}

NimSites *
nim_sites_new (const NimPart *part)
{
  NimSites *self;

  g_return_val_if_fail (nim_sites_check_size (part, NULL), NULL);

  self = g_new (NimSites, 1);
  self->kind = get_rule (part)->kind;
  self->sites = g_array_new (FALSE, FALSE, sizeof (NimSite));
  self->links = g_array_new (FALSE, FALSE, sizeof (NimLink));
  self->pieces = g_array_new (FALSE, FALSE, sizeof (NimSitePiece));
  g_array_set_clear_func (self->sites, clear_site);
  get_rule (part)->describe (part, self);

  return self;
}

void
nim_sites_free (NimSites *self)
{
  g_array_unref (self->sites);
  g_array_unref (self->links);
  g_array_unref (self->pieces);
  g_free (self);
}

void
nim_sites_add_site (NimSites *self, char *label, guint x, guint y, gboolean spare)
{
  NimSite site = { .x = x, .y = y, .spare = spare };

  site.label = label;
  g_array_append_val (self->sites, site);
}

void
nim_sites_add_piece (NimSites *self, guint id, guint site, guint row, NimLook look)
{
  g_array_append_vals (self->pieces, &(NimSitePiece){ id, site, row, look }, 1);
  g_array_index (self->sites, NimSite, site).n_pieces++;
}

guint64
nim_sites_get_room (const NimPart *part)
{
  guint64 room = part->rule->room;

  for (guint index = 0; index < part->n_rows; index++)
    room = MAX (room, part->rows[index]);

  return room;
}

gboolean
nim_sites_is_on_top (const NimPart *part, guint index)
{
  for (guint later = index + 1; later < part->n_rows; later++) {
    if (part->rows[later] == part->rows[index])
      return FALSE;
  }

  return TRUE;
}

guint
nim_sites_count_pieces (const NimPart *part, guint64 number, guint *top)
{
  guint count = 0;

  for (guint index = 0; index < part->n_rows; index++) {
    if (part->rows[index] != number)
      continue;
    count++;
    if (top != NULL)
      *top = index;
  }

  return count;
}

char *
nim_sites_dup_spoken (const NimPart *part, guint site)
{
  return get_rule (part)->dup_spoken (part, site);
}

gboolean
nim_sites_pick (const NimPosition *position, guint index, const guint *picks, guint n_picks,
                NimMove **move, GError **error)
{
  const NimPart *part = &position->parts[index];
  g_autoptr (NimMove) made = nim_move_new (position, index);

  if (n_picks > 0 && !get_rule (part)->pick (part, picks, n_picks, made, error))
    return FALSE;

  if (move != NULL)
    *move = made->n_cuts > 0 ? g_steal_pointer (&made) : NULL;
  return TRUE;
}

gboolean
nim_sites_can_pick_more (const NimPosition *position, guint index, const guint *picks,
                         guint n_picks)
{
  g_autoptr (NimSites) board = NULL;
  guint longer[NIM_MAX_PICKS];

  if (n_picks >= NIM_MAX_PICKS)
    return FALSE;

  board = nim_sites_new (&position->parts[index]);
  for (guint i = 0; i < n_picks; i++)
    longer[i] = picks[i];
  for (longer[n_picks] = 0; longer[n_picks] < board->sites->len; longer[n_picks]++) {
    if (nim_sites_pick (position, index, longer, n_picks + 1, NULL, NULL))
      return TRUE;
  }

  return FALSE;
}

const char *
nim_sites_get_prompt (const NimPart *part, guint n_picks)
{
  const char *prompt = n_picks == 0              ? part->rule->klass->instruction
                       : n_picks < NIM_MAX_PICKS ? get_rule (part)->prompts[n_picks - 1]
                                                 : NULL;

  return prompt != NULL ? _ (prompt) : NULL;
}

guint
nim_sites_list_picks (const NimPart *part, const NimMove *move, guint picks[static NIM_MAX_PICKS])
{
  return get_rule (part)->list_picks (part, move, picks);
}

char *
nim_sites_dup_pointer (const NimPart *part, guint row)
{
  return get_rule (part)->dup_pointer (part, row - part->first_row);
}

NimPosition *
nim_sites_edit (const NimPosition *position, guint index, NimSiteEdit edit, guint site, guint other,
                GError **error)
{
  const NimPart *part = &position->parts[index];
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint64));
  NimDraft draft = { g_array_append_vals (rows, part->rows, part->n_rows) };
  g_autoptr (NimRule) rule = NULL;
  NimPart edited;

  g_return_val_if_fail (edit != NIM_SITE_LINK || get_rule (part)->kind == NIM_SITES_GRAPH, NULL);

  if (!get_rule (part)->edit (part, edit, site, other, &draft, error))
    return NULL;

  rule = draft.new_rule != NULL ? draft.new_rule : nim_rule_ref (part->rule);
  edited = (NimPart){ rule, (const guint64 *) (gpointer) rows->data, .n_rows = rows->len };
  if (rows->len == 0) {
    nim_fail (error, NIM_ERROR_LIMIT, _ ("The board needs at least one piece"));
    return NULL;
  }
  if (position->n_rows - part->n_rows + rows->len > NIM_MAX_ROWS_ON_BOARD) {
    nim_fail (error, NIM_ERROR_LIMIT, _ ("There’s no room for more pieces on the table"));
    return NULL;
  }
  if (!nim_part_check (&edited, error) || !nim_sites_check_size (&edited, error))
    return NULL;

  return nim_position_new_spliced (position, index, 1, &edited, 1);
}

const char *
nim_sites_get_edit_prompt (const NimPart *part)
{
  return _ (get_rule (part)->edit_prompt);
}

const NimDisguise *
nim_sites_get_disguise (const NimPart *part)
{
  return nim_part_has_sites (part) ? get_rule (part)->disguise : NULL;
}

GArray *
nim_sites_dup_hidden_rows (const NimPart *part)
{
  const NimDisguise *disguise = nim_sites_get_disguise (part);
  GArray *hidden;

  if (disguise == NULL)
    return NULL;

  hidden = g_array_new (FALSE, FALSE, sizeof (NimHiddenRow));
  disguise->list_rows (part, hidden);
  return hidden;
}

/* A move's last cut is in the row of its main piece. The left piece of a gap has no hidden row of
 * its own, and the next is the one that it changes. */
gboolean
nim_sites_find_hidden_row (const NimPart *part, const NimMove *move, NimHiddenRow *row)
{
  g_autoptr (GArray) hidden = nim_sites_dup_hidden_rows (part);

  for (guint i = 0; hidden != NULL && i < hidden->len; i++) {
    *row = g_array_index (hidden, NimHiddenRow, i);
    if (row->row >= move->cuts[move->n_cuts - 1].row)
      return TRUE;
  }

  return FALSE;
}
