/* The board of a task in which bundles or their digits are tapped. It shows the frame of its
 * "attempt", with a button over each place, and answers that attempt. */

#pragma once

#include <gtk/gtk.h>

#define NIM_TYPE_BUNDLE_BOARD (nim_bundle_board_get_type ())
G_DECLARE_FINAL_TYPE (NimBundleBoard, nim_bundle_board, NIM, BUNDLE_BOARD, GtkWidget)
