#include "ui/board/nim-match-textures.h"

#include <math.h>

#include "render/nim-match-art.h"
#include "ui/nim-theme.h"

/* Enough for a few sizes. Resizing the window passes through many more, and starts afresh. */
#define MAX_TEXTURES (12 * NIM_MATCH_VARIANTS)

/* A projector may have a palette of its own, so there is a cache for each of the few. */
static GHashTable *
get_textures (GtkWidget *widget, const NimPalette *palette)
{
  GObject *display = G_OBJECT (gtk_widget_get_display (widget));
  GHashTable *caches = g_object_get_data (display, "nim-match-textures");
  GHashTable *textures;

  if (caches == NULL) {
    caches = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
    g_object_set_data_full (display, "nim-match-textures", caches,
                            (GDestroyNotify) g_hash_table_unref);
  }

  textures = g_hash_table_lookup (caches, palette);
  if (textures == NULL || g_hash_table_size (textures) > MAX_TEXTURES) {
    textures = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
    g_hash_table_insert (caches, (gpointer) palette, textures);
  }

  return textures;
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
  const NimPalette *palette = nim_widget_get_palette (widget);
  GHashTable *textures = get_textures (widget, palette);
  int scale = gtk_widget_get_scale_factor (widget);
  guint variant = nim_match_pick_variant (row, spot->index);
  guint height = (guint) MAX (final_height, 1);
  gpointer key =
      GUINT_TO_POINTER (((height * 16 + (guint) scale) * NIM_MATCH_VARIANTS + variant) * 2 +
                        (spot->stand_in ? 1 : 0));
  GdkTexture *texture = g_hash_table_lookup (textures, key);
  double zoom = spot->height / height;
  graphene_rect_t bounds = nim_box_to_rect (nim_box_around (
      round (spot->x), round (spot->y), get_extent (height, NIM_MATCH_BOX_WIDTH) * zoom,
      get_extent (height, NIM_MATCH_BOX_HEIGHT) * zoom));

  if (texture == NULL) {
    texture = paint_texture (palette, height, scale, variant, spot->stand_in);
    g_hash_table_insert (textures, key, texture);
  }

  gtk_snapshot_push_opacity (snapshot, spot->opacity);
  gtk_snapshot_append_texture (snapshot, texture, &bounds);
  gtk_snapshot_pop (snapshot);
}
