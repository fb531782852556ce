/* The tasks in which bundles and digits are tapped, held against the brute force. */

#include "frame/nim-handwork.h"
#include "learn/nim-attempt-private.h"
#include "learn/nim-task-reader.h"
#include "support/sample.h"

#define MAX_STEPS 200

static NimTask *read_task (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* NULL if the task is refused. */
static NimTask *
read_task (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autoptr (NimXml) element = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  element = nim_xml_parse (text, NULL);
  return nim_task_read (element, NIM_LESSON_LEVEL_BUNDLES, NULL);
}

static gboolean
is_trap (guint a, guint b, guint c)
{
  BruteGame game = { .n_parts = 3,
                     .parts = { { BRUTE_TAKE, BRUTE_ANY_NUMBER, a },
                                { BRUTE_TAKE, BRUTE_ANY_NUMBER, b },
                                { BRUTE_TAKE, BRUTE_ANY_NUMBER, c } } };

  return !brute_wins (&game);
}

static const NimFeedback *
tap (NimAttempt *attempt, guint row, guint64 size)
{
  nim_attempt_answer (attempt, (NimAnswer){ NIM_ANSWER_TAP, size, row });
  return nim_attempt_get_feedback (attempt);
}

static const NimFeedback *
press (NimAttempt *attempt)
{
  nim_attempt_answer (attempt, (NimAnswer){ NIM_ANSWER_CHOICE });
  return nim_attempt_get_feedback (attempt);
}

/* Taps each size in which the row differs from @wanted, biggest first. */
static void
reshape (NimAttempt *attempt, guint row, guint64 wanted)
{
  for (guint64 size = 8; size > 0; size /= 2) {
    if (((attempt->handwork->tied[row] ^ wanted) & size) != 0)
      tap (attempt, row, size);
  }
  g_assert_cmpuint (attempt->handwork->tied[row], ==, wanted);
}

static void
finish_by_help (NimAttempt *attempt)
{
  for (guint i = 0; !nim_attempt_get_feedback (attempt)->done; i++) {
    g_assert_cmpuint (i, <, MAX_STEPS);
    nim_attempt_help (attempt);
  }
}

/* Tries every new size for every row: shorter ones, and with @may_grow longer ones too. */
static void
try_every_move (const NimTask *task, gboolean may_grow)
{
  const guint64 *rows = task->spec.position->rows;

  for (guint row = 0; row < 3; row++) {
    for (guint size = 0; size < (may_grow ? 8 : rows[row]); size++) {
      g_autoptr (NimAttempt) attempt = nim_attempt_new (task);
      gboolean wins = size < rows[row] &&
                      is_trap (size, (guint) rows[(row + 1) % 3], (guint) rows[(row + 2) % 3]);

      reshape (attempt, row, size);
      g_assert_cmpint (press (attempt)->done, ==, wins);
      g_assert_cmpint (nim_attempt_get_feedback (attempt)->flawless, ==, wins || size == rows[row]);
      finish_by_help (attempt);
      g_assert_true (is_trap ((guint) attempt->frame->position->rows[0],
                              (guint) attempt->frame->position->rows[1],
                              (guint) attempt->frame->position->rows[2]));
    }
  }
}

static void
test_moves (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < 40; i++) {
    guint a = sample_between (random, 0, 7);
    guint b = sample_between (random, 4, 7);
    guint c = sample_between (random, 1, 7);
    g_autoptr (NimTask) untie = read_task ("<untie position='%u %u %u'/>", a, b, c);
    g_autoptr (NimTask) flip = read_task ("<flip ask='move' position='%u %u %u'/>", a, b, c);

    g_assert_cmpint (untie == NULL, ==, is_trap (a, b, c));
    g_assert_cmpint (flip == NULL, ==, is_trap (a, b, c));
    if (untie != NULL) {
      try_every_move (untie, FALSE);
      try_every_move (flip, TRUE);
    }
  }
}

static void
test_flipping_a_trap (void)
{
  for (guint a = 1; a < 8; a++) {
    g_autoptr (NimTask) task = read_task ("<flip ask='trap' position='%u 8'/>", a);

    for (guint c = 0; c < 16; c++) {
      g_autoptr (NimAttempt) attempt = nim_attempt_new (task);

      tap (attempt, 0, 1);
      reshape (attempt, 2, c);
      g_assert_cmpuint (attempt->frame->position->rows[0], ==, a);
      g_assert_cmpuint (attempt->frame->position->rows[2], ==, c);
      g_assert_cmpint (press (attempt)->done, ==, is_trap (a, 8, c));
    }
  }
}

static const NimFeedback *
act_at_random (NimAttempt *attempt, GRand *random)
{
  g_autoptr (GArray) answers = nim_attempt_list_answers (attempt);

  nim_attempt_answer (
      attempt, g_array_index (answers, NimAnswer, sample_between (random, 0, answers->len - 1)));
  nim_board_state_hurry (NIM_BOARD_STATE (attempt));
  return nim_attempt_get_feedback (attempt);
}

static NimAttempt *
play_at_random (const NimTask *task, GRand *random)
{
  NimAttempt *attempt = nim_attempt_new (task);

  for (guint left = sample_between (random, 0, 30); left > 0; left--) {
    if (act_at_random (attempt, random)->done)
      break;
    for (guint row = 0; row < attempt->position->n_rows; row++)
      g_assert_cmpuint (attempt->handwork->tied[row], <=, attempt->frame->position->rows[row]);
  }
  finish_by_help (attempt);
  return attempt;
}

/* However they are tapped, no match is ever made or lost, and help can always finish the task. */
static void
test_random_taps (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < 60; i++) {
    guint a = sample_between (random, 1, 3);
    guint b = sample_between (random, 4, 7);
    guint c = sample_between (random, 4, 7);
    g_autoptr (NimTask) row = read_task ("<bundle position='%u'/>", i % 31 + 1);
    g_autoptr (NimTask) pair = read_task ("<pair position='%u %u %u'/>", a, b, c);
    g_autoptr (NimTask) game = read_task ("<untie ask='game' position='%u %u %u'/>", a, b, c);
    g_autoptr (NimAttempt) tied = play_at_random (row, random);
    g_autoptr (NimAttempt) paired = play_at_random (pair, random);
    g_autoptr (NimAttempt) played = game != NULL ? play_at_random (game, random) : NULL;

    g_assert_cmpuint (tied->handwork->tied[0], ==, i % 31 + 1);
    g_assert_cmpint (strstr (nim_attempt_get_feedback (paired)->text, "trap") != NULL, ==,
                     is_trap (a, b, c));
    g_assert_true (played == NULL || nim_position_is_over (played->position));
  }
}

static void
assert_says (const NimFeedback *feedback, NimTone tone, const char *words)
{
  g_autofree char *said = g_strjoin (": ", feedback->title, feedback->text, NULL);

  g_test_message ("%s", said);
  g_assert_nonnull (strstr (said, words));
  g_assert_cmpint (feedback->tone, ==, tone);
}

static void
test_wrong_taps_say_why (void)
{
  g_autoptr (NimTask) bundle = read_task ("<bundle position='6'/>");
  g_autoptr (NimTask) pair = read_task ("<pair position='1 2 3'/>");
  g_autoptr (NimTask) untie = read_task ("<untie position='1 3 4'/>");
  g_autoptr (NimTask) flip = read_task ("<flip position='3 4 5' ask='move'/>");
  g_autoptr (NimAttempt) tying = nim_attempt_new (bundle);
  g_autoptr (NimAttempt) pairing = nim_attempt_new (pair);
  g_autoptr (NimAttempt) untying = nim_attempt_new (untie);
  g_autoptr (NimAttempt) flipping = nim_attempt_new (flip);

  assert_says (tap (tying, 0, 3), NIM_TONE_NEUTRAL, "No bundle holds 3");
  assert_says (tap (tying, 0, 2), NIM_TONE_NEUTRAL, "4 matches are loose");
  assert_says (tap (tying, 0, 1), NIM_TONE_WRONG, "stuck: 3 matches are loose");
  assert_says (tap (tying, 0, 4), NIM_TONE_WRONG, "Not enough for a bundle of 4");

  assert_says (tap (pairing, 0, 2), NIM_TONE_NEUTRAL, "no bundle there");
  tap (pairing, 0, 1);
  assert_says (tap (pairing, 1, 2), NIM_TONE_WRONG, "One holds 1 and the other holds 2");
  tap (pairing, 0, 1);
  tap (pairing, 2, 1);
  assert_says (tap (pairing, 2, 1), NIM_TONE_NEUTRAL, "has a partner already");

  assert_says (press (untying), NIM_TONE_NEUTRAL, "Nothing is loose");
  assert_says (tap (untying, 0, 2), NIM_TONE_NEUTRAL, "You can’t add matches");
  tap (untying, 1, 2);
  assert_says (press (untying), NIM_TONE_WRONG, "Row B can’t mend that");
  assert_says (tap (untying, 2, 4), NIM_TONE_NEUTRAL,
               "One row at a time, so row B is tied up again");
  assert_says (press (untying), NIM_TONE_WRONG, "pick the empty box for 2 in row C");

  tap (flipping, 2, 2);
  assert_says (press (flipping), NIM_TONE_WRONG, "Row C would grow from 5 to 7");
}

/* The first game may be lost or won, and is no mistake either way. */
static void
test_first_game (void)
{
  g_autoptr (NimTask) task = read_task ("<game position='3 4 5'/>");
  g_autoptr (NimAttempt) lost = nim_attempt_new (task);
  g_autoptr (NimAttempt) won = nim_attempt_new (task);

  nim_attempt_answer (lost, (NimAnswer){ NIM_ANSWER_MOVE, .n_cuts = 1, .cuts = { { 2, 0, 5 } } });
  for (guint i = 0; i < 12; i++) {
    nim_attempt_show_answer (lost);
    nim_attempt_show_answer (won);
  }

  assert_says (nim_attempt_get_feedback (lost), NIM_TONE_NEUTRAL, "there was a way to win");
  assert_says (nim_attempt_get_feedback (won), NIM_TONE_RIGHT, "Well played");
  g_assert_true (nim_attempt_get_feedback (lost)->done && nim_attempt_get_feedback (won)->done);
}

static void
test_refusals (void)
{
  static const char *const refused[] = {
    "<pair/>",
    "<pair position='1 2 4'/>",
    "<pair position='16 16'/>",
    "<pair position='1 1 1 1 1 1'/>",
    "<untie position='misere 1 2 4'/>",
    "<untie position='kayles(3,4)'/>",
    "<flip position='0'/>",
    "<flip position='3 4'/>",
    "<flip position='1 2 3 4 5' ask='trap'/>",
    "<game position='2 2'/>",
    "<move position='kayles(3)' show='boxes'/>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++) {
    g_autoptr (NimTask) task = read_task ("%s", refused[i]);

    g_test_message ("%s", refused[i]);
    g_assert_null (task);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/handwork/moves", test_moves);
  g_test_add_func ("/handwork/flipping-a-trap", test_flipping_a_trap);
  g_test_add_func ("/handwork/random-taps", test_random_taps);
  g_test_add_func ("/handwork/wrong-taps-say-why", test_wrong_taps_say_why);
  g_test_add_func ("/handwork/first-game", test_first_game);
  g_test_add_func ("/handwork/refusals", test_refusals);
  return g_test_run ();
}
