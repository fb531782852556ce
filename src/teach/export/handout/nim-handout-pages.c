#include "teach/export/handout/nim-handout-pages.h"

#include <glib/gi18n.h>

#include "base/nim-scripts.h"
#include "teach/export/handout/nim-plate.h"

#define TITLE_SIZE 28.0
#define HEADING_SIZE 17.0
#define TEXT_SIZE 13.5
#define GAP 6.0
#define PADDING 9.0
#define INDENT 24.0
#define PLATE_WIDTH 660.0
#define TALLEST_QUESTION 230.0
#define TALLEST_ANSWER 170.0
#define LARGEST_SCALE 0.75
#define LETTERS_IN_A_LINE 60

/* Writing is tried out first, to learn whether it should start on a new page. */
typedef struct {
  NimBooklet *booklet;
  gboolean is_trial;
  double height; /* Of all that a trial would have written. */
} Writer;

static void
skip (Writer *self, double height)
{
  *(self->is_trial ? &self->height : &self->booklet->y) += height;
}

static void
make_room (Writer *self, double height)
{
  if (!self->is_trial && nim_booklet_get_room (self->booklet) < height &&
      self->booklet->y > self->booklet->body.y)
    nim_booklet_turn_page (self->booklet);
}

/* Returns the height of the text, which is kept on one page. */
static double
write_passage (Writer *self, NimPassage passage, double indent)
{
  NimBooklet *booklet = self->booklet;
  g_autofree char *joined = NULL;
  double height;

  if (passage.text == NULL)
    return 0;

  joined = nim_scripts_join_formulas (passage.text);
  passage.text = joined;
  passage.width = booklet->body.width - 2 * indent;
  passage.size = passage.size > 0 ? passage.size : TEXT_SIZE;
  passage.has_scripts = TRUE;
  height = nim_passage_measure (&passage, booklet->pen.typesetter);
  make_room (self, height + GAP);
  if (!self->is_trial)
    nim_booklet_put_text (booklet, passage, booklet->body.x + indent, booklet->y);
  skip (self, height + GAP);
  return height;
}

static void
write_prose (Writer *self, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    if (**line == NIM_FORMULA_MARK)
      write_passage (self, (NimPassage){ *line + 1, .align = PANGO_ALIGN_CENTER }, 0);
    else
      write_passage (self, (NimPassage){ *line }, 0);
  }
}

static void
write_statement (Writer *self, const char *statement)
{
  NimBooklet *booklet = self->booklet;
  double height;

  skip (self, GAP);
  height = write_passage (self, (NimPassage){ statement }, PADDING) + 2 * GAP;
  if (!self->is_trial)
    nim_booklet_put_box (
        booklet, (NimBox){ booklet->body.x, booklet->y - height, booklet->body.width, height },
        TRUE);
  skip (self, GAP);
}

static void
draw_plate (const NimPen *pen, NimBox box, gconstpointer screen)
{
  g_auto (NimPlate) plate = nim_plate_paint (screen, pen->palette, PLATE_WIDTH);
  NimPen fitted = nim_pen_at (pen, box.x + box.width / 2, box.y);

  fitted.scale *= box.height / plate.bounds.height;
  fitted = nim_pen_at (&fitted, 0, -plate.bounds.y);
  nim_pen_copy_picture (&fitted, plate.picture, 1);
}

static void
write_plate (Writer *self, NimScreen *screen, double tallest)
{
  NimBooklet *booklet = self->booklet;
  g_auto (NimPlate) plate = nim_plate_paint (screen, booklet->palette, PLATE_WIDTH);
  /* A tall picture is given more room, before its text becomes too small to read. */
  double scale = CLAMP (tallest / plate.bounds.height, LARGEST_SCALE * 0.75, LARGEST_SCALE);
  double height = MIN (plate.bounds.height * MIN (scale, booklet->body.width / plate.bounds.width),
                       booklet->body.height);

  make_room (self, height);
  if (!self->is_trial)
    nim_booklet_put_drawing (
        booklet, (NimBox){ booklet->body.x, booklet->y, booklet->body.width, height }, draw_plate,
        nim_screen_ref (screen), (GDestroyNotify) nim_screen_unref);
  skip (self, height + 2 * GAP);
}

/* Short options share a line. */
static void
write_options (Writer *self, char **options)
{
  g_autofree char *line = g_strjoinv ("\u2003\u2003○\u2002", options);
  g_autofree char *list = g_strjoinv ("\n○\u2002", options);
  g_autofree char *text =
      g_strconcat ("○\u2002", g_utf8_strlen (line, -1) <= LETTERS_IN_A_LINE ? line : list, NULL);

  write_passage (self, (NimPassage){ text }, INDENT);
}

/* Once an answer has been given, what follows builds on it. But a proof can be read without. */
static gboolean
belongs_at_back (const NimSection *section, guint index)
{
  if (section->kind == NIM_SECTION_PROOF)
    return nim_section_get_scene (section, index)->is_answer;

  for (guint i = 0; i <= index; i++) {
    if (nim_section_get_scene (section, i)->is_answer)
      return TRUE;
  }
  return FALSE;
}

/* The last scene at the front, or at the back; or NULL if there is none. */
static const NimScene *
find_last (const NimSection *section, gboolean at_back)
{
  for (guint i = section->scenes->len; i > 0; i--) {
    if (belongs_at_back (section, i - 1) == at_back)
      return nim_section_get_scene (section, i - 1);
  }
  return NULL;
}

/* To save paper, the back has only a section's last picture, and only if that tells something new.
 */
static gboolean
needs_picture (const NimSection *section, const NimScene *scene, gboolean at_back)
{
  const NimScreen *asked = find_last (section, FALSE)->screen;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  if (!nim_screen_has_picture (scene->screen))
    return FALSE;
  if (!at_back)
    return scene->screen == asked || scene->screen->question != NULL;
  if (scene != find_last (section, TRUE))
    return FALSE;

  before = nim_plate_speak (asked);
  after = nim_plate_speak (scene->screen);
  return !g_str_equal (before, after);
}

static void
write_scene (Writer *self, const NimSection *section, guint index, gboolean at_back)
{
  const NimScene *scene = nim_section_get_scene (section, index);
  NimSceneWords words = nim_section_get_words (section, index);

  if (at_back && section->kind == NIM_SECTION_PROOF)
    write_passage (self,
                   (NimPassage){ nim_section_get_words (section, index - 1).text, .dim = TRUE }, 0);
  if (index > 0)
    write_passage (self, (NimPassage){ words.title, .bold = TRUE }, 0);
  if (words.statement != NULL)
    write_statement (self, words.statement);
  write_prose (self, words.text);
  if (needs_picture (section, scene, at_back))
    write_plate (self, scene->screen, at_back ? TALLEST_ANSWER : TALLEST_QUESTION);
  write_passage (self, (NimPassage){ words.question, .bold = TRUE }, 0);
  if (!at_back && scene->screen->choices != NULL)
    write_options (self, scene->screen->choices);
}

/* Keeps each scene on one page if it can, and the section's heading with the first. */
static void
write_section (Writer *self, const NimSection *section, guint number, gboolean at_back)
{
  const char *title = nim_section_get_words (section, 0).title;
  g_autofree char *heading = g_strdup_printf ("%u.\u2002%s", number, title != NULL ? title : "");
  NimPassage waiting = { heading, .size = HEADING_SIZE, .bold = TRUE };

  for (guint i = 0; i < section->scenes->len; i++) {
    Writer trial = { self->booklet, TRUE };

    if (belongs_at_back (section, i) != at_back)
      continue;

    write_passage (&trial, waiting, 0);
    write_scene (&trial, section, i, at_back);
    make_room (self, MIN (trial.height, self->booklet->body.height * 0.6));
    write_passage (self, waiting, 0);
    write_scene (self, section, i, at_back);
    waiting.text = NULL;
    skip (self, GAP / 2);
  }
  skip (self, 2 * GAP);
}

static void
start_section (Writer *self, const char *title, const char *teaser)
{
  nim_booklet_start_section (self->booklet, title, self->booklet->title);
  write_passage (self, (NimPassage){ title, .size = TITLE_SIZE, .bold = TRUE }, 0);
  write_passage (self, (NimPassage){ teaser, .dim = TRUE }, 0);
  skip (self, 2 * GAP);
}

NimBooklet *
nim_handout_pages_new (const NimHandout *handout, NimPaperSize size)
{
  Writer writer = { nim_booklet_new (handout->title, size) };
  gboolean has_answers = FALSE;

  /* Lessons speak of their colours. */
  writer.booklet->palette = nim_palette_get_for_paper (FALSE);
  start_section (&writer, handout->title, handout->teaser);
  for (guint i = 0; i < handout->sections->len; i++)
    write_section (&writer, handout->sections->pdata[i], i + 1, FALSE);

  for (guint i = 0; i < handout->sections->len; i++) {
    if (find_last (handout->sections->pdata[i], TRUE) == NULL)
      continue;
    if (!has_answers)
      start_section (&writer, _ ("Answers"), handout->title);
    has_answers = TRUE;
    write_section (&writer, handout->sections->pdata[i], i + 1, TRUE);
  }
  return writer.booklet;
}
