/* Joins the painters in draw/ to a widget's style. */

#pragma once

#include <adwaita.h>

#include "draw/nim-pen.h"

/* The palette of the light, dark or high-contrast style, unless @widget is inside one that has a
 * palette of its own. */
const NimPalette *nim_widget_get_palette (GtkWidget *widget);
/* NULL goes back to the style's. Boards that are on show must then be given their frames again. */
void nim_widget_set_palette (GtkWidget *widget, const NimPalette *palette);
/* Calls @callback with @widget whenever the palette or the text size may have changed. */
void nim_theme_watch (GtkWidget *widget, GCallback callback);
/* The size of @widget's ordinary text, in pixels. */
double nim_theme_get_font_size (GtkWidget *widget);
GdkRGBA nim_color_to_rgba (NimColor color);

/* A pen in @widget's font and palette. With no @picture it only measures. */
NimPen nim_pen_for_widget (GtkWidget *widget, NimPicture *picture);

/* Allocates @box to @child, which need not have been measured. */
void nim_widget_place (GtkWidget *child, NimBox box);

static inline graphene_rect_t
nim_box_to_rect (NimBox box)
{
  return (graphene_rect_t){ { (float) box.x, (float) box.y },
                            { (float) box.width, (float) box.height } };
}
