/* What the tasks share in which bundles or their digits are tapped. Their state is the attempt's
 * handwork. */

#pragma once

#include "frame/nim-handwork.h"
#include "learn/nim-attempt-private.h"

/* Fails unless the position is ordinary Nim that is small enough to tap, with @least_rows to
 * @most_rows rows. */
gboolean nim_handling_check (const NimTask *task, const NimXml *element, guint least_rows,
                             guint most_rows, GError **error);

/* Starts afresh, with every row of the attempt's position tied up. */
void nim_handling_begin (NimAttempt *self, NimHandworkKind kind);
/* Puts the handwork on the board. The frame that is returned has its own copy, to be marked. */
NimFrame *nim_handling_show (NimAttempt *self, NimPosition *position, NimShow show);

/* The sizes of which one tied bundle is left over. */
guint64 nim_handling_get_left_over (const NimAttempt *self);
/* "A bundle of 4 is left over." */
char *nim_handling_dup_left_over (guint64 sizes);
/* "3 matches are loose." */
char *nim_handling_dup_loose (guint64 count);
/* The row whose tied bundles are not those of the attempt's position, or NIM_NO_ROW. */
guint nim_handling_find_changed_row (const NimAttempt *self);
/* A row with a winning move: the changed one, if it has. */
guint nim_handling_find_winning_row (const NimAttempt *self);
/* The next tap on the way to the bundles @wanted in @row; or else the task's one button. */
NimAnswer nim_handling_work_towards (const NimAttempt *self, guint row, guint64 wanted);
