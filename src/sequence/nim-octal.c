/* Works row by row while rare rows are many, and otherwise by blocks: it guesses that none of the
 * next rows is rare, and then checks.
 *
 * Why a block is exact. Suppose that the rows before n are right, and their rare ones listed.
 *
 * 1. Every move from n to a common value leaves one piece, or leaves a rare piece. The guess tries
 *    all those moves, so it finds the least common value that is no option of n.
 * 2. That is the mex, provided that every smaller rare value is an option. The check finds a move
 *    to each, and a move involves only rows before n.
 *
 * So if row n passes the check it is right, and it is common, so that the list is still complete
 * for n + 1. The block is cut off at the first row that fails, which is then worked out in full. */

#include "sequence/nim-octal.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "sequence/nim-octal-check.h"
#include "sequence/nim-octal-guess.h"
#include "sequence/nim-source.h"

/* Short memos are not worth the bitmaps, which take 8 KiB for each value. */
#define SHORTEST_FOR_BLOCKS 2048U
#define WIDEST_SPAN_FOR_BLOCKS 4096U
/* In operations. A block cannot be interrupted, so this bounds the time that cancelling takes. */
#define DEAREST_BLOCK 20000000U

/* The default limit is settled after this many rows or operations, whichever come first. */
#define TRIAL_ROWS (1U << 14)
#define TRIAL_COST 40000000U
#define COST_OF_DEFAULT_LIMIT 3e9
/* A game is taken to be sparse if at most one row in so many was rare, late in the trial. */
#define SPARSE_SHARE 14U

typedef struct {
  NimOctalOptions options;
  NimOctalMemo memo;
  NimSparseSpace space;
  NimOctalGuess *guess;
  NimOctalCheck *check;
  gboolean block_fell_short;
  guint64 cost_of_a_row; /* A running mean of the cost of a row that is worked out in full. */
  guint default_limit;   /* 0 during the trial. */
} Engine;

static void
free_engine (gpointer data)
{
  Engine *self = data;

  nim_octal_check_free (self->check);
  nim_octal_guess_free (self->guess);
  nim_sparse_space_clear (&self->space);
  nim_octal_memo_clear (&self->memo);
  g_free (self);
}

/* Roughly, in operations: a load for each rare piece, 64 rows and 16 values, and then the check. */
static guint64
estimate_block (const Engine *self)
{
  const NimOctalMemo *memo = &self->memo;

  return (guint64) self->space.rare->len * memo->n_splits * memo->largest / 3 +
         (guint64) NIM_BLOCK_ROWS * (memo->largest + 32);
}

/* A rare row wastes the rest of its block, so blocks pay only when rare rows are far apart. We
 * expect the next one to be as far ahead as the last one is behind. So blocks resume once the rows
 * since the last have cost as much as one block would. */
static gboolean
wants_a_block (Engine *self)
{
  NimOctalMemo *memo = &self->memo;
  guint since_rare;

  if (memo->n_splits == 0 || memo->length == 0 || memo->span > WIDEST_SPAN_FOR_BLOCKS ||
      self->options.method == NIM_OCTAL_SINGLY || self->block_fell_short)
    return FALSE;

  nim_sparse_space_update (&self->space, memo);
  since_rare = memo->length - nim_sparse_space_get_last_rare (&self->space);
  if (since_rare <= memo->code.reach)
    return FALSE;

  return self->options.method == NIM_OCTAL_BY_BLOCKS ||
         (memo->length >= SHORTEST_FOR_BLOCKS &&
          estimate_block (self) <=
              MIN (MIN (since_rare, NIM_BLOCK_ROWS) * self->cost_of_a_row, DEAREST_BLOCK));
}

static gboolean
grow (Engine *self)
{
  NimOctalMemo *memo = &self->memo;
  guint64 spent = memo->spent;
  guint first = memo->length;

  if (wants_a_block (self)) {
    nim_octal_guess_append (self->guess);
    nim_octal_guess_retract (self->guess, nim_octal_check_block (self->check, first));
    self->block_fell_short = memo->length < first + NIM_BLOCK_ROWS;
    return TRUE;
  }

  self->block_fell_short = FALSE;
  if (!nim_octal_memo_grow (memo))
    return FALSE;
  self->cost_of_a_row = (7 * self->cost_of_a_row + memo->spent - spent) / 8;
  return TRUE;
}

/* The time grows with the number of rows in a sparse game, and otherwise with its square. */
static guint
choose_default_limit (const Engine *self)
{
  const GArray *rare = self->space.rare;
  guint length = self->memo.length;
  guint limit = NIM_SEQUENCE_DEFAULT_LIMIT;
  guint late = 0;

  while (late < rare->len && g_array_index (rare, guint, rare->len - 1 - late) >= length / 2)
    late++;

  for (; limit > length; limit /= 2) {
    double times = (double) limit / length;
    double by_blocks = (double) estimate_block (self) * limit / NIM_BLOCK_ROWS;

    if ((double) self->memo.spent * times * times <= COST_OF_DEFAULT_LIMIT ||
        (self->memo.span <= WIDEST_SPAN_FOR_BLOCKS && late * SPARSE_SHARE <= length / 2 &&
         by_blocks <= COST_OF_DEFAULT_LIMIT))
      break;
  }
  return limit;
}

static void
compute (gpointer data, NimSlice *slice)
{
  Engine *self = data;
  NimOctalMemo *memo = &self->memo;
  guint64 spent = memo->spent;
  guint end;

  while (memo->length < slice->end &&
         (memo->spent - spent < slice->allowance || memo->length == slice->length)) {
    if (!grow (self)) {
      nim_fail (&slice->error, NIM_ERROR_LIMIT,
                /* Translators: %s is the size of a row. */
                _ ("The value of size %s is past the limit of 65,535 for a game that splits rows."),
                NIM_NUMBER (memo->length));
      break;
    }
    if (self->default_limit == 0 && (memo->length >= TRIAL_ROWS || memo->spent >= TRIAL_COST))
      self->default_limit = choose_default_limit (self);
  }

  end = MIN (memo->length, slice->end);
  for (guint n = slice->length; n < end; n++)
    slice->values[n] = memo->values[n];
  slice->default_limit = self->default_limit;
  slice->spent = memo->spent - spent + end - slice->length;
  slice->length = end;
}

NimSequence *
nim_octal_sequence_new (const NimOctalCode *code, const NimOctalOptions *options)
{
  Engine *self = g_new0 (Engine, 1);

  if (options != NULL)
    self->options = *options;
  nim_octal_memo_init (&self->memo, code,
                       self->options.kernels != NULL ? self->options.kernels
                                                     : nim_kernels_list ()[0]);
  nim_sparse_space_init (&self->space, &self->memo);
  self->guess = nim_octal_guess_new (&self->memo, &self->space, self->options.window);
  self->check = nim_octal_check_new (&self->memo, &self->space, self->options.window);

  return nim_sequence_new (&(NimSource){
      .compute = compute,
      .data = self,
      .free_data = free_engine,
      .theorem = code->unequal || self->options.no_proof ? NIM_THEOREM_NONE : NIM_THEOREM_OCTAL,
      .reach = code->reach,
      .default_limit = NIM_LIMIT_BY_TRIAL,
  });
}
