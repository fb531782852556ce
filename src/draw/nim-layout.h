/* Where everything in a frame goes, in a space of a given size.
 *
 * A row's line holds, from left to right: its name, its count, its rule, its matches, a label, its
 * value and its binary digits. A heading stands over the table, and the totals or a strip of values
 * or a sheet under it. A grid stands aside, to the right, or below if the space is narrow. Many
 * rows with no table are set in several lanes, like the columns of a newspaper. Terraces rise to
 * the right, from their first row.
 *
 * The pieces of a row that has split share its line, each with a tag under it. Only where a table
 * needs a line for each, or the line would have to wrap, do they take lines of their own. */

#pragma once

#include "draw/nim-pen.h"
#include "frame/nim-frame.h"

/* A wider table has its bundles in its own cells, instead of in trays beside it. */
#define NIM_MAX_TRAYS 10U
/* A larger bundle is drawn as a pack, with its size on it. */
#define NIM_MATCHES_IN_A_PACK 8U
#define NIM_MAX_ROWS_PICKED 32U
#define NIM_MAX_TERRACED (NIM_MAX_ROWS_ON_BOARD / 2)

/* What a projected picture gives up so that its text need not shrink. Each level also gives up
 * what those before it do. */
typedef enum {
  NIM_SQUEEZE_NOTHING,
  NIM_SQUEEZE_AIR,
  NIM_SQUEEZE_RULES,   /* The end of a long rule's words. */
  NIM_SQUEEZE_COLUMNS, /* The columns of a wide table that the words are not about. */
  NIM_SQUEEZE_NUMBERS, /* The middle digits of long numbers, beside a table or a grid. */
  NIM_SQUEEZE_LABELS,  /* The width of labels, which wrap instead. */
  NIM_SQUEEZE_COUNTS,  /* The counts beside rows whose matches can all be seen. */
  NIM_SQUEEZE_NOTES,   /* A mark's label, which leaves only its sign. */
} NimSqueeze;

typedef struct {
  double width;
  double height;
  double font;            /* The smallest size of text, in pixels. */
  double accessory_width; /* Room to keep at the end of each row; usually 0. */
  double accessory_height;
  gboolean editing; /* The accessories show each row's rule, and no labels are wanted. */
  gboolean bare;    /* Only the matches, as for a thumbnail. */
  /* For a room, which cannot scroll or come closer: no label at all is under @font, unless the
   * picture would not fit however it was squeezed. */
  gboolean projected;
  gboolean live;          /* It is on a screen, where matches that cannot be taken are dimmed. */
  gboolean narrow;        /* As on a phone: words stand over and on the matches, not beside them. */
  gboolean rule_is_known; /* The page names the rule, if there is only one. */
  gboolean out_of_play;   /* The rows are only to be looked at, as hidden rows are. */
  double footer_height;   /* Room to keep under the rows; usually 0. */
} NimSpace;

typedef struct {
  const NimPosition *position; /* Borrowed from the frame. */
  double width;                /* More than the space's when the picture must scroll. */
  double height;
  double font;
  double small;
  double smallest; /* For the pen. */
  NimSqueeze squeeze;
  gboolean shortens_numbers;
  gboolean bare;
  gboolean live;
  gboolean narrow;
  gboolean keeps_gaps; /* The pieces of a row stay on its line. */
  guint n_lines;
  guint64 room; /* The longest line, in matches and gaps. */

  NimSpace whole; /* All the space, if there are boards of sites above the rows. */
  double ties_y;  /* Where lines start that run down to the last match of each row; or 0. */
  NimBox header;
  NimBox rows; /* Of the first lane. */
  NimBox footer;
  gboolean footer_is_shared; /* It holds a widget too, and so no caption. */
  NimBox aside;
  double row_height;
  double tier; /* The height that loose matches have, and bundles; half a row if it holds both. */
  double tag_height;  /* Under the matches, for the names of pieces. */
  double note_height; /* Under those, for the label of a lone row, which so keeps all the width. */
  double rule_height; /* Over each run of rows that share a rule, if that is written there. */
  double lane_step;
  guint split;
  guint rows_in_lane;
  /* On paper, a long table may leave rows out. These are the places of those that it shows. */
  guint n_picked; /* 0 if it shows every row. */
  guint picked[NIM_MAX_ROWS_PICKED];

  /* From here on, x counts from the left of a row. A width of 0 means that the thing is absent. */
  double name_width;
  double count_x; /* Its right edge. */
  double count_width;
  gboolean count_is_stacked; /* It stands under the name instead. */
  double rule_x;
  double rule_width;
  double matches_x;
  double notes_end;
  double value_x; /* Its right edge. */
  double digits_x;
  double cell_width;
  guint64 hidden; /* The columns left out, as bits. Each run of them shares one cell. */

  double tallest_match;
  double match_height;
  double pitch;    /* From one match to the next. */
  double five_gap; /* Between groups of five. */
  guint in_line;
  guint lines;
  double pack_width; /* Most of a row that is too long to draw is shown as a pack this wide. */

  guint n_trays;
  double tray_match_height;
  double tray_x[NIM_MAX_TRAYS]; /* By column; their middles. */
  double tray_width[NIM_MAX_TRAYS];
  double tray_gap;

  guint n_terraced;
  struct {
    guint first_row;
    guint n_rows;
  } terraced[NIM_MAX_TERRACED];
  double step_width; /* How much further right each step starts than the one below. */
} NimLayout;

typedef struct NimSiteStack NimSiteStack; /* In sites/nim-site-stack.h. */

/* @pen only measures. For a frame with boards of sites, the result is only for nim_paint_frame().
 */
NimLayout nim_layout_compute (const NimFrame *frame, const NimSpace *space, const NimPen *pen);
/* The layout of @rows, which may be NULL, in what @stack has left of @space. */
NimLayout nim_layout_compute_below (const NimSiteStack *stack, const NimFrame *rows,
                                    const NimSpace *space, const NimPen *pen);

/* Where @row comes, counting from the top; and likewise which row comes at a place. */
guint nim_layout_get_place (const NimLayout *self, guint row);
gboolean nim_layout_leaves_out (const NimLayout *self, guint place);
/* The line that holds @place. Each run of rows that are left out shares one line, and so may the
 * pieces of a row. */
guint nim_layout_get_line (const NimLayout *self, guint place);
/* Whether @part, which is one of the position's, is a piece that shares its line with others. */
gboolean nim_layout_is_piece (const NimLayout *self, const NimPart *part);
/* The first part on the line of @part, and the last. */
const NimPart *nim_layout_get_first_piece (const NimLayout *self, const NimPart *part);
const NimPart *nim_layout_get_last_piece (const NimLayout *self, const NimPart *part);
/* Whether @part is the first of a run of rows whose rule is written once. */
gboolean nim_layout_opens_run (const NimLayout *self, const NimPart *part);
/* How far right of the others the matches of @row start. */
double nim_layout_get_indent (const NimLayout *self, guint row);
/* The whole line that @row stands on. */
NimBox nim_layout_get_row (const NimLayout *self, guint row);
/* Within a line: the level of its words, and the box around its name. */
double nim_layout_get_middle (const NimLayout *self);
NimBox nim_layout_get_name (const NimLayout *self);

/* The cell of the table that holds @column, counting from the right. */
guint nim_layout_get_cell (const NimLayout *self, guint column);
guint nim_layout_count_cells (const NimLayout *self, const NimFrame *frame);
/* The middle of that cell. */
double nim_layout_get_digit_x (const NimLayout *self, const NimFrame *frame, guint column);
/* The column whose digits or bundles are at @x within a row, as a bit; or 0. */
guint64 nim_layout_find_column (const NimLayout *self, const NimFrame *frame, double x);

/* How @number is written in the picture. */
char *nim_layout_dup_number (const NimLayout *self, guint64 number);
/* What is written on the pack of a row of @size; or NULL, where the table says it. */
char *nim_layout_dup_pack_label (const NimLayout *self, const NimFrame *frame, guint64 size);
