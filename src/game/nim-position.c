#include "game/nim-position.h"

#include "base/nim-text.h"
#include "game/nim-site-rule.h"

/* The parts and then the rows follow the header in one block, since a search makes millions. */
static NimPosition *
allocate (guint n_parts, guint n_rows, gboolean misere)
{
  NimPosition *self =
      g_malloc (sizeof *self + n_parts * sizeof (NimPart) + n_rows * sizeof (guint64));

  g_atomic_ref_count_init (&self->references);
  self->misere = misere;
  self->n_parts = 0;
  self->n_rows = 0;
  self->rows = (guint64 *) (gpointer) (self->parts + n_parts);

  return self;
}

static void
append_parts (NimPosition *self, const NimPart *parts, guint n_parts)
{
  for (guint i = 0; i < n_parts; i++) {
    self->parts[self->n_parts++] = (NimPart){
      .rule = nim_rule_ref (parts[i].rule),
      .rows = self->rows + self->n_rows,
      .first_row = self->n_rows,
      .n_rows = parts[i].n_rows,
      .place = parts[i].place,
    };
    for (guint row = 0; row < parts[i].n_rows; row++)
      self->rows[self->n_rows++] = parts[i].rows[row];
  }
}

static guint
count_rows (const NimPart *parts, guint n_parts)
{
  guint n_rows = 0;

  for (guint i = 0; i < n_parts; i++)
    n_rows += parts[i].n_rows;

  return n_rows;
}

/* Gives each row a line of its own. */
static NimPosition *
line_up (NimPosition *self)
{
  guint line = 0;

  for (guint i = 0; i < self->n_parts; i++) {
    self->parts[i].place = (NimPlace){ .line = line };
    line += nim_part_count_lines (&self->parts[i]);
  }

  return self;
}

NimPosition *
nim_position_new (const NimPart *parts, guint n_parts, gboolean misere)
{
  return line_up (nim_position_new_placed (parts, n_parts, misere));
}

NimPosition *
nim_position_new_placed (const NimPart *parts, guint n_parts, gboolean misere)
{
  NimPosition *self = allocate (n_parts, count_rows (parts, n_parts), misere);

  append_parts (self, parts, n_parts);
  return self;
}

NimPosition *
nim_position_new_rows (NimRule *rule, const guint64 *rows, guint n_rows, gboolean misere)
{
  NimPosition *self = allocate (n_rows, n_rows, misere);

  for (guint i = 0; i < n_rows; i++)
    append_parts (self, &(NimPart){ .rule = rule, .rows = rows + i, .n_rows = 1 }, 1);

  return line_up (self);
}

NimPosition *
nim_position_ref (NimPosition *self)
{
  g_atomic_ref_count_inc (&self->references);
  return self;
}

void
nim_position_unref (NimPosition *self)
{
  if (!g_atomic_ref_count_dec (&self->references))
    return;

  for (guint i = 0; i < self->n_parts; i++)
    nim_rule_unref (self->parts[i].rule);
  g_free (self);
}

static NimPosition *
splice (const NimPosition *self, guint index, guint n_removed, const NimPart *added, guint n_added)
{
  NimPosition *copy = allocate (self->n_parts - n_removed + n_added,
                                self->n_rows - count_rows (self->parts + index, n_removed) +
                                    count_rows (added, n_added),
                                self->misere);

  append_parts (copy, self->parts, index);
  append_parts (copy, added, n_added);
  append_parts (copy, self->parts + index + n_removed, self->n_parts - index - n_removed);

  return copy;
}

NimPosition *
nim_position_new_spliced (const NimPosition *self, guint index, guint n_removed,
                          const NimPart *added, guint n_added)
{
  g_return_val_if_fail (index + n_removed <= self->n_parts, NULL);

  return line_up (splice (self, index, n_removed, added, n_added));
}

/* Part @index, which has its place, and the next are the two sides of @cut. */
static void
place_pieces (NimPosition *self, guint index, const NimCut *cut)
{
  NimPlace *left = &self->parts[index].place;
  NimPlace *right = &self->parts[index + 1].place;

  left->piece = MAX (left->piece, 1);
  *right = *left;
  right->skipped += cut->kept + cut->taken;

  for (guint i = index + 1; i < self->n_parts && self->parts[i].place.line == left->line; i++) {
    self->parts[i].place.piece++;
    if (cut->taken == 0)
      self->parts[i].place.gaps++;
  }
}

NimPosition *
nim_position_new_cut (const NimPosition *self, guint index, const NimCut *cut,
                      const NimPart *remains, guint n_remains)
{
  const NimPart *old = &self->parts[index];
  NimPosition *copy = splice (self, index, 1, remains, n_remains);
  NimPart *part = &copy->parts[index];

  part->place = old->place;
  if (nim_part_count_lines (part) != nim_part_count_lines (old))
    line_up (copy);
  else if (n_remains > 1)
    place_pieces (copy, index, cut);
  else if (cut->kept == 0 && part->rows[0] > 0 && nim_rule_splits (part->rule))
    part->place.skipped += cut->taken;

  return copy;
}

NimPosition *
nim_position_new_with_row (const NimPosition *self, guint row, guint64 size)
{
  NimPosition *copy;

  g_return_val_if_fail (row < self->n_rows, NULL);

  copy = nim_position_new (self->parts, self->n_parts, self->misere);
  copy->rows[row] = size;
  return copy;
}

NimPosition *
nim_position_new_with_misere (const NimPosition *self, gboolean misere)
{
  return nim_position_new (self->parts, self->n_parts, misere);
}

guint
nim_position_find_part (const NimPosition *self, guint row)
{
  guint part;

  g_return_val_if_fail (row < self->n_rows, 0);

  /* Every part has a row, so the answer is at most @row, and is @row in most positions. */
  part = MIN (row, self->n_parts - 1);
  while (self->parts[part].first_row > row)
    part--;

  return part;
}

const NimPart *
nim_position_get_part (const NimPosition *self, guint row)
{
  return &self->parts[nim_position_find_part (self, row)];
}

NimRule *
nim_position_get_rule (const NimPosition *self, guint row)
{
  return nim_position_get_part (self, row)->rule;
}

guint64
nim_position_get_longest_row (const NimPosition *self)
{
  guint64 longest = 0;

  for (guint row = 0; row < self->n_rows; row++)
    longest = MAX (longest, self->rows[row]);

  return longest;
}

guint64
nim_position_count_matches (const NimPosition *self)
{
  return nim_part_count_matches (&(NimPart){ .rows = self->rows, .n_rows = self->n_rows });
}

gboolean
nim_position_has_joined_rows (const NimPosition *self)
{
  return self->n_parts < self->n_rows;
}

guint64
nim_position_xor_sizes (const NimPosition *self)
{
  guint64 sum = 0;

  for (guint row = 0; row < self->n_rows; row++)
    sum ^= self->rows[row];
  return sum;
}

gboolean
nim_position_is_plain_nim (const NimPosition *self)
{
  for (guint i = 0; i < self->n_parts; i++) {
    if (!self->parts[i].rule->klass->is_nim)
      return FALSE;
  }

  return TRUE;
}

gboolean
nim_position_has_one_rule (const NimPosition *self)
{
  for (guint i = 1; i < self->n_parts; i++) {
    if (nim_rule_compare (self->parts[i].rule, self->parts[0].rule) != 0)
      return FALSE;
  }

  return TRUE;
}

gboolean
nim_position_can_split (const NimPosition *self)
{
  for (guint i = 0; i < self->n_parts; i++) {
    if (nim_rule_splits (self->parts[i].rule))
      return TRUE;
  }

  return FALSE;
}

const NimPart *
nim_position_find_lone_part (const NimPosition *position)
{
  const NimPart *found = NULL;

  for (guint i = 0; i < position->n_parts; i++) {
    if (!nim_part_has_move (&position->parts[i]))
      continue;
    if (found != NULL)
      return NULL;
    found = &position->parts[i];
  }

  return found;
}

const NimPart *
nim_position_find_theory (const NimPosition *position)
{
  const NimPart *part = position->misere ? NULL : nim_position_find_lone_part (position);

  return part != NULL && part->rule->klass->theory != NULL ? part : NULL;
}

gboolean
nim_position_is_over (const NimPosition *position)
{
  for (guint i = 0; i < position->n_parts; i++) {
    if (nim_part_has_move (&position->parts[i]))
      return FALSE;
  }

  return TRUE;
}

gboolean
nim_position_equal (const NimPosition *a, const NimPosition *b)
{
  if (a->misere != b->misere || a->n_parts != b->n_parts)
    return FALSE;

  for (guint i = 0; i < a->n_parts; i++) {
    if (nim_part_compare (&a->parts[i], &b->parts[i]) != 0)
      return FALSE;
  }

  return TRUE;
}

gboolean
nim_position_looks_same (const NimPosition *a, const NimPosition *b)
{
  if (!nim_position_equal (a, b))
    return FALSE;

  for (guint i = 0; i < a->n_parts; i++) {
    const NimPlace *one = &a->parts[i].place;
    const NimPlace *other = &b->parts[i].place;

    if (one->skipped != other->skipped || one->line != other->line || one->gaps != other->gaps)
      return FALSE;
  }

  return TRUE;
}

static void
write_rows (const NimPart *part, GString *text)
{
  const NimSiteRule *sites = part->rule->klass->sites;

  if (sites != NULL && sites->write_rows != NULL) {
    sites->write_rows (part, text);
    return;
  }

  for (guint row = 0; row < part->n_rows; row++) {
    if (row > 0)
      g_string_append_c (text, ',');
    g_string_append (text, NIM_NUMBER (part->rows[row]));
  }
}

guint
nim_position_hash (const NimPosition *self)
{
  guint64 hash = self->n_rows;

  for (guint row = 0; row < self->n_rows; row++)
    hash = (hash ^ (hash >> 29) ^ self->rows[row]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  /* Only a rule that moves can change helps to tell the positions of one game apart. */
  for (guint i = 0; i < self->n_parts; i++) {
    if (self->parts[i].rule->klass->remembers_last_move)
      hash += (guint64) g_str_hash (self->parts[i].rule->notation) << 32;
  }

  return (guint) (hash >> 32);
}

char *
nim_position_to_string (const NimPosition *self)
{
  GString *text = g_string_new (self->misere ? "misere " : "");

  for (guint i = 0; i < self->n_parts; i++) {
    const NimPart *part = &self->parts[i];
    if (i == 0 || !nim_part_continues (part, part - 1))
      g_string_append_printf (text, "%s%s(", i > 0 ? ") + " : "", part->rule->notation);
    else
      g_string_append_c (text, ',');
    write_rows (part, text);
  }
  if (self->n_parts > 0)
    g_string_append_c (text, ')');

  return g_string_free (text, FALSE);
}
