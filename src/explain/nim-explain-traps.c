/* Explains a single row that only gets shorter by the sizes that are traps. It needs no values. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

#define MAX_TRAPS_NAMED 5U
#define MAX_SIZES_CHECKED 1000U

/* What is proved about the traps. */
typedef struct {
  NimPeriod period; /* All zero unless they repeat. */
  gboolean stop;    /* No row longer than @last is one. */
  guint64 last;
} Pattern;

static const NimPart *
get_part (NimExplainer *self)
{
  return nim_position_find_lone_part (self->position);
}

static gboolean
is_trap (NimExplainer *self, guint64 size)
{
  return nim_explain_judge (self, get_part (self)->rule, size) == NIM_OUTCOME_LOSS;
}

/* Values are worked out for every size up to the row's own, but a search has decided only those
 * that play can reach. This decides the rest. */
static gboolean
fits (NimExplainer *self)
{
  const NimPart *part = get_part (self);

  if (part == NULL || part->rule->klass->is_nim || part->rule->klass->rows_form_one_game ||
      nim_rule_splits (part->rule))
    return FALSE;
  if (self->analysis->values != NULL)
    return TRUE;

  for (guint64 size = 0; size <= MIN (part->rows[0], MAX_SIZES_CHECKED); size++) {
    if (nim_explain_judge (self, part->rule, size) == NIM_OUTCOME_UNKNOWN)
      return FALSE;
  }
  return nim_explain_judge (self, part->rule, part->rows[0]) != NIM_OUTCOME_UNKNOWN;
}

/* The traps repeat when the values do, and may repeat sooner and more often. */
static NimPeriod
shorten_period (NimExplainer *self, NimPeriod period)
{
  gboolean traps[MAX_SIZES_CHECKED];
  guint64 end = period.preperiod + period.period;
  guint64 step = 1;

  if (end > MAX_SIZES_CHECKED)
    return period;

  for (guint64 size = 0; size < end; size++)
    traps[size] = is_trap (self, size);
  while (period.period % step != 0 ||
         memcmp (traps + period.preperiod, traps + period.preperiod + step,
                 (period.period - step) * sizeof *traps) != 0)
    step++;
  while (period.preperiod > 0 && traps[period.preperiod - 1] == traps[period.preperiod - 1 + step])
    period.preperiod--;

  period.period = step;
  return period;
}

/* A trap has the value 0, or in misère play 1, and two rises take every value above that. */
static Pattern
find_pattern (NimExplainer *self)
{
  NimPeriod period = self->analysis->values != NULL
                         ? nim_explain_find_period (self, get_part (self)->rule)
                         : (NimPeriod){ 0 };
  guint64 last = period.preperiod + 2 * period.period - 1;

  if (period.period == 0)
    return (Pattern){ 0 };
  if (period.saltus == 0)
    return (Pattern){ .period = shorten_period (self, period) };

  while (last > 0 && last <= MAX_SIZES_CHECKED && !is_trap (self, last))
    last--;
  return (Pattern){ .stop = TRUE, .last = last };
}

static char *
dup_caption (NimExplainer *self, const NimGrid *strip, const Pattern *pattern)
{
  guint64 longest = strip->sizes[strip->n_columns - 1];

  if (pattern->stop)
    /* Translators: %s is a number of matches. */
    return g_strdup_printf (_ ("Proved: no trap is longer than %s"), NIM_NUMBER (pattern->last));
  if (pattern->period.period > 0)
    return nim_explain_dup_period_caption (pattern->period);

  if (self->analysis->values == NULL && longest + 1 > strip->n_columns)
    longest = MIN (MIN (longest, get_part (self)->rows[0]), MAX_SIZES_CHECKED);
  /* Translators: %s is a number of matches. */
  return g_strdup_printf (_ ("Every size checked up to %s; no pattern is proved"),
                          NIM_NUMBER (longest));
}

static NimGrid *
new_strip (NimExplainer *self, const NimPart *part, const NimOptions *options)
{
  NimGrid *strip = nim_explain_new_strip (self, part, options, TRUE);
  Pattern pattern = find_pattern (self);

  strip->period = pattern.period;
  strip->caption = dup_caption (self, strip, &pattern);
  return strip;
}

static void
illustrate (NimExplainer *self, NimFrame *frame)
{
  frame->grid =
      new_strip (self, &frame->position->parts[get_part (self) - self->position->parts], NULL);
}

/* Every option of the row, or if it has too many, just the winning one. */
static NimOptions *
list_options (NimExplainer *self)
{
  g_autoptr (NimPosition) alone = nim_position_new (get_part (self), 1, self->position->misere);
  NimOptions *options = nim_options_new (self->solver, alone, NIM_MAX_OPTIONS_NAMED);
  const NimMove *winning = nim_explain_choose_move (self->analysis);

  if (!options->complete)
    g_array_set_size (options->list, 0);
  if (!options->complete && winning != NULL) {
    g_autoptr (NimMove) move = nim_move_new_take (alone, 0, winning->cuts[0].taken);

    nim_options_add (options, self->solver, move);
  }

  return options;
}

static NimFrame *
new_frame (NimExplainer *self, gboolean with_arrows)
{
  g_autoptr (NimOptions) options = list_options (self);
  NimGrid *strip = new_strip (self, get_part (self), options);

  if (with_arrows)
    nim_explain_light_options (strip, options);
  return nim_frame_new_with_grid (self->position, strip);
}

static NimStep *
new_aim (NimExplainer *self)
{
  NimFrame *frame = new_frame (self, FALSE);
  const NimGrid *strip = frame->grid;
  g_auto (NimList) traps = { 0 };

  for (guint i = 0; i < strip->n_columns && strip->sizes[i] == i; i++) {
    if (strip->cells[i].meaning == NIM_CELL_LOSING && traps.length < MAX_TRAPS_NAMED)
      nim_list_add (&traps, NIM_NUMBER (i));
  }

  return nim_explain_new_aim (
      self,
      traps.length > 1
          /* Translators: %s is like "0, 2, 7 or 9". */
          ? g_strdup_printf (_ ("Leave a size like %s"), nim_list_join (&traps, NIM_LIST_OR))
          : g_strdup (_ ("Leave your opponent in a trap")),
      /* Translators: T is your letter for a trap. */
      g_strdup (_ ("Each size marked T is a trap: whoever has to move from it loses.")), frame);
}

static NimStep *
new_clue (NimExplainer *self)
{
  return nim_step_new ("clue", g_strdup (_ ("Find a trap that you can reach")),
                       /* Translators: %s is a number of matches. */
                       g_strdup_printf (_ ("The arrows show where you can go from %s."),
                                        NIM_NUMBER (get_part (self)->rows[0])),
                       new_frame (self, TRUE));
}

static char *
justify_repetition (NimExplainer *self, NimPeriod period)
{
  const NimPart *part = get_part (self);
  guint64 size = part->rows[0];
  const char *reason = nim_explain_why_it_repeats (part->rule);

  if (size < period.preperiod + period.period)
    return g_strdup (reason);
  return g_strdup_printf (
      /* Translators: a sentence, and two sizes of rows. */
      _ ("%s So %s goes the same way as %s."), reason, NIM_NUMBER (size),
      NIM_NUMBER (period.preperiod + (size - period.preperiod) % period.period));
}

static void
explain_pattern (NimExplainer *self, NimFrame *frame)
{
  Pattern pattern = find_pattern (self);
  NimPeriod period = pattern.period;
  char *title;

  if (pattern.stop)
    /* Translators: %s is a number of matches. */
    title = g_strdup_printf (_ ("No trap is longer than %s"), NIM_NUMBER (pattern.last));
  else if (period.period == 0)
    return;
  else if (period.preperiod > 0)
    /* Translators: a size of row and the period, both numbers. */
    title = g_strdup_printf (_ ("From %s on, the traps repeat every %s"),
                             NIM_NUMBER (period.preperiod), NIM_NUMBER (period.period));
  else
    /* Translators: %s is the period, a number. */
    title = g_strdup_printf (_ ("The traps repeat every %s"), NIM_NUMBER (period.period));

  nim_step_set_row (
      nim_steps_add (
          self->steps, NIM_STEP_PERIOD, "period", title,
          pattern.stop
              ? g_strdup (_ (
                    "From any longer row, one move reaches a trap. That’s proved for every size."))
              : justify_repetition (self, period),
          nim_frame_ref (frame)),
      get_part (self)->first_row);
}

static NimStep *
new_verdict (NimExplainer *self)
{
  const NimMove *move = nim_explain_choose_move (self->analysis);
  guint64 size = get_part (self)->rows[0];

  if (move == NULL)
    /* Translators: %s is a number of matches. */
    return nim_step_new ("sizes", g_strdup_printf (_ ("%s is a trap"), NIM_NUMBER (size)),
                         g_strdup (_ ("No move from here reaches another one.")),
                         new_frame (self, TRUE));

  /* Translators: %s is a number of matches. */
  return nim_step_new ("sizes", g_strdup_printf (_ ("%s isn’t a trap"), NIM_NUMBER (size)),
                       /* Translators: %s is a number of matches. */
                       g_strdup_printf (_ ("But you can leave %s, and that’s a trap."),
                                        NIM_NUMBER (size - move->cuts[0].taken)),
                       new_frame (self, TRUE));
}

static void
explain (NimExplainer *self)
{
  g_autoptr (NimFrame) frame = new_frame (self, FALSE);

  nim_steps_add (
      self->steps, NIM_STEP_PLAIN, "backwards",
      g_strdup (_ ("Find the traps by counting up from 0")),
      g_strdup (self->position->misere
                    /* Translators: T and W are your letters for a trap and a win. */
                    ? _ ("With no move left you’ve won, so that gets a W. After that, a size is a "
                         "win if some move reaches a trap, and a trap (T) if none does.")
                    /* Translators: T and W are your letters for a trap and a win. */
                    : _ ("With no move left you’ve lost, so 0 is a trap (T). After that, a size is "
                         "a win (W) if some move reaches a trap, and a trap if none does.")),
      nim_frame_ref (frame));
  explain_pattern (self, frame);
  nim_explain_add_verdict (self, "sizes", new_verdict (self));
  nim_explain_ending (
      self, nim_frame_copy (frame),
      _ ("No move leads from one trap to another, so your opponent can always get back to one."));
}

const NimApproach nim_approach_traps = {
  .fits = fits,
  .new_aim = new_aim,
  .explain = explain,
  .new_clue = new_clue,
  .illustrate = illustrate,
};
