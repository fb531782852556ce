/* The deck that is being edited: its slides as a list, its file, undo, and a draft on the disk that
 * outlives a crash. src/README.md gives the draft's format.
 *
 * It is a GListModel of NimSlide. Its properties, all read-only, are "title", "n-items",
 * "modified", "saving", "can-undo" and "can-redo"; every edit notifies "modified". When another
 * program changes the file, it takes in the new deck and emits "reloaded", unless that would lose
 * changes. */

#pragma once

#include "base/nim-store.h"
#include "teach/deck/nim-deck.h"

#define NIM_DRAFT_FILE_NAME "deck.ini"
#define NIM_DRAFT_FILE_VERSION 1

#define NIM_TYPE_DOCUMENT (nim_document_get_type ())
G_DECLARE_FINAL_TYPE (NimDocument, nim_document, NIM, DOCUMENT, GObject)

/* Takes @deck and forgets the one before. @file is where it was read from, or NULL; @name is for a
 * deck with no file, and may be NULL. */
void nim_document_reset (NimDocument *self, NimDeck *deck, GFile *file, const char *name);

/* Refuses, once, to write over what another program has put in the file since it was read. Until it
 * has finished, the document may be edited, but neither reset nor saved again. */
void nim_document_save_async (NimDocument *self, GFile *file, GAsyncReadyCallback callback,
                              gpointer user_data);
gboolean nim_document_save_finish (NimDocument *self, GAsyncResult *result, GError **error);
gboolean nim_document_is_saving (NimDocument *self);
/* Whether the file no longer holds the deck. This looks at the disk, since a file can go unnoticed
 * with its folder or its drive. */
gboolean nim_document_check_file_lost (NimDocument *self);

GPtrArray *nim_document_get_slides (NimDocument *self);
GFile *nim_document_get_file (NimDocument *self);
/* The name of its file; or until it has one, its own name or its opening title. */
char *nim_document_dup_title (NimDocument *self);
/* What was left out, changed or not understood when the deck was read; or NULL. */
char *nim_document_dup_remarks (NimDocument *self);
/* Whether dropping the deck would lose anything: it has been edited, or its file is lost. */
gboolean nim_document_is_modified (NimDocument *self);

void nim_document_insert (NimDocument *self, guint index, NimSlide *slide);
/* Reads @text as a deck or a spreadsheet, and inserts all its slides as one change. Fails if none
 * of them can be read. @remarks is set as by nim_document_dup_remarks(). */
gboolean nim_document_paste (NimDocument *self, guint index, const char *text, char **remarks,
                             GError **error);
void nim_document_remove (NimDocument *self, guint index);
void nim_document_move (NimDocument *self, guint from, guint to);
/* Changes in a row to one field of one slide, as when typing, are undone together. */
void nim_document_replace (NimDocument *self, guint index, NimSlide *slide);

gboolean nim_document_can_undo (NimDocument *self);
/* These return where the change was. */
guint nim_document_undo (NimDocument *self);
guint nim_document_redo (NimDocument *self);

/* The draft holds the deck while it is modified, and is deleted otherwise. */
gboolean nim_document_save_draft (NimDocument *self, NimStore *store, GError **error);
gboolean nim_document_load_draft (NimDocument *self, NimStore *store, GError **error);
