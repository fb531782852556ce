#include "draw/sites/nim-site-rows.h"

#include "game/nim-sites.h"

/* The other way round from nim_site_rows_get_real(); NIM_NO_ROW for a row of a board. */
static guint
get_shown (const NimSiteRows *self, guint real_row)
{
  for (guint row = 0; row < self->ties->len; row++) {
    if (nim_site_rows_get_real (self, row) == real_row)
      return row;
  }

  return NIM_NO_ROW;
}

/* The games of @position that have no sites, with their names; or NULL. Adds their ties. */
static NimPosition *
dup_rows (const NimPosition *position, GArray *ties)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (NimPart));

  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];

    if (nim_part_has_sites (part))
      continue;
    g_array_append_vals (parts, part, 1);
    for (guint row = part->first_row; row < part->first_row + part->n_rows; row++)
      g_array_append_vals (ties, &(NimTie){ NIM_TIE_ROW, i, row, NIM_NO_SITE, NIM_NO_SITE }, 1);
  }

  return parts->len > 0 ? nim_position_new_placed (&g_array_index (parts, NimPart, 0), parts->len,
                                                   position->misere)
                        : NULL;
}

/* A move in the rows is handed on, so that its matches slide and leave their traces. */
static void
copy_move (NimFrame *rows, const NimFrame *whole)
{
  g_autoptr (GArray) ties = g_array_new (FALSE, FALSE, sizeof (NimTie));

  if (whole->move == NULL || nim_part_has_sites (&whole->before->parts[whole->move->part]))
    return;

  rows->before = dup_rows (whole->before, ties);
  rows->move = nim_move_copy (whole->move);
  for (NimCut *cut = rows->move->cuts; cut < rows->move->cuts + rows->move->n_cuts; cut++)
    cut->row = get_shown (&(NimSiteRows){ .ties = ties }, cut->row);
  rows->move->part = nim_position_find_part (rows->before, rows->move->cuts[0].row);
}

static void
copy_marks (NimSiteRows *self, const NimFrame *whole)
{
  for (guint i = 0; i < whole->marks->len; i++) {
    NimMark mark = g_array_index (whole->marks, NimMark, i);

    mark.cut.row = get_shown (self, mark.cut.row);
    if (mark.cut.row == NIM_NO_ROW)
      continue;
    mark.label = g_strdup (mark.label);
    mark.brief = g_strdup (mark.brief);
    g_array_append_val (self->frame->marks, mark);
  }
}

/* The rows can have the table only if it adds up without the boards, as when those are played out.
 */
static void
copy_table (NimSiteRows *self, const NimFrame *whole)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint64));
  NimFrame *rows = self->frame;

  for (guint row = 0; row < whole->position->n_rows; row++) {
    guint64 value = nim_frame_get_value (whole, row);

    if (get_shown (self, row) != NIM_NO_ROW)
      g_array_append_val (values, value);
    else if (value != 0 && value != NIM_NO_VALUE)
      return;
  }

  rows->n_columns = whole->n_columns;
  nim_frame_set_table (rows, whole->table, values);
  rows->bundled = whole->bundled;
  rows->summed = whole->summed;
  rows->focus = whole->focus;
  rows->of_sizes = whole->of_sizes;
  rows->modulus = whole->modulus;
  rows->caption = g_strdup (whole->caption);
}

NimSiteRows
nim_site_rows_find (const NimFrame *frame)
{
  g_autoptr (NimPosition) position = NULL;
  NimSiteRows self;

  if (nim_xray_get_rows (frame) != frame) {
    self = (NimSiteRows){ nim_frame_copy (frame->xray->hidden), g_array_ref (frame->xray->ties) };
    copy_marks (&self, frame);
    return self;
  }

  self = (NimSiteRows){ .ties = g_array_new (FALSE, FALSE, sizeof (NimTie)) };
  position = dup_rows (frame->position, self.ties);
  if (position == NULL)
    return self;

  self.frame = nim_frame_new (position);
  self.frame->room = MAX (self.frame->room, frame->room);
  if (frame->grid != NULL)
    self.frame->grid = nim_grid_copy (frame->grid);
  if (frame->table != NIM_TABLE_NONE)
    copy_table (&self, frame);
  copy_marks (&self, frame);
  copy_move (self.frame, frame);
  return self;
}

void
nim_site_rows_clear (NimSiteRows *self)
{
  g_clear_pointer (&self->frame, nim_frame_unref);
  g_clear_pointer (&self->ties, g_array_unref);
}

NimFrame *
nim_site_rows_dup_frame (NimFrame *frame)
{
  NimSiteRows rows;

  if (!nim_sites_are_in (frame->position))
    return nim_frame_ref (frame);

  rows = nim_site_rows_find (frame);
  g_array_unref (rows.ties);
  return rows.frame;
}

guint
nim_site_rows_get_real (const NimSiteRows *self, guint row)
{
  const NimTie *tie = &g_array_index (self->ties, NimTie, row);

  return tie->kind == NIM_TIE_ROW ? tie->row : NIM_NO_ROW;
}

NimMove *
nim_site_rows_dup_real_move (const NimSiteRows *self, const NimMove *move,
                             const NimPosition *position)
{
  g_autoptr (NimMove) real = nim_move_copy (move);

  for (guint i = 0; i < real->n_cuts; i++) {
    real->cuts[i].row = nim_site_rows_get_real (self, move->cuts[i].row);
    if (real->cuts[i].row == NIM_NO_ROW)
      return NULL;
  }

  real->part = nim_position_find_part (position, real->cuts[0].row);
  return g_steal_pointer (&real);
}

static guint64
add_hidden_rows (const NimPart *part)
{
  g_autoptr (GArray) hidden = nim_sites_dup_hidden_rows (part);
  guint64 sum = 0;

  for (guint i = 0; i < hidden->len; i++)
    sum ^= g_array_index (hidden, NimHiddenRow, i).size;
  return sum;
}

/* It starts at the row's piece, and changes the board's value just as @move changes the row. */
NimMove *
nim_site_rows_carry_back (const NimSiteRows *self, const NimMove *move, const NimPosition *position)
{
  const NimCut *cut = &move->cuts[0];
  const NimTie *tie = &g_array_index (self->ties, NimTie, cut->row);
  const NimPart *part = &position->parts[tie->part];
  g_autoptr (NimMove) real = nim_move_new (position, tie->part);
  guint64 target;

  if (tie->kind != NIM_TIE_PIECE && tie->kind != NIM_TIE_GAP)
    return NULL;

  target = add_hidden_rows (part) ^ (cut->kept + cut->taken) ^ cut->kept;
  while (part->rule->klass->next_move (part, real)) {
    guint picks[NIM_MAX_PICKS];
    g_autoptr (NimPosition) result = NULL;

    nim_sites_list_picks (part, real, picks);
    if (picks[0] != tie->site)
      continue;
    result = nim_move_dup_part_result (real, part);
    if (add_hidden_rows (result->parts) == target)
      return g_steal_pointer (&real);
  }

  return NULL;
}
