#include "teach/talk/nim-cue.h"

#include <glib/gi18n.h>

static void
free_cue (gpointer data)
{
  NimCue *self = data;

  g_free (self->name);
  g_free (self->note);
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
nim_cues_from_slides (GPtrArray *slides)
{
  GPtrArray *cues = g_ptr_array_new_with_free_func (free_cue);

  for (guint i = 0; i < slides->len; i++) {
    NimSlide *slide = slides->pdata[i];

    if (slide->position != NULL)
      add_cue (cues, nim_slide_dup_name (slide), g_strdup (slide->note))->slide =
          g_object_ref (slide);
  }

  return cues;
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

static char *
dup_hints (const NimTask *task)
{
  GString *hints = g_string_new (NULL);

  for (guint i = 0; i < task->hints->len; i++) {
    g_string_append (hints, i > 0 ? "\n" : "");
    /* Translators: %s is a hint from a lesson. */
    g_string_append_printf (hints, _ ("A hint to give: %s"), (char *) task->hints->pdata[i]);
  }
  return g_string_free (hints, hints->len == 0);
}

GPtrArray *
nim_cues_from_lesson (const NimLesson *lesson)
{
  GPtrArray *cues = g_ptr_array_new_with_free_func (free_cue);

  for (guint i = 0; i < lesson->pages->len; i++) {
    const NimPage *page = lesson->pages->pdata[i];
    NimCue *cue = add_cue (cues, g_strdup (page->title), dup_hints (page->task));

    cue->page = page;
    cue->lesson = nim_lesson_ref (lesson);
  }

  return cues;
}
