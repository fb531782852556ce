#include "draw/nim-stamp-book.h"

#include <math.h>

/* Cairo takes about a kilobyte to record each. */
#define MOST_ITEMS 100000U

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
