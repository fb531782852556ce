#include "teach/export/handout/nim-handout-html.h"

#include <glib/gi18n.h>
#include <math.h>

#include "teach/export/handout/nim-plate.h"
#include "teach/export/handout/nim-web-page.h"

/* A picture is laid out for a phone and for a wider screen, and handout.css shows one of the two.
 */
#define NARROW_WIDTH 328.0
#define WIDE_WIDTH 660.0
#define LARGEST_PAGE ((gsize) 64 << 20)

static char *
dup_svg (NimWebPage *page, const NimScreen *screen, const char *class, double width)
{
  g_auto (NimPlate) plate = nim_plate_paint (screen, nim_palette_get_for_projector (FALSE), width);
  gboolean is_graph = screen->step->frame != NULL && screen->step->frame->diagram != NULL;
  g_autofree char *elements =
      (is_graph ? nim_svg_replay_shared : nim_svg_replay) (page->svg, plate.picture);
  int across = (int) ceil (plate.bounds.width);

  return g_strdup_printf ("<svg class=\"%s\" width=\"%d\" viewBox=\"%d %d %d %d\">%s</svg>", class,
                          across, (int) lround (plate.bounds.x), (int) lround (plate.bounds.y),
                          across, (int) ceil (plate.bounds.height), elements);
}

/* NULL if @screen has no picture. */
static char *
dup_figure (NimWebPage *page, const NimScreen *screen)
{
  g_autofree char *narrow = NULL;
  g_autofree char *wide = NULL;
  g_autofree char *speech = NULL;
  g_autofree char *label = NULL;

  if (!nim_screen_has_picture (screen))
    return NULL;

  narrow = dup_svg (page, screen, "narrow", NARROW_WIDTH);
  wide = dup_svg (page, screen, "wide", WIDE_WIDTH);
  speech = nim_plate_speak (screen);
  label = g_markup_escape_text (speech, -1);
  return g_strdup_printf ("<div class=\"picture\" role=\"img\" aria-label=\"%s\">%s%s</div>\n",
                          label, narrow, wide);
}

/* Shows the picture of @screen, unless it is the one that was @shown last. */
static void
add_figure (NimWebPage *page, const NimScreen *screen, char **shown)
{
  g_autofree char *figure = dup_figure (page, screen);

  if (figure == NULL || g_strcmp0 (figure, *shown) == 0)
    return;

  g_string_append (page->body, figure);
  g_free (*shown);
  *shown = g_steal_pointer (&figure);
}

/* A lesson goes on by saying why the right choice is right, which need not be said twice. */
static gboolean
is_said_next (const NimStep *verdict, const NimScene *next)
{
  const char *text = next != NULL ? next->screen->step->text : NULL;

  return text != NULL && (verdict->text == NULL || strstr (text, verdict->text) != NULL);
}

static void
add_choice (NimWebPage *page, const NimChoice *choice, const NimScene *next, const char *figure)
{
  const NimStep *verdict = choice->verdict;
  g_autoptr (NimScreen) screen = nim_screen_new (nim_step_ref (choice->verdict));
  g_autofree char *shown = g_strdup (figure);
  gboolean leads_on = choice->is_right && is_said_next (verdict, next);

  g_string_append_printf (page->body, "<details class=\"choice %s%s\">",
                          choice->is_right ? "right" : "wrong", leads_on ? " leads-on" : "");
  nim_web_page_add (page, "summary", NULL, choice->label);
  g_string_append (page->body, "<div>\n");
  nim_web_page_add (page, "p", "verdict", choice->is_right ? _ ("That’s right") : verdict->title);
  if (!leads_on) {
    nim_web_page_add_prose (page, verdict->text);
    add_figure (page, screen, &shown);
  }
  g_string_append (page->body, "</div></details>\n");
}

/* For a question whose answer the deck keeps back. @options may be NULL. */
static void
add_bare_options (NimWebPage *page, char **options)
{
  if (options == NULL)
    return;

  g_string_append (page->body, "<ul>\n");
  for (char **option = options; *option != NULL; option++)
    nim_web_page_add (page, "li", NULL, *option);
  g_string_append (page->body, "</ul>\n");
}

static void
add_scene (NimWebPage *page, const NimSection *section, guint index, char **shown)
{
  const NimScene *scene = nim_section_get_scene (section, index);
  const NimScene *next =
      index + 1 < section->scenes->len ? nim_section_get_scene (section, index + 1) : NULL;
  NimSceneWords words = nim_section_get_words (section, index);

  nim_web_page_add (page, index == 0 ? "h2" : "h3", NULL, words.title);
  nim_web_page_add (page, "p", "statement", words.statement);
  nim_web_page_add_prose (page, words.text);
  add_figure (page, scene->screen, shown);
  if (index == 0)
    nim_web_page_add (page, "p", "goal", scene->screen->status);
  nim_web_page_add (page, "p", "question", words.question);

  if (scene->vote == NULL) {
    add_bare_options (page, scene->screen->choices);
    return;
  }

  /* The author's own question may be about something else. */
  if (section->kind == NIM_SECTION_STEPS)
    nim_web_page_add (page, "p", "prompt", _ ("Which move wins?"));
  for (guint i = 0; i < scene->vote->len; i++)
    add_choice (page, scene->vote->pdata[i], next, *shown);
}

static void
open_step (NimWebPage *page, const NimSection *section, guint index)
{
  gboolean was_asked = nim_section_get_words (section, index - 1).question != NULL;
  /* Translators: which step this is, and how many there are. */
  g_autofree char *number = g_strdup_printf (_ ("Step %u of %u"), index, section->scenes->len - 1);

  if (was_asked && nim_section_get_scene (section, index)->is_answer)
    nim_web_page_open_fold (page, "scene", _ ("Show the Answer"), _ ("Answer"));
  else if (section->kind == NIM_SECTION_RESULT && index == 1)
    nim_web_page_open_fold (page, "scene", _ ("Show the Proof"), _ ("Proof"));
  else if (section->kind == NIM_SECTION_TASK || section->kind == NIM_SECTION_PROOF)
    nim_web_page_open_fold (page, "scene", _ ("Next Step"), _ ("Continued"));
  else
    nim_web_page_open_fold (page, "scene", _ ("Next Step"), number);
}

static gboolean
is_too_large (const NimWebPage *page)
{
  return page->body->len + nim_svg_get_definitions (page->svg)->len > LARGEST_PAGE;
}

static void
add_section (NimWebPage *page, const NimSection *section)
{
  g_autofree char *shown = NULL;

  nim_web_page_open_section (page, section->name);
  nim_web_page_add (page, "p", "heading", section->lesson);
  g_string_append (page->body, "<div class=\"scene\">\n");
  add_scene (page, section, 0, &shown);
  g_string_append (page->body, "</div>\n");
  for (guint i = 1; i < section->scenes->len && !is_too_large (page); i++) {
    open_step (page, section, i);
    add_scene (page, section, i, &shown);
    g_string_append (page->body, "</details>\n");
  }
  g_string_append (page->body, "</section>\n");
}

GBytes *
nim_handout_write_html (const NimHandout *handout, GCancellable *cancellable, GError **error)
{
  g_autoptr (NimWebPage) page = nim_web_page_new ();

  for (guint i = 0; i < handout->sections->len; i++) {
    add_section (page, handout->sections->pdata[i]);
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    if (is_too_large (page)) {
      nim_fail (error, NIM_ERROR_LIMIT,
                _ ("The limit for a web page is 64 MiB. Export the deck in parts."));
      return NULL;
    }
  }

  return nim_web_page_write (page, handout->title, handout->teaser);
}
