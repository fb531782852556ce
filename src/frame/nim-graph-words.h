/* What the nodes of a graph are called. */

#pragma once

#include "frame/nim-graph.h"

typedef enum {
  NIM_NODE_NAME_EMPTY,   /* No match is left. */
  NIM_NODE_NAME_ROW,     /* The name is the size of its only row. */
  NIM_NODE_NAME_ROWS,    /* The name lists the sizes, as in "1 and 2". */
  NIM_NODE_NAME_NUMBERS, /* It is more than some rows under one rule, and is named by its label. */
} NimNodeName;

/* The position to draw for @node. Where rules are mixed, each row keeps its place, since nothing
 * else would tell them apart. It has no rows if no match is left. */
NimPosition *nim_graph_words_get_shown (const NimGraph *graph, guint node);
/* The numbers of that position in short, such as "1, 2" or "7 + 1, 3". Tails are blank coins,
 * as on the board, since a T marks a trap. */
char *nim_graph_words_dup_label (const NimGraph *graph, guint node);
/* What to put in a sentence about @node, and in @kind which sentence fits it. */
char *nim_graph_words_dup_name (const NimGraph *graph, guint node, NimNodeName *kind);
/* A name that stands alone, such as "Rows of 1 and 2". */
char *nim_graph_words_dup_title (const NimGraph *graph, guint node);
