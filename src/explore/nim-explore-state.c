/* The search and the chosen size. The words for them have a file of their own. */

#include "explore/nim-explore-state-private.h"
#include "rules/nim-registry.h"
#include "solver/nim-solver-async.h"

/* Work of about a millisecond is done on the spot, so that an easy rule never shows a wait. */
#define QUICK_BUDGET 300000U
#define QUICK_SIZE 500U
#define FIRST_CHOSEN 10
#define MOST_KEPT_CHOSEN 100
#define POLL_INTERVAL 100 /* In milliseconds. */
/* How many values are copied out for a proved period. */
#define FEWEST_COPIED 4096U
#define MOST_COPIED (1U << 22)

G_DEFINE_FINAL_TYPE (NimExploreState, nim_explore_state, G_TYPE_OBJECT)

/* Those that change together stand together. */
enum {
  PROP_RULE_NAME = 1,
  PROP_RULE_WORDS,
  PROP_SEARCHING,
  PROP_CAN_LOOK_FURTHER,
  PROP_PROGRESS,
  PROP_PERIOD_TITLE,
  PROP_PERIOD_TEXT,
  PROP_CHOSEN_TITLE,
  PROP_CHOSEN_TEXT,
  PROP_CHOSEN,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
notify_range (NimExploreState *self, guint first, guint last)
{
  for (guint id = first; id <= last; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

/* What a worker is given: the limit of a search, or the size to list the options of. */
typedef struct {
  NimRule *rule;
  guint64 size;
  NimOptions *options;
} Errand;

static void
free_errand (gpointer data)
{
  Errand *errand = data;

  g_clear_pointer (&errand->options, nim_options_free);
  nim_rule_unref (errand->rule);
  g_free (errand);
}

static void
start_errand (NimExploreState *self, GCancellable **pending, NimSolverFunc work,
              GAsyncReadyCallback done, guint64 size)
{
  Errand *errand = g_new (Errand, 1);

  *errand = (Errand){ nim_rule_ref (self->rule), size };
  nim_solver_run_async (work, errand, free_errand, nim_cancel_and_renew (pending), done, self);
}

static void
list_options (NimSolver *solver, gpointer data)
{
  Errand *errand = data;

  errand->options = nim_explore_options_new (errand->rule, errand->size,
                                             nim_solver_get_budget (solver)->cancellable);
}

static void
on_options_listed (GObject *source, GAsyncResult *result, gpointer owner)
{
  NimExploreState *self = owner;
  Errand *errand = nim_solver_run_finish (result, NULL);

  if (errand == NULL)
    return;

  g_clear_object (&self->listing);
  self->options = g_steal_pointer (&errand->options);
  free_errand (errand);
  notify_range (self, PROP_CHOSEN_TEXT, PROP_CHOSEN_TEXT);
}

static void
find_options (NimExploreState *self)
{
  if (self->options != NULL || self->listing != NULL || !nim_explore_state_knows_chosen (self))
    return;

  if (self->chosen <= QUICK_SIZE)
    self->options = nim_explore_options_new (self->rule, self->chosen, NULL);
  else
    start_errand (self, &self->listing, list_options, on_options_listed, self->chosen);
}

/* Takes in what the sequence has found, after @work more operations. */
static void
catch_up (NimExploreState *self, guint64 work)
{
  const NimPeriod *period = &self->proof.period;
  guint64 count;

  nim_sequence_find_period (self->rule->sequence, self->limit, &(NimBudget){ work }, &self->proof);
  if (nim_explore_state_is_proved (self))
    count = CLAMP (2 * period->preperiod + 4 * MIN (period->period, MOST_COPIED), FEWEST_COPIED,
                   MAX (MOST_COPIED, self->proof.checked));
  else
    count = MIN (self->limit, nim_sequence_count_known (self->rule->sequence));

  nim_value_buffer_fill (&self->values, self->rule->sequence, count);
  find_options (self);
}

static gboolean
on_poll (gpointer data)
{
  catch_up (data, 0);
  notify_range (data, PROP_PROGRESS, PROP_CHOSEN_TEXT);
  return G_SOURCE_CONTINUE;
}

void
nim_explore_state_stop (NimExploreState *self)
{
  nim_cancel (&self->search);
  g_clear_handle_id (&self->poll, g_source_remove);
  catch_up (self, 0);
  notify_range (self, PROP_SEARCHING, PROP_CHOSEN_TEXT);
}

static void
search (NimSolver *solver, gpointer data)
{
  const Errand *errand = data;
  NimBudget budget = { G_MAXUINT64, nim_solver_get_budget (solver)->cancellable };
  NimProof proof;

  nim_sequence_find_period (errand->rule->sequence, errand->size, &budget, &proof);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer owner)
{
  Errand *errand = nim_solver_run_finish (result, NULL);

  if (errand == NULL)
    return;

  free_errand (errand);
  nim_explore_state_stop (owner);
}

static gboolean
can_go_on (NimExploreState *self, guint64 limit)
{
  return !nim_explore_state_is_proved (self) && self->proof.checked < limit &&
         nim_sequence_check (self->rule->sequence, NULL);
}

static void
start_search (NimExploreState *self)
{
  start_errand (self, &self->search, search, on_searched, self->limit);
  self->poll = g_timeout_add (POLL_INTERVAL, on_poll, self);
}

gboolean
nim_explore_state_is_searching (NimExploreState *self)
{
  return self->search != NULL;
}

static gboolean
can_look_further (NimExploreState *self)
{
  return !nim_explore_state_is_searching (self) &&
         can_go_on (self, nim_sequence_get_capacity (self->rule->sequence));
}

void
nim_explore_state_look_further (NimExploreState *self)
{
  guint64 capacity = nim_sequence_get_capacity (self->rule->sequence);

  if (!can_look_further (self))
    return;

  if (self->proof.checked >= self->limit)
    self->limit = MIN (2 * self->limit, capacity);
  if (self->chosen < capacity)
    self->limit = MAX (self->limit, self->chosen + 1);

  start_search (self);
  notify_range (self, PROP_SEARCHING, PROP_CHOSEN_TEXT);
}

void
nim_explore_state_choose (NimExploreState *self, guint64 size)
{
  g_return_if_fail (size <= NIM_MAX_MATCHES);

  if (size == self->chosen)
    return;

  self->chosen = size;
  nim_cancel (&self->listing);
  g_clear_pointer (&self->options, nim_options_free);
  find_options (self);
  notify_range (self, PROP_CHOSEN_TITLE, PROP_CHOSEN);
}

NimRule *
nim_explore_state_get_rule (NimExploreState *self)
{
  return self->rule;
}

GBytes *
nim_explore_state_get_values (NimExploreState *self)
{
  return self->values.filled;
}

const NimProof *
nim_explore_state_get_proof (NimExploreState *self)
{
  return &self->proof;
}

guint64
nim_explore_state_get_chosen (NimExploreState *self)
{
  return self->chosen;
}

const NimOptions *
nim_explore_state_get_options (NimExploreState *self)
{
  return self->options;
}

static void
forget_rule (NimExploreState *self)
{
  nim_cancel (&self->search);
  nim_cancel (&self->listing);
  g_clear_handle_id (&self->poll, g_source_remove);
  g_clear_pointer (&self->options, nim_options_free);
  nim_value_buffer_clear (&self->values);
  g_clear_pointer (&self->rule, nim_rule_unref);
}

void
nim_explore_state_set_rule (NimExploreState *self, NimRule *rule)
{
  nim_rule_ref (rule);
  forget_rule (self);
  self->rule = rule;
  self->limit = nim_sequence_get_default_limit (self->rule->sequence);
  self->proof = (NimProof){ 0 };
  nim_value_buffer_init (&self->values);
  /* A small size stays, so that two rules can be compared there. */
  self->chosen = self->chosen <= MOST_KEPT_CHOSEN ? self->chosen : FIRST_CHOSEN;

  catch_up (self, QUICK_BUDGET);
  if (can_go_on (self, self->limit))
    start_search (self);
  notify_range (self, PROP_RULE_NAME, PROP_CHOSEN);
}

static char *
dup_words (NimExploreState *self, guint id)
{
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;

  if (id == PROP_PERIOD_TITLE || id == PROP_PERIOD_TEXT)
    nim_explore_state_describe_period (self, &title, &text);
  else
    nim_explore_state_describe_chosen (self, &title, &text);
  return g_strdup (id == PROP_PERIOD_TITLE || id == PROP_CHOSEN_TITLE ? title : text);
}

static void
nim_explore_state_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  NimExploreState *self = NIM_EXPLORE_STATE (object);

  switch (id) {
  case PROP_RULE_NAME:
    g_value_take_string (value, nim_explore_state_dup_rule_name (self));
    break;
  case PROP_RULE_WORDS:
    g_value_take_string (value, nim_rule_dup_summary (self->rule));
    break;
  case PROP_SEARCHING:
    g_value_set_boolean (value, nim_explore_state_is_searching (self));
    break;
  case PROP_CAN_LOOK_FURTHER:
    g_value_set_boolean (value, can_look_further (self));
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, MIN ((double) self->values.count / (double) self->limit, 1));
    break;
  case PROP_CHOSEN:
    g_value_set_uint64 (value, self->chosen);
    break;
  default:
    g_value_take_string (value, dup_words (self, id));
  }
}

static void
nim_explore_state_finalize (GObject *object)
{
  forget_rule (NIM_EXPLORE_STATE (object));

  G_OBJECT_CLASS (nim_explore_state_parent_class)->finalize (object);
}

static void
nim_explore_state_class_init (NimExploreStateClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = nim_explore_state_get_property;
  object_class->finalize = nim_explore_state_finalize;

  properties[PROP_RULE_NAME] = g_param_spec_string ("rule-name", NULL, NULL, NULL, flags);
  properties[PROP_RULE_WORDS] = g_param_spec_string ("rule-words", NULL, NULL, NULL, flags);
  properties[PROP_SEARCHING] = g_param_spec_boolean ("searching", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_LOOK_FURTHER] =
      g_param_spec_boolean ("can-look-further", NULL, NULL, FALSE, flags);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_PERIOD_TITLE] = g_param_spec_string ("period-title", NULL, NULL, NULL, flags);
  properties[PROP_PERIOD_TEXT] = g_param_spec_string ("period-text", NULL, NULL, NULL, flags);
  properties[PROP_CHOSEN_TITLE] = g_param_spec_string ("chosen-title", NULL, NULL, NULL, flags);
  properties[PROP_CHOSEN_TEXT] = g_param_spec_string ("chosen-text", NULL, NULL, NULL, flags);
  properties[PROP_CHOSEN] =
      g_param_spec_uint64 ("chosen", NULL, NULL, 0, NIM_MAX_MATCHES, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
nim_explore_state_init (NimExploreState *self)
{
  g_autoptr (NimRule) nim = nim_rule_new_nim ();

  self->chosen = FIRST_CHOSEN;
  nim_explore_state_set_rule (self, nim);
}
