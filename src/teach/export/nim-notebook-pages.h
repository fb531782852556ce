/* The notebook on paper. */

#pragma once

#include "teach/export/nim-booklet.h"

typedef enum {
  NIM_NOTEBOOK_PROOFS = 1 << 0,
  NIM_NOTEBOOK_GLOSSARY = 1 << 1,
} NimNotebookExtras;

/* The statements are always there. */
NimBooklet *nim_notebook_pages_new (NimNotebookExtras extras, NimPaperSize size);
