/* The "paper" actions of a window: export, print, worksheet, copy-picture, copy-notation and
 * copy-explanation. */

#pragma once

#include <adwaita.h>

#include "core/nim-step.h"

/* What the window has on show. Each field is owned, and is NULL if there is no such thing. */
typedef struct {
  NimPosition *position;
  char *title;       /* The position's, where it comes from a deck. */
  NimStep *step;     /* The picture and the words that are on the screen. */
  GPtrArray *slides; /* The NimSlide of the open deck. */
  char *deck_name;
} NimSubject;

/* Fills in @subject, which starts empty. */
typedef void (*NimSubjectFinder) (GtkWidget *window, NimSubject *subject);

void nim_paper_add_actions (GtkWidget *window, AdwToastOverlay *toasts, NimSubjectFinder find);
