/* What a player has achieved: a flame for each challenge, and a score for each game of free play at
 * each level. Everything is kept by id, so that it survives challenges being added or reordered.
 * src/README.md gives the format.
 *
 * It emits "changed" after every change, and leaves saving to its owner. */

#pragma once

#include "base/nim-store.h"
#include "play/games/nim-challenges.h"
#include "play/games/nim-flame.h"
#include "play/games/nim-presets.h"

#define NIM_RECORD_FILE_NAME "record.ini"
#define NIM_RECORD_FILE_VERSION 1

typedef struct {
  guint won;
  guint played;
} NimScore;

#define NIM_TYPE_RECORD (nim_record_get_type ())
G_DECLARE_FINAL_TYPE (NimRecord, nim_record, NIM, RECORD, GObject)

NimRecord *nim_record_new (void);
gboolean nim_record_load (NimRecord *self, NimStore *store, GError **error);
gboolean nim_record_save (NimRecord *self, NimStore *store, GError **error);

/* Notes a finished try, which was lost if it earned no flame. The best flame so far is kept. */
void nim_record_add_try (NimRecord *self, const NimChallenge *challenge, NimFlame earned);
NimFlame nim_record_get_flame (NimRecord *self, const NimChallenge *challenge);
/* How many tries have been lost since the last one that was won. */
guint nim_record_get_losses (NimRecord *self, const NimChallenge *challenge);
/* How many challenges have been won, with or without help. */
guint nim_record_count_won (NimRecord *self);
/* The challenge to offer: the first one not yet won above the highest that was, then any that was
 * skipped, then any that was won only with help. NULL once every flame is lit. */
const NimChallenge *nim_record_find_next (NimRecord *self);

/* Notes a finished game. One between friends says nothing about the player, and is not kept. */
void nim_record_add_game (NimRecord *self, const NimPreset *preset, NimOpponent opponent,
                          gboolean won);
NimScore nim_record_get_score (NimRecord *self, const NimPreset *preset, NimOpponent opponent);
