#include "explain/nim-labeller.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "frame/nim-graph-words.h"

gboolean
nim_labeller_is_trap (const NimLabeller *self, guint node)
{
  return self->verdicts[node].outcome == NIM_OUTCOME_LOSS;
}

void
nim_labeller_label (NimLabeller *self, guint node)
{
  NimVerdict verdict = self->verdicts[node];

  if (self->with_values && verdict.value != NIM_NO_VALUE)
    nim_diagram_set_value (self->diagram, node, verdict.value);
  else if (!self->with_values && verdict.outcome != NIM_OUTCOME_UNKNOWN)
    nim_diagram_set_outcome (self->diagram, node, nim_labeller_is_trap (self, node));
  else
    nim_diagram_open_cell (self->diagram, node);
  self->diagram->cells[node].related = TRUE;
}

NimStep *
nim_labeller_add_step (NimLabeller *self, const char *name, char *title, char *text)
{
  NimFrame *frame = nim_frame_new (self->position);

  frame->diagram = nim_diagram_copy (self->diagram);
  self->diagram->chosen = NIM_NO_NODE;
  for (guint node = 0; node < self->graph->nodes->len; node++)
    self->diagram->cells[node].related = self->diagram->cells[node].target = FALSE;

  return nim_steps_add (self->steps, NIM_STEP_PLAIN, name, title, text, frame);
}

NimStep *
nim_labeller_add_node_step (NimLabeller *self, guint node, char *title, char *text)
{
  g_autofree char *id = g_strdup_printf ("%s-%u", self->with_values ? "value" : "outcome", node);

  return nim_labeller_add_step (self, id, title, text);
}

static char *
dup_node_title (const NimLabeller *self, guint node)
{
  NimNodeName kind;
  g_autofree char *name = nim_graph_words_dup_name (self->graph, node, &kind);
  const char *value = NIM_NUMBER (self->verdicts[node].value);

  if (self->with_values && kind == NIM_NODE_NAME_ROW)
    /* Translators: a number of matches, and a value. */
    return g_strdup_printf (_ ("A row of %s has the value %s"), name, value);
  if (self->with_values && kind == NIM_NODE_NAME_ROWS)
    /* Translators: numbers of matches such as "1 and 2", and a value. */
    return g_strdup_printf (_ ("Rows of %s have the value %s"), name, value);
  if (self->with_values)
    /* Translators: a position in short, such as "7 + 1, 3", and a value. */
    return g_strdup_printf (_ ("Position %s has the value %s"), name, value);

  if (nim_labeller_is_trap (self, node) && kind == NIM_NODE_NAME_ROW)
    /* Translators: %s is a number of matches. */
    return g_strdup_printf (_ ("A row of %s is a trap"), name);
  if (nim_labeller_is_trap (self, node) && kind == NIM_NODE_NAME_ROWS)
    /* Translators: %s is numbers of matches, such as "1 and 2". */
    return g_strdup_printf (_ ("Rows of %s make a trap"), name);
  if (nim_labeller_is_trap (self, node))
    /* Translators: %s is a position in short, such as "7 + 1, 3". */
    return g_strdup_printf (_ ("Position %s is a trap"), name);

  if (kind == NIM_NODE_NAME_ROW)
    /* Translators: %s is a number of matches. */
    return g_strdup_printf (_ ("You can win from a row of %s"), name);
  if (kind == NIM_NODE_NAME_ROWS)
    /* Translators: %s is numbers of matches, such as "1 and 2". */
    return g_strdup_printf (_ ("You can win from rows of %s"), name);
  /* Translators: %s is a position in short, such as "7 + 1, 3". */
  return g_strdup_printf (_ ("You can win from position %s"), name);
}

const char *
nim_labeller_introduce_letter (NimLabeller *self, NimOutcome outcome)
{
  if (self->has_marked[outcome])
    return NULL;

  self->has_marked[outcome] = TRUE;
  /* Translators: T and W must be the letters that have the context "outcome". */
  return outcome == NIM_OUTCOME_LOSS ? _ ("We mark it T, for trap, and make it round.")
                                     : _ ("We mark it W, for win.");
}

void
nim_labeller_explain_outcome (NimLabeller *self, guint index)
{
  const NimNode *node = nim_graph_get_node (self->graph, index);
  const char *reason =
      node->options->len == 1 && !self->graph->is_fan
          ? _ ("It has only one move, and your opponent can win from where that leads.")
          : _ ("Whichever move you make, your opponent can win from where it leads.");
  guint n_traps = 0;
  NimStep *step;

  nim_labeller_label (self, index);
  self->diagram->chosen = index;
  for (guint i = 0; i < node->options->len; i++) {
    guint option = nim_node_get_option (node, i);

    self->diagram->cells[option].target = nim_labeller_is_trap (self, option);
    n_traps += nim_labeller_is_trap (self, option) ? 1 : 0;
  }
  if (!nim_labeller_is_trap (self, index))
    reason = n_traps > 1
                 ? _ ("More than one arrow leads to a trap. Make any of those moves, and your "
                      "opponent is caught.")
                 : _ ("An arrow leads to a trap. Make that move, and your opponent is caught.");

  step = nim_labeller_add_node_step (
      self, index, dup_node_title (self, index),
      g_strjoin (" ", reason, nim_labeller_introduce_letter (self, self->verdicts[index].outcome),
                 NULL));
  step->kind = index == self->diagram->here ? NIM_STEP_WINNING_MOVES : NIM_STEP_PLAIN;
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  return (*(const guint64 *) a > *(const guint64 *) b) -
         (*(const guint64 *) a < *(const guint64 *) b);
}

static char *
dup_mex (const NimLabeller *self, guint index)
{
  const NimNode *node = nim_graph_get_node (self->graph, index);
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint64));
  const char *mex = NIM_NUMBER (self->verdicts[index].value);
  g_auto (NimList) list = { 0 };

  for (guint i = 0; i < node->options->len; i++)
    g_array_append_val (values, self->verdicts[nim_node_get_option (node, i)].value);
  g_array_sort (values, compare_values);
  for (guint i = 0; i < values->len; i++) {
    if (i == 0 || g_array_index (values, guint64, i) != g_array_index (values, guint64, i - 1))
      nim_list_add (&list, NIM_NUMBER (g_array_index (values, guint64, i)));
  }

  if (list.length == 1)
    /* Translators: the placeholders are two numbers. */
    return g_strdup_printf (_ ("From there you can only reach the value %s. The first number "
                               "missing is %s."),
                            nim_list_join (&list, NIM_LIST_AND), mex);
  /* Translators: a list of numbers such as "0, 1 and 2", and a number. */
  return g_strdup_printf (_ ("From there you can reach the values %s. The first number missing is "
                             "%s."),
                          nim_list_join (&list, NIM_LIST_AND), mex);
}

void
nim_labeller_explain_value (NimLabeller *self, guint node, gboolean lists_options)
{
  nim_labeller_label (self, node);
  self->diagram->chosen = node;
  nim_labeller_add_node_step (
      self, node, dup_node_title (self, node),
      lists_options ? dup_mex (self, node)
                    : g_strdup (_ ("That’s the first number that none of its moves reaches, "
                                   "counting those that aren’t shown.")));
}
