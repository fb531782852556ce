/* Makes up for what some versions of GTK do not tell a screen reader. */

#include <glib/gi18n.h>

#include "ui/compat/nim-compat.h"
#include "ui/nim-widgets.h"

#if GTK_CHECK_VERSION(4, 14, 0)

void
nim_speak_now (GtkRoot *root, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

/* Without this, a screen reader finds the visible page inside each hidden one before it. */
void
nim_view_stack_page_adopt_child (AdwViewStackPage *page)
{
  gtk_accessible_set_accessible_parent (GTK_ACCESSIBLE (adw_view_stack_page_get_child (page)),
                                        GTK_ACCESSIBLE (page), NULL);
}

#else

/* Before 4.14, Orca speaks nothing unasked but a change to the focused widget's description. The
 * change carries the words. Left in place, they would be read again with the widget's name. */
void
nim_speak_now (GtkRoot *root, const char *text)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus == NULL)
    return;
  /* An entry or a spin button stands for the text inside it. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);

  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                  -1);
}

void
nim_view_stack_page_adopt_child (AdwViewStackPage *page)
{
}

#endif

static void
repeat_focus (gpointer data)
{
  g_autoptr (GtkWidget) widget = data;

  if (gtk_widget_has_focus (widget)) {
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
    gtk_widget_grab_focus (widget);
  }
}

static void
set_name (gpointer widget, const char *name)
{
  if (name != NULL)
    nim_accessible_set_name (widget, name);
}

/* GTK 4.8 labels an icon button by its picture, so that Orca says "GtkImage". The button that
 * closes a toast has no tooltip. */
static void
name_by_tooltip (gpointer button)
{
  gtk_accessible_reset_relation (button, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (GTK_IS_BUTTON (button) &&
      g_strcmp0 (gtk_button_get_icon_name (button), "window-close-symbolic") == 0)
    set_name (button, _ ("Close"));
  set_name (button, gtk_widget_get_tooltip_text (button));
}

/* A menu or a list that drops down would go by the name of its class. */
static void
name_by_opener (GtkWidget *widget)
{
  GtkWidget *button = gtk_widget_get_ancestor (widget, GTK_TYPE_MENU_BUTTON);
  GtkWidget *row = gtk_widget_get_ancestor (widget, ADW_TYPE_COMBO_ROW);

  if (GTK_IS_POPOVER_MENU (widget) && button != NULL)
    set_name (widget, gtk_widget_get_tooltip_text (button));
  else if (GTK_IS_LIST_VIEW (widget) && row != NULL)
    set_name (widget, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
}

static gboolean
is_scenery (GtkAccessibleRole role)
{
  return role == GTK_ACCESSIBLE_ROLE_WIDGET || role == GTK_ACCESSIBLE_ROLE_IMG ||
         role == GTK_ACCESSIBLE_ROLE_SCROLLBAR || role == GTK_ACCESSIBLE_ROLE_TAB_LIST ||
         role == GTK_ACCESSIBLE_ROLE_LIST || role == GTK_ACCESSIBLE_ROLE_GRID ||
         role == GTK_ACCESSIBLE_ROLE_GRID_CELL;
}

/* GTK 4.8 speaks the name of its class for a picture, a scroll bar, a stack's page, and a widget
 * that only lays out others. It also repeats a tab's title for each of the layouts inside it. */
static void
hush_scenery (gpointer widget)
{
  gpointer parent = gtk_widget_get_parent (widget);
  GtkStackPage *page = GTK_IS_STACK (parent) ? gtk_stack_get_page (parent, widget) : NULL;

  if (page != NULL && gtk_stack_page_get_title (page) == NULL)
    set_name (page, "");
  if (GTK_IS_STACK (widget) &&
      gtk_accessible_get_accessible_role (parent) == GTK_ACCESSIBLE_ROLE_TAB)
    gtk_accessible_update_state (widget, GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  if (is_scenery (gtk_accessible_get_accessible_role (widget)) &&
      !gtk_test_accessible_has_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL) &&
      !gtk_test_accessible_has_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    set_name (widget, "");
}

static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);

  if ((GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (widget) != NULL) ||
      (GTK_IS_MENU_BUTTON (widget) && gtk_menu_button_get_icon_name (widget) != NULL))
    name_by_tooltip (widget);
  if (GTK_IS_POPOVER_MENU (widget) || GTK_IS_LIST_VIEW (widget))
    name_by_opener (widget);
  /* Following this to a child that is folded away makes GTK 4.8 complain when it unfolds. */
  if (GTK_IS_EXPANDER (widget))
    gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_CONTROLS);
  hush_scenery (widget);
  /* Orca is not told of a focus that was taken before now, and so hears nothing from it. */
  if (gtk_widget_has_focus (widget) && !GTK_IS_TEXT (widget))
    g_idle_add_once (repeat_focus, g_object_ref (widget));
  return TRUE;
}

/* In GTK 4.22 a menu item is labelled by a label that is hidden from screen readers, and so has no
 * name at all. */
static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);

  if (role != GTK_ACCESSIBLE_ROLE_MENU_ITEM && role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO &&
      role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX)
    return TRUE;

  while (child != NULL && !GTK_IS_LABEL (child))
    child = gtk_widget_get_next_sibling (child);
  if (child != NULL) {
    gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_label_get_text (GTK_LABEL (child)), -1);
  }
  return TRUE;
}

void
nim_mend_accessibility (void)
{
  g_autoptr (GTypeClass) widgets = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widgets)), 0, on_any_map,
                              NULL, NULL);
  if (!GTK_CHECK_VERSION (4, 14, 0))
    g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widgets)), 0,
                                on_any_realize, NULL, NULL);
}
