#pragma once

#include "teach/deck/nim-document.h"

#define NO_SLIDE G_MAXUINT

typedef enum {
  NIM_FIELD_NONE,
  NIM_FIELD_SUBJECT,
  NIM_FIELD_TITLE,
  NIM_FIELD_TEXT,
  NIM_FIELD_QUESTION,
  NIM_FIELD_NOTE,
  NIM_FIELD_REVEAL,
} NimField;

struct _NimDocument {
  GObject parent_instance;

  NimDeck *deck; /* Its array of slides is replaced and never changed, so history can share it. */
  GFile *file;
  char *name;
  GPtrArray *saved;      /* The slides as the file has them; NULL if they are not known. */
  char *fingerprint;     /* Of the file's deck. */
  gboolean file_is_lost; /* It has gone, or holds something else. */
  gboolean saving;
  GPtrArray *monitors;
  GCancellable *reloading;

  GPtrArray *history; /* Arrays of slides. */
  guint place;
  guint typing;       /* The slide that the last change replaced, */
  NimField typing_in; /* and what differed in it. */
};

/* Takes @slides, and makes them a new step of the history, or with @amend the current one. */
void nim_document_commit (NimDocument *self, GPtrArray *slides, gboolean amend);
void nim_document_stop_following (NimDocument *self);
