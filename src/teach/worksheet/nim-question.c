#include "teach/worksheet/nim-question.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-graph.h"
#include "game/nim-move-words.h"
#include "learn/nim-attempt.h"
#include "teach/export/nim-captions.h"
#include "teach/worksheet/nim-destinations.h"
#include "teach/worksheet/nim-working.h"

#define LONGEST_RESULT 48

static const char *const wordings[NIM_QUESTION_OWN + 1] = {
  [NIM_QUESTION_WHO_WINS] = N_ ("Who wins with best play? Show why."),
  [NIM_QUESTION_ONE_MOVE] = N_ ("Find a winning move."),
  [NIM_QUESTION_ALL_MOVES] = N_ ("Find every winning move."),
  [NIM_QUESTION_WHO_AND_ONE_MOVE] =
      N_ ("Who wins with best play? Find a winning move, if there is one."),
  [NIM_QUESTION_WHO_AND_ALL_MOVES] =
      N_ ("Who wins with best play? Find every winning move, if there is one."),
};

/* Any other number would need a picture that gives it away, or a row that is not on the sheet. */
static const struct {
  const char *element;
  const char *ask;
  NimQuestionKind kind;
} drill_kinds[] = {
  { "judge", NULL, NIM_QUESTION_WHO_WINS },      { "move", NULL, NIM_QUESTION_ONE_MOVE },
  { "all-moves", NULL, NIM_QUESTION_ALL_MOVES }, { "number", "value", NIM_QUESTION_VALUE },
  { "number", "period", NIM_QUESTION_PERIOD },
};

static gsize
find_kind (const NimDrill *drill)
{
  gsize i = 0;

  while (i < G_N_ELEMENTS (drill_kinds) && !(g_str_equal (drill_kinds[i].element, drill->element) &&
                                             g_strcmp0 (drill_kinds[i].ask, drill->ask) == 0))
    i++;
  return i;
}

gboolean
nim_question_can_ask (const NimDrill *drill)
{
  return find_kind (drill) < G_N_ELEMENTS (drill_kinds);
}

static char *
dup_identity (const NimPosition *position)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (NimPart));
  g_autofree guint64 *rows = g_new (guint64, position->n_rows);
  g_autoptr (NimPosition) sorted = NULL;

  for (guint i = 0; i < position->n_parts; i++) {
    NimPart part = position->parts[i];

    if (part.rule->klass->rows_are_unordered) {
      nim_part_sort_rows (&part, rows + part.first_row);
      part.rows = rows + part.first_row;
    }
    g_array_append_val (parts, part);
  }

  g_array_sort (parts, (GCompareFunc) nim_part_compare);
  sorted = nim_position_new (&g_array_index (parts, NimPart, 0), parts->len, position->misere);
  return nim_position_to_string (sorted);
}

NimQuestion *
nim_question_new_from_drill (const NimDrill *drill, guint level, GRand *random, GHashTable *memo)
{
  g_autoptr (NimTask) task = nim_drill_new_task (drill, level, NULL, random, memo);
  NimPosition *position = task->spec.position;
  NimQuestion *self = g_new0 (NimQuestion, 1);

  self->kind = drill_kinds[find_kind (drill)].kind;
  self->frame = nim_frame_new (position);
  self->identity = self->kind == NIM_QUESTION_PERIOD ? g_strdup (position->parts[0].rule->notation)
                                                     : dup_identity (position);

  if (wordings[self->kind] != NULL) {
    self->text = g_strdup (_ (wordings[self->kind]));
  } else {
    g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

    self->text = g_strdup (nim_attempt_get_prompt (attempt)->question);
    self->number = task->klass->solve (attempt).count;
  }

  return self;
}

/* Whether @title seems to quote the sizes of @position, as "The 3-4-5 game" does. */
static gboolean
quotes_rows (const char *title, const NimPosition *position)
{
  g_auto (GStrv) numbers = g_regex_split_simple ("\\D+", title, 0, 0);
  guint quoted = 0;

  for (guint row = 0; row < position->n_rows; row++)
    quoted +=
        g_strv_contains ((const char *const *) numbers, NIM_NUMBER (position->rows[row])) ? 1 : 0;
  return quoted >= MIN (position->n_rows, 2);
}

/* With no labels. */
static NimDiagram *
dup_bare_graph (NimPosition *position)
{
  g_autoptr (NimGraph) graph = nim_graph_search_dup_drawable (position);
  NimDiagram *diagram = nim_diagram_new (graph, nim_graph_find (graph, position));

  nim_diagram_rest (diagram);
  return diagram;
}

NimQuestion *
nim_question_new_from_slide (const NimSlide *slide, NimPosition *position)
{
  NimQuestion *self = g_new0 (NimQuestion, 1);
  const char *own = nim_slide_get_question (slide);
  gboolean varied = !nim_position_equal (position, slide->position);
  g_autofree char *original = nim_position_to_string (slide->position);
  g_autofree char *name = nim_excerpt (original, strlen (original));

  self->kind = own != NULL ? NIM_QUESTION_OWN : NIM_QUESTION_WHO_AND_ALL_MOVES;
  self->text = g_strdup (own != NULL ? own : _ (wordings[self->kind]));
  self->preface = nim_slide_dup_text (slide);
  self->frame = nim_frame_new (position);
  if (slide->kind == NIM_SLIDE_GRAPH)
    self->frame->diagram = dup_bare_graph (position);
  self->identity = dup_identity (position);
  if (slide->title != NULL && !(varied && quotes_rows (slide->title, slide->position)))
    self->title = g_strdup (slide->title);

  if (slide->note != NULL && varied)
    self->note =
        /* Translators: a position, and the instructor's note. */
        g_strdup_printf (_ ("Note on the deck’s own position, %s:\n%s"), name, slide->note);
  else if (slide->note != NULL)
    /* Translators: %s is the instructor's note. */
    self->note = g_strdup_printf (_ ("Note:\n%s"), slide->note);

  return self;
}

void
nim_question_free (NimQuestion *self)
{
  g_free (self->text);
  g_free (self->title);
  g_free (self->preface);
  nim_frame_unref (self->frame);
  g_free (self->identity);
  g_free (self->note);
  g_free (self->answer);
  g_free (self->moves);
  g_free (self->whole_answer);
  g_free (self->short_answer);
  g_free (self->working);
  g_clear_pointer (&self->worked_frame, nim_frame_unref);
  g_free (self);
}

static void
append_moves (GString *text, const NimAnalysis *analysis, gboolean with_results)
{
  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];
    g_autoptr (NimPosition) after =
        with_results ? nim_move_dup_result (move, analysis->position) : NULL;
    g_autofree char *result =
        after != NULL ? nim_captions_dup_short_notation (after, LONGEST_RESULT) : NULL;
    g_autofree char *words = nim_move_dup_words (move, analysis->position, NIM_PHRASE_ORDER);

    g_string_append_printf (text, "%s%s%s\n", words, result != NULL ? " → " : "",
                            result != NULL ? result : "");
  }
}

/* Each on a line, and if @with_results followed by the position that it leaves. */
static char *
dup_moves (const NimQuestion *self, const NimAnalysis *analysis, gboolean with_results)
{
  GString *text = g_string_new (NULL);

  if (self->frame->diagram != NULL)
    nim_destinations_append (text, analysis);
  else
    append_moves (text, analysis, with_results);

  if (!analysis->complete)
    g_string_append (text, _ ("The list stops here. There may be more winning moves."));
  else if (analysis->winning_moves->len == 0)
    g_string_append (text, _ ("There is no winning move."));

  return g_strchomp (g_string_free (text, FALSE));
}

static void
ask_for_one_move (NimQuestion *self)
{
  if (self->kind != NIM_QUESTION_ALL_MOVES && self->kind != NIM_QUESTION_WHO_AND_ALL_MOVES)
    return;

  self->kind =
      self->kind == NIM_QUESTION_ALL_MOVES ? NIM_QUESTION_ONE_MOVE : NIM_QUESTION_WHO_AND_ONE_MOVE;
  g_free (self->text);
  self->text = g_strdup (_ (wordings[self->kind]));
}

static char *
dup_short_answer (NimQuestion *self, const NimAnalysis *analysis)
{
  gboolean is_choice =
      self->kind == NIM_QUESTION_ONE_MOVE || self->kind == NIM_QUESTION_WHO_AND_ONE_MOVE;
  /* Translators: stands between moves such as "A−2", any one of which is right. */
  const char *separator = is_choice ? C_ ("answer grid", " or ") : ", ";
  g_autofree char *moves = NULL;

  if (analysis->outcome == NIM_OUTCOME_UNKNOWN)
    /* Translators: in the answer grid, where the solver gave up. */
    return g_strdup (C_ ("answer grid", "unknown"));
  if (analysis->outcome == NIM_OUTCOME_LOSS)
    /* Translators: of the player to move. */
    return g_strdup (C_ ("answer grid", "trap"));
  if (self->kind == NIM_QUESTION_WHO_WINS || analysis->winning_moves->len == 0)
    /* Translators: of the player to move. */
    return g_strdup (C_ ("answer grid", "win"));

  moves = self->frame->diagram != NULL
              ? nim_destinations_dup_short (analysis, separator, &self->signs)
              : nim_shorthand_dup_moves (analysis, separator, &self->signs);
  if (self->kind == NIM_QUESTION_ONE_MOVE || self->kind == NIM_QUESTION_ALL_MOVES)
    return g_steal_pointer (&moves);
  if (self->kind == NIM_QUESTION_OWN && analysis->value != NIM_NO_VALUE)
    /* Translators: of the player to move. Moves such as "A−2", and a number. */
    return g_strdup_printf (C_ ("answer grid", "win: %s (value\u00a0%s)"), moves,
                            NIM_NUMBER (analysis->value));
  /* Translators: of the player to move. %s is a list of moves such as "A−2". */
  return g_strdup_printf (C_ ("answer grid", "win: %s"), moves);
}

static char *
dup_whole_answer (const NimQuestion *self, const NimAnalysis *analysis)
{
  g_autofree char *moves = NULL;
  g_auto (GStrv) lines = NULL;
  g_autofree char *list = NULL;

  if (self->kind == NIM_QUESTION_WHO_WINS || analysis->winning_moves->len == 0)
    return g_strdup (self->answer);

  moves = dup_moves (self, analysis, FALSE);
  lines = g_strsplit (moves, "\n", -1);
  list = g_strjoinv ("; ", lines);
  return g_strjoin (" ", self->answer, list, NULL);
}

static void
answer_with_number (NimQuestion *self)
{
  /* Translators: %s is a number. */
  self->answer = g_strdup_printf (_ ("The answer is %s"), NIM_NUMBER (self->number));
  self->short_answer = g_strdup (NIM_NUMBER (self->number));
  self->whole_answer = g_strdup (self->short_answer);
}

/* A key adds the terms that a student may have used. */
static const char *
describe_outcome (NimOutcome outcome)
{
  if (outcome == NIM_OUTCOME_WIN)
    return _ ("The player to move wins, so this is a win, or N-position.");
  if (outcome == NIM_OUTCOME_LOSS)
    return _ ("The player to move loses, so this is a trap, or P-position.");
  return nim_outcome_describe (outcome);
}

static void
answer_with_outcome (NimQuestion *self, const NimAnalysis *analysis)
{
  if (analysis->winning_moves->len > NIM_MAX_MOVES_ASKED_FOR || !analysis->complete)
    ask_for_one_move (self);

  self->answer = g_strdup (describe_outcome (analysis->outcome));
  self->short_answer = dup_short_answer (self, analysis);
  self->whole_answer = dup_whole_answer (self, analysis);
}

/* A question on a graph is answered on the graph. */
static void
work_on_graph (NimQuestion *self, NimSolver *solver)
{
  g_autoptr (GPtrArray) steps =
      nim_explain_graph_dup_steps (solver, self->frame->diagram->graph, self->frame->position);
  const NimStep *verdict = nim_explain_graph_find_verdict (steps);

  self->worked_frame = nim_frame_ref (verdict->frame);
  self->working = g_strdup (verdict->text);
}

char *
nim_question_solve (NimQuestion *self, NimRulePool *pool, GCancellable *cancellable)
{
  g_autoptr (NimPosition) position = nim_rule_pool_share (pool, self->frame->position);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, cancellable);
  g_autoptr (NimAnalysis) analysis = NULL;
  NimWorkingGoal goal = self->kind == NIM_QUESTION_VALUE    ? NIM_WORKING_VALUE
                        : self->kind == NIM_QUESTION_PERIOD ? NIM_WORKING_PERIOD
                                                            : NIM_WORKING_MOVES;

  /* Only the answer to a question of the deck's own gives the value unasked. */
  if (self->kind != NIM_QUESTION_OWN)
    nim_solver_skip_spare_values (solver);
  analysis = nim_solver_dup_analysis (solver, position);

  if (goal == NIM_WORKING_MOVES)
    answer_with_outcome (self, analysis);
  else
    answer_with_number (self);

  if (goal != NIM_WORKING_PERIOD && analysis->outcome != NIM_OUTCOME_UNKNOWN)
    self->moves = dup_moves (self, analysis, TRUE);
  if (self->frame->diagram != NULL)
    work_on_graph (self, solver);
  else
    self->working = nim_working_dup_text (solver, analysis, goal, &self->worked_frame);
  /* So many marks in so few rows would blot them out. */
  if (analysis->winning_moves->len > NIM_MAX_MOVES_ASKED_FOR * position->n_rows)
    g_array_set_size (self->worked_frame->marks, 0);

  return g_strdup (analysis->unknown_reason);
}
