#include "explore/nim-value-buffer.h"

void
nim_value_buffer_init (NimValueBuffer *self)
{
  *self = (NimValueBuffer){ .filled = g_bytes_new (NULL, 0), .room = g_bytes_new (NULL, 0) };
}

void
nim_value_buffer_clear (NimValueBuffer *self)
{
  g_clear_pointer (&self->filled, g_bytes_unref);
  g_clear_pointer (&self->room, g_bytes_unref);
}

static void
make_room (NimValueBuffer *self, guint64 count)
{
  gsize size = MAX (count, 2 * self->count) * sizeof (guint32);
  guint32 *values = g_malloc (size);

  if (self->count > 0)
    memcpy (values, g_bytes_get_data (self->filled, NULL), g_bytes_get_size (self->filled));
  g_bytes_unref (self->room);
  self->room = g_bytes_new_take (values, size);
}

void
nim_value_buffer_fill (NimValueBuffer *self, NimSequence *sequence, guint64 count)
{
  guint32 *values;

  if (count <= self->count)
    return;
  if (count * sizeof *values > g_bytes_get_size (self->room))
    make_room (self, count);

  values = (guint32 *) g_bytes_get_data (self->room, NULL);
  while (self->count < count) {
    guint64 block[1024];
    gsize length = nim_sequence_copy (sequence, self->count,
                                      MIN (count - self->count, G_N_ELEMENTS (block)), block);

    for (gsize i = 0; i < length; i++)
      values[self->count++] = (guint32) block[i];
  }

  g_bytes_unref (self->filled);
  self->filled = g_bytes_new_from_bytes (self->room, 0, count * sizeof *values);
}
