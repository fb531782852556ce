/* The proof task: what it reads, what it refuses, and what the course asks of it. */

#include "base/nim-scripts.h"
#include "learn/nim-course.h"
#include "learn/tasks/nim-task-proof.h"

#define TOLD "<step position='2 2'>Equal.</step>"
#define TEN(text) text text text text text text text text text text
#define MOVE "<step position='2 5' ask='move'><text>Even up.</text></step>"
#define REASON                                                                                     \
  "<step table='4'><text>Small.</text><option result='two-rows'><why>No.</why></option>"           \
  "<option result='bound' right='yes'/></step>"

static NimLesson *
parse (guint version, const char *proof, GError **error)
{
  g_autofree char *text =
      g_strdup_printf ("<lesson id='a' version='%u'><title>A</title><page id='b'>"
                       "<title>B</title><text>C</text>%s</page></lesson>",
                       version, proof);

  return nim_lesson_parse (text, error);
}

static const NimTask *
get_task (const NimLesson *lesson, guint page)
{
  return ((NimPage *) lesson->pages->pdata[page])->task;
}

static NimTone
choose (NimAttempt *attempt, guint choice)
{
  nim_attempt_answer (attempt, (NimAnswer){ NIM_ANSWER_CHOICE, choice });
  return nim_attempt_get_feedback (attempt)->tone;
}

static NimTone
leave_in_row_b (NimAttempt *attempt, guint kept)
{
  nim_attempt_answer (attempt,
                      (NimAnswer){ NIM_ANSWER_MOVE, .n_cuts = 1,
                                   .cuts = { { .row = 1, .kept = kept, .taken = 5 - kept } } });
  return nim_attempt_get_feedback (attempt)->tone;
}

static void
assert_place (NimAttempt *attempt, guint n_reached, guint n_settled, guint on_show)
{
  NimProofPlace place = nim_task_proof_get_place (attempt);

  g_assert_cmpuint (place.n_reached, ==, n_reached);
  g_assert_cmpuint (place.n_settled, ==, n_settled);
  g_assert_cmpuint (place.on_show, ==, on_show);
}

static void
test_steps_are_earned (void)
{
  g_autoptr (NimLesson) lesson =
      parse (2, "<proof result='bound'>" TOLD MOVE REASON "</proof>", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (get_task (lesson, 0));

  g_assert_cmpstr (nim_task_as_proof (get_task (lesson, 0))->statement, ==,
                   nim_notebook_find ("bound")->statement);
  g_assert_false (nim_attempt_can_help (attempt));
  choose (attempt, 0);
  g_assert_cmpint (leave_in_row_b (attempt, 3), ==, NIM_TONE_WRONG);
  nim_attempt_consider (attempt, 2);
  assert_place (attempt, 2, 1, 1);

  /* No move can be made on the picture of an earlier step. */
  nim_attempt_consider (attempt, 0);
  assert_place (attempt, 2, 1, 0);
  g_assert_cmpuint (nim_attempt_get_prompt (attempt)->inputs, ==, 0);
  choose (attempt, 0);
  g_assert_cmpint (leave_in_row_b (attempt, 2), ==, NIM_TONE_RIGHT);

  choose (attempt, 0);
  g_assert_cmpstr (nim_attempt_get_grid (attempt)->cells[1 * 4 + 3].text, ==, "2");
  g_assert_cmpint (choose (attempt, 0), ==, NIM_TONE_WRONG);
  g_assert_false (nim_attempt_get_feedback (attempt)->done);
  g_assert_cmpint (choose (attempt, 1), ==, NIM_TONE_RIGHT);

  nim_attempt_consider (attempt, 1);
  assert_place (attempt, 3, 3, 1);
  g_assert_null (nim_attempt_get_grid (attempt));
  g_assert_true (nim_attempt_get_feedback (attempt)->done);
}

static void
test_version_1 (void)
{
  g_autoptr (NimLesson) lesson = parse (1, "<proof><done>D</done>" TOLD TOLD "</proof>", NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (get_task (lesson, 0));

  g_assert_true (get_task (lesson, 0)->klass->optional);
  choose (attempt, 0);
  assert_place (attempt, 2, 2, 1);
  g_assert_true (nim_attempt_get_feedback (attempt)->done);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "<proof result='fermat'>" TOLD TOLD "</proof>", "no result “fermat”" },
    { "<proof>" TOLD "</proof>", "at least two" },
    { "<proof>" TEN (TOLD TOLD TOLD) TOLD "</proof>", "30 steps" },
    { "<proof><step>A</step>" TOLD "</proof>", "needs a position" },
    { "<proof>" TOLD "<step ask='move'>A</step></proof>", "needs a position" },
    { "<proof>" TOLD "<step position='2 2' ask='move'>A</step></proof>", "there is none" },
    { "<proof>" TOLD "<step>A<hint>B</hint></step></proof>", "its words in <text>" },
    { "<proof>" TOLD "<step><text>A</text><option result='mex' right='yes'/></step></proof>",
      "exactly one is right" },
    { "<proof>" TOLD "<step><text>A</text><option result='mex'/></step></proof>", "a <why>" },
    { "<proof>" TOLD "<step table='4' mark='4,0'>A</step></proof>", "within the grid" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (NimLesson) lesson = parse (2, cases[i][0], &error);

    g_assert_null (lesson);
    g_test_message ("%s", error->message);
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

static void
test_the_course_asks_in_every_proof (void)
{
  NimCourse *course = nim_course_get ();
  guint n_proofs = 0;

  for (guint i = 0; i < course->lessons->len; i++) {
    const NimLesson *lesson = nim_course_get_lesson (course, course->lessons->pdata[i]);

    for (guint page = 0; page < lesson->pages->len; page++) {
      const NimProofTask *proof = nim_task_as_proof (get_task (lesson, page));

      if (proof == NULL)
        continue;
      n_proofs++;
      if (proof->result == NULL || proof->task.klass->optional)
        g_test_fail_printf ("The proof in %s names no result, or asks nothing", lesson->id);
    }
  }
  g_assert_cmpuint (n_proofs, >=, 20);
}

static void
test_scripts (void)
{
  g_autofree char *markup = nim_scripts_dup_markup ("n < 2ᵐ⁺¹ & aₖ");
  g_autofree char *joined = nim_scripts_join_formulas ("so a ⊕ b = c in (a, b, c), too");

  g_assert_cmpstr (markup, ==, "n &lt; 2<sup>m+1</sup> &amp; a<sub>k</sub>");
  g_assert_cmpstr (joined, ==, "so a\u00a0⊕\u00a0b\u00a0=\u00a0c in (a,\u00a0b,\u00a0c), too");
}

static void
test_why_follows_its_step (void)
{
  g_autoptr (NimLesson) lesson =
      parse (2,
             "<proof result='bound'><step position='misere 1 1 5'><text>Long.</text>"
             "<option result='two-rows'><why>No.</why></option><option result='bound' right='yes'/>"
             "</step>" TOLD "</proof>",
             NULL);
  g_autoptr (NimAttempt) attempt = nim_attempt_new (get_task (lesson, 0));

  g_assert_cmpstr (nim_attempt_get_prompt (attempt)->question, ==, "Why?");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/proof/steps-are-earned", test_steps_are_earned);
  g_test_add_func ("/proof/why-follows-its-step", test_why_follows_its_step);
  g_test_add_func ("/proof/version-1", test_version_1);
  g_test_add_func ("/proof/refusals", test_refusals);
  g_test_add_func ("/proof/scripts", test_scripts);
  g_test_add_func ("/proof/course", test_the_course_asks_in_every_proof);

  return g_test_run ();
}
