#include "learn/nim-xml.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/notation/nim-notation.h"

#define LONGEST_MESSAGE 600U
#define MAX_ELEMENTS 20000U
#define LONGEST_ID 64

typedef struct {
  GPtrArray *open; /* The first is a holder for the root. */
  guint count;
  int line; /* Of the last "<" that was fed to the parser. */
} Builder;

NimXml *
nim_xml_new (const char *name, const char *const *attributes)
{
  NimXml *self = g_new0 (NimXml, 1);

  self->name = g_strdup (name);
  self->attributes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->text = g_string_new (NULL);
  self->children = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_xml_free);
  for (; attributes != NULL && *attributes != NULL; attributes += 2)
    g_hash_table_insert (self->attributes, g_strdup (attributes[0]), g_strdup (attributes[1]));

  return self;
}

NimXml *
nim_xml_copy (const NimXml *self)
{
  NimXml *copy = nim_xml_new (self->name, NULL);
  GHashTableIter iter;
  gpointer name;
  gpointer value;

  copy->line = self->line;
  copy->is_version_1 = self->is_version_1;
  g_string_assign (copy->text, self->text->str);
  g_hash_table_iter_init (&iter, self->attributes);
  while (g_hash_table_iter_next (&iter, &name, &value))
    nim_xml_set (copy, name, value);
  for (guint i = 0; i < self->children->len; i++)
    g_ptr_array_add (copy->children, nim_xml_copy (self->children->pdata[i]));

  return copy;
}

void
nim_xml_free (NimXml *self)
{
  g_free (self->name);
  g_hash_table_unref (self->attributes);
  g_string_free (self->text, TRUE);
  g_ptr_array_unref (self->children);
  g_free (self);
}

static NimXml *
get_innermost (const Builder *builder)
{
  return builder->open->pdata[builder->open->len - 1];
}

static void
on_start (GMarkupParseContext *context, const char *name, const char **names, const char **values,
          gpointer data, GError **error)
{
  Builder *builder = data;
  NimXml *element = nim_xml_new (name, NULL);

  element->line = builder->line;
  for (; *names != NULL; names++, values++)
    g_hash_table_insert (element->attributes, g_strdup (*names), g_strdup (*values));
  g_ptr_array_add (get_innermost (builder)->children, element);
  g_ptr_array_add (builder->open, element);

  if (builder->open->len > NIM_MAX_NESTING + 1)
    /* Translators: the placeholder is the limit, a number. */
    nim_xml_fail (element, error, _ ("The limit for elements within elements is %u deep."),
                  NIM_MAX_NESTING);
  else if (++builder->count > MAX_ELEMENTS)
    /* Translators: the placeholder is the limit, a number. */
    nim_xml_fail (element, error, _ ("The limit for a lesson is %u elements."), MAX_ELEMENTS);
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Builder *builder = data;
  GString *text = get_innermost (builder)->text;

  if (text->len > 0 && text->str[text->len - 1] == ' ')
    g_string_truncate (text, text->len - 1);
  g_ptr_array_set_size (builder->open, (int) builder->open->len - 1);
}

static void
on_text (GMarkupParseContext *context, const char *chunk, gsize length, gpointer data,
         GError **error)
{
  GString *text = get_innermost (data)->text;

  for (gsize i = 0; i < length; i++) {
    if (!g_ascii_isspace (chunk[i]))
      g_string_append_c (text, chunk[i]);
    else if (text->len > 0 && text->str[text->len - 1] != ' ')
      g_string_append_c (text, ' ');
  }
}

/* GMarkup knows only where a tag ends. Feeding it up to each ">" finds where the tag starts. */
static gboolean
feed (GMarkupParseContext *context, Builder *builder, const char *text, GError **error)
{
  int line = 1;

  for (const char *next = text; *next != '\0'; next++) {
    line += *next == '\n' || (*next == '\r' && next[1] != '\n');
    if (*next == '<')
      builder->line = line;
    if (*next != '>' && next[1] != '\0')
      continue;
    if (!g_markup_parse_context_parse (context, text, next + 1 - text, error))
      return FALSE;
    text = next + 1;
  }

  return g_markup_parse_context_end_parse (context, error);
}

/* GMarkup miscounts the lines of a text that comes in pieces, so its own errors are found again. */
static void
find_syntax_error (const char *text, GError **error)
{
  static const GMarkupParser parser = { NULL };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, NULL, NULL);
  g_autoptr (GError) cause = NULL;
  g_autofree char *message = NULL;

  if (g_markup_parse_context_parse (context, text, -1, &cause))
    g_markup_parse_context_end_parse (context, &cause);
  if (cause != NULL) {
    g_clear_error (error);
    g_propagate_error (error, g_steal_pointer (&cause));
  }

  /* GMarkup quotes names of any length, and may cut a character in half. */
  message = (*error)->message;
  (*error)->message = g_utf8_make_valid (message, (gssize) MIN (strlen (message), LONGEST_MESSAGE));
}

NimXml *
nim_xml_parse (const char *text, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  g_autoptr (NimXml) holder = nim_xml_new ("", NULL);
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  Builder builder = { .open = open };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &builder, NULL);

  g_ptr_array_add (open, holder);
  if (!feed (context, &builder, text, error)) {
    if (error != NULL && (*error)->domain == G_MARKUP_ERROR)
      find_syntax_error (text, error);
    return NULL;
  }

  if (holder->children->len != 1) {
    holder->line = holder->children->len > 0 ? ((NimXml *) holder->children->pdata[1])->line : 1;
    nim_xml_fail (holder, error, _ ("A file holds exactly one lesson."));
    return NULL;
  }

  return g_ptr_array_steal_index (holder->children, 0);
}

gboolean
nim_xml_fail (const NimXml *self, GError **error, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *valid = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* A quotation that is cut to length may end in the middle of a character. */
  valid = g_utf8_make_valid (message, -1);
  if (self->line == 0)
    return nim_fail (error, NIM_ERROR_SYNTAX, "%s", valid);
  return nim_fail (error, NIM_ERROR_SYNTAX, _ ("Line %u: %s"), (guint) self->line, valid);
}

gboolean
nim_xml_fail_child (const NimXml *self, const NimXml *child, GError **error)
{
  g_autofree char *name = nim_excerpt (child->name, strlen (child->name));

  /* Translators: the names of two XML elements. */
  return nim_xml_fail (child, error, _ ("<%s> does not belong here, within <%s>."), name,
                       self->name);
}

void
nim_xml_mark_version_1 (NimXml *self)
{
  self->is_version_1 = TRUE;
  for (guint i = 0; i < self->children->len; i++)
    nim_xml_mark_version_1 (self->children->pdata[i]);
}

NimPosition *
nim_xml_parse_position (const NimXml *self, const char *text, guint max_rows, GError **error)
{
  NimReading reading = { .max_rows = max_rows, .is_version_1 = self->is_version_1 };
  g_autoptr (GError) cause = NULL;
  NimPosition *position = nim_notation_read (text, &reading, &cause);

  if (position == NULL)
    nim_xml_fail (self, error, "%s", cause->message);
  return position;
}

void
nim_xml_set (NimXml *self, const char *name, const char *value)
{
  if (value != NULL)
    g_hash_table_insert (self->attributes, g_strdup (name), g_strdup (value));
  else
    g_hash_table_remove (self->attributes, name);
}

void
nim_xml_remove_children (NimXml *self, const char *name)
{
  for (guint i = self->children->len; i-- > 0;) {
    if (g_str_equal (((NimXml *) self->children->pdata[i])->name, name))
      g_ptr_array_remove_index (self->children, i);
  }
}

char *
nim_xml_take (NimXml *self, const char *name)
{
  char *value = g_strdup (g_hash_table_lookup (self->attributes, name));

  g_hash_table_remove (self->attributes, name);
  return value;
}

gboolean
nim_xml_take_word (NimXml *self, const char *name, const char *words, guint *index, GError **error)
{
  g_autofree char *value = nim_xml_take (self, name);
  g_auto (GStrv) choices = g_strsplit (words, " ", -1);
  g_auto (NimList) list = { 0 };

  if (value == NULL)
    return TRUE;

  for (guint i = 0; choices[i] != NULL; i++) {
    if (g_str_equal (value, choices[i])) {
      *index = i;
      return TRUE;
    }
    nim_list_add (&list, choices[i]);
  }

  /* Translators: the name of an XML attribute, and a list of the values that it may have. */
  return nim_xml_fail (self, error, _ ("“%s” must be %s."), name,
                       nim_list_join (&list, NIM_LIST_OR));
}

gboolean
nim_xml_take_number (NimXml *self, const char *name, guint least, guint most, guint *number,
                     GError **error)
{
  g_autofree char *value = nim_xml_take (self, name);
  guint64 wide = *number;

  if (value != NULL &&
      !g_ascii_string_to_unsigned (g_strstrip (value), 10, least, most, &wide, NULL))
    /* Translators: an XML attribute's name, and two numbers. */
    return nim_xml_fail (self, error, _ ("“%s” must be a whole number from %u to %u."), name, least,
                         most);

  *number = (guint) wide;
  return TRUE;
}

char *
nim_xml_take_id (NimXml *self, GError **error)
{
  g_autofree char *id = nim_xml_take (self, "id");

  if (id != NULL && *id != '\0' && strlen (id) <= LONGEST_ID &&
      id[strspn (id, "abcdefghijklmnopqrstuvwxyz0123456789-")] == '\0')
    return g_steal_pointer (&id);

  nim_xml_fail (
      self, error,
      /* Translators: %s is an XML element's name. */
      _ ("<%s> needs an id of small letters, digits and dashes, such as id=\"two-rows\"."),
      self->name);
  return NULL;
}

gboolean
nim_xml_check_all_read (const NimXml *self, GError **error)
{
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, self->attributes);
  if (g_hash_table_iter_next (&iter, &name, NULL)) {
    g_autofree char *excerpt = nim_excerpt (name, strlen (name));

    /* Translators: the names of an XML element and of an attribute. */
    return nim_xml_fail (self, error, _ ("<%s> has no attribute “%s”."), self->name, excerpt);
  }

  for (guint i = 0; i < self->children->len; i++) {
    if (!nim_xml_check_all_read (self->children->pdata[i], error))
      return FALSE;
  }

  return TRUE;
}
