/* Plain text in any script, and the typesetter that lays it out. */

#pragma once

#include <pango/pangocairo.h>

typedef struct {
  const char *text;
  double width; /* To wrap in; or 0. */
  double size;  /* In pixels. */
  gboolean bold;
  gboolean dim;
  PangoAlignment align;   /* Mirrored in a paragraph that runs from right to left. */
  int max_lines;          /* After which it is cut short; 0 never cuts it. */
  gboolean keeps_phrases; /* No line ends within a short equation, or before a short last word. */
  gboolean has_scripts; /* Those of nim-scripts.h are set as real ones. It cannot then be taken. */
} NimPassage;

/* Pictures repeat the same few words and digits, so it remembers what it has laid out. */
typedef struct NimTypesetter NimTypesetter;

/* Takes @context, which gives the font's family. */
NimTypesetter *nim_typesetter_new (PangoContext *context);
void nim_typesetter_free (NimTypesetter *self);
/* This thread's typesetter for paper. It measures the same at every scale and on every surface. */
NimTypesetter *nim_typesetter_get_for_paper (void);
/* Between these it remembers far more, so that a long document is not laid out once to be measured
 * and again to be painted. */
void nim_typesetter_begin_job (NimTypesetter *self);
void nim_typesetter_end_job (NimTypesetter *self);
/* A place to keep whatever holds its layouts, and so must not outlast it. */
GData **nim_typesetter_get_data (NimTypesetter *self);

/* The layout must not be changed, and is borrowed until the typesetter is next used. */
PangoLayout *nim_passage_get_layout (const NimPassage *self, NimTypesetter *typesetter);
/* The height. */
double nim_passage_measure (const NimPassage *self, NimTypesetter *typesetter);

/* Returns the whole lines that fit in @height, at least one, and moves the text past them. */
char *nim_passage_take (NimPassage *self, NimTypesetter *typesetter, double height);

/* @text without what XML, cairo and TeX refuse: control characters other than the end of a line,
 * and code points that are no characters. */
char *nim_dup_printable (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimTypesetter, nim_typesetter_free)
