/* The words stand at the top, where no head hides them, and the picture and the choices share what
 * is left. Sizes are in units. */

#include "draw/nim-slide-layout.h"

#include <math.h>

#define LINES_IN_HEIGHT 30.0
#define LETTERS_IN_WIDTH 40.0

#define HEADING_SIZE 1.2
#define TITLE_SIZE 2.2
#define MODEST_TITLE_SIZE 1.7
#define TEXT_SIZE 1.45
#define LARGE_TEXT_SIZE 1.8 /* Where there is room. */
#define FEW_WORDS_SIZE 2.0
#define LONGEST_LARGE_STATEMENT 190
#define SHRINK 0.95
#define TINIEST 4.0 /* In pixels. */

/* In the size of a choice's text. */
#define BADGE_WIDTH 2.1
#define CARD_PADDING 0.36
#define CARD_GAP 0.35

static void
clear_words (gpointer words)
{
  g_free ((char *) ((NimSlideWords *) words)->passage.text);
}

static void
add_words (NimSlideLayout *self, NimWordsRole role, const char *text, guint number)
{
  gboolean is_formula = text != NULL && *text == NIM_FORMULA_MARK;
  gboolean stands_out = is_formula || (role == NIM_WORDS_CHOICE && !self->has_badges);
  NimSlideWords words = { role, .number = number };

  if (text == NULL || *text == '\0')
    return;

  words.passage = (NimPassage){
    .text = g_strdup (is_formula ? text + 1 : text),
    .bold = stands_out || role == NIM_WORDS_TITLE || role == NIM_WORDS_QUESTION,
    .align = stands_out ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT,
    .max_lines = role >= NIM_WORDS_HEADING,
    .keeps_phrases = role < NIM_WORDS_CHOICE,
    .has_scripts = TRUE,
  };
  g_array_append_val (self->words, words);
}

gboolean
nim_slide_layout_are_digits (char **choices)
{
  for (guint i = 0; choices[i] != NULL; i++) {
    if (!g_ascii_isdigit (choices[i][0]) || choices[i][1] != '\0')
      return FALSE;
  }
  return TRUE;
}

NimSlideLayout *
nim_slide_layout_new (const NimSlideText *text)
{
  NimSlideLayout *self = g_new0 (NimSlideLayout, 1);
  g_auto (GStrv) paragraphs = g_strsplit (text->text != NULL ? text->text : "", "\n", -1);

  self->words = g_array_new (FALSE, FALSE, sizeof (NimSlideWords));
  g_array_set_clear_func (self->words, clear_words);
  self->picked = text->picked;
  self->is_right = text->is_right;
  self->has_badges = text->choices != NULL && !nim_slide_layout_are_digits (text->choices);
  self->has_picture = text->has_picture;
  self->favours_picture = text->favours_picture;
  self->is_wide = text->is_wide;

  add_words (self, NIM_WORDS_TITLE, text->title, 0);
  add_words (self, NIM_WORDS_STATEMENT, text->statement, 0);
  for (guint i = 0; paragraphs[i] != NULL; i++)
    add_words (self, NIM_WORDS_PARAGRAPH, paragraphs[i], 0);
  add_words (self, NIM_WORDS_QUESTION, text->question, 0);
  for (guint i = 0; text->choices != NULL && text->choices[i] != NULL; i++)
    add_words (self, NIM_WORDS_CHOICE, text->choices[i], i + 1);
  add_words (self, NIM_WORDS_HEADING, text->heading, 0);
  add_words (self, NIM_WORDS_STATUS, text->status, 0);
  return self;
}

void
nim_slide_layout_free (NimSlideLayout *self)
{
  g_array_unref (self->words);
  g_free (self);
}

double
nim_slide_layout_choose_unit (double width, double height)
{
  return ceil (MIN (height / LINES_IN_HEIGHT, width / LETTERS_IN_WIDTH));
}

static NimSlideWords *
find_words (const NimSlideLayout *self, NimWordsRole role)
{
  for (guint i = 0; i < self->words->len; i++) {
    NimSlideWords *words = nim_slide_layout_get (self, i);

    if (words->role == role)
      return words;
  }
  return NULL;
}

/* Sets @words at the top of @box, and returns the height that they need. */
static double
set_words (NimSlideWords *words, NimBox box, double size, const NimPen *pen)
{
  words->passage.size = ceil (size);
  words->passage.width = MAX (floor (box.width), 1);
  words->box = (NimBox){ floor (box.x), floor (box.y), words->passage.width,
                         ceil (nim_passage_measure (&words->passage, pen->typesetter)) };
  return words->box.height;
}

/* The width of @words on one line. */
static double
measure_line (const NimSlideWords *words, double size, const NimPen *pen)
{
  NimPassage line = words->passage;
  int width;

  line.size = ceil (size);
  line.width = 0;
  pango_layout_get_pixel_size (nim_passage_get_layout (&line, pen->typesetter), &width, NULL);
  return width + 2;
}

/* These two place their words at the top of @page, and return the height that they take. */

static double
place_heading (NimSlideLayout *self, NimBox page, const NimPen *pen)
{
  NimSlideWords *heading = find_words (self, NIM_WORDS_HEADING);
  NimSlideWords *status = find_words (self, NIM_WORDS_STATUS);
  double size = self->unit * (self->favours_picture ? 1 : HEADING_SIZE);

  if (status != NULL) {
    double width = MIN (measure_line (status, size, pen), page.width);

    set_words (status, (NimBox){ page.x + page.width - width, page.y, width }, size, pen);
    page.width -= width + self->margin;
  }
  if (heading != NULL)
    set_words (heading, page, size, pen);
  return ceil (size * 1.25);
}

static double
place_title (NimSlideLayout *self, NimBox page, const NimPen *pen)
{
  NimSlideWords *title = find_words (self, NIM_WORDS_TITLE);
  double size = self->unit * (self->favours_picture ? MODEST_TITLE_SIZE : TITLE_SIZE);
  double room = floor (size * 1.35);
  double length;

  if (title == NULL)
    return room;

  /* A long title is set smaller before it takes a second line, and again before it takes more. */
  length = measure_line (title, size, pen);
  if (length > page.width)
    size = MAX (size * SHRINK * page.width / length, self->unit * TEXT_SIZE);
  while (set_words (title, page, size, pen) > self->unit * 4.2 && size > TINIEST)
    size *= SHRINK;
  room = MAX (title->box.height, room);
  title->box.y += floor ((room - title->box.height) / 2);
  return room;
}

static double
place_statement (NimSlideWords *words, NimBox page, double size, const NimPen *pen)
{
  double padding = floor (size * 0.4);
  NimBox inside = { page.x + 2 * padding, page.y + padding, page.width - 3 * padding };

  words->card = page;
  words->card.height = set_words (words, inside, size, pen) + 2 * padding;
  return words->card.height + floor (size * 0.3);
}

/* Sets the statement, the paragraphs and the question at @size, and returns their height. */
static double
place_body (NimSlideLayout *self, NimBox page, double size, const NimPen *pen)
{
  double gap = floor (size * (self->has_picture ? 0.15 : 0.5));
  double top = page.y;

  for (guint i = 0; i < self->words->len; i++) {
    NimSlideWords *words = nim_slide_layout_get (self, i);

    if (words->role == NIM_WORDS_STATEMENT) {
      /* A long one makes way for its proof, and keeps that size while the steps come and go. */
      gboolean is_long = find_words (self, NIM_WORDS_PARAGRAPH) != NULL &&
                         g_utf8_strlen (words->passage.text, -1) > LONGEST_LARGE_STATEMENT;

      page.y += gap + place_statement (words, page,
                                       is_long ? MIN (size, self->unit * TEXT_SIZE) : size, pen);
    } else if (words->role == NIM_WORDS_PARAGRAPH || words->role == NIM_WORDS_QUESTION) {
      page.y += gap + set_words (words, page, size, pen);
    }
  }
  return MAX (page.y - top - gap, 0);
}

/* Sets a choice at the top of @box, and returns the height of its card. */
static double
place_choice (NimSlideWords *words, NimBox box, double size, const NimPen *pen)
{
  double padding = floor (size * CARD_PADDING);
  double badge = words->passage.align == PANGO_ALIGN_LEFT ? floor (size * BADGE_WIDTH) : padding;

  set_words (words, (NimBox){ box.x + badge, box.y + padding, box.width - badge - padding }, size,
             pen);
  words->card = (NimBox){ box.x, box.y, box.width, words->box.height + 2 * padding };
  return words->card.height;
}

/* Returns the height of the column. */
static double
stack_choices (NimSlideLayout *self, NimBox box, double size, const NimPen *pen)
{
  double gap = floor (size * CARD_GAP);
  double top = box.y;

  for (guint i = 0; i < self->words->len; i++) {
    NimSlideWords *words = nim_slide_layout_get (self, i);

    if (words->role == NIM_WORDS_CHOICE)
      box.y += place_choice (words, box, size, pen) + gap;
  }
  return box.y - top - gap;
}

/* Returns the width of the widest card. */
static double
measure_choices (const NimSlideLayout *self, double size, const NimPen *pen, guint *count)
{
  double widest = 0;

  *count = 0;
  for (guint i = 0; i < self->words->len; i++) {
    NimSlideWords *words = nim_slide_layout_get (self, i);

    if (words->role == NIM_WORDS_CHOICE) {
      widest = MAX (widest, measure_line (words, size, pen));
      ++*count;
    }
  }
  return ceil (widest + size * ((self->has_badges ? BADGE_WIDTH : 0) + 2 * CARD_PADDING));
}

/* Sets the choices side by side at the top of @box, in cards of one height, and returns that. */
static double
line_up_choices (NimSlideLayout *self, NimBox box, guint count, double size, const NimPen *pen)
{
  double gap = floor (size * CARD_GAP);
  double height = 0;

  box.width = floor ((box.width + gap) / count) - gap;
  for (guint i = 0; i < self->words->len; i++) {
    NimSlideWords *words = nim_slide_layout_get (self, i);

    if (words->role == NIM_WORDS_CHOICE) {
      height = MAX (height, place_choice (words, box, size, pen));
      box.x += box.width + gap;
    }
  }

  for (guint i = 0; i < self->words->len; i++) {
    NimSlideWords *words = nim_slide_layout_get (self, i);

    if (words->role == NIM_WORDS_CHOICE) {
      words->box.y += floor ((height - words->card.height) / 2);
      words->card.height = height;
    }
  }
  return height;
}

/* The choices stand in a line under the picture or in a column beside it, as its shape and their
 * length allow. */
static void
place_choices (NimSlideLayout *self, NimBox room, const NimPen *pen)
{
  double size = self->unit * LARGE_TEXT_SIZE;
  guint count;
  double widest = measure_choices (self, size, pen, &count);
  gboolean is_tall = self->favours_picture && !self->is_wide && self->has_badges;
  double height;

  if (count == 0)
    return;
  if (self->is_wide || (self->has_picture && widest > room.width * 0.45)) {
    size = self->unit * TEXT_SIZE;
    widest = measure_choices (self, size, pen, &count);
  }

  height = line_up_choices (self, room, count, size, pen);
  if ((!is_tall && (widest + size * CARD_GAP) * count <= room.width * 0.85) ||
      (self->is_wide && height < size * 5)) {
    room.y += self->has_picture ? room.height - height : size;
    self->picture.height -=
        line_up_choices (self, room, count, size, pen) + floor (size * CARD_GAP);
    return;
  }

  if (self->has_picture) {
    double width = floor (MIN (widest, room.width * 0.56));

    room = (NimBox){ room.x + room.width - width, room.y, width, room.height };
    self->picture.width = room.x;
  }
  while ((height = stack_choices (self, room, size, pen)) > room.height && size > TINIEST)
    size *= SHRINK;
  room.y += floor (MIN ((room.height - height) / 2, self->has_picture ? room.height : size / 2));
  stack_choices (self, room, size, pen);
}

/* Room is kept for as many lines as most steps need, so that the picture keeps still. */
static double
find_kept_height (const NimSlideLayout *self, NimBox page)
{
  guint lines = page.width > self->unit * 45 ? 3 : 4;
  gboolean has_more =
      find_words (self, NIM_WORDS_STATEMENT) != NULL || find_words (self, NIM_WORDS_CHOICE) != NULL;

  if (!self->has_picture)
    return 0;
  if (self->favours_picture)
    return floor (self->unit * (lines + 0.1 + (has_more ? 2 : 0)));
  return floor (self->unit * TEXT_SIZE * 1.3 *
                (find_words (self, NIM_WORDS_CHOICE) != NULL ? 2 : lines));
}

static void
set_colors (NimSlideLayout *self, const NimPalette *palette)
{
  for (guint i = 0; i < self->words->len; i++) {
    NimSlideWords *words = nim_slide_layout_get (self, i);

    words->color = words->role == NIM_WORDS_QUESTION  ? palette->accent
                   : words->role >= NIM_WORDS_HEADING ? palette->dim
                                                      : palette->text;
  }
}

static NimBox
drop_top (NimBox box, double height)
{
  return (NimBox){ box.x, box.y + height, box.width, MAX (box.height - height, 1) };
}

/* Sets the body as large as it may be, and returns what it leaves of @page. */
static NimBox
fit_body (NimSlideLayout *self, NimBox page, const NimPen *pen)
{
  gboolean shares = self->has_picture || find_words (self, NIM_WORDS_CHOICE) != NULL;
  double size = self->unit * (shares ? TEXT_SIZE : LARGE_TEXT_SIZE);
  double kept = find_kept_height (self, page);
  double height;

  if (!shares &&
      (find_words (self, NIM_WORDS_STATEMENT) == NULL ||
       find_words (self, NIM_WORDS_PARAGRAPH) == NULL) &&
      place_body (self, page, self->unit * FEW_WORDS_SIZE, pen) < page.height * 0.8) {
    size = self->unit * FEW_WORDS_SIZE;
    page = drop_top (page, self->unit);
  }

  while (self->favours_picture && size * SHRINK > self->unit &&
         place_body (self, page, size, pen) > kept)
    size *= SHRINK;
  while ((height = place_body (self, page, size, pen)) > page.height * (shares ? 0.6 : 1) &&
         size > TINIEST)
    size *= SHRINK;
  return drop_top (page, MAX (height, kept) + floor (self->unit / 4));
}

void
nim_slide_layout_arrange (NimSlideLayout *self, double width, double height, double unit,
                          const NimPen *pen)
{
  double margin = floor (unit * 1.2);
  NimBox page = { margin, floor (margin / 2), MAX (width - 2 * margin, 1), height - margin };

  self->unit = unit;
  self->margin = margin;
  set_colors (self, pen->palette);
  page = drop_top (page, place_heading (self, page, pen));
  page =
      drop_top (page, place_title (self, page, pen) + (self->has_picture ? 0 : floor (unit / 2)));
  page = fit_body (self, page, pen);

  self->picture = (NimBox){ 0, page.y, width, page.height };
  place_choices (self, page, pen);
  self->picture.height = MAX (self->picture.height, 1);
}

guint
nim_slide_layout_find_choice (const NimSlideLayout *self, double x, double y)
{
  for (guint i = 0; i < self->words->len; i++) {
    NimSlideWords *words = nim_slide_layout_get (self, i);
    NimBox card = words->card;

    if (words->role == NIM_WORDS_CHOICE && x >= card.x && x < card.x + card.width && y >= card.y &&
        y < card.y + card.height)
      return words->number;
  }
  return 0;
}
