#include "teach/export/nim-latex-text.h"

#include "base/nim-math.h"
#include "base/nim-scripts.h"
#include "draw/nim-passage.h"

static const struct {
  gunichar character;
  const char *latex;
} commands[] = {
  { '\\', "\\textbackslash{}" },
  { '{', "\\{" },
  { '}', "\\}" },
  { '$', "\\$" },
  { '&', "\\&" },
  { '#', "\\#" },
  { '%', "\\%" },
  { '_', "\\_" },
  { '^', "\\textasciicircum{}" },
  { '~', "\\textasciitilde{}" },
  { '<', "\\textless{}" },
  { '>', "\\textgreater{}" },
  { '|', "\\textbar{}" },
  { '"', "\\textquotedbl{}" },
  { '\'', "\\textquotesingle{}" },
  { '`', "\\textasciigrave{}" },
  { '[', "{[}" },
  { ']', "{]}" },
  { 0x00a0, "~" },
  { 0x2009, "\\," },
  { 0x202f, "\\," },
  { 0x2028, " " },
  { 0x2029, " " },
  { u'⊕', "$\\oplus$" },
  { u'⊥', "$\\bot$" },
  { u'−', "$-$" },
  { u'≠', "$\\neq$" },
  { u'≤', "$\\leq$" },
  { u'≥', "$\\geq$" },
  { u'≈', "$\\approx$" },
  { u'≡', "$\\equiv$" },
  { u'→', "$\\rightarrow$" },
  { u'←', "$\\leftarrow$" },
  { u'↑', "$\\uparrow$" },
  { u'↓', "$\\downarrow$" },
  { u'⇒', "$\\Rightarrow$" },
  { u'⇔', "$\\Leftrightarrow$" },
  { u'∈', "$\\in$" },
  { u'∉', "$\\notin$" },
  { u'∅', "$\\emptyset$" },
  { u'∞', "$\\infty$" },
  { u'∗', "$\\ast$" },
  { u'★', "$\\star$" },
  { u'✓', "$\\surd$" },
  { u'√', "$\\surd$" },
  { u'✗', "$\\times$" },
  { u'⌊', "$\\lfloor$" },
  { u'⌋', "$\\rfloor$" },
  { 0x2003, "\\quad{}" },
  { u'′', "$'$" },
  { u'≢', "$\\not\\equiv$" },
  { u'∤', "$\\not\\;\\mid$" },
  { u'□', "\\fbox{\\rule{0pt}{0.3em}\\hskip0.3em}" },
  { u'ℕ', "$\\mathbf{N}$" },
  { u'ℤ', "$\\mathbf{Z}$" },
  { u'ℚ', "$\\mathbf{Q}$" },
  { u'ℝ', "$\\mathbf{R}$" },
  { U'𝔽', "$\\mathbf{F}$" },
};

static void
append_font_definitions (GString *latex, const GPtrArray *fonts)
{
  g_string_append (latex,
                   "\\RequireLuaTeX\n"
                   "\\usepackage{fontspec}\n"
                   "% A number, a font and a script. Name another font if one is not installed.\n"
                   "\\newcommand{\\nimdefinefont}[3]{\\IfFontExistsTF{#2}\n"
                   "  {\\expandafter\\newfontfamily\\csname nimfont#1\\endcsname{#2}\n"
                   "    [Renderer=HarfBuzz, RawFeature={script=#3}, Scale=0.9]}\n"
                   "  {\\GenericWarning{}{Warning: the font #2 is missing}}}\n"
                   "\\DeclareRobustCommand{\\nimfont}[1]{\\csname nimfont#1\\endcsname}\n");
  for (guint i = 0; i < fonts->len; i++)
    g_string_append_printf (latex, "\\nimdefinefont{%u}%s\n", i + 1, (char *) fonts->pdata[i]);
}

static gboolean
are_all_cyrillic (const GPtrArray *fonts)
{
  for (guint i = 0; i < fonts->len; i++) {
    if (!g_str_has_suffix (fonts->pdata[i], "{cyrl}"))
      return FALSE;
  }

  return TRUE;
}

void
nim_latex_append_preamble (GString *latex, const GPtrArray *fonts)
{
  g_string_append (latex, "\\usepackage{iftex}\n");
  if (fonts->len == 0) {
    g_string_append (latex, "\\ifPDFTeX\n"
                            "  \\usepackage[T1]{fontenc}\n"
                            "  \\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}\n"
                            "\\fi\n");
  } else if (are_all_cyrillic (fonts)) {
    g_string_append (latex,
                     "\\ifPDFTeX\n"
                     "  \\usepackage[T2A,T1]{fontenc}\n"
                     "  \\DeclareRobustCommand{\\nimfont}[1]{\\fontencoding{T2A}\\selectfont}\n"
                     "\\else\n");
    append_font_definitions (latex, fonts);
    g_string_append (latex, "\\fi\n");
  } else {
    append_font_definitions (latex, fonts);
  }
}

static const char *
find_command (gunichar c)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (commands[i].character == c)
      return commands[i].latex;
  }

  return NULL;
}

/* Whether LaTeX knows @c as it is, in the font encoding T1. */
static gboolean
is_known (gunichar c)
{
  return c < 0x180 ? g_utf8_strchr ("ĦħĸĿŀŉŦŧſ", -1, c) == NULL
                   : g_utf8_strchr ("ȘșȚț–—‘’‚“”„†‡•…‰‹›€™", -1, c) != NULL;
}

/* Appends a letter as an accent on a simpler one. */
static gboolean
append_accented (GString *latex, gunichar c)
{
  static const gunichar marks[] = { 0x300, 0x301, 0x302, 0x303, 0x304, 0x306, 0x307,
                                    0x308, 0x30a, 0x30b, 0x30c, 0x323, 0x327, 0x331 };
  static const char accents[] = "`'^~=u.\"rHvdcb";
  gunichar base, mark;

  if (!g_unichar_decompose (c, &base, &mark) || !is_known (base) || !g_unichar_isalpha (base))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    if (marks[i] == mark) {
      g_string_append_printf (latex, "\\%c{", accents[i]);
      g_string_append_unichar (latex, base);
      g_string_append_c (latex, '}');
      return TRUE;
    }
  }

  return FALSE;
}

/* The letters that mathematics borrows are symbols too, unless they make up a word. */
static gboolean
append_symbol (GString *latex, gunichar c, gboolean in_word)
{
  g_autofree char *name = in_word && g_unichar_isalpha (c) ? NULL : nim_math_dup_command (c);

  if (name != NULL)
    g_string_append_printf (latex, "$\\%s$", name);
  return name != NULL;
}

static gboolean
is_greek (gunichar c)
{
  return g_unichar_get_script (c) == G_UNICODE_SCRIPT_GREEK;
}

/* With @latin, returns FALSE at the first character that pdfLaTeX cannot set. */
static gboolean
append_escaped (GString *latex, const char *start, const char *end, gboolean latin)
{
  gunichar before = 0;

  for (const char *next = start; next < end; next = g_utf8_next_char (next)) {
    gunichar c = g_utf8_get_char (next);
    gunichar after = g_utf8_get_char (g_utf8_next_char (next));
    const char *command = find_command (c);

    /* Pairs such as -- and ,, would be joined into other signs. */
    if (before == c && (c == '-' || c == ','))
      g_string_append (latex, "\\kern0pt");
    /* These scripts have no spaces to break a line at. */
    if (g_unichar_iswide (c) && g_unichar_isalpha (c) && before != 0)
      g_string_append (latex, "\\hskip0pt plus1pt{}");

    if (command != NULL)
      g_string_append (latex, command);
    else if (is_known (c))
      g_string_append_unichar (latex, c);
    else if (!(latin && append_accented (latex, c)) &&
             !append_symbol (latex, c, is_greek (before) || is_greek (after))) {
      if (latin)
        return FALSE;
      g_string_append_unichar (latex, c);
    }
    before = c;
  }

  return TRUE;
}

static gboolean
append_if_latin (GString *latex, const char *start, const char *end)
{
  gsize length = latex->len;

  if (append_escaped (latex, start, end, TRUE))
    return TRUE;
  g_string_truncate (latex, length);
  return FALSE;
}

/* The number of the font that @item is set in. */
static guint
find_font (GPtrArray *fonts, const PangoItem *item)
{
  g_autoptr (PangoFontDescription) font =
      item->analysis.font != NULL ? pango_font_describe (item->analysis.font) : NULL;
  g_autofree char *family = g_strdup (font != NULL ? pango_font_description_get_family (font) : "");
  guint32 tag = GUINT32_TO_BE (g_unicode_script_to_iso15924 (item->analysis.script));
  g_autofree char *script = g_ascii_strdown ((const char *) &tag, sizeof tag);
  g_autofree char *definition =
      g_strdup_printf ("{%s}{%s}", g_strdelimit (family, "\\{}%#$&^~_", ' '), script);
  guint index;

  if (!g_ptr_array_find_with_equal_func (fonts, definition, g_str_equal, &index)) {
    index = fonts->len;
    g_ptr_array_add (fonts, g_steal_pointer (&definition));
  }
  return index + 1;
}

/* Sets each run in its font, within a group for each level of the bidirectional algorithm. */
static void
append_runs (GString *latex, const char *text, GPtrArray *fonts, PangoContext *context,
             PangoDirection direction)
{
  GList *items =
      pango_itemize_with_base_dir (context, direction, text, 0, (int) strlen (text), NULL, NULL);
  guint level = 0;

  for (const GList *link = items; link != NULL; link = link->next) {
    const PangoItem *item = link->data;
    const char *start = text + item->offset;

    for (; level > item->analysis.level; level--)
      g_string_append_c (latex, '}');
    for (; level < item->analysis.level; level++)
      g_string_append (latex, level % 2 == 0 ? "{\\textdir TRT " : "{\\textdir TLT ");

    /* Brackets in a run from right to left are mirrored by its font. */
    if (level % 2 == 1 || !append_if_latin (latex, start, start + item->length)) {
      g_string_append_printf (latex, "{\\nimfont{%u}", find_font (fonts, item));
      append_escaped (latex, start, start + item->length, FALSE);
      g_string_append_c (latex, '}');
    }
  }

  for (; level > 0; level--)
    g_string_append_c (latex, '}');
  g_list_free_full (items, (GDestroyNotify) pango_item_free);
}

typedef struct {
  GString *latex;
  GPtrArray *fonts;
  PangoContext *context; /* NULL while trying to do with pdfLaTeX. */
  PangoDirection direction;
  gboolean is_latin;
} Writer;

static void
append_piece (NimScriptPiece piece, const char *words, gpointer data)
{
  static const char *const scripts[] = { NULL, "\\textsuperscript{", "\\textsubscript{", "}", "}" };
  Writer *self = data;

  if (piece != NIM_SCRIPT_WORDS)
    g_string_append (self->latex, scripts[piece]);
  else if (self->context != NULL)
    append_runs (self->latex, words, self->fonts, self->context, self->direction);
  else if (!append_if_latin (self->latex, words, words + strlen (words)))
    self->is_latin = FALSE;
}

static void
append_text (GString *latex, const char *text, GPtrArray *fonts, gboolean is_paragraph)
{
  g_autofree char *printable = g_strdelimit (nim_dup_printable (text), "\n", ' ');
  g_autofree char *composed = g_utf8_normalize (printable, -1, G_NORMALIZE_NFC);
  Writer writer = { latex, fonts, .is_latin = TRUE };
  gsize length = latex->len;
  PangoLayout *layout;

  nim_scripts_walk (composed, append_piece, &writer);
  if (writer.is_latin)
    return;

  g_string_truncate (latex, length);
  layout = nim_passage_get_layout (&(NimPassage){ composed, .size = 10 },
                                   nim_typesetter_get_for_paper ());
  writer.context = pango_layout_get_context (layout);
  writer.direction =
      pango_layout_line_get_resolved_direction (pango_layout_get_line_readonly (layout, 0));
  if (writer.direction == PANGO_DIRECTION_RTL && is_paragraph)
    g_string_append (latex, "{\\pardir TRT \\noindent");
  nim_scripts_walk (composed, append_piece, &writer);
  if (writer.direction == PANGO_DIRECTION_RTL && is_paragraph)
    g_string_append (latex, "\\par}");
}

void
nim_latex_append_line (GString *latex, const char *text, GPtrArray *fonts)
{
  append_text (latex, text, fonts, FALSE);
}

gboolean
nim_latex_append_portable (GString *latex, const char *text)
{
  /* The font encoding OT1, which a document has unless it asks for another, lacks these. */
  static const char only_in_t1[] = "\"«»‹›‚„ÐðÞþĐđŊŋĄąĘęĮįŲų";
  g_autoptr (GPtrArray) fonts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) line = g_string_new (NULL);

  for (const char *next = only_in_t1; *next != '\0'; next = g_utf8_next_char (next)) {
    if (g_utf8_strchr (text, -1, g_utf8_get_char (next)) != NULL)
      return FALSE;
  }

  nim_latex_append_line (line, text, fonts);
  if (fonts->len == 0)
    g_string_append (latex, line->str);
  return fonts->len == 0;
}

void
nim_latex_append_paragraphs (GString *latex, const char *text, GPtrArray *fonts)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    append_text (latex, *line, fonts, TRUE);
    g_string_append (latex, "\n\n");
  }
}
