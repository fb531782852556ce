/* What a game must say about itself to be played, solved and explained.
 *
 * A NimRuleClass describes a family of games, and a NimRule is one member of the family, such as
 * sub{1,2}. Rules are immutable and may be shared between threads. */

#pragma once

#include "base/nim-budget.h"
#include "base/nim-error.h"

typedef struct NimRule NimRule;
typedef struct NimRuleClass NimRuleClass;
typedef struct NimMove NimMove;             /* In nim-move.h. */
typedef struct NimCut NimCut;               /* In nim-cut.h. */
typedef struct NimRuleTheory NimRuleTheory; /* In nim-theory.h. */
typedef struct NimSiteRule NimSiteRule;     /* In nim-site-rule.h. */
typedef struct NimSequence NimSequence;     /* In sequence/. */

/* Where a part lies on the felt, and so what its rows are called. A row that splits stays on its
 * line, and its pieces are A1, A2 … from the left. This makes no difference to the game. */
typedef struct {
  guint64 skipped; /* How many of the line's matches lay to the left of this part's first. */
  guint line;      /* Of its first row; 0 is A. */
  guint16 piece;   /* From 1; or 0 if the line is in one piece. */
  guint16 gaps;    /* How often the line was parted to its left without losing a match. */
} NimPlace;

/* One game of a sum: a rule, and its state as a few numbers, which are called rows. In most games
 * each counts the matches in a row, but a rule may give them any meaning, such as which way up a
 * coin lies. A part is a view into its position. */
typedef struct {
  NimRule *rule;
  const guint64 *rows;
  guint first_row; /* The index of rows[0] in the position. */
  guint n_rows;
  NimPlace place;
} NimPart;

/* What a move leaves of a part. It starts as a copy of the part, which the rule then changes. */
typedef struct {
  guint64 *rows; /* Has room for one more row than the part, for a piece that is split off. */
  guint n_rows;
  NimRule *new_rule; /* A new reference, if the move changes the rule; otherwise NULL. */
} NimRemains;

/* How a part is set out on the board. */
typedef enum {
  NIM_BOARD_ROWS,     /* Each row lies under the one before. */
  NIM_BOARD_TERRACES, /* Each row stands above the one before, and further to the right. */
} NimBoardKind;

typedef enum {
  NIM_PHRASE_ORDER,   /* "Split row A into 2 and 5" */
  NIM_PHRASE_LISTED,  /* "split row A into 2 and 5", within a sentence */
  NIM_PHRASE_PRESENT, /* "splits row A into 2 and 5" */
  NIM_PHRASE_PAST,    /* "split row A into 2 and 5" */
  NIM_PHRASE_GERUND,  /* "splitting row A into 2 and 5" */
} NimPhrase;

/* A proved period: g(n + period) = g(n) + saltus for every n ≥ preperiod. The period is as small as
 * can be, and then so is the preperiod. */
typedef struct {
  guint64 preperiod;
  guint64 period;
  guint64 saltus;
} NimPeriod;

struct NimRuleClass {
  const char *keyword;
  const char *const *aliases;    /* Other spellings, ending in NULL; may be NULL. */
  const char *parameter_example; /* What might stand in the braces; NULL if nothing does. */
  gboolean may_have_parameter;   /* It has no such example, yet reads braces if they are there. */
  gboolean rows_form_one_game;   /* Otherwise each row of a term is a part of its own. */
  gboolean is_nim;               /* A row's value is its size. */
  gboolean is_subtraction;       /* It shortens one row by any member of a fixed set that fits. */
  gboolean has_sequence; /* It is a rule for one row, whose values are kept in a sequence. */
  gconstpointer preset;  /* What tells it apart from other classes with the same functions. */

  /* Where the rows form one game. */
  guint n_rows;                 /* How many it has, if that is fixed; otherwise 0. */
  gboolean joins_rows;          /* One move may take from several of them. */
  gboolean remembers_last_move; /* A move may change the rule. */
  gboolean rows_are_unordered;  /* Swapping two of them leaves the same game. */
  NimBoardKind board;
  const NimSiteRule *sites; /* If it is played on sites, and not with matches; otherwise NULL. */

  /* For a list of rules. All but the example are to be translated. */
  const char *title;   /* Such as "Kayles". */
  const char *summary; /* One sentence on what a move is. */
  const char *label;   /* A few words for the board, such as "take any". */
  const char *example; /* A small position that is good to play, in the notation. */

  /* Required. */

  /* Whether the rule allows @move, whose cuts are known to lie within the part's rows. */
  gboolean (*check) (const NimPart *part, const NimMove *move, GError **error);
  /* Turns @move into the next legal move, or into the first if it has no cuts yet. */
  gboolean (*next_move) (const NimPart *part, NimMove *move);

  /* For a rule whose moves do more than take matches away, or split a row. */

  /* Makes @move, which is legal. The default is nim_move_take_cuts(). */
  void (*apply) (const NimPart *part, const NimMove *move, NimRemains *remains);
  /* The whole move in words, and the few words beside one of its cuts. Either may return NULL for a
   * move that only takes matches, which then gets the usual words. */
  char *(*dup_move_words) (const NimPart *part, const NimMove *move, NimPhrase phrase);
  char *(*dup_cut_words) (const NimPart *part, const NimCut *cut, NimPhrase phrase);
  /* How to choose a move on the board, as a sentence to be translated. */
  const char *instruction;
  /* At most how many positions play can lead to, if rows can grow or the rule can change. */
  double (*count_positions) (const NimPart *part);

  /* Optional. Without a way to find values, the solver searches for them. */

  /* Finds the Sprague–Grundy value, or returns FALSE if that is beyond @budget. */
  gboolean (*value) (const NimPart *part, NimBudget *budget, guint64 *value);
  /* Like next_move, for the moves that leave the value @target in a part whose value was found.
   * It charges @budget, and answers even when that is spent. Without it, every move is tried. */
  gboolean (*next_move_to) (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move);

  /* Optional, for other needs. */

  /* Carries out nim_rule_parse(), for a rule that has a parameter or any data. */
  NimRule *(*parse) (const NimRuleClass *klass, const char *parameter, NimSpan *where,
                     GError **error);
  /* Whether the game can have these rows. The error says why not, in words for a person. */
  gboolean (*check_rows) (const NimPart *part, GError **error);
  /* Whether a search for the part's value is hopeless, so that no budget is spent on it. */
  gboolean (*is_beyond_search) (const NimPart *part);
  /* The label and the summary, where the rule's parameter changes them. */
  char *(*dup_label) (const NimRule *rule);
  char *(*dup_summary) (const NimRule *rule);
  /* For a rule that moves change: the one that stands for all which make the same game of @part. */
  NimRule *(*dup_plainest) (const NimPart *part);
  /* Whether some move leaves a row in two pieces. */
  gboolean (*splits) (const NimRule *rule);
  /* For a rule that must hunt for its moves: what listing them all costs, in operations, or
   * G_MAXUINT64 if next_move would miss some. */
  guint64 (*listing_cost) (const NimPart *part);
  /* For a rule that can break down, as by an overflow: why it does in @part or in a shorter row;
   * or NULL if it was not seen to within @budget. */
  GError *(*dup_fault) (const NimPart *part, NimBudget *budget);
  /* Proves the period of a one-row rule, or returns FALSE if that is beyond @budget. */
  gboolean (*period) (const NimRule *rule, NimBudget *budget, NimPeriod *period);
  const NimRuleTheory *theory;
  GDestroyNotify free_data;
};

struct NimRule {
  const NimRuleClass *klass;
  char *notation; /* Canonical, so two rules are the same game exactly when these are equal. */
  gpointer data;  /* Belongs to the class. */
  /* For a game with sites: its longest row when it was set up, so that its board keeps its size in
   * play. It makes no difference to the game. */
  guint64 room;
  NimSequence *sequence;        /* The values by size, if the class has them. */
  GDestroyNotify free_sequence; /* A pointer, because sequence/ depends on this folder. */
};

/* Takes @data. @parameter is canonical, or NULL. */
NimRule *nim_rule_new (const NimRuleClass *klass, const char *parameter, gpointer data);
/* Makes a rule from the text between its braces, if any. On failure @where is a span of that. */
NimRule *nim_rule_parse (const NimRuleClass *klass, const char *parameter, NimSpan *where,
                         GError **error);
NimRule *nim_rule_ref (NimRule *self);
void nim_rule_unref (NimRule *self);
int nim_rule_compare (const NimRule *a, const NimRule *b);
/* A few words for the board, such as "take 1 or 2". */
char *nim_rule_dup_label (const NimRule *self);
/* What a move is, as a sentence. */
char *nim_rule_dup_summary (const NimRule *self);
gboolean nim_rule_splits (const NimRule *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimRule, nim_rule_unref)
