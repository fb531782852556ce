/* Small services that the pages share. */

#pragma once

#include <adwaita.h>

typedef enum {
  NIM_COMMAND_TOGGLE = 1 << 0, /* The action has a boolean state, which its owner sets. */
  NIM_COMMAND_FIRST = 1 << 1,  /* Its keys are taken before the focused widget sees them. */
} NimCommandFlags;

typedef struct {
  const char *name;
  GCallback run;    /* Given the widget and @argument. NULL if the caller adds the action itself. */
  const char *keys; /* As for gtk_shortcut_trigger_parse_string(); may be NULL. */
  NimCommandFlags flags;
  int argument; /* Tells apart the commands that share a function, such as the direction of a step.
                 */
} NimCommand;

/* Gives @widget a group of actions, whose keys work in the whole window while it is mapped. A
 * click on a button in it that has an action leaves the focus where it is, so the keys go on
 * working. The widget owns the group, and borrows @commands. */
GSimpleActionGroup *nim_widget_add_commands (GtkWidget *widget, const char *prefix,
                                             const NimCommand *commands, gsize n_commands);

/* Only the keys, for a widget that is given another's actions. */
void nim_widget_add_keys (GtkWidget *widget, const char *prefix, const NimCommand *commands,
                          gsize n_commands);

/* Has @on_key see each key before the children of @widget do. It is a handler for
 * GtkEventControllerKey::key-pressed, with @owner first. */
GtkEventController *nim_widget_catch_keys (GtkWidget *widget, GCallback on_key, gpointer owner);
/* Whether the event that @controller is handling comes from a finger. */
gboolean nim_event_is_touch (gpointer controller);

/* A list of these ends with no name. */
typedef struct {
  const char *name;
  gboolean on;
} NimActionState;

void nim_action_enable (GSimpleActionGroup *actions, const char *name, gboolean enabled);
void nim_actions_enable (GSimpleActionGroup *actions, const NimActionState *states);
void nim_action_set_state (GSimpleActionGroup *actions, const char *name, gboolean on);
/* Keeps the action @name enabled while the boolean @property of @model is true. */
void nim_actions_bind (GSimpleActionGroup *actions, const char *name, gpointer model,
                       const char *property);

/* The focus function for a container that overrides grab_focus. GTK's own would call that on Tab,
 * and so skip whatever stands before the widget that it picks. */
gboolean nim_widget_focus_children (GtkWidget *widget, GtkDirectionType direction);
/* The same, for a container that holds @list: the list is one stop for Tab, however long it is. */
gboolean nim_widget_focus_past_list (GtkWidget *widget, GtkListView *list,
                                     GtkDirectionType direction);

/* Gives @widget the focus if it is on screen, and nothing that is on screen has the focus. */
void nim_widget_rescue_focus (GtkWidget *widget);
/* Whether the keys of @widget's window belong to a text field or to an open menu. */
gboolean nim_widget_is_typing (GtkWidget *widget);

typedef void (*NimWidgetFunc) (GtkWidget *widget);

/* Calls @func once the coming frame has been laid out, unless @widget has gone by then. */
void nim_widget_after_layout (GtkWidget *widget, NimWidgetFunc func);

/* GTK has this only from 4.12 on. */
void nim_list_box_remove_all (GtkListBox *list);
/* For a short list that hides some of its rows: Page Up and Page Down go to its ends. GTK would let
 * them put the focus on a hidden row, where no key works any more. */
void nim_list_box_page_to_ends (GtkListBox *list);
/* For a list with a GtkSingleSelection. Selects a row and scrolls to it. If the focus is in the
 * list, it goes there too. */
void nim_list_view_select (GtkListView *list, guint index);
/* Gives a row its contents, and its name for a screen reader. */
void nim_list_item_fill (GtkListItem *item, GtkWidget *child, const char *name);

/* Fills the GtkPopoverMenu of @button with @menu when it first opens, which spares the time until
 * then. */
void nim_menu_button_fill_late (GtkMenuButton *button, GMenuModel *menu);
/* For a list of strings. GTK's own labels would make the window as wide as the chosen one. */
void nim_drop_down_let_shrink (GtkDropDown *drop_down);

/* Has a click on @actionable activate @action with the string @target. */
void nim_actionable_set (gpointer actionable, const char *action, const char *target);

/* Plain text that wraps, with the style class @style. */
GtkWidget *nim_label_new (const char *text, const char *style);

void nim_widget_set_css_class (GtkWidget *widget, const char *name, gboolean on);

/* What a screen reader calls @widget. */
void nim_accessible_set_name (gpointer widget, const char *name);
/* Sets both the tooltip and the accessible name. */
void nim_widget_take_name (GtkWidget *widget, char *name);
/* For notation and strips of values, which no language mirrors. It holds for all inside @widget. */
void nim_widget_keep_left_to_right (GtkWidget *widget);
