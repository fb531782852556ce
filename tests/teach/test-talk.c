#include "learn/nim-course.h"
#include "learn/tasks/nim-task-proof.h"
#include "rules/notation/nim-notation.h"
#include "support/rest.h"
#include "support/sample.h"
#include "support/watcher.h"
#include "teach/deck/nim-ready-decks.h"
#include "teach/talk/nim-talk.h"

static NimTalk *
start (const char *text)
{
  g_autoptr (NimDeck) deck = nim_deck_parse (text, NIM_MAX_ROWS, NULL);

  return nim_talk_new (nim_cues_from_slides (deck->slides), 0);
}

static guint
wait_for_step (NimTalk *talk)
{
  guint index;

  nim_talk_count_screens (talk, &index); /* Asking is what starts the solver. */
  rest ();
  g_assert_cmpuint (nim_talk_count_screens (talk, &index), >, 0);
  return index;
}

static char *
describe (NimTalk *talk)
{
  g_autoptr (NimScreen) screen = NULL;

  wait_for_step (talk);
  screen = nim_talk_dup_audience_screen (talk);
  return g_strdup_printf ("%u %s %s", nim_talk_get_cue (talk), screen->step->title,
                          screen->step->text != NULL ? screen->step->text : "");
}

static gboolean
answer_has (NimTalk *talk, const char *words)
{
  g_autofree char *early = NULL;
  g_autofree char *answer = NULL;

  g_object_get (talk, "answer", &early, NULL);
  rest ();
  g_object_get (talk, "answer", &answer, NULL);
  return strstr (answer, words) != NULL;
}

static void
assert_shows (NimTalk *talk, const char *expected)
{
  g_autofree char *shown = describe (talk);

  g_assert_cmpstr (shown, ==, expected);
}

/* Goes to the end and back, and returns what was seen on the way. */
static GPtrArray *
run_through (NimTalk *talk)
{
  GPtrArray *seen = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (seen, describe (talk));
  while (nim_talk_can_step (talk, 1)) {
    nim_talk_step (talk, 1);
    g_ptr_array_add (seen, describe (talk));
  }
  for (guint i = seen->len - 1; i-- > 0;) {
    nim_talk_step (talk, -1);
    assert_shows (talk, seen->pdata[i]);
  }

  g_assert_false (nim_talk_can_step (talk, -1));
  return seen;
}

static void
test_ready_decks (void)
{
  for (const NimReadyDeck *ready = nim_ready_decks_list (); ready->id != NULL; ready++) {
    g_autoptr (NimDeck) deck = nim_ready_deck_load (ready);
    g_autoptr (NimTalk) talk = nim_talk_new (nim_cues_from_slides (deck->slides), 0);
    g_autoptr (GPtrArray) seen = run_through (talk);

    g_assert_cmpuint (nim_talk_get_cues (talk)->len, ==, deck->slides->len);
    g_assert_cmpuint (seen->len, >, 2 * (gsize) deck->slides->len);
    for (guint i = 0; i < deck->slides->len; i++) {
      g_autoptr (NimScreen) question = NULL;

      nim_talk_go_to (talk, i);
      wait_for_step (talk);
      question = nim_talk_dup_audience_screen (talk);
      g_assert_cmpstr (question->step->title, ==, ((NimSlide *) deck->slides->pdata[i])->title);
      g_assert_null (question->step->text);
      g_assert_cmpuint (question->step->frame->marks->len, ==, 0);
      g_assert_true (question->step->frame->table == NIM_TABLE_NONE &&
                     question->step->frame->grid == NULL);
      g_assert_false (answer_has (talk, "unknown"));
    }
  }
}

static void
assert_same_as (NimTalk *talk, NimAttempt *learners)
{
  g_autoptr (NimScreen) screen = NULL;
  const NimStep *step;

  wait_for_step (talk);
  nim_board_state_hurry (NIM_BOARD_STATE (learners));
  screen = nim_talk_dup_audience_screen (talk);
  step = nim_board_state_get_step (NIM_BOARD_STATE (learners));
  g_assert_true (g_str_has_prefix (screen->step->text, step->title) &&
                 g_str_has_suffix (screen->step->text, step->text));
  /* The numbers of "Row A, 2s: 0" and "5 makes no bundle" are not joined as "0. 5". */
  if (g_regex_match_simple ("\\d$", step->title, 0, 0) && g_ascii_isdigit (step->text[0]))
    g_assert_cmpint (screen->step->text[strlen (step->title)], ==, '\n');
  g_assert_true (step->frame == NULL ||
                 nim_position_equal (screen->step->frame->position, step->frame->position));
  g_assert_true ((screen->grid != NULL) == (nim_attempt_get_grid (learners) != NULL));
  g_assert_true (screen->question == NULL || strstr (screen->question, "Next Step") == NULL);
}

/* The room is shown the page's words, and then all that a learner would get from Show Me. */
static void
present_page (NimTalk *talk, const NimPage *page)
{
  g_autoptr (NimAttempt) learners = nim_attempt_new_for_page (page);
  g_autoptr (NimScreen) first = nim_talk_dup_audience_screen (talk);
  const NimProofTask *proof = nim_task_as_proof (page->task);
  guint index;

  g_assert_cmpstr (first->step->title, ==, page->title);
  if (proof != NULL && proof->statement != NULL)
    g_assert_true (g_str_has_prefix (first->step->text, proof->statement));
  else
    g_assert_cmpstr (first->step->text, ==, page->text);
  if (page->task->klass->optional || proof != NULL) {
    nim_talk_step (talk, 1);
    assert_same_as (talk, learners);
  }
  while (nim_attempt_can_show_answer (learners)) {
    nim_attempt_show_answer (learners);
    nim_talk_step (talk, 1);
    assert_same_as (talk, learners);
  }
  if ((nim_attempt_get_prompt (learners)->inputs & NIM_INPUT_SIZES) != 0) {
    nim_attempt_answer (
        learners, (NimAnswer){ NIM_ANSWER_RESIZE, nim_talk_get_position (talk)->rows[0] - 1 });
    nim_talk_resize_row (talk, 0, FALSE);
    assert_same_as (talk, learners);
  }

  g_assert_true (nim_attempt_get_feedback (nim_talk_get_attempt (talk))->done);
  g_assert_cmpuint (nim_talk_count_screens (talk, &index), ==, wait_for_step (talk) + 1);
}

static void
test_every_page_of_every_lesson (void)
{
  NimCourse *course = nim_course_get ();

  for (guint i = 0; i < course->lessons->len; i++) {
    const NimLesson *lesson = nim_course_get_lesson (course, course->lessons->pdata[i]);
    g_autoptr (NimTalk) talk = nim_talk_new (nim_cues_from_lesson (lesson), 0);
    g_autoptr (GPtrArray) seen = run_through (talk);

    /* Nobody has answered. */
    for (guint k = 0; k < seen->len; k++)
      g_assert_false (g_regex_match_simple ("\\bRight[.:] ", seen->pdata[k], 0, 0));

    for (guint page = 0; page < lesson->pages->len; page++) {
      g_test_message ("%s, page %u", lesson->id, page + 1);
      g_assert_cmpuint (nim_talk_get_cue (talk), ==, page);
      present_page (talk, lesson->pages->pdata[page]);
      nim_talk_step (talk, 1);
    }
  }
}

static void
test_a_slide_says_how_much_to_reveal (void)
{
  g_autoptr (NimTalk) talk = start ("3 4 5\n@reveal nothing\n1 2\n@reveal answer");
  g_autoptr (GPtrArray) seen = run_through (talk);

  g_assert_cmpuint (seen->len, ==, 3);
  g_assert_cmpstr (seen->pdata[2], ==, "1 There is one winning move Take 1 from row B, leaving 1.");
}

/* However far ahead of the solver the clicker is, no press is lost. */
static void
test_hasty_clicker (void)
{
  const char *text = "1 2\n2 3\n@moves B-1 A-2\n1\n@moves A-1\n3 3";
  g_autoptr (NimTalk) patient = start (text);
  g_autoptr (GPtrArray) seen = run_through (patient);

  for (guint presses = 0; presses < seen->len + 2; presses++) {
    g_autoptr (NimTalk) talk = start (text);
    guint last = MIN (presses, seen->len - 1);

    for (guint i = 0; i < presses; i++)
      nim_talk_step (talk, 1);
    assert_shows (talk, seen->pdata[last]);
    for (guint i = 0; i < last - last / 3; i++)
      nim_talk_step (talk, -1);
    assert_shows (talk, seen->pdata[last / 3]);
  }
}

static void
play (NimTalk *talk, guint row, guint64 count)
{
  g_autoptr (NimMove) move = nim_move_new_take (nim_talk_get_position (talk), row, count);

  nim_board_state_play (NIM_BOARD_STATE (talk), move);
}

static void
test_straying (void)
{
  g_autoptr (NimTalk) talk = start ("sub{1,2}(7) + nim(2)");
  g_autoptr (NimScreen) screen = NULL;

  play (talk, 0, 3);
  screen = nim_talk_dup_screen (talk);
  g_assert_cmpstr (screen->question, ==, "This row allows taking 1 or 2");
  g_assert_false (nim_talk_has_strayed (talk));

  play (talk, 1, 2);
  nim_talk_reply (talk);
  rest ();
  wait_for_step (talk);
  assert_position (nim_talk_get_position (talk), "sub{1,2}(6) + nim(0)");
  g_assert_true (answer_has (talk, "loses"));

  nim_talk_step (talk, -1);
  nim_talk_undo (talk);
  assert_position (nim_talk_get_position (talk), "sub{1,2}(7) + nim(2)");
  g_assert_false (nim_talk_has_strayed (talk));
}

static void
test_no_reply_in_sight (void)
{
  g_autoptr (NimTalk) talk = start ("take{n % k == 0 and k > 1}(999999999999999989)");
  g_autoptr (NimScreen) screen = NULL;

  nim_talk_reply (talk);
  rest ();
  screen = nim_talk_dup_screen (talk);
  g_assert_cmpstr (screen->question, ==, "The computer can find no move");
}

static void
test_pointing_and_freezing (void)
{
  g_autoptr (NimTalk) talk = start ("3 4 5\n1");
  g_autoptr (NimScreen) lit = NULL;
  g_autoptr (NimScreen) frozen = NULL;

  wait_for_step (talk);
  nim_talk_reveal (talk);
  nim_talk_point (talk, 1, 0);
  lit = nim_talk_dup_audience_screen (talk);
  g_assert_nonnull (nim_frame_find_mark (lit->step->frame, 1, NIM_MARK_FOCUS));
  g_assert_nonnull (nim_frame_find_mark (lit->step->frame, 0, NIM_MARK_WINNING));
  g_clear_pointer (&lit, nim_screen_unref);
  nim_talk_point_along (talk, FALSE);
  lit = nim_talk_dup_audience_screen (talk);
  g_assert_cmpuint (lit->step->frame->focus, ==, 4);

  g_object_set (talk, "frozen", TRUE, NULL);
  nim_talk_go_to (talk, 1);
  wait_for_step (talk);
  frozen = nim_talk_dup_audience_screen (talk);
  assert_position (frozen->step->frame->position, "nim(3,4,5)");
  g_object_set (talk, "blank", TRUE, NULL);
  g_assert_null (nim_talk_dup_audience_screen (talk));
}

static const char *
get_text (NimTalk *talk)
{
  wait_for_step (talk);
  return nim_board_state_get_step (NIM_BOARD_STATE (talk))->text;
}

static void
type_position (NimTalk *talk, const char *text)
{
  g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS, NULL, NULL);

  nim_talk_set_position (talk, position);
}

static void
test_own_numbers (void)
{
  const NimLesson *lesson = nim_course_get_lesson (nim_course_get (), "powers-of-two");
  g_autoptr (NimTalk) talk = nim_talk_new (nim_cues_from_lesson (lesson), lesson->pages->len - 1);
  g_autoptr (Watcher) watcher = watcher_new (talk);

  type_position (talk, "11");
  g_assert_true (g_str_has_prefix (get_text (talk), "11 = 8"));
  type_position (talk, "16");
  watcher_assert (watcher, "refusal=*The limit in this task is 15*", NULL);

  /* Any other position is asked about, until the speaker goes back to the page. */
  type_position (talk, "1 2");
  g_assert_true (answer_has (talk, "Take 1 from row B"));
  nim_talk_step (talk, -1);
  assert_position (nim_talk_get_position (talk), "nim(11)");
  nim_talk_undo (talk);
  assert_position (nim_talk_get_position (talk), "nim(14)");
  g_assert_false (nim_talk_has_strayed (talk));
}

/* A deck's position and two pages, in one talk. */
static void
test_the_room_answers_a_lesson_in_a_deck (void)
{
  g_autoptr (NimLesson) lesson = nim_lesson_parse (
      "<lesson id='own' version='1'><title>Own</title>"
      "<page id='a'><title>Move</title><text>Go.</text><move position='2 3'/></page>"
      "<page id='b'><title>Win</title><text>Go.</text><win position='2 3'/></page></lesson>",
      NULL);
  g_autoptr (NimDeck) deck = nim_deck_parse ("1\n@reveal nothing\n> Secret", NIM_MAX_ROWS, NULL);
  GPtrArray *cues = nim_cues_from_slides (deck->slides);
  g_autoptr (NimTalk) talk = NULL;
  g_autoptr (Watcher) watcher = NULL;

  g_ptr_array_extend_and_steal (cues, nim_cues_from_lesson (lesson));
  talk = nim_talk_new (cues, 0);
  watcher = watcher_new (talk);
  watcher_assert (watcher, "note=*Secret*", "next-title=*On to “Move”*", NULL);

  nim_talk_step (talk, 1);
  watcher_assert (watcher, "cue=1", "answer=*That wins*", NULL);
  play (talk, 0, 2);
  g_assert_true (g_str_has_prefix (get_text (talk), "That one loses."));
  play (talk, 1, 1);
  g_assert_true (g_str_has_prefix (get_text (talk), "That wins."));

  nim_talk_step (talk, 1);
  watcher_assert (watcher, "answer=Take 1 from row B*", NULL);
  play (talk, 1, 3);
  watcher_assert (watcher, "lock=*computer’s move*", NULL);
  rest ();
  g_assert_true (g_str_has_prefix (get_text (talk), "The computer won. You were winning until"));
  nim_talk_reveal (talk);
  g_assert_true (g_str_has_prefix (get_text (talk), "You won."));
  watcher_assert (watcher, "next-title=*The end*", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  clock_start (FALSE);

  g_test_add_func ("/teach/talk/ready-decks", test_ready_decks);
  g_test_add_func ("/teach/talk/every-lesson", test_every_page_of_every_lesson);
  g_test_add_func ("/teach/talk/hasty-clicker", test_hasty_clicker);
  g_test_add_func ("/teach/talk/how-much-to-reveal", test_a_slide_says_how_much_to_reveal);
  g_test_add_func ("/teach/talk/straying", test_straying);
  g_test_add_func ("/teach/talk/no-reply-in-sight", test_no_reply_in_sight);
  g_test_add_func ("/teach/talk/pointing-and-freezing", test_pointing_and_freezing);
  g_test_add_func ("/teach/talk/own-numbers", test_own_numbers);
  g_test_add_func ("/teach/talk/lesson-in-a-deck", test_the_room_answers_a_lesson_in_a_deck);

  return g_test_run ();
}
