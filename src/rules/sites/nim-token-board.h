/* The board of tokens on a graph: how it is shown, read aloud and edited. The rule's data is a
 * NimArrows, and after its vertices comes a spare site, where one more can be added. */

#pragma once

#include "game/nim-site-rule.h"
#include "rules/sites/nim-arrows.h"

/* For the NimSiteRule. */
gboolean nim_token_board_check_size (const NimPart *part, GError **error);
void nim_token_board_describe (const NimPart *part, NimSites *sites);
char *nim_token_board_dup_spoken (const NimPart *part, guint site);
gboolean nim_token_board_edit (const NimPart *part, NimSiteEdit kind, guint site, guint other,
                               NimDraft *draft, GError **error);
