#include "draw/graph/nim-arrow.h"

#include <math.h>

#define HALVINGS 14
/* How far towards a corner the control points stand, for an arc that is all but circular. */
#define QUARTER_CIRCLE 0.55

static NimPoint *
get_points (const GArray *curve)
{
  return &g_array_index (curve, NimPoint, 0);
}

static NimPoint
mix (NimPoint from, NimPoint to, double share)
{
  return (NimPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

GArray *
nim_curve_new (NimPoint start)
{
  GArray *curve = g_array_new (FALSE, FALSE, sizeof (NimPoint));

  return g_array_append_val (curve, start);
}

void
nim_curve_add_arc (GArray *curve, NimPoint first_control, NimPoint second_control, NimPoint end)
{
  first_control.is_control = second_control.is_control = TRUE;
  g_array_append_vals (curve, (NimPoint[]){ first_control, second_control, end }, 3);
}

static void
add_line (GArray *curve, NimPoint end)
{
  NimPoint start = get_points (curve)[curve->len - 1];

  nim_curve_add_arc (curve, mix (start, end, 1 / 3.0), mix (start, end, 2 / 3.0), end);
}

GArray *
nim_curve_new_straight (NimPoint start, NimPoint end)
{
  GArray *curve = nim_curve_new (start);

  add_line (curve, end);
  return curve;
}

static NimPoint
step_towards (NimPoint from, NimPoint to, double distance)
{
  return mix (from, to, distance / hypot (to.x - from.x, to.y - from.y));
}

GArray *
nim_curve_new_rounded (const NimPoint *points, guint n_points, double radius)
{
  GArray *curve = nim_curve_new (points[0]);

  for (const NimPoint *corner = points + 1; corner < points + n_points - 1; corner++) {
    NimPoint before = step_towards (*corner, corner[-1], radius);
    NimPoint after = step_towards (*corner, corner[1], radius);

    add_line (curve, before);
    nim_curve_add_arc (curve, mix (before, *corner, QUARTER_CIRCLE),
                       mix (after, *corner, QUARTER_CIRCLE), after);
  }

  add_line (curve, points[n_points - 1]);
  return curve;
}

/* De Casteljau's construction: @tail becomes what is left of @arc from the share @at on. */
static void
split_arc (const NimPoint arc[static 4], double at, NimPoint tail[static 4])
{
  NimPoint middle = mix (arc[1], arc[2], at);

  tail[3] = arc[3];
  tail[2] = mix (arc[2], arc[3], at);
  tail[1] = mix (middle, tail[2], at);
  tail[0] = mix (mix (mix (arc[0], arc[1], at), middle, at), tail[1], at);
  tail[1].is_control = tail[2].is_control = TRUE;
}

NimPoint
nim_curve_get_point (const GArray *curve, double along)
{
  guint n_arcs = curve->len / 3;
  guint arc = MIN ((guint) (along * n_arcs), n_arcs - 1);
  NimPoint tail[4];

  split_arc (&g_array_index (curve, NimPoint, 3 * (gsize) arc), along * n_arcs - arc, tail);
  return tail[0];
}

static gboolean
is_inside (NimPoint point, NimBox box, double radius)
{
  NimBox core = nim_box_inset (box, radius);

  return hypot (MAX (MAX (core.x - point.x, point.x - core.x - core.width), 0),
                MAX (MAX (core.y - point.y, point.y - core.y - core.height), 0)) <= radius;
}

void
nim_curve_trim_start (GArray *curve, NimBox box, double radius)
{
  double inside = 0;
  double outside = 1;
  NimPoint tail[4];

  while (curve->len > 4 && is_inside (get_points (curve)[3], box, radius))
    g_array_remove_range (curve, 0, 3);

  for (guint i = 0; i < HALVINGS; i++) {
    double at = (inside + outside) / 2;

    split_arc (get_points (curve), at, tail);
    *(is_inside (tail[0], box, radius) ? &inside : &outside) = at;
  }
  memcpy (get_points (curve), tail, sizeof tail);
}

static void
reverse (GArray *curve)
{
  NimPoint *points = get_points (curve);

  for (guint i = 0, j = curve->len - 1; i < j; i++, j--) {
    NimPoint point = points[i];

    points[i] = points[j];
    points[j] = point;
  }
}

void
nim_curve_trim_end (GArray *curve, NimBox box, double radius)
{
  reverse (curve);
  nim_curve_trim_start (curve, box, radius);
  reverse (curve);
}

/* The shaft stops at the notch in the head, so that a faint arrow is no darker where they meet. */
void
nim_arrow_paint (const NimPen *pen, const GArray *curve, double thickness, NimColor color,
                 double opacity)
{
  g_autoptr (GArray) shaft = g_array_copy ((GArray *) curve);
  NimPoint tip = get_points (curve)[curve->len - 1];
  double length = MIN (3 + thickness * 2.8,
                       hypot (tip.x - get_points (curve)->x, tip.y - get_points (curve)->y) * 0.6);
  NimPoint notch, base;
  double dx, dy;

  nim_curve_trim_end (shaft, nim_box_around (tip.x, tip.y, 2 * length, 2 * length), length);
  notch = get_points (shaft)[shaft->len - 1];
  base = mix (tip, notch, 1.22);
  dx = (tip.y - notch.y) * 0.55;
  dy = (notch.x - tip.x) * 0.55;

  nim_pen_path (pen, get_points (shaft), shaft->len, thickness, color, opacity);
  nim_pen_path (
      pen,
      (NimPoint[]){
          tip, { base.x + dx, base.y + dy }, mix (tip, notch, 0.96), { base.x - dx, base.y - dy } },
      4, 0, color, opacity);
}
