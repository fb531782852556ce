#include "teach/worksheet/nim-variation.h"

#include "base/nim-random.h"
#include "game/nim-sites.h"

/* A size near @size. Empty rows and single matches are often the point, so at first they stay. */
static guint64
vary_size (const NimVariation *self, guint64 size)
{
  guint64 spread = size / 3 + 1 + self->stray;
  guint64 least = size > spread + 2 ? size - spread : MIN (size, 2);
  guint64 high = g_rand_int (self->random);
  guint64 chance = high << 32 | g_rand_int (self->random);

  if (size == 0 || (size == 1 && self->stray < 3))
    return size;
  return least + chance % (MIN (size + spread, NIM_MAX_MATCHES) - least + 1);
}

static gboolean
is_on_board (const NimPosition *position, guint row)
{
  return nim_part_has_sites (nim_position_get_part (position, row));
}

/* The first row of matches of the same size; or @row itself, if it is on a board. */
static guint
find_twin (const NimPosition *position, guint row)
{
  guint twin = 0;

  while (twin < row && (position->rows[twin] != position->rows[row] ||
                        is_on_board (position, twin) || is_on_board (position, row)))
    twin++;
  return twin;
}

/* Moves some pieces of @part, whose rows are @rows, to other places that its rule allows. */
static void
vary_board (const NimVariation *self, const NimPart *part, guint64 *rows)
{
  guint64 longest = 0;

  for (guint index = 0; index < part->n_rows; index++)
    longest = MAX (longest, rows[index]);

  for (guint i = 0; i < 3 * part->n_rows + self->stray; i++) {
    guint index = nim_random_below (self->random, part->n_rows);
    guint64 old = rows[index];
    guint64 spread = longest / 3 + 1 + self->stray;
    guint64 least = old - MIN (old, spread);

    rows[index] = least + nim_random_below (
                              self->random,
                              (guint) (MIN (old + spread, longest + 1 + self->stray) - least) + 1);
    if (!nim_part_check (part, NULL) || !nim_sites_check_size (part, NULL))
      rows[index] = old;
  }
}

static NimPosition *
vary_rows (const NimVariation *self)
{
  const NimPosition *position = self->model;
  g_autofree guint64 *rows = g_new0 (guint64, position->n_rows);
  g_autofree NimPart *parts = g_memdup2 (position->parts, position->n_parts * sizeof (NimPart));

  for (guint row = 0; row < position->n_rows; row++) {
    guint twin = self->keeps_twins ? find_twin (position, row) : row;

    if (is_on_board (position, row))
      rows[row] = position->rows[row];
    else
      rows[row] = twin < row ? rows[twin] : vary_size (self, position->rows[row]);
  }
  for (guint i = 0; i < position->n_parts; i++) {
    parts[i].rows = rows + parts[i].first_row;
    if (nim_part_has_sites (&parts[i]))
      vary_board (self, &parts[i], rows + parts[i].first_row);
  }

  return nim_position_new (parts, position->n_parts, position->misere);
}

/* Whether @other has the model's rules row for row, about its size, its empty rows and no others,
 * and any twins that must be kept. */
static gboolean
is_like (const NimVariation *self, const NimPosition *other)
{
  const NimPosition *position = self->model;
  gboolean alike =
      position->n_rows == other->n_rows &&
      nim_position_get_longest_row (other) > nim_position_get_longest_row (position) / 2;

  for (guint row = 0; alike && row < position->n_rows; row++)
    alike =
        ((position->rows[row] == 0) == (other->rows[row] == 0) || is_on_board (position, row)) &&
        other->rows[row] <= NIM_MAX_MATCHES &&
        (!self->keeps_twins || other->rows[row] == other->rows[find_twin (position, row)]) &&
        nim_rule_compare (nim_position_get_rule (position, row),
                          nim_position_get_rule (other, row)) == 0;
  return alike;
}

/* Whether each board that has a move in @position has one in @other. */
static gboolean
keeps_boards_alive (const NimPosition *position, const NimPosition *other)
{
  for (guint i = 0; i < position->n_parts; i++) {
    if (nim_part_has_sites (&position->parts[i]) && nim_part_has_move (&position->parts[i]) &&
        !nim_part_has_move (&other->parts[i]))
      return FALSE;
  }

  return TRUE;
}

/* Few positions are lost by chance, but a winning move leads to one. */
NimPosition *
nim_variation_try (const NimVariation *self)
{
  g_autoptr (NimPosition) varied = vary_rows (self);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (self->solver, varied);
  guint n_moves = self->outcome == NIM_OUTCOME_LOSS ? analysis->winning_moves->len : 0;
  guint first = n_moves > 0 ? nim_random_below (self->random, n_moves) : 0;

  if (analysis->outcome == self->outcome && keeps_boards_alive (self->model, varied))
    return g_steal_pointer (&varied);

  for (guint i = 0; i < n_moves; i++) {
    g_autoptr (NimPosition) after =
        nim_move_dup_result (analysis->winning_moves->pdata[(first + i) % n_moves], varied);

    if (is_like (self, after) && keeps_boards_alive (self->model, after))
      return g_steal_pointer (&after);
  }

  return NULL;
}

gboolean
nim_variation_has_twins (const NimPosition *position)
{
  for (guint row = 0; row < position->n_rows; row++) {
    if (find_twin (position, row) < row)
      return TRUE;
  }

  return FALSE;
}
