/* The tasks in which a learner labels a graph, and finds the rows that a game hides. */

#include "frame/nim-xray.h"
#include "learn/nim-attempt-private.h"
#include "learn/nim-task-reader.h"
#include "support/sample.h"

static NimTask *
read_task (const char *text, GError **error)
{
  g_autoptr (NimXml) element = nim_xml_parse (text, NULL);

  return nim_task_read (element, NIM_LESSON_LEVEL_NIM_SUM, error);
}

static NimTone
choose (NimAttempt *attempt, guint64 choice)
{
  nim_attempt_answer (attempt, (NimAnswer){ NIM_ANSWER_CHOICE, choice });
  return nim_attempt_get_feedback (attempt)->tone;
}

static BruteGame
to_brute (const NimPosition *position, guint32 takes)
{
  BruteGame game = { .n_parts = position->n_rows };

  for (guint row = 0; row < position->n_rows; row++)
    game.parts[row] = (BrutePart){ BRUTE_TAKE, takes, (guint) position->rows[row] };
  return game;
}

/* Whether a person could tell the label of @node from those that are on show. */
static gboolean
can_tell (const NimDiagram *diagram, guint node, gboolean of_values)
{
  gboolean meets_open = FALSE;
  gboolean meets_trap = FALSE;

  for (guint other = 0; other < diagram->graph->nodes->len; other++) {
    if (nim_graph_has_arrow (diagram->graph, node, other)) {
      meets_open |= diagram->cells[other].state == NIM_CELL_OPEN;
      meets_trap |= diagram->cells[other].meaning == NIM_CELL_LOSING;
    }
  }

  return !meets_open || (meets_trap && !of_values);
}

/* Picks @node, and gives every wrong answer and then the right one. */
static void
try_node (NimAttempt *attempt, guint node, guint32 takes, gboolean of_values)
{
  g_autoptr (NimFrame) before = nim_frame_ref (attempt->frame);
  BruteGame game = to_brute (nim_graph_get_node (before->diagram->graph, node)->position, takes);
  guint right = of_values            ? brute_value (&game)
                : brute_wins (&game) ? NIM_CHOICE_WIN
                                     : NIM_CHOICE_LOSE;
  gboolean in_time = can_tell (before->diagram, node, of_values);

  nim_attempt_consider (attempt, node);
  for (guint choice = 0; choice < nim_attempt_get_prompt (attempt)->choices->len; choice++) {
    if (choice != right)
      g_assert_cmpint (choose (attempt, choice), ==, in_time ? NIM_TONE_WRONG : NIM_TONE_NEUTRAL);
  }
  g_assert_cmpint (attempt->frame->diagram->cells[node].state, ==, NIM_CELL_OPEN);

  g_assert_cmpint (choose (attempt, right), ==, in_time ? NIM_TONE_RIGHT : NIM_TONE_NEUTRAL);
  g_assert_cmpint (strstr (nim_attempt_get_feedback (attempt)->title, "too early") == NULL, ==,
                   in_time);
  g_assert_cmpint (attempt->frame->diagram->cells[node].state == NIM_CELL_FILLED, ==, in_time);
  g_assert_cmpint (attempt->frame->diagram->cells[node].meaning == NIM_CELL_LOSING, ==,
                   in_time && !brute_wins (&game));
  /* A frame that has been shown never changes. */
  g_assert_cmpint (before->diagram->cells[node].state, ==, NIM_CELL_OPEN);
}

static void
label_at_random (const char *position, guint32 takes, gboolean of_values, GRand *random)
{
  g_autofree char *text = g_strdup_printf ("<graph position='%s' of='%s'/>", position,
                                           of_values ? "values" : "outcomes");
  g_autoptr (NimTask) task = read_task (text, NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);
  guint n_nodes = attempt->frame->diagram->graph->nodes->len;

  for (guint node = 0; node < n_nodes; node++)
    g_assert_null (attempt->frame->diagram->cells[node].name);

  while (!nim_attempt_get_feedback (attempt)->done) {
    guint node = sample_between (random, 0, n_nodes - 1);

    if (attempt->frame->diagram->cells[node].state == NIM_CELL_OPEN)
      try_node (attempt, node, takes, of_values);
  }
  for (guint node = 0; node < n_nodes; node++)
    g_assert_cmpint (attempt->frame->diagram->cells[node].state, ==, NIM_CELL_FILLED);
}

static void
test_graph (void)
{
  static const struct {
    const char *position;
    guint32 takes;
  } cases[] = {
    { "2 2", BRUTE_ANY_NUMBER }, { "1 2 3", BRUTE_ANY_NUMBER }, { "sub{1,2}(6)", 06 },
    { "sub{1,3,4}(9)", 032 },    { "sub{2,3}(3,5)", 014 },
  };
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < 6 * G_N_ELEMENTS (cases); i++)
    label_at_random (cases[i / 6].position, cases[i / 6].takes, i % 2 == 1, random);
}

/* Looking around, or answering for nothing, is no mistake. */
static void
test_graph_forgives (void)
{
  g_autoptr (NimTask) task = read_task ("<graph position='2 2'/>", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

  g_assert_cmpint (choose (attempt, NIM_CHOICE_LOSE), ==, NIM_TONE_RIGHT);
  g_assert_cmpint (choose (attempt, NIM_CHOICE_LOSE), ==, NIM_TONE_NEUTRAL);
  for (guint node = 0; node < 20; node++)
    nim_attempt_consider (attempt, node);
  g_assert_true (nim_attempt_get_feedback (attempt)->flawless);
}

static guint
count_rows_shown (const NimAttempt *attempt)
{
  return attempt->frame->xray != NULL ? attempt->frame->xray->hidden->position->n_rows : 0;
}

/* No row is drawn before it is found, and those that are found have the value of the game. */
static void
test_rows (void)
{
  static const struct {
    const char *text;
    BrutePart part;
  } cases[] = {
    { "<rows position='nimble(1,4,6)'/>", { BRUTE_NIMBLE, 0, 1, 2, { 4, 6 } } },
    { "<rows position='silver-dollar(3,5,9)'/>", { BRUTE_DOLLAR, 0, 3, 2, { 5, 9 } } },
    { "<rows position='silver-dollar(2,3,5,9)'/>", { BRUTE_DOLLAR, 0, 2, 3, { 3, 5, 9 } } },
    { "<rows position='turtles(THTTHH)'/>", { BRUTE_TURTLES, 2, 0, 5, { 1, 0, 0, 1, 1 } } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimTask) task = read_task (cases[i].text, NULL);
    g_autoptr (NimAttempt) attempt = nim_attempt_new (task);
    guint sum = 0;

    for (guint found = 0; !nim_attempt_get_feedback (attempt)->done; found++) {
      guint size = 0;

      g_assert_cmpuint (count_rows_shown (attempt), ==, found);
      for (; choose (attempt, size) == NIM_TONE_WRONG; size++)
        g_assert_cmpuint (count_rows_shown (attempt), ==, found);
      g_assert_cmpuint (attempt->frame->xray->hidden->position->rows[found], ==, size);
      sum ^= size;
    }
    g_assert_cmpuint (sum, ==,
                      brute_value (&(BruteGame){ .n_parts = 1, .parts = { cases[i].part } }));
  }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "<graph/>", "needs a position" },
    { "<graph position='3 4 5'/>", "at most 16 positions" },
    { "<graph position='misere 2 2'/>", "the last move wins" },
    { "<graph position='2 2' given='6'/>", "given" },
    { "<judge position='9 9' show='graph'/>", "at most 16 positions" },
    { "<judge position='kayles(4)' show='strip'/>", "only get shorter" },
    { "<judge position='20' show='strip'/>", "at most 15 matches" },
    { "<judge position='1 2' show='hidden'/>", "no hidden rows" },
    { "<judge position='chomp(2,2)' show='sum'/>", "no hidden rows" },
    { "<judge position='nimble(1,2) + nim(3)'/>", "stand alone" },
    { "<strip position='nimble(1,2)'/>", "rows of matches" },
    { "<rows position='1 2'/>", "takes Nimble" },
    { "<rows position='chomp(2,2)'/>", "takes Nimble" },
    { "<rows position='ruler(TTH)'/>", "takes Nimble" },
    { "<rows position='nimble(12)'/>", "at most 9 matches" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (NimTask) task = read_task (cases[i][0], &error);

    g_test_message ("%s", cases[i][0]);
    g_assert_null (task);
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/discovery/graph", test_graph);
  g_test_add_func ("/discovery/graph-forgives", test_graph_forgives);
  g_test_add_func ("/discovery/rows", test_rows);
  g_test_add_func ("/discovery/refusals", test_refusals);
  return g_test_run ();
}
