#include "draw/nim-cell-paint.h"

#include <math.h>

/* Steps of the golden angle keep any few values far apart in hue. */
#define HUE_STEP 0.381966

/* As shares of a cell's shorter side. */
#define MARGIN 0.07
#define RADIUS 0.16

static NimColor
choose_hue (guint hue)
{
  /* Gold means a trap and red a wrong move, so the wheel has neither. */
  static const NimColor wheel[] = { 0x3584e4, 0x9160dc, 0xe060c0, 0x9a9ab0,
                                    0xb08a68, 0x57c84d, 0x20b8c0 };
  double place =
      fmod ((hue + NIM_N_HUES - 1) % NIM_N_HUES * HUE_STEP, 1) * (double) G_N_ELEMENTS (wheel);
  gsize index = (gsize) place;

  return nim_color_mix (wheel[index], wheel[(index + 1) % G_N_ELEMENTS (wheel)],
                        place - (double) index);
}

NimColor
nim_cell_get_color (const NimCell *cell, const NimPalette *palette)
{
  if (cell->meaning == NIM_CELL_LOSING)
    return palette->losing;
  if (cell->meaning == NIM_CELL_NOTABLE)
    return nim_color_mix (palette->felt, palette->columns[3], 2 * NIM_TINT);
  /* Green felt would turn a hue that is mixed with it to mud. */
  if (cell->meaning == NIM_CELL_VALUE && palette->is_dark)
    return nim_color_mix (NIM_BLACK, choose_hue (cell->hue), 0.62);
  if (cell->meaning == NIM_CELL_VALUE && !palette->line_art)
    return nim_color_mix (palette->felt, choose_hue (cell->hue), 0.4);
  return nim_color_mix (palette->felt, palette->text, NIM_TINT * 0.7);
}

void
nim_cell_paint_losing (const NimPen *pen, NimBox box)
{
  const NimPalette *palette = pen->palette;
  double side = MIN (box.width, box.height);

  nim_pen_fill (pen, box, side / 2, palette->losing, 1);
  /* Gold alone is too faint on a light ground. */
  if (!palette->is_dark && !palette->line_art)
    nim_pen_outline (pen, box, side / 2, side * 0.045, palette->losing_ink, 1);
}

/* A long word stretches the spot. */
static void
paint_spot (const NimPen *pen, const char *text, NimBox box, double text_size)
{
  double side = MIN (box.width, box.height);
  double needed = text != NULL && g_utf8_strlen (text, -1) > 1
                      ? nim_pen_measure (pen, text, text_size, TRUE) + side * 0.4
                      : 0;

  nim_cell_paint_losing (pen, nim_box_around (box.x + box.width / 2, box.y + box.height / 2,
                                              CLAMP (needed, side, box.width), side));
}

void
nim_cell_paint (const NimPen *pen, const NimCell *cell, const char *text, NimBox box,
                double text_size)
{
  const NimPalette *palette = pen->palette;
  double side = MIN (box.width, box.height);
  NimBox face = nim_box_inset (box, MAX (side * MARGIN, 0.5));
  gboolean losing = cell->meaning == NIM_CELL_LOSING;

  if (text_size <= 0)
    text = NULL;

  if (losing)
    paint_spot (pen, text, face, text_size);
  else if (cell->state == NIM_CELL_FILLED)
    nim_pen_fill (pen, face, side * RADIUS, nim_cell_get_color (cell, palette), 1);
  else if (cell->state == NIM_CELL_OPEN)
    nim_pen_outline (pen, face, side * RADIUS, MAX (side * 0.025, 1), palette->accent, 0.6);
  else
    nim_pen_fill (pen, face, side * RADIUS, cell->related ? palette->accent : palette->text,
                  cell->related ? 2 * NIM_TINT : 0.04);

  if (cell->target || (cell->related && cell->state == NIM_CELL_FILLED))
    nim_pen_outline (pen, nim_box_inset (box, side * 0.02), side * (RADIUS + 0.05),
                     MAX (side * 0.05, 1.5), cell->target ? palette->winning : palette->text, 1);
  if (text != NULL)
    nim_pen_write_in (
        pen, text, box,
        (NimInk){ .size = text_size,
                  .bold = cell->meaning != NIM_CELL_NEUTRAL || !g_str_equal (text, "0"),
                  .color = losing ? palette->on_losing : palette->text,
                  .width = box.width });
}

void
nim_cell_paint_ring (const NimPen *pen, NimBox box)
{
  double side = MIN (box.width, box.height);
  double thickness = MAX (side * 0.08, 2);

  nim_pen_outline (pen, nim_box_inset (box, side * 0.04 - thickness), side * (RADIUS + 0.1),
                   thickness, pen->palette->accent, 1);
}
