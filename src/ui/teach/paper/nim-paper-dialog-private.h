/* What the two files of NimPaperDialog share, and keep from its subclasses. */

#pragma once

#include "ui/teach/paper/nim-paper-dialog.h"
#include "ui/teach/paper/nim-preview.h"

typedef struct {
  AdwToastOverlay *problems;
  GtkWidget *panes;
  NimPreview *preview;
  GtkScrolledWindow *options;
  GtkWidget *spinner;
  GtkWidget *print;
  GtkWidget *save;

  AdwToastOverlay *toasts; /* Of the parent, which outlives the dialog. */
  GCancellable *work;      /* NULL unless pages or files are being made. */
  char *path;              /* The name that the person chose. */
  NimFileBatch *files;     /* They wait here to be saved. */
  char *name;
  NimFormat format;
} NimPaperDialogPrivate;

NimPaperDialogPrivate *nim_paper_dialog_get_private (NimPaperDialog *self);
/* Ends what nim_paper_dialog_start_work() began. */
void nim_paper_dialog_finish_work (NimPaperDialog *self);

/* In nim-paper-dialog-save.c: the action "dialog.save". */
void nim_paper_dialog_save (GtkWidget *widget, const char *action, GVariant *parameter);
