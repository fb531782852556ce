/* What ties a board to the rows that it hides: each row's name on its piece or gap, and the values
 * of sites. */

#include "base/nim-text.h"
#include "draw/nim-cell-paint.h"
#include "draw/sites/nim-site-paint-private.h"
#include "frame/nim-xray.h"

static guint
count_ties (const NimXray *xray)
{
  return xray->hidden != NULL ? xray->ties->len : 0;
}

/* The tie of @row, if it is to a site of this board. */
static const NimTie *
get_tie (const NimSiteLayout *layout, const NimXray *xray, guint row)
{
  const NimTie *tie = &g_array_index (xray->ties, NimTie, row);

  return tie->part == layout->part && (tie->kind == NIM_TIE_PIECE || tie->kind == NIM_TIE_GAP)
             ? tie
             : NULL;
}

/* A tag takes the colour of the words about its row. */
static NimColor
get_color (const NimPen *pen, const NimXray *xray, guint row)
{
  if (nim_frame_find_mark (xray->hidden, row, NIM_MARK_WINNING) != NULL)
    return pen->palette->winning;
  return nim_frame_find_mark (xray->hidden, row, NIM_MARK_FOCUS) != NULL ? pen->palette->accent
                                                                         : pen->palette->dim;
}

static double
get_tag_y (const NimSiteLayout *layout, guint site)
{
  return layout->cells[site].y + layout->unit +
         layout->text * (layout->sites->kind == NIM_SITES_GRAPH ? 0.35 : 2.5);
}

/* The squares of a gap are tinted, and a bracket below them joins the two coins. */
static void
paint_gap (const NimPen *pen, const NimSiteLayout *layout, const NimTie *tie, NimColor color)
{
  double stroke = nim_site_get_stroke (layout);

  for (guint site = tie->other != NIM_NO_SITE ? tie->other : 0; site <= tie->site; site++) {
    NimBox cell = layout->cells[site];
    double left = cell.x + (site == tie->other ? cell.width / 2 : 0);
    double right = cell.x + (site == tie->site ? cell.width / 2 : cell.width);
    double y = get_tag_y (layout, site);

    nim_pen_line (pen, left, y, right, y, stroke, color, 1);
    if (site == tie->other || site == tie->site)
      nim_pen_line (pen, cell.x + cell.width / 2, y + stroke / 2, cell.x + cell.width / 2,
                    y - layout->text * 0.7, stroke, color, 1);
    else
      nim_pen_fill (pen, nim_box_inset (cell, layout->unit * 0.03), layout->unit * 0.1,
                    pen->palette->accent, 0.25);
  }
}

void
nim_site_paint_gaps (const NimPen *pen, const NimSiteLayout *layout, const NimXray *xray)
{
  for (guint row = 0; row < count_ties (xray); row++) {
    const NimTie *tie = get_tie (layout, xray, row);

    if (tie != NULL && tie->kind == NIM_TIE_GAP)
      paint_gap (pen, layout, tie, get_color (pen, xray, row));
  }
}

static NimPoint
get_tag_place (const NimSiteLayout *layout, const NimTie *tie)
{
  guint first = tie->kind != NIM_TIE_GAP ? tie->site : tie->other != NIM_NO_SITE ? tie->other : 0;
  guint middle = (first + tie->site + 1) / 2;
  double x = nim_site_layout_get_middle (layout, middle).x;

  return (NimPoint){ x - (first + tie->site) % 2 * layout->unit / 2, get_tag_y (layout, middle) };
}

/* The pieces of a pile share a tag, with the first and last of their rows. Returns the last. */
static guint
paint_tag (const NimPen *pen, const NimSiteLayout *layout, const NimXray *xray, guint row)
{
  const NimTie *tie = get_tie (layout, xray, row);
  const NimPosition *hidden = xray->hidden->position;
  NimColor color = get_color (pen, xray, row);
  g_autoptr (GString) text = g_string_new (NIM_NAME_OF_ROW (hidden, row));
  guint last = row;

  while (last + 1 < count_ties (xray) && get_tie (layout, xray, last + 1) != NULL &&
         get_tie (layout, xray, last + 1)->site == tie->site) {
    last++;
    color = color == pen->palette->dim ? get_color (pen, xray, last) : color;
  }
  if (last > row)
    g_string_append_printf (text, "%s%s", last > row + 1 ? "–" : " ",
                            NIM_NAME_OF_ROW (hidden, last));

  nim_site_paint_badge (pen, layout, text->str, get_tag_place (layout, tie), color);
  return last;
}

/* A vertex's value comes from where its arrows lead. */
static void
light_arrows (const NimPen *pen, const NimSiteLayout *layout, guint site)
{
  for (guint i = 0; i < layout->sites->links->len; i++) {
    if (g_array_index (layout->sites->links, NimLink, i).from == site)
      nim_arrow_paint (pen, layout->curves->pdata[i], nim_site_get_stroke (layout) * 1.8,
                       pen->palette->accent, 1);
  }
}

static void
paint_value (const NimPen *pen, const NimSiteLayout *layout, const NimSiteValue *value)
{
  const NimPalette *palette = pen->palette;
  NimPoint at = nim_site_layout_get_middle (layout, value->site);
  gboolean is_vertex = layout->sites->kind == NIM_SITES_GRAPH;
  const char *text = NIM_NUMBER (value->value);
  NimInk ink = { layout->text, TRUE, value->in_focus ? palette->accent : palette->text };
  double side = layout->text * 1.5;
  NimBox box = nim_box_around (
      at.x + (is_vertex ? layout->unit * 0.42 : 0),
      at.y - layout->unit * 0.5 - (is_vertex ? 0 : side * 0.45),
      MAX (side, nim_pen_measure (pen, text, ink.size, TRUE) + layout->text * 0.4), side);

  if (value->in_focus && is_vertex)
    light_arrows (pen, layout, value->site);
  if (value->value == 0) {
    nim_cell_paint_losing (pen, box);
    ink.color = palette->on_losing;
  } else {
    nim_pen_fill (pen, box, side * 0.25, palette->felt, 1);
    nim_pen_outline (pen, box, side * 0.25, 1, palette->dim, 1);
  }
  if (value->in_focus)
    nim_pen_outline (pen, nim_box_inset (box, -2), side * (value->value == 0 ? 1 : 0.3),
                     nim_site_get_stroke (layout), palette->accent, 1);
  nim_pen_write_in (pen, text, box, ink);
}

void
nim_site_paint_tags (const NimPen *pen, const NimSiteLayout *layout, const NimXray *xray)
{
  for (guint row = 0; row < count_ties (xray); row++) {
    if (get_tie (layout, xray, row) != NULL)
      row = paint_tag (pen, layout, xray, row);
  }
}

void
nim_site_paint_values (const NimPen *pen, const NimSiteLayout *layout, const NimXray *xray)
{
  for (guint i = 0; i < xray->values->len; i++) {
    const NimSiteValue *value = &g_array_index (xray->values, NimSiteValue, i);

    if (value->part == layout->part && nim_site_layout_shows (layout, value->site))
      paint_value (pen, layout, value);
  }
}
