/* All that an audience sees at one moment. Nothing private has a field here, so a view that is
 * given only screens cannot let it out. Whoever makes one fills it in; once shared it does not
 * change. */

#pragma once

#include "draw/nim-chart.h"
#include "frame/nim-step.h"
#include "learn/nim-attempt.h"

/* Any field but @step may be NULL. */
typedef struct {
  char *heading; /* What the talk is at, over the title. */
  char *status;  /* Such as "The last match wins". */
  NimStep *step;
  char *question;

  NimGrid *grid;
  NimChart *chart; /* In place of the grid and the step's frame. */
} NimScreen;

NimScreen *nim_screen_new (NimStep *step);
NimScreen *nim_screen_ref (NimScreen *self);
void nim_screen_unref (NimScreen *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimScreen, nim_screen_unref)
