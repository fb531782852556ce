/* What a rule adds to its class when it is played on sites: how its rows look, are picked, are
 * edited and are written, and which game of Nim they hide. Others ask through nim-sites.h. */

#pragma once

#include "game/nim-sites.h"

/* The most coins or tokens that one game may have, whether it is drawn or not. */
#define NIM_MAX_PIECES 1000U
/* How many sites a disguise's `valuing` works out. */
#define NIM_SITES_WORKED_OUT 2U

/* How a game is Nim in disguise. Its value is the nim-sum of its hidden rows, and each move gives
 * one of those another size. The texts are to be translated. */
typedef struct {
  /* The part's own rows are Nim rows, move for move, so the disguise holds in misère play too. */
  gboolean is_exact;
  /* Appends a NimHiddenRow for each, from left to right. */
  void (*list_rows) (const NimPart *part, GArray *hidden);
  /* A few words for what stands for a row, such as "coin 5". */
  char *(*dup_name) (const NimPart *part, const NimHiddenRow *hidden);
  const char *title;   /* Such as "Each head is a row of matches". */
  const char *mapping; /* How to read the rows off the board. */
  const char *fair;    /* Why playing the game is playing those rows. */

  /* Where a row's size is a value that has to be worked out: that of a lone piece on @site. */
  guint64 (*value_site) (const NimPart *part, guint site);
  /* How those values come about. Where sites have no links, it works out the first few. */
  const char *valuing;
  const char *pattern; /* How they go on; or NULL. */

  /* Where a move can lengthen a row: how that happens, and why it is no escape. */
  const char *raising;
  /* Optional. What is not obvious about how @move changes its row, as a sentence; or NULL. */
  char *(*dup_remark) (const NimPart *part, const NimMove *move);
} NimDisguise;

/* A part that is being edited. It starts as a copy, which the rule then changes. */
typedef struct {
  GArray *rows;      /* guint64 */
  NimRule *new_rule; /* A new reference, if the edit changes the rule; otherwise NULL. */
} NimDraft;

struct NimSiteRule {
  NimSitesKind kind;

  /* These carry out the functions of nim-sites.h. */
  gboolean (*check_size) (const NimPart *part, GError **error);
  void (*describe) (const NimPart *part, NimSites *sites);
  char *(*dup_spoken) (const NimPart *part, guint site);
  /* There is at least one pick. @move has no cuts, and is left so if more picks are needed. */
  gboolean (*pick) (const NimPart *part, const guint *picks, guint n_picks, NimMove *move,
                    GError **error);
  guint (*list_picks) (const NimPart *part, const NimMove *move, guint *picks);
  char *(*dup_pointer) (const NimPart *part, guint index);
  gboolean (*edit) (const NimPart *part, NimSiteEdit edit, guint site, guint other, NimDraft *draft,
                    GError **error);

  /* Sentences, to be translated. The class's instruction says what to pick first. */
  const char *prompts[NIM_MAX_PICKS - 1]; /* What to pick second, and third. */
  const char *edit_prompt;

  /* For rows that are not written as a list of numbers. Reading may add no rows, to have @text read
   * as such a list after all. On failure @where is a span of @text. */
  gboolean (*read_rows) (const NimRule *rule, const char *text, GArray *rows, NimSpan *where,
                         GError **error);
  void (*write_rows) (const NimPart *part, GString *text);
  gboolean sorts_rows; /* They may be written in any order, and are kept in rising order. */

  /* That of Nim, for the rows that stand for its board. Explanations know no rule by name. */
  const NimRuleClass *hidden_class;
  const NimDisguise *disguise; /* NULL if none is known. */
  /* Without a disguise: appends a NimStep for each known pattern that bears on @part, and at least
   * one. @winning is NULL if the part is lost. The last step is also a hint, so it names no move.
   */
  void (*add_patterns) (NimPosition *position, const NimPart *part, const NimMove *winning,
                        GPtrArray *steps);
};

/* NULL also for a part with no sites. */
const NimDisguise *nim_sites_get_disguise (const NimPart *part);

/* These are for describe(). A site takes @label, and comes before its pieces. */
void nim_sites_add_site (NimSites *self, char *label, guint x, guint y, gboolean spare);
void nim_sites_add_piece (NimSites *self, guint id, guint site, guint row, NimLook look);

/* The longest row that @part has had since it was set up. */
guint64 nim_sites_get_room (const NimPart *part);
/* Whether row @index of @part is the last with its number, so that its piece lies on top. */
gboolean nim_sites_is_on_top (const NimPart *part, guint index);
/* How many rows of @part have @number. @top, if given, is set to the index of the last. */
guint nim_sites_count_pieces (const NimPart *part, guint64 number, guint *top);
