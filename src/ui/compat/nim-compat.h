/* Everything that is done differently on old and new versions of GTK and libadwaita. */

#pragma once

#include <adwaita.h>

/* Whether the app is to open no file dialog, printer or other program, as under a random tester. */
gboolean nim_is_confined (void);

/* Has a screen reader say @text in a moment, each line as a sentence, if @widget is on show by
 * then. What several widgets say meanwhile is read in order; of each, only its latest words. */
void nim_announce (GtkWidget *widget, const char *text);

/* Works round what GTK tells a screen reader wrongly. Call it once, before any window. */
void nim_mend_accessibility (void);

/* Makes @toast, which has a custom title, safe to dismiss at any moment. Call it before anything
 * else connects to the toast. */
void nim_mend_toast (AdwToast *toast);

/* For a short list that hides some of its rows: Page Up and Page Down go to its ends. GTK would let
 * them put the focus on a hidden row, where no key works any more. */
void nim_mend_list (GtkListBox *list);

void nim_show_about (GtkWindow *parent);
void nim_show_shortcuts (GtkApplicationWindow *parent);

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
