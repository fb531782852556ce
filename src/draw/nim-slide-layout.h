/* Where the words and the picture of a slide go. An export paints the words, and the projector puts
 * a label in the place of each, so that a screen reader can read it. */

#pragma once

#include "draw/nim-pen.h"

/* Starts a paragraph that is a formula, and is set in the middle. */
#define NIM_FORMULA_MARK '\t'

/* What a slide says, as plain text with the scripts of nim-scripts.h. Any of it may be NULL. */
typedef struct {
  const char *heading; /* These two are small, and share a line over the title. */
  const char *status;
  const char *title;
  const char *statement; /* In a box. */
  const char *text;      /* A paragraph on each line. */
  const char *question;

  char **choices;    /* They are numbered from 1, unless they are digits themselves. */
  guint picked;      /* The number of the one that is marked; or 0. */
  gboolean is_right; /* Whether that mark is a tick. */

  gboolean has_picture;
  gboolean favours_picture; /* The words leave it all the height that they can spare. */
  gboolean is_wide;         /* It would rather have the choices under it than beside it. */
} NimSlideText;

typedef enum {
  NIM_WORDS_TITLE,
  NIM_WORDS_STATEMENT,
  NIM_WORDS_PARAGRAPH,
  NIM_WORDS_QUESTION,
  NIM_WORDS_CHOICE,
  NIM_WORDS_HEADING,
  NIM_WORDS_STATUS,
} NimWordsRole;

typedef struct {
  NimWordsRole role;
  NimPassage passage;
  guint number; /* Of a choice. */

  NimBox box;
  NimBox card; /* Around a statement or a choice. */
  NimColor color;
} NimSlideWords;

typedef struct {
  GArray *words; /* NimSlideWords, in the order of reading. */
  guint picked;
  gboolean is_right;
  gboolean has_badges; /* The choices show their numbers. */
  gboolean has_picture;
  gboolean favours_picture;
  gboolean is_wide;

  double unit; /* The size of the smallest text in the picture. */
  double margin;
  NimBox picture; /* It reaches the slide's edges. */
} NimSlideLayout;

/* Whether each of @choices is one digit. A number beside that would only confuse. */
gboolean nim_slide_layout_are_digits (char **choices);

/* Lists the words. They have no places until they are arranged. */
NimSlideLayout *nim_slide_layout_new (const NimSlideText *text);
void nim_slide_layout_free (NimSlideLayout *self);

static inline NimSlideWords *
nim_slide_layout_get (const NimSlideLayout *self, guint index)
{
  return &g_array_index (self->words, NimSlideWords, index);
}

/* The smallest text that the back row can read on a screen of this size. */
double nim_slide_layout_choose_unit (double width, double height);
/* @pen only measures. */
void nim_slide_layout_arrange (NimSlideLayout *self, double width, double height, double unit,
                               const NimPen *pen);
/* The number of the choice at a point; or 0. */
guint nim_slide_layout_find_choice (const NimSlideLayout *self, double x, double y);

/* What lies under the words: the statement's box, and the choices' cards with their numbers. */
void nim_slide_layout_paint_cards (const NimSlideLayout *self, const NimPen *pen);
/* Those, and the words. */
void nim_slide_layout_paint (const NimSlideLayout *self, const NimPen *pen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimSlideLayout, nim_slide_layout_free)
