#include "teach/talk/nim-screen.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/nim-text.h"
#include "draw/nim-fitted-frame.h"
#include "draw/nim-grid-paint.h"
#include "frame/nim-frame-speech.h"
#include "game/nim-sites.h"

#define FEW_ROWS 4U
#define FEW_LINES 6U /* Of a grid. */
#define VALUES_SPOKEN 24U

NimScreen *
nim_screen_new (NimStep *step)
{
  NimScreen *self = g_atomic_rc_box_new0 (NimScreen);

  self->step = step;
  return self;
}

NimScreen *
nim_screen_new_like (const NimScreen *self, NimStep *step)
{
  NimScreen *copy = nim_screen_new (step);

  copy->heading = g_strdup (self->heading);
  copy->status = g_strdup (self->status);
  copy->statement = g_strdup (self->statement);
  copy->question = g_strdup (self->question);
  copy->choices = g_strdupv (self->choices);
  copy->picked = self->picked;
  copy->is_right = self->is_right;
  copy->grid = self->grid != NULL ? nim_grid_copy (self->grid) : NULL;
  copy->chart = self->chart != NULL ? nim_chart_ref (self->chart) : NULL;
  return copy;
}

NimScreen *
nim_screen_ref (NimScreen *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NimScreen *self = data;

  g_free (self->heading);
  g_free (self->status);
  g_free (self->statement);
  nim_step_unref (self->step);
  g_free (self->question);
  g_strfreev (self->choices);
  g_clear_pointer (&self->grid, nim_grid_free);
  g_clear_pointer (&self->chart, nim_chart_unref);
}

void
nim_screen_unref (NimScreen *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

GPtrArray *
nim_screens_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nim_screen_unref);
}

gboolean
nim_screen_has_picture (const NimScreen *self)
{
  return self->step->frame != NULL || self->grid != NULL || self->chart != NULL;
}

char *
nim_screen_dup_speech (const NimScreen *self)
{
  const char *const words[] = { self->statement, self->step->text, self->question };
  GString *speech = g_string_new (self->step->title);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    if (words[i] != NULL)
      g_string_append_printf (speech, "\n%s", words[i]);
  }
  for (guint i = 0; self->choices != NULL && self->picked == 0 && self->choices[i] != NULL; i++) {
    if (nim_slide_layout_are_digits (self->choices))
      g_string_append_printf (speech, "\n%s", self->choices[i]);
    else
      g_string_append_printf (speech, "\n%u: %s", i + 1, self->choices[i]);
  }
  return g_string_free (speech, FALSE);
}

static char *
speak_values (const NimSeries *series)
{
  g_autoptr (GString) values = g_string_new (NULL);

  for (guint size = 0; size < MIN (series->count, VALUES_SPOKEN); size++)
    nim_append_item (values, ", ", NIM_NUMBER (nim_series_get_value (series, size)));
  /* Translators: describes a chart. %s is a list of numbers. */
  return g_strdup_printf (_ ("From a row of 0 upwards, the values begin %s."), values->str);
}

char *
nim_screen_speak_drawing (const NimScreen *self)
{
  if (self->chart != NULL)
    return speak_values (self->chart->series);
  return self->grid != NULL ? nim_grid_speak (self->grid) : NULL;
}

guint
nim_screen_find_choice (const NimScreen *self, guint digit)
{
  for (guint i = 0; self->choices != NULL && self->choices[i] != NULL; i++) {
    if (digit ==
        (nim_slide_layout_are_digits (self->choices) ? (guint) (*self->choices[i] - '0') : i + 1))
      return i + 1;
  }
  return 0;
}

/* A strip under the rows takes the room of half of them. A question with no table under it has room
 * for one more. */
static gboolean
favours_picture (const NimScreen *self)
{
  const NimFrame *frame = self->step->frame;
  guint most = FEW_ROWS;

  if (frame == NULL)
    return self->grid != NULL && self->grid->n_lines > FEW_LINES;
  if (frame->diagram != NULL || nim_sites_are_in (frame->position))
    return FALSE;
  if (self->grid != NULL && self->grid->n_lines == 1)
    most /= 2;
  else if (self->question != NULL && frame->table == NIM_TABLE_NONE)
    most++;
  return MAX (frame->split, frame->position->n_rows - frame->split) > most;
}

static gboolean
is_wide (const NimScreen *self)
{
  const NimFrame *frame = self->step->frame;

  return frame != NULL && (frame->table != NIM_TABLE_NONE || frame->split > 0 ||
                           frame->xray != NULL || self->grid != NULL);
}

NimSlideLayout *
nim_screen_new_layout (const NimScreen *self)
{
  return nim_slide_layout_new (&(NimSlideText){
      self->heading, self->status, self->step->title, self->statement, self->step->text,
      self->question, self->choices, self->picked, self->is_right, nim_screen_has_picture (self),
      favours_picture (self), is_wide (self) });
}

void
nim_screen_place_pictures (const NimScreen *self, const NimSlideLayout *layout, NimBox *frame,
                           NimBox *drawing)
{
  NimBox box = layout->picture;

  *frame = box;
  *drawing = (NimBox){ layout->margin, box.y, box.width - 2 * layout->margin, box.height };
  if (self->step->frame == NULL || self->grid == NULL)
    return;

  if (self->grid->n_lines > 1) {
    frame->width -= MIN (floor (box.width * 0.45), box.height + layout->margin);
    drawing->x = frame->width;
    drawing->width = box.width - frame->width - layout->margin;
  } else {
    drawing->height =
        MIN (nim_grid_layout_measure (self->grid, layout->unit * 1.3, TRUE), box.height / 2);
    frame->height -= drawing->height;
    drawing->y += frame->height;
  }
}

double
nim_screen_choose_font (const NimScreen *self, const NimSlideLayout *layout)
{
  const NimFrame *frame = self->step->frame;
  gboolean is_small = frame != NULL && frame->position->n_rows <= FEW_ROWS && frame->room < 32 &&
                      frame->diagram == NULL && frame->xray == NULL && self->grid == NULL;

  return is_small &&
                 layout->picture.width >
                     layout->unit * (frame->table == NIM_TABLE_NONE ? 28 : 45) &&
                 layout->picture.height > layout->unit * 16
             ? ceil (layout->unit * 1.25)
             : layout->unit;
}

void
nim_screen_paint_drawing (const NimScreen *self, const NimPen *pen, double width, double height,
                          double unit)
{
  NimPen large = *pen;

  large.smallest = unit;
  if (self->chart != NULL)
    nim_chart_paint (&large, self->chart, width, height, unit * 1.25);
  else if (self->grid != NULL)
    nim_grid_paint_in (&large, self->grid, (NimBox){ 0, 0, width, height }, unit);
}

void
nim_screen_paint (const NimScreen *self, const NimPen *pen, double width, double height)
{
  g_autoptr (NimSlideLayout) layout = nim_screen_new_layout (self);
  NimBox frame, drawing;
  NimPen in_drawing;

  nim_slide_layout_arrange (layout, width, height, nim_slide_layout_choose_unit (width, height),
                            pen);
  nim_slide_layout_paint (layout, pen);
  nim_screen_place_pictures (self, layout, &frame, &drawing);

  frame.x += layout->margin;
  frame.width -= 2 * layout->margin;
  if (self->step->frame != NULL)
    nim_fitted_frame_paint (pen, self->step->frame, frame, layout->unit, FALSE);
  in_drawing = nim_pen_at (pen, drawing.x, drawing.y);
  nim_screen_paint_drawing (self, &in_drawing, drawing.width, drawing.height, layout->unit);
}
