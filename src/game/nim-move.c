#include "game/nim-move.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

/* A search makes millions of moves, so the rows of a part this small are changed on the stack. */
#define FEW_ROWS 8

NimMove *
nim_move_new (const NimPosition *position, guint part)
{
  NimMove *self = g_malloc0 (NIM_MOVE_SIZE (position->parts[part].n_rows));

  self->part = part;
  return self;
}

NimMove *
nim_move_new_take (const NimPosition *position, guint row, guint64 count)
{
  NimMove *self = nim_move_new (position, nim_position_find_part (position, row));

  self->cuts[self->n_cuts++] = nim_cut_from_end (row, position->rows[row], count);
  return self;
}

NimMove *
nim_move_copy (const NimMove *self)
{
  return g_memdup2 (self, NIM_MOVE_SIZE (self->n_cuts));
}

void
nim_move_free (NimMove *self)
{
  g_free (self);
}

gboolean
nim_move_set_take (NimMove *self, const NimPart *part, guint index, guint64 count)
{
  if (count == 0 || count > part->rows[index])
    return FALSE;

  self->n_cuts = 0;
  nim_move_add_take (self, part, index, count);
  return TRUE;
}

void
nim_move_add_take (NimMove *self, const NimPart *part, guint index, guint64 count)
{
  self->cuts[self->n_cuts++] = nim_cut_from_end (part->first_row + index, part->rows[index], count);
}

gboolean
nim_move_check_ends (const NimPart *part, const NimMove *self, GError **error)
{
  for (guint i = 0; i < self->n_cuts; i++) {
    const NimCut *cut = &self->cuts[i];

    if (cut->taken == 0 || cut->kept + cut->taken != part->rows[cut->row - part->first_row])
      return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                       _ ("A move takes at least one match from the end of a row"));
  }

  return TRUE;
}

gboolean
nim_move_equal (const NimMove *a, const NimMove *b)
{
  if (a->n_cuts != b->n_cuts)
    return FALSE;

  for (guint i = 0; i < a->n_cuts; i++) {
    if (!nim_cut_equal (&a->cuts[i], &b->cuts[i]))
      return FALSE;
  }

  return TRUE;
}

char *
nim_move_to_string (const NimMove *self, const NimPosition *position)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_cuts; i++) {
    const NimCut *cut = &self->cuts[i];

    g_string_append_printf (text, "%s%s-%s", i > 0 ? "," : "", NIM_ROW_NAME (cut->row),
                            NIM_NUMBER (cut->taken));
    if (nim_cut_count_right (cut, position) > 0)
      g_string_append_printf (text, "@%s", NIM_NUMBER (cut->kept));
  }

  return g_string_free (text, FALSE);
}

static gboolean
parse_cut (const char *text, const NimPosition *position, NimCut *cut)
{
  g_auto (GStrv) numbers = NULL;
  guint64 taken;
  guint row;

  if (!nim_parse_row_name (&text, &row) || row >= position->n_rows || *text != '-')
    return FALSE;

  numbers = g_strsplit (text + 1, "@", 2);
  if (numbers[0] == NULL ||
      !g_ascii_string_to_unsigned (numbers[0], 10, 0, NIM_MAX_GATHERED, &taken, NULL))
    return FALSE;

  *cut = nim_cut_from_end (row, position->rows[row], taken);
  return numbers[1] == NULL ||
         g_ascii_string_to_unsigned (numbers[1], 10, 0, NIM_MAX_MATCHES, &cut->kept, NULL);
}

NimMove *
nim_move_parse (const char *text, const NimPosition *position, GError **error)
{
  g_auto (GStrv) cuts = g_strsplit (text, ",", -1);
  guint n_cuts = g_strv_length (cuts);
  g_autoptr (NimMove) self = g_malloc0 (NIM_MOVE_SIZE (n_cuts));

  while (self->n_cuts < n_cuts &&
         parse_cut (cuts[self->n_cuts], position, &self->cuts[self->n_cuts]))
    self->n_cuts++;

  if (n_cuts == 0 || self->n_cuts < n_cuts) {
    g_autofree char *excerpt = nim_excerpt (text, strlen (text));

    nim_fail (error, NIM_ERROR_SYNTAX,
              /* Translators: the placeholder quotes what was typed. */
              _ ("“%s” is not a move here. A move is written like A-2, which takes 2 from row A."),
              excerpt);
    return NULL;
  }

  self->part = nim_position_find_part (position, self->cuts[0].row);
  return nim_move_check (self, position, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
nim_move_check (const NimMove *self, const NimPosition *position, GError **error)
{
  const NimPart *part;
  guint first_free;

  g_return_val_if_fail (self->part < position->n_parts && self->n_cuts > 0, FALSE);

  part = &position->parts[self->part];
  first_free = part->first_row;
  for (guint i = 0; i < self->n_cuts; i++) {
    const NimCut *cut = &self->cuts[i];
    guint64 size;

    if (cut->row < first_free || cut->row >= part->first_row + part->n_rows)
      return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                       _ ("One move cannot take from those rows together"));
    size = position->rows[cut->row];
    if (size == 0 && cut->taken > 0)
      /* Translators: %s is a row's letter. */
      return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("Row %s is empty"),
                       NIM_PART_ROW_NAME (part, cut->row));
    if (cut->taken > size || cut->kept > size - cut->taken)
      return nim_fail (
          error, NIM_ERROR_ILLEGAL_MOVE,
          /* Translators: a row's letter, and then a number. */
          ngettext ("Row %s has only %s match", "Row %s has only %s matches", nim_plural (size)),
          NIM_PART_ROW_NAME (part, cut->row), NIM_NUMBER (size));
    first_free = cut->row + 1;
  }

  return part->rule->klass->check (part, self, error);
}

void
nim_move_take_cuts (const NimPart *part, const NimMove *self, NimRemains *remains)
{
  const NimCut *first = &self->cuts[0];

  for (guint i = 0; i < self->n_cuts; i++)
    remains->rows[self->cuts[i].row - part->first_row] -= self->cuts[i].taken;

  if (part->n_rows == 1 && first->kept > 0 && first->kept < remains->rows[0]) {
    remains->rows[remains->n_rows++] = remains->rows[0] - first->kept;
    remains->rows[0] = first->kept;
  }
}

/* Makes @self in @part, and puts what is left in the place of part @index of @position. */
static NimPosition *
apply (const NimMove *self, const NimPart *part, const NimPosition *position, guint index)
{
  const NimRuleClass *klass = part->rule->klass;
  guint64 few[FEW_ROWS + 1];
  g_autofree guint64 *many = part->n_rows > FEW_ROWS ? g_new (guint64, part->n_rows + 1) : NULL;
  NimRemains remains = { .rows = many != NULL ? many : few, .n_rows = part->n_rows };
  g_autoptr (NimRule) new_rule = NULL;
  NimPart pieces[2];

  memcpy (remains.rows, part->rows, part->n_rows * sizeof *part->rows);
  (klass->apply != NULL ? klass->apply : nim_move_take_cuts) (part, self, &remains);
  new_rule = remains.new_rule;

  pieces[0] = (NimPart){ .rule = new_rule != NULL ? new_rule : part->rule,
                         .rows = remains.rows,
                         .n_rows = klass->rows_form_one_game ? remains.n_rows : 1 };
  pieces[1] = (NimPart){ .rule = pieces[0].rule, .rows = remains.rows + 1, .n_rows = 1 };
  return nim_position_new_cut (position, index, &self->cuts[0], pieces,
                               pieces[0].n_rows < remains.n_rows ? 2 : 1);
}

NimPosition *
nim_move_dup_result (const NimMove *self, const NimPosition *position)
{
  return apply (self, &position->parts[self->part], position, self->part);
}

NimPosition *
nim_move_dup_part_result (const NimMove *self, const NimPart *part)
{
  g_autoptr (NimPosition) alone = nim_position_new (part, 1, FALSE);

  return apply (self, part, alone, 0);
}

/* Matches that are taken stay on the board if the rule puts them at the end of another row. */
static gboolean
track_taken (const NimPart *part, const NimPosition *after, guint64 offset, NimPiecePlace *place)
{
  for (guint i = 0; i < part->n_rows; i++) {
    if (after->rows[part->first_row + i] > part->rows[i] + offset) {
      *place = (NimPiecePlace){ part->first_row + i, part->rows[i] + offset };
      return TRUE;
    }
  }

  return FALSE;
}

gboolean
nim_move_track (const NimMove *self, const NimPosition *before, const NimPosition *after,
                NimPiecePlace *place)
{
  guint new_rows = after->n_rows - before->n_rows;

  for (const NimCut *cut = self->cuts; cut < self->cuts + self->n_cuts; cut++) {
    if (cut->row != place->row || place->index < cut->kept)
      continue;
    if (place->index < cut->kept + cut->taken)
      return track_taken (&before->parts[self->part], after, place->index - cut->kept, place);

    place->index -= cut->taken + (new_rows > 0 ? cut->kept : 0);
    place->row += new_rows;
    return TRUE;
  }

  place->row += place->row > self->cuts[0].row ? new_rows : 0;
  return TRUE;
}

gboolean
nim_move_iter_next (NimMoveIter *iter)
{
  while (iter->part < iter->position->n_parts) {
    const NimPart *part = &iter->position->parts[iter->part];

    if (iter->move == NULL)
      iter->move = nim_move_new (iter->position, iter->part);
    if (part->rule->klass->next_move (part, iter->move))
      return TRUE;
    nim_move_iter_skip_part (iter);
  }

  return FALSE;
}

void
nim_move_iter_skip_part (NimMoveIter *iter)
{
  nim_move_iter_clear (iter);
  iter->part++;
}

void
nim_move_iter_clear (NimMoveIter *iter)
{
  g_clear_pointer (&iter->move, nim_move_free);
}
