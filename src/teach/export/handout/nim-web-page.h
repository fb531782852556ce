/* One HTML file that needs no other, and may load none. It has sections, which a reader turns like
 * pages, or without a script reads from top to bottom. All words are given as plain text. */

#pragma once

#include "teach/export/handout/nim-svg.h"

typedef struct {
  GString *body; /* For the caller to add its own elements to. */
  GString *contents;
  NimSvg *svg;
  guint n_sections;
} NimWebPage;

NimWebPage *nim_web_page_new (void);
void nim_web_page_free (NimWebPage *self);
/* The whole file. @teaser may be NULL. */
GBytes *nim_web_page_write (const NimWebPage *self, const char *title, const char *teaser);

/* The caller closes the <section>. The contents list it by @name. */
void nim_web_page_open_section (NimWebPage *self, const char *name);
/* The caller closes the <details>. Its button says @action, and once it is open, @label. */
void nim_web_page_open_fold (NimWebPage *self, const char *class, const char *action,
                             const char *label);

/* These add nothing for a NULL @text. @class may be NULL. */
void nim_web_page_add (NimWebPage *self, const char *element, const char *class, const char *text);
/* Each line is a paragraph, or a formula as in a NimSlideText. */
void nim_web_page_add_prose (NimWebPage *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimWebPage, nim_web_page_free)
