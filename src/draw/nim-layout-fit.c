/* Makes a picture for a room fit: it is squeezed, and only then is its text set smaller. */

#include <math.h>

#include "draw/nim-layout-private.h"

/* A table that would keep fewer cells gives up something else first, while there is anything. */
#define AMPLE_CELLS 10.0
#define FEWEST_CELLS 5.0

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

NimLayout
nim_layout_compute (const NimFrame *frame, const NimSpace *space, const NimPen *pen)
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
