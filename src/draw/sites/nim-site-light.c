#include "draw/sites/nim-site-light.h"

/* A number for each site that differs wherever the pieces on it do. */
static guint *
dup_contents (const NimSites *sites, guint n_sites)
{
  guint *contents = g_malloc0_n (n_sites, sizeof (guint));

  for (guint i = 0; i < sites->pieces->len; i++) {
    const NimSitePiece *piece = &g_array_index (sites->pieces, NimSitePiece, i);

    if (piece->site < n_sites)
      contents[piece->site] += 1 + piece->look;
  }

  return contents;
}

void
nim_site_light_set_move (NimSiteLight *self, const NimPosition *position, const NimMove *move)
{
  const NimPart *part = &position->parts[move->part];
  g_autoptr (NimPosition) result = nim_move_dup_part_result (move, part);
  g_autoptr (NimSites) before = nim_sites_new (part);
  g_autoptr (NimSites) after = nim_sites_new (result->parts);
  g_autofree guint *old = dup_contents (before, before->sites->len);
  g_autofree guint *new = dup_contents (after, before->sites->len);

  self->n_picks = nim_sites_list_picks (part, move, self->picks);
  self->changed = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint site = 0; site < before->sites->len; site++) {
    if (old[site] != new[site])
      g_array_append_val (self->changed, site);
  }
}

gboolean
nim_site_light_covers (const NimSiteLight *self, guint site)
{
  for (guint i = 0; i < self->n_picks; i++) {
    if (self->picks[i] == site)
      return TRUE;
  }
  for (guint i = 0; self->changed != NULL && i < self->changed->len; i++) {
    if (g_array_index (self->changed, guint, i) == site)
      return TRUE;
  }

  return FALSE;
}

void
nim_site_light_clear (NimSiteLight *self)
{
  g_clear_pointer (&self->changed, g_array_unref);
  g_clear_pointer (&self->words, g_free);
  self->n_picks = 0;
}

static gboolean
is_in_part (const NimPart *part, guint row)
{
  return row - part->first_row < part->n_rows;
}

/* The cuts of one move are marked together, in the order of their rows, with the words on the
 * first. Returns how many marks from @first on do that, and copies their cuts to @move. */
static guint
gather (const NimFrame *frame, guint first, NimMove *move)
{
  const NimMark *marks = &g_array_index (frame->marks, NimMark, first);
  guint count = 0;

  do {
    move->cuts[count] = marks[count].cut;
    count++;
  } while (first + count < frame->marks->len && marks[count].kind == marks->kind &&
           marks[count].label == NULL && marks[count].cut.row > marks[count - 1].cut.row &&
           is_in_part (&frame->position->parts[move->part], marks[count].cut.row));

  move->n_cuts = count;
  return count;
}

/* Marks that make no move point out the pieces of their rows, unless that is all of them. */
static void
point_out (NimSiteLight *self, const NimPart *part, const NimMove *marked)
{
  g_autoptr (NimSites) sites = nim_sites_new (part);

  if (marked->n_cuts == part->n_rows)
    return;

  self->changed = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < sites->pieces->len; i++) {
    const NimSitePiece *piece = &g_array_index (sites->pieces, NimSitePiece, i);

    for (guint j = 0; j < marked->n_cuts; j++) {
      if (marked->cuts[j].row == piece->row)
        g_array_append_val (self->changed, piece->site);
    }
  }
}

static NimSiteLight
read_light (const NimFrame *frame, const NimMark *mark, const NimMove *marked)
{
  NimSiteLight light = { mark->kind, .words = g_strdup (mark->label) };

  /* The brief of a numbered move is like "(2)". */
  if (mark->brief != NULL && mark->brief[0] == '(')
    light.number = (guint) g_ascii_strtoull (mark->brief + 1, NULL, 10);
  if (mark->kind == NIM_MARK_TAKEN && frame->move != NULL)
    nim_site_light_set_move (&light, frame->before, frame->move);
  else if (mark->kind >= NIM_MARK_WINNING && mark->kind <= NIM_MARK_WRONG &&
           nim_move_check (marked, frame->position, NULL))
    nim_site_light_set_move (&light, frame->position, marked);
  else
    point_out (&light, &frame->position->parts[marked->part], marked);
  return light;
}

/* Moves that the frame has not numbered are numbered here, if there are several. */
static void
number_winners (GArray *lights)
{
  g_autoptr (GPtrArray) winners = g_ptr_array_new ();

  for (guint i = 0; i < lights->len; i++) {
    NimSiteLight *light = &g_array_index (lights, NimSiteLight, i);

    if (light->kind == NIM_MARK_WINNING && light->number == 0 && light->words != NULL)
      g_ptr_array_add (winners, light);
  }

  for (guint i = 0; winners->len > 1 && i < winners->len; i++) {
    NimSiteLight *light = winners->pdata[i];
    g_autofree char *words = light->words;

    light->number = i + 1;
    light->words = g_strdup_printf ("(%u)\u00a0%s", light->number, words);
  }
}

GArray *
nim_site_lights_new (const NimFrame *frame, guint part)
{
  GArray *lights = g_array_new (FALSE, FALSE, sizeof (NimSiteLight));
  g_autoptr (NimMove) marked = nim_move_new (frame->position, part);

  g_array_set_clear_func (lights, (GDestroyNotify) nim_site_light_clear);
  for (guint i = 0, count; i < frame->marks->len; i += count) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);
    NimSiteLight light;

    count = 1;
    /* A note with no words is about the table's digits. */
    if (!is_in_part (&frame->position->parts[part], mark->cut.row) ||
        (mark->kind == NIM_MARK_NOTE && mark->label == NULL))
      continue;
    count = gather (frame, i, marked);
    light = read_light (frame, mark, marked);
    g_array_append_val (lights, light);
  }

  number_winners (lights);
  return lights;
}
