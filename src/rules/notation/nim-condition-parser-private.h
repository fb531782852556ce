#pragma once

#include "rules/notation/nim-condition-private.h"
#include "rules/notation/nim-lexer.h"

/* A token is a NimOp, or one of these. */
enum {
  OPEN = NIM_OP_K + 1,
  CLOSE,
  POWER,
  DIVIDES,
  DOES_NOT_DIVIDE,
  END,
  UNKNOWN
};

typedef struct {
  NimLexer lexer; /* Only for its characters and its errors. */
  NimCondition *condition;
  int token;
  NimSpan span;
  guint64 number;
  guint n_tokens;
  guint depth;
} NimConditionParser;

/* Reads the next token. In nim-condition-parser-tokens.c. */
void nim_condition_parser_advance (NimConditionParser *self);
