#include "draw/nim-pen.h"

#include <math.h>

/* Text that does not fit shrinks to this share of its size before it is cut short. */
#define SMALLEST_SHARE 0.8

static NimPoint
to_picture (const NimPen *pen, NimPoint point)
{
  return (NimPoint){ pen->origin.x + point.x * pen->scale, pen->origin.y + point.y * pen->scale,
                     point.is_control };
}

NimPen
nim_pen_at (const NimPen *pen, double x, double y)
{
  NimPen moved = *pen;

  moved.origin = to_picture (pen, (NimPoint){ x, y });
  return moved;
}

NimPen
nim_pen_dashed (const NimPen *pen, double length)
{
  NimPen dashed = *pen;

  dashed.dashes = length;
  return dashed;
}

/* @item is measured in the pen's pixels. */
static void
append (const NimPen *pen, NimItem item)
{
  NimPoint corner = to_picture (pen, (NimPoint){ item.box.x, item.box.y });

  item.box =
      (NimBox){ corner.x, corner.y, item.box.width * pen->scale, item.box.height * pen->scale };
  item.thickness *= pen->scale;
  item.dashes = item.thickness > 0 ? pen->dashes * pen->scale : 0;
  item.scale = pen->scale;
  if (item.kind == NIM_ITEM_BOX)
    item.radius =
        MAX (MIN (item.radius * pen->scale, MIN (item.box.width, item.box.height) / 2), 0);
  nim_picture_append (pen->picture, &item);
}

static PangoLayout *
lay_out (const NimPen *pen, NimPassage label)
{
  label.size = MAX (round (label.size * 2) / 2, pen->smallest);
  return nim_passage_get_layout (&label, pen->typesetter);
}

static double
get_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

double
nim_pen_measure (const NimPen *pen, const char *text, double size, gboolean bold)
{
  return get_width (lay_out (pen, (NimPassage){ text, .size = size, .bold = bold }));
}

static PangoLayout *
fit_text (const NimPen *pen, const char *text, const NimInk *ink)
{
  NimPassage label = { text, .size = ink->size, .bold = ink->bold,
                       .align = ink->align < 0.25   ? PANGO_ALIGN_LEFT
                                : ink->align < 0.75 ? PANGO_ALIGN_CENTER
                                                    : PANGO_ALIGN_RIGHT };
  PangoLayout *whole = lay_out (pen, label);
  double least = MAX (ink->size * SMALLEST_SHARE, pen->smallest);
  double share;

  if (ink->width <= 0 || get_width (whole) <= ink->width)
    return whole;

  share = ink->width / get_width (whole) * 0.97;
  label.width = ink->width;
  label.size = MAX (ink->size * share, least);
  label.max_lines = strchr (text, ' ') != NULL
                        ? MAX ((int) (ink->height / (label.size * NIM_LINE_HEIGHT)), 1)
                        : 1;
  /* Text that has to wrap anyway keeps its size if two lines are ample. */
  if (share < SMALLEST_SHARE && share > 0.6 && label.max_lines > 1 &&
      ink->height >= 2 * ink->size * NIM_LINE_HEIGHT)
    label.size = ink->size;

  /* Text does not scale exactly, so it may have to shrink a little more. */
  while (label.size > least && pango_layout_is_ellipsized (lay_out (pen, label)))
    label.size = MAX (label.size - 0.5, least);

  return lay_out (pen, label);
}

gboolean
nim_pen_fits (const NimPen *pen, const char *text, NimInk ink)
{
  PangoLayout *layout = fit_text (pen, text, &ink);

  return !pango_layout_is_ellipsized (layout) && get_width (layout) <= ink.width;
}

double
nim_pen_write (const NimPen *pen, const char *text, double x, double y, NimInk ink)
{
  PangoLayout *layout = fit_text (pen, text, &ink);
  PangoRectangle extents;

  pango_layout_get_extents (layout, NULL, &extents);
  x = round (x - pango_units_to_double (extents.x) -
             pango_units_to_double (extents.width) * ink.align);
  /* One line is placed by its baseline, which a fallback font for ⊕ does not move. */
  if (pango_layout_get_line_count (layout) == 1)
    y = round (y + ink.size * 0.35) - pango_units_to_double (pango_layout_get_baseline (layout));
  else
    y = round (y - pango_units_to_double (extents.height) / 2);

  append (pen, (NimItem){ NIM_ITEM_TEXT, { x, y }, ink.color, 1, .text = layout });
  return pango_units_to_double (extents.width);
}

void
nim_pen_write_in (const NimPen *pen, const char *text, NimBox box, NimInk ink)
{
  ink.align = 0.5;
  nim_pen_write (pen, text, box.x + box.width / 2, box.y + box.height / 2, ink);
}

double
nim_pen_label (const NimPen *pen, const char *text, double x, double y, double size, double align,
               gboolean stressed)
{
  NimColor color = stressed ? pen->palette->accent : pen->palette->dim;

  return nim_pen_write (pen, text, x, y, (NimInk){ size, stressed, color, align });
}

void
nim_pen_write_passage (const NimPen *pen, const NimPassage *passage, double x, double y,
                       NimColor color)
{
  PangoLayout *layout = nim_passage_get_layout (passage, pen->typesetter);

  append (pen, (NimItem){ NIM_ITEM_TEXT, { x, y }, color, 1, .text = layout });
}

static NimBox
snap (NimBox box)
{
  return (NimBox){ round (box.x), round (box.y), round (box.x + box.width) - round (box.x),
                   round (box.y + box.height) - round (box.y) };
}

void
nim_pen_fill (const NimPen *pen, NimBox box, double radius, NimColor color, double opacity)
{
  append (pen, (NimItem){ NIM_ITEM_BOX, snap (box), color, opacity, .radius = radius });
}

void
nim_pen_outline (const NimPen *pen, NimBox box, double radius, double thickness, NimColor color,
                 double opacity)
{
  thickness = MAX (round (thickness), 1);
  append (pen, (NimItem){ NIM_ITEM_BOX, nim_box_inset (snap (box), thickness / 2), color, opacity,
                          thickness, .radius = radius - thickness / 2 });
}

void
nim_pen_circle (const NimPen *pen, double x, double y, double radius, double thickness,
                NimColor color)
{
  append (pen, (NimItem){ NIM_ITEM_BOX, nim_box_around (x, y, 2 * radius, 2 * radius), color, 1,
                          thickness, .radius = radius });
}

void
nim_pen_path (const NimPen *pen, const NimPoint *points, guint n_points, double thickness,
              NimColor color, double opacity)
{
  g_autoptr (GArray) path = g_array_sized_new (FALSE, FALSE, sizeof (NimPoint), n_points);
  NimPoint least = points[0];
  NimPoint most = points[0];

  for (guint i = 0; i < n_points; i++) {
    NimPoint point = to_picture (pen, points[i]);

    least = (NimPoint){ MIN (least.x, points[i].x), MIN (least.y, points[i].y) };
    most = (NimPoint){ MAX (most.x, points[i].x), MAX (most.y, points[i].y) };
    g_array_append_val (path, point);
  }

  append (pen, (NimItem){ NIM_ITEM_PATH,
                          { least.x, least.y, most.x - least.x, most.y - least.y },
                          color,
                          opacity,
                          thickness,
                          .path = path });
}

void
nim_pen_line (const NimPen *pen, double x1, double y1, double x2, double y2, double thickness,
              NimColor color, double opacity)
{
  double whole = MAX (round (thickness), 1);
  double dx = fmod (whole, 2) / 2;
  double dy = y1 < y2 || y1 > y2 ? 0 : dx;
  NimPoint ends[] = { { round (x1) + dx, round (y1) + dy }, { round (x2) + dx, round (y2) + dy } };

  nim_pen_path (pen, ends, 2, whole, color, opacity);
}

void
nim_pen_mosaic (const NimPen *pen, NimBox box, const guint32 *tiles, guint columns, guint lines)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) columns, (int) lines);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  /* Cairo wants each colour multiplied by its opacity. */
  for (guint i = 0; i < columns * lines; i++)
    pixels[i] =
        (tiles[i] & 0xff000000) | nim_color_mix (0, tiles[i] & 0xffffff, (tiles[i] >> 24) / 255.0);
  cairo_surface_mark_dirty (image);

  append (pen, (NimItem){ NIM_ITEM_MOSAIC, box, .opacity = 1, .mosaic = image });
  cairo_surface_destroy (image);
}

void
nim_pen_piece (const NimPen *pen, NimPieceId id, double x, double y, double height, double opacity)
{
  append (pen, (NimItem){ NIM_ITEM_PIECE,
                          { x, y },
                          .opacity = opacity,
                          .piece = { id, height, pen->palette } });
}

void
nim_pen_copy_picture (const NimPen *pen, const NimPicture *picture, double opacity)
{
  for (guint i = 0; i < picture->items->len; i++) {
    NimItem item = *nim_picture_get_item (picture, i);
    NimPen dashed = nim_pen_dashed (pen, item.dashes);

    item.opacity *= opacity;
    if (item.kind == NIM_ITEM_PATH) {
      nim_pen_path (&dashed, &g_array_index (item.path, NimPoint, 0), item.path->len,
                    item.thickness, item.color, item.opacity);
    } else {
      append (&dashed, item);
      g_array_index (pen->picture->items, NimItem, pen->picture->items->len - 1).scale *=
          item.scale;
    }
  }
}
