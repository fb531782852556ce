/* What the window asks of whatever fills it: a page, a part of one, or the console of a talk. It is
 * a widget, and gtk_widget_grab_focus() on it gives the keys to the part that needs them. */

#pragma once

#include <gtk/gtk.h>

#include "teach/talk/nim-talk.h"

/* What is on screen, to be copied, exported, or added to the deck. Any field may be NULL. */
typedef struct {
  NimStep *step; /* The picture and its words. */
  NimPosition *position;
  char *title;       /* The position's, where it comes from a deck. */
  NimSlide *slide;   /* What to add to the deck, if that is more than the position. */
  gboolean is_chart; /* The picture is of values, and is exported from its own page. */
  gboolean is_notebook;
  NimLesson *lesson;     /* The one that is open. */
  const char *help_page; /* Not owned. */

  /* The window adds the open deck, whether or not it is on screen. */
  GPtrArray *slides;
  char *deck_name;
} NimSubject;

void nim_subject_clear (NimSubject *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NimSubject, nim_subject_clear)

#define NIM_TYPE_ACTIVITY (nim_activity_get_type ())
G_DECLARE_INTERFACE (NimActivity, nim_activity, NIM, ACTIVITY, GtkWidget)

/* Only the first function is required. */
struct _NimActivityInterface {
  GTypeInterface parent_iface;

  void (*describe) (NimActivity *self, NimSubject *subject);
  GtkWidget *(*get_header) (NimActivity *self);
  NimTalk *(*new_talk) (NimActivity *self, gboolean from_here, char **title);
  void (*catch_up) (NimActivity *self, NimTalk *talk);
};

/* Fills in @subject, which starts empty. Its position is by default that of its step. */
void nim_activity_describe (NimActivity *self, NimSubject *subject);
/* What a page puts at the start of the header bar while it is shown, or NULL. The page keeps it,
 * and changes what is in it as it likes. Its buttons find only the window's actions. */
GtkWidget *nim_activity_get_header (NimActivity *self);
/* A talk about what is on screen, or NULL if there is none. It may leave @title unset. */
NimTalk *nim_activity_new_talk (NimActivity *self, gboolean from_here, char **title);
/* Goes to where @talk was left, so that the next one can go on from there. */
void nim_activity_catch_up (NimActivity *self, NimTalk *talk);
