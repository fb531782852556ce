#include "play/games/nim-flame.h"

#define KEY "Flame"

static const char *const words[] = {
  [NIM_FLAME_OUTLINE] = "outline",
  [NIM_FLAME_LIT] = "lit",
};

NimFlame
nim_flame_read (GKeyFile *keys, const char *group)
{
  g_autofree char *word = g_key_file_get_string (keys, group, KEY, NULL);

  for (NimFlame flame = NIM_FLAME_OUTLINE; flame <= NIM_FLAME_LIT; flame++) {
    if (g_strcmp0 (word, words[flame]) == 0)
      return flame;
  }
  return NIM_FLAME_NONE;
}

void
nim_flame_write (NimFlame flame, GKeyFile *keys, const char *group)
{
  g_return_if_fail (flame != NIM_FLAME_NONE);

  g_key_file_set_string (keys, group, KEY, words[flame]);
}
