#include "teach/talk/nim-stills.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "sequence/nim-sequence.h"
#include "solver/nim-options.h"

#define PERIOD_BUDGET 20000000U
#define MOST_VALUES 4096U
#define EXAMPLE_SIZE 6U
#define MOST_OPTIONS 64U
#define PLAIN_COLUMNS 12U
#define MOST_COLUMNS 40U

/* Takes @text. */
static NimScreen *
add_screen (GPtrArray *screens, const char *title, char *text)
{
  NimScreen *screen = nim_screen_new (nim_step_new ("still", g_strdup (title), text, NULL));

  g_ptr_array_add (screens, screen);
  return screen;
}

static NimScreen *
add_opening (GPtrArray *screens, const NimCue *cue)
{
  gboolean is_untitled =
      cue->slide != NULL && cue->slide->kind == NIM_SLIDE_WORDS && cue->slide->title == NULL;
  NimScreen *screen = add_screen (screens, is_untitled ? "" : cue->name, g_strdup (cue->text));

  screen->question = g_strdup (cue->question);
  if (cue->lesson != NULL)
    screen->heading = g_strdup (cue->lesson->title);
  return screen;
}

static void
add_result (GPtrArray *screens, const NimCue *cue)
{
  const NimResult *result = cue->slide->result;
  guint length = cue->slide->reveal == NIM_REVEAL_STEPS ? g_strv_length (result->proof) : 0;

  add_opening (screens, cue)->statement = g_strdup (result->statement);
  for (guint i = 0; i < length; i++) {
    NimScreen *screen = add_screen (screens, cue->name, g_strdup (result->proof[i]));

    screen->statement = g_strdup (result->statement);
    /* Translators: which step of a proof this is, and how many there are. */
    screen->heading = length > 1 ? g_strdup_printf (_ ("Proof, step %u of %u"), i + 1, length)
                                 : g_strdup (_ ("Proof"));
  }
}

static NimScreen *
add_chart (GPtrArray *screens, NimChart *chart)
{
  NimScreen *screen = add_screen (screens, chart->title, g_strdup (chart->sentence));
  const NimRule *rule = chart->series->rule;

  screen->status = nim_rule_dup_label (rule);
  screen->chart = nim_chart_ref (chart);
  return screen;
}

/* Takes the title and the sentence of @fields. */
static NimScreen *
add_new_chart (GPtrArray *screens, NimChart fields)
{
  g_autoptr (NimChart) chart = nim_chart_new (&fields);

  g_free (fields.title);
  g_free (fields.sentence);
  return add_chart (screens, chart);
}

static NimSeries *
new_series (NimRule *rule, NimPeriod period)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint64 count = MIN (nim_sequence_count_known (rule->sequence), MOST_VALUES);
  g_autoptr (GBytes) bytes = NULL;

  for (guint64 size = 0; size < count; size++)
    g_array_append_vals (values,
                         &(guint32){ (guint32) nim_sequence_look_up (rule->sequence, size) }, 1);

  bytes = g_bytes_new_take (g_array_free (values, FALSE), count * sizeof (guint32));
  return nim_series_new (rule, bytes, period, NULL);
}

/* Looks for a period, and leaves it out of the series until the room has been asked about it. */
static NimSeries *
new_opening_series (NimRule *rule, NimProof *proof)
{
  nim_sequence_find_period (rule->sequence, MOST_VALUES, &(NimBudget){ PERIOD_BUDGET }, proof);
  return new_series (rule, (NimPeriod){ 0 });
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const NimOption *) a)->value;
  guint64 second = ((const NimOption *) b)->value;

  return (first > second) - (first < second);
}

/* Works out one value from those before it. */
static void
add_example (GPtrArray *screens, NimSeries *series)
{
  guint64 size = MIN (EXAMPLE_SIZE, series->count - 1);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimPosition) row = nim_position_new_rows (series->rule, &size, 1, FALSE);
  g_autoptr (NimOptions) options = nim_options_new (solver, row, MOST_OPTIONS);
  /* Translators: a row's size, and then its value. */
  char *title = g_strdup_printf (_ ("A row of %s has the value %s"), NIM_GROUPED (size),
                                 NIM_GROUPED (nim_series_get_value (series, size)));

  g_array_sort (options->list, compare_values);
  add_new_chart (
      screens, (NimChart){ NIM_CHART_STRIP, title,
                           g_strdup (_ ("A row’s value is the smallest number that no move from it "
                                        "leads to. A row with the value 0 is a trap.")),
                           series, size, options->list, options->complete });
}

static void
add_period (GPtrArray *screens, NimRule *rule, const NimProof *proof)
{
  g_autoptr (NimSeries) series = new_series (rule, proof->period);
  guint64 period = proof->period.period;
  guint columns = period == 0 || period > MOST_COLUMNS
                      ? PLAIN_COLUMNS
                      : (guint) ((PLAIN_COLUMNS + period - 1) / period * period);
  g_autofree char *finding = nim_proof_describe (proof);
  g_autofree char *reason = nim_proof_explain (proof);

  add_new_chart (screens,
                 (NimChart){ NIM_CHART_TABLE, g_strdup (_ ("Do the values repeat?")),
                             g_strjoin ("\n", finding, reason, NULL), series, .columns = columns });
}

/* The values could answer the author's question, so they wait until it has been asked. */
static void
add_values (GPtrArray *screens, const NimCue *cue)
{
  NimProof proof = { 0 };
  g_autoptr (NimSeries) series = new_opening_series (cue->slide->rule, &proof);
  g_autofree char *rule = nim_rule_dup_summary (series->rule);
  const char *title = cue->slide->title != NULL ? cue->name : _ ("The value of each row");
  char *text = cue->text != NULL ? g_strjoin ("\n", cue->text, rule, NULL) : g_strdup (rule);

  if (cue->question != NULL || series->count == 0)
    add_screen (screens, title, g_steal_pointer (&text))->question = g_strdup (cue->question);
  if (series->count == 0 || (text == NULL && cue->slide->reveal == NIM_REVEAL_NOTHING))
    return;

  add_new_chart (screens, (NimChart){ NIM_CHART_STRIP, g_strdup (title), text, series });
  if (cue->slide->reveal == NIM_REVEAL_STEPS) {
    add_example (screens, series);
    add_period (screens, series->rule, &proof);
  }
  for (guint i = 0; cue->slide->title != NULL && i < screens->len; i++) {
    NimScreen *screen = screens->pdata[i];

    if (!g_str_equal (screen->step->title, title))
      screen->heading = g_strdup (title);
  }
}

GPtrArray *
nim_stills_list (const NimCue *cue)
{
  GPtrArray *screens = nim_screens_new ();

  if (cue->chart != NULL)
    add_chart (screens, cue->chart);
  else if (cue->slide != NULL && cue->slide->kind == NIM_SLIDE_RESULT)
    add_result (screens, cue);
  else if (cue->slide != NULL && cue->slide->kind == NIM_SLIDE_VALUES)
    add_values (screens, cue);
  else
    add_opening (screens, cue);
  return screens;
}
