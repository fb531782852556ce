#include "config.h"

#include "teach/export/handout/nim-web-page.h"

#include <glib/gi18n.h>

#include "base/nim-scripts.h"
#include "draw/nim-slide-layout.h"
#include "teach/export/handout/nim-handout-resources.h"

NimWebPage *
nim_web_page_new (void)
{
  NimWebPage *self = g_new0 (NimWebPage, 1);

  self->body = g_string_new (NULL);
  self->contents = g_string_new (NULL);
  self->svg = nim_svg_new ();
  return self;
}

void
nim_web_page_free (NimWebPage *self)
{
  g_string_free (self->body, TRUE);
  g_string_free (self->contents, TRUE);
  nim_svg_free (self->svg);
  g_free (self);
}

static char *
dup_markup (const char *text)
{
  g_autofree char *printable = nim_dup_printable (text);
  g_autofree char *joined = nim_scripts_join_formulas (printable);

  return nim_scripts_dup_markup (joined);
}

static void
append_element (GString *html, const char *element, const char *class, const char *text)
{
  g_autofree char *markup = text != NULL ? dup_markup (text) : NULL;

  if (markup == NULL)
    return;

  g_string_append_printf (html, "<%s dir=\"auto\"", element);
  if (class != NULL)
    g_string_append_printf (html, " class=\"%s\"", class);
  g_string_append_printf (html, ">%s</%s>\n", markup, element);
}

void
nim_web_page_add (NimWebPage *self, const char *element, const char *class, const char *text)
{
  append_element (self->body, element, class, text);
}

void
nim_web_page_add_prose (NimWebPage *self, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    if (**line == NIM_FORMULA_MARK)
      nim_web_page_add (self, "p", "formula", *line + 1);
    else if (**line != '\0')
      nim_web_page_add (self, "p", NULL, *line);
  }
}

void
nim_web_page_open_section (NimWebPage *self, const char *name)
{
  g_autofree char *markup = dup_markup (name);

  self->n_sections++;
  g_string_append_printf (self->contents, "<li><a href=\"#page-%u\" dir=\"auto\">%s</a></li>\n",
                          self->n_sections, markup);
  g_string_append_printf (self->body, "<section id=\"page-%u\" tabindex=\"-1\">\n",
                          self->n_sections);
}

void
nim_web_page_open_fold (NimWebPage *self, const char *class, const char *action, const char *label)
{
  g_string_append_printf (self->body, "<details class=\"fold %s\"><summary>", class);
  nim_web_page_add (self, "span", "action", action);
  nim_web_page_add (self, "span", "label", label);
  g_string_append (self->body, "</summary>\n");
}

static char *
dup_resource (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/nimbery/Nimbery/handout/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (nim_handout_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_strdup (g_bytes_get_data (bytes, NULL));
}

/* That of the catalogue in use, which is not the locale's if the app has not been translated. */
static char *
dup_language (void)
{
  const char *header = g_dgettext (GETTEXT_PACKAGE, (const char[]){ "" });
  g_autoptr (GRegex) field = g_regex_new ("^Language: ([A-Za-z_]+)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (field, header, 0, &match)
             ? g_strdelimit (g_match_info_fetch (match, 1), "_", '-')
             : g_strdup ("en");
}

static char *
dup_digest (const char *script)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;

  g_checksum_update (checksum, (const guchar *) script, -1);
  g_checksum_get_digest (checksum, digest, &length);
  return g_base64_encode (digest, length);
}

/* The policy lets the page load nothing, and run no script but its own. */
static void
append_head (GString *html, const char *title, const char *script)
{
  g_autofree char *language = dup_language ();
  g_autofree char *digest = dup_digest (script);
  g_autofree char *style = dup_resource ("handout.css");
  g_autofree char *printable = nim_dup_printable (title);
  g_autofree char *name = g_markup_escape_text (printable, -1);

  g_string_append_printf (
      html,
      "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; base-uri 'none'; "
      "form-action 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-%s'\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<meta name=\"generator\" content=\"Nimbery\">\n<link rel=\"icon\" href=\"data:,\">\n"
      "<title>%s</title>\n<style>\n%s</style>\n</head>\n",
      language, digest, name, style);
}

static void
append_header (const NimWebPage *self, GString *html, const char *title, const char *teaser)
{
  g_string_append (html, "<header>\n<div>\n");
  append_element (html, "h1", NULL, title);
  append_element (html, "p", NULL, teaser);
  g_string_append (html, "</div>\n");
  if (self->n_sections > 1) {
    g_string_append (html, "<details id=\"contents\">");
    append_element (html, "summary", NULL, C_ ("list of a handout’s pages", "Contents"));
    g_string_append_printf (html, "<nav><ol>\n%s</ol></nav></details>\n", self->contents->str);
  }
  g_string_append (html, "</header>\n");
}

/* The script shows it, and fills it in. */
static void
append_pager (GString *html)
{
  g_string_append (html, "<footer hidden>\n");
  append_element (html, "button", "back", _ ("Back"));
  g_string_append (html, "<output></output>\n");
  append_element (html, "button", "next", _ ("Next Page"));
  g_string_append (html, "</footer>\n");
}

GBytes *
nim_web_page_write (const NimWebPage *self, const char *title, const char *teaser)
{
  g_autofree char *script = dup_resource ("handout.js");
  GString *html = g_string_new (NULL);

  append_head (html, title, script);
  g_string_append (html, "<body>\n");
  append_header (self, html, title, teaser);
  g_string_append (html, "<main>\n");
  g_string_append (html, self->body->str);
  g_string_append (html, "</main>\n");
  append_pager (html);
  g_string_append_printf (html,
                          "<svg class=\"stock\" aria-hidden=\"true\"><defs>\n%s</defs></svg>\n"
                          "<script>%s</script>\n</body>\n</html>\n",
                          nim_svg_get_definitions (self->svg)->str, script);

  return g_string_free_to_bytes (html);
}
