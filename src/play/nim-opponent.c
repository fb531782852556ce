#include "play/nim-opponent.h"

#include "base/nim-random.h"

/* A row may have 10^18 moves, so only the first few of each part are ever looked at. */
#define MAX_CANDIDATES 120U
#define MAX_REPLIES_COUNTED 200U

/* A level plays perfectly in a position with few matches, or with few rows. In a larger one it
 * looks for the best move only with some chance, and otherwise plays by a rule of thumb. */
static const struct {
  const char *name;
  guint64 matches_in_sight;
  guint rows_in_sight;
  double chance;
} levels[] = {
  [NIM_OPPONENT_NONE] = { "none", 0, 0, 0 },
  [NIM_OPPONENT_EASY] = { "easy", 4, 1, 0 },
  [NIM_OPPONENT_MEDIUM] = { "medium", 7, 2, 0.3 },
  [NIM_OPPONENT_HARD] = { "hard", 10, 2, 0.75 },
  [NIM_OPPONENT_PERFECT] = { "perfect", G_MAXUINT64, G_MAXUINT, 1 },
};

const char *
nim_opponent_to_string (NimOpponent opponent)
{
  return levels[opponent].name;
}

gboolean
nim_opponent_parse (const char *text, NimOpponent *opponent)
{
  for (guint i = 0; i < G_N_ELEMENTS (levels); i++) {
    if (g_ascii_strcasecmp (text, levels[i].name) == 0) {
      *opponent = (NimOpponent) i;
      return TRUE;
    }
  }

  return FALSE;
}

/* The first @limit moves of every part. @moves may be NULL, to count them only. */
static guint
list_moves (const NimPosition *position, guint limit, GPtrArray *moves)
{
  g_auto (NimMoveIter) iter = { .position = position };
  guint part = 0;
  guint in_part = 0;
  guint total = 0;

  while (nim_move_iter_next (&iter)) {
    in_part = iter.part == part ? in_part + 1 : 1;
    part = iter.part;
    total++;
    if (moves != NULL)
      g_ptr_array_add (moves, nim_move_copy (iter.move));
    if (in_part == limit)
      nim_move_iter_skip_part (&iter);
  }

  return total;
}

static GPtrArray *
list_candidates (const NimPosition *position)
{
  GPtrArray *moves = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_move_free);
  guint live = list_moves (position, 1, NULL);

  list_moves (position, MAX (MAX_CANDIDATES / MAX (live, 1), 1), moves);
  return moves;
}

static NimMove *
pick (GPtrArray *moves, GRand *random)
{
  return nim_move_copy (moves->pdata[nim_random_below (random, moves->len)]);
}

/* The share of the moves in @position that win. Where that is not known it counts as small, since
 * the other player will hardly know either. */
static double
measure_risk (NimSolver *solver, NimPosition *position)
{
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  guint replies = list_moves (position, MAX_REPLIES_COUNTED, NULL);

  if (analysis->outcome != NIM_OUTCOME_WIN)
    return analysis->outcome == NIM_OUTCOME_LOSS ? -1 : 0;
  return replies > 0 ? (double) analysis->winning_moves->len / replies : 2;
}

/* In a lost position: the move with the smallest share of winning replies, and then the longest
 * game. */
static NimMove *
resist (NimSolver *solver, const NimPosition *position)
{
  g_autoptr (GPtrArray) moves = list_candidates (position);
  const NimMove *best = moves->pdata[0];
  double least_risk = G_MAXDOUBLE;

  for (guint i = 0; i < moves->len; i++) {
    const NimMove *move = moves->pdata[i];
    g_autoptr (NimPosition) result = nim_move_dup_result (move, position);
    double risk = measure_risk (solver, result);

    if (risk < least_risk || (risk <= least_risk && move->cuts[0].taken < best->cuts[0].taken)) {
      best = move;
      least_risk = risk;
    }
  }

  return nim_move_copy (best);
}

/* What people do when they cannot see the end: copy another row's length, or take a good handful
 * from the longest row, or just take something. */
static NimMove *
guess (const NimPosition *position, GRand *random)
{
  g_autoptr (GPtrArray) moves = list_candidates (position);
  guint64 other = position->rows[nim_random_below (random, position->n_rows)];
  guint64 longest = nim_position_get_longest_row (position);
  guint64 count = g_rand_boolean (random) ? longest - other
                                          : longest / (guint64) nim_random_between (random, 2, 4);
  g_autoptr (NimMove) move = NULL;
  guint row = 0;

  while (position->rows[row] != longest)
    row++;
  /* The first few moves of a game of several rows may all be in one of them. */
  if (position->n_rows > position->n_parts && g_rand_boolean (random)) {
    row = nim_random_below (random, position->n_rows);
    count = position->rows[row] / (guint64) nim_random_between (random, 1, 3);
  }
  move = nim_move_new_take (position, row, count);

  if (nim_random_below (random, 3) > 0 && nim_move_check (move, position, NULL))
    return g_steal_pointer (&move);
  return pick (moves, random);
}

/* In a lost position the tutor varies its moves, so that the learner's plan meets more than one,
 * and leaves enough for the game to go on. It goes by the position alone, so a whole class meets
 * the same replies. */
static NimMove *
teach (NimSolver *solver, NimPosition *position)
{
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) nim_position_count_matches (position));
  g_autoptr (GPtrArray) moves = list_candidates (position);

  if (analysis->winning_moves->len > 0)
    return pick (analysis->winning_moves, random);

  for (guint i = moves->len; i-- > 1;) {
    const NimCut *cut = ((NimMove *) moves->pdata[i])->cuts;

    if (cut->taken > cut->kept + 1)
      g_ptr_array_remove_index (moves, i);
  }
  return pick (moves, random);
}

/* A Nim row has a move for each match, so a board of sites counts its moves instead. */
static guint64
count_matches (const NimPart *part, guint row)
{
  g_autoptr (NimPosition) alone = NULL;

  if (part->rule->klass->sites == NULL)
    return MIN (part->rows[row - part->first_row], G_MAXUINT32);
  if (row > part->first_row)
    return 0;

  alone = nim_position_new (part, 1, FALSE);
  return list_moves (alone, MAX_CANDIDATES, NULL);
}

static gboolean
is_in_sight (NimOpponent opponent, const NimPosition *position)
{
  guint64 matches = 0;
  guint live = 0;
  gboolean plain = TRUE;

  for (guint row = 0; row < position->n_rows; row++) {
    const NimPart *part = &position->parts[nim_position_find_part (position, row)];

    if (!nim_part_has_move (part))
      continue;
    live++;
    matches += count_matches (part, row);
    plain = plain && part->rule->klass->is_nim;
  }

  return matches <= levels[opponent].matches_in_sight ||
         (plain && live <= levels[opponent].rows_in_sight);
}

NimMove *
nim_opponent_choose (NimOpponent opponent, NimSolver *solver, NimPosition *position, GRand *random,
                     gboolean *ran_out)
{
  g_autoptr (NimAnalysis) analysis = NULL;

  g_return_val_if_fail (opponent != NIM_OPPONENT_NONE && !nim_position_is_over (position), NULL);

  if (ran_out != NULL)
    *ran_out = FALSE;
  if (list_moves (position, 1, NULL) == 0)
    return NULL;
  if (opponent == NIM_OPPONENT_TUTOR)
    return teach (solver, position);
  if (!is_in_sight (opponent, position) && g_rand_double (random) >= levels[opponent].chance)
    return guess (position, random);

  analysis = nim_solver_dup_analysis (solver, position);
  if (analysis->winning_moves->len > 0)
    return pick (analysis->winning_moves, random);
  if (analysis->outcome == NIM_OUTCOME_LOSS)
    return resist (solver, position);

  if (ran_out != NULL)
    *ran_out = TRUE;
  return guess (position, random);
}
