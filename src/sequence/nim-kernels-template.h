/* The kernels for one width of vector. nim-kernels.c includes this once for each, having defined:
 *
 *   NAMED(name)    a name of this set's own
 *   TARGET         the attribute that allows its instructions
 *   VECTOR_BYTES   the width
 *   IS_ZERO(v)     whether a vector of Words has no bit set */

#define Words NAMED (Words)
#define Values NAMED (Values)
#define Bytes NAMED (Bytes)
/* A plane of a strip and the bits of a block are both 64 bytes. */
#define VECTORS (64 / VECTOR_BYTES)
#define LANES (VECTOR_BYTES / 2)

typedef guint64 Words __attribute__ ((vector_size (VECTOR_BYTES), aligned (1), may_alias));
typedef guint16 Values __attribute__ ((vector_size (VECTOR_BYTES), aligned (2), may_alias));
typedef guint8 Bytes __attribute__ ((vector_size (LANES), aligned (1), may_alias));

TARGET static void
NAMED (add_pairs) (guint8 *sums, const guint16 *left, const guint16 *right, gsize count,
                   guint16 base)
{
  for (gsize i = 0; i < count; i += LANES) {
    Values above = (*(const Values *) (left + i) ^ *(const Values *) (right + i)) - base;

    *(Bytes *) (sums + i) = __builtin_convertvector(above | (Values) (above >> 8 != 0), Bytes);
  }
}

/* Moves bit x of each byte to bit x ⊕ @number. */
TARGET static inline Words
NAMED (permute_bits) (Words bits, guint number)
{
  if (number & 1)
    bits = (bits & 0x5555555555555555U) << 1 | (bits >> 1 & 0x5555555555555555U);
  if (number & 2)
    bits = (bits & 0x3333333333333333U) << 2 | (bits >> 2 & 0x3333333333333333U);
  if (number & 4)
    bits = (bits & 0x0f0f0f0f0f0f0f0fU) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0fU);
  return bits;
}

/* Gathers one plane of as many rows as fill @n_vectors, which is a constant after inlining. */
TARGET static inline __attribute__ ((always_inline)) void
NAMED (gather_plane) (guint8 *to, gsize stride, const guint8 *from, guint plane, guint n_vectors,
                      const NimPartner *partner, const NimPartner *end)
{
  while (partner < end) {
    guint value = partner->value;
    Words *target = (Words *) (to + (plane ^ value / 8) * stride);
    Words sets[VECTORS_AT_ONCE];

#pragma GCC unroll 8
    for (guint v = 0; v < n_vectors; v++)
      sets[v] = (Words){ 0 };
    for (; partner < end && partner->value == value; partner++) {
#pragma GCC unroll 8
      for (guint v = 0; v < n_vectors; v++)
        sets[v] |= ((const Words *) (from - partner->offset))[v];
    }
#pragma GCC unroll 8
    for (guint v = 0; v < n_vectors; v++)
      target[v] |= NAMED (permute_bits) (sets[v], value);
  }
}

TARGET static void
NAMED (gather) (const NimPlanes *to, const NimPlanes *from, guint n_rows,
                const NimPartner *partners, guint n_partners)
{
  const NimPartner *end = partners + n_partners;

  for (guint plane = 0; plane < from->count; plane++) {
    const guint8 *bytes = from->bytes + plane * from->stride;

    if (n_rows == NIM_STRIP_ROWS) {
      NAMED (gather_plane) (to->bytes, to->stride, bytes, plane, VECTORS, partners, end);
      continue;
    }
    for (guint row = 0; row < n_rows; row += VECTORS_AT_ONCE * VECTOR_BYTES) {
      guint8 *target = to->bytes + row;

      NAMED (gather_plane) (target, to->stride, bytes + row, plane, VECTORS_AT_ONCE, partners, end);
    }
  }
}

TARGET static guint
NAMED (strike) (NimRows *rows, guint value, const NimBitmaps *bitmaps, const NimPartner *partners,
                guint n_partners)
{
  Words left[VECTORS];
  guint tried = 0;

#pragma GCC unroll 8
  for (guint v = 0; v < VECTORS; v++)
    left[v] = ((Words *) rows->words)[v];

  while (tried < n_partners) {
    guint end = MIN (tried + PARTNERS_BETWEEN_CHECKS, n_partners);
    Words any = { 0 };

#pragma GCC unroll 8
    for (guint v = 0; v < VECTORS; v++)
      any |= left[v];
    if (IS_ZERO (any))
      break;

    for (; tried < end; tried++) {
      guint bit = bitmaps->block - partners[tried].offset;
      const guint64 *words =
          bitmaps->words + (value ^ partners[tried].value) * bitmaps->stride + bit / 64;

#pragma GCC unroll 8
      for (guint v = 0; v < VECTORS; v++) {
        Words low = ((const Words *) words)[v] >> bit % 64;
        Words high = ((const Words *) (words + 1))[v] << 1 << (63 - bit % 64);

        left[v] &= ~(low | high);
      }
    }
  }

#pragma GCC unroll 8
  for (guint v = 0; v < VECTORS; v++)
    ((Words *) rows->words)[v] = left[v];
  return tried;
}

#undef Words
#undef Values
#undef Bytes
#undef VECTORS
#undef LANES
#undef NAMED
#undef TARGET
#undef VECTOR_BYTES
#undef IS_ZERO
