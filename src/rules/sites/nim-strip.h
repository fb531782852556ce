/* What the games share in which coins move to the left along a strip of squares. Each row is the
 * square of one coin, so moving a coin takes from the end of its row. */

#pragma once

#include "game/nim-site-rule.h"
#include "rules/nim-registry.h"

/* The preset of such a game's class. */
typedef struct {
  guint first_square;
  gboolean has_piles; /* Coins may share a square. */
  /* The lowest square that coin @index can reach. If it cannot move, the error says why. */
  gboolean (*find_lowest) (const NimPart *part, guint index, guint64 *lowest, GError **error);
} NimStrip;

gboolean nim_strip_check (const NimPart *part, const NimMove *move, GError **error);
gboolean nim_strip_next_move (const NimPart *part, NimMove *move);
char *nim_strip_dup_move_words (const NimPart *part, const NimMove *move, NimPhrase phrase);
char *nim_strip_dup_cut_words (const NimPart *part, const NimCut *cut, NimPhrase phrase);
gboolean nim_strip_check_rows (const NimPart *part, GError **error);

gboolean nim_strip_check_size (const NimPart *part, GError **error);
void nim_strip_describe (const NimPart *part, NimSites *sites);
char *nim_strip_dup_spoken (const NimPart *part, guint site);
gboolean nim_strip_pick (const NimPart *part, const guint *picks, guint n_picks, NimMove *move,
                         GError **error);
guint nim_strip_list_picks (const NimPart *part, const NimMove *move, guint *picks);
char *nim_strip_dup_pointer (const NimPart *part, guint index);
gboolean nim_strip_edit (const NimPart *part, NimSiteEdit edit, guint site, guint other,
                         NimDraft *draft, GError **error);

/* The site of coin @index. */
guint nim_strip_get_site (const NimPart *part, guint index);

#define NIM_STRIP_CLASS                                                                            \
  .rows_form_one_game = TRUE, .check = nim_strip_check, .next_move = nim_strip_next_move,          \
  .dup_move_words = nim_strip_dup_move_words, .dup_cut_words = nim_strip_dup_cut_words

#define NIM_STRIP_SITES                                                                            \
  .kind = NIM_SITES_STRIP, .hidden_class = &nim_rule_class_nim,                                    \
  .check_size = nim_strip_check_size, .describe = nim_strip_describe,                              \
  .dup_spoken = nim_strip_dup_spoken, .pick = nim_strip_pick, .list_picks = nim_strip_list_picks,  \
  .dup_pointer = nim_strip_dup_pointer, .edit = nim_strip_edit
