#include "teach/export/nim-latex.h"

#include "draw/nim-fitted-frame.h"
#include "teach/export/nim-latex-text.h"
#include "teach/export/nim-tikz.h"

/* A figure is as wide as the text of a standard article, 340 points. */
#define POINTS_IN_A_PIXEL 0.5
#define FIGURE_WIDTH 680.0
#define DRAWING_HEIGHT 320.0
#define FIGURE_FONT 16.0

typedef struct {
  GString *body;
  GPtrArray *fonts;
  const NimPalette *palette;
} Writer;

/* Returns whether it takes much of TeX's memory. */
static gboolean
write_figure (Writer *self, const NimPicture *picture)
{
  if (picture->items->len == 0)
    return FALSE;

  g_string_append (self->body, "\\begin{center}\n");
  nim_tikz_append (self->body, picture, self->palette);
  g_string_append (self->body, "\\end{center}\n");
  return nim_tikz_is_heavy (picture);
}

/* The page's frame, and under it any grid or chart. It is measured in points. */
static NimPicture *
paint_figure (const Writer *self, const NimExportPage *page)
{
  const NimFrame *frame = page->step->frame;
  const NimScreen *screen = page->screen;
  NimPicture *picture = nim_picture_new ();
  NimPen pen = nim_pen_for_paper (picture, self->palette);
  NimBox box = { .width = FIGURE_WIDTH };

  pen.scale = POINTS_IN_A_PIXEL;
  if (frame != NULL && (screen == NULL || screen->chart == NULL)) {
    box.height = MIN (44.0 * nim_fitted_frame_count_lines (frame), 900);
    nim_fitted_frame_paint (&pen, frame, box, FIGURE_FONT, FALSE);
  }
  if (screen != NULL && (screen->grid != NULL || screen->chart != NULL)) {
    NimPen below = nim_pen_at (&pen, 0, box.height);

    nim_screen_paint_drawing (screen, &below, FIGURE_WIDTH, DRAWING_HEIGHT, FIGURE_FONT);
  }

  return picture;
}

static void
write_words (Writer *self, const NimExportPage *page)
{
  if (page->step->title != NULL && *page->step->title != '\0') {
    g_string_append (self->body, page->is_step ? "\\subsection*{" : "\\section*{");
    nim_latex_append_line (self->body, page->step->title, self->fonts);
    g_string_append (self->body, "}\n");
  }
  if (page->step->text != NULL)
    nim_latex_append_paragraphs (self->body, page->step->text, self->fonts);
}

static void
write_page (Writer *self, const NimExportPage *page, gboolean with_words)
{
  g_string_append_c (self->body, '\n');
  if (page->step->frame != NULL || page->screen != NULL) {
    g_autoptr (NimPicture) picture = paint_figure (self, page);
    gboolean heavy;

    /* A step's words stay on the page of its picture. */
    g_string_append (self->body, "\\bigskip\\noindent\\begin{minipage}{\\linewidth}\n");
    if (with_words)
      write_words (self, page);
    heavy = write_figure (self, picture);
    g_string_append_printf (self->body, "\\end{minipage}\\par%s\n",
                            heavy ? "\\clearpage" : "\\medskip");
  }

  if (page->note != NULL) {
    g_string_append (self->body, "\\begin{quote}\\small\n");
    nim_latex_append_paragraphs (self->body, page->note, self->fonts);
    g_string_append (self->body, "\\end{quote}\n");
  }
}

GBytes *
nim_latex_write (const NimExport *export, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) fonts = g_ptr_array_new_with_free_func (g_free);
  GString *body = g_string_new (NULL);
  Writer self = { body, fonts, export->palette };
  g_autoptr (GString) head = g_string_new (NULL);

  for (guint i = 0; i < export->pages->len && !g_cancellable_is_cancelled (cancellable); i++)
    write_page (&self, export->pages->pdata[i], (export->flags & NIM_EXPORT_PICTURE_ONLY) == 0);

  g_string_append_printf (head,
                          "%% !TeX program = %s\n"
                          "%% Each tikzpicture can be copied to a document that loads tikz.\n"
                          "\\documentclass{article}\n",
                          fonts->len > 0 ? "lualatex" : "pdflatex");
  nim_latex_append_preamble (head, fonts);
  g_string_append (head, "\\usepackage[margin=25mm]{geometry}\n"
                         "\\usepackage{tikz}\n"
                         "\\setlength{\\emergencystretch}{3em}\n"
                         "\\begin{document}\n");

  /* The body may be too large to copy. */
  g_string_prepend (body, head->str);
  return g_string_free_to_bytes (g_string_append (body, "\n\\end{document}\n"));
}
