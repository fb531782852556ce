/* The "paper" actions of a window: export, print, worksheet, copy-picture, copy-notation and
 * copy-explanation. */

#pragma once

#include <adwaita.h>

#include "ui/nim-activity.h"

/* Fills in @subject, which starts empty. */
typedef void (*NimSubjectFinder) (GtkWidget *window, NimSubject *subject);

void nim_paper_add_actions (GtkWidget *window, AdwToastOverlay *toasts, NimSubjectFinder find);
