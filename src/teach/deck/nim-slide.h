/* One entry of a deck: a position with its title and note, and the moves of a game from it if it is
 * a saved game. A line that could not be read is a slide too, so that saving keeps it.
 *
 * Whoever makes a slide fills it in; once it is shared it does not change. */

#pragma once

#include "play/nim-game.h"

/* What a talk goes through after the question. */
typedef enum {
  NIM_REVEAL_STEPS,
  NIM_REVEAL_ANSWER, /* The winning moves, with no theory. */
  NIM_REVEAL_NOTHING,
} NimReveal;

#define NIM_TYPE_SLIDE (nim_slide_get_type ())
G_DECLARE_FINAL_TYPE (NimSlide, nim_slide, NIM, SLIDE, GObject)

struct _NimSlide {
  GObject parent_instance;

  NimPosition *position; /* NULL if @typed could not be read. */
  char *typed;           /* The position as it was written. */
  char *title;           /* One line; or NULL. */
  char *note;            /* Private, and perhaps several lines; or NULL. */

  NimReveal reveal;

  GError *problem; /* Why there is no position, and the place in @typed. */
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
/* Holds @typed back from being read. Takes @problem, or if that is NULL asks for a position. */
NimSlide *nim_slide_new_unread (const char *typed, GError *problem);
/* What a person has typed as a position. It is held back if a deck would take it for something
 * else, such as a title. */
NimSlide *nim_slide_new_from_line (const char *line);
/* A copy with other words, which may be NULL or empty. */
NimSlide *nim_slide_with_words (NimSlide *self, const char *title, const char *note);

/* Gives @self the moves of @game, if that is a saved game from the same position. */
void nim_slide_adopt_game (NimSlide *self, NimSlide *game);

/* The saved game; or for a plain position, a new game against @opponent. */
NimGame *nim_slide_create_game (NimSlide *self, NimOpponent opponent);
/* The title, or failing that the position in short. */
char *nim_slide_dup_name (NimSlide *self);
