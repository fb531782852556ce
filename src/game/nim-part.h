/* Questions about one game of a sum. NimPart is defined in nim-rule.h, for the rules to use. */

#pragma once

#include "base/nim-text.h"
#include "game/nim-rule.h"

/* What people call @row, which is one of @part's rows, counted in its position: "B", or "A2" for a
 * piece of a row that has split. It lasts until the end of the block. */
#define NIM_PART_ROW_NAME(part, row)                                                               \
  nim_part_format_row_name ((part), (row), (char[NIM_TEXT_SIZE]){ 0 })

const char *nim_part_format_row_name (const NimPart *part, guint row,
                                      char buffer[static NIM_TEXT_SIZE]);
/* How many letters its rows take. */
guint nim_part_count_lines (const NimPart *part);

/* Whether the rule can have these rows. The error says why not, in words for a person. */
gboolean nim_part_check (const NimPart *part, GError **error);
/* Stops counting at G_MAXUINT64. */
guint64 nim_part_count_matches (const NimPart *part);
/* At most how many positions play in @part can lead to, unless its rows split. */
double nim_part_count_positions (const NimPart *part);
/* Whether @part is one more row under the rule of @before, so that the notation joins them. */
gboolean nim_part_continues (const NimPart *part, const NimPart *before);
/* Orders parts by rule and then by rows. */
int nim_part_compare (const NimPart *a, const NimPart *b);
/* Writes the rows in rising order to @sorted, which may be the rows themselves. It is quick for
 * rows that are few, or nearly in order. */
void nim_part_sort_rows (const NimPart *part, guint64 *sorted);
/* Whether a move can be made. Also true if the rule gave up its hunt before it found one, so that
 * false is always a proof. */
gboolean nim_part_has_move (const NimPart *part);
/* "row A", "rows A and B", "rows A to D" or "board A". */
char *nim_part_dup_name (const NimPart *part);
