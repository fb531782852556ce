/* What the dialogs for exports and worksheets share: a preview beside the subclass's "options"
 * widget, and saving and printing what it shows. All that is slow is done on another thread. */

#pragma once

#include <adwaita.h>

#include "teach/nim-printout.h"

#define NIM_TYPE_PAPER_DIALOG (nim_paper_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (NimPaperDialog, nim_paper_dialog, NIM, PAPER_DIALOG, AdwWindow)

struct _NimPaperDialogClass {
  AdwWindowClass parent_class;

  const char *help_page;
};

/* Cancels the work that is under way, and shows the dialog as busy. The result is borrowed. */
GCancellable *nim_paper_dialog_start_work (NimPaperDialog *self);
/* Previews a printout that was begun with that cancellable. */
void nim_paper_dialog_on_printout_ready (GObject *source, GAsyncResult *result, gpointer self);

/* The name to offer for saving, without its extension. */
void nim_paper_dialog_suggest_file (NimPaperDialog *self, const char *name, NimFormat format);
/* Leaves Print as the only thing to do. */
void nim_paper_dialog_offer_only_print (NimPaperDialog *self);

/* Shows it over the window of @toasts, where it will say what it has saved. */
void nim_paper_dialog_present (NimPaperDialog *self, AdwToastOverlay *toasts);
