/* Paints a slide that has been arranged. */

#include "base/nim-text.h"
#include "draw/nim-slide-layout.h"

/* A tick or a cross, so that colour alone does not have to say which. */
static void
paint_verdict (const NimPen *pen, NimPoint middle, double size, gboolean is_right)
{
  static const NimPoint strokes[][3] = {
    { { -1.1, 0.1 }, { -0.35, 0.85 }, { 1.1, -0.8 } },
    { { -0.9, -0.9 }, { 0, 0 }, { 0.9, 0.9 } },
    { { -0.9, 0.9 }, { 0, 0 }, { 0.9, -0.9 } },
  };

  for (guint i = is_right ? 0 : 1; i < (is_right ? 1 : G_N_ELEMENTS (strokes)); i++) {
    NimPoint points[3];

    for (guint k = 0; k < G_N_ELEMENTS (points); k++)
      points[k] =
          (NimPoint){ middle.x + strokes[i][k].x * size, middle.y + strokes[i][k].y * size };
    nim_pen_path (pen, points, G_N_ELEMENTS (points), size * 0.5, pen->palette->felt, 1);
  }
}

static void
paint_choice (const NimSlideLayout *self, const NimSlideWords *words, const NimPen *pen)
{
  const NimPalette *palette = pen->palette;
  gboolean is_picked = words->number == self->picked;
  NimColor color = !is_picked       ? palette->accent
                   : self->is_right ? palette->winning
                                    : palette->wrong;
  double size = words->passage.size;
  NimPoint middle = { words->card.x + size * 1.08, words->card.y + words->card.height / 2 };

  nim_pen_fill (pen, words->card, size * 0.4, is_picked ? color : NIM_WHITE,
                is_picked ? NIM_TINT : 1);
  nim_pen_outline (pen, words->card, size * 0.4, MAX (size * (is_picked ? 0.1 : 0.04), 1),
                   is_picked ? color : palette->dim, 1);
  if (!self->has_badges)
    return;

  nim_pen_circle (pen, middle.x, middle.y, size * 0.72, 0, color);
  if (is_picked)
    paint_verdict (pen, middle, size * 0.3, self->is_right);
  else
    nim_pen_write (pen, NIM_NUMBER (words->number), middle.x, middle.y,
                   (NimInk){ size, TRUE, palette->felt, 0.5 });
}

void
nim_slide_layout_paint_cards (const NimSlideLayout *self, const NimPen *pen)
{
  for (guint i = 0; i < self->words->len; i++) {
    NimSlideWords *words = nim_slide_layout_get (self, i);
    NimBox bar = { words->card.x, words->card.y, self->unit * 0.3, words->card.height };

    if (words->role == NIM_WORDS_CHOICE) {
      paint_choice (self, words, pen);
    } else if (words->role == NIM_WORDS_STATEMENT) {
      nim_pen_fill (pen, words->card, self->unit * 0.4, pen->palette->accent, 0.1);
      nim_pen_fill (pen, bar, bar.width / 2, pen->palette->accent, 1);
    }
  }
}

void
nim_slide_layout_paint (const NimSlideLayout *self, const NimPen *pen)
{
  nim_slide_layout_paint_cards (self, pen);
  for (guint i = 0; i < self->words->len; i++) {
    NimSlideWords *words = nim_slide_layout_get (self, i);

    nim_pen_write_passage (pen, &words->passage, words->box.x, words->box.y, words->color);
  }
}
