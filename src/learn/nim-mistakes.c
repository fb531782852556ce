#include "learn/nim-mistakes.h"

#include "learn/tasks/nim-tasks.h"
#include "solver/nim-misere.h"

static gboolean
is_move (const NimAttempt *attempt, NimAnswer answer)
{
  return answer.kind == NIM_ANSWER_MOVE &&
         (attempt->task->klass == &nim_task_move || attempt->task->klass == &nim_task_all_moves);
}

/* Whether @answer judges the position, and calls it lost exactly if @lost. */
static gboolean
judges (const NimAttempt *attempt, NimAnswer answer, gboolean lost)
{
  return attempt->task->klass == &nim_task_judge && answer.kind == NIM_ANSWER_CHOICE &&
         (answer.count == NIM_CHOICE_LOSE) == lost;
}

static gboolean
gives (const NimAttempt *attempt, NimAnswer answer, NimAsk ask)
{
  return attempt->task->klass == &nim_task_number && attempt->task->variant == ask &&
         answer.kind == NIM_ANSWER_NUMBER;
}

static guint64
add_sizes (const NimPosition *position)
{
  guint64 sum = 0;

  for (guint row = 0; row < position->n_rows; row++)
    sum ^= position->rows[row];
  return sum;
}

/* The position after @answer, or NULL if it is not a legal move. */
static NimPosition *
dup_result (const NimAttempt *attempt, NimAnswer answer)
{
  g_autoptr (NimMove) move = nim_answer_dup_move (&answer, attempt->position);

  return move != NULL && nim_move_check (move, attempt->position, NULL)
             ? nim_move_apply (move, attempt->position)
             : NULL;
}

/* Whether @answer, legal or not, shortens one row to a size that is lost under today's rule. */
static gboolean
leaves_lost_size (NimAttempt *attempt, NimAnswer answer)
{
  const NimPosition *position = attempt->position;
  const NimCut *cut = answer.cuts;
  g_autoptr (NimPosition) shorter = NULL;

  if (!is_move (attempt, answer) || nim_position_has_joined_rows (position) || cut->taken == 0 ||
      cut->kept + cut->taken != position->rows[cut->row])
    return FALSE;

  shorter = nim_position_with_row (position, cut->row, cut->kept);
  return nim_attempt_is_lost (attempt, shorter);
}

/* Whether @answer is what the ordinary rule gives when every row is taken for a Nim row. */
static gboolean
follows_plain_nim (NimAttempt *attempt, NimAnswer answer)
{
  g_autoptr (NimPosition) result = is_move (attempt, answer) ? dup_result (attempt, answer) : NULL;
  guint64 sum = add_sizes (attempt->position);

  return (result != NULL && add_sizes (result) == 0) || judges (attempt, answer, sum == 0) ||
         (gives (attempt, answer, NIM_ASK_VALUE) && answer.count == sum);
}

static gboolean
is_ordinary_nim (const NimAttempt *attempt)
{
  return !attempt->position->misere && nim_position_is_plain_nim (attempt->position);
}

static gboolean
takes_the_sum (NimAttempt *attempt, NimAnswer answer)
{
  return is_move (attempt, answer) && is_ordinary_nim (attempt) &&
         answer.cuts[0].taken == add_sizes (attempt->position);
}

static gboolean
plays_largest_row (NimAttempt *attempt, NimAnswer answer)
{
  guint64 longest = nim_position_get_longest_row (attempt->position);

  return is_move (attempt, answer) && is_ordinary_nim (attempt) &&
         attempt->position->rows[answer.cuts[0].row] == longest &&
         (longest ^ add_sizes (attempt->position)) > longest;
}

static gboolean
carries (NimAttempt *attempt, NimAnswer answer)
{
  guint64 total = nim_position_count_matches (attempt->position);

  return is_ordinary_nim (attempt) &&
         (judges (attempt, answer, total % 2 == 0) ||
          (gives (attempt, answer, NIM_ASK_VALUE) && answer.count == total));
}

static gboolean
uses_size (NimAttempt *attempt, NimAnswer answer)
{
  return !attempt->position->misere && !nim_position_is_plain_nim (attempt->position) &&
         nim_position_find_theory (attempt->position) == NULL &&
         follows_plain_nim (attempt, answer);
}

static gboolean
adds_joined_rows (NimAttempt *attempt, NimAnswer answer)
{
  return !attempt->position->misere && nim_position_has_joined_rows (attempt->position) &&
         follows_plain_nim (attempt, answer);
}

static gboolean
forgets_change (NimAttempt *attempt, NimAnswer answer)
{
  g_autoptr (NimPosition) result = is_move (attempt, answer) ? dup_result (attempt, answer) : NULL;

  return result != NULL &&
         nim_position_get_rule (attempt->position, answer.cuts[0].row)
             ->klass->remembers_last_move &&
         leaves_lost_size (attempt, answer);
}

static gboolean
ignores_reach (NimAttempt *attempt, NimAnswer answer)
{
  g_autoptr (NimPosition) result = is_move (attempt, answer) ? dup_result (attempt, answer) : NULL;

  return result == NULL && nim_position_find_theory (attempt->position) == NULL &&
         leaves_lost_size (attempt, answer);
}

/* Says "that is all" when just the moves that raise a value are missing. */
static gboolean
only_lowers (NimAttempt *attempt, NimAnswer answer)
{
  g_autoptr (NimAnalysis) analysis = NULL;
  guint lowering = 0;

  if (attempt->task->klass != &nim_task_all_moves || answer.kind != NIM_ANSWER_CHOICE ||
      attempt->position->misere || nim_position_has_joined_rows (attempt->position) ||
      nim_position_find_theory (attempt->position) != NULL)
    return FALSE;

  analysis = nim_solver_analyse (attempt->solver, attempt->position);
  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];
    guint64 value = g_array_index (analysis->values, guint64, move->cuts[0].row);

    if ((value ^ analysis->value) > value)
      continue;
    lowering++;
    if (attempt->found->len > 0 && !nim_attempt_has_found (attempt, move))
      return FALSE;
  }

  return lowering < analysis->winning_moves->len &&
         (attempt->found->len > 0 || attempt->tone != NIM_TONE_WRONG);
}

static gboolean
cancels_wins (NimAttempt *attempt, NimAnswer answer)
{
  guint wins = 0;

  if (attempt->position->n_parts < 2)
    return FALSE;

  for (guint i = 0; i < attempt->position->n_parts; i++)
    wins += nim_solver_get_value (attempt->solver, &attempt->position->parts[i]) != 0;

  return !attempt->position->misere && wins == 2 && judges (attempt, answer, TRUE);
}

static gboolean
counts_empty_rows (NimAttempt *attempt, NimAnswer answer)
{
  const NimPosition *position = attempt->position;
  NimMisereCount count;

  return position->misere && nim_misere_count (position, &count) && count.long_rows == 0 &&
         count.singles < position->n_rows && judges (attempt, answer, position->n_rows % 2 == 1);
}

static gboolean
switches_late (NimAttempt *attempt, NimAnswer answer)
{
  return attempt->position->misere && nim_position_is_plain_nim (attempt->position) &&
         follows_plain_nim (attempt, answer);
}

static gboolean
multiplies_period (NimAttempt *attempt, NimAnswer answer)
{
  guint64 period =
      gives (attempt, answer, NIM_ASK_PERIOD) ? attempt->task->klass->solve (attempt).count : 0;

  return period > 0 && answer.count > period && answer.count % period == 0;
}

/* Where an answer fits several, the first is named, so the more telling come first. */
static const NimMistake mistakes[] = {
  { "unreachable", "adding-games",
    N_ ("That size has the right value, but this row’s rule cannot reach it."), ignores_reach },
  { "takes-the-sum", "winning-move",
    N_ ("It looks as if you took as many matches as the nim-sum. Instead, change a row to its size "
        "⊕ the nim-sum."),
    takes_the_sum },
  { "largest-row", "all-winning-moves",
    N_ ("It looks as if you went for the largest row. Only a row with a 1 in the leftmost odd "
        "column can win."),
    plays_largest_row },
  { "two-wins-cancel", "win-or-lose",
    N_ ("It looks as if you took two winning rows to cancel. They do only when their values are "
        "equal."),
    cancels_wins },
  { "carries", "nim-sum",
    N_ ("It looks as if you went by the ordinary total. Each column is counted by itself, and "
        "nothing is carried."),
    carries },
  { "several-rows", NULL,
    N_ ("It looks as if you used the nim-sum of all the rows. That fails where one move can change "
        "several rows."),
    adds_joined_rows },
  { "changed-rule", NULL,
    N_ ("It looks as if you forgot that your move sets how many your opponent may take."),
    forgets_change },
  { "size-as-value", "mex",
    N_ ("It looks as if you used a row’s size as its value. That holds only in a Nim row."),
    uses_size },
  { "only-lowers", "worked-example",
    N_ ("It looks as if you tried only to lower a value. A row with another rule can also move to "
        "a higher one."),
    only_lowers },
  { "empty-rows", "misere",
    N_ ("It looks as if you counted the empty rows. Only rows that hold a match count."),
    counts_empty_rows },
  { "late-endgame", "misere",
    N_ ("It looks as if you kept to the nim-sum. The last match loses, so in the endgame leave an "
        "odd number of single matches."),
    switches_late },
  { "period-multiple", "repeating-values",
    N_ ("That is a multiple of the period. The period is the shortest block that repeats."),
    multiplies_period },
};

const NimMistake *
nim_mistakes_list (guint *n_mistakes)
{
  *n_mistakes = G_N_ELEMENTS (mistakes);
  return mistakes;
}

const NimMistake *
nim_diagnose (NimAttempt *attempt, NimAnswer answer)
{
  if (attempt->position == NULL || attempt->task->theory != NIM_LESSON_LEVEL_NIM_SUM)
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    if (mistakes[i].leads_to (attempt, answer))
      return &mistakes[i];
  }

  return NULL;
}

static gboolean
is_right (NimAttempt *attempt, NimAnswer answer)
{
  g_autoptr (NimPosition) result = NULL;
  NimAnswer wanted;

  if (answer.kind == NIM_ANSWER_MOVE) {
    result = dup_result (attempt, answer);
    return result != NULL && nim_attempt_is_lost (attempt, result);
  }

  wanted = attempt->task->klass->solve (attempt);
  return wanted.kind == answer.kind && wanted.count == answer.count;
}

gboolean
nim_mistake_is_exposed (const NimMistake *mistake, NimAttempt *attempt)
{
  g_autoptr (GArray) answers = nim_attempt_list_answers (attempt);
  gboolean misleads = FALSE;

  for (guint i = 0; i < answers->len; i++) {
    NimAnswer answer = g_array_index (answers, NimAnswer, i);

    if (!mistake->leads_to (attempt, answer))
      continue;
    if (is_right (attempt, answer))
      return FALSE;
    misleads = TRUE;
  }

  return misleads;
}
