/* A graph with no cycle, as a person writes it: "a>b,a>c,c>d". It never changes once it is made. */

#pragma once

#include "game/nim-sites.h"

#define NIM_MAX_VERTICES 1000U
#define NIM_MAX_ARROWS 10000U

typedef struct {
  char *name;
  GArray *targets; /* The guint numbers that its arrows lead to, from the highest down. */
  guint value;     /* The mex of their values. */
} NimVertex;

/* The vertices are numbered so that every arrow leads to a lower number. */
typedef struct {
  guint n_vertices;
  NimVertex vertices[];
} NimArrows;

/* On failure @where is a span of @text. */
NimArrows *nim_arrows_parse (const char *text, NimSpan *where, GError **error);
void nim_arrows_free (NimArrows *self);

/* The canonical text, which does not depend on the order in which the arrows were written. */
char *nim_arrows_to_string (const NimArrows *self);
/* Text for nim_arrows_parse(), with the vertex @dropped left out and the arrow @toggled added or
 * left out. Either may be NIM_NO_SITE. */
char *nim_arrows_dup_changed (const NimArrows *self, guint dropped, NimLink toggled);

/* The number of the vertex called @name, or NIM_NO_SITE. */
guint nim_arrows_find (const NimArrows *self, const char *name);
gboolean nim_arrows_lead (const NimArrows *self, guint from, guint to);

/* Passes over spaces and commas from @span's end on, and makes @span the name that follows. It is
 * empty if no name does. */
void nim_arrows_find_name (const char *text, NimSpan *span);
