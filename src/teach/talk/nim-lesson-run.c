#include "teach/talk/nim-lesson-run.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "frame/nim-handwork.h"
#include "learn/tasks/nim-task-proof.h"

#define N_NUMBERS 4U

/* A proof, or a page of one's own numbers, has something to say from the start. The first click
 * only puts that in place of the page's words, since a room cannot read both at once. */
static gboolean
click_only_reveals (NimAttempt *attempt, guint turn)
{
  const NimTask *task = nim_attempt_get_task (attempt);

  return turn == 0 && (task->klass->optional || nim_task_as_proof (task) != NULL);
}

static gboolean
is_holding_a_bundle (NimAttempt *attempt)
{
  const NimFrame *frame = nim_board_state_get_step (NIM_BOARD_STATE (attempt))->frame;

  for (guint row = 0; frame != NULL && frame->handwork != NULL && row < frame->position->n_rows;
       row++) {
    if (frame->handwork->picked[row] != 0)
      return TRUE;
  }
  return FALSE;
}

/* A learner makes a pair with two taps, and a clicker with one click. */
static void
take_turn (NimAttempt *attempt, guint turn, NimAnswer answer)
{
  if (!answer.shown) {
    nim_attempt_answer (attempt, answer);
  } else if (!click_only_reveals (attempt, turn)) {
    nim_attempt_show_answer (attempt);
    if (is_holding_a_bundle (attempt))
      nim_attempt_show_answer (attempt);
  }
}

static NimAttempt *
replay (const NimLessonRun *self)
{
  NimAttempt *attempt = nim_attempt_new_for_page (self->page);

  for (guint turn = 0; turn < self->turns->len; turn++)
    take_turn (attempt, turn, g_array_index (self->turns, NimAnswer, turn));
  nim_board_state_hurry (NIM_BOARD_STATE (attempt));
  return attempt;
}

/* Whether a click has filled in a cell or a step of a proof. A title such as "1 ⊕ 1: −2" would only
 * puzzle a room, run together with the words that explain it. */
static gboolean
has_filled_in (NimAttempt *attempt)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (attempt);

  return feedback->answer.shown && feedback->tone == NIM_TONE_RIGHT && feedback->text != NULL &&
         (nim_task_as_proof (nim_attempt_get_task (attempt)) != NULL ||
          (nim_attempt_get_grid (attempt) != NULL && !feedback->done));
}

static char *
dup_feedback (NimAttempt *attempt)
{
  const NimStep *step = nim_board_state_get_step (NIM_BOARD_STATE (attempt));

  if (has_filled_in (attempt))
    return g_strdup (step->text);
  /* A bare number before a full stop would look like an item of a list. */
  if (step->title != NULL && g_regex_match_simple ("^\\d+$", step->title, 0, 0))
    /* Translators: a number, and the sentences that say why. */
    return g_strdup_printf (_ ("The answer is %s. %s"), step->title,
                            step->text != NULL ? step->text : "");
  return nim_step_dup_sentences (step);
}

/* In a game, the move itself is what the speaker needs, and not the wait for its reply. */
static char *
describe_click (NimAttempt *attempt, const NimPosition *before)
{
  const NimFrame *frame = nim_board_state_get_step (NIM_BOARD_STATE (attempt))->frame;
  g_autofree char *move = NULL;

  if (!nim_board_state_is_busy (NIM_BOARD_STATE (attempt)) || frame->before == NULL)
    return dup_feedback (attempt);

  move = nim_move_dup_words (frame->move, frame->before, NIM_PHRASE_ORDER);
  return g_strjoin ("\n", move,
                    nim_position_equal (frame->before, before)
                        ? NULL
                        : _ ("The room has given the win away, so first the board goes back to "
                             "before that move."),
                    NULL);
}

/* Whether the last click was only one step of some handwork, such as tying one bundle of several.
 */
static gboolean
is_in_mid_handwork (NimAttempt *attempt)
{
  return (nim_attempt_get_prompt (attempt)->inputs & NIM_INPUT_TAPS) != 0 &&
         !nim_board_state_is_busy (NIM_BOARD_STATE (attempt)) &&
         nim_attempt_can_show_answer (attempt);
}

/* Clicks through to the end on a copy, to tell the speaker what is to come. */
static void
rehearse (NimLessonRun *self)
{
  g_autoptr (NimAttempt) copy = replay (self);
  const NimFrame *frame = nim_board_state_get_step (NIM_BOARD_STATE (copy))->frame;
  g_autoptr (NimPosition) before = frame != NULL ? nim_position_ref (frame->position) : NULL;
  guint turn = self->turns->len;

  g_clear_pointer (&self->next, g_free);
  for (; click_only_reveals (copy, turn) || nim_attempt_can_show_answer (copy); turn++) {
    take_turn (copy, turn, (NimAnswer){ .shown = TRUE });
    if (self->next == NULL && !is_in_mid_handwork (copy))
      self->next = describe_click (copy, before);
    nim_board_state_hurry (NIM_BOARD_STATE (copy));
  }
  self->n_screens = turn + 1;
}

NimLessonRun *
nim_lesson_run_new (const NimCue *cue)
{
  NimLessonRun *self = g_new0 (NimLessonRun, 1);

  self->cue = cue;
  self->page = cue->page;
  self->attempt = nim_attempt_new_for_page (cue->page);
  self->turns = g_array_new (FALSE, FALSE, sizeof (NimAnswer));
  rehearse (self);
  return self;
}

void
nim_lesson_run_free (NimLessonRun *self)
{
  g_object_unref (self->attempt);
  g_array_unref (self->turns);
  g_clear_pointer (&self->next, g_free);
  g_free (self);
}

static void
add_turn (NimLessonRun *self, NimAnswer answer)
{
  g_array_append_val (self->turns, answer);
  take_turn (self->attempt, self->turns->len - 1, answer);
}

void
nim_lesson_run_go_to (NimLessonRun *self, guint screen)
{
  g_return_if_fail (screen < self->n_screens);

  if (screen < self->turns->len) {
    g_array_set_size (self->turns, screen);
    g_object_unref (self->attempt);
    self->attempt = replay (self);
  }
  while (self->turns->len < screen)
    add_turn (self, (NimAnswer){ .shown = TRUE });
  rehearse (self);
}

void
nim_lesson_run_answer (NimLessonRun *self, NimAnswer answer)
{
  add_turn (self, answer);
  rehearse (self);
}

gboolean
nim_lesson_run_has_own_answer (const NimLessonRun *self)
{
  for (guint turn = 0; turn < self->turns->len; turn++) {
    if (!g_array_index (self->turns, NimAnswer, turn).shown)
      return TRUE;
  }

  return FALSE;
}

static gboolean
is_opening_a_proof (const NimLessonRun *self)
{
  return self->turns->len == 0 && nim_task_as_proof (self->page->task) != NULL;
}

gboolean
nim_lesson_run_is_asking (const NimLessonRun *self)
{
  return nim_attempt_can_help (self->attempt) && !is_opening_a_proof (self) &&
         !nim_attempt_get_prompt (self->attempt)->reads_on;
}

gboolean
nim_lesson_run_has_options (const NimLessonRun *self)
{
  return nim_lesson_run_is_asking (self) &&
         nim_attempt_get_prompt (self->attempt)->choices->len > 1;
}

static GPtrArray *
dup_options (const NimPrompt *prompt)
{
  GPtrArray *vote = nim_vote_new ();

  for (guint i = 0; i < prompt->choices->len; i++)
    nim_vote_add (vote, g_strdup (prompt->choices->pdata[i]))->answer =
        (NimAnswer){ NIM_ANSWER_CHOICE, i };
  return vote;
}

/* A lesson asks for a move only where one wins, and says for itself why. */
static GPtrArray *
dup_moves (NimPosition *position)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (GPtrArray) vote = nim_vote_new_on_moves (solver, position);

  if (vote == NULL || vote->len < 3 || ((NimChoice *) vote->pdata[vote->len - 1])->is_right)
    return NULL;

  g_ptr_array_remove_index (vote, vote->len - 1);
  for (guint i = 0; i < vote->len; i++) {
    NimChoice *choice = vote->pdata[i];

    choice->answer = nim_answer_for_move (choice->move);
    g_clear_pointer (&choice->verdict, nim_step_unref);
  }
  return g_steal_pointer (&vote);
}

/* The right number, one that a known mistake leads to, and the neighbours of the right one. */
static GPtrArray *
dup_numbers (const NimLessonRun *self, guint64 right)
{
  const NimTaskClass *klass = self->page->task->klass;
  GPtrArray *vote = nim_vote_new ();
  guint64 first = right - MIN (right, (g_str_hash (self->page->id) + right) % (N_NUMBERS - 1));
  guint64 other = first + N_NUMBERS - 1;

  for (guint64 number = 0; klass->diagnose != NULL && number <= NIM_MAX_ANSWER; number++) {
    if ((number < first || number >= first + N_NUMBERS) &&
        klass->diagnose (self->attempt, (NimAnswer){ NIM_ANSWER_NUMBER, number }) != 0) {
      other = number;
      break;
    }
  }

  for (guint64 number = MIN (first, other); number < MAX (first + N_NUMBERS, other + 1); number++) {
    if (number == other || (number >= first && number + 1 < first + N_NUMBERS))
      nim_vote_add (vote, g_strdup (NIM_NUMBER (number)))->answer =
          (NimAnswer){ NIM_ANSWER_NUMBER, number };
  }
  return vote;
}

GPtrArray *
nim_lesson_run_dup_vote (const NimLessonRun *self)
{
  const NimPrompt *prompt = nim_attempt_get_prompt (self->attempt);
  const NimTaskClass *klass = self->page->task->klass;
  NimAnswer right;

  if (nim_lesson_run_has_options (self))
    return dup_options (prompt);
  if (!nim_lesson_run_is_asking (self) || klass->solve == NULL || klass->end_round != NULL)
    return NULL;

  right = klass->solve (self->attempt);
  if (right.kind == NIM_ANSWER_MOVE && (prompt->inputs & NIM_INPUT_MOVES) != 0)
    return dup_moves (nim_attempt_get_position (self->attempt));
  if (right.kind == NIM_ANSWER_NUMBER && (prompt->inputs & NIM_INPUT_NUMBER) != 0)
    return dup_numbers (self, right.count);
  return NULL;
}

NimStep *
nim_lesson_run_try (const NimLessonRun *self, NimAnswer answer, gboolean *is_right)
{
  g_autoptr (NimAttempt) copy = replay (self);

  nim_attempt_answer (copy, answer);
  nim_board_state_hurry (NIM_BOARD_STATE (copy));
  *is_right = nim_attempt_get_feedback (copy)->tone != NIM_TONE_WRONG;
  return nim_step_ref (nim_board_state_get_step (NIM_BOARD_STATE (copy)));
}

/* A room needs to hear what is being proved more than it needs the words that lead up to it. */
static const char *
get_opening (const NimLessonRun *self)
{
  const NimProofTask *proof = nim_task_as_proof (self->page->task);

  if (self->cue->text != NULL)
    return self->cue->text;
  return proof != NULL && proof->statement != NULL ? proof->method : self->page->text;
}

/* After the opening, one line of it is all that there is room for beside the picture. */
static const char *
get_statement (const NimLessonRun *self)
{
  const NimProofTask *proof = nim_task_as_proof (self->page->task);

  if (proof == NULL || nim_lesson_run_has_options (self))
    return NULL;
  if (self->turns->len == 0)
    return proof->statement;
  return proof->result != NULL ? proof->result->brief : NULL;
}

static const char *
get_question (const NimLessonRun *self)
{
  const NimPrompt *prompt = nim_attempt_get_prompt (self->attempt);
  NimGame *game = nim_board_state_get_game (NIM_BOARD_STATE (self->attempt));

  if (self->turns->len == 0 && self->cue->question != NULL)
    return self->cue->question;
  /* In the middle of a game, "You go first" would no longer be true. */
  if (self->turns->len > 0 && self->page->task->klass->end_round != NULL && game != NULL &&
      nim_game_get_played (game) > 0)
    return NULL;
  if (nim_lesson_run_is_asking (self) ||
      ((prompt->inputs & NIM_INPUT_SIZES) != 0 && self->page->task->klass->optional))
    return prompt->question;
  return NULL;
}

NimScreen *
nim_lesson_run_dup_screen (const NimLessonRun *self)
{
  const NimStep *step = nim_board_state_get_step (NIM_BOARD_STATE (self->attempt));
  const NimGrid *grid = nim_attempt_get_grid (self->attempt);
  NimScreen *screen = nim_screen_new (nim_step_new (
      self->page->id, g_strdup (self->cue->name),
      self->turns->len == 0 ? g_strdup (get_opening (self)) : dup_feedback (self->attempt),
      step->frame != NULL ? nim_frame_copy (step->frame) : NULL));

  screen->heading = g_strdup (self->cue->lesson->title);
  screen->statement = g_strdup (get_statement (self));
  screen->question = g_strdup (get_question (self));
  screen->grid = grid != NULL ? nim_grid_copy (grid) : NULL;
  return screen;
}
