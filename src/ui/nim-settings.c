#include "config.h"

#include "ui/nim-settings.h"

#include "base/nim-setup.h"

static GSettingsSchema *
find_schema_near_program (void)
{
  /* From build/src, and from PREFIX/bin. */
  static const char *const places[] = { "../data", "../share/glib-2.0/schemas" };
  g_autofree char *folder = nim_dup_program_folder ();
  GSettingsSchema *schema = NULL;

  for (gsize i = 0; folder != NULL && schema == NULL && i < G_N_ELEMENTS (places); i++) {
    g_autofree char *path = g_build_filename (folder, places[i], NULL);
    g_autoptr (GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory (path, NULL, FALSE, NULL);

    if (source != NULL)
      schema = g_settings_schema_source_lookup (source, APPLICATION_ID, FALSE);
  }

  return schema;
}

GSettings *
nim_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL) {
    g_autoptr (GSettingsSchema) schema = find_schema_near_program ();

    settings =
        schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APPLICATION_ID);
  }

  return settings;
}

NimOpponent
nim_settings_get_opponent (void)
{
  return (NimOpponent) g_settings_get_enum (nim_settings_get (), "opponent");
}
