#include "explain/nim-hidden-game.h"

#include "game/nim-site-rule.h"

typedef struct {
  NimRule *nim;  /* Made for the first board. */
  GArray *parts; /* NimPart, whose rows are filled in at the end. */
  GArray *rows;
  GArray *ties;
} Builder;

static void
clear_builder (Builder *self)
{
  g_clear_pointer (&self->nim, nim_rule_unref);
  g_array_unref (self->parts);
  g_array_unref (self->rows);
  g_array_unref (self->ties);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Builder, clear_builder)

static void
add_part (Builder *self, NimPart part)
{
  part.first_row = self->rows->len;
  g_array_append_vals (self->rows, part.rows, part.n_rows);
  g_array_append_val (self->parts, part);
}

static NimTie
tie_row (const NimPart *part, guint index, const NimHiddenRow *row)
{
  gboolean has_partner = row->is_gap && row->row > part->first_row;

  return (NimTie){ row->is_gap ? NIM_TIE_GAP : NIM_TIE_PIECE, index, row->row, row->site,
                   has_partner ? row->site - (guint) row->size - 1 : NIM_NO_SITE };
}

/* The rows of a board that stands alone are A, B, C. In a sum they are A1, A2, A3, so that the
 * other games keep their letters. */
static gboolean
add_board (Builder *self, const GArray *values, const NimPosition *real, guint index)
{
  const NimPart *part = &real->parts[index];
  g_autoptr (GArray) hidden = nim_sites_dup_hidden_rows (part);
  guint64 value = 0;

  if (self->nim == NULL)
    self->nim = nim_rule_parse (part->rule->klass->sites->hidden_class, NULL, NULL, NULL);

  for (guint i = 0; hidden != NULL && i < hidden->len; i++) {
    const NimHiddenRow *row = &g_array_index (hidden, NimHiddenRow, i);
    NimTie tie = tie_row (part, index, row);
    NimPlace place = { .line = real->n_parts == 1 ? i : part->place.line };

    if (real->n_parts > 1 && hidden->len > 1)
      place.piece = (guint16) (i + 1);
    add_part (self, (NimPart){ self->nim, &row->size, .n_rows = 1, .place = place });
    g_array_append_val (self->ties, tie);
  }
  if (hidden != NULL && hidden->len > 0)
    return TRUE;

  if (nim_part_has_move (part))
    value = values != NULL ? g_array_index (values, guint64, part->first_row) : NIM_NO_VALUE;
  add_part (self, (NimPart){ self->nim, &value, .n_rows = 1, .place = part->place });
  g_array_append_vals (
      self->ties, &(NimTie){ NIM_TIE_BOARD, index, part->first_row, NIM_NO_SITE, NIM_NO_SITE }, 1);
  return value != NIM_NO_VALUE;
}

static void
add_rows (Builder *self, const NimPart *part, guint index)
{
  add_part (self, *part);
  for (guint row = part->first_row; row < part->first_row + part->n_rows; row++)
    g_array_append_vals (self->ties, &(NimTie){ NIM_TIE_ROW, index, row, NIM_NO_SITE, NIM_NO_SITE },
                         1);
}

NimHiddenGame *
nim_hidden_game_new (const NimPosition *real, const GArray *values)
{
  g_auto (Builder) builder = { .parts = g_array_new (FALSE, FALSE, sizeof (NimPart)),
                               .rows = g_array_new (FALSE, FALSE, sizeof (guint64)),
                               .ties = g_array_new (FALSE, FALSE, sizeof (NimTie)) };
  GArray *parts = builder.parts;
  NimHiddenGame *self;

  for (guint i = 0; i < real->n_parts; i++) {
    if (!nim_part_has_sites (&real->parts[i]))
      add_rows (&builder, &real->parts[i], i);
    else if (!add_board (&builder, values, real, i))
      return NULL;
  }
  for (guint i = 0; i < parts->len; i++) {
    NimPart *part = &g_array_index (parts, NimPart, i);

    part->rows = &g_array_index (builder.rows, guint64, part->first_row);
  }

  self = g_new (NimHiddenGame, 1);
  self->position =
      nim_position_new_placed (&g_array_index (parts, NimPart, 0), parts->len, real->misere);
  self->ties = g_array_ref (builder.ties);
  return self;
}

void
nim_hidden_game_free (NimHiddenGame *self)
{
  nim_position_unref (self->position);
  g_array_unref (self->ties);
  g_free (self);
}

guint
nim_hidden_game_find_row (const NimHiddenGame *self, const NimPosition *real, const NimMove *move)
{
  const NimPart *part = &real->parts[move->part];
  NimHiddenRow moved = { .row = move->cuts[0].row };
  guint row = 0;

  if (nim_part_has_sites (part) && !nim_sites_find_hidden_row (part, move, &moved))
    moved.row = part->first_row;
  while (g_array_index (self->ties, NimTie, row).row != moved.row)
    row++;

  return row;
}

void
nim_hidden_game_value_sites (NimXray *xray, const NimPosition *real, guint index, guint n_sites)
{
  const NimPart *part = &real->parts[index];
  const NimDisguise *disguise = nim_sites_get_disguise (part);
  g_autoptr (NimSites) board = NULL;

  if (disguise == NULL || disguise->value_site == NULL || !nim_sites_check_size (part, NULL))
    return;

  board = nim_sites_new (part);
  for (guint site = 0; site < MIN (board->sites->len, n_sites); site++) {
    if (!g_array_index (board->sites, NimSite, site).spare)
      g_array_append_vals (xray->values,
                           &(NimSiteValue){ index, site, disguise->value_site (part, site) }, 1);
  }
}

static void
copy_table (const NimHiddenGame *self, NimFrame *frame, const NimFrame *rows)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint64));
  const NimPosition *real = frame->position;

  for (guint row = 0; row < real->n_rows; row++)
    g_array_append_vals (values, &(guint64){ NIM_NO_VALUE }, 1);
  for (guint i = 0; i < real->n_parts; i++)
    g_array_index (values, guint64, real->parts[i].first_row) = 0;

  for (guint row = 0; row < self->ties->len; row++) {
    guint first = real->parts[g_array_index (self->ties, NimTie, row).part].first_row;

    if (nim_frame_get_value (rows, row) != NIM_NO_VALUE)
      g_array_index (values, guint64, first) ^= nim_frame_get_value (rows, row);
  }

  frame->n_columns = rows->n_columns;
  frame->summed = rows->summed;
  frame->focus = rows->focus;
  nim_frame_set_table (frame, NIM_TABLE_DIGITS, values);
}

void
nim_hidden_game_show (const NimHiddenGame *self, NimFrame *frame, NimFrame *rows)
{
  NimXray *xray = nim_xray_attach (frame, rows, self->ties);

  for (guint i = 0; i < frame->position->n_parts; i++)
    nim_hidden_game_value_sites (xray, frame->position, i, G_MAXUINT);
  if (rows->table == NIM_TABLE_DIGITS && !rows->of_sizes)
    copy_table (self, frame, rows);
}
