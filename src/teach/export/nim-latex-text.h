/* Plain text as LaTeX that prints it unchanged. Latin text and the usual symbols need only
 * pdfLaTeX. Anything else needs LuaLaTeX, and is set in the fonts that Pango finds for it; but
 * modern Cyrillic can do with pdfLaTeX too. */

#pragma once

#include <glib.h>

/* @fonts is an array that owns strings. These add the fonts that they need to it, and if there are
 * any, the document needs LuaLaTeX. */
void nim_latex_append_line (GString *latex, const char *text, GPtrArray *fonts);
/* Each line of @text becomes a paragraph. */
void nim_latex_append_paragraphs (GString *latex, const char *text, GPtrArray *fonts);

/* Appends @text only if any document can print it, whatever its engine, fonts and packages. */
gboolean nim_latex_append_portable (GString *latex, const char *text);

void nim_latex_append_preamble (GString *latex, const GPtrArray *fonts);
