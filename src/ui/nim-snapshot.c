#include "ui/nim-snapshot.h"

#include <math.h>

#include "draw/nim-cairo.h"
#include "draw/nim-piece-art.h"

#define SPRITES_KEY "nim-sprites"
#define SPRITE_BYTES_KEY "nim-sprite-bytes"
/* A window that is resized passes through many sizes, and starts afresh when they fill this. */
#define MAX_SPRITE_BYTES (32U << 20)
/* The sizes that a piece passes through as it grows, where stretching its sprite would be slow. */
#define SIZE_STEP 1.06

GdkTexture *
nim_texture_new_take (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = (gsize) cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (image), stride * (gsize) height,
                                  (GDestroyNotify) cairo_surface_destroy, image);

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}

/* Takes @image. The software renderer converts every texture in the window for every frame,
 * however little is damaged, but passes over a cairo node that is out of the way. */
static GskRenderNode *
create_node (cairo_surface_t *image, NimBox box, GskRenderer *renderer)
{
  graphene_rect_t bounds = nim_box_to_rect (box);
  g_autoptr (GdkTexture) texture = nim_texture_new_take (image);
  GskRenderNode *node;
  cairo_t *cr;

  if (!GSK_IS_CAIRO_RENDERER (renderer))
    return gsk_texture_node_new (texture, &bounds);

  node = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, image, box.x, box.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

GskRenderNode *
nim_render_node_new_take (cairo_surface_t *image, NimBox box, GtkWidget *widget)
{
  return create_node (image, box, gtk_native_get_renderer (gtk_widget_get_native (widget)));
}

static GskRenderNode *
create_sprite (const NimPiece *piece, int scale, GskRenderer *renderer)
{
  NimBox box = nim_piece_get_bounds (piece);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) box.width * scale, (int) box.height * scale);
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, scale, scale);
  cr = cairo_create (surface);
  cairo_translate (cr, -box.x, -box.y);
  nim_piece_paint (cr, piece);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  return create_node (surface, box, renderer);
}

/* A sprite is an image of a piece, which a window paints once and then only places. */
static GskRenderNode *
get_sprite (GtkWidget *widget, const NimPiece *piece)
{
  GtkNative *window = gtk_widget_get_native (widget);
  GHashTable *sprites = g_object_get_data (G_OBJECT (window), SPRITES_KEY);
  int scale = gtk_widget_get_scale_factor (widget);
  g_autofree char *look = nim_piece_dup_look (piece);
  g_autofree char *key = g_strdup_printf ("%s %d", look, scale);
  GskRenderNode *sprite = sprites != NULL ? g_hash_table_lookup (sprites, key) : NULL;
  guint bytes = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (window), SPRITE_BYTES_KEY));
  graphene_rect_t bounds;

  if (sprite != NULL)
    return sprite;

  if (sprites == NULL || bytes > MAX_SPRITE_BYTES) {
    bytes = 0;
    sprites = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                     (GDestroyNotify) gsk_render_node_unref);
    g_object_set_data_full (G_OBJECT (window), SPRITES_KEY, sprites,
                            (GDestroyNotify) g_hash_table_unref);
  }
  sprite = create_sprite (piece, scale, gtk_native_get_renderer (window));
  gsk_render_node_get_bounds (sprite, &bounds);
  bytes += (guint) graphene_rect_get_area (&bounds) * (guint) (4 * scale * scale);
  g_object_set_data (G_OBJECT (window), SPRITE_BYTES_KEY, GUINT_TO_POINTER (bytes));
  g_hash_table_insert (sprites, g_steal_pointer (&key), sprite);
  return sprite;
}

static void
snapshot_piece (GtkSnapshot *snapshot, GtkWidget *widget, const NimItem *item)
{
  NimPiece piece = item->piece;
  double scale = item->scale;

  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)))) {
    piece.height *= pow (SIZE_STEP, round (log (scale) / log (SIZE_STEP)));
    scale = 1;
  }

  gtk_snapshot_push_opacity (snapshot, item->opacity);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) round (item->box.x), (float) round (item->box.y)));
  gtk_snapshot_scale (snapshot, (float) (scale * (1 - piece.tilt)), (float) scale);
  gtk_snapshot_append_node (snapshot, get_sprite (widget, &piece));
  gtk_snapshot_pop (snapshot);
}

static void
snapshot_text (GtkSnapshot *snapshot, const NimItem *item, const GdkRGBA *color)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((float) item->box.x, (float) item->box.y));
  gtk_snapshot_scale (snapshot, (float) item->scale, (float) item->scale);
  gtk_snapshot_append_layout (snapshot, item->text, color);
  gtk_snapshot_restore (snapshot);
}

static void
snapshot_box (GtkSnapshot *snapshot, const NimItem *item, GdkRGBA color)
{
  graphene_rect_t bounds = nim_box_to_rect (nim_box_inset (item->box, -item->thickness / 2));
  float width = (float) item->thickness;
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, &bounds,
                                   item->radius > 0 ? (float) item->radius + width / 2 : 0);
  if (width > 0) {
    gtk_snapshot_append_border (snapshot, &shape, (float[]){ width, width, width, width },
                                (GdkRGBA[]){ color, color, color, color });
  } else {
    gtk_snapshot_push_rounded_clip (snapshot, &shape);
    gtk_snapshot_append_color (snapshot, &color, &bounds);
    gtk_snapshot_pop (snapshot);
  }
}

/* For what GTK 4.8 has no node of its own. */
static void
snapshot_with_cairo (GtkSnapshot *snapshot, const NimItem *item)
{
  NimBox box = nim_box_inset (item->box, -item->thickness - 1);
  graphene_rect_t bounds = nim_box_to_rect (
      (NimBox){ floor (box.x), floor (box.y), ceil (box.width) + 1, ceil (box.height) + 1 });
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  nim_cairo_paint_item (cr, item);
  cairo_destroy (cr);
}

void
nim_snapshot_picture (GtkSnapshot *snapshot, GtkWidget *widget, const NimPicture *picture)
{
  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);
    GdkRGBA color = nim_color_to_rgba (item->color);

    color.alpha = (float) item->opacity;
    if (item->kind == NIM_ITEM_PIECE)
      snapshot_piece (snapshot, widget, item);
    else if (item->kind == NIM_ITEM_TEXT)
      snapshot_text (snapshot, item, &color);
    else if (item->kind == NIM_ITEM_BOX && item->dashes <= 0 && item->box.width > 0 &&
             item->box.height > 0)
      snapshot_box (snapshot, item, color);
    else
      snapshot_with_cairo (snapshot, item);
  }
}
