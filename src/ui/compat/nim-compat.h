/* Everything that is done differently on old and new versions of GTK and libadwaita. */

#pragma once

#include <adwaita.h>

/* Has a screen reader say @text. Most callers want nim_announce(). */
void nim_speak_now (GtkRoot *root, const char *text);
/* For a page that code has added to its stack. */
void nim_view_stack_page_adopt_child (AdwViewStackPage *page);

/* Works round what GTK tells a screen reader wrongly, and names each icon button by its tooltip, as
 * later versions do. Call it once, before any window. */
void nim_mend_accessibility (void);

/* Makes @toast, which has a custom title, safe to dismiss at any moment. Call it before anything
 * else connects to the toast. */
void nim_mend_toast (AdwToast *toast);

void nim_show_about (GtkWindow *parent);

/* Asks whether to save. @answered is not called if the person cancels. */
void nim_ask_to_save (GtkWidget *owner, const char *text,
                      void (*answered) (GtkWidget *owner, gboolean save));
/* Asks whether to replace files. @replace is not called if the person cancels. */
void nim_ask_to_replace (GtkWidget *owner, const char *text, void (*replace) (GtkWidget *owner));

typedef void (*NimFileChosen) (GtkWidget *owner, GFile *file);

/* Asks for a file that matches @filter. @chosen is not called if the person cancels. */
void nim_choose_file (GtkWidget *owner, const char *title, GtkFileFilter *filter,
                      NimFileChosen chosen);
/* Asks where to save a file, and suggests @name. */
void nim_choose_destination (GtkWidget *owner, const char *title, const char *name,
                             NimFileChosen chosen);
