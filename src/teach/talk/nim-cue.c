#include "teach/talk/nim-cue.h"

#include <glib/gi18n.h>

#include "play/nim-wording.h"

#define LONGEST_PLAIN_LABEL 20 /* In characters. */

static void
free_cue (gpointer data)
{
  NimCue *self = data;

  g_free (self->name);
  g_free (self->note);
  g_free (self->text);
  g_free (self->question);
  g_clear_object (&self->slide);
  g_clear_pointer (&self->chart, nim_chart_unref);
  g_clear_pointer (&self->lesson, nim_lesson_unref);
  g_free (self);
}

/* Takes @name and @note. */
static NimCue *
add_cue (GPtrArray *cues, char *name, char *note)
{
  NimCue *self = g_new0 (NimCue, 1);

  self->name = name;
  self->note = note;
  g_ptr_array_add (cues, self);
  return self;
}

GPtrArray *
nim_cues_from_charts (GPtrArray *charts)
{
  GPtrArray *cues = g_ptr_array_new_with_free_func (free_cue);

  for (guint i = 0; i < charts->len; i++) {
    NimChart *chart = charts->pdata[i];

    add_cue (cues, g_strdup (chart->title), NULL)->chart = nim_chart_ref (chart);
  }

  return cues;
}

/* @note, which may be NULL, and then the hints. */
static char *
dup_note (const char *note, const NimTask *task)
{
  GString *text = g_string_new (note);

  for (guint i = 0; i < task->hints->len; i++) {
    g_string_append (text, text->len > 0 ? "\n" : "");
    /* Translators: %s is a hint from a lesson. */
    g_string_append_printf (text, _ ("A hint to give: %s"), (char *) task->hints->pdata[i]);
  }
  return g_string_free (text, text->len == 0);
}

static NimCue *
add_page (GPtrArray *cues, const NimLesson *lesson, const NimPage *page, const char *note)
{
  NimCue *self = add_cue (cues, g_strdup (page->title), dup_note (note, page->task));

  self->page = page;
  self->lesson = nim_lesson_ref (lesson);
  return self;
}

static void
add_lesson (GPtrArray *cues, const NimLesson *lesson, const char *note)
{
  GString *recap = g_string_new (NULL);
  NimCue *last;

  for (guint i = 0; i < lesson->pages->len; i++)
    add_page (cues, lesson, lesson->pages->pdata[i], note);

  for (guint i = 0; i < lesson->recap->len; i++)
    g_string_append_printf (recap, "%s\n", (char *) lesson->recap->pdata[i]);
  if (recap->len > 0) {
    last = add_cue (cues, g_strdup (_ ("What we found")), g_strdup (note));
    last->text = g_strchomp (g_strdup (recap->str));
    last->lesson = nim_lesson_ref (lesson);
  }
  g_string_free (recap, TRUE);
}

GPtrArray *
nim_cues_from_lesson (const NimLesson *lesson)
{
  GPtrArray *cues = g_ptr_array_new_with_free_func (free_cue);

  add_lesson (cues, lesson, NULL);
  return cues;
}

static char *
dup_paragraphs (const NimSlide *slide)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < slide->paragraphs->len; i++) {
    const NimParagraph *paragraph = slide->paragraphs->pdata[i];

    if (paragraph->text == NULL)
      continue;
    g_string_append (text, text->len > 0 ? "\n" : "");
    if (paragraph->is_formula)
      g_string_append_c (text, NIM_FORMULA_MARK);
    g_string_append (text, paragraph->text);
  }
  return g_string_free (text, text->len == 0);
}

static void
add_own_cue (GPtrArray *cues, NimSlide *slide)
{
  NimCue *self = add_cue (cues, nim_slide_dup_name (slide), g_strdup (slide->note));

  self->text = dup_paragraphs (slide);
  self->question = g_strdup (nim_slide_get_question (slide));
  self->position = slide->position;
  self->on_graph = slide->kind == NIM_SLIDE_GRAPH;
}

/* The author's words on a whole lesson get a screen before it. */
static void
add_slide (GPtrArray *cues, NimSlide *slide)
{
  const NimReference *reference = &slide->reference;

  if (slide->kind != NIM_SLIDE_LESSON) {
    add_own_cue (cues, slide);
  } else if (reference->page == NULL) {
    if (slide->title != NULL || slide->paragraphs->len > 0 || slide->question != NULL)
      add_own_cue (cues, slide);
    add_lesson (cues, reference->lesson, slide->note);
  } else {
    NimCue *self = add_page (cues, reference->lesson, reference->page, slide->note);

    self->text = dup_paragraphs (slide);
    self->question = g_strdup (nim_slide_get_question (slide));
    if (slide->title != NULL) {
      g_free (self->name);
      self->name = g_strdup (slide->title);
    }
  }
}

GPtrArray *
nim_cues_from_slides (GPtrArray *slides)
{
  GPtrArray *cues = g_ptr_array_new_with_free_func (free_cue);

  for (guint i = 0; i < slides->len; i++) {
    NimSlide *slide = slides->pdata[i];
    guint first = cues->len;

    if (slide->problem == NULL)
      add_slide (cues, slide);
    for (guint k = first; k < cues->len; k++)
      ((NimCue *) cues->pdata[k])->slide = g_object_ref (slide);
  }

  return cues;
}

GPtrArray *
nim_cues_from_slide (NimSlide *slide)
{
  g_autoptr (GPtrArray) slides = g_ptr_array_new ();

  g_ptr_array_add (slides, slide);
  return nim_cues_from_slides (slides);
}

NimScreen *
nim_cue_new_screen (const NimCue *self, NimStep *step)
{
  NimScreen *screen = nim_screen_new (step);
  gboolean is_named = self->position == NULL || self->slide->title != NULL;

  if (step->frame != NULL)
    screen->status = g_strdup (nim_wording_get_goal (step->frame->position));
  if (is_named && !g_str_equal (self->name, step->title))
    screen->heading = g_strdup (self->name);
  return screen;
}

/* Whether it mixes rules that their labels on the board, such as "take 1 or 2", tell in full. */
static gboolean
is_told_by_labels (const NimPosition *position)
{
  gboolean is_mixed = FALSE;

  for (guint i = 0; i < position->n_parts; i++) {
    const NimRule *rule = position->parts[i].rule;
    g_autofree char *label = nim_rule_dup_label (rule);

    if ((!rule->klass->is_nim && !rule->klass->is_subtraction) ||
        g_utf8_strlen (label, -1) > LONGEST_PLAIN_LABEL)
      return FALSE;
    is_mixed = is_mixed || nim_rule_compare (rule, position->parts[0].rule) != 0;
  }
  return is_mixed;
}

char *
nim_cue_dup_rule (const NimCue *self, const NimPosition *position)
{
  return !self->on_graph && is_told_by_labels (position)
             ? g_strdup (_ ("Move in just one row, by its own rule."))
             : nim_wording_dup_moves (position);
}

/* The rule is always told, unless it is that of Nim and the author has words of their own. */
static char *
dup_introduction (const NimCue *self, const char *own, const NimPosition *position)
{
  g_autofree char *rule = nim_cue_dup_rule (self, position);

  if (own == NULL)
    return g_steal_pointer (&rule);
  return nim_position_is_plain_nim (position) ? g_strdup (own) : g_strjoin ("\n", own, rule, NULL);
}

NimScreen *
nim_cue_new_question (const NimCue *self, NimFrame *frame, gboolean is_prepared)
{
  /* The author's own question may be about something other than who wins. */
  gboolean is_named = is_prepared && (self->slide->title != NULL || self->question != NULL);
  const char *title = is_named ? self->name : _ ("Who wins?");
  char *text = dup_introduction (self, is_prepared ? self->text : NULL, frame->position);
  NimScreen *screen = nim_cue_new_screen (
      self, nim_step_new ("start", g_strdup (title), text, nim_frame_ref (frame)));

  screen->question =
      g_strdup (is_prepared && self->question != NULL
                    ? self->question
                    : _ ("Would you rather move first or second? What would you play?"));
  return screen;
}
