#include "rules/sites/nim-strip.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-move-words.h"

#define LAST_SQUARE_DRAWN 100U
#define MOST_COINS_DRAWN 100U
#define SPARE_SQUARES 3U

static const NimStrip *
get_strip (const NimPart *part)
{
  return part->rule->klass->preset;
}

static guint64
get_square (const NimPart *part, guint site)
{
  return (guint64) site + get_strip (part)->first_square;
}

guint
nim_strip_get_site (const NimPart *part, guint index)
{
  return (guint) MIN (part->rows[index] - get_strip (part)->first_square, NIM_NO_SITE);
}

static gboolean
check_slide (const NimPart *part, guint index, guint64 to, GError **error)
{
  guint64 lowest;

  if (!get_strip (part)->find_lowest (part, index, &lowest, error))
    return FALSE;
  if (to >= part->rows[index])
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("A coin can only move to the left"));
  if (to >= lowest)
    return TRUE;

  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                   /* Translators: %s is the number of a square. */
                   _ ("A coin can’t land on another or jump over it, so this one can only go as "
                      "far as square %s"),
                   NIM_NUMBER (lowest));
}

gboolean
nim_strip_check (const NimPart *part, const NimMove *move, GError **error)
{
  const NimCut *cut = &move->cuts[0];
  guint index = cut->row - part->first_row;

  if (move->n_cuts > 1 || cut->kept + cut->taken != part->rows[index])
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("Move just one coin"));

  return check_slide (part, index, cut->kept, error);
}

gboolean
nim_strip_next_move (const NimPart *part, NimMove *move)
{
  guint64 count = move->n_cuts > 0 ? move->cuts[0].taken + 1 : 1;
  guint64 lowest;

  for (guint index = move->n_cuts > 0 ? move->cuts[0].row - part->first_row : 0;
       index < part->n_rows; index++, count = 1) {
    if (get_strip (part)->find_lowest (part, index, &lowest, NULL) &&
        count <= part->rows[index] - lowest)
      return nim_move_set_take (move, part, index, count);
  }

  return FALSE;
}

char *
nim_strip_dup_move_words (const NimPart *part, const NimMove *move, NimPhrase phrase)
{
  const NimCut *cut = &move->cuts[0];

  return g_strdup_printf (
      NIM_CHOOSE_PHRASE (phrase,
                         /* Translators: the numbers of two squares. */
                         _ ("Move a coin from %s to %s"),
                         /* Translators: within a sentence. The numbers of two squares. */
                         _ ("move a coin from %s to %s"),
                         /* Translators: the numbers of two squares. */
                         _ ("moves a coin from %s to %s"),
                         /* Translators: the numbers of two squares. */
                         _ ("moved a coin from %s to %s"),
                         /* Translators: follows "After". The numbers of two squares. */
                         _ ("moving a coin from %s to %s")),
      NIM_NUMBER (cut->kept + cut->taken), NIM_NUMBER (cut->kept));
}

char *
nim_strip_dup_cut_words (const NimPart *part, const NimCut *cut, NimPhrase phrase)
{
  return g_strdup_printf ("%s → %s", NIM_GROUPED (cut->kept + cut->taken), NIM_GROUPED (cut->kept));
}

gboolean
nim_strip_check_rows (const NimPart *part, GError **error)
{
  return part->n_rows <= NIM_MAX_PIECES ||
         /* Translators: the placeholder is the limit, 1000. */
         nim_fail (error, NIM_ERROR_LIMIT, _ ("The limit for one strip is %u coins."),
                   NIM_MAX_PIECES);
}

gboolean
nim_strip_check_size (const NimPart *part, GError **error)
{
  return (nim_sites_get_room (part) <= LAST_SQUARE_DRAWN && part->n_rows <= MOST_COINS_DRAWN) ||
         nim_fail (error, NIM_ERROR_LIMIT,
                   /* Translators: both numbers are 100. */
                   _ ("On the board, a strip ends at square %u and holds up to %u coins."),
                   LAST_SQUARE_DRAWN, MOST_COINS_DRAWN);
}

void
nim_strip_describe (const NimPart *part, NimSites *sites)
{
  guint64 last = nim_sites_get_room (part);

  for (guint site = 0; get_square (part, site) <= last + SPARE_SQUARES; site++)
    nim_sites_add_site (sites, g_strdup (NIM_NUMBER (get_square (part, site))), site, 0,
                        get_square (part, site) > last);
  for (guint index = 0; index < part->n_rows; index++)
    nim_sites_add_piece (sites, index, nim_strip_get_site (part, index), part->first_row + index,
                         NIM_LOOK_COIN);
}

char *
nim_strip_dup_spoken (const NimPart *part, guint site)
{
  guint64 square = get_square (part, site);
  guint count = nim_sites_count_pieces (part, square, NULL);

  if (count == 0)
    /* Translators: read by a screen reader. %s is a number. */
    return g_strdup_printf (_ ("Square %s, empty"), NIM_NUMBER (square));
  /* Translators: read by a screen reader. Both are numbers. */
  return g_strdup_printf (ngettext ("Square %s, %u coin", "Square %s, %u coins", count),
                          NIM_NUMBER (square), count);
}

gboolean
nim_strip_pick (const NimPart *part, const guint *picks, guint n_picks, NimMove *move,
                GError **error)
{
  guint64 from = get_square (part, picks[0]);
  guint64 lowest;
  guint index;

  if (nim_sites_count_pieces (part, from, &index) == 0)
    /* Translators: %s is a number. */
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("There’s no coin on square %s"),
                     NIM_NUMBER (from));
  if (n_picks == 1)
    return get_strip (part)->find_lowest (part, index, &lowest, error);
  if (n_picks > 2)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("Move just one coin"));

  return check_slide (part, index, get_square (part, picks[1]), error) &&
         nim_move_set_take (move, part, index, from - get_square (part, picks[1]));
}

guint
nim_strip_list_picks (const NimPart *part, const NimMove *move, guint *picks)
{
  picks[0] = nim_strip_get_site (part, move->cuts[0].row - part->first_row);
  picks[1] = picks[0] - (guint) move->cuts[0].taken;
  return 2;
}

char *
nim_strip_dup_pointer (const NimPart *part, guint index)
{
  /* Translators: a hint. %s is the number of a square. */
  return g_strdup_printf (_ ("Move the coin on %s"), NIM_NUMBER (part->rows[index]));
}

gboolean
nim_strip_edit (const NimPart *part, NimSiteEdit edit, guint site, guint other, NimDraft *draft,
                GError **error)
{
  guint64 square = get_square (part, site);
  guint index = 0;
  guint count = nim_sites_count_pieces (part, square, &index);

  if (edit == NIM_SITE_CLEAR && count == 0)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("There’s no coin on square %s"),
                     NIM_NUMBER (square));

  if (edit == NIM_SITE_CLEAR || (count > 0 && !get_strip (part)->has_piles)) {
    g_array_remove_index (draft->rows, index);
  } else {
    while (index < part->n_rows && part->rows[index] <= square)
      index++;
    g_array_insert_val (draft->rows, index, square);
  }

  draft->new_rule = nim_rule_new (part->rule->klass, NULL, NULL);
  draft->new_rule->room = MAX (nim_sites_get_room (part), square);
  return TRUE;
}
