/* Something for a learner to do. Tasks come from a closed set of kinds, each a few
 * functions in tasks/. A task is immutable; a NimAttempt is one go at it. */

#pragma once

#include "learn/nim-frame-spec.h"
#include "learn/nim-mistakes.h"
#include "play/games/nim-challenges.h"

typedef struct NimTask NimTask;
typedef struct _NimAttempt NimAttempt;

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
  NIM_ANSWER_TAP,    /* A tap on the place in @row for a bundle of @count, or on its digit. */
} NimAnswerKind;

typedef struct {
  NimAnswerKind kind;
  guint64 count;
  guint row;
  guint n_cuts;
  NimCut cuts[NIM_MAX_LESSON_ROWS];
  gboolean shown; /* It is the task's own, so nobody is to be praised for it. */
} NimAnswer;

/* What a question takes besides its choices. */
typedef enum {
  NIM_INPUT_MOVES = 1 << 0,
  NIM_INPUT_TRIALS = 1 << 1, /* Moves that only try the position out against the computer. */
  NIM_INPUT_NUMBER = 1 << 2,
  NIM_INPUT_SIZES = 1 << 3, /* A new size for any row. */
  NIM_INPUT_TAPS = 1 << 4,  /* On any place of the frame's handwork. */
  NIM_INPUT_ANY_MOVE = NIM_INPUT_MOVES | NIM_INPUT_TRIALS,
} NimInputs;

NimAnswer nim_answer_for_move (const NimMove *move);
/* The move that @answer makes in @position, or NULL if it is another kind of answer. */
NimMove *nim_answer_dup_move (const NimAnswer *answer, const NimPosition *position);

typedef struct {
  const char *element;
  const char *item;      /* The elements that only it may hold, between spaces; may be NULL. */
  gboolean optional;     /* Nothing in it can be wrong, and a lesson is complete without it. */
  gboolean asks_outcome; /* So half of its fresh positions are to be traps. */
  gboolean looks_back;   /* Its earlier steps can be considered, even once it is done. */
  gboolean states_terms; /* So its questions need no reminder that the last match loses. */
  gsize task_size; /* Of the kind's own struct, which begins with a NimTask; 0 if it has none. */

  /* Reads the attributes and children of this kind, and checks that the task can be done. */
  gboolean (*read) (NimTask *task, NimXml *element, GError **error);
  void (*start) (NimAttempt *attempt);
  void (*answer) (NimAttempt *attempt, NimAnswer answer);
  /* A right answer to what is being asked now. NULL if nothing is asked. */
  NimAnswer (*solve) (NimAttempt *attempt);
  /* The last hint before Show Me. NULL in an optional task. */
  void (*hint) (NimAttempt *attempt);

  /* The rest may be NULL. */

  /* Frees what the kind's own struct holds, even if reading it failed. */
  void (*clear) (NimTask *task);
  /* The person has selected a cell of the grid, or written a number. */
  void (*consider) (NimAttempt *attempt, guint what);
  /* The wrong rules that would lead somebody to @answer, whether it is right, wrong or illegal. */
  NimMistakes (*diagnose) (NimAttempt *attempt, NimAnswer answer);
  /* For a task that is a game: the learner is to move again, or the game is over. */
  void (*end_round) (NimAttempt *attempt);
} NimTaskClass;

/* An option to choose. */
typedef struct {
  char *label;
  char *text;
  NimFrameSpec spec;
  gboolean right;
} NimTaskItem;

struct NimTask {
  const NimTaskClass *klass;
  NimLessonLevel theory;
  NimFrameSpec spec;
  guint variant; /* Which of its kind's questions it asks, where there are several. */

  char *question; /* In place of the kind's own; may be NULL, as may @done. */
  GPtrArray *hints;
  char *done;
  GPtrArray *items; /* Its options. */
  guint64 room;     /* The longest row that it may come to show. */

  char *recipe;      /* Of its fresh positions. This and @mould are NULL if it has none. */
  NimXml *mould;     /* The element that is read again with each of them. */
  gboolean is_dealt; /* It has no position of its own, and that in @spec is only a sample. */
  const NimChallenge *challenge; /* That it is a game of; or NULL. */
};

void nim_task_item_free (NimTaskItem *self);
/* The index of the first option that is @right, or wrong. There is one of each. */
guint nim_task_items_find (const GPtrArray *items, gboolean right);
void nim_task_free (NimTask *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimTask, nim_task_free)
