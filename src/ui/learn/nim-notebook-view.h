/* The notebook: every result with its proof and a way to its lesson, and then the glossary. */

#pragma once

#include <adwaita.h>

#include "learn/nim-notebook.h"

#define NIM_TYPE_NOTEBOOK_VIEW (nim_notebook_view_get_type ())
G_DECLARE_FINAL_TYPE (NimNotebookView, nim_notebook_view, NIM, NOTEBOOK_VIEW, AdwBin)

NimNotebookView *nim_notebook_view_new (void);
/* Scrolls to the result @id and opens its proof. Any other id goes to the top. */
void nim_notebook_view_turn_to (NimNotebookView *self, const char *id);
/* Of the results in sight, the one with the focus, or else the first; or NULL. */
const NimResult *nim_notebook_view_get_result (NimNotebookView *self);
