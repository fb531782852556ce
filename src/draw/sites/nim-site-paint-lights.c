/* Moves, shown on the pieces that make them: rings, arrows, and the words above. */

#include <math.h>

#include "base/nim-text.h"
#include "draw/nim-mark-look.h"
#include "draw/sites/nim-site-paint-private.h"

static double
get_thickness (const NimSiteLayout *layout, const NimSiteLight *light)
{
  return nim_site_get_stroke (layout) * (light->kind == NIM_MARK_TAKEN     ? 0.9
                                         : light->kind == NIM_MARK_WINNING ? 1.7
                                                                           : 1.35);
}

/* What is wrong and what is past have dashes, so that they do not rely on colour. */
static NimPen
get_pen (const NimPen *pen, const NimSiteLayout *layout, const NimSiteLight *light)
{
  gboolean dashed = light->kind == NIM_MARK_WRONG || light->kind == NIM_MARK_TAKEN;

  return nim_pen_dashed (pen, dashed ? nim_site_get_stroke (layout) * 2.6 : 0);
}

static NimBox
get_ring (const NimSiteLayout *layout, guint site)
{
  return nim_box_inset (layout->cells[site],
                        layout->unit * (layout->sites->kind == NIM_SITES_GRAPH ? -0.04 : 0.02));
}

static double
get_radius (const NimSiteLayout *layout)
{
  NimSitesKind kind = layout->sites->kind;

  return layout->unit * (kind == NIM_SITES_STRIP || kind == NIM_SITES_BAR ? 0.1 : 1);
}

void
nim_site_paint_under_pieces (const NimPen *pen, const NimSiteLayout *layout,
                             const NimSiteLight *light)
{
  NimColor color = nim_mark_look_for_kind (light->kind, pen->palette).color;
  NimPen edge = get_pen (pen, layout, light);

  if (layout->sites->kind == NIM_SITES_BAR || light->kind == NIM_MARK_RULED_OUT)
    return;

  for (guint site = 0; site < layout->sites->sites->len; site++) {
    if (!nim_site_layout_shows (layout, site) || !nim_site_light_covers (light, site))
      continue;
    if (light->kind != NIM_MARK_TAKEN)
      nim_pen_fill (pen, get_ring (layout, site), get_radius (layout), color, NIM_TINT);
    nim_pen_outline (&edge, get_ring (layout, site), get_radius (layout),
                     get_thickness (layout, light), color, 1);
  }
}

/* Whether @light covers the square of a bar to the right of @site. */
static gboolean
covers_next (const NimSiteLayout *layout, const NimSiteLight *light, guint site)
{
  NimPoint at = nim_site_layout_get_middle (layout, site);
  guint other = nim_site_layout_hit (layout, at.x + layout->unit, at.y);

  return other != NIM_NO_SITE && nim_site_light_covers (light, other);
}

/* A bite has one line around it, and reaches to the right and downwards from its corner. */
static void
outline_bite (const NimPen *pen, const NimSiteLayout *layout, const NimSiteLight *light)
{
  NimColor color = nim_mark_look_for_kind (light->kind, pen->palette).color;
  NimPen edge = get_pen (pen, layout, light);
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (NimPoint));
  double unit = layout->unit;
  double shift = light->kind == NIM_MARK_CHOSEN && light->n_picks > 0 ? unit * NIM_SITE_BREAK : 0;
  NimBox corner = layout->cells[g_array_index (light->changed, guint, 0)];
  NimPoint start = { corner.x + shift, corner.y + shift };
  double y = start.y;

  g_array_append_val (path, start);
  for (guint site = 0; site < layout->sites->sites->len; site++) {
    double x = layout->cells[site].x + unit + shift;

    if (!nim_site_light_covers (light, site) || covers_next (layout, light, site))
      continue;
    g_array_append_vals (path, (NimPoint[]){ { x, y }, { x, y + unit } }, 2);
    y += unit;
  }
  g_array_append_vals (path, (NimPoint[]){ { start.x, y }, start, { start.x + 1, start.y } }, 3);

  /* The inks of a light ground are as dark as chocolate, so there the bite is paled first. */
  if (light->kind != NIM_MARK_TAKEN && !pen->palette->is_dark && !pen->palette->line_art)
    nim_pen_path (pen, &g_array_index (path, NimPoint, 0), path->len, 0, pen->palette->felt, 0.55);
  if (light->kind != NIM_MARK_TAKEN)
    nim_pen_path (pen, &g_array_index (path, NimPoint, 0), path->len, 0, color, NIM_TINT);
  nim_pen_path (&edge, &g_array_index (path, NimPoint, 0), path->len, get_thickness (layout, light),
                color, 1);
}

/* From the top of one site to the top of another. */
static GArray *
new_hop (const NimSiteLayout *layout, guint from, guint to)
{
  NimPoint start = nim_site_layout_get_middle (layout, from);
  NimPoint end = nim_site_layout_get_middle (layout, to);
  double unit = layout->unit;
  double reach = (end.x - start.x) * 0.2;
  double rise = unit * NIM_SITE_HEADROOM * MIN (0.6 + fabs (reach) / unit, 1.1);
  GArray *curve;

  start = (NimPoint){ start.x - unit * 0.08, start.y - unit * 0.52 };
  end = (NimPoint){ end.x + unit * 0.08, end.y - unit * 0.54 };
  curve = nim_curve_new (start);
  nim_curve_add_arc (curve, (NimPoint){ start.x + reach, start.y - rise },
                     (NimPoint){ end.x - reach, end.y - rise }, end);
  return curve;
}

/* The way from @from to @to: the arrow that joins them, or else a new one. */
static GArray *
dup_way (const NimSiteLayout *layout, guint from, guint to)
{
  GArray *curve;

  if (layout->sites->kind != NIM_SITES_GRAPH)
    return new_hop (layout, from, to);

  for (guint i = 0; i < layout->sites->links->len; i++) {
    const NimLink *link = &g_array_index (layout->sites->links, NimLink, i);

    if (link->from == from && link->to == to)
      return g_array_ref (layout->curves->pdata[i]);
  }

  curve = nim_curve_new_straight (nim_site_layout_get_middle (layout, from),
                                  nim_site_layout_get_middle (layout, to));
  nim_curve_trim_start (curve, get_ring (layout, from), layout->unit / 2);
  nim_curve_trim_end (curve, get_ring (layout, to), layout->unit / 2);
  return curve;
}

/* Coins that are turned together stay where they are, so their line has no arrowhead. */
static void
paint_way (const NimPen *pen, const NimSiteLayout *layout, const NimSiteLight *light, GArray *way)
{
  NimColor color = nim_mark_look_for_kind (light->kind, pen->palette).color;
  NimPen edge = get_pen (pen, layout, light);

  if (layout->sites->kind == NIM_SITES_GRAPH && light->kind == NIM_MARK_TAKEN)
    nim_arrow_paint (pen, way, nim_site_get_stroke (layout) * 1.5, pen->palette->text, 1);
  else if (layout->sites->kind != NIM_SITES_COINS)
    nim_arrow_paint (&edge, way, get_thickness (layout, light), color, 1);
  else if (light->kind != NIM_MARK_TAKEN)
    nim_pen_path (&edge, &g_array_index (way, NimPoint, 0), way->len, get_thickness (layout, light),
                  color, 1);
}

void
nim_site_paint_over_pieces (const NimPen *pen, const NimSiteLayout *layout,
                            const NimSiteLight *light)
{
  NimPoint badge;

  if (layout->sites->kind == NIM_SITES_BAR && light->changed != NULL && light->changed->len > 0 &&
      light->kind != NIM_MARK_RULED_OUT)
    outline_bite (pen, layout, light);
  if (light->n_picks == 0 || (light->number > 0 && layout->sites->kind == NIM_SITES_COINS))
    return;

  badge = nim_site_layout_get_middle (layout, light->picks[0]);
  for (guint i = 1; i < light->n_picks; i++) {
    g_autoptr (GArray) way = dup_way (layout, light->picks[0], light->picks[i]);

    paint_way (pen, layout, light, way);
    /* The top of a hop is too near the words. */
    badge = nim_curve_get_point (way, layout->sites->kind == NIM_SITES_GRAPH ? 0.5 : 0.2);
  }

  if (light->number > 0 && !layout->space.bare)
    nim_site_paint_badge (pen, layout, NIM_NUMBER (light->number), badge, pen->palette->winning);
}

/* The lines of several moves would tangle, so each coin bears the numbers of those that turn it. */
void
nim_site_paint_numbers (const NimPen *pen, const NimSiteLayout *layout, const GArray *lights)
{
  for (guint site = 0; site < layout->sites->sites->len; site++) {
    g_autoptr (GString) numbers = g_string_new (NULL);
    NimPoint at = nim_site_layout_get_middle (layout, site);

    for (guint i = 0; i < lights->len; i++) {
      const NimSiteLight *light = &g_array_index (lights, NimSiteLight, i);

      if (light->number > 0 && nim_site_light_covers (light, site))
        nim_append_item (numbers, ",", NIM_NUMBER (light->number));
    }
    at.y -= layout->unit / 2 + layout->text * 0.4;
    if (numbers->len > 0)
      nim_site_paint_badge (pen, layout, numbers->str, at, pen->palette->winning);
  }
}

/* A dot in each empty place, and a thin ring around each piece. */
void
nim_site_paint_offers (const NimPen *pen, const NimSiteLayout *layout, const GArray *offers)
{
  for (guint i = 0; i < offers->len; i++) {
    guint site = g_array_index (offers, guint, i);
    NimPoint at = nim_site_layout_get_middle (layout, site);

    if (layout->sites->kind == NIM_SITES_STRIP &&
        nim_site_layout_get_site (layout, site)->n_pieces == 0)
      nim_pen_circle (pen, at.x, at.y, layout->unit * 0.1, 0, pen->palette->accent);
    else if (layout->sites->kind == NIM_SITES_GRAPH)
      nim_pen_circle (pen, at.x, at.y, layout->unit * 0.58, nim_site_get_stroke (layout),
                      pen->palette->accent);
    else
      nim_pen_circle (pen, at.x, at.y, layout->unit * 0.45, nim_site_get_stroke (layout) * 0.7,
                      pen->palette->accent);
  }
}

void
nim_site_paint_refusal (const NimPen *pen, const NimSiteLayout *layout, guint site)
{
  NimSiteLight light = { NIM_MARK_WRONG };
  NimPen edge = get_pen (pen, layout, &light);

  nim_pen_outline (&edge, get_ring (layout, site), get_radius (layout),
                   get_thickness (layout, &light), pen->palette->wrong, 1);
}

/* Winning moves are all named. Otherwise the last words are the ones that count. */
static const NimSiteLight *
join_words (const NimPen *pen, const NimSiteLight *lights, guint n_lights, GString *text)
{
  const NimSiteLight *last = NULL;

  for (const NimSiteLight *light = lights; light < lights + n_lights; light++) {
    if (light->words == NULL ||
        (last != NULL && last->kind == NIM_MARK_WINNING && light->kind != NIM_MARK_WINNING))
      continue;
    if (last != NULL && last->kind == NIM_MARK_WINNING)
      g_string_append (text, "   ");
    else
      g_string_assign (text, nim_mark_look_for_kind (light->kind, pen->palette).sign);
    g_string_append (text, light->words);
    last = light;
  }

  return last;
}

/* The words stand over their move, as far as the edges of the board allow. */
gboolean
nim_site_paint_words (const NimPen *pen, const NimSiteLayout *layout, const NimSiteLight *lights,
                      guint n_lights)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const NimSiteLight *light = join_words (pen, lights, n_lights, text);
  NimBox room = layout->words;
  NimInk ink = { layout->space.font, .align = 0.5, .width = room.width, .height = room.height };
  double x = room.x + room.width / 2;
  double width;

  if (light == NULL)
    return FALSE;

  ink.bold = !nim_mark_look_for_kind (light->kind, pen->palette).is_quiet;
  ink.color = nim_mark_look_for_kind (light->kind, pen->palette).color;
  width = nim_pen_measure (pen, text->str, ink.size, ink.bold);
  if (width < room.width && light->n_picks > 0 && light->number == 0) {
    x = (nim_site_layout_get_middle (layout, light->picks[0]).x +
         nim_site_layout_get_middle (layout, light->picks[light->n_picks - 1]).x) /
        2;
    x = CLAMP (x, room.x + width / 2, room.x + room.width - width / 2);
  }

  nim_pen_write (pen, text->str, x,
                 room.y + (width < room.width ? room.height - ink.size * 0.85 : room.height / 2),
                 ink);
  return TRUE;
}
