#pragma once

#include "ui/nim-step-bar.h"
#include "ui/play/nim-position-entry.h"
#include "ui/teach/talk/nim-console.h"
#include "ui/teach/talk/nim-projector.h"
#include "ui/teach/talk/nim-stage.h"

struct _NimConsole {
  GtkBox parent_instance;

  GtkWidget *header;
  AdwWindowTitle *title;
  GtkLabel *clock;
  GtkWidget *blank;
  GtkWidget *freeze;
  GtkLabel *warning;
  GtkWidget *desk;
  NimStage *stage;
  GtkWidget *remote; /* The buttons over the picture, where there is no console. */
  NimStepBar *progress;
  NimPositionEntry *entry;
  GtkBox *cards;
  GtkListView *list;
  GtkSingleSelection *selection;

  NimTalk *talk;
  NimProjector *projector;
  NimStage *audience; /* Weak; NULL while there is no such window. */
  GSimpleActionGroup *actions;
  char *announced;
  gint64 started;
  guint clock_timer;
  guint remote_timer;
  graphene_point_t pointer;
};

static inline gboolean
nim_console_is_arranged (NimConsole *self, NimArrangement arrangement)
{
  return self->projector != NULL && nim_projector_get_arrangement (self->projector) == arrangement;
}

/* Whether the audience may be looking at the speaker's own window. */
gboolean nim_console_is_watched (NimConsole *self);

/* In nim-console-actions.c. */
void nim_console_init_actions (NimConsole *self);
void nim_console_update_actions (NimConsole *self);
/* Makes every key do in @audience what it does on the console, and closing it end the talk. */
void nim_console_listen_to (NimConsole *self, GtkWindow *audience);
