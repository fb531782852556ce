/* The reference that the solver is held against. It plays out the whole sum from the rules alone:
 * it knows no nim-sum, no period and no misère rule, and it uses no code from src/. */

#pragma once

#include <glib.h>

#define BRUTE_MAX_PARTS 12
#define BRUTE_MAX_ROWS 8
#define BRUTE_ANY_NUMBER G_MAXUINT32

typedef enum {
  BRUTE_TAKE,      /* Take k from the row, where bit k of @takes is set. */
  BRUTE_HALF,      /* Take at least half of the row. */
  BRUTE_DIVISOR,   /* Take a number that divides the row, but not all. */
  BRUTE_OCTAL,     /* Taking k may leave j pieces if bit j of octal digit k of @takes is set. */
  BRUTE_GRUNDY,    /* Split the row unequally. */
  BRUTE_LASKER,    /* Take from an end, or split the row. */
  BRUTE_FIBONACCI, /* Take at most @takes, or with 0 not all; then at most twice as many. */
  BRUTE_WYTHOFF,   /* Take from one of two rows, or equally from both. */
  BRUTE_MOORE,     /* Take from at most @takes rows. */
  BRUTE_STAIRCASE, /* Move matches to the row before, or off the first. */
  BRUTE_EUCLID,    /* Take from one of two rows a multiple of the other. */
  /* These are played on sites. Of pieces that share a site, only the last is moved. */
  BRUTE_NIMBLE,  /* Each row is a coin's square. Move one to any lower square. */
  BRUTE_DOLLAR,  /* The same, onto and over no other coin, and never to 0. */
  BRUTE_TOKENS,  /* Each row is a token's vertex. See brute_has_arrow(). */
  BRUTE_CHOMP,   /* Take a piece but the first, and all to its right and below it. */
  BRUTE_TURTLES, /* Each row is 1 for a head. Turn up to @takes coins, of which the last is a head.
                  */
  BRUTE_RULER,   /* The same, for coins that are next to each other. */
} BruteKind;

typedef struct {
  BruteKind kind;
  guint32 takes;
  guint size;   /* Of the first row; below 32. */
  guint n_more; /* Rows after the first. */
  guint more[BRUTE_MAX_ROWS - 1];
  guint name; /* For the sampler; the brute force only hands it on. */
} BrutePart;

typedef struct {
  gboolean misere;
  guint n_parts;
  BrutePart parts[BRUTE_MAX_PARTS];
} BruteGame;

typedef struct {
  char move[40]; /* "A-2" takes 2 from the end of row A, "A-2@1" after its first match. */
  BruteGame after;
} BruteOption;

/* @arrows has a bit for each arrow from a vertex to a lower one. */
gboolean brute_has_arrow (guint32 arrows, guint from, guint to);

/* A BruteOption for each way in which the hand can make a legal move. */
GArray *brute_ways (const BruteGame *game);
/* The same without mirror images: a cut is at the end of its row, or keeps the shorter piece. */
GArray *brute_options (const BruteGame *game);
/* Whether the player to move wins. */
gboolean brute_wins (const BruteGame *game);
/* The least number that is not the value of an option. For normal play. */
guint brute_value (const BruteGame *game);
guint brute_count_winning (const BruteGame *game);
/* Plays @move, or returns FALSE if it is not legal. */
gboolean brute_play (BruteGame *game, const char *move);
