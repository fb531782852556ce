#include "frame/nim-option.h"

static void
clear_option (gpointer data)
{
  NimOption *self = data;

  nim_move_free (self->move);
  nim_position_unref (self->result);
}

GArray *
nim_option_array_new (void)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (NimOption));

  g_array_set_clear_func (options, clear_option);
  return options;
}

guint64
nim_option_get_longer (const NimOption *self)
{
  return nim_position_get_longest_row (self->result);
}

guint64
nim_option_get_shorter (const NimOption *self)
{
  return nim_position_count_matches (self->result) - nim_option_get_longer (self);
}
