/* Plays every page of every lesson: rightly, wrongly, with help alone, and at random. */

#include "learn/nim-attempt-private.h"
#include "learn/nim-course.h"
#include "support/sample.h"

#define MAX_ANSWERS 400
#define MAX_WORDS 60

static gboolean
brute_loses (const NimPosition *position)
{
  BruteGame game = sample_to_brute (position);

  return !brute_wins (&game);
}

static gboolean
is_kind (const NimTask *task, const char *element)
{
  return g_str_equal (task->klass->element, element);
}

/* A <choose> or a <number> keeps to itself what it asks, so this goes by the question that it would
 * put if the lesson had not worded its own. */
static gboolean
asks (NimAttempt *attempt, const char *pattern)
{
  g_autofree NimTask *task = g_memdup2 (attempt->task, sizeof (NimTask));
  g_autoptr (NimAttempt) plain = NULL;

  task->question = NULL;
  plain = nim_attempt_new (task);
  return g_regex_match_simple (pattern, nim_attempt_get_prompt (plain)->question, 0, 0);
}

/* Whether the brute force accepts @answer: 1 or 0, or -1 where it has no opinion. */
static int
ask_brute_force (NimAttempt *attempt, NimAnswer answer)
{
  const NimTask *task = attempt->task;
  const NimPosition *position = attempt->position;
  gboolean asks_outcome = nim_attempt_get_prompt (attempt)->choices->len == 2 &&
                          g_str_equal (nim_attempt_get_prompt (attempt)->choices->pdata[0], "Win");
  g_autoptr (NimPosition) changed = NULL;
  g_autoptr (NimMove) move = NULL;

  if (position == NULL || nim_position_get_longest_row (position) > 31 || answer.count > 15)
    return -1;

  if (answer.kind == NIM_ANSWER_CHOICE && asks_outcome)
    return brute_loses (position) == (answer.count == NIM_CHOICE_LOSE);
  if (answer.kind == NIM_ANSWER_CHOICE && is_kind (task, "strip") &&
      g_str_equal (nim_attempt_get_prompt (attempt)->choices->pdata[0], "0")) {
    changed = nim_attempt_dup_with_row (position, answer.count);
  } else if (is_kind (task, "choose") && asks (attempt, "lose")) {
    const NimTaskItem *option = task->items->pdata[answer.count];

    return brute_loses (option->spec.position);
  } else if (answer.kind == NIM_ANSWER_CHOICE && is_kind (task, "table")) {
    changed = nim_position_new_with_row (position, 2, answer.count);
  } else if (answer.kind == NIM_ANSWER_NUMBER &&
             asks (attempt, "value of|nim-sum|partner|Add matches")) {
    changed = nim_attempt_dup_with_row (task->spec.position, answer.count);
  } else if (answer.kind == NIM_ANSWER_MOVE &&
             (is_kind (task, "move") || is_kind (task, "all-moves") || is_kind (task, "proof"))) {
    move = nim_answer_dup_move (&answer, position);
    changed = nim_move_check (move, position, NULL) ? nim_move_dup_result (move, position) : NULL;
  }

  return changed != NULL ? brute_loses (changed) : -1;
}

static void
check_words (NimAttempt *attempt)
{
  g_autofree char *words = NULL;

  nim_board_state_hurry (NIM_BOARD_STATE (attempt));
  words = g_strjoin (" ", nim_attempt_get_prompt (attempt)->question,
                     nim_attempt_get_feedback (attempt)->title,
                     nim_attempt_get_feedback (attempt)->text, NULL);

  g_assert_true (*nim_attempt_get_prompt (attempt)->question != '\0' &&
                 *nim_attempt_get_feedback (attempt)->title != '\0' &&
                 *nim_attempt_get_feedback (attempt)->text != '\0');
  g_assert_false (g_regex_match_simple ("\\(null\\)|%s|!", words, 0, 0));
  for (guint i = 0; attempt->frame != NULL && i < attempt->frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (attempt->frame->marks, NimMark, i);

    g_assert_cmpuint (mark->cut.row, <, attempt->frame->position->n_rows);
    if (mark->kind != NIM_MARK_TAKEN)
      g_assert_cmpuint (mark->cut.kept + mark->cut.taken, <=,
                        attempt->frame->position->rows[mark->cut.row]);
  }
  if (attempt->task->theory == NIM_LESSON_LEVEL_NONE) {
    g_assert_false (g_regex_match_simple ("binary|digit|column", words, 0, 0));
    g_assert_true (attempt->frame == NULL || attempt->frame->table <= NIM_TABLE_VALUES);
  }
}

static void
give_right_answer (NimAttempt *attempt)
{
  NimAnswer answer = { NIM_ANSWER_RESIZE, 1 }; /* One's own numbers cannot be wrong. */

  nim_board_state_hurry (NIM_BOARD_STATE (attempt));
  if (attempt->task->klass->solve != NULL)
    answer = attempt->task->klass->solve (attempt);
  g_assert_cmpint (ask_brute_force (attempt, answer), !=, 0);
  nim_attempt_answer (attempt, answer);
  g_assert_cmpint (nim_attempt_get_feedback (attempt)->tone, !=, NIM_TONE_WRONG);
  check_words (attempt);
}

static NimAttempt *
replay (const NimTask *task, guint right_answers)
{
  NimAttempt *attempt = nim_attempt_new (task);

  nim_board_state_hurry (NIM_BOARD_STATE (attempt));
  for (guint i = 0; i < right_answers; i++)
    give_right_answer (attempt);
  return attempt;
}

static void
finish (NimAttempt *attempt, void (*act) (NimAttempt *))
{
  for (guint i = 0; !nim_attempt_get_feedback (attempt)->done; i++) {
    g_assert_cmpuint (i, <, MAX_ANSWERS);
    act (attempt);
    check_words (attempt);
  }
}

/* The very first game is one that nobody can lose. */
static gboolean
has_wrong_move (NimAttempt *attempt)
{
  g_auto (NimMoveIter) iter = { .position = attempt->frame->position };

  while (nim_move_iter_next (&iter)) {
    g_autoptr (NimPosition) result = nim_move_dup_result (iter.move, iter.position);

    if (!brute_loses (result))
      return TRUE;
  }

  return FALSE;
}

/* A game shows that a move was wrong by being lost. */
static void
lose_game (NimAttempt *attempt)
{
  for (guint i = 0; nim_attempt_get_feedback (attempt)->tone != NIM_TONE_WRONG; i++) {
    g_auto (NimMoveIter)
        iter = { .position = nim_game_get_position (nim_attempt_get_game (attempt)) };
    NimAnswer worst = { 0 };

    g_assert_false (nim_attempt_get_feedback (attempt)->done);
    while (nim_move_iter_next (&iter)) {
      g_autoptr (NimPosition) result = nim_move_dup_result (iter.move, iter.position);

      if (worst.n_cuts == 0 || !brute_loses (result))
        worst = nim_answer_for_move (iter.move);
    }
    nim_attempt_answer (attempt, worst);
    nim_board_state_hurry (NIM_BOARD_STATE (attempt));
  }

  g_assert_nonnull (strstr (nim_attempt_get_feedback (attempt)->text, "You were winning until"));
  g_assert_false (brute_loses (attempt->frame->position));
}

/* Gives each possible answer to the question that follows @right_answers. Returns how many were
 * marked wrong. */
static guint
try_every_answer (const NimTask *task, guint right_answers)
{
  g_autoptr (NimAttempt) first = replay (task, right_answers);
  g_autoptr (GArray) answers = nim_attempt_list_answers (first);
  guint wrong = 0;

  for (guint i = 0; i < answers->len; i++) {
    NimAnswer answer = g_array_index (answers, NimAnswer, i);
    int expected = ask_brute_force (first, answer);
    g_autoptr (NimAttempt) attempt = answer.count <= 16 ? replay (task, right_answers) : NULL;

    if (attempt == NULL)
      continue;

    nim_attempt_answer (attempt, answer);
    check_words (attempt);
    if (expected >= 0)
      g_assert_cmpint (nim_attempt_get_feedback (attempt)->tone == NIM_TONE_WRONG, ==, !expected);
    if (nim_attempt_get_feedback (attempt)->tone == NIM_TONE_WRONG) {
      g_assert_false (nim_attempt_get_feedback (attempt)->done ||
                      nim_attempt_get_feedback (attempt)->flawless);
      g_assert_true (attempt->frame != NULL || attempt->grid != NULL || is_kind (task, "choose"));
      give_right_answer (attempt);
      wrong++;
    }
  }

  return wrong;
}

static void
act_at_random (NimAttempt *attempt, GRand *random)
{
  g_autoptr (GArray) answers = nim_attempt_list_answers (attempt);
  guint what = sample_between (random, 0, 9);

  if (what == 0 && nim_attempt_can_help (attempt))
    nim_attempt_help (attempt);
  else if (what == 1 && nim_attempt_can_take_back (attempt))
    nim_attempt_take_back (attempt);
  else if (what == 2)
    nim_attempt_consider (attempt, sample_between (random, 0, 20));
  else
    nim_attempt_answer (
        attempt, g_array_index (answers, NimAnswer, sample_between (random, 0, answers->len - 1)));
  check_words (attempt);
}

static void
take_help (NimAttempt *attempt)
{
  if (nim_attempt_get_prompt (attempt)->reads_on)
    nim_attempt_show_answer (attempt);
  else
    nim_attempt_help (attempt);
}

static void
play_page (const NimTask *task, GRand *random)
{
  g_autoptr (NimAttempt) attempt = nim_attempt_new (task);
  gboolean is_game = nim_attempt_get_game (attempt) != NULL;
  guint questions = 0;
  guint wrong = 0;

  for (; !nim_attempt_get_feedback (attempt)->done; questions++) {
    g_assert_cmpuint (questions, <, MAX_ANSWERS);
    give_right_answer (attempt);
  }
  g_assert_true (nim_attempt_get_feedback (attempt)->flawless);

  for (guint i = 0; i < (task->klass->end_round != NULL ? 1 : questions); i++)
    wrong += try_every_answer (task, i);
  /* With bundles it can take several steps to go wrong, and test-handwork.c takes them. */
  g_assert_true (is_game || is_kind (task, "try") || is_kind (task, "untie") ||
                 is_kind (task, "bundle") || (wrong == 0) == task->klass->optional);

  for (int round = 0; round < 4; round++) {
    g_autoptr (NimAttempt) other = replay (task, 0);

    if (is_game && round == 0 && !task->klass->optional && has_wrong_move (other))
      lose_game (other);
    for (int i = 0; i < 4 * round && !nim_attempt_get_feedback (other)->done; i++)
      act_at_random (other, random);
    finish (other, task->klass->optional ? give_right_answer : take_help);
  }
}

static gboolean
ends_a_part (const NimLesson *lesson)
{
  guint index;
  const NimCourseModule *module = nim_course_find_module (nim_course_get (), lesson->id, &index);

  return index + 1 == module->lessons->len;
}

static void
test_lesson (gconstpointer id)
{
  const NimLesson *lesson = nim_course_get_lesson (nim_course_get (), id);
  g_autoptr (GRand) random = sample_random ();

  g_assert_cmpstr (lesson->id, ==, id);
  g_assert_cmpuint (lesson->pages->len, >=, ends_a_part (lesson) ? 1 : 4);

  for (guint i = 0; i < lesson->pages->len; i++) {
    const NimPage *page = lesson->pages->pdata[i];
    g_auto (GStrv) words = g_strsplit (page->text, " ", -1);

    g_test_message ("Page %s", page->id);
    g_assert_cmpuint (g_strv_length (words), <=, MAX_WORDS);
    if (page->task->theory == NIM_LESSON_LEVEL_NONE)
      g_assert_false (g_regex_match_simple ("binary", page->text, G_REGEX_CASELESS, 0));
    play_page (page->task, random);
  }

  for (guint i = 0; i < lesson->check->len; i++) {
    g_test_message ("Check %u", i + 1);
    play_page (lesson->check->pdata[i], random);
  }
}

/* Reading a lesson checks the claims in square brackets. This sees that none stands outside them.
 */
static void
test_no_unchecked_claim (gconstpointer id)
{
  g_autofree char *name = g_strconcat (id, ".xml", NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "data", "lessons", name, NULL);
  g_autoptr (GRegex) claim =
      g_regex_new ("\\(\\d+,\\s+\\d|\\d\\s+⊕\\s+\\d+\\s+=\\s+\\d", 0, 0, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_regex_match (claim, "so (1, 2, 3) loses", 0, NULL) &&
                 g_regex_match (claim, "1 ⊕ 2 = 3", 0, NULL));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_false (g_regex_match (claim, text, 0, NULL));
}

/* The words after a wrong number, or else after the right answer, on a page of the course. */
static void
test_replies (void)
{
  static const struct {
    const char *lesson;
    const char *page;
    guint number;
    const char *reply;
  } cases[] = {
    { "win-or-lose", "measure", 5, "With 5 in row B, this isn’t a trap." },
    { "win-or-lose", "measure", 1001, "The answer is smaller than that." },
    { "staircase", "three-steps", 0, "From (2,\u00a01,\u00a00) you can win." },
    { "fibonacci", "parts", 0, "even the smallest part is too big to take" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const NimLesson *lesson = nim_course_get_lesson (nim_course_get (), cases[i].lesson);
    NimPage **page = (NimPage **) lesson->pages->pdata;
    g_autoptr (NimAttempt) attempt = NULL;

    while (!g_str_equal ((*page)->id, cases[i].page))
      page++;
    attempt = nim_attempt_new ((*page)->task);
    if (cases[i].number > 0)
      nim_attempt_answer (attempt, (NimAnswer){ NIM_ANSWER_NUMBER, cases[i].number });
    else
      give_right_answer (attempt);
    g_test_message ("%s", nim_attempt_get_feedback (attempt)->text);
    g_assert_nonnull (strstr (nim_attempt_get_feedback (attempt)->text, cases[i].reply));
  }
}

int
main (int argc, char **argv)
{
  const GPtrArray *ids;

  g_test_init (&argc, &argv, NULL);
  ids = nim_course_get ()->lessons;
  g_assert_cmpuint (ids->len, >=, 27);
  g_test_add_func ("/course/replies", test_replies);

  for (guint i = 0; i < ids->len; i++) {
    g_autofree char *play = g_strconcat ("/course/play/", ids->pdata[i], NULL);
    g_autofree char *claims = g_strconcat ("/course/claims/", ids->pdata[i], NULL);

    g_test_add_data_func (play, ids->pdata[i], test_lesson);
    g_test_add_data_func (claims, ids->pdata[i], test_no_unchecked_claim);
  }

  return g_test_run ();
}
