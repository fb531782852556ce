#include "learn/nim-course.h"
#include "learn/tasks/nim-task-proof.h"
#include "rules/notation/nim-notation.h"
#include "support/rest.h"
#include "support/sample.h"
#include "support/watcher.h"
#include "teach/deck/nim-deck.h"
#include "teach/talk/nim-scene.h"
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
  return nim_screen_dup_speech (screen);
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

/* The clicker goes through the very screens that a handout is made of. Takes @cues. */
static GPtrArray *
run_by_script (GPtrArray *cues)
{
  g_autoptr (NimTalk) talk = nim_talk_new (cues, 0);
  GPtrArray *seen = run_through (talk);
  guint count = 0;

  for (guint i = 0; i < cues->len; i++) {
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (GPtrArray) scenes = nim_scenes_list (cues->pdata[i], solver);

    g_assert_false (((NimScene *) scenes->pdata[0])->is_answer);
    for (guint k = 0; k < scenes->len; k++) {
      const NimScene *scene = scenes->pdata[k];
      g_autofree char *words = nim_screen_dup_speech (scene->screen);
      guint n_right = 0;

      g_assert_cmpuint (count, <, seen->len);
      /* The computer may choose among equal moves in a lesson's game. */
      if (((NimCue *) cues->pdata[i])->page == NULL || k == 0)
        g_assert_cmpstr (words, ==, seen->pdata[count]);
      count++;
      for (guint n = 0; scene->vote != NULL && n < scene->vote->len; n++)
        n_right += ((NimChoice *) scene->vote->pdata[n])->is_right ? 1 : 0;
      if (scene->vote != NULL && (n_right == 0 || n_right == scene->vote->len))
        g_test_fail_printf ("%u choices are right: %s", n_right, words);
    }
  }

  g_assert_cmpuint (count, ==, seen->len);
  return seen;
}

static GPtrArray *
run_deck (const char *text)
{
  g_autoptr (NimDeck) deck = nim_deck_parse (text, NIM_MAX_ROWS, NULL);

  return run_by_script (nim_cues_from_slides (deck->slides));
}

static guint
count_screens_with (GPtrArray *seen, const char *words)
{
  guint count = 0;

  for (guint i = 0; i < seen->len; i++)
    count += strstr (seen->pdata[i], words) != NULL ? 1 : 0;
  return count;
}

static void
test_every_kind_of_entry (void)
{
  const NimResult *result = nim_notebook_find ("bouton");
  g_autoptr (GPtrArray) seen =
      run_deck ("@nimbery 2\n"
                "# Words\n@slide\n@text So $a_1 \\oplus b = 0$.\n> Secret\n"
                "kayles(3)\n@text Mine.\n@ask Which row?\n"
                "@result bouton\n"
                "@values sub{1,3,4}\n"
                "@graph 1 2\n"
                "@lesson two-rows\n> Secret\n");

  g_assert_cmpstr (seen->pdata[0], ==, "Words\nSo a₁\u00a0⊕ b\u00a0= 0.");
  g_assert_cmpstr (seen->pdata[1], ==,
                   "A row of 3 (take 1 or 2 anywhere)\nMine.\nTake one match, or two that are side "
                   "by side, from anywhere in "
                   "a row.\nWhich row?");
  g_assert_cmpuint (count_screens_with (seen, result->statement), >, g_strv_length (result->proof));
  g_assert_cmpuint (count_screens_with (seen, "A row of 6 has the value 2"), ==, 1);
  g_assert_cmpuint (count_screens_with (seen, "What we found"), ==, 1);
  g_assert_cmpuint (count_screens_with (seen, "Secret"), ==, 0);
}

static void
test_the_period_waits_for_its_question (void)
{
  g_autoptr (NimDeck) deck = nim_deck_parse ("@nimbery 2\n@values sub{1,2}\n", NIM_MAX_ROWS, NULL);
  g_autoptr (GPtrArray) cues = nim_cues_from_slides (deck->slides);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (GPtrArray) scenes = nim_scenes_list (cues->pdata[0], solver);

  g_assert_cmpuint (scenes->len, >=, 3);
  for (guint i = 0; i < scenes->len; i++) {
    const NimScreen *screen = ((NimScene *) scenes->pdata[i])->screen;

    g_assert_cmpuint (screen->chart->series->period.period, ==,
                      g_str_equal (screen->step->title, "Do the values repeat?") ? 3 : 0);
  }
}

static void
test_answer_to_handwork_is_where_it_leads (void)
{
  static const char *const cases[][2] = {
    { "@lesson pairing-off/left-over", "A bundle of 1 is left over" },
    { "@lesson pairing-off/test", "Nothing is left over" },
    { "@lesson winning-move/one-left", "Taking 2 from row A" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimTalk) talk = start (cases[i][0]);

    g_assert_true (answer_has (talk, cases[i][1]));
  }
}

static void
test_long_text_goes_on (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) shown = g_string_new (NULL);
  g_autofree char *deck = NULL;
  g_autoptr (GPtrArray) seen = NULL;

  for (guint i = 0; i < 40; i++)
    g_string_append_printf (text, "This is sentence %u of many. ", i);
  deck = g_strdup_printf ("@nimbery 2\n# T\n1 2\n@text %s\n@ask Well?\n@reveal nothing", text->str);
  seen = run_deck (deck);

  g_assert_cmpuint (seen->len, >, 3);
  g_assert_cmpuint (count_screens_with (seen, "Well?"), ==, 1);
  for (guint i = 0; i < seen->len; i++) {
    g_auto (GStrv) lines = g_strsplit (seen->pdata[i], "\n", -1);

    if (!g_str_equal (lines[1], "Well?")) {
      g_assert_true (g_str_has_suffix (lines[1], "many."));
      g_string_append_printf (shown, "%s ", lines[1]);
    }
  }
  g_assert_cmpstr (shown->str, ==, text->str);
}

/* Steps past whatever overflows, to the next screen. */
static void
go_on (NimTalk *talk)
{
  guint cue = nim_talk_get_cue (talk);
  guint index = wait_for_step (talk);

  while (nim_talk_can_step (talk, 1) && nim_talk_get_cue (talk) == cue &&
         wait_for_step (talk) == index)
    nim_talk_step (talk, 1);
}

static void
assert_same_as (NimTalk *talk, NimAttempt *learners)
{
  g_autoptr (NimScreen) screen = NULL;
  const NimStep *shown, *step;

  wait_for_step (talk);
  nim_board_state_hurry (NIM_BOARD_STATE (learners));
  screen = nim_talk_dup_audience_screen (talk);
  shown = nim_board_state_get_step (NIM_BOARD_STATE (talk));
  step = nim_board_state_get_step (NIM_BOARD_STATE (learners));
  g_assert_true (g_str_has_suffix (shown->text, step->text));
  /* A cell or a step of a proof that is filled in goes without its title. */
  if (screen->grid == NULL && nim_task_as_proof (nim_attempt_get_task (learners)) == NULL)
    g_assert_nonnull (strstr (shown->text, step->title));
  g_assert_true (step->frame == NULL ||
                 nim_position_equal (screen->step->frame->position, step->frame->position));
  g_assert_true ((screen->grid != NULL) == (nim_attempt_get_grid (learners) != NULL));
  g_assert_true (screen->choices == NULL || !g_str_equal (screen->choices[0], "Next Step"));
  /* Nobody has answered. */
  g_assert_false (g_regex_match_simple ("^Right[.:] ", shown->text, 0, 0));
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
    g_assert_cmpstr (first->statement, ==, proof->statement);
  else
    g_assert_cmpstr (nim_board_state_get_step (NIM_BOARD_STATE (talk))->text, ==, page->text);
  if (page->task->klass->optional || proof != NULL) {
    go_on (talk);
    assert_same_as (talk, learners);
  }
  while (nim_attempt_can_show_answer (learners)) {
    nim_attempt_show_answer (learners);
    /* One click makes a whole pair. */
    if (g_str_equal (page->task->klass->element, "pair"))
      nim_attempt_show_answer (learners);
    go_on (talk);
    assert_same_as (talk, learners);
  }

  g_assert_false (nim_attempt_can_help (nim_talk_get_attempt (talk)));
  g_assert_cmpuint (nim_talk_count_screens (talk, &index), ==, wait_for_step (talk) + 1);
}

static void
test_every_page_of_every_lesson (void)
{
  NimCourse *course = nim_course_get ();

  for (guint i = 0; i < course->lessons->len; i++) {
    const NimLesson *lesson = nim_course_get_lesson (course, course->lessons->pdata[i]);
    g_autoptr (NimTalk) talk = nim_talk_new (nim_cues_from_lesson (lesson), 0);

    g_test_message ("%s", lesson->id);
    g_ptr_array_unref (run_by_script (nim_cues_from_lesson (lesson)));
    for (guint page = 0; page < lesson->pages->len; page++) {
      g_assert_cmpuint (nim_talk_get_cue (talk), ==, page);
      present_page (talk, lesson->pages->pdata[page]);
      go_on (talk);
    }
  }
}

static void
test_a_slide_says_how_much_to_reveal (void)
{
  g_autoptr (NimTalk) talk = start ("3 4 5\n@reveal nothing\n1 2\n@reveal answer");
  g_autoptr (GPtrArray) seen = run_through (talk);

  g_assert_cmpuint (seen->len, ==, 3);
  g_assert_cmpstr (seen->pdata[2], ==, "There is one winning move\nTake 1 from row B, leaving 1.");
}

static void
test_a_graphs_answer_has_no_values (void)
{
  g_autoptr (GPtrArray) answer = run_deck ("@nimbery 2\n@graph 2 2\n@reveal answer");
  g_autoptr (GPtrArray) steps = run_deck ("@nimbery 2\n@graph 2 2");

  /* The question, how to read the graph, and its six positions. */
  g_assert_cmpuint (answer->len, ==, 8);
  g_assert_true (g_str_has_prefix (answer->pdata[7], "Rows of 2 and 2 make a trap"));
  g_assert_cmpuint (count_screens_with (answer, "value"), ==, 0);
  g_assert_cmpuint (count_screens_with (steps, "value"), >, 0);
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

  type_position (talk, "11");
  g_assert_true (g_str_has_prefix (get_text (talk), "11 = 8"));
  type_position (talk, "16");
  g_assert_nonnull (strstr (nim_board_state_get_refusal (NIM_BOARD_STATE (talk)),
                            "The limit in this task is 15"));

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
  watcher_assert (watcher, "cue=1", "answer=*take 1 from row B*", NULL);
  play (talk, 0, 2);
  g_assert_cmpint (nim_attempt_get_feedback (nim_talk_get_attempt (talk))->tone, ==,
                   NIM_TONE_WRONG);
  play (talk, 1, 1);
  g_assert_cmpint (nim_attempt_get_feedback (nim_talk_get_attempt (talk))->tone, ==,
                   NIM_TONE_RIGHT);

  nim_talk_step (talk, 1);
  watcher_assert (watcher, "answer=Take 1 from row B*", NULL);
  play (talk, 1, 3);
  g_assert_nonnull (strstr (nim_board_state_get_lock (NIM_BOARD_STATE (talk)), "computer’s move"));
  rest ();
  g_assert_true (g_str_has_prefix (get_text (talk), "The computer won. You were winning until"));
  nim_talk_reveal (talk);
  g_assert_true (g_str_has_prefix (get_text (talk), "You won."));
  watcher_assert (watcher, "next-title=*The end*", NULL);
}

static void
set (NimTalk *talk, const char *property, gboolean value)
{
  g_object_set (talk, property, value, NULL);
  rest ();
}

/* The number of the choice that begins with @label. */
static guint
find_choice (NimTalk *talk, const char *label)
{
  g_autoptr (NimScreen) screen = nim_talk_dup_audience_screen (talk);
  guint index = 0;

  while (!g_str_has_prefix (screen->choices[index], label))
    index++;
  return index + 1;
}

static void
assert_verdict (NimTalk *talk, const char *label, gboolean is_right, const char *words)
{
  guint number = find_choice (talk, label);
  g_autoptr (NimScreen) screen = NULL;

  nim_talk_pick (talk, number);
  screen = nim_talk_dup_audience_screen (talk);
  g_assert_cmpuint (screen->picked, ==, number);
  g_assert_cmpint (screen->is_right, ==, is_right);
  g_assert_nonnull (strstr (screen->step->text, words));
}

static void
test_a_vote (void)
{
  g_autoptr (NimTalk) talk = start ("3 4 5\n1 2 3");
  g_autoptr (GPtrArray) seen = run_through (talk);
  g_autoptr (NimScreen) ballot = NULL;

  g_assert_cmpuint (count_screens_with (seen, "No move wins\n"), ==, 0);
  set (talk, "voting", TRUE);
  ballot = nim_talk_dup_audience_screen (talk);
  g_assert_cmpuint (nim_talk_count_choices (talk), ==, 4);
  g_assert_true (ballot->picked == 0 && !ballot->is_right && ballot->step->frame->marks->len == 0);

  /* The nim-sum is 2, so taking 2 from the longest row tempts. */
  assert_verdict (talk, "Take 2 from row C", FALSE, "leaves you in a trap");
  assert_position (nim_talk_get_position (talk), "nim(3,4,3)");
  assert_verdict (talk, "No move wins", FALSE, "does win");
  assert_verdict (talk, "Take 2 from row A", TRUE, "leaves a trap");
  nim_talk_step (talk, -1);
  assert_shows (talk, seen->pdata[0]);
  set (talk, "voting", TRUE);
  nim_talk_step (talk, 1);
  assert_shows (talk, seen->pdata[1]);

  nim_talk_go_to (talk, 1);
  set (talk, "voting", TRUE);
  assert_verdict (talk, "No move wins", TRUE, "This is a trap");
}

static void
test_votes_are_right (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (18);
  guint places[4] = { 0 };

  for (guint i = 0; i < 150; i++) {
    BruteGame game = { i % 4 == 0, 3 };
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimPosition) position = NULL;
    g_autoptr (GPtrArray) vote = NULL;
    g_autofree char *text = NULL;
    guint n_right = 0;

    for (guint k = 0; k < game.n_parts; k++)
      game.parts[k] =
          (BrutePart){ k == 2 ? BRUTE_OCTAL : BRUTE_TAKE, k == 2 ? 0770 : BRUTE_ANY_NUMBER,
                       (guint) g_rand_int_range (random, 1, 6) };
    text = g_strdup_printf ("%snim(%u,%u) + kayles(%u)", game.misere ? "misere " : "",
                            game.parts[0].size, game.parts[1].size, game.parts[2].size);
    position = sample_parse (text);
    vote = nim_vote_new_on_moves (solver, position);

    for (guint k = 0; k < vote->len; k++) {
      const NimChoice *choice = vote->pdata[k];
      g_autofree char *move =
          choice->move != NULL ? nim_move_to_string (choice->move, position) : NULL;
      BruteGame after = game;

      g_assert_true (move == NULL || brute_play (&after, move));
      g_assert_cmpint (choice->is_right, ==, !brute_wins (&after));
      n_right += choice->is_right ? 1 : 0;
      places[k] += choice->is_right ? 1 : 0;
    }
    g_assert_cmpuint (n_right, ==, 1);
  }

  for (gsize k = 0; k < G_N_ELEMENTS (places); k++)
    g_assert_cmpuint (places[k], >, 10);
}

static void
test_a_vote_in_a_lesson (void)
{
  g_autoptr (NimLesson) lesson = nim_lesson_parse (
      "<lesson id='own' version='1'><title>Own</title>"
      "<page id='a'><title>Why</title><text>Go.</text><choose><question>Why?</question>"
      "<option><label>Luck</label><why>There are no dice.</why></option>"
      "<option right='yes'><label>Copying</label></option></choose></page>"
      "<page id='b'><title>Move</title><text>Go.</text><move position='2 3'/></page></lesson>",
      NULL);
  g_autoptr (NimTalk) talk = nim_talk_new (nim_cues_from_lesson (lesson), 0);

  assert_shows (talk, "Why\nGo.\nWhy?\n1: Luck\n2: Copying");
  set (talk, "voting", FALSE);
  g_assert_cmpuint (nim_talk_count_choices (talk), ==, 0);
  set (talk, "voting", TRUE);
  assert_verdict (talk, "Luck", FALSE, "There are no dice.");
  nim_talk_pick (talk, 2);
  g_assert_nonnull (strstr (get_text (talk), "Copying"));
  g_assert_false (nim_talk_is_voting (talk));

  nim_talk_step (talk, 1);
  g_assert_false (nim_talk_is_voting (talk));
  set (talk, "voting", TRUE);
  nim_talk_pick (talk, find_choice (talk, "Take 1 from row B"));
  g_assert_true (nim_attempt_get_feedback (nim_talk_get_attempt (talk))->done);
}

static void
assert_nothing_for_the_speaker (NimTalk *talk)
{
  g_autofree char *answer = NULL;
  g_autofree char *note = NULL;
  g_autofree char *next = NULL;

  rest ();
  g_object_get (talk, "answer", &answer, "note", &note, "next-text", &next, NULL);
  g_assert_true (answer == NULL && note == NULL && next == NULL);
}

static void
test_a_volunteer (void)
{
  g_autoptr (NimTalk) talk = start ("# Two\n1 2\n> Secret");
  g_autoptr (Watcher) watcher = watcher_new (talk);

  set (talk, "volunteer", TRUE);
  nim_talk_step (talk, 1);
  nim_talk_step (talk, -1);
  assert_nothing_for_the_speaker (talk);

  play (talk, 0, 1);
  assert_nothing_for_the_speaker (talk);
  assert_shows (talk, "The computer won\nMove 1 decided it. You took 1 from row A, but "
                      "taking 1 from row B would have won.");
  assert_position (nim_talk_get_position (talk), "nim(1,2)");

  nim_talk_restart_volunteer (talk, NIM_PLAYER_ONE);
  nim_talk_reply (talk);
  rest ();
  assert_position (nim_talk_get_position (talk), "nim(1,1)");
  play (talk, 0, 1);
  g_assert_true (
      g_str_has_prefix (get_text (talk), "The very first move decided it. The computer"));

  nim_talk_step (talk, 1);
  watcher_assert (watcher, "note=*Secret*", NULL);
  g_assert_false (nim_talk_has_volunteer (talk) || nim_talk_has_strayed (talk));
}

static void
test_a_sum_leaves_plain_rules_to_its_labels (void)
{
  static const char *const cases[][2] = {
    { "sub{1,2}(4) + nim(1)", "Move in just one row, by its own rule." },
    { "sub{1,2}(4,5)", "Take 1 or 2 from one row." },
    { "kayles(4) + nim(1)", "side by side" },
    { "@graph sub{1,2}(2) + nim(1)", "Take 1 or 2 from one row." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat ("@nimbery 2\n", cases[i][0], NULL);
    g_autoptr (NimTalk) talk = start (text);
    g_autofree char *shown = describe (talk);

    g_assert_nonnull (strstr (shown, cases[i][1]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  clock_start (FALSE);

  g_test_add_func ("/teach/talk/every-kind", test_every_kind_of_entry);
  g_test_add_func ("/teach/talk/period-waits", test_the_period_waits_for_its_question);
  g_test_add_func ("/teach/talk/rules-of-a-sum", test_a_sum_leaves_plain_rules_to_its_labels);
  g_test_add_func ("/teach/talk/long-text", test_long_text_goes_on);
  g_test_add_func ("/teach/talk/vote", test_a_vote);
  g_test_add_func ("/teach/talk/votes-are-right", test_votes_are_right);
  g_test_add_func ("/teach/talk/vote-in-a-lesson", test_a_vote_in_a_lesson);
  g_test_add_func ("/teach/talk/volunteer", test_a_volunteer);
  g_test_add_func ("/teach/talk/every-lesson", test_every_page_of_every_lesson);
  g_test_add_func ("/teach/talk/hasty-clicker", test_hasty_clicker);
  g_test_add_func ("/teach/talk/how-much-to-reveal", test_a_slide_says_how_much_to_reveal);
  g_test_add_func ("/teach/talk/graphs-answer", test_a_graphs_answer_has_no_values);
  g_test_add_func ("/teach/talk/straying", test_straying);
  g_test_add_func ("/teach/talk/no-reply-in-sight", test_no_reply_in_sight);
  g_test_add_func ("/teach/talk/pointing-and-freezing", test_pointing_and_freezing);
  g_test_add_func ("/teach/talk/answer-to-handwork", test_answer_to_handwork_is_where_it_leads);
  g_test_add_func ("/teach/talk/own-numbers", test_own_numbers);
  g_test_add_func ("/teach/talk/lesson-in-a-deck", test_the_room_answers_a_lesson_in_a_deck);

  return g_test_run ();
}
