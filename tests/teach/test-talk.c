#include "learn/nim-course.h"
#include "support/sample.h"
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

  while (nim_talk_get_step (talk, &index) == 0)
    g_main_context_iteration (NULL, TRUE);
  return index;
}

static char *
describe (NimTalk *talk)
{
  g_autoptr (NimScreen) screen = NULL;

  wait_for_step (talk);
  screen = nim_talk_dup_audience_screen (talk);
  return g_strdup_printf ("%u %s %s", nim_talk_get_cue (talk), screen->title,
                          screen->text != NULL ? screen->text : "");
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
      g_assert_cmpstr (question->title, ==, ((NimSlide *) deck->slides->pdata[i])->title);
      g_assert_null (question->text);
      g_assert_cmpuint (question->frame->marks->len, ==, 0);
      g_assert_true (question->frame->table == NIM_TABLE_NONE && question->frame->grid == NULL);
      g_assert_null (strstr (nim_talk_get_answer (talk), "unknown"));
    }
  }
}

static void
test_every_lesson (void)
{
  NimCourse *course = nim_course_get ();

  for (guint i = 0; i < course->lessons->len; i++) {
    const NimLesson *lesson = nim_course_get_lesson (course, course->lessons->pdata[i]);
    g_autoptr (NimTalk) talk = nim_talk_new (nim_cues_from_lesson (lesson), 0);
    g_autoptr (GPtrArray) seen = run_through (talk);

    g_assert_cmpuint (seen->len, >, lesson->pages->len);
    /* Nobody has answered. */
    for (guint k = 0; k < seen->len; k++)
      g_assert_false (g_regex_match_simple ("\\bRight[.:] ", seen->pdata[k], 0, 0));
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

  nim_talk_play (talk, move);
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
  while (nim_talk_get_lock (talk) != NULL)
    g_main_context_iteration (NULL, TRUE);
  wait_for_step (talk);
  assert_position (nim_talk_get_position (talk), "sub{1,2}(6) + nim(0)");
  g_assert_nonnull (strstr (nim_talk_get_answer (talk), "loses"));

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
  while (nim_talk_get_lock (talk) != NULL)
    g_main_context_iteration (NULL, TRUE);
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
  g_assert_nonnull (nim_frame_find_mark (lit->frame, 1, NIM_MARK_FOCUS));
  g_assert_nonnull (nim_frame_find_mark (lit->frame, 0, NIM_MARK_WINNING));
  g_clear_pointer (&lit, nim_screen_unref);
  nim_talk_point_along (talk, FALSE);
  lit = nim_talk_dup_audience_screen (talk);
  g_assert_cmpuint (lit->frame->focus, ==, 4);

  nim_talk_set_frozen (talk, TRUE);
  nim_talk_go_to (talk, 1);
  wait_for_step (talk);
  frozen = nim_talk_dup_audience_screen (talk);
  assert_position (frozen->frame->position, "nim(3,4,5)");
  nim_talk_set_blank (talk, TRUE);
  g_assert_null (nim_talk_dup_audience_screen (talk));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/teach/talk/ready-decks", test_ready_decks);
  g_test_add_func ("/teach/talk/every-lesson", test_every_lesson);
  g_test_add_func ("/teach/talk/hasty-clicker", test_hasty_clicker);
  g_test_add_func ("/teach/talk/how-much-to-reveal", test_a_slide_says_how_much_to_reveal);
  g_test_add_func ("/teach/talk/straying", test_straying);
  g_test_add_func ("/teach/talk/no-reply-in-sight", test_no_reply_in_sight);
  g_test_add_func ("/teach/talk/pointing-and-freezing", test_pointing_and_freezing);

  return g_test_run ();
}
