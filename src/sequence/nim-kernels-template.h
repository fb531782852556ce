/* The kernels for one width of vector. nim-kernels.c includes this once for each, having defined:
 *
 *   NAMED(name)    a name of this set's own
 *   TARGET         the attribute that allows its instructions
 *   VECTOR_BYTES   the width
 *   IS_ZERO(v)     whether a vector of Words has no bit set */

#define Words NAMED (Words)
#define Values NAMED (Values)
#define VECTORS (NIM_BLOCK_ROWS / 8 / VECTOR_BYTES)
#define LANES (VECTOR_BYTES / 2)

typedef guint64 Words __attribute__ ((vector_size (VECTOR_BYTES), aligned (8), may_alias));
typedef guint16 Values __attribute__ ((vector_size (VECTOR_BYTES), aligned (2), may_alias));

TARGET static inline Words
NAMED (match) (const guint16 *left, const guint16 *right, guint16 value)
{
  return (Words) ((*(const Values *) left ^ *(const Values *) right) == value);
}

TARGET static guint
NAMED (find_pair) (const guint16 *left, const guint16 *right, guint count, guint16 value)
{
  for (gsize i = 0; i < count; i += NIM_KERNEL_OVERRUN) {
    Words any = { 0 };

    UNROLLED for (gsize j = 0; j < NIM_KERNEL_OVERRUN; j += LANES) any |=
        NAMED (match) (left + i + j, right + i + j, value);
    if (IS_ZERO (any))
      continue;

    while (IS_ZERO (NAMED (match) (left + i, right + i, value)))
      i += LANES;
    while ((left[i] ^ right[i]) != value)
      i++;
    return (guint) MIN (i, count);
  }
  return count;
}

TARGET static guint
NAMED (strike) (NimRows *rows, guint value, const NimBitmaps *bitmaps, const NimPartner *partners,
                guint n_partners)
{
  Words left[VECTORS];
  guint tried = 0;

  UNROLLED for (guint v = 0; v < VECTORS; v++) left[v] = ((Words *) rows->words)[v];

  while (tried < n_partners) {
    guint end = MIN (tried + PARTNERS_BETWEEN_CHECKS, n_partners);
    Words any = { 0 };

    UNROLLED for (guint v = 0; v < VECTORS; v++) any |= left[v];
    if (IS_ZERO (any))
      break;

    for (; tried < end; tried++) {
      guint bit = bitmaps->block - partners[tried].offset;
      const guint64 *words =
          bitmaps->words + (value ^ partners[tried].value) * bitmaps->stride + bit / 64;

      UNROLLED for (guint v = 0; v < VECTORS; v++) left[v] &=
          ~(((const Words *) words)[v] >> bit % 64 | ((const Words *) (words + 1))[v]
                                                         << 1 << (63 - bit % 64));
    }
  }

  UNROLLED for (guint v = 0; v < VECTORS; v++) ((Words *) rows->words)[v] = left[v];
  return tried;
}

/* Swaps the off-diagonal quarters of the square, then of each quarter, and so on. */
TARGET static void
NAMED (transpose) (NimRows rows[static 64])
{
  guint64 mask = G_MAXUINT32;

  for (guint half = 32; half > 0; half /= 2, mask ^= mask << half) {
    for (guint i = 0; i < 64; i = (i + half + 1) & ~half) {
      Words *upper = (Words *) rows[i].words;
      Words *lower = (Words *) rows[i + half].words;

      UNROLLED for (guint v = 0; v < VECTORS; v++)
      {
        Words change = (upper[v] >> half ^ lower[v]) & mask;

        upper[v] ^= change << half;
        lower[v] ^= change;
      }
    }
  }
}

#undef Words
#undef Values
#undef VECTORS
#undef LANES
#undef NAMED
#undef TARGET
#undef VECTOR_BYTES
#undef IS_ZERO
