/* Something for a learner to do. Tasks come from a closed set of kinds, each a small table of
 * functions in tasks/. A task is immutable; a NimAttempt is one go at it. */

#pragma once

#include "learn/nim-frame-spec.h"

typedef struct NimTask NimTask;
typedef struct NimAttempt NimAttempt;
typedef struct NimCellsKind NimCellsKind;

/* No right answer is larger, and a larger one is not shown on the board. */
#define NIM_MAX_ANSWER 127U

/* What a lesson may take for granted. */
typedef enum {
  NIM_LESSON_LEVEL_NONE,    /* Positions are decided by search, and binary is never mentioned. */
  NIM_LESSON_LEVEL_BUNDLES, /* Bundles that pair off. */
  NIM_LESSON_LEVEL_NIM_SUM,
} NimLessonLevel;

typedef enum {
  NIM_ANSWER_MOVE,   /* The move that @cuts make, which may be illegal. */
  NIM_ANSWER_CHOICE, /* The choice with the index @count. */
  NIM_ANSWER_NUMBER, /* The number @count. */
  NIM_ANSWER_RESIZE, /* @row is to hold @count. */
} NimAnswerKind;

typedef struct {
  NimAnswerKind kind;
  guint64 count;
  guint row;
  guint n_cuts;
  NimCut cuts[NIM_MAX_LESSON_ROWS];
} NimAnswer;

NimAnswer nim_answer_for_move (const NimMove *move);
/* The move that @answer makes in @position, or NULL if it is another kind of answer. */
NimMove *nim_answer_dup_move (const NimAnswer *answer, const NimPosition *position);

typedef struct {
  const char *element;
  const char *item;  /* The element of its options or steps; may be NULL. */
  gboolean optional; /* Nothing in it can be wrong, and a lesson is complete without it. */

  /* Reads the attributes and children of this kind, and checks that the task can be done. */
  gboolean (*read) (NimTask *task, NimXml *element, GError **error);
  void (*start) (NimAttempt *attempt);
  void (*answer) (NimAttempt *attempt, NimAnswer answer);
  /* A right answer to what is being asked now. */
  NimAnswer (*solve) (NimAttempt *attempt);
  /* The last hint before "show me". NULL in an optional task. */
  void (*hint) (NimAttempt *attempt);
  /* May be NULL. The person has selected a cell of the grid, or written a number. */
  void (*consider) (NimAttempt *attempt, guint what);
} NimTaskClass;

/* An option to choose, or a step of a proof. */
typedef struct {
  char *label;
  char *text;
  NimFrameSpec picture;
  gboolean right;
} NimTaskItem;

struct NimTask {
  const NimTaskClass *klass;
  NimLessonLevel theory;
  NimFrameSpec picture;

  char *question; /* In place of the kind's own; may be NULL, as may @done. */
  GPtrArray *hints;
  char *done;

  /* Each kind uses those that it needs. */
  guint64 room; /* The longest row that it may come to show. */
  const NimCellsKind *cells;
  guint variant;
  guint size;
  guint64 asked; /* Cells of a grid, as bits. */
  guint64 given;
  GPtrArray *items;
};

/* Whether there is a kind of task called @element. */
gboolean nim_task_is_kind (const char *element);
NimTask *nim_task_read (NimXml *element, NimLessonLevel theory, GError **error);
void nim_task_free (NimTask *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimTask, nim_task_free)
