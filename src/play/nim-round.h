/* A game on the Play page, with what it is played for: a challenge, a game of free play, or
 * neither. It knows whether it was won unaided, counts itself in the record once, and deals the
 * game that follows it. */

#pragma once

#include "play/games/nim-record.h"
#include "play/nim-game.h"

typedef struct {
  NimGame *game;
  const NimChallenge *challenge; /* At most one of these two is set. */
  const NimPreset *preset;

  gboolean choosing; /* The person has yet to say who starts. */
  gboolean helped;   /* Help was shown, or a move was taken back. */
  gboolean counted;  /* The record has heard all that it will of this game. */
  guint score[2];    /* What each NimPlayer had won of the games that led up to this one. */

  /* The game's last position when it was last followed, and the moves that led there. */
  NimPosition *end;
  guint length;
} NimRound;

/* A position of the person's own. */
NimRound *nim_round_new (NimGame *game);
/* Deals fresh numbers, unlike those of @previous, which may be NULL. */
NimRound *nim_round_new_challenge (const NimChallenge *challenge, const NimPosition *previous);
/* The preset's best-known position. */
NimRound *nim_round_new_preset (const NimPreset *preset, NimOpponent opponent);
/* Another game like @self: fresh numbers unless they were the person's own, and between friends
 * the other one starts. */
NimRound *nim_round_new_again (const NimRound *self);
NimRound *nim_round_ref (NimRound *self);
void nim_round_unref (NimRound *self);

/* Call this after each change in the game. When that has ended it, @record is told. */
void nim_round_follow_game (NimRound *self, NimRecord *record);
/* Help with a game that is already decided takes nothing from it. */
void nim_round_note_help (NimRound *self);
/* These two are only for before the first move. */
void nim_round_offer_choice (NimRound *self);
void nim_round_set_starter (NimRound *self, NimPlayer starter);
/* A challenge has its own opponent, so with another it is just a game. The record keeps no game
 * that changed hands on the way. */
void nim_round_set_opponent (NimRound *self, NimOpponent opponent);

/* Whether moves were made, and they reach the end of the game. */
gboolean nim_round_is_decided (const NimRound *self);
gboolean nim_round_is_between_friends (const NimRound *self);
/* What a decided game has earned, which is none if the computer won. */
NimFlame nim_round_get_flame (const NimRound *self);
/* The games that @player has won, this one included. */
guint nim_round_count_wins (const NimRound *self, NimPlayer player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimRound, nim_round_unref)
