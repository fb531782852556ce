#include "config.h"

#include "ui/nim-help.h"

#include <glib/gi18n.h>

#include "base/nim-setup.h"
#include "ui/nim-toasts.h"

/* The viewer finds "help:" pages only under the system's prefixes, so it is given the file. */
static GFile *
find_page (const char *page)
{
  /* From PREFIX/bin, and from build/src. */
  g_autofree char *folder = nim_find_near_program (
      (const char *const[]){ "../share/help/C/" GETTEXT_PACKAGE, "../../help/C", NULL }, HELPDIR);
  g_autofree char *name = g_strconcat (page, ".page", NULL);

  return g_file_new_build_filename (folder, name, NULL);
}

void
nim_help_show (AdwToastOverlay *toasts, const char *page)
{
  g_autoptr (GFile) file = find_page (page);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *place = g_file_get_parse_name (file);
  g_autoptr (GAppInfo) viewer =
      nim_is_confined () ? NULL : g_app_info_get_default_for_uri_scheme ("help");
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (GTK_WIDGET (toasts)));
  g_autoptr (GError) error = NULL;

  if (viewer != NULL)
    g_app_info_launch_uris (viewer, &(GList){ .data = uri }, G_APP_LAUNCH_CONTEXT (context),
                            &error);
  else
    g_set_error (
        &error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
        /* Translators: %s is the path of a file. */
        _ ("It needs a help viewer, such as the package “yelp”. Meanwhile Ctrl+? lists the "
           "keys, and any editor can show %s"),
        place);
  nim_toast_problem (toasts, _ ("The help could not be shown"), error);
}
