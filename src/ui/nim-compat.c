#include "config.h"

#include "ui/nim-compat.h"

#include <glib/gi18n.h>

#include "core/nim-text.h"

void
nim_announce (GtkWidget *widget, const char *text)
{
  g_autofree char *spoken = nim_spoken (text);
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL || !gtk_widget_get_mapped (widget))
    return;

#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (root), spoken,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  /* Before 4.14, Orca speaks nothing unasked but a change to the focused widget's description. */
  if (gtk_root_get_focus (root) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_root_get_focus (root)),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
#endif
}

void
nim_show_about (GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_show_about_dialog (GTK_WIDGET (parent),
#else
  adw_show_about_window (parent,
#endif
                         "application-name", _ ("Nimbery"), "application-icon", APPLICATION_ID,
                         "version", PACKAGE_VERSION, "comments", _ ("Play Nim and see why"), NULL);
}
