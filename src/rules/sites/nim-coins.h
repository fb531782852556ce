/* What the coin-turning games share. Each row is one coin: 1 for a head and 0 for a tail. A move
 * has a cut for each coin that it turns, which takes nothing, and the last of them must be a head.
 *
 * Turning a coin twice leaves it as it was, just as two equal games cancel. So a line of coins is
 * the sum of its heads, each alone among tails, and a game needs to know only their values. */

#pragma once

#include "game/nim-site-rule.h"
#include "rules/nim-registry.h"

/* The preset of such a game's class. Coins are given by their index, from 0. */
typedef struct {
  /* The value of a lone head. */
  guint64 (*value) (guint coin);
  /* Whether the rule lets these coins be turned together. The last is a head. */
  gboolean (*check) (const NimPart *part, const NimMove *move, GError **error);
  gconstpointer data; /* For the game's own use. */
} NimCoinGame;

/* The coin that cut @index of @move turns. */
guint nim_coins_get_turned (const NimPart *part, const NimMove *move, guint index);
/* Adds @coin, which lies to the right of those that @move turns already. */
void nim_coins_add_turn (NimMove *move, const NimPart *part, guint coin);
/* The nim-sum of the heads' values. */
guint64 nim_coins_add_heads (const NimPart *part);
/* Whether the first pick is a head, and the others are different coins to its left. */
gboolean nim_coins_check_picks (const NimPart *part, const guint *picks, guint n_picks,
                                GError **error);

gboolean nim_coins_check (const NimPart *part, const NimMove *move, GError **error);
void nim_coins_apply (const NimPart *part, const NimMove *move, NimRemains *remains);
char *nim_coins_dup_move_words (const NimPart *part, const NimMove *move, NimPhrase phrase);
char *nim_coins_dup_cut_words (const NimPart *part, const NimCut *cut, NimPhrase phrase);
double nim_coins_count_positions (const NimPart *part);
gboolean nim_coins_value (const NimPart *part, NimBudget *budget, guint64 *value);
gboolean nim_coins_check_rows (const NimPart *part, GError **error);

gboolean nim_coins_check_size (const NimPart *part, GError **error);
void nim_coins_describe (const NimPart *part, NimSites *sites);
char *nim_coins_dup_spoken (const NimPart *part, guint site);
char *nim_coins_dup_pointer (const NimPart *part, guint index);
gboolean nim_coins_edit (const NimPart *part, NimSiteEdit edit, guint site, guint other,
                         NimDraft *draft, GError **error);
gboolean nim_coins_read_rows (const NimRule *rule, const char *text, GArray *rows, NimSpan *where,
                              GError **error);
void nim_coins_write_rows (const NimPart *part, GString *text);

void nim_coins_list_rows (const NimPart *part, GArray *hidden);
char *nim_coins_dup_name (const NimPart *part, const NimHiddenRow *hidden);
guint64 nim_coins_value_site (const NimPart *part, guint site);
char *nim_coins_dup_remark (const NimPart *part, const NimMove *move);

#define NIM_COINS_CLASS                                                                            \
  .rows_form_one_game = TRUE, .joins_rows = TRUE, .check = nim_coins_check,                        \
  .apply = nim_coins_apply, .dup_move_words = nim_coins_dup_move_words,                            \
  .dup_cut_words = nim_coins_dup_cut_words, .count_positions = nim_coins_count_positions,          \
  .value = nim_coins_value, .check_rows = nim_coins_check_rows

#define NIM_COINS_SITES                                                                            \
  .kind = NIM_SITES_COINS, .hidden_class = &nim_rule_class_nim,                                    \
  .check_size = nim_coins_check_size, .describe = nim_coins_describe,                              \
  .dup_spoken = nim_coins_dup_spoken, .dup_pointer = nim_coins_dup_pointer,                        \
  .edit = nim_coins_edit, .read_rows = nim_coins_read_rows, .write_rows = nim_coins_write_rows,    \
  .edit_prompt = N_ ("Pick a coin to turn it over, or the empty place to add one.")

#define NIM_COINS_DISGUISE                                                                         \
  .list_rows = nim_coins_list_rows, .dup_name = nim_coins_dup_name,                                \
  .dup_remark = nim_coins_dup_remark, .title = N_ ("Each head is a row of matches")

/* For a game in which a head's value is not just its number. Coins 1 and 2 have the values 1 and 2.
 */
#define NIM_COINS_BY_VALUES                                                                          \
  .value_site = nim_coins_value_site,                                                                \
  .valuing = N_ ("Picture one head alone, and count up from 0 to the first number that no move "     \
                 "leaves. That’s called its value. Coin 1 can only leave 0, so it gets 1. Coin 2 " \
                 "can leave 0 or 1, so it gets 2."),                                                 \
  .mapping = N_ ("Give each head a row with as many matches as its value. Tails get nothing."),      \
  .fair = N_ ("A head can turn into any smaller value, just as a row can get shorter. Turning "      \
              "another head to tails is fair too, since two equal rows cancel.")
