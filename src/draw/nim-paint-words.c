/* The words on a line: its name and count, the tags of its pieces, and bands around matches. */

#include "base/nim-text.h"
#include "draw/nim-layout-private.h"
#include "draw/nim-paint-private.h"

/* A piece is underlined, and has its name under it, and its count where that fits. */
static void
paint_tag (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  const char *name = NIM_PART_ROW_NAME (shape->part, shape->row);
  const char *count = NIM_NUMBER (shape->size);
  NimBox area = nim_row_shape_get_area (shape);
  NimBox tag = nim_row_shape_get_name (shape);
  double size = MIN (layout->small, layout->pitch / NIM_TAG_PITCH);
  NimInk ink = { size, .color = pen->palette->dim, .align = 0.5, .width = tag.width + 2 };
  double name_width = nim_pen_measure (pen, name, size, FALSE);
  double count_width = nim_pen_measure (pen, count, size, TRUE) + size * 0.6;
  double middle = tag.x + tag.width / 2;
  double y = tag.y + tag.height / 2;
  double inset = layout->pitch * 0.15;

  nim_pen_line (pen, area.x + inset, tag.y - 2, area.x + area.width - inset, tag.y - 2,
                layout->font * 0.07, pen->palette->dim, 0.45);
  if (shape->size > 2 && name_width + count_width <= tag.width) {
    nim_pen_write (pen, count, middle + (name_width + count_width) / 2, y,
                   (NimInk){ size, TRUE, pen->palette->text, 1 });
    middle -= count_width / 2;
  }
  nim_pen_write (pen, name, middle, y, ink);
}

static void
paint_count (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  NimBox name = nim_layout_get_name (layout);
  NimInk ink = { layout->font * 1.15, .bold = TRUE, .color = pen->palette->text, .align = 1 };
  NimPoint place = { layout->count_x, nim_layout_get_middle (layout) };

  if (layout->count_is_stacked) {
    place = (NimPoint){ name.x + name.width / 2, place.y + layout->font * 0.8 };
    ink.align = 0.5;
  }
  nim_pen_write (pen, NIM_NUMBER (shape->size), place.x, place.y, ink);
}

void
nim_paint_name (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  const NimPart *part = shape->part;
  gboolean is_piece = nim_layout_is_piece (layout, part);
  NimInk ink = { layout->font * 1.15, .bold = TRUE, .color = pen->palette->dim };

  if (part == nim_layout_get_first_piece (layout, part))
    nim_pen_write_in (
        pen, is_piece ? NIM_ROW_NAME (part->place.line) : NIM_PART_ROW_NAME (part, shape->row),
        nim_layout_get_name (layout), ink);

  if (is_piece && shape->size > 0)
    paint_tag (pen, shape);
  else if (!is_piece && layout->count_width > 0 && shape->packed == 0)
    paint_count (pen, shape);
}

void
nim_paint_paper (const NimPen *pen, const char *text, NimBox band, NimInk ink)
{
  nim_pen_fill (pen, band, ink.size * 0.35, pen->palette->felt, 1);
  nim_pen_outline (pen, band, ink.size * 0.35, ink.size * 0.07, ink.color, 1);
  nim_pen_write_in (pen, text, band, ink);
}

void
nim_paint_band (const NimPen *pen, const char *text, NimBox matches, double wanted_size,
                NimColor color)
{
  double size = MAX (wanted_size, pen->smallest);
  double width = MIN (nim_pen_measure (pen, text, size, TRUE) + size * 1.1, matches.width);
  NimBox band = nim_box_around (matches.x + matches.width / 2, matches.y + matches.height * 0.58,
                                width, CLAMP (matches.height * 0.75, size, size * 1.45));

  nim_paint_paper (pen, text, band, (NimInk){ .size = size, .bold = TRUE, .color = color });
}
