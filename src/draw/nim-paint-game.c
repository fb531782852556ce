/* What shows the game that a row belongs to: its rule, and the step that it stands on. */

#include "draw/nim-paint-private.h"

/* All the rows of the run that @shape opens, in its own terms. */
static NimBox
get_span (const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  const NimPart *end = layout->position->parts + layout->position->n_parts;
  const NimPart *part = shape->part;
  guint first = nim_layout_get_line (layout, part->first_row);
  guint above = nim_layout_get_line (layout, nim_layout_get_place (layout, shape->row)) - first;
  guint last;

  while (part + 1 < end && !nim_layout_opens_run (layout, part + 1))
    part++;
  last = nim_layout_get_line (layout, part->first_row + part->n_rows - 1);

  return (NimBox){ 0, -(above * layout->row_height), layout->rows.width,
                   (last - first + 1) * layout->row_height - layout->tag_height -
                       layout->note_height };
}

/* Where the rule is not written, a line beside the names joins the rows. */
static void
paint_bracket (const NimPen *pen, const NimLayout *layout, NimBox span)
{
  nim_pen_fill (pen,
                (NimBox){ 0, span.y + layout->row_height * 0.2, MAX (layout->font * 0.2, 2),
                          span.height - layout->row_height * 0.4 },
                layout->font, pen->palette->dim, 0.7);
}

/* From the rule's label, a line reaches to the first row of its run and to the last. */
static void
paint_arms (const NimPen *pen, const NimLayout *layout, NimBox span, NimBox pill)
{
  double x = pill.x + pill.width / 2;
  double thickness = MAX (layout->font * 0.12, 2);

  for (int side = -1; side <= 1; side += 2) {
    double start = pill.y + pill.height / 2 + side * pill.height / 2;
    double reach = MAX (span.height / 2 - layout->tier * 0.4, pill.height / 2 + thickness * 3);
    double end = span.y + span.height / 2 + side * reach;
    double bend = MIN (layout->font * 0.7, reach - pill.height / 2);
    NimPoint arm[] = { { x, start },     { x, end - side * bend }, { x, end, TRUE },
                       { x, end, TRUE }, { x + bend, end },        { pill.x + pill.width, end } };

    nim_pen_path (pen, arm, G_N_ELEMENTS (arm), thickness,
                  nim_color_mix (pen->palette->felt, pen->palette->text, 0.4), 1);
  }
}

/* The label grows to two or three lines for @words that need them. */
static NimBox
get_pill (const NimPen *pen, const NimRowShape *shape, const char *words)
{
  const NimLayout *layout = shape->layout;
  NimBox span = get_span (shape);
  double height = layout->small * 1.75;

  if (nim_pen_measure (pen, words, layout->small, FALSE) * 0.9 > layout->rule_width - layout->small)
    height = CLAMP (span.height - 4, height, layout->small * 3.2);
  if (!nim_pen_fits (pen, words,
                     (NimInk){ .size = layout->small,
                               .width = layout->rule_width - layout->small,
                               .height = height }))
    height = CLAMP (span.height - 4, height, layout->small * 4.5);

  return nim_box_around (layout->rule_x + layout->rule_width / 2, span.y + span.height / 2,
                         layout->rule_width, height);
}

static void
paint_pill (const NimPen *pen, const NimRowShape *shape, const char *words)
{
  const NimLayout *layout = shape->layout;
  const NimPart *part = shape->part;
  NimBox pill = get_pill (pen, shape, words);

  if (get_span (shape).height > layout->row_height)
    paint_arms (pen, layout, get_span (shape), pill);

  /* The rule that needs reading is the one that stands out. */
  if (!part->rule->klass->is_nim)
    nim_pen_fill (pen, pill, layout->small * 0.88, pen->palette->text, 0.1);
  nim_pen_write_in (
      pen, words, pill,
      (NimInk){ .size = layout->small,
                .color = part->rule->klass->is_nim ? pen->palette->dim : pen->palette->text,
                .width = pill.width - layout->small,
                .height = pill.height });
}

/* In a narrow space the rule stands over its rows, with a line after it. */
static void
paint_caption (const NimPen *pen, const NimRowShape *shape, const char *words)
{
  const NimLayout *layout = shape->layout;
  double x = layout->font * 0.6;
  double y = get_span (shape).y - layout->rule_height / 2;
  double end = layout->notes_end - layout->font * 0.3;

  x += layout->font * 0.6 +
       nim_pen_write (pen, words, x, y,
                      (NimInk){ layout->small, .color = pen->palette->dim, .width = end - x });
  if (x < end && layout->narrow && (shape->row == 0 || shape->row != shape->frame->split))
    nim_pen_line (pen, x, y, end, y, 1, pen->palette->dim, 0.3);
}

void
nim_paint_rule (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  const NimPart *part = shape->part;
  g_autofree char *words = NULL;

  /* A run whose rows are all left out has only the line that says so. */
  if (shape->row != part->first_row || !nim_layout_opens_run (layout, part) ||
      (nim_layout_leaves_out (layout, part->first_row) &&
       get_span (shape).height <= layout->row_height))
    return;

  words = nim_rule_dup_label (part->rule);
  if (layout->rule_width > 0)
    paint_pill (pen, shape, words);
  else if (layout->rule_height > 0)
    paint_caption (pen, shape, words);
  else if (part->n_rows > 1 && layout->position->n_parts > 1)
    paint_bracket (pen, layout, get_span (shape));
}

void
nim_paint_divider (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  double y = nim_layout_opens_run (layout, shape->part) ? -layout->rule_height : 0;
  double end = layout->rows.width - layout->font * 1.5;

  nim_pen_line (pen, 0, y, end, y, layout->font * 0.1, pen->palette->dim, 0.5);
  nim_pen_label (pen, "⊥", layout->rows.width, y, layout->font, 1, FALSE);
}

/* The row stands on its own tread, in front of the next step's riser. */
void
nim_paint_step (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  const NimPart *part = shape->part;
  double thickness = CLAMP (layout->row_height * 0.07, 1, layout->font * 0.6 + 1);
  double left = layout->matches_x + shape->indent - layout->pitch * 0.3;
  double right = layout->notes_end;
  double riser = left + layout->step_width + thickness;

  if (part->rule->klass->board != NIM_BOARD_TERRACES || layout->step_width <= 0 ||
      nim_row_shape_is_in_trays (shape))
    return;

  if (shape->row + 1 < part->first_row + part->n_rows)
    nim_pen_fill (pen, (NimBox){ riser, 0, right - riser, layout->row_height - thickness }, 0,
                  pen->palette->text, 0.07);
  nim_pen_fill (pen, (NimBox){ left, layout->row_height - thickness, right - left, thickness },
                thickness * 0.3, pen->palette->text, 0.34);
}
