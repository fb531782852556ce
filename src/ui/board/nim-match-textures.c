#include "ui/board/nim-match-textures.h"

#include <math.h>

#include "render/nim-match-art.h"
#include "ui/nim-theme.h"

/* Enough for a few sizes. Resizing the window passes through many more, and starts afresh. */
#define MAX_TEXTURES (12 * NIM_MATCH_VARIANTS)

typedef struct {
  const NimPalette *palette;
  GHashTable *textures;
} Cache;

static void
free_cache (gpointer data)
{
  Cache *cache = data;

  g_hash_table_unref (cache->textures);
  g_free (cache);
}

static Cache *
get_cache (GtkWidget *widget)
{
  GObject *display = G_OBJECT (gtk_widget_get_display (widget));
  Cache *cache = g_object_get_data (display, "nim-match-textures");

  if (cache == NULL) {
    cache = g_new0 (Cache, 1);
    cache->textures = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
    g_object_set_data_full (display, "nim-match-textures", cache, free_cache);
  }
  if (cache->palette != nim_theme_get_palette () ||
      g_hash_table_size (cache->textures) > MAX_TEXTURES) {
    g_hash_table_remove_all (cache->textures);
    cache->palette = nim_theme_get_palette ();
  }

  return cache;
}

/* Even, so that the match's middle falls on a whole pixel. */
static int
get_extent (double height, double share)
{
  return 2 * (int) ceil (height * share / 2) + 4;
}

static GdkTexture *
paint_texture (const NimPalette *palette, double height, int scale, guint variant,
               gboolean stand_in)
{
  int width = get_extent (height, NIM_MATCH_BOX_WIDTH) * scale;
  int tall = get_extent (height, NIM_MATCH_BOX_HEIGHT) * scale;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, tall);
  NimPen pen = { .cr = cairo_create (surface), .palette = palette };
  gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_translate (pen.cr, width / 2.0, tall / 2.0);
  cairo_scale (pen.cr, scale, scale);
  nim_match_paint (&pen, height, variant, stand_in);
  cairo_destroy (pen.cr);

  cairo_surface_flush (surface);
  pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * (gsize) tall,
                                  (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (width, tall, GDK_MEMORY_DEFAULT, pixels, stride);
}

void
nim_snapshot_match (GtkSnapshot *snapshot, GtkWidget *widget, guint row, const NimSpot *spot,
                    double final_height)
{
  Cache *cache = get_cache (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  guint variant = nim_match_pick_variant (row, spot->index);
  guint height = (guint) MAX (final_height, 1);
  gpointer key =
      GUINT_TO_POINTER (((height * 16 + (guint) scale) * NIM_MATCH_VARIANTS + variant) * 2 +
                        (spot->stand_in ? 1 : 0));
  GdkTexture *texture = g_hash_table_lookup (cache->textures, key);
  double zoom = spot->height / height;
  graphene_rect_t bounds = nim_box_to_rect (nim_box_around (
      round (spot->x), round (spot->y), get_extent (height, NIM_MATCH_BOX_WIDTH) * zoom,
      get_extent (height, NIM_MATCH_BOX_HEIGHT) * zoom));

  if (texture == NULL) {
    texture = paint_texture (cache->palette, height, scale, variant, spot->stand_in);
    g_hash_table_insert (cache->textures, key, texture);
  }

  gtk_snapshot_push_opacity (snapshot, spot->opacity);
  gtk_snapshot_append_texture (snapshot, texture, &bounds);
  gtk_snapshot_pop (snapshot);
}
