#include "draw/nim-passage.h"

#include "base/nim-scripts.h"

/* A typesetter starts afresh when its layouts fill its room. */
#define USUAL_ROOM ((gsize) 2 << 20)
#define ROOM_FOR_A_JOB ((gsize) 256 << 20)
/* Roughly what Pango needs. */
#define BYTES_OF_A_LAYOUT 1200U
#define BYTES_OF_A_LETTER 40U

struct NimTypesetter {
  PangoContext *context;
  GHashTable *layouts; /* By their NimPassage. */
  gsize n_bytes;
  gsize room;
  GData *data;
};

static guint
hash_passage (gconstpointer data)
{
  const NimPassage *self = data;

  return g_str_hash (self->text) ^ (guint) pango_units_from_double (self->width) ^
         (guint) pango_units_from_double (self->size);
}

static gboolean
is_same_length (double a, double b)
{
  return pango_units_from_double (a) == pango_units_from_double (b);
}

static gboolean
is_set_alike (gconstpointer first, gconstpointer second)
{
  const NimPassage *a = first, *b = second;

  return is_same_length (a->width, b->width) && is_same_length (a->size, b->size) &&
         a->bold == b->bold && a->align == b->align && a->max_lines == b->max_lines &&
         a->keeps_phrases == b->keeps_phrases && a->has_scripts == b->has_scripts &&
         g_str_equal (a->text, b->text);
}

static void
free_passage (gpointer self)
{
  g_free ((char *) ((NimPassage *) self)->text);
  g_free (self);
}

NimTypesetter *
nim_typesetter_new (PangoContext *context)
{
  NimTypesetter *self = g_new0 (NimTypesetter, 1);

  self->context = context;
  self->layouts = g_hash_table_new_full (hash_passage, is_set_alike, free_passage, g_object_unref);
  self->room = USUAL_ROOM;
  return self;
}

void
nim_typesetter_free (NimTypesetter *self)
{
  g_datalist_clear (&self->data);
  g_hash_table_unref (self->layouts);
  g_object_unref (self->context);
  g_free (self);
}

static void
forget (NimTypesetter *self)
{
  g_hash_table_remove_all (self->layouts);
  self->n_bytes = 0;
}

GData **
nim_typesetter_get_data (NimTypesetter *self)
{
  return &self->data;
}

void
nim_typesetter_begin_job (NimTypesetter *self)
{
  self->room = ROOM_FOR_A_JOB;
}

void
nim_typesetter_end_job (NimTypesetter *self)
{
  self->room = USUAL_ROOM;
  forget (self);
}

static PangoContext *
create_context_for_paper (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell,Sans 12");
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_font_description (context, font);

  return context;
}

NimTypesetter *
nim_typesetter_get_for_paper (void)
{
  static GPrivate own = G_PRIVATE_INIT ((GDestroyNotify) nim_typesetter_free);

  if (g_private_get (&own) == NULL)
    g_private_set (&own, nim_typesetter_new (create_context_for_paper ()));
  return g_private_get (&own);
}

static gboolean
is_printable (gunichar c)
{
  return (!g_unichar_iscntrl (c) || c == '\n') && (c & 0xfffe) != 0xfffe &&
         (c < 0xfdd0 || c > 0xfdef);
}

char *
nim_dup_printable (const char *text)
{
  char *printable = g_utf8_make_valid (text, -1);

  /* A space for each byte, so that offsets still hold. */
  for (char *next = printable; *next != '\0'; next = g_utf8_next_char (next)) {
    if (!is_printable (g_utf8_get_char (next)))
      memset (next, ' ', (gsize) (g_utf8_next_char (next) - next));
  }

  return printable;
}

static void
keep_together (PangoAttrList *style, const char *text)
{
  static GRegex *phrase;
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  if (g_once_init_enter (&phrase))
    g_once_init_leave (&phrase, g_regex_new ("\\((\\S{1,5}(,| [⊕⊥]) ){1,5}\\S{1,5}\\)|"
                                             "\\S{1,5}( [⊕⊥=] \\S{1,5}){1,3}|\\S \\S{1,4}$",
                                             0, 0, NULL));

  g_regex_match (phrase, text, 0, &match);
  while (g_match_info_matches (match) && g_match_info_fetch_pos (match, 0, &start, &end)) {
    PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

    whole->start_index = (guint) start;
    whole->end_index = (guint) end;
    pango_attr_list_insert (style, whole);
    g_match_info_next (match, NULL);
  }
}

/* Returns the characters to set, and in @style how they are raised and lowered. */
static char *
dup_characters (const NimPassage *self, PangoAttrList **style)
{
  g_autofree char *text = nim_dup_printable (self->text);
  g_autofree char *markup = self->has_scripts ? nim_scripts_dup_markup (text) : NULL;
  char *characters;

  if (markup != NULL && pango_parse_markup (markup, -1, 0, style, &characters, NULL, NULL))
    return characters;

  *style = pango_attr_list_new ();
  return g_steal_pointer (&text);
}

static PangoLayout *
create_layout (const NimPassage *self, PangoContext *context)
{
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) style = NULL;
  g_autofree char *text = dup_characters (self, &style);

  pango_font_description_set_absolute_size (font, pango_units_from_double (self->size));
  pango_font_description_set_weight (font, self->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_attr_list_insert (style, pango_attr_insert_hyphens_new (FALSE));
  if (self->keeps_phrases)
    keep_together (style, text);
  pango_layout_set_attributes (layout, style);
  pango_layout_set_width (layout, self->width > 0 ? pango_units_from_double (self->width) : -1);
  pango_layout_set_alignment (layout, self->align);
  pango_layout_set_text (layout, text, -1);

  if (self->max_lines > 0) {
    pango_layout_set_height (layout, -self->max_lines);
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  } else {
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  }

  return layout;
}

PangoLayout *
nim_passage_get_layout (const NimPassage *self, NimTypesetter *typesetter)
{
  PangoLayout *layout = g_hash_table_lookup (typesetter->layouts, self);
  NimPassage *key;

  if (layout != NULL)
    return layout;

  if (typesetter->n_bytes > typesetter->room)
    forget (typesetter);
  key = g_memdup2 (self, sizeof *self);
  key->text = g_strdup (self->text);
  layout = create_layout (self, typesetter->context);
  typesetter->n_bytes += BYTES_OF_A_LAYOUT + BYTES_OF_A_LETTER * strlen (self->text);
  g_hash_table_insert (typesetter->layouts, key, layout);
  return layout;
}

double
nim_passage_measure (const NimPassage *self, NimTypesetter *typesetter)
{
  int height;

  pango_layout_get_size (nim_passage_get_layout (self, typesetter), NULL, &height);
  return pango_units_to_double (height);
}

char *
nim_passage_take (NimPassage *self, NimTypesetter *typesetter, double height)
{
  g_autoptr (PangoLayoutIter) iter =
      pango_layout_get_iter (nim_passage_get_layout (self, typesetter));
  gsize length = strlen (self->text);
  char *taken;

  while (pango_layout_iter_next_line (iter)) {
    int bottom;

    pango_layout_iter_get_line_yrange (iter, NULL, &bottom);
    if (pango_units_to_double (bottom) > height) {
      length = MIN (length, (gsize) pango_layout_iter_get_line_readonly (iter)->start_index);
      break;
    }
  }

  taken = g_strchomp (g_strndup (self->text, length));
  self->text += length;
  return taken;
}
