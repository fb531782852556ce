/* The words that lessons link to, and what each means. */

#pragma once

#include <glib.h>

typedef struct {
  char *id;
  char *name;
  char *meaning;
} NimDefinition;

/* Every NimDefinition, in the order of their names, read at the first call and kept. */
const GPtrArray *nim_glossary_get (void);
/* NULL if there is no such term. */
const NimDefinition *nim_glossary_find (const char *id);
