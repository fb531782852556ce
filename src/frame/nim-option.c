#include "frame/nim-option.h"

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
