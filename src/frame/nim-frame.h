/* A frame is one whole picture of a position, as data: which table or grid stands by the matches,
 * and what is marked. It names meanings and never colours, so the window and the command line can
 * both present it. Whoever makes a frame fills it in; once it is shared it does not change. */

#pragma once

#include "frame/nim-diagram.h"
#include "frame/nim-grid.h"
#include "frame/nim-option.h"
#include "game/nim-move-words.h"

/* Of moves that share rows, only this many are lit at a time. */
#define NIM_MAX_NUMBERED_MOVES 3U

typedef enum {
  NIM_MARK_FOCUS,     /* The row that the words are about. */
  NIM_MARK_RULED_OUT, /* A row that cannot help. */
  NIM_MARK_NOTE,      /* Only a label. */
  NIM_MARK_WINNING,   /* The matches of a winning move. */
  NIM_MARK_CHOSEN,    /* The matches of a move that is about to be made. */
  NIM_MARK_WRONG,     /* The matches of a move that is illegal, or that lost the game. */
  NIM_MARK_TAKEN,     /* Where the matches of the last move lay. */
  NIM_MARK_GROUP,     /* Matches that belong together. With a label, the words are about them. */
} NimMarkKind;

typedef struct {
  NimMarkKind kind;
  NimCut cut;         /* Takes nothing when the mark is about the whole row. */
  guint64 flipped;    /* The row's binary digits that must change; in a note, that did. */
  gboolean is_bundle; /* A group that is a bundle looks as it does in its column. */
  char *label;        /* May be NULL. */
  char *brief;        /* What to write where the label does not fit; NULL to cut it at a comma. */
} NimMark;

typedef enum {
  NIM_TABLE_NONE,
  NIM_TABLE_VALUES, /* Only each row's value. */
  NIM_TABLE_POWERS, /* Each value as a sum of powers of two. */
  NIM_TABLE_DIGITS, /* Each value in binary. */
} NimTableStage;

typedef struct NimHandwork NimHandwork; /* In nim-handwork.h. */
typedef struct NimXray NimXray;         /* In nim-xray.h. */

typedef struct {
  NimPosition *position;
  guint64 room;  /* Space is kept for a row this long, so that matches keep their size in a game. */
  GArray *marks; /* NimMark */

  /* The move that led to @position, and the position that it was made in; or both NULL. */
  NimMove *move;
  NimPosition *before;

  guint split; /* If not 0, the rows from this one on are a second position, beside the first. */

  gboolean bundled;    /* The matches stand in bundles of 1, 2, 4 … that make up each value. */
  gboolean trays_only; /* The bundles have no table beside them. */
  gboolean tying;      /* Matches beyond a row's value are not yet tied, and stand loose above. */
  NimTableStage table;
  GArray *values;  /* A guint64 for each row; NULL when there is no table. */
  guint n_columns; /* Of binary digits. */
  guint64 summed;  /* The columns that have been paired off, as bits. */
  guint64 focus;   /* The columns that the words are about, as bits. */

  gboolean of_sizes; /* The table holds the rows' own sizes, for a theory that needs no values. */
  guint64 modulus;   /* If not 0, columns are counted in sets of this many, and make no nim-sum. */

  char *caption; /* A few words beside the table's total; may be NULL. */

  NimGrid *grid; /* May be NULL; a frame with one has no binary digits. */

  NimHandwork *handwork; /* What a person has done with the bundles; may be NULL. */

  NimXray *xray; /* What its boards of sites hide; may be NULL. */

  NimDiagram *diagram; /* If not NULL, this graph of positions is shown in place of all else. */
} NimFrame;

NimFrame *nim_frame_new (NimPosition *position);
/* Takes @grid. */
NimFrame *nim_frame_new_with_grid (NimPosition *position, NimGrid *grid);
/* The position after @move, with the move and its trace. */
NimFrame *nim_frame_new_after (NimPosition *before, const NimMove *move);
NimFrame *nim_frame_copy (const NimFrame *self);
NimFrame *nim_frame_ref (NimFrame *self);
void nim_frame_unref (NimFrame *self);

/* Records that @move led from @before to the frame's position, and marks where its matches lay.
 * With @labelled, a row that has no other mark also says what happened in it. */
void nim_frame_set_move (NimFrame *self, NimPosition *before, const NimMove *move,
                         gboolean labelled);

/* Shares @values, and widens the table to hold them. */
void nim_frame_set_table (NimFrame *self, NimTableStage stage, GArray *values);
/* A table with no values yet, so that the rows already stand where they will once it has some. */
void nim_frame_set_empty_table (NimFrame *self);
/* Keeps room for a row of @length, if there is less. */
void nim_frame_keep_room (NimFrame *self, guint64 length);
/* A table of the sizes of every @stride-th row of @part, from its first, in binary. */
void nim_frame_set_sizes (NimFrame *self, const NimPart *part, guint stride);
/* NIM_NO_VALUE if the row has none to show. */
guint64 nim_frame_get_value (const NimFrame *self, guint row);
guint64 nim_frame_get_sum (const NimFrame *self);
/* Whether the value of @row has a 1 in @column, and so a bundle of that size. */
gboolean nim_frame_has_one (const NimFrame *self, guint row, guint column);
guint nim_frame_count_ones (const NimFrame *self, guint column);
/* The bits of all the table's columns. */
guint64 nim_frame_get_columns (const NimFrame *self);
/* Whether every column has been paired off, so that the nim-sum is on show. */
gboolean nim_frame_shows_sum (const NimFrame *self);

gboolean nim_frame_has_grid (const NimFrame *self, NimGridKind kind);

/* These take @label. The mark that is returned is valid until the next one is added. */
NimMark *nim_frame_mark_row (NimFrame *self, NimMarkKind kind, guint row, char *label);
void nim_frame_mark_move (NimFrame *self, NimMarkKind kind, const NimMove *move, char *label);
/* Puts the focus on every row of @part, and the label on the first. */
void nim_frame_mark_part (NimFrame *self, const NimPart *part, char *label);
/* Boxes the matches of @cut as a group. */
void nim_frame_mark_group (NimFrame *self, NimCut cut, char *label);
/* Whether the rows are few and short enough for bundles to be boxed where their matches lie. */
gboolean nim_frame_can_box_bundles (const NimFrame *self);
/* Boxes the bundles of @row, largest first. One of the size @lit, if any, gets @label. */
void nim_frame_box_bundles (NimFrame *self, guint row, guint64 lit, const char *label);
/* Shows the bundles of every @stride-th row of @part: boxed if they can be, or else in a table. */
void nim_frame_show_bundles (NimFrame *self, const NimPart *part, guint stride);
/* Marks a move, with words beside each cut. NIM_PHRASE_ORDER also says what the cut leaves. A move
 * on a board of sites always has one label, on its first mark. */
void nim_frame_mark_cuts (NimFrame *self, NimMarkKind kind, const NimMove *move, NimPhrase phrase);
/* Lights each of @moves, with one label for all those in a row. */
void nim_frame_mark_winning (NimFrame *self, GPtrArray *moves);
/* Whether @moves are told apart by number, as they must be if one takes from several rows. */
gboolean nim_frame_numbers_moves (GPtrArray *moves);
/* Lights and numbers a few of @moves, from the index @first on. */
void nim_frame_mark_numbered (NimFrame *self, GPtrArray *moves, guint first);

/* The first mark of @kind on @row, or NULL. */
const NimMark *nim_frame_find_mark (const NimFrame *self, guint row, NimMarkKind kind);

/* The fewest words for a mark that has a label. */
char *nim_mark_dup_brief (const NimMark *mark);
/* Gives @mark, which has no label, the working that flips the @sum columns of @value. */
void nim_mark_set_target (NimMark *mark, guint64 value, guint64 sum);

/* How many binary digits @value needs; at least one. */
guint nim_count_digits (guint64 value);

static inline guint64
nim_bit (guint column)
{
  return G_GUINT64_CONSTANT (1) << column;
}

/* The largest power of two in @value, which is its biggest bundle; 1 for 0. */
static inline guint64
nim_top_bit (guint64 value)
{
  return nim_bit (nim_count_digits (value) - 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimFrame, nim_frame_unref)
