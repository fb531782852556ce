/* Under every rule with sites, the board shows the position, picking reaches exactly the legal
 * moves, editing gives positions that can be typed, and the hidden rows play like the board. */

#include "game/nim-move-words.h"
#include "game/nim-sites.h"
#include "rules/nim-registry.h"
#include "support/sample.h"

#define CASES 40

typedef void (*Check) (const BruteGame *game, NimPosition *position);

typedef struct {
  const char *keyword;
  Check check;
} Case;

static const NimSitePiece *
find_piece (const NimSites *board, guint id)
{
  for (guint i = 0; i < board->pieces->len; i++) {
    if (g_array_index (board->pieces, NimSitePiece, i).id == id)
      return &g_array_index (board->pieces, NimSitePiece, i);
  }

  return NULL;
}

/* The sites stay as they were, no piece appears, and the one on the first pick changes. */
static void
check_change (const NimPosition *position, const NimSites *board, const NimMove *move)
{
  g_autoptr (NimPosition) result = nim_move_dup_result (move, position);
  g_autoptr (NimSites) after = nim_sites_new (result->parts);
  guint picks[NIM_MAX_PICKS];
  guint changed = 0;

  nim_sites_list_picks (position->parts, move, picks);
  assert_in (position, after->sites->len == board->sites->len);
  for (guint i = 0; i < after->pieces->len; i++)
    assert_in (position, find_piece (board, g_array_index (after->pieces, NimSitePiece, i).id));
  for (guint i = 0; i < board->pieces->len; i++) {
    const NimSitePiece *piece = &g_array_index (board->pieces, NimSitePiece, i);
    const NimSitePiece *now = find_piece (after, piece->id);

    changed += piece->site == picks[0] &&
               (now == NULL || now->site != piece->site || now->look != piece->look);
  }
  assert_in (position, changed == 1);
}

static void
check_board (const BruteGame *game, NimPosition *position)
{
  g_autofree char *notation = nim_position_to_string (position);
  g_autoptr (NimPosition) typed = sample_parse (notation);
  g_autoptr (NimSites) board = nim_sites_new (typed->parts);
  g_auto (NimMoveIter) iter = { .position = typed };

  for (guint i = 0; i < board->pieces->len; i++) {
    const NimSitePiece *piece = &g_array_index (board->pieces, NimSitePiece, i);

    assert_in (position, find_piece (board, piece->id) == piece && piece->row < position->n_rows);
    assert_in (position, !g_array_index (board->sites, NimSite, piece->site).spare);
  }
  for (guint site = 0; site < board->sites->len; site++) {
    g_autofree char *spoken = nim_sites_dup_spoken (typed->parts, site);

    assert_in (position, *spoken != '\0');
  }
  while (nim_move_iter_next (&iter))
    check_change (typed, board, iter.move);
}

/* Tries every site after @picks, and collects the moves that come of it. */
static void
try_picks (NimPosition *position, guint n_sites, guint *picks, guint n_picks, GHashTable *found)
{
  gboolean goes_on = FALSE;

  for (guint site = 0; n_picks < NIM_MAX_PICKS && site < n_sites; site++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (NimMove) move = NULL;

    picks[n_picks] = site;
    if (!nim_sites_pick (position, 0, picks, n_picks + 1, &move, &error)) {
      assert_in (position, error->code == NIM_ERROR_ILLEGAL_MOVE && *error->message != '\0');
      continue;
    }

    goes_on = TRUE;
    assert_in (position, nim_sites_get_prompt (position->parts, n_picks) != NULL);
    assert_in (position, move != NULL || nim_sites_can_pick_more (position, 0, picks, n_picks + 1));
    if (move != NULL)
      g_hash_table_add (found, nim_move_to_string (move, position));
    try_picks (position, n_sites, picks, n_picks + 1, found);
  }
  assert_in (position, nim_sites_can_pick_more (position, 0, picks, n_picks) == goes_on);
}

static void
check_picks (const BruteGame *game, NimPosition *position)
{
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (NimSites) board = nim_sites_new (position->parts);
  g_autoptr (GArray) options = brute_options (game);
  guint picks[NIM_MAX_PICKS];

  try_picks (position, board->sites->len, picks, 0, found);
  assert_in (position, g_hash_table_size (found) == options->len);
  for (guint i = 0; i < options->len; i++) {
    const char *text = g_array_index (options, BruteOption, i).move;
    g_autoptr (NimMove) move = sample_move (text, position);
    g_autoptr (NimMove) picked = NULL;
    guint n_picks = nim_sites_list_picks (position->parts, move, picks);

    assert_in (position, g_hash_table_contains (found, text));
    assert_in (position, nim_sites_pick (position, 0, picks, n_picks, &picked, NULL));
    assert_in (position, nim_move_equal (picked, move));
  }
}

/* No two moves have the same words, in any phrase. */
static void
check_words (const BruteGame *game, NimPosition *position)
{
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (NimMoveIter) iter = { .position = position };

  while (nim_move_iter_next (&iter)) {
    for (NimPhrase phrase = NIM_PHRASE_ORDER; phrase <= NIM_PHRASE_GERUND; phrase++)
      assert_in (position,
                 g_hash_table_add (said, nim_move_dup_words (iter.move, position, phrase)));
  }
}

static void
try_edit (NimPosition *position, NimSiteEdit edit, guint site, guint other)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) edited = nim_sites_edit (position, 0, edit, site, other, &error);
  g_autofree char *notation = edited != NULL ? nim_position_to_string (edited) : NULL;
  g_autoptr (NimPosition) typed = edited != NULL ? sample_parse (notation) : NULL;

  if (edited == NULL)
    assert_in (position, *error->message != '\0');
  else
    assert_in (position,
               nim_position_equal (typed, edited) && !nim_position_equal (edited, position));
}

static void
check_edits (const BruteGame *game, NimPosition *position)
{
  g_autoptr (NimSites) board = nim_sites_new (position->parts);

  for (guint site = 0; site < board->sites->len; site++) {
    try_edit (position, NIM_SITE_TOUCH, site, NIM_NO_SITE);
    try_edit (position, NIM_SITE_CLEAR, site, NIM_NO_SITE);
    for (guint other = 0; board->kind == NIM_SITES_GRAPH && other < board->sites->len; other++)
      try_edit (position, NIM_SITE_LINK, site, other);
  }
}

/* What the explanation claims: each hidden row can be brought to each smaller size. */
static void
check_hidden_rows (const BruteGame *game, NimPosition *position)
{
  g_autoptr (GArray) hidden = nim_sites_dup_hidden_rows (position->parts);
  guint64 sum = 0;

  for (guint i = 0; hidden != NULL && i < hidden->len; i++) {
    const NimHiddenRow *row = &g_array_index (hidden, NimHiddenRow, i);
    g_auto (NimMoveIter) iter = { .position = position };
    guint64 reached = 0;

    while (nim_move_iter_next (&iter)) {
      BruteGame after = *game;
      NimHiddenRow moved;

      sample_play (&after, iter.move, position);
      assert_in (position, nim_sites_find_hidden_row (position->parts, iter.move, &moved));
      if (moved.site == row->site)
        reached |= nim_bit ((guint) row->size ^ brute_value (game) ^ brute_value (&after));
    }
    assert_in (position, (reached & (2 * nim_bit ((guint) row->size) - 1)) ==
                             nim_bit ((guint) row->size) - 1);
    sum ^= row->size;
  }
  assert_in (position, hidden == NULL || sum == brute_value (game));
}

static void
run_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (GRand) random = sample_random ();

  for (guint done = 0; done < CASES;) {
    BruteGame game =
        sample_game (&(SampleFamily){ .kind = SAMPLE_RULE, .keyword = self->keyword }, random);
    g_autoptr (NimPosition) position = game.n_parts == 1 ? sample_position (&game) : NULL;

    if (position != NULL) {
      self->check (&game, position);
      done++;
    }
  }
}

static void
add_cases (const char *name, Check check)
{
  guint n_classes;
  const NimRuleClass *const *classes = nim_registry_list (&n_classes);

  for (guint i = 0; i < n_classes; i++) {
    g_autofree char *path = g_strdup_printf ("/conformance/%s/%s", name, classes[i]->keyword);
    Case added = { classes[i]->keyword, check };

    if (classes[i]->sites != NULL)
      g_test_add_data_func_full (path, g_memdup2 (&added, sizeof added), run_case, g_free);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_cases ("board", check_board);
  add_cases ("picks", check_picks);
  add_cases ("words", check_words);
  add_cases ("edits", check_edits);
  add_cases ("hidden-rows", check_hidden_rows);

  return g_test_run ();
}
