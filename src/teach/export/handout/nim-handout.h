/* A deck or a lesson for somebody to read alone, with every answer and every verdict worked out.
 * Nothing private has a field here. Once it is made it does not change. */

#pragma once

#include "teach/talk/nim-scene.h"

typedef enum {
  NIM_SECTION_STEPS,
  NIM_SECTION_RESULT, /* Its statement, and then its proof. */
  NIM_SECTION_TASK,   /* A page of a lesson. */
  NIM_SECTION_PROOF,  /* The same, if it is a proof with questions between its steps. */
} NimSectionKind;

/* An entry of a deck, or a page of a lesson. */
typedef struct {
  char *name;
  char *lesson;      /* The title of the one that it belongs to, within a deck; or NULL. */
  GPtrArray *scenes; /* NimScene, at least one. */
  NimSectionKind kind;
} NimSection;

typedef struct {
  char *title;
  char *teaser;         /* May be NULL. */
  GPtrArray *sections;  /* NimSection */
  char *unknown_reason; /* Why the first answer that is unknown is so; or NULL. */
} NimHandout;

/* What a handout is made from: slides, or else a lesson. Nothing in it is owned. */
typedef struct {
  GPtrArray *slides;
  const char *title;  /* For slides that open with no title slide; or NULL. */
  gboolean on_graphs; /* Each of their positions is shown, and explained, by its graph. */
  NimReference reference;
} NimHandoutSource;

/* It runs the solver. */
NimHandout *nim_handout_new (const NimHandoutSource *source, GCancellable *cancellable,
                             GError **error);
void nim_handout_free (NimHandout *self);

static inline const NimScene *
nim_section_get_scene (const NimSection *self, guint index)
{
  return self->scenes->pdata[index];
}

/* The words of a scene that its section has not said already. Any of them may be NULL. */
typedef struct {
  const char *title;
  const char *statement;
  const char *text;
  const char *question;
} NimSceneWords;

NimSceneWords nim_section_get_words (const NimSection *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimHandout, nim_handout_free)
