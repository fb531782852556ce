/* Curved arrows. A curve is a GArray of NimPoint: its start, and then for each of its arcs two
 * control points and an end. */

#pragma once

#include "draw/nim-pen.h"

/* A curve of no length, to which arcs are added. */
GArray *nim_curve_new (NimPoint start);
void nim_curve_add_arc (GArray *curve, NimPoint first_control, NimPoint second_control,
                        NimPoint end);
GArray *nim_curve_new_straight (NimPoint start, NimPoint end);
/* A line through @points, whose corners are right angles that it rounds to @radius. */
GArray *nim_curve_new_rounded (const NimPoint *points, guint n_points, double radius);
/* The point that is the share @along of the way through its arcs. */
NimPoint nim_curve_get_point (const GArray *curve, double along);

/* These cut off what lies inside @box, whose corners have @radius, at one end of @curve. */
void nim_curve_trim_start (GArray *curve, NimBox box, double radius);
void nim_curve_trim_end (GArray *curve, NimBox box, double radius);

/* Draws @curve with a head at its end. The head grows with @thickness. */
void nim_arrow_paint (const NimPen *pen, const GArray *curve, double thickness, NimColor color,
                      double opacity);
