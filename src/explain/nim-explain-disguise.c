/* The approach for games that are Nim in disguise. The boards turn into rows, those are explained
 * as any rows would be, and the winning move is carried back. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-disguise-private.h"
#include "explain/nim-explain-private.h"

static void
start (NimUnmasker *self, NimExplainer *real)
{
  self->real = real;
  self->game = nim_hidden_game_new (real->position, real->analysis->values);
  self->analysis = nim_solver_dup_analysis (real->solver, self->game->position);
  self->hidden = nim_explain_start (real->solver, self->analysis);
}

static void
clear_unmasker (NimUnmasker *self)
{
  g_clear_pointer (&self->game, nim_hidden_game_free);
  g_clear_pointer (&self->analysis, nim_analysis_free);
  g_clear_pointer (&self->hidden.steps, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NimUnmasker, clear_unmasker)

static gboolean
has_live_board (const NimPosition *position)
{
  for (guint i = 0; i < position->n_parts; i++) {
    if (nim_part_has_sites (&position->parts[i]) && nim_part_has_move (&position->parts[i]))
      return TRUE;
  }

  return FALSE;
}

/* Whether each game that has a move is Nim, or hides rows that are. If @exactly, those must also
 * have the same moves as their board. */
static gboolean
is_all_nim (const NimPosition *position, gboolean exactly)
{
  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];
    const NimDisguise *disguise = nim_sites_get_disguise (part);

    if (!part->rule->klass->is_nim && (disguise == NULL || (exactly && !disguise->is_exact)) &&
        nim_part_has_move (part))
      return FALSE;
  }

  return TRUE;
}

static gboolean
fits (NimExplainer *self)
{
  return has_live_board (self->position) &&
         (self->position->misere ? is_all_nim (self->position, TRUE)
                                 : self->analysis->method == NIM_METHOD_VALUES);
}

/* The real position, over @rows. */
static NimFrame *
new_frame (const NimUnmasker *self, NimFrame *rows)
{
  NimFrame *frame = nim_frame_new (self->real->position);

  nim_hidden_game_show (self->game, frame, rows);
  return frame;
}

/* The rows of @hidden, with the finished table if their explanation has one. It is at least as wide
 * as it was there, so that the rows stay where they are. */
static NimFrame *
new_hidden_picture (NimUnmasker *self, NimPosition *hidden)
{
  g_autoptr (NimFrame) first = NULL;
  NimFrame *rows = nim_frame_new (hidden);

  nim_frame_keep_room (rows, nim_position_get_longest_row (self->game->position));
  if (self->hidden.approach != &nim_approach_sum)
    return rows;

  first = nim_explain_new_table_frame (self->analysis);
  rows->n_columns = first->n_columns;
  nim_explain_show_sum (&self->hidden, rows);
  return rows;
}

static void
illustrate (NimExplainer *real, NimFrame *frame)
{
  g_auto (NimUnmasker) self = { 0 };
  g_autoptr (GArray) values = nim_solver_dup_values (real->solver, frame->position);
  g_autoptr (NimHiddenGame) game = nim_hidden_game_new (frame->position, values);
  g_autoptr (NimFrame) rows = NULL;

  if (game == NULL)
    return;

  start (&self, real);
  rows = new_hidden_picture (&self, game->position);
  nim_hidden_game_show (game, frame, rows);
}

/* The title of the reveal, where one board is all that there is. */
static char *
dup_hint_title (const NimPosition *position)
{
  const NimPart *lone = nim_position_find_lone_part (position);
  const NimDisguise *disguise = lone != NULL ? nim_sites_get_disguise (lone) : NULL;

  return g_strdup (disguise != NULL ? _ (disguise->title)
                                    : _ ("Each board plays like rows of matches"));
}

/* The aim for the hidden rows. Emptying the only one need not end the real game. */
static NimStep *
new_hidden_aim (NimUnmasker *self)
{
  NimExplainer *hidden = &self->hidden;

  if (hidden->approach != &nim_approach_whole_row)
    return hidden->approach->new_aim (hidden);
  return nim_explain_new_aim (
      hidden, g_strdup (_ ("Leave no matches")),
      g_strdup (_ ("With no match left, the board is a trap: whoever has to "
                   "move from it loses.")),
      NULL);
}

/* A hint has no later step in which to show the rows, so it does that at once, and goes on to the
 * aim for them. It has the table of the clue, if that has one, so that nothing moves. */
static NimStep *
new_first_hint (NimExplainer *real)
{
  g_auto (NimUnmasker) self = { 0 };
  g_autoptr (NimStep) aim = NULL;
  g_autoptr (NimStep) clue = NULL;

  start (&self, real);
  if (self.analysis->outcome != NIM_OUTCOME_WIN)
    return nim_approach_search.new_aim (real);

  aim = new_hidden_aim (&self);
  clue =
      self.hidden.approach->new_clue != NULL ? self.hidden.approach->new_clue (&self.hidden) : NULL;
  if (clue != NULL && clue->frame->table != NIM_TABLE_NONE)
    nim_frame_set_table (aim->frame, clue->frame->table, clue->frame->values);
  return nim_explain_new_aim (real, dup_hint_title (real->position), g_strdup (aim->text),
                              new_frame (&self, aim->frame));
}

static NimStep *
new_aim (NimExplainer *self)
{
  if (self->steps == NULL)
    return new_first_hint (self);
  if (self->position->misere)
    return nim_explain_new_aim (
        self, g_strdup (_ ("Find the hidden game of Nim")),
        g_strdup (_ ("This game hides rows of matches, and those rows show when the board is a "
                     "trap: whoever has to move from it loses.")),
        nim_frame_new (self->position));

  return nim_explain_new_aim (
      self, g_strdup (_ ("Leave hidden rows that cancel out")),
      g_strdup (is_all_nim (self->position, FALSE)
                    ? _ ("This game hides rows of matches, and if those cancel out as in Nim, "
                         "that’s a trap: whoever has to move from it loses.")
                    : _ ("Each game here plays like a Nim row of some size, called its value, and "
                         "if the values cancel out, that’s a trap: whoever has to move from it "
                         "loses.")),
      nim_frame_new (self->position));
}

static NimStep *
new_clue (NimExplainer *real)
{
  g_auto (NimUnmasker) self = { 0 };
  const NimApproach *approach;
  g_autoptr (NimStep) clue = NULL;

  start (&self, real);
  if (self.analysis->outcome != NIM_OUTCOME_WIN)
    return nim_approach_search.new_aim (real);

  approach = self.hidden.approach;
  clue = (approach->new_clue != NULL ? approach->new_clue : approach->new_aim) (&self.hidden);
  return nim_step_new ("clue", g_strdup (clue->title),
                       g_strdup (approach->new_clue != NULL
                                     ? clue->text
                                     : _ ("Look for the move that does that on the board.")),
                       new_frame (&self, clue->frame));
}

/* Appends a step of the hidden game's explanation. */
static NimStep *
add_hidden_step (NimUnmasker *self, const NimStep *step, NimStepKind kind, const char *id)
{
  NimStep *added = nim_steps_add (self->real->steps, kind, id, g_strdup (step->title),
                                  g_strdup (step->text), new_frame (self, step->frame));

  added->row = step->row;
  return added;
}

/* Takes @title and @text. */
static void
add_plain_verdict (NimUnmasker *self, char *title, char *text)
{
  g_autoptr (NimFrame) rows = nim_frame_new (self->game->position);

  nim_explain_add_verdict (self->real, "verdict",
                           nim_step_new ("verdict", title, text, new_frame (self, rows)));
}

/* The hidden game up to its verdict and targets. Its moves are not quite those of the real one. */
static void
explain_hidden_game (NimUnmasker *self)
{
  NimExplainer *hidden = &self->hidden;
  g_autoptr (NimStep) aim = NULL;

  if (self->analysis->outcome != self->real->analysis->outcome) {
    add_plain_verdict (self, g_strdup (_ ("The rows decide who wins")),
                       g_strdup (_ ("There’s too much working to show here.")));
  } else if (hidden->approach == NULL) {
    add_plain_verdict (
        self, g_strdup (_ ("There’s nothing to take")),
        g_strdup (_ ("All that you can do is make a row grow, and that gets undone.")));
  } else if (hidden->approach == &nim_approach_whole_row) {
    add_plain_verdict (self, g_strdup (_ ("There’s only one row with matches")),
                       g_strdup (_ ("Take all of them, and your opponent has nothing to take.")));
  } else {
    aim = new_hidden_aim (self);
    add_hidden_step (self, aim, NIM_STEP_AIM, "hidden-aim");
    hidden->steps = nim_steps_new ();
    hidden->approach->explain (hidden);
  }

  for (guint i = 0; hidden->steps != NULL && i < hidden->steps->len; i++) {
    const NimStep *step = hidden->steps->pdata[i];

    if (step->kind != NIM_STEP_WINNING_MOVES && step->kind != NIM_STEP_TRY &&
        step->frame->position == hidden->position)
      add_hidden_step (self, step, step->kind, step->id);
  }
}

/* The size that @move, which wins on a board, gives to its hidden row of @size. */
static guint64
find_new_size (const NimUnmasker *self, const NimMove *move, guint64 size)
{
  const NimPart *part = &self->real->position->parts[move->part];

  if (!self->real->position->misere)
    return size ^ self->real->analysis->value;
  return size ^ nim_solver_get_value (self->real->solver, part) ^
         nim_solver_get_value_after (self->real->solver, part, move);
}

static char *
describe_carrying (const NimPosition *position, const NimMove *move, const NimFrame *rows,
                   const NimCut *cut)
{
  const NimPart *part = &position->parts[move->part];
  const NimDisguise *disguise = nim_sites_get_disguise (part);
  g_autofree char *words = nim_move_dup_words (move, position, NIM_PHRASE_LISTED);
  g_autofree char *remark =
      disguise != NULL && disguise->dup_remark != NULL ? disguise->dup_remark (part, move) : NULL;
  g_autofree char *change = g_strdup_printf (
      /* Translators: a row's letter, two sizes, and something like "turn coins 2 and 5". */
      _ ("To bring row %s down from %s to %s, %s."), NIM_NAME_OF_ROW (rows->position, cut->row),
      NIM_NUMBER (cut->kept + cut->taken), NIM_NUMBER (cut->kept), words);

  return g_strjoin (" ", change, remark, NULL);
}

/* Shows @move, which wins on a board, first in its hidden row and then on that board too. */
static void
carry_back (NimUnmasker *self, const NimMove *move)
{
  NimPosition *position = self->real->position;
  g_autoptr (NimFrame) rows = new_hidden_picture (self, self->game->position);
  guint row = nim_hidden_game_find_row (self->game, position, move);
  guint64 size = rows->position->rows[row];
  g_autoptr (NimMove) take =
      nim_move_new_take (rows->position, row, size - find_new_size (self, move, size));
  NimFrame *frame;

  nim_frame_mark_cuts (rows, NIM_MARK_WINNING, take, NIM_PHRASE_ORDER);
  nim_steps_add (self->real->steps, NIM_STEP_CARRY, "hidden-move",
                 nim_move_dup_words (take, rows->position, NIM_PHRASE_ORDER),
                 g_strdup (_ ("That wins with the matches. What does it look like on the board?")),
                 new_frame (self, rows));

  frame = new_frame (self, rows);
  nim_frame_mark_cuts (frame, NIM_MARK_WINNING, move, NIM_PHRASE_ORDER);
  nim_steps_add (self->real->steps, NIM_STEP_CARRY, "carry",
                 g_strdup (_ ("Carry the move back to the board")),
                 describe_carrying (position, move, rows, take->cuts), frame);
}

/* Whether @move, which wins, is made on a board and @shortens its hidden row, or else lengthens it.
 */
static gboolean
changes_hidden_row (const NimUnmasker *self, const NimMove *move, gboolean shortens)
{
  const NimPosition *position = self->real->position;
  guint64 size;

  if (move == NULL || !nim_part_has_sites (&position->parts[move->part]))
    return FALSE;

  size = self->game->position->rows[nim_hidden_game_find_row (self->game, position, move)];
  return (find_new_size (self, move, size) < size) == shortens;
}

static void
explain_growing (NimUnmasker *self, const NimMove *move)
{
  NimPosition *position = self->real->position;
  g_autoptr (NimFrame) rows = new_hidden_picture (self, self->game->position);
  guint row = nim_hidden_game_find_row (self->game, position, move);
  guint64 size = rows->position->rows[row];
  g_autofree char *words = nim_move_dup_words (move, position, NIM_PHRASE_LISTED);
  NimFrame *frame;

  nim_frame_mark_row (rows, NIM_MARK_FOCUS, row, NULL);
  frame = new_frame (self, rows);
  nim_frame_mark_cuts (frame, NIM_MARK_WINNING, move, NIM_PHRASE_ORDER);
  nim_steps_add (self->real->steps, NIM_STEP_CARRY, "growing",
                 g_strdup (_ ("Making a row grow can win too")),
                 g_strdup_printf (
                     /* Translators: like "turn coin 5", a row's letter, and two sizes. */
                     _ ("If you %s, row %s grows from %s to %s. Nim wouldn’t allow that, but the "
                        "rows cancel out just the same."),
                     words, NIM_NAME_OF_ROW (rows->position, row), NIM_NUMBER (size),
                     NIM_NUMBER (find_new_size (self, move, size))),
                 frame);
}

/* A list of one move would only repeat the step that carried it back, so that step serves as it. */
static void
merge_only_move (GPtrArray *steps, guint carried)
{
  NimStep *carry = steps->pdata[carried];
  NimStep *moves = steps->pdata[carried + 1];

  g_ptr_array_insert (steps, (int) carried + 2,
                      nim_step_new (moves->id, g_strdup (carry->title), g_strdup (carry->text),
                                    nim_frame_ref (carry->frame)));
  ((NimStep *) steps->pdata[carried + 2])->kind = moves->kind;
  g_ptr_array_remove_range (steps, carried, 2);
}

static void
explain (NimExplainer *real)
{
  const NimAnalysis *analysis = real->analysis;
  const NimMove *move = nim_explain_choose_move (analysis);
  g_auto (NimUnmasker) self = { 0 };
  guint carried = 0;

  start (&self, real);
  nim_explain_reveal (&self);
  explain_hidden_game (&self);
  if (changes_hidden_row (&self, move, TRUE)) {
    carry_back (&self, move);
    carried = real->steps->len - 1;
  }
  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    if (changes_hidden_row (&self, analysis->winning_moves->pdata[i], FALSE)) {
      explain_growing (&self, analysis->winning_moves->pdata[i]);
      break;
    }
  }

  nim_explain_ending (real, nim_explain_new_picture (real),
                      real->position->misere
                          ? _ ("Your opponent plays as in Nim, but near the end leaves an odd "
                               "number of single matches.")
                          : _ ("The rows cancel out. Any move spoils that, and your opponent can "
                               "always make them cancel again."));
  if (carried > 0 && analysis->complete && analysis->winning_moves->len == 1)
    merge_only_move (real->steps, carried);
}

const NimApproach nim_approach_disguise = {
  .fits = fits,
  .new_aim = new_aim,
  .explain = explain,
  .new_clue = new_clue,
  .illustrate = illustrate,
};
