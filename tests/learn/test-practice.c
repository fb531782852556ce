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
new_task (const char *kind, const char *position, const char *ask)
{
  g_autoptr (NimXml) element = nim_xml_new (
      kind, (const char *[]){ "position", position, ask != NULL ? "ask" : NULL, ask, NULL });

  return nim_task_read (element, NIM_LESSON_LEVEL_NIM_SUM, NULL);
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
      strstr (nim_attempt_get_feedback (attempt)->text, "the values are 0, 1, 3, 3 and 1."));
}

static void
test_mirror_image_is_one_move (void)
{
  g_autoptr (NimTask) task = new_task ("all-moves", "kayles(6,2)", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

  nim_attempt_answer (attempt, (NimAnswer) MOVE (0, 3, 2));
  nim_attempt_answer (attempt, (NimAnswer) MOVE (0, 1, 2));
  g_assert_cmpstr (nim_attempt_get_feedback (attempt)->title, ==,
                   "You have found that one already");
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
  watcher_assert (watcher, "lock=It is the computer’s move", NULL);
  rest ();
  assert_shows (attempt, "nim(1,1)", "The computer took 1 from row B");
  nim_attempt_take_back (attempt);
  assert_shows (attempt, "nim(2,2)", "Your turn");

  nim_attempt_answer (attempt, (NimAnswer) MOVE (0, 0, 2));
  rest ();
  assert_shows (attempt, "nim(2,2)", "The computer won");
  nim_attempt_answer (attempt, (NimAnswer) LOSE);
  watcher_assert (watcher, "done=TRUE", "lock=This one is done", NULL);
  g_assert_true (nim_attempt_get_feedback (attempt)->flawless);
}

static void
test_a_lost_game_goes_back_to_the_slip (void)
{
  g_autoptr (NimTask) task = new_task ("win", "sub{1,2}(4)", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);
  g_autoptr (Watcher) watcher = watcher_new (attempt);

  nim_attempt_answer (attempt, (NimAnswer) MOVE (0, 1, 3));
  watcher_assert (watcher, "refusal=This row allows taking 1 or 2", NULL);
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

  assert_shows (attempt, "nim(1,1)", "The computer begins");
  nim_attempt_help (attempt);
  g_assert_true (nim_attempt_will_show (attempt));
  nim_attempt_help (attempt);
  assert_shows (attempt, "nim(0,0)", "You won");
}

static void
solve (NimPractice *practice)
{
  while (!nim_attempt_get_feedback (practice->attempt)->done) {
    nim_attempt_answer (practice->attempt, practice->task->klass->solve (practice->attempt));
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
        nim_practice_next (practice, &topics[t]);
        matches[nim_topic_get_level (&topics[t], progress)] +=
            nim_position_count_matches (practice->task->picture.position);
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

static void
test_return (void)
{
  guint n_topics;
  const NimTopic *topic = &nim_topics_list (&n_topics)[1];
  g_autoptr (NimProgress) progress = nim_progress_new ();
  g_autoptr (NimPractice) practice = nim_practice_new (progress, 1);
  const NimMistake *mistake;

  nim_progress_set_topic (progress, topic->id, 4, NULL);
  nim_practice_next (practice, topic);
  nim_attempt_answer (practice->attempt, (NimAnswer) NUMBER (nim_position_count_matches (
                                             practice->task->picture.position)));
  mistake = nim_attempt_get_feedback (practice->attempt)->mistake;
  g_assert_cmpstr (mistake->id, ==, "carries");
  solve (practice);
  g_assert_cmpuint (nim_progress_get_score (progress, topic->id), ==, 3);

  for (int i = 0; i < 3; i++) {
    nim_practice_next (practice, topic);
    g_assert_cmpint (practice->is_return, ==, i == 1);
    g_assert_true (!practice->is_return ||
                   (nim_attempt_find_exposed_mistakes (practice->attempt) & mistake->flag) != 0);
    solve (practice);
  }
}

int
main (int argc, char **argv)
{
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
  return g_test_run ();
}
