#include "draw/nim-match-art.h"
#include "draw/nim-paint-private.h"

void
nim_paint_footer (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  if (frame->strip != NULL)
    nim_paint_strip (pen, layout, frame);
  else if (frame->diagram != NULL && frame->diagram->kind == NIM_DIAGRAM_SHEET)
    nim_paint_sheet (pen, layout, frame->diagram);
  else if (frame->table >= NIM_TABLE_POWERS)
    nim_paint_totals (pen, layout, frame);
}

void
nim_paint_divider (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  double x = layout->width / 2;
  double y = layout->height / 2;

  if (frame->split == 0)
    return;

  nim_pen_line (pen, x, 0, x, y - layout->font * 1.2, layout->font * 0.1, pen->palette->dim, 0.5);
  nim_pen_line (pen, x, y + layout->font * 1.2, x, layout->height, layout->font * 0.1,
                pen->palette->dim, 0.5);
  nim_pen_write (pen, "⊥", x, y,
                 (NimInk){ .size = layout->font * 1.2, .color = pen->palette->dim, .align = 0.5 });
}

static void
paint_matches (const NimPen *pen, const NimRowShape *shape)
{
  g_autoptr (GArray) spots = nim_row_shape_place (shape, NULL);

  for (guint i = 0; i < spots->len; i++) {
    const NimSpot *spot = &g_array_index (spots, NimSpot, i);

    cairo_save (pen->cr);
    cairo_translate (pen->cr, spot->x, spot->y);
    if (spot->opacity < 1)
      cairo_push_group (pen->cr);
    nim_match_paint (pen, spot->height, nim_match_pick_variant (shape->row, spot->index),
                     spot->stand_in);
    if (spot->opacity < 1) {
      cairo_pop_group_to_source (pen->cr);
      cairo_paint_with_alpha (pen->cr, spot->opacity);
    }
    cairo_restore (pen->cr);
  }
}

static void
enter (const NimPen *pen, NimBox box)
{
  cairo_save (pen->cr);
  cairo_translate (pen->cr, box.x, box.y);
  cairo_rectangle (pen->cr, 0, 0, box.width, box.height);
  cairo_clip (pen->cr);
}

/* Once for each game of several rows, so that a document holds them once. */
static void
paint_shared_words (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  for (guint i = 0; layout->rule_width > 0 && i < frame->position->n_parts; i++) {
    const NimPart *part = &frame->position->parts[i];
    NimRowShape shape = nim_row_shape_get (layout, frame, part->first_row + part->n_rows / 2);
    NimBox box = nim_layout_get_row (layout, shape.row);

    if (part->n_rows == 1)
      continue;
    cairo_save (pen->cr);
    cairo_translate (pen->cr, box.x, box.y);
    nim_paint_rule_words (pen, &shape);
    cairo_restore (pen->cr);
  }
}

void
nim_paint_frame (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  nim_paint_divider (pen, layout, frame);
  enter (pen, layout->header);
  nim_paint_header (pen, layout, frame);
  cairo_restore (pen->cr);

  for (guint row = 0; row < frame->position->n_rows; row++) {
    NimRowShape shape = nim_row_shape_get (layout, frame, row);

    shape.in_one_picture = TRUE;
    enter (pen, nim_layout_get_row (layout, row));
    nim_paint_row_under (pen, &shape, NULL);
    paint_matches (pen, &shape);
    nim_paint_row_over (pen, &shape, NULL);
    cairo_restore (pen->cr);
  }

  paint_shared_words (pen, layout, frame);

  enter (pen, layout->footer);
  nim_paint_footer (pen, layout, frame);
  cairo_restore (pen->cr);

  enter (pen, layout->aside);
  nim_paint_aside (pen, layout, frame);
  cairo_restore (pen->cr);
}
