#include "teach/export/nim-latex.h"

#include <math.h>

#include "teach/export/nim-latex-text.h"
#include "teach/export/nim-strokes.h"

/* A figure is as wide as the text of a standard article, 340 points. */
#define POINTS_IN_A_PIXEL 0.5
#define FIGURE_WIDTH 680.0
#define FIGURE_FONT 16.0
/* TeX's memory holds a few thousand matches on a page. A figure of more strokes gets plainer ones.
 */
#define MOST_STROKES_IN_FULL 1000U

typedef struct {
  GString *body;
  NimLatexFonts *fonts;
  NimPen pen;
  double unit; /* Points in a pixel of the figure that is being written. */
} Writer;

#define NUMBER(value) format_number ((value), (char[G_ASCII_DTOSTR_BUF_SIZE]){ 0 })
#define COLOR(color) format_color ((color), (char[48]){ 0 })

/* With a point in every locale. */
static const char *
format_number (double value, char buffer[static G_ASCII_DTOSTR_BUF_SIZE])
{
  return g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.6g",
                          round (value * 1000) / 1000 + 0.0);
}

static const char *
format_color (NimColor color, char buffer[static 48])
{
  g_snprintf (buffer, 48, "{rgb,255:red,%u;green,%u;blue,%u}", color >> 16 & 0xff,
              color >> 8 & 0xff, color & 0xff);
  return buffer;
}

static void
write_point (Writer *self, const char *before, double x, double y)
{
  g_string_append_printf (self->body, "%s(%s,%s)", before, NUMBER (x * self->unit),
                          NUMBER (y * self->unit));
}

static void
write_path (Writer *self, const cairo_path_t *path)
{
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    const cairo_path_data_t *data = &path->data[i];

    if (data->header.type == CAIRO_PATH_CLOSE_PATH) {
      g_string_append (self->body, " -- cycle");
    } else if (data->header.type == CAIRO_PATH_CURVE_TO) {
      write_point (self, "\n    .. controls ", data[1].point.x, data[1].point.y);
      write_point (self, " and ", data[2].point.x, data[2].point.y);
      write_point (self, " .. ", data[3].point.x, data[3].point.y);
    } else if (i + data->header.length < path->num_data ||
               data->header.type == CAIRO_PATH_LINE_TO) {
      write_point (self, data->header.type == CAIRO_PATH_LINE_TO ? " -- " : " ", data[1].point.x,
                   data[1].point.y);
    }
  }
}

static void
write_ink (Writer *self, const char *command, const NimStroke *stroke)
{
  g_string_append_printf (self->body, "  \\%s[color=%s", command, COLOR (stroke->color));
  if (stroke->opacity < 1)
    g_string_append_printf (self->body, ", opacity=%s", NUMBER (stroke->opacity));
}

static void
write_shape (Writer *self, const NimStroke *shape)
{
  const NimBox *clip = &shape->clip;

  if (clip->width > 0) {
    write_point (self, "  \\begin{scope} \\clip ", clip->x, clip->y);
    write_point (self, " rectangle ", clip->x + clip->width, clip->y + clip->height);
    g_string_append (self->body, ";\n");
  }

  write_ink (self, shape->kind == NIM_STROKE_FILL ? "fill" : "draw", shape);
  if (shape->kind == NIM_STROKE_LINE)
    g_string_append_printf (self->body, ", line width=%spt%s",
                            NUMBER (shape->thickness * self->unit),
                            shape->round ? ", line cap=round" : "");
  if (shape->dashes > 0)
    g_string_append_printf (self->body, ", dash pattern=on %1$spt off %1$spt",
                            NUMBER (shape->dashes * self->unit));
  g_string_append_c (self->body, ']');
  write_path (self, shape->path);
  g_string_append (self->body, clip->width > 0 ? ";\n  \\end{scope}\n" : ";\n");
}

/* TeX's letters are not as wide as the screen's, so each line keeps to the side that it was set
 * against. */
static void
write_lines (Writer *self, const NimStroke *stroke)
{
  static const char *const anchors[] = { "base west", "base", "base east" };
  const PangoFontDescription *font = pango_layout_get_font_description (stroke->text);
  PangoAlignment align = pango_layout_get_alignment (stroke->text);
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (stroke->text);
  double size = pango_units_to_double (pango_font_description_get_size (font)) * self->unit;

  do {
    const PangoLayoutLine *line = pango_layout_iter_get_line_readonly (iter);
    g_autofree char *words = g_strchomp (
        g_strndup (pango_layout_get_text (stroke->text) + line->start_index, (gsize) line->length));
    PangoRectangle box;

    pango_layout_iter_get_line_extents (iter, NULL, &box);
    write_ink (self, "node", stroke);
    /* Scaled, since not every font comes in every size. */
    g_string_append_printf (self->body, ", anchor=%s, scale=%s] at", anchors[align],
                            NUMBER (size / 10));
    write_point (self, " ", stroke->x + pango_units_to_double (box.x + box.width * (int) align / 2),
                 stroke->y + pango_units_to_double (pango_layout_iter_get_baseline (iter)));
    g_string_append (self->body, pango_font_description_get_weight (font) >= PANGO_WEIGHT_BOLD
                                     ? " {\\bfseries "
                                     : " {");
    nim_latex_append_line (self->body, words, self->fonts);
    g_string_append (self->body, "};\n");
  } while (pango_layout_iter_next_line (iter));
}

static void
write_match (Writer *self, const NimStroke *match)
{
  g_string_append_printf (self->body, "  \\pic[scale=%s", NUMBER (match->height * self->unit / 10));
  if (match->opacity < 1)
    g_string_append_printf (self->body, ", opacity=%s", NUMBER (match->opacity));
  write_point (self, "] at ", match->x, match->y);
  g_string_append (self->body, match->stand_in ? " {stand-in};\n" : " {match};\n");
}

/* Writes the evenly spaced matches from @first on as the dashes of two thick lines, one for their
 * sticks and one for their heads. Returns how many they are. */
static guint
write_match_run (Writer *self, const NimStroke *first, guint most)
{
  const NimPalette *palette = self->pen.palette;
  double pitch = most > 1 ? MAX (first[1].x - first->x, 1) : 1;
  guint count = 1;

  while (count < most && first[count].kind == NIM_STROKE_MATCH &&
         fabs (first[count].y - first->y) + fabs (first[count].x - first->x - count * pitch) < 0.01)
    count++;

  for (int is_head = 0; is_head < 2; is_head++) {
    double width = 2 * first->height * (is_head ? NIM_PLAIN_HEAD : NIM_PLAIN_STICK);
    double length = first->height * (is_head ? 2 * NIM_PLAIN_HEAD_LENGTH : 1);
    double y = first->y + (length - first->height) / 2;
    NimStroke ink = { .color = is_head ? palette->head : palette->wood_edge,
                      .opacity = first->opacity };

    write_ink (self, "draw", &ink);
    g_string_append_printf (self->body, ", line width=%spt, dash pattern=on %spt off %spt]",
                            NUMBER (length * self->unit), NUMBER (width * self->unit),
                            NUMBER (MAX (pitch - width, count > 1 ? 0 : width) * self->unit));
    write_point (self, " ", first->x - width / 2, y);
    write_point (self, " -- ", first[count - 1].x + width / 2, y);
    g_string_append (self->body, ";\n");
  }

  return count;
}

/* A match 10 points high. */
static void
define_match (Writer *self, const char *name, NimColor head)
{
  const NimPalette *palette = self->pen.palette;
  double middle = 10 * (NIM_PLAIN_HEAD_LENGTH - 0.5);

  g_string_append_printf (self->body,
                          ",\n  %1$s/.pic={\n"
                          "    \\filldraw[line width=0.3pt, draw=%2$s, fill=%3$s]\n"
                          "      (-%5$s,%6$s) rectangle (%5$s,5);\n"
                          "    \\filldraw[line width=0.3pt, draw=%2$s, fill=%4$s]\n"
                          "      (0,%6$s) ellipse[x radius=%7$s, y radius=%8$s];}",
                          name, COLOR (palette->wood_edge), COLOR (palette->wood), COLOR (head),
                          NUMBER (10 * NIM_PLAIN_STICK), NUMBER (middle),
                          NUMBER (10 * NIM_PLAIN_HEAD), NUMBER (10 * NIM_PLAIN_HEAD_LENGTH));
}

/* Returns whether it takes much of TeX's memory. */
static gboolean
write_figure (Writer *self, const NimFrame *frame)
{
  double height = MIN (44.0 * nim_fitted_frame_count_lines (frame), 900);
  NimFittedFrame figure =
      nim_fitted_frame_fit (frame, &self->pen, FIGURE_WIDTH, height, FIGURE_FONT);
  g_autoptr (GArray) strokes = nim_strokes_trace (&figure, &self->pen);

  self->unit = figure.scale * POINTS_IN_A_PIXEL;
  g_string_append (self->body, "\\begin{center}\n"
                               "\\begin{tikzpicture}[x=1pt, y=-1pt, inner sep=0pt,\n"
                               "  font=\\sffamily\\fontsize{10}{12}\\selectfont");
  define_match (self, "match", self->pen.palette->head);
  if (!nim_position_is_plain_nim (frame->position))
    define_match (self, "stand-in", self->pen.palette->stand_in_head);
  g_string_append (self->body, "]\n");

  for (guint i = 0; i < strokes->len; i++) {
    const NimStroke *stroke = &g_array_index (strokes, NimStroke, i);

    if (stroke->kind == NIM_STROKE_MATCH && strokes->len > MOST_STROKES_IN_FULL)
      i += write_match_run (self, stroke, strokes->len - i) - 1;
    else if (stroke->kind == NIM_STROKE_MATCH)
      write_match (self, stroke);
    else if (stroke->kind == NIM_STROKE_TEXT)
      write_lines (self, stroke);
    else
      write_shape (self, stroke);
  }

  g_string_append (self->body, "\\end{tikzpicture}\n\\end{center}\n");
  return strokes->len > MOST_STROKES_IN_FULL;
}

static void
write_page (Writer *self, const NimExportPage *page, gboolean with_words)
{
  g_string_append_c (self->body, '\n');
  if (page->frame != NULL) {
    gboolean heavy;

    /* A step's words stay on the page of its picture. */
    g_string_append (self->body, "\\bigskip\\noindent\\begin{minipage}{\\linewidth}\n");
    if (with_words) {
      g_string_append (self->body, page->is_step ? "\\subsection*{" : "\\section*{");
      nim_latex_append_line (self->body, page->title, self->fonts);
      g_string_append (self->body, "}\n");
    }
    if (with_words && page->text != NULL)
      nim_latex_append_paragraphs (self->body, page->text, self->fonts);
    heavy = write_figure (self, page->frame);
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
  g_autoptr (PangoLayout) layout = nim_paper_new_layout ();
  g_autoptr (NimLatexFonts) fonts = nim_latex_fonts_new (pango_layout_get_context (layout));
  g_autoptr (GString) body = g_string_new (NULL);
  const NimPalette *palette = nim_export_get_palette (export);
  Writer self = { body, fonts, { .text = layout, .palette = palette } };
  GString *document = g_string_new (NULL);

  for (guint i = 0; i < export->pages->len && !g_cancellable_is_cancelled (cancellable); i++)
    write_page (&self, export->pages->pdata[i], (export->flags & NIM_EXPORT_PICTURE_ONLY) == 0);

  g_string_append_printf (document,
                          "%% !TeX program = %s\n"
                          "%% Each tikzpicture can be copied to a document that loads tikz.\n"
                          "\\documentclass{article}\n",
                          nim_latex_fonts_need_lua (fonts) ? "lualatex" : "pdflatex");
  nim_latex_fonts_append_preamble (fonts, document);
  g_string_append_printf (document,
                          "\\usepackage[margin=25mm]{geometry}\n"
                          "\\usepackage{tikz}\n"
                          "\\setlength{\\emergencystretch}{3em}\n"
                          "\\begin{document}\n%s\n\\end{document}\n",
                          body->str);

  return g_string_free_to_bytes (document);
}
