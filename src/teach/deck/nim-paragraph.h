/* Words that a slide has for the audience. What is typed may hold formulas, as nim-math.h says, and
 * claims, as nim-prose.h says. A paragraph never changes. */

#pragma once

#include <glib.h>

#define NIM_MAX_PARAGRAPH 2000U

typedef struct {
  char *typed; /* One line. */
  guint line;  /* In the file, from 1; or 0. */

  /* Plain text, with the scripts of nim-scripts.h. It is NULL if there is a problem, so that no
   * audience is shown a false claim. */
  char *text;
  GError *problem;
  gboolean is_formula; /* It is a formula and no more, which is best set in the middle. */
} NimParagraph;

/* NULL if @typed is blank. */
NimParagraph *nim_paragraph_new (const char *typed, guint line);
/* One that is kept but not shown, because of @problem, which it takes. */
NimParagraph *nim_paragraph_new_refused (const char *typed, GError *problem);
NimParagraph *nim_paragraph_ref (NimParagraph *self);
void nim_paragraph_unref (NimParagraph *self);
