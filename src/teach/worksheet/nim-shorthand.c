#include "teach/worksheet/nim-shorthand.h"

#include <glib/gi18n.h>

#include "game/nim-sites.h"

#define MOST_ITEMS 40U
/* No line ends here. */
#define JOINER "\u2060"

/* In the order of NimSigns. */
static const char *const legends[] = {
  N_ ("A−2 takes 2 from row A."),
  N_ ("A…D−2 does that in any one of the rows A to D."),
  N_ ("A−2&B−1 does both in one move."),
  N_ ("A:1+3 leaves row A in pieces of 1 and 3, either way round."),
  N_ ("5–2 moves a piece from 5 to 2."),
  N_ ("(2 5) turns coins 2 and 5."),
  N_ ("[2,3] bites at row 2, column 3."),
  N_ ("Where a list ends in “…”, other moves win too. Check those by the working in the key."),
};

static void
append_cuts (GString *text, const NimMove *move, const NimPosition *position, NimSigns *signs)
{
  for (const NimCut *cut = move->cuts; cut < move->cuts + move->n_cuts; cut++) {
    gboolean splits = nim_cut_splits (cut, position);

    g_string_append_printf (text, "%s%s", cut > move->cuts ? "&" : "",
                            NIM_NAME_OF_ROW (position, cut->row));
    if (splits)
      g_string_append_printf (text, ":%s+%s", NIM_NUMBER (cut->kept),
                              NIM_NUMBER (nim_cut_count_right (cut, position)));
    else
      g_string_append_printf (text, "−%s", NIM_NUMBER (cut->taken));
    *signs |= (splits ? NIM_SIGN_SPLIT : NIM_SIGN_TAKE) | (cut > move->cuts ? NIM_SIGN_BOTH : 0);
  }
}

static void
append_turned_coins (GString *text, const NimMove *move, const NimPosition *position)
{
  const NimPart *part = &position->parts[move->part];
  g_autoptr (NimPosition) after = nim_move_dup_result (move, position);
  const char *before = "(";

  for (guint i = 0; i < part->n_rows; i++) {
    if (part->rows[i] != after->parts[move->part].rows[i]) {
      g_string_append_printf (text, "%s%u", before, i + 1);
      before = "\u00a0";
    }
  }
  g_string_append_c (text, ')');
}

static void
append_picks (GString *text, const NimMove *move, const NimPosition *position, NimSigns *signs)
{
  const NimPart *part = &position->parts[move->part];
  g_autoptr (NimSites) board = nim_sites_new (part);
  const NimSite *sites = &g_array_index (board->sites, NimSite, 0);
  guint picks[NIM_MAX_PICKS];
  guint last = nim_sites_list_picks (part, move, picks) - 1;

  if (position->n_parts > 1)
    g_string_append_printf (text, "%s:", NIM_PART_ROW_NAME (part, part->first_row));

  if (board->kind == NIM_SITES_COINS) {
    append_turned_coins (text, move, position);
    *signs |= NIM_SIGN_TURN;
  } else if (board->kind == NIM_SITES_BAR) {
    g_string_append_printf (text, "[%u,%u]", sites[picks[0]].y + 1, sites[picks[0]].x + 1);
    *signs |= NIM_SIGN_BITE;
  } else {
    g_string_append_printf (text, "%s" JOINER "–" JOINER "%s", sites[picks[0]].label,
                            sites[picks[last]].label);
    *signs |= NIM_SIGN_SLIDE;
  }
}

static gboolean
shortens_one_row (const NimMove *move, const NimPosition *position)
{
  return move->n_cuts == 1 && !nim_part_has_sites (&position->parts[move->part]) &&
         !nim_cut_splits (move->cuts, position);
}

/* How many moves from @first on take the same number from one row after another. */
static guint
count_run (const NimAnalysis *analysis, guint first)
{
  NimMove **moves = (NimMove **) analysis->winning_moves->pdata + first;
  guint count = 0;

  while (first + count < analysis->winning_moves->len &&
         shortens_one_row (moves[count], analysis->position) &&
         moves[count]->cuts[0].row == moves[0]->cuts[0].row + count &&
         moves[count]->cuts[0].taken == moves[0]->cuts[0].taken)
    count++;
  return count;
}

/* Appends the move at @index, or a run that starts there. Returns how many moves that is. */
static guint
append_item (GString *text, const NimAnalysis *analysis, guint index, NimSigns *signs)
{
  const NimPosition *position = analysis->position;
  const NimMove *move = analysis->winning_moves->pdata[index];
  guint run = count_run (analysis, index);

  if (run > 3) {
    g_string_append_printf (text, "%s…" JOINER, NIM_NAME_OF_ROW (position, move->cuts[0].row));
    append_cuts (text, analysis->winning_moves->pdata[index + run - 1], position, signs);
    *signs |= NIM_SIGN_ROWS;
    return run;
  }

  if (nim_part_has_sites (&position->parts[move->part]))
    append_picks (text, move, position, signs);
  else
    append_cuts (text, move, position, signs);
  return 1;
}

char *
nim_shorthand_dup_moves (const NimAnalysis *analysis, const char *separator, NimSigns *signs)
{
  GString *text = g_string_new (NULL);
  guint next = 0;

  for (guint i = 0; i < MOST_ITEMS && next < analysis->winning_moves->len; i++) {
    g_string_append (text, i > 0 ? separator : "");
    next += append_item (text, analysis, next, signs);
  }

  if (next < analysis->winning_moves->len || !analysis->complete) {
    g_string_append (text, " …");
    *signs |= NIM_SIGN_MORE;
  }
  return g_string_free (text, FALSE);
}

void
nim_shorthand_append_legend (GString *legend, NimSigns signs)
{
  for (guint i = 0; i < G_N_ELEMENTS (legends); i++) {
    if ((signs & 1U << i) != 0)
      g_string_append_printf (legend, " %s", _ (legends[i]));
  }
}
