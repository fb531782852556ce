/* A place for each value from 0 up, with the options that have it stacked beneath. The first place
 * that stays empty is the mex. */

#include <glib/gi18n.h>

#include "draw/nim-chart-private.h"

#define MOST_PLACES 24
#define MOST_LINES 4
#define LINE 1.35
/* Stands among the values of the places for those that are left out. */
#define GAP G_MAXUINT64

typedef struct {
  guint64 mex;
  guint64 values[MOST_PLACES];
  guint length;
  guint lines; /* Of options under a place. */
  double width;
  double digits;
} Places;

static char *
dup_option (const NimOption *option)
{
  guint64 shorter = nim_option_get_shorter (option);

  return g_strjoin (" + ", NIM_ABRIDGED (nim_option_get_longer (option)),
                    shorter > 0 ? NIM_ABRIDGED (shorter) : NULL, NULL);
}

/* Returns the first option with @value, and counts them. */
static const NimOption *
find_options (const NimChart *chart, guint64 value, guint *count)
{
  const NimOption *first = NULL;

  *count = 0;
  for (guint i = 0; i < chart->options->len; i++) {
    const NimOption *option = &g_array_index (chart->options, NimOption, i);

    if (option->value == value && (*count)++ == 0)
      first = option;
  }

  return first;
}

/* Fills at most @room places, which are two or more. One of them is always the mex. */
static void
list_values (const NimChart *chart, Places *places, guint room)
{
  guint64 last = places->mex;
  guint64 value = 0;

  /* Examples say nothing of the values above the mex. */
  if (chart->all_options && chart->options->len > 0)
    last = MAX (last, g_array_index (chart->options, NimOption, chart->options->len - 1).value);

  places->length = 0;
  if (places->mex + (last > places->mex) >= room) {
    while (value < (room - 2) / 2)
      places->values[places->length++] = value++;
    places->values[places->length++] = GAP;
    last = places->mex;
    value = last + 1 - (room - places->length);
  }
  while (value <= last && places->length < room)
    places->values[places->length++] = value++;
  if (value <= last)
    places->values[room - 1] = GAP;
}

static void
measure_places (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout,
                Places *places)
{
  places->width =
      MAX (layout->unit * 2.5, nim_pen_measure (pen, _ ("mex"), layout->font, TRUE) + layout->font);

  for (guint i = 0; i < places->length; i++) {
    guint count;
    const NimOption *options = find_options (chart, places->values[i], &count);
    double widest = nim_pen_measure (pen, NIM_ABRIDGED (places->values[i]), places->digits, TRUE);

    for (guint line = 0; line < MIN (count, places->lines); line++) {
      g_autofree char *text = dup_option (&options[line]);
      double width = nim_pen_measure (pen, text, layout->font, FALSE);

      widest = MAX (widest, width);
    }
    if (places->values[i] != GAP)
      places->width = MAX (places->width, widest + layout->font * 1.2);
  }
}

static void
paint_place (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout,
             const Places *places, guint64 value, NimBox box)
{
  double x = box.x + box.width / 2;
  double y = box.y + box.height + layout->font * 0.95;
  gboolean is_mex = value == places->mex;
  NimColor color = is_mex ? pen->palette->accent : pen->palette->dim;
  guint count;
  const NimOption *options = find_options (chart, value, &count);
  gboolean more = count > places->lines && places->lines > 1;

  if (value == GAP) {
    nim_pen_label (pen, "…", x, box.y + box.height / 2, layout->font, 0.5, FALSE);
  } else if (count > 0) {
    NimCell cell = nim_cell_for_value (value, 0, NULL);

    /* Under a saltus a hue in the strip stands for a place in the period, and not for a value. */
    if (value > 0 && chart->series->period.saltus > 0)
      cell.meaning = NIM_CELL_NEUTRAL;
    nim_cell_paint (pen, &cell, NIM_ABRIDGED (value), nim_box_inset (box, -box.height * 0.08),
                    places->digits);
  } else {
    NimPen dashed = nim_pen_dashed (pen, layout->unit * 0.3);

    nim_pen_outline (&dashed, box, box.height * 0.18, layout->unit * (is_mex ? 0.15 : 0.06), color,
                     is_mex ? 1 : 0.5);
    nim_pen_write_in (pen, NIM_ABRIDGED (value), box,
                      (NimInk){ .size = places->digits, .bold = is_mex, .color = color });
  }

  if (is_mex)
    /* Translators: short for "minimum excluded", the least value that no option has. */
    nim_pen_label (pen, _ ("mex"), x, y, layout->font, 0.5, TRUE);
  for (guint line = 0; line < MIN (count, places->lines); line++) {
    g_autofree char *text =
        more && line + 1 == places->lines ? g_strdup ("…") : dup_option (&options[line]);

    nim_pen_label (pen, text, x, y + line * layout->font * LINE, layout->font, 0.5, FALSE);
  }
}

void
nim_chart_paint_mex (const NimPen *pen, const NimChart *chart, const NimChartLayout *layout,
                     NimBox box)
{
  double font = layout->font;
  /* In a low chart the heading stands at the side. */
  gboolean low = box.height < layout->unit * 4.1 + font * (0.4 + LINE);
  double above = low ? 0 : layout->unit * 1.9;
  double cell = layout->unit * (low ? 1.7 : 2.2);
  double below = box.height - above - cell - font * 0.3;
  Places places = { .mex = nim_series_get_value (chart->series, chart->chosen),
                    .lines = (guint) CLAMP (below / (font * LINE), 0, MOST_LINES),
                    .digits = layout->unit * (low ? 1 : 1.25) };
  g_autofree char *heading =
      /* Translators: %s is a row's size. */
      g_strdup_printf (_ ("One move from %s"),
                       low ? NIM_ABRIDGED (chart->chosen) : NIM_GROUPED (chart->chosen));
  NimInk ink = {
    .size = layout->unit, .bold = TRUE, .color = pen->palette->text, .align = low ? 1 : 0.5
  };
  /* Translators: stands before the sizes of the rows that a move can leave. */
  const char *side = _ ("leaving");
  double names = MAX (nim_pen_measure (pen, side, font, FALSE),
                      nim_pen_measure (pen, _ ("value"), font, FALSE)) +
                 font * 0.6;
  double labels = names + (low ? nim_pen_measure (pen, heading, ink.size, TRUE) + font * 0.6 : 0);
  guint room = MOST_PLACES;
  double x, y;

  if (places.lines == 0)
    return;

  do {
    list_values (chart, &places, room);
    measure_places (pen, chart, layout, &places);
    room = MIN (places.length - 1, (guint) MAX ((box.width - labels) / places.width, 2));
  } while (places.length * places.width > box.width - labels && room >= 2);

  x = box.x + MAX ((box.width - places.length * places.width + labels - names) / 2, labels);
  y = box.y + above + MIN (below - places.lines * font * LINE, font * 5) / 2;
  nim_pen_write (pen, heading, low ? x - names - font * 0.6 : box.x + box.width / 2,
                 low ? y + cell / 2 : y - layout->unit * 1.1, ink);

  nim_pen_label (pen, _ ("value"), x - font * 0.5, y + cell / 2, font, 1, FALSE);
  if (chart->options->len > 0)
    nim_pen_label (pen, side, x - font * 0.5, y + cell + font * 0.95, font, 1, FALSE);
  for (guint i = 0; i < places.length; i++)
    paint_place (pen, chart, layout, &places, places.values[i],
                 (NimBox){ x + i * places.width + layout->unit * 0.2, y,
                           places.width - layout->unit * 0.4, cell });
}
