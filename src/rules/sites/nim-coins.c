#include "rules/sites/nim-coins.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-move-words.h"

#define MOST_COINS_DRAWN 60U

static const NimCoinGame *
get_game (const NimPart *part)
{
  return part->rule->klass->preset;
}

guint
nim_coins_get_turned (const NimPart *part, const NimMove *move, guint index)
{
  return move->cuts[index].row - part->first_row;
}

void
nim_coins_add_turn (NimMove *move, const NimPart *part, guint coin)
{
  nim_move_add_take (move, part, coin, 0);
}

guint64
nim_coins_add_heads (const NimPart *part)
{
  guint64 sum = 0;

  for (guint coin = 0; coin < part->n_rows; coin++)
    sum ^= part->rows[coin] == 1 ? get_game (part)->value (coin) : 0;

  return sum;
}

static gboolean
check_head (const NimPart *part, guint coin, GError **error)
{
  return (coin < part->n_rows && part->rows[coin] == 1) ||
         nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                   /* Translators: %u is the number of a coin. */
                   _ ("Coin %u isn’t a head, but the rightmost coin that you turn must be"),
                   coin + 1);
}

gboolean
nim_coins_check_picks (const NimPart *part, const guint *picks, guint n_picks, GError **error)
{
  for (guint i = 1; i < n_picks; i++) {
    if (picks[i] >= picks[0])
      return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                       /* Translators: %u is the number of a coin. */
                       _ ("Any other coin must lie to the left of coin %u"), picks[0] + 1);
    if (picks[i] == picks[i - 1])
      return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("A move turns a coin only once"));
  }

  return check_head (part, picks[0], error);
}

gboolean
nim_coins_check (const NimPart *part, const NimMove *move, GError **error)
{
  for (guint i = 0; i < move->n_cuts; i++) {
    if (move->cuts[i].kept != part->rows[nim_coins_get_turned (part, move, i)])
      return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("Coins are turned over, not taken"));
  }

  return check_head (part, nim_coins_get_turned (part, move, move->n_cuts - 1), error) &&
         get_game (part)->check (part, move, error);
}

void
nim_coins_apply (const NimPart *part, const NimMove *move, NimRemains *remains)
{
  for (guint i = 0; i < move->n_cuts; i++)
    remains->rows[nim_coins_get_turned (part, move, i)] ^= 1;
}

/* "coin 5", "coins 2 and 5", or "coins 2 to 5" for a longer run. */
static char *
dup_turned (const NimPart *part, const NimMove *move)
{
  guint first = nim_coins_get_turned (part, move, 0) + 1;
  guint last = nim_coins_get_turned (part, move, move->n_cuts - 1) + 1;
  g_auto (NimList) coins = { 0 };

  if (move->n_cuts == 1)
    /* Translators: follows "Turn", and is also a label. %u is the number of a coin. */
    return g_strdup_printf (C_ ("turned", "coin %u"), first);
  if (move->n_cuts > 3 && last - first + 1 == move->n_cuts)
    /* Translators: follows "Turn". The numbers of the first and last coins of a run. */
    return g_strdup_printf (_ ("all the coins from %u to %u"), first, last);

  for (guint i = 0; i < move->n_cuts; i++)
    nim_list_add (&coins, NIM_NUMBER (nim_coins_get_turned (part, move, i) + 1));
  /* Translators: follows "Turn". %s is like "2 and 5". */
  return g_strdup_printf (_ ("coins %s"), nim_list_join (&coins, NIM_LIST_AND));
}

char *
nim_coins_dup_move_words (const NimPart *part, const NimMove *move, NimPhrase phrase)
{
  g_autofree char *coins = dup_turned (part, move);

  return g_strdup_printf (
      NIM_CHOOSE_PHRASE (phrase,
                         /* Translators: %s is like "coins 2 and 5". */
                         _ ("Turn %s"),
                         /* Translators: within a sentence. %s is like "coins 2 and 5". */
                         _ ("turn %s"),
                         /* Translators: %s is like "coins 2 and 5". */
                         _ ("turns %s"),
                         /* Translators: %s is like "coins 2 and 5". */
                         _ ("turned %s"),
                         /* Translators: follows "After". %s is like "coins 2 and 5". */
                         _ ("turning %s")),
      coins);
}

char *
nim_coins_dup_cut_words (const NimPart *part, const NimCut *cut, NimPhrase phrase)
{
  /* Translators: labels beside a coin that is turned over. */
  return g_strdup (cut->kept == 1 ? _ ("to tails") : _ ("to heads"));
}

double
nim_coins_count_positions (const NimPart *part)
{
  double count = 1;

  for (guint coin = 0; coin < part->n_rows; coin++)
    count *= 2;

  return count;
}

gboolean
nim_coins_value (const NimPart *part, NimBudget *budget, guint64 *value)
{
  *value = nim_coins_add_heads (part);
  return TRUE;
}

static gboolean
fail_too_many (GError **error)
{
  /* Translators: the placeholder is the limit, 1000. */
  return nim_fail (error, NIM_ERROR_LIMIT, _ ("The limit for one line is %u coins."),
                   NIM_MAX_PIECES);
}

static gboolean
fail_not_a_face (GError **error)
{
  return nim_fail (error, NIM_ERROR_SYNTAX,
                   /* Translators: keep the letters H and T, which are part of the notation. */
                   _ ("Write H for each head and T for each tail, as in THHTH."));
}

gboolean
nim_coins_check_rows (const NimPart *part, GError **error)
{
  for (guint coin = 0; coin < part->n_rows; coin++) {
    if (part->rows[coin] > 1)
      return fail_not_a_face (error);
  }

  return part->n_rows <= NIM_MAX_PIECES || fail_too_many (error);
}

gboolean
nim_coins_check_size (const NimPart *part, GError **error)
{
  return part->n_rows <= MOST_COINS_DRAWN ||
         /* Translators: the placeholder is the limit, 60. */
         nim_fail (error, NIM_ERROR_LIMIT, _ ("On the board, the limit for one line is %u coins."),
                   MOST_COINS_DRAWN);
}

void
nim_coins_describe (const NimPart *part, NimSites *sites)
{
  for (guint coin = 0; coin <= part->n_rows; coin++)
    nim_sites_add_site (sites, g_strdup (NIM_NUMBER (coin + 1)), coin, 0, coin == part->n_rows);
  for (guint coin = 0; coin < part->n_rows; coin++)
    nim_sites_add_piece (sites, coin, coin, part->first_row + coin,
                         part->rows[coin] == 1 ? NIM_LOOK_HEAD : NIM_LOOK_TAIL);
}

char *
nim_coins_dup_spoken (const NimPart *part, guint site)
{
  if (site >= part->n_rows)
    return g_strdup (_ ("A place for one more coin"));

  if (part->rows[site] == 1)
    /* Translators: read by a screen reader. %u is the number of a coin. */
    return g_strdup_printf (_ ("Coin %u, heads"), site + 1);
  /* Translators: read by a screen reader. %u is the number of a coin. */
  return g_strdup_printf (_ ("Coin %u, tails"), site + 1);
}

char *
nim_coins_dup_pointer (const NimPart *part, guint index)
{
  /* Translators: a hint. %u is the number of a coin. */
  return g_strdup_printf (_ ("Start with coin %u"), index + 1);
}

gboolean
nim_coins_edit (const NimPart *part, NimSiteEdit edit, guint site, guint other, NimDraft *draft,
                GError **error)
{
  if (site >= part->n_rows && edit == NIM_SITE_CLEAR)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("There’s nothing here to remove"));

  if (site >= part->n_rows)
    g_array_append_vals (draft->rows, &(guint64){ 1 }, 1);
  else if (edit == NIM_SITE_CLEAR)
    g_array_remove_index (draft->rows, site);
  else
    g_array_index (draft->rows, guint64, site) ^= 1;

  return TRUE;
}

gboolean
nim_coins_read_rows (const NimRule *rule, const char *text, GArray *rows, NimSpan *where,
                     GError **error)
{
  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next)) {
    char face = g_ascii_toupper (*next);

    *where = (NimSpan){ (gsize) (next - text), (gsize) (g_utf8_next_char (next) - text) };
    if (g_unichar_isspace (g_utf8_get_char (next)) || strchr (",;-.'\"", face) != NULL)
      continue;
    if (face != 'H' && face != 'T')
      return fail_not_a_face (error);
    if (rows->len == NIM_MAX_PIECES)
      return fail_too_many (error);

    g_array_append_vals (rows, &(guint64){ face == 'H' }, 1);
  }

  return TRUE;
}

void
nim_coins_write_rows (const NimPart *part, GString *text)
{
  for (guint coin = 0; coin < part->n_rows; coin++)
    g_string_append_c (text, part->rows[coin] == 1 ? 'H' : 'T');
}

void
nim_coins_list_rows (const NimPart *part, GArray *hidden)
{
  for (guint coin = 0; coin < part->n_rows; coin++) {
    NimHiddenRow row = { get_game (part)->value (coin), part->first_row + coin, coin };

    if (part->rows[coin] == 1)
      g_array_append_val (hidden, row);
  }
}

char *
nim_coins_dup_name (const NimPart *part, const NimHiddenRow *hidden)
{
  /* Translators: a label beside a row of matches. %u is the number of a coin. */
  return g_strdup_printf (_ ("coin %u"), hidden->site + 1);
}

guint64
nim_coins_value_site (const NimPart *part, guint site)
{
  return get_game (part)->value (site);
}

static char *
dup_remark_on_one (const NimPart *part, guint coin)
{
  const char *size = NIM_NUMBER (get_game (part)->value (coin));

  if (part->rows[coin] == 0)
    /* Translators: the number of a coin, and a number of matches. */
    return g_strdup_printf (_ ("Coin %u turns to heads, and becomes the new row of %s."), coin + 1,
                            size);
  return g_strdup_printf (
      /* Translators: the number of a coin, and a number of matches. */
      _ ("Coin %u is a head already, so you’d have two rows of %s. Those cancel, and turning it to "
         "tails comes to the same thing."),
      coin + 1, size);
}

char *
nim_coins_dup_remark (const NimPart *part, const NimMove *move)
{
  g_auto (NimList) values = { 0 };
  guint64 sum = 0;

  if (move->n_cuts == 1)
    return NULL;
  if (move->n_cuts == 2)
    return dup_remark_on_one (part, nim_coins_get_turned (part, move, 0));

  for (guint i = 0; i + 1 < move->n_cuts; i++) {
    guint64 value = get_game (part)->value (nim_coins_get_turned (part, move, i));

    nim_list_add (&values, NIM_NUMBER (value));
    sum ^= value;
  }
  return g_strdup_printf (
      /* Translators: a list such as "1 and 2", and a number. */
      _ ("The other coins are worth %s, and together they play like a row of %s."),
      nim_list_join (&values, NIM_LIST_AND), NIM_NUMBER (sum));
}
