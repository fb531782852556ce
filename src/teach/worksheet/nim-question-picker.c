#include "teach/worksheet/nim-question-picker.h"

#include <glib/gi18n.h>

#include "base/nim-random.h"
#include "teach/worksheet/nim-paper-drills.h"
#include "teach/worksheet/nim-premise.h"
#include "teach/worksheet/nim-variation.h"

#define CANDIDATES 24U
/* After its own drill, a place tries this many of any other drill and level. */
#define LAST_RESORTS 200U
/* Among this many sheets, a question should stand in the same place only once. */
#define CLASS_SIZE 30U
/* So many positions like a deck's are tried, the last with rows that stray this much further. */
#define VARIATIONS 48U
#define FURTHEST_STRAY 20U
/* A variation that takes longer than this to judge is passed over. */
#define VARIATION_BUDGET (NIM_DEFAULT_BUDGET / 20)

/* What the first sheet has in one place, for the other sheets to be like. */
typedef struct {
  guint n_rows;
  guint n_digits; /* Of the longest row. */
  NimOutcome outcome;

  /* Only for a deck. */
  NimPremise premise;
  guint n_winning_moves;
  gboolean was_reversed; /* Some sheet has had the other outcome. */
} Model;

/* What may count against a candidate, from the least to the most. */
enum {
  HAS_OTHER_DIGITS = 1 << 0,
  HAS_OTHER_ROWS = 1 << 1,
  HAS_MANY_MOVES = 1 << 2, /* So many win that a guess may do. */
  IS_HARDER = 1 << 3,
  IS_REPEATED = 1 << 4, /* Once for each time too many. */
  HAS_OTHER_OUTCOME = 1 << 16,
  MAKES_OLD_SHEET = 1 << 17,
  IS_UNFIT = 1 << 18,
};

/* The search for the next question of a sheet. */
typedef struct {
  NimQuestionPicker *picker;
  GPtrArray *questions; /* Those before it. */
  guint place;
  guint copy;
  guint try;
  NimQuestion *best;
  guint faults; /* Those of the best. */
} Search;

void
nim_question_picker_clear (NimQuestionPicker *self)
{
  g_clear_pointer (&self->drills, g_array_unref);
  g_clear_pointer (&self->slides, g_ptr_array_unref);
  g_clear_pointer (&self->random, g_rand_free);
  g_clear_pointer (&self->pool, nim_rule_pool_free);
  g_clear_pointer (&self->uses, g_hash_table_unref);
  g_clear_pointer (&self->memo, g_hash_table_unref);
  g_clear_pointer (&self->models, g_array_unref);
}

static Model
measure (const NimPosition *position)
{
  return (Model){ position->n_rows, nim_count_digits (nim_position_get_longest_row (position)) };
}

static char *
dup_use (guint place, const NimQuestion *question)
{
  return g_strdup_printf ("%u %s", place, question->identity);
}

static guint
count_uses (const NimQuestionPicker *self, guint place, const NimQuestion *question)
{
  g_autofree char *use = dup_use (place, question);

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->uses, use));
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

/* Takes @question, and keeps it if it is the best so far. */
static void
consider (Search *search, NimQuestion *question, guint faults)
{
  guint uses = count_uses (search->picker, search->place, question);

  faults += (uses - MIN (uses, search->copy / CLASS_SIZE)) * IS_REPEATED +
            (uses > 0 && search->try > 0 ? MAKES_OLD_SHEET : 0);
  if (faults >= search->faults || is_on_sheet (search->questions, question)) {
    nim_question_free (question);
    return;
  }

  g_clear_pointer (&search->best, nim_question_free);
  search->best = question;
  search->faults = faults;
}

static guint
count_winning_moves (NimSolver *solver, NimPosition *position)
{
  g_autoptr (NimAnalysis) analysis = NULL;

  nim_solver_skip_spare_values (solver);
  analysis = nim_solver_dup_analysis (solver, position);
  return analysis->winning_moves->len;
}

/* Whatever is 0 in @wanted is left to chance. */
static guint
find_faults (const NimQuestionPicker *self, const NimQuestion *question, Model wanted)
{
  NimPosition *position = question->frame->position;
  gboolean asks_for_moves =
      question->kind == NIM_QUESTION_ONE_MOVE || question->kind == NIM_QUESTION_ALL_MOVES;
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, self->cancellable);
  Model model = measure (position);

  if (nim_paper_drills_is_trivial (position))
    return IS_UNFIT;
  return (asks_for_moves && count_winning_moves (solver, position) > NIM_MAX_MOVES_ASKED_FOR
              ? HAS_MANY_MOVES
              : 0) |
         (wanted.n_digits != 0 && wanted.n_digits != model.n_digits ? HAS_OTHER_DIGITS : 0) |
         (wanted.n_rows != 0 && wanted.n_rows != model.n_rows ? HAS_OTHER_ROWS : 0) |
         (wanted.outcome != NIM_OUTCOME_UNKNOWN &&
                  wanted.outcome != nim_solver_judge (solver, position)
              ? HAS_OTHER_OUTCOME
              : 0);
}

static const NimDrill *
get_drill (const NimQuestionPicker *self, guint place)
{
  return &g_array_index (self->drills, NimDrill, place % self->drills->len);
}

static void
consider_drill (Search *search, const NimDrill *drill, guint level, Model wanted)
{
  NimQuestionPicker *self = search->picker;
  NimQuestion *question =
      nim_question_new_from_drill (drill, MIN (level, NIM_LEVELS - 1), self->random, self->memo);

  consider (search, question,
            find_faults (self, question, wanted) | (level > self->level ? IS_HARDER : 0));
}

/* A level that has run out of questions borrows from the next, and then from any other drill. */
static void
generate (Search *search, Model wanted)
{
  NimQuestionPicker *self = search->picker;
  const NimDrill *drill = get_drill (self, search->place);

  for (guint i = 0; i < CANDIDATES && search->faults > 0; i++)
    consider_drill (search, drill, self->level, wanted);
  for (guint i = 0; i < CANDIDATES && search->faults >= IS_REPEATED; i++)
    consider_drill (search, drill, self->level + 1, wanted);
  for (guint i = 0; i < LAST_RESORTS && search->best == NULL; i++)
    consider_drill (search,
                    i < CANDIDATES
                        ? drill
                        : get_drill (self, nim_random_below (self->random, self->drills->len)),
                    self->level + 2 + i / CANDIDATES, wanted);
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
  losses = places == 1 ? nim_random_below (self->random, 2) : places / 2;

  for (guint place = 0; place < self->count; place++) {
    if (asks_who_wins (self, place)) {
      outcomes[place] =
          nim_random_below (self->random, places--) < losses ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN;
      losses -= outcomes[place] == NIM_OUTCOME_LOSS;
    } else if (nim_random_below (self->random, 4) > 0) {
      outcomes[place] = NIM_OUTCOME_WIN;
    }
  }

  return outcomes;
}

static gboolean
keeps_single_matches (const NimPosition *position, const NimPosition *other)
{
  for (guint row = 0; row < position->n_rows; row++) {
    if (position->rows[row] == 1 && other->rows[row] != 1)
      return FALSE;
  }

  return TRUE;
}

/* Looks further and further from the slide's position. */
static void
consider_variations (Search *search, const Model *model, NimOutcome outcome, gboolean keeps_twins)
{
  NimQuestionPicker *self = search->picker;
  const NimSlide *slide = self->slides->pdata[search->place];
  g_autoptr (NimSolver) solver = nim_solver_new (VARIATION_BUDGET, self->cancellable);
  g_autoptr (NimPosition) own = nim_rule_pool_share (self->pool, slide->position);
  gboolean may_be_trivial = nim_paper_drills_is_trivial (own);
  NimVariation variation = { own, outcome, .keeps_twins = keeps_twins, self->random, solver };

  for (guint i = 0; i < VARIATIONS && search->faults > 0; i++) {
    g_autoptr (NimPosition) position = NULL;
    NimQuestion *question;

    variation.stray = search->try + FURTHEST_STRAY * i * i / (VARIATIONS * VARIATIONS);
    position = nim_variation_try (&variation);
    if (position == NULL || (!may_be_trivial && nim_paper_drills_is_trivial (position)) ||
        (model->premise == NIM_PREMISE_OUTCOME &&
         count_winning_moves (solver, position) != model->n_winning_moves))
      continue;

    question = nim_question_new_from_slide (slide, position);
    /* A title may say who wins, or speak of twins or of single matches. */
    if (outcome != model->outcome || !keeps_twins || !keeps_single_matches (own, position))
      g_clear_pointer (&question->title, g_free);
    consider (search, question, 0);
  }
}

/* Equal rows are often the point, so they are only parted if nothing new gives @outcome. */
static void
seek_outcome (Search *search, const Model *model, NimOutcome outcome)
{
  const NimSlide *slide = search->picker->slides->pdata[search->place];

  consider_variations (search, model, outcome, TRUE);
  if (search->faults > 0 && nim_variation_has_twins (slide->position))
    consider_variations (search, model, outcome, FALSE);
}

/* Half of the sheets have the other winner, and one of the first three does. */
static gboolean
should_reverse (const Search *search, const Model *model)
{
  NimQuestionPicker *self = search->picker;

  return model->premise == NIM_PREMISE_NONE &&
         (nim_random_below (self->random, 2) == 0 ||
          (!model->was_reversed && search->copy >= MIN (self->copies - 1, 2)));
}

/* Finds a variation of the slide's position, or failing that takes the position itself. */
static void
vary (Search *search, Model *model)
{
  const NimSlide *slide = search->picker->slides->pdata[search->place];

  if (model->outcome != NIM_OUTCOME_UNKNOWN && model->premise != NIM_PREMISE_POSITION) {
    if (should_reverse (search, model))
      seek_outcome (search, model,
                    model->outcome == NIM_OUTCOME_WIN ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN);
    model->was_reversed = model->was_reversed || search->best != NULL;
    if (search->faults >= 2 * IS_REPEATED)
      seek_outcome (search, model, model->outcome);
  }

  if (search->best == NULL)
    search->best = nim_question_new_from_slide (slide, slide->position);
}

/* NULL if every question that it finds is trivial, or is on the sheet already. */
static NimQuestion *
pick_question (NimQuestionPicker *self, GPtrArray *questions, guint copy, guint try,
               const NimOutcome *outcomes)
{
  Search search = { self, questions, questions->len, copy, try, .faults = IS_UNFIT };
  Model *model = copy > 0 ? &g_array_index (self->models, Model, search.place) : &(Model){ 0 };

  if (self->slides != NULL)
    vary (&search, model);
  else
    generate (&search, (Model){ model->n_rows, model->n_digits, outcomes[search.place] });
  return search.best;
}

static void
add_model (NimQuestionPicker *self, const NimQuestion *question)
{
  g_autoptr (NimSolver) solver = nim_solver_new (VARIATION_BUDGET, self->cancellable);
  g_autoptr (NimPosition) position = nim_rule_pool_share (self->pool, question->frame->position);
  Model model = measure (position);

  model.outcome = nim_solver_judge (solver, position);
  if (self->slides != NULL)
    model.premise = nim_premise_of_slide (self->slides->pdata[self->models->len]);
  if (model.premise == NIM_PREMISE_OUTCOME)
    model.n_winning_moves = count_winning_moves (solver, position);
  g_array_append_val (self->models, model);
}

GPtrArray *
nim_question_picker_dup_sheet (NimQuestionPicker *self, guint copy, guint try, GError **error)
{
  g_autoptr (GPtrArray) questions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nim_question_free);
  g_autofree NimOutcome *outcomes = self->drills != NULL ? deal_outcomes (self) : NULL;

  if (self->uses == NULL) {
    self->uses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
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
    g_hash_table_insert (self->uses, dup_use (place, question),
                         GUINT_TO_POINTER (count_uses (self, place, question) + 1));
    if (copy == 0 && self->copies > 1)
      add_model (self, question);
    if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
      return NULL;
  }

  return g_steal_pointer (&questions);
}
