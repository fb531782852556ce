/* The board of a game that is not played with rows of matches, as data: sites, the links between
 * them, and the pieces that stand on them. One painter and one widget serve all such games.
 *
 * These functions are for a part whose rule has `sites`. A site is named by its index, which stays
 * the same for the whole of a game. */

#pragma once

#include "game/nim-move.h"

#define NIM_NO_SITE G_MAXUINT
/* No move is chosen by picking more sites than this. */
#define NIM_MAX_PICKS 3U

typedef enum {
  NIM_SITES_STRIP, /* Squares side by side, along which coins slide. */
  NIM_SITES_COINS, /* A line of coins, which are turned over where they lie. */
  NIM_SITES_GRAPH, /* Vertices, joined by arrows. */
  NIM_SITES_BAR,   /* Chocolate, in rows and columns. */
} NimSitesKind;

typedef enum {
  NIM_LOOK_COIN,
  NIM_LOOK_HEAD,
  NIM_LOOK_TAIL,
  NIM_LOOK_TOKEN,
  NIM_LOOK_CHOCOLATE,
  NIM_LOOK_POISON,
} NimLook;

typedef struct {
  char *label; /* What is written by it, such as "5" or "a"; may be empty. */
  guint x;     /* Its column and line. In a graph these are 0, since the links decide its place. */
  guint y;
  guint n_pieces; /* How many stand on it. */
  gboolean spare; /* It is no part of the board, and is shown only so that editing can add it. */
} NimSite;

typedef struct {
  guint from;
  guint to;
} NimLink;

typedef struct {
  guint id; /* Unique in its part, and the same before and after a move. */
  guint site;
  guint row; /* The row of the position that holds its state, and in which a cut moves it. */
  NimLook look;
} NimSitePiece;

/* Every field is read-only. */
typedef struct {
  NimSitesKind kind;
  GArray *sites;  /* NimSite */
  GArray *links;  /* NimLink */
  GArray *pieces; /* NimSitePiece. Of those on one site, the last is on top. */
} NimSites;

/* A Nim row that a game hides, and what stands for it on the board. */
typedef struct {
  guint64 size;
  guint row;  /* Of the position: that of the piece which shortens it. */
  guint site; /* Where that piece stands, if the board is small enough to be drawn. */
  /* The row is the gap to the left of that piece. The gap ends at the piece before, which is in
   * the row before, or else at the edge of the board. */
  gboolean is_gap;
} NimHiddenRow;

typedef enum {
  NIM_SITE_TOUCH, /* A click. It adds a piece or turns a coin, or removes a piece that is alone. */
  NIM_SITE_CLEAR, /* Removes a piece; or if that cannot be done, the site itself. */
  NIM_SITE_LINK,  /* Draws an arrow to another site, or rubs it out. Only graphs have arrows. */
} NimSiteEdit;

static inline gboolean
nim_part_has_sites (const NimPart *part)
{
  return part->rule->klass->sites != NULL;
}

/* Whether some part of @position has sites. */
gboolean nim_sites_are_in (const NimPosition *position);
/* Whether the board is small enough to be drawn. The error gives the limit. The functions that
 * make a board, pick and edit need it to be. */
gboolean nim_sites_check_size (const NimPart *part, GError **error);

NimSites *nim_sites_new (const NimPart *part);
void nim_sites_free (NimSites *self);
/* A site and what is on it, for a screen reader: "Square 5, 2 coins". */
char *nim_sites_dup_spoken (const NimPart *part, guint site);

/* Reads @picks, the sites that a person has picked so far in part @index, in order. Fails, and says
 * why, if no move begins like that. Otherwise @move, if given, is set to the move that they make,
 * or to NULL if more are needed. */
gboolean nim_sites_pick (const NimPosition *position, guint index, const guint *picks,
                         guint n_picks, NimMove **move, GError **error);
/* Whether some site could be picked after @picks. If not, their move can be played at once. */
gboolean nim_sites_can_pick_more (const NimPosition *position, guint index, const guint *picks,
                                  guint n_picks);
/* What to pick after @n_picks sites, as a sentence; or NULL if no move has more. */
const char *nim_sites_get_prompt (const NimPart *part, guint n_picks);
/* The sites to pick for @move, which is legal. Returns how many there are. */
guint nim_sites_list_picks (const NimPart *part, const NimMove *move,
                            guint picks[static NIM_MAX_PICKS]);
/* A hint that points at the piece or pieces of @row, such as "Start with coin 5". */
char *nim_sites_dup_pointer (const NimPart *part, guint row);

/* @position with part @index edited at @site. @other is where an arrow leads. Returns NULL, with
 * the reason in words for a person, if the game cannot be like that. */
NimPosition *nim_sites_edit (const NimPosition *position, guint index, NimSiteEdit edit, guint site,
                             guint other, GError **error);
/* How to edit the board, as a sentence. */
const char *nim_sites_get_edit_prompt (const NimPart *part);

/* NimHiddenRow, from left to right, whose nim-sum is the value of @part; or NULL if none are known.
 * It works at any size. */
GArray *nim_sites_dup_hidden_rows (const NimPart *part);
/* Finds the one that @move changes. Returns FALSE if @part has no sites, or hides no rows. */
gboolean nim_sites_find_hidden_row (const NimPart *part, const NimMove *move, NimHiddenRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimSites, nim_sites_free)
