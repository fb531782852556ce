/* The strip of a rule's values or outcomes, with arcs from the row's size to the sizes one move
 * away. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "draw/nim-paint-private.h"

/* A longer size is written as n, and those near it as n−1 and so on. */
#define LONGEST_SIZE_IN_FULL 9999
#define GAP_SHARE 0.7

typedef struct {
  const NimStripCell *cells;
  guint length;
  guint64 current;
  double left;
  double width; /* Of a cell. */
  double top;
  double height;
} Strip;

static gboolean
follows_gap (const Strip *strip, guint index)
{
  return index > 0 && strip->cells[index].size > strip->cells[index - 1].size + 1;
}

static double
count_places (const Strip *strip, guint index)
{
  double places = index;

  for (guint i = 1; i <= index; i++)
    places += follows_gap (strip, i) ? GAP_SHARE : 0;

  return places;
}

static double
get_middle (const Strip *strip, guint index)
{
  return strip->left + (count_places (strip, index) + 0.5) * strip->width;
}

static char *
dup_size_label (const Strip *strip, guint64 size)
{
  if (size <= LONGEST_SIZE_IN_FULL)
    return g_strdup (NIM_NUMBER (size));
  return size == strip->current ? g_strdup ("n")
                                : g_strconcat ("n−", NIM_NUMBER (strip->current - size), NULL);
}

static void
paint_arc (const NimPen *pen, const NimLayout *layout, const Strip *strip, guint from, guint to)
{
  double start = get_middle (strip, from);
  double end = get_middle (strip, to);
  double y = strip->top - 2;
  double rise = layout->font * MIN (0.9 + 0.3 * (from - to), 1.7);
  double barb = layout->font * 0.24;
  NimPoint arc[] = {
    { start, y }, { start - barb, y - rise, TRUE }, { end, y - rise, TRUE }, { end, y - barb }
  };
  NimPoint head[] = { { end, y + 1 },
                      { end - barb, y - barb * 1.5 },
                      { end + barb, y - barb * 1.5 } };

  nim_pen_path (pen, arc, G_N_ELEMENTS (arc), MAX (layout->font * 0.08, 1.2), pen->palette->accent);
  nim_pen_path (pen, head, G_N_ELEMENTS (head), 0, pen->palette->accent);
}

/* Lost sizes are shaded, or alternate periods, so that the pattern shows. */
static gboolean
is_shaded (const NimFrame *frame, const NimStripCell *cell)
{
  if (frame->strip_of_outcomes)
    return cell->value == 0;
  return frame->period.period > 0 && cell->size >= frame->period.preperiod &&
         (cell->size - frame->period.preperiod) / frame->period.period % 2 == 0;
}

static void
paint_cell (const NimPen *pen, const NimLayout *layout, const NimFrame *frame, const Strip *strip,
            guint index)
{
  const NimPalette *palette = pen->palette;
  const NimStripCell *cell = &strip->cells[index];
  g_autofree char *size = dup_size_label (strip, cell->size);
  g_autofree char *label = nim_frame_dup_cell_label (frame, cell);
  double x = get_middle (strip, index);
  double y = strip->top + strip->height / 2;
  NimBox box = nim_box_around (x, y, strip->width - 3, strip->height);
  NimInk ink = { .size = layout->font * 1.05,
                 .bold = TRUE,
                 .color = palette->text,
                 .align = 0.5,
                 .width = box.width };
  double radius = layout->font * 0.35;

  if (cell->role == NIM_CELL_CURRENT) {
    nim_pen_fill (pen, box, radius, palette->accent, 1);
    ink.color = palette->table;
  } else {
    nim_pen_fill (pen, box, radius, palette->text, is_shaded (frame, cell) ? NIM_TINT : 0.03);
    nim_pen_outline (pen, box, radius, cell->role == NIM_CELL_OPTION ? layout->font * 0.12 : 1,
                     cell->role == NIM_CELL_OPTION ? palette->accent : palette->text,
                     cell->role == NIM_CELL_OPTION ? 1 : 0.2);
  }
  nim_pen_write (pen, label, x, y, ink);

  ink = (NimInk){ .size = layout->small,
                  .bold = cell->role != NIM_CELL_PLAIN,
                  .align = 0.5,
                  .width = strip->width,
                  .color = cell->role != NIM_CELL_PLAIN ? palette->accent : palette->dim };
  nim_pen_write (pen, size, x, y + layout->font * 1.65, ink);
  if (follows_gap (strip, index))
    nim_pen_write (pen, "…", x - strip->width * (1 + GAP_SHARE) / 2, y,
                   (NimInk){ .size = layout->small, .color = palette->dim, .align = 0.5 });
}

/* Wide enough for the longest number in it. */
static double
measure_cell (const NimPen *pen, const NimLayout *layout, const Strip *strip)
{
  double widest = layout->font * 2.2;

  for (guint i = 0; i < strip->length; i++) {
    g_autofree char *size = dup_size_label (strip, strip->cells[i].size);

    widest = MAX (widest, nim_pen_measure (pen, size, layout->small, TRUE) + layout->font * 0.5);
    widest = MAX (widest, nim_pen_measure (pen, NIM_NUMBER (strip->cells[i].value),
                                           layout->font * 1.05, TRUE) +
                              layout->font * 0.7);
  }

  return widest;
}

static char *
dup_caption (const NimFrame *frame, const Strip *strip)
{
  if (strip->current <= LONGEST_SIZE_IN_FULL)
    return g_strdup (frame->caption);
  if (frame->caption == NULL)
    return g_strdup (_ ("n is the row’s size"));
  /* Translators: %s is like "Proved to repeat every 3". */
  return g_strdup_printf (_ ("n is the row’s size. %s"), frame->caption);
}

void
nim_paint_strip (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  Strip strip = { .cells = &g_array_index (frame->strip, NimStripCell, 0),
                  .length = frame->strip->len,
                  .top = layout->font * 1.6,
                  .height = layout->font * 1.8 };
  NimInk ink = { .size = layout->small, .color = pen->palette->dim, .align = 1 };
  /* Translators: heads a line of W and L, which say how the player to move fares. */
  const char *heading = frame->strip_of_outcomes ? _ ("to move") : _ ("value");
  double labels = MAX (nim_pen_measure (pen, _ ("matches"), ink.size, FALSE),
                       nim_pen_measure (pen, heading, ink.size, FALSE)) +
                  layout->font * 0.6;
  double places = count_places (&strip, strip.length - 1) + 1;
  g_autofree char *caption = NULL;
  guint current = 0;

  while (current + 1 < strip.length && strip.cells[current].role != NIM_CELL_CURRENT)
    current++;
  strip.current = strip.cells[current].size;
  strip.width = MIN (measure_cell (pen, layout, &strip),
                     (layout->width - labels - 2 * layout->font) / places);
  strip.left = (layout->width - places * strip.width + labels) / 2;

  nim_pen_write (pen, heading, strip.left - layout->font * 0.6, strip.top + strip.height / 2, ink);
  nim_pen_write (pen, _ ("matches"), strip.left - layout->font * 0.6,
                 strip.top + strip.height / 2 + layout->font * 1.65, ink);
  for (guint i = 0; i < strip.length; i++) {
    paint_cell (pen, layout, frame, &strip, i);
    if (strip.cells[i].role == NIM_CELL_OPTION)
      paint_arc (pen, layout, &strip, current, i);
  }

  ink.align = 0.5;
  ink.width = layout->width - 2 * layout->font;
  caption = dup_caption (frame, &strip);
  if (caption != NULL)
    nim_pen_write (pen, caption, layout->width / 2, layout->font * 5.7, ink);
}
