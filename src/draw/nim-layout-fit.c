/* Fits a picture to a projector: it is squeezed first, and only then is its text set smaller. */

#include <math.h>

#include "draw/nim-layout-private.h"
#include "draw/sites/nim-site-stack.h"

/* A table that would keep fewer cells gives up something else first, while there is anything. */
#define AMPLE_CELLS 10.0
#define FEWEST_CELLS 5.0

/* The bits from @low up to, but not including, @high. */
static guint64
get_run (guint low, guint high)
{
  return (nim_bit (high) - 1) & ~(nim_bit (low) - 1);
}

/* The lowest columns always stay. The rest are turned like pages, to the one with the highest
 * column in focus, so that pointing along a page does not move it. */
guint64
nim_choose_hidden_columns (const NimFrame *frame, guint n_cells)
{
  guint n_columns = frame->n_columns;
  guint staying = n_cells / 3;
  guint page = n_cells - staying - 2; /* Two cells hold the dots on either side. */
  guint focus = nim_count_digits (frame->focus & nim_frame_get_columns (frame)) - 1;
  guint end;

  if (n_columns <= n_cells)
    return 0;

  end = n_columns - page - 1;
  if (focus >= end || focus < staying)
    return get_run (staying, end);

  end -= (end - 1 - focus) / page * page;
  if (end < n_cells)
    return get_run (n_cells - 1, n_columns);
  return get_run (staying, end - page) | get_run (end, n_columns);
}

static NimLayout
hide_columns (const NimFrame *frame, NimFit fit, const NimPen *pen)
{
  NimLayout layout = nim_layout_share_space (frame, fit, pen);
  double cells;

  if (fit.squeeze < NIM_SQUEEZE_COLUMNS || layout.cell_width <= 0 ||
      layout.width <= fit.space.width)
    return layout;

  cells = frame->n_columns - ceil ((layout.width + 1 - fit.space.width) / layout.cell_width);
  fit.hidden = nim_choose_hidden_columns (
      frame, (guint) MAX (cells, fit.squeeze < NIM_SQUEEZE_LABELS ? AMPLE_CELLS : FEWEST_CELLS));
  return nim_layout_share_space (frame, fit, pen);
}

static NimLayout
fit_rows (const NimFrame *frame, const NimSpace *space, const NimPen *pen)
{
  NimFit fit = { *space };

  while (TRUE) {
    NimLayout layout = hide_columns (frame, fit, pen);
    gboolean too_wide = layout.width > space->width;
    gboolean too_tall = layout.height > space->height;

    if (!space->projected || fit.space.font <= 1 || (!too_wide && !too_tall))
      return layout;

    /* Only the first squeeze makes a picture shorter, so one that is still too tall needs smaller
     * text. */
    if (fit.squeeze == NIM_SQUEEZE_NOTHING || (!too_tall && fit.squeeze < NIM_SQUEEZE_NOTES)) {
      fit.squeeze++;
    } else {
      fit.space.font *= 0.93;
      fit.squeeze = NIM_SQUEEZE_AIR;
    }
  }
}

NimLayout
nim_layout_compute_below (const NimSiteStack *stack, const NimFrame *rows, const NimSpace *space,
                          const NimPen *pen)
{
  NimSpace below = nim_site_stack_get_space_below (stack, space);
  NimLayout layout =
      rows != NULL
          ? fit_rows (rows, &below, pen)
          : (NimLayout){ .width = below.width, .height = below.height, .font = space->font };

  layout.whole = *space;
  nim_site_stack_place_rows (stack, &layout);
  return layout;
}

NimLayout
nim_layout_compute (const NimFrame *frame, const NimSpace *space, const NimPen *pen)
{
  g_autoptr (NimSiteStack) stack = NULL;
  NimLayout layout;

  if (!nim_sites_are_in (frame->position))
    return fit_rows (frame, space, pen);

  stack = nim_site_stack_new (frame, space);
  layout = nim_layout_compute_below (stack, stack->rows.frame, space, pen);
  layout.position = frame->position;
  return layout;
}
