#include "draw/sites/nim-site-layout.h"

#include <math.h>

/* In sizes of the font: a line of sites wraps only to make them at least this large. */
#define AMPLE_SITE 3.6
#define WORTH_A_LINE 1.15
/* A vertex is smaller than a square, since its arrows need room too. */
#define VERTEX_SHARE 0.62

static gboolean
is_shown (const NimSiteLayout *self, guint site)
{
  return self->space.editing || !nim_site_layout_get_site (self, site)->spare;
}

/* In a line or a graph, the spare sites come last. */
static guint
count_shown (const NimSiteLayout *self)
{
  guint count = 0;

  while (count < self->sites->sites->len && is_shown (self, count))
    count++;
  return count;
}

static double
get_text_size (const NimSiteSpace *space, double unit)
{
  return MAX (CLAMP (unit * 0.27, space->font * 0.75, space->font * 1.3), space->smallest_text);
}

/* The height under a line of sites, for their labels and tags. */
static double
get_footroom (const NimSiteSpace *space, double unit)
{
  return space->bare ? unit * 0.2 : get_text_size (space, unit) * (space->tagged ? 3.4 : 1.8);
}

static double
get_headroom (const NimSiteSpace *space, double unit)
{
  if (space->bare)
    return unit * 0.2;
  return MAX (unit * NIM_SITE_HEADROOM, space->valued ? get_text_size (space, unit) * 1.7 : 0);
}

static double
get_line_height (const NimSiteSpace *space, double unit)
{
  return get_headroom (space, unit) + unit + get_footroom (space, unit);
}

/* The largest side at which @lines of @in_line sites fit in @room. */
static double
fit_lines (const NimSiteSpace *space, NimBox room, guint in_line, guint lines)
{
  double unit = floor (MIN (room.width / in_line, space->largest));

  while (unit > space->smallest && lines * get_line_height (space, unit) > room.height)
    unit = floor (unit * 0.97);
  return MAX (unit, 1);
}

/* Long lines break at multiples of five, where the numbers are easy to find. */
static guint
count_in_line (guint count, guint lines)
{
  guint even = (count + lines - 1) / lines;

  return lines > 1 && even > 7 ? (even + 4) / 5 * 5 : even;
}

static guint
wrap (NimSiteLayout *self, NimBox room, guint count)
{
  const NimSiteSpace *space = &self->space;
  double ample = space->bare ? room.height / 5 : space->font * AMPLE_SITE;
  guint best = count;

  self->unit = fit_lines (space, room, count, 1);
  for (guint tried = 2; tried <= count && self->unit < ample; tried++) {
    guint in_line = count_in_line (count, tried);
    double unit = fit_lines (space, room, in_line, (count + in_line - 1) / in_line);

    if (unit > self->unit * WORTH_A_LINE || (self->unit < space->smallest && unit > self->unit)) {
      self->unit = unit;
      best = in_line;
    }
  }

  return best;
}

/* These three place the sites from the top of @room, and return the height that they take. */

static double
place_lines (NimSiteLayout *self, NimBox room)
{
  guint count = count_shown (self);
  guint in_line;
  double height;

  in_line = wrap (self, room, MAX (count, 1));
  self->n_lines = (MAX (count, 1) + in_line - 1) / in_line;
  /* Lines that must scroll anyway may as well fill the width. */
  if (self->n_lines > 2 && self->space.smallest > 1 &&
      self->n_lines * get_line_height (&self->space, self->unit) > room.height * 1.5)
    self->unit =
        MAX (self->unit, floor (MIN (room.width / in_line, self->space.font * AMPLE_SITE)));
  height = round (get_line_height (&self->space, self->unit));
  self->board = (NimBox){ round (room.x + (room.width - in_line * self->unit) / 2),
                          round (room.y + get_headroom (&self->space, self->unit)),
                          in_line * self->unit, (self->n_lines - 1) * height + self->unit };

  for (guint site = 0; site < count; site++) {
    guint line = site / in_line;

    self->cells[site] = (NimBox){ self->board.x + (site % in_line) * self->unit,
                                  self->board.y + line * height, self->unit, self->unit };
  }

  return self->n_lines * height;
}

static double
place_bar (NimSiteLayout *self, NimBox room)
{
  const NimSiteSpace *space = &self->space;
  double edge = space->bare ? 2 : round (space->font * 2);
  guint columns = 1;

  self->n_lines = 1;
  for (guint site = 0; site < self->sites->sites->len; site++) {
    if (!is_shown (self, site))
      continue;
    columns = MAX (columns, nim_site_layout_get_site (self, site)->x + 1);
    self->n_lines = MAX (self->n_lines, nim_site_layout_get_site (self, site)->y + 1);
  }

  self->unit = MIN ((room.width - edge * 1.5) / columns, (room.height - edge * 2) / self->n_lines);
  self->unit = floor (MAX (MIN (self->unit, space->largest), MAX (space->smallest * 0.75, 1)));
  self->board = (NimBox){ room.x + round (MAX ((room.width - columns * self->unit) / 2, edge)),
                          room.y + edge, columns * self->unit, self->n_lines * self->unit };

  for (guint site = 0; site < self->sites->sites->len; site++) {
    const NimSite *square = nim_site_layout_get_site (self, site);

    if (is_shown (self, site))
      self->cells[site] =
          (NimBox){ self->board.x + square->x * self->unit, self->board.y + square->y * self->unit,
                    self->unit, self->unit };
  }

  return self->board.height + edge * 2;
}

static void
move_curve (GArray *curve, double dx, double dy)
{
  for (guint i = 0; i < curve->len; i++) {
    g_array_index (curve, NimPoint, i).x += dx;
    g_array_index (curve, NimPoint, i).y += dy;
  }
}

/* Spare vertices have no arrows. */
static double
place_graph (NimSiteLayout *self, NimBox room)
{
  const GArray *links = self->sites->links;
  g_autofree NimDagArrow *arrows = g_new (NimDagArrow, links->len);
  NimDagSpace space = { room.width, MAX (room.height, 1), self->space.smallest,
                        MAX (self->space.largest * VERTEX_SHARE, self->space.smallest), 0.5 };
  g_autoptr (NimDagLayout) dag = NULL;
  guint count = count_shown (self);

  for (guint i = 0; i < links->len; i++)
    arrows[i] = (NimDagArrow){ g_array_index (links, NimLink, i).from,
                               g_array_index (links, NimLink, i).to };

  dag = nim_dag_layout_new (count, arrows, links->len, &space);
  self->unit = dag->side;
  self->board = (NimBox){ room.x, room.y, dag->width, dag->height };
  self->curves = g_ptr_array_ref (dag->curves);
  for (guint site = 0; site < count; site++)
    self->cells[site] = nim_box_around (room.x + dag->middles[site].x,
                                        room.y + dag->middles[site].y, dag->side, dag->side);
  for (guint i = 0; i < links->len; i++)
    move_curve (self->curves->pdata[i], room.x, room.y);

  return dag->height;
}

NimSiteLayout *
nim_site_layout_new (const NimPosition *position, guint part, const NimSiteSpace *space)
{
  NimSiteLayout *self = g_new0 (NimSiteLayout, 1);
  double margin = space->bare ? 0 : round (MIN (space->font * 1.5, space->width * 0.025));
  double left = margin + (space->named ? round (space->font * 2) : 0);
  double top = space->editor_height + space->words_height;
  NimBox room = { left, top, MAX (space->width - left - margin, 1), space->height - top };
  double height;

  self->part = part;
  self->space = *space;
  self->sites = nim_sites_new (&position->parts[part]);
  self->cells = g_new0 (NimBox, self->sites->sites->len);

  if (self->sites->kind == NIM_SITES_GRAPH)
    height = place_graph (self, room);
  else if (self->sites->kind == NIM_SITES_BAR)
    height = place_bar (self, room);
  else
    height = place_lines (self, room);

  self->text = get_text_size (space, self->unit);
  self->words = (NimBox){ left, space->editor_height, room.width, space->words_height };
  self->box =
      (NimBox){ 0, 0, MAX (space->width, floor (self->board.x + self->board.width + margin)),
                floor (room.y + height) };
  return self;
}

void
nim_site_layout_free (NimSiteLayout *self)
{
  nim_sites_free (self->sites);
  g_clear_pointer (&self->curves, g_ptr_array_unref);
  g_free (self->cells);
  g_free (self);
}

void
nim_site_layout_reach_top (NimSiteLayout *self)
{
  self->box.height += self->box.y;
  self->box.y = 0;
}

void
nim_site_layout_add_footer (NimSiteLayout *self, double height)
{
  self->footer = (NimBox){ 0, self->box.y + self->box.height, self->space.width, height };
  self->box.height += height;
}

void
nim_site_layout_move_down (NimSiteLayout *self, double distance)
{
  self->box.y += distance;
  self->words.y += distance;
  self->footer.y += distance;
  self->board.y += distance;
  for (guint site = 0; site < self->sites->sites->len; site++)
    self->cells[site].y += distance;
  for (guint i = 0; self->curves != NULL && i < self->curves->len; i++)
    move_curve (self->curves->pdata[i], 0, distance);
}

NimPoint
nim_site_layout_get_middle (const NimSiteLayout *self, guint site)
{
  return (NimPoint){ self->cells[site].x + self->unit / 2, self->cells[site].y + self->unit / 2 };
}

/* A pile above a square and the number below it count as the square. */
guint
nim_site_layout_hit (const NimSiteLayout *self, double x, double y)
{
  NimSitesKind kind = self->sites->kind;
  double across = self->unit * (kind == NIM_SITES_GRAPH ? 0.68 : 0.5);
  double down = kind == NIM_SITES_GRAPH || kind == NIM_SITES_BAR ? across : self->unit * 0.8;

  for (guint site = 0; site < self->sites->sites->len; site++) {
    NimPoint middle = nim_site_layout_get_middle (self, site);

    if (nim_site_layout_shows (self, site) && x >= middle.x - across && x < middle.x + across &&
        y >= middle.y - down && y < middle.y + down)
      return site;
  }

  return NIM_NO_SITE;
}

/* The order in which left and right go through the sites: line by line, or in a graph column by
 * column. */
static double
get_rank (const NimSiteLayout *self, guint site)
{
  NimBox cell = self->cells[site];

  return self->sites->kind == NIM_SITES_GRAPH
             ? round (cell.x) * (self->box.height + 1) + cell.y - self->box.y
             : cell.y * (self->box.width + 1) + cell.x;
}

/* How far @other is from @site for a key, or 0 if it does not lie that way. */
static double
get_distance (const NimSiteLayout *self, guint site, guint other, int dx, int dy)
{
  double ahead = (self->cells[other].y - self->cells[site].y) * dy;

  if (dx != 0)
    return MAX ((get_rank (self, other) - get_rank (self, site)) * dx, 0);
  return ahead > self->unit / 2 ? ahead + 3 * fabs (self->cells[other].x - self->cells[site].x) : 0;
}

guint
nim_site_layout_step (const NimSiteLayout *self, guint site, int dx, int dy)
{
  guint nearest = NIM_NO_SITE;
  double least = G_MAXDOUBLE;

  for (guint other = 0; other < self->sites->sites->len; other++) {
    double distance =
        nim_site_layout_shows (self, other) ? get_distance (self, site, other, dx, dy) : 0;

    if (distance > 0 && distance < least) {
      least = distance;
      nearest = other;
    }
  }

  return nearest;
}
