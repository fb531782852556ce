#include "teach/talk/nim-scene.h"

#include "explain/nim-explain-graph.h"
#include "explain/nim-explain.h"
#include "play/nim-wording.h"
#include "teach/talk/nim-lesson-run.h"
#include "teach/talk/nim-overflow.h"
#include "teach/talk/nim-stills.h"

static void
free_scene (gpointer data)
{
  NimScene *self = data;

  nim_screen_unref (self->screen);
  g_clear_pointer (&self->vote, g_ptr_array_unref);
  g_free (self);
}

/* Takes @screen and @vote, which may be NULL. */
static void
add (GPtrArray *scenes, NimScreen *screen, gboolean is_answer, GPtrArray *vote)
{
  NimScene scene = { screen, is_answer, .vote = vote };

  g_ptr_array_add (scenes, g_memdup2 (&scene, sizeof scene));
}

static void
add_stills (GPtrArray *scenes, const NimCue *cue)
{
  g_autoptr (GPtrArray) stills = nim_stills_list (cue);

  for (guint i = 0; i < stills->len; i++)
    add (scenes, nim_screen_ref (stills->pdata[i]), i > 0 && cue->question != NULL, NULL);
}

static GPtrArray *
dup_vote_with_verdicts (const NimLessonRun *run)
{
  GPtrArray *vote = nim_lesson_run_dup_vote (run);

  for (guint i = 0; vote != NULL && i < vote->len; i++) {
    NimChoice *choice = vote->pdata[i];

    choice->verdict = nim_lesson_run_try (run, choice->answer, &choice->is_right);
  }
  return vote;
}

static void
add_page (GPtrArray *scenes, const NimCue *cue)
{
  g_autoptr (NimLessonRun) run = nim_lesson_run_new (cue);
  gboolean was_asking = FALSE;

  for (guint i = 0; i < run->n_screens; i++) {
    NimScreen *screen;
    GPtrArray *vote;

    if (i > 0)
      nim_lesson_run_go_to (run, i);
    nim_board_state_hurry (NIM_BOARD_STATE (run->attempt));
    screen = nim_lesson_run_dup_screen (run);
    vote = dup_vote_with_verdicts (run);
    if (nim_lesson_run_has_options (run))
      screen->choices = nim_vote_dup_labels (vote);
    add (scenes, screen, was_asking, vote);
    was_asking = nim_lesson_run_is_asking (run);
  }
}

/* The moves of a saved game. Returns where they lead. */
static NimPosition *
add_moves (GPtrArray *scenes, const NimCue *cue)
{
  const NimSlide *slide = cue->slide;
  g_autoptr (NimGame) game = nim_game_new (cue->position, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);

  for (guint i = 0; slide->moves != NULL && i < slide->played; i++) {
    NimFrame *frame = nim_frame_new_after (nim_game_get_position (game), slide->moves->pdata[i]);

    nim_game_play (game, slide->moves->pdata[i], NULL);
    nim_frame_keep_room (frame, nim_game_get_room (game));
    add (scenes,
         nim_cue_new_screen (cue,
                             nim_step_new ("play",
                                           nim_game_is_over (game) ? nim_wording_dup_winner (game)
                                                                   : nim_wording_dup_move (game, i),
                                           NULL, frame)),
         FALSE, NULL);
  }
  return nim_position_ref (nim_game_get_position (game));
}

/* For the answer alone, it stops once it has said who wins. */
static GPtrArray *
dup_labelling (const NimCue *cue, NimGraph *graph, NimPosition *position, NimSolver *solver)
{
  GPtrArray *steps = nim_explain_graph_dup_steps (solver, graph, position);
  guint verdict;

  if (cue->slide->reveal == NIM_REVEAL_ANSWER &&
      nim_steps_find (steps, NIM_STEP_WINNING_MOVES, &verdict))
    g_ptr_array_set_size (steps, (int) verdict + 1);
  return steps;
}

static GPtrArray *
dup_answer (const NimCue *cue, NimGraph *graph, NimPosition *position, NimSolver *solver)
{
  g_autoptr (NimAnalysis) analysis = NULL;
  GPtrArray *steps;

  if (graph != NULL)
    return dup_labelling (cue, graph, position, solver);

  analysis = nim_solver_dup_analysis (solver, position);
  if (cue->slide->reveal == NIM_REVEAL_STEPS)
    return nim_explain_dup_steps (solver, analysis);

  steps = nim_steps_new ();
  g_ptr_array_add (steps, nim_explain_dup_winning_step (analysis));
  return steps;
}

/* Without a @solver it adds only the question. */
static void
add_position (GPtrArray *scenes, const NimCue *cue, NimSolver *solver)
{
  g_autoptr (NimGraph) graph = cue->on_graph ? nim_graph_search_dup_drawable (cue->position) : NULL;
  g_autoptr (NimFrame) frame = nim_frame_new (cue->position);
  g_autoptr (NimPosition) last = NULL;
  g_autoptr (GPtrArray) steps = NULL;
  gboolean reveals = solver != NULL && cue->slide->reveal != NIM_REVEAL_NOTHING;
  gboolean is_game = cue->slide->moves != NULL && cue->slide->played > 0;

  if (graph != NULL)
    frame->diagram = nim_diagram_new (graph, nim_graph_find (graph, cue->position));
  add (scenes, nim_cue_new_question (cue, frame, TRUE), FALSE,
       reveals && !is_game && graph == NULL ? nim_vote_new_on_moves (solver, cue->position) : NULL);
  if (solver == NULL)
    return;

  last = add_moves (scenes, cue);
  if (!reveals || (is_game && nim_position_is_over (last)))
    return;

  steps = dup_answer (cue, is_game ? NULL : graph, last, solver);
  for (guint i = 0; i < steps->len; i++)
    add (scenes, nim_cue_new_screen (cue, nim_step_ref (steps->pdata[i])), TRUE, NULL);
}

GPtrArray *
nim_scenes_list_whole (const NimCue *cue, NimSolver *solver)
{
  GPtrArray *scenes = g_ptr_array_new_with_free_func (free_scene);

  if (cue->position != NULL)
    add_position (scenes, cue, solver);
  else if (cue->page != NULL)
    add_page (scenes, cue);
  else
    add_stills (scenes, cue);
  return scenes;
}

static GPtrArray *
dup_split (GPtrArray *wholes)
{
  GPtrArray *scenes = g_ptr_array_new_with_free_func (free_scene);

  for (guint i = 0; i < wholes->len; i++) {
    NimScene *whole = wholes->pdata[i];
    g_autoptr (GPtrArray) portions = nim_overflow_split (whole->screen);

    for (guint k = 0; k < portions->len; k++) {
      NimScene portion = { nim_screen_ref (portions->pdata[k]), whole->is_answer, k > 0,
                           k + 1 == portions->len ? g_steal_pointer (&whole->vote) : NULL };

      g_ptr_array_add (scenes, g_memdup2 (&portion, sizeof portion));
    }
  }
  return scenes;
}

GPtrArray *
nim_scenes_list (const NimCue *cue, NimSolver *solver)
{
  g_autoptr (GPtrArray) wholes = nim_scenes_list_whole (cue, solver);

  return dup_split (wholes);
}

GPtrArray *
nim_scenes_list_opening (const NimCue *cue)
{
  g_autoptr (GPtrArray) wholes = nim_scenes_list_whole (cue, NULL);

  g_ptr_array_set_size (wholes, 1);
  return dup_split (wholes);
}
