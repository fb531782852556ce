/* Whole numbers by chance, in the two ways that the code asks for them. */

#pragma once

#include <glib.h>

/* An index among @count things. */
static inline guint
nim_random_below (GRand *random, guint count)
{
  return (guint) g_rand_int_range (random, 0, (gint32) count);
}

/* Both ends are possible. */
static inline int
nim_random_between (GRand *random, int least, int most)
{
  return g_rand_int_range (random, least, most + 1);
}
