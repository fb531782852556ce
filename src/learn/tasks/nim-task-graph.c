/* <graph>: label every position of a small game, from the end backwards. The learner picks a node,
 * and says whether it is a trap, or gives its value. The labels so far are in the frame. */

#include "frame/nim-graph-words.h"
#include "learn/nim-attempt-private.h"
#include "learn/nim-visual-aid.h"
#include "solver/nim-graph-search.h"

enum {
  OF_OUTCOMES,
  OF_VALUES,
};

typedef struct {
  NimTask task;
  guint given; /* How many nodes are labelled from the start, counting from the end. */
} GraphTask;

static gboolean
asks_values (const NimAttempt *self)
{
  return self->task->variant == OF_VALUES;
}

static gboolean
is_open (const NimDiagram *diagram, guint node)
{
  return diagram->cells[node].state == NIM_CELL_OPEN;
}

/* The open node nearest to the end, all of whose options are therefore labelled; or NIM_NO_NODE. */
static guint
find_next (const NimDiagram *diagram)
{
  g_autoptr (GArray) nodes = nim_graph_dup_backwards (diagram->graph, 0);

  for (guint i = 0; i < nodes->len; i++) {
    if (is_open (diagram, g_array_index (nodes, guint, i)))
      return g_array_index (nodes, guint, i);
  }

  return NIM_NO_NODE;
}

/* Whether the labels so far settle @node. One arrow to a trap is enough to make a win. */
static gboolean
is_settled (const NimAttempt *self, guint node)
{
  const NimDiagram *diagram = self->frame->diagram;
  const NimNode *from = nim_graph_get_node (diagram->graph, node);
  gboolean all_labelled = TRUE;

  for (guint i = 0; i < from->options->len; i++) {
    guint option = nim_node_get_option (from, i);

    if (!asks_values (self) && diagram->cells[option].meaning == NIM_CELL_LOSING)
      return TRUE;
    all_labelled = all_labelled && !is_open (diagram, option);
  }

  return all_labelled;
}

/* The index of the right choice for @node. */
static guint64
find_choice (const NimAttempt *self, guint node)
{
  g_autofree NimVerdict *verdicts =
      nim_graph_search_dup_verdicts (self->frame->diagram->graph, NULL);

  if (asks_values (self))
    return verdicts[node].value;
  return verdicts[node].outcome == NIM_OUTCOME_LOSS ? NIM_CHOICE_LOSE : NIM_CHOICE_WIN;
}

/* Puts a fresh copy of the frame on show, with @node picked and nothing else marked. */
static NimDiagram *
pick (NimAttempt *self, guint node)
{
  g_autoptr (NimFrame) old = self->frame;
  g_autofree char *title = NULL;
  NimDiagram *diagram;

  self->frame = nim_frame_copy (old);
  diagram = self->frame->diagram;
  diagram->picked = diagram->chosen = node;
  diagram->from = diagram->to = NIM_NO_NODE;
  for (guint other = 0; other < diagram->graph->nodes->len; other++)
    diagram->cells[other].related = diagram->cells[other].target = FALSE;

  g_clear_pointer (&self->position, nim_position_unref);
  if (node == NIM_NO_NODE) {
    nim_attempt_ask (self, _ ("Which position can you work out next? Pick it on the map."));
    return diagram;
  }

  self->position = nim_position_ref (nim_graph_get_node (diagram->graph, node)->position);
  title = nim_graph_words_dup_title (diagram->graph, node);
  nim_attempt_ask (self,
                   /* Translators: %s names a position, as in "Rows of 1 and 2". */
                   asks_values (self) ? _ ("%s: what’s the value?")
                                      /* Translators: %s is like "Rows of 1 and 2". */
                                      : _ ("%s, and it’s your move. Can you win, or is it a trap?"),
                   title);
  return diagram;
}

/* Lights the arrows from @node that lead to traps, and says why it is a trap or a win. */
static char *
explain_outcome (NimDiagram *diagram, guint node)
{
  const NimNode *from = nim_graph_get_node (diagram->graph, node);
  gboolean wins = FALSE;

  for (guint i = 0; i < from->options->len; i++) {
    NimCell *cell = &diagram->cells[nim_node_get_option (from, i)];

    cell->target = cell->meaning == NIM_CELL_LOSING;
    wins = wins || cell->target;
  }

  if (wins)
    return g_strdup (_ ("The thick arrow leads to a trap. Make that move, and your opponent is the "
                        "one who’s caught."));
  if (from->options->len == 0)
    return g_strdup (_ ("You have no move there. Your opponent has just made the last one, and "
                        "won."));
  return g_strdup (_ ("No arrow leads to a trap. Wherever you go from there, you hand your "
                      "opponent a win."));
}

/* Says why @guess is the value of @node, or why not. */
static char *
explain_value (NimDiagram *diagram, guint node, guint64 guess)
{
  g_autofree NimVerdict *verdicts = nim_graph_search_dup_verdicts (diagram->graph, NULL);
  const NimNode *from = nim_graph_get_node (diagram->graph, node);
  g_auto (NimList) values = { 0 };
  guint64 reached = 0;

  for (guint i = 0; i < from->options->len; i++) {
    guint option = nim_node_get_option (from, i);

    reached |= nim_bit ((guint) verdicts[option].value);
    if (verdicts[option].value == guess) {
      diagram->from = node;
      diagram->to = option;
      diagram->is_wrong = TRUE;
    }
  }
  for (guint value = 0; reached >> value != 0; value++) {
    if ((reached & nim_bit (value)) != 0)
      nim_list_add (&values, NIM_NUMBER (value));
  }

  if (diagram->to != NIM_NO_NODE)
    /* Translators: %s is a number. */
    return g_strdup_printf (_ ("An arrow leads to the value %s, so that number isn’t missing. Look "
                               "for the first one that no arrow reaches."),
                            NIM_NUMBER (guess));
  if (guess != verdicts[node].value)
    /* Translators: %s is a number. */
    return g_strdup_printf (_ ("No arrow reaches %s, but a smaller number is missing too. Count up "
                               "from 0, and stop at the first gap."),
                            NIM_NUMBER (guess));
  if (reached == 0)
    return g_strdup (_ ("No arrow leaves it, so the first number that’s missing is 0."));
  /* Translators: a list of numbers such as "0, 1 and 3", and another number. */
  return g_strdup_printf (_ ("Its arrows reach %s. The first number that’s missing is %s."),
                          nim_list_join (&values, NIM_LIST_AND), NIM_NUMBER (guess));
}

static char *
explain (NimAttempt *self, guint node, guint64 choice)
{
  return asks_values (self) ? explain_value (self->frame->diagram, node, choice)
                            : explain_outcome (self->frame->diagram, node);
}

/* Such as "A row of 3: a trap". */
static char *
describe_label (const NimDiagram *diagram, guint node)
{
  g_autofree char *title = nim_graph_words_dup_title (diagram->graph, node);

  /* Translators: a position such as "A row of 3", and its label, such as "a trap" or "value 2". */
  return g_strdup_printf (C_ ("labelled position", "%s: %s"), title, diagram->cells[node].name);
}

static void
say_too_early (NimAttempt *self, guint node)
{
  NimDiagram *diagram = pick (self, node);
  const NimNode *from = nim_graph_get_node (diagram->graph, node);

  for (guint i = 0; i < from->options->len; i++)
    diagram->cells[nim_node_get_option (from, i)].related =
        is_open (diagram, nim_node_get_option (from, i));
  nim_attempt_ask (self, _ ("Which position can you work out next? Pick it on the map."));
  nim_attempt_report (
      self, g_strdup (_ ("It’s too early for that one")),
      g_strdup (_ ("An arrow from there leads to a position that still has a question "
                   "mark. Pick one that’s nearer the end.")));
}

static const char *
get_advice (const NimAttempt *self)
{
  return asks_values (self) ? _ ("Follow its arrows, and look at the values that they reach.")
                            : _ ("Follow its arrows, and see what you could leave your opponent.");
}

static void
consider (NimAttempt *self, guint node)
{
  NimDiagram *diagram = self->frame->diagram;

  if (node >= diagram->graph->nodes->len)
    return;

  if (!is_open (diagram, node)) {
    diagram = pick (self, NIM_NO_NODE);
    diagram->chosen = node;
    nim_attempt_report (self, describe_label (diagram, node),
                        explain (self, node, find_choice (self, node)));
  } else if (is_settled (self, node)) {
    pick (self, node);
    nim_attempt_invite (self, get_advice (self));
  } else {
    say_too_early (self, node);
  }
}

/* A learner picks the next node. Somebody who is being shown has it picked for them. */
static void
label (NimAttempt *self, guint node, NimAnswer given)
{
  NimDiagram *diagram = pick (self, NIM_NO_NODE);
  char *reason;

  nim_visual_aid_label_node (diagram, node, asks_values (self));
  if (given.shown)
    diagram = pick (self, find_next (diagram));
  diagram->chosen = node;
  reason = explain (self, node, given.count);
  if (find_next (diagram) != NIM_NO_NODE) {
    nim_attempt_say (self, NIM_TONE_RIGHT, describe_label (diagram, node), reason);
    return;
  }

  nim_attempt_ask (self, _ ("That completes the map."));
  nim_attempt_finish (self, describe_label (diagram, node), reason);
}

static char *
name_mistake (const NimAttempt *self, guint64 choice)
{
  if (asks_values (self))
    /* Translators: the title for a wrong answer, which is %s. */
    return g_strdup_printf (_ ("Not %s"), NIM_NUMBER (choice));
  return g_strdup (choice == NIM_CHOICE_LOSE ? _ ("That’s not a trap") : _ ("That’s not a win"));
}

/* A learner answers for the node that is picked. Show Me may answer for another, so solve() puts
 * that node, counted from 1, in the answer's row. */
static void
answer (NimAttempt *self, NimAnswer given)
{
  guint node = given.row > 0 ? given.row - 1 : self->frame->diagram->picked;

  if (node == NIM_NO_NODE) {
    nim_attempt_report (
        self, g_strdup (_ ("Pick a position first")),
        g_strdup (_ ("Pick one that has a question mark, and then answer for it.")));
  } else if (!is_settled (self, node)) {
    say_too_early (self, node);
  } else if (given.count == find_choice (self, node)) {
    label (self, node, given);
  } else {
    pick (self, node);
    nim_attempt_say (self, NIM_TONE_WRONG, name_mistake (self, given.count),
                     explain (self, node, given.count));
  }
}

/* The node that is picked, if it can be answered; or else the next one that can. */
static guint
find_subject (const NimAttempt *self)
{
  guint picked = self->frame->diagram->picked;

  return picked != NIM_NO_NODE && is_settled (self, picked) ? picked
                                                            : find_next (self->frame->diagram);
}

static NimAnswer
solve (NimAttempt *self)
{
  guint node = find_subject (self);

  return (NimAnswer){ NIM_ANSWER_CHOICE, find_choice (self, node), node + 1 };
}

static void
hint (NimAttempt *self)
{
  pick (self, find_subject (self));
  nim_attempt_give_hint (
      self, asks_values (self)
                ? _ ("Try the position with the ring. Does one of its arrows reach the value 0? "
                     "And 1? Stop at the first number that none of them reaches.")
                : _ ("Try the position with the ring. If one of its arrows leads to a gold trap, "
                     "it’s a win. If none does, it’s a trap."));
}

static void
offer_choices (NimAttempt *self)
{
  guint64 most = 2;

  if (!asks_values (self)) {
    nim_attempt_offer (self, _ ("Win"));
    nim_attempt_offer (self, _ ("Trap"));
    return;
  }

  for (guint node = 0; node < self->frame->diagram->graph->nodes->len; node++)
    most = MAX (most, find_choice (self, node));
  nim_attempt_offer_numbers (self, most + 1);
}

static void
start (NimAttempt *self)
{
  NimDiagram *diagram;

  nim_visual_aid_add_graph (nim_attempt_reset_board (self));
  diagram = self->frame->diagram;
  diagram->is_task = TRUE;
  for (guint node = 0; node < diagram->graph->nodes->len; node++)
    nim_diagram_open_cell (diagram, node);
  for (guint i = 0; i < ((const GraphTask *) self->task)->given; i++)
    nim_visual_aid_label_node (diagram, find_next (diagram), asks_values (self));

  offer_choices (self);
  pick (self, find_next (diagram));
  nim_attempt_invite (self, _ ("Start with the position that has the ring around it."));
}

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  g_autoptr (NimGraph) graph = NULL;

  if (!nim_xml_take_word (element, "of", "outcomes values", &task->variant, error) ||
      !nim_task_check_position (task, element, 0, error) ||
      !nim_visual_aid_check_graph (task->spec.position, element, error))
    return FALSE;

  graph = nim_graph_search_dup_drawable (task->spec.position);
  return nim_xml_take_number (element, "given", 0, graph->nodes->len - 1,
                              &((GraphTask *) task)->given, error);
}

const NimTaskClass nim_task_graph = {
  .element = "graph",
  .task_size = sizeof (GraphTask),
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
  .hint = hint,
  .consider = consider,
};
