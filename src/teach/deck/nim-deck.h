/* A deck: the slides of a talk, and their text form. help/C/deck-files.page gives the format. */

#pragma once

#include "teach/deck/nim-slide.h"

#define NIM_DECK_VERSION 2
#define NIM_DECK_SUFFIX ".nimbery"
/* Of a deck that is held whole. One that is only scanned may have any number. */
#define NIM_MAX_SLIDES 10000U
/* In all the games of a deck. A move counts once for each board's worth of rows. */
#define NIM_MAX_SAVED_MOVES 100000U

typedef struct {
  GPtrArray *slides; /* NimSlide */
  /* What belongs to no position, and is kept for saving. Each may be NULL. */
  char *heading;     /* Words on the first line. */
  char *spare_title; /* With no position after it. */
  char *spare_note;  /* In a deck with no position. */

  GPtrArray *remarks;   /* Sentences on what was left out or changed in reading it. */
  gboolean is_imported; /* It holds only some of a spreadsheet, so it must not be saved over it. */
} NimDeck;

NimDeck *nim_deck_new (void);
void nim_deck_free (NimDeck *self);

/* A line that cannot be read, or has more than @max_rows, becomes a slide with a problem. These
 * fail only for a deck that is past a limit or from a later release, a spreadsheet whose header is
 * unclear, or a file that cannot be read.
 */
NimDeck *nim_deck_parse (const char *text, guint max_rows, GError **error);
/* The paths of lessons start from the folder of @file, which is where @text belongs or NULL. */
NimDeck *nim_deck_parse_at (const char *text, GFile *file, guint max_rows, GError **error);
NimDeck *nim_deck_load (GFile *file, guint max_rows, GError **error);

/* Called for each slide, which it borrows. Returning FALSE ends the scan with @error. */
typedef gboolean (*NimSlideFunc) (NimSlide *slide, gpointer user_data, GError **error);

/* Like nim_deck_parse_at(), but the slides go to @func and not into the deck. */
NimDeck *nim_deck_scan (const char *text, GFile *file, guint max_rows, NimSlideFunc func,
                        gpointer user_data, GError **error);

/* All the remarks as one text; or NULL if there are none. */
char *nim_deck_dup_remarks (const NimDeck *self);

/* These set the error for no slide at all, or for more than NIM_MAX_SLIDES, and return FALSE. */
gboolean nim_deck_fail_empty (GError **error);
gboolean nim_deck_fail_too_long (GError **error);

char *nim_deck_to_string (const NimDeck *self);
/* Refuses a deck that would be too large to open again. */
gboolean nim_deck_save (const NimDeck *self, GFile *file, GError **error);

/* Loads a deck for the window, on another thread. */
void nim_deck_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data);
NimDeck *nim_deck_load_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimDeck, nim_deck_free)
