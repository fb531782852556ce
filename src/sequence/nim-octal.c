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

#include "core/nim-text.h"
#include "sequence/nim-octal-check.h"
#include "sequence/nim-octal-guess.h"
#include "sequence/nim-source.h"

/* Short tables are not worth the bitmaps, which take 8 KiB for each value. */
#define SHORTEST_FOR_BLOCKS 2048U
#define WIDEST_SPAN_FOR_BLOCKS 4096U
/* A rare row wastes the rest of its block, and rare rows come in clusters. */
#define ROWS_AFTER_A_RARE_ONE 48U
/* This bounds the time of one block, which cannot be interrupted. */
#define MOST_STRIKES_IN_A_BLOCK (1U << 23)

typedef struct {
  NimOctalOptions options;
  NimOctalTable table;
  NimSparseSpace space;
  NimOctalGuess *guess;
  NimOctalCheck *check;
  gboolean block_fell_short;
} Engine;

static void
free_engine (gpointer data)
{
  Engine *self = data;

  nim_octal_check_free (self->check);
  nim_octal_guess_free (self->guess);
  nim_sparse_space_clear (&self->space);
  nim_octal_table_clear (&self->table);
  g_free (self);
}

static gboolean
wants_a_block (Engine *self)
{
  NimOctalTable *table = &self->table;
  GArray *rare = self->space.rare;
  guint since_rare;
  guint64 strikes;

  if (table->n_splits == 0 || self->options.method == NIM_OCTAL_SINGLY || self->block_fell_short ||
      table->span > WIDEST_SPAN_FOR_BLOCKS || table->length == 0)
    return FALSE;

  nim_sparse_space_update (&self->space, table);
  since_rare = table->length - nim_sparse_space_get_last_rare (&self->space);
  if (since_rare <= table->code.reach)
    return FALSE;
  if (self->options.method == NIM_OCTAL_BY_BLOCKS)
    return TRUE;

  /* Row by row, the time goes on a sample and on a search of all the splits. */
  strikes = (guint64) rare->len * table->n_splits * table->largest / 2;
  return table->length >= SHORTEST_FOR_BLOCKS && since_rare >= ROWS_AFTER_A_RARE_ONE &&
         strikes <= MOST_STRIKES_IN_A_BLOCK &&
         strikes / NIM_BLOCK_ROWS <= 2 * table->largest + table->length / 64 * table->n_splits;
}

static gboolean
grow (Engine *self)
{
  if (wants_a_block (self)) {
    guint first = self->table.length;

    nim_octal_guess_append (self->guess);
    nim_octal_guess_retract (self->guess, nim_octal_check_block (self->check, first));
    self->block_fell_short = self->table.length < first + NIM_BLOCK_ROWS;
    return TRUE;
  }

  self->block_fell_short = FALSE;
  return nim_octal_table_grow (&self->table);
}

static void
compute (gpointer data, NimSlice *slice)
{
  Engine *self = data;
  NimOctalTable *table = &self->table;
  guint end;

  table->spent = 0;
  while (table->length < slice->end &&
         (table->spent < slice->allowance || table->length == slice->length)) {
    if (!grow (self)) {
      g_set_error (
          &slice->error, NIM_ERROR, NIM_ERROR_LIMIT,
          /* Translators: %s is the size of a row. */
          _ ("The value of size %s is past the limit of 65,535 for a game that splits rows."),
          NIM_NUMBER (table->length));
      break;
    }
  }

  end = MIN (table->length, slice->end);
  for (guint n = slice->length; n < end; n++)
    slice->values[n] = table->values[n];
  slice->spent = table->spent + end - slice->length;
  slice->length = end;
}

NimSequence *
nim_octal_sequence_new (const NimOctalCode *code, const NimOctalOptions *options)
{
  Engine *self = g_new0 (Engine, 1);

  if (options != NULL)
    self->options = *options;
  nim_octal_table_init (&self->table, code,
                        self->options.kernels != NULL ? self->options.kernels
                                                      : nim_kernels_list ()[0]);
  nim_sparse_space_init (&self->space, &self->table);
  self->guess = nim_octal_guess_new (&self->table, &self->space, self->options.window);
  self->check = nim_octal_check_new (&self->table, &self->space, self->options.window);

  return nim_sequence_new (&(NimSource){
      .compute = compute,
      .data = self,
      .free_data = free_engine,
      .theorem = code->unequal || self->options.no_proof ? NIM_THEOREM_NONE : NIM_THEOREM_OCTAL,
      .reach = code->reach,
  });
}
