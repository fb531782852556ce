#include "teach/export/handout/nim-plate.h"

#include <math.h>

#include "draw/graph/nim-diagram-paint.h"
#include "draw/nim-fitted-frame.h"
#include "draw/nim-grid-layout.h"
#include "draw/nim-items.h"
#include "draw/nim-paint.h"
#include "frame/nim-frame-speech.h"
#include "game/nim-sites.h"
#include "teach/export/nim-page-source.h"

#define FONT 15.0
#define SMALL_FONT 12.0
#define NARROW_WIDTH 480.0
/* The height of a line in a frame: as a rule, with nothing but matches, and over a grid. */
#define LINE 52.0
#define BARE_LINE 64.0
#define SHARED_LINE 34.0
#define TALLEST_FRAME 640.0
#define GRAPH_HEIGHT 440.0
#define CHART_HEIGHT 280.0
#define STRIP_HEIGHT 130.0
#define NARROWEST_CHART 400.0
#define GAP 20.0
#define MARGIN 3.0
#define MOST_ROWS_IN_FULL 16U

typedef void (*Painter) (const NimPen *pen, const NimScreen *screen, double width);

static NimBox
measure (const NimPicture *picture)
{
  return nim_items_measure (nim_picture_get_item (picture, 0), picture->items->len);
}

static double
choose_height (const NimScreen *screen)
{
  const NimFrame *frame = screen->step->frame;
  gboolean is_bare = frame->table == NIM_TABLE_NONE && frame->grid == NULL &&
                     screen->grid == NULL && !nim_sites_are_in (frame->position);
  gboolean has_rule = !nim_position_is_plain_nim (frame->position);
  guint lines = nim_fitted_frame_count_lines (frame);

  if (is_bare)
    return MIN (frame->position->n_rows * BARE_LINE + (has_rule ? 2 : 1) * LINE, TALLEST_FRAME);
  return MIN (lines * (screen->grid != NULL ? SHARED_LINE : LINE), TALLEST_FRAME);
}

static void
paint_frame (const NimPen *pen, const NimScreen *screen, double width)
{
  const NimFrame *frame = screen->step->frame;
  NimSpace space = { width, choose_height (screen), FONT, .narrow = width < NARROW_WIDTH };
  NimLayout layout;

  if (frame->diagram != NULL) {
    nim_diagram_paint (pen, frame->diagram, (NimBox){ 0, 0, width, GRAPH_HEIGHT }, FONT);
    return;
  }

  /* As on paper, a table of very many rows leaves some out. */
  if (frame->position->n_rows > MOST_ROWS_IN_FULL && frame->table != NIM_TABLE_NONE) {
    nim_fitted_frame_paint (pen, frame, (NimBox){ 0, 0, width, TALLEST_FRAME }, FONT, FALSE);
    return;
  }

  layout = nim_layout_compute (frame, &space, pen);
  nim_paint_frame (pen, &layout, frame);
}

static void
paint_grid (const NimPen *pen, const NimScreen *screen, double width)
{
  nim_screen_paint_drawing (screen, pen, width,
                            nim_grid_layout_measure (screen->grid, FONT * 1.2, FALSE), SMALL_FONT);
}

/* A phone shrinks it a little, since it would otherwise show too few values. */
static void
paint_chart (const NimPen *pen, const NimScreen *screen, double width)
{
  const NimChart *chart = screen->chart;
  gboolean is_one_line = chart->kind == NIM_CHART_STRIP && chart->options == NULL;

  nim_chart_paint (pen, chart, MAX (width, NARROWEST_CHART),
                   is_one_line ? STRIP_HEIGHT : CHART_HEIGHT,
                   width < NARROW_WIDTH ? SMALL_FONT : FONT);
}

/* Adds a picture under those that are there. All have their middles at x = 0. */
static void
add (NimPlate *self, Painter paint, const NimScreen *screen, const NimPalette *palette,
     double width)
{
  g_autoptr (NimPicture) drawing = nim_picture_new ();
  NimPen pen = nim_pen_for_paper (drawing, palette);
  double top = self->picture->items->len > 0 ? self->bounds.y + self->bounds.height + GAP : 0;
  NimBox box;

  paint (&pen, screen, width - 2 * MARGIN);
  box = measure (drawing);
  pen.picture = self->picture;
  pen = nim_pen_at (&pen, round (-box.x - box.width / 2), round (top - box.y));
  nim_pen_copy_picture (&pen, drawing, 1);
  self->bounds = nim_box_inset (measure (self->picture), -MARGIN);
}

NimPlate
nim_plate_paint (const NimScreen *screen, const NimPalette *palette, double width)
{
  NimPlate self = { nim_picture_new () };

  if (screen->chart != NULL)
    add (&self, paint_chart, screen, palette, width);
  if (screen->step->frame != NULL)
    add (&self, paint_frame, screen, palette, width);
  if (screen->grid != NULL)
    add (&self, paint_grid, screen, palette, width);
  return self;
}

void
nim_plate_clear (NimPlate *self)
{
  g_clear_pointer (&self->picture, nim_picture_free);
}

char *
nim_plate_speak (const NimScreen *screen)
{
  const NimFrame *shown = screen->chart == NULL ? screen->step->frame : NULL;
  g_autofree char *frame = shown != NULL ? nim_frame_speak (shown) : g_strdup ("");
  g_autofree char *drawing = nim_screen_speak_drawing (screen);

  return g_strstrip (g_strjoin (" ", frame, drawing, NULL));
}
