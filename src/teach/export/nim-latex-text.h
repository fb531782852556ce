/* Plain text as LaTeX that prints it unchanged. Latin text and the usual symbols need only
 * pdfLaTeX. Anything else needs LuaLaTeX, and is set in the fonts that Pango finds for it. */

#pragma once

#include <pango/pango.h>

/* The fonts that a document has needed so far. */
typedef struct NimLatexFonts NimLatexFonts;

/* Borrows @context. */
NimLatexFonts *nim_latex_fonts_new (PangoContext *context);
void nim_latex_fonts_free (NimLatexFonts *self);
gboolean nim_latex_fonts_need_lua (const NimLatexFonts *self);
void nim_latex_fonts_append_preamble (const NimLatexFonts *self, GString *latex);

void nim_latex_append_line (GString *latex, const char *text, NimLatexFonts *fonts);
/* Each line of @text becomes a paragraph. */
void nim_latex_append_paragraphs (GString *latex, const char *text, NimLatexFonts *fonts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimLatexFonts, nim_latex_fonts_free)
