#include "draw/nim-picture.h"

static void
clear_item (gpointer data)
{
  NimItem *item = data;

  if (item->kind == NIM_ITEM_PATH)
    g_array_unref (item->path);
  else if (item->kind == NIM_ITEM_TEXT)
    g_object_unref (item->text);
  else if (item->kind == NIM_ITEM_MOSAIC)
    cairo_surface_destroy (item->mosaic);
}

NimPicture *
nim_picture_new (void)
{
  NimPicture *self = g_new (NimPicture, 1);

  self->items = g_array_new (FALSE, FALSE, sizeof (NimItem));
  g_array_set_clear_func (self->items, clear_item);
  return self;
}

void
nim_picture_free (NimPicture *self)
{
  g_array_unref (self->items);
  g_free (self);
}

NimItem *
nim_picture_append (NimPicture *self, const NimItem *item)
{
  if (item->kind == NIM_ITEM_PATH)
    g_array_ref (item->path);
  else if (item->kind == NIM_ITEM_TEXT)
    g_object_ref (item->text);
  else if (item->kind == NIM_ITEM_MOSAIC)
    cairo_surface_reference (item->mosaic);

  g_array_append_vals (self->items, item, 1);
  return &g_array_index (self->items, NimItem, self->items->len - 1);
}

void
nim_box_trace (NimBox box, double radius, cairo_t *cr)
{
  NimBox centres = nim_box_inset (box, radius);

  cairo_arc (cr, centres.x + centres.width, centres.y, radius, -G_PI_2, 0);
  cairo_arc (cr, centres.x + centres.width, centres.y + centres.height, radius, 0, G_PI_2);
  cairo_arc (cr, centres.x, centres.y + centres.height, radius, G_PI_2, G_PI);
  cairo_arc (cr, centres.x, centres.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
