#include "ui/nim-widgets.h"

static GtkShortcutController *
add_shortcuts (GtkWidget *widget, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_widget_add_controller (widget, controller);

  return GTK_SHORTCUT_CONTROLLER (controller);
}

void
nim_widget_add_keys (GtkWidget *widget, const char *prefix, const NimCommand *commands,
                     gsize n_commands)
{
  GtkShortcutController *first = add_shortcuts (widget, GTK_PHASE_CAPTURE);
  GtkShortcutController *last = add_shortcuts (widget, GTK_PHASE_BUBBLE);

  for (const NimCommand *command = commands; command < commands + n_commands; command++) {
    g_autofree char *name = g_strjoin (".", prefix, command->name, NULL);

    if (command->keys != NULL)
      gtk_shortcut_controller_add_shortcut (
          (command->flags & NIM_COMMAND_FIRST) != 0 ? first : last,
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (command->keys),
                            gtk_named_action_new (name)));
  }
}

static void
leave_focus_on_click (GtkWidget *widget)
{
  if (GTK_IS_ACTIONABLE (widget) &&
      gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) != NULL)
    gtk_widget_set_focus_on_click (widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    leave_focus_on_click (child);
}

static void
run_command (GtkWidget *widget, GVariant *parameter, GObject *action)
{
  const NimCommand *command = g_object_get_data (action, "nim-command");

  ((void (*) (GtkWidget *, int)) command->run) (widget, command->argument);
}

GSimpleActionGroup *
nim_widget_add_commands (GtkWidget *widget, const char *prefix, const NimCommand *commands,
                         gsize n_commands)
{
  GSimpleActionGroup *group = g_simple_action_group_new ();

  for (const NimCommand *command = commands; command < commands + n_commands; command++) {
    if (command->run != NULL) {
      g_autoptr (GSimpleAction) action =
          (command->flags & NIM_COMMAND_TOGGLE) != 0
              ? g_simple_action_new_stateful (command->name, NULL, g_variant_new_boolean (FALSE))
              : g_simple_action_new (command->name, NULL);

      g_object_set_data (G_OBJECT (action), "nim-command", (gpointer) command);
      g_signal_connect_object (action, "activate", G_CALLBACK (run_command), widget,
                               G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }
  }

  leave_focus_on_click (widget);
  nim_widget_add_keys (widget, prefix, commands, n_commands);
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));
  g_object_set_data_full (G_OBJECT (widget), prefix, group, g_object_unref);
  return group;
}

GtkEventController *
nim_widget_catch_keys (GtkWidget *widget, GCallback on_key, gpointer owner)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", on_key, owner, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, keys);
  return keys;
}

static GSimpleAction *
find_action (GSimpleActionGroup *actions, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), name));
}

void
nim_action_enable (GSimpleActionGroup *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (find_action (actions, name), enabled);
}

void
nim_actions_enable (GSimpleActionGroup *actions, const NimActionState *states)
{
  for (; states->name != NULL; states++)
    nim_action_enable (actions, states->name, states->on);
}

void
nim_action_set_state (GSimpleActionGroup *actions, const char *name, gboolean on)
{
  g_simple_action_set_state (find_action (actions, name), g_variant_new_boolean (on));
}

void
nim_actions_bind (GSimpleActionGroup *actions, const char *name, gpointer model,
                  const char *property)
{
  g_object_bind_property (model, property, find_action (actions, name), "enabled",
                          G_BINDING_SYNC_CREATE);
}

gboolean
nim_widget_focus_children (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward =
      direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    child = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);

  return child != NULL;
}

static void
on_move_cursor (GtkListBox *list, GtkMovementStep step, int count, gboolean extend, gboolean modify)
{
  if (step == GTK_MOVEMENT_PAGES) {
    g_signal_stop_emission_by_name (list, "move-cursor");
    g_signal_emit_by_name (list, "move-cursor", GTK_MOVEMENT_BUFFER_ENDS, count, extend, modify);
  }
}

void
nim_list_box_page_to_ends (GtkListBox *list)
{
  g_signal_connect (list, "move-cursor", G_CALLBACK (on_move_cursor), NULL);
}

static gboolean
has_focus_within (GtkListView *list)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (list));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (list));
}

/* A list keeps its focus apart from its selection, but the keys act on what is selected. */
static void
focus_selected (GtkListView *list)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (list)); row != NULL;
       row = gtk_widget_get_next_sibling (row)) {
    if ((gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED) != 0 &&
        gtk_widget_get_child_visible (row))
      gtk_widget_grab_focus (row);
  }
}

gboolean
nim_widget_focus_past_list (GtkWidget *widget, GtkListView *list, GtkDirectionType direction)
{
  gboolean tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
  gboolean moved;

  gtk_widget_set_can_focus (GTK_WIDGET (list), !tab || !has_focus_within (list));
  moved = nim_widget_focus_children (widget, direction);
  gtk_widget_set_can_focus (GTK_WIDGET (list), TRUE);
  if (moved && tab && has_focus_within (list))
    focus_selected (list);

  return moved;
}

static gboolean
on_frame_after (GtkWidget *widget, GdkFrameClock *clock, gpointer func)
{
  ((NimWidgetFunc) func) (widget);
  return G_SOURCE_REMOVE;
}

static gboolean
on_coming_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer func)
{
  gtk_widget_add_tick_callback (widget, on_frame_after, func, NULL);
  return G_SOURCE_REMOVE;
}

void
nim_widget_after_layout (GtkWidget *widget, NimWidgetFunc func)
{
  gtk_widget_add_tick_callback (widget, on_coming_frame, func, NULL);
}

static void
scroll_to_selected (GtkWidget *widget)
{
  GtkListView *list = GTK_LIST_VIEW (widget);
  guint index =
      gtk_single_selection_get_selected (GTK_SINGLE_SELECTION (gtk_list_view_get_model (list)));

  /* A list that is scrolled before it has a size shows the wrong rows. */
  if (gtk_widget_get_height (widget) == 0)
    return;

  if (index != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (widget, "list.scroll-to-item", "u", index);
  if (has_focus_within (list))
    focus_selected (list);
}

void
nim_list_view_select (GtkListView *list, guint index)
{
  gtk_selection_model_select_item (gtk_list_view_get_model (list), index, TRUE);
  scroll_to_selected (GTK_WIDGET (list));
  /* A new row has no height yet. */
  nim_widget_after_layout (GTK_WIDGET (list), scroll_to_selected);
}

void
nim_list_item_fill (GtkListItem *item, GtkWidget *child, const char *name)
{
  gtk_list_item_set_child (item, child);
  nim_accessible_set_name (gtk_widget_get_parent (child), name);
}

static void
set_up_title (GtkListItemFactory *factory, GtkListItem *item, gpointer in_list)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "width-chars",
                                               in_list != NULL ? 30 : 4, "max-width-chars",
                                               in_list != NULL ? 44 : 4, "hexpand", TRUE, NULL));
}

/* A row is bound again as the pointer enters it, so this must keep the label that is there. */
static void
bind_title (GtkListItemFactory *factory, GtkListItem *item, gpointer in_list)
{
  const char *title = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *label = gtk_list_item_get_child (item);
  GtkWidget *button = in_list == NULL ? gtk_widget_get_ancestor (label, GTK_TYPE_BUTTON) : NULL;

  gtk_label_set_text (GTK_LABEL (label), title);
  nim_accessible_set_name (gtk_widget_get_parent (label), title);
  if (button != NULL)
    nim_accessible_set_name (button, title);
}

void
nim_drop_down_let_shrink (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) shown = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkListItemFactory) listed = gtk_signal_list_item_factory_new ();

  g_signal_connect (shown, "setup", G_CALLBACK (set_up_title), NULL);
  g_signal_connect (listed, "setup", G_CALLBACK (set_up_title), listed);
  g_signal_connect (shown, "bind", G_CALLBACK (bind_title), NULL);
  g_signal_connect (listed, "bind", G_CALLBACK (bind_title), listed);
  g_object_set (drop_down, "factory", shown, "list-factory", listed, NULL);
}

void
nim_widget_rescue_focus (GtkWidget *widget)
{
  GtkWidget *focus;

  if (!gtk_widget_get_mapped (widget))
    return;

  focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (focus == NULL || !gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (widget);
}

gboolean
nim_widget_is_typing (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus != NULL &&
         (GTK_IS_EDITABLE (focus) || GTK_IS_POPOVER (gtk_widget_get_native (focus)));
}

static void
fill_menu (GtkMenuButton *button, gpointer menu)
{
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)), menu);
}

void
nim_menu_button_fill_late (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, fill_menu, g_object_ref (menu), g_object_unref);
}

GtkWidget *
nim_label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

void
nim_widget_set_css_class (GtkWidget *widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
nim_accessible_set_name (gpointer widget, const char *name)
{
  /* A button's own label would count for more. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
nim_widget_take_name (GtkWidget *widget, char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  nim_accessible_set_name (widget, name);
  g_free (name);
}

void
nim_widget_keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    nim_widget_keep_left_to_right (child);
}

gboolean
nim_event_is_touch (gpointer controller)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);

  return device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN;
}

void
nim_list_box_remove_all (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

void
nim_actionable_set (gpointer actionable, const char *action, const char *target)
{
  gtk_actionable_set_action_target (actionable, "s", target);
  gtk_actionable_set_action_name (actionable, action);
}
