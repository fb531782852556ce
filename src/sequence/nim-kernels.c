#include "sequence/nim-kernels.h"

#define VECTORS_AT_ONCE 8U
#define PARTNERS_BETWEEN_CHECKS 16U

/* The compiler turns these into whatever every processor of the architecture has. */
#define NAMED(name) name##_portable
#define TARGET
#define VECTOR_BYTES 16
#define IS_ZERO(v) (((v)[0] | (v)[1]) == 0)
#include "sequence/nim-kernels-template.h"

static const NimKernels portable = { "portable", add_pairs_portable, gather_portable,
                                     strike_portable };

#ifdef __x86_64__

#include <immintrin.h>

#define NAMED(name) name##_avx2
#define TARGET __attribute__ ((target ("avx2")))
#define VECTOR_BYTES 32
#define IS_ZERO(v) _mm256_testz_si256 ((__m256i) (v), (__m256i) (v))
#include "sequence/nim-kernels-template.h"

#define NAMED(name) name##_avx512
#define TARGET __attribute__ ((target ("avx512bw")))
#define VECTOR_BYTES 64
#define IS_ZERO(v) (_mm512_test_epi64_mask ((__m512i) (v), (__m512i) (v)) == 0)
#include "sequence/nim-kernels-template.h"

const NimKernels *const *
nim_kernels_list (void)
{
  static const NimKernels avx2 = { "AVX2", add_pairs_avx2, gather_avx2, strike_avx2 };
  static const NimKernels avx512 = { "AVX-512", add_pairs_avx512, gather_avx512, strike_avx512 };
  static const NimKernels *const list[] = { &avx512, &avx2, &portable, NULL };

  if (!__builtin_cpu_supports ("avx2"))
    return list + 2;
  return __builtin_cpu_supports ("avx512bw") ? list : list + 1;
}

#else

const NimKernels *const *
nim_kernels_list (void)
{
  static const NimKernels *const list[] = { &portable, NULL };

  return list;
}

#endif
