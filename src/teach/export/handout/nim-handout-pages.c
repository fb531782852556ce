#include "teach/export/handout/nim-handout-pages.h"

#include <glib/gi18n.h>

#include "base/nim-scripts.h"
#include "base/nim-text.h"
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

  passage.text = joined = nim_scripts_join_formulas (passage.text);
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
  g_auto (NimPlate) plate = nim_plate_paint (screen, booklet->pen.palette, PLATE_WIDTH);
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

static void
write_options (Writer *self, char **options)
{
  for (guint i = 0; options != NULL && options[i] != NULL; i++) {
    g_autofree char *text = g_strconcat ("○\u2002", options[i], NULL);

    write_passage (self, (NimPassage){ text }, INDENT);
  }
}

/* The index of the first scene that belongs at the back. */
static guint
find_answer (const NimSection *section)
{
  guint index = 1;

  while (index < section->scenes->len && !nim_section_get_scene (section, index)->is_answer)
    index++;
  return index;
}

/* The scenes from @first up to @end. Only the last has its picture, question and options. */
static void
write_scenes (Writer *self, const NimSection *section, guint number, guint first, guint end)
{
  g_autofree char *heading = g_strdup_printf ("%u.\u2002%s", number, section->name);
  NimScreen *last = nim_section_get_scene (section, end - 1)->screen;

  write_passage (self, (NimPassage){ heading, .size = HEADING_SIZE, .bold = TRUE }, 0);
  for (guint i = first; i < end; i++) {
    NimSceneWords words = nim_section_get_words (section, i);

    if (i > 0)
      write_passage (self, (NimPassage){ words.title, .bold = TRUE }, 0);
    if (words.statement != NULL)
      write_statement (self, words.statement);
    write_prose (self, words.text);
    if (i + 1 < end)
      write_passage (self, (NimPassage){ words.question, .dim = TRUE, .bold = TRUE }, 0);
  }

  if (nim_screen_has_picture (last))
    write_plate (self, last, first == 0 ? TALLEST_QUESTION : TALLEST_ANSWER);
  write_passage (self, (NimPassage){ last->question, .bold = TRUE }, 0);
  write_options (self, last->choices);
}

static void
write_together (Writer *self, const NimSection *section, guint number, guint first, guint end)
{
  Writer trial = { self->booklet, TRUE };

  write_scenes (&trial, section, number, first, end);
  make_room (self, MIN (trial.height, self->booklet->body.height / 2));
  write_scenes (self, section, number, first, end);
  skip (self, 3 * GAP);
}

static void
start_part (Writer *self, const char *title, const char *teaser)
{
  nim_booklet_start_part (self->booklet, title, self->booklet->title);
  write_passage (self, (NimPassage){ title, .size = TITLE_SIZE, .bold = TRUE }, 0);
  write_passage (self, (NimPassage){ teaser, .dim = TRUE }, 0);
  skip (self, 2 * GAP);
}

NimBooklet *
nim_handout_set_pages (const NimHandout *handout, NimPaperSize size)
{
  Writer writer = { nim_booklet_new (handout->title, size) };
  gboolean has_answers = FALSE;

  start_part (&writer, handout->title, handout->teaser);
  for (guint i = 0; i < handout->sections->len; i++)
    write_together (&writer, handout->sections->pdata[i], i + 1, 0,
                    find_answer (handout->sections->pdata[i]));

  for (guint i = 0; i < handout->sections->len; i++) {
    const NimSection *section = handout->sections->pdata[i];

    if (find_answer (section) == section->scenes->len)
      continue;
    if (!has_answers)
      start_part (&writer, _ ("Answers"), handout->title);
    has_answers = TRUE;
    write_together (&writer, section, i + 1, find_answer (section), section->scenes->len);
  }
  return writer.booklet;
}
