/* What a challenge or a lesson has earned, and how that is stored. */

#pragma once

#include <glib.h>

/* From the worst to the best. */
typedef enum {
  NIM_FLAME_NONE,
  NIM_FLAME_OUTLINE, /* Done with help. */
  NIM_FLAME_LIT,     /* Done unaided. */
} NimFlame;

/* The key "Flame" of @group. Any word but the two that are written reads as no flame. */
NimFlame nim_flame_read (GKeyFile *keys, const char *group);
void nim_flame_write (NimFlame flame, GKeyFile *keys, const char *group);
