#include "teach/worksheet/nim-question.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain.h"
#include "frame/nim-xray.h"
#include "game/nim-sites.h"
#include "learn/nim-attempt.h"
#include "teach/export/nim-captions.h"

#define LONGEST_RESULT 48
#define MAX_TERMS 12U

static const struct {
  const char *element;
  NimQuestionKind kind;
  const char *text; /* NULL for the task's own. */
} kinds[] = {
  { "judge", NIM_QUESTION_WHO_WINS, N_ ("Who wins with best play? Show why.") },
  { "move", NIM_QUESTION_MOVES, N_ ("Find a winning move.") },
  { "all-moves", NIM_QUESTION_MOVES, N_ ("Find every winning move.") },
  { "number", NIM_QUESTION_NUMBER, NULL },
};

static gsize
find_kind (const NimDrill *drill)
{
  gsize i = 0;

  while (i < G_N_ELEMENTS (kinds) && !g_str_equal (kinds[i].element, drill->element))
    i++;
  return i;
}

gboolean
nim_drill_fits_paper (const NimDrill *drill)
{
  /* Any other number would need a picture that gives it away, or a row that is not on the sheet. */
  return find_kind (drill) < G_N_ELEMENTS (kinds) &&
         (drill->ask == NULL || g_str_equal (drill->ask, "value") ||
          g_str_equal (drill->ask, "period"));
}

static char *
dup_identity (const NimPosition *position)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (NimPart));
  g_autoptr (NimPosition) sorted = NULL;

  g_array_append_vals (parts, position->parts, position->n_parts);
  g_array_sort (parts, (GCompareFunc) nim_part_compare);
  sorted = nim_position_new (&g_array_index (parts, NimPart, 0), parts->len, position->misere);
  return nim_position_to_string (sorted);
}

NimQuestion *
nim_question_new_from_drill (const NimDrill *drill, guint level, GRand *random, GHashTable *memo)
{
  g_autoptr (NimTask) task = nim_drill_create (drill, level, NULL, random, memo);
  NimPosition *position = task->picture.position;
  NimQuestion *self = g_new0 (NimQuestion, 1);
  gsize kind = find_kind (drill);

  self->kind = kinds[kind].kind;
  self->frame = nim_frame_new (position);
  self->asks_period = g_strcmp0 (drill->ask, "period") == 0;
  self->identity =
      self->asks_period ? g_strdup (position->parts[0].rule->notation) : dup_identity (position);

  if (kinds[kind].text != NULL) {
    self->text = g_strdup (_ (kinds[kind].text));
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

NimQuestion *
nim_question_new_from_slide (const NimSlide *slide, NimPosition *position)
{
  NimQuestion *self = g_new0 (NimQuestion, 1);
  gboolean varied = !nim_position_equal (position, slide->position);
  g_autofree char *original = nim_position_to_string (slide->position);
  g_autofree char *name = nim_excerpt (original, strlen (original));

  self->kind = NIM_QUESTION_BOTH;
  self->text = g_strdup (_ ("Who wins with best play? Find every winning move, if there is one."));
  self->frame = nim_frame_new (position);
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
  nim_frame_unref (self->frame);
  g_free (self->identity);
  g_free (self->note);
  g_free (self->answer);
  g_free (self->moves);
  g_free (self->working);
  g_clear_pointer (&self->worked_frame, nim_frame_unref);
  g_free (self);
}

static char *
dup_moves (const NimAnalysis *analysis)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];
    g_autoptr (NimPosition) after = nim_move_dup_result (move, analysis->position);
    g_autofree char *result = nim_captions_dup_short_notation (after, LONGEST_RESULT);
    g_autofree char *words = nim_move_dup_words (move, analysis->position, NIM_PHRASE_ORDER);

    g_string_append_printf (text, "%s%s%s\n", words, result != NULL ? " → " : "",
                            result != NULL ? result : "");
  }

  if (!analysis->complete)
    g_string_append (text, _ ("The list stops here. There may be more winning moves."));
  else if (analysis->winning_moves->len == 0)
    g_string_append (text, _ ("There is no winning move."));

  return g_strchomp (g_string_free (text, FALSE));
}

/* @separator goes between @words and whatever @text holds already. */
static void
append (GString *text, const char *separator, const char *words)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", words);
}

/* The start of a strip, as far as it has no gap. */
static void
add_values (GString *working, const NimGrid *strip)
{
  g_autoptr (GString) values = g_string_new (NULL);
  g_autofree char *sentence = NULL;

  for (guint i = 0; i < strip->n_columns && strip->sizes[i] == i; i++)
    append (values, ", ", strip->cells[i].text);

  /* Translators: %s is a list of numbers. */
  sentence = g_strdup_printf (_ ("From size 0 up, the values are %s."), values->str);
  append (working, " ", sentence);
}

/* Such as "3 ⊕ 4 ⊕ 5 = 2." Returns FALSE where that would be too long, or no sum at all. */
static gboolean
add_sum (GString *working, const NimFrame *frame)
{
  const NimPosition *position = frame->position;
  g_autoptr (GString) sum = g_string_new (NULL);

  if (position->n_parts < 2 || position->n_parts > MAX_TERMS || !nim_frame_shows_sum (frame))
    return FALSE;

  for (guint i = 0; i < position->n_parts; i++)
    append (sum, " ⊕ ", NIM_NUMBER (nim_frame_get_value (frame, position->parts[i].first_row)));
  g_string_append_printf (sum, " = %s.", NIM_NUMBER (nim_frame_get_sum (frame)));
  append (working, "\n", sum->str);
  return TRUE;
}

/* A target takes only one line. */
static void
add_target (GString *working, const NimFrame *frame, guint row)
{
  guint64 value = nim_frame_get_value (frame, row);
  guint64 sum = nim_frame_get_sum (frame);
  g_autofree char *line = g_strdup_printf (
      /* Translators: a row's letter, its value, the nim-sum, and the value that it needs. */
      _ ("Row %s can cancel it by going to the value %s ⊕ %s = %s."),
      NIM_NAME_OF_ROW (frame->position, row), NIM_NUMBER (value), NIM_NUMBER (sum),
      NIM_NUMBER (value ^ sum));

  append (working, "\n", line);
}

/* Whether the key leaves @step out, because its table or its list of moves shows the same, or
 * because the question did not ask for it. */
static gboolean
is_routine (const NimQuestion *self, const NimStep *step, gboolean by_nim_sum)
{
  NimStepKind kind = step->kind;
  gboolean asks_number = self->kind == NIM_QUESTION_NUMBER;

  if (self->asks_period)
    return kind != NIM_STEP_PERIOD;
  if (kind == NIM_STEP_REVEAL)
    return step->frame->xray->hidden == NULL;
  if (kind == NIM_STEP_FAIRNESS || kind == NIM_STEP_CARRY ||
      (kind == NIM_STEP_AIM && step->frame->xray == NULL &&
       nim_sites_are_in (step->frame->position)))
    return TRUE;

  return kind == NIM_STEP_WINNING_MOVES || kind == NIM_STEP_AFTER || kind == NIM_STEP_PERIOD ||
         kind == NIM_STEP_SHORTER_ROWS || (kind == NIM_STEP_COLUMNS && by_nim_sum) ||
         ((kind == NIM_STEP_AIM || kind == NIM_STEP_TRY) && (by_nim_sum || asks_number)) ||
         ((kind == NIM_STEP_TARGET || kind == NIM_STEP_VERDICT) && asks_number);
}

/* How well @frame shows where the answer comes from: a sum by its digits, a board by the rows that
 * it hides, and any other game by its own grid. */
static guint
rate_frame (const NimFrame *frame)
{
  if (nim_xray_get_rows (frame) != frame)
    return 1 + frame->xray->hidden->table;
  if (frame->position->n_parts > 1)
    return frame->table;
  return frame->grid != NULL ? 2 : frame->table != NIM_TABLE_NONE;
}

static void
add_step (GString *working, const NimStep *step)
{
  const NimFrame *frame = nim_xray_get_rows (step->frame);
  /* Translators: makes a sentence of a title such as "Row A has the value 1". */
  g_autofree char *title = g_strdup_printf (_ ("%s."), step->title);

  if (step->kind == NIM_STEP_TARGET && nim_frame_shows_sum (frame)) {
    add_target (working, frame, step->row);
    return;
  }

  if (step->kind != NIM_STEP_SUM || !add_sum (working, frame))
    append (working, "\n", title);
  if (step->kind == NIM_STEP_VALUE && nim_frame_has_grid (frame, NIM_GRID_STRIP) &&
      frame->position->n_parts > 1)
    add_values (working, frame->grid);
  append (working, " ", step->text);

  /* The key has no room for each row's sheet of options, whose caption sums it up. */
  if (step->kind == NIM_STEP_VALUE && nim_frame_has_grid (frame, NIM_GRID_SHEET) &&
      frame->grid->caption != NULL && frame->position->n_parts > 1) {
    /* Translators: makes a sentence of a caption such as "mex{0, 1} = 2". */
    g_autofree char *caption = g_strdup_printf (_ ("%s."), frame->grid->caption);

    append (working, " ", caption);
  }
}

/* Gives @frame a copy of @xray in which the matches lie in plain rows. */
static void
unbundle_hidden_rows (NimFrame *frame, const NimXray *xray)
{
  g_autoptr (NimFrame) rows = nim_frame_copy (xray->hidden);

  rows->bundled = FALSE;
  g_array_append_vals (nim_xray_attach (frame, rows, xray->ties)->values, xray->values->data,
                       xray->values->len);
}

/* The working is the explanation without its routine steps, and with one picture. */
static void
work_out (NimQuestion *self, const NimAnalysis *analysis, GPtrArray *steps)
{
  gboolean by_nim_sum = nim_steps_find (steps, NIM_STEP_SUM, NULL);
  guint first_moves = G_MAXUINT;
  GString *working = g_string_new (NULL);
  const NimFrame *frame = self->frame;

  nim_steps_find (steps, NIM_STEP_WINNING_MOVES, &first_moves);
  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];
    gboolean routine = is_routine (self, step, by_nim_sum);

    if ((!routine || i == first_moves) && step->frame->position == analysis->position &&
        rate_frame (step->frame) >= rate_frame (frame))
      frame = step->frame;
    if (!routine)
      add_step (working, step);
  }

  self->working = g_string_free (working, FALSE);
  self->worked_frame = nim_frame_copy (frame);
  self->worked_frame->bundled = FALSE;
  if (nim_xray_get_rows (frame)->bundled && frame->xray != NULL)
    unbundle_hidden_rows (self->worked_frame, frame->xray);
}

char *
nim_question_solve (NimQuestion *self, NimRulePool *pool, GCancellable *cancellable)
{
  g_autoptr (NimPosition) position = nim_rule_pool_share (pool, self->frame->position);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, cancellable);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  g_autoptr (GPtrArray) steps = self->kind == NIM_QUESTION_NUMBER
                                    ? nim_explain_dup_value_steps (solver, analysis)
                                    : nim_explain_dup_steps (solver, analysis);

  if (self->kind == NIM_QUESTION_NUMBER)
    /* Translators: %s is a number. */
    self->answer = g_strdup_printf (_ ("The answer is %s"), NIM_NUMBER (self->number));
  else
    self->answer = g_strdup (nim_outcome_describe (analysis->outcome));

  if (!self->asks_period && analysis->outcome != NIM_OUTCOME_UNKNOWN)
    self->moves = dup_moves (analysis);
  work_out (self, analysis, steps);

  return g_strdup (analysis->unknown_reason);
}
