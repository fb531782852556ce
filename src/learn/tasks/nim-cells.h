/* What the tasks with a grid share. Each cell is a small question of its own, which is put on the
 * board and marked at once; then the next open cell is selected. */

#pragma once

#include "learn/tasks/nim-tasks.h"

/* So that a set of cells fits in a guint64. */
#define NIM_MAX_CELLS 64U

struct NimCellsKind {
  /* Makes the attempt's grid, names its parts, and offers the choices. */
  void (*create) (NimAttempt *self);
  /* Puts @cell on the board, and asks about it. */
  void (*ask) (NimAttempt *self, guint cell);
  NimAnswer (*solve) (NimAttempt *self, guint cell);
  /* Shows why @given is right, or wrong, for the selected cell. */
  char *(*explain) (NimAttempt *self, NimAnswer given, gboolean right);
  /* Writes a right answer into a cell. */
  void (*fill) (NimAttempt *self, guint cell, NimAnswer answer);
  /* Whether @other bears on @cell. May be NULL. */
  gboolean (*bears_on) (NimAttempt *self, guint cell, guint other);
  const char *hint;
  gboolean symmetric; /* A cell is filled together with its mirror image. */
};

/* Whether one move turns @position into @other. */
gboolean nim_position_leads_to (const NimPosition *position, const NimPosition *other);

/* Reads "ask" and "given": cells such as "3" or "2,5", ranges such as "0..3,1", and "*" for all. */
gboolean nim_cells_read (NimTask *task, NimXml *element, guint n_rows, guint n_columns,
                         GError **error);
/* Offers 0, 1, 2 … up to @most. */
void nim_cells_offer_numbers (NimAttempt *self, guint most);

/* The parts of a kind whose cells ask who wins. */
char *nim_cells_explain_outcome (NimAttempt *self, NimAnswer given, gboolean right);
void nim_cells_fill_outcome (NimAttempt *self, guint cell, NimAnswer answer);
/* The fill of a kind whose answer is a value. */
void nim_cells_fill_number (NimAttempt *self, guint cell, NimAnswer answer);

void nim_cells_start (NimAttempt *self);
void nim_cells_answer (NimAttempt *self, NimAnswer given);
NimAnswer nim_cells_solve (NimAttempt *self);
void nim_cells_hint (NimAttempt *self);
void nim_cells_consider (NimAttempt *self, guint cell);

#define NIM_CELLS_TASK(name, reader)                                                               \
  {                                                                                                \
    .element = (name), .read = (reader), .start = nim_cells_start, .answer = nim_cells_answer,     \
    .solve = nim_cells_solve, .hint = nim_cells_hint, .consider = nim_cells_consider               \
  }
