#include "support/watcher.h"

struct Watcher {
  GObject *object;
  GHashTable *seen; /* From a property's name to a line like "n-items=2". */
  GParamSpec **specs;
  guint n_specs;
};

static char *
dup_line (Watcher *self, GParamSpec *spec)
{
  g_auto (GValue) value = G_VALUE_INIT;
  g_autofree char *text = NULL;

  g_object_get_property (self->object, spec->name, &value);
  text = G_VALUE_HOLDS_STRING (&value) ? g_value_dup_string (&value)
                                       : g_strdup_value_contents (&value);
  return g_strconcat (spec->name, "=", text, NULL);
}

static void
on_notify (Watcher *self, GParamSpec *spec)
{
  g_hash_table_insert (self->seen, (gpointer) spec->name, dup_line (self, spec));
}

Watcher *
watcher_new (gpointer object)
{
  Watcher *self = g_new0 (Watcher, 1);

  self->object = object;
  self->seen = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  self->specs = g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &self->n_specs);
  for (guint i = 0; i < self->n_specs; i++)
    on_notify (self, self->specs[i]);
  g_signal_connect_swapped (object, "notify", G_CALLBACK (on_notify), self);
  return self;
}

void
watcher_free (Watcher *self)
{
  g_signal_handlers_disconnect_by_data (self->object, self);
  g_hash_table_unref (self->seen);
  g_free (self->specs);
  g_free (self);
}

void
watcher_assert (Watcher *self, ...)
{
  const char *claim;
  va_list claims;

  for (guint i = 0; i < self->n_specs; i++) {
    g_autofree char *line = dup_line (self, self->specs[i]);

    g_assert_cmpstr (g_hash_table_lookup (self->seen, self->specs[i]->name), ==, line);
  }

  va_start (claims, self);
  while ((claim = va_arg (claims, const char *)) != NULL) {
    g_autofree char *name = g_strndup (claim, strcspn (claim, "="));
    const char *line = g_hash_table_lookup (self->seen, name);

    if (line == NULL || !g_pattern_match_simple (claim, line))
      g_error ("Expected “%s”, but saw “%s”", claim, line);
  }
  va_end (claims);
}
