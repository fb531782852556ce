#include "ui/board/nim-match-textures.h"

#include <math.h>

#include "draw/nim-match-art.h"
#include "ui/nim-theme.h"

/* Enough for a few sizes. Resizing the window passes through many more, and starts afresh. */
#define MAX_PICTURES (12 * NIM_MATCH_VARIANTS)

/* A projector may have a palette of its own, so there is a cache for each of the few. */
static GHashTable *
get_pictures (GtkWidget *widget, const NimPalette *palette)
{
  GObject *window = G_OBJECT (gtk_widget_get_native (widget));
  GHashTable *caches = g_object_get_data (window, "nim-match-pictures");
  GHashTable *pictures;

  if (caches == NULL) {
    caches = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
    g_object_set_data_full (window, "nim-match-pictures", caches,
                            (GDestroyNotify) g_hash_table_unref);
  }

  pictures = g_hash_table_lookup (caches, palette);
  if (pictures == NULL || g_hash_table_size (pictures) > MAX_PICTURES) {
    pictures = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gsk_render_node_unref);
    g_hash_table_insert (caches, (gpointer) palette, pictures);
  }

  return pictures;
}

/* Even, so that the match's middle falls on a whole pixel. */
static int
get_extent (double height, double share)
{
  return 2 * (int) ceil (height * share / 2) + 4;
}

static cairo_surface_t *
paint_match (const NimPalette *palette, NimBox box, int scale, guint height, guint variant,
             gboolean stand_in)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) box.width * scale, (int) box.height * scale);
  NimPen pen = { .palette = palette };

  cairo_surface_set_device_scale (surface, scale, scale);
  pen.cr = cairo_create (surface);
  cairo_translate (pen.cr, -box.x, -box.y);
  nim_match_paint (&pen, height, variant, stand_in);
  cairo_destroy (pen.cr);
  cairo_surface_flush (surface);

  return surface;
}

/* Takes @surface. The software renderer converts every texture in the window for every frame,
 * however little is damaged, but passes over a cairo node that is out of the way. */
static GskRenderNode *
wrap (cairo_surface_t *surface, NimBox box, GskRenderer *renderer)
{
  graphene_rect_t bounds = nim_box_to_rect (box);
  int height = cairo_image_surface_get_height (surface);
  gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * (gsize) height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);
  g_autoptr (GdkTexture) texture = NULL;

  if (GSK_IS_CAIRO_RENDERER (renderer)) {
    GskRenderNode *node = gsk_cairo_node_new (&bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context (node);

    cairo_set_source_surface (cr, surface, box.x, box.y);
    cairo_pattern_set_filter (cairo_get_source (cr),
                              CAIRO_FILTER_BILINEAR); /* It moves as it zooms. */
    cairo_paint (cr);
    cairo_destroy (cr);
    return node;
  }

  texture = gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                    GDK_MEMORY_DEFAULT, pixels, stride);
  return gsk_texture_node_new (texture, &bounds);
}

void
nim_snapshot_match (GtkSnapshot *snapshot, GtkWidget *widget, guint row, const NimSpot *spot,
                    double final_height)
{
  const NimPalette *palette = nim_widget_get_palette (widget);
  GHashTable *pictures = get_pictures (widget, palette);
  int scale = gtk_widget_get_scale_factor (widget);
  guint variant = nim_match_pick_variant (row, spot->index);
  guint height = (guint) MAX (final_height, 1);
  gpointer key =
      GUINT_TO_POINTER (((height * 16 + (guint) scale) * NIM_MATCH_VARIANTS + variant) * 2 +
                        (spot->stand_in ? 1 : 0));
  GskRenderNode *picture = g_hash_table_lookup (pictures, key);
  float zoom = (float) (spot->height / height);

  if (picture == NULL) {
    NimBox box = nim_box_around (0, 0, get_extent (height, NIM_MATCH_BOX_WIDTH),
                                 get_extent (height, NIM_MATCH_BOX_HEIGHT));

    picture = wrap (paint_match (palette, box, scale, height, variant, spot->stand_in), box,
                    gtk_native_get_renderer (gtk_widget_get_native (widget)));
    g_hash_table_insert (pictures, key, picture);
  }

  gtk_snapshot_push_opacity (snapshot, spot->opacity);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((float) round (spot->x), (float) round (spot->y)));
  gtk_snapshot_scale (snapshot, zoom, zoom);
  gtk_snapshot_append_node (snapshot, picture);
  gtk_snapshot_pop (snapshot);
}
