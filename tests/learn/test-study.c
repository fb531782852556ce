/* What a visit to a lesson earns, for learners who know the answers and for those who don't. */

#include "learn/nim-attempt-private.h"
#include "learn/nim-course.h"
#include "learn/nim-study.h"

#define MAX_ANSWERS 400
#define GUESSING_VISITS 20U

typedef void (*Learner) (NimAttempt *attempt, guint turn);

static NimStudy *
visit (const NimLesson *lesson, guint32 seed)
{
  g_autoptr (NimProgress) progress = nim_progress_new ();
  g_autoptr (NimRecord) record = nim_record_new ();

  return nim_study_new (lesson, progress, record, seed);
}

static NimStudy *
visit_by_id (const char *id, guint place)
{
  NimStudy *study = visit (nim_course_get_lesson (nim_course_get (), id), 0);

  nim_study_go_to (study, MIN (place, study->lesson->pages->len));
  return study;
}

static void
know (NimAttempt *attempt, guint turn)
{
  nim_attempt_answer (attempt, attempt->task->klass->solve (attempt));
}

static void
lean_on_help (NimAttempt *attempt, guint turn)
{
  if (nim_attempt_get_prompt (attempt)->reads_on)
    nim_attempt_show_answer (attempt);
  else
    nim_attempt_help (attempt);
}

static void
know_after_a_hint (NimAttempt *attempt, guint turn)
{
  if (nim_attempt_get_feedback (attempt)->flawless)
    nim_attempt_help (attempt);
  else
    know (attempt, turn);
}

/* Goes round whatever can be answered: win, trap, win, and so on. */
static void
alternate (NimAttempt *attempt, guint turn)
{
  g_autoptr (GArray) answers = nim_attempt_list_answers (attempt);
  guint n_choices = nim_attempt_get_prompt (attempt)->choices->len;

  nim_attempt_answer (attempt, g_array_index (answers, NimAnswer,
                                              turn % (n_choices > 1 ? n_choices : answers->len)));
}

static void
work (NimStudy *study, Learner learner, guint *turn)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (study->attempt);

  nim_board_state_hurry (NIM_BOARD_STATE (study->attempt));
  for (guint i = 0; i < MAX_ANSWERS && !feedback->done && !feedback->stopped; i++) {
    learner (study->attempt, (*turn)++);
    nim_board_state_hurry (NIM_BOARD_STATE (study->attempt));
  }
}

/* Goes on to the recap, taking one more go wherever it is offered. Gives the lesson's flame. */
static NimFlame
go_through (NimStudy *study, Learner learner)
{
  guint turn = 0;

  for (; study->stage != NIM_STUDY_RECAP; nim_study_go_on (study)) {
    if (study->attempt->task->klass->optional)
      continue;
    work (study, learner, &turn);
    if (nim_study_can_retry (study)) {
      nim_study_retry (study);
      work (study, learner, &turn);
    }
  }

  return nim_progress_get_flame (study->progress, study->lesson);
}

static NimFlame
take_check (const char *id, Learner learner, guint32 seed)
{
  g_autoptr (NimStudy) study = visit (nim_course_get_lesson (nim_course_get (), id), seed);

  g_random_set_seed (seed); /* For the computer's choice among equal moves. */
  nim_study_go_to (study, study->lesson->pages->len);
  return go_through (study, learner);
}

static void
test_flame (gconstpointer id)
{
  g_autoptr (NimStudy) helped = visit_by_id (id, 0);

  g_assert_cmpuint (helped->lesson->check->len, >, 0);
  g_assert_cmpuint (helped->lesson->recap->len, >, 0);
  g_assert_cmpint (go_through (helped, lean_on_help), ==, NIM_FLAME_NONE);
  g_assert_cmpint (take_check (id, know, 0), ==, NIM_FLAME_LIT);
  g_assert_cmpint (take_check (id, know_after_a_hint, 0), ==, NIM_FLAME_OUTLINE);

  for (guint32 seed = 0; seed < GUESSING_VISITS; seed++)
    g_assert_cmpint (take_check (id, alternate, seed), ==, NIM_FLAME_NONE);
}

/* A lesson with no check, as all those of version 1 are, is earned by its pages. */
static void
test_lesson_without_a_check (void)
{
  g_autoptr (NimLesson) lesson =
      nim_lesson_parse ("<lesson id='own'><title>T</title>"
                        "<page id='a'><title>T</title><text>T</text><move position='2 5'/></page>"
                        "<page id='b'><title>T</title><text>T</text><win position='1 3'/></page>"
                        "</lesson>",
                        NULL);
  g_autoptr (NimStudy) study = visit (lesson, 0);

  g_assert_cmpint (go_through (study, lean_on_help), ==, NIM_FLAME_NONE);
  nim_study_go_to (study, 0);
  g_assert_cmpint (go_through (study, know_after_a_hint), ==, NIM_FLAME_OUTLINE);
  nim_study_go_to (study, 0);
  g_assert_cmpint (go_through (study, know), ==, NIM_FLAME_LIT);
}

static void
assert_deals_another (NimStudy *study)
{
  g_autoptr (NimPosition) first = nim_position_ref (study->attempt->task->spec.position);

  g_assert_true (nim_study_can_retry (study));
  g_assert_cmpint (nim_progress_get_page_flame (study->progress, study->lesson, study->index), ==,
                   NIM_FLAME_NONE);
  nim_study_retry (study);
  g_assert_false (nim_position_equal (first, study->attempt->position));
  g_assert_true (nim_study_has_left_the_text (study));
}

static void
test_wrong_guess (void)
{
  g_autoptr (NimStudy) study = visit_by_id ("bundles", 1);

  nim_attempt_answer (study->attempt, (NimAnswer){ NIM_ANSWER_CHOICE, NIM_CHOICE_WIN });
  g_assert_false (nim_attempt_can_answer (study->attempt));
  assert_deals_another (study);
}

/* Gives the wrong one of two choices, and must be told why. */
static void
guess_wrong (NimAttempt *attempt)
{
  NimAnswer answer = attempt->task->klass->solve (attempt);

  answer.count = !answer.count;
  nim_attempt_answer (attempt, answer);
  g_assert_cmpint (nim_attempt_get_feedback (attempt)->tone, ==, NIM_TONE_WRONG);
  g_assert_cmpstr (nim_attempt_get_feedback (attempt)->text, >, "");
}

static void
test_wrong_guess_in_a_map (gconstpointer task)
{
  g_autofree char *xml = g_strconcat ("<lesson id='own'><title>T</title>"
                                      "<page id='a'><title>T</title><text>T</text>",
                                      task, "</page></lesson>", NULL);
  g_autoptr (NimLesson) lesson = nim_lesson_parse (xml, NULL);
  g_autoptr (NimStudy) study = visit (lesson, 0);
  guint turn = 0;

  guess_wrong (study->attempt);
  g_assert_cmpint (nim_attempt_can_answer (study->attempt), ==, !nim_study_can_deal (study));
  work (study, know, &turn);
  g_assert_cmpint (nim_study_get_flame (study), ==, NIM_FLAME_NONE);

  nim_study_retry (study);
  g_assert_cmpint (nim_study_has_left_the_text (study), ==, nim_study_can_deal (study));
  work (study, know, &turn);
  g_assert_cmpint (nim_study_get_flame (study), ==, NIM_FLAME_OUTLINE);
}

static void
test_show_me (void)
{
  g_autoptr (NimStudy) move = visit_by_id ("one-or-two", 1);
  g_autoptr (NimStudy) game = visit_by_id ("rules", 5);
  const NimFeedback *feedback = nim_attempt_get_feedback (move->attempt);
  guint turn = 0;

  nim_attempt_help (move->attempt);
  g_assert_cmpstr (feedback->text, ==, "You can leave 4 or 3. Which of those is a trap?");
  nim_attempt_help (move->attempt);
  g_assert_true (g_str_has_prefix (feedback->text, "When you take 2, you leave your opponent 3."));
  g_assert_true (g_str_has_suffix (feedback->text, move->attempt->task->done));
  assert_deals_another (move);

  work (game, lean_on_help, &turn);
  g_assert_cmpstr (nim_attempt_get_feedback (game->attempt)->title, ==, "You won, with some help");
  assert_deals_another (game);
}

static void
test_skipping (void)
{
  g_autoptr (NimStudy) study = visit_by_id ("rules", 0);
  guint turn = 0;

  work (study, know, &turn);
  while (study->stage != NIM_STUDY_RECAP) {
    g_assert_true (study->stage == NIM_STUDY_PAGE ||
                   nim_study_is_on_course (study) == (study->index == 0));
    nim_study_go_on (study);
  }

  g_assert_cmpint (nim_study_get_flame (study), ==, NIM_FLAME_NONE);
  g_assert_true (nim_progress_find_next_lesson (study->progress) == study->lesson);
  g_assert_cmpuint (nim_progress_get_place (study->progress, study->lesson), ==, 1);
}

static void
test_challenges_count_on_the_ladder (void)
{
  g_autoptr (NimStudy) study = visit_by_id ("first-games", 0);

  go_through (study, know);
  g_assert_cmpint (nim_record_get_flame (study->record, nim_challenges_find ("two-long-rows")), ==,
                   NIM_FLAME_LIT);
}

static void
test_goal_is_noticed (void)
{
  g_autoptr (NimLesson) lesson =
      nim_lesson_parse ("<lesson id='own'><title>T</title><page id='a'><title>T</title>"
                        "<text>T</text><try position='1 2 5' goal='lost'/></page></lesson>",
                        NULL);
  g_autoptr (NimStudy) study = visit (lesson, 0);

  nim_attempt_answer (study->attempt, (NimAnswer){ NIM_ANSWER_RESIZE, 4, 2 });
  g_assert_cmpint (nim_study_get_flame (study), ==, NIM_FLAME_NONE);
  nim_attempt_answer (study->attempt, (NimAnswer){ NIM_ANSWER_RESIZE, 3, 2 });
  g_assert_cmpint (nim_study_get_flame (study), ==, NIM_FLAME_LIT);
}

int
main (int argc, char **argv)
{
  const GPtrArray *ids;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/no-check", test_lesson_without_a_check);
  g_test_add_func ("/study/wrong-guess/position", test_wrong_guess);
  g_test_add_data_func ("/study/wrong-guess/grid", "<grid size='3' given='0,*'/>",
                        test_wrong_guess_in_a_map);
  g_test_add_data_func ("/study/wrong-guess/strip", "<strip position='sub{1,2}(5)' given='0'/>",
                        test_wrong_guess_in_a_map);
  g_test_add_data_func ("/study/wrong-guess/graph",
                        "<graph position='2 2' given='1' deal='[1 3|1 1 2]'/>",
                        test_wrong_guess_in_a_map);
  g_test_add_func ("/study/show-me", test_show_me);
  g_test_add_func ("/study/skipping", test_skipping);
  g_test_add_func ("/study/challenges", test_challenges_count_on_the_ladder);
  g_test_add_func ("/study/goal", test_goal_is_noticed);

  ids = nim_course_get ()->lessons;
  for (guint i = 0; i < ids->len; i++) {
    g_autofree char *path = g_strconcat ("/study/flame/", ids->pdata[i], NULL);

    g_test_add_data_func (path, ids->pdata[i], test_flame);
  }

  return g_test_run ();
}
