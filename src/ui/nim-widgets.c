#include "ui/nim-widgets.h"

#include <glib/gi18n.h>

#include "ui/nim-compat.h"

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

      g_signal_connect_object (action, "activate", command->run, widget, G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }
  }

  nim_widget_add_keys (widget, prefix, commands, n_commands);
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));
  return group;
}

static GSimpleAction *
find_action (GSimpleActionGroup *actions, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), name));
}

void
nim_actions_enable (GSimpleActionGroup *actions, const NimActionState *states)
{
  for (; states->name != NULL; states++)
    g_simple_action_set_enabled (find_action (actions, states->name), states->on);
}

void
nim_actions_set_states (GSimpleActionGroup *actions, const NimActionState *states)
{
  for (; states->name != NULL; states++)
    g_simple_action_set_state (find_action (actions, states->name),
                               g_variant_new_boolean (states->on));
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

gboolean
nim_show_buttons (GtkWidget *box, const char *names)
{
  GtkWidget *focus = gtk_widget_get_focus_child (box);

  for (GtkWidget *button = gtk_widget_get_first_child (box); button != NULL;
       button = gtk_widget_get_next_sibling (button)) {
    const char *action = gtk_actionable_get_action_name (GTK_ACTIONABLE (button));
    g_autofree char *padded = g_strconcat (" ", strchr (action, '.') + 1, " ", NULL);

    gtk_widget_set_visible (button, strstr (names, padded) != NULL);
  }

  return focus != NULL && gtk_widget_get_visible (focus) && gtk_widget_get_sensitive (focus);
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
nim_widget_take_name (GtkWidget *widget, char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_free (name);
}

/* The toasts that are on show or waiting. */
static GPtrArray *
get_toasts (AdwToastOverlay *overlay)
{
  GPtrArray *toasts = g_object_get_data (G_OBJECT (overlay), "nim-toasts");

  if (toasts == NULL) {
    toasts = g_ptr_array_new_with_free_func (g_object_unref);
    g_object_set_data_full (G_OBJECT (overlay), "nim-toasts", toasts,
                            (GDestroyNotify) g_ptr_array_unref);
  }
  return toasts;
}

static void
on_dismissed (AdwToastOverlay *overlay, AdwToast *toast)
{
  g_ptr_array_remove (get_toasts (overlay), toast);
}

static void
dismiss_toasts (AdwToastOverlay *overlay, gboolean lasting_too)
{
  GPtrArray *toasts = get_toasts (overlay);

  for (guint i = toasts->len; i-- > 0;) {
    if (lasting_too || adw_toast_get_timeout (toasts->pdata[i]) > 0)
      adw_toast_dismiss (toasts->pdata[i]);
  }
}

void
nim_toasts_dismiss (AdwToastOverlay *overlay)
{
  dismiss_toasts (overlay, TRUE);
}

static void
add_toast (AdwToastOverlay *overlay, const char *text, AdwToast *toast)
{
  dismiss_toasts (overlay, FALSE);
  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                                   "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                                   "max-width-chars", 60, "xalign", 0.0, NULL));
  g_ptr_array_add (get_toasts (overlay), g_object_ref (toast));
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  adw_toast_overlay_add_toast (overlay, toast);
  nim_announce (GTK_WIDGET (overlay), text);
}

void
nim_toast (AdwToastOverlay *overlay, const char *text)
{
  nim_toast_with_button (overlay, text, NULL, NULL);
}

void
nim_toast_with_button (AdwToastOverlay *overlay, const char *text, const char *button,
                       const char *action)
{
  add_toast (overlay, text,
             g_object_new (ADW_TYPE_TOAST, "button-label", button, "action-name", action, "timeout",
                           4, NULL));
}

void
nim_toast_problem (AdwToastOverlay *overlay, const char *summary, const GError *cause)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GPtrArray *toasts = get_toasts (overlay);

  /* Translators: what went wrong, and then why. */
  g_string_printf (text, _ ("%s. %s"), summary, cause->message);
  /* It joins one that is still on show, instead of waiting unseen behind it. Giving it a higher
   * priority would trip an assertion in libadwaita 1.2. */
  if (toasts->len > 0 && adw_toast_get_timeout (toasts->pdata[0]) == 0) {
    const char *earlier =
        gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toasts->pdata[0])));

    if (strstr (earlier, text->str) == NULL)
      g_string_append_printf (text, "\n%.*s", (int) strcspn (earlier, "\n"), earlier);
  }

  nim_toasts_dismiss (overlay);
  add_toast (overlay, text->str, g_object_new (ADW_TYPE_TOAST, "timeout", 0, NULL));
}
