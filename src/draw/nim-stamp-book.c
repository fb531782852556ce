#include "draw/nim-stamp-book.h"

#include <math.h>

#include "draw/nim-piece-art.h"

/* Cairo takes about a kilobyte to record each. */
#define MOST_ITEMS 100000U
/* Cairo's own precision, in parts of a pixel. */
#define PRECISION 256

struct NimStampBook {
  GHashTable *stamps; /* By their look. */
  GHashTable *seen;   /* The looks that have been painted without one. */
  guint n_items;
};

/* Cairo 1.16 can leak a stamp that an SVG has used, but finishing it frees what it holds. */
static void
free_stamp (gpointer stamp)
{
  cairo_surface_finish (stamp);
  cairo_surface_destroy (stamp);
}

static void
free_book (gpointer data)
{
  NimStampBook *self = data;

  g_hash_table_unref (self->stamps);
  g_hash_table_unref (self->seen);
  g_free (self);
}

NimStampBook *
nim_stamp_book_get (cairo_surface_t *target)
{
  static const cairo_user_data_key_t key;
  NimStampBook *self = cairo_surface_get_user_data (target, &key);

  if (self == NULL) {
    self = g_new0 (NimStampBook, 1);
    self->stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_stamp);
    self->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    cairo_surface_set_user_data (target, &key, self, free_book);
  }

  return self;
}

cairo_surface_t *
nim_stamp_book_find (const NimStampBook *self, const char *look)
{
  return g_hash_table_lookup (self->stamps, look);
}

cairo_surface_t *
nim_stamp_book_add (NimStampBook *self, const char *look, double width, double height)
{
  cairo_surface_t *stamp = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, ceil (width), ceil (height) });

  g_hash_table_insert (self->stamps, g_strdup (look), stamp);
  return stamp;
}

gboolean
nim_stamp_book_admit (NimStampBook *self, const char *look, guint n_items)
{
  if (self->n_items + n_items > MOST_ITEMS || g_hash_table_add (self->seen, g_strdup (look)))
    return FALSE;

  self->n_items += n_items;
  return TRUE;
}

static void
add_numbers (GChecksum *look, const double *numbers, gsize count)
{
  for (gsize i = 0; i < count; i++)
    g_checksum_update (look,
                       (const guchar *) &(guint32){ (guint32) lround (numbers[i] * PRECISION) },
                       sizeof (guint32));
}

static void
add_item (GChecksum *look, const NimItem *item, NimBox origin)
{
  double numbers[] = { item->kind,      item->box.x - origin.x, item->box.y - origin.y,
                       item->box.width, item->box.height,       item->color,
                       item->opacity,   item->thickness,        item->dashes };

  add_numbers (look, numbers, G_N_ELEMENTS (numbers));
  if (item->kind == NIM_ITEM_BOX) {
    add_numbers (look, &item->radius, 1);
  } else if (item->kind == NIM_ITEM_PIECE) {
    g_autofree char *piece = nim_piece_dup_look (&item->piece);

    g_checksum_update (look, (const guchar *) piece, -1);
    add_numbers (look, &(double){ item->scale * item->piece.height }, 1);
  } else {
    for (guint i = 0; i < item->path->len; i++) {
      NimPoint point = g_array_index (item->path, NimPoint, i);

      add_numbers (look, (double[]){ point.x - origin.x, point.y - origin.y, point.is_control }, 3);
    }
  }
}

char *
nim_items_dup_look (const NimItem *items, guint n_items)
{
  g_autoptr (GChecksum) look = g_checksum_new (G_CHECKSUM_MD5);

  for (guint i = 0; i < n_items; i++)
    add_item (look, &items[i], items->box);
  return g_strdup (g_checksum_get_string (look));
}
