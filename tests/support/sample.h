/* Positions for tests, and the bridge between the project's types and the brute force. */

#pragma once

#include "solver/nim-solver.h"
#include "support/brute.h"

typedef enum {
  SAMPLE_NIM,  /* Only Nim rows. */
  SAMPLE_SUMS, /* Nim rows, sets, and ranges 1..k and a..b. */
  SAMPLE_RULE, /* A game under the family's rule, alone or beside any others. */
} SampleKind;

typedef struct {
  const char *name;
  SampleKind kind;
  gboolean misere;
  const char *keyword; /* Of the rule; NULL for any. */
} SampleFamily;

/* Adds a test under @path for each kind in normal and misère play. It is given a SampleFamily. */
void sample_add_tests (const char *path, GTestDataFunc test);

/* The same for each registered rule, and for Euclid's game. A rule that the
 * brute force does not know fails its tests. */
void sample_add_rule_tests (const char *path, GTestDataFunc test);
/* @most, or fewer for one rule's family, of which there are many. */
guint sample_count_cases (const SampleFamily *family, guint most);

/* A generator in the same state on every run. */
GRand *sample_random (void);
guint sample_between (GRand *random, guint least, guint most);
/* A game small enough for the brute force. */
BruteGame sample_game (const SampleFamily *family, GRand *random);
NimPosition *sample_position (const BruteGame *game);
/* The other way round, for the rules that lessons and worksheets use. */
BruteGame sample_to_brute (const NimPosition *position);

/* These fail the test on an error. */
NimPosition *sample_parse (const char *text);
NimMove *sample_move (const char *text, const NimPosition *position);
NimAnalysis *sample_analyse (const char *text, guint64 budget);

/* Moves in their stored form, sorted and joined with spaces. */
char *sample_join_moves (GPtrArray *moves, const NimPosition *position);
char *sample_join_brute_moves (const BruteGame *game, gboolean only_winning);
/* Plays @move, made for @position, in the brute force's copy of it. */
void sample_play (BruteGame *game, const NimMove *move, const NimPosition *position);

NimStep *sample_find_step (GPtrArray *steps, const char *id);
/* The marks of @kind; only those of @cut, if it is given. */
guint sample_count_marks (const NimFrame *frame, NimMarkKind kind, const NimCut *cut);

/* Fails with @position's notation, so that a random case can be tried by hand. */
#define assert_in(position, condition)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!(condition))                                                                              \
      g_error ("%s: in %s: %s", G_STRLOC, nim_position_to_string (position), #condition);          \
  }                                                                                                \
  G_STMT_END

#define assert_position(position, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *notation_ = nim_position_to_string (position);                                \
    g_assert_cmpstr (notation_, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END
