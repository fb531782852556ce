#include "draw/nim-slide-layout.h"

#include <math.h>

#define LINES_IN_HEIGHT 30.0
#define LETTERS_IN_WIDTH 40.0

double
nim_slide_layout_choose_unit (double width, double height)
{
  return ceil (MIN (height / LINES_IN_HEIGHT, width / LETTERS_IN_WIDTH));
}

/* Sets @words at @size, and returns the height that they need. */
static double
set_size (NimSlideWords *words, double size, const NimPen *pen)
{
  words->passage.size = ceil (size);
  words->passage.width = words->box.width;
  if (words->passage.text != NULL)
    words->box.height = ceil (nim_passage_measure (&words->passage, pen->typesetter));
  return words->box.height;
}

/* The width of @words on one line. */
static double
measure_line (const NimSlideWords *words, double size, const NimPen *pen)
{
  const NimPassage *passage = &words->passage;

  return passage->text != NULL
             ? ceil (nim_pen_measure (pen, passage->text, ceil (size), passage->bold)) + 1
             : 0;
}

/* Places what stands over the picture, and returns where that ends. */
static double
place_top (NimSlideLayout *self, double width, const NimPen *pen)
{
  NimSlideWords *heading = &self->words[NIM_SLIDE_HEADING];
  NimSlideWords *status = &self->words[NIM_SLIDE_STATUS];
  NimSlideWords *title = &self->words[NIM_SLIDE_TITLE];
  double top = floor (self->margin / 2) + ceil (self->unit * 1.3);
  double size = self->unit * 1.7;
  double length = measure_line (title, size, pen);
  double room;

  status->box.width = CLAMP (measure_line (status, self->unit, pen), 1, width);
  status->box.x += width - status->box.width;
  heading->box.width = MAX (width - status->box.width - self->margin, 1);
  heading->box.y = status->box.y = floor (self->margin / 2);
  set_size (heading, self->unit, pen);
  set_size (status, self->unit, pen);

  /* A long title is set smaller before it takes a second line, and again before it takes more. */
  if (length > width)
    size = MAX (self->unit * 1.62 * width / length, self->unit * 1.15);
  while (set_size (title, size, pen) > self->unit * 3.4 && size > 4)
    size *= 0.92;
  room = MAX (title->box.height, floor (self->unit * 2.3));
  title->box.y = top + floor ((room - title->box.height) / 2);

  return top + room;
}

/* Places what stands under the picture, and returns where that starts. */
static double
place_bottom (NimSlideLayout *self, double width, double height, const NimPen *pen)
{
  NimSlideWords *text = &self->words[NIM_SLIDE_TEXT];
  NimSlideWords *question = &self->words[NIM_SLIDE_QUESTION];
  gboolean wide = width > height * 1.5;
  double size = self->unit * (wide ? 1.2 : 1.08);
  /* Room is kept for as many lines as most steps need, so that the picture keeps still. */
  double kept = floor (size * 1.32 * (wide ? 2 : 3));
  double needed;

  /* Long words take from their size first, then from the picture, and at last from both. */
  while (TRUE) {
    needed = set_size (text, size, pen) + set_size (question, size, pen);
    if (needed <= (size * 0.96 > self->unit ? kept : height * 0.45) || size < 6)
      break;
    size *= 0.96;
  }

  text->box.y = height - floor (self->margin / 2) - MAX (needed, kept);
  question->box.y = text->box.y + text->box.height;
  return text->box.y;
}

NimSlideLayout
nim_slide_layout_compute (const char *const texts[NIM_N_SLIDE_PARTS], double width, double height,
                          double unit, const NimPen *pen)
{
  const NimPalette *palette = pen->palette;
  NimSlideLayout self = {
    .unit = unit,
    .margin = floor (unit * 1.2),
    .words = {
      [NIM_SLIDE_TITLE] = { { .bold = TRUE, .keeps_phrases = TRUE }, .color = palette->text },
      [NIM_SLIDE_TEXT] = { { .keeps_phrases = TRUE }, .color = palette->text },
      [NIM_SLIDE_QUESTION] = { { .bold = TRUE, .keeps_phrases = TRUE }, .color = palette->accent },
      [NIM_SLIDE_HEADING] = { { .max_lines = 1 }, .color = palette->dim },
      [NIM_SLIDE_STATUS] = { { .max_lines = 1 }, .color = palette->dim },
    },
  };
  double line = MAX (width - 2 * self.margin, 1);
  double top, bottom;

  for (guint i = 0; i < NIM_N_SLIDE_PARTS; i++) {
    self.words[i].passage.text = texts[i];
    self.words[i].box = (NimBox){ self.margin, .width = line };
  }

  top = place_top (&self, line, pen);
  bottom = place_bottom (&self, line, height, pen) - floor (self.margin / 6);
  self.picture = (NimBox){ 0, top, width, MAX (bottom - top, 1) };
  return self;
}

void
nim_slide_layout_paint_words (const NimSlideLayout *self, const NimPen *pen)
{
  for (guint i = 0; i < NIM_N_SLIDE_PARTS; i++) {
    const NimSlideWords *words = &self->words[i];

    if (words->passage.text != NULL)
      nim_pen_write_passage (pen, &words->passage, words->box.x, words->box.y, words->color);
  }
}
