#include <glib/gi18n.h>

#include "draw/nim-grid-paint.h"
#include "draw/nim-paint-private.h"
#include "draw/sites/nim-site-paint.h"

/* The line between two positions that stand side by side. */
static void
paint_divider (const NimPen *pen, const NimLayout *layout)
{
  double font = layout->font;
  double x = layout->width / 2;
  double y = layout->height / 2;

  nim_pen_line (pen, x, 0, x, y - font * 1.2, font * 0.1, pen->palette->dim, 0.5);
  nim_pen_line (pen, x, y + font * 1.2, x, layout->height, font * 0.1, pen->palette->dim, 0.5);
  nim_pen_label (pen, "⊥", x, y, font * 1.2, 0.5, FALSE);
}

void
nim_paint_surroundings (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  NimPen in_header = nim_pen_at (pen, layout->rows.x, layout->header.y);
  NimPen in_footer = nim_pen_at (pen, layout->footer.x + layout->rows.x, layout->footer.y);

  if (layout->split > 0)
    paint_divider (pen, layout);
  nim_paint_bands (pen, layout, frame);
  if (layout->header.height > 0 && !frame->tying)
    nim_paint_header (&in_header, layout, frame);
  if (frame->grid != NULL)
    nim_grid_paint_in (pen, frame->grid,
                       frame->grid->kind == NIM_GRID_PLANE ? layout->aside : layout->footer,
                       layout->small);
  else if (layout->footer.height > 0 && frame->table >= NIM_TABLE_POWERS)
    nim_paint_totals (&in_footer, layout, frame);
}

/* Says how many rows are left out, from the place @first on. */
static void
label_gap (const NimPen *pen, const NimLayout *layout, guint first, guint count)
{
  g_autofree char *label =
      g_strdup_printf (ngettext ("… %u more row", "… %u more rows", count), count);

  nim_pen_label (pen, label, layout->rows.x + layout->matches_x,
                 layout->rows.y + (nim_layout_get_line (layout, first) + 0.5) * layout->row_height,
                 layout->font, 0, FALSE);
}

static void
paint_rows (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  guint n_rows = frame->position->n_rows;
  guint n_left_out = 0;

  nim_paint_surroundings (pen, layout, frame);
  for (guint row = 0; row < n_rows; row++) {
    NimRowShape shape = nim_row_shape_get (layout, frame, row);

    nim_paint_row (pen, &shape, NULL);
  }

  for (guint place = 0; place <= n_rows; place++) {
    if (place < n_rows && nim_layout_leaves_out (layout, place)) {
      n_left_out++;
    } else if (n_left_out > 0) {
      label_gap (pen, layout, place - n_left_out, n_left_out);
      n_left_out = 0;
    }
  }
}

void
nim_paint_frame (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  g_autoptr (NimSiteStack) stack = NULL;
  NimLayout below;

  if (!nim_sites_are_in (frame->position)) {
    paint_rows (pen, layout, frame);
    return;
  }

  stack = nim_site_stack_new (frame, &layout->whole);
  for (guint i = 0; i < stack->boards->len; i++)
    nim_site_paint (pen, stack->boards->pdata[i], frame, NULL);
  if (stack->rows.frame == NULL)
    return;

  below = *layout;
  below.position = stack->rows.frame->position;
  paint_rows (pen, &below, stack->rows.frame);
}
