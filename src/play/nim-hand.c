#include "play/nim-hand.h"

/* The arrow keys look this far for the next legal amount. */
#define MAX_AMOUNTS_TRIED 2000U
/* A pointer finds runs of up to this many matches around it; longer ones are dragged. */
#define LONGEST_RUN_AIMED 9U
/* The share of a match's cell, at each side, that counts as the gap beside it. */
#define GAP_SHARE 0.25

NimHand *
nim_hand_new (NimPosition *position)
{
  NimHand *self = g_new0 (NimHand, 1);

  self->position = nim_position_ref (position);
  self->held = g_array_new (FALSE, FALSE, sizeof (NimCut));
  return self;
}

void
nim_hand_free (NimHand *self)
{
  nim_position_unref (self->position);
  g_array_unref (self->held);
  g_free (self);
}

gboolean
nim_hand_is_empty (const NimHand *self)
{
  return !self->pointing && self->held->len == 0;
}

/* Where a cut in @row is, or would go, among those that are held. */
static guint
locate (const NimHand *self, guint row)
{
  guint index = 0;

  while (index < self->held->len && g_array_index (self->held, NimCut, index).row < row)
    index++;

  return index;
}

const NimCut *
nim_hand_get_held (const NimHand *self, guint row)
{
  guint index = locate (self, row);

  return index < self->held->len && g_array_index (self->held, NimCut, index).row == row
             ? &g_array_index (self->held, NimCut, index)
             : NULL;
}

const NimCut *
nim_hand_get_cut (const NimHand *self, guint row)
{
  return self->pointing && self->pointed.row == row ? &self->pointed
                                                    : nim_hand_get_held (self, row);
}

NimMove *
nim_hand_dup_move (const NimHand *self)
{
  guint row = self->held->len > 0 ? g_array_index (self->held, NimCut, 0).row : self->pointed.row;
  const NimPart *part;
  NimMove *move;

  if (nim_hand_is_empty (self))
    return NULL;

  move = nim_move_new (self->position, nim_position_find_part (self->position, row));
  part = &self->position->parts[move->part];
  for (row = part->first_row; row < part->first_row + part->n_rows; row++) {
    if (nim_hand_get_cut (self, row) != NULL)
      move->cuts[move->n_cuts++] = *nim_hand_get_cut (self, row);
  }

  /* With a cut in another game, two are enough for the move to be refused. */
  if (self->pointing && nim_position_find_part (self->position, self->pointed.row) != move->part) {
    move->cuts[1] = self->pointed;
    move->n_cuts = 2;
  }

  return move;
}

void
nim_hand_point (NimHand *self, const NimCut *cut)
{
  self->pointing = cut != NULL;
  if (cut != NULL)
    self->pointed = *cut;
}

gboolean
nim_hand_can_hold (const NimHand *self, guint row)
{
  guint index = nim_position_find_part (self->position, row);
  const NimPart *part = &self->position->parts[index];

  return part->rule->klass->joins_rows && part->n_rows > 1 &&
         (self->held->len == 0 ||
          nim_position_find_part (self->position, g_array_index (self->held, NimCut, 0).row) ==
              index);
}

void
nim_hand_choose (NimHand *self, const NimCut *cut)
{
  NimCut chosen = *cut;

  if (!nim_hand_can_hold (self, chosen.row)) {
    nim_hand_point (self, &chosen);
    return;
  }

  nim_hand_release (self, chosen.row);
  g_array_insert_val (self->held, locate (self, chosen.row), chosen);
}

void
nim_hand_release (NimHand *self, guint row)
{
  self->pointing = FALSE;
  if (nim_hand_get_held (self, row) != NULL)
    g_array_remove_index (self->held, locate (self, row));
}

void
nim_hand_clear (NimHand *self)
{
  self->pointing = FALSE;
  g_array_set_size (self->held, 0);
}

/* Whether @cut would make a legal move with the cuts in other rows. */
static gboolean
allows (const NimHand *self, NimCut cut)
{
  NimHand trying = { self->position, self->held, TRUE, cut };
  g_autoptr (NimMove) move = nim_hand_dup_move (&trying);

  return nim_move_check (move, self->position, NULL);
}

static gboolean
splits (const NimHand *self, guint row)
{
  return nim_rule_splits (nim_position_get_rule (self->position, row));
}

static NimCut
cut_from_end (const NimHand *self, guint row, guint64 count)
{
  return nim_cut_from_end (row, self->position->rows[row], count);
}

/* The shortest legal run that has its middle @halves half-matches from the left. */
static gboolean
find_run_around (const NimHand *self, guint row, guint64 halves, guint longest, NimCut *cut)
{
  for (guint64 count = halves % 2; count <= MIN (longest, halves); count += 2) {
    *cut = (NimCut){ row, (halves - count) / 2, count };
    if (allows (self, *cut))
      return TRUE;
  }

  return FALSE;
}

static gboolean
find_run_over (const NimHand *self, guint row, guint64 index, NimCut *cut)
{
  for (guint64 count = 1; count <= LONGEST_RUN_AIMED; count++) {
    for (guint64 before = 0; before < count && before <= index; before++) {
      *cut = (NimCut){ row, index - before, count };
      if (allows (self, *cut))
        return TRUE;
    }
  }

  return FALSE;
}

/* Whether @row is split between two matches, or would be if it were a match longer. A row that is
 * too short for that is then refused for its length, and not for a match that nobody meant to take.
 */
static gboolean
splits_between_matches (const NimHand *self, guint row)
{
  g_autoptr (NimPosition) longer = NULL;

  if (self->position->rows[row] != 2)
    return allows (self, (NimCut){ row, 1, 0 });

  longer = nim_position_new_with_row (self->position, row, 3);
  return allows (&(NimHand){ longer, self->held }, (NimCut){ row, 1, 0 });
}

NimCut
nim_hand_aim (const NimHand *self, guint row, guint64 index, double across)
{
  guint64 size = self->position->rows[row];
  NimCut tail = cut_from_end (self, row, size - index);
  guint64 gap = CLAMP (index + (across >= 0.5 ? 1 : 0), 1, MAX (size, 2) - 1);
  gboolean in_gap =
      size > 1 && (gap == index ? across < GAP_SHARE : across > 1 - GAP_SHARE && gap > index);
  NimCut cut;

  if (!splits (self, row))
    return tail;

  if (splits_between_matches (self, row)) {
    if (!in_gap && find_run_around (self, row, 2 * index + 1, 1, &cut))
      return cut;
    return !in_gap && allows (self, tail) ? tail : (NimCut){ row, gap, 0 };
  }

  if (find_run_around (self, row, in_gap ? 2 * gap : 2 * index + 1, LONGEST_RUN_AIMED, &cut) ||
      find_run_around (self, row, in_gap ? 2 * index + 1 : 2 * gap, LONGEST_RUN_AIMED, &cut) ||
      find_run_over (self, row, index, &cut))
    return cut;
  return allows (self, tail) ? tail : (NimCut){ row, index, 1 };
}

NimCut
nim_hand_place (const NimHand *self, guint row, guint64 count)
{
  const NimCut *current = nim_hand_get_cut (self, row);
  NimCut end = cut_from_end (self, row, count);

  if (!splits (self, row))
    return end;

  /* A cut that has been moved along the row stays there, and grows to the left as at the end. */
  if (current != NULL && current->kept + current->taken < self->position->rows[row] &&
      current->taken > 0 && count > 0) {
    NimCut cut = { row, MAX (current->kept + current->taken, count) - count, count };

    if (allows (self, cut))
      return cut;
  }

  return !allows (self, end) && end.kept > 1 &&
                 (count == 0 || allows (self, (NimCut){ row, end.kept - 1, count }))
             ? (NimCut){ row, end.kept - 1, count }
             : end;
}

/* Tries the amounts beyond @count one by one. */
static gboolean
try_amounts (const NimHand *self, guint row, guint64 count, gboolean more, NimCut *cut)
{
  for (guint tried = 0; tried < MAX_AMOUNTS_TRIED; tried++) {
    if (more ? count >= self->position->rows[row] : count == 0)
      break;
    count = more ? count + 1 : MIN (count - 1, self->position->rows[row]);
    *cut = nim_hand_place (self, row, count);
    if (allows (self, *cut))
      return TRUE;
  }

  return FALSE;
}

/* A row's legal amounts may lie too far apart to try, but its rule lists them in order. */
static gboolean
list_amounts (const NimHand *self, guint row, guint64 count, gboolean more, NimCut *cut)
{
  const NimPart *part = &self->position->parts[nim_position_find_part (self->position, row)];
  g_autoptr (NimMove) move = nim_move_new (self->position, (guint) (part - self->position->parts));
  gboolean found = FALSE;

  for (guint tried = 0; part->n_rows == 1 && !splits (self, row) && tried < MAX_AMOUNTS_TRIED &&
                        !(found && more) && part->rule->klass->next_move (part, move);
       tried++) {
    if (more ? move->cuts[0].taken > count : move->cuts[0].taken < count) {
      *cut = move->cuts[0];
      found = TRUE;
    }
  }

  return found;
}

static gboolean
find_amount (const NimHand *self, guint row, guint64 count, gboolean more, NimCut *cut)
{
  return try_amounts (self, row, count, more, cut) || list_amounts (self, row, count, more, cut);
}

static NimCut
find_first_cut (const NimHand *self, guint row)
{
  NimCut cut;

  if (find_amount (self, row, 0, TRUE, &cut) || find_amount (self, row, 1, FALSE, &cut))
    return cut;

  /* An amount that must equal one that is held may be too large to count up to. */
  return cut_from_end (self, row,
                       self->held->len > 0 ? g_array_index (self->held, NimCut, 0).taken : 1);
}

NimCut
nim_hand_step (const NimHand *self, guint row, gboolean more)
{
  const NimCut *current = nim_hand_get_cut (self, row);
  NimCut cut;

  if (current == NULL)
    return find_first_cut (self, row);
  if (find_amount (self, row, current->taken, more, &cut))
    return cut;

  /* Amounts that must agree are changed one row at a time, through ones that do not. */
  if (self->held->len > 1)
    return cut_from_end (self, row,
                         more ? MIN (current->taken + 1, MAX (self->position->rows[row], 1))
                              : MAX (current->taken, 2) - 1);
  if (!find_amount (self, row, current->taken, !more, &cut))
    return nim_hand_slide (self, row, more);
  return allows (self, *current) ? *current : cut;
}

NimCut
nim_hand_slide (const NimHand *self, guint row, gboolean to_left)
{
  const NimCut *current = nim_hand_get_cut (self, row);
  guint64 last;

  if (current == NULL)
    return find_first_cut (self, row);

  /* Tries the next place, then the one after (a rule may forbid equal halves), then the far end. */
  last = cut_from_end (self, row, current->taken).kept;
  for (guint i = 0; i < 3; i++) {
    guint64 distance = i < 2 ? i + 1 : last;
    NimCut cut = { row,
                   to_left ? current->kept - MIN (current->kept, distance)
                           : MIN (current->kept + distance, last),
                   current->taken };

    if (allows (self, cut))
      return cut;
  }

  return *current;
}
