#include "teach/export/nim-export.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "draw/nim-fitted-frame.h"
#include "draw/nim-slide-layout.h"
#include "explain/nim-explain-graph.h"
#include "explain/nim-explain.h"
#include "rules/nim-rule-pool.h"
#include "teach/export/nim-captions.h"
#include "teach/talk/nim-scene.h"

#define WIDTH 1280.0
#define HEIGHT 720.0
/* Around a picture that has no words, and around a note. */
#define MARGIN 28.0
#define NOTE_WIDTH (WIDTH - 2 * MARGIN)
#define NOTE_PAGE_HEIGHT 520.0
#define NOTE_SIZE 19.0
#define NOTE_HEIGHT 80.0
#define FIGURE_FONT 20.0
#define LONGEST_NOTATION 100

static void
free_page (gpointer data)
{
  NimExportPage *page = data;

  nim_step_unref (page->step);
  g_clear_pointer (&page->screen, nim_screen_unref);
  g_free (page->note);
  g_free (page->heading);
  g_free (page);
}

NimExport *
nim_export_new (const char *title, NimExportFlags flags)
{
  NimExport *self = g_new0 (NimExport, 1);

  self->title = g_strdup (title);
  self->flags = flags;
  self->palette = nim_palette_get_for_paper ((flags & NIM_EXPORT_BLACK_AND_WHITE) != 0);
  self->pages = g_ptr_array_new_with_free_func (free_page);
  return self;
}

void
nim_export_free (NimExport *self)
{
  g_free (self->title);
  g_free (self->unknown_reason);
  g_ptr_array_unref (self->pages);
  g_free (self);
}

static NimExportPage *
add_page (NimExport *self, NimStep *step, const char *heading)
{
  NimExportPage *page = g_new0 (NimExportPage, 1);

  page->step = nim_step_ref (step);
  page->heading = g_strdup (heading);
  g_ptr_array_add (self->pages, page);
  return page;
}

void
nim_export_add_step (NimExport *self, NimStep *step, const char *title)
{
  g_autofree char *notation =
      nim_captions_dup_short_notation (step->frame->position, LONGEST_NOTATION);

  add_page (self, step, title != NULL ? title : notation);
}

/* A short note stands under the picture, and a long one on pages of its own. */
static void
add_note (NimExport *self, NimExportPage *page, const char *note)
{
  NimTypesetter *typesetter = nim_typesetter_get_for_paper ();
  NimPassage passage = { note, NOTE_WIDTH, NOTE_SIZE };
  g_autoptr (NimStep) title = NULL;

  if (nim_passage_measure (&passage, typesetter) <= NOTE_HEIGHT) {
    page->note = g_strdup (note);
    return;
  }

  title = nim_step_new ("note", g_strdup (page->step->title), NULL, NULL);
  while (*passage.text != '\0')
    add_page (self, title, page->heading)->note =
        nim_passage_take (&passage, typesetter, NOTE_PAGE_HEIGHT);
}

static GPtrArray *
explain_graph (NimSolver *solver, const NimFrame *frame, NimReveal reveal)
{
  g_autoptr (GPtrArray) steps =
      nim_explain_graph_dup_steps (solver, frame->diagram->graph, frame->position);
  GPtrArray *verdict;

  if (reveal == NIM_REVEAL_STEPS)
    return g_steal_pointer (&steps);

  verdict = nim_steps_new ();
  g_ptr_array_add (verdict, nim_step_ref (nim_explain_graph_find_verdict (steps)));
  return verdict;
}

/* The steps that the deck allows the audience to see, after the @question. */
static GPtrArray *
explain (NimExport *self, const NimFrame *question, NimReveal reveal, GCancellable *cancellable)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, cancellable);
  g_autoptr (NimAnalysis) analysis = NULL;
  GPtrArray *steps;

  if (reveal == NIM_REVEAL_NOTHING)
    return nim_steps_new ();

  nim_solver_skip_spare_values (solver);
  if (question->diagram != NULL && !question->diagram->graph->is_fan)
    return explain_graph (solver, question, reveal);

  analysis = nim_solver_dup_analysis (solver, question->position);
  if (self->unknown_reason == NULL)
    self->unknown_reason = g_strdup (analysis->unknown_reason);
  if (question->diagram != NULL)
    return explain_graph (solver, question, reveal);
  if (reveal == NIM_REVEAL_STEPS)
    return nim_explain_dup_steps (solver, analysis);

  steps = nim_steps_new ();
  g_ptr_array_add (steps, nim_explain_dup_winning_step (analysis));
  return steps;
}

static gboolean
keep_chosen_step (const NimExport *self, GPtrArray *steps, GError **error)
{
  if (self->step < 1 || self->step > steps->len)
    return nim_fail (error, NIM_ERROR_LIMIT,
                     /* Translators: the number of the last step. */
                     _ ("The steps here are numbered from 1 to %u."), steps->len);

  g_ptr_array_set_size (steps, (int) self->step);
  g_ptr_array_remove_range (steps, 0, self->step - 1);
  return TRUE;
}

static NimFrame *
new_question_frame (const NimExport *self, NimPosition *position)
{
  NimFrame *frame = nim_frame_new (position);

  if ((self->flags & NIM_EXPORT_GRAPH) != 0) {
    g_autoptr (NimGraph) graph = nim_graph_search_dup_drawable (position);

    frame->diagram = nim_diagram_new (graph, 0);
    nim_diagram_rest (frame->diagram);
  }
  return frame;
}

static gboolean
add_figure (NimExport *self, const NimSlide *slide, NimRulePool *pool, GCancellable *cancellable,
            GError **error)
{
  gboolean with_note = (self->flags & NIM_EXPORT_NOTES) != 0 && slide->note != NULL;
  gboolean explained = (self->flags & NIM_EXPORT_EXPLAIN) != 0;
  gboolean one_step = (self->flags & NIM_EXPORT_ONE_STEP) != 0;
  g_autoptr (NimPosition) position = nim_rule_pool_share (pool, slide->position);
  g_autofree char *notation = nim_captions_dup_short_notation (position, LONGEST_NOTATION);
  g_autoptr (NimFrame) frame = new_question_frame (self, position);
  g_autoptr (GPtrArray) steps =
      explain (self, frame, explained ? slide->reveal : NIM_REVEAL_NOTHING, cancellable);

  if (!nim_captions_check_slide (slide, with_note, error) ||
      (one_step && slide->reveal == NIM_REVEAL_STEPS && !keep_chosen_step (self, steps, error)))
    return FALSE;

  if (!one_step || steps->len == 0) {
    g_autoptr (NimStep) question =
        nim_step_new ("position", g_strdup (slide->title != NULL ? slide->title : _ ("Who wins?")),
                      nim_captions_dup_rules (position), nim_frame_ref (frame));
    NimExportPage *page = add_page (self, question, notation);

    if (with_note)
      add_note (self, page, slide->note);
  }
  for (guint i = 0; i < steps->len; i++)
    add_page (self, steps->pdata[i], slide->title != NULL ? slide->title : notation)->is_step =
        TRUE;

  self->n_withheld += explained && slide->reveal != NIM_REVEAL_STEPS;
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

/* The page's number is added to the screen's status. */
static NimExportPage *
add_screen (NimExport *self, const NimScreen *screen)
{
  NimFrame *frame = screen->step->frame;
  g_autofree char *speech = nim_screen_dup_speech (screen);
  g_autoptr (NimStep) step =
      nim_step_new ("screen", g_strdup (screen->step->title),
                    g_strchug (g_strdup (speech + strlen (screen->step->title))),
                    frame != NULL ? nim_frame_ref (frame) : NULL);
  NimExportPage *page = add_page (self, step, screen->heading);

  page->screen = nim_screen_new_like (screen, nim_step_ref (screen->step));
  g_free (page->screen->status);
  page->screen->status = screen->status != NULL
                             ? g_strdup_printf ("%s\u2003%u", screen->status, self->pages->len)
                             : g_strdup (NIM_NUMBER (self->pages->len));
  return page;
}

/* Without its explanation, a cue has only its first screen and what overflows from that. */
static void
add_cue (NimExport *self, const NimCue *cue, const char *note, GCancellable *cancellable)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, cancellable);
  g_autoptr (GPtrArray) scenes = (self->flags & NIM_EXPORT_EXPLAIN) != 0
                                     ? nim_scenes_list (cue, solver)
                                     : nim_scenes_list_opening (cue);
  gboolean is_step = FALSE;

  if (cue->position != NULL && !cue->on_graph &&
      ((NimScene *) scenes->pdata[scenes->len - 1])->is_answer && self->unknown_reason == NULL) {
    g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, cue->position);

    self->unknown_reason = g_strdup (analysis->unknown_reason);
  }

  for (guint i = 0; i < scenes->len; i++) {
    const NimScene *scene = scenes->pdata[i];
    NimExportPage *page;

    is_step = is_step || (i > 0 && !scene->continues);
    if ((self->flags & NIM_EXPORT_PICTURE_ONLY) != 0 &&
        (scene->continues || scene->screen->step->frame == NULL))
      continue;

    page = add_screen (self, scene->screen);
    page->is_step = is_step;
    if (i == 0 && note != NULL)
      add_note (self, page, note);
  }
}

/* Whether positions are exported as figures, and not as the screens of a talk. That is so if
 * @slides are all positions with no words of the author's, or if a graph or one step is wanted. */
static gboolean
wants_figures (const NimExport *self, GPtrArray *slides)
{
  if ((self->flags & (NIM_EXPORT_GRAPH | NIM_EXPORT_ONE_STEP)) != 0)
    return TRUE;

  for (guint i = 0; i < slides->len; i++) {
    const NimSlide *slide = slides->pdata[i];

    if (slide->problem == NULL && (slide->kind != NIM_SLIDE_POSITION ||
                                   slide->paragraphs->len > 0 || slide->question != NULL))
      return FALSE;
  }
  return TRUE;
}

/* Adds the screens that a talk would show. */
static gboolean
add_talk (NimExport *self, NimSlide *slide, NimRulePool *pool, GCancellable *cancellable,
          GError **error)
{
  const char *note = (self->flags & NIM_EXPORT_NOTES) != 0 ? slide->note : NULL;
  g_autoptr (NimPosition) position =
      slide->position != NULL ? nim_rule_pool_share (pool, slide->position) : NULL;
  g_autoptr (GPtrArray) cues = NULL;

  if (!nim_captions_check_slide (slide, note != NULL, error))
    return FALSE;

  if ((self->flags & NIM_EXPORT_EXPLAIN) != 0 && slide->played > NIM_MAX_EXPORTED_PAGES)
    return nim_export_fail_too_long (error);

  cues = nim_cues_from_slide (slide);
  for (guint i = 0; i < cues->len; i++) {
    NimCue *cue = cues->pdata[i];

    cue->position = position;
    add_cue (self, cue, i == 0 ? note : NULL, cancellable);
  }

  self->n_withheld += (self->flags & NIM_EXPORT_EXPLAIN) != 0 && position != NULL &&
                      slide->reveal != NIM_REVEAL_STEPS;
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

gboolean
nim_export_fail_too_long (GError **error)
{
  return nim_fail (error, NIM_ERROR_LIMIT,
                   /* Translators: the placeholder is the limit, a number. */
                   _ ("The limit for an export is %s pages. Export the deck in parts."),
                   NIM_GROUPED (NIM_MAX_EXPORTED_PAGES));
}

gboolean
nim_export_add_slides (NimExport *self, GPtrArray *slides, GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (NimRulePool) pool = nim_rule_pool_new ();
  gboolean as_figures = wants_figures (self, slides);

  for (guint i = 0; i < slides->len; i++) {
    NimSlide *slide = slides->pdata[i];

    if (slide->problem != NULL)
      continue;
    if (as_figures && slide->kind == NIM_SLIDE_POSITION
            ? !add_figure (self, slide, pool, cancellable, error)
            : !add_talk (self, slide, pool, cancellable, error))
      return FALSE;
    if (self->pages->len > NIM_MAX_EXPORTED_PAGES)
      return nim_export_fail_too_long (error);
  }

  return self->pages->len > 0 ||
         nim_fail (error, NIM_ERROR_LIMIT, _ ("None of these slides has a position to draw."));
}

/* Returns where the words end. */
static double
paint_figure (const NimExport *self, guint index, const NimPen *pen, double height)
{
  const NimExportPage *page = self->pages->pdata[index];
  NimBox picture = { 0, 0, WIDTH, height };

  if ((self->flags & NIM_EXPORT_PICTURE_ONLY) == 0) {
    g_autofree char *number = self->pages->len > 1 ? g_strdup (NIM_NUMBER (index + 1)) : NULL;
    g_autoptr (NimSlideLayout) slide = nim_slide_layout_new (
        &(NimSlideText){ page->heading, number, page->step->title, .text = page->step->text,
                         .has_picture = TRUE, .favours_picture = TRUE });

    nim_slide_layout_arrange (slide, WIDTH, height, nim_slide_layout_choose_unit (WIDTH, HEIGHT),
                              pen);
    nim_slide_layout_paint (slide, pen);
    picture = slide->picture;
  }

  if (page->step->frame != NULL)
    nim_fitted_frame_paint (pen, page->step->frame,
                            (NimBox){ MARGIN, picture.y, WIDTH - 2 * MARGIN, picture.height },
                            FIGURE_FONT, FALSE);
  return picture.y;
}

static void
paint_page (const NimPen *pen, guint index, gpointer data)
{
  const NimExport *self = data;
  const NimExportPage *page = self->pages->pdata[index];
  gboolean is_only_note = page->screen == NULL && page->step->frame == NULL;
  NimPassage note = { page->note, NOTE_WIDTH, NOTE_SIZE };
  double note_height = page->note != NULL ? nim_passage_measure (&note, pen->typesetter) : 0;
  double height = HEIGHT - (page->note != NULL && !is_only_note ? note_height + MARGIN : 0);
  double top = 0;

  if (page->screen != NULL && (self->flags & NIM_EXPORT_PICTURE_ONLY) == 0)
    nim_screen_paint (page->screen, pen, WIDTH, height);
  else
    top = paint_figure (self, index, pen, height);

  if (page->note != NULL) {
    NimBox box = { MARGIN, is_only_note ? top + MARGIN : height + 4, NOTE_WIDTH, note_height };

    nim_pen_fill (pen, nim_box_inset (box, -10), 8, pen->palette->text, 0.06);
    nim_pen_write_passage (pen, &note, box.x, box.y, pen->palette->text);
  }
}

static void
append_line (GString *text, const char *line)
{
  if (line != NULL && *line != '\0')
    g_string_append_printf (text, "%s\n", line);
}

static void
describe_page (guint index, gpointer data, char **title, char **text)
{
  const NimExport *self = data;
  const NimExportPage *page = self->pages->pdata[index];
  g_autofree char *notation =
      page->step->frame != NULL ? nim_position_to_string (page->step->frame->position) : NULL;
  GString *words = g_string_new (NULL);

  append_line (words, notation);
  append_line (words, page->step->text);
  append_line (words, page->note);
  *title = g_strdup (page->step->title);
  *text = g_strchomp (g_string_free (words, FALSE));
}

NimPageSource
nim_export_get_source (NimExport *self)
{
  return (NimPageSource){
    .width = WIDTH,
    .height = HEIGHT,
    .n_pages = self->pages->len,
    .paint = paint_page,
    .data = self,
    .palette = self->palette,
    .png_scale = 1.5,
    .title = self->title,
    .describe = describe_page,
  };
}
