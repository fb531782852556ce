/* Layouts that follow the size of their window, down to 360×600.
 *
 * A NimAdaptiveBin is the content of a window. It asks for no room at all, so one resize can reach
 * any size, whatever layout is in force. It gives its window the style class "compact", "roomy" or
 * "vast" when that is small or large, and "narrow" as well when it is under 640 pixels wide. It
 * then emits "restyled". A dialog that holds one opens no larger than its parent. */

#pragma once

#include <adwaita.h>

#define NIM_TYPE_ADAPTIVE_BIN (nim_adaptive_bin_get_type ())
G_DECLARE_FINAL_TYPE (NimAdaptiveBin, nim_adaptive_bin, NIM, ADAPTIVE_BIN, AdwBin)

/* A child that cannot fit is drawn smaller, so that nothing is cut off. This is its scale: 1 in any
 * layout that is right. */
double nim_adaptive_bin_get_scale (NimAdaptiveBin *self);

/* The rest is for any widget inside the bin. It need not be in there yet. */

typedef void (*NimAdaptFunc) (gpointer widget, gboolean narrow);

/* Calls @adapt when @widget joins a window, and whenever that turns narrow, compact or wide. */
void nim_adaptive_watch (gpointer widget, NimAdaptFunc adapt);
/* Like g_object_set(), but only while the window is narrow. When it is wide, the properties have
 * the values that they have now. */
void nim_adaptive_set (gpointer widget, const char *first_property, ...) G_GNUC_NULL_TERMINATED;
/* Turns a row of widgets into a column while the window is narrow. */
void nim_adaptive_stack (gpointer box);
gboolean nim_adaptive_is_narrow (gpointer widget);
gboolean nim_adaptive_is_compact (gpointer widget);
