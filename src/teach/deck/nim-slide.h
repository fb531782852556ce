/* One entry of a deck, with its title, its words for the audience and its note. A line that could
 * not be read is a slide too, so that saving keeps it.
 *
 * Whoever makes a slide fills it in; once it is shared it does not change. */

#pragma once

#include "play/nim-game.h"
#include "teach/deck/nim-paragraph.h"
#include "teach/deck/nim-reference.h"

typedef enum {
  NIM_SLIDE_POSITION, /* With its moves, if it is a saved game. */
  NIM_SLIDE_WORDS,
  NIM_SLIDE_LESSON,
  NIM_SLIDE_RESULT,
  NIM_SLIDE_VALUES,
  NIM_SLIDE_GRAPH,
  NIM_N_SLIDE_KINDS,
} NimSlideKind;

/* What a talk goes through after the question. A result has its proof only with every step. */
typedef enum {
  NIM_REVEAL_STEPS,
  NIM_REVEAL_ANSWER, /* The winning moves, with no theory. */
  NIM_REVEAL_NOTHING,
} NimReveal;

#define NIM_TYPE_SLIDE (nim_slide_get_type ())
G_DECLARE_FINAL_TYPE (NimSlide, nim_slide, NIM, SLIDE, GObject)

struct _NimSlide {
  GObject parent_instance;

  NimSlideKind kind;
  char *typed; /* What it shows, as that was written after the kind's keyword. */

  /* Unless there is a problem, one of these is what @typed names. A slide of words has none. */
  NimPosition *position; /* Also that of a graph. */
  NimReference reference;
  const NimResult *result;
  NimRule *rule;

  char *title;            /* One line; or NULL. */
  GPtrArray *paragraphs;  /* NimParagraph. */
  NimParagraph *question; /* In place of the usual one; or NULL. */
  char *note;             /* Private, and perhaps several lines; or NULL. */
  NimReveal reveal;

  GError *problem; /* Why it cannot be shown, and the place in @typed. */
  NimSpan where;
  gboolean is_held_back; /* @typed would be misread on a line of its own. */
  const char *remark;    /* Why the position differs from @typed; or NULL. */
  guint line;            /* In the file, from 1; or 0. */

  GPtrArray *moves; /* NimMove, each legal after those before it; NULL unless it is a game. */
  guint played;     /* How many of them are not undone. */
  NimOpponent opponent;
  NimPlayer starter;
};

NimSlide *nim_slide_new (NimPosition *position);
NimSlide *nim_slide_new_from_game (NimGame *game);
/* Reads @typed, and keeps the problem if there is one. */
NimSlide *nim_slide_new_from_text (const char *typed, guint max_rows);
/* The same for any kind. A lesson's path starts from @folder, which may be NULL. */
NimSlide *nim_slide_new_of_kind (NimSlideKind kind, const char *typed, GFile *folder);
/* For a deck in @folder, which may be NULL. Without a @page it is the whole lesson. */
NimSlide *nim_slide_new_from_lesson (const NimLesson *lesson, const NimPage *page, GFile *folder);
/* Holds @typed back from being read. Takes @problem, or if that is NULL asks for a position. */
NimSlide *nim_slide_new_unread (const char *typed, GError *problem);
/* What a person has typed as a position. It is held back if a deck would take it for something
 * else, such as a title, or if it has several lines. */
NimSlide *nim_slide_new_from_line (const char *line);
/* A copy with other words, which may be NULL or empty. */
NimSlide *nim_slide_with_words (NimSlide *self, const char *title, const char *note);
/* Whether @typed can be one more paragraph without passing the limits on a slide's text. */
gboolean nim_slide_check_room (const NimSlide *self, const char *typed, GError **error);
/* A copy with other words for the audience. Each line of @text is a paragraph. */
NimSlide *nim_slide_with_text (NimSlide *self, const char *text, const char *question);
/* A copy that shows what @other does, with its own words. */
NimSlide *nim_slide_with_subject (NimSlide *self, NimSlide *other);

/* Gives @self the moves of @game, if that is a saved game from the same position. */
void nim_slide_adopt_game (NimSlide *self, NimSlide *game);

/* The saved game; or for a plain position, a new game against @opponent. */
NimGame *nim_slide_create_game (NimSlide *self, NimOpponent opponent);
/* The title, or failing that what it shows, in short. */
char *nim_slide_dup_name (NimSlide *self);
/* The paragraphs that can be shown, one on each line; or NULL if there are none. */
char *nim_slide_dup_text (const NimSlide *self);
/* The same for all of them, as they were typed. It is never NULL. */
char *nim_slide_dup_typed_text (const NimSlide *self);
/* NULL if it has none that can be shown. */
const char *nim_slide_get_question (const NimSlide *self);
/* It is never NULL. */
const char *nim_slide_get_typed_question (const NimSlide *self);
/* Whether it, or any of its words, cannot be shown. */
gboolean nim_slide_has_problem (const NimSlide *self);
/* The paragraphs that have a problem, and then the question if that has. The slide owns them. */
GPtrArray *nim_slide_list_faults (const NimSlide *self);

/* The word that starts its line in a deck, without the @; or NULL for a position. */
const char *nim_slide_kind_get_keyword (NimSlideKind kind);
