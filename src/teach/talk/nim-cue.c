#include "teach/talk/nim-cue.h"

#include <glib/gi18n.h>

static void
free_cue (gpointer data)
{
  NimCue *self = data;

  g_free (self->name);
  g_free (self->note);
  g_free (self->answer);
  g_clear_object (&self->slide);
  g_clear_pointer (&self->screens, g_ptr_array_unref);
  g_free (self);
}

/* Takes @name. */
static NimCue *
add_cue (GPtrArray *cues, char *name)
{
  NimCue *self = g_new0 (NimCue, 1);

  self->name = name;
  g_ptr_array_add (cues, self);
  return self;
}

GPtrArray *
nim_cues_from_slides (GPtrArray *slides)
{
  GPtrArray *cues = g_ptr_array_new_with_free_func (free_cue);

  for (guint i = 0; i < slides->len; i++) {
    NimSlide *slide = slides->pdata[i];
    NimCue *cue = slide->position != NULL ? add_cue (cues, nim_slide_dup_name (slide)) : NULL;

    if (cue != NULL) {
      cue->slide = g_object_ref (slide);
      cue->note = g_strdup (slide->note);
    }
  }

  return cues;
}

GPtrArray *
nim_cues_from_charts (GPtrArray *charts)
{
  GPtrArray *cues = g_ptr_array_new_with_free_func (free_cue);

  for (guint i = 0; i < charts->len; i++) {
    NimChart *chart = charts->pdata[i];
    NimScreen *screen = nim_screen_new (chart->title, chart->sentence, NULL);
    NimCue *cue = add_cue (cues, g_strdup (chart->title));

    screen->chart = nim_chart_ref (chart);
    cue->screens = nim_screens_new ();
    g_ptr_array_add (cue->screens, screen);
  }

  return cues;
}

static char *
dup_question (const NimAttempt *attempt)
{
  GString *question;

  if (attempt->done || attempt->question == NULL)
    return NULL;

  question = g_string_new (attempt->question);
  for (guint i = 0; attempt->choices->len > 1 && i < attempt->choices->len; i++)
    g_string_append_printf (question, "%s○\u00a0%s", i == 0 ? "\n" : "\u2003",
                            (char *) attempt->choices->pdata[i]);
  return g_string_free (question, FALSE);
}

static void
add_screen (NimCue *cue, const NimLesson *lesson, const char *text, const NimAttempt *attempt,
            const NimGrid *figure)
{
  NimScreen *screen = nim_screen_new (cue->name, text, attempt->frame);
  const NimGrid *grid = attempt->grid != NULL ? attempt->grid : figure;

  screen->heading = g_strdup (lesson->title);
  screen->question = dup_question (attempt);
  screen->grid = grid != NULL ? nim_grid_copy (grid) : NULL;
  g_ptr_array_add (cue->screens, screen);
}

static void
add_page (NimCue *cue, const NimLesson *lesson, const NimPage *page)
{
  g_autoptr (NimAttempt) attempt = nim_attempt_new (page->task);
  g_autoptr (NimAttempt) figure = page->figure != NULL ? nim_attempt_new (page->figure) : NULL;
  const NimGrid *grid = figure != NULL ? figure->grid : NULL;
  g_autoptr (GString) hints = g_string_new (NULL);

  cue->screens = nim_screens_new ();
  add_screen (cue, lesson, page->text, attempt, grid);

  while (nim_attempt_can_help (attempt)) {
    nim_attempt_show_answer (attempt);
    g_free (cue->answer);
    /* Translators: a short title, such as "That wins", and the sentences that follow it. */
    cue->answer = g_strdup_printf (_ ("%s. %s"), attempt->title, attempt->text);
    add_screen (cue, lesson, cue->answer, attempt, grid);
  }

  for (guint i = 0; i < page->task->hints->len; i++) {
    g_string_append (hints, i > 0 ? "\n" : "");
    /* Translators: %s is a hint from a lesson. */
    g_string_append_printf (hints, _ ("A hint to give: %s"), (char *) page->task->hints->pdata[i]);
  }
  cue->note = hints->len > 0 ? g_strdup (hints->str) : NULL;
}

GPtrArray *
nim_cues_from_lesson (const NimLesson *lesson)
{
  GPtrArray *cues = g_ptr_array_new_with_free_func (free_cue);

  for (guint i = 0; i < lesson->pages->len; i++) {
    const NimPage *page = lesson->pages->pdata[i];

    add_page (add_cue (cues, g_strdup (page->title)), lesson, page);
  }

  return cues;
}
