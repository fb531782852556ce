/* The tree of a condition, shared by the files that read, write and evaluate it. */

#pragma once

#include "rules/notation/nim-condition.h"

/* From the loosest binding to the tightest. */
typedef enum {
  NIM_OP_OR,
  NIM_OP_AND,
  NIM_OP_NOT,
  NIM_OP_EQUAL,
  NIM_OP_UNEQUAL,
  NIM_OP_LESS,
  NIM_OP_AT_MOST,
  NIM_OP_MORE,
  NIM_OP_AT_LEAST,
  NIM_OP_PLUS,
  NIM_OP_MINUS,
  NIM_OP_TIMES,
  NIM_OP_DIVIDE,
  NIM_OP_MODULO,
  NIM_OP_NEGATE,
  NIM_OP_NUMBER,
  NIM_OP_N,
  NIM_OP_K,
} NimOp;

typedef struct NimTerm NimTerm;
struct NimTerm {
  NimOp op;
  gboolean bracketed;
  gboolean chained; /* As the second "<" of a < b < c, whose left is the first. */
  gint64 number;
  NimTerm *left; /* NULL for "not" and a leading minus. */
  NimTerm *right;
  NimSpan span;
};

struct NimCondition {
  GPtrArray *terms;
  NimTerm *root;
};

static inline gboolean
nim_op_compares (NimOp op)
{
  return op >= NIM_OP_EQUAL && op <= NIM_OP_AT_LEAST;
}
