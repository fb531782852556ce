/* The state of reading one position. nim-notation.c reads its rows and brackets, and
 * nim-notation-terms.c the rules among them. */

#pragma once

#include "rules/notation/nim-lexer.h"
#include "rules/notation/nim-notation.h"

typedef struct {
  NimLexer lexer;
  NimReading *reading;
  GHashTable *rules; /* By the text that named them, so that equal terms share a sequence. */
  NimRule *nim;
  GArray *parts; /* NimPart, whose rows are filled in at the end. */
  GArray *rows;
  guint term_start; /* The first row of the rule that is being read. */
  guint extra;      /* The matches that its rows have beyond the sizes that are written. */
  gsize checked;    /* Up to here, the lists of numbers are known to mean rows. */
  gboolean misere;
  gboolean has_digits;
  NimSpan trailing_misere; /* Empty unless "misere" came after a row. */
} NimParser;

/* What a list has held since its last "+". */
typedef struct {
  guint rows;
  guint groups;
  guint rows_in_groups;
} NimRun;

static inline gboolean
at (const NimParser *self, NimTokenKind kind)
{
  return self->lexer.token.kind == kind;
}

gboolean nim_parser_at_row (const NimParser *self);
void nim_parser_skip_separators (NimParser *self);
gboolean nim_parser_check_depth (NimParser *self, guint depth);
gboolean nim_parser_close_bracket (NimParser *self, const NimToken *open);
/* Adds a row without reading anything. @rule is NULL outside any term. */
gboolean nim_parser_add_row (NimParser *self, NimRule *rule, guint64 size);
gboolean nim_parser_read_row (NimParser *self, NimRule *rule);
gboolean nim_parser_read_group (NimParser *self, NimRule *rule, guint depth);

/* Reads "misere", or the name of a rule with all that belongs to it. */
gboolean nim_parser_read_word (NimParser *self, NimRule *rule, guint depth, const NimRun *run);
gboolean nim_parser_at_bare_set (const NimParser *self);
gboolean nim_parser_read_bare_set (NimParser *self, guint depth, const NimRun *run);
