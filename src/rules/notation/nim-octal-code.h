/* An octal code as it is written, such as 0.137, and as it is said. */

#pragma once

#include "sequence/nim-octal.h"

gboolean nim_octal_code_parse (NimOctalCode *self, const char *text, NimSpan *where,
                               GError **error);
/* The canonical notation, with no zeros at the end but the one in 4.0. */
char *nim_octal_code_to_string (const NimOctalCode *self);

gboolean nim_octal_code_splits (const NimOctalCode *self);
/* What a move is, in a sentence for each kind of move. */
char *nim_octal_code_restate (const NimOctalCode *self);
/* The same in fewer words, such as "take 1 anywhere or 2 from the end". */
char *nim_octal_code_dup_label (const NimOctalCode *self);
/* Whether the code allows taking @taken and leaving @pieces rows, from 0 to 2. */
gboolean nim_octal_code_check (const NimOctalCode *self, guint64 taken, guint pieces,
                               GError **error);
