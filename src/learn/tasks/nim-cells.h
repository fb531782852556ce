/* What the tasks with a grid share. Each cell is a small question of its own, which is put on the
 * board and marked at once; then the next open cell is selected. */

#pragma once

#include "learn/nim-attempt-private.h"

/* So that a set of cells fits in a guint64. */
#define NIM_MAX_CELLS 64U

typedef struct {
  /* Puts @cell on the board, and asks about it. */
  void (*ask) (NimAttempt *self, guint cell);
  NimAnswer (*solve) (NimAttempt *self, guint cell);
  /* Shows why @given is right, or wrong, for the selected cell. */
  char *(*explain) (NimAttempt *self, NimAnswer given, gboolean right);
  /* Writes a right answer into a cell. */
  void (*fill) (NimAttempt *self, guint cell, NimAnswer answer);
  /* Whether @other bears on @cell. May be NULL. */
  gboolean (*bears_on) (NimAttempt *self, guint cell, guint other);
  const char *hint;       /* To be translated, as are the choices. */
  const char *choices[2]; /* Up to the first NULL. */
  NimInputs inputs;
} NimCellsKind;

typedef struct {
  NimTask task;
  NimCellsKind kind;
  guint n_lines;
  guint n_columns;
  guint64 asked; /* Cells, as bits. */
  guint64 given;
  guint64 marked;     /* Outlined, for the words to point to. */
  gboolean symmetric; /* A cell is filled together with its mirror image. */
} NimCellsTask;

/* Cells that ask who wins. */
extern const NimCellsKind nim_cells_outcomes;

static inline const NimCellsTask *
nim_cells_get_task (const NimAttempt *attempt)
{
  return (const NimCellsTask *) attempt->task;
}

/* Reads cells such as "3" or "2,5", ranges such as "0..3,1", and "*" for all. It leaves @cells
 * alone if the attribute is absent. */
gboolean nim_cells_read_set (NimXml *element, const char *name, guint n_lines, guint n_columns,
                             guint64 *cells, GError **error);
/* Reads "ask", "given" and "mark". */
gboolean nim_cells_read (NimCellsTask *self, NimXml *element, GError **error);
/* The position that @cell stands for. A strip's cells are the sizes of the last row, and a square
 * grid's are those of two rows. */
NimPosition *nim_cells_dup_position (const NimTask *task, guint cell);
/* Whether @other is one move away from @cell. */
gboolean nim_cells_lead_to (NimAttempt *self, guint cell, guint other);
/* The fill of a kind whose answer is a value. */
void nim_cells_fill_number (NimAttempt *self, guint cell, NimAnswer answer);

/* The task's own start() makes the attempt's grid, names its cells and offers any numbers, and
 * then calls this. */
void nim_cells_start (NimAttempt *self);
void nim_cells_answer (NimAttempt *self, NimAnswer given);
NimAnswer nim_cells_solve (NimAttempt *self);
void nim_cells_hint (NimAttempt *self);
void nim_cells_consider (NimAttempt *self, guint cell);

#define NIM_CELLS_TASK(name, reader, starter)                                                      \
  {                                                                                                \
    .element = (name), .task_size = sizeof (NimCellsTask), .read = (reader), .start = (starter),   \
    .answer = nim_cells_answer, .solve = nim_cells_solve, .hint = nim_cells_hint,                  \
    .consider = nim_cells_consider                                                                 \
  }
