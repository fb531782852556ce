/* The "paper" actions of a window: export, print, worksheet, copy-picture, copy-notation and
 * copy-explanation. */

#pragma once

#include <adwaita.h>

#include "frame/nim-step.h"
#include "teach/deck/nim-slide.h"

/* What the window has on show. Each field is owned, and is NULL if there is no such thing. */
typedef struct {
  NimPosition *position;
  char *title;       /* The position's, where it comes from a deck. */
  NimStep *step;     /* The picture and the words that are on the screen. */
  GPtrArray *slides; /* The NimSlide of the open deck. */
  char *deck_name;
  gboolean is_chart; /* The Explore page, which has no position, and exports its own picture. */
} NimSubject;

void nim_subject_clear (NimSubject *self);
/* Its position, with the title and the note that the deck has for it. */
NimSlide *nim_subject_dup_slide (const NimSubject *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NimSubject, nim_subject_clear)

/* Fills in @subject, which starts empty. */
typedef void (*NimSubjectFinder) (GtkWidget *window, NimSubject *subject);

void nim_paper_add_actions (GtkWidget *window, AdwToastOverlay *toasts, NimSubjectFinder find);
