#include "teach/worksheet/nim-question-picker.h"

#include <glib/gi18n.h>

#include "game/nim-sites.h"

#define CANDIDATES 24U
/* After its own drill, a place tries this many of any other drill and level. */
#define LAST_RESORTS 200U
/* A variation that takes longer than this to judge is passed over. */
#define VARIATION_BUDGET (NIM_DEFAULT_BUDGET / 20)

typedef struct {
  guint n_rows;
  guint n_digits; /* Of the longest row. */
  NimOutcome outcome;
} Model;

/* What a candidate may have in its favour, from the least to the most. */
enum {
  IS_FRESH = 1 << 0, /* No other sheet has it in this place. */
  HAS_DIGITS = 1 << 1,
  HAS_ROWS = 1 << 2,
  HAS_OUTCOME = 1 << 3,
  MAKES_NEW_SHEET = 1 << 4,
  IS_PERFECT = (1 << 5) - 1,
};

void
nim_question_picker_clear (NimQuestionPicker *self)
{
  g_clear_pointer (&self->drills, g_ptr_array_unref);
  g_clear_pointer (&self->slides, g_ptr_array_unref);
  g_clear_pointer (&self->random, g_rand_free);
  g_clear_pointer (&self->pool, nim_rule_pool_free);
  g_clear_pointer (&self->used, g_hash_table_unref);
  g_clear_pointer (&self->memo, g_hash_table_unref);
  g_clear_pointer (&self->models, g_array_unref);
}

static guint
pick_below (NimQuestionPicker *self, guint count)
{
  return (guint) g_rand_int_range (self->random, 0, (gint32) count);
}

static Model
describe (NimSolver *solver, const NimPosition *position)
{
  return (Model){ position->n_rows, nim_count_digits (nim_position_get_longest_row (position)),
                  nim_solver_judge (solver, position) };
}

static char *
dup_use (guint place, const NimQuestion *question)
{
  return g_strdup_printf ("%u %s", place, question->identity);
}

static gboolean
is_fresh (const NimQuestionPicker *self, guint place, const NimQuestion *question)
{
  g_autofree char *use = dup_use (place, question);

  return !g_hash_table_contains (self->used, use);
}

static gboolean
is_on_sheet (GPtrArray *questions, const NimQuestion *question)
{
  for (guint i = 0; i < questions->len; i++) {
    if (g_str_equal (((NimQuestion *) questions->pdata[i])->identity, question->identity))
      return TRUE;
  }

  return FALSE;
}

/* Whatever is 0 in @wanted is left to chance. */
static guint
rate (const NimQuestionPicker *self, const NimQuestion *question, guint place, Model wanted,
      guint try)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, self->cancellable);
  Model model = describe (solver, question->frame->position);
  gboolean fresh = is_fresh (self, place, question);

  return (fresh ? IS_FRESH : 0) | (fresh || try == 0 ? MAKES_NEW_SHEET : 0) |
         (wanted.n_digits == 0 || wanted.n_digits == model.n_digits ? HAS_DIGITS : 0) |
         (wanted.n_rows == 0 || wanted.n_rows == model.n_rows ? HAS_ROWS : 0) |
         (wanted.outcome == NIM_OUTCOME_UNKNOWN || wanted.outcome == model.outcome ? HAS_OUTCOME
                                                                                   : 0);
}

static const NimDrill *
get_drill (const NimQuestionPicker *self, guint place)
{
  return self->drills->pdata[place % self->drills->len];
}

/* NULL if every question that it finds is on the sheet already. */
static NimQuestion *
generate (NimQuestionPicker *self, GPtrArray *questions, Model wanted, guint try)
{
  guint place = questions->len;
  NimQuestion *best = NULL;
  guint best_rating = 0;

  for (guint i = 0; i < CANDIDATES + (best == NULL ? LAST_RESORTS : 0) && best_rating < IS_PERFECT;
       i++) {
    guint extra = i < CANDIDATES ? 0 : i / CANDIDATES;
    g_autoptr (NimQuestion) question = nim_question_new_from_drill (
        get_drill (self, extra > 2 ? pick_below (self, self->drills->len) : place),
        MIN (self->level + extra, NIM_LEVELS - 1), self->random, self->memo);
    guint rating = rate (self, question, place, wanted, try);

    if (!is_on_sheet (questions, question) && (best == NULL || rating > best_rating)) {
      g_clear_pointer (&best, nim_question_free);
      best = g_steal_pointer (&question);
      best_rating = rating;
    }
  }

  return best;
}

static gboolean
asks_who_wins (const NimQuestionPicker *self, guint place)
{
  return g_str_equal (get_drill (self, place)->element, "judge");
}

/* Half of the places that ask who wins get a lost position, in an order that a neighbour cannot
 * copy; a single such place is left to chance. The others get a won one, since a value of 0 is too
 * easily guessed, except now and then. */
static NimOutcome *
deal_outcomes (NimQuestionPicker *self)
{
  NimOutcome *outcomes = g_new0 (NimOutcome, self->count);
  guint places = 0;
  guint losses;

  for (guint place = 0; place < self->count; place++)
    places += asks_who_wins (self, place) ? 1 : 0;
  losses = places == 1 ? pick_below (self, 2) : places / 2;

  for (guint place = 0; place < self->count; place++) {
    if (asks_who_wins (self, place)) {
      outcomes[place] = pick_below (self, places--) < losses ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN;
      losses -= outcomes[place] == NIM_OUTCOME_LOSS;
    } else if (pick_below (self, 4) > 0) {
      outcomes[place] = NIM_OUTCOME_WIN;
    }
  }

  return outcomes;
}

/* A size near @size. Empty rows and single matches are often the point, so at first they stay. */
static guint64
vary_size (NimQuestionPicker *self, guint64 size, guint try)
{
  guint64 spread = size / 3 + 1 + try;
  guint64 least = size > spread + 2 ? size - spread : MIN (size, 2);
  guint64 high = g_rand_int (self->random);
  guint64 chance = high << 32 | g_rand_int (self->random);

  if (size == 0 || (size == 1 && try < 3))
    return size;
  return least + chance % (MIN (size + spread, NIM_MAX_MATCHES) - least + 1);
}

static gboolean
is_on_board (const NimPosition *position, guint row)
{
  return nim_part_has_sites (nim_position_get_part (position, row));
}

/* The first row of matches of the same size; or @row itself, if it is on a board. */
static guint
find_twin (const NimPosition *position, guint row)
{
  guint twin = 0;

  while (twin < row && (position->rows[twin] != position->rows[row] ||
                        is_on_board (position, twin) || is_on_board (position, row)))
    twin++;
  return twin;
}

/* Moves some pieces of @part, whose rows are @rows, to other places that its rule allows. */
static void
vary_board (NimQuestionPicker *self, const NimPart *part, guint64 *rows, guint try)
{
  guint64 longest = 0;

  for (guint index = 0; index < part->n_rows; index++)
    longest = MAX (longest, rows[index]);

  for (guint i = 0; i < 3 * part->n_rows + try; i++) {
    guint index = pick_below (self, part->n_rows);
    guint64 old = rows[index];
    guint64 spread = longest / 3 + 1 + try;
    guint64 least = old - MIN (old, spread);

    rows[index] =
        least + pick_below (self, (guint) (MIN (old + spread, longest + 1 + try) - least) + 1);
    if (!nim_part_check (part, NULL) || !nim_sites_check_size (part, NULL))
      rows[index] = old;
  }
}

/* Rows that were equal stay equal. */
static NimPosition *
vary_rows (NimQuestionPicker *self, const NimPosition *position, guint try)
{
  g_autofree guint64 *rows = g_new0 (guint64, position->n_rows);
  g_autofree NimPart *parts = g_memdup2 (position->parts, position->n_parts * sizeof (NimPart));

  for (guint row = 0; row < position->n_rows; row++) {
    guint twin = find_twin (position, row);

    if (is_on_board (position, row))
      rows[row] = position->rows[row];
    else
      rows[row] = twin < row ? rows[twin] : vary_size (self, position->rows[row], try);
  }
  for (guint i = 0; i < position->n_parts; i++) {
    parts[i].rows = rows + parts[i].first_row;
    if (nim_part_has_sites (&parts[i]))
      vary_board (self, &parts[i], rows + parts[i].first_row, try);
  }

  return nim_position_new (parts, position->n_parts, position->misere);
}

/* Whether @other has the rules of @position row for row, its equal rows, and its empty rows and no
 * others. */
static gboolean
is_like (const NimPosition *position, const NimPosition *other)
{
  gboolean alike = position->n_rows == other->n_rows;

  for (guint row = 0; alike && row < position->n_rows; row++)
    alike =
        ((position->rows[row] == 0) == (other->rows[row] == 0) || is_on_board (position, row)) &&
        other->rows[row] <= NIM_MAX_MATCHES &&
        other->rows[row] == other->rows[find_twin (position, row)] &&
        nim_rule_compare (nim_position_get_rule (position, row),
                          nim_position_get_rule (other, row)) == 0;
  return alike;
}

/* Whether each board that has a move in @position has one in @other. */
static gboolean
keeps_boards_alive (const NimPosition *position, const NimPosition *other)
{
  for (guint i = 0; i < position->n_parts; i++) {
    if (nim_part_has_sites (&position->parts[i]) && nim_part_has_move (&position->parts[i]) &&
        !nim_part_has_move (&other->parts[i]))
      return FALSE;
  }

  return TRUE;
}

/* Few positions are lost by chance, but a winning move leads to one. */
static NimPosition *
find_variation (NimQuestionPicker *self, NimSolver *solver, const NimPosition *position,
                NimOutcome outcome, guint try)
{
  g_autoptr (NimPosition) varied = vary_rows (self, position, try);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, varied);

  if (analysis->outcome == outcome && keeps_boards_alive (position, varied))
    return g_steal_pointer (&varied);

  for (guint i = 0; outcome == NIM_OUTCOME_LOSS && i < analysis->winning_moves->len; i++) {
    g_autoptr (NimPosition) after = nim_move_dup_result (analysis->winning_moves->pdata[i], varied);

    if (is_like (position, after) && keeps_boards_alive (position, after))
      return g_steal_pointer (&after);
  }

  return NULL;
}

/* Failing a variation, the slide's own position. */
static NimQuestion *
vary (NimQuestionPicker *self, guint place, guint try)
{
  const NimSlide *slide = self->slides->pdata[place];
  NimOutcome outcome = g_array_index (self->models, Model, place).outcome;
  g_autoptr (NimSolver) solver = nim_solver_new (VARIATION_BUDGET, self->cancellable);
  g_autoptr (NimPosition) own = nim_rule_pool_share (self->pool, slide->position);
  NimQuestion *question = nim_question_new_from_slide (slide, own);

  for (guint i = 0;
       i < CANDIDATES && outcome != NIM_OUTCOME_UNKNOWN && !is_fresh (self, place, question); i++) {
    g_autoptr (NimPosition) position = find_variation (self, solver, own, outcome, try);

    if (position != NULL) {
      nim_question_free (question);
      question = nim_question_new_from_slide (slide, position);
    }
  }

  return question;
}

static NimQuestion *
pick_question (NimQuestionPicker *self, GPtrArray *questions, guint copy, guint try,
               const NimOutcome *outcomes)
{
  guint place = questions->len;
  Model wanted = copy > 0 ? g_array_index (self->models, Model, place) : (Model){ 0 };

  if (self->slides != NULL) {
    const NimSlide *slide = self->slides->pdata[place];

    return copy > 0 ? vary (self, place, try)
                    : nim_question_new_from_slide (slide, slide->position);
  }

  wanted.outcome = outcomes[place];
  return generate (self, questions, wanted, try);
}

GPtrArray *
nim_question_picker_set (NimQuestionPicker *self, guint copy, guint try, GError **error)
{
  g_autoptr (GPtrArray) questions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nim_question_free);
  g_autofree NimOutcome *outcomes = self->drills != NULL ? deal_outcomes (self) : NULL;

  if (self->used == NULL) {
    self->used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    self->memo = nim_drill_memo_new ();
    self->models = g_array_new (FALSE, FALSE, sizeof (Model));
  }

  for (guint place = 0; place < self->count; place++) {
    NimQuestion *question = pick_question (self, questions, copy, try, outcomes);

    if (question == NULL) {
      nim_fail (error, NIM_ERROR_LIMIT,
                ngettext ("Only %u different question was found for this topic.",
                          "Only %u different questions were found for this topic.", place),
                place);
      return NULL;
    }

    g_ptr_array_add (questions, question);
    g_hash_table_add (self->used, dup_use (place, question));
    if (copy == 0) {
      g_autoptr (NimSolver) solver = nim_solver_new (VARIATION_BUDGET, self->cancellable);
      g_autoptr (NimPosition) position =
          nim_rule_pool_share (self->pool, question->frame->position);
      Model model = describe (solver, position);

      g_array_append_val (self->models, model);
    }
    if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
      return NULL;
  }

  return g_steal_pointer (&questions);
}
