/* All that an audience sees at one moment. Nothing private has a field here, so a view that is
 * given only screens cannot let it out. Whoever makes one fills it in; once shared it does not
 * change. */

#pragma once

#include "draw/nim-chart.h"
#include "draw/nim-slide-layout.h"
#include "frame/nim-step.h"

/* Any field but @step may be NULL. The words are as in a NimSlideText. */
typedef struct {
  char *heading; /* What the talk is at, over the title. */
  char *status;  /* Such as "The last match wins". */
  char *statement;
  NimStep *step;
  char *question;

  GStrv choices;
  guint picked;      /* The number of the room's choice, from 1; or 0 until it has chosen. */
  gboolean is_right; /* Whether that was right. It says nothing of the other choices. */

  NimGrid *grid;
  NimChart *chart; /* In place of the grid and the step's frame. */
} NimScreen;

/* Takes @step. */
NimScreen *nim_screen_new (NimStep *step);
/* A copy of @self with another step, which it takes. */
NimScreen *nim_screen_new_like (const NimScreen *self, NimStep *step);
NimScreen *nim_screen_ref (NimScreen *self);
void nim_screen_unref (NimScreen *self);

/* An array that owns its screens. */
GPtrArray *nim_screens_new (void);

gboolean nim_screen_has_picture (const NimScreen *self);
/* All its words but the heading and the status, to be read aloud. */
char *nim_screen_dup_speech (const NimScreen *self);
/* Its chart or its grid in words, which the caller frees; or NULL. */
char *nim_screen_speak_drawing (const NimScreen *self);

/* The number of the choice that the key @digit stands for; or 0. */
guint nim_screen_find_choice (const NimScreen *self, guint digit);

/* Its words, which are still to be arranged. */
NimSlideLayout *nim_screen_new_layout (const NimScreen *self);
/* Shares the picture of @layout between the step's frame and the grid or the chart. */
void nim_screen_place_pictures (const NimScreen *self, const NimSlideLayout *layout, NimBox *frame,
                                NimBox *drawing);
/* The size of the smallest text in the frame. A few rows leave room for more than the unit. */
double nim_screen_choose_font (const NimScreen *self, const NimSlideLayout *layout);
/* Paints the grid or the chart. No text is smaller than @unit. */
void nim_screen_paint_drawing (const NimScreen *self, const NimPen *pen, double width,
                               double height, double unit);
/* Paints all of it for paper, but for the felt. */
void nim_screen_paint (const NimScreen *self, const NimPen *pen, double width, double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimScreen, nim_screen_unref)
