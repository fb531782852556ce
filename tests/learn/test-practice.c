#include "base/nim-text.h"
#include "learn/nim-course.h"
#include "learn/nim-practice.h"
#include "learn/nim-task-reader.h"
#include "support/rest.h"
#include "support/sample.h"
#include "support/watcher.h"

/* In @row, @kept stay to the left and @taken go. */
#define MOVE(row, kept, taken)                                                                     \
  {                                                                                                \
    .kind = NIM_ANSWER_MOVE, .n_cuts = 1, .cuts = { { (row), (kept), (taken) } }                   \
  }
#define NUMBER(number)                                                                             \
  {                                                                                                \
    NIM_ANSWER_NUMBER, (number), 0                                                                 \
  }
#define WIN                                                                                        \
  {                                                                                                \
    NIM_ANSWER_CHOICE, 0, 0                                                                        \
  }
#define LOSE                                                                                       \
  {                                                                                                \
    NIM_ANSWER_CHOICE, 1, 0                                                                        \
  }

static NimTask *
new_task_at (NimLessonLevel theory, const char *kind, const char *position, const char *ask)
{
  const char *focus = g_strcmp0 (ask, "target") == 0 ? "focus" : NULL;
  g_autoptr (NimXml) element =
      nim_xml_new (kind, (const char *[]){ "position", position, ask != NULL ? "ask" : NULL, ask,
                                           focus, "A", NULL });

  return nim_task_read (element, theory, NULL);
}

static NimTask *
new_task (const char *kind, const char *position, const char *ask)
{
  return new_task_at (NIM_LESSON_LEVEL_NIM_SUM, kind, position, ask);
}

static const NimFrame *
get_frame (NimAttempt *attempt)
{
  return nim_board_state_get_step (NIM_BOARD_STATE (attempt))->frame;
}

static const NimTopic *
find_topic (const char *id)
{
  guint n_topics;
  const NimTopic *topic = nim_topics_list (&n_topics);

  while (!g_str_equal (topic->id, id))
    topic++;
  return topic;
}

static void
test_diagnoses (void)
{
  static const struct {
    const char *kind, *position, *ask;
    NimAnswer answer;
    const char *mistake;
  } cases[] = {
    { "move", "2 3 4", NULL, MOVE (2, 0, 5), "takes-the-sum" },
    { "move", "1 3 4 5", NULL, MOVE (1, 1, 2), NULL },
    { "move", "3 4 5", NULL, MOVE (1, 2, 2), "takes-the-sum" },
    { "move", "3 4 5", NULL, MOVE (2, 2, 3), "largest-row" },
    { "move", "5 2", NULL, MOVE (0, 3, 2), "takes-what-stays" },
    { "all-moves", "5 2", NULL, MOVE (0, 3, 2), "takes-what-stays" },
    { "number", "5 3 3", "value", NUMBER (101), "digits-as-decimal" },
    { "number", "9 3 3", "value", NUMBER (1001), "digits-as-decimal" },
    { "number", "5", "binary", NUMBER (101), "digits-as-decimal" },
    { "number", "1 4", "missing", NUMBER (101), "digits-as-decimal" },
    { "number", "5 3 3", "value", NUMBER (110), NULL },
    { "number", "3 1", "value", NUMBER (3), "any-one" },
    { "judge", "1 2 5", NULL, LOSE, "carries" },
    { "judge", "1 2 4", NULL, LOSE, NULL },
    { "number", "5 6", "value", NUMBER (11), "carries" },
    { "number", "sub{1,3}(4)", "value", NUMBER (4), "size-as-value" },
    { "judge", "sub{1,3}(4)", NULL, WIN, "size-as-value" },
    { "move", "sub{1,2}(7) + nim(1,3,3,4)", NULL, MOVE (0, 5, 2), "size-as-value" },
    { "move", "sub{2,3}(4)", NULL, MOVE (0, 0, 4), "unreachable" },
    { "judge", "2 3", NULL, LOSE, "two-wins-cancel" },
    { "move", "misere 1 1 2", NULL, MOVE (2, 0, 2), "late-endgame" },
    { "judge", "wythoff(1,2)", NULL, WIN, "several-rows" },
    { "judge", "moore{2}(1,1,1)", NULL, WIN, "several-rows" },
    { "judge", "staircase(1,2,3)", NULL, LOSE, "several-rows" },
    { "move", "wythoff(4,6)", NULL, MOVE (1, 4, 2), "several-rows" },
    { "move", "wythoff(4,6)", NULL, MOVE (1, 5, 1), NULL },
    { "move", "chomp(2,2)", NULL, MOVE (1, 0, 2), NULL },
    { "judge", "turtles(HHH)", NULL, WIN, NULL },
    { "move", "fibonacci(12)", NULL, MOVE (0, 8, 4), "changed-rule" },
    { "move", "kayles(6,3,1)", NULL, MOVE (0, 2, 1), NULL },
    { "judge", "misere 1 0", NULL, WIN, "empty-rows" },
    { "number", "sub{1,3}(6)", "period", NUMBER (4), "period-multiple" },
    { "number", "sub{1,3}(6)", "period", NUMBER (3), NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimTask) task = new_task (cases[i].kind, cases[i].position, cases[i].ask);
    g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

    g_test_message ("%s %s", cases[i].kind, cases[i].position);
    nim_attempt_answer (attempt, cases[i].answer);
    g_assert_cmpint (nim_attempt_get_feedback (attempt)->tone, ==, NIM_TONE_WRONG);
    g_assert_cmpstr (nim_attempt_get_feedback (attempt)->mistake != NULL
                         ? nim_attempt_get_feedback (attempt)->mistake->id
                         : NULL,
                     ==, cases[i].mistake);
    g_assert_true (nim_attempt_get_feedback (attempt)->mistake == NULL ||
                   nim_attempt_get_feedback (attempt)->mistake->lesson == NULL ||
                   nim_course_get_lesson (nim_course_get (),
                                          nim_attempt_get_feedback (attempt)->mistake->lesson) !=
                       NULL);
  }
}

static void
test_diagnosis_in_bundles (void)
{
  g_autoptr (NimTask) task = new_task_at (NIM_LESSON_LEVEL_BUNDLES, "number", "3 1", "value");
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);
  const NimFeedback *feedback = nim_attempt_get_feedback (attempt);

  nim_attempt_answer (attempt, (NimAnswer) NUMBER (3));
  g_assert_true (g_str_has_prefix (feedback->text, nim_mistake_find ("any-one")->in_bundles));
  nim_attempt_answer (attempt, (NimAnswer) NUMBER (10));
  g_assert_null (feedback->mistake);
}

/* Types each guess and gives it. The board never shows a nim-sum beside "Not 4", nor a row that is
 * far too long, nor an extra row unless that was asked for. */
static void
test_picture_after_a_wrong_number (void)
{
  static const struct {
    const char *position, *ask;
    guint right, n_rows;
  } cases[] = {
    { "2 2", "value", 0, 2 },
    { "1 1", "value", 0, 2 },
    { "5 3 3", "value", 5, 3 },
    { "sub{1,3}(4)", "value", 0, 1 },
    { "sub{1,2}(5) + nim(3)", "value", 1, 2 },
    { "1 4", "missing", 5, 3 },
    { "5", "binary", 5, 1 },
    { "0 1 3", "mex", 2, 3 },
    { "3 4 5", "target", 1, 3 },
    { "sub{1,3}(6)", "period", 2, 2 },
  };
  static const guint guesses[] = { 0, 1, 2, 3, 4, 7, 8, 10, 15, 64, 101, 127, 1001, G_MAXINT };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimTask) task = new_task ("number", cases[i].position, cases[i].ask);
    g_autoptr (NimAttempt) attempt = nim_attempt_new (task);
    const NimFeedback *feedback = nim_attempt_get_feedback (attempt);

    g_test_message ("%s of %s", cases[i].ask, cases[i].position);
    for (gsize j = 0; j < G_N_ELEMENTS (guesses); j++) {
      g_autoptr (NimFrame) before = nim_frame_ref ((NimFrame *) get_frame (attempt));

      if (guesses[j] == cases[i].right)
        continue;
      nim_attempt_consider (attempt, guesses[j]);
      g_assert_true (feedback->tone != NIM_TONE_WRONG || get_frame (attempt) == before);
      g_assert_cmpuint (nim_position_get_longest_row (get_frame (attempt)->position), <, 20);

      nim_attempt_answer (attempt, (NimAnswer) NUMBER (guesses[j]));
      g_assert_cmpint (feedback->tone, ==, NIM_TONE_WRONG);
      g_assert_false (nim_frame_shows_sum (get_frame (attempt)));
      g_assert_cmpuint (get_frame (attempt)->position->n_rows, <=, cases[i].n_rows);
      g_assert_cmpuint (nim_position_get_longest_row (get_frame (attempt)->position), <, 20);
    }
    nim_attempt_answer (attempt, (NimAnswer) NUMBER (cases[i].right));
    g_assert_true (feedback->done);
  }
}

/* For every wrong nim-sum of two rows, what is said of the lit column is true of the rows. */
static void
test_words_after_a_wrong_sum (void)
{
  for (guint rows = 0; rows < 49; rows++) {
    guint a = rows / 7 + 1, b = rows % 7 + 1;
    g_autofree char *position = g_strdup_printf ("%u %u", a, b);
    g_autoptr (NimTask) task = new_task_at (NIM_LESSON_LEVEL_BUNDLES, "number", position, "value");
    g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

    for (guint guess = 0; guess < 8; guess++) {
      g_autofree char *words = NULL;
      guint lit;

      if (guess == (a ^ b))
        continue;
      nim_attempt_answer (attempt, (NimAnswer) NUMBER (guess));
      lit = (guint) get_frame (attempt)->focus;
      words = (lit & a & b) != 0 ? g_strdup_printf ("The %us pair off", lit)
              : (lit & (a ^ b) & ~guess) != 0
                  ? g_strdup_printf ("One of the %us has no partner", lit)
                  : g_strdup ("there aren’t any here");
      g_assert_nonnull (strstr (nim_attempt_get_feedback (attempt)->text, words));
    }
  }
}

static void
test_only_lowering (void)
{
  g_autoptr (NimTask) task = new_task ("all-moves", "sub{1,2}(3) + nim(1)", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

  nim_attempt_answer (attempt, (NimAnswer){ NIM_ANSWER_CHOICE });
  g_assert_null (nim_attempt_get_feedback (attempt)->mistake);
  nim_attempt_answer (attempt, (NimAnswer) MOVE (1, 0, 1));
  nim_attempt_answer (attempt, (NimAnswer){ NIM_ANSWER_CHOICE });
  g_assert_cmpstr (nim_attempt_get_feedback (attempt)->mistake->id, ==, "only-lowers");
}

static void
test_mixed_sum_gives_values (void)
{
  g_autoptr (NimTask) task = new_task ("move", "sub{1,2}(7) + nim(1,3,3,4)", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

  nim_attempt_answer (attempt, (NimAnswer) MOVE (4, 1, 3));
  g_assert_nonnull (
      strstr (nim_attempt_get_feedback (attempt)->text, "the values are 0, 1, 3, 3 and 1,"));
}

static void
test_mirror_image_is_one_move (void)
{
  g_autoptr (NimTask) task = new_task ("all-moves", "kayles(6,2)", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

  nim_attempt_answer (attempt, (NimAnswer) MOVE (0, 3, 2));
  nim_attempt_answer (attempt, (NimAnswer) MOVE (0, 1, 2));
  g_assert_cmpstr (nim_attempt_get_feedback (attempt)->title, ==, "You’ve already found that one");
  nim_attempt_answer (attempt, (NimAnswer){ NIM_ANSWER_CHOICE });
  g_assert_true (nim_attempt_get_feedback (attempt)->done &&
                 nim_attempt_get_feedback (attempt)->flawless);
}

/* The reply is made in the second piece, and is marked where those matches still lie. */
static void
test_reply_after_a_split (void)
{
  g_autoptr (NimTask) task = new_task ("move", "kayles(5)", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

  nim_attempt_answer (attempt, (NimAnswer) MOVE (0, 1, 1));
  g_assert_cmpuint (sample_count_marks (nim_board_state_get_step (NIM_BOARD_STATE (attempt))->frame,
                                        NIM_MARK_CHOSEN, &(NimCut){ 0, 3, 2 }),
                    ==, 1);
}

static void
assert_shows (NimAttempt *attempt, const char *position, const char *title)
{
  const NimStep *step = nim_board_state_get_step (NIM_BOARD_STATE (attempt));

  assert_position (step->frame->position, position);
  g_assert_cmpstr (step->title, ==, title);
}

static void
test_a_trial_is_played_and_taken_back (void)
{
  g_autoptr (NimTask) task = new_task ("judge", "2 2", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);
  g_autoptr (Watcher) watcher = watcher_new (attempt);

  nim_attempt_answer (attempt, (NimAnswer) MOVE (0, 1, 1));
  assert_shows (attempt, "nim(1,2)", "You took 1 from row A");
  g_assert_nonnull (
      strstr (nim_board_state_get_lock (NIM_BOARD_STATE (attempt)), "It’s the computer’s move"));
  rest ();
  assert_shows (attempt, "nim(1,1)", "The computer took 1 from row B");
  nim_attempt_take_back (attempt);
  assert_shows (attempt, "nim(2,2)", "Your move");

  nim_attempt_answer (attempt, (NimAnswer) MOVE (0, 0, 2));
  rest ();
  assert_shows (attempt, "nim(2,2)", "The computer won");
  nim_attempt_answer (attempt, (NimAnswer) LOSE);
  watcher_assert (watcher, "done=TRUE", NULL);
  g_assert_nonnull (
      strstr (nim_board_state_get_lock (NIM_BOARD_STATE (attempt)), "This question is over"));
  g_assert_true (nim_attempt_get_feedback (attempt)->flawless);
}

static void
test_a_lost_game_goes_back_to_the_slip (void)
{
  g_autoptr (NimTask) task = new_task ("win", "sub{1,2}(4)", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

  nim_attempt_answer (attempt, (NimAnswer) MOVE (0, 1, 3));
  g_assert_nonnull (strstr (nim_board_state_get_refusal (NIM_BOARD_STATE (attempt)),
                            "This row allows taking 1 or 2"));
  nim_attempt_answer (attempt, (NimAnswer) MOVE (0, 2, 2));
  rest ();
  assert_shows (attempt, "sub{1,2}(4)", "The computer won");
  g_assert_null (nim_board_state_get_refusal (NIM_BOARD_STATE (attempt)));
  g_assert_false (nim_attempt_get_feedback (attempt)->flawless);
}

static void
test_help_does_not_wait_for_the_computer (void)
{
  g_autoptr (NimTask) task = new_task ("win", "1 1", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

  assert_shows (attempt, "nim(1,1)", "The computer starts");
  nim_attempt_help (attempt);
  g_assert_true (nim_attempt_will_show (attempt));
  nim_attempt_help (attempt);
  assert_shows (attempt, "nim(0,0)", "You won, with some help");
}

static void
solve (NimPractice *practice)
{
  while (!nim_attempt_get_feedback (practice->attempt)->done) {
    nim_attempt_answer (practice->attempt, practice->task->klass->solve (practice->attempt));
    g_assert_null (nim_attempt_get_feedback (practice->attempt)->mistake);
  }
}

/* Every topic is mastered in the least number of exercises, grows on the way, and over many
 * exercises every mistake has positions that show it up. */
static void
test_topics (void)
{
  NimMistakes exposed = 0;
  guint n_topics;
  const NimTopic *topics = nim_topics_list (&n_topics);

  for (guint t = 0; t < n_topics; t++) {
    guint64 matches[NIM_LEVELS] = { 0 };
    guint telling = 0;

    g_assert_nonnull (nim_course_get_lesson (nim_course_get (), topics[t].lesson));
    for (guint32 seed = 0; seed < 8; seed++) {
      g_autoptr (NimProgress) progress = nim_progress_new ();
      g_autoptr (NimPractice) practice = nim_practice_new (progress, seed);

      for (guint i = 0; i < NIM_MASTERY; i++) {
        NimMistakes tells;

        g_assert_false (nim_topic_is_mastered (&topics[t], progress));
        if (i % NIM_SET_SIZE == 0)
          nim_practice_start_set (practice, &topics[t]);
        else
          nim_practice_next (practice);
        matches[nim_topic_get_level (&topics[t], progress)] +=
            nim_position_count_matches (practice->task->spec.position);
        tells = nim_attempt_find_exposed_mistakes (practice->attempt);
        exposed |= tells;
        telling += tells != 0 ? 1 : 0;
        solve (practice);
      }
      g_assert_true (nim_topic_is_mastered (&topics[t], progress));
    }

    g_test_message ("%s: %u of %u exercises show up a wrong rule", topics[t].id, telling,
                    8 * NIM_MASTERY);
    g_assert_cmpuint (matches[NIM_LEVELS - 1], >, matches[0] * 3 / 2);
    g_assert_cmpuint (telling, >, 8 * NIM_MASTERY / 3);
  }

  g_assert_null (nim_mistakes_get_first (~exposed));
}

static guint64
add_rows (const NimPosition *position)
{
  guint64 sum = 0;

  for (guint row = 0; row < position->n_rows; row++)
    sum ^= position->rows[row];
  return sum;
}

static NimAnswer
take_what_stays (const NimPosition *position)
{
  guint64 sum = add_rows (position);
  guint row = 0;
  guint64 stays;

  while ((position->rows[row] ^ sum) > position->rows[row])
    row++;
  stays = position->rows[row] ^ sum;
  /* Nobody tries to take no matches. */
  return stays == 0 ? (NimAnswer) MOVE (row, 0, position->rows[row])
                    : (NimAnswer) MOVE (row, position->rows[row] - stays, stays);
}

static NimAnswer
give_the_digits (const NimPosition *position)
{
  return (NimAnswer) NUMBER (g_ascii_strtoull (NIM_BINARY (add_rows (position)), NULL, 10));
}

static NimAnswer
count_any_one (const NimPosition *position)
{
  NimAnswer answer = NUMBER (0);

  for (guint row = 0; row < position->n_rows; row++)
    answer.count |= position->rows[row];
  return answer;
}

typedef struct {
  const char *mistake;
  const char *topic;
  NimAnswer (*answer) (const NimPosition *position);
} Learner;

/* At every level, a learner who makes just one mistake is caught in the first set, and is told of
 * it first of all. From then on, the exercises that return are sure to show it up. */
static void
test_learner (gconstpointer data)
{
  const Learner *learner = data;
  const NimMistake *mistake = nim_mistake_find (learner->mistake);

  g_assert (mistake != NULL);
  for (guint score = 0; score <= NIM_MASTERY; score += 2) {
    g_autoptr (NimProgress) progress = nim_progress_new ();
    g_autoptr (NimPractice) practice = nim_practice_new (progress, score);
    guint named = 0, wrong = 0;

    nim_progress_set_topic (progress, learner->topic, score, NULL);
    for (nim_practice_start_set (practice, find_topic (learner->topic)); !practice->is_over;
         nim_practice_next (practice)) {
      const NimFeedback *feedback = nim_attempt_get_feedback (practice->attempt);
      const NimExercise *exercise = &practice->exercises[practice->place];

      nim_attempt_answer (practice->attempt, learner->answer (exercise->position));
      wrong += feedback->tone == NIM_TONE_WRONG;
      named += feedback->mistake == mistake;
      g_assert_true (feedback->tone == NIM_TONE_WRONG || feedback->mistake == NULL);
      g_assert_true (feedback->mistake != mistake ||
                     g_str_has_prefix (feedback->text, mistake->description));
      g_assert_true (exercise->kind.mistake != mistake || feedback->mistake == mistake);
      solve (practice);
    }

    g_test_message ("From %u: named in %u of %u wrong answers", score, named, wrong);
    g_assert_cmpuint (named, >=, 2);
    g_assert_cmpuint (named, ==, wrong);
  }
}

/* Solves the rest of the set, and gives the places of the exercises that returned, as bits. */
static guint
solve_set (NimPractice *practice)
{
  guint returned = 0;

  for (; !practice->is_over; nim_practice_next (practice)) {
    returned |= (practice->exercises[practice->place].is_return ? 1U : 0U) << practice->place;
    solve (practice);
  }

  return returned;
}

static void
test_return (void)
{
  const NimTopic *topic = find_topic ("nim-sums");
  g_autoptr (NimProgress) progress = nim_progress_new ();
  g_autoptr (NimPractice) practice = nim_practice_new (progress, 1);
  const NimExercise *first = practice->exercises;

  nim_progress_set_topic (progress, topic->id, 4, NULL);
  nim_practice_start_set (practice, topic);
  nim_attempt_answer (practice->attempt,
                      (NimAnswer) NUMBER (nim_position_count_matches (first->position)));
  g_assert_cmpstr (first->mistake->id, ==, "carries");
  g_assert_cmpuint (nim_progress_get_score (progress, topic->id), ==, 3);

  g_assert_cmpuint (solve_set (practice), ==, 1 << 2);
  g_assert_true (first->verdict == NIM_EXERCISE_WRONG && first->mended);
  g_assert_cmpuint (nim_practice_count_unaided (practice), ==, NIM_SET_SIZE - 1);
  g_assert_true (nim_topic_is_mastered (topic, progress));
  g_assert_true (nim_practice_suggest_topic (practice) == topic);

  nim_practice_start_set (practice, topic);
  g_assert_cmpstr (first->kind.mistake->id, ==, "carries");
  g_assert_cmpuint (solve_set (practice), ==, 1 << 0);
  g_assert_cmpstr (nim_practice_suggest_topic (practice)->id, ==, "winning-moves");

  nim_practice_start_set (practice, topic);
  g_assert_cmpuint (solve_set (practice), ==, 0);
}

static void
test_help_and_skipping_are_not_unaided (void)
{
  g_autoptr (NimProgress) progress = nim_progress_new ();
  g_autoptr (NimPractice) practice = nim_practice_new (progress, 1);

  for (nim_practice_start_set (practice, find_topic ("who-wins")); !practice->is_over;
       nim_practice_next (practice)) {
    if (practice->place % 2 == 0) {
      nim_attempt_help (practice->attempt);
      solve (practice);
    }
  }

  for (guint i = 0; i < NIM_SET_SIZE; i++)
    g_assert_cmpint (practice->exercises[i].verdict, ==,
                     i % 2 == 0 ? NIM_EXERCISE_HELPED : NIM_EXERCISE_SKIPPED);
  g_assert_cmpuint (nim_progress_get_score (progress, "who-wins"), ==, 0);
}

static void
test_one_wrong_answer_of_two_ends_the_question (void)
{
  g_autoptr (NimProgress) progress = nim_progress_new ();
  g_autoptr (NimPractice) practice = nim_practice_new (progress, 1);
  gboolean is_trap;

  nim_practice_start_set (practice, find_topic ("who-wins"));
  is_trap = nim_position_xor_sizes (practice->exercises[0].position) == 0;
  nim_attempt_answer (practice->attempt, is_trap ? (NimAnswer) WIN : (NimAnswer) LOSE);
  g_assert_cmpint (practice->exercises[0].verdict, ==, NIM_EXERCISE_WRONG);
  g_assert_false (nim_attempt_can_answer (practice->attempt));
}

/* A stored miss may lack its mistake, or have ids that this release does not know. */
static void
test_stored_misses (void)
{
  static const struct {
    const char *ids[5];
    guint returned;
  } cases[] = {
    { { "sum" }, 1 },
    { { "sum", "carries" }, 1 },
    { { "sum", "", "sum", "any-one" }, 1 | 1 << 2 },
    { { "sum", "no-such-mistake", "no-such-drill" }, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimProgress) progress = nim_progress_new ();
    g_autoptr (NimPractice) practice = nim_practice_new (progress, 1);

    nim_progress_set_topic (progress, "nim-sums", 0, cases[i].ids);
    nim_practice_start_set (practice, find_topic ("nim-sums"));
    g_assert_cmpuint (solve_set (practice), ==, cases[i].returned);
    g_assert_null (nim_progress_dup_missed (progress, "nim-sums"));
  }
}

int
main (int argc, char **argv)
{
  static const Learner learners[] = {
    { "takes-what-stays", "winning-moves", take_what_stays },
    { "digits-as-decimal", "nim-sums", give_the_digits },
    { "any-one", "nim-sums", count_any_one },
  };

  g_test_init (&argc, &argv, NULL);
  clock_start (FALSE);
  g_test_add_func ("/practice/trial", test_a_trial_is_played_and_taken_back);
  g_test_add_func ("/practice/lost-game", test_a_lost_game_goes_back_to_the_slip);
  g_test_add_func ("/practice/hasty-help", test_help_does_not_wait_for_the_computer);
  g_test_add_func ("/practice/diagnoses", test_diagnoses);
  g_test_add_func ("/practice/only-lowering", test_only_lowering);
  g_test_add_func ("/practice/mixed-sum-gives-values", test_mixed_sum_gives_values);
  g_test_add_func ("/practice/mirror-image-is-one-move", test_mirror_image_is_one_move);
  g_test_add_func ("/practice/reply-after-a-split", test_reply_after_a_split);
  g_test_add_func ("/practice/topics", test_topics);
  g_test_add_func ("/practice/return", test_return);
  g_test_add_func ("/practice/help-and-skipping", test_help_and_skipping_are_not_unaided);
  g_test_add_func ("/practice/one-of-two", test_one_wrong_answer_of_two_ends_the_question);
  g_test_add_func ("/practice/stored-misses", test_stored_misses);
  g_test_add_func ("/practice/diagnosis-in-bundles", test_diagnosis_in_bundles);
  g_test_add_func ("/practice/wrong-number/picture", test_picture_after_a_wrong_number);
  g_test_add_func ("/practice/wrong-number/words", test_words_after_a_wrong_sum);
  for (gsize i = 0; i < G_N_ELEMENTS (learners); i++) {
    g_autofree char *path = g_strconcat ("/practice/learner/", learners[i].mistake, NULL);

    g_test_add_data_func (path, &learners[i], test_learner);
  }
  return g_test_run ();
}
