/* The reference that the solver is held against. It plays out the whole sum from the rules alone:
 * it knows no nim-sum, no period and no misère rule, and it uses no code from src/. */

#pragma once

#include <glib.h>

#define BRUTE_MAX_PARTS 12
#define BRUTE_ANY_NUMBER G_MAXUINT32

typedef enum {
  BRUTE_TAKE,    /* Take k from the row, where bit k of @takes is set. */
  BRUTE_KAYLES,  /* Take one match, or two neighbours, from anywhere in the row. */
  BRUTE_WYTHOFF, /* Take from one of two rows, or equally from both. */
} BruteKind;

typedef struct {
  BruteKind kind;
  guint32 takes;
  guint size;   /* Below 32. */
  guint second; /* The other row of a Wythoff pair. */
} BrutePart;

typedef struct {
  gboolean misere;
  guint n_parts;
  BrutePart parts[BRUTE_MAX_PARTS];
} BruteGame;

typedef struct {
  char move[16]; /* "A-2" takes 2 from the end of row A, "A-2@1" after its first match. */
  BruteGame after;
} BruteOption;

/* A BruteOption for each legal move. */
GArray *brute_options (const BruteGame *game);
/* Whether the player to move wins. */
gboolean brute_wins (const BruteGame *game);
/* The least number that is not the value of an option. For normal play. */
guint brute_value (const BruteGame *game);
guint brute_count_winning (const BruteGame *game);
/* Plays @move, or returns FALSE if it is not legal. */
gboolean brute_play (BruteGame *game, const char *move);
