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
  GtkMenuButton *menu;
  GtkWidget *blank;
  GtkWidget *freeze;
  GtkLabel *warning;
  GtkWidget *desk;
  NimStage *stage;
  GtkWidget *remote; /* The buttons over the picture, where there is no console. */
  NimStepBar *progress;
  GtkLabel *keys; /* Says what the number keys do now. */
  GtkWidget *room_buttons;
  NimPositionEntry *entry;
  GtkBox *cards;
  GtkBox *ahead;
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

/* Whether they are, and it is blank or frozen. */
static inline gboolean
nim_console_is_held (NimConsole *self)
{
  return nim_console_is_watched (self) &&
         (nim_talk_is_blank (self->talk) || nim_talk_is_frozen (self->talk));
}

/* In nim-console-panel.c. */
void nim_console_init_panel (NimConsole *self);
void nim_console_update_panel (NimConsole *self);
/* Scrolls the list to the cue on show and the one after it. */
void nim_console_reveal_cue (NimConsole *self);

/* In nim-console-actions.c. */
/* Does nothing unless a choice with this @number is on show. */
void nim_console_pick (NimConsole *self, guint number);
void nim_console_init_actions (NimConsole *self);
void nim_console_update_actions (NimConsole *self);
/* Makes every key do in @audience what it does on the console, and closing it end the talk. */
void nim_console_listen_to (NimConsole *self, GtkWindow *audience);
