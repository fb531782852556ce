#include "teach/export/handout/nim-handout.h"

#include <glib/gi18n.h>

#include "learn/nim-task-reader.h"
#include "learn/tasks/nim-task-proof.h"
#include "play/nim-wording.h"
#include "rules/nim-rule-pool.h"
#include "teach/export/nim-captions.h"
#include "teach/export/nim-export.h"

static void
free_section (gpointer data)
{
  NimSection *self = data;

  g_free (self->name);
  g_free (self->lesson);
  g_ptr_array_unref (self->scenes);
  g_free (self);
}

static NimHandout *
new_handout (const char *title, const char *teaser)
{
  NimHandout *self = g_new0 (NimHandout, 1);

  self->title = g_strdup (title);
  self->teaser = g_strdup (teaser);
  self->sections = g_ptr_array_new_with_free_func (free_section);
  return self;
}

void
nim_handout_free (NimHandout *self)
{
  g_free (self->title);
  g_free (self->teaser);
  g_free (self->unknown_reason);
  g_ptr_array_unref (self->sections);
  g_free (self);
}

/* Takes @question. */
static void
set_question (const NimScene *scene, char *question)
{
  g_free (scene->screen->question);
  scene->screen->question = question;
}

/* A free game, and a page to try one's own numbers on, ask for what only the app can do. */
static void
adapt_free_play (GPtrArray *scenes, const NimCue *cue)
{
  const NimTask *task = cue->page->task;

  if (!task->klass->optional || cue->question != NULL)
    return;

  if (task->klass->end_round != NULL) {
    g_ptr_array_set_size (scenes, 1);
    set_question (scenes->pdata[0],
                  g_strdup (_ ("Play this with a friend, or against the computer in Nimbery.")));
    return;
  }

  for (guint i = 0; i < scenes->len; i++)
    set_question (scenes->pdata[i],
                  i + 1 == scenes->len ? g_strdup (_ ("Now try some numbers of your own.")) : NULL);
}

/* A game that the app would play against the reader is only worked through. */
static void
adapt_game (GPtrArray *scenes, const NimCue *cue)
{
  NimStep *step = ((NimScene *) scenes->pdata[0])->screen->step;
  const char *advice =
      _ ("A friend can be your opponent, or you can follow the game in the answer.");
  g_autofree char *text = NULL;

  if (cue->page->task->klass->end_round == NULL || scenes->len == 1)
    return;

  text = step->text;
  step->text = text != NULL ? g_strjoin (" ", text, advice, NULL) : g_strdup (advice);
}

/* Keeps a lesson's page up to its first question. */
static void
withhold_answers (GPtrArray *scenes)
{
  for (guint i = 0; i < scenes->len; i++) {
    NimScene *scene = scenes->pdata[i];

    g_clear_pointer (&scene->vote, g_ptr_array_unref);
    if (scene->is_answer)
      g_ptr_array_set_size (scenes, (int) i);
  }
}

/* Returns how many scenes it has. */
static guint
add_section (NimHandout *self, const NimCue *cue, GCancellable *cancellable)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, cancellable);
  NimSection *section = g_new0 (NimSection, 1);

  nim_solver_skip_spare_values (solver);
  if (cue->position != NULL && cue->slide->reveal != NIM_REVEAL_NOTHING &&
      self->unknown_reason == NULL) {
    g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, cue->position);

    self->unknown_reason = g_strdup (analysis->unknown_reason);
  }

  section->name = g_strdup (cue->name);
  section->lesson =
      cue->slide != NULL && cue->lesson != NULL ? g_strdup (cue->lesson->title) : NULL;
  section->scenes = nim_scenes_list_whole (cue, solver);
  if (cue->page != NULL && nim_task_as_proof (cue->page->task) != NULL) {
    section->kind = NIM_SECTION_PROOF;
  } else if (cue->page != NULL) {
    section->kind = NIM_SECTION_TASK;
    adapt_free_play (section->scenes, cue);
  } else if (cue->slide != NULL && cue->slide->kind == NIM_SLIDE_RESULT) {
    section->kind = NIM_SECTION_RESULT;
  }
  if (cue->page != NULL && cue->slide != NULL && cue->slide->reveal == NIM_REVEAL_NOTHING)
    withhold_answers (section->scenes);
  if (cue->page != NULL)
    adapt_game (section->scenes, cue);

  g_ptr_array_add (self->sections, section);
  return section->scenes->len;
}

static gboolean
add_sections (NimHandout *self, GPtrArray *cues, GCancellable *cancellable, GError **error)
{
  g_autoptr (NimRulePool) pool = nim_rule_pool_new ();
  guint n_scenes = 0;

  for (guint i = 0; i < cues->len; i++) {
    NimCue cue = *(NimCue *) cues->pdata[i];
    g_autoptr (NimPosition) shared =
        cue.position != NULL ? nim_rule_pool_share (pool, cue.position) : NULL;

    cue.position = shared;
    if (cue.slide != NULL && !nim_captions_check_slide (cue.slide, FALSE, error))
      return FALSE;
    if (cue.slide != NULL && cue.slide->played > NIM_MAX_EXPORTED_PAGES)
      return nim_export_fail_too_long (error);
    n_scenes += add_section (self, &cue, cancellable);
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    if (n_scenes > NIM_MAX_EXPORTED_PAGES)
      return nim_export_fail_too_long (error);
  }

  return TRUE;
}

static NimHandout *
new_for_slides (const NimHandoutSource *source, GCancellable *cancellable, GError **error)
{
  const NimSlide *first = source->slides->pdata[0];
  const char *title =
      first->title != NULL && (first->kind == NIM_SLIDE_WORDS || source->title == NULL)
          ? first->title
          : source->title;
  g_autoptr (GPtrArray) cues = nim_cues_from_slides (source->slides);
  g_autoptr (NimHandout) self = new_handout (title != NULL ? title : _ ("Nim"), NULL);

  for (guint i = 0; source->on_graphs && i < cues->len; i++)
    ((NimCue *) cues->pdata[i])->on_graph = TRUE;
  return add_sections (self, cues, cancellable, error) ? g_steal_pointer (&self) : NULL;
}

/* The questions that a lesson ends with are dealt afresh in the app, but a handout always gets the
 * same ones. They come before the recap, if there is one. */
static void
add_check (NimHandout *self, NimLesson *lesson, GCancellable *cancellable)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (lesson->id));

  for (guint i = 0; i < lesson->check->len; i++) {
    NimTask *mould = lesson->check->pdata[i];
    g_autoptr (NimTask) dealt = nim_task_deal (mould, NULL, random);
    g_autofree char *name =
        /* Translators: which question this is, of those that end a lesson, and how many there are.
         */
        g_strdup_printf (_ ("Quiz: %u of %u"), i + 1, lesson->check->len);
    NimPage page = { lesson->id, name, .task = dealt != NULL ? dealt : mould };

    add_section (self, &(NimCue){ name, .page = &page, .lesson = lesson }, cancellable);
    g_ptr_array_insert (self->sections, (int) (lesson->pages->len + i),
                        g_ptr_array_steal_index (self->sections, self->sections->len - 1));
  }
}

static NimHandout *
new_for_lesson (const NimReference *reference, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) cues = nim_cues_from_lesson (reference->lesson);
  g_autoptr (NimHandout) self = new_handout (reference->lesson->title, reference->lesson->teaser);

  for (guint i = cues->len; reference->page != NULL && i > 0; i--) {
    if (((NimCue *) cues->pdata[i - 1])->page != reference->page)
      g_ptr_array_remove_index (cues, i - 1);
  }

  if (!add_sections (self, cues, cancellable, error))
    return NULL;
  if (reference->page == NULL)
    add_check (self, reference->lesson, cancellable);
  return g_steal_pointer (&self);
}

NimHandout *
nim_handout_new (const NimHandoutSource *source, GCancellable *cancellable, GError **error)
{
  return source->slides != NULL ? new_for_slides (source, cancellable, error)
                                : new_for_lesson (&source->reference, cancellable, error);
}

static const char *
unless_same (const char *words, const char *earlier)
{
  return words != NULL && *words != '\0' && g_strcmp0 (words, earlier) != 0 ? words : NULL;
}

static gboolean
mentions (const char *text, const char *words)
{
  g_autofree char *folded_text = g_utf8_casefold (text != NULL ? text : "", -1);
  g_autofree char *folded_words = g_utf8_casefold (words, -1);

  return strstr (folded_text, folded_words) != NULL;
}

/* The one right option of @asked, unless the text of its @answer names it; or NULL. */
static const char *
find_unnamed_option (const NimScene *asked, const NimScene *answer)
{
  const char *label = NULL;
  guint n_right = 0;

  for (guint i = 0; asked->screen->choices != NULL && asked->vote != NULL && i < asked->vote->len;
       i++) {
    const NimChoice *choice = asked->vote->pdata[i];

    label = choice->is_right ? choice->label : label;
    n_right += choice->is_right ? 1 : 0;
  }
  return n_right == 1 && !mentions (answer->screen->step->text, label) ? label : NULL;
}

/* Whether @step says something like "Choose a match", which a reader cannot do. */
static gboolean
tells_how_to_move (const NimStep *step)
{
  return step->frame != NULL && mentions (step->text, nim_wording_instruct (step->frame->position));
}

NimSceneWords
nim_section_get_words (const NimSection *self, guint index)
{
  const NimScreen *first = nim_section_get_scene (self, 0)->screen;
  const NimScene *scene = nim_section_get_scene (self, index);
  const NimStep *step = scene->screen->step;
  const char *option;

  if (index == 0)
    return (NimSceneWords){ unless_same (step->title, NULL), first->statement, step->text,
                            first->question };

  option = find_unnamed_option (nim_section_get_scene (self, index - 1), scene);
  return (NimSceneWords){
    .title = option != NULL ? option : unless_same (step->title, first->step->title),
    .text = tells_how_to_move (step) ? NULL : step->text,
    .question = unless_same (scene->screen->question, scene->vote == NULL ? first->question : NULL),
  };
}
