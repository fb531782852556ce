/* The small pieces that the course and its modules are listed with. */

#pragma once

#include "learn/nim-progress.h"
#include "ui/board/nim-thumbnail.h"
#include "ui/nim-step-bar.h"

/* A flame, its outline, or a dot for what is still to do. It is only a picture. */
GtkWidget *nim_course_widgets_new_mark (NimFlame flame);
/* Such as "Two rows, done unaided", for a screen reader. */
char *nim_course_widgets_dup_name (const char *title, NimFlame flame);

/* Shows the lesson's own picture, or else that of its first page. */
void nim_course_widgets_show_lesson (NimThumbnail *thumbnail, const NimLesson *lesson);
/* A segment for each page, lit if it is done, and one for the check. @place is marked. */
void nim_course_widgets_show_steps (NimStepBar *bar, NimProgress *progress, const NimLesson *lesson,
                                    guint place);
