/* Moore's Nim: take any numbers from at least one row and at most k.
 *
 * A position is lost exactly when, in binary, every column holds a multiple of k + 1 ones.
 * No formula is known for the values, so the solver searches for those. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "frame/nim-theory.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-number.h"

#define MOST_MATCHES_VALUED 10000

/* A row holds less than 2^60 matches. */
#define COLUMNS 60U

static guint64
get_most (const NimRule *rule)
{
  return *(const guint64 *) rule->data;
}

static NimRule *
parse (const NimRuleClass *klass, const char *parameter, NimSpan *where, GError **error)
{
  guint64 most;

  if (!nim_number_parse (parameter, &most, where, error,
                         _ ("This rule first needs the number of rows that a move may take from, "
                            "at least 1, as in moore{2}(3,4,5).")))
    return NULL;

  return nim_rule_new (klass, NIM_NUMBER (most), g_memdup2 (&most, sizeof most));
}

static char *
dup_label (const NimRule *rule)
{
  /* Translators: a short label for rows from several of which one move may take. */
  return g_strdup_printf (ngettext ("up to %s row", "up to %s rows", nim_plural (get_most (rule))),
                          NIM_GROUPED (get_most (rule)));
}

static char *
dup_summary (const NimRule *rule)
{
  /* Translators: %s is a number of rows. */
  return g_strdup_printf (ngettext ("Take as many matches as you like from up to %s row.",
                                    "Take as many matches as you like from up to %s rows at once.",
                                    nim_plural (get_most (rule))),
                          NIM_NUMBER (get_most (rule)));
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  guint64 most = get_most (part->rule);

  if (move->n_cuts <= most)
    return nim_move_check_ends (part, move, error);

  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                   /* Translators: %s is a number of rows. */
                   ngettext ("A move takes from at most %s row",
                             "A move takes from at most %s rows", nim_plural (most)),
                   NIM_NUMBER (most));
}

/* Counts like an odometer whose fastest wheel is the first row, with at most k wheels off 0. */
static gboolean
next_move (const NimPart *part, NimMove *move)
{
  NimCut *cuts = move->cuts;

  for (guint index = 0; index < part->n_rows; index++) {
    guint row = part->first_row + index;
    gboolean is_cut = move->n_cuts > 0 && cuts[0].row == row;

    if (is_cut && cuts[0].kept > 0) {
      cuts[0].kept--;
      cuts[0].taken++;
      return TRUE;
    }
    if (is_cut) {
      memmove (cuts, cuts + 1, --move->n_cuts * sizeof *cuts);
    } else if (part->rows[index] > 0 && move->n_cuts < get_most (part->rule)) {
      memmove (cuts + 1, cuts, move->n_cuts++ * sizeof *cuts);
      cuts[0] = (NimCut){ .row = row, .kept = part->rows[index] - 1, .taken = 1 };
      return TRUE;
    }
  }

  return FALSE;
}

/* The columns whose ones are not a multiple of k + 1, as bits. */
static guint64
find_uneven_columns (const NimPart *part)
{
  guint ones[COLUMNS] = { 0 };
  guint64 uneven = 0;

  for (guint index = 0; index < part->n_rows; index++) {
    for (guint column = 0; part->rows[index] >> column != 0; column++)
      ones[column] += (guint) (part->rows[index] >> column & 1);
  }
  for (guint column = 0; column < COLUMNS; column++)
    uneven |= ones[column] % (get_most (part->rule) + 1) != 0 ? nim_bit (column) : 0;

  return uneven;
}

static gboolean
is_lost (const NimPart *part)
{
  return find_uneven_columns (part) == 0;
}

/* Winning moves are built column by column from the left. A row is opened by turning one of its 1s
 * into 0, after which its lower digits are free. While at most k rows are open the next column can
 * always be put right, so no choice is a dead end. */
typedef struct {
  const NimPart *part;
  guint64 *sizes;
  guint *open; /* Indices of rows. */
  NimMove *move;
  NimMoveFunc func;
  gpointer data;
} Repair;

static gboolean repair_columns (Repair *self, guint n_columns, guint n_open);

/* @count rising indices: the first choice of that many. */
static GArray *
new_choice (guint count)
{
  GArray *choice = g_array_sized_new (FALSE, FALSE, sizeof (guint), count);

  for (guint i = 0; i < count; i++)
    g_array_append_val (choice, i);

  return choice;
}

static gboolean
next_choice (GArray *choice, guint out_of)
{
  guint *indices = (guint *) (gpointer) choice->data;

  for (guint i = choice->len; i-- > 0;) {
    if (indices[i] + choice->len - i < out_of) {
      for (indices[i]++; ++i < choice->len;)
        indices[i] = indices[i - 1] + 1;
      return TRUE;
    }
  }

  return FALSE;
}

/* Gives a 1 in @column to each choice of @count among the first @n_free open rows. */
static gboolean
raise_digits (Repair *self, guint column, guint count, guint n_free, guint n_open)
{
  g_autoptr (GArray) raised = new_choice (count);

  do {
    for (guint i = 0; i < n_open; i++)
      self->sizes[self->open[i]] &= ~(2 * nim_bit (column) - 1);
    for (guint i = 0; i < count; i++)
      self->sizes[self->open[g_array_index (raised, guint, i)]] |= nim_bit (column);
    if (!repair_columns (self, column, n_open))
      return FALSE;
  } while (next_choice (raised, n_free));

  return TRUE;
}

/* Opens each choice of @count among @holders, the closed rows that have a 1 in @column. */
static gboolean
open_rows (Repair *self, guint column, const GArray *holders, guint count, guint n_raised,
           guint n_open)
{
  g_autoptr (GArray) opened = new_choice (count);

  do {
    for (guint i = 0; i < count; i++)
      self->open[n_open + i] = g_array_index (holders, guint, g_array_index (opened, guint, i));
    if (!raise_digits (self, column, n_raised, n_open, n_open + count))
      return FALSE;
    for (guint i = n_open; i < n_open + count; i++)
      self->sizes[self->open[i]] = self->part->rows[self->open[i]];
  } while (next_choice (opened, holders->len));

  return TRUE;
}

static gboolean
offer_repair (Repair *self)
{
  self->move->n_cuts = 0;
  for (guint index = 0; index < self->part->n_rows; index++) {
    if (self->sizes[index] < self->part->rows[index])
      nim_move_add_take (self->move, self->part, index,
                         self->part->rows[index] - self->sizes[index]);
  }

  return self->func (self->move, self->data);
}

static gboolean
repair_columns (Repair *self, guint n_columns, guint n_open)
{
  g_autoptr (GArray) holders = g_array_new (FALSE, FALSE, sizeof (guint));
  guint64 modulus = get_most (self->part->rule) + 1;
  guint column = n_columns - 1;

  if (n_columns == 0)
    return offer_repair (self);

  for (guint index = 0; index < self->part->n_rows; index++) {
    if (self->sizes[index] == self->part->rows[index] && (self->sizes[index] >> column & 1) != 0)
      g_array_append_val (holders, index);
  }

  for (guint count = 0; count <= holders->len && n_open + count < modulus; count++) {
    guint64 missing = (modulus - (holders->len - count) % modulus) % modulus;

    if (missing <= n_open && !open_rows (self, column, holders, count, (guint) missing, n_open))
      return FALSE;
  }

  return TRUE;
}

static gboolean
list_winning (const NimPart *part, NimMove *move, NimMoveFunc func, gpointer data)
{
  g_autofree guint64 *sizes = g_memdup2 (part->rows, part->n_rows * sizeof *sizes);
  g_autofree guint *open = g_malloc_n (part->n_rows, sizeof *open);
  Repair repair = { part, sizes, open, move, func, data };

  return repair_columns (&repair, nim_count_digits (find_uneven_columns (part)), 0);
}

static void
illustrate (NimFrame *frame, const NimPart *part)
{
  nim_frame_set_sizes (frame, part, 1);
  frame->modulus = get_most (part->rule) + 1;
  frame->summed = G_MAXUINT64;
}

static void
sketch (NimFrame *frame, const NimPart *part)
{
  nim_frame_show_bundles (frame, part, 1);
}

static char *
dup_goal (const NimPart *part)
{
  return g_strdup_printf (
      /* Translators: %s is a number, such as 3. */
      _ ("If the rows make bundles of 1, 2, 4, 8 and so on that all go into sets of %s alike, "
         "that’s a trap: whoever has to move from it loses."),
      NIM_NUMBER (get_most (part->rule) + 1));
}

static NimFrame *
new_table_frame (NimPosition *position, const NimPart *part, guint64 summed, guint64 focus)
{
  NimFrame *frame = nim_frame_new (position);

  sketch (frame, part);
  illustrate (frame, part);
  frame->summed = summed;
  frame->focus = focus;
  return frame;
}

static void
explain_repair (NimPosition *position, const NimPart *part, const NimMove *winning,
                GPtrArray *steps)
{
  NimFrame *frame = new_table_frame (position, part, G_MAXUINT64, 0);

  for (guint i = 0; i < MIN (winning->n_cuts, NIM_MAX_ROWS_ON_BOARD); i++) {
    const NimCut *cut = &winning->cuts[i];

    nim_frame_mark_row (frame, NIM_MARK_FOCUS, cut->row,
                        /* Translators: a label beside a row. %s is its new size. */
                        g_strdup_printf (_ ("becomes %s"), NIM_GROUPED (cut->kept)))
        ->flipped = cut->kept ^ position->rows[cut->row];
  }
  nim_steps_add (steps, NIM_STEP_PLAIN, "repair", g_strdup (_ ("Mend the columns from the left")),
                 g_strdup (_ ("Untie the bundles left over in the first column that has any. Those "
                              "rows can now keep any smaller bundles, so use them to mend the "
                              "later columns. Bring in another row only if you must.")),
                 frame);
}

static void
explain (NimPosition *position, const NimPart *part, const NimMove *winning, GPtrArray *steps)
{
  guint64 most = get_most (part->rule);
  guint64 uneven = find_uneven_columns (part);
  g_autofree char *leftmost = nim_dup_column_name (nim_count_digits (uneven) - 1);
  NimFrame *bundles = nim_frame_new (position);

  sketch (bundles, part);
  nim_steps_add (
      steps, NIM_STEP_PLAIN, "no-nim-sum", g_strdup (_ ("No move takes a whole set")),
      g_strdup_printf (
          /* Translators: %s is a number of rows. */
          ngettext (
              "A move can change only %s row, so it can break into a set but never take all of it.",
              "A move can change only %s rows, so it can break into a set but never take all of "
              "it.",
              nim_plural (most)),
          NIM_NUMBER (most)),
      bundles);
  nim_steps_add (steps, NIM_STEP_COLUMNS, "digits", g_strdup (_ ("The bundles are binary digits")),
                 g_strdup (_ ("Always make the biggest bundle that fits first. Write 1 where a row "
                              "has a bundle and 0 where it has none.")),
                 new_table_frame (position, part, 0, 0));
  nim_steps_add (steps, NIM_STEP_VERDICT, "verdict",
                 /* Translators: %s is a number, such as 3. */
                 g_strdup_printf (_ ("Count each column in sets of %s"), NIM_NUMBER (most + 1)),
                 nim_step_conclude (
                     winning == NULL
                         ? g_strdup (_ ("Every column makes full sets, with no bundle left over."))
                         : g_strdup_printf (
                               /* Translators: %s is like "4s". */
                               _ ("The %s column doesn’t make full sets, and you can mend every "
                                  "column in one move."),
                               leftmost),
                     winning != NULL),
                 new_table_frame (position, part, G_MAXUINT64, uneven));
  if (winning != NULL)
    explain_repair (position, part, winning, steps);
}

/* A value needs that of every position below it, and no formula is known. */
static gboolean
is_beyond_search (const NimPart *part)
{
  return nim_part_count_matches (part) > MOST_MATCHES_VALUED;
}

static const NimRuleTheory theory = {
  .is_lost = is_lost,
  .list_winning = list_winning,
  .explain = explain,
  .illustrate = illustrate,
  .sketch = sketch,
  .dup_goal = dup_goal,
  .aim = N_ ("Leave the bundles in full sets"),
  .hint = N_ ("Count the bundles of each size, starting with the biggest. Which is the first size "
              "that doesn’t make full sets?"),
  .losing =
      N_ ("There every column makes full sets, so it’s a trap: whoever has to move from it loses."),
  .restoring =
      N_ ("Any move breaks into a set, and your opponent can always make full sets again."),
};

const NimRuleClass nim_rule_class_moore = {
  .keyword = "moore",
  .aliases = (const char *const[]){ "moores", "moore-nim", NULL },
  .parameter_example = "2",
  .rows_form_one_game = TRUE,
  .joins_rows = TRUE,
  .rows_are_unordered = TRUE,
  .title = N_ ("Moore’s Nim"),
  .summary = N_ (
      "Take as many matches as you like from several rows at once, up to a set number of rows."),
  .example = "moore{2}(3,4,5,7)",
  .instruction =
      N_ ("Pick matches in each row that you want to change, and then take them together."),
  .parse = parse,
  .dup_label = dup_label,
  .check = check,
  .next_move = next_move,
  .dup_summary = dup_summary,
  .is_beyond_search = is_beyond_search,
  .theory = &theory,
  .free_data = g_free,
};
