/* The words of a proof: the result in its box, and the steps so far. A click on an earlier step
 * brings its picture back. It follows its "attempt" property, and is hidden for other tasks. */

#pragma once

#include <gtk/gtk.h>

#define NIM_TYPE_PROOF_VIEW (nim_proof_view_get_type ())
G_DECLARE_FINAL_TYPE (NimProofView, nim_proof_view, NIM, PROOF_VIEW, GtkBox)
