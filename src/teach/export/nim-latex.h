/* An export as a LaTeX article. Each tikzpicture in it needs nothing but \usepackage{tikz}, so that
 * it can be lifted into other notes. */

#pragma once

#include "teach/export/nim-export.h"

/* Stops early once @cancellable is cancelled. */
GBytes *nim_latex_write (const NimExport *export, GCancellable *cancellable);
