model_sources += files(
  'nim-kernels.c',
  'nim-octal-check.c',
  'nim-octal-guess.c',
  'nim-octal-memo.c',
  'nim-octal.c',
  'nim-proof.c',
  'nim-recurrence.c',
  'nim-sequence.c',
  'nim-sparse-space.c',
  'nim-subtraction.c',
)
