/* Chomp: take a piece of chocolate, with all that lie to its right and below it. The first piece of
 * the first row is poison, and nobody may take it. Each row counts its pieces, and a move is the
 * cut in the highest row that it shortens.
 *
 * No formula is known, so its values are searched for. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-move-words.h"
#include "game/nim-site-rule.h"
#include "rules/nim-registry.h"
#include "rules/sites/nim-chomp-patterns.h"
#include "rules/sites/nim-chomp-values.h"

#define MOST_ROWS 100U
#define LONGEST_ROW 1000U
#define MOST_ROWS_DRAWN 20U
#define LONGEST_ROW_DRAWN 40U

static gboolean
check_bite (const NimPart *part, guint line, guint64 column, GError **error)
{
  if (line >= part->n_rows || column >= part->rows[line])
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("There’s no chocolate there"));

  return line > 0 || column > 0 ||
         nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                   _ ("That piece is poison, and nobody may eat it"));
}

static gboolean
fail_several_bites (GError **error)
{
  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                   _ ("Pick one piece. Everything to its right and below it goes too"));
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  const NimCut *cut = &move->cuts[0];
  guint line = cut->row - part->first_row;

  if (move->n_cuts > 1 || cut->kept + cut->taken != part->rows[line])
    return fail_several_bites (error);
  return check_bite (part, line, cut->kept, error);
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  guint64 count = move->n_cuts > 0 ? move->cuts[0].taken + 1 : 1;

  for (guint line = move->n_cuts > 0 ? move->cuts[0].row - part->first_row : 0; line < part->n_rows;
       line++, count = 1) {
    if ((line > 0 || count < part->rows[0]) && nim_move_set_take (move, part, line, count))
      return TRUE;
  }

  return FALSE;
}

static void
bite (guint64 *rows, guint n_rows, guint line, guint64 column)
{
  for (; line < n_rows; line++)
    rows[line] = MIN (rows[line], column);
}

static void
apply (const NimPart *part, const NimMove *move, NimRemains *remains)
{
  bite (remains->rows, remains->n_rows, move->cuts[0].row - part->first_row, move->cuts[0].kept);
}

static char *
dup_move_words (const NimPart *part, const NimMove *move, NimPhrase phrase)
{
  return g_strdup_printf (
      NIM_CHOOSE_PHRASE (phrase,
                         /* Translators: a move in a bar of chocolate. Both are numbers. */
                         _ ("Bite at row %u, column %s"),
                         /* Translators: within a sentence. Both are numbers. */
                         _ ("bite at row %u, column %s"),
                         /* Translators: both are numbers. */
                         _ ("bites at row %u, column %s"),
                         /* Translators: both are numbers. */
                         _ ("took a bite at row %u, column %s"),
                         /* Translators: follows "After". Both are numbers. */
                         _ ("biting at row %u, column %s")),
      move->cuts[0].row - part->first_row + 1, NIM_NUMBER (move->cuts[0].kept + 1));
}

static char *
dup_cut_words (const NimPart *part, const NimCut *cut, NimPhrase phrase)
{
  /* Translators: a label on a bar of chocolate. Both are numbers. */
  return g_strdup_printf (_ ("row %u, column %s"), cut->row - part->first_row + 1,
                          NIM_NUMBER (cut->kept + 1));
}

static NimRule *
parse (const NimRuleClass *klass, const char *parameter, NimSpan *where, GError **error)
{
  return nim_rule_new (klass, NULL, nim_chomp_values_new ());
}

static gboolean
value (const NimPart *part, NimBudget *budget, guint64 *result)
{
  return nim_chomp_values_find (part->rule->data, part, budget, result);
}

static gboolean
fail_too_large (GError **error)
{
  /* Translators: the numbers are 100 and 1000. */
  return nim_fail (error, NIM_ERROR_LIMIT, _ ("The limit for Chomp is %u rows of %u pieces."),
                   MOST_ROWS, LONGEST_ROW);
}

static gboolean
check_rows (const NimPart *part, GError **error)
{
  for (guint line = 1; line < part->n_rows; line++) {
    if (part->rows[line] > part->rows[line - 1])
      return nim_fail (
          error, NIM_ERROR_SYNTAX,
          /* Translators: the numbers of two rows. */
          _ ("In Chomp the rows never grow longer downwards, but row %u is longer than "
             "row %u. Put the longest first, or write a whole bar like chomp 3x4."),
          line + 1, line);
  }
  if (part->rows[0] == 0)
    return nim_fail (error, NIM_ERROR_SYNTAX, _ ("A bar needs at least its poisoned piece."));

  return (part->n_rows <= MOST_ROWS && part->rows[0] <= LONGEST_ROW) || fail_too_large (error);
}

/* Reads "3x4". */
static gboolean
read_rows (const NimRule *rule, const char *text, GArray *rows, NimSpan *where, GError **error)
{
  g_auto (GStrv) sides = g_regex_split_simple ("^\\s*([0-9]+)\\s*(?:[x×х*]|by)\\s*([0-9]+)\\s*$",
                                               text, G_REGEX_CASELESS, 0);
  guint64 height;
  guint64 width;

  if (g_strv_length (sides) < 3)
    return TRUE;

  *where = (NimSpan){ 0, strlen (text) };
  height = g_ascii_strtoull (sides[1], NULL, 10);
  width = height > 0 ? g_ascii_strtoull (sides[2], NULL, 10) : 0;
  if (height > MOST_ROWS || width > LONGEST_ROW)
    return fail_too_large (error);

  while (rows->len < MAX (height, 1))
    g_array_append_val (rows, width);
  return TRUE;
}

static gboolean
check_size (const NimPart *part, GError **error)
{
  return (part->n_rows <= MOST_ROWS_DRAWN && nim_sites_get_room (part) <= LONGEST_ROW_DRAWN) ||
         nim_fail (error, NIM_ERROR_LIMIT,
                   /* Translators: the numbers are 20 and 40. */
                   _ ("On the board, the limit for Chomp is %u rows of %u pieces."),
                   MOST_ROWS_DRAWN, LONGEST_ROW_DRAWN);
}

/* How many sites one line has, with its spare one. */
static guint
get_stride (const NimPart *part)
{
  return (guint) nim_sites_get_room (part) + 1;
}

static void
describe (const NimPart *part, NimSites *sites)
{
  guint stride = get_stride (part);

  for (guint site = 0; site < (part->n_rows + 1) * stride; site++) {
    guint x = site % stride;
    guint y = site / stride;

    nim_sites_add_site (sites, g_strdup (""), x, y, x + 1 == stride || y == part->n_rows);
    if (y < part->n_rows && x < part->rows[y])
      nim_sites_add_piece (sites, y * (LONGEST_ROW_DRAWN + 1) + x, site, part->first_row + y,
                           site == 0 ? NIM_LOOK_POISON : NIM_LOOK_CHOCOLATE);
  }
}

static char *
dup_spoken (const NimPart *part, guint site)
{
  guint x = site % get_stride (part);
  guint y = site / get_stride (part);

  if (site == 0)
    return g_strdup (_ ("Row 1, column 1, poison"));
  return g_strdup_printf (check_bite (part, y, x, NULL)
                              /* Translators: read by a screen reader. Both are numbers. */
                              ? _ ("Row %u, column %u, chocolate")
                              /* Translators: read by a screen reader. Both are numbers. */
                              : _ ("Row %u, column %u, empty"),
                          y + 1, x + 1);
}

static gboolean
pick (const NimPart *part, const guint *picks, guint n_picks, NimMove *move, GError **error)
{
  guint x = picks[0] % get_stride (part);
  guint y = picks[0] / get_stride (part);

  if (n_picks > 1)
    return fail_several_bites (error);
  return check_bite (part, y, x, error) && nim_move_set_take (move, part, y, part->rows[y] - x);
}

static guint
list_picks (const NimPart *part, const NimMove *move, guint *picks)
{
  picks[0] = (move->cuts[0].row - part->first_row) * get_stride (part) + (guint) move->cuts[0].kept;
  return 1;
}

static char *
dup_pointer (const NimPart *part, guint index)
{
  /* Translators: a hint. %u is the number of a row of chocolate. */
  return g_strdup_printf (_ ("Bite in row %u"), index + 1);
}

/* A piece is bitten off, and an empty place makes the bar grow up to it. */
static gboolean
edit (const NimPart *part, NimSiteEdit kind, guint site, guint other, NimDraft *draft,
      GError **error)
{
  guint x = site % get_stride (part);
  guint y = site / get_stride (part);
  gboolean grows = kind == NIM_SITE_TOUCH && (y >= part->n_rows || x >= part->rows[y]);
  guint64 *rows;

  if (!grows && !check_bite (part, y, x, error))
    return FALSE;
  if (y == part->n_rows)
    g_array_append_vals (draft->rows, &(guint64){ 0 }, 1);

  rows = &g_array_index (draft->rows, guint64, 0);
  if (!grows)
    bite (rows, draft->rows->len, y, x);
  for (guint line = 0; grows && line <= y; line++)
    rows[line] = MAX (rows[line], x + 1);
  while (rows[draft->rows->len - 1] == 0)
    g_array_set_size (draft->rows, draft->rows->len - 1);

  draft->new_rule = parse (part->rule->klass, NULL, NULL, NULL);
  draft->new_rule->room = rows[0];
  return TRUE;
}

static const NimSiteRule sites = {
  .kind = NIM_SITES_BAR,
  .hidden_class = &nim_rule_class_nim,
  .check_size = check_size,
  .describe = describe,
  .dup_spoken = dup_spoken,
  .pick = pick,
  .list_picks = list_picks,
  .dup_pointer = dup_pointer,
  .edit = edit,
  .edit_prompt = N_ ("Pick a piece to bite it off, or an empty place to make the bar reach it."),
  .read_rows = read_rows,
  .add_patterns = nim_chomp_patterns_add,
};

const NimRuleClass nim_rule_class_chomp = {
  .keyword = "chomp",
  .rows_form_one_game = TRUE,
  .title = N_ ("Chomp"),
  .summary = N_ ("Eat a piece, and everything to its right and below it. Nobody may eat the "
                 "poison."),
  /* Translators: a short label for a bar of chocolate. */
  .label = N_ ("take a bite"),
  .example = "chomp(5,5,5)",
  .instruction = N_ ("Pick the piece where your bite starts."),
  .check = check,
  .next_move = next_move,
  .apply = apply,
  .dup_move_words = dup_move_words,
  .dup_cut_words = dup_cut_words,
  .count_positions = nim_chomp_values_count_shapes,
  .value = value,
  .parse = parse,
  .free_data = (GDestroyNotify) nim_chomp_values_free,
  .check_rows = check_rows,
  .sites = &sites,
};
