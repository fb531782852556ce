/* Wythoff's game: take any number from one of two rows, or the same number from both.
 *
 * Every size and every difference belongs to exactly one lost pair. In Zeckendorf digits its
 * smaller number ends in an even number of zeros, and the larger is that with one more zero. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "frame/nim-theory.h"
#include "rules/nim-registry.h"
#include "rules/rows/nim-zeckendorf.h"

/* No formula is known for the values, so they come from a memo. */
#define LONGEST_VALUED 1000U
#define WORDS_FOR_VALUES (2 * LONGEST_VALUED / 64 + 2)

#define SMALLEST_GRID 8U
#define LARGEST_GRID 26U
#define CORNER_OF_GRID 14U

/* The rows that a move takes from, as bits. */
enum {
  FIRST = 1,
  SECOND = 2,
  BOTH = 3
};

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  if (!nim_move_check_ends (part, move, error))
    return FALSE;
  if (move->cuts[0].taken == move->cuts[move->n_cuts - 1].taken)
    return TRUE;

  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                   _ ("To take from both rows, take the same number from each"));
}

static void
set_move (NimMove *move, const NimPart *part, guint rows, guint64 count)
{
  move->n_cuts = 0;
  if ((rows & FIRST) != 0)
    nim_move_add_take (move, part, 0, count);
  if ((rows & SECOND) != 0)
    nim_move_add_take (move, part, 1, count);
}

/* By rising amount, so that the first few moves of a huge pair are of every kind. */
static gboolean
next_move (const NimPart *part, NimMove *move)
{
  const guint64 most[] = { 0, part->rows[0], part->rows[1], MIN (part->rows[0], part->rows[1]) };
  guint64 count = move->n_cuts > 0 ? move->cuts[0].taken : 1;
  guint rows = 0;

  for (guint i = 0; i < move->n_cuts; i++)
    rows |= move->cuts[i].row == part->first_row ? FIRST : SECOND;

  for (; count <= MAX (most[FIRST], most[SECOND]); count++, rows = 0) {
    while (++rows <= BOTH) {
      if (count <= most[rows]) {
        set_move (move, part, rows, count);
        return TRUE;
      }
    }
  }

  return FALSE;
}

/* A set of the values met so far is kept for each line, column and diagonal of the memo. */
static void
fill_memo (guint16 memo[][LONGEST_VALUED + 1])
{
  guint64 (*columns)[WORDS_FOR_VALUES] = g_malloc0_n (3 * LONGEST_VALUED + 2, sizeof *columns);
  guint64 (*diagonals)[WORDS_FOR_VALUES] = columns + LONGEST_VALUED + 1;

  for (guint a = 0; a <= LONGEST_VALUED; a++) {
    guint64 line[WORDS_FOR_VALUES] = { 0 };
    guint full = 0;

    for (guint b = 0; b <= LONGEST_VALUED; b++) {
      guint64 *diagonal = diagonals[LONGEST_VALUED + a - b];
      guint64 missing;
      guint word;

      while (line[full] == G_MAXUINT64)
        full++;
      for (word = full; (line[word] | columns[b][word] | diagonal[word]) == G_MAXUINT64;)
        word++;
      missing = ~(line[word] | columns[b][word] | diagonal[word]);
      missing &= ~missing + 1;

      line[word] |= missing;
      columns[b][word] |= missing;
      diagonal[word] |= missing;
      memo[a][b] = (guint16) (word * 64 + (guint) __builtin_ctzll (missing));
    }
  }

  g_free (columns);
}

static guint64
look_up (guint64 a, guint64 b)
{
  static guint16 memo[LONGEST_VALUED + 1][LONGEST_VALUED + 1];
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    fill_memo (memo);
    g_once_init_leave (&ready, 1);
  }

  return memo[a][b];
}

static gboolean
value (const NimPart *part, NimBudget *budget, guint64 *result)
{
  if (MAX (part->rows[0], part->rows[1]) > LONGEST_VALUED)
    return FALSE;

  *result = look_up (part->rows[0], part->rows[1]);
  return TRUE;
}

/* The size that makes a lost pair with @size. */
static guint64
find_partner (guint64 size)
{
  NimZeckendorf written = nim_zeckendorf_write (size);

  return nim_zeckendorf_shift (&written, written.lowest % 2 == 0);
}

/* The smaller size of the lost pair whose sizes differ by @difference. */
static guint64
find_pair (guint64 difference)
{
  NimZeckendorf written = nim_zeckendorf_write (MAX (difference, 1) - 1);

  return difference > 0 ? nim_zeckendorf_shift (&written, TRUE) + 1 : 0;
}

static guint64
get_difference (const NimPart *part)
{
  return MAX (part->rows[0], part->rows[1]) - MIN (part->rows[0], part->rows[1]);
}

static gboolean
is_lost (const NimPart *part)
{
  return find_partner (part->rows[0]) == part->rows[1];
}

/* How many to take from @rows to leave a lost pair, or 0 if no amount does. */
static guint64
find_winning_count (const NimPart *part, guint rows)
{
  guint64 size =
      rows == BOTH ? MIN (part->rows[0], part->rows[1]) : part->rows[rows == FIRST ? 0 : 1];
  guint64 target = rows == BOTH ? find_pair (get_difference (part))
                                : find_partner (part->rows[rows == FIRST ? 1 : 0]);

  return size - MIN (size, target);
}

static gboolean
list_winning (const NimPart *part, NimMove *move, NimMoveFunc func, gpointer data)
{
  for (guint rows = FIRST; rows <= BOTH; rows++) {
    guint64 count = find_winning_count (part, rows);

    set_move (move, part, rows, count);
    if (count > 0 && !func (move, data))
      return FALSE;
  }

  return TRUE;
}

static gboolean
fits_grid (const NimPart *part)
{
  return MAX (part->rows[0], part->rows[1]) < LARGEST_GRID;
}

/* Selects the pair of @part, and marks the pairs one move away. */
static void
mark_options (NimGrid *grid, const NimPart *part, gboolean with_targets)
{
  guint y = (guint) part->rows[0];
  guint x = (guint) part->rows[1];

  grid->selected = y * grid->n_columns + x;
  for (guint rows = FIRST; rows <= BOTH; rows++) {
    guint dy = (rows & FIRST) != 0 ? 1 : 0;
    guint dx = (rows & SECOND) != 0 ? 1 : 0;

    for (guint count = 1; count * dx <= x && count * dy <= y; count++) {
      NimCell *cell = nim_grid_get_cell (grid, y - count * dy, x - count * dx);

      cell->related = cell->meaning != NIM_CELL_LOSING;
      cell->target = with_targets && cell->meaning == NIM_CELL_LOSING;
    }
  }
}

/* @room is the longest row that the grid is to have a place for, if it can. */
static NimGrid *
new_grid (const NimPart *part, guint64 room, gboolean with_targets)
{
  guint64 longest = room < LARGEST_GRID ? room : MAX (part->rows[0], part->rows[1]);
  guint side = fits_grid (part) ? MAX ((guint) longest + 1, SMALLEST_GRID) : CORNER_OF_GRID;
  NimGrid *grid = nim_grid_new_plane (side, NIM_PART_ROW_NAME (part, part->first_row),
                                      NIM_PART_ROW_NAME (part, part->first_row + 1));

  grid->caption =
      g_strdup (fits_grid (part) ? _ ("The dots are the traps") : _ ("The first few traps"));
  for (guint x = 0; x < side; x++) {
    if (find_partner (x) < side)
      nim_cell_fill (nim_grid_get_cell (grid, (guint) find_partner (x), x), NULL, NIM_CELL_LOSING);
  }
  if (fits_grid (part))
    mark_options (grid, part, with_targets);

  return grid;
}

static void
illustrate (NimFrame *frame, const NimPart *part)
{
  frame->grid = frame->room < LARGEST_GRID || fits_grid (part) ? new_grid (part, frame->room, FALSE)
                                                               : nim_zeckendorf_new_sheet (part);
}

static void
sketch (NimFrame *frame, const NimPart *part)
{
  frame->grid = new_grid (part, frame->room, FALSE);
}

static void
explain_digits (NimPosition *position, const NimPart *part, GPtrArray *steps)
{
  guint64 smaller = MIN (part->rows[0], part->rows[1]);
  guint64 larger = MAX (part->rows[0], part->rows[1]);
  g_autofree char *first = nim_zeckendorf_dup_sum (part->rows[0]);
  g_autofree char *second = nim_zeckendorf_dup_sum (part->rows[1]);

  nim_steps_add (
      steps, NIM_STEP_PLAIN, "zeckendorf", g_strdup (_ ("Off the grid, use Fibonacci numbers")),
      g_strdup_printf (
          /* Translators: a row's letter and a sum such as "8 + 3 + 1", twice. */
          _ ("Split each row into 1, 2, 3, 5, 8 and so on, biggest first, and write 1 for each one "
             "used. These are called Zeckendorf digits. Row %s is %s, and row %s is %s."),
          NIM_PART_ROW_NAME (part, part->first_row), first,
          NIM_PART_ROW_NAME (part, part->first_row + 1), second),
      nim_frame_new_with_grid (position, nim_zeckendorf_new_sheet (part)));

  nim_steps_add (
      steps, NIM_STEP_VERDICT, "verdict",
      is_lost (part)
          /* Translators: the sizes of the two rows. */
          ? g_strdup_printf (_ ("%s goes with %s"), NIM_NUMBER (smaller), NIM_NUMBER (larger))
          /* Translators: three sizes of rows. */
          : g_strdup_printf (_ ("%s goes with %s, not %s"), NIM_NUMBER (smaller),
                             NIM_NUMBER (find_partner (smaller)), NIM_NUMBER (larger)),
      nim_step_conclude (g_strdup (_ ("In a trap, the smaller number ends in an even number of 0s, "
                                      "and the larger is the same with one more 0.")),
                         !is_lost (part)),
      nim_frame_new_with_grid (position, nim_zeckendorf_new_sheet (part)));
}

static void
explain_targets (NimPosition *position, const NimPart *part, GPtrArray *steps)
{
  guint64 a = part->rows[0];
  guint64 b = part->rows[1];
  guint64 least = find_pair (get_difference (part));

  nim_steps_add (steps, NIM_STEP_PLAIN, "targets", g_strdup (_ ("Three traps to try for")),
                 g_strdup_printf (
                     /* Translators: each bracket holds the sizes of the two rows. */
                     _ ("Keep the second row, the first, or the difference between them: "
                        "(%s,\u00a0%s), (%s,\u00a0%s) or (%s,\u00a0%s). You can reach any of these "
                        "where no row has to grow."),
                     NIM_NUMBER (find_partner (b)), NIM_NUMBER (b), NIM_NUMBER (a),
                     NIM_NUMBER (find_partner (a)), NIM_NUMBER (least + a - MIN (a, b)),
                     NIM_NUMBER (least + b - MIN (a, b))),
                 nim_frame_new_with_grid (position, nim_zeckendorf_new_sheet (part)));
}

static NimFrame *
new_grid_frame (NimPosition *position, const NimPart *part, gboolean with_targets)
{
  return nim_frame_new_with_grid (
      position, new_grid (part, nim_position_get_longest_row (position), with_targets));
}

static void
explain_place (NimPosition *position, const NimPart *part, GPtrArray *steps)
{
  gboolean lost = is_lost (part);

  nim_steps_add (
      steps, NIM_STEP_VERDICT, "verdict",
      /* Translators: the sizes of the two rows. */
      g_strdup_printf (lost ? _ ("(%s,\u00a0%s) is on a dot")
                            /* Translators: the sizes of the two rows. */
                            : _ ("(%s,\u00a0%s) isn’t on a dot"),
                       NIM_NUMBER (part->rows[0]), NIM_NUMBER (part->rows[1])),
      nim_step_conclude (
          g_strdup (lost ? _ ("No other dot is in line with it.")
                         : _ ("But it’s in line with one, and a single move gets you there.")),
          !lost),
      new_grid_frame (position, part, TRUE));
}

static const char how_to_find_traps[] =
    N_ ("After (0, 0), each trap starts with the smallest number not used yet, and its rows are 1 "
        "further apart: (1, 2), (3, 5), (4, 7), (6, 10) and so on.");

static void
explain (NimPosition *position, const NimPart *part, const NimMove *winning, GPtrArray *steps)
{
  nim_steps_add (steps, NIM_STEP_PLAIN, "grid", g_strdup (_ ("Every move is a straight line")),
                 g_strdup (_ ("Each cell stands for the sizes of the two rows. Taking from one row "
                              "moves you straight towards an edge, and taking from both moves you "
                              "diagonally. The game ends in the corner.")),
                 new_grid_frame (position, part, FALSE));
  nim_steps_add (steps, NIM_STEP_PLAIN, "pairs", g_strdup (_ ("Where the dots come from")),
                 g_strdup (_ (how_to_find_traps)), new_grid_frame (position, part, FALSE));

  if (fits_grid (part)) {
    explain_place (position, part, steps);
    return;
  }

  explain_digits (position, part, steps);
  if (winning != NULL)
    explain_targets (position, part, steps);
}

static const NimRuleTheory theory = {
  .is_lost = is_lost,
  .list_winning = list_winning,
  .explain = explain,
  .illustrate = illustrate,
  .sketch = sketch,
  .aim = N_ ("Leave a pair like (1, 2), (3, 5) or (4, 7)"),
  .goal =
      N_ ("Each pair of rows with a dot on the grid is a trap: whoever has to move from it loses."),
  .hint = how_to_find_traps,
  .losing = N_ ("That pair is one of the traps: whoever has to move from it loses."),
  .restoring = N_ ("No two traps share a size or a difference, so no move leads from one to "
                   "another. Your opponent can always get back to one."),
  .longest_valued = LONGEST_VALUED,
};

const NimRuleClass nim_rule_class_wythoff = {
  .keyword = "wythoff",
  .aliases = (const char *const[]){ "wythoffs", NULL },
  .rows_form_one_game = TRUE,
  .n_rows = 2,
  .joins_rows = TRUE,
  .rows_are_unordered = TRUE,
  .title = N_ ("Wythoff’s game"),
  .summary = N_ ("Take any number of matches from one row, or the same number from both."),
  /* Translators: a short label for the two rows of Wythoff's game. */
  .label = N_ ("one row, or both equally"),
  .example = "wythoff(7,9)",
  .instruction = N_ ("Pick matches in one row, or the same number in both, and then take them."),
  .check = check,
  .next_move = next_move,
  .value = value,
  .theory = &theory,
};
